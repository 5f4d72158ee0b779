// The user's functions that a built-in function takes by name.

#include <algorithm>
#include <string>

#include "glsl/check/builtins/cooperative/rules.h"
#include "glsl/check/declarations/functions.h"

namespace gliss::glsl::cooperative {
namespace {

bool fits(const Context& context, FunctionId function, std::span<const TypeId> results,
          std::span<const TypeId> parameters) {
  const auto has_type = [&](VariableId id, TypeId wanted) {
    const Variable& parameter = context.shader[id];
    return parameter.qualifiers.has(Qualifier::Const) &&
           (wanted ? parameter.type == wanted
                   : context.types[parameter.type].is(TypeKind::Reference));
  };
  return !context.shader[function].instruction &&
         std::ranges::find(results, context.shader[function].result) != results.end() &&
         std::ranges::equal(context.shader.parameters(function), parameters, has_type);
}

void report_misfit(Context& context, const BuiltinCall& call, const Expr& name,
                   std::span<const TypeId> results, std::span<const TypeId> parameters) {
  std::string list;
  for (const TypeId parameter : parameters) {
    list += format("{}const in {}", list.empty() ? "" : ", ",
                   parameter ? context.type_name(parameter) : "<buffer reference>");
  }
  const Function& function = context.shader[name.function()];
  // GL_NV_cooperative_matrix2 prescribes each callback's signature, with `const in` parameters.
  Report& report = context.error(name.span, "callback-signature-mismatch"_diag,
                                 "'{}' needs a function '{} {}({})'", call.name(),
                                 context.type_name(results[0]), context.text(function.name), list);
  for (const TypeId result : results.subspan(1)) {
    report.note({}, "or one that returns '{}'", context.type_name(result));
  }
  report.note(function.span, "declared here");
}

}  // namespace

bool bind_callback(Context& context, BuiltinCall& call, size_t index,
                   std::span<const TypeId> results, std::span<const TypeId> parameters) {
  Expr& name = context.shader[call.arguments[index]];
  if (!demand(context, call, index, name.kind == ExprKind::FunctionName,
              "callback-not-function"_diag, "a function's name")) {
    return false;
  }
  for (FunctionId function = name.function(); function;
       function = context.shader[function].next_overload) {
    if (fits(context, function, results, parameters)) {
      name.payload = function.index;
      context.shader[function].is_callback = true;
      record_call(context, function, name.span);
      return true;
    }
  }
  report_misfit(context, call, name, results, parameters);
  return false;
}

}  // namespace gliss::glsl::cooperative

#include "glsl/check/declarations/subroutines.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "glsl/check/body_state.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/identifiers.h"
#include "glsl/check/interface/layouts.h"

namespace gliss::glsl {
namespace {

bool have_same_signature(const Shader& shader, FunctionId first, FunctionId second) {
  return shader[first].result == shader[second].result &&
         std::ranges::equal(shader.parameters(first), shader.parameters(second),
                            [&](VariableId left, VariableId right) {
                              return shader[left].type == shader[right].type &&
                                     (shader[left].qualifiers.flags & kDirections) ==
                                         (shader[right].qualifiers.flags & kDirections);
                            });
}

// The same parameters as `prototype`, after one for the uniform.
FunctionId declare_dispatcher(Context& context, FunctionId prototype, TypeId type) {
  Shader& shader = context.shader;
  Function dispatcher = shader[prototype];
  std::vector<VariableId> parameters = {shader.variables.add(
      {.type = type,
       .span = dispatcher.span,
       .qualifiers = {.storage = Storage::Parameter, .flags = Qualifier::CopyIn}})};
  for (const VariableId parameter : shader.parameters(prototype)) {
    const Variable copy = shader[parameter];
    parameters.push_back(shader.variables.add(copy));
  }
  dispatcher.parameters = shader.variable_lists.add(parameters);
  return shader.functions.add(std::move(dispatcher));
}

std::optional<uint32_t> written_index(Context& context, const WrittenQualifiers& written) {
  if (!apply_layout(context, written, {Storage::Global, LayoutPlace::Subroutine}) ||
      written.layout.empty() || !written.layout.back().value) {
    return std::nullopt;
  }
  // A subroutine has no other layout.
  return static_cast<uint32_t>(integer_value(context, *written.layout.back().value).value_or(0));
}

}  // namespace

void declare_subroutine_type(Context& context, FunctionId prototype) {
  const Function& function = context.shader[prototype];
  const StructId structure =
      context.types.add_struct({.name = function.name, .span = function.span});
  context.body.subroutine_types[structure] = prototype;
  declare_symbol(context, function.name,
                 {.kind = Symbol::Kind::Type,
                  .type = context.types.struct_type(structure),
                  .span = function.span});
  const Name name = function.name;
  context.shader.subroutines.types.push_back(
      {name, declare_dispatcher(context, prototype, context.types.struct_type(structure))});
}

void check_subroutine_function(Context& context, const WrittenQualifiers& written,
                               FunctionId function) {
  const Function& declared = context.shader[function];
  Subroutine subroutine = {.function = function, .index = written_index(context, written)};
  if (declared.next_overload) {
    // GLSL 4.60 section 6.1.2: the API picks a subroutine by its name alone.
    context.error(declared.span, "subroutine-overloaded"_diag, "a subroutine cannot be overloaded");
  }
  for (const TypeId type : *written.subroutine) {
    const FunctionId prototype = subroutine_prototype(context, type);
    if (type && (!prototype || !have_same_signature(context.shader, prototype, function))) {
      // GLSL 4.60 section 6.1.2: a call through the type has to suit every function of that type.
      context.error(declared.span, "subroutine-type-mismatch"_diag,
                    "'{}' does not match a subroutine type '{}'", context.text(declared.name),
                    context.type_name(type));
    } else if (type) {
      subroutine.types.push_back(context.shader[prototype].name);
    }
  }
  context.shader.subroutines.functions.push_back(std::move(subroutine));
}

bool check_subroutine_variable(Context& context, const WrittenQualifiers& written,
                               const Variable& variable) {
  const bool has_type = static_cast<bool>(subroutine_prototype(context, variable.type));
  const bool is_qualified = written.subroutine && written.subroutine->empty() &&
                            variable.qualifiers.storage == Storage::Uniform;
  if (variable.type && (has_type || written.subroutine) && !(has_type && is_qualified)) {
    // GLSL 4.60 section 6.1.2: only the API sets such a variable.
    context.error(variable.span, "subroutine-variable"_diag,
                  "a subroutine variable needs 'subroutine uniform' and a subroutine type");
    return false;
  }
  return true;
}

FunctionId subroutine_prototype(const Context& context, TypeId type) {
  return context.body.subroutine_types.get(
      context.types[context.types.without_arrays(type)].structure);
}

FunctionId subroutine_dispatcher(const Context& context, TypeId type) {
  // The latest is this file's.
  const std::vector<SubroutineType>& types = context.shader.subroutines.types;
  const Name name = context.shader[subroutine_prototype(context, type)].name;
  return std::ranges::find(types.rbegin(), types.rend(), name, &SubroutineType::name)->dispatcher;
}

}  // namespace gliss::glsl

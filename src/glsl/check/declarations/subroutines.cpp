#include "glsl/check/declarations/subroutines.h"

#include <algorithm>

#include "glsl/check/body_state.h"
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
}

void check_subroutine_function(Context& context, const WrittenQualifiers& written,
                               FunctionId function) {
  const Function& declared = context.shader[function];
  apply_layout(context, written, {Storage::Global, LayoutPlace::Subroutine});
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
    }
  }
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

}  // namespace gliss::glsl

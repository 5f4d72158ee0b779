#include "glsl/tree/writes.h"

#include <span>

#include "glsl/builtins/functions.h"

namespace gliss::glsl {
namespace {

// The sparse functions and the footprint queries give a second result through an argument.
bool image_call_writes(const Shader& shader, ExprId call, ImageAccess access, size_t index) {
  if (index < 2 || !shader[call].flags.has(ExprFlag::SideEffects)) {
    return false;
  }
  const ImageSignature signature = image_signature(access, shader.type_of(shader.operand(call, 0)),
                                                   shader.type_of(shader.operand(call, 1)));
  if (index > signature.parameters.size()) {
    return false;
  }
  const ImageArgument meaning = signature.parameters[index - 1].meaning;
  return meaning == ImageArgument::TexelOut || meaning == ImageArgument::FootprintOut;
}

}  // namespace

bool selects_part(const Shader& shader, ExprId expr) {
  const ExprKind kind = shader[expr].kind;
  return (kind == ExprKind::Member || kind == ExprKind::Index || kind == ExprKind::Swizzle) &&
         !shader.type_of(shader.operand(expr, 0)).is(TypeKind::Reference);
}

bool writes_argument(const Shader& shader, ExprId call, size_t index) {
  if (shader[call].kind == ExprKind::Call) {
    const std::span<const VariableId> parameters = shader.parameters(shader[call].function());
    return index < parameters.size() && shader[parameters[index]].qualifiers.flags.has_any(
                                            {Qualifier::CopyOut, Qualifier::SpirvByReference});
  }
  const BuiltinFunction& function = builtin_function(shader[call].payload);
  if (function.action.kind == ActionKind::Image) {
    return image_call_writes(shader, call, function.action.image, index);
  }
  const Role role =
      argument_role(function.signature, index, shader.type_of(shader.operand(call, 0)));
  return role == Role::Out || role == Role::InOut || role == Role::Atomic ||
         role == Role::Reference || role == Role::Destination;
}

}  // namespace gliss::glsl

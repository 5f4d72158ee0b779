#include "glsl/check/expressions/address_casts.h"

#include <algorithm>

#include "glsl/check/declarations/handles.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/interface/interface_state.h"

namespace gliss::glsl {
namespace {

bool is_address(const Type& type) {
  return (type.is(TypeKind::Scalar) && type.scalar == ScalarType::Uint64) ||
         (type.is(TypeKind::Vector) && type.scalar == ScalarType::Uint && type.length == Extent{2});
}

// Makes `uint64_t(Block(uint64_t(0)) + 1)`, the extension's own way to write sizeof, a constant.
std::optional<eval::Lane> constant_address(Context& context, ExprId expr) {
  const Shader& shader = context.shader;
  uint64_t offset = 0;
  while (shader.type_of(expr).is(TypeKind::Reference)) {
    const Expr node = shader[expr];
    const std::span<const ExprId> operands = shader.operands(expr);
    const std::optional<int64_t> count =
        node.kind == ExprKind::Binary ? integer_value(context, operands[1]) : std::nullopt;
    if (node.kind == ExprKind::Select && shader[operands[0]].kind == ExprKind::Constant) {
      expr = operands[shader.lanes(operands[0])[0] != 0 ? 1 : 2];
    } else if (node.kind == ExprKind::Convert) {
      expr = operands[0];
    } else if (count && context.types[shader.type_of(expr).structure].is_complete) {
      const uint64_t bytes = static_cast<uint64_t>(*count) *
                             context.interface_state.footprints.reference_stride(node.type);
      offset += node.op == Operator::Add ? bytes : 0 - bytes;
      expr = operands[0];
    } else {
      return std::nullopt;
    }
  }
  const std::optional<int64_t> base = integer_value(context, expr);
  return base ? std::optional(static_cast<uint64_t>(*base) + offset) : std::nullopt;
}

}  // namespace

ExprId make_address_cast(Context& context, TypeId type, Span span,
                         std::span<const ExprId> arguments) {
  const Type& target = context.types[type];
  const Type& source = context.shader.type_of(arguments[0]);
  const bool fits = source.is(TypeKind::Reference)
                        ? target.is(TypeKind::Reference) || is_address(target)
                        : is_address(source);
  // GL_EXT_buffer_reference converts to and from `uint64_t` and between references, and
  // GL_EXT_buffer_reference_uvec2 adds `uvec2`. GL_EXT_ray_tracing takes either for a structure.
  if (arguments.size() != 1 || !fits) {
    return context.fail(span, "invalid-address-cast"_diag,
                        "cannot construct '{}' from '{}'; an address is one 'uint64_t' or 'uvec2'",
                        context.type_name(type), context.type_name(arguments[0]));
  }
  const bool through_vector = target.is(TypeKind::Vector) || source.is(TypeKind::Vector);
  if (through_vector && !target.is(TypeKind::AccelerationStructure) &&
      !context.require(only(Ext::EXT_buffer_reference_uvec2), span,
                       "converting between a reference and 'uvec2'")) {
    return {};
  }
  if (target.is(TypeKind::Scalar)) {
    if (const std::optional<eval::Lane> address = constant_address(context, arguments[0])) {
      return make_constant(context, type, {&*address, 1}, span);
    }
  }
  return make_expr(context, {.kind = ExprKind::Convert, .type = type, .span = span}, arguments);
}

bool converts_handle(Context& context, TypeId type, std::span<const ExprId> arguments) {
  const TypeId source = context.shader[arguments[0]].type;
  const auto is_pair = [&](TypeId handle, TypeId bits) {
    return is_handle(context, handle) && context.types[handle].is_image_like() &&
           is_address(context.types[bits]);
  };
  return arguments.size() == 1 && (is_pair(type, source) || is_pair(source, type));
}

}  // namespace gliss::glsl

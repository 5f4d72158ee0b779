#include "glsl/lint/parts.h"

namespace gliss::glsl {

std::optional<Parts> selected_parts(const Shader& shader, ExprId selection) {
  const Expr& expr = shader[selection];
  if (expr.kind == ExprKind::Swizzle) {
    const Swizzle swizzle = expr.swizzle();
    Parts parts = 0;
    for (uint32_t index = 0; index < swizzle.size; ++index) {
      parts |= Parts{1} << swizzle.lanes[index];
    }
    return parts;
  }
  if (shader.types.part_count(shader[shader.operand(selection, 0)].type) > kMaxParts) {
    return std::nullopt;
  }
  if (expr.kind == ExprKind::Member) {
    return Parts{1} << expr.payload;
  }
  const ExprId index = shader.operand(selection, 1);
  if (shader[index].kind != ExprKind::Constant || shader.lanes(index)[0] >= kMaxParts) {
    return std::nullopt;
  }
  return Parts{1} << shader.lanes(index)[0];
}

}  // namespace gliss::glsl

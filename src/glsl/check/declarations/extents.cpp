#include "glsl/check/declarations/extents.h"

#include <cstdint>
#include <vector>

#include "base/hash.h"
#include "glsl/check/body_state.h"

namespace gliss::glsl {
namespace {

// After `const int M = N;`, M is another name for N. So is `N.x`.
ExprId without_aliases(const Shader& shader, ExprId id) {
  while (true) {
    const Expr& expr = shader[id];
    if (expr.kind == ExprKind::Swizzle && expr.type == shader[shader.operand(id, 0)].type &&
        shader.type_of(id).is(TypeKind::Scalar)) {
      id = shader.operand(id, 0);
    } else if (expr.kind == ExprKind::Variable && !shader.layout_of(expr.variable()).constant_id &&
               shader[shader[expr.variable()].initializer].kind == ExprKind::Variable) {
      id = shader[expr.variable()].initializer;
    } else {
      return id;
    }
  }
}

// The nodes of an expression in prefix order, without their spans.
std::vector<uint64_t> spell(const Shader& shader, ExprId root) {
  std::vector<uint64_t> words;
  for (std::vector<ExprId> pending = {root}; !pending.empty();) {
    const ExprId id = without_aliases(shader, pending.back());
    const Expr& node = shader[id];
    pending.pop_back();
    words.push_back(uint64_t{node.type.index} << 16U | static_cast<uint64_t>(node.kind) << 8U |
                    static_cast<uint64_t>(node.op));
    if (node.kind == ExprKind::Constant) {
      words.insert(words.end(), shader.lanes(id).begin(), shader.lanes(id).end());
    } else {
      words.push_back(uint64_t{node.operands.size} << 32U | node.payload);
      pending.insert(pending.end(), shader.operands(id).begin(), shader.operands(id).end());
    }
  }
  return words;
}

}  // namespace

ExprId canonical_extent(Context& context, ExprId expr) {
  const std::vector<uint64_t> words = spell(context.shader, expr);
  uint64_t hash = 0;
  for (const uint64_t word : words) {
    hash = hash_step(hash, word);
  }
  for (auto [known, end] = context.body.extents.equal_range(hash); known != end; ++known) {
    if (spell(context.shader, known->second) == words) {
      return known->second;
    }
  }
  context.body.extents.emplace(hash, expr);
  return expr;
}

}  // namespace gliss::glsl

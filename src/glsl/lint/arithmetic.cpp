// Operations whose constant operands show that the result is undefined, or is not what was meant.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "base/source_map.h"
#include "eval/lane.h"
#include "glsl/lint/checks.h"

namespace gliss::glsl {
namespace {

// Empty unless the value is final. A specialisation constant's default says little.
std::span<const eval::Lane> final_lanes(const Shader& shader, ExprId id) {
  return shader[id].kind == ExprKind::Constant ? shader.lanes(id) : std::span<const eval::Lane>();
}

std::optional<int64_t> final_integer(const Shader& shader, ExprId id) {
  const std::span<const eval::Lane> lanes = final_lanes(shader, id);
  if (lanes.size() != 1) {
    return std::nullopt;
  }
  return eval::to_integer(shader.type_of(id).scalar, lanes[0]);
}

// Whether the integer becomes a float that the source did not ask for, at once or after more
// arithmetic, as in `1 - 1 / 3`. Whoever writes `float(a / b)` has thought about the types.
bool is_used_as_float(const Lint& lint, ExprId id) {
  // Keeps a chain of divisions from taking quadratic time.
  constexpr int kMaxSteps = 8;
  const Shader& shader = lint.shader;
  for (int step = 0; step < kMaxSteps; ++step) {
    const ExprId parent = lint.outline[id].parent;
    const Expr& user = shader[parent];
    if (user.written_kind() == ExprKind::Convert) {
      const bool is_implicit = user.span.begin == shader[id].span.begin;
      return is_implicit && is_float(shader.types[user.type].scalar);
    }
    const bool is_arithmetic = user.op == Operator::Add || user.op == Operator::Subtract ||
                               user.op == Operator::Multiply || user.op == Operator::Negate;
    if (!is_arithmetic || user.kind == ExprKind::Assign) {
      return false;
    }
    id = parent;
  }
  return false;
}

// A number that stands in the division itself, perhaps with a sign, and not behind a macro's name.
bool is_spelt_out(const Shader& shader, ExprId id) {
  if (shader[id].op == Operator::Negate) {
    id = shader.written_operands(id)[0];
  }
  return shader[id].flags.has(ExprFlag::Literal) && !SourceMap::is_in_macro(shader[id].span.begin);
}

}  // namespace

// GLSL 4.60 section 5.9 leaves such a remainder undefined, and no quotient is of any use either.
void warn_of_division_by_zero(const Lint& lint) {
  const Shader& shader = lint.shader;
  for (const ExprId id : lint.outline.operations()) {
    const Expr& expr = shader[id];
    if (expr.op != Operator::Divide && expr.op != Operator::Remainder) {
      continue;
    }
    const ExprId divisor = shader.written_operands(id)[1];
    const ScalarType scalar = shader.type_of(divisor).scalar;
    // GLSL has no names for an infinity and a NaN, so `1.0 / 0.0` and `0.0 / 0.0` stand for them.
    if (is_float(scalar) && expr.kind == ExprKind::Constant) {
      continue;
    }
    const std::span<const eval::Lane> lanes = final_lanes(shader, divisor);
    if (std::ranges::any_of(lanes, [&](eval::Lane lane) {
          return is_float(scalar) ? eval::to_double(scalar, lane) == 0 : lane == 0;
        })) {
      lint.warn(shader[divisor].span, "division-by-zero"_diag, "{} by {}",
                expr.op == Operator::Divide ? "division" : "remainder of a division",
                lanes.size() == 1 ? "zero" : "a value that has a zero component");
    }
  }
}

// GLSL 4.60 section 5.9: the result is undefined, and devices differ in it.
void warn_of_shift_counts(const Lint& lint) {
  const Shader& shader = lint.shader;
  for (const ExprId id : lint.outline.operations()) {
    if (!is_shift(shader[id].op)) {
      continue;
    }
    const ExprId count = shader.written_operands(id)[1];
    const ScalarType scalar = shader.type_of(count).scalar;
    const uint32_t width = bit_width(shader.type_of(id).scalar);
    for (const eval::Lane lane : final_lanes(shader, count)) {
      if (is_signed_integer(scalar) && eval::to_integer(scalar, lane) < 0) {
        lint.warn(shader[count].span, "shift-count"_diag, "shift by the negative count {}",
                  eval::to_integer(scalar, lane));
        break;
      }
      if (lane >= width) {
        lint.warn(shader[count].span, "shift-count"_diag,
                  "shift by {}, but '{}' can be shifted by {} at most", lane,
                  shader.type_name(shader[id].type), width - 1);
        break;
      }
    }
  }
}

// `size / 2` and `i / width` are often meant to round down. So the division must be one that nobody
// would write for its quotient: of two plain numbers, or with a quotient that is 0.
void warn_of_integer_division(const Lint& lint) {
  const Shader& shader = lint.shader;
  for (const ExprId id : lint.outline.operations()) {
    const Expr& expr = shader[id];
    if (expr.op != Operator::Divide || expr.kind == ExprKind::Assign ||
        !is_integer(shader.type_of(id).scalar) || !is_used_as_float(lint, id)) {
      continue;
    }
    const ExprId left = shader.written_operands(id)[0];
    const ExprId right = shader.written_operands(id)[1];
    const std::optional<int64_t> dividend = final_integer(shader, left);
    const std::optional<int64_t> divisor = final_integer(shader, right);
    const std::optional<int64_t> quotient = final_integer(shader, id);
    if (dividend == 1 && shader[right].kind != ExprKind::Constant) {
      lint.warn(expr.span, "integer-division"_diag,
                "this integer division gives 0 for any divisor above 1, and is used as a float")
          .note({}, "write '1.0' to keep the fraction");
      continue;
    }
    // The remainder of a division by -1 can overflow, and is 0 anyway.
    if (!quotient || *divisor == 0 || *divisor == -1 || *dividend % *divisor == 0) {
      continue;
    }
    if (*quotient == 0 || (is_spelt_out(shader, left) && is_spelt_out(shader, right))) {
      lint.warn(expr.span, "integer-division"_diag,
                "the integer division {} / {} gives {}, and is used as a float", *dividend,
                *divisor, *quotient)
          .note({}, "make an operand a float to keep the fraction");
    }
  }
}

}  // namespace gliss::glsl

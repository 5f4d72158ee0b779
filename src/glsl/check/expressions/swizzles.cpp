#include "glsl/check/expressions/swizzles.h"

#include <optional>
#include <string_view>

#include "base/small_vector.h"
#include "glsl/check/expressions/access.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/expressions/operand_types.h"

namespace gliss::glsl {
namespace {

constexpr Availability kScalarSwizzles = desktop(420) | Ext::ARB_shading_language_420pack;

struct ComponentName {
  // Positions, colours or texture coordinates.
  size_t set = 0;
  uint8_t lane = 0;
};

std::optional<ComponentName> find_component(char letter) {
  constexpr std::string_view kSets =
      "xyzw"
      "rgba"
      "stpq";
  constexpr size_t kLettersInSet = 4;
  const size_t position = kSets.find(letter);
  if (position == std::string_view::npos) {
    return std::nullopt;
  }
  return ComponentName{position / kLettersInSet, static_cast<uint8_t>(position % kLettersInSet)};
}

// The whole name where its text is not just its letters, as after a line continuation.
Span letter_span(Span name, size_t index, size_t size) {
  if (name.end.offset - name.begin.offset != size) {
    return name;
  }
  const auto at = static_cast<uint32_t>(name.begin.offset + index);
  return {{at}, {at + 1}};
}

// GLSL 4.60 section 5.5: up to four letters of one set, each for a component that the type has.
std::optional<Swizzle> parse_swizzle(Context& context, TypeId type, Name name, Span span) {
  const std::string_view letters = context.text(name);
  Swizzle swizzle;
  for (const char letter : letters) {
    const std::optional<ComponentName> component = find_component(letter);
    const Span where = letter_span(span, swizzle.size, letters.size());
    if (!component) {
      context.error(span, "no-such-component"_diag, "'{}' has no component '{}'",
                    context.type_name(type), letters);
      return std::nullopt;
    }
    if (swizzle.size == swizzle.lanes.size()) {
      context.error(span, "swizzle-too-long"_diag, "a swizzle has at most 4 components");
      return std::nullopt;
    }
    if (component->set != find_component(letters[0])->set) {
      context.error(where, "swizzle-mixes-sets"_diag,
                    "swizzle '{}' mixes letters from different sets", letters);
      return std::nullopt;
    }
    const Extent lanes = context.types[type].length;
    if (component->lane >= lanes.value) {
      context.error(where, "no-such-component"_diag, "'{}' has no component '{}'",
                    context.type_name(type), letter);
      return std::nullopt;
    }
    swizzle.lanes[swizzle.size++] = component->lane;
  }
  return swizzle;
}

ExprId make_swizzle(Context& context, ExprId base, Swizzle swizzle, Span span) {
  Shader& shader = context.shader;
  if (shader[base].kind == ExprKind::Swizzle) {
    const Swizzle inner = shader[base].swizzle();
    if (!inner.repeats_lane() || shader[base].is_constant()) {
      for (uint32_t index = 0; index < swizzle.size; ++index) {
        swizzle.lanes[index] = inner.lanes[swizzle.lanes[index]];
      }
      base = shader.operand(base, 0);
    } else {
      // Merging would turn `v.xx.x`, which is no l-value, into one.
      check_read(context, base);
      const ExprId copied[] = {base};
      base = make_expr(
          context, {.kind = ExprKind::Construct, .type = shader[base].type, .span = span}, copied);
    }
  }
  const TypeId type = context.types.vector(shader.type_of(base).scalar, swizzle.size);
  const ExprId operands[] = {base};
  const ExprId result = make_expr(
      context, {.kind = ExprKind::Swizzle, .type = type, .span = span, .payload = swizzle.pack()},
      operands);
  if (have_values(context, operands)) {
    SmallVector<eval::Lane, 4> lanes;
    for (uint32_t index = 0; index < swizzle.size; ++index) {
      lanes.push_back(shader.lanes(base)[swizzle.lanes[index]]);
    }
    set_value(context, result, lanes);
  }
  return result;
}

}  // namespace

ExprId select_components(Context& context, ExprId base, Name name, Span name_span) {
  const TypeId type = context.shader[base].type;
  const std::optional<Swizzle> swizzle = parse_swizzle(context, type, name, name_span);
  const bool is_scalar = context.types[type].is(TypeKind::Scalar);
  if (!swizzle ||
      (is_scalar && !context.require(kScalarSwizzles, name_span, "swizzling a scalar")) ||
      (swizzle->size > 1 &&
       !check_arithmetic_type(context, type, name_span, "swizzling",
                              is_scalar ? Strictness::Pedantic : Strictness::Error))) {
    return {};
  }
  return make_swizzle(context, base, *swizzle, context.span(base).through(name_span));
}

}  // namespace gliss::glsl

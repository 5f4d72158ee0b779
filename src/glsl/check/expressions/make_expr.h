// Adds expression nodes, working out what they inherit from their operands.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "eval/lane.h"
#include "glsl/check/context.h"

namespace gliss::glsl {

// Gives `node` its operands, their NonUniform and SideEffects flags and, unless it has a precision
// or its type takes none, the highest of their precisions.
ExprId make_expr(Context& context, Expr node, std::span<const ExprId> operands);

ExprId make_constant(Context& context, TypeId type, std::span<const eval::Lane> lanes, Span span);
ExprId make_int(Context& context, int32_t value, Span span);
ExprId make_uint(Context& context, uint32_t value, Span span);

// The lowest constness among `operands`.
Constness constness_of(const Context& context, std::span<const ExprId> operands);

// Records the value of `expr`, whose operands are all constant. It becomes a Constant if they are
// Folded, and otherwise Specialized with `lanes` as its default.
void set_value(Context& context, ExprId expr, std::span<const eval::Lane> lanes);

// The same, for a value that is already in the lane pool.
void share_value(Context& context, ExprId expr, uint32_t first_lane);

// Whether all have lanes: a value, or a specialisation constant's default.
bool have_values(const Context& context, std::span<const ExprId> operands);

// Ends the compilation if there is no room for `count` more lanes.
void reserve_lanes(Context& context, size_t count, Span span);

// The value of a Folded integer scalar.
std::optional<int64_t> integer_value(const Context& context, ExprId expr);

// The same, but reports anything else, with `what` as the subject of the message.
std::optional<int64_t> require_integer(Context& context, ExprId expr, std::string_view what);

}  // namespace gliss::glsl

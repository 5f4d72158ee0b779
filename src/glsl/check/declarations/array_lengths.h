// The lengths of arrays: written, implied by use, or left to run time (GLSL 4.60 section 4.1.9).
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "glsl/check/context.h"

namespace gliss::glsl {

// A constant or specialisation constant that is at least `lowest`. `what` is the message's subject.
std::optional<Extent> make_extent(Context& context, ExprId expr, int64_t lowest,
                                  std::string_view what);

// `lengths` run from the outermost dimension in.
TypeId make_array_type(Context& context, TypeId element, std::span<const Extent> lengths,
                       Span span);

// What a constant index must stay below, if that is known.
std::optional<uint32_t> index_bound(const Context& context, const Type& type);

// These three take an expression whose type is an unsized array.
bool is_runtime_array(const Context& context, ExprId array);
bool imply_length(Context& context, ExprId array, uint32_t length, Span span);
bool allow_dynamic_index(Context& context, ExprId array, Span span);

bool is_runtime_array(const Context& context, const Struct& block, const Member& member);

// Reports a built-in array that is longer than its limit.
bool check_builtin_length(Context& context, LayoutId layout, uint32_t length, Span span);

// Gives each array that is still unsized the length that its uses imply. Returns the blocks that
// have grown.
std::vector<StructId> finish_array_lengths(Context& context);

}  // namespace gliss::glsl

// The names of types, and the declarations of structs.
//
// A version without arrays of arrays gets an array of structs in their place, each of which holds
// one inner array. Both have the same layout in a block.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "text/glsl/context.h"

namespace gliss::text::gl {

// The one member of such a struct.
inline constexpr std::string_view kWrappedArray = "items";

// A scalar, or a vector of them.
std::string vector_name(Context& context, ScalarType scalar, uint32_t components);
// As a constructor or a result has it: `vec2[4]`.
const std::string& type_name(Context& context, Value type);
// `vec2 name[4]`.
std::string declarator(Context& context, Value type, std::string_view name);
// `[4]`, or `[]`.
std::string dimension(Context& context, Value array);

// Whether the elements of this array type are wrapped in structs.
bool wraps_elements(const Context& context, Value array);
// The struct that wraps an inner array.
std::string wrapper_name(Context& context, Value inner);

const std::string& member_name(Context& context, Value structure, uint32_t member);
// Writes a line for each member, padding included. `qualify` gives what precedes a member's type.
void write_members(Context& context, Value structure, Writer& out,
                   const std::function<std::string(uint32_t member)>& qualify);
// `float`, `vec4` or an array of either.
Value padding_type(Context& context, Padding padding);

// Of an image or a sampled image.
bool is_storage_image(const ir::Module& module, Value type);
bool is_shadow_sampler(const ir::Module& module, Value type);

}  // namespace gliss::text::gl

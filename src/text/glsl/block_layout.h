// Finds a declaration that gives a block's members the offsets and strides that they have in the
// module. Before GLSL 4.40 and in all of ESSL there is no `offset` qualifier, and never one inside
// a struct, so gaps are filled with members that only take up room.
#pragma once

#include <optional>

#include "text/glsl/context.h"

namespace gliss::text::gl {

// Nothing if neither std140 nor, for a storage buffer, std430 can do it. Otherwise it also adds the
// padding of the block and of the structs in it to the context.
std::optional<BlockLayout> fit_block(Context& context, Value variable);

}  // namespace gliss::text::gl

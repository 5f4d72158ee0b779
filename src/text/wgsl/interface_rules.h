// Refuses the inputs and outputs that WebGPU lacks.
#pragma once

#include <span>

#include "text/wgsl/context.h"
#include "text/wgsl/varyings.h"

namespace gliss::text::wgsl {

// `user` has the variable as an operand.
void check_use_of_varying(Context& context, Value variable, Value user);
// `sharing` are the parts that already have its location. A refusal points at `blamed`.
void check_varying_part(Context& context, const VaryingPart& part, StorageClass storage,
                        std::span<const VaryingPart> sharing, Value blamed);
// Needs the outputs flattened.
void check_blend_sources(Context& context);
void check_early_tests(Context& context);

}  // namespace gliss::text::wgsl

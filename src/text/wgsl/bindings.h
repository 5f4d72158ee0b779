// Chooses the group and the binding of each resource.
//
// Stages are often translated apart and must still agree, so a resource's place follows from its
// own set and binding, and not from what else the shader has. docs/translation.md has the table.
#pragma once

#include <span>
#include <vector>

#include "text/wgsl/context.h"

namespace gliss::text::wgsl {

// A place for each of `resources`, in their order.
std::vector<BindingSlot> place_resources(Context& context,
                                         std::span<const Resource* const> resources);

}  // namespace gliss::text::wgsl

// Gives each element of an array of descriptors a variable of its own. An instruction that indexes
// one at run time becomes the call of a function that chooses:
//
//   texture(maps[i], uv)   ->   choose_maps(i, uv), which is a switch on i
//
// Needs use_plain_forms(), and that no pointer into such an array crosses a call. An array stays if
// it is used whole, or if it is indexed at run time and has no length or more than `most_choices`.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/diagnostics.h"
#include "ir/module.h"

namespace gliss::passes {

// Only writes the switches, for the access chains that `selects` holds for, and leaves the arrays
// whole.
void switch_on_descriptors(ir::Module& module, const std::function<bool(ir::Value)>& selects,
                           uint32_t most_choices, Diagnostics& diagnostics);

struct DescriptorElement {
  // It has the decorations of `array`, which is still in the module.
  ir::Value variable;
  ir::Value array;
  uint32_t index = 0;
};

// Gives the elements that are used.
std::vector<DescriptorElement> split_descriptor_arrays(ir::Module& module, uint32_t most_choices,
                                                       Diagnostics& diagnostics);

}  // namespace gliss::passes

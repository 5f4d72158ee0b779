#include "reflect/shared_memory.h"

#include <algorithm>
#include <vector>

#include "ir/types.h"
#include "ir/views.h"

namespace gliss::reflection {

// Vulkan, "Workgroup" under "Scope": blocks lie over each other, so the largest counts. Other
// variables are laid out by std430 in an order that the device chooses, for which the order of
// their declarations stands here.
std::optional<uint64_t> shared_memory_bytes(const ir::Module& module, ir::Layouts& layouts,
                                            std::span<const ir::Value> used) {
  IdMap<ir::Instruction, uint8_t> is_used;
  for (const ir::Value global : used) {
    is_used[global] = 1;
  }
  uint64_t largest_block = 0;
  uint64_t end = 0;
  for (const ir::Value global : module.globals()) {
    if (is_used[global] == 0 || !ir::is_variable(module.op(global)) ||
        ir::Variable(module, global).storage() != spirv::StorageClass::Workgroup) {
      continue;
    }
    const ir::Value type = ir::stored_type(module, global);
    const ir::Value element = ir::without_arrays(module, type);
    if (module.has_decoration(element, spirv::Decoration::Block)) {
      const ir::Layouts::Size size = layouts.size(element);
      const ir::Layouts::Size count = layouts.element_count(type);
      if (!size || !count) {
        return std::nullopt;
      }
      const layout::Footprint all =
          layout::array_footprint(layout::Packing::Scalar, {*size}, *count);
      largest_block = std::max(largest_block, all.size);
    } else if (const auto footprint = layouts.footprint(type, layout::Packing::Std430)) {
      end = layout::align_up(end, footprint->alignment) + footprint->size;
    } else {
      return std::nullopt;
    }
  }
  return largest_block + end;
}

}  // namespace gliss::reflection

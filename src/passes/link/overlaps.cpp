#include "passes/link/overlaps.h"

#include <algorithm>

#include "ir/decorations.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

// The components that a varying surely takes in the location that is `offset` past its first.
uint32_t component_mask(const ir::Module& module, Value variable, uint64_t offset) {
  const Value type = ir::without_arrays(module, ir::stored_type(module, variable));
  if (module.op(type) == Op::TypeStruct) {
    return ir::access_has_decoration(module, variable, Decoration::Component) ? 0 : 1;
  }
  if (module.op(type) == Op::TypeMatrix) {
    return 0xF;
  }
  const bool is_wide =
      bit_width(ir::scalar_type_of(module, type).value_or(ScalarType::Float)) == 64;
  uint32_t count = ir::component_count(module, type) * (is_wide ? 2 : 1);
  if (count > 4) {
    count = offset % 2 == 0 ? 4 : count - 4;
  }
  return ((1U << count) - 1)
         << module.decoration_value(variable, Decoration::Component).value_or(0);
}

bool are_in_one_space(const ir::Module& module, Value one, Value other) {
  return module.decoration_value(one, Decoration::Index).value_or(0) ==
             module.decoration_value(other, Decoration::Index).value_or(0) &&
         ir::access_has_decoration(module, one, Decoration::Patch) ==
             ir::access_has_decoration(module, other, Decoration::Patch);
}

bool overlap(const ir::Module& module, const Varying& one, const Varying& other) {
  for (const LocationRange ours : one.ranges) {
    for (const LocationRange theirs : other.ranges) {
      // The masks repeat after two locations.
      const uint64_t first = std::max(ours.first, theirs.first);
      for (uint64_t at = first; at < std::min({ours.end(), theirs.end(), first + 2}); ++at) {
        if ((component_mask(module, one.variable, at - ours.first) &
             component_mask(module, other.variable, at - theirs.first)) != 0) {
          return are_in_one_space(module, one.variable, other.variable);
        }
      }
    }
  }
  return false;
}

std::string_view kind_of_varyings(Stage stage, StorageClass storage) {
  if (storage == StorageClass::Output) {
    return "outputs";
  }
  return stage == Stage::Vertex ? "attributes" : "inputs";
}

}  // namespace

void remove_unused_aliases(ir::Module& module, const std::vector<Varying>& varyings) {
  std::vector<Value> aliases;
  for (const Varying& varying : varyings) {
    const auto displaces_it = [&](const Varying& other) {
      return (other.is_used || &other < &varying) && overlap(module, other, varying);
    };
    if (!varying.is_used && std::ranges::any_of(varyings, displaces_it)) {
      aliases.push_back(varying.variable);
    }
  }
  make_private(module, aliases);
}

void refuse_overlaps(const Program& program) {
  for (const StageModule& stage : program.stages) {
    for (const StorageClass storage : {StorageClass::Input, StorageClass::Output}) {
      const std::vector<Varying> varyings = varyings_of(stage, storage);
      for (auto later = varyings.begin(); later != varyings.end(); ++later) {
        const auto earlier = std::find_if(varyings.begin(), later, [&](const Varying& each) {
          return overlap(stage.module, each, *later);
        });
        if (earlier != later) {
          program.diagnostics.error({}, "Vulkan has no aliased {}, but '{}' and '{}' overlap",
                                    kind_of_varyings(stage.stage, storage), earlier->name,
                                    later->name);
        }
      }
    }
  }
}

}  // namespace gliss::passes

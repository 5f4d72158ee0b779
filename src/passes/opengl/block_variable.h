#pragma once

#include <string>

#include "gliss/options.h"
#include "ir/builder.h"

namespace gliss::passes {

struct AddedBlock {
  std::string name;
  InterfaceRole role = InterfaceRole::None;
  BlockStorage storage = BlockStorage::Uniform;
  uint32_t set = 0;
  // Without one, assign_bindings() chooses it.
  std::optional<uint32_t> binding;
};

// Makes the struct `type`, which has its offsets, a block. Gives a new variable that holds one, and
// that is in the entry point's interface.
ir::Value declare_block(ir::Builder& builder, ir::Value type, const AddedBlock& block);

}  // namespace gliss::passes

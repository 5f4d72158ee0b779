// Questions about pointers, and about the loads and stores through them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/small_vector.h"
#include "ir/access.h"
#include "ir/module.h"
#include "passes/optimize/context.h"

namespace gliss::passes {

using ir::is_access_chain;

inline bool is_image_read(Op op) { return op == Op::ImageRead || op == Op::ImageSparseRead; }

// What `pointer` is derived from by access chains.
inline Value root_pointer(const ir::Module& module, Value pointer) {
  while (is_access_chain(module.op(pointer))) {
    pointer = ir::AccessChain(module, pointer).base();
  }
  return pointer;
}

inline bool is_local_variable(const ir::Module& module, Value value) {
  return module[value].op == Op::Variable && module[value].parent;
}

// The indices of an access chain. Empty for any other pointer.
inline std::span<const Value> chain_indices(const ir::Module& module, Value pointer) {
  const ir::Instruction& chain = module[pointer];
  return is_access_chain(chain.op) ? ir::AccessChain(chain).indices() : std::span<const Value>();
}

// Rebases a chain whose base is a chain onto that one's base.
void flatten_chain(ir::Module& module, Value chain);

// The value of `index`, if it is a constant that selects a part that `type` is known to have.
std::optional<uint32_t> constant_index(const ir::Module& module, Value type, Value index);

// Indices as the literals of OpCompositeExtract.
using Path = SmallVector<ir::Operand, 6>;
// The path of the first `count` indices of a pointer, if constant_index() accepts each.
std::optional<Path> constant_path(const ir::Module& module, Value pointer, size_t count = SIZE_MAX);

Value type_at(const ir::Module& module, Value type, std::span<const ir::Operand> path);

// Whether a load or store must happen even if nothing in the shader depends on it.
bool is_volatile_access(const Context& context, Value access);
// Whether a load or store is volatile or is a means of talking to other invocations.
bool is_ordered_access(const Context& context, Value access);

// Whether nothing can change what a root pointer points at while the shader runs.
bool is_read_only(const ir::Module& module, Value root);

// Whether a phi may have the type. Images, samplers and logical pointers may not be chosen so.
bool can_be_phi(const ir::Module& module, Value type);

}  // namespace gliss::passes

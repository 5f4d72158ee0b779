// What the passes that move, split or wrap global variables have in common. Those that speak of
// the shader need a module with one entry point.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "ir/access.h"
#include "ir/builder.h"

namespace gliss::passes {

using ir::Op;
using ir::Value;

// The global variables of one storage class, in their order.
std::vector<Value> variables_in(const ir::Module& module, spirv::StorageClass storage);

// Places the builder after the variables at the start of `function`.
void move_to_start(ir::Builder& builder, Value function);

// Null if there is none.
Value find_variable(const ir::Module& module, spirv::StorageClass storage, InterfaceRole role);

// Adds a uniform outside any block, as if the source had declared it.
Value declare_uniform(ir::Builder& builder, Value type, std::string_view name,
                      InterfaceRole role = InterfaceRole::None);
// The record of such a uniform, before any of its parts has moved.
ir::LooseUniform loose_uniform(const ir::Module& module, Value variable);

// A variable, or a member of a block that is not an array.
struct BuiltinPlace {
  Value variable;
  std::optional<uint32_t> member;

  Value pointer(ir::Builder& builder) const;
};

// The variable is null if there is none.
BuiltinPlace find_builtin(const ir::Module& module, spirv::StorageClass storage,
                          spirv::BuiltIn builtin);

// An operand of `user` that points into a global variable.
struct PointerUse {
  Value user;
  // May be overwritten.
  Value& pointer;
  ir::Access access;
};

// Visits the uses of pointers into the variables for which `selects` holds, with the builder placed
// before each user. Access chains and debug instructions do not count as users.
void for_each_pointer_use(ir::Builder& builder, const std::function<bool(Value)>& selects,
                          const std::function<void(PointerUse&)>& visit);

// Erases variables that nothing uses any more, with the access chains into them.
void erase_variables(ir::Module& module, const std::function<bool(Value)>& selects);

// Turns inputs or outputs into private variables, without their decorations.
void make_private(ir::Module& module, const std::vector<Value>& variables);

// Lets the shader see `transform` of what the input really holds.
void transform_input(ir::Builder& builder, Value input,
                     const std::function<Value(Value)>& transform);

// Calls `write` with the builder at each point where a vertex leaves the shader: before each return
// from the entry point, or in a geometry shader before each vertex is emitted.
void at_each_vertex(ir::Builder& builder, const std::function<void()>& write);

// Lets the next stage see `transform` of what the shader wrote. The shader never sees the change.
void transform_output(ir::Builder& builder, const BuiltinPlace& output,
                      const std::function<Value(Value)>& transform);

// The least length that an array variable needs for the way that it is used. `depth` says how many
// outer dimensions to pass over. Absent if the array is used whole or indexed at run time.
std::optional<uint32_t> used_length(ir::Module& module, Value variable, uint32_t depth);
// Changes that length. The array must not be used whole.
void set_length(ir::Module& module, Value variable, uint32_t depth, uint32_t length);

}  // namespace gliss::passes

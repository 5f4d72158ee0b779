// The requirements that the grammar cannot state, because they depend on types, stages or use.
#pragma once

#include <span>

#include "ir/module.h"
#include "ir/requirements/needs.h"

namespace gliss::ir {

// What an instruction, at module scope or in a function, needs because of the types it works on.
void add_type_dependent_needs(const Module& module, Value value, Needs& needs);

// What the BuiltIn decoration on `subject` needs by being there.
void add_built_in_needs(const Module& module, Subject subject, spirv::BuiltIn built_in,
                        Needs& needs);

// What an access chain needs for the built-in member or the descriptor that it selects.
void add_access_chain_needs(const Module& module, const Instruction& chain, Needs& needs);

// What a NonUniform load needs if it loads a descriptor, which a caller may have selected.
void add_non_uniform_load_needs(const Module& module, const Instruction& load, Needs& needs);

// Int8, Int16 and Float16, or the capabilities that only let such values be stored.
void add_small_type_needs(const Module& module, std::span<const Value> globals, Needs& needs);

}  // namespace gliss::ir

// The declarations of everything outside the functions, and what the mapping says of them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "text/glsl/context.h"

namespace gliss::text::gl {

// --- layouts.cpp
// The `layout(...) in;` and `out;` lines that stand for the entry point's execution modes.
void write_stage_layouts(Context& context);
// Three constants, or none outside a compute shader.
std::vector<Value> workgroup_size(Context& context);

// --- varyings.cpp
void declare_varyings(Context& context);
// The layout qualifiers of an output for streams and transform feedback.
void add_capture_qualifiers(Context& context, Value output, std::vector<std::string>& qualifiers);

// --- builtins.cpp
void declare_builtins(Context& context);

// --- resources.cpp
void declare_resources(Context& context);
// Whether it is a uniform buffer, a storage buffer or the push constants, or an array of buffers.
bool is_block_variable(const ir::Module& module, Value variable);
// What a version needs to index this array of resources at run time.
Feature feature_to_choose(const ir::Module& module, Value variable);
// The length of an array of resources, or else 1.
uint32_t descriptor_count(Context& context, Value variable);

// --- bindings.cpp
// Gives each of the mapping's resources its `target`. `variables` has the variable of each.
void assign_bindings(Context& context, const std::vector<Value>& variables);

// --- statements.cpp
// Private and shared variables.
void declare_globals(Context& context);
void write_functions(Context& context);
// Whether the result must be given to a `precise` variable, by itself or within a larger result.
bool is_precise(const ir::Module& module, Value instruction);

}  // namespace gliss::text::gl

// The inputs or outputs of a stage that have locations, or need them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "passes/program.h"

namespace gliss::passes {

struct LocationRange {
  uint64_t first = 0;
  uint64_t count = 0;

  uint64_t end() const { return first + count; }
  bool meets(LocationRange other) const { return first < other.end() && other.first < end(); }
};

struct Varying {
  ir::Value variable;
  // What it is matched by: its own name, a block's name, or for gl_Color that of gl_FrontColor.
  std::string_view name;
  // It has an outer array with an element for each vertex or primitive.
  bool is_arrayed = false;
  // Whether the code that the entry point reaches names it.
  bool is_used = false;
  uint64_t location_count = 0;
  // Empty until it has a location.
  std::vector<LocationRange> ranges;
};

// In order of declaration, without the built-ins of SPIR-V.
std::vector<Varying> varyings_of(const StageModule& stage, spirv::StorageClass storage);

}  // namespace gliss::passes

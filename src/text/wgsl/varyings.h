// An input or an output as WGSL has them: each is one built-in, or one scalar or vector that has a
// location to itself.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/static_table.h"
#include "text/wgsl/context.h"

namespace gliss::text::wgsl {

struct BuiltinRow {
  spirv::BuiltIn builtin;
  Stage stage;
  StorageClass storage;
  InlineText<23> name;
  ScalarType scalar;
  // 0 for the array of clip distances.
  uint8_t count;
  // What the text must enable.
  InlineText<15> extension;
};

// Null if WGSL lacks it.
const BuiltinRow* find_builtin_row(spirv::BuiltIn builtin, Stage stage, StorageClass storage);

struct Interpolation {
  bool is_flat = false;
  bool is_linear = false;
  bool is_centroid = false;
  bool is_per_sample = false;
};

// A built-in, or a scalar or vector with a location, within a variable.
struct VaryingPart {
  Value variable;
  // The indices that lead to it.
  std::vector<uint32_t> path;
  Value type;
  std::string name;
  std::optional<spirv::BuiltIn> builtin;
  uint32_t location = 0;
  uint32_t component = 0;
  // The input of dual-source blending.
  uint32_t blend_source = 0;
  Interpolation interpolation;
  bool is_invariant = false;
};

// Far more locations than any device has.
inline constexpr size_t kMostVaryingParts = 1024;

// In the order of their locations. It stops once there are more than kMostVaryingParts.
std::vector<VaryingPart> parts_of_varying(const ir::Module& module, ir::Layouts& layouts,
                                          Value variable);

}  // namespace gliss::text::wgsl

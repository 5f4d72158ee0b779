// SPIR-V to better SPIR-V, from any producer. Like compile(), this is thread-safe and does not
// throw.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gliss/diagnostic.h"
#include "gliss/export.h"
#include "gliss/options.h"

namespace gliss {

/// Fixes the specialization constant with this `constant_id`, which becomes a plain constant.
struct Specialization {
  std::uint32_t id = 0;
  /// Read as the constant's type: "true", "-3", "0xff" or "0.5".
  std::string value;
};

struct OptimizeOptions {
  /// `None` makes only the changes that the other options ask for.
  OptimizationLevel optimization = OptimizationLevel::Performance;
  /// Each id must be in the module. Of several entries for one id, the last wins.
  std::vector<Specialization> specializations;
  /// Keeps only the entry points with this name. Empty keeps all.
  std::string entry_point;
  /// Leaves out names, source text, lines and all other debug information.
  bool strip_debug_info = false;
  /// Keeps unused resources and specialization constants.
  bool preserve_bindings = false;
  /// These two are as in CompileOptions.
  bool clamp_indices = false;
  bool zero_initialize = false;
  PassTrace trace;
};

struct OptimizeResult : Result {
  /// The module. Empty on failure.
  std::vector<std::uint32_t> words;
};

/// `name` stands for the module in diagnostics. A module that uses a feature newer than gliss comes
/// back unchanged, with a warning, if the options ask for nothing but optimization.
GLISS_API OptimizeResult optimize(std::span<const std::uint32_t> words,
                                  const OptimizeOptions& options = {}, std::string_view name = {});

}  // namespace gliss

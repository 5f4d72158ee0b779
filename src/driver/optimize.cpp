// The way from SPIR-V words to SPIR-V words, as a plain list of calls.

#include "gliss/optimize.h"

#include <optional>
#include <utility>

#include "binary/read.h"
#include "binary/write.h"
#include "driver/session.h"
#include "passes/hide_mesh_counts.h"
#include "passes/optimize/check_nesting.h"
#include "passes/optimize/pipeline.h"
#include "passes/safety/clamp_indices.h"
#include "passes/safety/zero_initialize.h"
#include "passes/select_entry_point.h"
#include "passes/specialize.h"

namespace gliss {
namespace {

bool asks_only_for_optimization(const OptimizeOptions& options) {
  return options.specializations.empty() && options.entry_point.empty() && !options.clamp_indices &&
         !options.zero_initialize && !options.strip_debug_info;
}

std::vector<uint32_t> transform(std::span<const uint32_t> words, const OptimizeOptions& options,
                                Diagnostics& diagnostics) {
  ir::Module module;
  if (const std::optional<binary::ReadError> error = binary::read(words, module)) {
    if (!error->is_unknown_feature || !asks_only_for_optimization(options)) {
      diagnostics.fatal({}, "{}", error->text());
    }
    diagnostics.warning({}, "{}, so the module is left as it is", error->text());
    return {words.begin(), words.end()};
  }
  const bool optimizes = options.optimization != OptimizationLevel::None;
  if (optimizes || !options.entry_point.empty()) {
    binary::release_derivable_requirements(module);
  }
  if (!options.specializations.empty()) {
    passes::specialize(module, options.specializations, diagnostics);
  }
  if (!options.entry_point.empty()) {
    passes::select_entry_point(module, options.entry_point, diagnostics);
  }
  if (options.clamp_indices) {
    passes::clamp_indices(module);
  }
  if (options.zero_initialize) {
    passes::zero_initialize(module);
  }
  if (optimizes) {
    passes::check_nesting(module, diagnostics);
    passes::optimize(module, {.for_size = options.optimization == OptimizationLevel::Size,
                              .preserve_bindings = options.preserve_bindings});
  }
  passes::hide_excess_mesh_counts(module);
  binary::Written written = binary::write(module, {.strip_debug_info = options.strip_debug_info});
  if (!written.error.empty()) {
    diagnostics.fatal({}, "{}", written.error);
  }
  return std::move(written.words);
}

}  // namespace

OptimizeResult optimize(std::span<const uint32_t> words, const OptimizeOptions& options,
                        std::string_view name) {
  OptimizeResult result;
  result.diagnostics = driver::diagnose(name, [&](driver::Session& session) {
    result.words = transform(words, options, session.diagnostics);
  });
  return result;
}

}  // namespace gliss

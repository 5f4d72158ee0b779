// The way from SPIR-V words to SPIR-V words.

#include "gliss/optimize.h"

#include <optional>
#include <utility>

#include "binary/read.h"
#include "binary/write.h"
#include "driver/pass_list.h"
#include "driver/session.h"

namespace gliss {
namespace {

bool asks_only_for_optimization(const OptimizeOptions& options) {
  return options.specializations.empty() && options.entry_point.empty() && !options.clamp_indices &&
         !options.zero_initialize && !options.strip_debug_info;
}

std::vector<uint32_t> transform(std::span<const uint32_t> words, const OptimizeOptions& options,
                                Diagnostics& diagnostics) {
  const driver::Plan plan = driver::make_plan(options, diagnostics);
  const CompileOptions defaults;
  passes::StageModule stage = {ir::Module(), defaults};
  ir::Module& module = stage.module;
  if (const std::optional<binary::ReadError> error = binary::read(words, module)) {
    if (!error->is_unknown_feature || !asks_only_for_optimization(options)) {
      diagnostics.fatal({}, error->name, "{}", error->text());
    }
    diagnostics.warning({}, error->name, "{}, so the module is left as it is", error->text());
    return {words.begin(), words.end()};
  }
  const bool optimizes = options.optimization != OptimizationLevel::None;
  if (optimizes || !options.entry_point.empty()) {
    binary::release_derivable_requirements(module);
  }
  const passes::Program program({&stage, 1}, diagnostics);
  const passes::PassRunner run = driver::make_runner(options.trace, diagnostics);
  run.finish("read", module);
  driver::run_rewrites(plan, program, run);
  if (optimizes) {
    driver::run_optimizer(plan, options.optimization, program, run);
  }
  return driver::write_module(program, stage, options.strip_debug_info, run);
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

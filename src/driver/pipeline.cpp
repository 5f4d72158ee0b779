#include "driver/pipeline.h"

#include <algorithm>
#include <memory>

#include "base/dialects.h"
#include "binary/write.h"
#include "glsl/link/stages.h"
#include "glsl/link/units.h"
#include "glsl/lint/lint.h"
#include "lower/lower.h"
#include "lower/vulkan_gaps.h"
#include "passes/hide_mesh_counts.h"
#include "passes/link/bindings.h"
#include "passes/link/dead_outputs.h"
#include "passes/link/locations.h"
#include "passes/link/overlaps.h"
#include "passes/opengl/gl_uniforms.h"
#include "passes/opengl/translate.h"
#include "passes/optimize/pipeline.h"
#include "passes/safety/clamp_indices.h"
#include "passes/safety/zero_initialize.h"
#include "reflect/reflect.h"

namespace gliss::driver {
namespace {

using passes::StageModule;

struct CheckedStage {
  CheckedStage(Names& names, const StageSources& sources, const CompileOptions& options)
      : language(sources.stage, options.dialect, options.target, options.limits),
        shader(names, language, sources.units.front().text.size()) {}

  glsl::Language language;
  glsl::Shader shader;
};

using CheckedStages = std::vector<std::unique_ptr<CheckedStage>>;

CheckedStages check(Session& session, std::span<const StageSources> stages,
                    const CompileOptions& options, const LinkOptions& link_options) {
  const glsl::Numbering numbering = stages.size() > 1 || is_for_opengl(options.dialect)
                                        ? glsl::Numbering::ByPasses
                                        : glsl::Numbering::ByChecker;
  CheckedStages checked;
  std::vector<const glsl::Shader*> shaders;
  for (const StageSources& sources : stages) {
    checked.push_back(std::make_unique<CheckedStage>(session.names, sources, options));
    glsl::parse_units(sources.units, checked.back()->shader, session.sources, session.diagnostics,
                      options, numbering);
    shaders.push_back(&checked.back()->shader);
  }
  if (shaders.size() > 1 && !session.diagnostics.has_errors()) {
    glsl::match_stages(shaders, link_options, session.diagnostics);
  }
  session.end_phase("preprocess, parse and check");
  for (const glsl::Shader* shader : shaders) {
    glsl::warn_of_likely_mistakes(*shader, options.warnings.enabled, session.diagnostics);
  }
  return checked;
}

std::vector<StageModule> lower_stages(Session& session, const CheckedStages& checked,
                                      const CompileOptions& options) {
  std::vector<StageModule> stages;
  for (const std::unique_ptr<CheckedStage>& stage : checked) {
    if (options.target.is_vulkan()) {
      lower::refuse_what_vulkan_lacks(stage->shader, session.diagnostics);
    }
    stages.push_back({lower::lower(stage->shader, options, session.sources, session.diagnostics),
                      stage->language.stage(), stage->language.is_es()});
  }
  session.end_phase("lower");
  return stages;
}

void rewrite(Session& session, std::vector<StageModule>& stages, const CompileOptions& options,
             bool moves_uniforms, bool joins_files) {
  for (StageModule& stage : stages) {
    if (options.clamp_indices) {
      passes::clamp_indices(stage.module);
    }
  }
  const passes::Program program{stages, options, session.diagnostics, moves_uniforms};
  passes::translate(program);
  if (moves_uniforms || stages.size() > 1) {
    passes::assign_locations(program);
    passes::assign_bindings(program);
  }
  if (options.target.is_vulkan() && (moves_uniforms || joins_files)) {
    passes::refuse_overlaps(program);
  }
  for (StageModule& stage : stages) {
    if (options.zero_initialize) {
      passes::zero_initialize(stage.module);
    }
  }
  session.end_phase("rewrite");
}

bool asks_for_rewrites(const CompileOptions& options) {
  return options.optimization != OptimizationLevel::None || passes::needs_translation(options) ||
         options.clamp_indices || options.zero_initialize || options.invert_y ||
         options.gl_conventions.depth_range || options.gl_conventions.flip_point_coord;
}

// From the last stage to the first, so that each knows what the next still reads.
void optimize(std::vector<StageModule>& stages, const CompileOptions& options) {
  for (size_t index = stages.size(); index-- > 0;) {
    if (index + 1 < stages.size()) {
      passes::remove_dead_outputs(stages[index], stages[index + 1]);
    }
    passes::optimize(stages[index].module,
                     {.for_size = options.optimization == OptimizationLevel::Size,
                      .preserve_bindings = options.bindings.preserve,
                      .keep_uncalled = options.keep_uncalled});
  }
}

std::vector<uint32_t> write(Session& session, ir::Module& module, const CompileOptions& options) {
  constexpr size_t kBoundWord = 3;
  passes::hide_excess_mesh_counts(module);
  binary::Written written = binary::write(module, {.strip_debug_info = options.strip_names});
  if (!written.error.empty()) {
    session.diagnostics.error({}, "{}", written.error);
  } else if (written.words[kBoundWord] > options.max_id_bound) {
    session.diagnostics.error({}, "the module's id bound is {}, but the limit is {}",
                              written.words[kBoundWord], options.max_id_bound);
  }
  return std::move(written.words);
}

// The options with what they imply for the lowering and the passes.
CompileOptions implied_options(CompileOptions options, bool needs_names) {
  options.clamp_indices = options.clamp_indices || is_webgl(options.dialect);
  options.zero_initialize = options.zero_initialize || is_webgl(options.dialect);
  options.strip_names = options.strip_names && !needs_names;
  return options;
}

}  // namespace

std::vector<LinkedStage> build(Session& session, std::span<const StageSources> stages,
                               const CompileOptions& options, Reflects reflects,
                               const LinkOptions& link_options) {
  CheckedStages checked = check(session, stages, options, link_options);
  if (options.syntax_only) {
    return {};
  }
  if (passes::needs_translation(options) && !options.target.is_vulkan()) {
    session.diagnostics.fatal({}, "the dialects and the Y flip need a Vulkan target");
  }
  const bool moves_uniforms =
      passes::needs_translation(options) ||
      (options.target.is_vulkan() && std::ranges::any_of(checked, [&](const auto& stage) {
         return lower::has_descriptors_that_vulkan_lacks(stage->shader, options.keep_uncalled);
       }));
  const CompileOptions implied =
      implied_options(options, moves_uniforms || reflects == Reflects::Yes);
  std::vector<StageModule> modules = lower_stages(session, checked, implied);
  // The passes and the writer can reuse the trees' memory.
  checked.clear();
  if (!options.export_functions) {
    rewrite(session, modules, implied, moves_uniforms,
            stages.size() > 1 || stages.front().units.size() > 1);
  } else if (reflects == Reflects::Yes || asks_for_rewrites(options)) {
    session.diagnostics.fatal(
        {}, "a library of exported functions cannot be optimised, rewritten, linked or reflected");
  }
  if (options.optimization != OptimizationLevel::None) {
    optimize(modules, options);
    session.end_phase("optimise");
  }
  std::vector<LinkedStage> results;
  for (StageModule& stage : modules) {
    LinkedStage& result = results.emplace_back();
    result.stage = stage.stage;
    result.words = write(session, stage.module, options);
    if (reflects == Reflects::Yes) {
      result.reflection = reflection::describe_module(stage.module);
      passes::describe_gl_uniforms(stage, result.reflection);
    }
  }
  session.end_phase("write");
  return results;
}

}  // namespace gliss::driver

#include "driver/linked_program.h"

#include <algorithm>
#include <utility>

#include "base/dialects.h"
#include "base/pipeline.h"
#include "driver/pass_list.h"
#include "glsl/link/stages.h"
#include "glsl/target/target.h"
#include "lower/lower.h"
#include "reflect/program.h"
#include "reflect/reflect.h"

namespace gliss::driver {
namespace {

bool has_same_debug_info(const OutputOptions& first, const OutputOptions& second) {
  return first.debug_info == second.debug_info &&
         (first.debug_info == DebugInfo::None || first.source_name == second.source_name);
}

}  // namespace

void LinkedProgram::add(Stage stage, const glsl::UnitSource& file,
                        std::shared_ptr<const CheckedStage> checked) {
  const auto place = std::ranges::lower_bound(stages_, stage, comes_before, &StageFiles::stage);
  if (place == stages_.end() || place->stage != stage) {
    stages_.insert(place, {stage, {file}, std::move(checked)});
  } else {
    place->files.push_back(file);
    place->checked = nullptr;
  }
}

std::vector<Stage> LinkedProgram::stages() const {
  std::vector<Stage> stages;
  for (const StageFiles& each : stages_) {
    stages.push_back(each.stage);
  }
  return stages;
}

void LinkedProgram::check(Session& session) {
  if (stages_.empty()) {
    session.diagnostics.fatal({}, "no-input"_diag, "there is nothing to compile");
  }
  for (StageFiles& each : stages_) {
    if (!each.checked) {
      each.checked = check_stage(session, each.stage, each.files);
    }
  }
  session.end_phase("preprocess, parse and check");
}

bool LinkedProgram::is_whole() const {
  return std::ranges::all_of(stages_, [](const StageFiles& each) {
    const glsl::Shader& shader = each.checked->shader;
    return shader[shader.entry_point].body || each.options().export_functions;
  });
}

void LinkedProgram::link(Session& session) {
  std::vector<const glsl::Shader*> shaders;
  for (const StageFiles& each : stages_) {
    const glsl::Shader& shader = *shaders.emplace_back(&each.checked->shader);
    glsl::report_errors_of(shader, glsl::Phase::Link, session.diagnostics.about(shader.sources));
  }
  session.stop_after_errors();
  glsl::match_stages(shaders, link_options_, session.diagnostics);
  session.stop_after_errors();
  // A shader for OpenGL may be sound and still have no form in Vulkan, and a client that only
  // checks it has no target.
  if (!is_for_opengl(options_of(0).dialect)) {
    check_target(session);
    return;
  }
  supply_control_stage();
  // A bad name fails OpenGL's link, and it takes the passes to find one.
  if (link_options_.has_gl_names()) {
    build(session, {.debug_info = options_of(0).debug_info});
  }
}

void LinkedProgram::supply_control_stage() {
  if (!link_options_.separable && stages_.size() > 1 && stages_[0].stage == Stage::Vertex &&
      stages_[1].stage == Stage::TessEvaluation) {
    stages_.insert(stages_.begin() + 1,
                   {Stage::TessControl, stages_[1].files, stages_[1].checked, true});
  }
}

void LinkedProgram::check_target(Session& session) {
  std::vector<PlannedStage> planned;
  for (const StageFiles& each : stages_) {
    const glsl::Shader& shader = each.checked->shader;
    if (!each.is_supplied) {
      glsl::check_target(shader, each.options(), session.diagnostics.about(shader.sources));
      session.stop_after_errors();
    }
    planned.push_back({shader, each.options(), each.is_supplied});
  }
  plan_ = make_plan(planned, link_options_, session.diagnostics);
}

void LinkedProgram::lower(Session& session, const OutputOptions& output, lower::Records records) {
  modules_.clear();
  for (StageFiles& each : stages_) {
    const glsl::Shader& shader = each.checked->shader;
    std::optional<CompileOptions> changed;
    const DebugInfo debug_info = each.is_supplied ? DebugInfo::None : output.debug_info;
    if (each.options().debug_info != debug_info) {
      changed.emplace(each.options()).debug_info = debug_info;
    }
    std::optional<SourceMap> renamed;
    if (!output.source_name.empty()) {
      renamed = shader.sources->with_first_file_named(output.source_name);
    }
    modules_.push_back({lower::lower(shader, changed ? *changed : each.options(),
                                     renamed ? *renamed : *shader.sources,
                                     session.diagnostics.about(shader.sources), records),
                        each.options(), each.stage, shader.language.is_es(), shader.sources});
    if (!keeps_trees_) {
      each.checked = nullptr;
    }
  }
  session.end_phase("lower");
}

void LinkedProgram::build(Session& session, const OutputOptions& output) {
  if (!plan_) {
    check_target(session);
  }
  const passes::PassRunner run = make_runner(options_of(0).trace, session.diagnostics);
  // Stays absent if a step fails, so that the next call starts again.
  std::optional<OutputOptions> built = std::exchange(built_for_, std::nullopt);
  // Optimised modules are of no use for another level.
  const bool can_go_on = built && has_same_debug_info(*built, output) &&
                         (built->optimization == OptimizationLevel::None ||
                          built->optimization == output.optimization);
  if (!can_go_on) {
    lower(session, output,
          plan_->needs_interface() ? lower::Records::Interface : lower::Records::None);
    for (passes::StageModule& stage : modules_) {
      run.finish("lower", stage.module);
    }
    run_rewrites(*plan_, {modules_, session.diagnostics}, run);
    session.end_phase("rewrite");
    built.emplace();
  }
  if (built->optimization != output.optimization) {
    refuse_for_library(options_of(0), session.diagnostics);
    run_optimizer(*plan_, output.optimization, {modules_, session.diagnostics}, run);
    session.end_phase("optimise");
  }
  built_for_ = output;
}

LinkedStage LinkedProgram::write(Session& session, size_t stage, const OutputOptions& output,
                                 Reflects reflects) {
  const passes::PassRunner run = make_runner(options_of(0).trace, session.diagnostics);
  LinkedStage result = {
      stages_[stage].stage,
      write_module({modules_, session.diagnostics}, modules_[stage], output.strip_names, run)};
  if (reflects == Reflects::Yes) {
    refuse_for_library(options_of(stage), session.diagnostics);
    result.reflection = reflection::describe_module(modules_[stage].module);
  }
  return result;
}

ProgramReflection LinkedProgram::describe(std::span<const LinkedStage> written) {
  std::vector<reflection::WrittenStage> stages;
  for (size_t index = 0; index < written.size(); ++index) {
    stages.push_back({modules_[index].module, written[index]});
  }
  // Where gliss leaves Y to the host, it cannot know which way round the picture is.
  const CompileOptions& options = options_of(0);
  const auto [clip_space, window_space] = coordinates_of(options);
  const bool is_left_to_host = options.gl_conventions.is_exact && !options.gl_conventions.flip_y &&
                               !window_space.flips_point_coord;
  return reflection::describe_program(
      stages, is_left_to_host ? std::nullopt : std::optional(clip_space.negates_y));
}

std::vector<LinkedStage> build_once(Session& session, LinkedProgram& program, Reflects reflects) {
  program.link(session);
  if (program.options_of(0).syntax_only) {
    return {};
  }
  const OutputOptions output = output_of(program.options_of(0));
  program.drop_trees_when_lowered();
  program.build(session, output);
  std::vector<LinkedStage> results;
  for (size_t stage = 0, count = program.stages().size(); stage < count; ++stage) {
    results.push_back(program.write(session, stage, output, reflects));
  }
  session.end_phase("write");
  return results;
}

}  // namespace gliss::driver

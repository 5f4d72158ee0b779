// The ways from source text and from SPIR-V words to text. That from a Program is in program.cpp.

#include "gliss/text.h"

#include <algorithm>
#include <string>
#include <utility>

#include "base/dialects.h"
#include "driver/linked_program.h"
#include "driver/pass_list.h"
#include "driver/text_steps.h"
#include "gliss/names.h"
#include "passes/optimize/context.h"
#include "passes/optimize/remove_dead_globals.h"
#include "reflect/reflect.h"

namespace gliss {
namespace driver {
namespace {

// Leaves the one entry point that the options choose, and gives its stage.
Stage keep_one_entry_point(ir::Module& module, const ModuleOptions& options,
                           Diagnostics& diagnostics) {
  std::string choices;
  for (const ir::EntryPoint& entry : module.entry_points) {
    const std::optional<Stage> stage = reflection::stage_of_model(entry.model);
    choices += format("{}'{}' ({})", choices.empty() ? "" : ", ", entry.name,
                      stage ? stage_extension(*stage) : "not a shader");
  }
  const size_t dropped = std::erase_if(module.entry_points, [&](const ir::EntryPoint& entry) {
    const std::optional<Stage> stage = reflection::stage_of_model(entry.model);
    return !stage || (options.stage && options.stage != stage) ||
           (!options.entry_point.empty() && options.entry_point != entry.name);
  });
  if (module.entry_points.size() != 1) {
    diagnostics.fatal({}, "entry-point-not-chosen"_diag,
                      "text has one entry point, so choose one by its name or its stage: the "
                      "module has {}",
                      choices.empty() ? "none" : choices);
  }
  if (dropped != 0) {
    passes::Context context(module, {});
    passes::remove_dead_functions(context);
    const std::vector<ir::Value>& listed = module.entry_points.front().interface;
    for (const ir::Value variable : passes::unused_variables(context)) {
      if (std::ranges::find(listed, variable) == listed.end()) {
        module.erase(variable);
      }
    }
  }
  return *reflection::stage_of_model(module.entry_points.front().model);
}

TextStage translate_module(Session& session, std::span<const uint32_t> words,
                           const ModuleOptions& options, const TextOptions& text_options) {
  const OptimizeOptions rewrites = {.preserve_bindings = options.preserve_bindings,
                                    .clamp_indices = options.clamp_indices,
                                    .zero_initialize = options.zero_initialize,
                                    .trace = options.trace};
  Plan plan = make_plan(rewrites, session.diagnostics);
  const CompileOptions source_options = {
      .target = {options.is_for_opengl ? TargetEnv::OpenGL4_5 : TargetEnv::Vulkan1_0}};
  passes::StageModule stage = {session.read_module(words), source_options};
  stage.stage = keep_one_entry_point(stage.module, options, session.diagnostics);
  if (makes_vertices(stage.stage)) {
    plan.stages.front().is_last_vertex_stage = true;
    plan.stages.front().clip_space.negates_y = options.invert_y;
  }
  // The passes may add what the module did not declare, and no device will see it.
  stage.module.has_closed_requirements = false;
  const passes::Program program({&stage, 1}, session.diagnostics);
  const passes::PassRunner run = make_runner(options.trace, session.diagnostics);
  run.finish("read", stage.module);
  prepare_for_text(plan, program, options.optimization, text_options, run);
  return write_text(plan, program, 0, text_options, run);
}

}  // namespace

TextOutputs LinkedProgram::translate(Session& session, std::optional<size_t> only_stage,
                                     const TextOptions& options) {
  if (!plan_) {
    check_target(session);
  }
  // The back ends use the modules up.
  built_for_.reset();
  lower(session, {}, lower::Records::InterfaceAndSpans);
  const passes::PassRunner run = make_runner(options_of(0).trace, session.diagnostics);
  for (passes::StageModule& stage : modules_) {
    run.finish("lower", stage.module);
  }
  const passes::Program program(modules_, session.diagnostics);
  prepare_for_text(*plan_, program, options_of(only_stage.value_or(0)).optimization, options, run);
  session.stop_after_errors();
  TextOutputs outputs;
  if (options.reflect && !only_stage && is_for_opengl(options_of(0).dialect)) {
    std::vector<LinkedStage> written;
    for (size_t stage = 0; stage < modules_.size(); ++stage) {
      written.push_back(write(session, stage, {}, Reflects::Yes));
    }
    outputs.program = describe(written);
  }
  // In OpenGL a stage's bindings depend on those of the stages before it.
  const size_t first = options.language == TextLanguage::Wgsl ? only_stage.value_or(0) : 0;
  for (size_t stage = first; stage <= only_stage.value_or(modules_.size() - 1); ++stage) {
    outputs.stages.push_back(write_text(*plan_, program, stage, options, run, outputs.stages));
  }
  if (only_stage) {
    outputs.stages.erase(outputs.stages.begin(), outputs.stages.end() - 1);
  }
  session.stop_after_errors();
  return outputs;
}

}  // namespace driver

TextResult to_text(const Source& source, const CompileOptions& options,
                   const TextOptions& text_options) {
  TextResult result;
  driver::TextOutputs outputs;
  driver::Session session(options.warnings);
  session.run(source.name, result, [&] {
    result.stage = driver::require_stage(session, driver::find_stage(source, options), source);
    driver::LinkedProgram program;
    program.add(*result.stage, {source, &options});
    program.check(session);
    program.link(session);
    program.drop_trees_when_lowered();
    outputs = program.translate(session, 0, text_options);
  });
  if (result.succeeded()) {
    result.output = std::move(outputs.stages.front());
  }
  return result;
}

TextResult to_text(std::span<const uint32_t> words, const ModuleOptions& options,
                   const TextOptions& text_options, std::string_view name) {
  TextResult result;
  TextStage output;
  driver::Session session(options.warnings);
  session.run(name, result,
              [&] { output = driver::translate_module(session, words, options, text_options); });
  if (result.succeeded()) {
    result.stage = output.stage;
    result.output = std::move(output);
  }
  return result;
}

LinkTextResult link_to_text(std::span<const LinkInput> inputs, const CompileOptions& options,
                            const LinkOptions& link_options, const TextOptions& text_options) {
  LinkTextResult result;
  Outcome outcome;
  driver::TextOutputs outputs;
  driver::Session session(options.warnings);
  session.run(inputs.empty() ? "" : inputs.front().source.name, outcome, [&] {
    driver::LinkedProgram program(link_options);
    for (const LinkInput& input : inputs) {
      program.add(driver::require_stage(session, driver::find_stage(input, options), input.source),
                  {input.source, &options});
    }
    program.check(session);
    program.link(session);
    program.drop_trees_when_lowered();
    outputs = program.translate(session, std::nullopt, text_options);
  });
  result.diagnostics = std::move(outcome.diagnostics);
  result.included_files = std::move(outcome.included_files);
  if (result.succeeded()) {
    result.stages = std::move(outputs.stages);
    result.program = std::move(outputs.program);
  }
  return result;
}

}  // namespace gliss

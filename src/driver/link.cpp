#include "gliss/link.h"

#include <algorithm>

#include "base/pipeline.h"
#include "driver/pipeline.h"
#include "gliss/names.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss {
namespace {

Stage stage_of(const LinkInput& input, const CompileOptions& options, Diagnostics& diagnostics) {
  std::optional<Stage> stage = input.stage;
  if (!stage) {
    stage = glsl::find_stage_pragma(options, input.source.name, input.source.text);
  }
  if (!stage) {
    stage = stage_of_path(input.source.name);
  }
  if (!stage) {
    diagnostics.fatal({},
                      "the stage of '{}' is unknown: name the file like 'x.frag', pass "
                      "'-fshader-stage=frag' before it, or add '#pragma shader_stage(fragment)'",
                      input.source.name);
  }
  return *stage;
}

std::vector<driver::StageSources> group_by_stage(std::span<const LinkInput> inputs,
                                                 const CompileOptions& options,
                                                 Diagnostics& diagnostics) {
  if (inputs.empty()) {
    diagnostics.fatal({}, "there is nothing to link");
  }
  std::vector<driver::StageSources> stages;
  for (const LinkInput& input : inputs) {
    const Stage stage = stage_of(input, options, diagnostics);
    auto group =
        std::ranges::lower_bound(stages, stage, comes_before, &driver::StageSources::stage);
    if (group == stages.end() || group->stage != stage) {
      group = stages.insert(group, {stage});
    }
    group->units.push_back(input.source);
  }
  return stages;
}

}  // namespace

LinkResult link(std::span<const LinkInput> inputs, const CompileOptions& options,
                const LinkOptions& link_options) {
  LinkResult result;
  Outcome outcome;
  driver::Session session(options);
  session.run(inputs.empty() ? "" : inputs.front().source.name, outcome, [&] {
    result.stages = driver::build(session, group_by_stage(inputs, options, session.diagnostics),
                                  options, driver::Reflects::Yes, link_options);
  });
  result.diagnostics = std::move(outcome.diagnostics);
  for (std::string& file : outcome.included_files) {
    if (std::ranges::find(result.included_files, file) == result.included_files.end()) {
      result.included_files.push_back(std::move(file));
    }
  }
  if (!result.succeeded()) {
    result.stages.clear();
  }
  return result;
}

}  // namespace gliss

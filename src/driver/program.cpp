// The staged API: what a Unit and a Program own, around the steps of driver/linked_program.h.

#include "gliss/program.h"

#include <algorithm>
#include <mutex>
#include <string>
#include <utility>

#include "base/dialects.h"
#include "driver/linked_program.h"
#include "gliss/names.h"
#include "gliss/text.h"

namespace gliss {
namespace driver {

struct UnitState {
  std::string name;
  std::string text;
  // Without the includer, which the caller may have destroyed.
  CompileOptions options;
  // The includer's answers, in the order that it was asked.
  std::vector<IncludeResult> includes;
  // Null after a fatal error.
  std::shared_ptr<const CheckedStage> checked;
};

namespace {

class IncludeRecorder final : public Includer {
 public:
  IncludeRecorder(Includer* caller, std::vector<IncludeResult>& answers)
      : caller_(caller), answers_(answers) {}

  IncludeResult include(const IncludeRequest& request) override {
    return answers_.emplace_back(caller_->include(request));
  }

 private:
  Includer* caller_;
  std::vector<IncludeResult>& answers_;
};

// A unit as a file of a program. The files of one stage are parsed again into one tree, and then
// ask for the same includes in the same order.
class LinkedUnit final : public Includer {
 public:
  LinkedUnit(const Unit& unit, const LinkOptions& link_options)
      : unit_(unit.state), options_(unit_->options) {
    options_.includer = this;
    options_.keep_uncalled |= link_options.keep_uncalled;
    if (const std::optional<LateOptions>& late = unit.late_options) {
      options_.entry_point = late->entry_point;
      options_.bindings.bases = late->binding_bases;
      options_.invert_y = late->invert_y;
    }
  }

  // Null if it no longer serves: to keep a function, the checker must ask for the bodies it calls.
  std::shared_ptr<const CheckedStage> tree() const {
    return options_.keep_uncalled == unit_->options.keep_uncalled ? unit_->checked : nullptr;
  }

  glsl::UnitSource file() const { return {{unit_->name, unit_->text}, &options_}; }

  IncludeResult include(const IncludeRequest& /*request*/) override {
    return unit_->includes.at(next_include_++);
  }

 private:
  std::shared_ptr<const UnitState> unit_;
  CompileOptions options_;
  size_t next_include_ = 0;
};

}  // namespace

struct ProgramState {
  explicit ProgramState(const LinkOptions& options) : linked(options) {}

  // What `linked` refers to.
  std::vector<std::shared_ptr<const void>> units;
  LinkedProgram linked;
  // Held while the modules are made or read, and while messages about them get their lines.
  std::mutex mutex;
};

namespace {

std::vector<Diagnostic> report_missing_stage(Stage stage) {
  return diagnose("", [&](Session& session) {
    session.diagnostics.error({}, "stage-not-linked"_diag, "the program has no linked '{}' stage",
                              stage_extension(stage));
  });
}

ReflectResult write_stage(const Program& program, Stage stage,
                          const std::optional<OutputOptions>& output, Reflects reflects) {
  ReflectResult result;
  result.stage = stage;
  const auto found = std::ranges::find(program.stages, stage);
  if (!program.state || found == program.stages.end()) {
    result.diagnostics = report_missing_stage(stage);
    return result;
  }
  const auto index = static_cast<size_t>(found - program.stages.begin());
  LinkedProgram& linked = program.state->linked;
  const OutputOptions chosen = output.value_or(output_of(linked.options_of(index)));
  LinkedStage written;
  Session session(linked.options_of(index).warnings);
  const std::scoped_lock lock(program.state->mutex);
  session.run("", result, [&] {
    linked.build(session, chosen);
    written = linked.write(session, index, chosen, reflects);
  });
  if (result.succeeded()) {
    result.words = std::move(written.words);
    result.reflection = std::move(written.reflection);
  }
  return result;
}

}  // namespace
}  // namespace driver

Unit check(const Source& source, const CompileOptions& options) {
  Unit unit;
  driver::Session session(options.warnings);
  session.run(source.name, unit, [&] {
    const auto state = std::make_shared<driver::UnitState>(
        driver::UnitState{std::string(source.name), std::string(source.text), options});
    unit.state = state;
    state->options.includer = nullptr;
    unit.stage = driver::require_stage(session, driver::find_stage(source, options), source);
    driver::IncludeRecorder recorder(options.includer, state->includes);
    state->options.includer = options.includer != nullptr ? &recorder : nullptr;
    const glsl::UnitSource file = {{state->name, state->text}, &state->options};
    const std::shared_ptr<driver::CheckedStage> checked =
        driver::check_stage(session, *unit.stage, {&file, 1});
    state->options.includer = nullptr;
    // So that programs on several threads can share it.
    checked->sources->count_lines();
    state->checked = checked;
  });
  return unit;
}

Program link_units(std::span<const Unit> units, const LinkOptions& options) {
  Program program;
  Outcome outcome;
  const bool has_first = !units.empty() && units.front().state;
  driver::Session session(has_first ? units.front().state->options.warnings : WarningOptions());
  std::shared_ptr<driver::ProgramState> state;
  session.run("", outcome, [&] {
    state = std::make_shared<driver::ProgramState>(options);
    for (const Unit& unit : units) {
      if (!unit.succeeded() || !unit.state || !unit.state->checked || !unit.stage) {
        session.diagnostics.fatal({}, "unit-has-errors"_diag,
                                  "'{}' cannot be linked: it has not been checked without errors",
                                  unit.state ? unit.state->name : "");
      }
      const auto linked = std::make_shared<driver::LinkedUnit>(unit, options);
      state->units.push_back(linked);
      state->linked.add(*unit.stage, linked->file(), linked->tree());
    }
    session.diagnostics.mute_warnings(true);
    state->linked.check(session);
    session.diagnostics.mute_warnings(false);
    state->linked.link(session);
    program.stages = state->linked.stages();
  });
  program.diagnostics = std::move(outcome.diagnostics);
  if (program.succeeded()) {
    program.state = std::move(state);
  } else {
    program.stages.clear();
  }
  return program;
}

CompileResult to_spirv(const Program& program, Stage stage,
                       const std::optional<OutputOptions>& output) {
  return driver::write_stage(program, stage, output, driver::Reflects::No);
}

ReflectResult reflect(const Program& program, Stage stage,
                      const std::optional<OutputOptions>& output) {
  return driver::write_stage(program, stage, output, driver::Reflects::Yes);
}

TextResult to_text(const Program& program, Stage stage, const TextOptions& text_options) {
  TextResult result;
  result.stage = stage;
  const auto found = std::ranges::find(program.stages, stage);
  if (!program.state || found == program.stages.end()) {
    result.diagnostics = driver::report_missing_stage(stage);
    return result;
  }
  const auto index = static_cast<size_t>(found - program.stages.begin());
  driver::LinkedProgram& linked = program.state->linked;
  driver::TextOutputs outputs;
  driver::Session session(linked.options_of(index).warnings);
  const std::scoped_lock lock(program.state->mutex);
  session.run("", result, [&] { outputs = linked.translate(session, index, text_options); });
  if (result.succeeded()) {
    result.output = std::move(outputs.stages.front());
  }
  return result;
}

ProgramReflectResult reflect_program(const Program& program,
                                     const std::optional<OutputOptions>& output) {
  ProgramReflectResult result;
  Outcome outcome;
  driver::Session session(program.state ? program.state->linked.options_of(0).warnings
                                        : WarningOptions());
  const auto lock =
      program.state ? std::unique_lock(program.state->mutex) : std::unique_lock<std::mutex>();
  session.run("", outcome, [&] {
    if (!program.state || !is_for_opengl(program.state->linked.options_of(0).dialect)) {
      session.diagnostics.fatal(
          {}, "needs-opengl-dialect"_diag,
          "only a linked program in an OpenGL dialect has a reflection as a whole");
    }
    driver::LinkedProgram& linked = program.state->linked;
    const OutputOptions chosen = output.value_or(driver::output_of(linked.options_of(0)));
    linked.build(session, chosen);
    std::vector<LinkedStage> written;
    for (size_t stage = 0; stage < program.stages.size(); ++stage) {
      written.push_back(linked.write(session, stage, chosen, driver::Reflects::Yes));
    }
    result.reflection = linked.describe(written);
  });
  result.diagnostics = std::move(outcome.diagnostics);
  if (!result.succeeded()) {
    result.reflection = {};
  }
  return result;
}

}  // namespace gliss

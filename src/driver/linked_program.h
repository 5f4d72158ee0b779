// The steps from GLSL text to SPIR-V words, for one shader or for the stages of a program. This is
// the place to start reading. Each step abandons the compilation after an error.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "driver/checked_stage.h"
#include "driver/plan.h"
#include "driver/session.h"
#include "gliss/program.h"
#include "gliss/text.h"
#include "lower/lower.h"
#include "passes/program.h"

namespace gliss::driver {

// The options' choices for the module.
inline OutputOptions output_of(const CompileOptions& options) {
  return {options.optimization, options.debug_info, options.strip_names};
}

enum class Reflects : uint8_t { No, Yes };

struct TextOutputs {
  std::vector<TextStage> stages;
  std::optional<ProgramReflection> program;
};

class LinkedProgram {
 public:
  explicit LinkedProgram(const LinkOptions& options = {}) : link_options_(options) {}

  // The file's text and options must outlive the program. `checked` is its tree, if it has been
  // checked by itself; that serves unless the stage gets another file.
  void add(Stage stage, const glsl::UnitSource& file,
           std::shared_ptr<const CheckedStage> checked = nullptr);

  // In the order of the pipeline.
  std::vector<Stage> stages() const;
  const CompileOptions& options_of(size_t stage) const { return stages_[stage].options(); }

  // Parses and checks each stage that has no tree yet.
  void check(Session& session);
  // Whether every stage has an entry point, or is a library.
  bool is_whole() const;
  // Checks that each stage is whole and that they fit together. For the GLSL of Vulkan and of
  // ARB_gl_spirv, whose rules include those of their target, it checks those too.
  void link(Session& session);
  // Makes the modules of all stages, unless they are already there as `output` wants them.
  void build(Session& session, const OutputOptions& output);
  // For a caller that builds only once: lets the passes and the writer reuse the trees' memory.
  void drop_trees_when_lowered() { keeps_trees_ = false; }
  // Needs build().
  LinkedStage write(Session& session, size_t stage, const OutputOptions& output, Reflects reflects);
  // Needs what write() gives for every stage, with its reflection, and an OpenGL dialect.
  ProgramReflection describe(std::span<const LinkedStage> written);
  // In place of build() and write(): the text of one stage, or of all. It is in text.cpp.
  TextOutputs translate(Session& session, std::optional<size_t> only_stage,
                        const TextOptions& options);

 private:
  struct StageFiles {
    Stage stage = Stage::Vertex;
    std::vector<glsl::UnitSource> files;
    std::shared_ptr<const CheckedStage> checked;
    // A control stage that the source leaves out. The files and the tree are those of the next.
    bool is_supplied = false;

    const CompileOptions& options() const { return *files.front().options; }
  };

  void supply_control_stage();
  void check_target(Session& session);
  void lower(Session& session, const OutputOptions& output, lower::Records records);

  LinkOptions link_options_;
  std::vector<StageFiles> stages_;
  bool keeps_trees_ = true;
  // Made by check_target().
  std::optional<Plan> plan_;
  std::vector<passes::StageModule> modules_;
  // What `modules_` were made for. Absent if they are not there or not finished.
  std::optional<OutputOptions> built_for_;
};

// The short way: takes every step that the options ask for, and gives a result for each stage, or
// none under `syntax_only`.
std::vector<LinkedStage> build_once(Session& session, LinkedProgram& program, Reflects reflects);

}  // namespace gliss::driver

// Compiling in steps: check each file, link the results, then ask for each stage's module or
// reflection. Each file is read once, and keeps its own options. compile() and link() are the short
// way through the same steps.
//
//   const Unit units[] = {check(vertex, options), check(fragment, options)};
//   const Program program = link_units(units);
//   const CompileResult module = to_spirv(program, Stage::Fragment);
//
// A Unit and a Program are cheap to copy, and any number of threads may share one. Each result has
// only the diagnostics of its own step. Nothing here throws.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gliss/compile.h"
#include "gliss/export.h"
#include "gliss/link.h"
#include "gliss/reflect.h"

namespace gliss {

namespace driver {
struct UnitState;
struct ProgramState;
}  // namespace driver

/// What can still be chosen for a file after it has been checked. Each is as in CompileOptions.
struct LateOptions {
  std::string entry_point = "main";
  std::vector<BindingBase> binding_bases;
  bool invert_y = false;
};

/// One checked file. It has its own copy of the text, the included files and the options, but a
/// `trace.listener` must outlive it and its programs.
struct Unit : Outcome {
  std::shared_ptr<const driver::UnitState> state;
  /// If given, link_units() takes these in place of those that the file was checked with.
  std::optional<LateOptions> late_options;
};

/// Linked stages. It shares its units, which the caller need not keep.
struct Program : Result {
  /// In the order that they run. Empty on failure.
  std::vector<Stage> stages;
  std::shared_ptr<driver::ProgramState> state;
};

/// Checks a file by itself, so it needs no `main`, nor a body for each function that it calls. The
/// includer is asked only during this call. To stop after a step, do not take the next:
/// `syntax_only` has no meaning here.
GLISS_API Unit check(const Source& source, const CompileOptions& options = {});

/// Joins the units of each stage, checks that each stage is whole, and matches the stages. What the
/// stages share, such as the default uniform block, follows the options of the first stage's first
/// unit. In the OpenGL dialects, what has no form in Vulkan is not an error until a module or a
/// reflection is asked for.
GLISS_API Program link_units(std::span<const Unit> units, const LinkOptions& options = {});

/// What can be chosen anew for each module. The first three are as in CompileOptions.
struct OutputOptions {
  OptimizationLevel optimization = OptimizationLevel::None;
  DebugInfo debug_info = DebugInfo::None;
  bool strip_names = false;
  /// If not empty, debug information calls the stage's first file so, whatever its name was.
  std::string source_name;
};

/// Without `output`, the options that the stage was checked with decide. The first call makes the
/// code of all stages. It is made again only for other debug information, or to undo optimization.
GLISS_API CompileResult to_spirv(const Program& program, Stage stage,
                                 const std::optional<OutputOptions>& output = {});
/// The same with the module's reflection, which has the names even under `strip_names`.
GLISS_API ReflectResult reflect(const Program& program, Stage stage,
                                const std::optional<OutputOptions>& output = {});

struct ProgramReflectResult : Result {
  /// Empty on failure.
  ProgramReflection reflection;
};

/// The stages as one program, which must be in an OpenGL dialect. Without `output`, the options of
/// its first stage decide.
GLISS_API ProgramReflectResult reflect_program(const Program& program,
                                               const std::optional<OutputOptions>& output = {});

}  // namespace gliss

// Compiles the stages of a program together. docs/linking.md has the rules. Like compile(), this is
// thread-safe and does not throw.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gliss/compile.h"
#include "gliss/export.h"
#include "gliss/program_reflection.h"
#include "gliss/reflect.h"

namespace gliss {

struct LinkInput {
  Source source;
  /// Without one, `#pragma shader_stage` decides, and failing that the extension of its name.
  std::optional<Stage> stage;
};

/// As a call of glBindAttribLocation or glBindFragDataLocationIndexed. A layout in the shader wins,
/// and a name that the shader lacks has no effect.
struct BoundLocation {
  std::string name;
  std::uint32_t location = 0;
  /// For a fragment output, the input of dual-source blending.
  std::uint32_t index = 0;
};

/// As a call of glTransformFeedbackVaryings.
struct FeedbackVaryings {
  /// Such as "speed", "trail[2]", "Block.member", "gl_SkipComponents2" or "gl_NextBuffer".
  std::vector<std::string> names;
  /// GL_SEPARATE_ATTRIBS, in place of GL_INTERLEAVED_ATTRIBS: each goes to a buffer of its own.
  bool is_separate = false;
};

struct LinkOptions {
  /// Lets a stage use an input that the stage before has no output for. It then reads zero.
  bool allow_unmatched_inputs = false;
  /// Keeps each stage's inputs and outputs as it declares them, so that its module can also be used
  /// with other stages. An input then needs no output, and the stages need not form one pipeline.
  bool separable = false;
  /// Turns on CompileOptions::keep_uncalled for every file.
  bool keep_uncalled = false;

  /// These three need an OpenGL dialect. Of the locations for one name, the last wins.
  std::vector<BoundLocation> attribute_locations;
  std::vector<BoundLocation> frag_data_locations;
  FeedbackVaryings feedback;

  bool has_gl_names() const {
    return !attribute_locations.empty() || !frag_data_locations.empty() || !feedback.names.empty();
  }
};

struct LinkedStage {
  Stage stage = Stage::Vertex;
  std::vector<std::uint32_t> words;
  /// Has the names even under `strip_names`.
  Reflection reflection;
};

struct LinkResult : Result {
  /// In the order that they run. Empty on failure and under `syntax_only`. An OpenGL program
  /// that tessellates has a control stage even if no input gave one.
  std::vector<LinkedStage> stages;
  /// The stages as one program. Only the OpenGL dialects have it.
  std::optional<ProgramReflection> program;
  /// The resolved name of each included file, once, in the order first met.
  std::vector<std::string> included_files;
};

/// The inputs of one stage become one module. The options apply to all, except that each input
/// gives its own stage.
GLISS_API LinkResult link(std::span<const LinkInput> inputs, const CompileOptions& options = {},
                          const LinkOptions& link_options = {});

}  // namespace gliss

// Which passes a compilation runs. The options are turned into a Plan once, and that is where
// combinations that cannot work are refused. driver/pass_list.cpp then only reads it.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "gliss/link.h"
#include "gliss/optimize.h"
#include "glsl/tree/shader.h"
#include "passes/link/bindings.h"
#include "passes/link/locations.h"
#include "passes/opengl/clip_space.h"
#include "passes/opengl/window_space.h"

namespace gliss::driver {

struct StagePlan {
  bool clamps_indices = false;
  bool zero_initializes = false;
  bool translates_builtins = false;
  bool translates_draw_parameters = false;
  // These two are for a fragment shader.
  std::optional<passes::WindowSpaceChange> window_space;
  uint32_t frag_color_copies = 1;
  // The four after this are for the last stage before the rasteriser.
  bool is_last_vertex_stage = false;
  bool emulates_fixed_function = false;
  bool supplies_point_size = false;
  // Nothing but transform feedback takes its outputs.
  bool only_feeds_back = false;
  passes::ClipSpaceChange clip_space;
  // Its inputs are the outputs of the stage before it, and of no other.
  bool is_joined_to_previous = false;
  bool preserves_bindings = false;
  bool keeps_uncalled = false;
};

struct Plan {
  // In the order of the pipeline. A module that was read counts as one stage.
  std::vector<StagePlan> stages;

  // For a module that was read.
  std::span<const Specialization> specializations;
  std::string_view entry_point;

  bool is_for_opengl = false;
  LinkOptions link_options;
  // The position of a control stage that the source leaves out.
  std::optional<size_t> supplied_stage;

  // Some uniforms have forms that Vulkan lacks.
  bool moves_uniforms = false;
  // Absent if the source has all its numbers.
  std::optional<passes::LocationOrder> locations;
  std::optional<passes::BindingOrder> bindings;
  bool assigns_uniform_locations = false;
  // Inputs or outputs may overlap in ways that the checker allows or cannot see.
  bool checks_overlaps = false;

  // Whether any pass reads ir::Interface.
  bool needs_interface() const { return moves_uniforms || locations || bindings; }
};

// What the plan for source text is made from.
struct PlannedStage {
  const glsl::Shader& shader;
  const CompileOptions& options;
  // A control stage that the source leaves out. `shader` is then the evaluation shader.
  bool is_supplied = false;

  Stage stage() const { return is_supplied ? Stage::TessControl : shader.language.stage(); }
};

// What the options' GlConventions come to.
struct Coordinates {
  passes::ClipSpaceChange clip_space;
  passes::WindowSpaceChange window_space;
};

Coordinates coordinates_of(const CompileOptions& options);

inline bool makes_vertices(Stage stage) {
  return stage == Stage::Vertex || stage == Stage::TessEvaluation || stage == Stage::Geometry;
}

// Both abandon the compilation if the options cannot be followed.
Plan make_plan(std::span<const PlannedStage> stages, const LinkOptions& link_options,
               Diagnostics& diagnostics);
// The plan refers to `options`.
Plan make_plan(const OptimizeOptions& options, Diagnostics& diagnostics);

// Abandons the compilation if `options` ask for a library, which can only be written as it is.
void refuse_for_library(const CompileOptions& options, Diagnostics& diagnostics);

}  // namespace gliss::driver

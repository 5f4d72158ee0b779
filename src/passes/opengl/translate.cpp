#include "passes/opengl/translate.h"

#include "passes/opengl/atomic_counters.h"
#include "passes/opengl/clip_space.h"
#include "passes/opengl/default_block.h"
#include "passes/opengl/fixed_function.h"
#include "passes/opengl/instance_id.h"
#include "passes/opengl/legacy_outputs.h"
#include "passes/opengl/rectangle_textures.h"
#include "passes/opengl/specialize_calls.h"
#include "passes/opengl/split_copies.h"
#include "passes/opengl/split_descriptors.h"
#include "passes/opengl/split_per_vertex.h"
#include "passes/opengl/window_space.h"

namespace gliss::passes {
namespace {

bool makes_vertices(const StageModule& stage) {
  return stage.stage == Stage::Vertex || stage.stage == Stage::TessEvaluation ||
         stage.stage == Stage::Geometry;
}

void finish_vertices(const Program& program, ir::Module& module) {
  const CompileOptions& options = program.options;
  if (program.is_for_opengl()) {
    clip_by_planes(program, module);
    clamp_vertex_colors(module);
  }
  change_clip_space(module, {.negates_y = options.invert_y != options.gl_conventions.flip_y,
                             .halves_depth = options.gl_conventions.depth_range});
}

// A mesh shader writes its positions piece by piece, and cannot read them back to change them.
void refuse_to_move_meshes(const Program& program) {
  const CompileOptions& options = program.options;
  if (options.gl_conventions.flip_y || options.gl_conventions.depth_range) {
    program.diagnostics.error({},
                              "OpenGL's Y axis and depth range cannot be given to a mesh shader");
  } else if (options.invert_y) {
    program.diagnostics.warning({}, "inverting Y has no effect on a mesh shader");
  }
}

// OpenGL has defaults in place of a missing control shader.
void require_control_shader(const Program& program) {
  for (size_t index = 1; index < program.stages.size(); ++index) {
    if (program.stages[index - 1].stage == Stage::Vertex &&
        program.stages[index].stage == Stage::TessEvaluation) {
      program.diagnostics.fatal({},
                                "Vulkan has no tessellation without a tessellation control shader");
    }
  }
}

void translate_builtins(const Program& program) {
  StageModule* last_vertex_stage = nullptr;
  for (StageModule& stage : program.stages) {
    if (program.is_for_opengl()) {
      place_legacy_outputs(stage.module);
      split_per_vertex_blocks(program, stage.module);
      // OpenGL ES has no draw with a first instance.
      if (!stage.is_es) {
        rebase_instance_id(stage.module);
      }
    }
    if (stage.stage == Stage::Fragment) {
      change_window_space(program, stage.module);
    } else if (stage.stage == Stage::Mesh) {
      refuse_to_move_meshes(program);
    }
    last_vertex_stage = makes_vertices(stage) ? &stage : last_vertex_stage;
  }
  if (last_vertex_stage != nullptr) {
    finish_vertices(program, last_vertex_stage->module);
  }
}

void translate_uniforms(const Program& program) {
  for (StageModule& stage : program.stages) {
    split_copies(program, stage.module);
    specialize_calls(program, stage.module);
    split_descriptors(program, stage);
    replace_rectangle_textures(stage.module);
  }
  gather_default_block(program);
  for (StageModule& stage : program.stages) {
    move_atomic_counters(program, stage);
  }
}

}  // namespace

bool needs_translation(const CompileOptions& options) {
  return options.dialect != Dialect::Native || options.gl_conventions.flip_y;
}

void translate(const Program& program) {
  if (program.is_for_opengl()) {
    require_control_shader(program);
  }
  translate_builtins(program);
  if (program.moves_uniforms) {
    translate_uniforms(program);
  }
}

}  // namespace gliss::passes

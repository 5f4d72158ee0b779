#include "driver/plan.h"

#include <algorithm>
#include <string>

#include "base/dialects.h"
#include "base/pipeline.h"
#include "glsl/target/target.h"
#include "passes/runner.h"

namespace gliss::driver {
namespace {

using passes::BindingOrder;
using passes::LocationOrder;

// Whether the options allow uniforms outside a block, or add one.
bool has_loose_uniforms(const CompileOptions& options) {
  return options.dialect != Dialect::Native || options.gl_conventions.flip_y;
}

bool changes_code(const CompileOptions& options) {
  return has_loose_uniforms(options) || options.clamp_indices || options.zero_initialize ||
         options.invert_y || options.gl_conventions.depth_range ||
         options.gl_conventions.flip_point_coord;
}

bool makes_vertices(Stage stage) {
  return stage == Stage::Vertex || stage == Stage::TessEvaluation || stage == Stage::Geometry;
}

Span entry_span(const glsl::Shader& shader) { return shader[shader.entry_point].span; }

void refuse_unknown_pass(const PassTrace& trace, Diagnostics& diagnostics) {
  if (trace.listener == nullptr || trace.pass == "all" || passes::is_pass_name(trace.pass)) {
    return;
  }
  std::string names = "all";
  for (const auto& name : passes::kPassNames) {
    names.append(", ").append(name.view());
  }
  diagnostics.fatal({}, "unknown-pass"_diag, "there is no pass '{}'; choose from: {}", trace.pass,
                    names);
}

void refuse_bad_combinations(const PlannedStage& stage, Diagnostics& diagnostics) {
  const CompileOptions& options = stage.options;
  refuse_unknown_pass(options.trace, diagnostics);
  if (has_loose_uniforms(options) && !options.target.is_vulkan()) {
    diagnostics.fatal({}, "translation-needs-vulkan"_diag,
                      "the dialects and the Y flip need a Vulkan target");
  }
  if (changes_code(options)) {
    refuse_for_library(options, diagnostics);
  }
  // A mesh shader writes its positions piece by piece, and cannot read them back to change them.
  if (stage.shader.language.stage() != Stage::Mesh) {
    return;
  }
  if (options.gl_conventions.flip_y || options.gl_conventions.depth_range) {
    diagnostics.fatal(entry_span(stage.shader), "mesh-clip-space"_diag,
                      "OpenGL's Y axis and depth range cannot be given to a mesh shader");
  }
  if (options.invert_y) {
    diagnostics.warning(entry_span(stage.shader), "mesh-invert-y"_diag,
                        "inverting Y has no effect on a mesh shader");
  }
}

// OpenGL has defaults in place of a missing control shader.
void require_control_shader(const PlannedStage& previous, const PlannedStage& stage,
                            Diagnostics& diagnostics) {
  if (is_for_opengl(stage.options.dialect) && previous.shader.language.stage() == Stage::Vertex &&
      stage.shader.language.stage() == Stage::TessEvaluation) {
    diagnostics.fatal(entry_span(stage.shader), "no-control-shader"_diag,
                      "Vulkan has no tessellation without a tessellation control shader");
  }
}

StagePlan plan_stage(const PlannedStage& stage, bool is_last_vertex_stage) {
  const CompileOptions& options = stage.options;
  const GlConventions& conventions = options.gl_conventions;
  const glsl::Language& language = stage.shader.language;
  const bool is_opengl = is_for_opengl(options.dialect);
  StagePlan plan;
  // WebGL requires both of its implementations, since its shaders are not trusted.
  plan.clamps_indices = options.clamp_indices || is_webgl(options.dialect);
  plan.zero_initializes = options.zero_initialize || is_webgl(options.dialect);
  plan.translates_builtins = is_opengl;
  // OpenGL ES has no draw with a first instance.
  plan.rebases_instance_id = is_opengl && !language.is_es();
  plan.changes_window_space = language.stage() == Stage::Fragment &&
                              (is_opengl || conventions.flip_y || conventions.flip_point_coord);
  if (is_last_vertex_stage) {
    plan.emulates_fixed_function = is_opengl;
    plan.clip_space = {.negates_y = options.invert_y != conventions.flip_y,
                       .halves_depth = conventions.depth_range};
  }
  plan.preserves_bindings = options.bindings.preserve;
  plan.keeps_uncalled = options.keep_uncalled;
  return plan;
}

// glslc's order is for what glslc can do: one shader in Vulkan's or ARB_gl_spirv's GLSL.
void plan_numbers(std::span<const PlannedStage> stages, Plan& plan) {
  const auto any = [&](const auto& holds) {
    return std::ranges::any_of(stages,
                               [&](const PlannedStage& each) { return holds(each.options); });
  };
  const CompileOptions& first = stages.front().options;
  const bool is_alone = stages.size() == 1;
  const bool is_opengl = is_for_opengl(first.dialect);
  const bool translates = any(has_loose_uniforms);
  const bool maps_locations =
      any([](const CompileOptions& options) { return options.bindings.auto_map_locations; });
  const bool binds = any([](const CompileOptions& options) { return options.bindings.auto_bind; });
  const bool shifts = any([](const CompileOptions& options) {
    return !options.bindings.bases.empty() || options.bindings.default_set != 0;
  });
  if (maps_locations && !is_opengl) {
    plan.locations = is_alone ? LocationOrder::Glslc : LocationOrder::Declaration;
  } else if (translates || !is_alone) {
    plan.locations = LocationOrder::Alphabetical;
  }
  if (binds && is_alone && !is_opengl) {
    plan.bindings = BindingOrder::Glslc;
  } else if (binds || shifts || plan.moves_uniforms) {
    plan.bindings = BindingOrder::Declaration;
  }
  plan.assigns_uniform_locations = maps_locations && !first.target.is_vulkan();
  plan.checks_overlaps = first.target.is_vulkan() && (translates || (maps_locations && !is_alone));
}

}  // namespace

void refuse_for_library(const CompileOptions& options, Diagnostics& diagnostics) {
  if (options.export_functions) {
    diagnostics.fatal(
        {}, "library-is-final"_diag,
        "a library of exported functions cannot be optimised, rewritten, linked or reflected");
  }
}

Plan make_plan(std::span<const PlannedStage> stages, const LinkOptions& link_options,
               Diagnostics& diagnostics) {
  const auto stage_at = [&](size_t index) { return stages[index].shader.language.stage(); };
  Plan plan;
  for (size_t index = 0; index < stages.size(); ++index) {
    const auto& [shader, options] = stages[index];
    diagnostics.about(shader.sources);
    refuse_bad_combinations(stages[index], diagnostics);
    const bool is_last_vertex_stage =
        makes_vertices(stage_at(index)) &&
        std::ranges::none_of(stages.subspan(index + 1), [](const PlannedStage& later) {
          return makes_vertices(later.shader.language.stage());
        });
    plan.stages.push_back(plan_stage(stages[index], is_last_vertex_stage));
    if (index > 0 && !link_options.separable) {
      refuse_for_library(options, diagnostics);
      require_control_shader(stages[index - 1], stages[index], diagnostics);
      // A passthrough geometry shader has outputs that it declares only as inputs.
      plan.stages.back().is_joined_to_previous =
          feeds(stage_at(index - 1), stage_at(index)) &&
          !stages[index - 1].shader.language.is_enabled(glsl::Ext::NV_geometry_shader_passthrough);
    }
    plan.moves_uniforms |= has_loose_uniforms(options) ||
                           (options.target.is_vulkan() && !options.export_functions &&
                            glsl::has_descriptors_that_vulkan_lacks(shader, options.keep_uncalled));
  }
  plan_numbers(stages, plan);
  return plan;
}

Plan make_plan(const OptimizeOptions& options, Diagnostics& diagnostics) {
  refuse_unknown_pass(options.trace, diagnostics);
  return {.stages = {{.clamps_indices = options.clamp_indices,
                      .zero_initializes = options.zero_initialize,
                      .preserves_bindings = options.preserve_bindings}},
          .specializations = options.specializations,
          .entry_point = options.entry_point};
}

}  // namespace gliss::driver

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

// Far more than any device has.
constexpr int kMostDrawBuffers = 64;

// Whether the options allow uniforms outside a block, or add one.
bool has_loose_uniforms(const CompileOptions& options) {
  return options.dialect != Dialect::Native || options.gl_conventions.flip_y;
}

bool changes_code(const CompileOptions& options) {
  return has_loose_uniforms(options) || options.clamp_indices || options.zero_initialize ||
         options.invert_y || options.gl_conventions.depth_range ||
         options.gl_conventions.flip_point_coord;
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
  if (options.gl_draw_buffers != 1 && !is_for_opengl(options.dialect)) {
    diagnostics.fatal({}, "needs-opengl-dialect"_diag,
                      "a number of draw buffers needs an OpenGL dialect");
  }
  if (const int most = std::clamp(options.limits[Limit::MaxDrawBuffers], 1, kMostDrawBuffers);
      options.gl_draw_buffers == 0 || int64_t{options.gl_draw_buffers} > most) {
    diagnostics.fatal({}, "draw-buffers-out-of-range"_diag,
                      "the number of draw buffers must be from 1 to {}", most);
  }
  // A mesh shader writes its positions piece by piece, and cannot read them back to change them.
  if (stage.shader.language.stage() != Stage::Mesh) {
    return;
  }
  if (options.gl_conventions.flip_y || coordinates_of(options).clip_space.halves_depth) {
    diagnostics.fatal(entry_span(stage.shader), "mesh-clip-space"_diag,
                      "OpenGL's Y axis and depth range cannot be given to a mesh shader; leave its "
                      "coordinates alone, as with '-fgl-keep-coordinates'");
  }
  if (options.invert_y) {
    diagnostics.warning(entry_span(stage.shader), "mesh-invert-y"_diag,
                        "inverting Y has no effect on a mesh shader");
  }
}

// The calls of OpenGL that the options stand for would fail in the same cases.
void refuse_bad_names(std::span<const PlannedStage> stages, const LinkOptions& options,
                      Diagnostics& diagnostics) {
  const bool has_feedback = !options.feedback.names.empty();
  if (options.has_gl_names() && !is_for_opengl(stages.front().options.dialect)) {
    diagnostics.fatal({}, "needs-opengl-dialect"_diag,
                      "locations and transform feedback by name need an OpenGL dialect");
  }
  if (has_feedback && std::ranges::none_of(stages, makes_vertices, &PlannedStage::stage)) {
    diagnostics.fatal(
        {}, "feedback-without-vertices"_diag,
        "transform feedback needs a vertex, tessellation evaluation or geometry shader");
  }
  const auto check = [&](std::span<const BoundLocation> locations, uint32_t last_index) {
    for (const BoundLocation& bound : locations) {
      if (bound.name.starts_with("gl_")) {
        diagnostics.fatal({}, "bound-location-of-builtin"_diag,
                          "'{}' cannot be given a location: its name starts with 'gl_'",
                          bound.name);
      }
      if (bound.index > last_index) {
        diagnostics.fatal({}, "bound-location-past-limit"_diag, "'{}' cannot have the index {}",
                          bound.name, bound.index);
      }
    }
  };
  check(options.attribute_locations, 0);
  check(options.frag_data_locations, 1);
}

StagePlan plan_stage(const PlannedStage& stage, bool is_last_vertex_stage) {
  const CompileOptions& options = stage.options;
  const Coordinates coordinates = coordinates_of(options);
  const bool is_opengl = is_for_opengl(options.dialect);
  StagePlan plan;
  // WebGL requires both of its implementations, since its shaders are not trusted.
  plan.clamps_indices = options.clamp_indices || is_webgl(options.dialect);
  plan.zero_initializes = options.zero_initialize || is_webgl(options.dialect);
  plan.translates_builtins = is_opengl;
  plan.translates_draw_parameters = is_opengl;
  plan.is_last_vertex_stage = is_last_vertex_stage;
  if (stage.stage() == Stage::Fragment) {
    if (is_opengl || options.gl_conventions.flip_y || options.gl_conventions.flip_point_coord) {
      plan.window_space = coordinates.window_space;
    }
    // WebGL writes gl_FragColor to the first draw buffer only, unless the shader asks for more.
    if (!is_webgl(options.dialect) ||
        stage.shader.language.is_enabled(glsl::Ext::EXT_draw_buffers)) {
      plan.frag_color_copies = options.gl_draw_buffers;
    }
  }
  if (is_last_vertex_stage) {
    plan.emulates_fixed_function = is_opengl;
    plan.supplies_point_size = is_opengl;
    plan.clip_space = coordinates.clip_space;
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

Coordinates coordinates_of(const CompileOptions& options) {
  using passes::FirstRow;
  const GlConventions& chosen = options.gl_conventions;
  if (!is_for_opengl(options.dialect) || chosen.is_exact || chosen.depth_range || chosen.flip_y ||
      chosen.flip_point_coord) {
    return {{.negates_y = options.invert_y != chosen.flip_y, .halves_depth = chosen.depth_range},
            {chosen.flip_y ? FirstRow::Top : FirstRow::Unknown, chosen.flip_point_coord}};
  }
  // Vulkan's gl_PointCoord counts from the image's first row, and OpenGL's from its top one.
  return {{.negates_y = options.invert_y, .halves_depth = true},
          {options.invert_y ? FirstRow::Unknown : FirstRow::Bottom, !options.invert_y}};
}

void refuse_for_library(const CompileOptions& options, Diagnostics& diagnostics) {
  if (options.export_functions) {
    diagnostics.fatal(
        {}, "library-is-final"_diag,
        "a library of exported functions cannot be optimised, rewritten, linked or reflected");
  }
}

Plan make_plan(std::span<const PlannedStage> stages, const LinkOptions& link_options,
               Diagnostics& diagnostics) {
  const auto stage_at = [&](size_t index) { return stages[index].stage(); };
  refuse_bad_names(stages, link_options, diagnostics);
  Plan plan = {.is_for_opengl = is_for_opengl(stages.front().options.dialect),
               .link_options = link_options};
  for (size_t index = 0; index < stages.size(); ++index) {
    const auto& [shader, options, is_supplied] = stages[index];
    diagnostics.about(shader.sources);
    refuse_bad_combinations(stages[index], diagnostics);
    const bool is_last_vertex_stage =
        makes_vertices(stage_at(index)) &&
        std::ranges::none_of(stages.subspan(index + 1), [](const PlannedStage& later) {
          return makes_vertices(later.stage());
        });
    plan.stages.push_back(plan_stage(stages[index], is_last_vertex_stage));
    plan.stages.back().only_feeds_back = is_last_vertex_stage && index + 1 == stages.size() &&
                                         !link_options.separable &&
                                         !link_options.feedback.names.empty();
    if (is_supplied) {
      plan.supplied_stage = index;
    }
    if (index > 0 && !link_options.separable) {
      refuse_for_library(options, diagnostics);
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

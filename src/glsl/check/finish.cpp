#include "glsl/check/finish.h"

#include <algorithm>
#include <iterator>
#include <vector>

#include "gliss/options.h"
#include "glsl/check/body_state.h"
#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/declarations/array_lengths.h"
#include "glsl/check/declarations/call_graph.h"
#include "glsl/check/declarations/precise.h"
#include "glsl/check/declarations/subroutine_dispatch.h"
#include "glsl/check/deferred_errors.h"
#include "glsl/check/interface/builtin_constants.h"
#include "glsl/check/interface/builtin_variables.h"
#include "glsl/check/interface/framebuffer_fetch.h"
#include "glsl/check/interface/locations.h"
#include "glsl/check/interface/offsets.h"
#include "glsl/check/interface/reference_alignment.h"
#include "glsl/check/interface/stage_modes.h"
#include "glsl/check/interface/transform_feedback.h"
#include "glsl/check/interface/varyings.h"
#include "glsl/check/webgl.h"

namespace gliss::glsl {
namespace {

struct StageRow {
  Stages stages;
  Availability availability;
};

constexpr StageRow kStages[] = {
    {Stage::Geometry, since(150, 320) | Ext::EXT_geometry_shader | Ext::OES_geometry_shader},
    {{Stage::TessControl, Stage::TessEvaluation},
     since(400, 320) | Ext::ARB_tessellation_shader | Ext::EXT_tessellation_shader |
         Ext::OES_tessellation_shader},
    {Stage::Compute, since(430, 310) | Ext::ARB_compute_shader},
    {{Stage::Task, Stage::Mesh}, only(Ext::EXT_mesh_shader) | Ext::NV_mesh_shader},
    {kRayStages, desktop(460) | Ext::EXT_ray_tracing | Ext::NV_ray_tracing},
};

void check_stage_exists(Context& context, Span span) {
  for (const StageRow& row : kStages) {
    if (row.stages.has(context.stage()) && !context.has(row.availability)) {
      // The first versions and the extensions that have each stage.
      context.require(row.availability, span, format("a {} shader", stage_name(context.stage())));
    }
  }
}

// Locations and offsets depend on the sizes.
void size_arrays_by_use(Context& context) {
  std::vector<VariableId> unplaced;
  std::ranges::copy_if(context.shader.globals, std::back_inserter(unplaced),
                       [&](VariableId id) { return locations_await_size(context, id); });
  const std::vector<StructId> grown = finish_array_lengths(context);
  if (context.diagnostics.has_errors()) {
    return;
  }
  for (const VariableId variable : unplaced) {
    place_locations(context, variable);
  }
  for (const StructId block : grown) {
    check_offsets(context, block);
  }
}

}  // namespace

void finish_shader(Context& context, Span end) {
  const Function& entry_point = context.shader[context.shader.entry_point];
  const Span span = context.shader.entry_point ? entry_point.span : end;
  // After a syntax error, what is missing may only have been skipped.
  if (!context.diagnostics.has_errors()) {
    check_stage_exists(context, span);
    if (!entry_point.body && !context.options.export_functions) {
      // GLSL 4.60 section 6.1: one of a stage's files defines `main`.
      context.error_in(Phase::Link, span, "entry-point-missing"_diag,
                       "the shader has no entry point; define 'void {}()'",
                       context.options.source_entry_point);
    }
  }
  if (context.language.follows(Rules::WebGL) && !context.diagnostics.has_errors()) {
    check_webgl_restrictions(context);
  }
  if (!context.shader.subroutines.types.empty()) {
    finish_subroutines(context);
  }
  if (!context.body.atomic_parameters.empty()) {
    check_atomic_arguments(context);
  }
  check_call_graph(context);
  report_deferred_errors(context);
  finish_builtin_constants(context);
  size_arrays_by_use(context);
  check_builtin_members(context);
  check_reference_alignment(context);
  finish_varyings(context);
  if (context.body.fetches_framebuffer && !context.diagnostics.has_errors()) {
    finish_framebuffer_fetch(context);
  }
  finish_transform_feedback(context);
  if (!context.options.export_functions) {
    finish_modes(context, span);
  }
  if (!context.diagnostics.has_errors()) {
    propagate_precise(context.shader);
  }
}

}  // namespace gliss::glsl

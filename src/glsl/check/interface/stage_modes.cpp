#include "glsl/check/interface/stage_modes.h"

#include <algorithm>
#include <utility>

#include "base/small_vector.h"
#include "gliss/options.h"
#include "glsl/check/expressions/make_expr.h"

namespace gliss::glsl {
namespace {

using Mode = spirv::ExecutionMode;

struct RequiredMode {
  Stage stage;
  ModeGroup group;
  InlineText<39> example;
};

constexpr RequiredMode kRequiredModes[] = {
    {Stage::TessControl, ModeGroup::Vertices, "layout(vertices = 3) out;"},
    {Stage::TessEvaluation, ModeGroup::InputPrimitive, "layout(triangles) in;"},
    {Stage::Geometry, ModeGroup::InputPrimitive, "layout(triangles) in;"},
    {Stage::Geometry, ModeGroup::OutputPrimitive, "layout(triangle_strip) out;"},
    {Stage::Geometry, ModeGroup::Vertices, "layout(max_vertices = 3) out;"},
    {Stage::Mesh, ModeGroup::OutputPrimitive, "layout(triangles) out;"},
    {Stage::Mesh, ModeGroup::Vertices, "layout(max_vertices = 3) out;"},
    {Stage::Mesh, ModeGroup::Primitives, "layout(max_primitives = 1) out;"},
};

bool accesses_builtin(const Shader& shader, spirv::BuiltIn builtin) {
  return std::any_of(shader.globals.begin(), shader.globals.end(), [&](VariableId variable) {
    return shader[variable].uses.has_any({Use::Named, Use::Read, Use::Written}) &&
           shader.layout_of(variable).builtin == builtin;
  });
}

void add_fragment_defaults(Context& context, Span entry_point) {
  const InterfaceState::FragCoord coordinates =
      context.interface_state.frag_coord.value_or(InterfaceState::FragCoord{});
  // Where the target is Vulkan, the OpenGL passes replace the two modes that it lacks.
  const bool is_upper_left =
      context.language.follows(kVulkanRules) || coordinates.origin_upper_left;
  imply_mode(context, is_upper_left ? Mode::OriginUpperLeft : Mode::OriginLowerLeft);
  if (coordinates.pixel_center_integer) {
    imply_mode(context, Mode::PixelCenterInteger);
  }
  if (accesses_builtin(context.shader, spirv::BuiltIn::FragDepth)) {
    imply_mode(context, Mode::DepthReplacing);
  }
  if (accesses_builtin(context.shader, spirv::BuiltIn::FragStencilRefEXT)) {
    imply_mode(context, Mode::StencilRefReplacingEXT);
  }
  // ARB's extension turns the early tests on, and EXT's wants them asked for.
  if (has_mode(context, Mode::PostDepthCoverage)) {
    if (!has_mode(context, Mode::EarlyFragmentTests) &&
        !context.language.is_enabled(Ext::ARB_post_depth_coverage)) {
      context.error(entry_point, "post-depth-coverage-needs-early-tests"_diag,
                    "'post_depth_coverage' needs 'layout(early_fragment_tests) in;'");
    }
    imply_mode(context, Mode::EarlyFragmentTests);
  }
}

void check_derivative_group(Context& context, Span entry_point) {
  const DeclaredMode* group = find_mode(context, ModeGroup::Derivatives);
  if (group == nullptr && kWorkgroupStages.has(context.stage()) &&
      context.language.behavior(Ext::KHR_compute_shader_derivatives) == ExtensionBehavior::Enable) {
    // As glslc: the extension does not say which invocations are neighbours.
    context.error(entry_point, "derivative-group-missing"_diag,
                  "GL_KHR_compute_shader_derivatives needs a declaration such as "
                  "'layout(derivative_group_quadsKHR) in;'");
  }
  const WorkgroupSize& workgroup = context.shader.workgroup;
  if (group == nullptr || workgroup.is_specialized()) {
    return;
  }
  const auto [x, y, z] = workgroup.size;
  if (group->mode == Mode::DerivativeGroupQuadsKHR && (x % 2 != 0 || y % 2 != 0)) {
    // GL_NV_compute_shader_derivatives: the workgroup divides into whole groups of four.
    context.error(group->span, "derivative-group-size"_diag,
                  "derivatives in quads need an even 'local_size_x' and 'local_size_y'");
  } else if (uint64_t{x} * y * z % 4 != 0) {
    context.error(group->span, "derivative-group-size"_diag,
                  "linear derivatives need a workgroup whose size is a multiple of 4");
  }
}

// Each kind of primitive has an array of indices of its own.
void check_mesh_indices(Context& context) {
  constexpr std::pair<spirv::BuiltIn, Mode> kIndices[] = {
      {spirv::BuiltIn::PrimitivePointIndicesEXT, Mode::OutputPoints},
      {spirv::BuiltIn::PrimitiveLineIndicesEXT, Mode::OutputLinesEXT},
      {spirv::BuiltIn::PrimitiveTriangleIndicesEXT, Mode::OutputTrianglesEXT}};
  const DeclaredMode* primitive = find_mode(context, ModeGroup::OutputPrimitive);
  for (const VariableId id : context.shader.globals) {
    const Variable& variable = context.shader[id];
    for (const auto& [builtin, mode] : kIndices) {
      if (context.shader.layout_of(id).builtin == builtin && variable.uses.has(Use::Named) &&
          primitive != nullptr && primitive->mode != mode) {
        // GL_EXT_mesh_shader: only the array for the declared primitive is read.
        context
            .error(variable.first_use, "mesh-indices-mismatch"_diag,
                   "'{}' is for another kind of primitive", context.text(variable.name))
            .note(primitive->span, "the primitive is declared here");
      }
    }
  }
}

void check_mesh_counts(Context& context) {
  const Shader& shader = context.shader;
  for (const auto& [group, count] : context.interface_state.mesh_counts) {
    const DeclaredMode* maximum = find_mode(context, group);
    if (maximum != nullptr && shader[count].kind == ExprKind::Constant &&
        shader.lanes(count)[0] > maximum->value) {
      // GL_EXT_mesh_shader leaves the result undefined, but the call may never run.
      context.diagnostics
          .warning(shader[count].span, "mesh-count-over-maximum"_diag,
                   "the count {} is over the mesh's maximum", shader.lanes(count)[0])
          .note(maximum->span, "the maximum is declared here");
    }
  }
}

// GL_NV_geometry_shader_passthrough: the primitive goes out as it came in, so the shader need not
// describe its output. As glslc, enabling the extension is enough, and a written layout stands.
void add_passthrough_output(Context& context) {
  struct Row {
    Mode input;
    Mode output;
    uint32_t vertices;
  };
  constexpr Row kPassedThrough[] = {{Mode::InputPoints, Mode::OutputPoints, 1},
                                    {Mode::InputLines, Mode::OutputLineStrip, 2},
                                    {Mode::Triangles, Mode::OutputTriangleStrip, 3}};
  for (const Row& row : kPassedThrough) {
    if (has_mode(context, row.input)) {
      imply_mode(context, row.output, ModeGroup::OutputPrimitive);
      if (find_mode(context, ModeGroup::Vertices) == nullptr) {
        context.interface_state.modes.push_back(
            {Mode::OutputVertices, ModeGroup::Vertices, row.vertices});
      }
    }
  }
}

// GLSL 4.60 section 8.13: only points can go to several streams. A driver finds this when it links.
// As glslc, a call may name any stream while all outputs are in stream 0, since it then emits
// nothing.
void check_streams(Context& context) {
  const Span call = context.interface_state.further_stream;
  const DeclaredMode* primitive = find_mode(context, ModeGroup::OutputPrimitive);
  const auto is_in_further_stream = [&](VariableId id) {
    return context.shader.layout_of(id).stream.value_or(0) != 0;
  };
  if (call.begin && primitive != nullptr && primitive->mode != Mode::OutputPoints &&
      context.language.follows(kSpirvRules) &&
      std::ranges::any_of(context.shader.globals, is_in_further_stream)) {
    context
        .error(call, "stream-needs-points"_diag,
               "a stream other than 0 needs 'layout(points) out;'")
        .note(primitive->span, "the primitive is declared here");
  }
}

void add_mode(Context& context, Mode mode, std::span<const uint32_t> values, Span span) {
  SmallVector<ExprId, 4> operands;
  for (const uint32_t value : values) {
    operands.push_back(make_uint(context, value, span));
  }
  context.shader.modes.push_back(
      {.code = static_cast<uint32_t>(mode), .operands = context.shader.expr_lists.add(operands)});
}

}  // namespace

bool has_mode(const Context& context, Mode mode) {
  const std::vector<DeclaredMode>& modes = context.interface_state.modes;
  return std::any_of(modes.begin(), modes.end(),
                     [&](const DeclaredMode& each) { return each.mode == mode; });
}

void imply_mode(Context& context, Mode mode, ModeGroup group) {
  if (!has_mode(context, mode) && find_mode(context, group) == nullptr) {
    context.interface_state.modes.push_back({mode, group});
  }
}

const DeclaredMode* find_mode(const Context& context, ModeGroup group) {
  for (const DeclaredMode& declared : context.interface_state.modes) {
    if (declared.group == group && group != ModeGroup::None) {
      return &declared;
    }
  }
  return nullptr;
}

bool claim_constant_id(Context& context, uint32_t id, Span span) {
  const auto [earlier, is_new] = context.interface_state.constant_ids.emplace(id, span);
  if (is_new || earlier->second.begin == span.begin) {
    return true;
  }
  // GLSL 4.60 section 4.11: an id names one constant to the application.
  context
      .error(span, "constant-id-reused"_diag, "specialization constant id {} is already used", id)
      .note(earlier->second, "used here");
  return false;
}

void finish_modes(Context& context, Span entry_point) {
  InterfaceState& state = context.interface_state;
  if (context.stage() == Stage::Geometry &&
      context.language.is_enabled(Ext::NV_geometry_shader_passthrough)) {
    add_passthrough_output(context);
  }
  for (const RequiredMode& required : kRequiredModes) {
    if (required.stage == context.stage() && find_mode(context, required.group) == nullptr &&
        context.shader[context.shader.entry_point].body) {
      // GLSL 4.60 sections 4.4.1 and 4.4.2, and GL_EXT_mesh_shader: these layouts have no default.
      context.error_in(Phase::Link, entry_point, "stage-layout-missing"_diag,
                       "a {} shader needs a declaration such as '{}'", stage_name(required.stage),
                       required.example.view());
    }
  }
  if (context.stage() == Stage::Compute && context.language.follows(kDriverRules) &&
      context.shader[context.shader.entry_point].body &&
      !context.shader.workgroup.is_specialized() &&
      std::ranges::none_of(state.workgroup_spans,
                           [](Span span) { return span.begin.offset != 0; })) {
    // GLSL 4.60 section 4.4.1.4: one of the stage's files gives the size. glslc takes 1 for it.
    context.error_in(Phase::Link, entry_point, "stage-layout-missing"_diag,
                     "a compute shader needs a declaration such as 'layout(local_size_x = 1) in;'");
  }
  if (context.stage() == Stage::Fragment) {
    add_fragment_defaults(context, entry_point);
  } else if (context.stage() == Stage::Mesh) {
    check_mesh_indices(context);
    check_mesh_counts(context);
  } else if (context.stage() == Stage::TessEvaluation) {
    imply_mode(context, Mode::SpacingEqual, ModeGroup::Spacing);
    imply_mode(context, Mode::VertexOrderCcw, ModeGroup::Winding);
  } else if (context.stage() == Stage::Geometry &&
             find_mode(context, ModeGroup::Invocations) == nullptr) {
    state.modes.push_back({Mode::Invocations, ModeGroup::Invocations, 1});
  }
  check_streams(context);
  check_derivative_group(context, entry_point);
  for (const DeclaredMode& declared : state.modes) {
    const uint32_t value = declared.value.value_or(0);
    add_mode(context, declared.mode, {&value, declared.value ? 1U : 0U}, declared.span);
  }
  if (std::any_of(state.tile_shading_rate.begin(), state.tile_shading_rate.end(),
                  [](uint32_t rate) { return rate != 0; })) {
    std::replace(state.tile_shading_rate.begin(), state.tile_shading_rate.end(), 0U, 1U);
    add_mode(context, Mode::TileShadingRateQCOM, state.tile_shading_rate, entry_point);
  }
}

}  // namespace gliss::glsl

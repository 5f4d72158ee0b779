// Execution modes as layout qualifiers.
#include <algorithm>
#include <initializer_list>
#include <iterator>

#include "base/static_table.h"
#include "ir/decorations.h"
#include "ir/types.h"
#include "text/glsl/constants.h"
#include "text/glsl/interface.h"

namespace gliss::text::gl {
namespace {

using spirv::ExecutionMode;

// What OpenGL promises, and nearly every driver has.
constexpr uint64_t kMostInvocations = 1024;
constexpr uint32_t kMostPatchVertices = 32;

enum class Side : uint8_t { In, Out, FragDepth, FragCoord, None };

struct ModeRow {
  ExecutionMode mode;
  Side side = Side::None;
  InlineText<27> qualifier;
  Feature feature = Feature::Always;
};

// clang-format off
constexpr ModeRow kModes[] = {
    {ExecutionMode::Invocations, Side::In, "invocations", Feature::GeometryInvocations},
    {ExecutionMode::SpacingEqual, Side::In, "equal_spacing"},
    {ExecutionMode::SpacingFractionalEven, Side::In, "fractional_even_spacing"},
    {ExecutionMode::SpacingFractionalOdd, Side::In, "fractional_odd_spacing"},
    {ExecutionMode::VertexOrderCw, Side::In, "cw"},
    {ExecutionMode::VertexOrderCcw, Side::In, "ccw"},
    {ExecutionMode::PointMode, Side::In, "point_mode"},
    {ExecutionMode::InputPoints, Side::In, "points"},
    {ExecutionMode::InputLines, Side::In, "lines"},
    {ExecutionMode::InputLinesAdjacency, Side::In, "lines_adjacency"},
    {ExecutionMode::Triangles, Side::In, "triangles"},
    {ExecutionMode::InputTrianglesAdjacency, Side::In, "triangles_adjacency"},
    {ExecutionMode::Quads, Side::In, "quads"},
    {ExecutionMode::Isolines, Side::In, "isolines"},
    {ExecutionMode::OutputVertices, Side::Out, "max_vertices"},
    {ExecutionMode::OutputPoints, Side::Out, "points"},
    {ExecutionMode::OutputLineStrip, Side::Out, "line_strip"},
    {ExecutionMode::OutputTriangleStrip, Side::Out, "triangle_strip"},
    {ExecutionMode::EarlyFragmentTests, Side::In, "early_fragment_tests", Feature::EarlyFragmentTests},
    {ExecutionMode::PostDepthCoverage, Side::In, "post_depth_coverage", Feature::PostDepthCoverage},
    {ExecutionMode::DepthGreater, Side::FragDepth, "depth_greater"},
    {ExecutionMode::DepthLess, Side::FragDepth, "depth_less"},
    {ExecutionMode::DepthUnchanged, Side::FragDepth, "depth_unchanged"},
    {ExecutionMode::OriginUpperLeft, Side::FragCoord, "origin_upper_left", Feature::FragCoordConventions},
    {ExecutionMode::PixelCenterInteger, Side::FragCoord, "pixel_center_integer", Feature::FragCoordConventions},
    // These follow from the rest of the text, or concern only subgroup operations.
    {ExecutionMode::OriginLowerLeft},
    {ExecutionMode::DepthReplacing},
    {ExecutionMode::StencilRefReplacingEXT},
    {ExecutionMode::Xfb},
    {ExecutionMode::LocalSize},
    {ExecutionMode::LocalSizeId},
    {ExecutionMode::SubgroupUniformControlFlowKHR},
    {ExecutionMode::MaximallyReconvergesKHR},
};
// clang-format on

// What a mode of the module is in OpenGL, or nothing if it says what holds there anyway.
std::optional<ExecutionMode> mode_in_opengl(const Translation& translation, const ir::Mode& mode) {
  // Vulkan's tessellation domain starts at its upper left corner, which turns each triangle over.
  if (!translation.is_from_opengl && mode.mode == ExecutionMode::VertexOrderCw) {
    return ExecutionMode::VertexOrderCcw;
  }
  if (!translation.is_from_opengl && mode.mode == ExecutionMode::VertexOrderCcw) {
    return ExecutionMode::VertexOrderCw;
  }
  // In Vulkan it counts from the image's first row, as OpenGL does by default.
  const bool is_implied =
      (mode.mode == ExecutionMode::OriginUpperLeft && !translation.has_opengl_target) ||
      (mode.mode == ExecutionMode::Invocations && mode.operands[0].index == 1) ||
      (mode.mode == ExecutionMode::OutputVertices && translation.stage == Stage::TessEvaluation);
  return is_implied ? std::nullopt : std::optional(mode.mode);
}

void add_workgroup_size(Context& context, std::vector<std::string>& qualifiers) {
  uint64_t invocations = 1;
  char axis = 'x';
  for (const Value size : workgroup_size(context)) {
    const uint64_t count = ir::default_bits(context.module, size).value_or(0);
    if (count == 0) {
      context.refuse("an empty workgroup");
    }
    invocations *= std::min(count, kMostInvocations + 1);
    const bool is_open = ir::is_spec_constant(context.module.op(size));
    if (axis == 'x' || is_open || count != 1) {
      qualifiers.push_back(format("local_size_{} = {}", axis,
                                  is_open ? macro_of(context, size) : std::to_string(count)));
    }
    ++axis;
  }
  if (invocations > kMostInvocations) {
    context.refuse_size("invocations in a workgroup", kMostInvocations);
  }
}

// Vulkan lets either tessellation stage choose the primitives, their spacing and their order, and
// compilers of HLSL leave that to the control shader. In OpenGL only the evaluation shader can, so
// the host carries the choice from one text to the other, in a macro.
constexpr std::string_view kTessellationMacro = "GLISS_TESSELLATION";

void hand_over_tessellation(Context& context, const std::vector<std::string>& qualifiers) {
  if (qualifiers.empty()) {
    return;
  }
  const std::string line = format("#define {} {}in;", kTessellationMacro, layout_of(qualifiers));
  context.layouts.line("// For the evaluation shader: ", line);
  context.translation.diagnostics.warning(
      context.span(), "glsl-tessellation-in-control"_diag,
      "in OpenGL the evaluation shader chooses the tessellation, so give its text the line '{}'",
      line);
}

void take_over_tessellation(Context& context) {
  const ir::EntryPoint& entry = context.module.entry_points.front();
  const auto has_any = [&](std::initializer_list<ExecutionMode> modes) {
    return std::ranges::any_of(
        modes, [&](ExecutionMode mode) { return entry.find_mode(mode) != nullptr; });
  };
  using enum ExecutionMode;
  const bool is_complete = has_any({Triangles, Quads, Isolines}) &&
                           has_any({SpacingEqual, SpacingFractionalEven, SpacingFractionalOdd}) &&
                           has_any({VertexOrderCw, VertexOrderCcw, Isolines, PointMode});
  if (!is_complete) {
    context.layouts.line("#ifdef ", kTessellationMacro);
    context.layouts.line(kTessellationMacro);
    context.layouts.line("#endif");
    context.translation.diagnostics.warning(
        context.span(), "glsl-tessellation-in-control"_diag,
        "this shader leaves some of the tessellation to the control shader, so define '{}' as that "
        "shader's text says",
        kTessellationMacro);
  }
}

}  // namespace

std::vector<Value> workgroup_size(Context& context) {
  const ir::Module& module = context.module;
  if (context.translation.stage != Stage::Compute) {
    return {};
  }
  // The built-in constant wins over the modes.
  for (Value value{1}; value.index < module.bound(); ++value.index) {
    const Op op = module.op(value);
    if ((op == Op::ConstantComposite || op == Op::SpecConstantComposite) &&
        ir::built_in(module, value) == spirv::BuiltIn::WorkgroupSize) {
      return {module[value].operands().begin(), module[value].operands().end()};
    }
  }
  const ir::EntryPoint& entry = module.entry_points.front();
  if (const ir::Mode* mode = entry.find_mode(ExecutionMode::LocalSizeId)) {
    return mode->operands;
  }
  const ir::Mode* mode = entry.find_mode(ExecutionMode::LocalSize);
  if (mode == nullptr) {
    context.refuse("a compute shader without a workgroup size");
  }
  std::vector<Value> sizes;
  for (const ir::Operand size : mode->operands) {
    sizes.push_back(context.builder.uint_constant(size.index));
  }
  return sizes;
}

void write_stage_layouts(Context& context) {
  const Stage stage = context.translation.stage;
  const ir::EntryPoint& entry = context.module.entry_points.front();
  context.look_at(entry.function);
  std::vector<std::string> qualifiers[static_cast<size_t>(Side::None) + 1];
  const auto of = [&](Side side) -> std::vector<std::string>& {
    return qualifiers[static_cast<size_t>(side)];
  };
  for (const ir::Mode& written : entry.modes) {
    const std::optional<ExecutionMode> mode = mode_in_opengl(context.translation, written);
    if (!mode) {
      continue;
    }
    const ModeRow* row = std::ranges::find(kModes, *mode, &ModeRow::mode);
    if (row == std::end(kModes)) {
      context.refuse(
          format("the execution mode '{}'",
                 spirv::name(spirv::OperandKind::ExecutionMode, static_cast<uint32_t>(*mode))));
    }
    context.require(row->feature);
    const bool sizes_patch = stage == Stage::TessControl && *mode == ExecutionMode::OutputVertices;
    if (sizes_patch && written.operands[0].index > kMostPatchVertices) {
      context.refuse_size("vertices in a patch", kMostPatchVertices);
    }
    const std::string_view name = sizes_patch ? "vertices" : row->qualifier.view();
    of(row->side).push_back(written.operands.empty()
                                ? std::string(name)
                                : format("{} = {}", name, written.operands[0].index));
  }
  add_workgroup_size(context, of(Side::In));

  const auto write = [&](Side side, std::string_view declaration) {
    if (!of(side).empty()) {
      context.layouts.line(layout_of(of(side)), declaration, ';');
    }
  };
  if (stage == Stage::TessControl) {
    hand_over_tessellation(context, of(Side::In));
  } else {
    write(Side::In, "in");
  }
  if (stage == Stage::TessEvaluation) {
    take_over_tessellation(context);
  }
  write(Side::Out, "out");
  write(Side::FragCoord, "in vec4 gl_FragCoord");
  // It only promises something, so a version that lacks it loses nothing but speed.
  if (context.has(Feature::ConservativeDepth)) {
    write(Side::FragDepth, "out float gl_FragDepth");
  }
}

}  // namespace gliss::text::gl

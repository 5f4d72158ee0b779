#include "glsl/check/interface/mode_layouts.h"

#include <bit>
#include <utility>

#include "glsl/check/interface/arrayed_io.h"
#include "glsl/check/interface/stage_modes.h"

namespace gliss::glsl {
namespace {

// The most that any OpenGL driver has.
constexpr int64_t kMaxGeometryInvocations = 127;

struct ValueRange {
  int64_t lowest = 1;
  int64_t highest = INT32_MAX;
};

Limit workgroup_limit(const Language& language, uint32_t axis) {
  const bool is_ext = language.is_enabled(Ext::EXT_mesh_shader);
  Limit first = Limit::MaxComputeWorkGroupSizeX;
  if (language.stage() == Stage::Task) {
    first = is_ext ? Limit::MaxTaskWorkGroupSizeX_EXT : Limit::MaxTaskWorkGroupSizeX_NV;
  } else if (language.stage() == Stage::Mesh) {
    first = is_ext ? Limit::MaxMeshWorkGroupSizeX_EXT : Limit::MaxMeshWorkGroupSizeX_NV;
  }
  return static_cast<Limit>(static_cast<uint32_t>(first) + axis);
}

ValueRange range_of(const Language& language, const LayoutRow& row) {
  const Limits& limits = language.limits();
  const bool is_ext = language.is_enabled(Ext::EXT_mesh_shader);
  if (row.action == LayoutAction::WorkgroupSize) {
    return {1, limits[workgroup_limit(language, row.code)]};
  }
  if (row.group == ModeGroup::Primitives) {
    return {is_ext ? 1 : 0,
            limits[is_ext ? Limit::MaxMeshOutputPrimitivesEXT : Limit::MaxMeshOutputPrimitivesNV]};
  }
  if (row.group == ModeGroup::Invocations && language.follows(kDriverRules)) {
    return {1, kMaxGeometryInvocations};
  }
  if (row.group != ModeGroup::Vertices) {
    return {row.action == LayoutAction::WorkgroupSizeId ? 0 : 1};
  }
  switch (language.stage()) {
    case Stage::TessControl:
      return {1, limits[Limit::MaxPatchVertices]};
    case Stage::Geometry:
      return {0, limits[Limit::MaxGeometryOutputVertices]};
    default:
      return {is_ext ? 1 : 0,
              limits[is_ext ? Limit::MaxMeshOutputVerticesEXT : Limit::MaxMeshOutputVerticesNV]};
  }
}

bool report_conflict(Context& context, const LayoutRow& row, Span span, Span earlier) {
  // GLSL 4.60 sections 4.4.1 and 4.4.2: a layout of the whole stage may be repeated, but not
  // changed.
  context
      .error(span, "layouts-conflict"_diag, "'{}' conflicts with an earlier layout",
             row.name.view())
      .note(earlier, "declared here");
  return false;
}

bool declare_view_count(Context& context, uint32_t count, Span span) {
  const uint32_t earlier = std::exchange(context.interface_state.view_count, count).value_or(count);
  if (earlier != count) {
    // GL_OVR_multiview: every declaration gives the same count.
    context.error(span, "layouts-conflict"_diag, "'num_views' is already {}", earlier);
  }
  return earlier == count;
}

bool declare_tile_shading_rate(Context& context, const LayoutRow& row, uint32_t rate, Span span) {
  constexpr uint32_t kAxisZ = 2;
  if (row.code != kAxisZ && !std::has_single_bit(rate)) {
    // GL_QCOM_tile_shading: the rates in x and y divide a tile evenly.
    context.error(span, "layout-power-of-two"_diag, "'{}' must be a power of two", row.name.view());
    return false;
  }
  context.interface_state.tile_shading_rate[row.code] = rate;
  return true;
}

bool declare_workgroup_size_id(Context& context, const LayoutRow& row, uint32_t id, Span span) {
  std::optional<uint32_t>& earlier = context.shader.workgroup.constant_id[row.code];
  if (earlier.value_or(id) != id) {
    // GLSL 4.60 section 4.11: an axis has one id.
    context.error(span, "layouts-conflict"_diag, "'{}' is already {}", row.name.view(), *earlier);
    return false;
  }
  earlier = id;
  return true;
}

bool declare_workgroup_size(Context& context, const LayoutRow& row, uint32_t size, Span span) {
  uint32_t& declared = context.shader.workgroup.size[row.code];
  Span& earlier = context.interface_state.workgroup_spans[row.code];
  if (earlier.begin && declared != size) {
    return report_conflict(context, row, span, earlier);
  }
  earlier = span;
  declared = size;
  return true;
}

}  // namespace

bool declare_mode(Context& context, const LayoutRow& row, uint32_t value, Span span) {
  const ValueRange range = range_of(context.language, row);
  // GLSL 4.60 sections 4.4.1 and 4.4.2: each count is positive and within its built-in constant. As
  // glslc, the size of a patch is left to the device.
  const bool is_large_patch = context.stage() == Stage::TessControl && value > range.highest;
  if (row.takes_value && (value < range.lowest || value > range.highest) &&
      !context.tolerate(is_large_patch ? kAsGlslc : RuleSet{}, span, "layout-value-range"_diag,
                        "'{}' must be at {} {}", row.name.view(),
                        value < range.lowest ? "least" : "most",
                        value < range.lowest ? range.lowest : range.highest)) {
    return false;
  }
  switch (row.action) {
    case LayoutAction::ViewCount:
      return declare_view_count(context, value, span);
    case LayoutAction::TileShadingRate:
      return declare_tile_shading_rate(context, row, value, span);
    case LayoutAction::WorkgroupSizeId:
      return declare_workgroup_size_id(context, row, value, span);
    case LayoutAction::WorkgroupSize:
      return declare_workgroup_size(context, row, value, span);
    default:
      break;
  }
  const DeclaredMode declared = {static_cast<spirv::ExecutionMode>(row.code), row.group,
                                 row.takes_value ? std::optional(value) : std::nullopt, span};
  if (const DeclaredMode* earlier = find_mode(context, row.group)) {
    return (earlier->mode == declared.mode && earlier->value == declared.value) ||
           report_conflict(context, row, span, earlier->span);
  }
  if (!has_mode(context, declared.mode)) {
    context.interface_state.modes.push_back(declared);
    size_arrayed_variables(context, span);
  }
  return true;
}

}  // namespace gliss::glsl

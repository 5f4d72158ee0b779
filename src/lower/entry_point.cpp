#include "lower/entry_point.h"

#include <iterator>

#include "lower/constants.h"
#include "lower/decorations.h"
#include "lower/functions.h"

namespace gliss::lower {
namespace {

using spirv::ExecutionMode;
using spirv::ExecutionModel;

// In the order of Stage.
constexpr ExecutionModel kModels[] = {
    ExecutionModel::Vertex,
    ExecutionModel::TessellationControl,
    ExecutionModel::TessellationEvaluation,
    ExecutionModel::Geometry,
    ExecutionModel::Fragment,
    ExecutionModel::GLCompute,
    ExecutionModel::TaskEXT,
    ExecutionModel::MeshEXT,
    ExecutionModel::RayGenerationKHR,
    ExecutionModel::IntersectionKHR,
    ExecutionModel::AnyHitKHR,
    ExecutionModel::ClosestHitKHR,
    ExecutionModel::MissKHR,
    ExecutionModel::CallableKHR,
};
static_assert(std::size(kModels) == kStageCount);

ExecutionModel execution_model(const Context& context) {
  const Stage stage = context.stage();
  if ((stage == Stage::Task || stage == Stage::Mesh) &&
      !context.is_enabled(glsl::Ext::EXT_mesh_shader)) {
    return stage == Stage::Task ? ExecutionModel::TaskNV : ExecutionModel::MeshNV;
  }
  return kModels[static_cast<size_t>(stage)];
}

// SPIR-V 1.6 deprecates the WorkgroupSize built-in in favour of LocalSizeId, which Vulkan accepts
// only from 1.3.
ir::Mode workgroup_size_mode(Context& context) {
  const glsl::WorkgroupSize& workgroup = context.shader.workgroup;
  if (workgroup.is_specialized()) {
    const Value size = workgroup_size_constant(context);
    if (context.targets(SpirvVersion::V1_6)) {
      const std::span<const Value> parts = context.module[size].operands();
      return {ExecutionMode::LocalSizeId, {parts.begin(), parts.end()}, true};
    }
    context.module.decorate(size, spirv::BuiltIn::WorkgroupSize);
    context.module.append({}, size);
  }
  return {ExecutionMode::LocalSize,
          {ir::literal(workgroup.size[0]), ir::literal(workgroup.size[1]),
           ir::literal(workgroup.size[2])}};
}

}  // namespace

ir::EntryPoint describe_entry_point(Context& context) {
  ir::EntryPoint entry;
  entry.model = execution_model(context);
  entry.function = function_value(context, context.shader.entry_point);
  entry.name = context.options.entry_point;
  for (const glsl::DecorationOrMode& mode : context.shader.modes) {
    const SmallVector<ir::Operand> operands = annotation_operands(context, mode);
    entry.modes.push_back({static_cast<ExecutionMode>(mode.code),
                           {operands.begin(), operands.end()},
                           mode.operand_kind == glsl::DecorationOrMode::OperandKind::Ids});
  }
  if (context.shader.language.pragmas().has(glsl::Pragma::Shader64BitIndexing)) {
    entry.modes.push_back({ExecutionMode::Shader64BitIndexingEXT, {}});
  }
  const bool has_workgroups = context.stage() >= Stage::Compute && context.stage() <= Stage::Mesh;
  // Each of these fixes the size by itself.
  const bool has_size = entry.find_mode(ExecutionMode::LocalSize) != nullptr ||
                        entry.find_mode(ExecutionMode::LocalSizeId) != nullptr ||
                        entry.find_mode(ExecutionMode::TileShadingRateQCOM) != nullptr;
  if (has_workgroups && !has_size) {
    entry.modes.push_back(workgroup_size_mode(context));
  }
  return entry;
}

}  // namespace gliss::lower

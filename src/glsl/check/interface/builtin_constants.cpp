#include "glsl/check/interface/builtin_constants.h"

#include <algorithm>

#include "glsl/builtins/constants.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/identifiers.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/stage_modes.h"

namespace gliss::glsl {
namespace {

constexpr std::string_view kMicromapSwitch = "gl_EnableOpacityMicromapEXT";

ExprId use_workgroup_size(Context& context, Span span) {
  const WorkgroupSize& workgroup = context.shader.workgroup;
  const std::array<Span, 3>& declared = context.interface_state.workgroup_spans;
  std::optional<InterfaceState::WorkgroupUse>& first_use = context.interface_state.workgroup_use;
  const bool is_declared =
      workgroup.is_specialized() ||
      context.interface_state.tile_shading_rate != std::array<uint32_t, 3>{} ||
      std::ranges::any_of(declared, [](Span axis) { return axis.begin.offset != 0; });
  // GLSL 4.60 section 7.1.6: the size is declared first. Without any layout it is 1 on each axis,
  // so for SPIR-V it is an error only once a layout says otherwise.
  if (!is_declared && !first_use &&
      !context.tolerate(
          kSpirvRules, span, "workgroup-size-before-layout"_diag,
          "'gl_WorkGroupSize' cannot be used before 'layout(local_size_x = N) in;'")) {
    return {};
  }
  if (!first_use) {
    first_use = {span, workgroup};
  }
  const eval::Lane lanes[] = {workgroup.size[0], workgroup.size[1], workgroup.size[2]};
  const ExprId size =
      make_constant(context, context.types.vector(ScalarType::Uint, 3), lanes, span);
  context.shader[size].precision = Precision::High;
  if (workgroup.is_specialized()) {
    context.shader[size].kind = ExprKind::WorkgroupSize;
    context.shader[size].constness = Constness::Specialized;
  }
  return size;
}

// GLSL 4.60 sections 4.11 and 7.1.6: `gl_WorkGroupSize` is a constant, so a layout that follows a
// use of it cannot change what that use saw.
void check_workgroup_use(Context& context) {
  const std::optional<InterfaceState::WorkgroupUse>& use = context.interface_state.workgroup_use;
  const WorkgroupSize& declared = context.shader.workgroup;
  for (size_t axis = 0; use && axis < declared.size.size(); ++axis) {
    if (use->seen.constant_id[axis] != declared.constant_id[axis] ||
        (!declared.constant_id[axis] && use->seen.size[axis] != declared.size[axis])) {
      context.error(use->span, "workgroup-size-before-layout"_diag,
                    "'gl_WorkGroupSize' cannot be used before the layouts that give the size");
      return;
    }
  }
}

}  // namespace

ExprId use_builtin_constant(Context& context, Name name, Span span) {
  const std::string_view text = context.text(name);
  if (text == "gl_WorkGroupSize" && kWorkgroupStages.has(context.stage())) {
    return use_workgroup_size(context, span);
  }
  const BuiltinConstant* row = find_builtin_constant(text, context.shader.names.hash(name));
  if (row == nullptr ||
      (!context.has(row->availability) && !context.language.waives(row->availability))) {
    return {};
  }
  // As glslc: the flag may reach a trace through any variable, so naming it asks for its
  // capability.
  if (text == "gl_RayFlagsForceOpacityMicromap2StateEXT") {
    context.shader.spirv_capabilities.push_back(
        static_cast<uint32_t>(spirv::Capability::RayTracingOpacityMicromapEXT));
  }
  context.require(row->availability, span, format("'{}'", text));
  SmallVector<eval::Lane, 3> lanes;
  for (int lane = 0; lane < row->lanes; ++lane) {
    const int32_t value =
        row->limit
            ? context.language.limits()[static_cast<Limit>(static_cast<int>(*row->limit) + lane)]
            : row->value;
    lanes.push_back(static_cast<uint32_t>(value));
  }
  return make_constant(context, context.types.vector(row->scalar, row->lanes), lanes, span);
}

void specialize_builtin_constant(Context& context, const Layout& layout, Name name, Span span) {
  const ExprId value = use_builtin_constant(context, name, span);
  if (!context.shader.type_of(value).is(TypeKind::Scalar) || context.scopes.find(name).variable) {
    // GLSL 4.60 section 4.11: only a scalar constant can become a specialisation constant, and only
    // once.
    context.error(
        span, "constant-id-not-constant"_diag,
        "a layout cannot be added to '{}'; only a built-in scalar constant takes a 'constant_id'",
        context.text(name));
    return;
  }
  claim_constant_id(context, *layout.constant_id, span);
  const VariableId id =
      context.shader.variables.add({.name = name,
                                    .type = context.shader[value].type,
                                    .span = span,
                                    .qualifiers = {.storage = Storage::Global,
                                                   .flags = Qualifier::Const,
                                                   .layout = context.types.add_layout(layout)},
                                    .initializer = value,
                                    .constness = Constness::Specialized});
  context.scopes.declare_global(name,
                                {.kind = Symbol::Kind::Variable, .variable = id, .span = span});
  context.shader.globals.push_back(id);
}

bool is_settable_constant(const Context& context, Name name) {
  return context.text(name) == kMicromapSwitch && context.scopes.is_global() &&
         context.language.is_enabled(Ext::EXT_opacity_micromap_ray_query_mode);
}

void finish_builtin_constants(Context& context) {
  check_workgroup_use(context);
  if (!context.language.is_enabled(Ext::EXT_opacity_micromap_ray_query_mode)) {
    return;
  }
  const Name name = context.shader.names.intern_in_place(kMicromapSwitch);
  const ExprId value[] = {use_identifier(context, name, {})};
  if (value[0] && (!context.shader[value[0]].is_constant() ||
                   context.shader[value[0]].type != context.types.scalar(ScalarType::Bool))) {
    // GL_EXT_opacity_micromap_ray_query_mode: the value is the operand of an execution mode.
    context.error(context.scopes.find(name).span, "micromap-switch-type"_diag,
                  "'{}' must be a 'const bool'", kMicromapSwitch);
  }
  context.shader.modes.push_back({static_cast<uint32_t>(spirv::ExecutionMode::OpacityMicromapIdKHR),
                                  DecorationOrMode::OperandKind::Ids,
                                  context.shader.expr_lists.add(value)});
}

}  // namespace gliss::glsl

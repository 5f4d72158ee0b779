#include "glsl/check/interface/arrayed_io.h"

#include <algorithm>

#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/stage_modes.h"

namespace gliss::glsl {
namespace {

using Mode = spirv::ExecutionMode;

std::optional<uint32_t> mode_value(const Context& context, ModeGroup group) {
  const DeclaredMode* declared = find_mode(context, group);
  return declared != nullptr ? declared->value : std::nullopt;
}

std::optional<uint32_t> primitive_vertices(const Context& context, ModeGroup group) {
  const DeclaredMode* primitive = find_mode(context, group);
  if (primitive == nullptr) {
    return std::nullopt;
  }
  switch (primitive->mode) {
    case Mode::InputPoints:
    case Mode::OutputPoints:
      return 1;
    case Mode::InputLines:
    case Mode::OutputLinesEXT:
      return 2;
    case Mode::InputLinesAdjacency:
      return 4;
    case Mode::InputTrianglesAdjacency:
      return 6;
    default:
      return 3;
  }
}

std::optional<uint32_t> mesh_output_length(const Context& context, const Qualifiers& qualifiers) {
  const std::optional<spirv::BuiltIn> builtin = context.types[qualifiers.layout].builtin;
  if (!builtin && !qualifiers.has(Qualifier::PerPrimitive)) {
    return mode_value(context, ModeGroup::Vertices);
  }
  const std::optional<uint32_t> primitives = mode_value(context, ModeGroup::Primitives);
  if (builtin != spirv::BuiltIn::PrimitiveIndicesNV) {
    return primitives;
  }
  const std::optional<uint32_t> corners = primitive_vertices(context, ModeGroup::OutputPrimitive);
  return primitives && corners ? std::optional(*primitives * *corners) : std::nullopt;
}

std::optional<uint32_t> required_length(const Context& context, const Qualifiers& qualifiers) {
  switch (context.stage()) {
    case Stage::Geometry:
      return primitive_vertices(context, ModeGroup::InputPrimitive);
    case Stage::Mesh:
      return mesh_output_length(context, qualifiers);
    case Stage::Fragment:
      return 3;
    default:
      return qualifiers.storage == Storage::Out
                 ? mode_value(context, ModeGroup::Vertices)
                 : context.language.limits()[Limit::MaxPatchVertices];
  }
}

bool apply_length(Context& context, VariableId id, Span span) {
  Variable& variable = context.shader[id];
  const Type type = context.types[variable.type];
  const std::optional<uint32_t> required = required_length(context, variable.qualifiers);
  if (!required) {
    return true;
  }
  const uint32_t length = std::max(*required, 1U);
  const bool may_be_shorter = context.stage() == Stage::Fragment && type.length.value <= length;
  if (type.is_unsized_array() && variable.implied_length > length) {
    // GLSL 4.60 section 4.1.9: the earlier index would be out of bounds.
    context.error(span, "array-shorter-than-index"_diag,
                  "'{}' has been indexed with {}, but the layout gives it {} elements",
                  context.text(variable.name), variable.implied_length - 1, length);
    return false;
  }
  if (type.is_unsized_array()) {
    variable.type = context.types.array(type.element, {length});
  } else if (type.length.value != length && !may_be_shorter) {
    // GLSL 4.60 sections 4.4.1.2 and 4.4.2.2: there is an element for each vertex of the primitive
    // or patch.
    context.error(span, "arrayed-length-mismatch"_diag,
                  "'{}' has {} elements, but this stage's layout needs {}",
                  context.text(variable.name), type.length.value, length);
    return false;
  }
  return true;
}

// Before the layout is known, the sized arrays of one kind must at least agree with each other.
void check_against_earlier(Context& context, const Variable& variable) {
  const Type& type = context.types[variable.type];
  for (const VariableId id : context.interface_state.arrayed_variables) {
    const Variable& earlier = context.shader[id];
    const Type& earlier_type = context.types[earlier.type];
    if (earlier.qualifiers.storage == variable.qualifiers.storage && !type.is_unsized_array() &&
        !earlier_type.is_unsized_array() && earlier_type.length != type.length) {
      // GLSL 4.60 section 4.4.1.2: no layout could suit both.
      context
          .error(variable.span, "arrayed-length-mismatch"_diag,
                 "'{}' must have as many elements as '{}'", context.text(variable.name),
                 context.text(earlier.name))
          .note(earlier.span, "declared here");
      return;
    }
  }
}

}  // namespace

bool is_arrayed_io(const Context& context, const Qualifiers& qualifiers) {
  return is_arrayed_io(context.stage(), qualifiers);
}

void declare_arrayed_variable(Context& context, VariableId variable) {
  Variable& declared = context.shader[variable];
  if (!declared.type) {
    return;
  }
  if (!context.types[declared.type].is(TypeKind::Array)) {
    // As glslc, for shaders that only hand an input on and so never name one vertex of it.
    if (context.shader.layout_of(variable).flags.has(LayoutFlag::Passthrough)) {
      context.diagnostics.pedantic(
          declared.span, "varying-not-arrayed"_diag,
          "a 'passthrough' input must be an array, with an element for each vertex");
      return;
    }
    // GLSL 4.60 sections 4.3.4 and 4.3.6: this stage sees several vertices at once.
    context.error(declared.span, "varying-not-arrayed"_diag,
                  "this {} {} must be an array, with an element for each vertex",
                  stage_name(context.stage()),
                  declared.qualifiers.storage == Storage::In ? "input" : "output");
    declared.type = {};
    return;
  }
  if (!required_length(context, declared.qualifiers) && context.stage() != Stage::Mesh) {
    check_against_earlier(context, declared);
  }
  if (apply_length(context, variable, declared.span)) {
    context.interface_state.arrayed_variables.push_back(variable);
  }
}

void size_arrayed_variables(Context& context, Span span) {
  std::erase_if(context.interface_state.arrayed_variables,
                [&](VariableId variable) { return !apply_length(context, variable, span); });
}

bool check_vertex_written(Context& context, ExprId element) {
  const Shader& shader = context.shader;
  const Expr& array = shader[shader.operand(element, 0)];
  if (context.stage() != Stage::TessControl || array.kind != ExprKind::Variable ||
      !is_arrayed_io(context, shader[array.variable()].qualifiers)) {
    return true;
  }
  const Expr& index = shader[shader.operand(element, 1)];
  if (index.kind == ExprKind::Variable &&
      shader.layout_of(index.variable()).builtin == spirv::BuiltIn::InvocationId) {
    return true;
  }
  // GLSL 4.60 section 4.3.6: each invocation owns one vertex, and the others run beside it.
  context.error(index.span, "other-vertex-written"_diag,
                "a per-vertex output can be written only at index 'gl_InvocationID'");
  return false;
}

TypeId per_vertex_type(const Context& context, TypeId type, const Qualifiers& qualifiers) {
  // In a `perviewNV` block, the views are a dimension of each member.
  const bool has_views = qualifiers.has(Qualifier::PerView) &&
                         !context.types.is_block(context.types.without_arrays(type));
  const int dimensions = (is_arrayed_io(context, qualifiers) ? 1 : 0) + (has_views ? 1 : 0);
  for (int stripped = 0; stripped < dimensions && context.types[type].is(TypeKind::Array);
       ++stripped) {
    type = context.types[type].element;
  }
  return type;
}

TypeId size_view_dimension(Context& context, TypeId type, uint32_t outer_dimensions, Span span) {
  const Type array = context.types[type];
  const auto views = static_cast<uint32_t>(context.language.limits()[Limit::MaxMeshViewCountNV]);
  if (array.is(TypeKind::Array) && outer_dimensions > 0) {
    return context.types.array(
        size_view_dimension(context, array.element, outer_dimensions - 1, span), array.length);
  }
  if (!array.is(TypeKind::Array) || (!array.is_unsized_array() && array.length.value != views)) {
    // GL_NV_mesh_shader: such an output has an element for each view that the device can have.
    context.error(
        span, "per-view-dimension"_diag,
        "'perviewNV' needs an array dimension that is unsized or 'gl_MaxMeshViewCountNV'");
    return {};
  }
  return context.types.array(array.element, {views});
}

}  // namespace gliss::glsl

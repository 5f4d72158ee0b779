#include "glsl/check/expressions/constructors.h"

#include <algorithm>

#include "base/small_vector.h"
#include "glsl/check/declarations/cooperative_types.h"
#include "glsl/check/declarations/handles.h"
#include "glsl/check/expressions/access.h"
#include "glsl/check/expressions/address_casts.h"
#include "glsl/check/expressions/conversions.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/expressions/numeric_constructors.h"
#include "glsl/check/expressions/operand_types.h"
#include "spirv/limits.h"

namespace gliss::glsl {
namespace {

using Exprs = SmallVector<ExprId>;

// `declared`, with each missing length taken from `actual` if their shapes agree.
TypeId complete_lengths(Types& types, TypeId declared, TypeId actual) {
  const Type wanted = types[declared];
  const Type given = types[actual];
  if (!wanted.is(TypeKind::Array) || !wanted.has(Trait::UnsizedArray) ||
      !given.is(TypeKind::Array)) {
    return declared;
  }
  return types.array(complete_lengths(types, wanted.element, given.element),
                     wanted.is_unsized_array() ? given.length : wanted.length);
}

// The parts have exactly the types of the members or elements.
ExprId make_aggregate(Context& context, TypeId type, Span span, std::span<const ExprId> parts) {
  // They must fit one SPIR-V instruction.
  if (parts.size() > spirv::kMaxConstituents) {
    return context.fail(span, "too-many-constructor-arguments"_diag,
                        "a constructor can have at most {} arguments", spirv::kMaxConstituents);
  }
  const ExprId result =
      make_expr(context, {.kind = ExprKind::Construct, .type = type, .span = span}, parts);

  if (have_values(context, parts) && !context.types[type].has(Trait::Unfoldable)) {
    reserve_lanes(context, context.types[type].lane_count, span);
    SmallVector<eval::Lane, 32> lanes;
    for (const ExprId part : parts) {
      lanes.append(context.shader.lanes(part));
    }
    set_value(context, result, lanes);
  } else if (constness_of(context, parts) != Constness::Runtime) {
    context.shader[result].constness = Constness::Specialized;
  }
  return result;
}

// Builds a value from one expression or nested list for each of its parts.
ExprId make_from_parts(Context& context, TypeId type, Span span, std::span<const ExprId> written,
                       Reader reader) {
  Types& types = context.types;
  // The values would fit only the default size, and a specialised module would be invalid.
  if (types[type].length.specialized) {
    return context.fail(span, "specialized-size-constructed"_diag,
                        "'{}' cannot be constructed, since specialization can change its size",
                        context.type_name(type));
  }
  if (types[type].is_unsized_array()) {
    type = types.array(types[type].element, {static_cast<uint32_t>(written.size())});
  }
  // GLSL 4.60 sections 4.1.11, 5.4.3 and 5.4.4: one value for each member or element.
  if (written.size() != types.part_count(type)) {
    return context.fail(span, "wrong-value-count"_diag, "'{}' needs {} values, not {}",
                        context.type_name(type), types.part_count(type), written.size());
  }
  const bool is_struct = types[type].is(TypeKind::Struct);
  TypeId element = types[type].element;
  Exprs parts;
  for (const ExprId part : written) {
    const TypeId wanted = is_struct ? types.members(type)[parts.size()].type : element;
    parts.push_back(convert_initializer(context, wanted, part, reader));
    if (!parts.back()) {
      return {};
    }
    element = context.shader[parts.back()].type;
  }
  if (types[type].is(TypeKind::Array)) {
    type = types.array(element, types[type].length);
  }
  return make_aggregate(context, type, span, parts);
}

bool holds_tensor_descriptor(const Types& types, TypeId type) {
  const TypeId element = types.without_arrays(type);
  return types[element].is(TypeKind::TensorLayout) || types[element].is(TypeKind::TensorView) ||
         std::ranges::any_of(types.members(element), [&](const Member& member) {
           return types[member.type].has(Trait::Cooperative) &&
                  holds_tensor_descriptor(types, member.type);
         });
}

// GL_EXT_null_initializer's `{}`.
ExprId make_null(Context& context, TypeId type, Span span) {
  if (!context.require(only(Ext::EXT_null_initializer), span, "an empty initializer") ||
      !check_whole_value(context, type, span, "zero")) {
    return {};
  }
  // As glslc: a reference alone gets the address 0.
  if (context.types[type].is(TypeKind::Reference)) {
    constexpr eval::Lane kZeros[] = {0, 0};
    const ExprId address[] = {
        make_constant(context, context.types.vector(ScalarType::Uint, 2), kZeros, span)};
    return make_expr(context, {.kind = ExprKind::Convert, .type = type, .span = span}, address);
  }
  // SPIR-V's OpConstantNull takes neither a physical pointer nor a tensor's descriptor.
  if (context.types[type].has(Trait::Reference)) {
    return context.fail(span, "no-null-value"_diag,
                        "a reference has no null value; construct it from a zero address");
  }
  if (holds_tensor_descriptor(context.types, type)) {
    return context.fail(span, "no-null-value"_diag, "a tensor layout or view has no null value");
  }
  if (context.types[type].is(TypeKind::Scalar) && is_integer(context.types[type].scalar)) {
    constexpr eval::Lane kZero[] = {0};
    return make_constant(context, type, kZero, span);
  }
  return make_expr(
      context,
      {.kind = ExprKind::Zero, .constness = Constness::Specialized, .type = type, .span = span},
      {});
}

ExprId convert_list(Context& context, TypeId type, ExprId list) {
  const Span span = context.span(list);
  const Exprs elements(context.shader.operands(list));
  const Type& shape = context.types[type];
  if (elements.empty()) {
    return make_null(context, type, span);
  }
  // GLSL 4.60 section 4.1.11: only a vector, a matrix, an array or a struct takes a list.
  if (!shape.is(TypeKind::Array) && !shape.is(TypeKind::Struct) && !shape.is(TypeKind::Matrix) &&
      !shape.is(TypeKind::Vector) && !shape.is(TypeKind::CooperativeVector)) {
    return context.fail(span, "list-for-scalar"_diag, "'{}' cannot be initialized with a list",
                        context.type_name(type));
  }
  return make_from_parts(context, type, span, elements, Reader::Other);
}

// GL_KHR_vulkan_glsl's `sampler2D(texture, sampler)`.
ExprId make_combined_sampler(Context& context, TypeId type, Span span,
                             std::span<const ExprId> arguments) {
  const Type combined = context.types[type];
  ImageShape shape = combined.image;
  shape.shadow = false;
  const TypeId texture = context.types.image(TypeKind::Texture, combined.scalar, shape);
  if (!context.require(kAlways.under(kVulkanRules), span, "constructing a sampler")) {
    return {};
  }
  // GLSL 4.60 section 5.4.5: a texture of the same shape, then either kind of sampler.
  if (arguments.size() != 2 || context.shader[arguments[0]].type != texture ||
      !context.shader.type_of(arguments[1]).is(TypeKind::Sampler)) {
    return context.fail(span, "invalid-sampler-constructor"_diag,
                        "'{}' is made from a '{}' and a 'sampler'", context.type_name(type),
                        context.type_name(texture));
  }
  return make_expr(context,
                   {.kind = ExprKind::Construct,
                    .precision = context.shader[arguments[0]].precision,
                    .type = type,
                    .span = span},
                   arguments);
}

}  // namespace

ExprId make_constructor(Context& context, TypeId type, Span span,
                        std::span<const ExprId> arguments) {
  if (!type || std::find(arguments.begin(), arguments.end(), ExprId{}) != arguments.end()) {
    return {};
  }
  // GLSL 4.60 section 5.4: the arguments must supply every component.
  if (arguments.empty()) {
    return context.fail(span, "wrong-value-count"_diag, "constructing '{}' needs arguments",
                        context.type_name(type));
  }
  const Type shape = context.types[type];
  if (converts_handle(context, type, arguments)) {
    report_untranslatable(context, span, "bindless texture handles");
    return make_expr(context, {.kind = ExprKind::Convert, .type = type, .span = span}, arguments);
  }
  if (shape.is(TypeKind::CombinedSampler)) {
    return make_combined_sampler(context, type, span, arguments);
  }
  const Reader reader = arguments.size() == 1 ? Reader::Operator : Reader::Other;
  if ((shape.is(TypeKind::Array) || shape.is(TypeKind::Struct)) &&
      (!shape.has(Trait::Opaque) || allow_handle(context, type, span))) {
    const bool allowed =
        (!shape.is(TypeKind::Array) || context.require(since(120, 300) | Ext::ThreeDL_array_objects,
                                                       span, "an array constructor")) &&
        check_arithmetic_type(context, type, span, "constructing");
    return allowed ? make_from_parts(context, type, span, arguments, reader) : ExprId{};
  }
  for (const ExprId argument : arguments) {
    check_read(context, argument, reader);
  }
  if (shape.is(TypeKind::Reference) || shape.is(TypeKind::AccelerationStructure) ||
      context.shader.type_of(arguments[0]).is(TypeKind::Reference)) {
    return make_address_cast(context, type, span, arguments);
  }
  if (has_spirv_components(context.types, type)) {
    return make_spirv_matrix(context, type, span, arguments);
  }
  if (shape.is_basic() || shape.is_cooperative()) {
    return make_numeric_constructor(context, type, span, arguments);
  }
  // Most likely a call of OpenGL's function `texture2D`, whose name GL_KHR_vulkan_glsl took.
  if (shape.is(TypeKind::Texture)) {
    return context.fail(
        span, "no-constructor"_diag,
        "in GLSL for Vulkan, '{}' is a type; sample with 'texture', or compile with '--dialect=gl'",
        context.type_name(type));
  }
  return context.fail(span, "no-constructor"_diag, "'{}' has no constructor",
                      context.type_name(type));
}

ExprId make_nonuniform(Context& context, Span span, std::span<const ExprId> arguments) {
  // GL_EXT_nonuniform_qualifier: it gives back its one argument, which must be a value.
  if (arguments.size() != 1) {
    return context.fail(span, "invalid-nonuniform-argument"_diag,
                        "'nonuniformEXT' takes one argument, not {}", arguments.size());
  }
  if (!arguments[0]) {
    return {};
  }
  const Type& type = context.shader.type_of(arguments[0]);
  if (type.is(TypeKind::Void) || type.is(TypeKind::String) || type.is(TypeKind::Function)) {
    return context.fail(span, "invalid-nonuniform-argument"_diag,
                        "'nonuniformEXT' cannot take a '{}'", context.type_name(arguments[0]));
  }
  check_read(context, arguments[0], Reader::Operator);
  return make_expr(context,
                   {.kind = ExprKind::NonUniform,
                    .flags = ExprFlag::NonUniform,
                    .type = context.shader[arguments[0]].type,
                    .span = span},
                   arguments);
}

ExprId convert_initializer(Context& context, TypeId type, ExprId initializer, Reader reader) {
  if (!type || !initializer) {
    return {};
  }
  if (context.shader[initializer].kind == ExprKind::InitializerList) {
    return convert_list(context, type, initializer);
  }
  check_read(context, initializer, reader);
  const TypeId given = context.shader[initializer].type;
  const Span span = context.span(initializer);
  const ExprId converted =
      try_convert(context, initializer, complete_lengths(context.types, type, given));
  // GLSL 4.60 sections 4.1.11, 5.4.3 and 5.4.4: the value has the wanted type, or converts to it.
  if (!converted) {
    Report& report =
        context.error(span, "initializer-type-mismatch"_diag, "cannot initialize '{}' with '{}'",
                      context.type_name(type), context.type_name(given));
    note_explicit_conversion(context, given, type, report);
    return {};
  }
  return check_whole_value(context, given, span, "copy") ? converted : ExprId{};
}

}  // namespace gliss::glsl

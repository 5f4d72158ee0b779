#include "glsl/check/expressions/selections.h"

#include <vector>

#include "glsl/check/body_state.h"
#include "glsl/check/declarations/array_lengths.h"
#include "glsl/check/declarations/handles.h"
#include "glsl/check/expressions/access.h"
#include "glsl/check/expressions/conversions.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/expressions/operand_types.h"
#include "glsl/check/expressions/operations.h"
#include "glsl/check/expressions/swizzles.h"
#include "glsl/check/interface/arrayed_io.h"
#include "glsl/check/interface/builtin_variables.h"
#include "glsl/check/suggestions.h"

namespace gliss::glsl {
namespace {

constexpr Availability kLengthOfVector = since(420, 310) | Ext::ARB_shading_language_420pack;
constexpr Availability kDynamicOpaqueIndex = since(400, 320) | Ext::ARB_gpu_shader5 |
                                             Ext::EXT_gpu_shader5 | Ext::OES_gpu_shader5 |
                                             Ext::NV_gpu_shader5;

ExprId fail_member(Context& context, TypeId owner, Name name, Span span) {
  const Struct& declaration = context.types[context.types[owner].structure];
  // GL_EXT_buffer_reference lets a type be announced before its members are.
  if (!declaration.is_complete) {
    return context.fail(span, "reference-incomplete"_diag,
                        "the members of '{}' have not been declared yet", context.type_name(owner));
  }
  if (report_missing_builtin_member(context, declaration, name, span)) {
    return {};
  }
  Suggestion suggestion(context.text(name));
  for (const Member& member : declaration.members) {
    suggestion.consider(context.text(member.name));
  }
  context
      .error(span, "no-such-member"_diag, "'{}' has no member '{}'{}", context.type_name(owner),
             context.text(name), suggestion.text())
      .remedy(Remedy::Kind::Replace, suggestion.name());
  return {};
}

// GL_EXT_shader_64bit_indexing: SPIR-V reads an index as signed, so one of 2^31 or more needs 64
// bits.
bool is_wide_index(const Context& context, ExprId index) {
  const ScalarType scalar = context.shader.type_of(index).scalar;
  return bit_width(scalar) == 64 || (scalar == ScalarType::Uint &&
                                     context.language.pragmas().has(Pragma::PromoteUint32Indices));
}

bool check_constant_index(Context& context, ExprId base, ExprId constant) {
  const int64_t index = *integer_value(context, constant);
  const Span span = context.span(constant);
  if (index > INT32_MAX && is_wide_index(context, constant) &&
      context.shader.type_of(base).is_unsized_array() && is_runtime_array(context, base)) {
    return true;
  }
  const Type& type = context.shader.type_of(base);
  const std::optional<uint32_t> bound = index_bound(context, type);
  // GLSL 4.60 sections 4.1.9, 5.5 and 5.6: a constant index must lie within the bounds.
  if (index < 0 || index > INT32_MAX || (bound && index >= *bound)) {
    context.error(span, "index-out-of-range"_diag, "index {} is out of range for '{}'", index,
                  context.type_name(base));
    return false;
  }
  return !type.is_unsized_array() ||
         imply_length(context, base, static_cast<uint32_t>(index) + 1, span);
}

bool check_dynamic_index(Context& context, ExprId base, Span span) {
  const Type& type = context.shader.type_of(base);
  const AccessPath path = access_path(context, base);
  if (path.variable && (path.storage == Storage::Parameter || path.storage == Storage::Local) &&
      !type.is(TypeKind::Vector)) {
    context.shader[path.variable].uses.add(Use::IndexedDynamically);
  }
  if (!type.is(TypeKind::Array)) {
    return check_arithmetic_type(context, context.shader[base].type, span, "a variable index into");
  }
  if (type.is_unsized_array() && !allow_dynamic_index(context, base, span)) {
    return false;
  }
  const Language& language = context.language;
  const TypeId element = context.types.without_arrays(type.element);
  const Storage storage = path.storage;
  // GLSL 4.60 section 4.1.7.1 allows what GL_ARB_gpu_shader5 brought in. Before 1.30 and ESSL 3.00
  // there was no rule.
  if (context.types[element].is(TypeKind::CombinedSampler) && context.has(since(130, 300)) &&
      !is_handle(context, element)) {
    return context.require(kDynamicOpaqueIndex, span, "a variable index into an array of samplers");
  }
  if (context.types.is_block(element) && storage == Storage::Uniform) {
    return (!language.is_es() && language.follows(kSpirvRules)) ||
           context.require(kDynamicOpaqueIndex, span, "a variable index into an array of blocks");
  }
  const bool is_buffer_array = context.types.is_block(element) && storage == Storage::Buffer;
  const bool is_color_output = storage == Storage::Out && context.stage() == Stage::Fragment &&
                               !context.shader[path.variable].is_builtin;
  const bool needs_constant_in_es =
      (is_buffer_array && language.version() < 320) ||
      (context.types[element].is(TypeKind::Image) && language.follows(kDriverRules)) ||
      (is_color_output && language.version() >= 300);
  // ESSL 3.20 sections 4.1.7.2, 4.3.6 and 4.3.9. As glslc, 3.20 may index buffers, and a shader for
  // SPIR-V images.
  if (language.is_es() && needs_constant_in_es) {
    context.error(span, "index-must-be-constant"_diag,
                  "in ESSL, an index into '{}' must be a constant", context.type_name(base));
    return false;
  }
  return true;
}

// From GLSL 4.30 on, the length of an array that its uses size is a value that linking supplies.
bool length_can_wait(const Context& context, ExprId array) {
  const Expr& node = context.shader[array];
  return node.kind == ExprKind::Variable &&
         !is_arrayed_io(context, context.shader[node.variable()].qualifiers) &&
         context.has((desktop(430) | Ext::ARB_shader_storage_buffer_object).under(Rules::OpenGL));
}

// Gives a part of a constant its value, or its constness if it has no lanes.
void fold_part(Context& context, ExprId part, ExprId whole, uint64_t offset) {
  const Expr& source = context.shader[whole];
  if (source.first_lane != 0) {
    share_value(context, part, source.first_lane + static_cast<uint32_t>(offset));
  } else if (source.is_constant() && !context.types[source.type].is_cooperative()) {
    context.shader[part].constness = Constness::Specialized;
  }
}

}  // namespace

ExprId select_field(Context& context, ExprId base, Name name, Span name_span) {
  if (!base) {
    return {};
  }
  const TypeId type = context.shader[base].type;
  const Type& shape = context.types[type];
  if (shape.is_scalar_or_vector() && !shape.has(Trait::LongVector)) {
    return select_components(context, base, name, name_span);
  }
  if (!shape.is(TypeKind::Struct) && !shape.is(TypeKind::Reference)) {
    Report& report = context.error(name_span, "no-such-member"_diag, "'{}' has no member '{}'",
                                   context.type_name(type), context.text(name));
    if (context.text(name) == "length") {
      report.note({}, "call it as 'length()'");
    }
    return {};
  }
  const std::optional<uint32_t> index = context.types.find_member(shape.structure, name);
  return index ? select_member(context, base, *index, name_span)
               : fail_member(context, type, name, name_span);
}

ExprId select_member(Context& context, ExprId base, uint32_t index, Span name_span) {
  const Type& owner = context.shader.type_of(base);
  if (owner.is(TypeKind::Reference)) {
    check_read(context, base);
  }
  std::vector<Member>& members = context.types[owner.structure].members;
  Member& member = members[index];
  if (!member.first_use.begin) {
    member.first_use = name_span;
  }
  if (!member.type) {
    return {};
  }
  Expr node = {.kind = ExprKind::Member,
               .precision = member.qualifiers.precision,
               .type = member.type,
               .span = context.span(base).through(name_span),
               .payload = index};
  if (member.qualifiers.has(Qualifier::NonUniform)) {
    node.flags.add(ExprFlag::NonUniform);
  }
  const ExprId operands[] = {base};
  const ExprId result = make_expr(context, node, operands);
  if (context.shader[base].is_constant() && owner.is(TypeKind::Struct)) {
    uint64_t offset = 0;
    for (uint32_t earlier = 0; earlier < index; ++earlier) {
      offset += context.types[members[earlier].type].lane_count;
    }
    fold_part(context, result, base, offset);
  }
  return result;
}

ExprId select_element(Context& context, ExprId base, ExprId index, Span span) {
  if (!base || !index) {
    return {};
  }
  const Type type = context.shader.type_of(base);
  const Span index_span = context.span(index);
  // GLSL 4.60 sections 5.5 to 5.7; the cooperative types' extensions; GL_EXT_buffer_reference2.
  if (!type.is(TypeKind::Array) && !type.is(TypeKind::Matrix) && !type.is(TypeKind::Vector) &&
      !type.is_cooperative() && !type.is(TypeKind::Reference)) {
    return context.fail(context.span(base), "not-indexable"_diag, "'{}' cannot be indexed",
                        context.type_name(base));
  }
  const Type& index_type = context.shader.type_of(index);
  // GLSL 4.60 section 5.7.
  if (!index_type.is(TypeKind::Scalar) || !is_integer(index_type.scalar)) {
    return context.fail(index_span, "index-not-integer"_diag,
                        "an index must be an integer, not '{}'", context.type_name(index));
  }
  if (index_type.has(Trait::Bits64) && !type.is(TypeKind::Reference) &&
      !context.require(only(Ext::EXT_shader_64bit_indexing), index_span, "a 64-bit index")) {
    return {};
  }
  if (type.is(TypeKind::Reference)) {
    return make_binary(context, {Operator::Add, span}, base, index);
  }
  check_read(context, index);
  const std::optional<int64_t> position = integer_value(context, index);
  if (!(position ? check_constant_index(context, base, index)
                 : check_dynamic_index(context, base, index_span))) {
    return {};
  }
  const ExprId operands[] = {base, index};
  const ExprId result =
      make_expr(context, {.kind = ExprKind::Index, .type = type.element, .span = span}, operands);
  context.shader[result].precision = context.shader[base].precision;
  if (position) {
    fold_part(context, result, base,
              static_cast<uint64_t>(*position) * context.types[type.element].lane_count);
  }
  return result;
}

ExprId select_length(Context& context, ExprId base, ScalarType result, Span span) {
  if (!base) {
    return {};
  }
  const Type type = context.shader.type_of(base);
  // GLSL 4.60 sections 5.5 to 5.7 give it to what has components, columns or elements.
  if (!type.is(TypeKind::Array) && !type.is(TypeKind::Vector) && !type.is(TypeKind::Matrix) &&
      !type.is_cooperative()) {
    return context.fail(span, "no-length"_diag, "'{}' has no 'length()'", context.type_name(base));
  }
  if (!(type.is(TypeKind::Array)
            ? context.require(since(120, 300) | Ext::ThreeDL_array_objects, span, "'length()'")
            : context.require(kLengthOfVector, span, "'length()' of a vector or matrix"))) {
    return {};
  }
  const bool is_sized_by_use = type.is_unsized_array() && !is_runtime_array(context, base);
  // GLSL 4.60 section 4.1.9: a later index could still make the array longer.
  if (is_sized_by_use && !length_can_wait(context, base)) {
    return context.fail(span, "length-not-known-yet"_diag,
                        "the length of this array is not known yet; declare it with a size");
  }
  // The device knows only the size of a bound storage buffer, so OpArrayLength takes nothing else.
  if (type.is_unsized_array() && access_path(context, base).through_reference) {
    return context.fail(span, "length-unknowable"_diag,
                        "a run-time array behind a reference has no known length");
  }
  if (type.is_unsized_array() && !is_sized_by_use &&
      access_path(context, base).storage == Storage::Uniform) {
    return context.fail(span, "length-unknowable"_diag,
                        "a run-time array in a uniform block has no known length");
  }
  if (type.is_unsized_array() && is_heap(access_path(context, base).storage)) {
    return context.fail(span, "length-unknowable"_diag,
                        "an array that fills the rest of a heap has no length");
  }
  if (type.is_unsized_array() || type.is_cooperative_matrix()) {
    const ExprId operands[] = {base};
    // The device decides this one when it specialises the module.
    const bool is_constant = type.is(TypeKind::CooperativeMatrixNV);
    const ExprId length =
        make_expr(context,
                  {.kind = ExprKind::Length,
                   .precision = Precision::High,
                   .constness = is_constant ? Constness::Specialized : Constness::Runtime,
                   .type = context.types.scalar(result),
                   .span = span},
                  operands);
    if (is_sized_by_use) {
      context.body.pending_lengths.push_back(length);
    }
    return length;
  }
  const uint32_t count = type.is(TypeKind::Matrix) ? type.columns : type.length.value;
  ExprId length = make_int(context, static_cast<int32_t>(count), span);
  if (type.length.specialized) {
    Expr copy = context.shader[type.length.specialized];
    copy.span = span;
    length = context.shader.exprs.add(copy);
  }
  length = convert_scalars(context, length, result);
  if (context.shader[base].flags.has(ExprFlag::SideEffects)) {
    length = make_binary(context, {Operator::Comma, span}, base, length);
    if (length) {
      context.shader[length].flags.add(ExprFlag::Implied);
    }
  }
  return length;
}

}  // namespace gliss::glsl

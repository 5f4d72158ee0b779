#include "glsl/check/declarations/array_lengths.h"

#include <algorithm>

#include "glsl/check/body_state.h"
#include "glsl/check/declarations/extents.h"
#include "glsl/check/expressions/access.h"
#include "glsl/check/expressions/conversions.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/interface/arrayed_io.h"
#include "spirv/limits.h"

namespace gliss::glsl {
namespace {

constexpr Availability kArraysOfArrays = since(430, 310) | Ext::ARB_arrays_of_arrays;

bool is_descriptor_array(const Context& context, const Variable& variable) {
  const TypeId element = context.types.without_arrays(variable.type);
  const Storage storage = variable.qualifiers.storage;
  return (storage == Storage::Uniform || storage == Storage::Buffer) &&
         (context.types.is_block(element) || context.types[element].has(Trait::Opaque));
}

bool ends_in_runtime_array(const Context& context, const Struct& block) {
  const Storage storage = block.qualifiers.storage;
  return storage == Storage::Buffer || is_heap(storage) ||
         (storage == Storage::Uniform &&
          !context.types[block.qualifiers.layout].flags.has(LayoutFlag::PushConstant) &&
          context.language.is_enabled(Ext::EXT_uniform_buffer_unsized_array));
}

Member* member_of(const Context& context, ExprId array) {
  const Expr& node = context.shader[array];
  if (node.kind != ExprKind::Member) {
    return nullptr;
  }
  const StructId owner = context.shader.type_of(context.shader.operand(array, 0)).structure;
  return &context.types[owner].members[node.payload];
}

TypeId with_implied_length(Types& types, TypeId array, uint32_t implied) {
  return types.array(types[array].element, {std::max(implied, 1U)});
}

// The dimension under a `perviewNV` one can be sized by use too.
TypeId finish_member(Types& types, const Member& member) {
  const Type array = types[member.type];
  if (array.is_unsized_array()) {
    return with_implied_length(types, member.type, member.implied_length);
  }
  if (array.is(TypeKind::Array) && types[array.element].is_unsized_array()) {
    return types.array(with_implied_length(types, array.element, member.implied_length),
                       array.length);
  }
  return member.type;
}

// As Mesa: only a buffer's last member can be left without a size, so each other needs an index in
// one of the stage's files. glslc gives it one element.
void check_buffer_members_are_sized(Context& context) {
  const Types& types = context.types;
  for (const VariableId id : context.shader.globals) {
    if (context.shader[id].qualifiers.storage != Storage::Buffer) {
      continue;
    }
    const std::span<const Member> members =
        types.members(types.without_arrays(context.shader[id].type));
    for (const Member& member : members) {
      if (types[member.type].is_unsized_array() && member.implied_length == 0 &&
          &member != &members.back()) {
        context.error_in(Phase::Link, member.span, "unsized-member-not-last"_diag,
                         "'{}' is not the last member, so it needs a size or a constant index",
                         context.text(member.name));
      }
    }
  }
}

}  // namespace

std::optional<Extent> make_extent(Context& context, ExprId expr, int64_t lowest,
                                  std::string_view what) {
  const Expr& node = context.shader[expr];
  const Type& type = context.types[node.type];
  if (node.op == Operator::Comma && !context.language.is_es() &&
      context.language.follows(kDriverRules)) {
    // GLSL 4.60 section 4.3.3: the comma operator gives no constant expression. glslc folds it.
    context.error(node.span, "size-is-sequence"_diag, "{} cannot be a sequence", what);
    return std::nullopt;
  }
  if (!node.is_constant() || !type.is(TypeKind::Scalar) || !is_integer(type.scalar)) {
    require_integer(context, expr, what);
    return std::nullopt;
  }
  const int64_t value =
      node.first_lane != 0 ? eval::to_integer(type.scalar, context.shader.lanes(expr)[0]) : 1;
  // A default that is out of range does no harm if the application replaces it.
  if (node.constness == Constness::Specialized) {
    return Extent{static_cast<uint32_t>(std::clamp<int64_t>(value, lowest, INT32_MAX)),
                  canonical_extent(context, expr)};
  }
  if (value < lowest || value > INT32_MAX) {
    // GLSL 4.60 section 4.1.9: a size is greater than zero, and `length()` returns it as an `int`.
    context.error(node.span, "size-range"_diag, "{} must be at {} {}, not {}", what,
                  value < lowest ? "least" : "most", value < lowest ? lowest : INT32_MAX, value);
    return std::nullopt;
  }
  return Extent{static_cast<uint32_t>(value)};
}

TypeId make_array_type(Context& context, TypeId element, std::span<const Extent> lengths,
                       Span span) {
  Types& types = context.types;
  if (types[element].is(TypeKind::Void)) {
    // GLSL 4.60 section 4.1.1: only a result can be `void`.
    context.error(span, "void-not-allowed"_diag, "there are no arrays of 'void'");
    return {};
  }
  if (types[element].depth + lengths.size() > spirv::kMaxTypeDepth) {
    // One of SPIR-V's universal limits. It also bounds every walk over a type.
    context.diagnostics.fatal(span, "type-too-deep"_diag,
                              "arrays and structs can nest at most {} deep", spirv::kMaxTypeDepth);
  }
  if (lengths.size() > 1 || types[element].is(TypeKind::Array)) {
    context.require(kArraysOfArrays, span, "an array of arrays");
  }
  for (size_t index = lengths.size(); index-- > 0;) {
    // An array's stride is a 32-bit number. Only the outermost dimension needs none.
    if (types[element].lane_count == UINT32_MAX) {
      context.error(span, "type-too-large"_diag, "'{}' is too large",
                    context.type_name(types.array(element, lengths[index])));
      return {};
    }
    element = types.array(element, lengths[index]);
  }
  return element;
}

std::optional<uint32_t> index_bound(const Context& context, const Type& type) {
  if (type.is(TypeKind::Matrix)) {
    return type.columns;
  }
  if (type.length.specialized && !type.is(TypeKind::Array)) {
    return std::nullopt;
  }
  // The default bounds an index only where it is the author's own number.
  const Expr& specialized = context.shader[type.length.specialized];
  const bool is_derived =
      type.length.specialized && (specialized.kind != ExprKind::Variable ||
                                  !context.shader.layout_of(specialized.variable()).constant_id);
  return type.length.value == 0 || is_derived ? std::nullopt : std::optional(type.length.value);
}

bool is_runtime_array(const Context& context, ExprId array) {
  const Member* member = member_of(context, array);
  if (member == nullptr) {
    return false;
  }
  const Struct& block =
      context.types[context.shader.type_of(context.shader.operand(array, 0)).structure];
  return member == &block.members.back() && ends_in_runtime_array(context, block);
}

bool is_runtime_array(const Context& context, const Struct& block, const Member& member) {
  return &member == &block.members.back() && context.types[member.type].is_unsized_array() &&
         ends_in_runtime_array(context, block);
}

bool imply_length(Context& context, ExprId array, uint32_t length, Span span) {
  while (context.shader[array].kind == ExprKind::Index) {
    array = context.shader.operand(array, 0);
  }
  if (Member* member = member_of(context, array)) {
    member->implied_length = std::max(member->implied_length, length);
    return check_builtin_length(context, member->qualifiers.layout, length, span);
  }
  if (context.shader[array].kind != ExprKind::Variable) {
    return true;
  }
  Variable& variable = context.shader[context.shader[array].variable()];
  variable.implied_length = std::max(variable.implied_length, length);
  return check_builtin_length(context, variable.qualifiers.layout, length, span);
}

bool allow_dynamic_index(Context& context, ExprId array, Span span) {
  if (is_runtime_array(context, array)) {
    return true;
  }
  if (context.shader[array].kind == ExprKind::Variable) {
    Variable& variable = context.shader[context.shader[array].variable()];
    if (is_arrayed_io(context, variable.qualifiers) &&
        variable.qualifiers.storage == Storage::Out) {
      return true;
    }
    if (is_descriptor_array(context, variable) && context.language.follows(kSpirvRules)) {
      variable.uses.add(Use::IndexedDynamically);
      // GL_EXT_nonuniform_qualifier: the array then stays unsized, and the API gives its length.
      return context.require(only(Ext::EXT_nonuniform_qualifier) | Ext::EXT_descriptor_heap, span,
                             "a variable index into an unsized array of resources");
    }
  }
  // GLSL 4.60 section 4.1.9: the length comes from the highest index, which must be known.
  context.error(span, "unsized-array-index"_diag,
                "an array without a size takes only constant indices");
  return false;
}

bool check_builtin_length(Context& context, LayoutId layout, uint32_t length, Span span) {
  const std::optional<spirv::BuiltIn> builtin = context.types[layout].builtin;
  if (builtin != spirv::BuiltIn::ClipDistance && builtin != spirv::BuiltIn::CullDistance) {
    return true;
  }
  const bool clips = builtin == spirv::BuiltIn::ClipDistance;
  const int64_t limit =
      context.language.limits()[clips ? Limit::MaxClipDistances : Limit::MaxCullDistances];
  if (length > limit) {
    // GLSL 4.60 section 7.1.1: each element is a plane that the device has to support.
    context.error(span, "builtin-array-too-long"_diag,
                  "'gl_{0}Distance' can have at most 'gl_Max{0}Distances' ({1}) elements",
                  clips ? "Clip" : "Cull", limit);
  }
  return length <= limit;
}

std::vector<StructId> finish_array_lengths(Context& context) {
  Types& types = context.types;
  for (const VariableId id : context.shader.variables.ids()) {
    Variable& variable = context.shader[id];
    variable.is_declared_unsized = types[variable.type].is_unsized_array();
    // GL_EXT_descriptor_heap: such an array views the whole heap, whatever its indices are.
    if (variable.is_declared_unsized && !variable.uses.has(Use::IndexedDynamically) &&
        !types[variable.qualifiers.layout].flags.has(LayoutFlag::DescriptorHeap)) {
      variable.type = with_implied_length(types, variable.type, variable.implied_length);
    }
  }
  for (const ExprId length : context.body.pending_lengths) {
    const VariableId array = context.shader[context.shader.operand(length, 0)].variable();
    const ExprId value =
        make_int(context, static_cast<int32_t>(types[context.shader[array].type].length.value),
                 context.span(length));
    const ExprId converted = convert_scalars(context, value, context.shader.type_of(length).scalar);
    context.shader[length] = context.shader[converted];
  }
  if (context.language.follows(kDriverRules)) {
    check_buffer_members_are_sized(context);
  }
  std::vector<StructId> grown;
  for (const StructId id : types.struct_ids()) {
    for (Member& member : types[id].members) {
      if (types[member.type].has(Trait::UnsizedArray) &&
          !is_runtime_array(context, types[id], member)) {
        member.type = finish_member(types, member);
        if (grown.empty() || grown.back() != id) {
          grown.push_back(id);
        }
      }
    }
  }
  return grown;
}

}  // namespace gliss::glsl

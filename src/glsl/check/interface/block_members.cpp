#include "glsl/check/interface/block_members.h"

#include <algorithm>

#include "glsl/check/declarations/handles.h"
#include "glsl/check/declarations/ignored_qualifiers.h"
#include "glsl/check/declarations/memory_qualifiers.h"
#include "glsl/check/declarations/precision.h"
#include "glsl/check/identifiers.h"
#include "glsl/check/interface/arrayed_io.h"
#include "glsl/check/interface/heaps.h"
#include "glsl/check/interface/layouts.h"
#include "glsl/check/interface/varyings.h"

namespace gliss::glsl {
namespace {

// Vulkan gives such a vector no layout (VUID-StandaloneSpirv-Function-12294).
bool holds_specialized_vector(const Types& types, TypeId type) {
  const TypeId element = types.without_arrays(type);
  const Type& shape = types[element];
  if (!shape.has(Trait::LongVector) || !shape.has(Trait::SpecializedLength)) {
    return false;
  }
  return shape.is(TypeKind::Vector) ||
         std::ranges::any_of(types.members(element), [&](const Member& member) {
           return holds_specialized_vector(types, member.type);
         });
}

bool check_member_type(Context& context, const Member& member, bool is_last) {
  const Type& type = context.types[member.type];
  const Storage storage = member.qualifiers.storage;
  if (type.traits.has_any({Trait::Cooperative, Trait::SubByteFloat}) ||
      holds_specialized_vector(context.types, member.type) ||
      (type.has(Trait::Opaque) && !is_heap(storage) &&
       !allow_handle(context, member.type, member.span))) {
    // GLSL 4.60 section 4.3.9: a block is plain memory, and these types have no layout in it.
    context.error(member.span, "block-member-type"_diag, "a block cannot hold a '{}'",
                  context.type_name(member.type));
    return false;
  }
  if (type.is(TypeKind::Array) && context.types[type.element].has(Trait::UnsizedArray)) {
    // GLSL 4.60 section 4.1.9: only the outermost length can be implied or left to run time.
    context.error(member.span, "inner-array-unsized"_diag,
                  "only the outermost dimension of an array can be unsized");
    return false;
  }
  const bool may_be_runtime =
      is_last && (storage == Storage::Buffer || is_heap(storage) ||
                  context.language.is_enabled(Ext::EXT_uniform_buffer_unsized_array));
  if (type.is_unsized_array() && context.language.is_es() && !may_be_runtime) {
    // GLSL 4.60 sections 4.1.9 and 4.3.9: the buffer's size can give only the last array its
    // length. Desktop GLSL sizes the others by use.
    context.error(member.span, "unsized-member-not-last"_diag,
                  "only the last member of a buffer block can be an array without a size");
    return false;
  }
  if (is_varying(storage)) {
    check_varying_type(context, member.type, member.qualifiers, member.span, true);
  }
  return !is_heap(storage) || check_heap_member(context, member);
}

LayoutId member_layout(Context& context, const WrittenQualifiers& written, const Qualifiers& block,
                       Span span) {
  const Layout outer = context.types[block.layout];
  if (written.layout.empty() && written.decorations.empty() && !outer.align &&
      outer.order == MatrixOrder::Inherited) {
    return {};
  }
  const std::optional<Layout> layout =
      apply_layout(context, written, {block.storage, LayoutPlace::Member},
                   {.align = outer.align, .order = outer.order});
  if (!layout) {
    return {};
  }
  const bool is_placed = layout->offset || layout->align;
  if (layout->concerns_memory() && !lies_in_memory(block)) {
    // GLSL 4.60 section 4.4.5: offsets and matrix order describe memory that the host sees.
    context.error(span, "block-has-no-memory-layout"_diag,
                  "a block that is '{}' has no memory layout", spelling(block.storage));
  } else if (is_placed && outer.flags.has(LayoutFlag::UnspecifiedPacking)) {
    // GLSL 4.60 section 4.4.5: under `shared` and `packed`, the driver chooses the offsets.
    context.error(span, "offset-needs-packing"_diag,
                  "'offset' and 'align' need a block that is 'std140' or 'std430'");
  } else if (layout->location && !is_varying(block.storage)) {
    // GLSL 4.60 section 4.4: only inputs and outputs number their members.
    context.error(span, "member-location"_diag,
                  "a member of a block that is '{}' cannot have a location",
                  spelling(block.storage));
  }
  return context.types.add_layout(*layout);
}

}  // namespace

bool check_block_qualifiers(Context& context, const WrittenQualifiers& written, Storage storage,
                            TypeId type) {
  const QualifierSet never = {Qualifier::Const, Qualifier::NonUniform, Qualifier::SpirvByReference,
                              Qualifier::SpirvLiteral};
  // GLSL 4.60 section 4.3.9: a block's members have the qualifiers of variables of its storage.
  return forbid(context, written, never, "a block or its member") &&
         check_varying_qualifiers(context, written, storage) &&
         check_memory_qualifiers(context, written, type, storage);
}

bool lies_in_memory(const Qualifiers& qualifiers) {
  return qualifiers.storage == Storage::Uniform || qualifiers.storage == Storage::Buffer ||
         qualifiers.storage == Storage::Shared || is_heap(qualifiers.storage) ||
         qualifiers.has(Qualifier::PerTask);
}

void add_block_members(Context& context, StructId structure, WrittenMembers& members) {
  const Qualifiers block = context.types[structure].qualifiers;
  context.types[structure].members.reserve(members.entries.size());
  for (const WrittenMembers::Entry& entry : members.entries) {
    WrittenQualifiers& written = members.qualifiers[entry.qualifiers];
    drop_ignored_qualifiers(context, written, Qualified::BlockMember, block.storage,
                            entry.declarator.type);
    Member member = {.name = entry.declarator.name,
                     .type = entry.declarator.type,
                     .span = entry.declarator.span};
    if (written.storage_or(block.storage) != block.storage ||
        (written.storage && is_varying(block.storage))) {
      // GLSL 4.60 section 4.3.9: a member may repeat its block's storage, but not change it.
      context.error(written.span, "member-storage"_diag,
                    "a member's storage must be its block's, which is '{}'",
                    spelling(block.storage));
    } else if (!written.empty()) {
      check_block_qualifiers(context, written, block.storage, member.type);
    }
    QualifierSet inherited = block.flags;
    if (written.flags.has_any(kInterpolationQualifiers)) {
      inherited.remove(kInterpolationQualifiers);
    }
    member.qualifiers = {
        .storage = block.storage,
        .precision = resolve_precision(context, written.precision, member.type, member.span),
        .flags = inherited | (written.flags - kDirections),
        .layout = member_layout(context, written, block, member.span)};
    if (member.qualifiers.has(Qualifier::PerView)) {
      member.type = size_view_dimension(context, member.type, 0, member.span);
    }
    if (!check_member_type(context, member, &entry == &members.entries.back())) {
      member.type = {};
    }
    // Where that has let a missing `flat` pass, nothing else can be meant.
    if (lacks_flat(context, member.type, member.qualifiers)) {
      member.qualifiers.flags.remove(kInterpolationQualifiers);
      member.qualifiers.flags.add(Qualifier::Flat);
    }
    if (context.types[member.qualifiers.layout].decorations.empty()) {
      check_not_reserved(context, member.name, member.span);
    }
    add_member(context, structure, member);
  }
}

}  // namespace gliss::glsl

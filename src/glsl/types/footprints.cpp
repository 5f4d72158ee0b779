#include "glsl/types/footprints.h"

#include <algorithm>

namespace gliss::glsl {
namespace {

using layout::align_up;
using layout::Footprint;

constexpr Footprint kPointer = {8, 8};
using layout::kRegisterBytes;

uint32_t scalar_bytes(const Type& type) { return (bit_width(type.scalar) + 7) / 8; }

uint64_t saturating_product(uint64_t each, uint64_t count) {
  return count != 0 && each > layout::kSaturatedSize / count ? layout::kSaturatedSize
                                                             : each * count;
}

}  // namespace

Footprint Footprints::matrix_line(const Type& matrix, MemoryRules rules) const {
  const uint32_t lanes = rules.row_major ? matrix.columns : matrix.length.value;
  return layout::vector_footprint(rules.packing, scalar_bytes(matrix), lanes);
}

Footprint Footprints::of(TypeId type, MemoryRules rules) {
  const Type& shape = (*types_)[type];
  switch (shape.kind) {
    case TypeKind::Scalar:
    case TypeKind::Vector:
      return layout::vector_footprint(rules.packing, scalar_bytes(shape), shape.length.value);
    case TypeKind::Matrix:
      return layout::array_footprint(rules.packing, matrix_line(shape, rules),
                                     rules.row_major ? shape.length.value : shape.columns);
    case TypeKind::Array:
      return layout::array_footprint(rules.packing, of(shape.element, rules), shape.length.value);
    case TypeKind::Struct: {
      const uint64_t key = uint64_t{shape.structure.index} << 8 |
                           static_cast<uint64_t>(rules.packing) << 1 | (rules.row_major ? 1U : 0U);
      if (const auto known = struct_footprints_.find(key); known != struct_footprints_.end()) {
        return known->second;
      }
      const Footprint footprint = place_members(shape.structure, rules, nullptr);
      struct_footprints_.emplace(key, footprint);
      return footprint;
    }
    case TypeKind::AtomicCounter:
      return {layout::kCounterBytes, layout::kCounterBytes};
    default:
      return kPointer;
  }
}

uint64_t Footprints::array_stride(TypeId array, MemoryRules rules) {
  return layout::array_stride(rules.packing, of((*types_)[array].element, rules));
}

uint32_t Footprints::matrix_stride(TypeId type, MemoryRules rules) const {
  const Type& matrix = (*types_)[types_->without_arrays(type)];
  return static_cast<uint32_t>(layout::array_stride(rules.packing, matrix_line(matrix, rules)));
}

MemoryRules Footprints::rules_of(const Member& member, MemoryRules outer) const {
  const MatrixOrder order = (*types_)[member.qualifiers.layout].order;
  return {outer.packing,
          order == MatrixOrder::Inherited ? outer.row_major : order == MatrixOrder::RowMajor};
}

std::vector<uint64_t> Footprints::member_offsets(StructId structure, MemoryRules rules) {
  std::vector<uint64_t> offsets;
  offsets.reserve((*types_)[structure].members.size());
  place_members(structure, rules, &offsets);
  return offsets;
}

uint32_t Footprints::reference_alignment(StructId block) const {
  constexpr uint32_t kDefaultAlignment = 16;
  const Types& types = *types_;
  return types[types[block].qualifiers.layout].buffer_reference_align.value_or(kDefaultAlignment);
}

uint64_t Footprints::reference_stride(TypeId reference) {
  const Types& types = *types_;
  const StructId block = types[reference].structure;
  const Layout& declared = types[types[block].qualifiers.layout];
  const MemoryRules rules = {declared.packing.value_or(layout::Packing::Std430),
                             declared.order == MatrixOrder::RowMajor};
  const std::vector<uint64_t> offsets = member_offsets(block, rules);
  uint64_t end = 0;
  for (size_t index = 0; index < offsets.size(); ++index) {
    const Member& member = types[block].members[index];
    end = std::max(end, offsets[index] + of(member.type, rules_of(member, rules)).size);
  }
  return layout::align_up(end, reference_alignment(block));
}

Footprint Footprints::place_members(StructId structure, MemoryRules rules,
                                    std::vector<uint64_t>* offsets) {
  const Struct& declaration = (*types_)[structure];
  Footprint whole;
  uint64_t next = 0;
  for (const Member& member : declaration.members) {
    const Layout& written = (*types_)[member.qualifiers.layout];
    const Type& shape = (*types_)[member.type];
    const Footprint footprint = of(member.type, rules_of(member, rules));
    uint64_t offset = align_up(next, footprint.alignment);
    if (written.offset) {
      offset = *written.offset;
    } else if (hlsl_offsets_ && declaration.is_block && shape.is(TypeKind::Vector) &&
               footprint.size <= kRegisterBytes) {
      offset = align_up(next, scalar_bytes(shape));
      if (layout::straddles_register(offset, footprint.size)) {
        offset = align_up(offset, kRegisterBytes);
      }
    }
    offset = align_up(offset, written.align.value_or(1));
    if (offsets != nullptr) {
      offsets->push_back(offset);
    }
    next = std::min(offset + footprint.size, layout::kSaturatedSize);
    whole = {std::max(whole.size, next), std::max(whole.alignment, footprint.alignment)};
  }
  return layout::struct_footprint(rules.packing, whole);
}

uint64_t Footprints::locations(TypeId type) {
  const Type& shape = (*types_)[type];
  if (shape.is(TypeKind::Array)) {
    return saturating_product(locations(shape.element), std::max(shape.length.value, 1U));
  }
  if (shape.is_basic()) {
    return uint64_t{shape.columns} *
           layout::vector_locations(scalar_bytes(shape), shape.length.value);
  }
  if (!shape.is(TypeKind::Struct)) {
    return 1;
  }
  if (struct_locations_.get(shape.structure) == 0) {
    uint64_t total = 0;
    for (const Member& member : types_->members(type)) {
      total = std::min(total + locations(member.type), layout::kSaturatedSize);
    }
    struct_locations_[shape.structure] = total;
  }
  return struct_locations_.get(shape.structure);
}

Footprint Footprints::in_transform_feedback(TypeId type) {
  const Type& shape = (*types_)[type];
  if (shape.is(TypeKind::Array)) {
    const Footprint element = in_transform_feedback(shape.element);
    return {saturating_product(element.size, shape.length.value), element.alignment};
  }
  if (!shape.is(TypeKind::Struct)) {
    return {uint64_t{shape.lane_count} * scalar_bytes(shape), scalar_bytes(shape)};
  }
  if (struct_captures_.get(shape.structure).size == 0) {
    Footprint whole;
    for (const Member& member : types_->members(type)) {
      const Footprint inner = in_transform_feedback(member.type);
      whole.size =
          std::min(align_up(whole.size, inner.alignment) + inner.size, layout::kSaturatedSize);
      whole.alignment = std::max(whole.alignment, inner.alignment);
    }
    struct_captures_[shape.structure] = {align_up(whole.size, whole.alignment), whole.alignment};
  }
  return struct_captures_.get(shape.structure);
}

}  // namespace gliss::glsl

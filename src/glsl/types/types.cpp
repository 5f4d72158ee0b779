#include "glsl/types/types.h"

#include <algorithm>

#include "base/hash.h"
#include "base/small_vector.h"

namespace gliss::glsl {
namespace {

using Traits = Flags<Trait>;

constexpr size_t kUsualTypeCount = 64;
constexpr size_t kSearchedMembers = 32;

uint64_t member_key(StructId structure, Name name) {
  return uint64_t{structure.index} << 32 | name.index;
}

uint32_t saturate(uint64_t count) {
  return static_cast<uint32_t>(std::min<uint64_t>(count, UINT32_MAX));
}

Traits traits_of(ScalarType scalar) {
  Traits traits = Trait::Data;
  const uint32_t width = bit_width(scalar);
  if (scalar == ScalarType::Bool) {
    traits.add(Trait::Bool);
  } else if (scalar == ScalarType::Float16) {
    traits.add(Trait::Float16);
  } else if (is_storage_float(scalar)) {
    traits.add(Trait::StorageFloat);
    if (width < 8) {
      traits.add(Trait::SubByteFloat);
    }
  } else if (is_integer(scalar)) {
    traits.add(Trait::Integer);
    if (width < 32) {
      traits.add(width == 8 ? Trait::Int8 : Trait::Int16);
    }
  }
  if (width == 64) {
    traits.add(Trait::Bits64);
  }
  return traits;
}

uint32_t hash_of(const Type& type, std::span<const Extent> parameters) {
  uint64_t state = static_cast<uint64_t>(type.kind) << 24 |
                   static_cast<uint64_t>(type.scalar) << 16 |
                   static_cast<uint64_t>(type.image.dim) << 8 | type.columns;
  state = hash_step(state, uint64_t{type.length.value} << 32 | type.length.specialized.index);
  state = hash_step(state, uint64_t{type.element.index} << 32 | type.structure.index);
  for (const Extent parameter : parameters) {
    state = hash_step(state, uint64_t{parameter.value} << 32 | parameter.specialized.index);
  }
  return static_cast<uint32_t>(state);
}

}  // namespace

Types::Types() { types_.reserve(kUsualTypeCount); }

TypeId Types::simple(TypeKind kind) { return intern({.kind = kind}); }

TypeId Types::make_vector(ScalarType scalar, uint32_t lanes) {
  const TypeId type = lanes == 1
                          ? intern({.kind = TypeKind::Scalar, .scalar = scalar, .length = {1}})
                          : long_vector(scalar, {lanes});
  if (lanes <= 4) {
    vectors_[static_cast<size_t>(scalar)][lanes - 1] = type;
  }
  return type;
}

TypeId Types::long_vector(ScalarType scalar, Extent lanes) {
  return intern(
      {.kind = TypeKind::Vector, .scalar = scalar, .length = lanes, .element = vector(scalar, 1)});
}

TypeId Types::matrix(ScalarType scalar, uint32_t columns, uint32_t rows) {
  return intern({.kind = TypeKind::Matrix,
                 .scalar = scalar,
                 .columns = static_cast<uint8_t>(columns),
                 .length = {rows},
                 .element = vector(scalar, rows)});
}

TypeId Types::array(TypeId element, Extent length) {
  if (!element) {
    return {};
  }
  return intern({.kind = TypeKind::Array,
                 .scalar = types_[element].scalar,
                 .length = length,
                 .element = element});
}

TypeId Types::image(TypeKind kind, ScalarType texel, ImageShape shape) {
  return intern({.kind = kind, .scalar = texel, .image = shape});
}

TypeId Types::cooperative_vector(ScalarType scalar, Extent lanes) {
  return intern({.kind = TypeKind::CooperativeVector,
                 .scalar = scalar,
                 .length = lanes,
                 .element = vector(scalar, 1)});
}

TypeId Types::parameterized(TypeKind kind, ScalarType scalar, std::span<const Extent> parameters) {
  return intern({.kind = kind, .scalar = scalar, .element = vector(scalar, 1)}, parameters);
}

TypeId Types::spirv_type(uint32_t index) {
  return intern({.kind = TypeKind::Spirv, .length = {index}});
}

TypeId Types::matrix_of_spirv_type(TypeId component, std::span<const Extent> parameters) {
  return intern(
      {.kind = TypeKind::CooperativeMatrix, .scalar = ScalarType::BFloat16, .element = component},
      parameters);
}

void Types::add_member(StructId structure, const Member& member) {
  std::vector<Member>& members = structs_[structure].members;
  if (members.size() >= kSearchedMembers) {
    late_members_.emplace(member_key(structure, member.name), members.size());
  }
  members.push_back(member);
}

std::optional<uint32_t> Types::find_member(StructId structure, Name name) const {
  const std::vector<Member>& members = structs_[structure].members;
  for (uint32_t index = 0; index < std::min(members.size(), kSearchedMembers); ++index) {
    if (members[index].name == name) {
      return index;
    }
  }
  const auto late = late_members_.find(member_key(structure, name));
  return late == late_members_.end() ? std::nullopt : std::optional(late->second);
}

TypeId Types::struct_type(StructId structure) {
  return intern({.kind = TypeKind::Struct, .structure = structure});
}

TypeId Types::reference(StructId block) {
  return intern({.kind = TypeKind::Reference, .structure = block});
}

TypeId Types::with_scalar(TypeId type, ScalarType scalar) {
  Type changed = types_[type];
  if (changed.scalar == scalar || !type) {
    return type;
  }
  if (changed.is(TypeKind::Scalar)) {
    return vector(scalar, 1);
  }
  const SmallVector<Extent> parameters(parameters_[changed.parameters]);
  changed.scalar = scalar;
  changed.element = with_scalar(changed.element, scalar);
  return intern(changed, parameters);
}

uint64_t Types::element_count(TypeId type) const {
  uint64_t count = 1;
  for (; types_[type].is(TypeKind::Array); type = types_[type].element) {
    count = std::min(count * std::max(types_[type].length.value, 1U), uint64_t{1} << 32);
  }
  return count;
}

uint32_t Types::part_count(TypeId type) const {
  const Type& shape = types_[type];
  if (shape.is(TypeKind::Struct)) {
    return static_cast<uint32_t>(members(type).size());
  }
  return shape.is(TypeKind::Matrix) ? shape.columns : shape.length.value;
}

TypeId Types::intern(Type type, std::span<const Extent> parameters) {
  Slot& slot = slots_.find_or_claim(hash_of(type, parameters), [&](TypeId id) {
    const Type& known = types_[id];
    return known.kind == type.kind && known.scalar == type.scalar &&
           known.columns == type.columns && known.image == type.image &&
           known.length == type.length && known.element == type.element &&
           known.structure == type.structure &&
           std::ranges::equal(parameters, parameters_[known.parameters]);
  });
  if (!slot.value) {
    type.parameters = parameters_.add(parameters);
    derive_traits(type);
    slot.value = types_.add(type);
  }
  return slot.value;
}

void Types::derive_traits(Type& type) const {
  type.traits = {};
  type.lane_count = 0;
  switch (type.kind) {
    case TypeKind::Matrix:
      type.traits.add(Trait::Matrix);
      [[fallthrough]];
    case TypeKind::Scalar:
    case TypeKind::Vector:
      type.traits.add(traits_of(type.scalar));
      type.lane_count = type.columns * type.length.value;
      if (type.is(TypeKind::Vector) &&
          (type.length.specialized || type.length.value < 2 || type.length.value > 4)) {
        type.traits.add(Trait::LongVector);
      }
      break;
    case TypeKind::Array: {
      const Type& element = types_[type.element];
      type.traits = element.traits | Trait::Array;
      if (type.is_unsized_array()) {
        type.traits.add(Trait::UnsizedArray);
      }
      type.depth = static_cast<uint16_t>(element.depth + 1);
      type.lane_count = saturate(uint64_t{element.lane_count} * type.length.value);
      break;
    }
    case TypeKind::Struct:
      type.traits.add(Trait::Struct);
      for (const Member& member : structs_[type.structure].members) {
        const Type& inner = types_[member.type];
        type.traits.add(inner.traits);
        type.depth = std::max(type.depth, static_cast<uint16_t>(inner.depth + 1));
        type.lane_count = saturate(uint64_t{type.lane_count} + inner.lane_count);
      }
      if (layouts_[structs_[type.structure].qualifiers.layout].flags.has(LayoutFlag::BufferType)) {
        type.traits = {Trait::Opaque, Trait::Unfoldable, Trait::BufferType};
        type.lane_count = 0;
      }
      break;
    case TypeKind::Reference:
      type.traits = {Trait::Data, Trait::Reference, Trait::Unfoldable};
      break;
    case TypeKind::CooperativeMatrix:
    case TypeKind::CooperativeMatrixNV:
    case TypeKind::CooperativeVector:
    case TypeKind::TensorLayout:
    case TypeKind::TensorView:
      type.traits = {Trait::Data, Trait::Unfoldable, Trait::Cooperative};
      break;
    case TypeKind::Spirv:
      type.traits = {Trait::Data, Trait::Unfoldable};
      break;
    case TypeKind::AtomicCounter:
      type.traits = {Trait::Opaque, Trait::AtomicCounter, Trait::Unfoldable};
      break;
    case TypeKind::SubpassInput:
      type.traits = {Trait::Opaque, Trait::SubpassInput, Trait::Unfoldable};
      break;
    case TypeKind::Error:
    case TypeKind::Void:
    case TypeKind::String:
    case TypeKind::Function:
      type.traits = Trait::Unfoldable;
      break;
    default:
      type.traits = {Trait::Opaque, Trait::Unfoldable};
      break;
  }
  if (type.length.specialized) {
    type.traits.add({Trait::SpecializedLength, Trait::Unfoldable});
  }
}

}  // namespace gliss::glsl

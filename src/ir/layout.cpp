// The walks recurse as deeply as types nest, which the reader and the checker limit.
#include "ir/layout.h"

#include <algorithm>

#include "ir/types.h"
#include "ir/views.h"

namespace gliss::ir {
namespace {

using layout::Footprint;
using layout::kSaturatedSize;
using spirv::Decoration;
using Size = Layouts::Size;

constexpr uint32_t kAddressBytes = 8;

Size sum(Size first, Size second) {
  return first && second ? Size(std::min(*first + *second, kSaturatedSize)) : std::nullopt;
}

Size product(Size first, Size second) {
  if (!first || !second) {
    return std::nullopt;
  }
  return *second != 0 && *first > kSaturatedSize / *second ? kSaturatedSize : *first * *second;
}

// Of the components of a scalar, a vector or a matrix, or of an address.
uint32_t scalar_bytes(const Module& module, Value type) {
  if (const std::optional<ScalarType> scalar = scalar_type_of(module, type)) {
    return (bit_width(*scalar) + 7) / 8;
  }
  return is_pointer(module, type) ? kAddressBytes : 0;
}

bool is_sequence(const Module& module, Value type) {
  return is_array(module, type) || module.op(type) == Op::TypeMatrix;
}

}  // namespace

template <typename Walk>
Size Layouts::remembered(Measure measure, Value structure, const Walk& walk) {
  const std::pair key(measure, structure.index);
  if (const auto known = struct_sizes_.find(key); known != struct_sizes_.end()) {
    return known->second;
  }
  const Size measured = walk();
  return struct_sizes_[key] = measured;
}

Size Layouts::length(Value type) {
  switch (module_.op(type)) {
    case Op::TypeRuntimeArray:
      return 0;
    case Op::TypeArray:
      return defaults_.lane(ArrayType(module_, type).length());
    case Op::TypeVectorIdEXT:
      return defaults_.lane(module_[type].operands().back());
    default:
      return part_count(module_, type).value_or(1);
  }
}

Size Layouts::element_count(Value type) {
  Size count = 1;
  for (; is_array(module_, type); type = element_type(module_, type)) {
    count = product(count, module_.op(type) == Op::TypeArray ? length(type) : 1);
  }
  return count;
}

Size Layouts::size(Value type) {
  if (is_array(module_, type)) {
    return product(length(type), array_stride(module_, type));
  }
  if (module_.op(type) == Op::TypeMatrix) {
    return product(length(type), size(element_type(module_, type)));
  }
  if (module_.op(type) != Op::TypeStruct) {
    return product(length(type), scalar_bytes(module_, type));
  }
  return remembered(Measure::Size, type, [&]() -> Size {
    uint64_t end = 0;
    for (uint32_t member = 0; member < module_[type].operand_count(); ++member) {
      // A built-in's offset is its place in a transform feedback buffer.
      const auto offset = module_.decoration_value({type, member}, Decoration::Offset);
      if (offset && !module_.has_decoration({type, member}, Decoration::BuiltIn)) {
        const Size member_end = sum(*offset, member_size(type, member));
        if (!member_end) {
          return std::nullopt;
        }
        end = std::max(end, *member_end);
      }
    }
    return end;
  });
}

Size Layouts::member_size(Value structure, uint32_t member) {
  const Value type = part_type(module_, structure, member);
  const auto stride = module_.decoration_value({structure, member}, Decoration::MatrixStride);
  if (!stride || module_.op(type) != Op::TypeMatrix) {
    return size(type);
  }
  const bool is_row_major = module_.has_decoration({structure, member}, Decoration::RowMajor);
  return product(*stride, length(is_row_major ? element_type(module_, type) : type));
}

std::optional<Footprint> Layouts::footprint(Value type, layout::Packing packing) {
  if (module_.op(type) == Op::TypeStruct) {
    const auto [entry, is_new] = footprints_.try_emplace({packing, type.index});
    if (is_new) {
      const std::optional<Placement> placed = place_members(module_[type].operands(), packing);
      entry->second = placed ? std::optional(placed->footprint) : std::nullopt;
    }
    return entry->second;
  }
  const Size count = length(type);
  if (!count) {
    return std::nullopt;
  }
  if (!is_sequence(module_, type)) {
    return layout::vector_footprint(packing, scalar_bytes(module_, type),
                                    static_cast<uint32_t>(*count));
  }
  const std::optional<Footprint> element = footprint(element_type(module_, type), packing);
  return element ? std::optional(layout::array_footprint(packing, *element, *count)) : std::nullopt;
}

std::optional<Layouts::Placement> Layouts::place_members(std::span<const Value> members,
                                                         layout::Packing packing) {
  Placement placed;
  Footprint whole;
  for (const Value member : members) {
    const std::optional<Footprint> part = footprint(member, packing);
    if (!part) {
      return std::nullopt;
    }
    const uint64_t offset = layout::align_up(whole.size, part->alignment);
    placed.offsets.push_back(offset);
    whole = {std::min(offset + part->size, kSaturatedSize),
             std::max(whole.alignment, part->alignment)};
  }
  placed.footprint = layout::struct_footprint(packing, whole);
  return placed;
}

Size Layouts::locations(Value type) {
  if (is_sequence(module_, type)) {
    return product(length(type), locations(element_type(module_, type)));
  }
  if (module_.op(type) != Op::TypeStruct) {
    return layout::vector_locations(scalar_bytes(module_, type), component_count(module_, type));
  }
  return remembered(Measure::Locations, type, [&] {
    Size total = 0;
    for (uint32_t member = 0; member < module_[type].operand_count(); ++member) {
      total = sum(total, member_locations(type, member));
    }
    return total;
  });
}

Size Layouts::member_locations(Value structure, uint32_t member) {
  const Value type = part_type(module_, structure, member);
  const bool is_per_view =
      is_array(module_, type) && module_.has_decoration({structure, member}, Decoration::PerViewNV);
  return locations(is_per_view ? element_type(module_, type) : type);
}

uint32_t Layouts::components(Value type, uint64_t offset) {
  constexpr uint32_t kAllFour = 0b1111;
  if (is_sequence(module_, type)) {
    const Value element = element_type(module_, type);
    const Size each = locations(element);
    return each && *each != 0 ? components(element, offset % *each) : kAllFour;
  }
  if (module_.op(type) == Op::TypeStruct) {
    return kAllFour;  // The validator lets nothing share a location with a struct.
  }
  const uint64_t total =
      uint64_t{component_count(module_, type)} * (scalar_bytes(module_, type) == 8 ? 2 : 1);
  return (1U << std::min<uint64_t>(total - 4 * offset, 4)) - 1;
}

Size Layouts::uniform_locations(Value type) {
  if (is_array(module_, type)) {
    return product(element_count(type), uniform_locations(without_arrays(module_, type)));
  }
  if (module_.op(type) != Op::TypeStruct) {
    return 1;
  }
  return remembered(Measure::UniformLocations, type, [&] {
    Size total = 0;
    for (const Value member : module_[type].operands()) {
      total = sum(total, uniform_locations(member));
    }
    return total;
  });
}

}  // namespace gliss::ir

#include "passes/link/location_counter.h"

#include <algorithm>

#include "ir/types.h"
#include "layout/packing.h"

namespace gliss::passes {

using ir::Op;
using ir::Value;

// NOLINTBEGIN(misc-no-recursion): the checker limits how deeply types nest.

uint64_t LocationCounter::count(Value type) {
  if (counts_.get(type) != 0) {
    return counts_.get(type);
  }
  const Op op = module_.op(type);
  uint64_t total = 0;
  if (op == Op::TypeStruct) {
    for (const Value member : module_[type].operands()) {
      total += count(member);
    }
  } else if (op == Op::TypeArray) {
    total = defaults_.word(module_[type].operand(1)) * count(ir::element_type(module_, type));
  } else if (op == Op::TypeMatrix) {
    total = *ir::part_count(module_, type) * count(ir::element_type(module_, type));
  } else {
    const ScalarType scalar = ir::scalar_type_of(module_, type).value_or(ScalarType::Float);
    total = layout::vector_locations(bit_width(scalar) / 8, ir::component_count(module_, type));
  }
  return counts_[type] = std::min<uint64_t>(total, INT32_MAX);
}

uint32_t LocationCounter::components(Value type, uint64_t offset) {
  const Op op = module_.op(type);
  if (op == Op::TypeArray || op == Op::TypeMatrix) {
    const Value element = ir::element_type(module_, type);
    return components(element, offset % std::max<uint64_t>(count(element), 1));
  }
  if (op == Op::TypeStruct) {
    return 0b1111;  // The validator lets nothing share a location with a struct.
  }
  const ScalarType scalar = ir::scalar_type_of(module_, type).value_or(ScalarType::Float);
  const uint64_t total =
      uint64_t{ir::component_count(module_, type)} * (bit_width(scalar) == 64 ? 2 : 1);
  return (1U << std::min<uint64_t>(total - 4 * offset, 4)) - 1;
}

// NOLINTEND(misc-no-recursion)

}  // namespace gliss::passes

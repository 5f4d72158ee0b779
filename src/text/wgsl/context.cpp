#include "text/wgsl/context.h"

#include <algorithm>
#include <cmath>

#include "eval/lane.h"
#include "ir/access.h"

namespace gliss::text::wgsl {

uint32_t Context::part_count(Value type) {
  if (module.op(type) == Op::TypeStruct) {
    return ir::StructType(module, type).member_count();
  }
  const ir::Layouts::Size length = layouts.length(type);
  if (!length || *length > UINT32_MAX) {
    refuse({}, "wgsl-type"_diag, "WGSL needs the length of each array, and one is unknown");
  }
  return static_cast<uint32_t>(*length);
}

// Recurses as deeply as types nest.
bool Context::is_finite(Value constant) {
  if (const std::optional<uint64_t> bits = ir::default_bits(module, constant)) {
    const ScalarType scalar = *ir::scalar_type_of(module, module.type_of(constant));
    return !is_float(scalar) || std::isfinite(eval::to_double(scalar, *bits));
  }
  if (!finite_constants.contains(constant.index)) {
    const bool holds = std::ranges::all_of(module[constant].operands(),
                                           [&](Value part) { return is_finite(part); });
    finite_constants[constant.index] = holds;
  }
  return finite_constants[constant.index];
}

Resource* Context::resource_behind(Value handle) {
  // Each of these has what it is made from as its first operand.
  while (ir::is_access_chain(module.op(handle)) || module.op(handle) == Op::Load ||
         module.op(handle) == Op::SampledImage || module.op(handle) == Op::Image) {
    handle = ir::Unary(module, handle).operand();
  }
  return find_resource(handle);
}

}  // namespace gliss::text::wgsl

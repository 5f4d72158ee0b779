#include "text/wgsl/context.h"

#include <algorithm>
#include <cmath>

#include "eval/lane.h"
#include "ir/access.h"
#include "ir/operands.h"
#include "ir/walk.h"

namespace gliss::text::wgsl {

// A private global has no place of its own in the IR, so a use of it stands in.
Span Context::span_to_blame(Value value) {
  const Resource* resource = find_resource(value);
  Span span = resource != nullptr ? resource->span : translation.span_of(value);
  ir::for_each_instruction(module, [&](Value user) {
    ir::for_each_id_operand(module, user, [&](Value operand) {
      if (operand == value && !span.begin) {
        span = translation.span_of(user);
      }
    });
  });
  return span;
}

uint32_t Context::part_count(Value type) {
  if (module.op(type) == Op::TypeStruct) {
    return ir::StructType(module, type).member_count();
  }
  const ir::Layouts::Size length = layouts.length(type);
  if (!length || *length > UINT32_MAX) {
    refuse({}, "wgsl-type"_diag, "WGSL needs the length of each array, and one is unknown");
  }
  if (*length == 0 && module.op(type) == Op::TypeArray) {
    refuse({}, "wgsl-type"_diag,
           "WGSL has no array of 0 elements: give its specialisation constant another value");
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

#include "lower/counted_loop.h"

#include "lower/conversions.h"
#include "lower/types.h"

namespace gliss::lower {

bool needs_loop(const glsl::Type& type) {
  constexpr uint32_t kMostElementsInLine = 8;
  constexpr uint32_t kMostLanesInLine = 64;
  return type.is(glsl::TypeKind::Array) &&
         (type.length.specialized || type.length.value > kMostElementsInLine ||
          type.lane_count > kMostLanesInLine);
}

CountedLoop::CountedLoop(Context& context, const glsl::Type& array)
    : builder_(context.builder),
      header_(builder_.new_block()),
      continue_target_(builder_.new_block()),
      merge_(builder_.new_block()) {
  const Value length =
      convert_scalars(context, lower_extent(context, array.length), ScalarType::Uint);
  const Value zero = builder_.uint_constant(0);
  builder_.emit_void(Op::Branch, {header_});
  const Value before = builder_.block();

  builder_.start_block(header_);
  // finish() puts the next index in place of the second zero.
  index_ = builder_.phi(builder_.uint_type(), {zero, before, zero, continue_target_});
  const Value has_more = builder_.emit(Op::ULessThan, builder_.bool_type(), {index_, length});
  const Value body = builder_.new_block();
  builder_.loop_merge(merge_, continue_target_);
  builder_.branch_if(has_more, body, merge_);
  builder_.start_block(body);
}

void CountedLoop::finish() {
  builder_.branch(continue_target_);
  builder_.start_block(continue_target_);
  const Value next =
      builder_.emit(Op::IAdd, builder_.uint_type(), {index_, builder_.uint_constant(1)});
  builder_.module()[index_].operands()[2] = next;
  builder_.branch(header_);
  builder_.start_block(merge_);
}

}  // namespace gliss::lower

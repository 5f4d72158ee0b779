#include "passes/safety/zero_stores.h"

#include <algorithm>
#include <optional>

#include "ir/operands.h"
#include "ir/types.h"
#include "ir/views.h"

namespace gliss::passes {

using ir::Op;
using ir::Value;

Zeroing zeroing_of(const ir::Module& module, Value type) {
  Zeroing hardest = Zeroing::ByNullConstant;
  // Each struct is looked at once, since a few lines can nest exponentially many.
  std::vector<Value> parts = {type};
  for (size_t next = 0; next < parts.size(); ++next) {
    Value part = parts[next];
    while (module.op(part) == Op::TypeArray) {
      part = ir::element_type(module, part);
    }
    if (module.op(part) == Op::TypeStruct) {
      for (const Value member : module[part].operands()) {
        if (std::ranges::find(parts, member) == parts.end()) {
          parts.push_back(member);
        }
      }
    } else if (const std::optional<ScalarType> scalar = ir::scalar_type_of(module, part)) {
      // The encoded floats have one capability for storage and constants alike.
      const bool is_narrow = *scalar != ScalarType::Bool && bit_width(*scalar) < 32 &&
                             (is_integer(*scalar) || *scalar == ScalarType::Float16);
      hardest = std::max(hardest, is_narrow ? Zeroing::NarrowByStores : Zeroing::ByNullConstant);
    } else if (ir::storage_class(module, part) == spirv::StorageClass::PhysicalStorageBuffer) {
      hardest = Zeroing::ByStores;
    } else {
      return Zeroing::Impossible;
    }
  }
  return hardest;
}

// The old entry block keeps its code and its branch, so no phi needs to change.
Prologue::Prologue(ir::Module& module, Value function) : module_(module), builder_(module) {
  for (const Value block : module.blocks(function)) {
    module.detach(block);
    body_.push_back(block);
  }
  builder_.begin_body(function);
  for (const Value value : module.instructions(body_.front())) {
    if (ir::is_variable(module.op(value)) ||
        ir::as_debug_info(module, value) == spirv::DebugInfo::DebugFunctionDefinition) {
      module.detach(value);
      module.append(builder_.block(), value);
    }
  }
}

void Prologue::finish() {
  const Value function = builder_.function();
  builder_.branch(body_.front());
  for (const Value block : body_) {
    module_.append(function, block);
  }
}

// For a scalar or a vector of 8 or 16 bits.
Value Prologue::widened_zero(Value type) {
  const ScalarType scalar = *ir::scalar_type_of(module_, type);
  const bool is_signed = is_signed_integer(scalar);
  const Value wide =
      builder_.vector_type(is_float(scalar) ? ScalarType::Float : integer_type(32, is_signed),
                           ir::component_count(module_, type));
  const Op narrow_integer = is_signed ? Op::SConvert : Op::UConvert;
  return builder_.emit(is_float(scalar) ? Op::FConvert : narrow_integer, type,
                       {builder_.null_constant(wide)});
}

void Prologue::store_by_loop(Value array) {
  const Value length = ir::ArrayType(module_, ir::stored_type(module_, array)).length();
  const Value index_type = module_.type_of(length);
  const Value zero = builder_.null_constant(index_type);
  const Value before = builder_.block();
  const Value header = builder_.new_block();
  const Value body = builder_.new_block();
  const Value continuing = builder_.new_block();
  const Value merge = builder_.new_block();
  builder_.branch(header);

  builder_.start_block(header);
  const Value index = builder_.phi(index_type, {zero, before, zero, continuing});
  const Value has_more = builder_.emit(Op::ULessThan, builder_.bool_type(), {index, length});
  builder_.loop_merge(merge, continuing);
  builder_.branch_if(has_more, body, merge);

  builder_.start_block(body);
  store_zero(builder_.access_chain(array, {index}));
  builder_.branch(continuing);

  builder_.start_block(continuing);
  const Value one = builder_.constant(*ir::scalar_type_of(module_, index_type), 1);
  const Value next = builder_.emit(Op::IAdd, index_type, {index, one});
  module_.set_operands(index, {zero, before, next, continuing});
  builder_.branch(header);
  builder_.start_block(merge);
}

void Prologue::store_zero(Value pointer) {
  const Value type = ir::stored_type(module_, pointer);
  const Op shape = module_.op(type);
  const Zeroing zeroing = zeroing_of(module_, type);
  const bool is_output =
      ir::storage_class(module_, module_.type_of(pointer)) == spirv::StorageClass::Output;
  if (zeroing == Zeroing::ByNullConstant || (zeroing == Zeroing::NarrowByStores && !is_output)) {
    builder_.store(pointer, builder_.null_constant(type));
  } else if (ir::is_pointer(module_, type)) {
    const Value address = builder_.null_constant(builder_.vector_type(ScalarType::Uint, 2));
    builder_.store(pointer, builder_.emit(Op::Bitcast, type, {address}));
  } else if (shape == Op::TypeArray) {
    store_by_loop(pointer);
  } else if (shape == Op::TypeStruct || shape == Op::TypeMatrix) {
    for (uint32_t part = 0; part < ir::part_count(module_, type).value_or(0); ++part) {
      store_zero(builder_.access_chain(pointer, {builder_.uint_constant(part)}));
    }
  } else {
    builder_.store(pointer, widened_zero(type));
  }
}

}  // namespace gliss::passes

#include "text/wgsl/places.h"

#include <algorithm>
#include <utility>

namespace gliss::text::wgsl {
namespace {

using spirv::Decoration;

constexpr uint32_t kWordSize = 4;

Value load_scalar(ir::Builder& builder, Value pointer, bool is_atomic) {
  if (!is_atomic) {
    return builder.load(pointer);
  }
  return builder.emit(Op::AtomicLoad, ir::stored_type(builder.module(), pointer),
                      {pointer, builder.uint_constant(static_cast<uint32_t>(kScopeOfPlainLoad)),
                       builder.uint_constant(0)});
}

void store_scalar(ir::Builder& builder, Value pointer, Value value, bool is_atomic) {
  if (!is_atomic) {
    builder.store(pointer, value);
    return;
  }
  builder.emit_void(Op::AtomicStore,
                    {pointer, builder.uint_constant(static_cast<uint32_t>(kScopeOfPlainLoad)),
                     builder.uint_constant(0), value});
}

bool is_number(const ir::Module& module, Value type) {
  return ir::NumberType::matches(module.op(type));
}

Value as_type(ir::Builder& builder, Value value, Value type) {
  return builder.module().type_of(value) == type ? value : builder.emit(Op::Bitcast, type, {value});
}

}  // namespace

// --- ShapedPlace

ShapedPlace ShapedPlace::part(Value index) const {
  const ir::Module& module = context_->module;
  const uint64_t number = ir::constant_bits(module, index).value_or(0);
  ShapedPlace inner = *this;
  inner.type_ = ir::part_type(module, type_, number);
  if (shape_->is_direct) {
    inner.indices_.push_back(index);
  } else if (module.op(type_) == Op::TypeStruct) {
    inner.indices_.push_back(context_->builder.uint_constant(shape_->positions[number]));
    inner.shape_ = shape_->parts[number];
  } else if (!shape_->is_transposed) {
    inner.indices_.push_back(index);
    inner.shape_ = shape_->parts[0];
  } else if (!column_) {
    inner.column_ = index;
  } else {
    inner.indices_.push_back(index);
    inner.indices_.push_back(std::exchange(inner.column_, {}));
    inner.shape_ = shape_->parts[0]->parts[0];
  }
  return inner;
}

Value ShapedPlace::pointer() const {
  SmallVector<Value> indices = indices_;
  indices.resize(indices.size() + shape_->depth, context_->builder.uint_constant(0));
  return context_->builder.access_chain(variable_, indices);
}

Value ShapedPlace::load() const {
  const ir::Module& module = context_->module;
  ir::Builder& builder = context_->builder;
  if (shape_->is_direct || is_number(module, type_)) {
    return load_scalar(builder, pointer(), shape_->is_atomic);
  }
  if (shape_->is_transposed) {
    const bool is_whole = !column_ && shape_->parts[0]->is_direct;
    return is_whole ? builder.emit(Op::Transpose, type_, {builder.load(pointer())}) : Value{};
  }
  if (module.op(type_) != Op::TypeVector || shape_->is_atomic) {
    return {};
  }
  const Value wide = builder.load(pointer());
  SmallVector<Value> operands = {wide, wide};
  for (uint32_t component = 0; component < ir::component_count(module, type_); ++component) {
    operands.push_back(ir::literal(component));
  }
  return builder.emit(Op::VectorShuffle, type_, operands);
}

bool ShapedPlace::store(Value value) const {
  const bool is_whole = shape_->is_direct || is_number(context_->module, type_);
  if (is_whole) {
    store_scalar(context_->builder, pointer(), value, shape_->is_atomic);
  }
  return is_whole;
}

Value ShapedPlace::array_length(uint32_t member) const {
  ir::Builder& builder = context_->builder;
  return builder.emit(
      Op::ArrayLength, builder.uint_type(),
      {pointer(), ir::literal(shape_->is_direct ? member : shape_->positions[member])});
}

// --- RawPlace

void RawPlace::advance(Value index, uint32_t stride) {
  if (const std::optional<uint64_t> number = ir::constant_bits(context_->module, index)) {
    offset_ += static_cast<uint32_t>(*number) * stride;
  } else {
    terms_.push_back({index, stride});
  }
}

RawPlace RawPlace::part(Value index) const {
  const ir::Module& module = context_->module;
  const auto number = static_cast<uint32_t>(ir::constant_bits(module, index).value_or(0));
  RawPlace inner = *this;
  inner.type_ = ir::part_type(module, type_, number);
  const uint32_t scalar_size =
      bit_width(ir::scalar_type_of(module, type_).value_or(ScalarType::Uint)) / 8;
  if (module.op(type_) == Op::TypeStruct) {
    inner.offset_ += module.decoration_value({type_, number}, Decoration::Offset).value_or(0);
    inner.matrix_stride_ =
        module.decoration_value({type_, number}, Decoration::MatrixStride).value_or(0);
    inner.is_row_major_ = module.has_decoration({type_, number}, Decoration::RowMajor) &&
                          module.op(ir::without_arrays(module, inner.type_)) == Op::TypeMatrix;
  } else if (module.op(type_) == Op::TypeMatrix) {
    inner.advance(index, is_row_major_ ? scalar_size : matrix_stride_);
  } else if (module.op(type_) == Op::TypeVector) {
    inner.advance(index, is_row_major_ ? matrix_stride_ : scalar_size);
  } else {
    inner.advance(index, ir::array_stride(module, type_));
  }
  return inner;
}

Value RawPlace::offset_in(uint32_t unit) const {
  ir::Builder& builder = context_->builder;
  const Value type = builder.uint_type();
  const bool divides =
      std::ranges::all_of(terms_, [&](const Term& term) { return term.stride % unit == 0; });
  const uint32_t early = divides ? unit : 1;
  Value sum;
  const auto add = [&](Value value) {
    sum = sum ? builder.emit(Op::IAdd, type, {sum, value}) : value;
  };
  for (const Term& term : terms_) {
    const Value index = as_type(builder, term.index, type);
    add(term.stride == early
            ? index
            : builder.emit(Op::IMul, type, {index, builder.uint_constant(term.stride / early)}));
  }
  if (!sum || offset_ / early != 0) {
    add(builder.uint_constant(offset_ / early));
  }
  return divides ? sum : builder.emit(Op::UDiv, type, {sum, builder.uint_constant(unit)});
}

Value RawPlace::pointer() const {
  ir::Builder& builder = context_->builder;
  const Value zero = builder.uint_constant(0);
  if (words_ == Words::Plain) {
    return builder.access_chain(variable_, {zero, offset_in(kWordSize)});
  }
  if (words_ == Words::Atomic) {
    return builder.access_chain(variable_, {zero, offset_in(kWordSize), zero});
  }
  const Value lane =
      builder.emit(Op::UMod, builder.uint_type(), {offset_in(kWordSize), builder.uint_constant(4)});
  return builder.access_chain(variable_, {zero, offset_in(4 * kWordSize), lane});
}

Value RawPlace::load() const {
  ir::Builder& builder = context_->builder;
  if (!is_number(context_->module, type_)) {
    return {};
  }
  const Value word = load_scalar(builder, pointer(), words_ == Words::Atomic);
  if (ir::NumberType(context_->module, type_).width() == 32) {
    return as_type(builder, word, type_);
  }
  const Value halves = builder.emit(Op::Bitcast, builder.vector_type(type_, 2), {word});
  const Value half =
      builder.emit(Op::UMod, builder.uint_type(), {offset_in(2), builder.uint_constant(2)});
  return builder.emit(Op::VectorExtractDynamic, type_, {halves, half});
}

bool RawPlace::store(Value value) const {
  ir::Builder& builder = context_->builder;
  if (!is_number(context_->module, type_)) {
    return false;
  }
  // Another invocation may be writing the other half of the word.
  if (ir::NumberType(context_->module, type_).width() != 32) {
    context_->refuse(variable_, "wgsl-layout"_diag,
                     "WGSL has no type with this buffer's layout, and so cannot write its 16-bit "
                     "members");
  }
  const Value word = pointer();
  store_scalar(builder, word, as_type(builder, value, ir::stored_type(context_->module, word)),
               words_ == Words::Atomic);
  return true;
}

Value RawPlace::array_length(uint32_t member) const {
  ir::Builder& builder = context_->builder;
  const Value type = builder.uint_type();
  const RawPlace array = part(builder.uint_constant(member));
  const Value words = builder.emit(Op::ArrayLength, type, {variable_, ir::literal(0)});
  const Value bytes = builder.emit(Op::IMul, type, {words, builder.uint_constant(kWordSize)});
  const Value start = builder.uint_constant(array.offset_);
  const Value end = builder.std450(spirv::Std450::UMax, type, {bytes, start});
  return builder.emit(Op::UDiv, type,
                      {builder.emit(Op::ISub, type, {end, start}),
                       builder.uint_constant(ir::array_stride(context_->module, array.type_))});
}

}  // namespace gliss::text::wgsl

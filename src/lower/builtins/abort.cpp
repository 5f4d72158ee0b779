// abortEXT. Its message is a struct of the format's bytes and the values, laid out as scalars.

#include <algorithm>
#include <string_view>

#include "layout/packing.h"
#include "lower/builtins/call.h"
#include "lower/conversions.h"

namespace gliss::lower {
namespace {

Value text_type(Context& context, size_t bytes, uint32_t stride) {
  ir::Builder& builder = context.builder;
  const Value type =
      builder.array_type(builder.scalar_type(ScalarType::Int8),
                         builder.uint_constant(static_cast<uint32_t>(bytes)), stride);
  context.module.decorate(type, spirv::Decoration::UTFEncodedKHR);
  return type;
}

// The format, padded with at least one zero to a whole number of words.
SmallVector<ir::Operand> format_words(const Context& context, const BuiltinCall& call) {
  const std::string_view text =
      call.size() == 0 ? "" : ir::string_operand(context.module[call.value(0)].operands());
  SmallVector<ir::Operand> words(text.size() / sizeof(ir::Operand) + 1, {});
  std::copy(text.begin(), text.end(), reinterpret_cast<char*>(words.data()));
  return words;
}

}  // namespace

Value lower_abort(Context& context, const BuiltinCall& call) {
  ir::Builder& builder = context.builder;
  const SmallVector<ir::Operand> words = format_words(context, call);
  const size_t bytes = words.size() * sizeof(ir::Operand);
  SmallVector<Value> types = {text_type(context, bytes, 0)};
  SmallVector<Value> values = {context.module.intern(Op::ConstantDataKHR, types[0], words)};
  SmallVector<uint32_t> offsets = {0};
  uint64_t end = bytes;
  for (size_t index = 1; index < call.size(); ++index) {
    const glsl::Type& type = call.type(index);
    const bool is_reference = type.is(glsl::TypeKind::Reference);
    const bool is_bool = !is_reference && type.scalar == ScalarType::Bool;
    const layout::Footprint footprint =
        is_reference ? layout::Footprint{8, 8}
                     : layout::vector_footprint(layout::Packing::Scalar, bit_width(type.scalar) / 8,
                                                type.length.value);
    values.push_back(is_bool ? convert_scalars(context, call.value(index), ScalarType::Uint)
                             : call.value(index));
    types.push_back(context.module.type_of(values.back()));
    offsets.push_back(static_cast<uint32_t>(layout::align_up(end, footprint.alignment)));
    end = offsets.back() + footprint.size;
  }
  const Value message = builder.construct(result_struct(context, types), values);
  types[0] = text_type(context, bytes, 1);
  const Value laid_out = builder.struct_type(types);
  for (uint32_t member = 0; member < offsets.size(); ++member) {
    context.module.decorate({laid_out, member}, spirv::Decoration::Offset, offsets[member]);
  }
  return builder.emit_void(Op::AbortKHR, {laid_out, message});
}

}  // namespace gliss::lower

#include "ir/types.h"

#include "ir/views.h"

namespace gliss::ir {
namespace {

using spirv::FPEncoding;

struct EncodedFloat {
  ScalarType scalar;
  FPEncoding encoding;
};

constexpr EncodedFloat kEncodedFloats[] = {
    {ScalarType::BFloat16, FPEncoding::BFloat16KHR},
    {ScalarType::FloatE5M2, FPEncoding::Float8E5M2EXT},
    {ScalarType::FloatE4M3, FPEncoding::Float8E4M3EXT},
    {ScalarType::FloatE3M2, FPEncoding::Float6E3M2EXT},
    {ScalarType::FloatE2M3, FPEncoding::Float6E2M3EXT},
    {ScalarType::FloatE2M1, FPEncoding::Float4E2M1EXT},
    {ScalarType::FloatUE8M0, FPEncoding::Float8UnsignedE8M0EXT},
    {ScalarType::FloatMxInt8, FPEncoding::MXInt8EXT},
};

std::optional<ScalarType> float_scalar(const FloatType& type) {
  if (type.has_encoding()) {
    for (const EncodedFloat row : kEncodedFloats) {
      if (row.encoding == type.encoding() && bit_width(row.scalar) == type.width()) {
        return row.scalar;
      }
    }
    return std::nullopt;
  }
  for (const ScalarType scalar : {ScalarType::Float, ScalarType::Float16, ScalarType::Double}) {
    if (bit_width(scalar) == type.width()) {
      return scalar;
    }
  }
  return std::nullopt;
}

uint64_t literal_bits(const Module& module, const Instruction& constant) {
  if (constant.operand_count() > 1) {
    return uint64_t{constant.literal(1)} << 32 | constant.literal(0);
  }
  const uint32_t width = NumberType(module, constant.type).width();
  return width < 32 ? constant.literal(0) & ((1U << width) - 1) : constant.literal(0);
}

}  // namespace

std::optional<ImageType> image_type(const Module& module, Value type) {
  const Instruction& image =
      module[module.op(type) == Op::TypeSampledImage ? SampledImageType(module, type).image()
                                                     : type];
  if (image.op != Op::TypeImage) {
    return std::nullopt;
  }
  return ImageType{.sampled_type = image.operand(0),
                   .dim = image.literal<spirv::Dim>(1),
                   .depth = image.literal(2),
                   .arrayed = image.literal(3) != 0,
                   .multisampled = image.literal(4) != 0,
                   .sampled = image.literal(5),
                   .format = image.literal<spirv::ImageFormat>(6)};
}

FPEncoding float_encoding(ScalarType scalar) {
  for (const EncodedFloat row : kEncodedFloats) {
    if (row.scalar == scalar) {
      return row.encoding;
    }
  }
  assert(false && "the type has no encoding");
  return {};
}

std::optional<ScalarType> scalar_type_of(const Module& module, Value type) {
  while (type && !is_array(module, type)) {
    const Instruction& instruction = module[type];
    switch (instruction.op) {
      case Op::TypeBool:
        return ScalarType::Bool;
      case Op::TypeInt: {
        const IntType integer(instruction);
        const ScalarType scalar = integer_type(integer.width(), integer.is_signed());
        return bit_width(scalar) == integer.width() ? std::optional(scalar) : std::nullopt;
      }
      case Op::TypeFloat:
        return float_scalar(FloatType(instruction));
      default:
        type = element_type(module, type);
    }
  }
  return std::nullopt;
}

Value element_type(const Module& module, Value type) {
  switch (module.op(type)) {
    case Op::TypeVector:
    case Op::TypeMatrix:
    case Op::TypeArray:
    case Op::TypeRuntimeArray:
    case Op::TypeVectorIdEXT:
    case Op::TypeCooperativeMatrixKHR:
    case Op::TypeCooperativeMatrixNV:
      // Each of these names what it is made of first.
      return module[type].operands().front();
    default:
      return {};
  }
}

Value part_type(const Module& module, Value type, uint64_t index) {
  const Instruction& instruction = module[type];
  if (instruction.op == Op::TypeStruct) {
    const StructType structure(instruction);
    return index < structure.member_count() ? structure.member(index) : Value{};
  }
  return element_type(module, type);
}

std::optional<uint32_t> part_count(const Module& module, Value type) {
  const Instruction& instruction = module[type];
  switch (instruction.op) {
    case Op::TypeVector:
      return VectorType(instruction).count();
    case Op::TypeMatrix:
      return MatrixType(instruction).column_count();
    case Op::TypeStruct:
      return StructType(instruction).member_count();
    case Op::TypeArray:
    case Op::TypeVectorIdEXT: {
      const std::optional<uint64_t> length = constant_bits(
          module, instruction.op == Op::TypeArray ? ArrayType(instruction).length()
                                                  : LongVectorType(instruction).count());
      if (length && *length <= UINT32_MAX) {
        return static_cast<uint32_t>(*length);
      }
      return std::nullopt;
    }
    default:
      return std::nullopt;
  }
}

bool ends_in_runtime_array(const Module& module, Value type) {
  const uint32_t count =
      module.op(type) == Op::TypeStruct ? StructType(module, type).member_count() : 0;
  return count != 0 && module.op(part_type(module, type, count - 1)) == Op::TypeRuntimeArray;
}

uint32_t component_count(const Module& module, Value type) {
  return module.op(type) == Op::TypeVector ? VectorType(module, type).count() : 1;
}

Value without_arrays(const Module& module, Value type) {
  while (is_array(module, type)) {
    type = ArrayType(module, type).element();
  }
  return type;
}

uint32_t array_stride(const Module& module, Value type) {
  return module.decoration_value(type, spirv::Decoration::ArrayStride).value_or(0);
}

Value stored_type(const Module& module, Value pointer) {
  const Instruction& instruction = module[pointer];
  if (instruction.op == Op::UntypedVariableKHR) {
    return Variable(instruction).data_type();
  }
  return pointee_type(module, instruction.type);
}

Value located_type(const Module& module, const InterfaceVariable& varying) {
  Value type = stored_type(module, varying.variable);
  for (const bool has_dimension : {varying.is_per_vertex, varying.is_per_view}) {
    type = has_dimension && is_array(module, type) ? element_type(module, type) : type;
  }
  return type;
}

bool is_spec_constant(Op op) {
  switch (op) {
    case Op::SpecConstantTrue:
    case Op::SpecConstantFalse:
    case Op::SpecConstant:
    case Op::SpecConstantComposite:
    case Op::SpecConstantCompositeReplicateEXT:
    case Op::SpecConstantDataKHR:
    case Op::SpecConstantOp:
      return true;
    default:
      return false;
  }
}

std::optional<uint64_t> constant_bits(const Module& module, Value value) {
  const Instruction& constant = module[value];
  switch (constant.op) {
    case Op::Constant:
      return literal_bits(module, constant);
    case Op::ConstantTrue:
      return 1;
    case Op::ConstantFalse:
      return 0;
    case Op::ConstantNull: {
      const Op type = module.op(constant.type);
      const bool is_scalar = type == Op::TypeBool || type == Op::TypeInt || type == Op::TypeFloat;
      return is_scalar ? std::optional<uint64_t>(0) : std::nullopt;
    }
    default:
      return std::nullopt;
  }
}

std::optional<uint64_t> default_bits(const Module& module, Value value) {
  switch (module.op(value)) {
    case Op::SpecConstant:
      return literal_bits(module, module[value]);
    case Op::SpecConstantTrue:
      return 1;
    case Op::SpecConstantFalse:
      return 0;
    default:
      return constant_bits(module, value);
  }
}

}  // namespace gliss::ir

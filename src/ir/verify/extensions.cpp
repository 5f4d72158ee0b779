// Checks what the signatures of extensions' instructions cannot say: how their operands relate, and
// the functions that they call.
#include <algorithm>
#include <array>
#include <bit>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

#include "ir/verify/checks.h"
#include "ir/verify/type_rule.h"
#include "ir/views.h"
#include "spirv/operand_parser.h"

namespace gliss::ir {
namespace {

using namespace type_rules;

// The instructions here are too rare for a view each, so each function names their operands itself.
template <size_t Count>
std::array<Operand, Count> first_operands(const Instruction& instruction) {
  std::array<Operand, Count> operands{};
  std::copy_n(instruction.operands().begin(), std::min<size_t>(Count, instruction.operand_count()),
              operands.begin());
  return operands;
}

// The value that follows a mask of this kind for one of its bits, or null. The bits before it have
// a value each.
Value mask_parameter(const Instruction& instruction, spirv::OperandKind kind, uint32_t bit,
                     uint32_t bits_before) {
  spirv::OperandParser parser(instruction.op, std::as_bytes(instruction.operands()));
  while (parser.next()) {
    const uint32_t at = parser.operand().first;
    if (parser.operand().kind == kind && (instruction.literal(at) & bit) != 0) {
      return instruction.operand(at + 1 + std::popcount(instruction.literal(at) & bits_before));
    }
  }
  return {};
}

// Whether a constant has the value, or may have it once it is specialised.
bool may_be(const Module& module, Value constant, std::optional<uint64_t> wanted) {
  return !wanted || constant_bits(module, constant).value_or(*wanted) == *wanted;
}

// --- SPV_ARM_tensors

void check_tensor_type(const Checked& checked) {
  const Module& module = checked.module;
  const auto [element, rank] = first_operands<2>(checked.instruction);
  checked.expect(fits(module, element, kScalar), "needs a scalar element type");
  checked.expect(
      !rank || (spirv::is_constant(module.op(rank)) && checked.kind_of(rank) == Op::TypeInt &&
                constant_bits(module, rank) != 0U),
      "needs a rank that is a positive constant");
}

void check_tensor_access(const Checked& checked) {
  const Module& module = checked.module;
  const auto [tensor, coordinates, written] = first_operands<3>(checked.instruction);
  const auto [element, rank] = first_operands<2>(module[checked.type_of(tensor)]);
  const Value indices = checked.type_of(coordinates);
  checked.expect(module.op(element_type(module, indices)) == Op::TypeInt &&
                     may_be(module, rank, part_count(module, indices)),
                 "needs an integer coordinate for each dimension");
  const Value data =
      checked.instruction.op == Op::TensorReadARM ? checked.type : checked.type_of(written);
  const Value fallback =
      mask_parameter(checked.instruction, spirv::OperandKind::TensorOperands,
                     static_cast<uint32_t>(spirv::TensorOperands::OutOfBoundsValueARM), 0);
  checked.expect(
      (module.op(data) == Op::TypeArray ? element_type(module, data) : data) == element &&
          (!fallback || checked.type_of(fallback) == element),
      "needs values of the tensor's element type");
}

// --- SPV_KHR_cooperative_matrix and SPV_NV_cooperative_matrix2

bool is_accumulator(const Module& module, Value type) {
  return may_be(module, CooperativeMatrixType(module, type).use(),
                static_cast<uint64_t>(spirv::CooperativeMatrixUse::MatrixAccumulatorKHR));
}

void check_matrix_uses(const Checked& checked) {
  using Use = spirv::CooperativeMatrixUse;
  const Module& module = checked.module;
  const auto [a, b, c] = first_operands<3>(checked.instruction);
  const Value scope = CooperativeMatrixType(module, checked.type).scope();
  for (const auto& [type, use] : {std::pair(checked.type_of(a), Use::MatrixAKHR),
                                  std::pair(checked.type_of(b), Use::MatrixBKHR),
                                  std::pair(checked.type_of(c), Use::MatrixAccumulatorKHR),
                                  std::pair(checked.type, Use::MatrixAccumulatorKHR)}) {
    const CooperativeMatrixType matrix(module, type);
    checked.expect(constant_bits(module, matrix.use()) == static_cast<uint64_t>(use) &&
                       may_be(module, matrix.scope(), constant_bits(module, scope)),
                   "needs matrices of one scope, whose uses are A, B and accumulator");
  }
}

// The types of its parameters.
std::span<const Value> check_callback(const Checked& checked, Value function,
                                      size_t parameter_count, const TypeRule& result = kNumber) {
  const Module& module = checked.module;
  const Value signature =
      module.op(function) == Op::Function ? Function(module, function).function_type() : Value{};
  checked.expect(
      module.op(signature) == Op::TypeFunction &&
          FunctionType(module, signature).parameters().size() == parameter_count &&
          fits(module, checked.type_of(function), result.tied(Tie::Component), checked.type),
      "needs a function that gives its components, and has the right number of parameters");
  return FunctionType(module, signature).parameters();
}

void check_reduction(const Checked& checked) {
  const Module& module = checked.module;
  const auto [matrix, reduce, combine] = first_operands<3>(checked.instruction);
  for (const Value parameter : check_callback(checked, combine, 2)) {
    checked.expect(parameter == element_type(module, checked.type),
                   "needs a function of two components");
  }
  const CooperativeMatrixType given(module, checked.type_of(matrix));
  const CooperativeMatrixType result(module, checked.type);
  checked.expect(
      is_accumulator(module, checked.type_of(matrix)) && is_accumulator(module, checked.type),
      "needs accumulators");
  const auto mask = static_cast<spirv::CooperativeMatrixReduce>(reduce.index);
  const uint64_t divisor =
      mask == spirv::CooperativeMatrixReduce::CooperativeMatrixReduce2x2 ? 2 : 1;
  const auto is_kept = [&](Value before, Value after) {
    const std::optional<uint64_t> size = constant_bits(module, before);
    return !size || may_be(module, after, *size / divisor);
  };
  checked.expect(((divisor == 1 && mask != spirv::CooperativeMatrixReduce::Row) ||
                  is_kept(given.rows(), result.rows())) &&
                     ((divisor == 1 && mask != spirv::CooperativeMatrixReduce::Column) ||
                      is_kept(given.columns(), result.columns())),
                 "has a result of the wrong size");
}

void check_per_element(const Checked& checked) {
  const Module& module = checked.module;
  const auto [matrix, function] = first_operands<2>(checked.instruction);
  const std::span<const Value> extras = checked.instruction.operands().subspan(2);
  // Of a further matrix, the function gets the corresponding element.
  const auto passed_type = [&](Value extra) {
    const Value type = checked.type_of(extra);
    return module.op(type) == Op::TypeCooperativeMatrixKHR ? element_type(module, type) : type;
  };
  // They are the row, the column, the element and the extra operands.
  const std::span<const Value> parameters = check_callback(checked, function, 3 + extras.size());
  checked.expect(fits(module, parameters[0], kInt32) && fits(module, parameters[1], kInt32) &&
                     parameters[2] == element_type(module, checked.type_of(matrix)) &&
                     std::ranges::equal(parameters.subspan(3), extras, {}, {}, passed_type),
                 "needs a function of a row, a column, an element and its other operands");
}

// It takes a block of memory, the block's coordinates, and the coordinates within the block.
void check_decoder(const Checked& checked, Value decode, const TypeRule& result) {
  const Module& module = checked.module;
  const auto [pointer, object, layout] = first_operands<3>(checked.instruction);
  const auto [dimensions] = first_operands<1>(module[checked.type_of(layout)]);
  const std::span<const Value> parameters = check_callback(checked, decode, 3, result);
  checked.expect(
      storage_class(module, parameters.front()) == spirv::StorageClass::PhysicalStorageBuffer,
      "needs a function whose first parameter is a buffer reference");
  for (const Value coordinates : parameters.subspan(1)) {
    checked.expect(module.op(coordinates) == Op::TypeArray &&
                       fits(module, element_type(module, coordinates), kInt32) &&
                       may_be(module, dimensions, part_count(module, coordinates)),
                   "needs a function that takes a coordinate for each dimension");
  }
}

void check_tensor_addressing(const Checked& checked) {
  using Bit = spirv::TensorAddressingOperands;
  // Each bit of this mask has one value.
  const auto parameter = [&](Bit bit) {
    const auto word = static_cast<uint32_t>(bit);
    return mask_parameter(checked.instruction, spirv::OperandKind::TensorAddressingOperands, word,
                          word - 1);
  };
  const Value view = parameter(Bit::TensorView);
  checked.expect(!view || checked.kind_of(view) == Op::TypeTensorViewNV, "needs a tensor view");
  if (const Value decode = parameter(Bit::DecodeFunc)) {
    check_decoder(checked, decode, kNumber);
  }
  if (const Value decode = parameter(Bit::DecodeVectorFunc)) {
    check_decoder(checked, decode, kNumber.vector());
  }
}

void check_tensor_view_type(const Checked& checked) {
  const Module& module = checked.module;
  const auto [dimensions, has_dimensions] = first_operands<2>(checked.instruction);
  const std::span<const Value> order = checked.instruction.operands().subspan(2);
  checked.expect(
      checked.kind_of(has_dimensions) == Op::TypeBool && may_be(module, dimensions, order.size()),
      "needs a bool, and a number for each dimension");
}

// Each takes so many values for each dimension of its layout or view.
void check_dimension_values(const Checked& checked, uint32_t each) {
  const auto [dimensions] = first_operands<1>(checked.module[checked.type]);
  const uint32_t count = checked.instruction.operand_count() - 1;
  checked.expect(count % each == 0 && may_be(checked.module, dimensions, count / each),
                 "has the wrong number of operands for its dimensions");
}

void check_transposition(const Checked& checked) {
  const Module& module = checked.module;
  const auto [matrix] = first_operands<1>(checked.instruction);
  checked.expect(is_accumulator(module, checked.type_of(matrix)) &&
                     may_be(module, CooperativeMatrixType(module, checked.type).use(),
                            static_cast<uint64_t>(spirv::CooperativeMatrixUse::MatrixBKHR)),
                 "must turn an accumulator into a B matrix");
  const CooperativeMatrixType before(module, checked.type_of(matrix));
  const CooperativeMatrixType after(module, checked.type);
  const auto may_agree = [&](Value one, Value other) {
    const std::optional<uint64_t> bits = constant_bits(module, other);
    return !bits || may_be(module, one, *bits);
  };
  checked.expect(may_agree(before.scope(), after.scope()) &&
                     may_agree(before.rows(), after.columns()) &&
                     may_agree(before.columns(), after.rows()),
                 "must keep the scope, and swap the rows and the columns");
}

// An untyped pointer may point at anything.
void check_vector_memory(const Checked& checked, Value pointer) {
  const Module& module = checked.module;
  const Value stored = stored_type(module, pointer);
  checked.expect(
      !stored || (is_array(module, stored) && fits(module, element_type(module, stored), kNumbers)),
      "needs a pointer to an array of numbers");
}

void check_vector_product(const Checked& checked) {
  const auto [input, interpretation, matrix, offset, matrix_interpretation, bias] =
      first_operands<6>(checked.instruction);
  check_vector_memory(checked, matrix);
  if (checked.instruction.op == Op::CooperativeVectorMatrixMulAddNV) {
    check_vector_memory(checked, bias);
  }
}

// --- Others

uint32_t component_width(const Module& module, Value type) {
  const std::optional<ScalarType> scalar = scalar_type_of(module, type);
  return scalar ? bit_width(*scalar) : 0;
}

void check_task_payload(const Checked& checked) {
  const auto [x, y, z, payload] = first_operands<4>(checked.instruction);
  checked.expect(!payload || (is_variable(checked.module.op(payload)) &&
                              Variable(checked.module, payload).storage() ==
                                  spirv::StorageClass::TaskPayloadWorkgroupEXT),
                 "needs a payload that is a whole 'TaskPayloadWorkgroupEXT' variable");
}

bool is_64_unsigned_bits(const Module& module, Value type) {
  return fits(module, type, kInt.of_width(64).without_sign()) ||
         fits(module, type, kUint32.vector(2));
}

// SPV_KHR_integer_dot_product. A packed scalar may have either signedness.
void check_integer_dot(const Checked& checked) {
  const Module& module = checked.module;
  const Op op = checked.instruction.op;
  const Value left = checked.type_of(Binary(checked.instruction).left());
  const Value right = checked.type_of(Binary(checked.instruction).right());
  if (!element_type(module, left)) {
    checked.expect(fits(module, left, kInt32), "needs vectors, or 32-bit integers that hold them");
    return;
  }
  const bool is_left_unsigned = op == Op::UDot || op == Op::UDotAccSat;
  const bool is_right_unsigned = op != Op::SDot && op != Op::SDotAccSat;
  const TypeRule narrow =
      kInts.up_to_width(static_cast<uint8_t>(IntType(module, checked.type).width()));
  checked.expect(fits(module, left, is_left_unsigned ? narrow.without_sign() : narrow) &&
                     fits(module, right, is_right_unsigned ? narrow.without_sign() : narrow),
                 "has a vector of the wrong signedness, or wider than its result");
}

// The last operand of a clustered or partitioned reduction.
void check_group_arithmetic(const Checked& checked) {
  const Value grouping = GroupArithmetic(checked.instruction).grouping();
  const Module& module = checked.module;
  const spirv::GroupOperation kind = GroupArithmetic(checked.instruction).operation();
  if (kind == spirv::GroupOperation::ClusteredReduce) {
    checked.expect(spirv::is_constant(module.op(grouping)) &&
                       fits(module, checked.type_of(grouping), kInt.without_sign()),
                   "needs a cluster size that is an unsigned constant");
  } else if (kind > spirv::GroupOperation::ClusteredReduce) {
    checked.expect(fits(module, checked.type_of(grouping), kInt.vector(4)),
                   "needs a ballot for its partition");
  }
}

// SPV_KHR_constant_data: the words hold the elements, packed.
void check_constant_data(const Checked& checked) {
  const Module& module = checked.module;
  const Value element = element_type(module, checked.type);
  checked.expect(module.op(checked.type) == Op::TypeArray && module.op(element) == Op::TypeInt,
                 "must give an array of integers");
  if (const std::optional<uint32_t> count = part_count(module, checked.type)) {
    checked.expect((uint64_t{*count} * IntType(module, element).width() + 31) / 32 ==
                       checked.instruction.operand_count(),
                   "has the wrong number of words for its type");
  }
}

void check_type_operand(const Checked& checked, std::initializer_list<Op> allowed) {
  const Op type = checked.module.op(checked.instruction.operands().front());
  checked.expect(std::ranges::count(allowed, type) != 0, "names a type that it cannot take");
}

}  // namespace

void check_extension(const Checked& checked) {
  const Module& module = checked.module;
  const Op op = checked.instruction.op;
  const auto [first, second] = first_operands<2>(checked.instruction);
  if (op >= Op::GroupNonUniformIAdd && op <= Op::GroupNonUniformLogicalXor) {
    check_group_arithmetic(checked);
  } else if (op >= Op::SDot && op <= Op::SUDotAccSat) {
    check_integer_dot(checked);
  }
  switch (op) {
    case Op::TypeTensorARM:
      return check_tensor_type(checked);
    case Op::TensorReadARM:
    case Op::TensorWriteARM:
      return check_tensor_access(checked);
    case Op::CooperativeMatrixMulAddKHR:
      return check_matrix_uses(checked);
    case Op::CooperativeMatrixReduceNV:
      return check_reduction(checked);
    case Op::CooperativeMatrixPerElementOpNV:
      return check_per_element(checked);
    case Op::CooperativeMatrixLoadTensorNV:
    case Op::CooperativeMatrixStoreTensorNV:
      return check_tensor_addressing(checked);
    case Op::CooperativeMatrixTransposeNV:
      return check_transposition(checked);
    case Op::TensorLayoutSetBlockSizeNV:
    case Op::TensorLayoutSetDimensionNV:
    case Op::TensorLayoutSetStrideNV:
    case Op::TensorViewSetDimensionNV:
    case Op::TensorViewSetStrideNV:
      return check_dimension_values(checked, 1);
    case Op::TensorLayoutSliceNV:
      return check_dimension_values(checked, 2);
    case Op::TypeTensorViewNV:
      return check_tensor_view_type(checked);
    case Op::ConstantDataKHR:
      return check_constant_data(checked);
    case Op::CooperativeMatrixLengthKHR:
      return check_type_operand(checked, {Op::TypeCooperativeMatrixKHR});
    case Op::CooperativeMatrixLengthNV:
      return check_type_operand(checked, {Op::TypeCooperativeMatrixNV});
    case Op::UntypedImageTexelPointerEXT:
      return check_type_operand(checked, {Op::TypeImage});
    case Op::ConstantSizeOfEXT:
      return check_type_operand(checked, {Op::TypeImage, Op::TypeSampler, Op::TypeBufferEXT,
                                          Op::TypeAccelerationStructureKHR, Op::TypeTensorARM});
    case Op::EmitMeshTasksEXT:
      return check_task_payload(checked);
    case Op::BitcastExtractEXT:
      return checked.expect(
          component_width(module, checked.type_of(first)) > component_width(module, checked.type),
          "needs components that are wider than its result's");
    case Op::ReadClockKHR:
      return checked.expect(is_64_unsigned_bits(module, checked.type),
                            "must give 64 unsigned bits");
    case Op::ConvertUToAccelerationStructureKHR:
      return checked.expect(is_64_unsigned_bits(module, checked.type_of(first)),
                            "needs 64 unsigned bits");
    case Op::CooperativeVectorLoadNV:
    case Op::CooperativeVectorStoreNV:
    case Op::CooperativeVectorOuterProductAccumulateNV:
    case Op::CooperativeVectorReduceSumAccumulateNV:
      return check_vector_memory(checked, first);
    case Op::CooperativeVectorMatrixMulNV:
    case Op::CooperativeVectorMatrixMulAddNV:
      return check_vector_product(checked);
    case Op::CooperativeMatrixConvertNV:
      return checked.expect(checked.type_of(first) != checked.type &&
                                (is_accumulator(module, checked.type) ||
                                 is_accumulator(module, checked.type_of(first))),
                            "must convert to or from an accumulator");
    case Op::BitCastArrayQCOM:
      return checked.expect(fits(module, element_type(module, checked.type_of(first)), kNumber) &&
                                fits(module, element_type(module, checked.type), kNumber),
                            "needs arrays of numbers");
    case Op::ExtractSubArrayQCOM:
      return checked.expect(
          element_type(module, checked.type_of(first)) == element_type(module, checked.type),
          "must keep the type of the elements");
    case Op::AbortKHR:
      return checked.expect(match_logically(module, first, checked.type_of(second)),
                            "needs a message of the type that it names");
    default:
      break;
  }
}

}  // namespace gliss::ir

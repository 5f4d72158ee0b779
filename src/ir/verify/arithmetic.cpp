// Checks what the signatures of arithmetic cannot say: how the dimensions of matrices, the sizes of
// casts and the members of results relate.
#include <optional>

#include "ir/operands.h"
#include "ir/verify/checks.h"
#include "ir/verify/type_rule.h"
#include "ir/views.h"

namespace gliss::ir {
namespace {

// A dimension is unknown if specialisation sets it.
struct Dimensions {
  std::optional<uint64_t> rows;
  std::optional<uint64_t> columns;

  Dimensions transposed() const { return {columns, rows}; }
};

// A vector counts as one column.
Dimensions dimensions_of(const Module& module, Value type) {
  if (CooperativeMatrixType::matches(module.op(type))) {
    const CooperativeMatrixType matrix(module, type);
    return {constant_bits(module, matrix.rows()), constant_bits(module, matrix.columns())};
  }
  if (module.op(type) == Op::TypeMatrix) {
    return {part_count(module, element_type(module, type)), part_count(module, type)};
  }
  return {part_count(module, type), 1};
}

bool agree(std::optional<uint64_t> left, std::optional<uint64_t> right) {
  return !left || !right || left == right;
}

void check_product(const Checked& checked) {
  const Module& module = checked.module;
  const Binary product(checked.instruction);
  Dimensions left = dimensions_of(module, checked.type_of(product.left()));
  Dimensions right = dimensions_of(module, checked.type_of(product.right()));
  Dimensions result = dimensions_of(module, checked.type);
  if (product.op() == Op::VectorTimesMatrix) {
    left = left.transposed();
    result = result.transposed();
  } else if (product.op() == Op::OuterProduct) {
    right = right.transposed();
  }
  checked.expect(agree(left.columns, right.rows) && agree(left.rows, result.rows) &&
                     agree(right.columns, result.columns),
                 "has operands and a result whose dimensions do not fit");
}

void check_transpose(const Checked& checked) {
  const Dimensions given =
      dimensions_of(checked.module, checked.type_of(Unary(checked.instruction).operand()));
  const Dimensions result = dimensions_of(checked.module, checked.type);
  checked.expect(agree(given.rows, result.columns) && agree(given.columns, result.rows),
                 "must give its operand's rows as columns");
}

std::optional<uint64_t> total_bits(const Module& module, Value type) {
  const std::optional<ScalarType> scalar = scalar_type_of(module, type);
  const std::optional<uint32_t> count = element_type(module, type) ? part_count(module, type) : 1;
  return scalar && count ? std::optional(uint64_t{*count} * bit_width(*scalar)) : std::nullopt;
}

void check_bitcast(const Checked& checked) {
  using type_rules::kInts;
  const Module& module = checked.module;
  const Value from = checked.type_of(Unary(checked.instruction).operand());
  const Value to = checked.type;
  if (is_pointer(module, from) || is_pointer(module, to)) {
    const auto is_address = [&](Value type) {
      return storage_class(module, type) == spirv::StorageClass::PhysicalStorageBuffer ||
             fits(module, type, kInts.shaped(TypeShape::Scalar)) ||
             fits(module, type, kInts.of_width(32));
    };
    checked.expect((is_pointer(module, from) && is_pointer(module, to)) ||
                       (is_address(from) && is_address(to)),
                   "can cast between a pointer and integers only for a buffer reference");
    return;
  }
  const TypeRule numbers = type_rules::kNumbers.or_cooperative();
  checked.expect(fits(module, from, numbers) && fits(module, to, numbers),
                 "needs numbers or pointers");
  const bool is_cooperative = CooperativeMatrixType::matches(module.op(from)) ||
                              CooperativeMatrixType::matches(module.op(to));
  checked.expect(is_cooperative ? fits(module, from, numbers.tied({Tie::Count, Tie::Width}), to) &&
                                      have_same_use(module, from, to)
                                : total_bits(module, from) == total_bits(module, to),
                 "must keep the number of bits");
}

// For a result that is a struct: its first member has the operand's type, and its second fits a
// rule that is tied to that.
void check_pair(const Checked& checked, Value operand, const TypeRule& second) {
  const Module& module = checked.module;
  const Value first = checked.type_of(operand);
  checked.expect(part_count(module, checked.type) == 2U &&
                     part_type(module, checked.type, 0) == first &&
                     fits(module, part_type(module, checked.type, 1), second, first),
                 "must give a struct of two members that suit its operand");
}

void check_std450(const Checked& checked, spirv::Std450 function) {
  const Value argument = ExtInst(checked.instruction).arguments().front();
  switch (function) {
    case spirv::Std450::Determinant:
    case spirv::Std450::MatrixInverse: {
      const Dimensions matrix = dimensions_of(checked.module, checked.type_of(argument));
      checked.expect(matrix.rows == matrix.columns, "needs a square matrix");
      break;
    }
    case spirv::Std450::ModfStruct:
      check_pair(checked, argument, type_rules::kFirstType);
      break;
    case spirv::Std450::FrexpStruct:
      check_pair(checked, argument, type_rules::kInts.up_to_width(32).tied(Tie::Count));
      break;
    default:
      break;
  }
}

}  // namespace

void check_arithmetic(const Checked& checked) {
  switch (checked.instruction.op) {
    case Op::VectorTimesMatrix:
    case Op::MatrixTimesVector:
    case Op::MatrixTimesMatrix:
    case Op::OuterProduct:
    case Op::CooperativeMatrixMulAddKHR:
    case Op::CooperativeMatrixMulAddNV:
      check_product(checked);
      break;
    case Op::Transpose:
    case Op::CooperativeMatrixTransposeNV:
      check_transpose(checked);
      break;
    case Op::Bitcast:
      check_bitcast(checked);
      break;
    case Op::BitCount:
      // Unlike other operations, it may not leave it to specialisation to make the sizes agree.
      checked.expect(
          part_count(checked.module, checked.type) ==
              part_count(checked.module, checked.type_of(Unary(checked.instruction).operand())),
          "must give as many components as its operand has");
      break;
    case Op::IAddCarry:
    case Op::ISubBorrow:
    case Op::UMulExtended:
    case Op::SMulExtended:
      check_pair(checked, Binary(checked.instruction).left(), type_rules::kFirstType);
      break;
    default:
      if (const std::optional<spirv::Std450> function = as_std450(checked.module, checked.value)) {
        check_std450(checked, *function);
      }
  }
}

}  // namespace gliss::ir

// Checks types and constants.
#include <algorithm>
#include <span>

#include "ir/operands.h"
#include "ir/verify/checks.h"
#include "ir/verify/type_rule.h"
#include "ir/views.h"

namespace gliss::ir {
namespace {

// The most that any extension allows in an OpTypeVector.
constexpr uint32_t kMaxComponents = 1 << 16;

bool holds_data(const Module& module, Value type) {
  return ir::is_type(module.op(type)) && module.op(type) != Op::TypeVoid &&
         module.op(type) != Op::TypeFunction;
}

bool all_hold_data(const Module& module, std::span<const Value> types) {
  return std::ranges::all_of(types, [&](Value type) { return holds_data(module, type); });
}

bool is_constant_value(const Module& module, Value value) {
  return spirv::is_constant(module.op(value)) || module.op(value) == Op::Undef ||
         module.op(value) == Op::PoisonKHR;
}

bool is_integer_constant(const Module& module, Value value) {
  return spirv::is_constant(module.op(value)) && module.op(module.type_of(value)) == Op::TypeInt;
}

// What specialisation sets may be anything until then.
bool is_length(const Module& module, Value length) {
  if (!is_integer_constant(module, length)) {
    return false;
  }
  const uint64_t bits = constant_bits(module, length).value_or(1);
  const IntType type(module, module.type_of(length));
  return bits != 0 && !(type.is_signed() && (bits >> ((type.width() - 1) % 64) & 1) != 0);
}

void check_image_type(const Checked& checked) {
  const Module& module = checked.module;
  const ImageType image = image_type(module, checked.value).value_or(ImageType{});
  checked.expect(module.op(image.sampled_type) == Op::TypeVoid ||
                     fits(module, image.sampled_type, type_rules::kNumber),
                 "needs a sampled type that is a number or void");
  // ImageType keeps these two as bools.
  constexpr size_t kArrayed = 3;
  constexpr size_t kMultisampled = 4;
  checked.expect(image.depth <= 2 && image.sampled <= 2 &&
                     checked.instruction.literal(kArrayed) <= 1 &&
                     checked.instruction.literal(kMultisampled) <= 1,
                 "has a 'Depth', 'Arrayed', 'MS' or 'Sampled' that is out of range");
  checked.expect(image.dim != spirv::Dim::SubpassData ||
                     (image.sampled == 2 && image.format == spirv::ImageFormat::Unknown),
                 "is a subpass input, so it must not be sampled or have a format");
}

void check_cooperative_matrix_type(const Checked& checked) {
  const Module& module = checked.module;
  const CooperativeMatrixType matrix(checked.instruction);
  checked.expect(fits(module, matrix.component(), type_rules::kNumber),
                 "needs a component type that is a number");
  for (const Value number : {matrix.scope(), matrix.rows(), matrix.columns(), matrix.use()}) {
    checked.expect(!number || is_integer_constant(module, number),
                   "needs integer constants for its scope, size and use");
  }
}

void check_type(const Checked& checked) {
  const Module& module = checked.module;
  const Instruction& type = checked.instruction;
  switch (type.op) {
    case Op::TypeInt:
      checked.expect(IntType(type).signedness() <= 1, "has a signedness that is not 0 or 1");
      [[fallthrough]];
    case Op::TypeFloat:
      checked.expect(scalar_type_of(module, checked.value).has_value(),
                     "has a width that shaders cannot use");
      break;
    case Op::TypeVector: {
      const VectorType vector(type);
      checked.expect(fits(module, vector.component(), type_rules::kScalar) && vector.count() >= 1 &&
                         vector.count() <= kMaxComponents,
                     "needs a scalar component type and at least one component");
      break;
    }
    case Op::TypeVectorIdEXT: {
      const LongVectorType vector(type);
      checked.expect(fits(module, vector.component(), type_rules::kScalar) &&
                         is_length(module, vector.count()),
                     "needs a scalar component type and a positive constant count");
      break;
    }
    case Op::TypeMatrix: {
      const MatrixType matrix(type);
      checked.expect(module.op(matrix.column()) == Op::TypeVector &&
                         fits(module, matrix.column(), type_rules::kFloats) &&
                         matrix.column_count() >= 2 && matrix.column_count() <= 4,
                     "needs two to four columns that are float vectors");
      break;
    }
    case Op::TypeArray:
    case Op::TypeRuntimeArray: {
      const ArrayType array(type);
      checked.expect(holds_data(module, array.element()) &&
                         (!array.length() || is_length(module, array.length())),
                     "needs an element type and a positive constant length");
      break;
    }
    case Op::TypeStruct:
      checked.expect(all_hold_data(module, StructType(type).members()),
                     "has a part whose type holds no data");
      break;
    case Op::TypeFunction:
      checked.expect(module.op(FunctionType(type).return_type()) != Op::TypeFunction &&
                         all_hold_data(module, FunctionType(type).parameters()),
                     "has a result or a parameter whose type holds no data");
      break;
    case Op::TypePointer:
      checked.expect(module.op(PointerType(type).pointee()) != Op::TypeFunction,
                     "cannot point at a function");
      break;
    case Op::TypeImage:
      check_image_type(checked);
      break;
    case Op::TypeSampledImage:
      checked.expect(module.op(SampledImageType(type).image()) == Op::TypeImage &&
                         image_type(module, checked.value).value_or(ImageType{}).sampled != 2,
                     "needs an image type that can be sampled");
      break;
    case Op::TypeCooperativeMatrixKHR:
    case Op::TypeCooperativeMatrixNV:
      check_cooperative_matrix_type(checked);
      break;
    case Op::TypeTensorLayoutNV:
    case Op::TypeTensorViewNV:
      for (const Value operand : type.operands()) {
        checked.expect(spirv::is_constant(module.op(operand)) &&
                           fits(module, checked.type_of(operand), type_rules::kScalar),
                       "has an operand that is not a scalar constant");
      }
      break;
    default:
      break;
  }
}

void check_constant(const Checked& checked) {
  const Module& module = checked.module;
  switch (checked.instruction.op) {
    case Op::ConstantTrue:
    case Op::ConstantFalse:
    case Op::SpecConstantTrue:
    case Op::SpecConstantFalse:
      checked.expect(module.op(checked.type) == Op::TypeBool, "must be a bool");
      break;
    case Op::ConstantComposite:
    case Op::SpecConstantComposite:
    case Op::ConstantCompositeReplicateEXT:
    case Op::SpecConstantCompositeReplicateEXT:
      for (const Value part : checked.instruction.operands()) {
        checked.expect(is_constant_value(module, part), "has a part that is not a constant");
        checked.expect(
            is_spec_constant(checked.instruction.op) || !is_spec_constant(module.op(part)),
            "has a part that is a specialisation constant");
      }
      check_parts(checked);
      break;
    default:
      checked.expect(holds_data(module, checked.type), "has a type that holds no data");
  }
}

// Whether a shader may have the opcode in an OpSpecConstantOp.
bool can_be_specialized(Op op) {
  const auto within = [op](Op first, Op last) { return op >= first && op <= last; };
  return within(Op::ConvertFToU, Op::QuantizeToF16) || op == Op::Bitcast ||
         within(Op::SNegate, Op::FMod) || within(Op::IsNan, Op::FUnordGreaterThanEqual) ||
         within(Op::ShiftRightLogical, Op::Not) || op == Op::BitReverse || op == Op::BitCount ||
         spirv::shape(op).op_class == spirv::OpClass::Composite ||
         (op > Op::PtrDiff && spirv::shape(op).has_type);
}

void check_specialized_operation(const Checked& checked) {
  const Module& module = checked.module;
  const Op op = checked.instruction.op;
  checked.expect(can_be_specialized(op), "has an operation that shaders cannot specialise");
  for_each_id_operand(module, checked.value, [&](Value operand) {
    checked.expect(
        is_constant_value(module, operand) || (op > Op::PtrDiff && ir::is_type(module.op(operand))),
        "has an operand that is not a constant");
  });
}

}  // namespace

void check_declaration(const Checked& checked) {
  const Op op = checked.module.op(checked.value);
  if (op == Op::SpecConstantOp) {
    check_specialized_operation(checked);
  } else if (spirv::is_type(op)) {
    check_type(checked);
  } else if (spirv::is_constant(op) || op == Op::Undef) {
    check_constant(checked);
  }
}

}  // namespace gliss::ir

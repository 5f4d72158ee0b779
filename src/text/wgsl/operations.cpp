#include "text/wgsl/operations.h"

#include <algorithm>

#include "base/static_table.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/views.h"

namespace gliss::text::wgsl {
namespace {

using ir::Op;
using ir::Value;
using spirv::GroupOperation;
using spirv::Std450;
using enum Spelling::Form;

template <typename Opcode>
struct SpellingRow {
  Opcode opcode;
  Spelling::Form form;
  InlineText<23> text;
  uint8_t skipped = 0;
};

// The scope, and for an atomic operation its pointer and semantics too.
constexpr uint8_t kAfterScope = 1;
constexpr uint8_t kAfterSemantics = 3;

// In the order of the opcodes.
constexpr SpellingRow<Op> kCoreSpellings[] = {
    {Op::Transpose, Call, "transpose"},
    {Op::ConvertFToU, Conversion},
    {Op::ConvertFToS, Conversion},
    {Op::ConvertSToF, Conversion},
    {Op::ConvertUToF, Conversion},
    {Op::FConvert, Conversion},
    {Op::QuantizeToF16, Call, "quantizeToF16"},
    {Op::SNegate, Prefix, "-"},
    {Op::FNegate, Prefix, "-"},
    {Op::IAdd, Infix, "+"},
    {Op::FAdd, Infix, "+"},
    {Op::ISub, Infix, "-"},
    {Op::FSub, Infix, "-"},
    {Op::IMul, Infix, "*"},
    {Op::FMul, Infix, "*"},
    {Op::UDiv, Infix, "/"},
    {Op::SDiv, Infix, "/"},
    {Op::FDiv, Infix, "/"},
    {Op::UMod, Infix, "%"},
    {Op::SRem, Infix, "%"},
    {Op::SMod, Helper, "signed_mod"},
    {Op::FRem, Infix, "%"},
    {Op::FMod, Helper, "mod"},
    {Op::VectorTimesScalar, Infix, "*"},
    {Op::MatrixTimesScalar, Infix, "*"},
    {Op::VectorTimesMatrix, Infix, "*"},
    {Op::MatrixTimesVector, Infix, "*"},
    {Op::MatrixTimesMatrix, Infix, "*"},
    {Op::Dot, Call, "dot"},
    {Op::IAddCarry, Helper, "add_carry"},
    {Op::ISubBorrow, Helper, "sub_borrow"},
    {Op::UMulExtended, Helper, "mul_extended"},
    {Op::SMulExtended, Helper, "signed_mul_extended"},
    {Op::Any, Call, "any"},
    {Op::All, Call, "all"},
    {Op::IsNan, Helper, "is_nan"},
    {Op::IsInf, Helper, "is_inf"},
    {Op::LogicalEqual, Infix, "=="},
    {Op::LogicalNotEqual, Infix, "!="},
    {Op::LogicalOr, Infix, "||"},
    {Op::LogicalAnd, Infix, "&&"},
    {Op::LogicalNot, Prefix, "!"},
    {Op::IEqual, Infix, "=="},
    {Op::INotEqual, Infix, "!="},
    {Op::UGreaterThan, Infix, ">"},
    {Op::SGreaterThan, Infix, ">"},
    {Op::UGreaterThanEqual, Infix, ">="},
    {Op::SGreaterThanEqual, Infix, ">="},
    {Op::ULessThan, Infix, "<"},
    {Op::SLessThan, Infix, "<"},
    {Op::ULessThanEqual, Infix, "<="},
    {Op::SLessThanEqual, Infix, "<="},
    {Op::FOrdEqual, Infix, "=="},
    {Op::FUnordEqual, Helper, "equal_or_nan"},
    {Op::FOrdNotEqual, Helper, "less_or_greater"},
    {Op::FUnordNotEqual, Infix, "!="},
    {Op::FOrdLessThan, Infix, "<"},
    {Op::FUnordLessThan, NotInfix, ">="},
    {Op::FOrdGreaterThan, Infix, ">"},
    {Op::FUnordGreaterThan, NotInfix, "<="},
    {Op::FOrdLessThanEqual, Infix, "<="},
    {Op::FUnordLessThanEqual, NotInfix, ">"},
    {Op::FOrdGreaterThanEqual, Infix, ">="},
    {Op::FUnordGreaterThanEqual, NotInfix, "<"},
    {Op::ShiftRightLogical, Infix, ">>"},
    {Op::ShiftRightArithmetic, Infix, ">>"},
    {Op::ShiftLeftLogical, Infix, "<<"},
    {Op::BitwiseOr, Infix, "|"},
    {Op::BitwiseXor, Infix, "^"},
    {Op::BitwiseAnd, Infix, "&"},
    {Op::Not, Prefix, "~"},
    {Op::BitFieldInsert, Call, "insertBits"},
    {Op::BitFieldSExtract, Call, "extractBits"},
    {Op::BitFieldUExtract, Call, "extractBits"},
    {Op::BitReverse, Call, "reverseBits"},
    {Op::BitCount, Call, "countOneBits"},
    {Op::DPdx, Call, "dpdx"},
    {Op::DPdy, Call, "dpdy"},
    {Op::Fwidth, Call, "fwidth"},
    {Op::DPdxFine, Call, "dpdxFine"},
    {Op::DPdyFine, Call, "dpdyFine"},
    {Op::FwidthFine, Call, "fwidthFine"},
    {Op::DPdxCoarse, Call, "dpdxCoarse"},
    {Op::DPdyCoarse, Call, "dpdyCoarse"},
    {Op::FwidthCoarse, Call, "fwidthCoarse"},
    {Op::AtomicLoad, Call, "atomicLoad", kAfterSemantics},
    {Op::AtomicStore, Call, "atomicStore", kAfterSemantics},
    {Op::AtomicExchange, Call, "atomicExchange", kAfterSemantics},
    {Op::AtomicIAdd, Call, "atomicAdd", kAfterSemantics},
    {Op::AtomicISub, Call, "atomicSub", kAfterSemantics},
    {Op::AtomicSMin, Call, "atomicMin", kAfterSemantics},
    {Op::AtomicUMin, Call, "atomicMin", kAfterSemantics},
    {Op::AtomicSMax, Call, "atomicMax", kAfterSemantics},
    {Op::AtomicUMax, Call, "atomicMax", kAfterSemantics},
    {Op::AtomicAnd, Call, "atomicAnd", kAfterSemantics},
    {Op::AtomicOr, Call, "atomicOr", kAfterSemantics},
    {Op::AtomicXor, Call, "atomicXor", kAfterSemantics},
    {Op::GroupNonUniformElect, Call, "subgroupElect", kAfterScope},
    {Op::GroupNonUniformAll, Call, "subgroupAll", kAfterScope},
    {Op::GroupNonUniformAny, Call, "subgroupAny", kAfterScope},
    {Op::GroupNonUniformAllEqual, Helper, "subgroup_all_equal", kAfterScope},
    {Op::GroupNonUniformBroadcast, Call, "subgroupBroadcast", kAfterScope},
    {Op::GroupNonUniformBroadcastFirst, Call, "subgroupBroadcastFirst", kAfterScope},
    {Op::GroupNonUniformBallot, Call, "subgroupBallot", kAfterScope},
    {Op::GroupNonUniformBallotBitExtract, Helper, "ballot_bit", kAfterScope},
    {Op::GroupNonUniformShuffle, Call, "subgroupShuffle", kAfterScope},
    {Op::GroupNonUniformShuffleXor, Call, "subgroupShuffleXor", kAfterScope},
    {Op::GroupNonUniformShuffleUp, Call, "subgroupShuffleUp", kAfterScope},
    {Op::GroupNonUniformShuffleDown, Call, "subgroupShuffleDown", kAfterScope},
    {Op::GroupNonUniformQuadBroadcast, Call, "quadBroadcast", kAfterScope},
};
static_assert(std::ranges::is_sorted(kCoreSpellings, {}, &SpellingRow<Op>::opcode));

constexpr SpellingRow<Std450> kStd450Spellings[] = {
    {Std450::Round, Call, "round"},
    {Std450::RoundEven, Call, "round"},
    {Std450::Trunc, Call, "trunc"},
    {Std450::FAbs, Call, "abs"},
    {Std450::SAbs, Call, "abs"},
    {Std450::FSign, Call, "sign"},
    {Std450::SSign, Call, "sign"},
    {Std450::Floor, Call, "floor"},
    {Std450::Ceil, Call, "ceil"},
    {Std450::Fract, Call, "fract"},
    {Std450::Radians, Call, "radians"},
    {Std450::Degrees, Call, "degrees"},
    {Std450::Sin, Call, "sin"},
    {Std450::Cos, Call, "cos"},
    {Std450::Tan, Call, "tan"},
    {Std450::Asin, Call, "asin"},
    {Std450::Acos, Call, "acos"},
    {Std450::Atan, Call, "atan"},
    {Std450::Sinh, Call, "sinh"},
    {Std450::Cosh, Call, "cosh"},
    {Std450::Tanh, Call, "tanh"},
    {Std450::Asinh, Call, "asinh"},
    {Std450::Acosh, Call, "acosh"},
    {Std450::Atanh, Call, "atanh"},
    {Std450::Atan2, Call, "atan2"},
    {Std450::Pow, Call, "pow"},
    {Std450::Exp, Call, "exp"},
    {Std450::Log, Call, "log"},
    {Std450::Exp2, Call, "exp2"},
    {Std450::Log2, Call, "log2"},
    {Std450::Sqrt, Call, "sqrt"},
    {Std450::InverseSqrt, Call, "inverseSqrt"},
    {Std450::Determinant, Call, "determinant"},
    {Std450::ModfStruct, Helper, "split_fraction"},
    {Std450::FMin, Call, "min"},
    {Std450::UMin, Call, "min"},
    {Std450::SMin, Call, "min"},
    {Std450::FMax, Call, "max"},
    {Std450::UMax, Call, "max"},
    {Std450::SMax, Call, "max"},
    {Std450::FClamp, Call, "clamp"},
    {Std450::UClamp, Call, "clamp"},
    {Std450::SClamp, Call, "clamp"},
    {Std450::FMix, Call, "mix"},
    {Std450::Step, Call, "step"},
    {Std450::SmoothStep, Call, "smoothstep"},
    {Std450::Fma, Call, "fma"},
    {Std450::FrexpStruct, Helper, "split_exponent"},
    {Std450::Ldexp, Call, "ldexp"},
    {Std450::PackSnorm4x8, Call, "pack4x8snorm"},
    {Std450::PackUnorm4x8, Call, "pack4x8unorm"},
    {Std450::PackSnorm2x16, Call, "pack2x16snorm"},
    {Std450::PackUnorm2x16, Call, "pack2x16unorm"},
    {Std450::PackHalf2x16, Call, "pack2x16float"},
    {Std450::UnpackSnorm2x16, Call, "unpack2x16snorm"},
    {Std450::UnpackUnorm2x16, Call, "unpack2x16unorm"},
    {Std450::UnpackHalf2x16, Call, "unpack2x16float"},
    {Std450::UnpackSnorm4x8, Call, "unpack4x8snorm"},
    {Std450::UnpackUnorm4x8, Call, "unpack4x8unorm"},
    {Std450::Length, Call, "length"},
    {Std450::Distance, Call, "distance"},
    {Std450::Cross, Call, "cross"},
    {Std450::Normalize, Call, "normalize"},
    {Std450::FaceForward, Call, "faceForward"},
    {Std450::Reflect, Call, "reflect"},
    {Std450::Refract, Call, "refract"},
    {Std450::FindILsb, Call, "firstTrailingBit"},
    {Std450::FindSMsb, Call, "firstLeadingBit"},
    {Std450::FindUMsb, Call, "firstLeadingBit"},
    // WGSL's own may give any value for a NaN.
    {Std450::NMin, Helper, "min_number"},
    {Std450::NMax, Helper, "max_number"},
    {Std450::NClamp, Helper, "clamp_number"},
};
static_assert(std::ranges::is_sorted(kStd450Spellings, {}, &SpellingRow<Std450>::opcode));

// WGSL has these functions only for vectors.
constexpr SpellingRow<Std450> kScalarSpellings[] = {
    {Std450::Normalize, Call, "sign"},
    {Std450::FaceForward, Helper, "face_forward"},
    {Std450::Reflect, Helper, "reflect"},
    {Std450::Refract, Helper, "refract"},
};

// `&&` and `||` are only for scalars.
constexpr SpellingRow<Op> kVectorSpellings[] = {
    {Op::LogicalOr, Infix, "|"},
    {Op::LogicalAnd, Infix, "&"},
};

struct SubgroupRow {
  Op first;
  Op last;
  // In the order of GroupOperation: the reduction, the inclusive scan and the exclusive one.
  InlineText<23> names[3];
};

constexpr SubgroupRow kSubgroupRows[] = {
    {Op::GroupNonUniformIAdd,
     Op::GroupNonUniformFAdd,
     {"subgroupAdd", "subgroupInclusiveAdd", "subgroupExclusiveAdd"}},
    {Op::GroupNonUniformIMul,
     Op::GroupNonUniformFMul,
     {"subgroupMul", "subgroupInclusiveMul", "subgroupExclusiveMul"}},
    {Op::GroupNonUniformSMin, Op::GroupNonUniformFMin, {"subgroupMin"}},
    {Op::GroupNonUniformSMax, Op::GroupNonUniformFMax, {"subgroupMax"}},
    {Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformBitwiseAnd, {"subgroupAnd"}},
    {Op::GroupNonUniformBitwiseOr, Op::GroupNonUniformBitwiseOr, {"subgroupOr"}},
    {Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformBitwiseXor, {"subgroupXor"}},
};

template <typename Opcode, size_t kSize>
std::optional<Spelling> find_spelling(const SpellingRow<Opcode> (&rows)[kSize], Opcode opcode) {
  const auto* row = std::ranges::lower_bound(rows, opcode, {}, &SpellingRow<Opcode>::opcode);
  if (row == std::end(rows) || row->opcode != opcode) {
    return std::nullopt;
  }
  return Spelling{row->form, row->text.view(), row->skipped};
}

std::optional<Spelling> std450_spelling(const ir::Module& module, Std450 function, Value type) {
  if (function == Std450::MatrixInverse) {
    constexpr std::string_view kBySize[] = {"inverse2", "inverse3", "inverse4"};
    return Spelling{Helper, kBySize[ir::MatrixType(module, type).column_count() - 2]};
  }
  const std::optional<Spelling> scalar =
      module.op(type) == Op::TypeFloat ? find_spelling(kScalarSpellings, function) : std::nullopt;
  return scalar ? scalar : find_spelling(kStd450Spellings, function);
}

std::optional<Spelling> subgroup_spelling(const ir::Module& module,
                                          const ir::Instruction& instruction) {
  const Op op = instruction.op;
  const std::optional<uint64_t> lane = ir::constant_bits(module, instruction.operands().back());
  // WGSL moves only numbers between invocations.
  const bool moves_value =
      op >= Op::GroupNonUniformBroadcast && op != Op::GroupNonUniformBallotBitExtract;
  if (moves_value && ir::scalar_type_of(module, instruction.type) == ScalarType::Bool) {
    return std::nullopt;
  }
  // The type says how WGSL compares.
  const bool is_signed = ir::scalar_type_of(module, instruction.type) == ScalarType::Int;
  if (is_signed ? op == Op::GroupNonUniformUMin || op == Op::GroupNonUniformUMax
                : op == Op::GroupNonUniformSMin || op == Op::GroupNonUniformSMax) {
    return std::nullopt;
  }
  if (op == Op::GroupNonUniformBroadcast && !lane) {
    return find_spelling(kCoreSpellings, Op::GroupNonUniformShuffle);
  }
  if (op == Op::GroupNonUniformQuadBroadcast && lane.value_or(4) > 3) {
    return std::nullopt;
  }
  if (op == Op::GroupNonUniformQuadSwap) {
    constexpr std::string_view kByDirection[] = {"quadSwapX", "quadSwapY", "quadSwapDiagonal"};
    return lane.value_or(3) < 3 ? std::optional(Spelling{Call, kByDirection[*lane], kAfterScope, 1})
                                : std::nullopt;
  }
  for (const SubgroupRow& row : kSubgroupRows) {
    if (op >= row.first && op <= row.last) {
      const GroupOperation operation = ir::GroupArithmetic(instruction).operation();
      const std::string_view name = operation <= GroupOperation::ExclusiveScan
                                        ? row.names[static_cast<size_t>(operation)].view()
                                        : "";
      return name.empty() ? std::nullopt : std::optional(Spelling{Call, name, kAfterScope + 1});
    }
  }
  return find_spelling(kCoreSpellings, op);
}

}  // namespace

std::optional<Spelling> spelling_of(const ir::Module& module, Value value) {
  const ir::Instruction& instruction = module[value];
  if (instruction.op == Op::ExtInst) {
    const std::optional<Std450> function = ir::as_std450(module, value);
    std::optional<Spelling> spelling =
        function ? std450_spelling(module, *function, instruction.type) : std::nullopt;
    if (spelling) {
      spelling->skipped = ir::ExtInst::kFirstArgument;
    }
    return spelling;
  }
  if (spirv::shape(instruction.op).op_class == spirv::OpClass::NonUniform) {
    return subgroup_spelling(module, instruction);
  }
  const std::optional<Spelling> vector = module.op(instruction.type) == Op::TypeVector
                                             ? find_spelling(kVectorSpellings, instruction.op)
                                             : std::nullopt;
  return vector ? vector : find_spelling(kCoreSpellings, instruction.op);
}

std::optional<SizeOperator> size_operator(Op op) {
  switch (op) {
    case Op::IAdd:
    case Op::ISub:
    case Op::IMul:
      return SizeOperator{find_spelling(kCoreSpellings, op)->text, std::nullopt};
    case Op::SDiv:
    case Op::UDiv:
    case Op::UMod:
      return SizeOperator{find_spelling(kCoreSpellings, op)->text, op == Op::SDiv};
    case Op::ShiftLeftLogical:
    case Op::ShiftRightLogical:
      return SizeOperator{find_spelling(kCoreSpellings, op)->text, false};
    default:
      return std::nullopt;
  }
}

}  // namespace gliss::text::wgsl

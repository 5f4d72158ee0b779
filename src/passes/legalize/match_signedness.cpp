#include "passes/legalize/match_signedness.h"

#include <cstdint>
#include <optional>

#include "ir/builder.h"
#include "ir/operands.h"
#include "ir/views.h"
#include "ir/walk.h"

namespace gliss::passes {
namespace {

using ir::Op;
using ir::Value;
using spirv::Std450;

enum class Reading : uint8_t { Signed, Unsigned, AsResult, AsFirstOperand };

struct SignRule {
  Reading reading = Reading::AsResult;
  // The operands from this one on count bits.
  uint32_t first_count = UINT32_MAX;
};

std::optional<SignRule> sign_rule(Std450 function) {
  switch (function) {
    case Std450::SAbs:
    case Std450::SSign:
    case Std450::SMin:
    case Std450::SMax:
    case Std450::SClamp:
    case Std450::FindSMsb:
    case Std450::Ldexp:
      return SignRule{Reading::Signed};
    case Std450::UMin:
    case Std450::UMax:
    case Std450::UClamp:
    case Std450::FindUMsb:
    case Std450::UnpackSnorm2x16:
    case Std450::UnpackUnorm2x16:
    case Std450::UnpackHalf2x16:
    case Std450::UnpackSnorm4x8:
    case Std450::UnpackUnorm4x8:
    case Std450::PackSnorm2x16:
    case Std450::PackUnorm2x16:
    case Std450::PackHalf2x16:
    case Std450::PackSnorm4x8:
    case Std450::PackUnorm4x8:
      return SignRule{Reading::Unsigned};
    case Std450::FindILsb:
      return SignRule{Reading::AsFirstOperand};
    default:
      return std::nullopt;
  }
}

std::optional<SignRule> sign_rule(Op op) {
  switch (op) {
    case Op::IAdd:
    case Op::ISub:
    case Op::IMul:
    case Op::BitwiseAnd:
    case Op::BitwiseOr:
    case Op::BitwiseXor:
    case Op::Not:
    case Op::BitReverse:
      return SignRule{Reading::AsResult};
    case Op::IEqual:
    case Op::INotEqual:
    case Op::BitCount:
      return SignRule{Reading::AsFirstOperand};
    case Op::SNegate:
    case Op::SDiv:
    case Op::SRem:
    case Op::SMod:
    case Op::SLessThan:
    case Op::SLessThanEqual:
    case Op::SGreaterThan:
    case Op::SGreaterThanEqual:
    case Op::ConvertSToF:
    case Op::ConvertFToS:
      return SignRule{Reading::Signed};
    case Op::UDiv:
    case Op::UMod:
    case Op::ULessThan:
    case Op::ULessThanEqual:
    case Op::UGreaterThan:
    case Op::UGreaterThanEqual:
    case Op::ConvertUToF:
    case Op::ConvertFToU:
      return SignRule{Reading::Unsigned};
    case Op::ShiftLeftLogical:
      return SignRule{Reading::AsResult, 1};
    case Op::ShiftRightArithmetic:
    case Op::BitFieldSExtract:
      return SignRule{Reading::Signed, 1};
    case Op::ShiftRightLogical:
    case Op::BitFieldUExtract:
      return SignRule{Reading::Unsigned, 1};
    case Op::BitFieldInsert:
      return SignRule{Reading::AsResult, 2};
    default:
      return std::nullopt;
  }
}

// Any type that is not of 32-bit integers comes back as it is.
Value with_signedness(ir::Builder& builder, Value type, bool is_signed) {
  const ir::Module& module = builder.module();
  const ScalarType wanted = is_signed ? ScalarType::Int : ScalarType::Uint;
  const ScalarType other = is_signed ? ScalarType::Uint : ScalarType::Int;
  return ir::scalar_type_of(module, type) == other
             ? builder.vector_type(wanted, ir::component_count(module, type))
             : type;
}

void apply_sign_rule(ir::Builder& builder, Value value, SignRule rule) {
  ir::Module& module = builder.module();
  const Value result_type = module.type_of(value);
  const std::span<Value> operands = module[value].operands().subspan(
      module.op(value) == Op::ExtInst ? ir::ExtInst::kFirstArgument : 0);
  const Value leader =
      rule.reading == Reading::AsResult ? result_type : module.type_of(operands[0]);
  const bool is_signed =
      rule.reading == Reading::Signed ||
      (rule.reading != Reading::Unsigned && ir::scalar_type_of(module, leader) == ScalarType::Int);
  builder.move_before(value);
  for (size_t index = 0; index < operands.size(); ++index) {
    const Value type = module.type_of(operands[index]);
    const Value wanted = with_signedness(builder, type, is_signed && index < rule.first_count);
    if (wanted != type) {
      operands[index] = builder.emit(Op::Bitcast, wanted, {operands[index]});
    }
  }
  if (const Value own_type = with_signedness(builder, result_type, is_signed);
      own_type != result_type) {
    const Value own = builder.emit(module.op(value), own_type, module[value].operands());
    module.rewrite(value, Op::Bitcast, result_type, {own});
  }
}

}  // namespace

void match_signedness(ir::Module& module) {
  ir::Builder builder(module);
  ir::for_each_instruction(module, [&](Value value) {
    const std::optional<Std450> function = ir::as_std450(module, value);
    if (const auto rule = function ? sign_rule(*function) : sign_rule(module.op(value))) {
      apply_sign_rule(builder, value, *rule);
    }
  });
}

}  // namespace gliss::passes

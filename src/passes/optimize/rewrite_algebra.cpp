// Algebraic simplification, as tables of rules.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "eval/lane.h"
#include "ir/types.h"
#include "passes/optimize/fold_constants.h"
#include "passes/optimize/rewrite.h"

namespace gliss::passes {
namespace {

using spirv::Std450;

// Vulkan lets an inexact rule ignore NaN, infinity, the sign of zero and rounding, unless the
// shader asks otherwise.
enum Exactness : uint8_t { Exact, Inexact };

// What the right operand of `x op y` must be. A vector must be so in each component.
enum Pattern : uint8_t { IsZero, IsOne, IsMinusOne, IsX };
enum Simplified : uint8_t { GivesX, GivesY, GivesZero, GivesOne, GivesMinusX, GivesNotX };

struct Identity {
  Op op;
  Pattern pattern;
  Simplified simplified;
  Exactness exactness = Exact;
};

// False is zero and true is one. Rows of one opcode are adjacent.
constexpr Identity kIdentities[] = {
    {Op::IAdd, IsZero, GivesX},
    {Op::ISub, IsZero, GivesX},
    {Op::ISub, IsX, GivesZero},
    {Op::IMul, IsZero, GivesZero},
    {Op::IMul, IsOne, GivesX},
    {Op::IMul, IsMinusOne, GivesMinusX},
    {Op::UDiv, IsOne, GivesX},
    {Op::SDiv, IsOne, GivesX},
    {Op::UMod, IsOne, GivesZero},
    {Op::SMod, IsOne, GivesZero},
    {Op::SRem, IsOne, GivesZero},

    {Op::ShiftLeftLogical, IsZero, GivesX},
    {Op::ShiftRightLogical, IsZero, GivesX},
    {Op::ShiftRightArithmetic, IsZero, GivesX},
    {Op::BitwiseAnd, IsZero, GivesZero},
    {Op::BitwiseAnd, IsMinusOne, GivesX},
    {Op::BitwiseAnd, IsX, GivesX},
    {Op::BitwiseOr, IsZero, GivesX},
    {Op::BitwiseOr, IsMinusOne, GivesY},
    {Op::BitwiseOr, IsX, GivesX},
    {Op::BitwiseXor, IsZero, GivesX},
    {Op::BitwiseXor, IsX, GivesZero},

    {Op::LogicalAnd, IsZero, GivesZero},
    {Op::LogicalAnd, IsOne, GivesX},
    {Op::LogicalAnd, IsX, GivesX},
    {Op::LogicalOr, IsZero, GivesX},
    {Op::LogicalOr, IsOne, GivesOne},
    {Op::LogicalOr, IsX, GivesX},
    {Op::LogicalEqual, IsZero, GivesNotX},
    {Op::LogicalEqual, IsOne, GivesX},
    {Op::LogicalEqual, IsX, GivesOne},
    {Op::LogicalNotEqual, IsZero, GivesX},
    {Op::LogicalNotEqual, IsOne, GivesNotX},
    {Op::LogicalNotEqual, IsX, GivesZero},

    {Op::IEqual, IsX, GivesOne},
    {Op::INotEqual, IsX, GivesZero},
    {Op::ULessThan, IsZero, GivesZero},
    {Op::ULessThan, IsX, GivesZero},
    {Op::UGreaterThanEqual, IsZero, GivesOne},
    {Op::UGreaterThanEqual, IsX, GivesOne},
    {Op::UGreaterThan, IsX, GivesZero},
    {Op::ULessThanEqual, IsX, GivesOne},
    {Op::SLessThan, IsX, GivesZero},
    {Op::SGreaterThanEqual, IsX, GivesOne},
    {Op::SGreaterThan, IsX, GivesZero},
    {Op::SLessThanEqual, IsX, GivesOne},

    {Op::FAdd, IsZero, GivesX, Inexact},
    {Op::FSub, IsZero, GivesX, Inexact},
    {Op::FMul, IsZero, GivesZero, Inexact},
    {Op::FMul, IsOne, GivesX, Inexact},
    {Op::FMul, IsMinusOne, GivesMinusX, Inexact},
    {Op::FDiv, IsOne, GivesX, Inexact},
    {Op::VectorTimesScalar, IsZero, GivesZero, Inexact},
    {Op::VectorTimesScalar, IsOne, GivesX, Inexact},
    {Op::MatrixTimesScalar, IsOne, GivesX, Inexact},
    {Op::Dot, IsZero, GivesZero, Inexact},
};

// 0 op y  ->  0. Where y is zero or too large a shift, the result was undefined.
constexpr Op kKeepingZero[] = {
    Op::UDiv,
    Op::SDiv,
    Op::UMod,
    Op::SMod,
    Op::SRem,
    Op::ShiftLeftLogical,
    Op::ShiftRightLogical,
    Op::ShiftRightArithmetic,
};

// The operands of these may change places.
constexpr Op kCommutative[] = {
    Op::IAdd,         Op::IMul,
    Op::FAdd,         Op::FMul,
    Op::Dot,          Op::BitwiseAnd,
    Op::BitwiseOr,    Op::BitwiseXor,
    Op::LogicalAnd,   Op::LogicalOr,
    Op::LogicalEqual, Op::IEqual,
    Op::INotEqual,    Op::LogicalNotEqual,
    Op::FOrdEqual,    Op::FUnordNotEqual,
};

// (x inner a) outer b  ->  x inner (a combine b), for constants a and b.
struct Regrouping {
  Op outer;
  Op inner;
  Op combine;
};

constexpr Regrouping kRegroupings[] = {
    {Op::IAdd, Op::IAdd, Op::IAdd},
    {Op::IAdd, Op::ISub, Op::ISub},
    {Op::ISub, Op::IAdd, Op::ISub},
    {Op::ISub, Op::ISub, Op::IAdd},
    {Op::IMul, Op::IMul, Op::IMul},
    {Op::BitwiseAnd, Op::BitwiseAnd, Op::BitwiseAnd},
    {Op::BitwiseOr, Op::BitwiseOr, Op::BitwiseOr},
    {Op::BitwiseXor, Op::BitwiseXor, Op::BitwiseXor},
};

// x outer -y  ->  x result y
struct Absorption {
  Op outer;
  Op negation;
  Op result;
};

constexpr Absorption kAbsorptions[] = {
    {Op::IAdd, Op::SNegate, Op::ISub},
    {Op::ISub, Op::SNegate, Op::IAdd},
    {Op::FAdd, Op::FNegate, Op::FSub},
    {Op::FSub, Op::FNegate, Op::FAdd},
};

// Each is true just when the other is false. Ordering floats is left out, since drivers differ in
// how they treat the unordered comparisons that it would need.
constexpr std::pair<Op, Op> kOpposites[] = {
    {Op::IEqual, Op::INotEqual},
    {Op::ULessThan, Op::UGreaterThanEqual},
    {Op::UGreaterThan, Op::ULessThanEqual},
    {Op::SLessThan, Op::SGreaterThanEqual},
    {Op::SGreaterThan, Op::SLessThanEqual},
    {Op::FOrdEqual, Op::FUnordNotEqual},
    {Op::LogicalEqual, Op::LogicalNotEqual},
};

// f(..., pattern, ...)  ->  one of the arguments. All are inexact.
struct FunctionIdentity {
  Std450 function;
  uint8_t argument;
  Pattern pattern;
  uint8_t result;
};

constexpr FunctionIdentity kFunctionIdentities[] = {
    {Std450::FMix, 2, IsZero, 0}, {Std450::FMix, 2, IsOne, 1}, {Std450::FMix, 1, IsX, 0},
    {Std450::FMin, 1, IsX, 0},    {Std450::FMax, 1, IsX, 0},   {Std450::Fma, 0, IsZero, 2},
    {Std450::Fma, 1, IsZero, 2},
};

// What the tables have for each core opcode, so that most instructions need no search.
struct BinaryRules {
  uint8_t first_identity = 0;
  uint8_t identity_count = 0;
  bool is_commutative = false;
};

constexpr auto kBinaryRules = [] {
  std::array<BinaryRules, static_cast<size_t>(Op::BitwiseAnd) + 1> rules{};
  for (size_t row = std::size(kIdentities); row-- > 0;) {
    BinaryRules& entry = rules[static_cast<size_t>(kIdentities[row].op)];
    entry.first_identity = static_cast<uint8_t>(row);
    ++entry.identity_count;
  }
  for (const Op op : kCommutative) {
    rules[static_cast<size_t>(op)].is_commutative = true;
  }
  return rules;
}();

eval::Lane number(ScalarType scalar, int value) {
  return is_float(scalar) ? eval::from_double(scalar, value)
                          : eval::from_integer(scalar, static_cast<uint64_t>(value));
}

class Algebra {
 public:
  Algebra(Context& context, Value value)
      : context_(context), module_(context.module), value_(value), instruction_(module_[value]) {}

  Value rewrite() {
    switch (instruction_.op) {
      case Op::LogicalNot:
        return rewrite_not();
      case Op::FNegate:
      case Op::SNegate:
      case Op::Not:
        return module_.op(x()) == instruction_.op ? as_result(operand_of(x())) : Value{};
      case Op::Bitcast:
        return rewrite_bitcast();
      case Op::Select:
        return rewrite_select();
      case Op::ExtInst:
        return rewrite_function();
      default:
        return static_cast<size_t>(instruction_.op) < kBinaryRules.size()
                   ? rewrite_binary(kBinaryRules[static_cast<size_t>(instruction_.op)])
                   : Value{};
    }
  }

 private:
  // The first two operands, as the tables call them.
  Value x() const { return ir::Binary(instruction_).left(); }
  Value y() const { return ir::Binary(instruction_).right(); }
  Value operand_of(Value unary) const { return ir::Unary(module_, unary).operand(); }
  bool is_constant(Value value) const { return ir::is_plain_constant(module_.op(value)); }
  Value become(Op op, ir::Operands operands) { return rewrite_as(context_, value_, op, operands); }

  // An integer operation may give another signedness than its operands have.
  Value as_result(Value value) {
    return module_.type_of(value) == instruction_.type ? value : become(Op::Bitcast, {value});
  }

  bool allows(Exactness exactness) const {
    return exactness == Exact ||
           !(instruction_.flags.has(ir::Flag::NoContraction) || context_.facts.has_invariant ||
             context_.facts.has_float_controls);
  }

  bool matches(Pattern pattern, Value operand, Value first) const {
    if (pattern == IsX) {
      return operand == first;
    }
    const std::optional<eval::Lane> bits = ir::splat_bits(module_, operand);
    if (!bits || *bits == 0) {
      return bits && pattern == IsZero;
    }
    const std::optional<ScalarType> scalar = ir::scalar_type_of(module_, module_.type_of(operand));
    return pattern != IsZero && scalar && *bits == number(*scalar, pattern == IsOne ? 1 : -1);
  }

  Value produce(Simplified simplified) {
    switch (simplified) {
      case GivesX:
        return as_result(x());
      case GivesY:
        return as_result(y());
      case GivesZero:
        return ir::splat_constant(context_.builder, instruction_.type, 0);
      case GivesOne:
        return ir::splat_constant(context_.builder, instruction_.type, 1);
      case GivesMinusX:
        return become(instruction_.op == Op::FMul ? Op::FNegate : Op::SNegate, {x()});
      case GivesNotX:
        return become(Op::LogicalNot, {x()});
    }
    return {};
  }

  // A constant goes to the right, and otherwise the newer value. But floats stay in the author's
  // order, from which drivers choose the products to fuse and the registers to add them in.
  bool is_out_of_order() const {
    if (is_constant(x()) != is_constant(y())) {
      return is_constant(x());
    }
    const Op op = instruction_.op;
    return op != Op::FAdd && op != Op::FMul && op != Op::Dot && x().index > y().index;
  }

  Value rewrite_binary(BinaryRules rules) {
    if (rules.is_commutative && is_out_of_order()) {
      std::swap(instruction_.operands()[ir::Binary::kLeft],
                instruction_.operands()[ir::Binary::kRight]);
    }
    if (rules.identity_count == 0) {
      return {};
    }
    if (is_constant(x()) && std::ranges::count(kKeepingZero, instruction_.op) != 0 &&
        matches(IsZero, x(), {})) {
      return as_result(x());
    }
    if (const Value uncancelled = cancel()) {
      return uncancelled;
    }
    if (!is_constant(y()) && x() != y()) {
      return absorb_negation(rules.is_commutative);
    }
    for (const Identity& identity :
         std::span(kIdentities).subspan(rules.first_identity, rules.identity_count)) {
      if (allows(identity.exactness) && matches(identity.pattern, y(), x())) {
        return produce(identity.simplified);
      }
    }
    return regroup();
  }

  // (a * y) / y and (a / y) * y  ->  a
  Value cancel() const {
    const bool divides = instruction_.op == Op::FDiv;
    if (!divides && instruction_.op != Op::FMul) {
      return {};
    }
    const auto without = [&](Value inner, Value factor) {
      const ir::Binary operation(module_, inner);
      if (operation.op() != (divides ? Op::FMul : Op::FDiv) || !allows(Inexact) ||
          module_[inner].flags.has(ir::Flag::NoContraction) || !can_absorb(inner)) {
        return Value{};
      }
      if (operation.right() == factor) {
        return operation.left();
      }
      return divides && operation.left() == factor ? operation.right() : Value{};
    };
    const Value left = without(x(), y());
    return left || divides ? left : without(y(), x());
  }

  Value regroup() {
    const ir::Binary inner(module_, x());
    for (const Regrouping& rule : kRegroupings) {
      if (rule.outer == instruction_.op && rule.inner == inner.op() && is_constant(inner.right())) {
        const Value combined =
            evaluate(context_, rule.combine, instruction_.type, std::array{inner.right(), y()});
        return combined ? become(rule.inner, {inner.left(), combined}) : Value{};
      }
    }
    return {};
  }

  bool can_absorb(Value inner) const {
    return !module_.has_decoration(inner, spirv::Decoration::FPFastMathMode);
  }

  Value absorb_negation(bool commutes) {
    for (const Absorption& rule : kAbsorptions) {
      if (rule.outer != instruction_.op ||
          !allows(rule.negation == Op::FNegate ? Inexact : Exact)) {
        continue;
      }
      if (module_.op(y()) == rule.negation && can_absorb(y())) {
        return become(rule.result, {x(), operand_of(y())});
      }
      if (commutes && module_.op(x()) == rule.negation && can_absorb(x())) {
        return become(rule.result, {y(), operand_of(x())});
      }
    }
    return {};
  }

  Value rewrite_not() {
    const ir::Instruction& inner = module_[x()];
    if (inner.op == Op::LogicalNot) {
      return operand_of(x());
    }
    for (const auto& [one, other] : kOpposites) {
      if ((inner.op == one || inner.op == other) && can_absorb(x())) {
        return become(inner.op == one ? other : one, inner.operands());
      }
    }
    return {};
  }

  // Not every pair of types can be cast directly, so only a round trip and a pair of numeric casts
  // are shortened.
  Value rewrite_bitcast() {
    if (module_.type_of(x()) == instruction_.type) {
      return x();
    }
    if (module_.op(x()) != Op::Bitcast) {
      return {};
    }
    const Value source = operand_of(x());
    const auto is_word = [&](Value type) {
      return ir::NumberType::matches(module_.op(type)) &&
             ir::NumberType(module_, type).width() == 32;
    };
    const bool is_direct = module_.type_of(source) == instruction_.type ||
                           (is_word(module_.type_of(source)) && is_word(instruction_.type));
    return is_direct ? as_result(source) : Value{};
  }

  Value rewrite_select() {
    const ir::Select select(instruction_);
    const Value if_true = select.if_true();
    const Value if_false = select.if_false();
    if (const std::optional<eval::Lane> bits = ir::splat_bits(module_, x())) {
      return *bits != 0 ? if_true : if_false;
    }
    if (if_true == if_false) {
      return if_true;
    }
    if (module_.op(x()) == Op::LogicalNot) {
      return become(Op::Select, {operand_of(x()), if_false, if_true});
    }
    if (module_.type_of(x()) != instruction_.type) {
      return {};
    }
    if (if_false == x() || matches(IsZero, if_false, {})) {
      return become(Op::LogicalAnd, {x(), if_true});
    }
    if (if_true == x() || matches(IsOne, if_true, {})) {
      return become(Op::LogicalOr, {x(), if_false});
    }
    const bool is_negation = matches(IsZero, if_true, {}) && matches(IsOne, if_false, {});
    return is_negation ? become(Op::LogicalNot, {x()}) : Value{};
  }

  Value rewrite_function() {
    const std::optional<Std450> function = ir::as_std450(module_, value_);
    const std::span<const Value> arguments = ir::ext_inst_arguments(instruction_);
    // Drivers expand it before they optimise, and then cannot see that the length is 1.
    if (function == Std450::Normalize && ir::as_std450(module_, arguments[0]) == function &&
        allows(Inexact)) {
      return arguments[0];
    }
    for (const FunctionIdentity& rule : kFunctionIdentities) {
      if (rule.function == function && std::max(rule.argument, rule.result) < arguments.size() &&
          allows(Inexact) && matches(rule.pattern, arguments[rule.argument], arguments[0])) {
        return as_result(arguments[rule.result]);
      }
    }
    return {};
  }

  Context& context_;
  ir::Module& module_;
  Value value_;
  ir::Instruction& instruction_;
};

}  // namespace

bool is_commutative(Op op) {
  const auto index = static_cast<size_t>(op);
  return index < kBinaryRules.size() && kBinaryRules[index].is_commutative;
}

Value rewrite_algebra(Context& context, Value value) { return Algebra(context, value).rewrite(); }

}  // namespace gliss::passes

// WGSL evaluates an expression of constants when it compiles a shader, and one of overrides when it
// makes a pipeline. What would be an undefined value at run time is then an error, even in code
// that never runs: an overflow, a division by zero, a NaN, an index out of range, a shift that is
// too long. So operations on constants are folded here, and an early operand that could still be
// faulted is held in a `let`, which is never early:
//
//   x / 0   ->   let zero = 0; x / zero
#include <algorithm>
#include <functional>
#include <optional>

#include "eval/lane.h"
#include "ir/access.h"
#include "ir/constants.h"
#include "ir/effects.h"
#include "ir/operands.h"
#include "ir/walk.h"
#include "text/wgsl/steps.h"

namespace gliss::text::wgsl {
namespace {

using spirv::Std450;

// The operations that no values make an error. Integers wrap in const-expressions too.
bool is_always_defined(Op op) {
  switch (op) {
    case Op::CopyObject:
    case Op::CompositeConstruct:
    case Op::CompositeExtract:
    case Op::VectorShuffle:
    case Op::IAdd:
    case Op::ISub:
    case Op::IMul:
    case Op::BitwiseAnd:
    case Op::BitwiseOr:
    case Op::BitwiseXor:
    case Op::Not:
    case Op::FNegate:
      return true;
    default:
      return spirv::shape(op).op_class == spirv::OpClass::RelationalAndLogical;
  }
}

class EarlyValues {
 public:
  explicit EarlyValues(Context& context)
      : context_(context), module_(context.module), builder_(context.builder) {}

  void run() {
    ir::for_each_instruction(module_, [&](Value value) {
      if (module_.op(value) != Op::Phi && module_.type_of(value)) {
        visit(value);
      } else if (module_.op(value) == Op::Store) {
        see_through_copy(module_[value].operands()[ir::Store::kObject]);
      }
    });
  }

 private:
  bool is_early(Value value) const {
    return spirv::is_constant(module_.op(value)) || is_early_.get(value) != 0;
  }

  void see_through_copy(Value& operand) {
    if (module_.op(operand) == Op::CopyObject && !context_.has(operand, Note::Held)) {
      operand = ir::Unary(module_, operand).operand();
    }
    if (module_.op(operand) == Op::Undef) {
      operand = builder_.null_constant(module_.type_of(operand));
    }
  }

  // WGSL cannot assign to a swizzle, so a constructor is the plainest form of a changed vector.
  void construct_in_place_of(Value insertion) {
    const ir::CompositeInsert view(module_, insertion);
    builder_.move_before(insertion);
    SmallVector<Value> parts;
    for (uint32_t index = 0; index < context_.part_count(view.result_type()); ++index) {
      parts.push_back(index == view.path()[0].index ? view.object()
                                                    : builder_.extract(view.composite(), index));
      if (parts.back() != view.object()) {
        visit(parts.back());
      }
    }
    module_.rewrite(insertion, Op::CompositeConstruct, view.result_type(), parts);
  }

  void visit(Value value) {
    if (module_.op(value) == Op::CompositeInsert &&
        module_.op(module_.type_of(value)) == Op::TypeVector) {
      construct_in_place_of(value);
    }
    const Op op = module_.op(value);
    // What a variable holds is never early. An insertion becomes a variable too, whose start needs
    // no store if it is undefined.
    if (op == Op::CompositeInsert || op == Op::Variable || op == Op::Load) {
      return;
    }
    bool has_only_early = true;
    SmallVector<Value> operands;
    ir::for_each_id_operand(module_, value, [&](Value& operand) {
      if (module_.op(operand) != Op::ExtInstImport) {
        see_through_copy(operand);
        has_only_early &= is_early(operand);
        operands.push_back(operand);
      }
    });
    if (const Value known = op == Op::CompositeExtract ? extracted(value) : Value{}) {
      module_.rewrite(value, Op::CopyObject, module_.type_of(value), {known});
      is_early_[value] = is_early(known) ? 1 : 0;
    } else if (has_only_early && !operands.empty() && ir::effects(module_, value).empty()) {
      settle(value, operands);
    } else {
      hold_faulted_operands(value);
    }
  }

  // --- Operations that have only early operands

  void settle(Value value, std::span<const Value> operands) {
    const Op op = module_.op(value);
    const Value type = module_.type_of(value);
    const bool are_plain = std::ranges::all_of(
        operands, [&](Value operand) { return ir::is_plain_constant(module_.op(operand)); });
    const bool converts_integer =
        (op == Op::Bitcast || op == Op::ConvertSToF || op == Op::ConvertUToF) &&
        is_integer(*ir::scalar_type_of(module_, module_.type_of(operands[0])));
    const std::optional<ScalarType> scalar = ir::scalar_type_of(module_, type);
    if (const Value folded = are_plain ? fold(value, operands) : Value{}) {
      module_.rewrite(value, Op::CopyObject, type, {folded});
      is_early_[value] = 1;
    } else if (is_always_defined(op) ||
               (converts_integer &&
                (op == Op::Bitcast ? is_integer(*scalar) : scalar == ScalarType::Float))) {
      is_early_[value] = 1;
    } else {
      hold_faulted_operands(value);
      const std::span<Value> own = arguments_of(value);
      if (std::ranges::all_of(own, [&](Value operand) { return is_early(operand); })) {
        hold(value, own[0]);
      }
    }
  }

  Value fold(Value value, std::span<const Value> operands) {
    const Op op = module_.op(value);
    const Value type = module_.type_of(value);
    if (const std::optional<Std450> function = ir::as_std450(module_, value)) {
      return ir::evaluate(builder_, *function, type, operands);
    }
    if (op == Op::CompositeConstruct) {
      return operands.size() == context_.part_count(type)
                 ? builder_.composite_constant(type, operands)
                 : Value{};
    }
    const bool has_literals = operands.size() != module_[value].operand_count();
    return op == Op::CopyObject || has_literals ? Value{}
                                                : ir::evaluate(builder_, op, type, operands);
  }

  // The part of a constant, or of a value that was just put together. Null for any other.
  Value extracted(Value value) {
    const ir::CompositeExtract extraction(module_, value);
    Value part = extraction.composite();
    for (const ir::Operand index : extraction.path()) {
      const ir::Instruction& whole = module_[part];
      if (whole.op == Op::CompositeConstruct &&
          whole.operand_count() == context_.part_count(whole.type)) {
        part = whole.operand(index.index);
      } else {
        part = ir::is_plain_constant(whole.op) ? ir::constant_part(builder_, part, index.index)
                                               : Value{};
      }
    }
    return part;
  }

  // --- Operands that are faulted even if the others are not early

  std::span<Value> arguments_of(Value value) {
    return module_[value].operands().subspan(
        module_.op(value) == Op::ExtInst ? ir::ExtInst::kFirstArgument : 0);
  }

  void hold(Value user, Value& operand) {
    builder_.move_before(user);
    operand = builder_.emit(Op::CopyObject, module_.type_of(operand), {operand});
    context_.notes[operand].add(Note::Held);
  }

  // The components of a plain constant. Empty for any other value.
  SmallVector<double, 4> numbers_of(Value value) {
    SmallVector<double, 4> numbers;
    const Value type = module_.type_of(value);
    const uint32_t count = ir::component_count(module_, type);
    const ScalarType scalar = *ir::scalar_type_of(module_, type);
    for (uint32_t index = 0; index < count && ir::is_plain_constant(module_.op(value)); ++index) {
      const eval::Lane lane =
          ir::constant_bits(module_, count > 1 ? ir::constant_part(builder_, value, index) : value)
              .value_or(0);
      numbers.push_back(is_float(scalar) ? eval::to_double(scalar, lane)
                                         : static_cast<double>(eval::to_integer(scalar, lane)));
    }
    return numbers;
  }

  template <typename IsFine>
  void require(Value user, Value& operand, const IsFine& is_fine) {
    if (is_early(operand)) {
      const SmallVector<double, 4> numbers = numbers_of(operand);
      if (numbers.empty() || !std::ranges::all_of(numbers, is_fine)) {
        hold(user, operand);
      }
    }
  }

  void require_below(Value user, Value& operand, double limit) {
    require(user, operand, [limit](double number) { return number >= 0 && number < limit; });
  }

  template <typename AreFine>
  void require_pair(Value user, Value& first, Value second, const AreFine& are_fine) {
    if (is_early(first) && is_early(second)) {
      const SmallVector<double, 4> firsts = numbers_of(first);
      if (firsts.empty() || !std::ranges::equal(firsts, numbers_of(second), are_fine)) {
        hold(user, first);
      }
    }
  }

  void require_index(Value user, Value& index, Value type) {
    if (context_.has(type, Note::SizedByOverride)) {
      require_below(user, index, 1);
    } else if (is_early(index)) {
      require_below(
          user, index,
          module_.op(type) == Op::TypeRuntimeArray ? INT32_MAX : context_.part_count(type));
    }
  }

  void hold_faulted_operands(Value value) {
    constexpr double kLargestSubgroup = 128;
    const std::span<Value> operands = arguments_of(value);
    switch (module_.op(value)) {
      case Op::SDiv:
      case Op::UDiv:
      case Op::SRem:
      case Op::UMod:
        require(value, operands[1], [](double divisor) { return divisor != 0; });
        break;
      case Op::ShiftLeftLogical:
      case Op::ShiftRightLogical:
      case Op::ShiftRightArithmetic:
        require_below(value, operands[1], 32);
        break;
      case Op::BitFieldInsert:
      case Op::BitFieldSExtract:
      case Op::BitFieldUExtract:
        require_pair(value, operands.last(2)[0], operands.back(),
                     [](double offset, double count) { return offset + count <= 32; });
        break;
      case Op::VectorExtractDynamic:
      case Op::VectorInsertDynamic:
        require_index(value, operands.back(), module_.type_of(operands[0]));
        break;
      case Op::AccessChain:
      case Op::InBoundsAccessChain:
        hold_faulted_indices(value);
        break;
      case Op::GroupNonUniformBroadcast:
      case Op::GroupNonUniformShuffle:
      case Op::GroupNonUniformShuffleXor:
      case Op::GroupNonUniformShuffleUp:
      case Op::GroupNonUniformShuffleDown:
        require_below(value, operands.back(), kLargestSubgroup);
        break;
      case Op::ExtInst:
        hold_faulted_arguments(value, operands);
        break;
      default:
        break;
    }
  }

  void hold_faulted_indices(Value chain) {
    Value type = ir::stored_type(module_, ir::AccessChain(module_, chain).base());
    for (Value& index : module_[chain].operands().subspan(ir::AccessChain::kFirstIndex)) {
      const uint64_t number = ir::constant_bits(module_, index).value_or(0);
      if (module_.op(type) != Op::TypeStruct) {
        require_index(chain, index, type);
      }
      type = ir::part_type(module_, type, number);
    }
  }

  void hold_faulted_arguments(Value value, std::span<Value> arguments) {
    switch (ir::as_std450(module_, value).value_or(Std450::Round)) {
      case Std450::FClamp:
      case Std450::SClamp:
      case Std450::UClamp:
        require_pair(value, arguments[1], arguments[2], std::less_equal());
        break;
      case Std450::SmoothStep:
        // Only equal edges are an error now, but earlier editions also faulted those that descend.
        require_pair(value, arguments[0], arguments[1], std::less());
        break;
      case Std450::Ldexp: {
        const bool is_half =
            ir::scalar_type_of(module_, module_.type_of(value)) == ScalarType::Float16;
        require(value, arguments[1],
                [&](double exponent) { return exponent <= (is_half ? 16 : 128); });
        break;
      }
      default:
        break;
    }
  }

  Context& context_;
  ir::Module& module_;
  ir::Builder& builder_;
  IdMap<ir::Instruction, uint8_t> is_early_;
};

}  // namespace

void defer_early_values(Context& context) { EarlyValues(context).run(); }

}  // namespace gliss::text::wgsl

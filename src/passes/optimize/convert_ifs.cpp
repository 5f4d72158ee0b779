#include "passes/optimize/convert_ifs.h"

#include <algorithm>

#include "base/small_vector.h"
#include "ir/control_flow.h"
#include "ir/effects.h"
#include "ir/types.h"
#include "passes/optimize/control_edits.h"
#include "passes/optimize/memory.h"

namespace gliss::passes {
namespace {

using spirv::OpClass;
using spirv::Std450;

constexpr uint32_t kMaxArmSize = 6;
constexpr uint32_t kMaxSelects = 6;
// In operations on one component. About what a branch costs where invocations disagree.
constexpr uint32_t kMaxArmCost = 4;
// How deep an expression is followed to see that it is uniform.
constexpr uint32_t kMaxConditionDepth = 4;

constexpr Std450 kCheapFunctions[] = {
    Std450::FAbs, Std450::SAbs, Std450::FSign, Std450::Floor,  Std450::Ceil, Std450::Fract,
    Std450::FMin, Std450::UMin, Std450::SMin,  Std450::FMax,   Std450::UMax, Std450::SMax,
    Std450::Step, Std450::FMix, Std450::Fma,   Std450::FClamp,
};

// A descriptor need not be valid unless it is used, so only memory without one is always there.
bool is_always_readable(const Context& context, Value pointer) {
  const ir::Module& module = context.module;
  const ir::Instruction& chain = module[pointer];
  const Value variable = is_access_chain(chain.op) ? ir::AccessChain(chain).base() : pointer;
  const auto storage = ir::storage_class(module, chain.type);
  if (module.op(variable) != Op::Variable ||
      (storage != spirv::StorageClass::PushConstant && storage != spirv::StorageClass::Input)) {
    return false;
  }
  return variable == pointer || constant_path(module, pointer).has_value();
}

bool can_speculate(const Context& context, Value value) {
  const ir::Module& module = context.module;
  const ir::Instruction& instruction = module[value];
  switch (instruction.op) {
    case Op::AccessChain:
      return is_always_readable(context, value);
    case Op::Load:
      return is_always_readable(context, ir::Load(instruction).pointer()) &&
             !is_ordered_access(context, value);
    case Op::ExtInst:
      return std::count(std::begin(kCheapFunctions), std::end(kCheapFunctions),
                        ir::as_std450(module, value)) != 0;
    // The behaviour of these is undefined for some operands, not just the result.
    case Op::UDiv:
    case Op::SDiv:
    case Op::UMod:
    case Op::SRem:
    case Op::SMod:
    case Op::ConvertFToU:
    case Op::ConvertFToS:
    case Op::VectorExtractDynamic:
    case Op::VectorInsertDynamic:
    // These are costly.
    case Op::FDiv:
    case Op::FRem:
    case Op::FMod:
    case Op::VectorTimesMatrix:
    case Op::MatrixTimesVector:
    case Op::MatrixTimesMatrix:
      return false;
    default:
      break;
  }
  const OpClass op_class = spirv::shape(instruction.op).op_class;
  const bool computes = op_class == OpClass::Arithmetic || op_class == OpClass::Bit ||
                        op_class == OpClass::Composite || op_class == OpClass::Conversion ||
                        op_class == OpClass::RelationalAndLogical;
  return computes && ir::effects(module, value).empty();
}

// Whether the value is plainly the same in all invocations. It recurses no deeper than `depth`.
bool is_uniform(const ir::Module& module, Value value, uint32_t depth) {
  if (!module[value].parent) {
    return true;
  }
  if (module.op(value) == Op::Load) {
    const Value pointer = ir::Load(module, value).pointer();
    return ir::storage_class(module, module.type_of(pointer)) != spirv::StorageClass::Input &&
           is_read_only(module, root_pointer(module, pointer)) && constant_path(module, pointer);
  }
  bool is_same = depth > 0 && module[value].operand_count() <= kMaxArmSize &&
                 ir::effects(module, value).empty();
  ir::for_each_id_operand(module, value, [&](Value operand) {
    is_same = is_same && is_uniform(module, operand, depth - 1);
  });
  return is_same;
}

uint32_t cost_of(const ir::Module& module, Value value) {
  const OpClass op_class = spirv::shape(module.op(value)).op_class;
  return op_class == OpClass::Composite || is_access_chain(module.op(value))
             ? 0
             : ir::component_count(module, module.type_of(value));
}

bool is_cheap_arm(const Context& context, Value arm, Value merge, uint32_t max_cost) {
  const ir::Module& module = context.module;
  if (arm == merge) {
    return true;
  }
  uint32_t size = 0;
  uint32_t cost = 0;
  for (const Value value : module.instructions(arm)) {
    if (module.op(value) == Op::Branch) {
      return ir::Branch(module, value).target() == merge;
    }
    if (ir::is_debug_info(module, value)) {
      continue;
    }
    cost += cost_of(module, value);
    if (++size > kMaxArmSize || cost > max_cost || !can_speculate(context, value)) {
      return false;
    }
  }
  return false;
}

bool has_selectable_phis(const ir::Module& module, Value merge) {
  uint32_t count = 0;
  for (Value phi = module.first_instruction(merge); module.op(phi) == Op::Phi;
       phi = module[phi].next) {
    const Op type = module.op(module.type_of(phi));
    const bool fits = type == Op::TypeBool || type == Op::TypeInt || type == Op::TypeFloat ||
                      type == Op::TypeVector;
    if (!fits || ++count > kMaxSelects ||
        is_storage_float(*ir::scalar_type_of(module, module.type_of(phi)))) {
      return false;
    }
  }
  return true;
}

bool can_convert(const Context& context, Value header, Value merge) {
  const ir::Module& module = context.module;
  const ir::BranchConditional branch(module, module.last_instruction(header));
  const ir::Merge selection(module, ir::merge_instruction(module, header));
  const auto has_arms_within = [&](uint32_t max_cost) {
    return is_cheap_arm(context, branch.if_true(), merge, max_cost) &&
           is_cheap_arm(context, branch.if_false(), merge, max_cost);
  };
  // Where all invocations agree, a branch is nearly free and skips its arm.
  return !spirv::has_any(selection.control(), spirv::SelectionControl::DontFlatten) &&
         !ir::continue_target(module, merge) && has_arms_within(kMaxArmCost) &&
         has_selectable_phis(module, merge) &&
         (has_arms_within(0) || !is_uniform(module, branch.condition(), kMaxConditionDepth));
}

// Before SPIR-V 1.4, a vector is selected by a vector of conditions.
Value condition_for(Context& context, Value type, Value branch) {
  const Value condition = ir::BranchConditional(context.module, branch).condition();
  const uint32_t count = ir::component_count(context.module, type);
  if (count == 1 || context.module.version >= SpirvVersion::V1_4) {
    return condition;
  }
  ir::Builder builder(context.module);
  builder.move_before(branch);
  return builder.construct(builder.vector_type(ScalarType::Bool, count),
                           SmallVector<Value, 4>(count, condition));
}

void convert(Context& context, Value header, Value merge) {
  ir::Module& module = context.module;
  const Value branch = module.last_instruction(header);
  const ir::BranchConditional test(module, branch);
  const Value arms[] = {test.if_true(), test.if_false()};
  module.erase(module[branch].previous);

  const Value if_true = test.if_true() == merge ? header : test.if_true();
  for (const Value phi : module.instructions(merge)) {
    const ir::Instruction& instruction = module[phi];
    if (instruction.op != Op::Phi) {
      break;
    }
    const ir::Phi incoming(instruction);
    const size_t true_edge = context.resolve(incoming.block(0)) == if_true ? 0 : 1;
    module.rewrite(phi, Op::Select, instruction.type,
                   {condition_for(context, instruction.type, branch), incoming.value(true_edge),
                    incoming.value(1 - true_edge)});
  }
  for (const Value arm : arms) {
    if (arm == merge) {
      continue;
    }
    for (const Value value : module.instructions(arm)) {
      if (value != module.last_instruction(arm) && !ir::is_debug_info(module, value)) {
        module.detach(value);
        module.insert_before(branch, value);
      }
    }
    module.erase(arm);
  }
  absorb_block(context, header, merge);
}

}  // namespace

bool convert_ifs(Context& context, Value function) {
  ir::Module& module = context.module;
  // Deciding at the merge block lets inner `if`s go first, and moves each instruction only once.
  ir::ValueMap<Value> branch_merging_at(context.scratch);
  bool changed = false;
  for (const Value block : module.blocks(function)) {
    const Value terminator = module.last_instruction(block);
    if (module.op(terminator) == Op::BranchConditional &&
        module.op(module[terminator].previous) == Op::SelectionMerge) {
      branch_merging_at.set(ir::merge_block(module, block), terminator);
    }
    const Value header = module[branch_merging_at[block]].parent;
    if (header && can_convert(context, header, block)) {
      convert(context, header, block);
      changed = true;
    }
  }
  context.commit_phis(function);
  return changed;
}

}  // namespace gliss::passes

#include "passes/optimize/control_edits.h"

#include <optional>

#include "ir/control_flow.h"
#include "ir/operands.h"
#include "ir/types.h"

namespace gliss::passes {
namespace {

Value certain_case(const ir::Module& module, const ir::Switch& choice) {
  const std::optional<uint64_t> selector = ir::constant_bits(module, choice.selector());
  if (!selector) {
    return choice.case_count() == 0 ? choice.default_target() : Value{};
  }
  // A narrow case value may be sign-extended, which the selector's bits are not.
  const uint32_t width = ir::IntType(module, module.type_of(choice.selector())).width();
  const uint64_t mask = ~uint64_t{0} >> (64 - width);
  for (uint32_t index = 0; index < choice.case_count(); ++index) {
    if ((choice.case_value(index) & mask) == *selector) {
      return choice.case_target(index);
    }
  }
  return choice.default_target();
}

Value certain_arm(const ir::Module& module, const ir::BranchConditional& branch) {
  if (const std::optional<uint64_t> bits = ir::constant_bits(module, branch.condition())) {
    return *bits != 0 ? branch.if_true() : branch.if_false();
  }
  return branch.if_true() == branch.if_false() ? branch.if_true() : Value{};
}

void move_to_end(ir::Module& module, Value first, Value block) {
  for (Value value = first; value;) {
    const Value next = module[value].next;
    module.detach(value);
    module.append(block, value);
    value = next;
  }
}

}  // namespace

Value certain_successor(const ir::Module& module, Value block) {
  const ir::Instruction& terminator = module[module.last_instruction(block)];
  switch (terminator.op) {
    case Op::Branch:
      return ir::Branch(terminator).target();
    case Op::BranchConditional:
      return certain_arm(module, ir::BranchConditional(terminator));
    case Op::Switch:
      return certain_case(module, ir::Switch(module, terminator));
    default:
      return {};
  }
}

uint64_t count_instructions(const ir::Module& module, Value first, Value last) {
  uint64_t count = 0;
  for (Value block = first; block != module[last].next; block = module[block].next) {
    for (const Value value : module.instructions(block)) {
      count += ir::is_debug_info(module, value) ? 0 : 1;
    }
  }
  return count;
}

void set_branch(ir::Module& module, Value block, Value target) {
  module.rewrite(module.last_instruction(block), Op::Branch, {}, {target});
}

void set_plain_branch(ir::Module& module, Value block, Value target) {
  module.erase(ir::merge_instruction(module, block));
  set_branch(module, block, target);
}

void set_one_trip_header(Context& context, Value block, Value body, Value merge) {
  ir::Module& module = context.module;
  module.erase(ir::merge_instruction(module, block));
  module.rewrite(module.last_instruction(block), Op::Switch, {},
                 {context.builder.uint_constant(0), body});
  add_selection_merge(module, block, merge);
}

void add_selection_merge(ir::Module& module, Value block, Value merge) {
  const Value terminator = module.last_instruction(block);
  const Value added =
      module.create(Op::SelectionMerge, {}, {merge, ir::literal(spirv::SelectionControl::None)});
  module[added].position = module[terminator].position;
  module.insert_before(terminator, added);
}

Value add_block_after(ir::Module& module, Value position) {
  const Value block = module.create(Op::Label, {}, {});
  module.insert_after(position, block);
  return block;
}

void reset_block(ir::Module& module, Value block, Op terminator, ir::Operands operands) {
  const Value last = module.last_instruction(block);
  while (module.first_instruction(block) != last) {
    module.erase(module.first_instruction(block));
  }
  module.rewrite(last, terminator, {}, operands);
}

void erase_blocks_between(ir::Module& module, Value first, Value last) {
  while (module[first].next != last) {
    module.erase(module[first].next);
  }
}

void absorb_block(Context& context, Value block, Value successor) {
  ir::Module& module = context.module;
  const Value merge = ir::merge_instruction(module, block);
  module.erase(module.last_instruction(block));
  move_to_end(module, module.first_instruction(successor), block);
  if (merge) {
    module.detach(merge);
    module.insert_before(module.last_instruction(block), merge);
  }
  context.replace(successor, block);
}

Value BlockSplitter::split_before(Value first) {
  ir::Module& module = context_.module;
  const Value block = module[first].parent;
  const Value rest = add_block_after(module, block);
  move_to_end(module, first, rest);
  const Value branch = module.create(Op::Branch, {}, {rest});
  module[branch].position = module[first].position;
  module.append(block, branch);
  if (!last_parts_[block]) {
    last_parts_.set(block, rest);
  }
  has_split_ = true;
  return rest;
}

void BlockSplitter::finish(Value function) {
  if (!has_split_) {
    return;
  }
  for (const Value block : context_.module.blocks(function)) {
    for (const Value value : context_.module.instructions(block)) {
      repair(value);
    }
  }
}

void BlockSplitter::repair(Value value) {
  ir::Module& module = context_.module;
  ir::Instruction& instruction = module[value];
  if (instruction.op == Op::Phi) {
    for (Value& operand : instruction.operands()) {
      while (const Value last_part = last_parts_[operand]) {
        operand = last_part;
      }
    }
    return;
  }
  const spirv::OpClass op_class = spirv::shape(instruction.op).op_class;
  if (op_class == spirv::OpClass::Memory || op_class == spirv::OpClass::Arithmetic) {
    return;
  }
  ir::for_each_id_operand(module, value, [&](Value& operand) {
    if (module.op(operand) == Op::SampledImage && module[operand].parent != instruction.parent) {
      operand = module.clone(operand);
      module.insert_before(value, operand);
    }
  });
}

std::span<const Value> BlockCloner::clone(Value first, Value last) {
  blocks_.clear();
  const Value end = module_[last].next;
  for (Value block = first; block != end; block = module_[block].next) {
    const Value block_copy = module_.create(Op::Label, {}, {});
    copies_.set(block, block_copy);
    blocks_.push_back(block_copy);
    for (const Value value : module_.instructions(block)) {
      if (!copies_[value]) {
        const Value copy = module_.clone(value);
        copies_.set(value, copy);
        module_.append(block_copy, copy);
      }
    }
  }
  for (const Value block : blocks_) {
    for (const Value value : module_.instructions(block)) {
      ir::for_each_id_operand(module_, value,
                              [this](Value& operand) { operand = (*this)[operand]; });
    }
  }
  return blocks_;
}

}  // namespace gliss::passes

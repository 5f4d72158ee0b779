#include "text/common/straight_code.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/sort.h"
#include "ir/access.h"
#include "ir/control_flow.h"
#include "ir/operands.h"
#include "ir/types.h"

namespace gliss::text {
namespace {

// More instructions than this in an arm read better as statements.
constexpr size_t kLongestArm = 64;

bool is_insertion(Op op) { return op == Op::CompositeInsert || op == Op::VectorInsertDynamic; }

// The pointer, image or sampler that `value` only passes on, or else `value`.
Value passed_handle(const ir::Module& module, Value value) {
  const ir::Instruction& instruction = module[value];
  const bool is_copy =
      (instruction.op == Op::CopyObject && is_nameless(module, value)) ||
      (ir::is_access_chain(instruction.op) && ir::AccessChain(instruction).indices().empty());
  if (is_copy) {
    return instruction.operand(0);
  }
  if (instruction.op == Op::Image && module.op(instruction.operand(0)) == Op::SampledImage) {
    return ir::SampledImage(module, instruction.operand(0)).image();
  }
  return value;
}

}  // namespace

StraightCode::StraightCode(Recovery& recovery, Value function)
    : recovery_(recovery),
      module_(recovery.module),
      uses_(recovery.scratch),
      order_(recovery.scratch),
      variable_of_(recovery.scratch),
      phi_of_(recovery.scratch),
      outgoing_(recovery.scratch) {
  recovery.cfg.build(module_, function);
  recovery.instruction_count = 0;
  bool needs_counts = false;
  bool passes_handles = false;
  for (const Value block : recovery.cfg.order()) {
    for (const Value value : module_.instructions(block)) {
      ++recovery.instruction_count;
      if (module_.op(value) == Op::Phi) {
        needs_counts = true;
        replace_phi(value);
      } else if (!ir::is_debug_info(module_, value)) {
        needs_counts |= is_insertion(module_.op(value));
        // A definition comes before its uses here.
        if (passes_handles) {
          forward_handles(value);
        }
        passes_handles |= passed_handle(module_, value) != value;
      }
    }
  }
  // Only insertions and the arms that lead to a phi ask.
  if (needs_counts) {
    count_mentions();
  }
}

void StraightCode::count_mentions() {
  for (const Value block : recovery_.cfg.order()) {
    for (const Value value : module_.instructions(block)) {
      if (!ir::is_debug_info(module_, value)) {
        const auto weight = static_cast<int32_t>(recovery_.mention_weight(value));
        for_each_mention(module_, value, [&](Value operand) { count_uses(operand, weight); });
      }
    }
  }
}

// A chain of copies could be of any length, and no name can cut it short.
void StraightCode::forward_handles(Value instruction) {
  if (module_.op(instruction) != kSwizzlePointer) {
    ir::for_each_id_operand(module_, instruction,
                            [&](Value& operand) { operand = passed_handle(module_, operand); });
  }
}

void StraightCode::replace_phi(Value phi) {
  const Value block = module_[phi].parent;
  const bool heads_loop = static_cast<bool>(ir::continue_target(module_, block));
  // The back edge's stores are the only ones after the load. If that edge is the only way on from
  // them, then nothing can see the next value before the phi takes it.
  bool is_current = heads_loop;
  const ir::Phi view(module_, phi);
  for (uint32_t edge = 0; edge < view.count(); ++edge) {
    const Value from = view.block(edge);
    const Value value = view.value(edge);
    // A loop's variable needs a store before the loop, or it would be declared inside.
    const bool needs_store = value != phi && (heads_loop || module_.op(value) != Op::Undef);
    if (recovery_.cfg.is_reachable(from) && needs_store) {
      outgoing_.add(from, {phi, value});
      count_uses(value, 1);
      is_current &= !recovery_.cfg.dominates(block, from) ||
                    module_.op(module_.last_instruction(from)) == Op::Branch;
    }
  }
  const Value variable = recovery_.new_variable(module_.type_of(phi));
  module_[variable].flags = module_[phi].flags;
  module_.set_name(variable, module_.name(phi));
  variable_of_.set(phi, variable);
  phi_of_.set(variable, phi);
  module_.rewrite(phi, Op::Load, module_.type_of(phi), {variable});
  if (is_current) {
    recovery_.marks[phi].add(Mark::Current);
  }
}

void StraightCode::write_block(Value block, Sequence& out) {
  for (const Value value : module_.instructions(block)) {
    const Op op = module_.op(value);
    if (op == Op::Variable || op == Op::Undef || ir::is_merge(op) || ir::is_terminator(op) ||
        ir::is_debug_info(module_, value)) {
      continue;
    }
    if (is_insertion(op)) {
      write_insertion(value, out);
    }
    order_.set(value, ++written_);
    out.push_back({.value = value});
  }
}

void StraightCode::write_insertion(Value insertion, Sequence& out) {
  const Value type = module_.type_of(insertion);
  Value whole;
  Value part;
  SmallVector<Value> chain = {Value{}};
  if (module_.op(insertion) == Op::CompositeInsert) {
    const ir::CompositeInsert view(module_, insertion);
    whole = view.composite();
    part = view.object();
    for (const ir::Operand index : view.path()) {
      chain.push_back(recovery_.builder.int_constant(static_cast<int32_t>(index.index)));
    }
  } else {
    const ir::DynamicComponent view(module_, insertion);
    whole = view.vector();
    part = view.inserted();
    chain.push_back(view.index());
  }

  // A row of insertions shares one variable.
  Value variable = variable_of_[whole];
  const bool goes_on = variable && !phi_of_[variable] && uses_[whole] == 1 &&
                       module_[whole].parent == module_[insertion].parent;
  if (!goes_on) {
    variable = recovery_.new_variable(type);
    module_[variable].flags = module_[insertion].flags;
    if (module_.op(whole) != Op::Undef) {
      recovery_.emit_store(out, variable, whole);
    }
  }
  chain[0] = variable;
  const Value pointer_type =
      recovery_.builder.pointer_type(spirv::StorageClass::Function, module_.type_of(part));
  recovery_.emit_store(out, recovery_.emit(out, Op::AccessChain, pointer_type, chain), part);
  variable_of_.set(insertion, variable);
  module_.rewrite(insertion, Op::Load, type, {variable});
}

void StraightCode::write_edge(Value from, Value to, Sequence& out) {
  if (outgoing_.is_empty(from)) {
    return;
  }
  std::vector<Incoming> stores;
  outgoing_.for_each(from, [&](const Incoming& incoming) {
    if (!to || module_[incoming.phi].parent == to) {
      stores.push_back(incoming);
    }
  });
  // In the order in which the values were computed, so that fewer of them need a name to outlive an
  // earlier store. The subtraction puts constants last.
  sort_stably(stores, {}, [&](const Incoming& each) {
    return std::pair(order_[each.value] - 1, each.phi.index);
  });
  // A block's phis all take their values at once, so one may need what another held before.
  for (Incoming& store : stores) {
    if (recovery_.is(store.value, Mark::Current) &&
        module_[store.value].parent == module_[store.phi].parent) {
      store.value =
          recovery_.emit(out, Op::CopyObject, module_.type_of(store.value), {store.value});
    }
  }
  for (const Incoming& store : stores) {
    recovery_.emit_store(out, variable_of_[store.phi], store.value);
  }
}

// Whether the arm ends by giving a phi its value, and all before that can be inline in the value.
bool StraightCode::is_expression(const Sequence& arm) {
  const auto executes = [](const Statement& each) { return each.kind == StatementKind::Execute; };
  if (arm.empty() || arm.size() > kLongestArm || !std::ranges::all_of(arm, executes) ||
      module_.op(arm.back().value) != Op::Store ||
      !phi_of_[ir::Store(module_, arm.back().value).pointer()]) {
    return false;
  }
  return std::all_of(arm.begin(), arm.end() - 1, [&](const Statement& statement) {
    const Value value = statement.value;
    const bool is_cheap = module_.op(value) == Op::Load &&
                          has_fixed_path(module_, ir::Load(module_, value).pointer());
    return (uses_[value] <= 1 || is_cheap) && !recovery_.needs_statement(value) &&
           !recovery_.memory.of(value).has_effect();
  });
}

bool StraightCode::join_as_expression(Value condition, const Sequence& if_true,
                                      const Sequence& if_false, Sequence& out) {
  if (!is_expression(if_true) || !is_expression(if_false)) {
    return false;
  }
  const ir::Store first(module_, if_true.back().value);
  const ir::Store second(module_, if_false.back().value);
  if (first.pointer() != second.pointer()) {
    return false;
  }
  const Value phi = phi_of_[first.pointer()];
  const Value type = module_.type_of(phi);
  const Value opposite =
      module_.op(condition) == Op::LogicalNot ? ir::Unary(module_, condition).operand() : Value{};
  const bool is_bool = module_.op(type) == Op::TypeBool;
  if (is_bool &&
      (second.object() == condition || module_.op(second.object()) == Op::ConstantFalse)) {
    module_.rewrite(phi, Op::LogicalAnd, type, {condition, first.object()});
    count_uses(second.object(), -1);
  } else if (is_bool &&
             (first.object() == condition || module_.op(first.object()) == Op::ConstantTrue)) {
    module_.rewrite(phi, Op::LogicalOr, type, {condition, second.object()});
    count_uses(first.object(), -1);
  } else if (is_bool && second.object() == opposite) {
    // glslang's form of `||`.
    module_.rewrite(phi, Op::LogicalOr, type, {opposite, first.object()});
    count_uses(opposite, -1);
  } else if (recovery_.syntax.has_conditional_operator && ir::scalar_type_of(module_, type)) {
    // Not for arrays and structs, on which WebGL forbids the operator.
    module_.rewrite(phi, Op::Select, type, {condition, first.object(), second.object()});
  } else {
    return false;
  }
  variable_of_.set(phi, {});
  for (const Sequence* arm : {&if_true, &if_false}) {
    for (size_t index = 0; index + 1 < arm->size(); ++index) {
      recovery_.marks[(*arm)[index].value].add(Mark::Guarded);
      out.push_back((*arm)[index]);
    }
  }
  return true;
}

}  // namespace gliss::text

#include "passes/optimize/call_graph.h"

#include "ir/operands.h"

namespace gliss::passes {
namespace {

// Extensions take functions as callbacks.
bool may_name_function(Op op) {
  return op == Op::FunctionCall || op == Op::ExtInst || op > Op::PtrDiff;
}

}  // namespace

CallGraph::CallGraph(Context& context)
    : finished_(context.scratch), roots_(context.scratch), call_counts_(context.scratch) {
  const ir::Module& module = context.module;
  for (const ir::EntryPoint& entry : module.entry_points) {
    add_root(entry.function);
  }
  for (const Value global : module.globals()) {
    scan(module, global);
  }
  if (context.settings.keep_uncalled) {
    for (const Value function : module.functions()) {
      add_root(function);
    }
  }
  // Nothing recurses, so a function that is met again has been finished.
  while (!steps_.empty()) {
    const Step step = steps_.back();
    steps_.pop_back();
    if (step.is_leaving) {
      finished_.add(step.function);
      functions_.push_back(step.function);
    } else if (!finished_.has(step.function)) {
      steps_.push_back({step.function, true});
      for (const Value block : module.blocks(step.function)) {
        for (const Value value : module.instructions(block)) {
          if (may_name_function(module.op(value))) {
            scan(module, value);
          }
        }
      }
    }
  }
}

void CallGraph::add_root(Value function) {
  roots_.add(function);
  steps_.push_back({function});
}

void CallGraph::scan(const ir::Module& module, Value value) {
  const ir::Instruction& instruction = module[value];
  if (instruction.op == Op::FunctionCall) {
    const Value callee = ir::Call(instruction).callee();
    call_counts_.set(callee, call_counts_[callee] + 1);
    steps_.push_back({callee});
    return;
  }
  if (!ir::is_debug_info(module, value) && !ir::as_std450(module, value)) {
    ir::for_each_id_operand(module, value, [&](Value operand) {
      if (module.op(operand) == Op::Function) {
        add_root(operand);
      }
    });
  }
}

}  // namespace gliss::passes

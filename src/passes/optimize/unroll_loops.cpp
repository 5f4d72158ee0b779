#include "passes/optimize/unroll_loops.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/small_vector.h"
#include "ir/control_flow.h"
#include "ir/structure.h"
#include "ir/types.h"
#include "passes/optimize/control_edits.h"
#include "passes/optimize/fold_constants.h"

namespace gliss::passes {
namespace {

// In instructions, for the unrolled loop.
constexpr uint64_t kMaxSizeForSpeed = 8192;
constexpr uint64_t kMaxSizeForSize = 32;
constexpr uint64_t kMaxIterations = 256;
// How deep an expression for the test or for a counter's step may be.
constexpr uint32_t kMaxDepth = 4;
// Those of a counter's phi.
constexpr uint32_t kMaxOperands = 4;

struct Phi {
  Value value;
  Value initial;
  Value next;
};

// A loop that is entered from one block and is left only by the test in its header.
struct Loop {
  Value entry;
  Value header;
  Value body;
  Value latch;
  Value merge;
  std::vector<Phi> phis;
};

bool asks_for_unrolling(const ir::Module& module, Value block) {
  const ir::Instruction& merge = module[ir::merge_instruction(module, block)];
  return merge.op == Op::LoopMerge &&
         spirv::has_any(ir::Merge(merge).control(), spirv::LoopControl::Unroll);
}

std::optional<Loop> simple_loop(const ir::Module& module, const ir::Structure& structure,
                                Value header) {
  const ir::Instruction& test = module[module.last_instruction(header)];
  const Value merge = ir::merge_block(module, header);
  const ir::Structure::Block& info = structure[header];
  const ir::Structure::Block& continuing = structure[ir::continue_target(module, header)];
  const Value last_of_body = continuing.last_predecessor;
  const bool only_test_leaves = test.op == Op::BranchConditional &&
                                structure[merge].predecessor_count == 1 &&
                                structure[merge].last_predecessor == header;
  const bool never_skips =
      continuing.label != header && continuing.predecessor_count == 1 &&
      (last_of_body == header || (structure[last_of_body].construct == header &&
                                  module.op(module.last_instruction(last_of_body)) == Op::Branch));
  if (!only_test_leaves || !never_skips || info.predecessor_count != 2 || info.merge_of ||
      info.continue_of || info.last_predecessor != module[merge].previous) {
    return std::nullopt;
  }
  const ir::BranchConditional branch(test);
  Loop loop{.header = header,
            .body = branch.if_true() == merge ? branch.if_false() : branch.if_true(),
            .latch = info.last_predecessor,
            .merge = merge};
  for (Value phi = module.first_instruction(header); module.op(phi) == Op::Phi;
       phi = module[phi].next) {
    const ir::Phi edges(module, phi);
    const size_t back_edge = edges.block(0) == loop.latch ? 0 : 1;
    const size_t entry_edge = 1 - back_edge;
    loop.phis.push_back({phi, edges.value(entry_edge), edges.value(back_edge)});
    loop.entry = edges.block(entry_edge);
  }
  return loop.entry ? std::optional(std::move(loop)) : std::nullopt;
}

class IterationCounter {
 public:
  IterationCounter(Context& context, const Loop& loop)
      : context_(context), module_(context.module), loop_(loop), constants_(context.scratch) {}

  std::optional<uint64_t> count(uint64_t limit) {
    const ir::BranchConditional test(module_, module_.last_instruction(loop_.header));
    // Only integers count: a driver may round a float's steps differently from the evaluator.
    std::vector<Phi> counters;
    for (const Phi& phi : loop_.phis) {
      if (module_.op(module_.type_of(phi.value)) == Op::TypeInt) {
        counters.push_back({phi.value, constant_for(phi.initial, kMaxDepth), phi.next});
      }
    }
    for (uint64_t iterations = 0; iterations <= limit; ++iterations) {
      for (const Phi& counter : counters) {
        constants_.set(counter.value, counter.initial);
      }
      const auto outcome = ir::constant_bits(module_, constant_for(test.condition(), kMaxDepth));
      if (!outcome) {
        return std::nullopt;
      }
      if ((*outcome != 0 ? test.if_true() : test.if_false()) == loop_.merge) {
        return iterations;
      }
      for (Phi& counter : counters) {
        counter.initial = constant_for(counter.next, kMaxDepth);
      }
    }
    return std::nullopt;
  }

 private:
  // It recurses no deeper than kMaxDepth.
  Value constant_for(Value value, uint32_t depth) {
    const ir::Instruction& instruction = module_[value];
    if (ir::is_plain_constant(instruction.op)) {
      return value;
    }
    if (depth == 0 || instruction.op == Op::Phi ||
        spirv::shape(instruction.op).leading_ids < instruction.operand_count() ||
        spirv::shape(instruction.op).leading_ids == spirv::kIrregularIds) {
      return constants_[value];
    }
    SmallVector<Value, 4> operands;
    for (const Value operand : instruction.operands()) {
      operands.push_back(constant_for(operand, depth - 1));
      if (!operands.back()) {
        return {};
      }
    }
    return evaluate(context_, instruction.op, instruction.type, operands);
  }

  Context& context_;
  const ir::Module& module_;
  const Loop& loop_;
  // What each counter is on the current iteration, or null if that is not known.
  ir::ValueMap<Value> constants_;
};

// Puts a copy of the loop before it for each iteration. The header stays as the last test, so what
// follows the loop goes on using its values.
void unroll(Context& context, Loop& loop, uint64_t iterations) {
  ir::Module& module = context.module;
  BlockCloner cloner(context);
  Value previous = loop.entry;
  for (uint64_t iteration = 0; iteration < iterations; ++iteration) {
    cloner.clear();
    for (const Phi& phi : loop.phis) {
      cloner.substitute(phi.value, phi.initial);
    }
    for (const Value block : cloner.clone(loop.header, loop.latch)) {
      module.insert_before(loop.header, block);
    }
    ir::for_each_successor(module, previous, [&](Value& target) {
      target = target == loop.header ? cloner[loop.header] : target;
    });
    set_plain_branch(module, cloner[loop.header], cloner[loop.body]);
    previous = cloner[loop.latch];
    set_branch(module, previous, loop.header);
    for (Phi& phi : loop.phis) {
      phi.initial = cloner[phi.next];
    }
  }
  for (const Phi& phi : loop.phis) {
    module.rewrite(phi.value, Op::CopyObject, module.type_of(phi.value), {phi.initial});
  }
  erase_blocks_between(module, loop.header, loop.merge);
  set_plain_branch(module, loop.header, loop.merge);
}

// It recurses no deeper than kMaxDepth.
bool follows_from_counter(const ir::Module& module, const Loop& loop, Value value, uint32_t depth) {
  if (module.op(value) == Op::Phi && module[value].parent == loop.header) {
    return true;
  }
  bool follows = false;
  if (depth > 0 && module[value].type && module[value].operand_count() <= kMaxOperands) {
    ir::for_each_id_operand(module, value, [&](Value operand) {
      follows = follows || follows_from_counter(module, loop, operand, depth - 1);
    });
  }
  return follows;
}

// A driver would have to analyse and unroll each copy of such a loop, and not just the one.
bool holds_loop_that_stays(const ir::Module& module, const Loop& loop) {
  for (Value block = module[loop.header].next; block != loop.merge; block = module[block].next) {
    const ir::Instruction& test = module[module.last_instruction(block)];
    if (ir::continue_target(module, block) &&
        (test.op != Op::BranchConditional || !asks_for_unrolling(module, block) ||
         !follows_from_counter(module, loop, ir::BranchConditional(test).condition(), kMaxDepth))) {
      return true;
    }
  }
  return false;
}

bool try_to_unroll(Context& context, Loop& loop) {
  if (holds_loop_that_stays(context.module, loop)) {
    return false;
  }
  const uint64_t size = count_instructions(context.module, loop.header, loop.latch);
  const uint64_t limit = context.settings.for_size ? kMaxSizeForSize : kMaxSizeForSpeed;
  const std::optional<uint64_t> iterations =
      IterationCounter(context, loop).count(std::clamp<uint64_t>(limit / size, 1, kMaxIterations));
  if (!iterations || !context.try_to_grow(*iterations * size)) {
    return false;
  }
  unroll(context, loop, *iterations);
  return true;
}

}  // namespace

bool unroll_loops(Context& context, Value function) {
  const ir::Module& module = context.module;
  std::vector<Value> headers;
  for (const Value block : module.blocks(function)) {
    if (asks_for_unrolling(module, block)) {
      headers.push_back(block);
    }
  }
  if (headers.empty()) {
    return false;
  }
  // Inner loops go first. Unrolling one changes nothing that is asked about those around it.
  const ir::Structure structure(context.module, context.scratch, function);
  bool changed = false;
  for (; !headers.empty(); headers.pop_back()) {
    if (std::optional<Loop> loop = simple_loop(module, structure, headers.back())) {
      changed |= try_to_unroll(context, *loop);
    }
  }
  return changed;
}

}  // namespace gliss::passes

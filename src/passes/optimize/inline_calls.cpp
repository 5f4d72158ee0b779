#include "passes/optimize/inline_calls.h"

#include <algorithm>
#include <span>
#include <utility>

#include "base/small_vector.h"
#include "ir/control_flow.h"
#include "ir/decorations.h"
#include "ir/structure.h"
#include "ir/types.h"
#include "passes/optimize/control_edits.h"
#include "passes/optimize/fold_branches.h"
#include "passes/optimize/inlined_positions.h"
#include "passes/optimize/locals.h"
#include "passes/optimize/memory.h"

namespace gliss::passes {
namespace {

using Action = InlinePolicy::Action;

// SPIR-V 2.17 lets constructs nest 1,023 deep, and a loop with its continue construct counts twice.
constexpr uint32_t kMaxInlinedNesting = 500;

uint32_t depth_of(Context& context, Value function) {
  const ir::Structure structure(context.module, context.scratch, function);
  return std::ranges::max_element(structure.blocks(), {}, &ir::Structure::Block::depth)->depth;
}

// Every path through a continue construct must reach the back edge, even a dead one. A discard
// does not, and folding can leave an OpUnreachable wherever there is a break or an early return.
bool fits_continue_construct(const ir::Module& module, Value function) {
  const ir::List blocks = module.blocks(function);
  for (const Value block : blocks) {
    const Op op = module.op(module.last_instruction(block));
    const bool is_plain =
        block == blocks.back() ? is_return(op) : op == Op::Branch || op == Op::BranchConditional;
    if (!is_plain || ir::continue_target(module, block)) {
      return false;
    }
  }
  return true;
}

// Whether a parameter is more coherent or volatile than its argument. Only the parameter can say
// so.
bool adds_memory_qualifier(const ir::Module& module, Value call) {
  size_t position = 0;
  for (const Value parameter : module.parameters(ir::Call(module, call).callee())) {
    const Value argument = ir::Call(module, call).arguments()[position++];
    for (const auto decoration : {spirv::Decoration::Coherent, spirv::Decoration::Volatile}) {
      if (module.has_decoration(parameter, decoration) &&
          !ir::access_has_decoration(module, argument, decoration)) {
        return true;
      }
    }
  }
  return false;
}

class Inliner {
 public:
  Inliner(Context& context, InlinePolicy& policy, Value function)
      : context_(context),
        module_(context.module),
        policy_(policy),
        function_(function),
        splitter_(context),
        cloner_(context) {}

  std::vector<Value> run() {
    plan_blocks_of(function_, {});
    while (!sites_.empty()) {
      const Site site = sites_.back();
      sites_.pop_back();
      inline_in(site);
    }
    context_.commit(function_);
    splitter_.finish(function_);
    if (needs_folding_) {
      fold_branches(context_, function_);
    }
    return std::move(kept_);
  }

 private:
  // A block that may hold calls.
  struct Site {
    Value block;
    bool is_in_continue = false;
    uint32_t depth = 0;
  };

  void plan_blocks_of(Value function, Site call) {
    const ir::Structure structure(context_.module, context_.scratch, function);
    for (const ir::Structure::Block& block : structure.blocks()) {
      const Value continuing = ir::continue_target(module_, block.label);
      sites_.push_back({block.label,
                        call.is_in_continue || block.is_in_continue || continuing == block.label,
                        call.depth + block.depth + (continuing ? 1 : 0)});
    }
  }

  // Going backwards, a split moves only the instructions since the last split.
  void inline_in(Site site) {
    for (Value value = module_.last_instruction(site.block); value;) {
      const Value next = module_[value].next;
      if (module_.op(value) != Op::FunctionCall || !is_inlinable(value, site)) {
        value = module_[value].previous;
        continue;
      }
      const Value callee = ir::Call(module_, value).callee();
      const bool is_moved = policy_.action(callee) == Action::Move;
      const bool is_straight = is_straight_line(callee);
      if (!is_straight && ir::continue_target(module_, site.block)) {
        site.block = separate_loop_header(site.block);
      }
      const Value before = module_[value].previous;
      if (is_moved && !is_straight) {
        plan_blocks_of(callee, site);
      }
      take_body(value, is_moved);
      if (is_straight) {
        insert_instructions(value);
      } else {
        insert_blocks(value);
      }
      if (is_moved) {
        module_.erase(callee);
      }
      // What was moved into this block may hold further calls. A copy's have been decided.
      value = is_moved && is_straight ? module_[next].previous : before;
    }
  }

  bool is_straight_line(Value function) const {
    return is_return(module_.op(module_.last_instruction(module_.entry_block(function))));
  }

  bool is_inlinable(Value call, Site site) {
    const Value callee = ir::Call(module_, call).callee();
    const Action action = policy_.action(callee);
    if (action == Action::Keep) {
      return false;
    }

    const bool fits = is_straight_line(callee) ||
                      (!is_forking_loop_header(site.block) &&
                       (!site.is_in_continue || fits_continue_construct(module_, callee)) &&
                       site.depth + depth_of(context_, callee) <= kMaxInlinedNesting);
    const bool loses_qualifier = (context_.facts.has_coherent || context_.facts.has_volatile) &&
                                 adds_memory_qualifier(module_, call);
    if ((!fits || loses_qualifier) && action == Action::Move) {
      policy_.keep(callee);
      kept_.push_back(callee);
    }
    return fits && !loses_qualifier;
  }

  // Such a branch relies on the OpLoopMerge before it, and cannot go to another block.
  bool is_forking_loop_header(Value block) const {
    const Value continuing = ir::continue_target(module_, block);
    const ir::Instruction& branch = module_[module_.last_instruction(block)];
    const auto is_exit = [&](Value target) {
      return target == continuing || target == ir::merge_block(module_, block);
    };
    return continuing && branch.op == Op::BranchConditional &&
           !is_exit(ir::BranchConditional(branch).if_true()) &&
           !is_exit(ir::BranchConditional(branch).if_false());
  }

  // Leaves the header with its phis and its OpLoopMerge, and gives the block that has the rest.
  Value separate_loop_header(Value header) {
    const Value merge = ir::merge_instruction(module_, header);
    const Value rest = splitter_.split_before(ir::first_non_phi(module_, header));
    module_.detach(merge);
    module_.insert_before(module_.last_instruction(header), merge);
    if (ir::Merge(module_, merge).continue_target() == header) {
      module_[merge].operands()[ir::Merge::kContinueTarget] = rest;
    }
    return rest;
  }

  // Fills body_ with blocks that are in no function, and that use the call's arguments.
  void take_body(Value call, bool is_moved) {
    const Value callee = ir::Call(module_, call).callee();
    const ir::List blocks = module_.blocks(callee);
    cloner_.clear();
    size_t position = 0;
    for (const Value parameter : module_.parameters(callee)) {
      const Value argument = ir::Call(module_, call).arguments()[position++];
      if (is_moved) {
        context_.replace(parameter, argument);
      } else {
        cloner_.substitute(parameter, argument);
      }
    }
    body_.clear();
    if (is_moved) {
      for (const Value block : blocks) {
        module_.detach(block);
        body_.push_back(block);
      }
    } else {
      const std::span<const Value> copies = cloner_.clone(blocks.front(), blocks.back());
      body_.assign(copies.begin(), copies.end());
    }
    hoist_variables();
    if (context_.facts.has_debug_info) {
      adapt_debug_info(call);
    }
  }

  // A store marks where each variable's life begins, or it would seem to last from call to call.
  void hoist_variables() {
    const Value entry = body_.front();
    Value first_other = module_.first_instruction(entry);
    SmallVector<Value, 16> variables;
    for (; ir::is_variable(module_.op(first_other)) || ir::is_debug_info(module_, first_other);
         first_other = module_[first_other].next) {
      if (ir::is_variable(module_.op(first_other))) {
        variables.push_back(first_other);
      }
    }
    ir::Builder builder(module_);
    builder.move_before(first_other);
    for (const Value variable : variables) {
      module_.detach(variable);
      module_.prepend(module_.entry_block(function_), variable);
      const Value type = ir::stored_type(module_, variable);
      if (const Value initializer = ir::Variable(module_, variable).initializer()) {
        builder.store(variable, initializer);
        module_.set_operands(
            variable, module_[variable].operands().first(module_[variable].operand_count() - 1));
      } else if (module_.op(type) == Op::TypeVector || module_.op(type) == Op::TypeMatrix) {
        builder.store(variable, builder.undef(type));
      }
    }
  }

  void adapt_debug_info(Value call) {
    InlinedPositions positions(context_, call);
    for (const Value block : body_) {
      positions.mark_block(block);
      for (const Value value : module_.instructions(block)) {
        if (ir::as_debug_info(module_, value) == spirv::DebugInfo::DebugFunctionDefinition) {
          module_.erase(value);
        }
      }
    }
  }

  void insert_instructions(Value call) {
    const Value block = body_.front();
    const Value exit = module_.last_instruction(block);
    for (const Value value : module_.instructions(block)) {
      if (value != exit) {
        module_.detach(value);
        module_.insert_before(call, value);
      }
    }
    finish_call(call, module_.op(exit) == Op::ReturnValue ? ir::ReturnValue(module_, exit).value()
                                                          : Value{});
    module_.erase(block);
  }

  void insert_blocks(Value call) {
    const Value head = module_[call].parent;
    const Value rest = splitter_.split_before(call);
    SmallVector<Value, 8> results;
    uint32_t return_count = 0;
    const bool ends_in_return = is_return(module_.op(module_.last_instruction(body_.back())));
    for (const Value block : body_) {
      module_.insert_before(rest, block);
      const ir::Instruction& exit = module_[module_.last_instruction(block)];
      if (exit.op == Op::ReturnValue) {
        results.push_back(ir::ReturnValue(exit).value());
        results.push_back(block);
      }
      if (is_return(exit.op)) {
        set_branch(module_, block, rest);
        ++return_count;
      }
    }
    if (return_count == 1 && ends_in_return) {
      set_branch(module_, head, body_.front());
    } else {
      set_one_trip_header(context_, head, body_.front(), rest);
      needs_folding_ = true;
    }
    Value result = results.empty() ? Value{} : results[0];
    if (results.size() > 2) {
      result = module_.create(Op::Phi, module_.type_of(call), results);
      module_[result].flags = module_[call].flags;
      module_.prepend(rest, result);
    }
    finish_call(call, result);
  }

  void finish_call(Value call, Value result) {
    const Value type = module_.type_of(call);
    if (module_.op(type) == Op::TypeVoid) {
      module_.erase(call);
    } else {
      context_.replace(call, result ? result : context_.builder.undef(type));
    }
  }

  Context& context_;
  ir::Module& module_;
  InlinePolicy& policy_;
  Value function_;
  BlockSplitter splitter_;
  BlockCloner cloner_;
  std::vector<Site> sites_;
  std::vector<Value> body_;
  std::vector<Value> kept_;
  bool needs_folding_ = false;
};

}  // namespace

std::vector<Value> inline_calls(Context& context, InlinePolicy& policy, Value function) {
  return Inliner(context, policy, function).run();
}

}  // namespace gliss::passes

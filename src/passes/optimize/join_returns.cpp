#include "passes/optimize/join_returns.h"

#include <vector>

#include "ir/control_flow.h"
#include "ir/structure.h"
#include "passes/optimize/control_edits.h"
#include "passes/optimize/locals.h"

namespace gliss::passes {
namespace {

// Each may put what follows it one level deeper, and Mesa's software rasteriser miscompiles more
// than 80 levels.
constexpr size_t kMaxReturningSelections = 32;

class ReturnJoiner {
 public:
  ReturnJoiner(Context& context, Value function)
      : context_(context),
        module_(context.module),
        function_(function),
        structure_(context.module, context.scratch, function),
        builder_(context.module),
        splitter_(context),
        holds_return_(context.scratch) {}

  void run() {
    if (!find_returning_selections()) {
      return;
    }
    const Value exit = add_block();
    add_variables();
    builder_.move_to_end(exit);
    if (result_) {
      builder_.emit_void(Op::ReturnValue, {builder_.load(result_)});
    } else {
      builder_.emit_void(Op::Return);
    }
    stretches_.push_back({module_.entry_block(function_), exit, {}});
    while (!stretches_.empty()) {
      const Stretch stretch = stretches_.back();
      stretches_.pop_back();
      follow(stretch);
    }
    splitter_.finish(function_);
    ir::sort_blocks(module_, context_.scratch, function_);
  }

 private:
  // Code at one level of nesting that is still to be looked at.
  struct Stretch {
    Value block;
    // Where it must end up, whether or not it has returned.
    Value exit;
    // The merge block at which it used to end if it did not return. Null if it always returns.
    Value old_end;
  };

  // Whether there are any, and all have a form that follow() knows.
  bool find_returning_selections() {
    size_t count = 0;
    for (const ir::Structure::Block& block : structure_.blocks()) {
      const Op op = module_.op(module_.last_instruction(block.label));
      if (op == Op::BranchConditional && !block.breakable &&
          !ir::merge_instruction(module_, block.label)) {
        return false;
      }
      for (Value header = is_return(op) ? block.construct : Value{};
           header && holds_return_.add(header); header = structure_[header].construct) {
        const Value merge = ir::merge_block(module_, header);
        if (++count > kMaxReturningSelections || ir::continue_target(module_, merge) ||
            module_.op(module_.first_instruction(merge)) == Op::Phi) {
          return false;
        }
      }
    }
    return count != 0;
  }

  // The stores mark where their lives begin, or they would seem to last from call to call.
  void add_variables() {
    const Value type = module_.type_of(function_);
    const Value entry = module_.entry_block(function_);
    has_returned_ = add_local(context_, function_, builder_.bool_type());
    result_ = module_.op(type) != Op::TypeVoid ? add_local(context_, function_, type) : Value{};
    const Value merge = ir::merge_instruction(module_, entry);
    builder_.move_before(merge ? merge : module_.last_instruction(entry));
    builder_.store(has_returned_, builder_.bool_constant(false));
    if (result_) {
      module_[result_].flags = module_[function_].flags;
      builder_.store(result_, builder_.undef(type));
    }
  }

  Value add_block() { return add_block_after(module_, module_.blocks(function_).back()); }

  Value add_merge_before(Value exit) {
    const Value merge = add_block();
    builder_.move_to_end(merge);
    builder_.branch(exit);
    return merge;
  }

  void follow(Stretch stretch) {
    const Value last = module_.last_instruction(stretch.block);
    const Value merge = ir::merge_block(module_, stretch.block);
    if (holds_return_.has(stretch.block)) {
      enter_selection(stretch);
    } else if (merge) {
      stretches_.push_back({merge, stretch.exit, stretch.old_end});
    } else if (is_return(module_.op(last))) {
      replace_return(last, stretch.exit);
    } else if (module_.op(last) == Op::Branch) {
      follow_edges(stretch);
    }
  }

  void follow_edges(Stretch from) {
    ir::for_each_successor(module_, from.block, [&](Value& target) {
      if (target == from.old_end) {
        target = from.exit;
      } else {
        stretches_.push_back({target, from.exit, from.old_end});
      }
    });
  }

  void replace_return(Value terminator, Value exit) {
    builder_.move_before(terminator);
    if (result_) {
      builder_.store(result_, ir::ReturnValue(module_, terminator).value());
    }
    builder_.store(has_returned_, builder_.bool_constant(true));
    module_.rewrite(terminator, Op::Branch, {}, {exit});
  }

  void enter_selection(Stretch stretch) {
    const Value merge = ir::merge_block(module_, stretch.block);
    const Value new_merge = add_merge_before(stretch.exit);
    // If just one arm goes on, what follows the selection joins that arm.
    if (structure_[merge].predecessor_count < 2) {
      module_[ir::merge_instruction(module_, stretch.block)].operands()[ir::Merge::kMergeBlock] =
          new_merge;
      follow_edges({stretch.block, new_merge, stretch.old_end});
      return;
    }
    follow_edges({stretch.block, merge, merge});
    const Value rest = splitter_.split_before(module_.first_instruction(merge));
    module_.erase(module_.last_instruction(merge));
    builder_.move_to_end(merge);
    builder_.selection(builder_.load(has_returned_), new_merge, rest, new_merge);
    if (holds_return_.has(merge)) {
      holds_return_.add(rest);
    }
    stretches_.push_back({rest, new_merge, stretch.old_end});
  }

  Context& context_;
  ir::Module& module_;
  Value function_;
  const ir::Structure structure_;
  ir::Builder builder_;
  BlockSplitter splitter_;
  // Headers of selections.
  ir::ValueSet holds_return_;
  std::vector<Stretch> stretches_;
  Value has_returned_;
  Value result_;
};

}  // namespace

void join_returns(Context& context, Value function) {
  if (!has_one_block(context.module, function)) {
    ReturnJoiner(context, function).run();
  }
}

}  // namespace gliss::passes

#include "passes/optimize/lift_returns.h"

#include <algorithm>
#include <vector>

#include "base/small_vector.h"
#include "base/sort.h"
#include "ir/control_flow.h"
#include "ir/structure.h"
#include "passes/optimize/control_edits.h"
#include "passes/optimize/locals.h"
#include "passes/optimize/memory.h"

namespace gliss::passes {
namespace {

class ReturnLifter {
 public:
  ReturnLifter(Context& context, Value function)
      : context_(context),
        module_(context.module),
        function_(function),
        structure_(context.module, context.scratch, function),
        builder_(context.module),
        splitter_(context),
        is_left_(context.scratch),
        new_breaks_(context.scratch) {}

  bool run() {
    find_returns();
    if (returns_.empty()) {
      return true;
    }
    if (!can_lift()) {
      return false;
    }
    add_variables();
    for (const Value block : returns_) {
      lift(block);
    }
    for (const Value header : headers_) {
      test_after(header);
    }
    splitter_.finish(function_);
    return true;
  }

 private:
  void find_returns() {
    for (const ir::Structure::Block& block : structure_.blocks()) {
      if (block.breakable && is_return(module_.op(module_.last_instruction(block.label)))) {
        returns_.push_back(block.label);
        for (Value header = block.breakable; header && is_left_.add(header);
             header = structure_[header].breakable) {
          headers_.push_back(header);
        }
      }
    }
    // An inner construct adds a break to the one around it, so it goes first.
    sort_stably(headers_, [&](Value left, Value right) {
      return structure_.position(left) > structure_.position(right);
    });
  }

  bool returns_value() const { return module_.op(module_.type_of(function_)) != Op::TypeVoid; }

  bool can_lift() const {
    const bool has_plain_merges = std::none_of(headers_.begin(), headers_.end(), [&](Value header) {
      const Value merge = ir::merge_block(module_, header);
      return ir::continue_target(module_, merge) || structure_[merge].continue_of;
    });
    return has_plain_merges && !has_escaping_value() &&
           (!returns_value() || can_be_phi(module_, module_.type_of(function_)));
  }

  bool has_escaping_value() const {
    // For each block, the position at which the innermost construct that a return leaves ends.
    std::vector<uint32_t> ends(structure_.blocks().size() + 1, UINT32_MAX);
    for (const ir::Structure::Block& block : structure_.blocks()) {
      ends[structure_.position(block.label)] =
          is_left_.has(block.breakable)
              ? structure_.position(ir::merge_block(module_, block.breakable))
              : ends[structure_.position(block.breakable)];
    }
    bool escapes = false;
    const auto check = [&](Value operand, Value user_block) {
      escapes |=
          structure_.position(user_block) >= ends[structure_.position(module_[operand].parent)];
    };
    for (const ir::Structure::Block& block : structure_.blocks()) {
      for (const Value value : module_.instructions(block.label)) {
        const ir::Instruction& user = module_[value];
        if (user.op != Op::Phi) {
          ir::for_each_id_operand(module_, value, [&](Value used) { check(used, block.label); });
          continue;
        }
        const ir::Phi phi(user);
        for (uint32_t edge = 0; edge < phi.count(); ++edge) {
          check(phi.value(edge), phi.block(edge));
        }
      }
    }
    return escapes;
  }

  void add_variables() {
    has_returned_ = add_local(context_, function_, builder_.bool_type());
    if (returns_value()) {
      result_ = add_local(context_, function_, module_.type_of(function_));
    }
    const Value entry = module_.entry_block(function_);
    const Value merge = ir::merge_instruction(module_, entry);
    builder_.move_before(merge ? merge : module_.last_instruction(entry));
    builder_.store(has_returned_, builder_.bool_constant(false));
  }

  void lift(Value block) {
    const Value terminator = module_.last_instruction(block);
    builder_.move_before(terminator);
    if (result_) {
      builder_.store(result_, ir::ReturnValue(module_, terminator).value());
    }
    builder_.store(has_returned_, builder_.bool_constant(true));
    module_.erase(terminator);
    leave(block, structure_[block].breakable);
  }

  // Ends `block` with a break from the construct of `header`, or with a return if that is null.
  void leave(Value block, Value header) {
    builder_.move_to_end(block);
    if (header) {
      builder_.branch(ir::merge_block(module_, header));
      new_breaks_.add(header, block);
    } else if (result_) {
      builder_.emit_void(Op::ReturnValue, {builder_.load(result_)});
    } else {
      builder_.emit_void(Op::Return);
    }
  }

  void test_after(Value header) {
    const Value merge = ir::merge_block(module_, header);
    const Value outer = structure_[header].breakable;
    if (!structure_[merge].is_live) {
      module_.erase(module_.last_instruction(merge));
      leave(merge, outer);
      return;
    }
    extend_phis(header, merge);
    const Value rest = splitter_.split_before(ir::first_non_phi(module_, merge));
    const Value returning = add_block_after(module_, merge);
    module_.erase(module_.last_instruction(merge));
    builder_.move_to_end(merge);
    builder_.selection(builder_.load(has_returned_), returning, rest, rest);
    leave(returning, outer);
  }

  void extend_phis(Value header, Value merge) {
    for (Value phi = module_.first_instruction(merge); module_.op(phi) == Op::Phi;
         phi = module_[phi].next) {
      SmallVector<Value, 16> incoming(module_[phi].operands());
      new_breaks_.for_each(header, [&](Value block) {
        incoming.push_back(builder_.undef(module_.type_of(phi)));
        incoming.push_back(block);
      });
      module_.set_operands(phi, incoming);
    }
  }

  Context& context_;
  ir::Module& module_;
  Value function_;
  const ir::Structure structure_;
  ir::Builder builder_;
  BlockSplitter splitter_;
  // The blocks that return from within a loop or a switch, and the headers around them.
  std::vector<Value> returns_;
  std::vector<Value> headers_;
  ir::ValueSet is_left_;
  ir::ValueLists<Value> new_breaks_;
  Value has_returned_;
  Value result_;
};

}  // namespace

bool lift_returns(Context& context, Value function) {
  return has_one_block(context.module, function) || ReturnLifter(context, function).run();
}

}  // namespace gliss::passes

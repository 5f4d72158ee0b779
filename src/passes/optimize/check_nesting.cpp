#include "passes/optimize/check_nesting.h"

#include <vector>

#include "ir/control_flow.h"
#include "ir/structure.h"
#include "passes/optimize/fold_branches.h"

namespace gliss::passes {
namespace {

class NestingChecker {
 public:
  NestingChecker(Context& context, Value function)
      : module_(context.module), structure_(context.module, context.scratch, function) {}

  bool is_structured() {
    for (const ir::Structure::Block& block : structure_.blocks()) {
      while (!open_.empty() && open_.back().merge == block.label) {
        open_.pop_back();
      }
      if (block.merge_of && block.continue_of) {
        return false;
      }
      if (block.is_live && (block.construct != innermost().header || !enter(block))) {
        return false;
      }
    }
    return open_.empty();
  }

 private:
  struct Construct {
    Value header;
    Value merge;
    // The headers of the innermost loop, and loop or switch, counting this construct.
    Value loop;
    Value breakable;
  };

  Construct innermost() const { return open_.empty() ? Construct{} : open_.back(); }

  bool enter(const ir::Structure::Block& block) {
    const Value merge = ir::merge_block(module_, block.label);
    const bool is_switch = module_.op(module_.last_instruction(block.label)) == Op::Switch;
    if (merge) {
      const bool is_loop = static_cast<bool>(ir::continue_target(module_, block.label));
      open_.push_back({block.label, merge, is_loop ? block.label : innermost().loop,
                       is_loop || is_switch ? block.label : innermost().breakable});
    }
    bool is_sound = merge || !is_switch;
    Value plain_target;
    ir::for_each_successor(module_, block.label, [&](Value label) {
      const ir::Structure::Block& target = structure_[label];
      if (structure_.position(label) <= structure_.position(block.label)) {
        is_sound &= is_back_edge(block, label);
      } else if (target.merge_of || target.continue_of) {
        is_sound &= is_exit(block, target);
      } else {
        is_sound &= target.construct == innermost().header &&
                    (merge || !plain_target || plain_target == label);
        plain_target = label;
      }
    });
    return is_sound;
  }

  bool is_in_continue_construct(const ir::Structure::Block& block, Value loop) const {
    return structure_.position(block.label) >=
           structure_.position(ir::continue_target(module_, loop));
  }

  bool is_back_edge(const ir::Structure::Block& block, Value header) {
    return header == innermost().header && header == innermost().loop &&
           is_in_continue_construct(block, header) &&
           structure_[header].last_predecessor == block.label;
  }

  bool is_exit(const ir::Structure::Block& block, const ir::Structure::Block& target) const {
    const Construct around = innermost();
    if (target.continue_of) {
      return target.continue_of == around.loop && !is_in_continue_construct(block, around.loop);
    }
    return target.merge_of == around.header || target.merge_of == around.breakable ||
           target.merge_of == around.loop;
  }

  const ir::Module& module_;
  const ir::Structure structure_;
  std::vector<Construct> open_;
};

}  // namespace

void check_nesting(ir::Module& module, Diagnostics& diagnostics) {
  Context context(module, {});
  for (const Value function : module.functions()) {
    ir::sort_blocks(context.module, context.scratch, function);
    if (!NestingChecker(context, function).is_structured()) {
      const std::string_view name = module.name(function);
      diagnostics.fatal({}, "the control flow of {} is not structured as SPIR-V requires",
                        name.empty() ? "a function" : format("'{}'", name));
    }
    fold_branches(context, function);
  }
}

}  // namespace gliss::passes

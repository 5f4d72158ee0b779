// Checks structured control flow, as SPIR-V 2.11 defines it: by dominance in the graph that also
// has an edge from each header to its merge block and continue target. Blocks that this graph does
// not reach belong to no construct, and are free of its rules.
#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "ir/cfg.h"
#include "ir/control_flow.h"
#include "ir/verify/checks.h"
#include "ir/views.h"

namespace gliss::ir {
namespace {

class ConstructChecker {
 public:
  explicit ConstructChecker(const Module& module) : module_(module), numbers_(module.bound()) {}

  void check_function(Value function) {
    cfg_.build(module_, function, Cfg::Edges::Structural);
    blocks_.assign(1, {});
    for (const Value block : cfg_.order()) {
      numbers_[block.index] = static_cast<uint32_t>(blocks_.size());
      blocks_.emplace_back();
    }
    for (const Value block : cfg_.order()) {
      place(block);
      open_construct(block);
    }
    for (const Value block : cfg_.order()) {
      check_terminator(block);
    }
    for (const Value block : cfg_.order()) {
      require(!continue_target(module_, block) || at(block).back_edge_from, module_,
              merge_instruction(module_, block), "heads a loop that has no back edge");
      if (is_switch(block)) {
        check_order_of_cases(block);
      }
    }
  }

 private:
  // The innermost construct around some code. A header is inside its own construct.
  struct Surroundings {
    // A header, a continue target or the first block of a case. Null outside all constructs.
    Value entry;
    Value header;
    // The headers of the innermost loop, and of the innermost loop or switch.
    Value loop;
    Value breakable;
    // Whether this is in the continue construct of `loop`, and of any loop.
    bool continues_loop = false;
    bool continues_any_loop = false;

    friend bool operator==(const Surroundings&, const Surroundings&) = default;
  };

  struct Block {
    // The headers that name it.
    Value merge_of;
    Value continue_of;
    Value case_of;
    // For a loop's header.
    Value back_edge_from;
    // For the first block of a case.
    Value falls_to;
    Value falls_from;
    // They differ for a header, whose branch is inside its construct.
    Surroundings outside;
    Surroundings inside;
  };

  Block& at(Value label) { return blocks_[numbers_[label.index]]; }
  bool is_switch(Value block) const {
    return module_.op(module_.last_instruction(block)) == Op::Switch;
  }

  // The immediate dominator has been placed, and if it is a header it has marked its targets.
  void place(Value label) {
    Block& block = at(label);
    const Value dominator = cfg_.immediate_dominator(label);
    block.outside = block.merge_of ? at(dominator).outside : at(dominator).inside;
    if (block.continue_of) {
      block.outside.continues_loop = block.outside.continues_any_loop = true;
    }
    if (block.continue_of || block.case_of) {
      block.outside.entry = label;
    }
    block.inside = block.outside;
  }

  void claim(Value header, Value target, Value Block::* role) {
    Block& block = at(target);
    require(cfg_.immediate_dominator(target) == header &&
                (block.*role == header || !(block.merge_of || block.continue_of || block.case_of)),
            module_, merge_instruction(module_, header),
            "has a merge block, continue target or case that is also reached from outside");
    block.*role = header;
  }

  void open_construct(Value header) {
    const Value merge = merge_block(module_, header);
    if (!merge) {
      return;
    }
    claim(header, merge, &Block::merge_of);
    Surroundings& inside = at(header).inside;
    inside.entry = inside.header = header;
    if (const Value continuing = continue_target(module_, header)) {
      inside.loop = inside.breakable = header;
      inside.continues_loop = continuing == header;
      inside.continues_any_loop |= inside.continues_loop;
      if (continuing != header) {
        claim(header, continuing, &Block::continue_of);
      }
    } else if (is_switch(header)) {
      inside.breakable = header;
      for_each_successor(module_, header, [&](Value target) {
        if (target != merge) {
          claim(header, target, &Block::case_of);
        }
      });
    }
  }

  void check_terminator(Value label) {
    const Value terminator = module_.last_instruction(label);
    const Surroundings& here = at(label).inside;
    const bool is_selection = module_.op(merge_instruction(module_, label)) == Op::SelectionMerge;
    require(is_selection || !is_switch(label), module_, terminator, "needs an 'OpSelectionMerge'");
    // The block with the back edge post-dominates the continue target.
    require(!here.continues_any_loop || !cfg_.successors(label).empty(), module_, terminator,
            "leaves a continue construct, which only its last block may do");
    if (module_.op(terminator) == Op::BranchConditional && !is_selection) {
      const BranchConditional branch(module_, terminator);
      const auto is_exit = [&](Value target) {
        return at(target).merge_of || at(target).continue_of;
      };
      require(branch.if_true() == branch.if_false() || is_exit(branch.if_true()) ||
                  is_exit(branch.if_false()),
              module_, terminator, "needs an 'OpSelectionMerge', since it is no break or continue");
    }
    bool goes_back = false;
    bool leaves_loop = false;
    for_each_successor(module_, label, [&](Value target) {
      const bool is_back_edge = cfg_.order_index(target) <= cfg_.order_index(label);
      goes_back |= is_back_edge;
      leaves_loop |= here.loop && at(target).merge_of == here.loop;
      require(is_back_edge ? takes_back_edge(label, target) : takes_forward_edge(label, target),
              module_, terminator, "enters or leaves a construct in a way that is not structured");
    });
    require(!leaves_loop || !here.continues_loop || goes_back, module_, terminator,
            "leaves a continue construct, which only its last block may do");
  }

  // A loop has one, from its continue construct and not from a construct within that. Only the
  // header post-dominates a header, since that has an edge to the merge block.
  bool takes_back_edge(Value from, Value header) {
    const Surroundings& here = at(from).inside;
    const Value earlier = std::exchange(at(header).back_edge_from, from);
    return here.header == header && here.loop == header && here.continues_loop &&
           (!earlier || earlier == from) && (from == header || here.entry != header);
  }

  bool takes_forward_edge(Value from, Value to) {
    const Surroundings& here = at(from).inside;
    Block& target = at(to);
    if (target.merge_of) {
      return target.merge_of == here.header || target.merge_of == here.breakable ||
             target.merge_of == here.loop;
    }
    if (target.continue_of) {
      return target.continue_of == here.loop && !here.continues_loop;
    }
    if (!target.case_of) {
      return target.outside == here;
    }
    if (target.case_of == from) {
      return true;
    }
    // A case falls through to at most one other, and at most one falls through to it.
    const Value earlier_to = std::exchange(at(here.entry).falls_to, to);
    const Value earlier_from = std::exchange(target.falls_from, here.entry);
    return here.header == target.case_of && (!earlier_to || earlier_to == to) &&
           (!earlier_from || earlier_from == here.entry);
  }

  // A case stands directly before the one that it falls through to. The default has no place in
  // that order, unless it is also listed with a value.
  void check_order_of_cases(Value header) {
    const Switch choice(module_, module_.last_instruction(header));
    std::vector<Value> targets;
    for (uint32_t index = 0; index < choice.case_count(); ++index) {
      targets.push_back(choice.case_target(index));
    }
    const bool lists_default = std::ranges::find(targets, choice.default_target()) != targets.end();
    for (size_t index = 0; index < targets.size(); ++index) {
      const Value following = index + 1 < targets.size() ? targets[index + 1] : Value{};
      Value next = at(targets[index]).falls_to;
      if (next == choice.default_target() && !lists_default) {
        next = at(next).falls_to;
      }
      require(!next || following == targets[index] || following == next, module_,
              module_.last_instruction(header),
              "has a case that falls through to one that is not next");
    }
  }

  const Module& module_;
  Cfg cfg_;
  // By the id of a label, its index in `blocks_`. The null label has the first.
  std::vector<uint32_t> numbers_;
  std::vector<Block> blocks_;
};

}  // namespace

void check_constructs(const Module& module) {
  ConstructChecker checker(module);
  for (const Value function : module.functions()) {
    checker.check_function(function);
  }
}

}  // namespace gliss::ir

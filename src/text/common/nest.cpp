// Follows a function's branches and writes each construct as a statement. SPIR-V 2.11 lets a branch
// go to only a few places, and each has its form:
//
//   the merge block of the innermost selection   the end of the arm
//   the merge block of the innermost switch      break
//   the next case                                the end of the case
//   the continue target of the innermost loop    continue
//   that loop's header                           the end of `continuing`
//   that loop's merge block                      break; out of a switch, by way of a flag
#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <utility>

#include "ir/control_flow.h"
#include "ir/types.h"
#include "text/common/recovery.h"
#include "text/common/straight_code.h"

namespace gliss::text {
namespace {

class Nester {
 public:
  Nester(Recovery& recovery, Value function)
      : recovery_(recovery),
        module_(recovery.module),
        code_(recovery.code),
        straight_(recovery, function) {}

  SequenceId run(Value function) {
    Sequence body;
    body.reserve(recovery_.instruction_count);
    follow(module_.entry_block(function), {}, body);
    if (!body.empty() && body.back().kind == StatementKind::Execute &&
        module_.op(body.back().value) == Op::Return) {
      body.pop_back();
    }
    return add(std::move(body));
  }

 private:
  struct OpenLoop {
    Value header;
    Value merge;
    Value continue_target;
    uint32_t continue_count = 0;
  };
  struct OpenSwitch {
    Value merge;
    // By the id of a case's first block, its index.
    std::unordered_map<uint32_t, size_t> cases;
    // The first block of the case that the one in hand falls through to.
    Value falls_to;
    // A variable that says whether to leave the loop around the switch as well.
    Value leaves_loop;
  };
  struct Surroundings {
    OpenLoop* loop = nullptr;
    // Null if the innermost loop is nearer.
    OpenSwitch* choice = nullptr;
    // Null unless the innermost construct is a selection.
    Value selection_merge;
  };
  enum class Edge : uint8_t { Onward, EndsSequence, Jumps };

  SequenceId add(Sequence sequence) { return code_.sequences.add(std::move(sequence)); }

  static Edge classify(Value to, const Surroundings& around) {
    const OpenLoop* loop = around.loop;
    const OpenSwitch* choice = around.choice;
    if (to == around.selection_merge || (loop != nullptr && to == loop->header) ||
        (choice != nullptr && to != choice->merge && choice->cases.contains(to.index))) {
      return Edge::EndsSequence;
    }
    const bool jumps = (choice != nullptr && to == choice->merge) ||
                       (loop != nullptr && (to == loop->merge || to == loop->continue_target));
    return jumps ? Edge::Jumps : Edge::Onward;
  }

  // Writes what takes control to `to`. Gives the block to go on with, if it is in this sequence.
  Value go_to(Value to, const Surroundings& around, Sequence& out) {
    const Edge edge = classify(to, around);
    OpenSwitch* choice = around.choice;
    if (edge == Edge::Onward) {
      return to;
    }
    if (edge == Edge::EndsSequence) {
      if (choice != nullptr && choice->cases.contains(to.index)) {
        choice->falls_to = to;
      }
      return {};
    }
    if (around.loop != nullptr && to == around.loop->continue_target) {
      ++around.loop->continue_count;
      out.push_back({.kind = StatementKind::Continue});
      return {};
    }
    if (choice != nullptr && to != choice->merge) {
      if (!choice->leaves_loop) {
        choice->leaves_loop = recovery_.new_variable(recovery_.builder.bool_type());
        module_.set_name(choice->leaves_loop, "leaves_loop");
      }
      recovery_.emit_store(out, choice->leaves_loop, recovery_.builder.bool_constant(true));
    }
    out.push_back({.kind = StatementKind::Break});
    return {};
  }

  Value take_edge(Value from, Value to, const Surroundings& around, Sequence& out) {
    straight_.write_edge(from, to, out);
    return go_to(to, around, out);
  }

  Sequence arm(Value from, Value to, const Surroundings& around) {
    constexpr size_t kUsualLength = 16;
    Sequence out;
    out.reserve(kUsualLength);
    follow(take_edge(from, to, around, out), around, out);
    return out;
  }

  // Writes `block` and all that follows it in the same sequence.
  void follow(Value block, const Surroundings& around, Sequence& out) {
    recovery_.recursion.descend([&] {
      while (block && recovery_.cfg.is_reachable(block)) {
        block = ir::continue_target(module_, block) ? write_loop(block, out)
                                                    : write_block(block, around, out);
      }
    });
  }

  Value write_block(Value block, const Surroundings& around, Sequence& out) {
    straight_.write_block(block, out);
    const Value terminator = module_.last_instruction(block);
    switch (module_.op(terminator)) {
      case Op::Branch:
        return take_edge(block, ir::Branch(module_, terminator).target(), around, out);
      case Op::BranchConditional:
        return module_.op(ir::merge_instruction(module_, block)) == Op::SelectionMerge
                   ? write_selection(block, around, out)
                   : write_conditional_exit(block, around, out);
      case Op::Switch:
        return write_switch(block, around, out);
      default:
        out.push_back({.value = terminator});
        return {};
    }
  }

  void write_if(Value condition, Sequence if_true, Sequence if_false, Sequence& out) {
    if (if_true.empty() && if_false.empty()) {
      return;
    }
    const bool is_negated = if_true.empty();
    if (is_negated) {
      std::swap(if_true, if_false);
    }
    out.push_back({.kind = StatementKind::If,
                   .value = condition,
                   .body = add(std::move(if_true)),
                   .otherwise = if_false.empty() ? SequenceId{} : add(std::move(if_false)),
                   .is_negated = is_negated});
  }

  Value write_selection(Value header, Surroundings around, Sequence& out) {
    const ir::BranchConditional branch(module_, module_.last_instruction(header));
    around.selection_merge = ir::merge_block(module_, header);
    if (branch.if_true() == branch.if_false()) {
      follow(take_edge(header, branch.if_true(), around, out), around, out);
      return around.selection_merge;
    }
    Sequence if_true = arm(header, branch.if_true(), around);
    Sequence if_false = arm(header, branch.if_false(), around);
    if (!straight_.join_as_expression(branch.condition(), if_true, if_false, out)) {
      write_if(branch.condition(), std::move(if_true), std::move(if_false), out);
    }
    return around.selection_merge;
  }

  // A branch with no merge of its own: at least one of its edges leaves a construct.
  Value write_conditional_exit(Value block, const Surroundings& around, Sequence& out) {
    const ir::BranchConditional branch(module_, module_.last_instruction(block));
    const Value targets[] = {branch.if_true(), branch.if_false()};
    if (targets[0] == targets[1]) {
      return take_edge(block, targets[0], around, out);
    }
    const bool jumps[] = {classify(targets[0], around) == Edge::Jumps,
                          classify(targets[1], around) == Edge::Jumps};
    if (!jumps[0] && !jumps[1]) {
      Sequence if_true = arm(block, targets[0], around);
      write_if(branch.condition(), std::move(if_true), arm(block, targets[1], around), out);
      return {};
    }
    // Of a break and a continue, the continue comes last, where it may need no statement.
    const OpenLoop* loop = around.loop;
    const bool leaves_if_false =
        !jumps[0] || (jumps[1] && loop != nullptr && targets[0] == loop->continue_target);
    const Value leaving = targets[leaves_if_false ? 1 : 0];
    const Value staying = targets[leaves_if_false ? 0 : 1];
    // Nothing may follow the test at the end of `continuing`, nor stand beside its break.
    const bool goes_back = loop != nullptr && staying == loop->header;
    Sequence exit;
    straight_.write_edge(block, goes_back ? Value{} : leaving, goes_back ? out : exit);
    go_to(leaving, around, exit);
    out.push_back({.kind = StatementKind::If,
                   .value = branch.condition(),
                   .body = add(std::move(exit)),
                   .is_negated = leaves_if_false});
    return goes_back ? Value{} : take_edge(block, staying, around, out);
  }

  Value write_loop(Value header, Sequence& out) {
    OpenLoop loop{header, ir::merge_block(module_, header), ir::continue_target(module_, header)};
    const Surroundings inside{.loop = &loop};
    Sequence first;
    follow(write_block(header, inside, first), inside, first);
    const SequenceId body = add(std::move(first));
    loop.continue_count -= drop_final_continues(body);

    // With no `continue`, the continue construct is simply the end of the body. If the body cannot
    // reach its end, then neither can the construct be reached.
    Sequence continuing;
    if (loop.continue_target != header) {
      follow(loop.continue_target, inside, continuing);
    }
    if (loop.continue_count == 0 && !continuing.empty()) {
      recovery_.marks[continuing.back().value].add(Mark::LastStep);
      std::ranges::move(continuing, std::back_inserter(code_[body]));
      continuing.clear();
    }
    out.push_back(
        {.kind = StatementKind::Loop, .body = body, .continuing = add(std::move(continuing))});
    return loop.merge;
  }

  // Removes each `continue` that is the last thing that the body does, and counts them.
  uint32_t drop_final_continues(SequenceId id) {
    if (!id || code_[id].empty()) {
      return 0;
    }
    Statement& last = code_[id].back();
    if (last.kind == StatementKind::Continue) {
      code_[id].pop_back();
      return 1 + drop_final_continues(id);
    }
    if (last.kind != StatementKind::If) {
      return 0;
    }
    const uint32_t count = recovery_.recursion.descend(
        [&] { return drop_final_continues(last.body) + drop_final_continues(last.otherwise); });
    if (code_[last.body].empty() && !code_[last.otherwise].empty()) {
      std::swap(last.body, last.otherwise);
      last.is_negated = !last.is_negated;
    }
    if (code_[last.body].empty()) {
      code_[id].pop_back();
    }
    return count;
  }

  // A case for each block that the switch names, in its order, with the default last.
  std::vector<std::pair<Value, Case>> collect_cases(const ir::Switch& view, OpenSwitch& choice) {
    std::vector<std::pair<Value, Case>> cases;
    const auto case_of = [&](Value target) -> Case& {
      const auto [entry, is_new] = choice.cases.try_emplace(target.index, cases.size());
      if (is_new) {
        cases.emplace_back(target, Case{});
      }
      return cases[entry->second].second;
    };
    const ScalarType scalar = *ir::scalar_type_of(module_, module_.type_of(view.selector()));
    const uint64_t mask = UINT64_MAX >> (64 - bit_width(scalar));
    for (uint32_t index = 0; index < view.case_count(); ++index) {
      const Value label = recovery_.builder.constant(scalar, view.case_value(index) & mask);
      case_of(view.case_target(index)).labels.push_back(label);
    }
    case_of(view.default_target()).is_default = true;
    return cases;
  }

  Value write_switch(Value header, const Surroundings& around, Sequence& out) {
    const ir::Switch view(module_, module_.last_instruction(header));
    OpenSwitch choice{.merge = ir::merge_block(module_, header)};
    const Surroundings inside{.loop = around.loop, .choice = &choice};
    // No place stands for the edge to a case that another falls through to.
    straight_.write_edge(header, {}, out);

    std::vector<std::pair<Value, Case>> cases = collect_cases(view, choice);
    constexpr size_t kNone = SIZE_MAX;
    std::vector<size_t> next(cases.size(), kNone);
    std::vector<bool> is_fallen_into(cases.size());
    for (size_t index = 0; index < cases.size(); ++index) {
      auto& [target, each] = cases[index];
      Sequence body;
      follow(target == choice.merge ? go_to(target, inside, body) : target, inside, body);
      each.body = add(std::move(body));
      if (const Value falls_to = std::exchange(choice.falls_to, {})) {
        each.falls_through = true;
        next[index] = choice.cases[falls_to.index];
        is_fallen_into[next[index]] = true;
      }
    }
    Statement statement{.kind = StatementKind::Switch, .value = view.selector()};
    for (size_t first = 0; first < cases.size(); ++first) {
      for (size_t index = first; !is_fallen_into[first] && index != kNone; index = next[index]) {
        statement.cases.push_back(std::move(cases[index].second));
      }
    }
    if (!recovery_.syntax.has_fall_through) {
      remove_fall_through(recovery_, statement);
    }

    if (choice.leaves_loop) {
      recovery_.emit_store(out, choice.leaves_loop, recovery_.builder.bool_constant(false));
    }
    out.push_back(std::move(statement));
    if (choice.leaves_loop) {
      const Value leaves =
          recovery_.emit(out, Op::Load, recovery_.builder.bool_type(), {choice.leaves_loop});
      Sequence exit;
      go_to(around.loop->merge, around, exit);
      // If the flag is the only way out of the switch, what follows must not seem reachable.
      if (recovery_.cfg.is_reachable(choice.merge)) {
        write_if(leaves, std::move(exit), {}, out);
      } else {
        std::ranges::move(exit, std::back_inserter(out));
      }
    }
    return choice.merge;
  }

  Recovery& recovery_;
  ir::Module& module_;
  Code& code_;
  StraightCode straight_;
};

}  // namespace

SequenceId nest_statements(Recovery& recovery, Value function) {
  return Nester(recovery, function).run(function);
}

}  // namespace gliss::text

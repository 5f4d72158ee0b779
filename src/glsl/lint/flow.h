// The paths that a group of invocations takes through structured code: where it splits, and where
// it is whole again. It knows nothing of the tree; uniformity.cpp drives it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "glsl/lint/variance.h"
#include "glsl/tree/nodes.h"

namespace gliss::glsl {

// Why the group is split. The default is a whole group.
struct Split {
  ExprId condition;
  // What makes the condition vary.
  ExprId source;
  // The jump that keeps the group split after the branch has ended, if it has.
  StmtId jump;
  // How many calls were open at the condition.
  uint32_t call_depth = 0;

  explicit operator bool() const { return static_cast<bool>(condition); }
};

// What is known at one point of the code.
struct Flow {
  bool is_reached = false;
  Split split;
  VaryingVariables locals;
  VaryingVariables globals;

  // Adds another way to get here, and gives whether that has told anything new.
  bool merge(const Flow& other);
};

// Ordered by how far they go: each leaves all that the ones before it leave.
enum class Jump : uint8_t { Break, Continue, Return, Terminate };

class Paths {
 public:
  Flow& here() { return here_; }

  // Gives the work done so far. Copying a few variables counts as a step too.
  size_t take_step() { return ++steps_; }

  // An outer split is kept, because that is the one to mend first.
  void split(const Split& cause) { here_.split = here_.split ? here_.split : cause; }
  // Lets another path come here.
  void join(const Flow& other);
  // `statement` is null where a loop's condition fails.
  void jump(Jump kind, StmtId statement);

  template <typename First, typename Second>
  void either(First first, Second second) {
    Flow other = here_;
    first();
    std::swap(here_, other);
    second();
    join(other);
  }

  // Runs a construct that may split the group, and brings together those that have not left it. It
  // is itself the target of the jumps before `nearest_exit`.
  template <typename Body>
  void reconverge_after(Jump nearest_exit, Body body) {
    const Split before = here_.split;
    ByJump<Split> outer = std::exchange(leavers_, {});
    body();
    here_.split = before ? before : first_leaver(nearest_exit);
    for (size_t kind = index_of(nearest_exit); kind < outer.size(); ++kind) {
      outer[kind] = outer[kind] ? outer[kind] : leavers_[kind];
    }
    leavers_ = outer;
  }

  // Runs `body`, and lets the jumps of this kind within it arrive at its end.
  template <typename Body>
  void as_target_of(Jump kind, Body body) {
    Flow& arrivals = arrivals_[index_of(kind)];
    Flow outer = std::exchange(arrivals, {});
    body();
    join(std::exchange(arrivals, std::move(outer)));
  }

  // Afterwards those that took `continue` are back, but not those that took `break`.
  template <typename Body>
  void run_loop_body(Body body) {
    const Split before = here_.split;
    as_target_of(Jump::Continue, body);
    leavers_[index_of(Jump::Continue)] = {};
    here_.split = before ? before : first_leaver(Jump::Break);
  }

 private:
  static constexpr size_t index_of(Jump kind) { return static_cast<size_t>(kind); }
  template <typename T>
  using ByJump = std::array<T, static_cast<size_t>(Jump::Terminate) + 1>;

  // Why some of the group is missing for a jump of this kind or a farther one, if any is.
  Split first_leaver(Jump nearest) const;
  void count_merge(const Flow& first, const Flow& second);

  Flow here_;
  // What the jumps so far bring to their innermost targets.
  ByJump<Flow> arrivals_;
  // For each kind of jump, why only a part of the group took one in the innermost construct.
  ByJump<Split> leavers_;
  size_t steps_ = 0;
};

}  // namespace gliss::glsl

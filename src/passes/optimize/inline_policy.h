// Decides which calls to inline.
//
// A function with one call is moved there as it is. A function with several is optimised first, and
// is then copied to all of them or to none, by its size. Honours Inline and DontInline.
#pragma once

#include <cstdint>

#include "ir/value_map.h"
#include "passes/optimize/call_graph.h"
#include "passes/optimize/context.h"

namespace gliss::passes {

class InlinePolicy {
 public:
  enum class Action : uint32_t { Keep, Move, Copy };

  InlinePolicy(Context& context, const CallGraph& graph)
      : context_(context), graph_(graph), actions_(context.scratch) {}

  // Call this for each function before any other, since it moves returns where inlining needs them.
  void prepare(Value function);
  // Call this once a function that is not to be moved has been optimised.
  void weigh(Value function);

  Action action(Value callee) const { return actions_[callee]; }
  // Overrules the move of a function whose call turns out to be where it cannot go.
  void keep(Value function) { actions_.set(function, Action::Keep); }

 private:
  Context& context_;
  const CallGraph& graph_;
  ir::ValueMap<Action> actions_;
};

}  // namespace gliss::passes

// Tells a debugger that instructions now run on behalf of a call, by giving their scopes a
// DebugInlinedAt. One object serves one inlined call.
#pragma once

#include "passes/optimize/context.h"
#include "passes/value_map.h"

namespace gliss::passes {

class InlinedPlaces {
 public:
  InlinedPlaces(Context& context, Value call);

  // Does nothing unless the call has a scope.
  void mark_block(Value block);

 private:
  Value extend(Value inlined_at);

  Context& context_;
  ir::Place call_;
  // For each chain of DebugInlinedAt in the callee, a copy that goes on to the call.
  ValueMap<Value> extended_;
};

}  // namespace gliss::passes

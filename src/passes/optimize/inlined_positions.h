// Tells a debugger that instructions now run on behalf of a call, by giving their scopes a
// DebugInlinedAt. One object serves one inlined call.
#pragma once

#include "ir/value_map.h"
#include "passes/optimize/context.h"

namespace gliss::passes {

class InlinedPositions {
 public:
  InlinedPositions(Context& context, Value call);

  // Does nothing unless the call has a scope.
  void mark_block(Value block);

 private:
  Value extend(Value inlined_at);

  Context& context_;
  ir::SourcePosition call_;
  // For each chain of DebugInlinedAt in the callee, a copy that goes on to the call.
  ir::ValueMap<Value> extended_;
};

}  // namespace gliss::passes

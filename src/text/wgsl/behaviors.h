// The ways in which control can leave a statement, by WGSL's rules ("Statements Behavior
// Analysis"). They go by the text alone, so `while (true)` may end and `discard` goes on.
#pragma once

#include <cstdint>

#include "base/flags.h"
#include "text/common/code.h"

namespace gliss::text::wgsl {

enum class Behavior : uint8_t { Next, Break, Continue, Return };
using Behaviors = Flags<Behavior, uint8_t>;

// Each sequence is looked at once, so it must not change afterwards.
class BehaviorAnalysis {
 public:
  BehaviorAnalysis(const ir::Module& module, const Code& code) : module_(module), code_(code) {}

  Behaviors of(SequenceId sequence);
  Behaviors of(const Statement& statement);

 private:
  const ir::Module& module_;
  const Code& code_;
  IdMap<Sequence, Behaviors> known_;
};

inline bool is_loop(const Statement& statement) {
  return statement.kind == StatementKind::For || statement.kind == StatementKind::Loop;
}

}  // namespace gliss::text::wgsl

// What each instruction reads and writes, which says how far it may move. A call does what its
// function does.
#pragma once

#include <cstdint>
#include <vector>

#include "base/small_vector.h"
#include "ir/access.h"
#include "ir/module.h"

namespace gliss::text {

struct MemoryUse {
  // Variables and parameters that only this invocation can change.
  SmallVector<ir::Value, 2> reads;
  SmallVector<ir::Value, 2> writes;
  // Anything but the function's own variables: buffers, shared memory and images, or whatever a
  // call or a barrier may touch. An effect that is no write, such as a discard, counts as one.
  bool reads_any_global = false;
  bool writes_any_global = false;
  // It must run in the control flow where it stands: it depends on other invocations, or reads
  // memory that they can write.
  bool is_anchored = false;

  bool has_effect() const { return writes_any_global || !writes.empty(); }
};

// The functions that `entry_function` reaches, each after all that it calls.
std::vector<ir::Value> callees_first(const ir::Module& module, ir::Value entry_function);
// Erases those that the module's one entry point does not reach.
void erase_uncalled_functions(ir::Module& module);

// The variable or parameter that a pointer points into.
ir::Value root_of(const ir::Module& module, ir::Value pointer);
// Whether such a root belongs to one call of one function.
bool is_local(const ir::Module& module, ir::Value root);
// Whether every index on the way from the root is a constant.
bool has_fixed_path(const ir::Module& module, ir::Value pointer);

// A quick test that spares most instructions the rest: whether the opcode only computes a value.
inline bool only_computes(ir::Op op) {
  return ir::is_access_chain(op) ||
         (op >= ir::Op::VectorExtractDynamic && op <= ir::Op::Transpose) ||
         (op >= ir::Op::ConvertFToU && op <= ir::Op::BitCount);
}

class MemoryUses {
 public:
  // `functions` is what callees_first() gives.
  MemoryUses(const ir::Module& module, const std::vector<ir::Value>& functions);

  MemoryUse of(ir::Value instruction) const;
  // Whether its function, or one that it calls, may write through a pointer parameter.
  bool is_written(ir::Value parameter) const { return is_written_.get(parameter) != 0; }

 private:
  struct Summary {
    bool reads_any_global = false;
    bool writes_any_global = false;
    bool is_anchored = false;
  };

  void summarize(ir::Value function);
  MemoryUse of_call(ir::Value call) const;
  void add_access(MemoryUse& use, ir::Value pointer, bool writes) const;

  const ir::Module& module_;
  IdMap<ir::Instruction, Summary> summaries_;
  IdMap<ir::Instruction, uint8_t> is_written_;
};

}  // namespace gliss::text

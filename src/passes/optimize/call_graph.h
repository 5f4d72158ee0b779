// Which functions a module needs, and how often each is called. It is a snapshot.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ir/value_map.h"
#include "passes/optimize/context.h"

namespace gliss::passes {

class CallGraph {
 public:
  explicit CallGraph(Context& context);

  // The roots and all that they reach. Each function comes after those that it names.
  std::span<const Value> functions() const { return functions_; }
  bool is_needed(Value function) const { return finished_.has(function); }
  // Whether it must exist even if nothing calls it, as an entry point or a callback must.
  bool reaches(Value function) const { return finished_.has(function); }
  bool is_root(Value function) const { return roots_.has(function); }
  uint32_t call_count(Value function) const { return call_counts_[function]; }

 private:
  struct Step {
    Value function;
    bool is_leaving = false;
  };

  void add_root(Value function);
  void scan(const ir::Module& module, Value value);

  std::vector<Step> steps_;
  std::vector<Value> functions_;
  ir::ValueSet finished_;
  ir::ValueSet roots_;
  ir::ValueMap<uint32_t> call_counts_;
};

}  // namespace gliss::passes

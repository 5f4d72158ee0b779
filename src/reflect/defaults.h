// The values that constants have when nothing is specialised.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "eval/lane.h"
#include "gliss/reflect.h"
#include "ir/module.h"

namespace gliss::reflection {

// Evaluates every scalar constant of a module once, OpSpecConstantOp included.
class Defaults {
 public:
  explicit Defaults(const ir::Module& module) : module_(module) {}

  // Absent for anything but a scalar constant, and for an operation that cannot be evaluated.
  std::optional<eval::Lane> lane(ir::Value constant);
  // The same, but 0 if absent.
  uint32_t word(ir::Value constant) { return static_cast<uint32_t>(lane(constant).value_or(0)); }

 private:
  struct Entry {
    bool is_visited = false;
    std::optional<eval::Lane> lane;
  };

  // The scalar constants that `constant` is computed from.
  std::vector<ir::Value> inputs_of(ir::Value constant) const;
  std::optional<eval::Lane> compute(ir::Value constant) const;

  const ir::Module& module_;
  IdMap<ir::Instruction, Entry> entries_;
};

Number to_number(ScalarType scalar, eval::Lane lane);

}  // namespace gliss::reflection

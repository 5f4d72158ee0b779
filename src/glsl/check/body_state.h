// Where in a function the checker is.
#pragma once

#include <cstdint>
#include <vector>

#include "glsl/tree/nodes.h"

namespace gliss::glsl {

struct BodyState {
  struct DefaultPrecision {
    TypeId type;
    Precision precision = Precision::None;
  };

  // Null at global scope.
  FunctionId function;
  uint32_t loop_depth = 0;
  uint32_t switch_depth = 0;
  // Counts every enclosing if, switch and loop.
  uint32_t control_depth = 0;
  bool has_returned = false;
  // The precision statements in force, oldest first.
  std::vector<DefaultPrecision> default_precisions;
};

}  // namespace gliss::glsl

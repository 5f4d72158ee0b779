// Finds the copies of arrays that a shader cannot tell from their originals.
//
// GLSL copies an array to initialise a variable, and into and out of each call (GLSL 4.60 section
// 6.1.1). Drivers make such a copy in each invocation, and one that is indexed at run time goes to
// scratch memory. It is needless if neither it nor its original changes while it is in use, or, for
// an `inout` argument, if nothing else can see the original during the call.
#pragma once

#include <cstddef>
#include <cstdint>

#include "glsl/tree/shader.h"

namespace gliss::lower {

class NeedlessCopies {
 public:
  explicit NeedlessCopies(const glsl::Shader& shader);

  // Whether the variable may stand for its initialiser, which is then an l-value or a constant.
  bool is_needless(const glsl::Stmt& declaration);
  // The same for a parameter of a user's function, and the argument with this index.
  bool is_needless(glsl::ExprId call, size_t index);

 private:
  const glsl::Shader& shader_;
  // How many more expressions may be looked at, which keeps the work linear in the shader's size.
  uint64_t allowance_;
};

}  // namespace gliss::lower

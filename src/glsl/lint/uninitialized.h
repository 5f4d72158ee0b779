// Finds local variables and `out` parameters that are certainly read before they are written.
//
// Writing any part of a variable, on any path, counts as writing all of it, so only a read that
// precedes every write in the order of evaluation is suspect. In a loop even that may be sound:
//
//   for (int i = 0; i < n; ++i) { if (i > 0) use(last); last = f(i); }
//
// So such a read is excused if it lies in a branch that ends before the first write, and a loop
// around both can bring that write's value back to it. Code that cannot be reached is not
// looked at.
#pragma once

#include "base/diagnostics.h"
#include "glsl/lint/exits.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

void warn_of_uninitialized_reads(const Shader& shader, const ExitTable& exits,
                                 Diagnostics& diagnostics);

inline bool is_output_only(const Variable& parameter) {
  return parameter.qualifiers.has(Qualifier::CopyOut) &&
         !parameter.qualifiers.has(Qualifier::CopyIn);
}

}  // namespace gliss::glsl

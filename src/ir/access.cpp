#include "ir/access.h"

#include <algorithm>

namespace gliss::ir {

Access trace_access(const Module& module, Value pointer) {
  Access access{pointer, {}};
  // Unreachable code may define a pointer by itself.
  for (uint32_t steps = 0; steps < module.bound(); ++steps) {
    const Instruction& step = module[access.root];
    if (!is_access_chain(step.op) && step.op != Op::CopyObject) {
      break;
    }
    for (size_t position = step.operand_count() - 1; position > 0; --position) {
      access.indices.push_back(step.operand(position));
    }
    access.root = step.operand(0);
  }
  std::reverse(access.indices.begin(), access.indices.end());
  return access;
}

}  // namespace gliss::ir

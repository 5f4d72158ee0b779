#include "ir/access.h"

#include <algorithm>

#include "ir/views.h"

namespace gliss::ir {

Access trace_access(const Module& module, Value pointer) {
  Access access{pointer, {}};
  // Unreachable code may define a pointer by itself.
  for (uint32_t steps = 0; steps < module.bound(); ++steps) {
    const Instruction& step = module[access.root];
    if (step.op == Op::CopyObject) {
      access.root = Unary(step).operand();
      continue;
    }
    if (!is_access_chain(step.op)) {
      break;
    }
    const AccessChain chain(step);
    for (size_t index = chain.indices().size(); index-- > 0;) {
      access.indices.push_back(chain.indices()[index]);
    }
    access.root = chain.base();
  }
  std::reverse(access.indices.begin(), access.indices.end());
  return access;
}

Value access_root(const Module& module, Value pointer) {
  for (uint32_t steps = 0; steps < module.bound(); ++steps) {
    const Instruction& step = module[pointer];
    if (step.op != Op::CopyObject && !is_access_chain(step.op)) {
      break;
    }
    pointer = Unary(step).operand();
  }
  return pointer;
}

}  // namespace gliss::ir

#include "text/common/mentions.h"

#include <algorithm>

#include "ir/types.h"

namespace gliss::text {

bool is_splat(const ir::Module& module, ir::Value value) {
  const ir::Instruction& instruction = module[value];
  const bool builds =
      instruction.op == ir::Op::CompositeConstruct || instruction.op == ir::Op::ConstantComposite;
  if (!builds || module.op(instruction.type) != ir::Op::TypeVector) {
    return false;
  }
  const auto parts = instruction.operands();
  return parts.size() == ir::component_count(module, instruction.type) &&
         std::ranges::all_of(parts, [&](ir::Value part) { return part == parts[0]; });
}

}  // namespace gliss::text

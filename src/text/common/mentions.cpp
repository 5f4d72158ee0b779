#include "text/common/mentions.h"

#include <algorithm>

#include "ir/types.h"

namespace gliss::text {

std::optional<SwizzleRun> only_run(const ir::Module& module, ir::Value shuffle) {
  std::optional<SwizzleRun> last;
  uint32_t count = 0;
  for_each_run(module, shuffle, [&](const SwizzleRun& run) {
    last = run;
    ++count;
  });
  return count == 1 ? last : std::nullopt;
}

bool is_whole(const ir::Module& module, const SwizzleRun& run) {
  bool holds = run.components.size() == ir::VectorType(module, module.type_of(run.vector)).count();
  for (size_t index = 0; index < run.components.size(); ++index) {
    holds &= run.components[index] == index;
  }
  return holds;
}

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

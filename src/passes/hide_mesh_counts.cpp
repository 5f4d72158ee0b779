#include "passes/hide_mesh_counts.h"

#include "ir/builder.h"
#include "ir/types.h"
#include "ir/walk.h"

namespace gliss::passes {
namespace {

void hide_counts_over(ir::Module& module, size_t operand, uint32_t maximum) {
  ir::Builder builder(module);
  ir::for_each_instruction(module, [&](ir::Value value) {
    if (module.op(value) != ir::Op::SetMeshOutputsEXT) {
      return;
    }
    ir::Value& count = module[value].operands()[operand];
    if (ir::constant_bits(module, count).value_or(0) > maximum) {
      builder.move_before(value);
      count = builder.emit(ir::Op::CopyObject, module.type_of(count), {count});
    }
  });
}

}  // namespace

void hide_excess_mesh_counts(ir::Module& module) {
  // In the order of the operands.
  constexpr spirv::ExecutionMode kMaximums[] = {spirv::ExecutionMode::OutputVertices,
                                                spirv::ExecutionMode::OutputPrimitivesEXT};
  for (const ir::EntryPoint& entry_point : module.entry_points) {
    if (entry_point.model != spirv::ExecutionModel::MeshEXT) {
      continue;
    }
    for (size_t operand = 0; operand < std::size(kMaximums); ++operand) {
      if (const ir::Mode* maximum = entry_point.find_mode(kMaximums[operand])) {
        hide_counts_over(module, operand, maximum->operands[0].index);
      }
    }
  }
}

}  // namespace gliss::passes

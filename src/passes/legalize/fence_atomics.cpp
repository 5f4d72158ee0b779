#include "passes/legalize/fence_atomics.h"

#include "ir/builder.h"
#include "ir/types.h"
#include "ir/walk.h"
#include "spirv/grammar.h"

namespace gliss::passes {

void fence_atomics(ir::Module& module) {
  using enum spirv::MemorySemantics;
  // Every atomic instruction has these after its pointer.
  constexpr size_t kScope = 1;
  constexpr size_t kSemantics = 2;
  ir::Builder builder(module);
  ir::for_each_instruction(module, [&](ir::Value value) {
    if (spirv::shape(module.op(value)).op_class != spirv::OpClass::Atomic) {
      return;
    }
    const ir::Value scope = module[value].operand(kScope);
    const ir::Value ordering = module[value].operand(kSemantics);
    const auto semantics = static_cast<uint32_t>(ir::default_bits(module, ordering).value_or(0));
    const auto fence_before = [&](ir::Value position) {
      builder.move_before(position);
      builder.emit_void(ir::Op::MemoryBarrier, {scope, ordering});
    };
    if (spirv::has_any(semantics, Release | AcquireRelease | SequentiallyConsistent)) {
      fence_before(value);
    }
    if (spirv::has_any(semantics, Acquire | AcquireRelease | SequentiallyConsistent)) {
      fence_before(module[value].next);
    }
  });
}

}  // namespace gliss::passes

// Each of WGSL's barriers is a control barrier for the workgroup that also orders one kind of
// memory, and its atomic operations are relaxed. A memory barrier can order something only by way
// of a control barrier or an atomic operation. So it is folded into the control barriers, and
// refused where it may be meant for an atomic operation.
#include <vector>

#include "ir/walk.h"
#include "text/wgsl/steps.h"

namespace gliss::text::wgsl {
namespace {

using spirv::MemorySemantics;

constexpr uint32_t bits_of(MemorySemantics semantics) { return static_cast<uint32_t>(semantics); }

constexpr uint32_t kOrderings =
    bits_of(MemorySemantics::Acquire) | bits_of(MemorySemantics::Release) |
    bits_of(MemorySemantics::AcquireRelease) | bits_of(MemorySemantics::SequentiallyConsistent);

// Both kinds of barrier end with their semantics. What is not a constant may be anything.
uint32_t semantics_of(const ir::Module& module, Value barrier) {
  return static_cast<uint32_t>(
      ir::constant_bits(module, module[barrier].operands().back()).value_or(UINT32_MAX));
}

// The kinds of memory that the shader can change, and so needs to order.
uint32_t written_memory(const Context& context) {
  uint32_t kinds = bits_of(MemorySemantics::WorkgroupMemory);
  for (const Resource& resource : context.resources) {
    if (resource.is_written) {
      kinds |=
          bits_of(resource.kind == TextResourceKind::StorageBuffer ? MemorySemantics::UniformMemory
                                                                   : MemorySemantics::ImageMemory);
    }
  }
  return kinds;
}

void refuse_ordered_atomic(Context& context, Value atomic) {
  constexpr size_t kSemantics = 2;
  const Value semantics = context.module[atomic].operand(kSemantics);
  if ((ir::constant_bits(context.module, semantics).value_or(kOrderings) & kOrderings) != 0) {
    context.refuse(atomic, "wgsl-atomic"_diag,
                   "WGSL's atomic operations are relaxed: they cannot acquire or release");
  }
}

}  // namespace

void merge_barriers(Context& context) {
  if (!context.instruction_classes.has_any({spirv::OpClass::Barrier, spirv::OpClass::Atomic})) {
    return;
  }
  ir::Module& module = context.module;
  std::vector<Value> control_barriers;
  std::vector<Value> memory_barriers;
  // By block.
  IdMap<ir::Instruction, uint8_t> has_control_barrier;
  bool has_atomics = false;
  ir::for_each_instruction(module, [&](Value value) {
    if (module.op(value) == Op::ControlBarrier) {
      control_barriers.push_back(value);
      has_control_barrier[module[value].parent] = 1;
    } else if (module.op(value) == Op::MemoryBarrier) {
      memory_barriers.push_back(value);
    } else if (is_atomic_operation(module.op(value))) {
      refuse_ordered_atomic(context, value);
      has_atomics = true;
    }
  });

  context.has_barriers = !control_barriers.empty();

  // Any control barrier may be the next after a memory barrier, so each orders what all of them do.
  uint32_t ordered = 0;
  for (const Value barrier : memory_barriers) {
    if (has_atomics && has_control_barrier.get(module[barrier].parent) == 0) {
      context.refuse(barrier, "wgsl-barrier"_diag,
                     "WGSL cannot order atomic operations by a memory barrier that has no "
                     "barrier() beside it");
    }
    ordered |= semantics_of(module, barrier);
    module.erase(barrier);
  }
  for (const Value barrier : control_barriers) {
    if (context.stage() != Stage::Compute) {
      context.refuse(barrier, "wgsl-barrier"_diag, "WGSL has barriers only in compute shaders");
    }
    const uint32_t kinds = (semantics_of(module, barrier) | ordered) & written_memory(context);
    module[barrier].operands().back() = context.builder.uint_constant(
        kinds != 0 ? kinds : bits_of(MemorySemantics::WorkgroupMemory));
  }
}

}  // namespace gliss::text::wgsl

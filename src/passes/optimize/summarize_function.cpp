#include "passes/optimize/summarize_function.h"

#include <algorithm>

#include "ir/control_flow.h"
#include "ir/types.h"
#include "passes/optimize/control_edits.h"
#include "passes/optimize/memory.h"

namespace gliss::passes {
namespace {

using ir::Effect;

Purity purity_of_access(const Context& context, Value access) {
  const ir::Module& module = context.module;
  const Value root = root_pointer(module, ir::LoadOrStore(module, access).pointer());
  // GLSL 4.60 section 4.3.8 makes shared variables coherent, so a loop in the function, or around a
  // call of it, may be waiting for another invocation.
  const bool is_shared =
      ir::storage_class(module, module.type_of(root)) == spirv::StorageClass::Workgroup;
  if (is_shared || is_ordered_access(context, access)) {
    return Purity::None;
  }
  if (is_local_variable(module, root) || is_read_only(module, root)) {
    return Purity::Pure;
  }
  return module.op(access) == Op::Load ? Purity::ReadsMemory : Purity::None;
}

Purity purity_of(const Context& context, Value value) {
  const Op op = context.module.op(value);
  if (op == Op::Load || op == Op::Store) {
    return purity_of_access(context, value);
  }
  if (is_structural(op) || is_return(op) || ir::is_debug_info(context.module, value)) {
    return Purity::Pure;
  }
  const ir::Effects effects = context.effects(value);
  if (effects.has(Effect::MustKeep) || is_image_read(op)) {
    return Purity::None;
  }
  if (effects.has(Effect::ReadsMemory)) {
    return Purity::ReadsMemory;
  }
  return effects.has(Effect::Convergent) ? Purity::Convergent : Purity::Pure;
}

}  // namespace

void summarize_function(Context& context, Value function) {
  Purity purity = Purity::Pure;
  for (const Value block : context.module.blocks(function)) {
    for (const Value value : context.module.instructions(block)) {
      purity = std::min(purity, purity_of(context, value));
    }
  }
  context.purities.set(function, purity);
}

}  // namespace gliss::passes

#include "passes/legalize/defer_demotion.h"

#include <vector>

#include "ir/decorations.h"
#include "ir/effects.h"
#include "ir/types.h"
#include "ir/walk.h"
#include "passes/opengl/state.h"
#include "passes/variable_edits.h"
#include "spirv/grammar.h"

namespace gliss::passes {
namespace {

using spirv::StorageClass;

bool writes_shared_memory(const ir::Module& module, Value value) {
  const Op op = module.op(value);
  if (op == Op::Store) {
    const auto storage =
        ir::storage_class(module, module.type_of(ir::Store(module, value).pointer()));
    return storage == StorageClass::Uniform || storage == StorageClass::StorageBuffer;
  }
  return op == Op::ImageWrite ||
         (spirv::shape(op).op_class == spirv::OpClass::Atomic && op != Op::AtomicLoad);
}

bool reads_helper_builtin(const ir::Module& module, Value value) {
  return module.op(value) == Op::Load && module.op(module.type_of(value)) == Op::TypeBool &&
         ir::built_in(module, ir::Load(module, value).pointer()) ==
             spirv::BuiltIn::HelperInvocation;
}

void discard_at_end(ir::Builder& builder, Value demoted) {
  ir::Module& module = builder.module();
  Value& entry_function = module.entry_points.front().function;
  const Value shader = entry_function;
  module.set_name(shader, "shade");
  entry_function = builder.begin_function(builder.function_type(builder.void_type(), {}));
  builder.call(shader, {});
  const Value discarding = builder.new_block();
  const Value end = builder.new_block();
  builder.selection(builder.load(demoted), discarding, end, end);
  builder.start_block(discarding);
  builder.emit_void(Op::Kill);
  builder.start_block(end);
  builder.emit_void(Op::Return);
}

}  // namespace

void defer_demotion(ir::Module& module, const Refusal& refuse) {
  std::vector<Value> demotions;
  std::vector<Value> questions;
  ir::for_each_instruction(module, [&](Value value) {
    const Op op = module.op(value);
    if (op == Op::DemoteToHelperInvocation) {
      demotions.push_back(value);
    } else if (op == Op::IsHelperInvocationEXT || reads_helper_builtin(module, value)) {
      questions.push_back(value);
    }
  });
  bool needs_neighbours = false;
  bool writes = false;
  if (!demotions.empty()) {
    ir::for_each_instruction(module, [&](Value value) {
      const ir::Effects effects = ir::effects(module, value);
      needs_neighbours |= effects.has(ir::Effect::Convergent) && !effects.has(ir::Effect::Clobbers);
      writes |= writes_shared_memory(module, value);
    });
  }

  ir::Builder builder(module);
  const Value type = builder.bool_type();
  Value demoted;
  if (needs_neighbours) {
    if (writes) {
      refuse(demotions.front(), "'demote' in a shader that takes derivatives and writes to memory");
    }
    demoted = builder.global_variable(StorageClass::Private, type, builder.bool_constant(false));
    module.set_name(demoted, "demoted");
    for (const Value demotion : demotions) {
      module.rewrite(demotion, Op::Store, {}, {demoted, builder.bool_constant(true)});
    }
    discard_at_end(builder, demoted);
  }
  for (const Value question : questions) {
    const Value helper = builtin_input(builder, spirv::BuiltIn::HelperInvocation, type);
    builder.move_before(question);
    if (demoted) {
      module.rewrite(question, Op::LogicalOr, type, {builder.load(helper), builder.load(demoted)});
    } else {
      module.rewrite(question, Op::Load, type, {helper});
    }
  }
}

}  // namespace gliss::passes

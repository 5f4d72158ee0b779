#include "passes/optimize/remove_dead_globals.h"

#include "ir/decorations.h"
#include "ir/types.h"
#include "passes/optimize/call_graph.h"

namespace gliss::passes {
namespace {

using spirv::BuiltIn;
using spirv::Decoration;
using spirv::StorageClass;

bool turns_on_sample_shading(const ir::Module& module, Value input) {
  const std::optional<BuiltIn> built_in = ir::built_in(module, input);
  return built_in == BuiltIn::SampleId || built_in == BuiltIn::SamplePosition ||
         ir::access_has_decoration(module, input, Decoration::Sample);
}

bool may_go_if_unused(const Context& context, Value variable) {
  switch (ir::Variable(context.module, variable).storage()) {
    case StorageClass::Private:
    case StorageClass::Workgroup:
      return true;
    case StorageClass::Input:
      // The next stage reads what a geometry shader hands through.
      return !turns_on_sample_shading(context.module, variable) &&
             !ir::access_has_decoration(context.module, variable, Decoration::PassthroughNV);
    case StorageClass::UniformConstant:
    case StorageClass::Uniform:
    case StorageClass::StorageBuffer:
    case StorageClass::PushConstant:
    case StorageClass::AtomicCounter:
      return !context.settings.preserve_bindings;
    default:
      return false;
  }
}

}  // namespace

void remove_dead_functions(Context& context) {
  if (context.module.functions().front() == context.module.functions().back()) {
    return;
  }
  const CallGraph graph(context);
  for (const Value function : context.module.functions()) {
    if (!graph.is_needed(function)) {
      context.module.erase(function);
    }
  }
}

std::vector<Value> unused_variables(Context& context) {
  const ir::Module& module = context.module;
  ir::ValueSet used(context.scratch);
  const auto note_operands = [&](Value value) {
    if (!ir::is_debug_info(module, value)) {
      ir::for_each_id_operand(module, value, [&](Value operand) { used.add(operand); });
    }
  };
  for (const Value function : module.functions()) {
    for (const Value block : module.blocks(function)) {
      for (const Value value : module.instructions(block)) {
        note_operands(value);
      }
    }
  }
  for (const Value global : module.globals()) {
    note_operands(global);
    module.for_each_annotation(global, [&](const ir::Annotation& annotation) {
      if (annotation.form == ir::Annotation::Form::Ids) {
        for (const Value operand : annotation.operands) {
          used.add(operand);
        }
      }
    });
  }
  std::vector<Value> unused;
  for (const Value global : module.globals()) {
    if (ir::is_variable(module.op(global)) && !used.has(global)) {
      unused.push_back(global);
    }
  }
  return unused;
}

void remove_dead_globals(Context& context) {
  ir::Module& module = context.module;
  remove_dead_functions(context);
  for (const Value variable : unused_variables(context)) {
    if (may_go_if_unused(context, variable)) {
      module.erase(variable);
    }
  }
  for (const Value global : module.globals()) {
    if (spirv::is_constant(module.op(global)) && !ir::built_in(module, global) &&
        !context.settings.preserve_bindings) {
      // The writer still emits it if anything refers to it.
      module.detach(global);
    }
  }
}

}  // namespace gliss::passes

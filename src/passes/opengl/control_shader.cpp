#include "passes/opengl/control_shader.h"

#include <algorithm>
#include <vector>

#include "ir/decorations.h"
#include "ir/types.h"
#include "ir/usage.h"
#include "ir/views.h"
#include "passes/opengl/state.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::BuiltIn;
using spirv::Decoration;
using spirv::StorageClass;

// An input of the evaluation shader that has an element for each vertex.
struct PassedInput {
  Value variable;
  // For gl_in, the members that are read. Touching the others could need a device feature.
  std::vector<uint32_t> members;
};

std::vector<uint32_t> members_read(ir::Builder& builder, Value variable) {
  const ir::Module& module = builder.module();
  const Value type = ir::without_arrays(module, ir::stored_type(module, variable));
  std::vector<uint32_t> members;
  if (module.op(type) != Op::TypeStruct ||
      (!ir::built_in(module, {type, 0}) && module.interface.find(variable)->members.empty())) {
    return members;
  }
  const auto is_it = [&](Value root) { return root == variable; };
  for_each_pointer_use(builder, is_it, [&](const PointerUse& use) {
    for (uint32_t member = 0; member < ir::StructType(module, type).member_count(); ++member) {
      const bool is_read = use.access.indices.size() < 2 ||
                           ir::constant_bits(module, use.access.indices[1]) == member;
      if (is_read && std::ranges::count(members, member) == 0) {
        members.push_back(member);
      }
    }
  });
  return members;
}

std::vector<PassedInput> inputs_to_pass(ir::Builder& builder) {
  const ir::Module& module = builder.module();
  std::vector<PassedInput> inputs;
  for (const Value variable : ir::used_variables(module, module.entry_points.front().function)) {
    const ir::InterfaceVariable* record = module.interface.find(variable);
    if (record != nullptr && record->is_per_vertex && !ir::built_in(module, variable) &&
        ir::Variable(module, variable).storage() == StorageClass::Input) {
      inputs.push_back({variable, members_read(builder, variable)});
    }
  }
  return inputs;
}

void erase_all_but(ir::Module& module, const std::vector<PassedInput>& inputs) {
  for (const Value function : module.functions()) {
    module.erase(function);
  }
  for (const Value global : module.globals()) {
    if (std::ranges::count(inputs, global, &PassedInput::variable) == 0) {
      module.erase(global);
    }
  }
}

// It recurses as deep as an array of blocks has dimensions.

// The locations of a block's members are on its type, so the output needs a type of its own.
Value with_own_block(ir::Builder& builder, Value type) {
  ir::Module& module = builder.module();
  if (ir::is_array(module, type)) {
    const ir::ArrayType array(module, type);
    return builder.array_type(with_own_block(builder, array.element()), array.length());
  }
  return module.has_decoration(type, Decoration::Block) ? module.clone(type) : type;
}

void copy_parts(ir::Builder& builder, Value target, Value source) {
  const ir::Module& module = builder.module();
  const Value type = ir::stored_type(module, source);
  if (ir::stored_type(module, target) == type) {
    builder.store(target, builder.load(source));
    return;
  }
  for (uint32_t part = 0; part < *ir::part_count(module, type); ++part) {
    const Value index = builder.uint_constant(part);
    const Value target_part = builder.access_chain(target, {index});
    copy_parts(builder, target_part, builder.access_chain(source, {index}));
  }
}

Value declare_twin_output(ir::Builder& builder, Value input, uint32_t vertex_count) {
  ir::Module& module = builder.module();
  const Value element =
      with_own_block(builder, ir::element_type(module, ir::stored_type(module, input)));
  const Value output = builder.global_variable(
      StorageClass::Output, builder.array_type(element, builder.uint_constant(vertex_count)));
  module.copy_annotations(input, output);
  ir::InterfaceVariable record = *module.interface.find(input);
  record.variable = output;
  module.interface.add(std::move(record));
  return output;
}

Value declare_patch_output(ir::Builder& builder, Value type) {
  const Value output = builder.global_variable(StorageClass::Output, type);
  builder.module().decorate(output, Decoration::Patch);
  return output;
}

void write_levels(ir::Builder& builder, BuiltIn builtin, GlState first, uint32_t count) {
  const Value output = declare_patch_output(
      builder, builder.array_type(builder.float_type(), builder.uint_constant(count)));
  builder.module().decorate(output, builtin);
  for (uint32_t index = 0; index < count; ++index) {
    const Value level =
        declare_state(builder, static_cast<GlState>(static_cast<uint32_t>(first) + index));
    builder.store(builder.access_chain(output, {builder.uint_constant(index)}), level);
  }
}

// Turns the evaluation shader's gl_PatchVerticesIn into an input that the control shader writes.
void pass_patch_size(ir::Builder& builder, Value size, ir::Module& evaluation) {
  const Value input =
      find_builtin(evaluation, StorageClass::Input, BuiltIn::PatchVertices).variable;
  for (ir::InterfaceVariable& record : evaluation.interface.records()) {
    if (record.variable != input) {
      continue;
    }
    evaluation.remove_decoration(input, Decoration::BuiltIn);
    evaluation.decorate(input, Decoration::Patch);
    record.is_per_vertex = false;
    const Value output = declare_patch_output(builder, builder.int_type());
    builder.module().set_name(output, record.name);
    builder.module().interface.add({.variable = output, .name = record.name});
    builder.store(output, size);
  }
}

}  // namespace

void supply_control_shader(const Program& /*program*/, StageModule& control,
                           StageModule& evaluation) {
  ir::Module& module = control.module;
  ir::Builder builder(module);
  const std::vector<PassedInput> inputs = inputs_to_pass(builder);
  const auto most_vertices =
      static_cast<uint32_t>(std::max(control.options.limits[Limit::MaxPatchVertices], 1));
  uint32_t vertex_count = 1;
  for (const PassedInput& input : inputs) {
    vertex_count =
        std::max(vertex_count, used_length(module, input.variable, 0).value_or(most_vertices));
  }
  erase_all_but(module, inputs);

  builder = ir::Builder(module);
  ir::EntryPoint& entry = module.entry_points.front();
  entry.model = spirv::ExecutionModel::TessellationControl;
  entry.modes = {{spirv::ExecutionMode::OutputVertices, {ir::literal(vertex_count)}}};
  entry.function = builder.begin_function(builder.function_type(builder.void_type(), {}));
  module.set_name(entry.function, entry.name);

  const Value type = builder.int_type();
  const Value vertex = builder.load(builtin_input(builder, BuiltIn::InvocationId, type));
  const Value size = builder.load(builtin_input(builder, BuiltIn::PatchVertices, type));
  // An invocation past the end of the host's patch repeats its last vertex.
  const Value last = builder.emit(Op::ISub, type, {size, builder.int_constant(1)});
  const Value source_vertex = builder.std450(spirv::Std450::SMin, type, {vertex, last});
  for (const PassedInput& input : inputs) {
    const Value output = declare_twin_output(builder, input.variable, vertex_count);
    if (input.members.empty()) {
      const Value target = builder.access_chain(output, {vertex});
      copy_parts(builder, target, builder.access_chain(input.variable, {source_vertex}));
    }
    for (const uint32_t member : input.members) {
      const Value index = builder.uint_constant(member);
      const Value target = builder.access_chain(output, {vertex, index});
      copy_parts(builder, target, builder.access_chain(input.variable, {source_vertex, index}));
    }
  }
  write_levels(builder, BuiltIn::TessLevelOuter, GlState::PatchOuterLevel0, 4);
  write_levels(builder, BuiltIn::TessLevelInner, GlState::PatchInnerLevel0, 2);
  pass_patch_size(builder, size, evaluation.module);
  builder.emit_void(Op::Return);
}

}  // namespace gliss::passes

#include "passes/legalize/forward_handles.h"

#include <vector>

#include "ir/operands.h"
#include "ir/types.h"
#include "ir/walk.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::StorageClass;

// Any other instruction would have to hold a handle in a variable of the text.
void refuse_handle_as_data(const ir::Module& module, Value value, const Refusal& refuse) {
  const Op op = module.op(value);
  const Value type = module.type_of(value);
  if (module.op(type) <= Op::TypeMatrix) {
    // No result, or numbers.
    return;
  }
  if (ir::storage_class(module, type) == StorageClass::PhysicalStorageBuffer) {
    refuse(value, "buffer references");
  } else if (ir::is_pointer(module, type)) {
    if (op != Op::Variable && !ir::is_access_chain(op) && op != Op::ImageTexelPointer &&
        op != Op::FunctionParameter) {
      refuse(value, "pointers as values");
    }
    if (module.op(type) != Op::TypePointer) {
      refuse(value, "untyped pointers");
    }
    if (is_opaque(module, ir::pointee_type(module, type)) &&
        ir::storage_class(module, type) != StorageClass::UniformConstant) {
      refuse(value, "images and samplers in variables");
    }
  } else if (is_opaque(module, type) &&
             ((op != Op::Load && op != Op::SampledImage && op != Op::Image) ||
              ir::is_array(module, type))) {
    refuse(value, "images and samplers as values");
  }
}

// The uses of such a parameter become those of a load, which `replacements` then has.
void take_handles_by_pointer(ir::Builder& builder, Value function,
                             IdMap<ir::Instruction, Value>& replacements) {
  ir::Module& module = builder.module();
  SmallVector<Value> types;
  for (const Value parameter : module.parameters(function)) {
    if (const Value type = module.type_of(parameter); is_opaque(module, type)) {
      module[parameter].type = builder.pointer_type(StorageClass::UniformConstant, type);
      move_to_start(builder, function);
      replacements[parameter] = builder.load(parameter);
    }
    types.push_back(module.type_of(parameter));
  }
  module[function].operands()[ir::Function::kFunctionType] =
      builder.function_type(module.type_of(function), types);
}

void pass_handles_by_pointer(ir::Module& module, Value call, const Refusal& refuse) {
  for (Value& argument : module[call].operands().subspan(ir::Call::kFirstArgument)) {
    if (is_opaque(module, module.type_of(argument))) {
      if (module.op(argument) != Op::Load) {
        refuse(call, "a texture and a sampler that are combined as an argument");
      }
      argument = ir::Load(module, argument).pointer();
    }
  }
}

}  // namespace

bool is_opaque(const ir::Module& module, Value type) {
  const Op element = module.op(ir::without_arrays(module, type));
  return element == Op::TypeImage || element == Op::TypeSampler || element == Op::TypeSampledImage;
}

void forward_handles(ir::Module& module, const Refusal& refuse) {
  ir::Builder builder(module);
  IdMap<ir::Instruction, Value> replacements;
  for (const Value function : module.functions()) {
    take_handles_by_pointer(builder, function, replacements);
  }
  std::vector<Value> copies;
  ir::for_each_instruction(module, [&](Value value) {
    if (!replacements.empty()) {
      ir::for_each_id_operand(module, value, [&](Value& operand) {
        const Value replacement = replacements.get(operand);
        operand = replacement && replacement != value ? replacement : operand;
      });
    }
    const ir::Instruction& instruction = module[value];
    if (instruction.op == Op::CopyObject &&
        (ir::is_pointer(module, instruction.type) || is_opaque(module, instruction.type))) {
      const Value original = ir::Unary(instruction).operand();
      module[original].flags.add(instruction.flags & ir::Flag::NonUniform);
      replacements[value] = original;
      copies.push_back(value);
      return;
    }
    refuse_handle_as_data(module, value, refuse);
    if (instruction.op == Op::FunctionCall) {
      pass_handles_by_pointer(module, value, refuse);
    } else if (instruction.op == Op::CopyMemory) {
      const ir::Binary copy(instruction);
      builder.move_before(value);
      module.rewrite(value, Op::Store, {}, {copy.left(), builder.load(copy.right())});
    }
  });
  for (const Value copy : copies) {
    module.erase(copy);
  }
}

}  // namespace gliss::passes

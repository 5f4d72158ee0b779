#include "passes/opengl/split_copies.h"

#include "ir/uniform_types.h"
#include "ir/views.h"
#include "ir/walk.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::StorageClass;

class CopySplitter {
 public:
  CopySplitter(const Program& program, ir::Module& module)
      : program_(program), module_(module), builder_(module), types_(module) {}

  void run() {
    for (const Value function : module_.functions()) {
      split_parameters(function);
      ir::for_each_instruction(module_, function, [&](Value value) { visit(value); });
    }
  }

 private:
  bool is_mixed(Value type) { return types_.has_data(type) && types_.descriptor_count(type) != 0; }

  // Ray queries and hit objects are opaque too, but belong in a function's memory.
  bool points_at_copied_descriptor(Value pointer) {
    if (ir::storage_class(module_, module_.type_of(pointer)) != StorageClass::Function) {
      return false;
    }
    const Value type = ir::without_arrays(module_, ir::stored_type(module_, pointer));
    const Op op = module_.op(type);
    return op == Op::TypeStruct ? types_.descriptor_count(type) != 0
                                : ir::image_type(module_, type) || op == Op::TypeSampler ||
                                      op == Op::TypeAccelerationStructureKHR;
  }

  // The recursion is bounded: the checker limits how deeply types nest.

  // An unused number stands for each descriptor, so that the other members keep their indices.
  Value values_type(Value type) {
    if (!is_mixed(type)) {
      return types_.has_data(type) ? type : builder_.uint_type();
    }
    if (ir::is_array(module_, type)) {
      const ir::ArrayType array(module_, type);
      return builder_.array_type(values_type(array.element()), array.length());
    }
    if (!values_types_.get(type)) {
      const Value twin = module_.clone(type);
      for (Value& member : module_[twin].operands()) {
        member = values_type(member);
      }
      values_types_[type] = twin;
    }
    return values_types_.get(type);
  }

  Value load_values(Value uniform) {
    const Value type = ir::stored_type(module_, uniform);
    if (!is_mixed(type)) {
      return types_.has_data(type) ? builder_.load(uniform) : builder_.uint_constant(0);
    }
    program_.check_size(module_);
    std::vector<Value> parts(ir::part_count(module_, type).value_or(0));
    for (uint32_t index = 0; index < parts.size(); ++index) {
      parts[index] = load_values(builder_.access_chain(uniform, {builder_.uint_constant(index)}));
    }
    return builder_.construct(values_type(type), parts);
  }

  void split_parameters(Value function) {
    SmallVector<Value> types;
    for (const Value parameter : module_.parameters(function)) {
      if (!points_at_copied_descriptor(parameter)) {
        types.push_back(module_.type_of(parameter));
        continue;
      }
      const Value type = ir::stored_type(module_, parameter);
      module_[parameter].type = builder_.pointer_type(StorageClass::UniformConstant, type);
      types.push_back(module_.type_of(parameter));
      halves_[parameter] = {.descriptors = parameter};
      if (is_mixed(type)) {
        const Value values = module_.create(Op::FunctionParameter, values_type(type), {});
        module_.insert_after(parameter, values);
        types.push_back(values_type(type));
        move_to_start(builder_, function);
        const Value variable = builder_.local_variable(values_type(type));
        builder_.store(variable, values);
        halves_[parameter].values = variable;
      }
    }
    module_[function].operands()[ir::Function::kFunctionType] =
        builder_.function_type(module_.type_of(function), types);
  }

  void visit(Value value) {
    ir::Instruction& instruction = module_[value];
    const Op op = instruction.op;
    if (op == Op::Variable && points_at_copied_descriptor(value)) {
      const Value type = values_type(ir::stored_type(module_, value));
      instruction.type = builder_.pointer_type(StorageClass::Function, type);
      halves_[value] = {.values = value};
    } else if (op == Op::Store && halves_.get(ir::Store(instruction).object()).descriptors) {
      halves_[ir::Store(instruction).pointer()].descriptors =
          halves_.get(ir::Store(instruction).object()).descriptors;
    } else if (op == Op::Load && is_mixed(instruction.type)) {
      split_load(value);
    } else if (ir::is_access_chain(op) &&
               halves_.get(ir::AccessChain(instruction).base()).descriptors) {
      split_chain(value);
    } else if (op == Op::FunctionCall) {
      split_arguments(value);
    }
  }

  void split_load(Value load) {
    builder_.move_before(load);
    const Value pointer = ir::Load(module_, load).pointer();
    const Halves source = halves_.get(pointer);
    const Value values = source.values ? builder_.load(source.values) : load_values(pointer);
    module_.rewrite(load, Op::CopyObject, module_.type_of(values), {values});
    halves_[load] = {.descriptors = source.values ? source.descriptors : pointer};
  }

  // The chain itself goes on to the values if it reaches any, and otherwise to the descriptors.
  void split_chain(Value chain) {
    ir::Instruction& instruction = module_[chain];
    const Halves base = halves_.get(ir::AccessChain(instruction).base());
    const Value type = ir::stored_type(module_, chain);
    if (!types_.has_data(type)) {
      instruction.operands()[ir::AccessChain::kBase] = base.descriptors;
      instruction.type = builder_.pointer_type(StorageClass::UniformConstant, type);
      halves_[chain] = {.descriptors = chain};
      return;
    }
    if (is_mixed(type)) {
      builder_.move_before(chain);
      halves_[chain] = {
          chain, builder_.access_chain(base.descriptors, ir::AccessChain(instruction).indices())};
    }
    instruction.operands()[ir::AccessChain::kBase] = base.values;
    instruction.type = builder_.pointer_type(StorageClass::Function, values_type(type));
  }

  void split_arguments(Value call) {
    builder_.move_before(call);
    SmallVector<Value> operands;
    for (const Value operand : module_[call].operands()) {
      const Halves argument = halves_.get(operand);
      operands.push_back(argument.values ? argument.descriptors : operand);
      if (argument.values) {
        operands.push_back(builder_.load(argument.values));
      }
    }
    module_.set_operands(call, operands);
  }

  // The two pointers that stand for a pointer into a copy.
  struct Halves {
    Value values;
    Value descriptors;
  };

  const Program& program_;
  ir::Module& module_;
  ir::Builder builder_;
  ir::UniformTypes types_;
  IdMap<ir::Instruction, Halves> halves_;
  IdMap<ir::Instruction, Value> values_types_;
};

}  // namespace

void split_copies(const Program& program, StageModule& stage) {
  CopySplitter(program, stage.module).run();
}

}  // namespace gliss::passes

#include "passes/legalize/plain_forms.h"

#include <vector>

#include "base/small_vector.h"
#include "ir/builder.h"
#include "ir/operands.h"
#include "ir/views.h"
#include "ir/walk.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Std450;

class PlainFormer {
 public:
  explicit PlainFormer(ir::Module& module) : module_(module), builder_(module) {}

  void run() {
    ir::for_each_instruction(module_, [&](Value value) {
      if (!copies_.empty()) {
        ir::for_each_id_operand(module_, value, [&](Value& operand) {
          operand = originals_.get(operand) ? originals_.get(operand) : operand;
        });
      }
      rewrite(value);
    });
    for (const Value copy : copies_) {
      module_.erase(copy);
    }
    pass_handles_by_pointer();
  }

 private:
  void rewrite(Value value) {
    const ir::Instruction& instruction = module_[value];
    builder_.move_before(value);
    switch (instruction.op) {
      case Op::CopyObject:
        if (ir::is_pointer(module_, instruction.type) ||
            is_handle_type(module_, instruction.type)) {
          forward(value, ir::Unary(instruction).operand());
        }
        break;
      case Op::AccessChain:
      case Op::InBoundsAccessChain:
        if (ir::AccessChain(instruction).indices().empty()) {
          forward(value, ir::AccessChain(instruction).base());
        }
        break;
      case Op::CopyMemory: {
        const ir::Binary copy(instruction);
        module_.rewrite(value, Op::Store, {}, {copy.left(), builder_.load(copy.right())});
        break;
      }
      case Op::OuterProduct:
        expand_outer_product(value);
        break;
      case Op::AtomicIIncrement:
      case Op::AtomicIDecrement: {
        SmallVector<Value> operands(instruction.operands());
        operands.push_back(builder_.constant(*ir::scalar_type_of(module_, instruction.type), 1));
        module_.rewrite(value,
                        instruction.op == Op::AtomicIIncrement ? Op::AtomicIAdd : Op::AtomicISub,
                        instruction.type, operands);
        break;
      }
      case Op::CompositeConstructReplicateEXT:
        if (const std::optional<uint32_t> count = ir::part_count(module_, instruction.type)) {
          module_.rewrite(value, Op::CompositeConstruct, instruction.type,
                          SmallVector<Value>(*count, ir::Replicate(instruction).part()));
        }
        break;
      case Op::ExpectKHR:
        module_.rewrite(value, Op::CopyObject, instruction.type, {ir::Binary(instruction).left()});
        break;
      case Op::AssumeTrueKHR:
        module_.erase(value);
        break;
      case Op::ExtInst:
        if (const std::optional<Std450> function = ir::as_std450(module_, value);
            function == Std450::Modf || function == Std450::Frexp) {
          return_both_parts(value,
                            function == Std450::Modf ? Std450::ModfStruct : Std450::FrexpStruct);
        }
        break;
      default:
        break;
    }
  }

  // Blocks follow their dominators, so every user is still to come, but for a phi.
  void forward(Value copy, Value original) {
    originals_[copy] = original;
    copies_.push_back(copy);
  }

  void expand_outer_product(Value value) {
    const ir::Binary product(module_, value);
    const ir::MatrixType type(module_, product.result_type());
    SmallVector<Value> columns;
    for (uint32_t index = 0; index < type.column_count(); ++index) {
      columns.push_back(builder_.emit(Op::VectorTimesScalar, type.column(),
                                      {product.left(), builder_.extract(product.right(), index)}));
    }
    module_.rewrite(value, Op::CompositeConstruct, product.result_type(), columns);
  }

  void return_both_parts(Value value, Std450 function) {
    const Value number = ir::ext_inst_arguments(module_[value])[0];
    const Value pointer = ir::ext_inst_arguments(module_[value])[1];
    const Value type = module_.type_of(value);
    const Value pair = builder_.struct_type({type, ir::stored_type(module_, pointer)});
    const Value parts = builder_.std450(function, pair, {number});
    builder_.store(pointer, builder_.extract(parts, 1));
    module_.rewrite(value, Op::CompositeExtract, type, {parts, ir::literal(0)});
  }

  bool is_handle(Value value) const { return is_handle_type(module_, module_.type_of(value)); }

  // Either all such parameters change or none does, since one may be another's argument.
  void pass_handles_by_pointer() {
    std::vector<Value*> arguments;
    bool has_variables = true;
    ir::for_each_instruction(module_, [&](Value value) {
      if (module_.op(value) != Op::FunctionCall) {
        return;
      }
      for (Value& argument : module_[value].operands().subspan(ir::Call::kFirstArgument)) {
        if (is_handle(argument)) {
          arguments.push_back(&argument);
          has_variables &=
              module_.op(argument) == Op::Load || module_.op(argument) == Op::FunctionParameter;
        }
      }
    });
    if (arguments.empty() || !has_variables) {
      return;
    }
    for (const Value function : module_.functions()) {
      load_handle_parameters(function);
    }
    for (Value* argument : arguments) {
      *argument = ir::Load(module_, *argument).pointer();
    }
  }

  // Each such parameter becomes the load of a new one, so that its uses need no change.
  void load_handle_parameters(Value function) {
    SmallVector<Value> types;
    for (const Value parameter : module_.parameters(function)) {
      const Value type = module_.type_of(parameter);
      if (!is_handle(parameter)) {
        types.push_back(type);
        continue;
      }
      types.push_back(builder_.pointer_type(spirv::StorageClass::UniformConstant, type));
      const Value pointer = module_.create(Op::FunctionParameter, types.back(), {});
      module_.insert_before(parameter, pointer);
      module_.detach(parameter);
      module_.rewrite(parameter, Op::Load, type, {pointer});
      Value first = module_.first_instruction(module_.entry_block(function));
      while (module_.op(first) == Op::Variable) {
        first = module_[first].next;
      }
      module_.insert_before(first, parameter);
    }
    module_[function].operands()[ir::Function::kFunctionType] =
        builder_.function_type(module_.type_of(function), types);
  }

  ir::Module& module_;
  ir::Builder builder_;
  IdMap<ir::Instruction, Value> originals_;
  std::vector<Value> copies_;
};

}  // namespace

bool is_handle_type(const ir::Module& module, ir::Value type) {
  const Op op = module.op(ir::without_arrays(module, type));
  return op == Op::TypeImage || op == Op::TypeSampler || op == Op::TypeSampledImage;
}

void use_plain_forms(ir::Module& module) { PlainFormer(module).run(); }

}  // namespace gliss::passes

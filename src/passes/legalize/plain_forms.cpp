#include "passes/legalize/plain_forms.h"

#include <vector>

#include "base/small_vector.h"
#include "ir/builder.h"
#include "ir/operands.h"
#include "ir/views.h"
#include "ir/walk.h"

namespace gliss::passes {
namespace {

using ir::Op;
using ir::Value;
using spirv::Std450;

class PlainFormer {
 public:
  explicit PlainFormer(ir::Module& module) : module_(module), builder_(module) {}

  void run() {
    ir::for_each_instruction(module_, [&](Value value) {
      if (!empty_chains_.empty()) {
        ir::for_each_id_operand(module_, value, [&](Value& operand) {
          operand = originals_.get(operand) ? originals_.get(operand) : operand;
        });
      }
      rewrite(value);
    });
    for (const Value chain : empty_chains_) {
      module_.erase(chain);
    }
  }

 private:
  void rewrite(Value value) {
    const ir::Instruction& instruction = module_[value];
    switch (instruction.op) {
      case Op::AccessChain:
      case Op::InBoundsAccessChain:
        if (ir::AccessChain(instruction).indices().empty()) {
          forward(value, ir::AccessChain(instruction).base());
        }
        break;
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

  // Blocks follow their dominators, so every user is still to come.
  void forward(Value chain, Value original) {
    originals_[chain] = original;
    empty_chains_.push_back(chain);
  }

  void expand_outer_product(Value value) {
    builder_.move_before(value);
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
    builder_.move_before(value);
    const Value number = ir::ext_inst_arguments(module_[value])[0];
    const Value pointer = ir::ext_inst_arguments(module_[value])[1];
    const Value type = module_.type_of(value);
    const Value pair = builder_.struct_type({type, ir::stored_type(module_, pointer)});
    const Value parts = builder_.std450(function, pair, {number});
    builder_.store(pointer, builder_.extract(parts, 1));
    module_.rewrite(value, Op::CompositeExtract, type, {parts, ir::literal(0)});
  }

  ir::Module& module_;
  ir::Builder builder_;
  IdMap<ir::Instruction, Value> originals_;
  std::vector<Value> empty_chains_;
};

}  // namespace

void use_plain_forms(ir::Module& module) { PlainFormer(module).run(); }

}  // namespace gliss::passes

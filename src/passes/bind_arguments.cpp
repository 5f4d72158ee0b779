#include "passes/bind_arguments.h"

#include <map>
#include <utility>

#include "ir/operands.h"
#include "ir/types.h"
#include "ir/views.h"
#include "ir/walk.h"
#include "passes/program.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

class CallSpecializer {
 public:
  CallSpecializer(ir::Module& module, const std::function<bool(Value)>& must_be_bound,
                  Diagnostics& diagnostics)
      : module_(module),
        builder_(module),
        must_be_bound_(must_be_bound),
        diagnostics_(diagnostics) {}

  void run() {
    std::vector<Value> originals;
    for (const Value function : module_.functions()) {
      (has_bound_parameter(function) ? originals : pending_).push_back(function);
    }
    while (!originals.empty() && !pending_.empty()) {
      const Value function = pending_.back();
      pending_.pop_back();
      ir::for_each_instruction(module_, function, [&](Value value) {
        if (module_.op(value) == Op::FunctionCall &&
            has_bound_parameter(ir::Call(module_, value).callee())) {
          redirect(value);
        }
      });
    }
    for (const Value function : originals) {
      module_.erase(function);
    }
  }

 private:
  bool has_bound_parameter(Value function) const {
    for (const Value parameter : module_.parameters(function)) {
      if (must_be_bound_(parameter)) {
        return true;
      }
    }
    return false;
  }

  bool is_constant(Value index) const { return ir::constant_bits(module_, index).has_value(); }

  void redirect(Value call) {
    const Value callee = ir::Call(module_, call).callee();
    const std::span<const Value> arguments = ir::Call(module_, call).arguments();
    std::vector<uint32_t> key = {callee.index};
    SmallVector<Value> operands = {Value{}};
    for (const Value argument : arguments) {
      if (!must_be_bound_(argument)) {
        operands.push_back(argument);
        continue;
      }
      const ir::Access access = ir::trace_access(module_, argument);
      key.push_back(access.root.index);
      for (const Value index : access.indices) {
        key.push_back(is_constant(index) ? index.index : module_.type_of(index).index);
        if (!is_constant(index)) {
          operands.push_back(index);
        }
      }
    }
    Value& copy = copies_[std::move(key)];
    if (!copy) {
      copy = declare_copy(callee, std::span(operands).subspan(1));
      copy_body(callee, copy, arguments);
    }
    operands[ir::Call::kCallee] = copy;
    module_.set_operands(call, operands);
  }

  Value declare_copy(Value original, std::span<const Value> arguments) {
    SmallVector<Value> types;
    for (const Value argument : arguments) {
      types.push_back(module_.type_of(argument));
    }
    const Value copy = builder_.declare_function(
        builder_.function_type(module_.type_of(original), types),
        static_cast<spirv::FunctionControl>(ir::Function(module_, original).control()));
    take_over(original, copy);
    pending_.push_back(copy);
    return copy;
  }

  void take_over(Value original, Value copy) {
    module_.copy_annotations(original, copy);
    module_[copy].flags = module_[original].flags;
    module_[copy].position = module_[original].position;
    replacements_[original] = copy;
  }

  // `arguments` are those of a call of the original.
  void copy_body(Value original, Value copy, std::span<const Value> arguments) {
    for (const Value block : module_.blocks(original)) {
      const Value new_block = replacements_[block] = module_.clone(block);
      module_.append(copy, new_block);
      for (const Value value : module_.instructions(block)) {
        module_.append(new_block, replacements_[value] = module_.clone(value));
      }
    }
    move_to_start(builder_, copy);
    Value next_parameter = module_.parameters(copy).front();
    const auto take_parameter = [&] {
      return std::exchange(next_parameter, module_[next_parameter].next);
    };
    for (const Value parameter : module_.parameters(original)) {
      if (must_be_bound_(parameter)) {
        ir::Access access = ir::trace_access(module_, arguments.front());
        for (Value& index : access.indices) {
          index = is_constant(index) ? index : take_parameter();
        }
        replacements_[parameter] = builder_.access_chain(access.root, access.indices);
      } else {
        take_over(parameter, take_parameter());
      }
      arguments = arguments.subspan(1);
    }
    ir::for_each_instruction(module_, copy, [&](Value value) {
      ir::for_each_id_operand(module_, value, [&](Value& operand) {
        if ((module_[operand].parent || operand == original) && replacements_.get(operand)) {
          operand = replacements_.get(operand);
        }
      });
    });
    check_size(module_, diagnostics_);
  }

  ir::Module& module_;
  ir::Builder builder_;
  const std::function<bool(Value)>& must_be_bound_;
  Diagnostics& diagnostics_;
  // The functions whose calls are still to be looked at.
  std::vector<Value> pending_;
  // By the function, then the variable and the indices of each pointer that is bound.
  std::map<std::vector<uint32_t>, Value> copies_;
  // From the parts of a function to those of its latest copy.
  IdMap<ir::Instruction, Value> replacements_;
};

}  // namespace

void bind_arguments(ir::Module& module, const std::function<bool(Value)>& must_be_bound,
                    Diagnostics& diagnostics) {
  CallSpecializer(module, must_be_bound, diagnostics).run();
}

}  // namespace gliss::passes

#include "passes/legalize/split_descriptor_arrays.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/format.h"
#include "ir/layout.h"
#include "ir/operands.h"
#include "ir/views.h"
#include "ir/walk.h"
#include "passes/legalize/forward_handles.h"
#include "passes/legalize/plain_forms.h"
#include "passes/program.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::StorageClass;

// An instruction that only names memory or an image for another.
bool makes_handle(const ir::Module& module, Value value) {
  const Op op = module.op(value);
  return ir::is_access_chain(op) || op == Op::SampledImage || op == Op::Image ||
         (op == Op::Load && is_opaque(module, module.type_of(value)));
}

bool is_descriptor_array(const ir::Module& module, Value value) {
  if (module.op(value) != Op::Variable || !ir::is_array(module, ir::stored_type(module, value))) {
    return false;
  }
  const StorageClass storage = ir::Variable(module, value).storage();
  const Value element = ir::without_arrays(module, ir::stored_type(module, value));
  return storage == StorageClass::Uniform || storage == StorageClass::StorageBuffer ||
         (storage == StorageClass::UniformConstant && is_opaque(module, element));
}

// Backwards, so that each is met after all its users.
void erase_unused_handles(ir::Module& module) {
  std::vector<bool> is_used(module.bound());
  for (const Value function : module.functions()) {
    for (Value block = module.blocks(function).back(); block; block = module[block].previous) {
      for (Value value = module.last_instruction(block); value;) {
        const Value visited = std::exchange(value, module[value].previous);
        if (!is_used[visited.index] && makes_handle(module, visited)) {
          module.erase(visited);
        } else {
          ir::for_each_id_operand(module, visited,
                                  [&](Value operand) { is_used[operand.index] = true; });
        }
      }
    }
  }
}

class DescriptorArraySplitter {
 public:
  DescriptorArraySplitter(ir::Module& module, uint32_t most_choices, Diagnostics& diagnostics)
      : module_(module),
        builder_(module),
        layouts_(module),
        most_choices_(most_choices),
        diagnostics_(diagnostics) {}

  void write_switches(const std::function<bool(Value)>& selects) {
    for (const Value function : module_.functions()) {
      pending_.push_back(function);
    }
    // A texture and its sampler may both be chosen, so the new functions are looked at in turn.
    while (!pending_.empty()) {
      const Value function = pending_.back();
      pending_.pop_back();
      ir::for_each_instruction(module_, function, [&](Value value) {
        // No function can return a texel's pointer.
        if (makes_handle(module_, value) || module_.op(value) == Op::ImageTexelPointer) {
          return;
        }
        if (const Value chain = find_choice(value, selects)) {
          move_into_switch(value, chain);
        }
      });
    }
  }

  std::vector<DescriptorElement> run() {
    write_switches([](Value) { return true; });
    erase_unused_handles(module_);
    ir::for_each_instruction(module_, [&](Value value) {
      if (indexes_array(value)) {
        name_element(value);
      }
    });
    use_plain_forms(module_);
    return std::move(elements_);
  }

 private:
  bool indexes_array(Value value) const {
    return ir::is_access_chain(module_.op(value)) &&
           is_descriptor_array(module_, ir::AccessChain(module_, value).base());
  }

  uint64_t choice_count(Value chain) {
    const Value array = ir::stored_type(module_, ir::AccessChain(module_, chain).base());
    return layouts_.length(array).value_or(0);
  }

  // An access chain among the handles of `user` that picks a descriptor at run time, or null.
  Value find_choice(Value user, const std::function<bool(Value)>& selects) {
    Value found;
    ir::for_each_id_operand(module_, user, [&](Value operand) {
      if (found || !makes_handle(module_, operand)) {
        return;
      }
      const bool chooses =
          indexes_array(operand) &&
          !ir::constant_bits(module_, ir::AccessChain(module_, operand).indices()[0]) &&
          choice_count(operand) != 0 && choice_count(operand) <= most_choices_ && selects(operand);
      found = chooses ? operand : find_choice(operand, selects);
    });
    return found;
  }

  // The values of the function that `user` and its handles are made from.
  void collect_inputs(Value user, std::vector<Value>& inputs) const {
    ir::for_each_id_operand(module_, user, [&](Value operand) {
      if (makes_handle(module_, operand)) {
        collect_inputs(operand, inputs);
      } else if (module_[operand].parent && std::ranges::find(inputs, operand) == inputs.end()) {
        inputs.push_back(operand);
      }
    });
  }

  Value copy_with_handles(Value value, const std::map<uint32_t, Value>& replacements) {
    const Value copy = module_.clone(value);
    ir::for_each_id_operand(module_, copy, [&](Value& operand) {
      if (const auto found = replacements.find(operand.index); found != replacements.end()) {
        operand = found->second;
      } else if (makes_handle(module_, operand)) {
        operand = copy_with_handles(operand, replacements);
      }
    });
    module_.append(builder_.block(), copy);
    return copy;
  }

  void move_into_switch(Value user, Value chain) {
    const Value array = ir::AccessChain(module_, chain).base();
    const Value index = ir::AccessChain(module_, chain).indices()[0];
    std::vector<Value> inputs = {index};
    collect_inputs(user, inputs);
    SmallVector<Value> types;
    for (const Value input : inputs) {
      types.push_back(module_.type_of(input));
    }
    const Value result_type = module_.type_of(user) ? module_.type_of(user) : builder_.void_type();
    builder_.set_position(module_[user].position);
    const Value function = builder_.begin_function(builder_.function_type(result_type, types));
    module_.set_name(function, format("choose_{}", module_.name(array)));
    std::map<uint32_t, Value> replacements;
    size_t position = 0;
    for (const Value parameter : module_.parameters(function)) {
      module_.set_name(parameter, position == 0 ? "index" : "");
      replacements[inputs[position++].index] = parameter;
    }

    std::vector<ir::SwitchCase> cases;
    for (uint64_t element = 0; element < choice_count(chain); ++element) {
      cases.push_back({element, builder_.new_block()});
    }
    const Value merge = builder_.new_block();
    // An index that is out of range gives the last.
    builder_.switch_on(replacements[index.index], cases.back().block,
                       std::span(cases).first(cases.size() - 1), merge);
    for (const ir::SwitchCase& each : cases) {
      builder_.start_block(each.block);
      replacements.erase(chain.index);
      const Value chosen = copy_with_handles(chain, replacements);
      module_[chosen].operands()[ir::AccessChain::kFirstIndex] =
          builder_.uint_constant(static_cast<uint32_t>(each.value));
      replacements[chain.index] = chosen;
      const Value result = copy_with_handles(user, replacements);
      if (module_.type_of(user)) {
        builder_.emit_void(Op::ReturnValue, {result});
      } else {
        builder_.emit_void(Op::Return);
      }
    }
    builder_.start_block(merge);
    builder_.emit_void(Op::Unreachable);

    inputs.insert(inputs.begin(), function);
    module_.rewrite(user, Op::FunctionCall, result_type, inputs);
    pending_.push_back(function);
    check_size(module_, diagnostics_);
  }

  void name_element(Value value) {
    const ir::AccessChain chain(module_, value);
    const std::optional<uint64_t> index = ir::constant_bits(module_, chain.indices()[0]);
    if (!index) {
      return;
    }
    const Value array = chain.base();
    Value& variable = variables_[{array.index, *index}];
    if (!variable) {
      variable =
          builder_.global_variable(ir::Variable(module_, array).storage(),
                                   ir::element_type(module_, ir::stored_type(module_, array)));
      module_.copy_annotations(array, variable);
      module_.set_name(variable, format("{}_{}", module_.name(array), *index));
      elements_.push_back({variable, array, static_cast<uint32_t>(*index)});
    }
    SmallVector<Value> operands = {variable};
    operands.append(chain.indices().subspan(1));
    module_.set_operands(value, operands);
  }

  ir::Module& module_;
  ir::Builder builder_;
  ir::Layouts layouts_;
  uint32_t most_choices_;
  Diagnostics& diagnostics_;
  std::vector<Value> pending_;
  // By the array and the index.
  std::map<std::pair<uint32_t, uint64_t>, Value> variables_;
  std::vector<DescriptorElement> elements_;
};

}  // namespace

void switch_on_descriptors(ir::Module& module, const std::function<bool(Value)>& selects,
                           uint32_t most_choices, Diagnostics& diagnostics) {
  for (const Value global : module.globals()) {
    if (is_descriptor_array(module, global)) {
      DescriptorArraySplitter(module, most_choices, diagnostics).write_switches(selects);
      return;
    }
  }
}

std::vector<DescriptorElement> split_descriptor_arrays(ir::Module& module, uint32_t most_choices,
                                                       Diagnostics& diagnostics) {
  for (const Value global : module.globals()) {
    if (is_descriptor_array(module, global)) {
      return DescriptorArraySplitter(module, most_choices, diagnostics).run();
    }
  }
  return {};
}

}  // namespace gliss::passes

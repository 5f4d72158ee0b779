// A scalar specialisation constant becomes an override with the same id. WGSL needs a
// const-expression for most array lengths and for a texture's offset, so the constants that decide
// one are fixed at their defaults. Only the workgroup's size and the outermost length of a
// workgroup array can be expressions of overrides. Any other expression of them is computed in the
// function that uses it.
#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "ir/constants.h"
#include "ir/decorations.h"
#include "ir/image_access.h"
#include "ir/operands.h"
#include "ir/usage.h"
#include "ir/walk.h"
#include "passes/variable_edits.h"
#include "text/wgsl/operations.h"
#include "text/wgsl/steps.h"

namespace gliss::text::wgsl {
namespace {

using spirv::Decoration;

// WGSL, "id": the range of the attribute.
constexpr uint32_t kLargestOverrideId = 65535;
// The printer writes such an expression as a tree.
constexpr uint32_t kLargestSizeExpression = 32;

class OverrideSettler {
 public:
  explicit OverrideSettler(Context& context)
      : context_(context), module_(context.module), builder_(context.builder) {}

  void run() {
    find_workgroup_size();
    move_initializers_into_code();
    const auto is_specialized = [&](Value value) {
      return ir::is_spec_constant(module_.op(value));
    };
    // After -O they are in no list, so only the ids tell whether there is any.
    Value first_specialized = {1};
    while (first_specialized.index < module_.bound() && !is_specialized(first_specialized)) {
      ++first_specialized.index;
    }
    if (first_specialized.index == module_.bound()) {
      return;
    }
    fix_what_must_be_constant(ir::used_globals(module_, context_.entry));
    for (Value& size : context_.workgroup_size) {
      size = size && !is_settable(size) ? default_of(size) : size;
    }
    for (const Value function : module_.functions()) {
      computed_.clear();
      ir::for_each_instruction(module_, function, [&](Value value) {
        ir::for_each_id_operand(module_, value, [&](Value& operand) {
          operand = is_specialized(operand) ? value_in(function, operand) : operand;
        });
      });
    }
    for (Value& size : context_.workgroup_size) {
      size = size ? size_expression(size) : size;
    }
    for (const Value variable : sized_arrays_) {
      size_by_override(variable);
    }
  }

 private:
  // The WorkgroupSize built-in wins over the modes.
  void find_workgroup_size() {
    std::array<Value, 3>& size = context_.workgroup_size;
    for (const ir::Mode& mode : module_.entry_points.front().modes) {
      for (size_t axis = 0; axis < size.size(); ++axis) {
        if (mode.mode == spirv::ExecutionMode::LocalSize) {
          size[axis] = builder_.uint_constant(mode.operands[axis].index);
        } else if (mode.mode == spirv::ExecutionMode::LocalSizeId) {
          size[axis] = mode.operands[axis];
        }
      }
    }
    for (const Value global : module_.globals()) {
      if (spirv::is_constant(module_.op(global)) &&
          ir::built_in(module_, global) == spirv::BuiltIn::WorkgroupSize) {
        for (uint32_t axis = 0; axis < size.size(); ++axis) {
          size[axis] = ir::constant_part(builder_, global, axis);
        }
      }
    }
    if (context_.stage() != Stage::Compute) {
      size = {};
    } else if (!size[0] || !size[1] || !size[2]) {
      context_.refuse(context_.entry, "wgsl-mode"_diag, "WGSL needs the size of the workgroup");
    }
  }

  // A variable's initialiser cannot be computed, so one that may need that becomes a store.
  void move_initializers_into_code() {
    const auto move = [&](Value variable, Value function) {
      const ir::Variable view(module_, variable);
      if (const Value initializer = view.initializer();
          ir::is_spec_constant(module_.op(initializer)) ||
          (ir::is_plain_constant(module_.op(initializer)) && !context_.is_finite(initializer))) {
        module_.set_operands(variable, {ir::literal(view.storage())});
        passes::move_to_start(builder_, function);
        builder_.store(variable, initializer);
      }
    };
    for (const Value global : module_.globals()) {
      if (module_.op(global) == Op::Variable) {
        move(global, context_.entry);
      }
    }
    for (const Value function : module_.functions()) {
      for (Value local = module_.first_instruction(module_.entry_block(function));
           module_.op(local) == Op::Variable; local = module_[local].next) {
        move(local, function);
      }
    }
  }

  std::span<const Value> inputs_of(Value constant) const {
    const ir::Instruction& instruction = module_[constant];
    if (instruction.op == Op::SpecConstantOp) {
      return ir::spec_op_inputs(instruction);
    }
    const bool is_composite = instruction.op == Op::SpecConstantComposite ||
                              instruction.op == Op::SpecConstantCompositeReplicateEXT;
    return is_composite ? instruction.operands() : std::span<const Value>();
  }

  // Visits `root` and the specialisation constants under it that `is_done` does not hold for, each
  // after its inputs. A chain of them can be of any length.
  template <typename IsDone, typename Visit>
  void visit_inputs_first(Value root, const IsDone& is_done, const Visit& visit) {
    std::vector<std::pair<Value, bool>> pending = {{root, false}};
    while (!pending.empty()) {
      const auto [constant, has_inputs] = pending.back();
      pending.pop_back();
      if (!ir::is_spec_constant(module_.op(constant)) || is_done(constant)) {
        continue;
      }
      if (has_inputs) {
        visit(constant);
        continue;
      }
      pending.emplace_back(constant, true);
      for (const Value input : inputs_of(constant)) {
        pending.emplace_back(input, false);
      }
    }
  }

  // --- The constants that keep their defaults

  void fix(Value root) {
    visit_inputs_first(
        root, [&](Value constant) { return is_fixed_.get(constant) != 0; },
        [&](Value constant) {
          is_fixed_[constant] = 1;
          const std::optional<uint32_t> id = module_.decoration_value(constant, Decoration::SpecId);
          if (id && !is_fixed_id(*id)) {
            context_.translation.mapping.constants.push_back(
                {.id = *id, .name = std::string(module_.name(constant)), .is_fixed = true});
          }
        });
  }

  bool is_fixed_id(uint32_t id) const {
    const std::vector<TextConstant>& fixed = context_.translation.mapping.constants;
    return std::ranges::find(fixed, id, &TextConstant::id) != fixed.end();
  }

  // Sees through `gl_WorkGroupSize.x`.
  Value without_extraction(Value constant) {
    if (module_.op(constant) != Op::SpecConstantOp) {
      return constant;
    }
    const ir::Instruction operation = module_[constant].specialized_operation();
    if (operation.op != Op::CompositeExtract ||
        ir::CompositeExtract(operation).path().size() != 1) {
      return constant;
    }
    const ir::CompositeExtract extraction(operation);
    const Value part =
        ir::constant_part(builder_, extraction.composite(), extraction.path()[0].index);
    return part ? part : constant;
  }

  bool is_size_expression(Value constant, uint32_t& budget) {
    constant = without_extraction(constant);
    if (budget == 0 || module_.op(module_.type_of(constant)) != Op::TypeInt) {
      return false;
    }
    --budget;
    if (module_.op(constant) != Op::SpecConstantOp) {
      return module_.op(constant) != Op::Undef &&
             module_.decoration_value(constant, Decoration::SpecId).value_or(0) <=
                 kLargestOverrideId;
    }
    return size_operator(module_[constant].specialized_operation().op) &&
           std::ranges::all_of(inputs_of(constant),
                               [&](Value input) { return is_size_expression(input, budget); });
  }

  void fix_unless_size_expression(Value constant) {
    if (uint32_t budget = kLargestSizeExpression; !is_size_expression(constant, budget)) {
      fix(constant);
    }
  }

  // Recurses as deeply as types nest.
  void fix_lengths(Value type) {
    if (!type || std::exchange(is_fixed_[type], 1) != 0) {
      return;
    }
    ir::for_each_id_operand(module_, type, [&](Value operand) {
      if (ir::is_type(module_.op(operand))) {
        fix_lengths(operand);
      } else {
        fix(operand);
      }
    });
  }

  void fix_what_must_be_constant(const std::vector<Value>& used) {
    std::map<uint32_t, Value> first_with_id;
    for (const Value value : used) {
      const Value stored = ir::stored_type(module_, value);
      if (module_.op(value) == Op::Variable && module_.op(stored) == Op::TypeArray &&
          ir::Variable(module_, value).storage() == StorageClass::Workgroup) {
        // If it is also used whole, the type of that value fixes its length.
        sized_arrays_.push_back(value);
        fix_unless_size_expression(ir::ArrayType(module_, stored).length());
        fix_lengths(ir::ArrayType(module_, stored).element());
      } else {
        fix_lengths(module_.type_of(value));
      }
      if (const std::optional<uint32_t> id = module_.decoration_value(value, Decoration::SpecId)) {
        const Value first = first_with_id.try_emplace(*id, value).first->second;
        if (*id > kLargestOverrideId || !can_share_override(first, value)) {
          fix(value);
        }
      }
    }
    for (const Value size : context_.workgroup_size) {
      if (size) {
        fix_unless_size_expression(size);
      }
    }
    ir::for_each_instruction(module_, [&](Value value) {
      fix_lengths(module_.type_of(value));
      if (module_.op(value) == Op::Store) {
        fix_lengths(module_.type_of(ir::Store(module_, value).object()));
      } else if (is_image_access(module_.op(value))) {
        const ir::ImageAccess access(module_, value);
        fix(access.gathered_component());
        for (const auto offset :
             {spirv::ImageOperands::ConstOffset, spirv::ImageOperands::ConstOffsets}) {
          fix(access.has(offset) ? access.parameters(offset)[0] : Value{});
        }
      }
    });
  }

  bool can_share_override(Value first, Value second) const {
    const Value types[] = {module_.type_of(first), module_.type_of(second)};
    return types[0] == types[1] ||
           (module_.op(types[0]) == Op::TypeInt && module_.op(types[1]) == Op::TypeInt);
  }

  // --- The constants that the host can set

  bool is_settable(Value root) {
    visit_inputs_first(
        root, [&](Value constant) { return settable_.contains(constant.index); },
        [&](Value constant) {
          const std::optional<uint32_t> id = module_.decoration_value(constant, Decoration::SpecId);
          settable_[constant.index] =
              (id && !is_fixed_id(*id)) ||
              std::ranges::any_of(inputs_of(constant), [&](Value input) {
                return settable_.contains(input.index) && settable_[input.index];
              });
        });
    return settable_.contains(root.index) && settable_[root.index];
  }

  Value default_of(Value constant) {
    const Value value = context_.layouts.defaults().value(constant);
    if (!value) {
      context_.refuse({}, "wgsl-operation"_diag,
                      "WGSL needs the value of a specialisation constant that cannot be evaluated");
    }
    return value;
  }

  // An id may belong to several constants, as with `local_size_x_id`, but only to one override.
  Value override_for(Value constant) {
    const uint32_t id = *module_.decoration_value(constant, Decoration::SpecId);
    const auto found = std::ranges::find(context_.overrides, id, &Override::id);
    if (found == context_.overrides.end()) {
      context_.overrides.push_back({constant, id, context_.is_finite(constant)});
      return constant;
    }
    found->has_default &=
        ir::default_bits(module_, constant) == ir::default_bits(module_, found->constant);
    if (module_.name(found->constant).empty()) {
      module_.set_name(found->constant, module_.name(constant));
    }
    return found->constant;
  }

  // What stands for a specialisation constant in a function.
  Value value_in(Value function, Value root) {
    const auto known = [&](Value constant) {
      return ir::is_spec_constant(module_.op(constant)) ? computed_.at(constant.index) : constant;
    };
    if (computed_.empty()) {
      passes::move_to_start(builder_, function);
    }
    visit_inputs_first(
        root, [&](Value constant) { return computed_.contains(constant.index); },
        [&](Value constant) {
          SmallVector<Value> operands;
          for (const Value input : inputs_of(constant)) {
            operands.push_back(known(input));
          }
          computed_[constant.index] =
              is_settable(constant) ? compute(constant, operands) : default_of(constant);
        });
    return known(root);
  }

  Value compute(Value constant, SmallVector<Value>& operands) {
    const Value type = module_.type_of(constant);
    Op op = Op::CompositeConstruct;
    if (operands.empty()) {
      const Value shared = override_for(constant);
      return module_.type_of(shared) == type ? shared : builder_.emit(Op::Bitcast, type, {shared});
    }
    if (module_.op(constant) == Op::SpecConstantOp) {
      const ir::Instruction operation = module_[constant].specialized_operation();
      op = operation.op;
      operands.append(operation.operands().subspan(operands.size()));
    } else {
      operands.resize(context_.part_count(type), operands[0]);
    }
    const Value value = builder_.emit(op, type, operands);
    module_.set_name(value, module_.name(constant));
    return value;
  }

  // The same tree, of plain constants and overrides.
  Value size_expression(Value constant) {
    constant = without_extraction(constant);
    if (!is_settable(constant)) {
      return default_of(constant);
    }
    if (module_.op(constant) != Op::SpecConstantOp) {
      return override_for(constant);
    }
    const ir::Instruction operation = module_[constant].specialized_operation();
    const ir::Binary operands(operation);
    return builder_.spec_constant_op(
        operation.op, operation.type,
        {size_expression(operands.left()), size_expression(operands.right())});
  }

  void size_by_override(Value variable) {
    const ir::ArrayType array(module_, ir::stored_type(module_, variable));
    if (is_settable(without_extraction(array.length()))) {
      // A type of its own, since only this variable may have it.
      const Value type =
          module_.create(Op::TypeArray, {}, {array.element(), size_expression(array.length())});
      context_.notes[type].add(Note::SizedByOverride);
      module_[variable].type = builder_.pointer_type(StorageClass::Workgroup, type);
      module_.set_operands(variable, {ir::literal(StorageClass::Workgroup)});
    }
  }

  Context& context_;
  ir::Module& module_;
  ir::Builder& builder_;
  // For constants and types alike.
  IdMap<ir::Instruction, uint8_t> is_fixed_;
  std::vector<Value> sized_arrays_;
  // Both are by the id of a constant. The second is for the function in hand.
  std::unordered_map<uint32_t, bool> settable_;
  std::unordered_map<uint32_t, Value> computed_;
};

}  // namespace

void settle_overrides(Context& context) { OverrideSettler(context).run(); }

}  // namespace gliss::text::wgsl

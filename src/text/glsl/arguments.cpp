// A compiler of GLSL gives each pointer argument a variable of its own, and copies to and from it:
//
//   a = m; b = x; f(a, b, c); x = b; y = c;   ->   f(m, x, y)
#include <algorithm>
#include <utility>
#include <vector>

#include "ir/access.h"
#include "ir/control_flow.h"
#include "ir/decorations.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "text/common/memory_use.h"
#include "text/glsl/rewrites.h"

namespace gliss::text::gl {
namespace {

// Whether the function starts by giving all of the parameter a value, which makes it `out`.
bool is_defined_first(const ir::Module& module, Value function, Value parameter) {
  for (const Value value : module.instructions(module.entry_block(function))) {
    bool is_named = false;
    ir::for_each_id_operand(module, value,
                            [&](Value operand) { is_named |= operand == parameter; });
    if (is_named) {
      return module.op(value) == Op::Store;
    }
  }
  return false;
}

bool has_local_pointer_parameter(const ir::Module& module) {
  for (const Value function : module.functions()) {
    for (const Value parameter : module.parameters(function)) {
      if (is_local(module, parameter)) {
        return true;
      }
    }
  }
  return false;
}

class ArgumentPasser {
 public:
  ArgumentPasser(Context& context, const MemoryUses& memory)
      : context_(context), module_(context.module), memory_(memory) {}

  void run(Value function) {
    has_loop_ = false;
    for (const Value block : module_.blocks(function)) {
      has_loop_ |= static_cast<bool>(ir::continue_target(module_, block));
    }
    for (const Value block : module_.blocks(function)) {
      last_unknown_write_ = ++count_;
      for (const Value value : module_.instructions(block)) {
        order_[value] = ++count_;
        if (module_.op(value) == Op::Store) {
          last_store_[root_of(module_, ir::Store(module_, value).pointer())] = value;
        } else if (module_.op(value) == Op::FunctionCall) {
          pass_directly(value);
          last_unknown_write_ = count_;
        } else if (!only_computes(module_.op(value)) && memory_.of(value).has_effect()) {
          last_unknown_write_ = count_;
        }
      }
    }
  }

 private:
  struct CopyOut {
    Value stand_in;
    Value store;
    ir::Access target;
  };

  // Those that follow the call directly. None if two of them go to one variable, since GLSL gives
  // them no order.
  std::vector<CopyOut> copies_out(Value call) const {
    const std::span<const Value> arguments = ir::Call(module_, call).arguments();
    std::vector<Value> written(arguments.begin(), arguments.end());
    for (Value& argument : written) {
      argument =
          ir::is_pointer(module_, module_.type_of(argument)) ? root_of(module_, argument) : Value{};
    }
    std::vector<CopyOut> copies;
    Value next = module_[call].next;
    while (module_.op(next) == Op::Load && context_.use_counts.get(next) == 1 &&
           std::ranges::find(arguments, ir::Load(module_, next).pointer()) != arguments.end()) {
      const Value load = next;
      do {
        next = module_[next].next;
      } while (ir::is_access_chain(module_.op(next)));
      if (module_.op(next) != Op::Store || ir::Store(module_, next).object() != load) {
        break;
      }
      const ir::Access target = ir::trace_access(module_, ir::Store(module_, next).pointer());
      if (std::ranges::find(written, target.root) != written.end()) {
        return {};
      }
      written.push_back(target.root);
      copies.push_back({ir::Load(module_, load).pointer(), next, target});
      next = module_[next].next;
    }
    return copies;
  }

  // The store in this block that gives all of the stand-in its value, or null.
  Value copy_in(Value stand_in, Value call) const {
    const Value store = last_store_.get(stand_in);
    const bool is_copy = module_.op(store) == Op::Store &&
                         module_[store].parent == module_[call].parent &&
                         ir::Store(module_, store).pointer() == stand_in;
    return is_copy ? store : Value{};
  }

  // Whether `value` is what the target still holds at the call.
  bool is_current_value(Value value, const ir::Access& target) const {
    if (module_.op(value) != Op::Load) {
      return false;
    }
    const ir::Access source = ir::trace_access(module_, ir::Load(module_, value).pointer());
    return source.root == target.root && std::ranges::equal(source.indices, target.indices) &&
           order_.get(value) >
               std::max(last_unknown_write_, order_.get(last_store_.get(target.root)));
  }

  // Other invocations may see the rest, and a built-in may have another type in GLSL.
  bool can_be_argument(Value root) const {
    const spirv::StorageClass storage = *ir::storage_class(module_, module_.type_of(root));
    return storage == spirv::StorageClass::Function || storage == spirv::StorageClass::Private ||
           (storage == spirv::StorageClass::Output && !ir::built_in(module_, root) &&
            context_.translation.stage != Stage::TessControl);
  }

  void pass_directly(Value call) {
    const std::vector<CopyOut> copies = copies_out(call);
    Value next_parameter = module_.parameters(ir::Call(module_, call).callee()).front();
    for (Value& argument : module_[call].operands().subspan(ir::Call::kFirstArgument)) {
      const Value parameter = std::exchange(next_parameter, module_[next_parameter].next);
      if (module_.op(argument) != Op::Variable || !is_local(module_, argument) ||
          ir::Variable(module_, argument).initializer()) {
        continue;
      }
      const Value store = copy_in(argument, call);
      const Value value = store ? ir::Store(module_, store).object() : Value{};
      const uint32_t other_uses = context_.use_counts.get(argument) - (store ? 2 : 1);
      if (!memory_.is_written(parameter)) {
        if (store && other_uses == 0) {
          argument = value;
          module_.erase(store);
        }
        continue;
      }
      const auto copy = std::ranges::find(copies, argument, &CopyOut::stand_in);
      if (copy == copies.end() || other_uses != 1 || !can_be_argument(copy->target.root)) {
        continue;
      }
      // With no copy in, only an earlier iteration could have left the callee something to read.
      if (store ? is_current_value(value, copy->target)
                : !has_loop_ || !context_.uses.get(parameter).is_read) {
        context_.builder.move_before(call);
        argument = context_.builder.access_chain(copy->target.root, copy->target.indices);
        module_.erase(copy->store);
        if (store) {
          module_.erase(store);
        }
      }
    }
  }

  Context& context_;
  ir::Module& module_;
  const MemoryUses& memory_;
  bool has_loop_ = false;
  // Instructions are counted from 1 in the order of the walk.
  uint32_t count_ = 0;
  IdMap<ir::Instruction, uint32_t> order_;
  // By the variable.
  IdMap<ir::Instruction, Value> last_store_;
  // Of the last instruction that may write and is no store, or of the start of the block.
  uint32_t last_unknown_write_ = 0;
};

}  // namespace

void pass_arguments_directly(Context& context) {
  const ir::Module& module = context.module;
  if (!has_local_pointer_parameter(module)) {
    return;
  }
  const std::vector<Value> functions = callees_first(module, module.entry_points.front().function);
  const MemoryUses memory(module, functions);
  ArgumentPasser passer(context, memory);
  for (const Value function : functions) {
    for (const Value parameter : module.parameters(function)) {
      VariableUse& use = context.uses[parameter];
      use.is_written = memory.is_written(parameter);
      use.is_read = !use.is_written || !is_defined_first(module, function, parameter);
    }
    passer.run(function);
  }
}

}  // namespace gliss::text::gl

// GLSL passes by copying in and out, and compilers spell that with a variable for each argument.
// Most of those are not needed, and the text reads better without them:
//
//   var t = m * 2.0; f(&t)           ->   f(m * 2.0), if f never writes through the pointer
//   var t = x; g(&t); x = t          ->   g(&x), if x is a local that g gets no other way
#include <vector>

#include "ir/operands.h"
#include "ir/walk.h"
#include "text/common/memory_use.h"
#include "text/wgsl/steps.h"

namespace gliss::text::wgsl {
namespace {

// The copies of a call's arguments lie close to it, and this keeps the search from being quadratic.
constexpr int kFarthestCopy = 64;

class ArgumentSimplifier {
 public:
  explicit ArgumentSimplifier(Context& context)
      : context_(context),
        module_(context.module),
        memory_(module_, callees_first(module_, context.entry)) {}

  void run() {
    std::vector<Value> calls;
    ir::for_each_instruction(module_, [&](Value value) {
      ir::for_each_id_operand(module_, value, [&](Value operand) { ++use_counts_[operand]; });
      if (module_.op(value) == Op::FunctionCall) {
        calls.push_back(value);
      }
    });
    for (const Value call : calls) {
      Value parameter = module_.parameters(ir::Call(module_, call).callee()).front();
      for (Value& argument : module_[call].operands().subspan(ir::Call::kFirstArgument)) {
        if (ir::is_pointer(module_, module_.type_of(parameter))) {
          simplify(call, parameter, argument);
        }
        parameter = module_[parameter].next;
      }
    }
  }

 private:
  // Whether an instruction reads or writes any part of the variable.
  bool touches(Value instruction, Value variable) const {
    bool is_found = false;
    ir::for_each_id_operand(module_, instruction, [&](Value operand) {
      is_found |= root_of(module_, operand) == variable;
    });
    return is_found;
  }

  // The nearest instruction in the block that does, in one direction. Null if there is none.
  Value nearest_user(Value start, Value variable, Value ir::Instruction::* direction) const {
    Value value = module_[start].*direction;
    for (int distance = 0; value && distance < kFarthestCopy; ++distance) {
      if (touches(value, variable)) {
        return value;
      }
      value = module_[value].*direction;
    }
    return {};
  }

  bool accesses(Value value, Op op, Value pointer) const {
    return module_.op(value) == op && ir::LoadOrStore(module_, value).pointer() == pointer;
  }

  void simplify(Value call, Value parameter, Value& argument) {
    const Value copy = argument;
    const bool is_plain_local =
        module_.op(copy) == Op::Variable && !ir::Variable(module_, copy).initializer();
    const Value before = nearest_user(call, copy, &ir::Instruction::previous);
    const Value copy_in = is_plain_local && accesses(before, Op::Store, copy) ? before : Value{};
    if (memory_.is_written(parameter)) {
      if (is_plain_local) {
        pass_original(call, argument, copy_in);
      }
      return;
    }
    context_.notes[parameter].add(Note::ByValue);
    if (copy_in && use_counts_.get(copy) == 2) {
      argument = ir::Store(module_, copy_in).object();
      module_.erase(copy_in);
    } else {
      context_.builder.move_before(call);
      argument = context_.builder.load(copy);
    }
  }

  void pass_original(Value call, Value& argument, Value copy_in) {
    const Value copy = argument;
    const Value result = nearest_user(call, copy, &ir::Instruction::next);
    if (!accesses(result, Op::Load, copy) || use_counts_.get(result) != 1 ||
        use_counts_.get(copy) != (copy_in ? 3U : 2U)) {
      return;
    }
    const Value copy_out = module_[result].next;
    if (module_.op(copy_out) != Op::Store || ir::Store(module_, copy_out).object() != result) {
      return;
    }
    const Value original = ir::Store(module_, copy_out).pointer();
    if (root_of(module_, original) != original || !is_local(module_, original) ||
        touches(call, original) ||
        nearest_user(call, original, &ir::Instruction::next) != copy_out) {
      return;
    }
    if (copy_in) {
      const Value start = ir::Store(module_, copy_in).object();
      if (!accesses(start, Op::Load, original) ||
          nearest_user(call, original, &ir::Instruction::previous) != start) {
        return;
      }
      module_.erase(copy_in);
    }
    module_.erase(copy_out);
    module_.erase(result);
    argument = original;
  }

  Context& context_;
  ir::Module& module_;
  const MemoryUses memory_;
  IdMap<ir::Instruction, uint32_t> use_counts_;
};

}  // namespace

void simplify_arguments(Context& context) {
  const ir::Module& module = context.module;
  for (const Value function : module.functions()) {
    for (const Value parameter : module.parameters(function)) {
      if (ir::is_pointer(module, module.type_of(parameter))) {
        ArgumentSimplifier(context).run();
        return;
      }
    }
  }
}

}  // namespace gliss::text::wgsl

// WGSL takes a barrier only where its own analysis ("Uniformity") proves that the whole workgroup
// gets there together, and that analysis trusts no variable that is not a local or a constant. This
// follows the same rules, a little more coarsely, but with a level between uniform and not: a value
// that is the same for the whole workgroup, and that WGSL cannot see to be. A test of such a value
// on the way to a barrier goes through workgroupUniformLoad, whose result WGSL trusts. A barrier
// that depends on a value that really can differ is refused.
#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "ir/decorations.h"
#include "text/common/memory_use.h"
#include "text/common/mentions.h"
#include "text/wgsl/behaviors.h"
#include "text/wgsl/places.h"
#include "text/wgsl/steps.h"

namespace gliss::text::wgsl {
namespace {

enum class Level : uint8_t { Uniform, Unproven, Varying };

// What a value or a point in the control flow depends on, within its function.
struct Taint {
  Level level = Level::Uniform;
  // A bit for each parameter. The last bit stands for all that follow.
  uint64_t parameters = 0;

  friend Taint operator|(Taint left, Taint right) {
    return {std::max(left.level, right.level), left.parameters | right.parameters};
  }
  friend bool operator==(Taint, Taint) = default;
};

uint64_t parameter_bit(size_t index) { return uint64_t{1} << std::min<size_t>(index, 63); }

struct FunctionFacts {
  Taint result;
  // Over all its calls: the control flow, and which arguments reach each level.
  Taint entry;
  uint64_t unproven_arguments = 0;
  uint64_t varying_arguments = 0;
  bool has_barrier = false;
};

// What a jump out of the statement in hand would pass over.
struct Jumps {
  bool break_matters = false;
  bool continue_matters = false;
};

class UniformityProver {
 public:
  UniformityProver(Context& context, Code& code)
      : context_(context),
        module_(context.module),
        code_(code),
        behaviors_(module_, code),
        memory_(module_, callees_first(module_, context.entry)) {}

  void run() {
    for (const Function& function : code_.functions) {
      size_t index = 0;
      for (const Value parameter : module_.parameters(function.value)) {
        taints_[parameter].parameters = parameter_bit(index++);
      }
      facts_[function.value.index].has_barrier = has_barrier(function.body);
    }
    // Taints only grow, so this ends.
    do {
      has_changed_ = false;
      walk_functions();
    } while (has_changed_);
    is_settled_ = true;
    walk_functions();
  }

 private:
  void walk_functions() {
    for (const Function& function : code_.functions) {
      current_ = &facts_[function.value.index];
      walk(function.body, {}, {});
    }
  }

  // --- Where the barriers are

  bool reaches_barrier(Value instruction) {
    bool is_found = module_.op(instruction) == Op::ControlBarrier ||
                    (module_.op(instruction) == Op::FunctionCall &&
                     facts_[ir::Call(module_, instruction).callee().index].has_barrier);
    for_each_mention(module_, instruction, [&](Value operand) {
      is_found = is_found || (code_.is_inline(operand) && reaches_barrier(operand));
    });
    return is_found;
  }

  bool has_barrier(const Statement& statement) {
    const bool is_operand = statement.kind == StatementKind::If ||
                            statement.kind == StatementKind::Switch ||
                            statement.kind == StatementKind::Declare || is_loop(statement);
    return (statement.value && (!is_operand || code_.is_inline(statement.value)) &&
            reaches_barrier(statement.value)) ||
           (code_.is_inline(statement.initial) && reaches_barrier(statement.initial)) ||
           has_barrier(statement.body) || has_barrier(statement.otherwise) ||
           has_barrier(statement.continuing) ||
           std::ranges::any_of(statement.cases,
                               [&](const Case& each) { return has_barrier(each.body); });
  }

  bool has_barrier(SequenceId id) {
    if (const auto known = barriers_.find(id.index); known != barriers_.end()) {
      return known->second;
    }
    const bool is_found =
        std::ranges::any_of(code_[id], [&](const Statement& each) { return has_barrier(each); });
    return barriers_[id.index] = is_found;
  }

  // --- Values

  void raise(Taint& known, Taint more) {
    has_changed_ |= (known | more) != known;
    known = known | more;
  }

  // Over all the calls of the function in hand.
  Level level_of(Taint taint) const {
    if ((taint.parameters & current_->varying_arguments) != 0) {
      return Level::Varying;
    }
    const bool is_unproven = (taint.parameters & current_->unproven_arguments) != 0;
    return std::max(taint.level, is_unproven ? Level::Unproven : Level::Uniform);
  }

  Taint operand(Value value, Taint flow) {
    if (code_.is_inline(value)) {
      return evaluate(value, flow);
    }
    // A pointer's own value says nothing of what it points at.
    return ir::is_pointer(module_, module_.type_of(value)) ? Taint{} : taints_.get(value);
  }

  // If no invocation races with another, all read the same from one place in shared memory.
  Taint contents(Value pointer) {
    const Value root = root_of(module_, pointer);
    if (const Resource* resource = context_.find_resource(root)) {
      return {resource->is_written ? Level::Unproven : Level::Uniform};
    }
    switch (*ir::storage_class(module_, module_.type_of(root))) {
      case StorageClass::Function:
        return taints_.get(root);
      case StorageClass::Input:
        return {level_of_input(ir::built_in(module_, root))};
      default:
        return taints_.get(root) | Taint{Level::Unproven};
    }
  }

  static Level level_of_input(std::optional<spirv::BuiltIn> builtin) {
    if (builtin == spirv::BuiltIn::WorkgroupId || builtin == spirv::BuiltIn::NumWorkgroups) {
      return Level::Uniform;
    }
    // WGSL has trusted these only in its later editions.
    const bool is_shared =
        builtin == spirv::BuiltIn::SubgroupSize || builtin == spirv::BuiltIn::NumSubgroups;
    return is_shared ? Level::Unproven : Level::Varying;
  }

  void write(Value pointer, Taint taint) {
    const Value root = root_of(module_, pointer);
    const std::optional<StorageClass> storage = ir::storage_class(module_, module_.type_of(root));
    if (storage == StorageClass::Function) {
      raise(taints_[root], taint);
    } else if (storage == StorageClass::Private) {
      raise(taints_[root], {level_of(taint | current_->entry)});
    }
  }

  Taint evaluate(Value value, Taint flow) {
    const ir::Instruction& instruction = module_[value];
    if (instruction.op == Op::FunctionCall) {
      return evaluate_call(value, flow);
    }
    Taint taint = flow;
    const bool may_skip = instruction.op == Op::LogicalAnd || instruction.op == Op::LogicalOr;
    for_each_mention(module_, value,
                     [&](Value each) { taint = taint | operand(each, may_skip ? taint : flow); });
    if (instruction.op == Op::Store || instruction.op == Op::AtomicStore) {
      write(ir::Unary(instruction).operand(), taint);
    } else if (instruction.op == Op::Load || instruction.op == Op::ArrayLength ||
               is_plain_load(instruction)) {
      return taint | contents(ir::Unary(instruction).operand());
    } else if (is_atomic_operation(instruction.op) ||
               spirv::shape(instruction.op).op_class == spirv::OpClass::NonUniform) {
      return {Level::Varying};
    } else if (instruction.op == Op::ReturnValue) {
      raise(current_->result, taint);
    } else if (instruction.op == Op::ControlBarrier) {
      require_uniform(value, flow);
    }
    return taint;
  }

  bool is_plain_load(const ir::Instruction& instruction) const {
    constexpr size_t kScope = 1;
    return instruction.op == Op::AtomicLoad &&
           ir::constant_bits(module_, instruction.operand(kScope)) ==
               static_cast<uint64_t>(kScopeOfPlainLoad);
  }

  Taint evaluate_call(Value value, Taint flow) {
    const ir::Call call(module_, value);
    FunctionFacts& callee = facts_[call.callee().index];
    std::vector<Taint> arguments;
    for (const Value argument : call.arguments()) {
      const bool is_pointer = ir::is_pointer(module_, module_.type_of(argument));
      const Taint taint = is_pointer ? contents(argument) : operand(argument, flow);
      const Level level = level_of(taint | flow);
      const uint64_t bit = parameter_bit(arguments.size());
      uint64_t& known =
          level == Level::Varying ? callee.varying_arguments : callee.unproven_arguments;
      if (level != Level::Uniform && (known & bit) == 0) {
        known |= bit;
        has_changed_ = true;
      }
      arguments.push_back(taint);
    }
    raise(callee.entry, {level_of(flow | current_->entry)});
    const auto at_this_call = [&](Taint inner) {
      Taint taint = flow | Taint{inner.level};
      for (size_t index = 0; index < arguments.size(); ++index) {
        taint = (inner.parameters & parameter_bit(index)) != 0 ? taint | arguments[index] : taint;
      }
      return taint;
    };
    Value parameter = module_.parameters(call.callee()).front();
    for (const Value argument : call.arguments()) {
      if (memory_.is_written(parameter)) {
        write(argument, at_this_call(taints_.get(parameter)));
      }
      parameter = module_[parameter].next;
    }
    return at_this_call(callee.result);
  }

  // --- Control flow

  bool varies(Taint flow) const { return level_of(flow | current_->entry) == Level::Varying; }

  void require_uniform(Value barrier, Taint flow) {
    if (is_settled_ && varies(flow)) {
      context_.refuse(
          barrier, "wgsl-barrier"_diag,
          "WGSL needs every invocation of the workgroup to reach a barrier, and whether "
          "one reaches this depends on a value that may differ between them");
    }
  }

  // Gives the control flow inside a statement that has a test.
  Taint test(Statement& statement, Taint flow, bool matters) {
    const Taint taint = statement.value ? operand(statement.value, flow) : Taint{};
    if (is_settled_ && matters && !varies(flow) && level_of(taint) == Level::Unproven) {
      statement.value =
          module_.create(Op::CopyObject, module_.type_of(statement.value), {statement.value});
      code_.inline_values[statement.value] = 1;
      context_.notes[statement.value].add(Note::MadeUniform);
    }
    return flow | taint;
  }

  // Whether a barrier depends on the way that control takes through the statement.
  bool matters(const Statement& statement, Jumps jumps) {
    const Behaviors behaviors = behaviors_.of(statement);
    return is_settled_ && current_->has_barrier &&
           (has_barrier(statement) || behaviors.has(Behavior::Return) ||
            (jumps.break_matters && behaviors.has(Behavior::Break)) ||
            (jumps.continue_matters && behaviors.has(Behavior::Continue)));
  }

  // Each gives the control flow at the end.
  Taint walk(SequenceId id, Taint flow, Jumps jumps) {
    for (Statement& statement : code_[id]) {
      flow = walk(statement, flow, jumps);
    }
    return flow;
  }

  Taint walk(Statement& statement, Taint flow, Jumps jumps) {
    if (statement.initial) {
      const Value variable = is_loop(statement) ? statement.counter : statement.value;
      const Taint initial = flow | operand(statement.initial, flow);
      raise(taints_[variable], initial);
    }
    switch (statement.kind) {
      case StatementKind::Execute:
      case StatementKind::Define:
      case StatementKind::Assign: {
        const Taint result = evaluate(statement.value, flow);
        raise(taints_[statement.value], result);
        return flow;
      }
      case StatementKind::If:
      case StatementKind::Switch:
        return walk_selection(statement, flow, jumps);
      case StatementKind::For:
      case StatementKind::Loop:
        return walk_loop(statement, flow, jumps);
      default:
        return flow;
    }
  }

  // Control comes together again only after a statement that can do nothing but end.
  Taint walk_selection(Statement& statement, Taint flow, Jumps jumps) {
    const bool is_needed = matters(statement, jumps);
    const Taint inside = test(statement, flow, is_needed);
    Taint end = walk(statement.body, inside, jumps) | walk(statement.otherwise, inside, jumps);
    for (const Case& each : statement.cases) {
      end = end | walk(each.body, inside, {is_needed, jumps.continue_matters});
    }
    return behaviors_.of(statement) == Behaviors(Behavior::Next) ? flow : end;
  }

  Taint walk_loop(Statement& loop, Taint flow, Jumps jumps) {
    const bool is_needed = matters(loop, jumps);
    const bool tests_first = loop.kind == StatementKind::For;
    Taint inside = flow | iterations_.get(loop.body);
    inside = tests_first ? test(loop, inside, is_needed) : inside;
    inside = walk(loop.body, inside, {is_needed, is_needed});
    inside = walk(loop.continuing, inside, {});
    inside = tests_first ? inside : test(loop, inside, is_needed);
    raise(iterations_[loop.body], inside);
    return behaviors_.of(loop).has(Behavior::Return) ? inside : flow;
  }

  Context& context_;
  ir::Module& module_;
  Code& code_;
  BehaviorAnalysis behaviors_;
  const MemoryUses memory_;
  // Of a named result or a parameter, or of all that a variable ever holds.
  IdMap<ir::Instruction, Taint> taints_;
  // The control flow at the start of each iteration, by the loop's body.
  IdMap<Sequence, Taint> iterations_;
  // By the id of a function, and of a sequence.
  std::unordered_map<uint32_t, FunctionFacts> facts_;
  std::unordered_map<uint32_t, bool> barriers_;
  FunctionFacts* current_ = nullptr;
  bool has_changed_ = false;
  // The last walk changes the code, and refuses.
  bool is_settled_ = false;
};

}  // namespace

void prove_uniformity(Context& context, Code& code) {
  if (context.has_barriers) {
    UniformityProver(context, code).run();
  }
}

}  // namespace gliss::text::wgsl

#include "glsl/lint/uniformity.h"

#include <array>
#include <span>
#include <utility>

#include "base/recursion.h"
#include "base/small_vector.h"
#include "glsl/tree/writes.h"

namespace gliss::glsl {
namespace {

constexpr size_t kMaxSteps = size_t{1} << 21;
// Low enough for the smallest stack, so that this walk needs no other.
constexpr uint32_t kMaxWalkDepth = 250;

class UniformityWalk {
 public:
  UniformityWalk(const Shader& shader, const UniformityRules& rules)
      : shader_(shader), rules_(rules), is_reported_(shader.exprs.bound()) {}

  void run_from(FunctionId function) {
    flow_ = {.is_reached = true};
    for (const VariableId parameter : shader_.parameters(function)) {
      known_flags_[parameter].reset();
    }
    for (const VariableId global : shader_.globals) {
      flow_.globals.set(global, evaluate(shader_[global].initializer));
    }
    run(shader_[function].body);
  }

  std::vector<DivergentCall> take_calls() { return std::move(found_); }

 private:
  // Control flow.

  bool may_go_on() {
    return flow_.is_reached && paths_.take_step() < kMaxSteps && depth_ < kMaxWalkDepth;
  }

  void split_on(ExprId condition, Variance variance) {
    if (variance) {
      paths_.split({condition, variance.source, {}, static_cast<uint32_t>(open_calls_.size())});
    }
  }

  // Also knows a flag that the caller has given a constant, as in `if (!all_active) return;`.
  std::optional<bool> known_truth(ExprId condition) const {
    const bool is_negated = shader_[condition].kind == ExprKind::Unary;
    const ExprId tested = is_negated ? shader_.operand(condition, 0) : condition;
    const std::optional<bool> truth = shader_[tested].kind == ExprKind::Variable
                                          ? known_flags_.get(shader_[tested].variable())
                                          : shader_.known_truth(tested);
    return truth ? std::optional(*truth != is_negated) : std::nullopt;
  }

  // For `if`, `?:`, `&&` and `||`.
  template <typename IfTrue, typename IfFalse>
  void branch(ExprId condition, Variance variance, IfTrue if_true, IfFalse if_false) {
    if (const std::optional<bool> truth = known_truth(condition)) {
      *truth ? if_true() : if_false();
      return;
    }
    const auto run_both = [&] {
      split_on(condition, variance);
      paths_.either(if_true, if_false);
    };
    variance ? paths_.reconverge_after(Jump::Break, run_both) : run_both();
  }

  void run_switch(const Stmt& stmt) {
    split_on(stmt.expr, evaluate(stmt.expr));
    const Flow entry = flow_;
    flow_.is_reached = false;
    bool has_default = false;
    for (StmtId id = stmt.body; id; id = shader_[id].next) {
      has_default = has_default || shader_[id].kind == StmtKind::Default;
      if (shader_[id].is_label()) {
        paths_.join(entry);
      }
      run(id);
    }
    if (!has_default) {
      paths_.join(entry);
    }
  }

  // Those for whom the condition is false leave, and the rest go on without them.
  void leave_unless(ExprId condition, Variance variance) {
    if (condition) {
      branch(condition, variance, [] {}, [&] { paths_.jump(Jump::Break, {}); });
    }
  }

  void run_iteration(const Stmt& loop) {
    paths_.run_loop_body([&] { run(loop.body); });
    evaluate(loop.step);
    run(loop.otherwise);
    leave_unless(loop.expr, evaluate(loop.expr));
  }

  void run_loop(const Stmt& loop) {
    // A loop over a uniform count is taken to run at least once, so what it overwrites is gone.
    if (loop.kind == StmtKind::Loop) {
      run(loop.otherwise);
      if (const Variance first_test = evaluate(loop.expr); first_test || known_truth(loop.expr)) {
        leave_unless(loop.expr, first_test);
      }
    }
    Flow start;
    while (paths_.take_step() < kMaxSteps && start.merge(flow_)) {
      flow_.is_reached = false;
      paths_.join(start);
      run_iteration(loop);
    }
    flow_.is_reached = false;
  }

  void run(StmtId id) {
    if (!id || !may_go_on()) {
      return;
    }
    const ScopedCount level(depth_);
    const Stmt& stmt = shader_[id];
    switch (stmt.kind) {
      case StmtKind::Block:
        for (StmtId inner = stmt.body; inner && flow_.is_reached; inner = shader_[inner].next) {
          run(inner);
        }
        break;
      case StmtKind::Declare:
        // A split does not count here: the variable is gone before the group is whole again.
        flow_.locals.set(stmt.variable, evaluate(shader_[stmt.variable].initializer));
        break;
      case StmtKind::If:
        branch(
            stmt.expr, evaluate(stmt.expr), [&] { run(stmt.body); }, [&] { run(stmt.otherwise); });
        break;
      case StmtKind::Switch:
        paths_.reconverge_after(
            Jump::Continue, [&] { paths_.as_target_of(Jump::Break, [&] { run_switch(stmt); }); });
        break;
      case StmtKind::Loop:
      case StmtKind::DoWhile:
        paths_.reconverge_after(Jump::Return,
                                [&] { paths_.as_target_of(Jump::Break, [&] { run_loop(stmt); }); });
        break;
      case StmtKind::Break:
        paths_.jump(Jump::Break, id);
        break;
      case StmtKind::Continue:
        paths_.jump(Jump::Continue, id);
        break;
      case StmtKind::Return: {
        const Variance value = evaluate(stmt.expr);
        returned_ = returned_ | value | split_variance();
        paths_.jump(Jump::Return, id);
        break;
      }
      case StmtKind::Discard:
      case StmtKind::TerminateInvocation:
        if (stmt.kind == StmtKind::TerminateInvocation || rules_.discard_leaves) {
          paths_.jump(Jump::Terminate, id);
        }
        break;
      default:
        evaluate(stmt.expr);
        break;
    }
  }

  // Values.

  Variance split_variance() const {
    return flow_.split ? Variance{kAllParts, flow_.split.source, {}, Variance::Kind::SetInSplit}
                       : Variance{};
  }

  // Null for memory that the invocations share.
  VaryingVariables* home_of(VariableId variable) {
    const Storage storage = shader_[variable].qualifiers.storage;
    if (storage == Storage::Local || storage == Storage::Parameter) {
      return &flow_.locals;
    }
    return storage == Storage::Global || storage == Storage::Out ? &flow_.globals : nullptr;
  }

  Variance read(ExprId use) {
    const VariableId variable = shader_[use].variable();
    if (shader_[variable].qualifiers.storage == Storage::In) {
      return variance_of_input(shader_, rules_.group, use);
    }
    const VaryingVariables* home = home_of(variable);
    return home != nullptr ? home->get(variable) : Variance{};
  }

  void write(ExprId target, Variance value) {
    value = value | split_variance();
    // The parts of the variable that get the value, and whether they lose what they had.
    Parts parts = kAllParts;
    bool replaces = true;
    for (bool is_outermost = true; selects_part(shader_, target); is_outermost = false) {
      const ExprId whole = shader_.operand(target, 0);
      if (shader_[target].kind == ExprKind::Index) {
        value = value | evaluate(shader_.operand(target, 1)).spread();
      }
      if (shader_.type_of(whole).is(TypeKind::Array)) {
        replaces = false;
      } else {
        const std::optional<Parts> selected = selected_parts(shader_, target);
        parts = selected.value_or(kAllParts);
        value = value.spread();
        replaces = is_outermost && selected;
      }
      target = whole;
    }
    if (shader_[target].kind != ExprKind::Variable) {
      evaluate(target);
    } else if (VaryingVariables* home = home_of(shader_[target].variable())) {
      Variance kept = home->get(shader_[target].variable());
      kept.parts &= replaces ? ~parts : kAllParts;
      value.parts &= parts;
      home->set(shader_[target].variable(), value | kept);
    }
  }

  SmallVector<Variance> evaluate_operands(ExprId id) {
    SmallVector<Variance> operands;
    for (const ExprId operand : shader_.operands(id)) {
      operands.push_back(evaluate(operand));
    }
    return operands;
  }

  Variance evaluate_assignment(ExprId id) {
    const Variance value = shader_[id].op == Operator::None
                               ? evaluate(shader_.operand(id, 1))
                               : variance_of_result(shader_, id, evaluate_operands(id));
    write(shader_.operand(id, 0), value);
    return value;
  }

  Variance evaluate_chain(ExprId id) {
    SmallVector<ExprId> chain;
    for (; shader_[id].kind == ExprKind::Binary; id = shader_.operand(id, 0)) {
      chain.push_back(id);
    }
    std::array<Variance, 2> operands = {evaluate(id)};
    for (; !chain.empty(); chain.pop_back()) {
      const ExprId link = chain.back();
      const auto evaluate_right = [&] { operands[1] = evaluate(shader_.operand(link, 1)); };
      operands[1] = {};
      if (shader_[link].op == Operator::LogicalAnd) {
        branch(shader_.operand(link, 0), operands[0], evaluate_right, [] {});
      } else if (shader_[link].op == Operator::LogicalOr) {
        branch(shader_.operand(link, 0), operands[0], [] {}, evaluate_right);
      } else {
        evaluate_right();
      }
      operands[0] = variance_of_result(shader_, link, operands);
    }
    return operands[0];
  }

  Variance evaluate_select(ExprId id) {
    const std::span<const ExprId> operands = shader_.operands(id);
    Variance result = evaluate(operands[0]).spread();
    branch(
        operands[0], result, [&] { result = result | evaluate(operands[1]); },
        [&] { result = result | evaluate(operands[2]); });
    return result;
  }

  void bind(VariableId id, ExprId argument, Variance variance) {
    const Variable& parameter = shader_[id];
    if (parameter.qualifiers.has(Qualifier::CopyIn) ||
        !parameter.qualifiers.has(Qualifier::CopyOut)) {
      flow_.locals.set(id, variance);
    }
    const Type& type = shader_.types[parameter.type];
    if (type.is(TypeKind::Scalar) && type.scalar == ScalarType::Bool &&
        !parameter.uses.has(Use::Written)) {
      known_flags_[id] = known_truth(argument);
    }
  }

  // Leaves in `arguments` what the parameters hold at the end.
  Variance run_function(ExprId call, std::span<Variance> arguments) {
    const FunctionId function = shader_[call].function();
    const std::span<const VariableId> parameters = shader_.parameters(function);
    VaryingVariables callers_locals = std::exchange(flow_.locals, {});
    const Variance callers_result = std::exchange(returned_, {});
    for (size_t index = 0; index < parameters.size(); ++index) {
      bind(parameters[index], shader_.operand(call, index), arguments[index]);
    }
    open_calls_.push_back(call);
    paths_.reconverge_after(Jump::Terminate, [&] {
      paths_.as_target_of(Jump::Return, [&] { run(shader_[function].body); });
    });
    open_calls_.pop_back();
    for (size_t index = 0; index < parameters.size(); ++index) {
      arguments[index] = flow_.locals.get(parameters[index]);
    }
    flow_.locals = std::move(callers_locals);
    // A base within the function would be taken for that of another call.
    Variance result = std::exchange(returned_, callers_result);
    result.base = call;
    return result;
  }

  void check_builtin_call(ExprId call, std::span<const Variance> arguments) {
    const Split& split = flow_.split;
    if (!split || is_reported_[split.condition.index] || !rules_.needs_group(shader_, call)) {
      return;
    }
    if (const std::optional<size_t> index = rules_.telling_argument;
        index && (!arguments[*index] || arguments[*index].kind == Variance::Kind::SetInSplit)) {
      return;
    }
    is_reported_[split.condition.index] = true;
    const bool is_deeper = split.call_depth < open_calls_.size();
    found_.push_back({call, is_deeper ? open_calls_[split.call_depth] : call, split});
  }

  Variance evaluate_call(ExprId call) {
    SmallVector<Variance> arguments = evaluate_operands(call);
    const bool is_builtin = shader_[call].kind == ExprKind::BuiltinCall;
    const bool has_body = !is_builtin && shader_[shader_[call].function()].body;
    if (is_builtin) {
      check_builtin_call(call, arguments);
    }
    const Variance result =
        has_body ? run_function(call, arguments) : variance_of_result(shader_, call, arguments);
    if (shader_[call].flags.has(ExprFlag::SideEffects)) {
      for (size_t index = 0; index < arguments.size(); ++index) {
        if (writes_argument(shader_, call, index)) {
          write(shader_.operand(call, index), has_body ? arguments[index] : result);
        }
      }
    }
    return result;
  }

  Variance evaluate(ExprId id) {
    if (!id || shader_[id].is_constant() || !may_go_on()) {
      return {};
    }
    const ScopedCount level(depth_);
    switch (shader_[id].kind) {
      case ExprKind::Variable:
        return read(id);
      case ExprKind::Assign:
      case ExprKind::PreStep:
      case ExprKind::PostStep:
        return evaluate_assignment(id);
      case ExprKind::Binary:
        return evaluate_chain(id);
      case ExprKind::Select:
        return evaluate_select(id);
      case ExprKind::Call:
      case ExprKind::BuiltinCall:
        return evaluate_call(id);
      default:
        return variance_of_result(shader_, id, evaluate_operands(id));
    }
  }

  const Shader& shader_;
  const UniformityRules& rules_;
  Paths paths_;
  Flow& flow_ = paths_.here();
  // Of the results of the innermost function so far.
  Variance returned_;
  std::vector<ExprId> open_calls_;
  IdMap<Variable, std::optional<bool>> known_flags_;
  uint32_t depth_ = 0;
  // By the index of a condition.
  std::vector<bool> is_reported_;
  std::vector<DivergentCall> found_;
};

}  // namespace

std::vector<DivergentCall> find_divergent_calls(const Shader& shader,
                                                const UniformityRules& rules) {
  UniformityWalk walk(shader, rules);
  if (shader[shader.entry_point].body) {
    walk.run_from(shader.entry_point);
    return walk.take_calls();
  }
  for (const FunctionId function : shader.functions.ids()) {
    walk.run_from(function);
  }
  return walk.take_calls();
}

}  // namespace gliss::glsl

#include "lower/needless_copies.h"

#include <set>
#include <vector>

#include "glsl/builtins/functions.h"
#include "glsl/tree/writes.h"

namespace gliss::lower {
namespace {

using glsl::ExprId;
using glsl::ExprKind;
using glsl::Shader;
using glsl::StmtId;
using glsl::Storage;
using glsl::Trait;
using glsl::Use;
using glsl::VariableId;

constexpr uint64_t kLeastAllowance = 100'000;
constexpr uint64_t kAllowancePerExpression = 16;

// An array that is indexed only by constants can live in registers, where a copy is free. A driver
// then loads just the parts that are used, and once. That beats reading a buffer or shared memory
// at each use, so an array from there has to be much larger.
constexpr uint32_t kMostLanesCopied = 16;
constexpr uint32_t kMostLanesLoadedAhead = 256;

// A reference is left out because what holds it decides whether its accesses are coherent.
bool is_costly_to_copy(const Shader& shader, const glsl::Variable& copy, uint32_t most_lanes) {
  const glsl::Type& type = shader.types[copy.type];
  return type.has(Trait::Array) &&
         !type.traits.has_any({Trait::Opaque, Trait::Reference, Trait::Unfoldable}) &&
         (copy.uses.has(Use::IndexedDynamically) || type.lane_count > most_lanes);
}

ExprId whole_of(const Shader& shader, ExprId part) {
  while (glsl::selects_part(shader, part)) {
    part = shader.operand(part, 0);
  }
  return part;
}

// Null for an r-value, and for what lies behind a reference.
VariableId variable_of(const Shader& shader, ExprId part) {
  const glsl::Expr& whole = shader[whole_of(shader, part)];
  return whole.kind == ExprKind::Variable && !whole.is_constant() ? whole.variable() : VariableId{};
}

// Two bindings or references may name the same buffer, and all `shared` blocks lie over one
// another.
bool has_other_names(const Shader& shader, VariableId id) {
  const Storage storage = shader[id].qualifiers.storage;
  return !id || storage == Storage::Buffer ||
         (storage == Storage::Shared &&
          shader.types.is_block(shader.types.without_arrays(shader[id].type)));
}

// The null variable is memory behind a reference.
Storage storage_of(const Shader& shader, VariableId id) {
  return id ? shader[id].qualifiers.storage : Storage::Buffer;
}

// Inputs and outputs are left out, since drivers index them at run time by copying them.
bool is_better_than_copy(const Shader& shader, VariableId original, const glsl::Variable& copy) {
  const Storage storage = storage_of(shader, original);
  if (storage == Storage::Buffer || storage == Storage::Shared) {
    return is_costly_to_copy(shader, copy, kMostLanesLoadedAhead);
  }
  return (glsl::is_private(storage) || storage == Storage::Uniform) && !shader[original].is_builtin;
}

bool never_changes(const Shader& shader, VariableId original) {
  return !has_other_names(shader, original) && !shader[original].uses.has(Use::Written);
}

// Looks through code, and the functions that it calls, for what it does to a copy and its original.
class Watch {
 public:
  struct Findings {
    bool changes_original = false;
    bool names_original = false;
    bool names_copy = false;
  };

  Watch(const Shader& shader, uint64_t& allowance, VariableId original, VariableId copy = {})
      : shader_(shader), allowance_(allowance), original_(original), copy_(copy) {}

  // What has been found so far. Once the allowance is spent, that is everything.
  Findings found;

  void look_through(StmtId statement) {
    std::vector<StmtId> pending = {statement};
    while (!pending.empty() && can_go_on()) {
      const StmtId id = pending.back();
      pending.pop_back();
      const glsl::Stmt& stmt = shader_[id];
      look_through(stmt.expr);
      look_through(stmt.step);
      look_through(shader_[stmt.variable].initializer);
      for (const StmtId inner :
           {stmt.body, stmt.otherwise, id == statement ? StmtId{} : stmt.next}) {
        if (inner) {
          pending.push_back(inner);
        }
      }
    }
  }

  void look_through(ExprId root) {
    operands_.assign(root ? 1 : 0, root);
    while (!operands_.empty() && can_go_on()) {
      const ExprId id = operands_.back();
      operands_.pop_back();
      note(id);
      operands_.insert(operands_.end(), shader_.operands(id).begin(), shader_.operands(id).end());
    }
    look_through_callees();
  }

  void look_through(glsl::FunctionId function) {
    note_callee(function);
    look_through_callees();
  }

  void note_write(ExprId target) {
    const VariableId written = variable_of(shader_, target);
    found.changes_original |= written == original_ || (has_other_names(shader_, written) &&
                                                       has_other_names(shader_, original_));
  }

 private:
  bool can_go_on() {
    if (allowance_ == 0) {
      found = {true, true, true};
      return false;
    }
    --allowance_;
    return true;
  }

  Storage storage() const { return storage_of(shader_, original_); }

  // The expression's own part, without its operands'.
  void note(ExprId id) {
    const glsl::Expr& expr = shader_[id];
    switch (expr.kind) {
      case ExprKind::Variable:
        found.names_original |= expr.variable() == original_;
        found.names_copy |= expr.variable() == copy_;
        break;
      case ExprKind::Assign:
      case ExprKind::PreStep:
      case ExprKind::PostStep:
        note_write(shader_.operand(id, 0));
        break;
      case ExprKind::FunctionName:
        note_callee(expr.function());
        break;
      case ExprKind::Call:
        note_callee(expr.function());
        note_arguments(id);
        break;
      case ExprKind::BuiltinCall:
        if (glsl::has_side_effects(glsl::builtin_function(expr.payload))) {
          note_unknown_effect();
        }
        note_arguments(id);
        break;
      default:
        break;
    }
  }

  void note_arguments(ExprId call) {
    for (size_t index = 0; index < shader_.operands(call).size(); ++index) {
      if (glsl::writes_argument(shader_, call, index)) {
        note_write(shader_.operand(call, index));
      }
    }
  }

  // Such as a barrier, after which other invocations' writes show.
  void note_unknown_effect() { found.changes_original |= !glsl::is_private(storage()); }

  void note_callee(glsl::FunctionId function) {
    if (shader_[function].instruction) {
      note_unknown_effect();
    } else if (storage() != Storage::Local && storage() != Storage::Parameter &&
               seen_callees_.insert(function.index).second) {
      callees_.push_back(function);
    }
  }

  void look_through_callees() {
    while (!callees_.empty()) {
      const Slice<glsl::Expr> body = shader_[callees_.back()].expressions;
      callees_.pop_back();
      for (ExprId id{body.first}; id.index < body.first + body.size && can_go_on(); ++id.index) {
        note(id);
      }
    }
  }

  const Shader& shader_;
  uint64_t& allowance_;
  // Null for memory behind a reference.
  VariableId original_;
  VariableId copy_;
  std::vector<ExprId> operands_;
  std::vector<glsl::FunctionId> callees_;
  std::set<uint32_t> seen_callees_;
};

// Whether the statements from `first` on name the copy only before its original can have changed.
bool is_read_before_any_change(const Shader& shader, Watch& watch, StmtId first) {
  for (StmtId id = first; id; id = shader[id].next) {
    const glsl::Stmt& stmt = shader[id];
    // An assignment stores only after it has read all that it needs.
    const bool is_assignment =
        stmt.kind == glsl::StmtKind::Expression && shader[stmt.expr].kind == ExprKind::Assign;
    watch.found.names_copy = false;
    if (is_assignment) {
      watch.look_through(shader.operand(stmt.expr, 0));
      watch.look_through(shader.operand(stmt.expr, 1));
    } else {
      watch.look_through(id);
    }
    if (watch.found.names_copy && watch.found.changes_original) {
      return false;
    }
    if (is_assignment) {
      watch.note_write(shader.operand(stmt.expr, 0));
    }
  }
  return true;
}

// A constant that is indexed at run time has to be in memory, and one table serves all its copies.
bool is_table(const Shader& shader, const glsl::Variable& copy, ExprId value) {
  return shader[value].is_constant() && copy.uses.has(Use::IndexedDynamically);
}

}  // namespace

NeedlessCopies::NeedlessCopies(const Shader& shader)
    : shader_(shader),
      allowance_(kLeastAllowance + kAllowancePerExpression * shader.exprs.bound()) {}

bool NeedlessCopies::is_needless(const glsl::Stmt& declaration) {
  const glsl::Variable& copy = shader_[declaration.variable];
  if (!copy.initializer || copy.constness != glsl::Constness::Runtime ||
      copy.uses.has(Use::Written) || !is_costly_to_copy(shader_, copy, kMostLanesCopied)) {
    return false;
  }
  if (is_table(shader_, copy, copy.initializer)) {
    return true;
  }
  const VariableId original = variable_of(shader_, copy.initializer);
  const bool is_behind_reference =
      shader_[whole_of(shader_, copy.initializer)].kind == ExprKind::Member;
  if ((!original && !is_behind_reference) || !is_better_than_copy(shader_, original, copy)) {
    return false;
  }
  if (never_changes(shader_, original)) {
    // Such a local may itself stand for something, and only for as long as it is named.
    return shader_[original].qualifiers.storage != Storage::Local;
  }
  Watch watch(shader_, allowance_, original, declaration.variable);
  return is_read_before_any_change(shader_, watch, declaration.next);
}

bool NeedlessCopies::is_needless(ExprId call, size_t index) {
  const glsl::FunctionId callee = shader_[call].function();
  const glsl::Variable& copy = shader_[shader_.parameters(callee)[index]];
  const bool is_copied_out = copy.qualifiers.has(glsl::Qualifier::CopyOut);
  if (!is_costly_to_copy(shader_, copy, kMostLanesCopied) ||
      (!is_copied_out && copy.uses.has(Use::Written))) {
    return false;
  }
  const ExprId argument = shader_.operand(call, index);
  if (is_table(shader_, copy, argument)) {
    return true;
  }
  const VariableId original = variable_of(shader_, argument);
  if (!original || !is_better_than_copy(shader_, original, copy) ||
      (is_copied_out && !glsl::is_private(shader_[original].qualifiers.storage))) {
    return false;
  }
  if (never_changes(shader_, original)) {
    return true;
  }
  Watch watch(shader_, allowance_, original);
  watch.look_through(callee);
  if (is_copied_out && watch.found.names_original) {
    return false;
  }
  for (size_t other = 0; other < shader_.operands(call).size(); ++other) {
    watch.look_through(other != index ? shader_.operand(call, other) : ExprId{});
    if (other != index && glsl::writes_argument(shader_, call, other)) {
      watch.note_write(shader_.operand(call, other));
    }
  }
  return !watch.found.changes_original;
}

}  // namespace gliss::lower

// The tree turned upside down: what holds each expression and statement, and whether it can run.
//
// With this, most checks are a loop over a list, and need no walk of their own. Unlike the other
// walks it goes into the operands that folding has replaced, since `1 / 2` is a Constant by now.
#pragma once

#include <span>
#include <vector>

#include "glsl/lint/exits.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

class Outline {
 public:
  struct ExprPlace {
    // Null for the whole expression of a statement or an initialiser.
    ExprId parent;
    // Null in the initialiser of a global.
    StmtId statement;
    bool is_in_tree = false;
    // False after a jump, and where a constant condition rules it out. Shaders that constants
    // configure have much such code, which is often wrong for the values that disable it.
    bool is_reached = false;
  };

  struct StmtPlace {
    // Null for a function's body.
    StmtId parent;
    // The loop or switch that a `break` here would leave.
    StmtId break_target;
    FunctionId function;
    bool is_reached = false;
  };

  Outline(const Shader& shader, const ExitTable& exits);

  const ExprPlace& operator[](ExprId id) const { return expr_places_[id.index]; }
  const StmtPlace& operator[](StmtId id) const { return stmt_places_[id.index]; }

  // The reached operations whose written_kind() is Binary or Assign, in the order of the source.
  std::span<const ExprId> operations() const { return operations_; }
  // Every Call and BuiltinCall, reached or not.
  std::span<const ExprId> calls() const { return calls_; }
  // Every expression that is a Variable, reached or not.
  std::span<const ExprId> variable_uses() const { return variable_uses_; }

  // Whether code that the entry point reaches names the variable; without an entry point, any code.
  bool is_used(VariableId variable) const { return is_used_[variable.index]; }

  // Whether the file has the entry point and the body of all that it calls. If not, another file
  // may write its globals.
  bool is_whole_stage() const { return is_whole_stage_; }

 private:
  void add_statements(const ExitTable& exits, FunctionId function);
  void add_expressions(ExprId root, StmtId statement, bool is_reached);
  void list_expressions();
  void find_used_variables();

  const Shader& shader_;
  std::vector<ExprPlace> expr_places_;
  std::vector<StmtPlace> stmt_places_;
  std::vector<ExprId> pending_;
  std::vector<ExprId> operations_;
  std::vector<ExprId> calls_;
  std::vector<ExprId> variable_uses_;
  std::vector<bool> is_used_;
  bool is_whole_stage_ = false;
};

}  // namespace gliss::glsl

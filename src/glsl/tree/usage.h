// Which functions and variables the entry point can reach. Dead code within such a function counts.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gliss/options.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

// By the index of a FunctionId: whether the entry point is the function, or may call it.
std::vector<bool> live_functions(const Shader& shader);

// Which functions a module is to have: those that the entry point reaches, or all.
enum class Kept : uint8_t { LiveFunctions, AllFunctions };

inline Kept kept_functions(const CompileOptions& options) {
  return options.keep_uncalled || options.export_functions ? Kept::AllFunctions
                                                           : Kept::LiveFunctions;
}

// The expressions of the global initialisers, and then those of each kept function, in the order in
// which the source defines them.
std::vector<Slice<Expr>> kept_expressions(const Shader& shader, Kept kept);

template <typename Visit>
void for_each_expression(std::span<const Slice<Expr>> runs, Visit visit) {
  for (const Slice<Expr> run : runs) {
    for (ExprId id{run.first}; id.index < run.first + run.size; ++id.index) {
      visit(id);
    }
  }
}

// The variables that live functions and global initialisers name, each once. The order is that of
// first mention: in the initialisers, and then in the functions as the source defines them.
std::vector<VariableId> variables_in_order_of_use(const Shader& shader);

// By the index of a VariableId: whether it is among those.
std::vector<bool> live_variables(const Shader& shader);

// Whether a global variable's initialiser is no constant, so that the entry point must run it.
inline bool has_computed_initializer(const Shader& shader, VariableId global) {
  const Variable& variable = shader[global];
  const Expr& initializer = shader[variable.initializer];
  return variable.initializer && variable.constness == Constness::Runtime &&
         !initializer.is_constant() && initializer.kind != ExprKind::Zero;
}

}  // namespace gliss::glsl

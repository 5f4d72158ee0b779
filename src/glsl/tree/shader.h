// A checked shader: everything that the lowering needs, and nothing left to decide.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "base/id.h"
#include "base/names.h"
#include "eval/lane.h"
#include "glsl/availability/language.h"
#include "glsl/tree/nodes.h"
#include "glsl/tree/subroutines.h"
#include "glsl/types/types.h"

namespace gliss::glsl {

struct WorkgroupSize {
  std::array<uint32_t, 3> size = {1, 1, 1};
  // From local_size_x_id, local_size_y_id and local_size_z_id.
  std::array<std::optional<uint32_t>, 3> constant_id;

  bool is_specialized() const { return constant_id[0] || constant_id[1] || constant_id[2]; }
};

// See check/deferred_errors.h.
struct DeferredError {
  FunctionId function;
  DiagnosticName name;
  Span span;
  std::string message;
};

// The steps that a shader goes through, each of which asks more of it. A client may stop after any.
enum class Phase : uint8_t {
  // One file by itself.
  Check,
  // A whole stage, which has an entry point and a body for each function that it calls.
  Link,
  // A stage that is to become SPIR-V.
  Target,
};

// An error that the checker comes upon, but that counts only if the shader reaches a later phase.
struct LaterError {
  Phase phase = Phase::Link;
  Report report;
};

struct Shader {
  Shader(Names& name_table, Language& source_language, size_t source_bytes = 0);

  // References and spans last until the next item of their kind is added.
  Expr& operator[](ExprId id) { return exprs[id]; }
  const Expr& operator[](ExprId id) const { return exprs[id]; }
  Stmt& operator[](StmtId id) { return stmts[id]; }
  const Stmt& operator[](StmtId id) const { return stmts[id]; }
  Variable& operator[](VariableId id) { return variables[id]; }
  const Variable& operator[](VariableId id) const { return variables[id]; }
  Function& operator[](FunctionId id) { return functions[id]; }
  const Function& operator[](FunctionId id) const { return functions[id]; }

  std::span<const ExprId> operands(ExprId id) const { return expr_lists[exprs[id].operands]; }
  ExprId operand(ExprId id, size_t index) const { return operands(id)[index]; }
  // The same as operands(), but a Constant has those that it was folded from, up to 65,535.
  std::span<const ExprId> written_operands(ExprId id) const {
    const Expr& expr = exprs[id];
    return expr_lists[{expr.operands.first, expr.operands.size + expr.folded_operand_count}];
  }
  const Type& type_of(ExprId id) const { return types[exprs[id].type]; }
  std::span<const VariableId> parameters(FunctionId id) const {
    return variable_lists[functions[id].parameters];
  }
  const Layout& layout_of(VariableId id) const { return types[variables[id].qualifiers.layout]; }

  // The scalars of a constant, members and elements in order and matrices by column.
  // Empty if the expression has no known value.
  std::span<const eval::Lane> lanes(ExprId id) const {
    const Expr& expr = exprs[id];
    return lane_pool[Slice<eval::Lane>{expr.first_lane,
                                       expr.first_lane != 0 ? types[expr.type].lane_count : 0}];
  }

  // The value of a condition that is a Constant.
  std::optional<bool> known_truth(ExprId condition) const {
    return exprs[condition].kind == ExprKind::Constant ? std::optional(lanes(condition)[0] != 0)
                                                       : std::nullopt;
  }

  std::string type_name(TypeId type) const;

  Names& names;
  Language& language;
  // What its spans refer to.
  const SourceMap* sources = nullptr;
  Types types;

  Arena<Expr> exprs;
  Arena<Stmt> stmts;
  Arena<Variable> variables;
  Arena<Function> functions;
  Arena<ControlHints> hints;
  Pool<ExprId> expr_lists;
  Pool<VariableId> variable_lists;
  Pool<eval::Lane> lane_pool;
  Pool<DecorationOrMode> annotations;
  std::vector<SpirvType> spirv_types;

  // In order of declaration; built-ins only if the shader names or redeclares them. The
  // initialisers of those with Storage::Global run in this order before the entry point's body.
  std::vector<VariableId> globals;
  FunctionId entry_point;
  std::vector<DeferredError> deferred_errors;
  Subroutines subroutines;

  // Every execution mode but the workgroup size, defaults such as OriginUpperLeft included.
  std::vector<DecorationOrMode> modes;
  WorkgroupSize workgroup;
  // Some call has a scope among its arguments. Spares other shaders the search for such calls.
  bool has_written_scopes = false;

  // Asked for by GL_EXT_spirv_intrinsics.
  std::vector<uint32_t> spirv_capabilities;
  std::vector<Name> spirv_extensions;

  std::vector<LaterError> later_errors;
};

// GL_NV_geometry_shader_passthrough: whether the input, or a member of it, is also an output.
bool is_passed_through(const Types& types, const Variable& variable);

// Reports the errors that have waited for this phase.
void report_errors_of(const Shader& shader, Phase phase, Diagnostics& diagnostics);

}  // namespace gliss::glsl

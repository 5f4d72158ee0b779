// The arguments, and the places for a call, that SPIR-V or Vulkan rules out.
#include <algorithm>
#include <vector>

#include "base/sort.h"
#include "glsl/builtins/functions.h"
#include "glsl/target/rules.h"
#include "glsl/tree/memory_model.h"

namespace gliss::glsl {
namespace {

// Whether the argument is a part of a variable, and not the whole of one.
bool is_part(const Shader& shader, ExprId argument) {
  while (shader[argument].kind == ExprKind::NonUniform || shader[argument].op == Operator::Comma) {
    argument = shader.operands(argument).back();
  }
  return shader[argument].kind == ExprKind::Member || shader[argument].kind == ExprKind::Index;
}

// SPIR-V 2.16.1 wants a whole variable as a pointer argument, unless it is a descriptor. For
// Vulkan, later passes take atomic counters and the samplers of copied structs out of calls.
bool can_pass_part(const TargetCheck& check, const Variable& whole) {
  const Types& types = check.shader.types;
  if (types[types.without_arrays(whole.type)].is_ray_object()) {
    return false;
  }
  const Type& type = types[whole.type];
  const bool is_copied_struct = type.has(Trait::Data) && whole.uses.has(Use::Written);
  return check.is_for_vulkan() || !(type.has(Trait::AtomicCounter) || is_copied_struct);
}

void check_opaque_argument(const TargetCheck& check, ExprId argument) {
  const Shader& shader = check.shader;
  const VariableId root = root_variable(shader, argument);
  if (shader[root].qualifiers.storage == Storage::TileImage ||
      shader.layout_of(root).flags.has(LayoutFlag::TileAttachment)) {
    // SPIR-V 2.16.1 lists the storage classes of a pointer argument, and these are not among them.
    check.diagnostics.error(shader[argument].span, "tile-attachment-argument"_diag,
                            "SPIR-V cannot pass a tile attachment to a function");
  } else if (root && is_part(shader, argument) && !can_pass_part(check, shader[root])) {
    check.diagnostics.error(shader[argument].span, "opaque-element-argument"_diag,
                            "SPIR-V cannot pass one '{}' of an array to a function; pass the "
                            "array and an index",
                            shader.type_name(shader[argument].type));
  }
}

void check_user_call(const TargetCheck& check, ExprId call) {
  const Shader& shader = check.shader;
  const Function& callee = shader[shader[call].function()];
  if (callee.instruction) {
    return;
  }
  // A module imports no function, so even a library has the body of each that it calls.
  if (!callee.body) {
    check.diagnostics.error(shader[call].span, "function-not-defined"_diag,
                            "'{}' is called but never defined", shader.names[callee.name]);
  }
  for (const ExprId argument : shader.operands(call)) {
    if (shader.type_of(argument).has(Trait::Opaque)) {
      check_opaque_argument(check, argument);
    }
  }
}

// The VUIDs are those of has_scope().
void check_scopes(const TargetCheck& check, ExprId call) {
  const Language& language = check.shader.language;
  for (const spirv::Scope scope : written_synchronization(check.shader, call).scopes) {
    if (!has_scope(language, scope)) {
      check.diagnostics.error(
          check.shader[call].span, "scope-not-in-stage"_diag, "a {} shader has no '{}'",
          stage_name(language.stage()),
          scope == spirv::Scope::Workgroup ? "gl_ScopeWorkgroup" : "gl_ScopeShaderCallEXT");
      return;
    }
  }
}

// SPIR-V 2.11.3: every path through a loop's continue construct reaches the branch back to its
// header. `endings` are the calls that end the invocation, in ascending order.
void check_continue_constructs(const TargetCheck& check, const std::vector<ExprId>& endings) {
  const Shader& shader = check.shader;
  std::vector<ExprId> pending;
  for (const StmtId id : shader.stmts.ids()) {
    const Stmt& loop = shader[id];
    pending = {loop.kind == StmtKind::DoWhile ? loop.expr : loop.step};
    while (!pending.empty()) {
      const ExprId expr = pending.back();
      pending.pop_back();
      if (std::ranges::binary_search(endings, expr.index, {}, &ExprId::index)) {
        check.diagnostics.error(shader[expr].span, "ending-call-in-loop-step"_diag,
                                "'{}' does not return, so it cannot be in a loop's step or in the "
                                "condition of a 'do'",
                                builtin_function(shader[expr].payload).name.view());
      }
      const std::span<const ExprId> operands = shader.operands(expr);
      pending.insert(pending.end(), operands.begin(), operands.end());
    }
  }
}

}  // namespace

void check_calls_for_target(const TargetCheck& check) {
  for (const ExprId call : check.calls) {
    check_user_call(check, call);
  }
  std::vector<ExprId> endings;
  for (const ExprId call : check.builtin_calls) {
    const ActionKind kind = builtin_function(check.shader[call].payload).action.kind;
    if (kind == ActionKind::Atomic || kind == ActionKind::Barrier) {
      check_scopes(check, call);
    } else if (kind == ActionKind::Abort || kind == ActionKind::EmitMeshTasks) {
      endings.push_back(call);
    }
  }
  if (!endings.empty()) {
    sort_stably(endings, {}, &ExprId::index);
    check_continue_constructs(check, endings);
  }
}

}  // namespace gliss::glsl

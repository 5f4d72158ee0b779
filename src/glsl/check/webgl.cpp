#include "glsl/check/webgl.h"

#include <algorithm>
#include <vector>

#include "glsl/check/expressions/access.h"

namespace gliss::glsl {
namespace {

constexpr uint32_t kMaxStructNesting = 4;

void check_name(Context& context, Name name, Span span) {
  const std::string_view text = context.text(name);
  // WebGL 1.0: browsers rename into these prefixes.
  if (text.starts_with("webgl_") || text.starts_with("_webgl_")) {
    context.error(
        span, "webgl-reserved-name"_diag,
        "'{}' cannot be declared: WebGL reserves names that start with 'webgl_' or '_webgl_'",
        text);
  }
}

void check_declarations(Context& context) {
  const Shader& shader = context.shader;
  const Types& types = context.types;
  for (const VariableId id : shader.variables.ids()) {
    check_name(context, shader[id].name, shader[id].span);
  }
  for (const FunctionId id : shader.functions.ids()) {
    check_name(context, shader[id].name, shader[id].span);
  }
  // A struct's members are older than itself.
  IdMap<Struct, uint32_t> nesting;
  for (const StructId id : types.struct_ids()) {
    const Struct& declaration = types[id];
    check_name(context, declaration.name, declaration.span);
    uint32_t deepest = 0;
    for (const Member& member : declaration.members) {
      check_name(context, member.name, member.span);
      deepest = std::max(deepest, nesting.get(types[types.without_arrays(member.type)].structure));
    }
    nesting[id] = deepest + 1;
    // WebGL 1.0 sets a depth that every driver can take.
    if (deepest == kMaxStructNesting && !declaration.is_block) {
      context.error(declaration.span, "webgl-struct-nesting"_diag,
                    "in WebGL, structs can nest at most {} deep", kMaxStructNesting);
    }
  }
}

void check_operators(Context& context) {
  for (const ExprId id : context.shader.exprs.ids()) {
    const Expr& expr = context.shader[id];
    const bool is_written_comma = expr.kind == ExprKind::Binary && expr.op == Operator::Comma &&
                                  !expr.flags.has(ExprFlag::Implied);
    if (expr.kind != ExprKind::Select && !is_written_comma) {
      continue;
    }
    for (const ExprId operand : context.shader.operands(id)) {
      const Type& type = context.shader.type_of(operand);
      const bool is_forbidden_void =
          type.is(TypeKind::Void) &&
          (context.language.version() >= 300 || expr.kind == ExprKind::Select);
      // WebGL 2.0 section 5.26, as drivers differ on these. ESSL 1.00 has no
      // array values either.
      if (is_forbidden_void || type.has(Trait::Array)) {
        context.error(expr.span, "webgl-operand"_diag, "in WebGL, '{}' cannot take '{}'",
                      expr.kind == ExprKind::Select ? "?:" : ",", context.type_name(operand));
        break;
      }
    }
  }
}

// Browsers let a global's initialiser name uniforms and other globals, for old content's sake.
void check_global_initializer(Context& context, ExprId initializer) {
  const Shader& shader = context.shader;
  for (std::vector<ExprId> pending = {initializer}; !pending.empty();) {
    const ExprId id = pending.back();
    pending.pop_back();
    const Expr& expr = shader[id];
    const Storage storage = expr.kind == ExprKind::Variable
                                ? shader[expr.variable()].qualifiers.storage
                                : Storage::Global;
    if (expr.flags.has(ExprFlag::SideEffects) || shader.type_of(id).has(Trait::Opaque) ||
        (storage != Storage::Global && storage != Storage::Uniform)) {
      context.error(expr.span, "webgl-global-initializer"_diag,
                    "a global's initializer can use only constants, uniforms and other globals");
      return;
    }
    pending.insert(pending.end(), shader.operands(id).begin(), shader.operands(id).end());
  }
}

// Appendix A sections 4 and 5: loops that could be unrolled, and indices that would then be
// constant.
class LoopRules {
 public:
  explicit LoopRules(Context& context) : context_(context), shader_(context.shader) {}

  void check() {
    for (const StmtId id : shader_.stmts.ids()) {
      const Stmt& stmt = shader_[id];
      const Stmt& first = shader_[stmt.body];
      // A `for` is a block that starts where its loop does.
      if (stmt.kind == StmtKind::Block && first.kind == StmtKind::Declare &&
          shader_[first.next].kind == StmtKind::Loop &&
          shader_[first.next].span.begin == stmt.span.begin) {
        loop_indices_[first.next] = first.variable;
      }
    }
    for (const StmtId id : shader_.stmts.ids()) {
      if (shader_[id].kind == StmtKind::Loop || shader_[id].kind == StmtKind::DoWhile) {
        check_header(shader_[id], loop_indices_.get(id));
      }
    }
    for (const ExprId id : shader_.exprs.ids()) {
      check_writes(id);
      check_index(id);
    }
  }

 private:
  bool names(ExprId expr, VariableId variable) const {
    return shader_[expr].kind == ExprKind::Variable && shader_[expr].variable() == variable;
  }

  bool pairs_with_constant(ExprId expr, VariableId index) const {
    return names(shader_.operand(expr, 0), index) &&
           shader_[shader_.operand(expr, 1)].is_constant();
  }

  bool is_step(ExprId expr, VariableId index) const {
    const Expr& step = shader_[expr];
    if (step.kind == ExprKind::PreStep || step.kind == ExprKind::PostStep) {
      return names(shader_.operand(expr, 0), index);
    }
    return step.kind == ExprKind::Assign &&
           (step.op == Operator::Add || step.op == Operator::Subtract) &&
           pairs_with_constant(expr, index);
  }

  void check_header(const Stmt& loop, VariableId index) {
    const Type& type = context_.types[shader_[index].type];
    const Expr& condition = shader_[loop.expr];
    if (!type.is(TypeKind::Scalar) || type.scalar == ScalarType::Bool ||
        !shader_[shader_[index].initializer].is_constant()) {
      context_.error(loop.span, "webgl-loop-form"_diag,
                     "in WebGL 1, a loop must be a 'for' that declares one 'int' or 'float' with a "
                     "constant value");
      return;
    }
    steps_[index] = loop.step;
    if (condition.kind != ExprKind::Binary ||
        (!is_ordering(condition.op) && !is_equality(condition.op)) ||
        !pairs_with_constant(loop.expr, index)) {
      context_.error(loop.expr ? condition.span : loop.span, "webgl-loop-condition"_diag,
                     "in WebGL 1, a loop's condition must compare its index with a constant");
    } else if (!is_step(loop.step, index)) {
      context_.error(loop.step ? shader_[loop.step].span : loop.span, "webgl-loop-step"_diag,
                     "in WebGL 1, a loop must step its index by a constant");
    }
  }

  ExprId step_of(ExprId expr) const {
    return shader_[expr].kind == ExprKind::Variable ? steps_.get(shader_[expr].variable())
                                                    : ExprId{};
  }

  bool writes_operand(const Expr& expr, size_t index) const {
    if (expr.kind == ExprKind::Call) {
      return shader_[shader_.parameters(expr.function())[index]].qualifiers.has(Qualifier::CopyOut);
    }
    return index == 0 && (expr.kind == ExprKind::Assign || expr.kind == ExprKind::PreStep ||
                          expr.kind == ExprKind::PostStep);
  }

  void check_writes(ExprId id) {
    const std::span<const ExprId> operands = shader_.operands(id);
    for (size_t index = 0; index < operands.size(); ++index) {
      const ExprId step = step_of(operands[index]);
      if (step && step != id && writes_operand(shader_[id], index)) {
        context_.error(shader_[operands[index]].span, "webgl-loop-index-written"_diag,
                       "in WebGL 1, only a loop's header can change its index");
      }
    }
  }

  // Operands come before their users, so theirs is known.
  void check_index(ExprId id) {
    const Expr& expr = shader_[id];
    const std::span<const ExprId> operands = shader_.operands(id);
    const auto is_unrollable = [&](ExprId operand) { return is_unrollable_.get(operand) != 0; };
    const bool is_pure = !operands.empty() && !expr.flags.has(ExprFlag::SideEffects);
    is_unrollable_[id] =
        expr.is_constant() || step_of(id) ||
                (is_pure && std::all_of(operands.begin(), operands.end(), is_unrollable))
            ? 1
            : 0;
    if (expr.kind != ExprKind::Index || is_unrollable(operands[1])) {
      return;
    }
    // Only a vertex shader's uniforms, samplers aside, can be indexed freely on all hardware.
    if (context_.stage() != Stage::Vertex ||
        access_path(context_, id).storage != Storage::Uniform ||
        shader_.type_of(id).has(Trait::Opaque)) {
      context_.error(shader_[operands[1]].span, "webgl-index"_diag,
                     "in WebGL 1, this index must be made of constants and loop indices");
    }
  }

  Context& context_;
  const Shader& shader_;
  IdMap<Stmt, VariableId> loop_indices_;
  IdMap<Variable, ExprId> steps_;
  // Made of constants and loop indices alone.
  IdMap<Expr, uint8_t> is_unrollable_;
};

}  // namespace

void check_webgl_restrictions(Context& context) {
  check_declarations(context);
  check_operators(context);
  if (context.language.version() != 100) {
    return;
  }
  for (const VariableId global : context.shader.globals) {
    check_global_initializer(context, context.shader[global].initializer);
  }
  LoopRules(context).check();
}

}  // namespace gliss::glsl

#include "glsl/target/target.h"

#include "glsl/target/rules.h"

namespace gliss::glsl {
namespace {

// SPIR-V 2.16.1: a global variable's initialiser is a constant. Any other is computed at the start
// of the entry point.
void check_library_initializers(const TargetCheck& check) {
  const Shader& shader = check.shader;
  for (const VariableId id : shader.globals) {
    if (has_computed_initializer(shader, id)) {
      check.diagnostics.error(shader[id].span, "initializer-in-library"_diag,
                              "a library has no entry point to compute the initial value of '{}'",
                              shader.names[shader[id].name]);
    }
  }
}

}  // namespace

Span TargetCheck::first_use_in_code(VariableId variable) const {
  Span first;
  for_each_expression(code, [&](ExprId id) {
    if (!first.begin && shader[id].kind == ExprKind::Variable &&
        shader[id].variable() == variable) {
      first = shader[id].span;
    }
  });
  return first;
}

VariableId root_variable(const Shader& shader, ExprId expr) {
  for (;;) {
    const Expr& node = shader[expr];
    if (node.kind == ExprKind::Member || node.kind == ExprKind::Index ||
        node.kind == ExprKind::NonUniform) {
      expr = shader.operand(expr, 0);
    } else if (node.kind == ExprKind::Binary && node.op == Operator::Comma) {
      expr = shader.operand(expr, 1);
    } else {
      return node.kind == ExprKind::Variable ? node.variable() : VariableId{};
    }
  }
}

void check_target(const Shader& shader, const CompileOptions& options, Diagnostics& diagnostics) {
  // What the checker has met that Vulkan lacks, such as a texture handle, leaves the tree
  // incomplete.
  report_errors_of(shader, Phase::Target, diagnostics);
  if (diagnostics.has_errors()) {
    return;
  }
  TargetCheck check = {shader, options, diagnostics, kept_functions(options)};
  check.code = kept_expressions(shader, check.kept);
  for_each_expression(check.code, [&](ExprId id) {
    const ExprKind kind = shader[id].kind;
    if (kind == ExprKind::BuiltinCall) {
      check.builtin_calls.push_back(id);
    } else if (kind == ExprKind::Call || kind == ExprKind::FunctionName) {
      check.calls.push_back(id);
    }
  });

  if (check.is_for_vulkan()) {
    check_vulkan_declarations(check);
  }
  if (options.export_functions) {
    check_library_initializers(check);
  } else if (check.is_for_vulkan()) {
    check_movable_uniforms(check);
  }
  check_calls_for_target(check);
  check_image_processing(check);
  check_spirv_version(check);
}

}  // namespace gliss::glsl

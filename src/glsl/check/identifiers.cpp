#include "glsl/check/identifiers.h"

#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/expressions/selections.h"
#include "glsl/check/interface/builtin_constants.h"
#include "glsl/check/interface/builtin_variables.h"
#include "glsl/check/suggestions.h"
#include "glsl/check/undeclared.h"
#include "glsl/index/record.h"

namespace gliss::glsl {
namespace {

ExprId fail_undeclared(Context& context, Name name, Span span) {
  if (report_unavailable_variable(context, name, span)) {
    poison(context, name);
    return {};
  }
  if (is_builtin_function(context, name)) {
    // GLSL 4.60 section 6.1: a function can only be called.
    return context.fail(span, "function-as-value"_diag, "'{}' is a function; it needs arguments",
                        context.text(name));
  }
  Suggestion suggestion(context.text(name));
  for (const Name known : context.shader.names.ids()) {
    const Symbol::Kind kind = context.scopes.find(known).kind;
    if (kind == Symbol::Kind::Variable || kind == Symbol::Kind::BlockMember) {
      suggestion.consider(context.text(known));
    }
  }
  suggest_builtin_variables(context, suggestion);
  // GLSL 4.60 section 4.2: a name's scope starts after its declaration.
  report_undeclared_name(context, name, span, "undeclared-identifier"_diag, "undeclared identifier",
                         suggestion);
  return {};
}

ExprId use_function_name(Context& context, const Symbol& symbol, Name name, Span span) {
  if (!context.has(only(Ext::NV_cooperative_matrix2) | Ext::EXT_cooperative_matrix_maintenance1)) {
    // GLSL 4.60 section 6.1: a function can only be called, but for the callbacks of these
    // extensions.
    return context.fail(span, "function-as-value"_diag, "'{}' is a function; it needs arguments",
                        context.text(name));
  }
  return make_expr(context,
                   {.kind = ExprKind::FunctionName,
                    .type = context.types.simple(TypeKind::Function),
                    .span = span,
                    .payload = symbol.function.index},
                   {});
}

}  // namespace

ExprId use_identifier(Context& context, Name name, Span span) {
  const Symbol symbol = context.scopes.find(name);
  switch (symbol.kind) {
    case Symbol::Kind::Variable:
      return use_variable(context, symbol.variable, span);
    case Symbol::Kind::BlockMember: {
      const ExprId block = use_variable(context, symbol.variable, span);
      return block ? select_member(context, block, symbol.member, span) : block;
    }
    case Symbol::Kind::Function:
      return use_function_name(context, symbol, name, span);
    case Symbol::Kind::Type:
      // GLSL 4.60 section 4.2: types and variables share one name space.
      return context.fail(span, "type-as-value"_diag, "'{}' is a type, not a value",
                          context.text(name));
    case Symbol::Kind::BlockName:
      // GLSL 4.60 section 4.3.9: a block's name is only for the API and for other stages.
      return context.fail(span, "block-name-as-value"_diag,
                          "'{}' is the name of a block; use its instance name or a member",
                          context.text(name));
    case Symbol::Kind::Poisoned:
      return {};
    case Symbol::Kind::None:
      break;
  }
  if (!context.text(name).starts_with("gl_")) {
    return fail_undeclared(context, name, span);
  }
  if (const ExprId constant = use_builtin_constant(context, name, span)) {
    return constant;
  }
  return declare_builtin_variable(context, name, span) ? use_identifier(context, name, span)
                                                       : fail_undeclared(context, name, span);
}

ExprId use_variable(Context& context, VariableId variable, Span span) {
  Variable& declared = context.shader[variable];
  if (!declared.uses.has(Use::Named)) {
    declared.uses.add(Use::Named);
    declared.first_use = span;
  }
  if (!declared.type) {
    return {};
  }
  Expr node = {
      .kind = declared.constness == Constness::Folded ? ExprKind::Constant : ExprKind::Variable,
      .precision = declared.qualifiers.precision,
      .constness = declared.constness,
      .type = declared.type,
      .span = span,
      .payload = variable.index};
  if (node.is_constant()) {
    node.first_lane = context.shader[declared.initializer].first_lane;
  }
  if (declared.qualifiers.has(Qualifier::NonUniform)) {
    node.flags.add(ExprFlag::NonUniform);
  }
  return context.shader.exprs.add(node);
}

bool check_not_reserved(Context& context, Name name, Span span, RuleSet tolerant) {
  const std::string_view text = context.text(name);
  const Language& language = context.language;
  if (text.starts_with("gl_") && !language.is_enabled(Ext::EXT_spirv_intrinsics) &&
      !is_settable_constant(context, name)) {
    // GLSL 4.60 section 3.7: the prefix is kept for built-ins, which GL_EXT_spirv_intrinsics lets
    // a shader declare.
    return context.tolerate(tolerant, span, "reserved-prefix"_diag,
                            "'{}' cannot be declared: names that start with 'gl_' are reserved",
                            text);
  }
  return true;
}

bool declare_symbol(Context& context, Name name, const Symbol& symbol) {
  if (!name) {
    return true;
  }
  if (context.index != nullptr) [[unlikely]] {
    index_binding(context, name, symbol);
  }
  if (has_separate_function_names(context.language) && symbol.kind == Symbol::Kind::Variable) {
    const Symbol earlier = context.scopes.find(name);
    if (earlier.function &&
        (earlier.kind == Symbol::Kind::Function || !context.scopes.is_in_current_scope(name))) {
      Symbol both = symbol;
      both.function = earlier.function;
      context.scopes.declare(name, both);
      return true;
    }
  }
  if (context.scopes.is_in_current_scope(name)) {
    // GLSL 4.60 section 4.2: a scope has one meaning for each name.
    Report& report =
        context.error(symbol.span, "redefinition"_diag, "redefinition of '{}'", context.text(name));
    if (const Span earlier = context.scopes.find(name).span; earlier.begin) {
      report.note(earlier, "first declared here");
    }
    return false;
  }
  context.scopes.declare(name, symbol);
  // As glslc, which guards the prefix only among variables and blocks.
  const bool is_tolerated =
      symbol.kind == Symbol::Kind::Type || symbol.kind == Symbol::Kind::Function;
  return check_not_reserved(context, name, symbol.span, is_tolerated ? kAsGlslc : RuleSet{});
}

void poison(Context& context, Name name) {
  context.scopes.declare_global(name, {.kind = Symbol::Kind::Poisoned});
}

}  // namespace gliss::glsl

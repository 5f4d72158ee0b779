#include "glsl/check/declarations/initializers.h"

#include <vector>

#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/expressions/constructors.h"
#include "glsl/check/interface/builtin_constants.h"
#include "glsl/check/interface/stage_modes.h"

namespace gliss::glsl {
namespace {

bool may_have_initializer(Context& context, const Variable& variable, ExprId initializer) {
  const Storage storage = variable.qualifiers.storage;
  const Span span = context.span(initializer);
  // GLSL 4.60 section 4.3.5: the linker stores the value. Vulkan has no such step.
  if (storage == Storage::Uniform) {
    return context.require(desktop(120).under(kOpenGLRules | Rules::RelaxedVulkan), span,
                           "an initializer on a uniform");
  }
  // GLSL 4.60 section 4.3: other storage gets its value from outside the invocation.
  // GL_EXT_null_initializer lets `{}` clear shared memory.
  const bool is_empty_list = context.shader[initializer].kind == ExprKind::InitializerList &&
                             context.shader.operands(initializer).empty();
  if (!is_private(storage) && !(storage == Storage::Shared && is_empty_list)) {
    context.error(span, "initializer-not-allowed"_diag,
                  "a variable that is '{}' cannot have an initializer", spelling(storage));
    return false;
  }
  return true;
}

// Whether the value is settled once the module is specialised, though SPIR-V cannot write it as a
// constant: an element of a constant table that a specialisation constant picks, for example.
bool is_fixed_by_specialization(const Shader& shader, ExprId root) {
  constexpr Flags<ExprKind> kPureKinds = {ExprKind::Member,  ExprKind::Index,    ExprKind::Swizzle,
                                          ExprKind::Unary,   ExprKind::Binary,   ExprKind::Select,
                                          ExprKind::Convert, ExprKind::Construct};
  bool picks_element = false;
  for (std::vector<ExprId> pending = {root}; !pending.empty();) {
    const ExprId id = pending.back();
    const Expr& node = shader[id];
    pending.pop_back();
    if (node.is_constant()) {
      continue;
    }
    if (node.kind == ExprKind::Variable) {
      // A global `const` that is no constant has itself passed this test.
      const Qualifiers& qualifiers = shader[node.variable()].qualifiers;
      if (qualifiers.storage != Storage::Global || !qualifiers.has(Qualifier::Const)) {
        return false;
      }
    } else if (!kPureKinds.has(node.kind) || node.op == Operator::Comma) {
      return false;
    }
    picks_element =
        picks_element || node.kind == ExprKind::Index || node.kind == ExprKind::Variable;
    pending.insert(pending.end(), shader.operands(id).begin(), shader.operands(id).end());
  }
  return picks_element;
}

bool check_constness(Context& context, const Variable& variable) {
  const Expr& value = context.shader[variable.initializer];
  const Storage storage = variable.qualifiers.storage;
  const bool is_const = variable.qualifiers.has(Qualifier::Const);
  if (storage == Storage::Uniform ? value.constness == Constness::Folded : value.is_constant()) {
    return true;
  }
  if (storage == Storage::Local && !is_const) {
    return true;
  }
  // GLSL 4.60 section 4.3.2 makes such a local read-only. ESSL 3.20 sections 4.3 and 4.3.2 want a
  // constant for it and for every global, though browsers never held WebGL 1 to the latter.
  constexpr Availability kReadOnlyLocals = desktop(420) | Ext::ARB_shading_language_420pack;
  constexpr Availability kComputedGlobals =
      desktop(110) | Ext::EXT_shader_non_constant_global_initializers;
  const bool is_plain_global = storage == Storage::Global && !is_const;
  const bool may_be_computed = storage == Storage::Local
                                   ? context.has(kReadOnlyLocals)
                                   : is_plain_global && context.has(kComputedGlobals);
  // As glslc, for quality settings that choose from a table. The entry point computes the value.
  if (!may_be_computed && storage != Storage::Uniform &&
      is_fixed_by_specialization(context.shader, variable.initializer)) {
    return context.tolerate(kAsGlslc, value.span, "initializer-not-constant"_diag,
                            "an element that a specialization constant picks is not a constant");
  }
  if (storage == Storage::Local) {
    return context.require(kReadOnlyLocals, value.span,
                           "a 'const' variable whose initializer is not constant");
  }
  if (is_plain_global) {
    return context.language.dialect() == Dialect::WebGL1 ||
           context.require(kComputedGlobals, value.span,
                           "a global initializer that is not constant");
  }
  // GLSL 4.60 sections 4.3.2 and 4.3.5: a global `const` or a uniform is set before any code runs.
  context.error(value.span, "initializer-not-constant"_diag,
                "the initializer of '{}' must be a constant expression",
                context.text(variable.name));
  return false;
}

}  // namespace

void initialize_variable(Context& context, Variable& variable, ExprId written) {
  if (written && may_have_initializer(context, variable, written)) {
    variable.initializer = convert_initializer(context, variable.type, written, Reader::Operator);
  }
  const bool is_const = variable.qualifiers.has(Qualifier::Const);
  if (!variable.initializer || !check_constness(context, variable)) {
    variable.type = is_const || context.types[variable.type].has(Trait::UnsizedArray)
                        ? TypeId{}
                        : variable.type;
    return;
  }
  variable.type = context.shader[variable.initializer].type;
  variable.constness =
      is_const ? context.shader[variable.initializer].constness : Constness::Runtime;
}

void make_specialization_constant(Context& context, Variable& variable, uint32_t id,
                                  Span qualifiers) {
  if (!variable.type) {
    return;
  }
  if (variable.constness != Constness::Folded ||
      !context.types[variable.type].is(TypeKind::Scalar)) {
    // GLSL 4.60 section 4.11: the application sets scalars, and SPIR-V's default is a literal.
    context.error(variable.span, "constant-id-needs-scalar"_diag,
                  "'constant_id' needs a 'const' scalar with a constant initializer");
  } else if (is_settable_constant(context, variable.name)) {
    // GLSL 4.60 section 4.11: a built-in keeps its type and default.
    context.error(variable.span, "constant-id-redeclares-builtin"_diag,
                  "a built-in constant takes a 'constant_id' without a type or value: "
                  "'layout(constant_id = {}) {};'",
                  id, context.text(variable.name));
  } else if (claim_constant_id(context, id, qualifiers)) {
    variable.constness = Constness::Specialized;
  }
}

}  // namespace gliss::glsl

#include "glsl/check/declarations/requalifications.h"

#include <optional>

#include "glsl/check/declarations/ignored_qualifiers.h"
#include "glsl/check/declarations/initializers.h"
#include "glsl/check/identifiers.h"
#include "glsl/check/interface/builtin_constants.h"
#include "glsl/check/interface/builtin_variables.h"
#include "glsl/check/interface/layouts.h"
#include "glsl/check/interface/varyings.h"

namespace gliss::glsl {
namespace {

// GLSL 4.60 sections 4.8.1 and 4.11: code that has been read was compiled without the qualifier.
bool check_not_used_yet(Context& context, Span first_use, Name name, Span span) {
  if (first_use.begin) {
    context
        .error(span, "qualified-after-use"_diag, "'{}' cannot be qualified after it has been used",
               context.text(name))
        .note(first_use, "used here");
  }
  return !first_use.begin;
}

void add_qualifiers(Context& context, const WrittenQualifiers& written, Qualifiers& qualifiers,
                    Span first_use, Name name, Span span) {
  if (written.flags.empty()) {
    return;
  }
  qualifiers.flags.add(written.flags);
  if (!check_not_used_yet(context, first_use, name, span) || !written.has(Qualifier::Invariant)) {
    return;
  }
  if (!can_be_invariant(context, qualifiers.storage)) {
    // GLSL 4.60 section 4.8.1: invariance is a promise about what a shader computes.
    context.error(span, "invariant-needs-output"_diag, "only an output can be 'invariant'");
  } else if (context.types[qualifiers.layout].builtin == spirv::BuiltIn::FrontFacing) {
    // ESSL 1.00, whose inputs can be invariant, makes this one follow `gl_Position`.
    context.tolerate(kAsGlslc, span, "invariant-front-facing"_diag,
                     "'gl_FrontFacing' cannot be 'invariant'");
  }
}

void add_constant_id(Context& context, const WrittenQualifiers& written, Name name, Span span) {
  const std::optional<Layout> layout =
      apply_layout(context, written, {Storage::Global, LayoutPlace::ExistingVariable});
  if (!layout) {
    return;
  }
  const Symbol symbol = context.scopes.find(name);
  if (!layout->constant_id) {
    // Every argument was ignored, but the name must still mean something.
    if (!symbol.variable) {
      use_identifier(context, name, span);
    }
    return;
  }
  if (symbol.kind != Symbol::Kind::Variable ||
      context.shader.layout_of(symbol.variable).constant_id ||
      !context.shader[symbol.variable].qualifiers.has(Qualifier::Const)) {
    specialize_builtin_constant(context, *layout, name, span);
    return;
  }
  // GLSL 4.60 section 4.11 has this form for built-in constants. As glslc, any constant takes it.
  Variable& variable = context.shader[symbol.variable];
  context.diagnostics.pedantic(span, "constant-id-added"_diag,
                               "only a built-in constant takes a 'constant_id' afterwards");
  if (check_not_used_yet(context, variable.first_use, name, span)) {
    variable.qualifiers.layout = context.types.add_layout(*layout);
    make_specialization_constant(context, variable, *layout->constant_id, span);
  }
}

}  // namespace

void requalify(Context& context, WrittenQualifiers& written, Name name, Span span) {
  drop_ignored_qualifiers(context, written, Qualified::ExistingVariable, Storage::Global);
  if (!written.layout.empty() && written.words.empty()) {
    add_constant_id(context, written, name, span);
    return;
  }
  constexpr std::string_view kWhat = "a variable that is already declared";
  if (!allow_only(context, written, {Qualifier::Invariant, Qualifier::Precise}, kWhat) ||
      !forbid_layout(context, written, kWhat)) {
    return;
  }
  // GLSL 4.60 section 4.8.1: invariance belongs to the interface, not to a stretch of code.
  if (written.has(Qualifier::Invariant) && !context.scopes.is_global()) {
    context.error(written.span, "invariant-not-global"_diag,
                  "'invariant' can be declared only at global scope");
    return;
  }
  if (context.scopes.find(name).kind == Symbol::Kind::None) {
    declare_builtin_variable(context, name, span);
  }
  const Symbol symbol = context.scopes.find(name);
  if (symbol.variable && !context.scopes.is_in_current_scope(name) &&
      context.language.follows(kDriverRules)) {
    // As Mesa: the qualifier would outlast the scope that it is written in.
    context.error(span, "qualified-in-other-scope"_diag,
                  "'{}' can be qualified only in the scope that declares it", context.text(name));
  } else if (symbol.kind == Symbol::Kind::Variable) {
    Variable& variable = context.shader[symbol.variable];
    add_qualifiers(context, written, variable.qualifiers, variable.first_use, name, span);
    if (written.has(Qualifier::Invariant)) {
      make_invariant(context, variable);
    }
  } else if (symbol.kind == Symbol::Kind::BlockMember) {
    const StructId block = context.types[context.shader[symbol.variable].type].structure;
    Member& member = context.types[block].members[symbol.member];
    add_qualifiers(context, written, member.qualifiers, member.first_use, name, span);
  } else if (symbol.kind == Symbol::Kind::BlockName) {
    // As glslc, which finds the block's name and qualifies nothing.
    context.tolerate(kAsGlslc, span, "qualified-not-variable"_diag, "'{}' is not a variable",
                     context.text(name));
  } else if (use_identifier(context, name, span)) {
    // GLSL 4.60 sections 4.8.1 and 4.9: a built-in constant has nothing to compute.
    context.error(span, "qualified-not-variable"_diag, "'{}' is not a variable",
                  context.text(name));
  }
}

}  // namespace gliss::glsl

#include "glsl/check/undeclared.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "glsl/check/body_state.h"
#include "glsl/check/hlsl_words.h"
#include "glsl/check/identifiers.h"
#include "glsl/preprocess/conditional_declarations.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss::glsl {
namespace {

bool lies_between(const SourceMap& sources, Span span, Location first, Location last) {
  const uint32_t offset = sources.in_file(span).begin.offset;
  return offset >= sources.in_file({first, first}).begin.offset &&
         offset <= sources.in_file({last, last}).end.offset;
}

// A macro can stand above the error too: one that takes arguments is no macro without them.
bool is_further_down(const SourceMap& sources, Span macro, Span use) {
  return sources.position(macro.begin).file == sources.position(use.begin).file &&
         macro.begin.offset > sources.in_file(use).begin.offset;
}

// Empty if there is none.
Span later_declaration(const Context& context, const UndeclaredName& use) {
  const Shader& shader = context.shader;
  const Span body = shader[shader[use.function].body].span;
  for (const VariableId id : shader.variables.ids()) {
    if (shader[id].name == use.name && use.function &&
        lies_between(*shader.sources, shader[id].span, use.span.end, body.end)) {
      return shader[id].span;
    }
  }
  const Symbol global = context.scopes.find(use.name);
  return global.kind != Symbol::Kind::Poisoned ? global.span : Span{};
}

// The search does not know which groups were skipped. But one that was read has left its
// declarations in the tree.
bool was_read(const Shader& shader, const ConditionalDeclaration& declaration) {
  const char* text = shader.sources->text(declaration.span).data();
  const auto is_it = [&](const auto& entity) {
    return entity.name == declaration.name && shader.sources->text(entity.span).data() == text;
  };
  bool is_found = false;
  for (const VariableId id : shader.variables.ids()) {
    is_found = is_found || is_it(shader[id]);
  }
  for (const StructId id : shader.types.struct_ids()) {
    const Struct& structure = shader.types[id];
    is_found = is_found || is_it(structure) || std::ranges::any_of(structure.members, is_it);
  }
  return is_found;
}

bool would_declare(const Shader& shader, const ConditionalDeclaration& declaration,
                   const UndeclaredName& use) {
  if (declaration.name != use.name) {
    return false;
  }
  const Span body = shader[shader[use.function].body].span;
  return !declaration.is_local || (use.function && lies_between(*shader.sources, declaration.span,
                                                                body.begin, use.span.begin));
}

}  // namespace

void report_undeclared_name(Context& context, Name name, Span span, DiagnosticName rule,
                            std::string_view what, const Suggestion& suggestion) {
  const std::string_view text = context.text(name);
  std::vector<UndeclaredName>& undeclared = context.body.undeclared_names;
  undeclared.push_back({
      .name = name,
      .span = span,
      .function = context.body.function,
      .report = context.diagnostics.reports().size(),
      .follows_other_errors = context.diagnostics.error_count() > undeclared.size(),
  });
  poison(context, name);
  if (const std::optional<GlslEquivalent> glsl = glsl_for_hlsl(text)) {
    context.error(span, rule, "{} '{}'; that is HLSL for '{}'", what, text, glsl->text)
        .remedy(Remedy::Kind::Replace, glsl->is_replacement ? glsl->text : "");
    return;
  }
  context.error(span, rule, "{} '{}'{}", what, text, suggestion.text())
      .remedy(Remedy::Kind::Replace, suggestion.name());
}

void explain_undeclared_names(Context& context, Preprocessor& preprocessor) {
  std::vector<const UndeclaredName*> unexplained;
  std::vector<Name> names;
  for (const UndeclaredName& use : context.body.undeclared_names) {
    Report& report = context.diagnostics.report_at(use.report);
    if (const Span macro = preprocessor.macro_definition(use.name); macro.begin) {
      report.note(
          macro, "the macro '{}' is defined {}", context.text(use.name),
          is_further_down(*context.shader.sources, macro, use.span) ? "further down" : "here");
    } else if (const Span later = later_declaration(context, use); later.begin) {
      report.note(later, "'{}' is declared further down", context.text(use.name));
    } else if (!use.follows_other_errors) {
      // After another kind of error, the parser may have passed over the declaration.
      unexplained.push_back(&use);
      names.push_back(use.name);
    }
  }
  const std::vector<ConditionalDeclaration> declarations =
      find_conditional_declarations(preprocessor.context(), names);
  for (const UndeclaredName* use : unexplained) {
    const auto found = std::ranges::find_if(declarations, [&](const auto& declaration) {
      return would_declare(context.shader, declaration, *use);
    });
    if (found != declarations.end() && !was_read(context.shader, *found)) {
      context.diagnostics.report_at(use->report)
          .note(found->span, "'{}' is defined here, in lines that are skipped",
                context.text(use->name))
          .note(found->directive, "those lines depend on this directive");
    }
  }
}

}  // namespace gliss::glsl

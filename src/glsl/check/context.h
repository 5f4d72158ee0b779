// What every part of the checker shares. The checks themselves are free functions, by topic.
#pragma once

#include <string>
#include <string_view>

#include "base/diagnostics.h"
#include "glsl/availability/language.h"
#include "glsl/check/scopes.h"
#include "glsl/tree/shader.h"

namespace gliss {
struct CompileOptions;
}  // namespace gliss

namespace gliss::glsl {

struct BuiltinCache;
struct InterfaceState;
struct BodyState;
class Index;

struct Context {
  template <typename... Args>
  Report& error(Span span, DiagnosticName name, FormatString<Args...> pattern,
                const Args&... args) {
    return diagnostics.error(span, name, pattern, args...);
  }

  // Reports an error and gives the poisoned expression.
  template <typename... Args>
  ExprId fail(Span span, DiagnosticName name, FormatString<Args...> pattern, const Args&... args) {
    diagnostics.error(span, name, pattern, args...);
    return {};
  }

  // An error that counts only if the shader reaches `phase`.
  template <typename... Args>
  Report& error_in(Phase phase, Span span, DiagnosticName name, FormatString<Args...> pattern,
                   const Args&... args) {
    if (phase == Phase::Check) {
      return diagnostics.error(span, name, pattern, args...);
    }
    shader.later_errors.push_back(
        {phase, {Severity::Error, name, span, gliss::format(pattern, args...)}});
    return shader.later_errors.back().report;
  }

  // For a breach of the specification that the compilers of the `tolerant` rule books let pass.
  // It is a pedantic warning under those, and an error under the others. Gives whether it passes.
  template <typename... Args>
  bool tolerate(RuleSet tolerant, Span span, DiagnosticName name, FormatString<Args...> pattern,
                const Args&... args) {
    const bool passes = language.follows(tolerant);
    if (passes) {
      diagnostics.pedantic(span, name, pattern, args...);
    } else {
      diagnostics.error(span, name, pattern, args...);
    }
    return passes;
  }

  bool has(const Availability& feature) const { return language.has(feature); }
  bool require(const Availability& feature, Span span, std::string_view what) {
    return language.require(feature, span, what, diagnostics);
  }

  Stage stage() const { return language.stage(); }
  std::string_view text(Name name) const { return shader.names[name]; }
  std::string type_name(TypeId type) const { return shader.type_name(type); }
  std::string type_name(ExprId expr) const { return shader.type_name(shader[expr].type); }
  Span span(ExprId expr) const { return shader[expr].span; }

  Shader& shader;
  Types& types;
  const Language& language;
  Diagnostics& diagnostics;
  const CompileOptions& options;
  Scopes& scopes;
  BuiltinCache& builtins;
  InterfaceState& interface_state;
  BodyState& body;
  // Null unless an editor asks.
  Index* index = nullptr;
};

}  // namespace gliss::glsl

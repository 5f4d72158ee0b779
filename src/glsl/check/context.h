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

struct Context {
  template <typename... Args>
  Report& error(Span span, FormatString<Args...> pattern, const Args&... args) {
    return diagnostics.error(span, pattern, args...);
  }

  // Reports an error and gives the poisoned expression.
  template <typename... Args>
  ExprId fail(Span span, FormatString<Args...> pattern, const Args&... args) {
    diagnostics.error(span, pattern, args...);
    return {};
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
};

}  // namespace gliss::glsl

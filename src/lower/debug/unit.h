// The compilation unit of NonSemantic.Shader.DebugInfo.100, with its source files.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "lower/context.h"

namespace gliss::lower {

// The operands with which debug instructions say where something is declared.
struct DebugSite {
  Value source;
  Value line;
  Value column;
};

class DebugUnit {
 public:
  explicit DebugUnit(Context& context);

  // The DebugCompilationUnit, which is the outermost scope.
  Value scope() const { return scope_; }

  // The DebugSource that the line of `position` refers to. Nowhere is in the main file.
  Value source_of(const Position& position);
  DebugSite site_of(Span span);

  // Debug instructions take their numbers, enumerants and names as ids.
  template <typename Number>
  Value number(Number value) {
    return context_.builder.uint_constant(static_cast<uint32_t>(value));
  }
  Value name(Name text) { return context_.module.string(context_.shader.names[text]); }

 private:
  Value add_source_with_text(const SourceFile& file);

  Context& context_;
  IdMap<SourceFile, Value> sources_with_text_;
  // By the index of the name's OpString.
  std::unordered_map<uint32_t, Value> sources_without_text_;
  Position main_file_;
  Value scope_;
};

// The text as a SPIR-V string can hold it, with the same lines and columns.
std::string embeddable_text(std::string_view original);

spirv::SourceLanguage source_language(const Context& context);

}  // namespace gliss::lower

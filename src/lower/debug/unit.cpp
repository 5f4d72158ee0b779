#include "lower/debug/unit.h"

#include <algorithm>
#include <string_view>

#include <utf8/core.h>

#include "spirv/long_text.h"

namespace gliss::lower {
namespace {

using Instruction = spirv::DebugInfo;

constexpr uint32_t kFormatVersion = 1;
constexpr uint32_t kDwarfVersion = 4;

}  // namespace

DebugUnit::DebugUnit(Context& context) : context_(context) {
  for (const FileId id : context.sources.files()) {
    const SourceFile& file = context.sources.file(id);
    if (file.kind == SourceKind::Main && !main_file_.file) {
      main_file_ = {.file = id, .name = file.name};
    }
    if (file.kind != SourceKind::Synthetic &&
        context.options.debug_info == DebugInfo::NonSemanticWithSource) {
      sources_with_text_[id] = add_source_with_text(file);
    }
  }
  scope_ = context.builder.debug_info(Instruction::DebugCompilationUnit,
                                      {number(kFormatVersion), number(kDwarfVersion),
                                       source_of(main_file_), number(source_language(context))});
  context.module.append({}, scope_);
}

// Each DebugSourceContinued must directly follow what it continues.
Value DebugUnit::add_source_with_text(const SourceFile& file) {
  ir::Module& module = context_.module;
  const std::string text = embeddable_text(file.text);
  std::string_view rest = text;
  const Value source = context_.builder.debug_info(
      Instruction::DebugSource,
      {module.string(file.name), module.string(spirv::take_text_piece(rest))});
  module.append({}, source);
  while (!rest.empty()) {
    module.append({}, context_.builder.debug_info(Instruction::DebugSourceContinued,
                                                  {module.string(spirv::take_text_piece(rest))}));
  }
  return source;
}

// The lines that `#line` gives do not count lines of the embedded text.
Value DebugUnit::source_of(const Position& position) {
  const Position& known = position.file ? position : main_file_;
  if (sources_with_text_.get(known.file) && !known.is_renumbered) {
    return sources_with_text_.get(known.file);
  }
  const Value file_name = context_.module.string(known.name);
  Value& source = sources_without_text_[file_name.index];
  if (!source) {
    source = context_.builder.debug_info(Instruction::DebugSource, {file_name});
  }
  return source;
}

DebugSite DebugUnit::site_of(Span span) {
  const Position position = context_.sources.position(span.begin);
  return {source_of(position), number(std::max(position.line, 1U)), number(position.column)};
}

std::string embeddable_text(std::string_view original) {
  std::string text(original);
  // A comment may hold any bytes, but a SPIR-V string is UTF-8 and ends at a zero.
  for (auto at = text.begin(); (at = utf8::find_invalid(at, text.end())) != text.end();) {
    *at = '?';
  }
  std::ranges::replace(text, '\0', '?');
  // Tools know no line break without a line feed.
  for (size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') {
      text[at] = '\n';
    }
  }
  return text;
}

spirv::SourceLanguage source_language(const Context& context) {
  return context.shader.language.is_es() ? spirv::SourceLanguage::ESSL
                                         : spirv::SourceLanguage::GLSL;
}

}  // namespace gliss::lower

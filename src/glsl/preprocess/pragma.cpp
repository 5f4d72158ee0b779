#include "glsl/preprocess/pragma.h"

#include <algorithm>
#include <string>

#include "base/find_bytes.h"
#include "base/stage_words.h"
#include "base/static_table.h"
#include "glsl/availability/versions.h"
#include "glsl/preprocess/scan_token.h"

namespace gliss::glsl {
namespace {

// A pragma that is only its name.
struct FlagPragma {
  InlineText<25> name;
  Pragma pragma;
  SpirvVersion lowest_version = SpirvVersion::V1_0;
};

constexpr FlagPragma kFlagPragmas[] = {
    {"use_storage_buffer", Pragma::UseStorageBuffer},
    {"use_vulkan_memory_model", Pragma::UseVulkanMemoryModel},
    {"use_variable_pointers", Pragma::UseVariablePointers, SpirvVersion::V1_3},
    {"use_replicated_composites", Pragma::UseReplicatedComposites},
    {"shader_64bit_indexing", Pragma::Shader64BitIndexing},
    {"promote_uint32_indices", Pragma::PromoteUint32Indices},
};

std::string_view word_of(const Token& token, const Names& names) {
  return token.kind == TokenKind::Identifier ? names[token.name] : "";
}

// The argument if the line is just `name(argument)`, and otherwise nothing.
std::string_view argument_of(std::span<const Token> line, const Names& names) {
  const bool is_call = line.size() == 5 && line[1].kind == TokenKind::LeftParen &&
                       line[3].kind == TokenKind::RightParen;
  return is_call ? word_of(line[2], names) : "";
}

void apply_flag(const PreprocessContext& context, const FlagPragma& row,
                std::span<const Token> line) {
  // As glslc, though an unknown pragma may hold anything.
  if (line[1].kind != TokenKind::EndOfInput) {
    context.diagnostics.error(line[1].span, "directive-syntax"_diag,
                              "unexpected {} after '#pragma {}'",
                              quoted_text(line[1], context.names), row.name.view());
  }
  if (context.language.target().spirv_version() < row.lowest_version) {
    context.diagnostics.error(line[0].span, "needs-later-spirv"_diag,
                              "'#pragma {}' requires SPIR-V 1.{}", row.name.view(),
                              minor_version(row.lowest_version));
  }
  context.language.add_pragma(row.pragma);
}

// GLSL 1.20 and ESSL 3.00, section 4.6.1, bar it from fragment shaders. glslc lets it pass.
void apply_invariant_all(const PreprocessContext& context, Span span) {
  Language& language = context.language;
  if (language.has(since(120, 300).in(Stage::Fragment).under(kDriverRules))) {
    context.diagnostics.error(span, "invariant-all-in-fragment"_diag,
                              "'#pragma STDGL invariant(all)' is not available in the "
                              "fragment shaders of {}",
                              language.version_name());
  }
  language.add_pragma(Pragma::InvariantAll);
}

std::optional<Stage> read_stage(const PreprocessContext& context, std::span<const Token> line) {
  const std::optional<Stage> stage = find_stage_by_word(argument_of(line, context.names));
  if (!stage) {
    std::string words;
    for (const auto& word : kStageWords) {
      words.append(words.empty() ? "" : ", ").append(word.view());
    }
    context.diagnostics.error(line.front().span.through(line.back().span),
                              "unknown-pragma-stage"_diag,
                              "'#pragma shader_stage(...)' takes one of {}", words);
  }
  return stage;
}

// Drops `word` from the front of `text`, and the blanks after it.
bool consume(std::string_view& text, std::string_view word) {
  if (!text.starts_with(word)) {
    return false;
  }
  text = {std::find_if_not(text.begin() + word.size(), text.end(), scan::is_blank), text.end()};
  return true;
}

}  // namespace

bool is_known_pragma(std::string_view name) {
  return name == "once" || name == "shader_stage" || name == "STDGL" || name == "optimize" ||
         name == "debug" || std::ranges::any_of(kFlagPragmas, [name](const FlagPragma& row) {
           return name == row.name.view();
         });
}

PragmaEffect apply_pragma(const PreprocessContext& context, std::span<const Token> line,
                          bool is_in_braces) {
  const std::string_view name = word_of(line[0], context.names);
  if (name == "once") {
    return {.is_once = true};
  }
  if (name == "shader_stage") {
    return {.stage = read_stage(context, line)};
  }
  if (name == "STDGL" && word_of(line[1], context.names) == "invariant" &&
      argument_of(line.subspan(1), context.names) == "all") {
    apply_invariant_all(context, line[0].span);
  }
  // Both are hints that change nothing here. Only desktop drivers mind where they stand.
  if ((name == "optimize" || name == "debug") && is_in_braces &&
      context.language.has(desktop(110).under(kDriverRules))) {
    context.diagnostics.error(line[0].span, "pragma-in-function"_diag,
                              "'#pragma {}' must be outside functions", name);
  }
  for (const FlagPragma& row : kFlagPragmas) {
    if (name == row.name.view()) {
      apply_flag(context, row, line);
    }
  }
  return {};
}

std::optional<Stage> guess_stage_pragma(std::string_view text) {
  const char* end = text.data() + text.size();
  for (const char* at = find_any_of<'#'>(text.data(), end); at != end;
       at = find_any_of<'#'>(at + 1, end)) {
    if (end - at > 1 && at[1] != 'p' && scan::is_word_byte(at[1])) {
      continue;
    }
    std::string_view rest(at, end);
    if (consume(rest, "#") && consume(rest, "pragma") && consume(rest, "shader_stage") &&
        consume(rest, "(")) {
      const auto stage = find_stage_by_word(
          {rest.begin(), std::find_if_not(rest.begin(), rest.end(), scan::is_word_byte)});
      if (stage) {
        return stage;
      }
    }
  }
  return std::nullopt;
}

}  // namespace gliss::glsl

// Renames a declaration and its uses, and proves that nothing else changed.
//
// The proof is a second analysis. A new name can be captured by a macro, hide or be hidden by
// another declaration, join a set of overloads, or be a keyword, and each of those shows as an
// error or as a name that now means something else. So there is no list of such cases to keep
// complete.

#include <algorithm>
#include <string>
#include <utility>

#include "base/sort.h"
#include "glsl/preprocess/lexer.h"
#include "ide/analyze.h"
#include "ide/mentions.h"
#include "ide/namesakes.h"

namespace gliss {
namespace ide {
namespace {

// "light.glsl:12".
std::string line_name(const File& file, size_t offset) {
  const std::string_view before = std::string_view(file.text).substr(0, offset);
  return format("{}:{}", file.name.substr(file.name.find_last_of("/\\") + 1),
                std::ranges::count(before, '\n') + 1);
}

std::string line_name(std::span<const Analysis> shaders, const FileRange& range) {
  for (const Analysis& analysis : shaders) {
    if (const Subject subject(analysis, range.file); subject) {
      return line_name(*subject.file, range.bytes.begin);
    }
  }
  return range.file;
}

std::string obstacle_in(const Namesakes::Meaning& meaning, std::string_view name) {
  const AnalyzedShader& shader = *meaning.shader;
  const Entity entity = meaning.entity;
  if (entity.kind == Entity::Kind::Function && entity.function() == shader.tree().entry_point) {
    return format("'{}' is the entry point", name);
  }
  if (entity.kind == Entity::Kind::Unknown && !name.starts_with("gl_")) {
    return format("'{}' is not declared", name);
  }
  // A macro may be tested where it is not defined, so its references say whether it is declared.
  if (entity.kind != Entity::Kind::Macro && !declaration_of(shader, entity).begin) {
    return format("'{}' is built in", name);
  }
  return {};
}

// Why no other name would do, or nothing.
std::string obstacle_to(const std::optional<Namesakes>& found) {
  if (!found || found->meanings.empty()) {
    return "there is no declared name here";
  }
  for (const Namesakes::Meaning& meaning : found->meanings) {
    if (std::string obstacle = obstacle_in(meaning, found->name); !obstacle.empty()) {
      return obstacle;
    }
  }
  if (found->is_pasted) {
    return format("a macro builds the name '{}' with '##'", found->name);
  }
  if (found->is_in_options) {
    return format("the compiler's flags name '{}' too", found->name);
  }
  if (std::ranges::none_of(found->references, &Reference::declares)) {
    return format("'{}' is not defined in any of these files", found->name);
  }
  return {};
}

std::string fault_in_name(std::string_view name) {
  if (name.empty() || glsl::kind_of_single_token(name) != TokenKind::Identifier) {
    return format("'{}' is not an identifier", glsl::abbreviated(name));
  }
  // GLSL 4.60 sections 3.3 and 3.7.
  if (name.starts_with("gl_") || name.starts_with("GL_") || name.find("__") != name.npos) {
    return "names that start with 'gl_' or 'GL_', or that contain '__', are reserved";
  }
  return {};
}

// Under other flags, such a macro would take the new name over, whatever scope that is in.
std::optional<FileRange> inactive_definition(std::span<const Analysis> shaders,
                                             std::string_view name) {
  for (const Analysis& analysis : shaders) {
    for (const std::string& file : analysis.files) {
      const Subject subject(analysis, file);
      if (!subject) {
        continue;
      }
      const WrittenText& written = subject.file->written();
      for (const Id<Directive> directive : written.directives()) {
        const TokenId macro = written[written[written[directive].hash].next].next;
        if (written[directive].name == "define" && written[macro].is_inactive &&
            written.text(macro) == name) {
          return FileRange{file, written[macro].range()};
        }
      }
    }
  }
  return std::nullopt;
}

// Code that no shader reads cannot be checked, so any doubt about it is a reason to refuse.
std::string doubt_about_unread_code(std::span<const Analysis> shaders, const Namesakes& found,
                                    std::string_view new_name) {
  for (const Namesakes::Guess& guess : found.guesses) {
    if (guess.is_doubtful) {
      return format("the '{}' at {} is not compiled, and may or may not be the same one",
                    found.name, line_name(shaders, guess.range));
    }
  }
  std::optional<FileRange> rival = inactive_definition(shaders, new_name);
  for (const Namesakes::Guess& guess : find_guesses(shaders, found, new_name)) {
    if (!rival && guess.is_dormant) {
      rival = guess.range;
    }
  }
  return rival ? format("'{}' is already used at {}, in code that is not compiled", new_name,
                        line_name(shaders, *rival))
               : "";
}

std::vector<const Problem*> errors_of(const Analysis& analysis) {
  std::vector<const Problem*> errors;
  for (const Problem& problem : analysis.problems) {
    if (problem.severity == Severity::Error) {
      errors.push_back(&problem);
    }
  }
  return errors;
}

std::string new_error(const Analysis& before, const Analysis& after) {
  const std::vector<const Problem*> old_errors = errors_of(before);
  const std::vector<const Problem*> new_errors = errors_of(after);
  const auto first =
      std::ranges::mismatch(old_errors, new_errors, {}, &Problem::name, &Problem::name).in2;
  if (first == new_errors.end()) {
    return {};
  }
  return format("it would cause an error at {}: {}", line_name({&after, 1}, (*first)->range),
                (*first)->message);
}

// The ids of entities count declarations in the order read, so two analyses can be compared by
// them.
std::string changed_meaning(const AnalyzedShader& before, const AnalyzedShader& after) {
  const auto changed_at = [&](std::string_view name, const Place& place) {
    return format("it would change the meaning of '{}'{}", name,
                  place.file != nullptr ? " at " + line_name(*place.file, place.range.begin) : "");
  };
  const std::vector<glsl::Occurrence>& old_names = before.index().occurrences;
  const std::vector<glsl::Occurrence>& new_names = after.index().occurrences;
  const auto [old_name, new_name] = std::ranges::mismatch(
      old_names, new_names, {}, &glsl::Occurrence::entity, &glsl::Occurrence::entity);
  if (new_name != new_names.end()) {
    return changed_at(after.names()[new_name->name], after.place_of(new_name->span));
  }
  if (old_name != old_names.end() || before.files().size() != after.files().size()) {
    return "it would change what the preprocessor gives";
  }
  // The parameters of macros, be those never used.
  for (size_t number = 0; number < after.files().size(); ++number) {
    const File& file = after.files()[number];
    const std::span<const Mention> mentions = mentions_in(after, file);
    const auto differs = std::ranges::mismatch(mentions_in(before, before.files()[number]),
                                               mentions, {}, &Mention::entity, &Mention::entity)
                             .in2;
    if (differs != mentions.end()) {
      return changed_at(file.written().text(differs->range), {&file, differs->range});
    }
  }
  return {};
}

// A macro's `#` makes a string of its argument.
std::vector<std::string_view> strings_of(const glsl::Shader& tree) {
  std::vector<std::string_view> strings;
  for (const glsl::ExprId id : tree.exprs.ids()) {
    if (tree[id].kind == glsl::ExprKind::String) {
      strings.push_back(tree.names[tree[id].text()]);
    }
  }
  return strings;
}

// What the edits would change in some shader, or nothing.
std::string effect_of(std::span<const Analysis> shaders, std::span<const TextEdit> edits) {
  for (const Analysis& before : shaders) {
    if (!before.state) {
      continue;
    }
    const Analysis after = analyze_edited(*before.state, edits);
    std::string effect = new_error(before, after);
    if (effect.empty() && after.state) {
      effect = changed_meaning(*before.state, *after.state);
      if (effect.empty() && strings_of(before.state->tree()) != strings_of(after.state->tree())) {
        effect = "it would change a string that a macro makes with '#'";
      }
    }
    if (!effect.empty()) {
      return effect;
    }
  }
  return {};
}

std::vector<TextEdit> edits_for(const Namesakes& found, std::string_view new_name,
                                bool only_dormant_guesses) {
  std::vector<TextEdit> edits;
  for (const Reference& reference : found.references) {
    edits.push_back({reference.range, std::string(new_name)});
  }
  for (const Namesakes::Guess& guess : found.guesses) {
    if (guess.is_dormant || !only_dormant_guesses) {
      edits.push_back({guess.range, std::string(new_name)});
    }
  }
  sort_stably(edits, comes_first, &TextEdit::range);
  return edits;
}

}  // namespace
}  // namespace ide

RenameResult prepare_rename(const Analysis& analysis, Cursor cursor) {
  const std::optional<ide::Namesakes> found = ide::find_namesakes({&analysis, 1}, cursor);
  return {.word = found ? found->word : ByteRange{}, .refusal = ide::obstacle_to(found)};
}

RenameResult rename(std::span<const Analysis> shaders, Cursor cursor, std::string_view new_name) {
  const std::optional<ide::Namesakes> found = ide::find_namesakes(shaders, cursor);
  RenameResult result = {.word = found ? found->word : ByteRange{},
                         .refusal = ide::obstacle_to(found)};
  if (!result.refusal.empty() || new_name == found->name) {
    return result;
  }
  result.refusal = ide::fault_in_name(new_name);
  if (result.refusal.empty()) {
    result.refusal = ide::doubt_about_unread_code(shaders, *found, new_name);
  }
  if (!result.refusal.empty()) {
    return result;
  }
  // A guess in active code may be an argument that a macro only pastes, and then must stay.
  for (const bool only_dormant_guesses : {false, true}) {
    std::vector<TextEdit> edits = ide::edits_for(*found, new_name, only_dormant_guesses);
    result.refusal = ide::effect_of(shaders, edits);
    if (result.refusal.empty()) {
      result.edits = std::move(edits);
    }
    if (result.refusal.empty() ||
        std::ranges::all_of(found->guesses, &ide::Namesakes::Guess::is_dormant)) {
      break;
    }
  }
  return result;
}

}  // namespace gliss

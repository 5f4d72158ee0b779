// The shape of a file: its global declarations, and the stretches that an editor can fold or dim.

#include <algorithm>
#include <unordered_map>

#include "base/sort.h"
#include "ide/comments.h"
#include "ide/describe.h"
#include "ide/mentions.h"

namespace gliss {
namespace ide {
namespace {

bool is_outlined(const AnalyzedShader& shader, const WrittenToken& name, Entity entity) {
  switch (entity.kind) {
    case Entity::Kind::Variable: {
      const glsl::Variable& variable = shader.tree()[entity.variable()];
      return !variable.is_builtin && variable.qualifiers.storage != glsl::Storage::Local &&
             variable.qualifiers.storage != glsl::Storage::Parameter;
    }
    case Entity::Kind::Struct:
      return !name.opener;
    case Entity::Kind::Function:
    case Entity::Kind::Member:
    case Entity::Kind::Macro:
      return true;
    default:
      return false;
  }
}

OutlineEntry entry_for(const AnalyzedShader& shader, const WrittenText& written, TokenId name,
                       Entity entity) {
  const WrittenToken& first = written[written[name].statement];
  const ByteRange whole =
      written[name].directive
          ? written[written[name].directive].range
          : ByteRange{first.begin, std::max(written[first.statement_end].end, written[name].end)};
  return {std::string(written.text(name)), kind_of(shader, entity), detail_text(shader, entity),
          whole, written[name].range()};
}

// A closing brace or a directive stays in sight, so its fold ends on the line before.
void add_fold_before(std::string_view text, size_t begin, size_t closer, FoldKind kind,
                     std::vector<Fold>& found) {
  const size_t last_break = text.substr(begin, closer - begin).find_last_of("\r\n");
  if (last_break != std::string_view::npos) {
    const size_t end = begin + last_break;
    found.push_back({{begin, end - (text.substr(end - 1, 2) == "\r\n" ? 1 : 0)}, kind});
  }
}

void add_brace_folds(const WrittenText& written, std::vector<Fold>& found) {
  // So that one long line of nested braces is not searched once for each.
  size_t next_break = 0;
  for (const TokenId id : written.tokens()) {
    const WrittenToken& token = written[id];
    if (token.kind != TokenKind::LeftBrace || !token.partner) {
      continue;
    }
    if (next_break <= token.begin) {
      next_break = written.text().find_first_of("\r\n", token.begin);
    }
    if (next_break < written[token.partner].begin) {
      add_fold_before(written.text(), token.begin, written[token.partner].begin, FoldKind::Braces,
                      found);
    }
  }
}

void add_conditional_folds(const WrittenText& written, std::vector<Fold>& found) {
  std::vector<size_t> open;
  for (const Id<Directive> id : written.directives()) {
    const Directive& directive = written[id];
    const bool is_branch = directive.name == "else" || directive.name == "elif";
    if ((is_branch || directive.name == "endif") && !open.empty()) {
      add_fold_before(written.text(), open.back(), directive.range.begin, FoldKind::Conditional,
                      found);
      open.pop_back();
    }
    if (is_branch || directive.opens_conditional()) {
      open.push_back(directive.range.begin);
    }
  }
}

void add_comment_folds(const WrittenText& written, std::vector<Fold>& found) {
  std::optional<size_t> run;
  for (const ByteRange comment : written.comments()) {
    if (run && is_one_line_break(written.text({found[*run].range.end, comment.begin}))) {
      found[*run].range.end = comment.end;
    } else {
      run = starts_line(written.text(), comment.begin) ? std::optional(found.size()) : std::nullopt;
      found.push_back({comment, FoldKind::Comment});
    }
  }
}

}  // namespace
}  // namespace ide

std::vector<OutlineEntry> outline(const Analysis& analysis, std::string_view file) {
  const ide::Subject subject(analysis, file);
  if (!subject) {
    return {};
  }
  const ide::WrittenText& written = subject.file->written();
  std::vector<OutlineEntry> entries;
  // Each struct's place in `entries`.
  std::unordered_map<uint32_t, size_t> owners;
  ide::TokenId listed;
  for (const ide::Mention& mention : mentions_in(*subject.shader, *subject.file)) {
    const glsl::Entity entity = mention.entity;
    const ide::TokenId name = written.token_at(mention.range.begin);
    if (!mention.declares || !name || name == listed ||
        !ide::is_outlined(*subject.shader, written[name], entity)) {
      continue;
    }
    listed = name;
    if (entity.kind == glsl::Entity::Kind::Struct) {
      owners[entity.id] = entries.size();
    }
    if (entity.kind != glsl::Entity::Kind::Member) {
      entries.push_back(ide::entry_for(*subject.shader, written, name, entity));
    } else if (const auto owner = owners.find(entity.id); owner != owners.end()) {
      entries[owner->second].members.push_back(
          ide::entry_for(*subject.shader, written, name, entity));
    }
  }
  return entries;
}

std::vector<ByteRange> inactive_ranges(const Analysis& analysis, std::string_view file) {
  const ide::Subject subject(analysis, file);
  if (!subject) {
    return {};
  }
  // A group runs from the end of one directive to the `#` of the next.
  constexpr std::string_view kSpace = " \t\r\n";
  std::vector<ByteRange> ranges;
  for (const ByteRange group : subject.file->inactive) {
    const std::string_view text =
        std::string_view(subject.file->text).substr(group.begin, group.end - group.begin);
    if (const size_t first = text.find_first_not_of(kSpace); first != std::string_view::npos) {
      ranges.push_back({group.begin + first, group.begin + text.find_last_not_of(kSpace) + 1});
    }
  }
  return ranges;
}

std::vector<Fold> folds(const Analysis& analysis, std::string_view file) {
  const ide::Subject subject(analysis, file);
  if (!subject) {
    return {};
  }
  const ide::WrittenText& written = subject.file->written();
  std::vector<Fold> found;
  ide::add_brace_folds(written, found);
  ide::add_conditional_folds(written, found);
  ide::add_comment_folds(written, found);
  std::erase_if(found, [&](const Fold& fold) {
    return written.text(fold.range).find_first_of("\r\n") == std::string_view::npos;
  });
  sort_stably(found, {}, [](const Fold& fold) { return fold.range.begin; });
  return found;
}

}  // namespace gliss

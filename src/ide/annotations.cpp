// What an editor adds to the text as it shows it: a color for each name, and hints in the line.

#include <algorithm>
#include <utility>

#include "base/sort.h"
#include "glsl/builtins/constants.h"
#include "ide/describe.h"
#include "ide/member_layout.h"
#include "ide/mentions.h"

namespace gliss {
namespace ide {
namespace {

bool is_read_only(const glsl::Qualifiers& qualifiers) {
  return qualifiers.storage == glsl::Storage::In || qualifiers.storage == glsl::Storage::Uniform ||
         qualifiers.flags.has_any({glsl::Qualifier::Const, glsl::Qualifier::ReadOnly});
}

std::optional<ClassifiedName> classify(const AnalyzedShader& shader, std::string_view name,
                                       const Mention& mention) {
  const Entity entity = mention.entity;
  ClassifiedName classified = {mention.range, kind_of(shader, entity), mention.declares};
  classified.is_builtin = name.starts_with("gl_") || entity.kind == Entity::Kind::BuiltinFunction ||
                          entity.kind == Entity::Kind::PredefinedMacro;
  if (entity.kind == Entity::Kind::Variable) {
    classified.is_read_only = is_read_only(shader.tree()[entity.variable()].qualifiers);
  } else if (entity.kind == Entity::Kind::Member) {
    classified.is_read_only =
        is_read_only(shader.types()[entity.structure()].members[entity.part].qualifiers);
  } else if (entity.kind == Entity::Kind::Unknown) {
    if (name != "gl_WorkGroupSize" &&
        glsl::find_builtin_constant(name, hash_text(name)) == nullptr) {
      return std::nullopt;
    }
    classified.is_read_only = true;
  }
  return classified;
}

void add_parameter_hints(const AnalyzedShader& shader, const File& file,
                         const glsl::IndexedCall& call, std::vector<InlayHint>& hints) {
  const Place name = shader.spelling_of(call.name);
  if (name.file != &file) {
    return;
  }
  const WrittenText& written = file.written();
  const TokenId open = written[written.token_at(name.range.begin)].next;
  if (!written.is(open, TokenKind::LeftParen) || !written[open].partner) {
    return;
  }
  // The first and last token of each.
  std::vector<std::pair<TokenId, TokenId>> arguments;
  bool starts_argument = true;
  for (TokenId token = written[open].next; token && token != written[open].partner;
       token = written[token].next) {
    if (std::exchange(starts_argument, written.is(token, TokenKind::Comma))) {
      arguments.emplace_back(token, token);
    }
    token = written[token].partner.index > token.index ? written[token].partner : token;
    arguments.back().second = starts_argument ? arguments.back().second : token;
  }
  const std::span<const glsl::VariableId> parameters = shader.tree().parameters(call.function);
  // One macro may stand for several arguments.
  if (arguments.size() != parameters.size()) {
    return;
  }
  for (size_t index = 0; index < parameters.size(); ++index) {
    const std::string_view parameter = shader.names()[shader.tree()[parameters[index]].name];
    if (!parameter.empty() && written.text(arguments[index].second) != parameter) {
      hints.push_back({written[arguments[index].first].begin, HintKind::ParameterName,
                       format("{}:", parameter)});
    }
  }
}

// After the member's lengths, and after its `;` if it has its own.
size_t end_of_declarator(const WrittenText& written, TokenId name) {
  TokenId last = name;
  while (written.is(written[last].next, TokenKind::LeftBracket) &&
         written[written[last].next].partner) {
    last = written[written[last].next].partner;
  }
  return written[written.is(written[last].next, TokenKind::Semicolon) ? written[last].next : last]
      .end;
}

void add_offset_hints(const AnalyzedShader& shader, const File& file,
                      std::vector<InlayHint>& hints) {
  MemberLayouts layouts(shader);
  for (const Mention& mention : mentions_in(shader, file)) {
    const Entity member = mention.entity;
    const TokenId name = file.written().token_at(mention.range.begin);
    // A member that a macro declares may have another offset in each use.
    if (member.kind != Entity::Kind::Member || !mention.declares || !name ||
        file.written()[name].directive) {
      continue;
    }
    std::string text;
    const std::span<const StructLayout> all = layouts.of(member.structure());
    const auto offset_in = [&](const StructLayout& each) {
      return each.members[member.part].offset;
    };
    const bool all_agree = std::ranges::all_of(
        all, [&](const StructLayout& each) { return offset_in(each) == offset_in(all[0]); });
    for (const StructLayout& each : all_agree && !all.empty() ? all.first(1) : all) {
      text += format("{}{}", text.empty() ? "offset " : ", ", offset_in(each));
      text += all_agree ? "" : format(" in {}", packing_name(each.rules.packing));
    }
    if (!text.empty()) {
      hints.push_back({end_of_declarator(file.written(), name), HintKind::MemberOffset, text});
    }
  }
}

}  // namespace
}  // namespace ide

std::vector<ClassifiedName> classify_names(const Analysis& analysis, std::string_view file) {
  const ide::Subject subject(analysis, file);
  if (!subject) {
    return {};
  }
  std::vector<ClassifiedName> names;
  for (const ide::Mention& mention : mentions_in(*subject.shader, *subject.file)) {
    if (!names.empty() && names.back().range == mention.range) {
      continue;
    }
    const std::string_view text = subject.file->written().text(mention.range);
    if (const std::optional<ClassifiedName> name = ide::classify(*subject.shader, text, mention)) {
      names.push_back(*name);
    }
  }
  return names;
}

std::vector<InlayHint> inlay_hints(const Analysis& analysis, std::string_view file) {
  const ide::Subject subject(analysis, file);
  if (!subject) {
    return {};
  }
  std::vector<InlayHint> hints;
  for (const glsl::IndexedCall& call : subject.shader->index().calls) {
    ide::add_parameter_hints(*subject.shader, *subject.file, call, hints);
  }
  ide::add_offset_hints(*subject.shader, *subject.file, hints);
  // A call in a macro's body is met once for each use.
  sort_stably(hints, {}, &InlayHint::offset);
  const auto repeats = std::ranges::unique(hints, {}, &InlayHint::offset);
  hints.erase(repeats.begin(), repeats.end());
  return hints;
}

}  // namespace gliss

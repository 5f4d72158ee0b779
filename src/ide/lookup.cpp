#include "ide/lookup.h"

#include <algorithm>
#include <optional>
#include <ranges>

#include "ide/mentions.h"

namespace gliss::ide {
namespace {

using glsl::TypeId;

// How far a guess looks, in tokens, so that asking about every token of a file takes linear time.
constexpr uint32_t kLongestChain = 64;
constexpr uint32_t kFarthestDeclaration = 2000;

bool is_visible(const AnalyzedShader& shader, const glsl::NameBinding& binding, Location at) {
  return shader.is_before(binding.start, at) && is_in_scope(shader, binding.scope, at);
}

bool is_in_force(const AnalyzedShader& shader, const glsl::IndexedMacro& macro, Location at) {
  return shader.is_before(macro.name_span.begin, at) &&
         !(macro.end && shader.is_before(macro.end, at));
}

// A macro's body is read where the macro is used, so it may name what is declared further down.
Entity guess_from_scopes(const AnalyzedShader& shader, const File& file, TokenId word) {
  const WrittenText& written = file.written();
  const Name name = shader.names().find(written.text(word));
  const Location at = shader.location_of(file, written[word].begin);
  const bool looks_ahead = written[written[word].directive].name == "define";
  const Bearers& bearers = shader.bearers_of(name);
  for (const Id<glsl::IndexedMacro> macro : bearers.macros) {
    if (looks_ahead || is_in_force(shader, shader.index().macros[macro], at)) {
      return Entity::of(macro);
    }
  }
  if (const glsl::NameBinding* binding = find_binding(shader, name, at)) {
    return binding->entity;
  }
  for (const glsl::NameBinding* binding : bearers.bindings) {
    if (looks_ahead && !binding->scope) {
      return binding->entity;
    }
  }
  return {};
}

Entity member_named(const AnalyzedShader& shader, TypeId base, std::string_view name) {
  const glsl::StructId owner = shader.types()[base].structure;
  const std::optional<uint32_t> member =
      owner ? shader.types().find_member(owner, shader.names().find(name)) : std::nullopt;
  return member ? Entity::of(owner, *member) : Entity{};
}

TypeId type_of_entity(const AnalyzedShader& shader, Entity entity) {
  switch (entity.kind) {
    case Entity::Kind::Variable:
      return shader.tree()[entity.variable()].type;
    case Entity::Kind::Member:
      return shader.types()[entity.structure()].members[entity.part].type;
    case Entity::Kind::Function:
      return shader.tree()[entity.function()].result;
    case Entity::Kind::Swizzle:
      return {entity.id};
    default:
      return {};
  }
}

// For a variable that inactive code declares itself: the struct in the nearest `Struct name`.
TypeId type_written_before(const AnalyzedShader& shader, const File& file, TokenId word) {
  const WrittenText& written = file.written();
  TokenId token = written[word].previous;
  for (uint32_t steps = 0; written[token].is_inactive && steps < kFarthestDeclaration; ++steps) {
    const TokenId before = written[token].previous;
    if (written.text(token) == written.text(word) && written.is(before, TokenKind::Identifier)) {
      const Entity type = guess_from_scopes(shader, file, before);
      for (const TypeId id : shader.types().ids()) {
        if (type.kind == Entity::Kind::Struct && shader.types()[id].structure == type.structure()) {
          return id;
        }
      }
    }
    token = before;
  }
  return {};
}

TypeId type_of_chain(const AnalyzedShader& shader, const File& file, TokenId last, uint32_t depth) {
  const WrittenText& written = file.written();
  const TokenId before_brackets = written[written[last].partner].previous;
  if (depth == kLongestChain) {
    return {};
  }
  if (written.is(last, TokenKind::RightBracket)) {
    return shader.types()[type_of_chain(shader, file, before_brackets, depth + 1)].element;
  }
  if (written.is(last, TokenKind::RightParen) &&
      written.is(before_brackets, TokenKind::Identifier)) {
    return type_of_chain(shader, file, before_brackets, depth + 1);
  }
  if (!written.is(last, TokenKind::Identifier)) {
    return {};
  }
  if (const std::span<const Mention> known = mentions_at(shader, file, last); !known.empty()) {
    return type_of_entity(shader, known[0].entity);
  }
  if (const TokenId dot = written[last].previous; written.is(dot, TokenKind::Dot)) {
    const TypeId base = type_of_chain(shader, file, written[dot].previous, depth + 1);
    return type_of_entity(shader, member_named(shader, base, written.text(last)));
  }
  const TypeId in_scope = type_of_entity(shader, guess_from_scopes(shader, file, last));
  return in_scope ? in_scope : type_written_before(shader, file, last);
}

}  // namespace

bool is_in_scope(const AnalyzedShader& shader, Id<glsl::IndexedScope> scope, Location at) {
  if (!scope) {
    return true;
  }
  const Span span = shader.sources().in_file(shader.index().scopes[scope].span);
  // The scopes that were open at a fatal error never ended.
  const bool is_open = shader.index().scopes[scope].span.end == shader.index().stopped_at;
  return !shader.is_before(at, span.begin) && (is_open || !shader.is_before(span.end, at));
}

std::vector<glsl::NameBinding> visible_bindings(const AnalyzedShader& shader, Location at) {
  std::vector<glsl::NameBinding> visible;
  NameMap<uint8_t> is_taken;
  for (const glsl::NameBinding& binding : std::views::reverse(shader.index().bindings)) {
    if (is_taken.get(binding.name) == 0 && is_visible(shader, binding, at)) {
      is_taken[binding.name] = 1;
      visible.push_back(binding);
    }
  }
  return visible;
}

const glsl::NameBinding* find_binding(const AnalyzedShader& shader, Name name, Location at) {
  const std::vector<const glsl::NameBinding*>& all = shader.bearers_of(name).bindings;
  auto after = std::ranges::partition_point(
      all, [&](const glsl::NameBinding* binding) { return shader.is_before(binding->start, at); });
  for (; after != all.begin(); --after) {
    if (is_in_scope(shader, after[-1]->scope, at)) {
      return after[-1];
    }
  }
  return nullptr;
}

std::vector<Id<glsl::IndexedMacro>> visible_macros(const AnalyzedShader& shader, Location at) {
  std::vector<Id<glsl::IndexedMacro>> visible;
  for (const Id<glsl::IndexedMacro> id : shader.index().macros.ids()) {
    if (is_in_force(shader, shader.index().macros[id], at)) {
      visible.push_back(id);
    }
  }
  return visible;
}

TypeId type_before(const AnalyzedShader& shader, const File& file, TokenId dot) {
  const WrittenToken& token = file.written()[dot];
  if (!token.is_inactive) {
    for (const glsl::Selection& selection : shader.index().selections) {
      const Place place = shader.spelling_of(selection.dot);
      if (place.file == &file && place.range.begin == token.begin && selection.base) {
        return selection.base;
      }
    }
  }
  return type_ending_at(shader, file, token.previous);
}

TypeId type_ending_at(const AnalyzedShader& shader, const File& file, TokenId last) {
  return type_of_chain(shader, file, last, 0);
}

std::vector<Entity> meanings_of(const AnalyzedShader& shader, const File& file, TokenId word) {
  std::vector<Entity> meanings;
  for (const Mention& mention : mentions_at(shader, file, word)) {
    meanings.push_back(mention.entity);
  }
  if (!meanings.empty()) {
    return meanings;
  }
  const WrittenText& written = file.written();
  const TokenId before = written[word].previous;
  if (written.is(before, TokenKind::Dot)) {
    return {member_named(shader, type_before(shader, file, before), written.text(word))};
  }
  const bool is_own_word = written.precedes_layout_name(before) ||
                           written.is(before, TokenKind::Hash) ||
                           written.opens_members(written[word].opener);
  const Entity guess = guess_from_scopes(shader, file, word);
  const bool names_type_or_macro =
      guess.kind == Entity::Kind::Struct || guess.kind == Entity::Kind::Macro;
  return {is_own_word && !names_type_or_macro ? Entity{} : guess};
}

}  // namespace gliss::ide

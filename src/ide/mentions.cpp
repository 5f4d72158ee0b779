#include "ide/mentions.h"

#include <algorithm>
#include <tuple>

#include "base/sort.h"

namespace gliss::ide {
namespace {

void add_parameters(const AnalyzedShader& shader, Id<glsl::IndexedMacro> id) {
  const glsl::IndexedMacro& macro = shader.index().macros[id];
  const Place name = shader.spelling_of(macro.name_span);
  if (macro.parameters.empty() || name.file == nullptr) {
    return;
  }
  const WrittenText& written = name.file->written();
  const TokenId list = written[written.token_at(name.range.begin)].next;
  for (TokenId token = list; token; token = written[token].next) {
    const auto found =
        std::ranges::find(macro.parameters, shader.names().find(written.text(token)));
    if (found != macro.parameters.end()) {
      const auto number = static_cast<uint32_t>(found - macro.parameters.begin());
      name.file->mentions->push_back({written[token].range(),
                                      {Entity::Kind::MacroParameter, id.index, number},
                                      written[token].opener == list});
    }
  }
}

void put_in_order(std::vector<Mention>& mentions) {
  // Of a token's meanings, those that are known come first.
  const auto key = [](const Mention& each) {
    const Entity entity = each.entity;
    return std::tuple(each.range.begin, entity.kind == Entity::Kind::Unknown, entity.kind,
                      entity.id, entity.part, !each.declares);
  };
  sort_stably(mentions, {}, key);
  const auto is_repeat = [](const Mention& first, const Mention& second) {
    return first.range == second.range && first.entity == second.entity;
  };
  mentions.erase(std::unique(mentions.begin(), mentions.end(), is_repeat), mentions.end());
}

// For all files at once, since the index mixes them.
void gather_mentions(const AnalyzedShader& shader) {
  for (const File& file : shader.files()) {
    file.mentions.emplace();
  }
  for (const glsl::Occurrence& occurrence : shader.index().occurrences) {
    if (const Place place = shader.spelling_of(occurrence.span); place.file != nullptr) {
      place.file->mentions->push_back({place.range, occurrence.entity, occurrence.declares});
    }
  }
  for (const Id<glsl::IndexedMacro> macro : shader.index().macros.ids()) {
    add_parameters(shader, macro);
  }
  for (const File& file : shader.files()) {
    put_in_order(*file.mentions);
  }
}

Span declaration_of_parameter(const AnalyzedShader& shader, Entity parameter) {
  const glsl::IndexedMacro& macro = shader.index().macros[parameter.macro()];
  const Place name = shader.spelling_of(macro.name_span);
  for (const Mention& mention : mentions_in(shader, *name.file)) {
    if (mention.entity == parameter) {
      const auto distance = static_cast<uint32_t>(mention.range.begin - name.range.begin);
      const auto size = static_cast<uint32_t>(mention.range.end - mention.range.begin);
      const uint32_t begin = macro.name_span.begin.offset + distance;
      return {{begin}, {begin + size}};
    }
  }
  return {};
}

}  // namespace

std::span<const Mention> mentions_in(const AnalyzedShader& shader, const File& file) {
  if (!file.mentions) {
    gather_mentions(shader);
  }
  return *file.mentions;
}

std::span<const Mention> mentions_at(const AnalyzedShader& shader, const File& file,
                                     TokenId token) {
  if (!token) {
    return {};
  }
  const auto found =
      std::ranges::equal_range(mentions_in(shader, file), size_t{file.written()[token].begin}, {},
                               [](const Mention& each) { return each.range.begin; });
  return {found.begin(), found.end()};
}

Span declaration_of(const AnalyzedShader& shader, Entity entity) {
  const glsl::Shader& tree = shader.tree();
  switch (entity.kind) {
    case Entity::Kind::Variable:
      return tree[entity.variable()].is_builtin ? Span{} : tree[entity.variable()].span;
    case Entity::Kind::Member: {
      const glsl::Struct& owner = tree.types[entity.structure()];
      return tree.names[owner.name].starts_with("gl_") ? Span{} : owner.members[entity.part].span;
    }
    case Entity::Kind::Function:
      return tree[entity.function()].span;
    case Entity::Kind::Struct:
      return tree.types[entity.structure()].span;
    case Entity::Kind::Macro:
      return shader.index().macros[entity.macro()].name_span;
    case Entity::Kind::MacroParameter:
      return declaration_of_parameter(shader, entity);
    default:
      return {};
  }
}

}  // namespace gliss::ide

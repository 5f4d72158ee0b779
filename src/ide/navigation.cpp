// From a name to its declaration, and to its other uses.

#include <set>
#include <utility>

#include "base/sort.h"
#include "ide/lookup.h"
#include "ide/mentions.h"
#include "ide/namesakes.h"

namespace gliss {
namespace ide {
namespace {

std::vector<FileRange> included_at(const AnalyzedShader& shader, const File& file, size_t offset) {
  for (const glsl::IndexedInclude& include : shader.index().includes) {
    const Place name = shader.place_of(include.span);
    const File* included = shader.file_of(include.file);
    if (name.file == &file && offset >= name.range.begin && offset <= name.range.end &&
        included != nullptr) {
      return {{included->name}};
    }
  }
  return {};
}

// From the definition of a function, the way leads on to its prototype.
Span other_declaration(const AnalyzedShader& shader, Entity entity, Span here) {
  for (const glsl::Occurrence& occurrence : shader.index().occurrences) {
    if (occurrence.declares && occurrence.entity == entity && occurrence.span.begin != here.begin) {
      return occurrence.span;
    }
  }
  return here;
}

}  // namespace
}  // namespace ide

std::vector<FileRange> find_definitions(const Analysis& analysis, Cursor cursor) {
  const ide::Subject subject(analysis, cursor);
  if (!subject) {
    return {};
  }
  const ide::AnalyzedShader& shader = *subject.shader;
  std::vector<FileRange> places = ide::included_at(shader, *subject.file, cursor.offset);
  const ide::TokenId word = subject.file->written().word_at(cursor.offset);
  if (!places.empty() || !word) {
    return places;
  }
  std::set<std::pair<const ide::File*, size_t>> listed;
  for (const glsl::Entity entity : meanings_of(shader, *subject.file, word)) {
    Span name = declaration_of(shader, entity);
    ide::Place place = shader.spelling_of(name);
    if (place.file == subject.file && place.range == subject.file->written()[word].range() &&
        entity.kind != glsl::Entity::Kind::Variable) {
      name = ide::other_declaration(shader, entity, name);
      place = shader.spelling_of(name);
    }
    // A pasted name is declared where its macro is used.
    place = place.file != nullptr ? place : shader.place_of(name);
    if (place.file != nullptr && listed.emplace(place.file, place.range.begin).second) {
      places.push_back(place.to_range());
    }
  }
  return places;
}

std::vector<Reference> find_references(std::span<const Analysis> shaders, Cursor cursor) {
  std::optional<ide::Namesakes> found = ide::find_namesakes(shaders, cursor);
  if (!found) {
    return {};
  }
  std::vector<Reference> references = std::move(found->references);
  for (const ide::Namesakes::Guess& guess : found->guesses) {
    if (!guess.is_doubtful) {
      references.push_back({guess.range});
    }
  }
  sort_stably(references, ide::comes_first, &Reference::range);
  return references;
}

}  // namespace gliss

#include "ide/type_words.h"

#include <optional>
#include <span>
#include <utility>

#include "glsl/types/type_spellings.h"
#include "ide/describe.h"

namespace gliss::ide {
namespace {

namespace spellings = glsl::type_spellings;

// Every word that the tables can spell. Not all of them name a type.
std::vector<std::string> possible_type_words() {
  std::vector<std::string> words;
  for (const spellings::FixedKeyword& row : spellings::kFixedKeywords) {
    words.emplace_back(row.name.view());
  }
  for (const spellings::ScalarSpelling& scalar : spellings::kScalarSpellings) {
    const std::string prefix(scalar.prefix.view());
    words.emplace_back(scalar.name.view());
    for (const char size : {'2', '3', '4'}) {
      words.push_back(prefix + "vec" + size);
      for (const char* rows : {"", "x2", "x3", "x4"}) {
        words.push_back(prefix + "mat" + size + rows);
      }
    }
    if (!scalar.has_images) {
      continue;
    }
    for (const spellings::ImageStem& stem : spellings::kImageStems) {
      const size_t dimensions = stem.has_dimensions ? std::size(spellings::kDimensionNames) : 1;
      for (const auto& dimension : std::span(spellings::kDimensionNames, dimensions)) {
        for (const char* suffix : {"", "Array", "MS", "MSArray", "Shadow", "ArrayShadow"}) {
          words.push_back(format("{}{}{}{}", prefix, stem.text.view(),
                                 stem.has_dimensions ? dimension.view() : "", suffix));
        }
      }
    }
  }
  return words;
}

std::optional<glsl::TypeKeyword> find_vector_or_matrix(const glsl::Language& language,
                                                       std::string_view word) {
  const std::optional<glsl::TypeKeyword> type = glsl::find_type_keyword(word);
  return type && language.has(type->availability) && type->rows > 1 ? type : std::nullopt;
}

std::string vector_name(ScalarType scalar, size_t lanes) {
  const spellings::ScalarSpelling& row = spellings::kScalarSpellings[static_cast<size_t>(scalar)];
  return lanes == 1 ? std::string(row.name.view()) : format("{}vec{}", row.prefix.view(), lanes);
}

CallSignature constructor_of(std::string_view word, const std::vector<std::string>& parameters) {
  SignatureWriter writer(word);
  for (const std::string& parameter : parameters) {
    writer.add(parameter);
  }
  return writer.finish();
}

}  // namespace

std::vector<TypeWord> available_types(const glsl::Language& language) {
  std::vector<TypeWord> types;
  for (std::string& word : possible_type_words()) {
    const std::optional<glsl::TypeKeyword> type = glsl::find_type_keyword(word);
    if (type && language.has(type->availability)) {
      types.push_back({std::move(word), *type});
    }
  }
  return types;
}

std::string type_summary(const glsl::Language& language, std::string_view word) {
  const std::optional<glsl::TypeKeyword> type = find_vector_or_matrix(language, word);
  if (!type) {
    return {};
  }
  return type->columns == 1 ? format("A vector of {} components of type {}.", type->rows,
                                     vector_name(type->scalar, 1))
                            : format("A matrix of {} columns, each a {}.", type->columns,
                                     vector_name(type->scalar, type->rows));
}

std::vector<CallSignature> constructor_signatures(const glsl::Language& language,
                                                  std::string_view word) {
  const std::optional<glsl::TypeKeyword> type = find_vector_or_matrix(language, word);
  if (!type) {
    return {};
  }
  const std::string scalar = vector_name(type->scalar, 1);
  if (type->columns > 1) {
    std::vector<std::string> columns;
    for (int column = 0; column < type->columns; ++column) {
      columns.push_back(format("{} column{}", vector_name(type->scalar, type->rows), column));
    }
    return {constructor_of(word, columns), constructor_of(word, {scalar + " diagonal"})};
  }
  // Each takes a longer vector first than the one before, and then single components.
  constexpr std::string_view kLanes = "xyzw";
  std::vector<CallSignature> signatures;
  for (size_t first = 1; first < type->rows; ++first) {
    std::vector<std::string> parts = {
        format("{} {}", vector_name(type->scalar, first), kLanes.substr(0, first))};
    for (size_t lane = first; lane < type->rows; ++lane) {
      parts.push_back(format("{} {}", scalar, kLanes[lane]));
    }
    signatures.push_back(constructor_of(word, parts));
  }
  signatures.push_back(constructor_of(word, {scalar + " all"}));
  return signatures;
}

}  // namespace gliss::ide

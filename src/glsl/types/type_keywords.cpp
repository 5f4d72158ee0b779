#include "glsl/types/type_keywords.h"

#include <array>

#include "glsl/types/image_features.h"
#include "glsl/types/scalar_features.h"
#include "glsl/types/type_spellings.h"

namespace gliss::glsl {
namespace {

using namespace type_spellings;

// Every name in a shader is asked about, and most are no keyword. Their first letters tell.
class KeywordOpenings {
 public:
  constexpr KeywordOpenings() {
    for (const ScalarSpelling& spelling : kScalarSpellings) {
      add("", spelling.name.view());
      add(spelling.prefix.view(), "vec");
      add(spelling.prefix.view(), "mat");
      for (const ImageStem& stem : kImageStems) {
        add(spelling.prefix.view(), stem.text.view());
      }
    }
    for (const FixedKeyword& row : kFixedKeywords) {
      add("", row.name.view());
    }
  }

  bool may_open(std::string_view word) const {
    return word.size() >= kLength && is_used_[slot_of(word)];
  }

 private:
  static constexpr size_t kLength = 3;
  static constexpr size_t kSlots = 2048;

  static constexpr size_t slot_of(std::string_view word) {
    return hash_text(word.substr(0, kLength)) % kSlots;
  }

  constexpr void add(std::string_view prefix, std::string_view stem) {
    char opening[kLength] = {};
    for (size_t index = 0; index < kLength; ++index) {
      opening[index] = index < prefix.size() ? prefix[index] : stem[index - prefix.size()];
    }
    is_used_[slot_of({opening, kLength})] = true;
  }

  std::array<bool, kSlots> is_used_{};
};

constexpr KeywordOpenings kKeywordOpenings;

bool consume(std::string_view& word, std::string_view prefix) {
  const bool found =
      prefix.empty() || (word.starts_with(prefix.front()) && word.starts_with(prefix));
  word.remove_prefix(found ? prefix.size() : 0);
  return found;
}

bool is_lane_digit(char digit) { return digit >= '2' && digit <= '4'; }

TypeKeyword basic_keyword(const ScalarSpelling& spelling, TypeKind kind, char columns, char rows) {
  TypeKeyword keyword = {.kind = kind,
                         .scalar = spelling.scalar,
                         .columns = static_cast<uint8_t>(columns - '0'),
                         .rows = static_cast<uint8_t>(rows - '0'),
                         .availability = naming_availability(spelling.scalar)};
  if (spelling.alias != Ext::None) {
    keyword.availability = only(spelling.alias) | Ext::NV_gpu_shader5;
  } else if (kind == TypeKind::Matrix) {
    keyword.availability = arithmetic_availability(spelling.scalar);
  } else if (spelling.scalar == Double) {
    keyword.reserved = kAlways;
  }
  return keyword;
}

std::optional<TypeKeyword> decode_matrix(const ScalarSpelling& spelling, std::string_view size) {
  if (size.size() == 1 && is_lane_digit(size[0])) {
    return basic_keyword(spelling, TypeKind::Matrix, size[0], size[0]);
  }
  if (size.size() != 3 || !is_lane_digit(size[0]) || size[1] != 'x' || !is_lane_digit(size[2])) {
    return std::nullopt;
  }
  TypeKeyword keyword = basic_keyword(spelling, TypeKind::Matrix, size[0], size[2]);
  if (spelling.prefix.view().empty()) {
    keyword.availability = since(120, 300);
  }
  return keyword;
}

std::optional<ImageDim> consume_dimension(std::string_view& word) {
  // Backwards, so that "2DRect" is tried before "2D".
  for (size_t index = std::size(kDimensionNames); index-- > 0;) {
    if (consume(word, kDimensionNames[index].view())) {
      return static_cast<ImageDim>(index);
    }
  }
  return std::nullopt;
}

std::optional<TypeKeyword> decode_image(ScalarType texel, std::string_view word) {
  for (const ImageStem& stem : kImageStems) {
    if (!consume(word, stem.text.view())) {
      continue;
    }
    const std::optional<ImageDim> dim =
        stem.has_dimensions ? consume_dimension(word) : ImageDim::D2;
    ImageShape shape = {.dim = dim.value_or(ImageDim::D2)};
    shape.multisampled = consume(word, "MS");
    shape.arrayed = consume(word, "Array");
    shape.shadow = consume(word, "Shadow");
    return dim && word.empty() ? describe_image_type(stem.kind, texel, shape) : std::nullopt;
  }
  return std::nullopt;
}

std::optional<TypeKeyword> decode_shape(const ScalarSpelling& spelling, std::string_view word) {
  if (consume(word, "vec")) {
    if (word.size() != 1 || !is_lane_digit(word[0])) {
      return std::nullopt;
    }
    return basic_keyword(spelling, TypeKind::Vector, '1', word[0]);
  }
  if (spelling.has_matrices && consume(word, "mat")) {
    return decode_matrix(spelling, word);
  }
  return spelling.has_images ? decode_image(spelling.scalar, word) : std::nullopt;
}

}  // namespace

std::optional<TypeKeyword> find_type_keyword(std::string_view word) {
  if (!kKeywordOpenings.may_open(word)) {
    return std::nullopt;
  }
  for (const ScalarSpelling& spelling : kScalarSpellings) {
    // A type's name and its prefix start alike, and only `float` has no prefix.
    if (word.front() != spelling.name.view().front() && spelling.scalar != Float) {
      continue;
    }
    if (word == spelling.name.view()) {
      return basic_keyword(spelling, TypeKind::Scalar, '1', '1');
    }
    std::string_view rest = word;
    if (consume(rest, spelling.prefix.view())) {
      if (const std::optional<TypeKeyword> keyword = decode_shape(spelling, rest)) {
        return keyword;
      }
    }
  }
  for (const FixedKeyword& row : kFixedKeywords) {
    if (word == row.name.view()) {
      return row.type;
    }
  }
  return std::nullopt;
}

TypeId make_type(Types& types, const TypeKeyword& keyword) {
  switch (keyword.kind) {
    case TypeKind::Scalar:
    case TypeKind::Vector:
      return types.vector(keyword.scalar, keyword.rows);
    case TypeKind::Matrix:
      return types.matrix(keyword.scalar, keyword.columns, keyword.rows);
    default:
      return types.image(keyword.kind, keyword.scalar, keyword.image);
  }
}

}  // namespace gliss::glsl

#include "glsl/preprocess/number.h"

#include <charconv>
#include <span>

#include <fast_float/fast_float.h>

#include "base/static_table.h"

namespace gliss::glsl {
namespace {

struct Suffix {
  InlineText<7> lower;
  InlineText<7> upper;
  ScalarType type;
};

constexpr Suffix kIntegerSuffixes[] = {
    {"", "", ScalarType::Int},        {"u", "U", ScalarType::Uint},
    {"l", "L", ScalarType::Int64},    {"ul", "UL", ScalarType::Uint64},
    {"uL", "Ul", ScalarType::Uint64}, {"s", "S", ScalarType::Int16},
    {"us", "US", ScalarType::Uint16}, {"uS", "Us", ScalarType::Uint16},
};

constexpr Suffix kFloatSuffixes[] = {
    {"", "", ScalarType::Float},
    {"f", "F", ScalarType::Float},
    {"lf", "LF", ScalarType::Double},
    {"lF", "Lf", ScalarType::Double},
    {"hf", "HF", ScalarType::Float16},
    {"hF", "Hf", ScalarType::Float16},
    {"fe2m1", "fe2m1", ScalarType::FloatE2M1},
    {"fe2m3", "fe2m3", ScalarType::FloatE2M3},
    {"fe3m2", "fe3m2", ScalarType::FloatE3M2},
    {"fue8m0", "fue8m0", ScalarType::FloatUE8M0},
    {"fmxint8", "fmxint8", ScalarType::FloatMxInt8},
};

const Suffix* find_suffix(std::span<const Suffix> suffixes, std::string_view text) {
  for (const Suffix& suffix : suffixes) {
    if (text == suffix.lower.view() || text == suffix.upper.view()) {
      return &suffix;
    }
  }
  return nullptr;
}

constexpr uint32_t kNotADigit = 16;

uint32_t digit_value(char character) {
  if (character >= '0' && character <= '9') {
    return static_cast<uint32_t>(character - '0');
  }
  const char lower = static_cast<char>(character | 0x20);
  return lower >= 'a' && lower <= 'f' ? static_cast<uint32_t>(lower - 'a' + 10) : kNotADigit;
}

size_t count_digits(std::string_view text, uint32_t base) {
  size_t count = 0;
  while (count < text.size() && digit_value(text[count]) < base) {
    ++count;
  }
  return count;
}

Number parse_integer(std::string_view digits, std::string_view suffix_text, uint8_t base) {
  Number number{.has_suffix = !suffix_text.empty(), .base = base};
  const Suffix* suffix = find_suffix(kIntegerSuffixes, suffix_text);
  if (suffix == nullptr) {
    const bool is_for_float = base != 16 && find_suffix(kFloatSuffixes, suffix_text) != nullptr;
    number.problem =
        is_for_float ? NumberProblem::FloatSuffixOnInteger : NumberProblem::InvalidSuffix;
    return number;
  }
  number.type = suffix->type;
  uint64_t value = UINT64_MAX;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value, base);
  if (digits.empty() || stop != end) {
    number.problem =
        digits.empty() ? NumberProblem::MissingHexDigits : NumberProblem::InvalidOctalDigit;
    return number;
  }

  number.value = eval::from_integer(number.type, value);
  if (error != std::errc() || number.value != value) {
    number.problem = NumberProblem::OutOfRange;
  }
  return number;
}

// GLSL 4.60 section 4.1.4: what is too large becomes an infinity, and what is too small zero.
Number parse_float(std::string_view text) {
  double value = 0;
  const char* stop = fast_float::from_chars(text.data(), text.data() + text.size(), value).ptr;
  const std::string_view suffix_text = text.substr(static_cast<size_t>(stop - text.data()));
  const Suffix* suffix = find_suffix(kFloatSuffixes, suffix_text);
  if (suffix == nullptr) {
    const bool is_exponent = suffix_text[0] == 'e' || suffix_text[0] == 'E';
    return {.type = ScalarType::Float,
            .problem = is_exponent ? NumberProblem::MissingExponent : NumberProblem::InvalidSuffix};
  }
  return {.type = suffix->type,
          .value = eval::from_double(suffix->type, value),
          .unrounded = value,
          .has_suffix = !suffix_text.empty()};
}

}  // namespace

Number parse_number(std::string_view text) {
  if (text.starts_with("0x") || text.starts_with("0X")) {
    text.remove_prefix(2);
    const size_t count = count_digits(text, 16);
    return parse_integer(text.substr(0, count), text.substr(count), 16);
  }
  const size_t count = count_digits(text, 10);
  if (count < text.size() && (text[count] == '.' || text[count] == 'e' || text[count] == 'E')) {
    return parse_float(text);
  }
  return parse_integer(text.substr(0, count), text.substr(count),
                       count > 1 && text[0] == '0' ? 8 : 10);
}

std::string_view describe(NumberProblem problem) {
  switch (problem) {
    case NumberProblem::None:
      break;
    case NumberProblem::OutOfRange:
      return "is too large for its type";
    case NumberProblem::InvalidSuffix:
      return "has an invalid suffix";
    case NumberProblem::InvalidOctalDigit:
      return "starts with 0, so it is octal and cannot hold an 8 or a 9";
    case NumberProblem::MissingHexDigits:
      return "needs a digit after '0x'";
    case NumberProblem::MissingExponent:
      return "needs a digit in its exponent";
    case NumberProblem::FloatSuffixOnInteger:
      return "needs a decimal point or an exponent before its suffix";
  }
  return "is a valid number";
}

}  // namespace gliss::glsl

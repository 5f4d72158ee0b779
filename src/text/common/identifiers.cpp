#include "text/common/identifiers.h"

#include <cstddef>

namespace gliss::text {
namespace {

// WebGL's limit is 256 characters, which leaves room for a number.
constexpr size_t kLongestStem = 200;

bool is_decimal_digit(char byte) { return byte >= '0' && byte <= '9'; }

bool is_letter_or_digit(char byte) {
  return is_decimal_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

// glslang writes a function's parameters after its name. Two underscores in a row are reserved
// anywhere in GLSL, and at the start in WGSL.
std::string legal_spelling(std::string_view wish) {
  std::string name;
  for (const char byte : wish.substr(0, wish.find('(')).substr(0, kLongestStem)) {
    if (is_letter_or_digit(byte)) {
      name += byte;
    } else if (!name.ends_with('_')) {
      name += '_';
    }
  }
  if (name == "_") {
    return {};
  }
  return !name.empty() && is_decimal_digit(name[0]) ? '_' + name : name;
}

std::string with_underscore(const std::string& name) {
  return name.ends_with('_') ? name : name + '_';
}

}  // namespace

std::string Identifiers::global(std::string_view wish, std::string_view fallback) {
  return take(globals_, wish, fallback);
}

std::string Identifiers::local(std::string_view wish, std::string_view fallback) {
  return take(locals_, wish, fallback);
}

// Not clear(), whose cost is that of the largest function so far.
void Identifiers::end_function() { locals_ = Taken(); }

std::string Identifiers::take(Taken& scope, std::string_view wish, std::string_view fallback) {
  std::string stem = legal_spelling(wish);
  if (stem.empty()) {
    stem = fallback;
  }
  // If the name is reserved whatever follows it, then its start is.
  if (is_reserved_(with_underscore(stem) + '1')) {
    stem.insert(stem.begin(), 'x');
  }
  if (is_reserved_(stem)) {
    stem += '_';
  }
  const auto is_free = [&](const std::string& name) {
    return !globals_.contains(name) && !locals_.contains(name);
  };
  std::string name = stem;
  if (!is_free(name)) {
    uint32_t& last_number = scope[stem];
    do {
      name = with_underscore(stem) + std::to_string(++last_number);
    } while (!is_free(name) || is_reserved_(name));
  }
  scope.emplace(name, 0);
  return name;
}

}  // namespace gliss::text

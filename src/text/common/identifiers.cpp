#include "text/common/identifiers.h"

#include <algorithm>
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
  std::string name(wish.substr(0, std::min(wish.find('('), kLongestStem)));
  size_t length = 0;
  for (const char byte : name) {
    if (is_letter_or_digit(byte)) {
      name[length++] = byte;
    } else if (length == 0 || name[length - 1] != '_') {
      name[length++] = '_';
    }
  }
  name.resize(length);
  if (name == "_") {
    return {};
  }
  if (!name.empty() && is_decimal_digit(name[0])) {
    name.insert(name.begin(), '_');
  }
  return name;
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
  const size_t length = stem.size();
  const bool has_reserved_start = is_reserved_(stem.append(stem.ends_with('_') ? "1" : "_1"));
  stem.resize(length);
  if (has_reserved_start) {
    stem.insert(stem.begin(), 'x');
  }
  if (is_reserved_(stem)) {
    stem += '_';
  }
  const Taken& other = &scope == &globals_ ? locals_ : globals_;
  const auto claims = [&](const std::string& name) {
    return !other.contains(name) && scope.try_emplace(name, 0).second;
  };
  if (claims(stem)) {
    return stem;
  }
  uint32_t& last_number = scope[stem];
  std::string name;
  do {
    name = with_underscore(stem) + std::to_string(++last_number);
  } while (is_reserved_(name) || !claims(name));
  return name;
}

}  // namespace gliss::text

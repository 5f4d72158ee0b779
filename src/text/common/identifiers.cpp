#include "text/common/identifiers.h"

#include <algorithm>
#include <cstddef>

#include "base/hash.h"
#include "text/common/join.h"

namespace gliss::text {
namespace {

// WebGL's limit is 256 characters, which leaves room for a number.
constexpr size_t kLongestStem = 200;

bool is_decimal_digit(char byte) { return byte >= '0' && byte <= '9'; }

bool is_letter_or_digit(char byte) {
  return is_decimal_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

}  // namespace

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

bool Identifiers::Scope::has(std::string_view name, uint32_t hash) const {
  return slots_.has(hash, [&](uint32_t number) { return entries_[number - 1].name == name; });
}

Identifiers::Scope::Entry& Identifiers::Scope::take(std::string_view name, uint32_t hash) {
  constexpr size_t kUsualCount = 16;
  Slot& slot = slots_.find_or_claim(
      hash, [&](uint32_t number) { return entries_[number - 1].name == name; });
  if (slot.value == 0) {
    entries_.reserve(kUsualCount);
    entries_.push_back({std::string(name)});
    slot.value = static_cast<uint32_t>(entries_.size());
  }
  return entries_[slot.value - 1];
}

std::string Identifiers::global(std::string_view wish, std::string_view fallback) {
  return take(globals_, wish, fallback);
}

std::string Identifiers::local(std::string_view wish, std::string_view fallback) {
  return take(locals_, wish, fallback);
}

void Identifiers::end_function() { locals_ = Scope(); }

bool Identifiers::claim(Scope& scope, std::string_view name) {
  const uint32_t hash = hash_text(name);
  if (globals_.has(name, hash) || locals_.has(name, hash) || is_reserved_(name)) {
    return false;
  }
  scope.take(name, hash);
  return true;
}

std::string Identifiers::take(Scope& scope, std::string_view wish, std::string_view fallback) {
  std::string stem = legal_spelling(wish);
  if (stem.empty()) {
    stem = fallback;
  }
  if (claim(scope, stem)) {
    return stem;
  }
  const auto numbered = [&](uint32_t number) {
    return join(stem, stem.ends_with('_') ? "" : "_", std::to_string(number));
  };
  // If the name is reserved whatever follows it, then its start is.
  if (is_reserved_(numbered(1))) {
    stem.insert(stem.begin(), 'x');
  }
  if (is_reserved_(stem)) {
    stem += '_';
  }
  if (claim(scope, stem)) {
    return stem;
  }
  const uint32_t hash = hash_text(stem);
  std::string name;
  do {
    name = numbered(++scope.take(stem, hash).last_number);
  } while (!claim(scope, name));
  return name;
}

}  // namespace gliss::text

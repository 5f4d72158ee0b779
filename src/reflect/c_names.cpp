#include "reflect/c_names.h"

#include "base/c_keywords.h"
#include "base/format.h"

namespace gliss::reflection {
namespace {

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_letter(char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z'); }

}  // namespace

std::string CNames::claim(std::string_view wanted) {
  std::string stem = wanted.empty() || is_digit(wanted.front()) ? "unnamed" : "";
  for (const char byte : wanted) {
    stem += is_letter(byte) || is_digit(byte) ? byte : '_';
  }
  if (is_reserved_in_c(stem)) {
    stem += '_';
  }
  std::string name = stem;
  while (!requests_.emplace(name, 1).second) {
    name = format("{}_{}", stem, ++requests_[stem]);
  }
  return name;
}

}  // namespace gliss::reflection

#include "reflect/c_names.h"

#include <algorithm>

#include "base/format.h"

namespace gliss::reflection {
namespace {

// The keywords of C23 and C++20, and what the generated header includes and uses.
constexpr std::string_view kReserved =
    " alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char char8_t "
    "char16_t char32_t class co_await co_return co_yield compl concept const const_cast consteval "
    "constexpr constinit continue decltype default delete do double dynamic_cast else enum "
    "explicit "
    "export extern false float for friend goto if inline int long mutable namespace new noexcept "
    "not not_eq nullptr operator or or_eq private protected public register reinterpret_cast "
    "requires restrict return short signed sizeof static static_assert static_cast struct switch "
    "template this thread_local throw true try typedef typeid typename typeof typeof_unqual union "
    "unsigned using virtual void volatile wchar_t while xor xor_eq NULL offsetof size_t int8_t "
    "int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t linux unix ";

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_letter(char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z'); }

// What C reserves for the macros of <stdint.h>.
bool is_limit_macro(std::string_view name) {
  constexpr std::string_view kStarts[] = {"INT",         "UINT",   "SIZE_", "PTRDIFF_",
                                          "SIG_ATOMIC_", "WCHAR_", "WINT_"};
  constexpr std::string_view kEnds[] = {"_MIN", "_MAX", "_WIDTH", "_C"};
  return std::ranges::any_of(kStarts,
                             [&](std::string_view start) { return name.starts_with(start); }) &&
         std::ranges::any_of(kEnds, [&](std::string_view end) { return name.ends_with(end); });
}

}  // namespace

std::string CNames::claim(std::string_view wanted) {
  std::string stem = wanted.empty() || is_digit(wanted.front()) ? "unnamed" : "";
  for (const char byte : wanted) {
    stem += is_letter(byte) || is_digit(byte) ? byte : '_';
  }
  if (kReserved.find(format(" {} ", stem)) != std::string_view::npos || is_limit_macro(stem)) {
    stem += '_';
  }
  std::string name = stem;
  while (!requests_.emplace(name, 1).second) {
    name = format("{}_{}", stem, ++requests_[stem]);
  }
  return name;
}

}  // namespace gliss::reflection

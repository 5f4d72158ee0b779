#include "base/c_keywords.h"

#include <algorithm>

#include "base/format.h"

namespace gliss {
namespace {

// The keywords of C23 and C++20, and what generated headers include and use.
constexpr std::string_view kReserved =
    " _Alignas _Alignof _Atomic _BitInt _Bool _Complex _Decimal128 _Decimal32 _Decimal64 _Generic "
    "_Imaginary _Noreturn _Pragma _Static_assert _Thread_local "
    "alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char char8_t "
    "char16_t char32_t class co_await co_return co_yield compl concept const const_cast consteval "
    "constexpr constinit continue decltype default delete do double dynamic_cast else enum "
    "explicit export extern false float for friend goto if inline int long mutable namespace new "
    "noexcept "
    "not not_eq nullptr operator or or_eq private protected public register reinterpret_cast "
    "requires restrict return short signed sizeof static static_assert static_cast struct switch "
    "template this thread_local throw true try typedef typeid typename typeof typeof_unqual union "
    "unsigned using virtual void volatile wchar_t while xor xor_eq NULL offsetof size_t int8_t "
    "int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t linux unix ";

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

bool is_reserved_in_c(std::string_view name) {
  return kReserved.find(gliss::format(" {} ", name)) != std::string_view::npos ||
         is_limit_macro(name);
}

}  // namespace gliss

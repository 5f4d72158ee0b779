#pragma once

#include <cstdint>

namespace gliss {

// A byte of a file or of a macro expansion, in the one address space of a SourceMap.
// Offset 0 is nowhere.
struct Location {
  uint32_t offset = 0;

  constexpr explicit operator bool() const { return offset != 0; }
  friend constexpr bool operator==(Location, Location) = default;
};

// From `begin` up to but not including `end`. The ends may lie in different macro expansions.
struct Span {
  Location begin;
  Location end;

  friend constexpr bool operator==(Span, Span) = default;
  constexpr Span through(Span last) const { return {begin, last.end}; }
  constexpr Span last_byte() const { return end ? Span{{end.offset - 1}, end} : Span{}; }
};

}  // namespace gliss

#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace gliss {

// A set of the values of an enum, which must all be less than the width of Bits.
template <typename Enum, typename Bits = uint32_t>
class Flags {
 public:
  constexpr Flags() = default;
  constexpr Flags(Enum value) : bits_(bit(value)) {}
  constexpr Flags(std::initializer_list<Enum> values) {
    for (const Enum value : values) {
      bits_ |= bit(value);
    }
  }

  constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  constexpr bool has_any(Flags other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr Bits bits() const { return bits_; }

  constexpr void add(Flags other) { bits_ |= other.bits_; }
  constexpr void remove(Flags other) { bits_ &= static_cast<Bits>(~other.bits_); }

  friend constexpr Flags operator|(Flags left, Flags right) { return of(left.bits_ | right.bits_); }
  friend constexpr Flags operator&(Flags left, Flags right) { return of(left.bits_ & right.bits_); }
  friend constexpr Flags operator-(Flags left, Flags right) {
    return of(left.bits_ & ~right.bits_);
  }
  friend constexpr bool operator==(Flags, Flags) = default;

  // Visits the members from the lowest value up.
  struct Iterator {
    Bits rest;
    constexpr Enum operator*() const { return static_cast<Enum>(std::countr_zero(rest)); }
    constexpr void operator++() { rest &= static_cast<Bits>(rest - 1); }
    friend constexpr bool operator==(Iterator, Iterator) = default;
  };
  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

 private:
  static constexpr Bits bit(Enum value) {
    return static_cast<Bits>(Bits{1} << static_cast<unsigned>(value));
  }
  static constexpr Flags of(uint64_t bits) {
    Flags flags;
    flags.bits_ = static_cast<Bits>(bits);
    return flags;
  }

  Bits bits_ = 0;
};

}  // namespace gliss

#include "eval/assembly_numbers.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

#include <fast_float/fast_float.h>

#include "eval/lane.h"

namespace gliss::eval {
namespace {

struct Digits {
  bool is_negative = false;
  bool is_hex = false;
  std::string_view text;
};

struct FloatFormat {
  uint32_t width;
  ScalarType type;
  int mantissa_bits;
  // One above the largest finite number's. It spells infinities and NaNs.
  int special_exponent;
};

constexpr FloatFormat kFloatFormats[] = {{16, ScalarType::Float16, 10, 16},
                                         {32, ScalarType::Float, 23, 128},
                                         {64, ScalarType::Double, 52, 1024}};

Digits split_prefixes(std::string_view text) {
  Digits digits{.is_negative = text.starts_with('-')};
  text.remove_prefix(digits.is_negative ? 1 : 0);
  digits.is_hex = text.starts_with("0x") || text.starts_with("0X");
  digits.text = text.substr(digits.is_hex ? 2 : 0);
  return digits;
}

template <typename Number>
std::optional<Number> read_whole(std::string_view text, int base) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number, base);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

std::optional<uint64_t> read_integer(const Digits& digits, NumberType type) {
  const std::optional<uint64_t> magnitude =
      read_whole<uint64_t>(digits.text, digits.is_hex ? 16 : 10);
  const bool is_signed = type.kind == NumberType::Kind::Signed;
  const uint32_t spare = 64 - type.width;
  // Hexadecimal digits give the bits themselves, so they may reach the sign.
  uint64_t largest = ~uint64_t{0} >> spare;
  if (digits.is_negative) {
    largest = is_signed ? largest / 2 + 1 : 0;
  } else if (is_signed && !digits.is_hex) {
    largest /= 2;
  }
  if (!magnitude || *magnitude > largest) {
    return std::nullopt;
  }
  const uint64_t bits = digits.is_negative ? 0 - *magnitude : *magnitude;
  return is_signed ? static_cast<uint64_t>(static_cast<int64_t>(bits << spare) >> spare) : bits;
}

std::optional<double> read_decimal_float(std::string_view text) {
  double value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = fast_float::from_chars(text.data(), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

// As in `1.8p+3`. The exponent stays apart, since one value of it is no power of two.
struct HexFloat {
  double significand = 0;
  int exponent = 0;
};

// fast_float reads only decimal digits, but these are just two integers.
std::optional<HexFloat> read_hex_float(std::string_view text) {
  const size_t mark = std::min(text.find_first_of("pP"), text.size());
  std::string_view power = mark < text.size() ? text.substr(mark + 1) : "0";
  power.remove_prefix(power.starts_with('+') ? 1 : 0);
  std::string figures(text.substr(0, mark));
  const size_t point = std::min(figures.find('.'), figures.size());
  figures.erase(point, 1);
  while (figures.size() > point + 1 && figures.back() == '0') {
    figures.pop_back();
  }
  const std::optional<uint64_t> whole = read_whole<uint64_t>(figures, 16);
  const std::optional<int> exponent = read_whole<int>(power, 10);
  if (!whole || !exponent) {
    return std::nullopt;
  }
  const auto fraction_bits = static_cast<int>(4 * (figures.size() - point));
  return HexFloat{std::ldexp(static_cast<double>(*whole), -fraction_bits), *exponent};
}

std::optional<uint64_t> read_magnitude(const Digits& digits, const FloatFormat& format) {
  std::optional<double> value;
  if (!digits.is_hex) {
    value = read_decimal_float(digits.text);
  } else if (const std::optional<HexFloat> hex = read_hex_float(digits.text)) {
    if (hex->exponent == format.special_exponent && hex->significand >= 1 && hex->significand < 2) {
      return from_double(format.type, INFINITY) |
             static_cast<uint64_t>(std::ldexp(hex->significand - 1, format.mantissa_bits));
    }
    value = std::ldexp(hex->significand, hex->exponent);
  }
  if (!value || std::signbit(*value)) {
    return std::nullopt;
  }
  const Lane bits = from_double(format.type, *value);
  return std::isfinite(to_double(format.type, bits)) ? std::optional(bits) : std::nullopt;
}

}  // namespace

std::optional<uint64_t> read_assembly_number(std::string_view text, NumberType type) {
  const Digits digits = split_prefixes(text);
  if (type.kind != NumberType::Kind::Float) {
    return type.width >= 1 && type.width <= 64 ? read_integer(digits, type) : std::nullopt;
  }
  for (const FloatFormat& format : kFloatFormats) {
    if (format.width == type.width) {
      const std::optional<uint64_t> bits = read_magnitude(digits, format);
      return bits && digits.is_negative ? *bits | uint64_t{1} << (type.width - 1) : bits;
    }
  }
  return std::nullopt;
}

}  // namespace gliss::eval

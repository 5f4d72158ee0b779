#include "eval/lane.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace gliss::eval {
namespace {

// What a format does with its largest exponent.
enum class Specials : uint8_t {
  // Infinities and NaNs, as in IEEE 754.
  Ieee,
  // Numbers, but for the last encoding, which is NaN.
  OneNan,
  None,
};

// A sign bit, an exponent with the usual bias, and a fraction; subnormals included.
struct Format {
  int exponent_bits;
  int fraction_bits;
  Specials specials;

  constexpr int lowest_exponent() const { return 2 - (1 << (exponent_bits - 1)); }
  constexpr Lane sign_bit() const { return Lane{1} << (exponent_bits + fraction_bits); }
  constexpr Lane one_exponent() const { return Lane{1} << fraction_bits; }
  constexpr Lane infinity() const { return sign_bit() - one_exponent(); }

  constexpr Lane largest() const {
    return specials == Specials::Ieee ? infinity() - 1
                                      : sign_bit() - (specials == Specials::OneNan ? 2 : 1);
  }
  constexpr Lane overflow() const { return largest() + (specials == Specials::None ? 0 : 1); }
  constexpr Lane nan() const {
    return specials == Specials::Ieee ? infinity() | one_exponent() / 2 : overflow();
  }
};

// The formats under 16 bits are those of the Open Compute Project's OFP8 and MX specifications.
constexpr Format format_of(ScalarType type) {
  switch (type) {
    case ScalarType::Float16:
      return {5, 10, Specials::Ieee};
    case ScalarType::BFloat16:
      return {8, 7, Specials::Ieee};
    case ScalarType::FloatE5M2:
      return {5, 2, Specials::Ieee};
    case ScalarType::FloatE4M3:
      return {4, 3, Specials::OneNan};
    case ScalarType::FloatE3M2:
      return {3, 2, Specials::None};
    case ScalarType::FloatE2M3:
      return {2, 3, Specials::None};
    case ScalarType::FloatE2M1:
      return {2, 1, Specials::None};
    default:
      return {8, 23, Specials::Ieee};
  }
}

// UE8M0 is a bare exponent, and MXINT8 a signed byte that counts 64ths.
constexpr int kScaleBias = 127;
constexpr Lane kScaleNan = 0xFF;
constexpr double kMxIntUnit = 64;

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

Lane encode(Format format, double value) {
  const Lane sign = std::signbit(value) ? format.sign_bit() : 0;
  if (std::isnan(value) || std::isinf(value)) {
    return sign | (std::isnan(value) ? format.nan() : format.overflow());
  }
  const int exponent =
      std::max(value == 0 ? INT32_MIN : std::ilogb(value), format.lowest_exponent());
  // The significand's leading 1, or a carry out of it, adds to the exponent field by itself.
  const auto significand = static_cast<Lane>(
      round_to_even(std::ldexp(std::fabs(value), format.fraction_bits - exponent)));
  const Lane magnitude =
      (static_cast<Lane>(exponent - format.lowest_exponent()) << format.fraction_bits) +
      significand;
  return sign | (magnitude > format.largest() ? format.overflow() : magnitude);
}

double decode(Format format, Lane lane) {
  const Lane magnitude = lane & (format.sign_bit() - 1);
  const double sign = (lane & format.sign_bit()) != 0 ? -1 : 1;
  if (magnitude > format.largest()) {
    const bool is_infinite = format.specials == Specials::Ieee && magnitude == format.infinity();
    return std::copysign(is_infinite ? std::numeric_limits<double>::infinity() : kNan, sign);
  }
  const Lane steps = std::max<Lane>(magnitude >> format.fraction_bits, 1) - 1;
  const Lane significand = magnitude - (steps << format.fraction_bits);
  return sign *
         std::ldexp(static_cast<double>(significand),
                    static_cast<int>(steps) + format.lowest_exponent() - format.fraction_bits);
}

Lane encode_scale(double value) {
  if (!std::isfinite(value) || value < 0) {
    return kScaleNan;
  }
  if (value == 0) {
    return 0;
  }
  const int floor = std::ilogb(value);
  const int nearest = floor + (std::ldexp(value, -floor) >= 1.5 ? 1 : 0);
  return static_cast<Lane>(std::clamp(nearest + kScaleBias, 0, static_cast<int>(kScaleNan)));
}

// Keeps a trace of the bits that a double has no room for, so that a second rounding is right.
double to_double_rounding_to_odd(uint64_t magnitude) {
  const int excess =
      static_cast<int>(std::bit_width(magnitude)) - std::numeric_limits<double>::digits;
  if (excess <= 0) {
    return static_cast<double>(magnitude);
  }
  const uint64_t kept = magnitude >> excess;
  return std::ldexp(static_cast<double>(kept | (kept << excess != magnitude ? 1 : 0)), excess);
}

Lane integer_to_float(ScalarType from, ScalarType to, Lane lane) {
  const auto bits = static_cast<uint64_t>(to_integer(from, lane));
  const bool is_negative = is_signed_integer(from) && static_cast<int64_t>(bits) < 0;
  const uint64_t magnitude = is_negative ? 0 - bits : bits;
  const double value = to == ScalarType::Double ? static_cast<double>(magnitude)
                                                : to_double_rounding_to_odd(magnitude);
  return from_double(to, is_negative ? -value : value);
}

// GLSL leaves a value outside the type undefined. Like glslc, this wraps one that fits 64 bits.
Lane float_to_integer(ScalarType to, double value) {
  if (std::isnan(value)) {
    return 0;
  }
  if (value >= 0x1p63) {
    return from_integer(to, value >= 0x1p64 ? UINT64_MAX : static_cast<uint64_t>(value));
  }
  return from_integer(to, static_cast<uint64_t>(static_cast<int64_t>(std::max(value, -0x1p63))));
}

}  // namespace

double round_to_even(double value) {
  const double away = std::round(value);
  return std::fabs(away - value) == 0.5 ? 2 * std::round(value / 2) : away;
}

Lane from_double(ScalarType type, double value) {
  if (type == ScalarType::Float && std::fabs(value) <= std::numeric_limits<float>::max()) {
    return std::bit_cast<uint32_t>(static_cast<float>(value));
  }
  switch (type) {
    case ScalarType::Double:
      return std::bit_cast<Lane>(value);
    case ScalarType::FloatUE8M0:
      return encode_scale(value);
    case ScalarType::FloatMxInt8:
      return float_to_integer(ScalarType::Int8,
                              std::clamp(round_to_even(value * kMxIntUnit), -128.0, 127.0));
    default:
      return encode(format_of(type), value);
  }
}

double to_double(ScalarType type, Lane lane) {
  switch (type) {
    case ScalarType::Float:
      return std::bit_cast<float>(static_cast<uint32_t>(lane));
    case ScalarType::Double:
      return std::bit_cast<double>(lane);
    case ScalarType::FloatUE8M0:
      return lane == kScaleNan ? kNan : std::ldexp(1.0, static_cast<int>(lane) - kScaleBias);
    case ScalarType::FloatMxInt8:
      return static_cast<double>(to_integer(ScalarType::Int8, lane)) / kMxIntUnit;
    default:
      return decode(format_of(type), lane);
  }
}

Lane convert(ScalarType from, ScalarType to, Lane lane) {
  if (from == to) {
    return lane;
  }
  if (to == ScalarType::Bool) {
    return (is_float(from) ? to_double(from, lane) != 0 : lane != 0) ? 1 : 0;
  }
  if (is_float(from)) {
    const double value = to_double(from, lane);
    return is_float(to) ? from_double(to, value) : float_to_integer(to, value);
  }
  return is_float(to) ? integer_to_float(from, to, lane)
                      : from_integer(to, static_cast<uint64_t>(to_integer(from, lane)));
}

}  // namespace gliss::eval

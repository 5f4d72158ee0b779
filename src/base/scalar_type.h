// The scalar types that GLSL and SPIR-V share.
#pragma once

#include <cstdint>

namespace gliss {

enum class ScalarType : uint8_t {
  Bool,
  Int8,
  Uint8,
  Int16,
  Uint16,
  Int,
  Uint,
  Int64,
  Uint64,
  Float16,
  Float,
  Double,
  BFloat16,
  FloatE5M2,
  FloatE4M3,
  FloatE3M2,
  FloatE2M3,
  FloatE2M1,
  FloatUE8M0,
  FloatMxInt8,
};

inline constexpr int kScalarTypeCount = 20;

constexpr bool is_integer(ScalarType type) {
  return type >= ScalarType::Int8 && type <= ScalarType::Uint64;
}

constexpr bool is_float(ScalarType type) { return type >= ScalarType::Float16; }

// Floats that can be stored and converted, but have no arithmetic of their own.
constexpr bool is_storage_float(ScalarType type) { return type >= ScalarType::BFloat16; }

// The OCP microscaling formats, which convert to the other floats but not from them.
constexpr bool is_microscaling_float(ScalarType type) { return type >= ScalarType::FloatE3M2; }

constexpr bool is_signed_integer(ScalarType type) {
  return type == ScalarType::Int8 || type == ScalarType::Int16 || type == ScalarType::Int ||
         type == ScalarType::Int64;
}

constexpr bool is_unsigned_integer(ScalarType type) {
  return is_integer(type) && !is_signed_integer(type);
}

// A Bool counts as 32 bits, its size in a block.
constexpr uint32_t bit_width(ScalarType type) {
  constexpr uint8_t kWidths[kScalarTypeCount] = {32, 8,  8,  16, 16, 32, 32, 64, 64, 16,
                                                 32, 64, 16, 8,  8,  6,  6,  4,  8,  8};
  return kWidths[static_cast<int>(type)];
}

constexpr ScalarType integer_type(uint32_t width, bool is_signed) {
  switch (width) {
    case 8:
      return is_signed ? ScalarType::Int8 : ScalarType::Uint8;
    case 16:
      return is_signed ? ScalarType::Int16 : ScalarType::Uint16;
    case 64:
      return is_signed ? ScalarType::Int64 : ScalarType::Uint64;
    default:
      return is_signed ? ScalarType::Int : ScalarType::Uint;
  }
}

}  // namespace gliss

// SPIR-V's own operations that work lane by lane. Floats are computed as doubles and then rounded,
// which for the four basic operations gives the correctly rounded result in every narrower type.
#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "eval/lanewise.h"

namespace gliss::eval {
namespace {

// Takes the sign of the divisor.
double float_modulo(double x, double y) {
  const double rest = std::fmod(x, y);
  if (rest == 0) {
    return std::copysign(0.0, y);
  }
  return (rest < 0) != (y < 0) ? rest + y : rest;
}

// What is too small for a normal half becomes zero.
double quantize_to_half(double x) {
  const double half = to_double(ScalarType::Float16, from_double(ScalarType::Float16, x));
  return std::fabs(half) < 0x1p-14 ? std::copysign(0.0, x) : half;
}

uint64_t shift_left(uint64_t bits, uint64_t count) { return count >= 64 ? 0 : bits << count; }
uint64_t shift_right(uint64_t bits, uint64_t count) { return count >= 64 ? 0 : bits >> count; }
uint64_t low_bits(uint64_t count) { return shift_left(1, count) - 1; }

bool cannot_divide(Int x, Int y) {
  return y.s == 0 || (y.s == -1 && x.u == uint64_t{1} << (x.width - 1));
}

// Where these are undefined they give what glslc gives, since an array's size may depend on it.
uint64_t unsigned_quotient(Int x, Int y) { return y.u == 0 ? low_bits(x.width) : x.u / y.u; }
uint64_t unsigned_remainder(Int x, Int y) { return y.u == 0 ? x.u : x.u % y.u; }

uint64_t quotient(Int x, Int y) {
  if (y.s == -1) {
    return 0 - x.u;
  }
  return y.s == 0 ? low_bits(x.width - 1) : static_cast<uint64_t>(x.s / y.s);
}

int64_t remainder(Int x, Int y) {
  if (y.s == 0) {
    return x.s;
  }
  return y.s == -1 ? 0 : x.s % y.s;
}

uint64_t shift_count(Int x, Int y) { return y.u % std::max<uint64_t>(x.width, 32); }

int64_t modulo(Int x, Int y) {
  const int64_t rest = remainder(x, y);
  return rest != 0 && (rest < 0) != (y.s < 0) ? rest + y.s : rest;
}

std::pair<uint64_t, int> add_with_carry(Int x, Int y) {
  const uint64_t sum = (x.u + y.u) & low_bits(x.width);
  return {sum, sum < x.u ? 1 : 0};
}

uint64_t unsigned_high_half(Int x, Int y) {
  if (x.width < 64) {
    return x.u * y.u >> x.width;
  }
  const uint64_t low = low_bits(32);
  const uint64_t first = (x.u >> 32) * (y.u & low) + ((x.u & low) * (y.u & low) >> 32);
  const uint64_t second = (x.u & low) * (y.u >> 32) + (first & low);
  return (x.u >> 32) * (y.u >> 32) + (first >> 32) + (second >> 32);
}

// Read without its sign, a negative factor is too large by 2 to the width.
uint64_t signed_high_half(Int x, Int y) {
  return unsigned_high_half(x, y) - (x.s < 0 ? y.u : 0) - (y.s < 0 ? x.u : 0);
}

uint64_t reverse_bits(Int x) {
  uint64_t reversed = 0;
  for (uint32_t bit = 0; bit < x.width; ++bit) {
    reversed = reversed << 1 | (x.u >> bit & 1);
  }
  return reversed;
}

bool is_outside(Int base, uint64_t offset, uint64_t count) {
  return offset > base.width || count > base.width - offset;
}

Partial<uint64_t> insert_field(Int base, Int field, uint64_t offset, uint64_t count) {
  const uint64_t mask = shift_left(low_bits(count), offset);
  return undefined_if(is_outside(base, offset, count),
                      (base.u & ~mask) | (shift_left(field.u, offset) & mask));
}

Partial<uint64_t> extract_field(Int base, uint64_t offset, uint64_t count, bool is_signed) {
  const uint64_t field = shift_right(base.u, offset) & low_bits(count);
  const bool is_negative = is_signed && shift_right(field, count - 1) != 0;
  return undefined_if(is_outside(base, offset, count),
                      is_negative ? field | ~low_bits(count) : field);
}

using enum spirv::Op;

constexpr LanewiseRow<spirv::Op> kRows[] = {
    lanewise(FNegate, [](double x) { return -x; }),
    lanewise(FAdd, [](double x, double y) { return x + y; }),
    lanewise(FSub, [](double x, double y) { return x - y; }),
    lanewise(FMul, [](double x, double y) { return x * y; }),
    lanewise(VectorTimesScalar, [](double x, double y) { return x * y; }),
    lanewise(MatrixTimesScalar, [](double x, double y) { return x * y; }),
    lanewise(FDiv, [](double x, double y) { return x / y; }),
    lanewise(FRem, [](double x, double y) { return undefined_if(y == 0, std::fmod(x, y)); }),
    lanewise(FMod, [](double x, double y) { return undefined_if(y == 0, float_modulo(x, y)); }),
    lanewise(FmaKHR, [](double x, double y, double z) { return std::fma(x, y, z); }),
    lanewise(QuantizeToF16, [](double x) { return quantize_to_half(x); }),

    lanewise(SNegate, [](Int x) { return 0 - x.u; }),
    lanewise(IAdd, [](Int x, Int y) { return x.u + y.u; }),
    lanewise(ISub, [](Int x, Int y) { return x.u - y.u; }),
    lanewise(IMul, [](Int x, Int y) { return x.u * y.u; }),
    lanewise(UDiv, [](Int x, Int y) { return undefined_if(y.u == 0, unsigned_quotient(x, y)); }),
    lanewise(UMod, [](Int x, Int y) { return undefined_if(y.u == 0, unsigned_remainder(x, y)); }),
    lanewise(SDiv, [](Int x, Int y) { return undefined_if(cannot_divide(x, y), quotient(x, y)); }),
    lanewise(SRem, [](Int x, Int y) { return undefined_if(cannot_divide(x, y), remainder(x, y)); }),
    lanewise(SMod, [](Int x, Int y) { return undefined_if(cannot_divide(x, y), modulo(x, y)); }),
    lanewise(IAddCarry, [](Int x, Int y) { return add_with_carry(x, y); }),
    lanewise(ISubBorrow, [](Int x, Int y) { return std::pair(x.u - y.u, x.u < y.u ? 1 : 0); }),
    lanewise(UMulExtended,
             [](Int x, Int y) { return std::pair(x.u * y.u, unsigned_high_half(x, y)); }),
    lanewise(SMulExtended,
             [](Int x, Int y) { return std::pair(x.u * y.u, signed_high_half(x, y)); }),

    lanewise(Not, [](Int x) { return ~x.u; }),
    lanewise(BitwiseAnd, [](Int x, Int y) { return x.u & y.u; }),
    lanewise(BitwiseOr, [](Int x, Int y) { return x.u | y.u; }),
    lanewise(BitwiseXor, [](Int x, Int y) { return x.u ^ y.u; }),
    lanewise(ShiftLeftLogical,
             [](Int x, Int y) { return undefined_if(y.u >= x.width, x.u << shift_count(x, y)); }),
    lanewise(ShiftRightLogical,
             [](Int x, Int y) { return undefined_if(y.u >= x.width, x.u >> shift_count(x, y)); }),
    lanewise(ShiftRightArithmetic,
             [](Int x, Int y) { return undefined_if(y.u >= x.width, x.s >> shift_count(x, y)); }),
    lanewise(BitCount, [](Int x) { return std::popcount(x.u); }),
    lanewise(BitReverse, [](Int x) { return reverse_bits(x); }),
    lanewise(BitFieldInsert,
             [](Int base, Int field, Int offset, Int count) {
               return insert_field(base, field, offset.u, count.u);
             }),
    lanewise(BitFieldUExtract,
             [](Int base, Int offset, Int count) {
               return extract_field(base, offset.u, count.u, false);
             }),
    lanewise(BitFieldSExtract,
             [](Int base, Int offset, Int count) {
               return extract_field(base, offset.u, count.u, true);
             }),

    lanewise(LogicalNot, [](bool x) { return !x; }),
    lanewise(LogicalAnd, [](bool x, bool y) { return x && y; }),
    lanewise(LogicalOr, [](bool x, bool y) { return x || y; }),
    lanewise(LogicalEqual, [](bool x, bool y) { return x == y; }),
    lanewise(LogicalNotEqual, [](bool x, bool y) { return x != y; }),

    lanewise(IEqual, [](Int x, Int y) { return x.u == y.u; }),
    lanewise(INotEqual, [](Int x, Int y) { return x.u != y.u; }),
    lanewise(ULessThan, [](Int x, Int y) { return x.u < y.u; }),
    lanewise(SLessThan, [](Int x, Int y) { return x.s < y.s; }),
    lanewise(UGreaterThan, [](Int x, Int y) { return x.u > y.u; }),
    lanewise(SGreaterThan, [](Int x, Int y) { return x.s > y.s; }),
    lanewise(ULessThanEqual, [](Int x, Int y) { return x.u <= y.u; }),
    lanewise(SLessThanEqual, [](Int x, Int y) { return x.s <= y.s; }),
    lanewise(UGreaterThanEqual, [](Int x, Int y) { return x.u >= y.u; }),
    lanewise(SGreaterThanEqual, [](Int x, Int y) { return x.s >= y.s; }),

    lanewise(FOrdEqual, [](double x, double y) { return x == y; }),
    lanewise(FOrdNotEqual, [](double x, double y) { return std::islessgreater(x, y); }),
    lanewise(FOrdLessThan, [](double x, double y) { return x < y; }),
    lanewise(FOrdGreaterThan, [](double x, double y) { return x > y; }),
    lanewise(FOrdLessThanEqual, [](double x, double y) { return x <= y; }),
    lanewise(FOrdGreaterThanEqual, [](double x, double y) { return x >= y; }),
    lanewise(FUnordEqual, [](double x, double y) { return !std::islessgreater(x, y); }),
    lanewise(FUnordNotEqual, [](double x, double y) { return x != y; }),
    lanewise(FUnordLessThan, [](double x, double y) { return !(x >= y); }),
    lanewise(FUnordGreaterThan, [](double x, double y) { return !(x <= y); }),
    lanewise(FUnordLessThanEqual, [](double x, double y) { return !(x > y); }),
    lanewise(FUnordGreaterThanEqual, [](double x, double y) { return !(x < y); }),
    lanewise(IsNan, [](double x) { return std::isnan(x); }),
    lanewise(IsInf, [](double x) { return std::isinf(x); }),

    lanewise(FConvert, [](double x) { return x; }),
    lanewise(UConvert, [](Int x) { return x.u; }),
    lanewise(SConvert, [](Int x) { return x.s; }),
    lanewise(ConvertFToU, [](double x) { return FromFloat{x, false}; }),
    lanewise(ConvertFToS, [](double x) { return FromFloat{x, true}; }),
    lanewise(ConvertUToF, [](Int x) { return FromInteger{ScalarType::Uint64, x.u}; }),
    lanewise(ConvertSToF,
             [](Int x) { return FromInteger{ScalarType::Int64, static_cast<uint64_t>(x.s)}; }),
};

}  // namespace

const LanewiseOperation* find_lanewise(spirv::Op op) { return find_row(kRows, op); }

}  // namespace gliss::eval

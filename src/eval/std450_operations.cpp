// The operations of GLSL.std.450 that work lane by lane.
#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

#include "eval/lanewise.h"

namespace gliss::eval {
namespace {

// Unlike std::fmin and std::fmax, these give the same zero of two on every platform.
double number_min(double x, double y) { return std::isnan(x) ? y : std::min(x, y); }
double number_max(double x, double y) { return std::isnan(x) ? y : std::max(x, y); }

template <typename Value>
Partial<Value> clamp(Value x, Value low, Value high) {
  return undefined_if(low > high, std::min(std::max(x, low), high));
}

Partial<double> smooth_step(double low, double high, double x) {
  const double t = std::clamp((x - low) / (high - low), 0.0, 1.0);
  return undefined_if(low >= high, t * t * (3 - 2 * t));
}

double scale(double x, int64_t exponent) {
  constexpr int64_t kPastAnyDouble = 4096;
  return std::ldexp(x, static_cast<int>(std::clamp(exponent, -kPastAnyDouble, kPastAnyDouble)));
}

std::pair<double, double> split_whole(double x) {
  double whole = 0;
  const double fraction = std::modf(x, &whole);
  return {fraction, whole};
}

Partial<std::pair<double, int>> split_exponent(double x) {
  int exponent = 0;
  const double significand = std::frexp(x, &exponent);
  return undefined_if(!std::isfinite(x), std::pair(significand, std::isfinite(x) ? exponent : 0));
}

int highest_bit(uint64_t bits) { return 63 - std::countl_zero(bits); }

using enum spirv::Std450;

constexpr LanewiseRow<spirv::Std450> kLanewiseStd450[] = {
    lanewise(Round, [](double x) { return round_to_even(x); }),
    lanewise(RoundEven, [](double x) { return round_to_even(x); }),
    lanewise(Trunc, [](double x) { return std::trunc(x); }),
    lanewise(Floor, [](double x) { return std::floor(x); }),
    lanewise(Ceil, [](double x) { return std::ceil(x); }),
    lanewise(Fract, [](double x) { return x - std::floor(x); }),
    lanewise(FAbs, [](double x) { return std::fabs(x); }),
    lanewise(SAbs, [](Int x) { return x.s < 0 ? 0 - x.u : x.u; }),
    lanewise(FSign, [](double x) { return x > 0   ? 1.0
                                          : x < 0 ? -1.0
                                                  : 0.0; }),
    lanewise(SSign, [](Int x) { return std::clamp<int64_t>(x.s, -1, 1); }),

    lanewise(Radians, [](double x) { return x * (std::numbers::pi / 180); }),
    lanewise(Degrees, [](double x) { return x * (180 / std::numbers::pi); }),
    lanewise(Sin, [](double x) { return std::sin(x); }),
    lanewise(Cos, [](double x) { return std::cos(x); }),
    lanewise(Tan, [](double x) { return std::tan(x); }),
    lanewise(Asin, [](double x) { return undefined_if(std::fabs(x) > 1, std::asin(x)); }),
    lanewise(Acos, [](double x) { return undefined_if(std::fabs(x) > 1, std::acos(x)); }),
    lanewise(Atan, [](double x) { return std::atan(x); }),
    lanewise(Atan2,
             [](double y, double x) { return undefined_if(x == 0 && y == 0, std::atan2(y, x)); }),
    lanewise(Sinh, [](double x) { return std::sinh(x); }),
    lanewise(Cosh, [](double x) { return std::cosh(x); }),
    lanewise(Tanh, [](double x) { return std::tanh(x); }),
    lanewise(Asinh, [](double x) { return std::asinh(x); }),
    lanewise(Acosh, [](double x) { return undefined_if(x < 1, std::acosh(x)); }),
    lanewise(Atanh, [](double x) { return undefined_if(std::fabs(x) >= 1, std::atanh(x)); }),

    lanewise(Pow,
             [](double x, double y) {
               return undefined_if(x < 0 || (x == 0 && y <= 0), std::pow(x, y));
             }),
    lanewise(Exp, [](double x) { return std::exp(x); }),
    lanewise(Exp2, [](double x) { return std::exp2(x); }),
    lanewise(Log, [](double x) { return undefined_if(x <= 0, std::log(x)); }),
    lanewise(Log2, [](double x) { return undefined_if(x <= 0, std::log2(x)); }),
    lanewise(Sqrt, [](double x) { return undefined_if(x < 0, std::sqrt(x)); }),
    lanewise(InverseSqrt, [](double x) { return undefined_if(x <= 0, 1 / std::sqrt(x)); }),

    // Either operand may be the result of FMin or FMax when one is a NaN.
    lanewise(FMin, [](double x,
                      double y) { return undefined_if(std::isunordered(x, y), std::min(x, y)); }),
    lanewise(FMax, [](double x,
                      double y) { return undefined_if(std::isunordered(x, y), std::max(x, y)); }),
    lanewise(NMin, [](double x, double y) { return number_min(x, y); }),
    lanewise(NMax, [](double x, double y) { return number_max(x, y); }),
    lanewise(UMin, [](Int x, Int y) { return std::min(x.u, y.u); }),
    lanewise(UMax, [](Int x, Int y) { return std::max(x.u, y.u); }),
    lanewise(SMin, [](Int x, Int y) { return std::min(x.s, y.s); }),
    lanewise(SMax, [](Int x, Int y) { return std::max(x.s, y.s); }),
    lanewise(FClamp,
             [](double x, double low, double high) {
               return undefined_if(std::isnan(x) || !(low <= high), clamp(x, low, high).value);
             }),
    lanewise(NClamp,
             [](double x, double low, double high) {
               return undefined_if(low > high, number_min(number_max(x, low), high));
             }),
    lanewise(UClamp, [](Int x, Int low, Int high) { return clamp(x.u, low.u, high.u); }),
    lanewise(SClamp, [](Int x, Int low, Int high) { return clamp(x.s, low.s, high.s); }),

    lanewise(FMix, [](double x, double y, double a) { return x * (1 - a) + y * a; }),
    lanewise(Step, [](double edge, double x) { return x < edge ? 0.0 : 1.0; }),
    lanewise(SmoothStep,
             [](double low, double high, double x) { return smooth_step(low, high, x); }),
    lanewise(Fma, [](double x, double y, double z) { return std::fma(x, y, z); }),
    lanewise(Ldexp, [](double x, Int exponent) { return scale(x, exponent.s); }),
    lanewise(ModfStruct, [](double x) { return split_whole(x); }),
    lanewise(FrexpStruct, [](double x) { return split_exponent(x); }),

    lanewise(FindILsb, [](Int x) { return x.u == 0 ? -1 : std::countr_zero(x.u); }),
    lanewise(FindUMsb, [](Int x) { return highest_bit(x.u); }),
    lanewise(FindSMsb,
             [](Int x) { return highest_bit(static_cast<uint64_t>(x.s < 0 ? ~x.s : x.s)); }),
};

}  // namespace

const LanewiseOperation* find_lanewise(spirv::Std450 op) { return find_row(kLanewiseStd450, op); }

}  // namespace gliss::eval

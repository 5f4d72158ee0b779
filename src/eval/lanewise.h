// Lets an operation that works lane by lane be stated as one function of scalars, whose C++ types
// say what it takes and gives:
//
//   lanewise(Op::FAdd, [](double x, double y) { return x + y; })
//   lanewise(Op::ULessThan, [](Int x, Int y) { return x.u < y.u; })
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

#include "eval/evaluate.h"
#include "eval/lane.h"

namespace gliss::eval {

// In SPIR-V the operation, and not the type, says whether an integer has a sign.
struct Int {
  uint64_t u = 0;
  int64_t s = 0;
  uint32_t width = 0;
};

// A result that SPIR-V does not define for all operands.
template <typename Value>
struct Partial {
  Value value;
  bool is_undefined;
};

template <typename Value>
constexpr Partial<Value> undefined_if(bool condition, Value value) {
  return {value, condition};
}

// A float result that is rounded straight from an integer.
struct FromInteger {
  ScalarType type;
  uint64_t value;
};

// An integer result that is truncated from a float.
struct FromFloat {
  double value;
  bool is_signed;
};

enum class Family : uint8_t { Bool, Integer, Float };

struct Scalar {
  ScalarType type = ScalarType::Bool;
  Lane lane = 0;
};

struct LaneResult {
  Lane lane = 0;
  bool is_undefined = false;
  // For an operation whose result is a struct of two members.
  Lane second = 0;
};

inline constexpr size_t kMaxOperands = 4;

struct LanewiseOperation {
  LaneResult (*compute)(const Scalar* operands, ScalarType result) = nullptr;
  std::array<Family, kMaxOperands> operands{};
  uint8_t operand_count = 0;
  Family result = Family::Float;
  uint8_t member_count = 1;
};

template <typename Opcode>
struct LanewiseRow {
  Opcode op;
  LanewiseOperation operation;
};

Outcome evaluate_lanewise(const LanewiseOperation& operation, std::span<const Operand> operands,
                          Result result);

// Null for an operation that does not work lane by lane.
const LanewiseOperation* find_lanewise(spirv::Op op);
const LanewiseOperation* find_lanewise(spirv::Std450 op);

template <typename Opcode, size_t Count>
const LanewiseOperation* find_row(const LanewiseRow<Opcode> (&rows)[Count], Opcode op) {
  for (const LanewiseRow<Opcode>& row : rows) {
    if (row.op == op) {
      return &row.operation;
    }
  }
  return nullptr;
}

namespace detail {

// How each C++ type is read from a lane or written to one.
template <typename Value>
struct Codec;

template <>
struct Codec<bool> {
  static constexpr Family kFamily = Family::Bool;
  static bool decode(Scalar scalar) { return scalar.lane != 0; }
  static LaneResult encode(ScalarType, bool value) { return {value ? 1U : 0U}; }
};

template <>
struct Codec<double> {
  static constexpr Family kFamily = Family::Float;
  static double decode(Scalar scalar) { return to_double(scalar.type, scalar.lane); }
  static LaneResult encode(ScalarType type, double value) { return {from_double(type, value)}; }
};

template <>
struct Codec<Int> {
  static constexpr Family kFamily = Family::Integer;
  static Int decode(Scalar scalar) {
    const uint32_t width = bit_width(scalar.type);
    return {scalar.lane, to_integer(integer_type(width, true), scalar.lane), width};
  }
};

template <std::integral Value>
struct Codec<Value> {
  static constexpr Family kFamily = Family::Integer;
  static LaneResult encode(ScalarType type, Value value) {
    return {from_integer(type, static_cast<uint64_t>(value))};
  }
};

template <>
struct Codec<FromInteger> {
  static constexpr Family kFamily = Family::Float;
  static LaneResult encode(ScalarType type, FromInteger source) {
    return {convert(source.type, type, source.value)};
  }
};

template <>
struct Codec<FromFloat> {
  static constexpr Family kFamily = Family::Integer;
  static LaneResult encode(ScalarType type, FromFloat source);
};

template <typename Value>
struct Codec<Partial<Value>> {
  static constexpr Family kFamily = Codec<Value>::kFamily;
  static LaneResult encode(ScalarType type, Partial<Value> partial) {
    LaneResult result = Codec<Value>::encode(type, partial.value);
    result.is_undefined = partial.is_undefined;
    return result;
  }
};

template <typename First, typename Second>
struct Codec<std::pair<First, Second>> {
  static constexpr Family kFamily = Codec<First>::kFamily;
  static LaneResult encode(ScalarType type, std::pair<First, Second> members) {
    const ScalarType second_type = Codec<Second>::kFamily == kFamily ? type : ScalarType::Int;
    return {.lane = Codec<First>::encode(type, members.first).lane,
            .second = Codec<Second>::encode(second_type, members.second).lane};
  }
};

template <typename Value>
inline constexpr uint8_t kMemberCount = 1;
template <typename First, typename Second>
inline constexpr uint8_t kMemberCount<std::pair<First, Second>> = 2;
template <typename Value>
inline constexpr uint8_t kMemberCount<Partial<Value>> = kMemberCount<Value>;

template <typename Function, typename Value, typename... Parameters, size_t... Indices>
constexpr LanewiseOperation describe(std::index_sequence<Indices...>) {
  const auto compute = [](const Scalar* operands, ScalarType result) {
    return Codec<Value>::encode(result,
                                Function{}(Codec<Parameters>::decode(operands[Indices])...));
  };
  return {compute,
          {Codec<Parameters>::kFamily...},
          sizeof...(Parameters),
          Codec<Value>::kFamily,
          kMemberCount<Value>};
}

template <typename Function, typename Value, typename... Parameters>
constexpr LanewiseOperation describe(Value (Function::*)(Parameters...) const) {
  return describe<Function, Value, Parameters...>(std::index_sequence_for<Parameters...>{});
}

}  // namespace detail

template <typename Opcode, typename Function>
constexpr LanewiseRow<Opcode> lanewise(Opcode op, Function) {
  return {op, detail::describe(&Function::operator())};
}

}  // namespace gliss::eval

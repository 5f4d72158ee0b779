#include "eval/evaluate.h"

#include <bit>
#include <cmath>
#include <limits>
#include <random>
#include <vector>

#include <gtest/gtest.h>

namespace gliss::eval {
namespace {

using spirv::Op;
using spirv::Std450;
using Type = ScalarType;

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

struct Value {
  Type type;
  std::vector<Lane> lanes;
  uint32_t columns = 1;
};

Value floats(std::initializer_list<double> values, uint32_t columns = 1) {
  Value result{Type::Float, {}, columns};
  for (const double value : values) {
    result.lanes.push_back(from_double(Type::Float, value));
  }
  return result;
}

Value ints(std::initializer_list<int64_t> values, Type type = Type::Int) {
  Value result{type, {}};
  for (const int64_t value : values) {
    result.lanes.push_back(from_integer(type, static_cast<uint64_t>(value)));
  }
  return result;
}

Value bools(std::initializer_list<int64_t> values) { return ints(values, Type::Bool); }

template <typename Opcode>
Outcome run(Opcode op, const std::vector<Value>& values, Value& result) {
  std::vector<Operand> operands;
  for (const Value& value : values) {
    operands.push_back({value.type, value.lanes, value.columns});
  }
  return evaluate(op, operands, {result.type, result.lanes});
}

template <typename Opcode>
testing::AssertionResult gives(Opcode op, const std::vector<Value>& operands, const Value& expected,
                               Outcome outcome = Outcome::Evaluated) {
  Value result{expected.type, std::vector<Lane>(expected.lanes.size(), 0x5A)};
  const Outcome actual = run(op, operands, result);
  if (actual == outcome && (outcome != Outcome::Evaluated || result.lanes == expected.lanes)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "outcome " << static_cast<int>(actual) << ", lanes "
                                     << testing::PrintToString(result.lanes);
}

TEST(Lane, KnowsTheLargestValueOfEachSmallFloat) {
  const struct {
    Type type;
    Lane lane;
    double value;
    Lane overflow;
  } rows[] = {
      {Type::Float16, 0x7BFF, 65504, 0x7C00},
      {Type::BFloat16, 0x7F7F, 0x1.FEp127, 0x7F80},
      {Type::FloatE5M2, 0x7B, 57344, 0x7C},
      {Type::FloatE4M3, 0x7E, 448, 0x7F},
      {Type::FloatE3M2, 0x1F, 28, 0x1F},
      {Type::FloatE2M3, 0x1F, 7.5, 0x1F},
      {Type::FloatE2M1, 0x7, 6, 0x7},
      {Type::FloatUE8M0, 0xFE, 0x1p127, 0xFF},
      {Type::FloatMxInt8, 0x7F, 127.0 / 64, 0x7F},
      {Type::Float, 0x7F7FFFFF, 0x1.FFFFFEp127, 0x7F800000},
  };
  for (const auto& row : rows) {
    EXPECT_EQ(to_double(row.type, row.lane), row.value);
    EXPECT_EQ(from_double(row.type, row.value * 1.001),
              row.type == Type::Float16 || row.type == Type::Float ? row.overflow : row.lane);
    EXPECT_EQ(from_double(row.type, 1e300), row.overflow);
  }
}

TEST(Lane, EverySmallFloatSurvivesARoundTripAndTiesGoToEven) {
  for (const Type type : {Type::Float16, Type::BFloat16, Type::FloatE5M2, Type::FloatE4M3,
                          Type::FloatE3M2, Type::FloatE2M3, Type::FloatE2M1}) {
    const Lane sign = Lane{1} << (bit_width(type) - 1);
    for (Lane lane = 0; lane < sign && std::isfinite(to_double(type, lane)); ++lane) {
      const double value = to_double(type, lane);
      ASSERT_EQ(from_double(type, value), lane);
      ASSERT_EQ(from_double(type, -value), lane | sign);
      if (lane > 0) {
        const double middle = (to_double(type, lane - 1) + value) / 2;
        ASSERT_EQ(from_double(type, middle), lane & ~Lane{1});
        ASSERT_EQ(from_double(type, std::nextafter(middle, value)), lane);
      }
    }
  }
  EXPECT_EQ(to_double(Type::Float16, 1), 0x1p-24);
  EXPECT_TRUE(std::isnan(to_double(Type::Float16, from_double(Type::Float16, kNan))));
}

TEST(Lane, IntegersRoundOnceOnTheirWayToFloats) {
  std::mt19937_64 random(2);
  for (int round = 0; round < 5000; ++round) {
    // Near a tie, where rounding twice would show.
    const uint64_t bits = (random() << 39) + random() % 3 - 1;
    EXPECT_EQ(convert(Type::Uint64, Type::Float, bits),
              std::bit_cast<uint32_t>(static_cast<float>(bits)));
    EXPECT_EQ(convert(Type::Int64, Type::Float, bits),
              std::bit_cast<uint32_t>(static_cast<float>(static_cast<int64_t>(bits))));
  }
}

TEST(Lane, ConvertsAsConstructorsDo) {
  EXPECT_EQ(convert(Type::Int8, Type::Uint, 0xFF), 0xFFFFFFFFU);
  EXPECT_EQ(convert(Type::Uint8, Type::Int, 0xFF), 0xFFU);
  EXPECT_EQ(convert(Type::Float, Type::Int, from_double(Type::Float, -2.9)), 0xFFFFFFFEU);
  EXPECT_EQ(convert(Type::Float, Type::Bool, from_double(Type::Float, -0.0)), 0U);
  EXPECT_EQ(convert(Type::Uint64, Type::Bool, Lane{1} << 40), 1U);
  EXPECT_EQ(convert(Type::Bool, Type::Float16, 1), 0x3C00U);
}

TEST(Evaluate, IntegerOperationsTakeTheirSignFromTheOpcode) {
  EXPECT_TRUE(gives(Op::IAdd, {ints({INT32_MAX, 2}), ints({1})}, ints({INT32_MIN, 3})));
  EXPECT_TRUE(gives(Op::SDiv, {ints({-7}, Type::Uint), ints({2})}, ints({-3})));
  EXPECT_TRUE(gives(Op::UDiv, {ints({-2}), ints({2})}, ints({INT32_MAX})));
  EXPECT_TRUE(gives(Op::SRem, {ints({-7, 7}), ints({3, -3})}, ints({-1, 1})));
  EXPECT_TRUE(gives(Op::SMod, {ints({-7, 7}), ints({3, -3})}, ints({2, -2})));
  EXPECT_TRUE(
      gives(Op::ShiftRightArithmetic, {ints({-8}, Type::Int8), ints({1})}, ints({-4}, Type::Int8)));
  EXPECT_TRUE(
      gives(Op::ShiftRightLogical, {ints({-8}, Type::Int8), ints({1})}, ints({124}, Type::Int8)));
  EXPECT_TRUE(gives(Op::SLessThan, {ints({-1}), ints({0})}, bools({1})));
  EXPECT_TRUE(gives(Op::ULessThan, {ints({-1}), ints({0})}, bools({0})));
  EXPECT_TRUE(gives(Op::ConvertSToF, {ints({-1}, Type::Uint)}, floats({-1})));
  EXPECT_TRUE(gives(Op::UConvert, {ints({-1}, Type::Int8)}, ints({255})));
  EXPECT_TRUE(
      gives(Op::SUDot, {ints({-1, 2}, Type::Int8), ints({-1, 3}, Type::Int8)}, ints({-249})));
}

TEST(Evaluate, Bits) {
  EXPECT_TRUE(
      gives(Op::BitFieldSExtract, {ints({0x1F0, 0x70}), ints({4}), ints({4})}, ints({-1, 7})));
  EXPECT_TRUE(gives(Op::BitFieldSExtract, {ints({-1}), ints({32}), ints({0})}, ints({0})));
  EXPECT_TRUE(gives(Op::BitFieldUExtract, {ints({-1}), ints({0}), ints({32})}, ints({-1})));
  EXPECT_TRUE(gives(Op::BitFieldInsert, {ints({0xFFF}), ints({0x15}), ints({4}), ints({4})},
                    ints({0xF5F})));
  EXPECT_TRUE(gives(Op::BitReverse, {ints({1, 6})}, ints({INT32_MIN, 0x60000000})));
  EXPECT_TRUE(gives(Op::BitCount, {ints({-1}, Type::Int16)}, ints({16})));
  EXPECT_TRUE(gives(Std450::FindSMsb, {ints({0, -1, -2, 5})}, ints({-1, -1, 0, 2})));
  EXPECT_TRUE(gives(Std450::FindUMsb, {ints({0, -1})}, ints({-1, 31})));
  EXPECT_TRUE(gives(Std450::FindILsb, {ints({0, 12})}, ints({-1, 2})));
  EXPECT_TRUE(gives(Op::Bitcast, {ints({0x04030201})}, ints({1, 2, 3, 4}, Type::Uint8)));
  EXPECT_TRUE(gives(Op::Bitcast, {ints({1, 2})}, ints({0x200000001}, Type::Uint64)));
}

TEST(Evaluate, TwoMemberResults) {
  EXPECT_TRUE(gives(Op::IAddCarry, {ints({-1, 1}), ints({2})}, ints({1, 3, 1, 0})));
  EXPECT_TRUE(gives(Op::ISubBorrow, {ints({1}), ints({2})}, ints({-1, 1})));
  EXPECT_TRUE(gives(Op::SMulExtended, {ints({-2}), ints({3})}, ints({-6, -1})));
  EXPECT_TRUE(gives(Op::UMulExtended, {ints({-1}, Type::Uint64), ints({-1}, Type::Uint64)},
                    ints({1, -2}, Type::Uint64)));
  EXPECT_TRUE(gives(Std450::ModfStruct, {floats({-2.25})}, floats({-0.25, -2})));
  EXPECT_TRUE(
      gives(Std450::FrexpStruct, {floats({12})}, {Type::Float, {floats({0.75}).lanes[0], 4}}));
}

TEST(Evaluate, Floats) {
  EXPECT_TRUE(gives(Op::FDiv, {floats({1, 1}), floats({0, 4})}, floats({kInfinity, 0.25})));
  EXPECT_TRUE(gives(Op::FMod, {floats({-1, 1}), floats({3, -3})}, floats({2, -2})));
  EXPECT_TRUE(gives(Op::FOrdNotEqual, {floats({kNan, 1}), floats({0})}, bools({0, 1})));
  EXPECT_TRUE(gives(Op::FUnordLessThan, {floats({kNan, 1}), floats({0})}, bools({1, 0})));
  EXPECT_TRUE(
      gives(Op::QuantizeToF16, {floats({1e5, -1e-6, 1.0001})}, floats({kInfinity, -0.0, 1})));
  EXPECT_TRUE(gives(Std450::RoundEven, {floats({2.5, 3.5, -0.5})}, floats({2, 4, -0.0})));
  EXPECT_TRUE(gives(Std450::Atan2, {floats({1}), floats({0})}, floats({std::acos(0.0)})));
  EXPECT_TRUE(gives(Std450::Step, {floats({1}), floats({0, 1})}, floats({0, 1})));
  EXPECT_TRUE(
      gives(Std450::SmoothStep, {floats({0}), floats({4}), floats({1, 9})}, floats({0.15625, 1})));
  EXPECT_TRUE(gives(Std450::FMix, {floats({2}), floats({6}), floats({0.25})}, floats({3})));
  EXPECT_TRUE(gives(Std450::NClamp, {floats({kNan, 9}), floats({1}), floats({2})}, floats({1, 2})));
  EXPECT_TRUE(gives(Std450::Ldexp, {floats({3}), ints({-1, INT32_MIN})}, floats({1.5, 0})));
}

TEST(Evaluate, Bools) {
  EXPECT_TRUE(gives(Op::Select, {bools({1, 0}), ints({1, 2}), ints({3, 4})}, ints({1, 4})));
  EXPECT_TRUE(gives(Op::Any, {bools({0, 1})}, bools({1})));
  EXPECT_TRUE(gives(Op::All, {bools({0, 1})}, bools({0})));
}

TEST(Evaluate, VectorsAndMatrices) {
  const Value m = floats({1, 2, 3, 4, 5, 6}, 2);
  EXPECT_TRUE(gives(Op::MatrixTimesVector, {m, floats({1, 10})}, floats({41, 52, 63})));
  EXPECT_TRUE(gives(Op::VectorTimesMatrix, {floats({1, 10, 100}), m}, floats({321, 654})));
  EXPECT_TRUE(gives(Op::Transpose, {m}, floats({1, 4, 2, 5, 3, 6})));
  EXPECT_TRUE(
      gives(Op::OuterProduct, {floats({1, 2, 3}), floats({1, 10})}, floats({1, 2, 3, 10, 20, 30})));
  EXPECT_TRUE(gives(Op::Dot, {floats({1, 2}), floats({3, 4})}, floats({11})));
  EXPECT_TRUE(gives(Std450::Determinant, {floats({1, 2, 3, 4}, 2)}, floats({-2})));
  EXPECT_TRUE(gives(Std450::Cross, {floats({1, 2, 3}), floats({4, 5, 6})}, floats({-3, 6, -3})));
  EXPECT_TRUE(gives(Std450::Distance, {floats({4, 5}), floats({1, 1})}, floats({5})));
  EXPECT_TRUE(gives(Std450::Normalize, {floats({3, 4})}, floats({0.6, 0.8})));
  EXPECT_TRUE(gives(Std450::Reflect, {floats({1, -1}), floats({0, 1})}, floats({1, 1})));
  EXPECT_TRUE(
      gives(Std450::Refract, {floats({1, 0}), floats({0, 1}), floats({2})}, floats({0, 0})));
  EXPECT_TRUE(gives(Std450::FaceForward, {floats({2}), floats({1}), floats({1})}, floats({-2})));
}

TEST(Evaluate, AMatrixTimesItsInverseIsTheIdentity) {
  std::mt19937 random(3);
  for (uint32_t round = 0; round < 90; ++round) {
    const uint32_t order = 2 + round % 3;
    Value matrix{Type::Double, {}, order};
    for (uint32_t cell = 0; cell < order * order; ++cell) {
      // A heavy diagonal keeps it far from singular.
      const double weight = cell % (order + 1) == 0 ? 40 : 0;
      matrix.lanes.push_back(from_double(Type::Double, weight + static_cast<double>(random() % 9)));
    }
    Value inverse = matrix;
    Value product = matrix;
    ASSERT_EQ(run(Std450::MatrixInverse, {matrix}, inverse), Outcome::Evaluated);
    ASSERT_EQ(run(Op::MatrixTimesMatrix, {matrix, inverse}, product), Outcome::Evaluated);
    for (uint32_t cell = 0; cell < order * order; ++cell) {
      EXPECT_NEAR(to_double(Type::Double, product.lanes[cell]), cell % (order + 1) == 0 ? 1 : 0,
                  1e-12);
    }
  }
}

TEST(Evaluate, Packing) {
  EXPECT_TRUE(gives(Std450::PackUnorm4x8, {floats({0, 0.2, 1, 7})}, ints({0xFFFF3300})));
  EXPECT_TRUE(gives(Std450::PackSnorm2x16, {floats({-3, 1})}, ints({0x7FFF8001})));
  EXPECT_TRUE(gives(Std450::PackHalf2x16, {floats({1, -2})}, ints({0xC0003C00})));
  EXPECT_TRUE(gives(Std450::UnpackHalf2x16, {ints({0xC0003C00})}, floats({1, -2})));
  EXPECT_TRUE(gives(Std450::UnpackSnorm4x8, {ints({0x007F8180})}, floats({-1, -1, 1, 0})));
  EXPECT_TRUE(gives(Std450::UnpackUnorm2x16, {ints({0xFFFF0000})}, floats({0, 1})));
  EXPECT_TRUE(gives(Std450::PackDouble2x32, {ints({0, 0x3FF00000})},
                    {Type::Double, {from_double(Type::Double, 1)}}));
}

TEST(Evaluate, SaysWhatIsUndefined) {
  constexpr Outcome kUndefined = Outcome::Undefined;
  EXPECT_TRUE(gives(Op::UDiv, {ints({1}), ints({0})}, ints({0}), kUndefined));
  EXPECT_TRUE(gives(Op::SDiv, {ints({INT64_MIN}, Type::Int64), ints({-1}, Type::Int64)},
                    ints({0}, Type::Int64), kUndefined));
  EXPECT_TRUE(gives(Op::ShiftLeftLogical, {ints({1}), ints({32})}, ints({0}), kUndefined));
  EXPECT_TRUE(
      gives(Op::BitFieldUExtract, {ints({1}), ints({30}), ints({3})}, ints({0}), kUndefined));
  EXPECT_TRUE(gives(Op::ConvertFToS, {floats({0x1p31})}, ints({0}), kUndefined));
  EXPECT_TRUE(gives(Op::ConvertFToU, {floats({-0.5})}, ints({0})));
  EXPECT_TRUE(gives(Std450::Sqrt, {floats({-1})}, floats({0}), kUndefined));
  EXPECT_TRUE(
      gives(Std450::MatrixInverse, {floats({1, 2, 2, 4}, 2)}, floats({0, 0, 0, 0}), kUndefined));
}

TEST(Evaluate, RefusesOperandsThatDoNotFit) {
  constexpr Outcome kUnsupported = Outcome::Unsupported;
  EXPECT_TRUE(gives(Op::Load, {ints({1})}, ints({0}), kUnsupported));
  EXPECT_TRUE(gives(Op::FAdd, {ints({1}), ints({1})}, floats({0}), kUnsupported));
  EXPECT_TRUE(gives(Op::IAdd, {ints({1, 2}), ints({1, 2, 3})}, ints({0, 0}), kUnsupported));
  EXPECT_TRUE(gives(Op::Dot, {floats({1, 2}), floats({1, 2, 3})}, floats({0}), kUnsupported));
  EXPECT_TRUE(gives(Op::Bitcast, {ints({1})}, ints({0}, Type::Int64), kUnsupported));
}

// Under a sanitiser, this is also the check for undefined behaviour.
TEST(Evaluate, ResultsFitTheirTypeWhateverTheOperands) {
  std::mt19937_64 random(4);
  const Lane patterns[] = {0, 1, ~Lane{0}, Lane{1} << 63, Lane{1} << 31, 0x7F800000, 33};
  const auto any_value = [&](Type type, size_t size) {
    Value value{type, {}, size == 4 && random() % 2 == 0 ? 2U : 1U};
    for (size_t lane = 0; lane < size; ++lane) {
      const Lane bits = random() % 2 == 0 ? random() : patterns[random() % std::size(patterns)];
      value.lanes.push_back(type == Type::Bool ? bits & 1 : from_integer(type, bits));
    }
    return value;
  };
  const auto any_type = [&] { return static_cast<Type>(random() % kScalarTypeCount); };

  int evaluated = 0;
  for (int round = 0; round < 100'000; ++round) {
    const Type type = any_type();
    const size_t size = 1 + random() % 4;
    std::vector<Value> operands;
    for (size_t count = 1 + random() % 4; count > 0; --count) {
      operands.push_back(any_value(type, size));
    }
    const Type other_type = any_type();
    Value result = round % 3 == 0 ? any_value(other_type, 1 + random() % 4) : any_value(type, size);
    const Outcome outcome = round % 2 == 0
                                ? run(static_cast<Op>(80 + random() % 130), operands, result)
                                : run(static_cast<Std450>(random() % 82), operands, result);
    evaluated += outcome != Outcome::Unsupported ? 1 : 0;
    for (const Lane lane : result.lanes) {
      ASSERT_EQ(lane, from_integer(result.type, lane)) << "in round " << round;
    }
  }
  EXPECT_GT(evaluated, 1000);
}

}  // namespace
}  // namespace gliss::eval

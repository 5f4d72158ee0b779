// Every built-in function of values gives the same result folded as it does on a device.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "base/format.h"
#include "gliss/compile.h"
#include "glsl/builtins/functions.h"
#include "support/run.h"
#include "support/spirv_tools.h"

namespace gliss::glsl {
namespace {

using Form = TypePattern::Form;

constexpr Scalars kTestedScalars = {ScalarType::Float,  ScalarType::Int,    ScalarType::Uint,
                                    ScalarType::Bool,   ScalarType::Double, ScalarType::Int8,
                                    ScalarType::Uint16, ScalarType::Int64,  ScalarType::Uint64};

// A scalar, vector or matrix type.
struct Basic {
  ScalarType scalar = ScalarType::Float;
  uint32_t rows = 1;
  uint32_t columns = 1;
};

std::string scalar_name(ScalarType scalar) {
  if (scalar == ScalarType::Bool) {
    return "bool";
  }
  const char* stem = is_float(scalar) ? "float" : is_signed_integer(scalar) ? "int" : "uint";
  return format("{}{}_t", stem, bit_width(scalar));
}

std::string name_of(Basic type) {
  if (type.rows == 1) {
    return scalar_name(type.scalar);
  }
  const std::string prefix =
      type.scalar == ScalarType::Bool
          ? "b"
          : format("{}{}", scalar_name(type.scalar)[0], bit_width(type.scalar));
  return type.columns == 1 ? format("{}vec{}", prefix, type.rows)
                           : format("{}mat{}x{}", prefix, type.columns, type.rows);
}

Basic resolve(const TypePattern& pattern, Basic generic) {
  const ScalarType scalar = pattern.scalar_for(generic.scalar);
  switch (pattern.form) {
    case Form::Generic:
      return {scalar, generic.rows, generic.columns};
    case Form::Column:
      return {scalar, generic.rows};
    case Form::Row:
      return {scalar, generic.columns};
    case Form::Transposed:
      return {scalar, generic.columns, generic.rows};
    default:
      return {scalar, pattern.rows, pattern.columns};
  }
}

bool is_foldable_core_function(const BuiltinFunction& function) {
  const Signature& signature = function.signature;
  const bool has_output = std::any_of(signature.parameters.begin(), signature.parameters.end(),
                                      [](TypePattern each) { return each.role == Role::Out; });
  return function.action.is_pure && !has_output && function.availability.glsl_since <= 450;
}

class ShaderMaker {
 public:
  explicit ShaderMaker(uint32_t seed) : random_(seed) {}

  void add_call(const BuiltinFunction& function, ScalarType scalar) {
    const Basic generic = pick_shape(function.family.shapes, scalar);
    std::string folded;
    std::string computed;
    for (size_t index = 0; index < function.signature.count; ++index) {
      const TypePattern& pattern = function.signature.parameters[index];
      const Basic type = resolve(pattern, generic);
      const std::string value = make_value(function.name.view(), index, type);
      const std::string variable = format("a{}_{}", calls_, index);
      body_ += format("{0} {1} = {2}; if (zero != 0) {1} = {0}(zero);\n", name_of(type), variable,
                      value);
      folded += (index == 0 ? "" : ", ") + value;
      computed += (index == 0 ? "" : ", ") + variable;
    }
    const Basic result = resolve(function.signature.result, generic);
    body_ += format("const {0} f{1} = {2}({3}); {0} c{1} = {2}({4});\n", name_of(result), calls_,
                    function.name.view(), folded, computed);
    record(result, format("{}({})", function.name.view(), folded));
    ++calls_;
  }

  void expect_agreement() const {
    const std::string text = format(
        "#version 450\n#extension GL_EXT_shader_explicit_arithmetic_types : require\n"
        "layout(binding = 0) buffer Data {{ uint words[]; }};\n"
        "void main() {{ uint zero = words[0];\n{}}}\n",
        body_);
    CompileOptions options;
    options.stage = Stage::Compute;
    options.target.env = TargetEnv::Vulkan1_2;
    const CompileResult module = compile({"folding.comp", text}, options);
    ASSERT_TRUE(module.succeeded()) << module.diagnostics.front().message;
    ASSERT_EQ(test::validation_error(module.words, {options.target}), "");
    const test::RunRequest request = {.modules = {{Stage::Compute, module.words}}};
    if (const std::string obstacle = test::obstacle_to_running(request); !obstacle.empty()) {
      GTEST_SKIP() << obstacle;
    }
    const std::vector<uint32_t> words = test::run(request).words;
    for (size_t index = 0; index < pairs_.size(); ++index) {
      expect_same(pairs_[index], words.at(2 * index), words.at(2 * index + 1));
    }
  }

 private:
  struct Pair {
    std::string call;
    bool is_float = false;
  };

  static void expect_same(const Pair& pair, uint32_t folded, uint32_t computed) {
    if (!pair.is_float) {
      EXPECT_EQ(folded, computed) << pair.call;
      return;
    }
    const auto expected = std::bit_cast<float>(computed);
    if (std::isfinite(expected)) {
      EXPECT_NEAR(std::bit_cast<float>(folded), expected, 2e-3 * std::max(1.0F, std::abs(expected)))
          << pair.call;
    }
  }

  uint32_t below(uint32_t bound) { return static_cast<uint32_t>(random_() % bound); }

  Basic pick_shape(Shapes shapes, ScalarType scalar) {
    std::vector<Basic> choices;
    for (const Shape shape : shapes) {
      const uint32_t size = 2 + below(3);
      if (shape <= Shape::Vector4) {
        choices.push_back({scalar, static_cast<uint32_t>(shape) + 1});
      } else if (shape == Shape::SquareMatrix || shape == Shape::OblongMatrix) {
        choices.push_back({scalar, size, shape == Shape::SquareMatrix ? size : 2 + (size - 1) % 3});
      }
    }
    return choices.empty() ? Basic{} : choices[below(static_cast<uint32_t>(choices.size()))];
  }

  // Within the domain of the function. Steps of 1/64 keep float and double arithmetic alike.
  double make_real(std::string_view function, size_t argument) {
    const double unit = (1 + below(62)) / 64.0;
    const double sign = below(2) == 0 ? 1 : -1;
    if ((function == "clamp" && argument > 0) || (function == "smoothstep" && argument < 2)) {
      return unit + static_cast<double>(argument) - 1;
    }
    if (function == "asin" || function == "acos" || function == "atanh") {
      return sign * unit;
    }
    const bool is_positive = function == "pow" || function == "acosh" ||
                             function.starts_with("log") || function.ends_with("sqrt");
    // round() and the packing functions may take a half either way.
    return is_positive ? 1 + 4 * unit : sign * (2 * unit + 1.0 / 1024);
  }

  std::string make_lane(std::string_view function, size_t argument, ScalarType scalar) {
    if (is_float(scalar)) {
      return format("{:.10f}", make_real(function, argument));
    }
    if (scalar == ScalarType::Bool) {
      return below(2) == 0 ? "false" : "true";
    }
    const size_t first_count = function == "bitfieldInsert" ? 2 : 1;
    if ((function.starts_with("bitfield") || function == "ldexp") && argument >= first_count) {
      return format("{}", below(bit_width(scalar) / 2));
    }
    if (function == "clamp" && argument > 0) {
      return format("{}", 50 * (argument - 1) + below(50));
    }
    return format("{}ul", random_() >> (below(2) == 0 ? 0 : below(64)));
  }

  std::string make_value(std::string_view function, size_t argument, Basic type) {
    std::string lanes;
    for (uint32_t lane = 0; lane < type.rows * type.columns; ++lane) {
      // A heavy diagonal keeps a matrix well away from singular.
      const bool is_diagonal = type.columns > 1 && lane / type.rows == lane % type.rows;
      lanes += (lane == 0 ? "" : ", ") + make_lane(function, argument, type.scalar) +
               (is_diagonal ? " + 9.0" : "");
    }
    return format("{}({})", name_of(type), lanes);
  }

  // Stores one lane, chosen at random, of the folded and of the computed result.
  void record(Basic type, const std::string& call) {
    std::string lane = type.columns > 1 ? format("[{}]", below(type.columns)) : "";
    lane += type.rows > 1 ? format("[{}]", below(type.rows)) : "";
    const auto word = [&](char which) {
      const std::string value = format("{}{}{}", which, calls_, lane);
      return is_float(type.scalar) ? format("floatBitsToUint(float({}))", value)
                                   : format("uint(uint64_t({0}) ^ uint64_t({0}) >> 32)", value);
    };
    body_ += format("words[{}] = {}; words[{}] = {};\n", 2 * pairs_.size(), word('f'),
                    2 * pairs_.size() + 1, word('c'));
    pairs_.push_back({call + lane, is_float(type.scalar)});
  }

  std::mt19937_64 random_;
  std::string body_;
  std::vector<Pair> pairs_;
  uint32_t calls_ = 0;
};

class Folding : public testing::TestWithParam<uint32_t> {};

TEST_P(Folding, AgreesWithExecution) {
  ShaderMaker maker(GetParam());
  for (const BuiltinRow row : all_builtin_functions()) {
    const BuiltinFunction& function = builtin_function(row);
    if (!is_foldable_core_function(function)) {
      continue;
    }
    const Scalars scalars = function.family.scalars;
    for (const ScalarType scalar : scalars.empty() ? ScalarType::Float : scalars& kTestedScalars) {
      maker.add_call(function, scalar);
    }
  }
  maker.expect_agreement();
}

INSTANTIATE_TEST_SUITE_P(Seeds, Folding, testing::Values(1U, 2U, 3U));

}  // namespace
}  // namespace gliss::glsl

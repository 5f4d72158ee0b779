// A random struct keeps every scalar on a random way between two blocks with different layouts.

#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "base/format.h"
#include "gliss/compile.h"
#include "support/run.h"
#include "support/spirv_tools.h"

namespace gliss {
namespace {

// What selects one scalar from a value, such as ".m1[2].y".
struct Leaf {
  std::string path;
  std::string_view scalar;
};

struct TypeShape {
  std::string name;
  std::vector<Leaf> leaves;
};

struct BasicType {
  std::string_view name;
  std::string_view scalar;
  std::vector<int> dimensions;
};

std::vector<Leaf> repeated(const std::vector<Leaf>& leaves, int count) {
  std::vector<Leaf> all;
  for (int index = 0; index < count; ++index) {
    for (const Leaf& leaf : leaves) {
      all.push_back({format("[{}]{}", index, leaf.path), leaf.scalar});
    }
  }
  return all;
}

class ShaderMaker {
 public:
  explicit ShaderMaker(uint32_t seed) : random_(seed) {
    const std::vector<BasicType> basics = {{"float", "float", {}},      {"bool", "bool", {}},
                                           {"bvec3", "bool", {3}},      {"ivec2", "int", {2}},
                                           {"vec3", "float", {3}},      {"double", "double", {}},
                                           {"mat2x3", "float", {3, 2}}, {"mat2", "float", {2, 2}}};
    for (const BasicType& basic : basics) {
      std::vector<Leaf> leaves = {{"", basic.scalar}};
      for (const int dimension : basic.dimensions) {
        leaves = repeated(leaves, dimension);
      }
      types_.push_back({std::string(basic.name), leaves});
    }
    add_struct(false);
    add_struct(true);
  }

  // The results are the verdicts of == and !=, then each scalar of the copy.
  std::string source() {
    std::string fill;
    std::string report;
    const std::vector<Leaf>& leaves = types_.back().leaves;
    for (size_t index = 0; index < leaves.size(); ++index) {
      const Leaf& leaf = leaves[index];
      fill += format("from{} = {}({});\n", leaf.path, leaf.scalar, value_of(index));
      report += format("results[{}] = uint(to{});\n", index + 2, leaf.path);
    }
    const Leaf& changed = leaves[pick(leaves.size())];
    const std::string from_layout = layout();
    const std::string to_layout = layout();
    const std::string copy = way();
    return format(R"(#version 450
#extension GL_EXT_scalar_block_layout : require
{0}
#define T {1}
layout(binding = 0) buffer Results {{ uint results[]; }};
layout(binding = 0, {2}) buffer From {{ layout(offset = 4096) T from; }};
layout(binding = 0, {3}) buffer To {{ layout(offset = 10240) T to; }};
shared T relay;
T pass(T value) {{ return value; }}
void assign(T value, out T target) {{ target = value; }}
void keep(inout T value) {{}}
void main() {{
{4}{5}
{6}results[0] = uint(to == from);
to{7} = {8}(!bool(to{7}));
results[1] = uint(to != from);
}})",
                  declarations_, types_.back().name, from_layout, to_layout, fill, copy, report,
                  changed.path, changed.scalar);
  }

  std::vector<uint32_t> expected_results() const {
    std::vector<uint32_t> results = {1, 1};
    for (size_t index = 0; index < types_.back().leaves.size(); ++index) {
      results.push_back(value_of(index));
    }
    return results;
  }

 private:
  size_t pick(size_t count) { return random_() % count; }

  uint32_t value_of(size_t leaf) const {
    const auto number = static_cast<uint32_t>(leaf);
    return types_.back().leaves[leaf].scalar == "bool" ? number % 2 : number + 2;
  }

  void add_struct(bool holds_previous) {
    // Nine elements are too many to convert in line.
    constexpr int kLengths[] = {0, 0, 1, 3, 9};
    TypeShape made = {format("S{}", types_.size()), {}};
    declarations_ += format("struct {} {{", made.name);
    for (int member = 0; member < 3; ++member) {
      const bool is_nested = holds_previous && member == 1;
      const TypeShape& type = is_nested ? types_.back() : types_[pick(kBasicCount)];
      const int length = kLengths[pick(std::size(kLengths) - (is_nested ? 1 : 0))];
      declarations_ +=
          format(" {} m{}{};", type.name, member, length != 0 ? format("[{}]", length) : "");
      for (const Leaf& leaf : length != 0 ? repeated(type.leaves, length) : type.leaves) {
        made.leaves.push_back({format(".m{}{}", member, leaf.path), leaf.scalar});
      }
    }
    declarations_ += " };\n";
    types_.push_back(made);
  }

  std::string layout() {
    constexpr std::string_view kPackings[] = {"std140", "std430", "scalar"};
    const std::string_view packing = kPackings[pick(std::size(kPackings))];
    return format("{}, {}_major", packing, pick(2) == 0 ? "row" : "column");
  }

  std::string way() {
    constexpr std::string_view kWays[] = {
        "to = from;",
        "to = pass(pass(from));",
        "assign(from, to);",
        "to = from; keep(to);",
        "to = relay = from;",
        "to = results[0] != 0 ? to : from;",
        "to = T(from.m0, from.m1, pass(from).m2);",
        "to = T[](to, from)[results[0] + 1];",
        "to.m0 = from.m0; to.m1 = from.m1; to.m2 = from.m2;",
    };
    return std::string(kWays[pick(std::size(kWays))]);
  }

  static constexpr size_t kBasicCount = 8;

  std::mt19937 random_;
  std::vector<TypeShape> types_;
  std::string declarations_;
};

class AggregateCopies : public testing::TestWithParam<uint32_t> {};

TEST_P(AggregateCopies, KeepEveryScalar) {
  ShaderMaker maker(GetParam());
  const std::string source = maker.source();
  SCOPED_TRACE(source);
  CompileOptions options;
  options.stage = Stage::Compute;
  // Only the later version has OpCopyLogical.
  options.target.env = GetParam() % 2 == 0 ? TargetEnv::Vulkan1_0 : TargetEnv::Vulkan1_2;
  const CompileResult result = compile({"copy.comp", source}, options);
  ASSERT_TRUE(result.succeeded()) << result.diagnostics.front().message;
  ASSERT_EQ(test::validation_error(result.words, {options.target}), "");

  const test::RunRequest request = {.modules = {{Stage::Compute, result.words}}};
  if (const std::string obstacle = test::obstacle_to_running(request); !obstacle.empty()) {
    GTEST_SKIP() << obstacle;
  }
  const std::vector<uint32_t> expected = maker.expected_results();
  std::vector<uint32_t> results = test::run(request).words;
  results.resize(expected.size());
  EXPECT_EQ(results, expected);
}

INSTANTIATE_TEST_SUITE_P(Seeds, AggregateCopies, testing::Range(0U, 16U));

}  // namespace
}  // namespace gliss

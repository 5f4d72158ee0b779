#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/format.h"
#include "support/run.h"
#include "unit/link/linking.h"

namespace gliss::test {
namespace {

LinkResult link_optimized(const std::string& vertex, const std::string& fragment,
                          OptimizationLevel level = OptimizationLevel::Performance) {
  CompileOptions options;
  options.optimization = level;
  return link_files(
      {{"a.vert", "#version 450\n" + vertex}, {"a.frag", "#version 450\n" + fragment}}, options);
}

std::string varying_types(const std::vector<reflection::Variable>& variables) {
  std::string text;
  for (const reflection::Variable& variable : variables) {
    text += format("{}:{} ", variable.name, variable.type.rows);
  }
  return text;
}

TEST(Narrowing, ConstantRepeatedAndUnreadComponentsGo) {
  const LinkResult result = link_optimized(R"(
    layout(location = 0) in vec4 p;
    layout(location = 0) out vec4 uv;
    layout(location = 1) out vec2 again;
    layout(location = 2) out vec3 fixed_tint;
    layout(location = 3) out vec3 partly;
    void main() {
      uv = vec4(p.xy, 0, 1);
      again = p.yx;
      fixed_tint = vec3(0.5);
      partly = vec3(sin(p.x), p.z, p.w);
    })",
                                           R"(
    layout(location = 0) in vec4 uv;
    layout(location = 1) in vec2 again;
    layout(location = 2) in vec3 fixed_tint;
    layout(location = 3) in vec3 partly;
    layout(location = 0) out vec4 color;
    void main() { color = uv * again.xyxy + vec4(fixed_tint, partly.z); })");
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(varying_types(result.stages[0].reflection.outputs), "uv:2 partly:1 ");
  EXPECT_EQ(varying_types(result.stages[1].reflection.inputs), "uv:2 partly:1 ");
  EXPECT_EQ(disassemble(result.stages[0].words).find("Sin"), std::string::npos);
}

TEST(Narrowing, AnInvariantVaryingDoesNotJoinAPlainOne) {
  const LinkResult result = link_optimized(R"(
    layout(location = 0) in vec2 p;
    layout(location = 0) out vec2 plain;
    layout(location = 1) invariant out vec2 exact;
    void main() { plain = exact = p * p; })",
                                           R"(
    layout(location = 0) in vec2 plain;
    layout(location = 1) in vec2 exact;
    layout(location = 0) out vec2 color;
    void main() { color = plain + exact; })");
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(varying_types(result.stages[0].reflection.outputs), "plain:2 exact:2 ");
  EXPECT_TRUE(result.stages[0].reflection.outputs[1].is_invariant);
}

TEST(Narrowing, WhatIsCapturedOrInterpolatedOtherwiseStays) {
  const LinkResult result = link_optimized(R"(
    layout(location = 0) in vec2 p;
    layout(location = 0) out vec2 plain;
    layout(location = 1) flat out vec2 level;
    layout(location = 2, xfb_offset = 0) out vec2 captured;
    layout(location = 3) out vec2 per_sample;
    layout(location = 4) out vec2 moved;
    void main() { plain = level = captured = per_sample = moved = p; })",
                                           R"(
    layout(location = 0) in vec2 plain;
    layout(location = 1) flat in vec2 level;
    layout(location = 2) in vec2 captured;
    layout(location = 3) sample in vec2 per_sample;
    layout(location = 4) in vec2 moved;
    layout(location = 0) out vec2 color;
    void main() {
      color = plain + level + captured.x + per_sample.x + interpolateAtOffset(moved, vec2(0.25));
    })");
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(varying_types(result.stages[1].reflection.inputs),
            "plain:2 level:2 captured:2 per_sample:2 moved:2 ");
}

TEST(Narrowing, RandomProgramsDrawTheSame) {
  std::mt19937 random(7);
  const auto one_of = [&](std::vector<const char*> choices) {
    return choices[random() % choices.size()];
  };
  const auto value = [&] { return one_of({"p.x", "p.y", "p.x", "q", "0.25", "0.5"}); };
  const auto lane = [&] { return one_of({".x", ".y", ".z", ".w", "[n]"}); };
  for (int round = 0; round < 12; ++round) {
    std::string outputs;
    std::string inputs;
    std::string writes;
    std::string reads;
    for (int index = 0; index < 4; ++index) {
      const char* kind = one_of({"", "", "flat", "centroid"});
      outputs += format("layout(location = {0}) {1} out vec4 v{0};\n", index, kind);
      inputs += format("layout(location = {0}) {1} in vec4 v{0};\n", index, kind);
      const std::vector<const char*> values = {value(), value(), value(), value(), value()};
      writes += format("v{} = vec4({}, {}, {}, {});\n", index, values[0], values[1], values[2],
                       values[3]);
      const char* guard = one_of({"if (false)", "if (false)", "if (n == 1)", ""});
      writes += format("{} v{}{} = {};\n", guard, index, lane(), values[4]);
      reads += format("color[{0}] += v{0}{1};\n", index, lane());
      reads += format("color.xy += v{}.{};\n", index, one_of({"xy", "wx", "zz"}));
    }
    std::vector<RunResult> pictures;
    for (const OptimizationLevel level :
         {OptimizationLevel::None, OptimizationLevel::Performance}) {
      const LinkResult result = link_optimized(outputs + R"(void main() {
            int n = gl_VertexIndex;
            vec2 p = vec2(n == 1 ? 3 : -1, n == 2 ? 3 : -1);
            float q = p.x * 2 + p.y;
            gl_Position = vec4(p, 0, 1);)" + writes +
                                                   "}",
                                               inputs + R"(layout(location = 0) out vec4 color;
            void main() { int n = int(gl_FragCoord.x); color = vec4(0);)" +
                                                   reads + "}",
                                               level);
      ASSERT_EQ(first_message(result), "") << writes << reads;
      pictures.push_back(run({.modules = {{Stage::Vertex, result.stages[0].words},
                                          {Stage::Fragment, result.stages[1].words}}}));
    }
    for (size_t pixel = 0; pixel < pictures[0].pixels.size(); ++pixel) {
      for (size_t channel = 0; channel < 4; ++channel) {
        ASSERT_NEAR(pictures[0].pixels[pixel][channel], pictures[1].pixels[pixel][channel], 1e-3)
            << outputs << writes << reads;
      }
    }
  }
}

}  // namespace
}  // namespace gliss::test

// What WGSL cannot say is an error with a name, at the line that is marked `// here`.

#include <algorithm>
#include <ostream>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "base/format.h"
#include "gliss/names.h"
#include "gliss/text.h"
#include "support/diagnostics.h"

namespace gliss::test {
namespace {

struct WgslRefusal {
  std::string_view name;
  std::string_view stage;
  DiagnosticName diagnostic;
  std::string_view message;
  std::string_view source;
};

std::ostream& operator<<(std::ostream& out, const WgslRefusal& refusal) {
  return out << refusal.name;
}

// clang-format off
constexpr WgslRefusal kWgslRefusals[] = {
    {"Geometry", "geom", "wgsl-stage"_diag, "no 'geom' stage", R"(
      layout(points) in; layout(points, max_vertices = 1) out;
      void main() {} // here)"},
    {"Feedback", "vert", "wgsl-mode"_diag, "transform feedback", R"(
      layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out float x;
      void main() { x = 1; } // here)"},
    {"EarlyTests", "frag", "wgsl-mode"_diag, "early fragment tests", R"(
      layout(early_fragment_tests) in;
      void main() { if (gl_FragCoord.x > 1) discard; } // here)"},
    {"Double", "comp", "wgsl-type"_diag, "64-bit floats", R"(
      layout(binding = 0) buffer B { double unused; float x; };
      void main() { x += 1;
        x = float(double(x) * 3); } // here)"},
    {"Reference", "comp", "wgsl-type"_diag, "buffer references", R"(
      #extension GL_EXT_buffer_reference : require
      layout(buffer_reference) buffer R { int x; };
      layout(push_constant) uniform P { R r; };
      void main() {
        r.x = 1; } // here)"},
    {"Interpolant", "frag", "wgsl-operation"_diag, "interpolate", R"(
      layout(location = 0) in float x; layout(location = 0) out float y;
      void main() {
        y = interpolateAtCentroid(x); } // here)"},
    {"QueryLod", "frag", "wgsl-operation"_diag, "OpImageQueryLod", R"(
      layout(binding = 0) uniform sampler2D s; layout(location = 0) out vec2 y;
      void main() {
        y = textureQueryLod(s, gl_FragCoord.xy); } // here)"},
    {"PointSize", "vert", "wgsl-builtin"_diag, "gl_PointSize", R"(
      void main() {
        gl_PointSize = 4.0; } // here)"},
    {"PointCoord", "frag", "wgsl-builtin"_diag, "PointCoord", R"(
      layout(location = 0) out vec2 y;
      void main() {
        y = gl_PointCoord; } // here)"},
    {"LoneSecondSource", "frag", "wgsl-varying"_diag, "dual-source", R"(
      layout(location = 0, index = 1) out vec4 y; // here
      void main() { y = vec4(1); })"},
    {"TexelBuffer", "frag", "wgsl-resource"_diag, "texel buffers", R"(
      layout(binding = 0) uniform samplerBuffer s; // here
      layout(location = 0) out vec4 y;
      void main() { y = texelFetch(s, 0); })"},
    {"UnsizedUniforms", "frag", "wgsl-resource"_diag, "in a uniform block", R"(
      #extension GL_EXT_uniform_buffer_unsized_array : require
      layout(binding = 0) uniform U { int i; vec4 v[]; }; // here
      layout(location = 0) out vec4 y;
      void main() { y = v[i]; })"},
    {"VertexWrite", "vert", "wgsl-resource"_diag, "vertex shader write", R"(
      layout(binding = 0) buffer B { int x; };
      void main() {
        x = 1; } // here)"},
    {"UnsizedDescriptors", "frag", "wgsl-resource"_diag, "arrays of resources", R"(
      #extension GL_EXT_nonuniform_qualifier : require
      layout(binding = 0) uniform sampler2D s[]; // here
      layout(location = 0) out vec4 y;
      void main() { y = texture(s[int(gl_FragCoord.x)], vec2(0)); })"},
    {"ShadowBias", "frag", "wgsl-texture-access"_diag, "compare depths with a bias", R"(
      layout(binding = 0) uniform sampler2DShadow s; layout(location = 0) out float y;
      void main() {
        y = texture(s, gl_FragCoord.xyz, 1.0); } // here)"},
    {"IntegerSample", "frag", "wgsl-texture-access"_diag, "texture of integers", R"(
      layout(binding = 0) uniform usampler2D s; layout(location = 0) out uvec4 y;
      void main() {
        y = texture(s, gl_FragCoord.xy); } // here)"},
    {"ImageAtomic", "comp", "wgsl-atomic"_diag, "on images", R"(
      layout(binding = 0, r32ui) uniform uimage2D image;
      void main() {
        imageAtomicAdd(image, ivec2(0), 1u); } // here)"},
    {"BarrierAfterReturn", "comp", "wgsl-barrier"_diag, "may differ", R"(
      layout(local_size_x = 4) in;
      uint index() { return gl_LocalInvocationID.x; }
      void wait() {
        barrier(); } // here
      void main() { if (index() > 2) return; wait(); })"},
    {"Fence", "comp", "wgsl-barrier"_diag, "order atomic operations", R"(
      layout(binding = 0) coherent buffer B { int data; int flag; };
      void main() { data = 1;
        memoryBarrierBuffer(); // here
        atomicExchange(flag, 1); })"},
    {"PackedHalves", "comp", "wgsl-layout"_diag, "16-bit", R"(
      #extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
      #extension GL_EXT_scalar_block_layout : require
      layout(binding = 0, scalar) buffer B { float16_t x; f16vec3 y; }; // here
      void main() { y = f16vec3(x); })"},
    {"LongArray", "comp", "wgsl-limit"_diag, "65535 elements", R"(
      shared float a[70000]; // here
      void main() { a[gl_LocalInvocationIndex] = 1; })"},
    {"HugeArray", "comp", "wgsl-limit"_diag, "more bytes", R"(
      float a[60000][60000];
      void main() { a[gl_LocalInvocationIndex][0] = 1; } // here)"},
    {"LongPrivateArray", "comp", "wgsl-limit"_diag, "65535 elements", R"(
      float a[70000];
      void main() { a[gl_LocalInvocationIndex] = 1; } // here)"},
};
// clang-format on

class WgslRefusals : public testing::TestWithParam<WgslRefusal> {};

TEST_P(WgslRefusals, HaveANameAndALine) {
  const WgslRefusal& refusal = GetParam();
  const std::string text = format("#version 460{}", refusal.source);
  const TextResult result = to_text({"test", text}, {.stage = find_stage(refusal.stage)}, {});
  ASSERT_TRUE(reports(result, refusal.diagnostic, refusal.message));
  const std::string_view before = std::string_view(text).substr(0, text.find("// here"));
  EXPECT_EQ(result.diagnostics.back().range.line, 1 + std::ranges::count(before, '\n'));
  EXPECT_EQ(result.output.text, "");
}

INSTANTIATE_TEST_SUITE_P(Each, WgslRefusals, testing::ValuesIn(kWgslRefusals),
                         testing::PrintToStringParamName());

TEST(WgslLimits, NestingPastTheLimitIsRefused) {
  const auto translate = [](int depth) {
    std::string text = "#version 450\nlayout(binding = 0) buffer B { int x; };\nvoid main() {";
    for (int level = 0; level < depth; ++level) {
      text += "if (++x > 0)";
    }
    return to_text({"test", text + "x = 0; }"}, {.stage = Stage::Compute}, {});
  };
  EXPECT_TRUE(translate(62).succeeded());
  EXPECT_TRUE(reports(translate(63), "wgsl-limit"_diag, "nest"));
}

}  // namespace
}  // namespace gliss::test

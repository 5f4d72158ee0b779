// The GLSL and ESSL back end: how its text reads, what its mapping says, and what it refuses. The
// shaders under tests/shaders/opengl_text check what the text computes.

#include <bit>
#include <cmath>
#include <random>
#include <string>

#include <fast_float/fast_float.h>
#include <gtest/gtest.h>

#include "gliss/assembly.h"
#include "gliss/text.h"
#include "support/diagnostics.h"
#include "support/opengl.h"
#include "text/common/literals.h"

namespace gliss::test {
namespace {

using enum TextLanguage;

TextResult translate(Stage stage, const std::string& body, const TextOptions& options) {
  return to_text({"a.glsl", "#version 450\n" + body}, {.stage = stage}, options);
}

TextStage fragment(const std::string& body, TextLanguage language = Glsl450) {
  const TextResult result = translate(Stage::Fragment, "layout(location = 0) out vec4 o;\n" + body,
                                      {.language = language});
  EXPECT_TRUE(result.succeeded()) << result.diagnostics.front().message;
  return result.output;
}

testing::AssertionResult has_text(const TextStage& stage, std::string_view part) {
  if (stage.text.find(part) == std::string::npos) {
    return testing::AssertionFailure() << "no '" << part << "' in\n" << stage.text;
  }
  return testing::AssertionSuccess();
}

// The first pixel that the program draws on OpenGL.
void expect_color(const TextProgram& program, std::array<float, 4> color,
                  const RunRequest& request = {}) {
  const auto results = run_on_opengl({&program, 1}, request);
  if (!results) {
    GTEST_SKIP() << "this needs Mesa's OpenGL";
  }
  ASSERT_EQ(results->front().error, "");
  EXPECT_EQ(results->front().pixels.front(), color) << program.stages.back().text;
}

TEST(GlslText, ASamplerThatIsPassedOnIsAPlainParameter) {
  EXPECT_TRUE(has_text(fragment(R"(layout(binding = 0) uniform sampler2D picture;
vec4 inner(sampler2D s) { return texture(s, vec2(0)); }
vec4 outer(sampler2D s) { return inner(s); }
void main() { o = outer(picture); })"),
                       "vec4 outer(sampler2D s)"));
}

// WebGL 2.0, "Unsupported variants of GLSL ES 3.00 operators".
TEST(GlslText, AVoidCallIsNoOperandOfAComma) {
  EXPECT_TRUE(has_text(fragment(R"(void f() { o.x += 1; }
void main() { for (int i = 0; i < 4; f(), ++i) { if (o.y > i) continue; o.z += 1; } })",
                                Essl300),
                       " f();\n"));
}

TEST(GlslText, ReadsAsItsAuthorWroteIt) {
  const std::string functions = R"(
float weigh(mat2 turn, out float rest, inout vec2 at, float gain) {
    rest = turn[0].y;
    gain *= 2.0;
    at -= turn * at.yx;
    return at.x > 0.0 && sin(at.y) < 0.5 ? gain / 3.0 : cos(gain);
}

void main() {
    vec2 at = gl_FragCoord.xy;
    for (int i = 0; i < 4; i++) {
        if (i == 1) {
            break;
        } else if ((i & 2) != 0) {
            o.xz += at * (at.x - 1.5);
        } else {
            o.w = weigh(mat2(at, at), o.y, at, 0.1);
        }
    }
    while (at.x < 9.0) {
        at *= 2.0;
    }
    do {
        at.y -= 1.0;
    } while (at.y > 0.0);
    switch (int(at.x)) {
        case 1:
            o.x = 1.0;
        case 2:
        default:
            o = -o;
            break;
    }
}
)";
  EXPECT_TRUE(has_text(fragment(functions), functions));
}

TEST(GlslText, AValueIsNamedRatherThanMovedPastAWriteOrIntoABranch) {
  const TextStage stage = fragment(R"(
    layout(binding = 0) uniform sampler2D image;
    float total;
    float bump() { return total += 1.0; }
    void main() {
      o.x = total + bump();
      o.y = mix(0.5, texture(image, o.xy).x, o.x > 0.0);
    })");
  EXPECT_TRUE(has_text(stage, "float t = total;\n    o.x = t + bump();"));
  EXPECT_TRUE(has_text(stage, "vec4 t_1 = texture(image, o.xy);"));
}

TEST(GlslText, AnyNameIsSafe) {
  const CompileResult module = compile({"a.frag", R"(#version 450
    layout(location = 0) out vec4 first;
    struct Second { float third; };
    float fourth(Second fifth) { float sixth = fifth.third; return max(sixth, 0.5); }
    void main() { first = vec4(fourth(Second(gl_FragCoord.x + 1.0))); })"},
                                       {.stage = Stage::Fragment});
  const std::string assembly = disassemble(module.words).text;
  std::vector<TextProgram> programs;
  for (const std::string name :
       {"max", "input", "gl_FragCoord", "GL_ES", "GL", "gl", "webgl", "a__b", "7", "é", "main",
        "vec4", "x\n#error", "usampler2DArray", "_"}) {
    std::string renamed = assembly;
    for (const std::string old : {"first", "Second", "third", "fourth", "fifth", "sixth"}) {
      renamed.replace(renamed.find('"' + old + '"') + 1, old.size(), name);
    }
    const TextResult result =
        to_text(assemble({"a.spvasm", renamed}).words, {}, {.language = Essl300});
    ASSERT_TRUE(result.succeeded()) << name;
    programs.push_back({{result.output}});
  }
  const auto results = run_on_opengl(programs, {});
  if (!results) {
    GTEST_SKIP() << "this needs Mesa's OpenGL";
  }
  for (const TextRunResult& result : *results) {
    ASSERT_EQ(result.error, "");
    EXPECT_EQ(result.pixels.front()[0], 1.5F);
  }
}

TEST(GlslText, ANameIsKeptUnlessANumberWouldMakeItReserved) {
  const TextStage stage = fragment(R"(void main() {
  float GL = gl_FragCoord.x;
  { float GL = gl_FragCoord.y; o.y = GL; }
  o.x = GL;
})");
  EXPECT_TRUE(has_text(stage, "o.x = GL;"));
  EXPECT_TRUE(has_text(stage, "o.y = xGL;"));
}

TEST(GlslText, AFloatReadsBackAsItself) {
  std::mt19937 random(1);
  for (int count = 0; count < 20'000; ++count) {
    const auto value = std::bit_cast<float>(static_cast<uint32_t>(random()));
    if (std::isfinite(value)) {
      const std::string literal = text::float_literal(value);
      float read = 0;
      fast_float::from_chars(literal.data(), literal.data() + literal.size(), read);
      ASSERT_EQ(read, value) << literal;
      ASSERT_NE(literal.find_first_of(".e"), std::string::npos) << literal;
    }
  }
  EXPECT_EQ(text::float_literal(0.1F), "0.1");
}

TEST(GlslText, PushConstantsKeepTheirOffsets) {
  const auto bits = [](float value) { return std::bit_cast<uint32_t>(value); };
  const TextStage stage = fragment(R"(
    layout(push_constant) uniform Push { float weights[3]; mat2 turn; };
    void main() { o = vec4(weights[int(gl_FragCoord.x) + 1], weights[2], turn[1]); })",
                                   Essl300);
  ASSERT_EQ(stage.mapping.resources.size(), 1U);
  EXPECT_EQ(stage.mapping.resources[0].origin.part, ResourceOrigin::Part::PushConstants);
  EXPECT_EQ(stage.mapping.resources[0].target.binding, 15U);
  EXPECT_FALSE(stage.mapping.resources[0].is_bound_by_text);
  expect_color({{stage}, {0, bits(1), bits(2), 0, 0, 0, bits(6), bits(7)}}, {1, 2, 6, 7});
}

TEST(GlslText, BindingsFollowFromTheSetsUnlessTheHostChooses) {
  const std::string body = R"(
    layout(binding = 2) uniform sampler2D pair[2];
    layout(binding = 3) uniform sampler2D crowded_out;
    layout(set = 1, binding = 1) uniform texture2D map;
    layout(set = 1, binding = 2) uniform sampler nearest;
    layout(set = 1, binding = 3) uniform samplerShadow shadows[2];
    layout(binding = 900) uniform Far { vec4 far; };
    layout(location = 0) out vec4 o;
    void main() {
      o = texture(pair[1], far.xy) + texture(crowded_out, far.xy) +
          texture(sampler2D(map, nearest), far.xy) + texture(sampler2DShadow(map, shadows[1]), far.xyz);
    })";
  const auto places = [&](std::vector<ResourcePlacement> placements) {
    std::string text;
    const TextResult result = translate(Stage::Fragment, body,
                                        {.language = Glsl420, .placements = std::move(placements)});
    for (const TextResource& resource : result.output.mapping.resources) {
      text += resource.name + '=' + std::to_string(resource.target.binding) + ' ';
    }
    return text;
  };
  EXPECT_EQ(places({}), "pair=2 crowded_out=0 Far_frag=0 map_nearest=17 map_shadows=1 ");
  const ResourceOrigin shadow = {
      .slot = {1, 1}, .sampler = BindingSlot{1, 3}, .sampler_element = 1};
  EXPECT_EQ(places({{shadow, {0, 2}}}),
            "pair=0 crowded_out=3 Far_frag=0 map_nearest=17 map_shadows=2 ");
}

TEST(GlslText, ARunTimeIndexBecomesASwitchWhereItMustBeAConstant) {
  const TextStage stage = fragment(R"(
    layout(binding = 0) uniform sampler2D maps[2];
    layout(binding = 2) uniform texture2D map;
    layout(binding = 3) uniform sampler samplers[2];
    void main() {
      o = vec4(0);
      for (int i = 0; i < 2; i++) {
        o += texelFetch(maps[i], ivec2(i + 1), 0) + texture(sampler2D(map, samplers[i]), vec2(0.1));
      }
    })",
                                   Essl300);
  EXPECT_TRUE(has_text(stage, "texelFetch(maps[1], "));
  EXPECT_EQ(stage.mapping.resources.size(), 3U);
  expect_color({{stage}}, {3, 3, 15, 4});
}

TEST(GlslText, LinkedStagesShareOneSetOfBindings) {
  const LinkInput inputs[] = {{{"a.vert", R"(#version 450
        layout(binding = 70) uniform Shared { vec4 shift; };
        void main() { gl_Position = shift; })"}},
                              {{"a.frag", R"(#version 450
        layout(binding = 0) uniform Own { vec4 tint; };
        layout(binding = 70) uniform Shared { vec4 shift; };
        layout(location = 0) out vec4 o;
        void main() { o = tint + shift; })"}}};
  const LinkTextResult result = link_to_text(inputs, {}, {}, {.language = Glsl450});
  ASSERT_TRUE(result.succeeded());
  EXPECT_EQ(result.stages[0].mapping.resources[0].target.binding, 0U);
  EXPECT_EQ(result.stages[1].mapping.resources[0].target.binding, 1U);
  EXPECT_EQ(result.stages[1].mapping.resources[1].target.binding, 0U);
}

TEST(GlslText, ALinkedOutputIsInterpolatedAsItsInputIs) {
  const LinkInput inputs[] = {{{"a.vert", R"(#version 450
        layout(location = 0) out float number;
        void main() {
          number = 2.0;
          gl_Position = vec4(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1, 0, 1);
        })"}},
                              {{"a.frag", R"(#version 450
        layout(location = 0) flat in float given;
        layout(location = 0) out vec4 o;
        void main() { o = vec4(given); })"}}};
  const LinkTextResult result = link_to_text(inputs, {}, {}, {.language = Essl300});
  ASSERT_TRUE(result.succeeded());
  expect_color({result.stages}, {2, 2, 2, 2});
}

TEST(GlslText, ALinkMatchesTheQualifiersOfEveryPairOfStages) {
  const LinkInput inputs[] = {{{"a.vert", R"(#version 450
        layout(location = 0) invariant noperspective out float first;
        void main() {
          first = 2.0;
          gl_Position = vec4(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1, 0, 1);
        })"}},
                              {{"a.geom", R"(#version 450
        layout(triangles) in;
        layout(triangle_strip, max_vertices = 3) out;
        struct Pair { float x; float y; };
        layout(location = 0) in float first[];
        layout(location = 0) out Shade { float r; flat Pair gb; } shade;
        layout(location = 3) flat out float alpha;
        void main() {
          for (int i = 0; i < 3; i++) {
            shade.r = first[i];
            shade.gb = Pair(3.0, 4.0);
            alpha = 1.0;
            gl_Position = gl_in[i].gl_Position;
            EmitVertex();
          }
        })"}},
                              {{"a.frag", R"(#version 450
        struct Pair { float x; float y; };
        layout(location = 0) in Shade { flat float r; Pair gb; } shade;
        layout(location = 3) sample in float alpha;
        layout(location = 0) out vec4 o;
        void main() { o = round(vec4(shade.r, shade.gb.x, shade.gb.y, alpha)); })"}}};
  const LinkTextResult result = link_to_text(inputs, {}, {}, {.language = Glsl410});
  ASSERT_TRUE(result.succeeded());
  EXPECT_TRUE(has_text(result.stages[1], "invariant in float first[]"));
  EXPECT_TRUE(has_text(result.stages[1], "sample out float alpha"));
  expect_color({result.stages}, {2, 3, 4, 1});
}

TEST(GlslText, ALinkRefusesAShorterInput) {
  const LinkInput inputs[] = {
      {{"a.vert",
        "#version 450\nlayout(location = 0) out vec3 ray; void main() { ray = "
        "vec3(gl_VertexIndex); }"}},
      {{"a.frag",
        "#version 450\nlayout(location = 0) in vec2 ray; layout(location = 0) out vec2 o;\n"
        "void main() { o = ray; }"}}};
  EXPECT_TRUE(
      reports(link_to_text(inputs, {.target = {TargetEnv::Vulkan1_3}}, {}, {.language = Glsl450}),
              "glsl-input-too-short"_diag, "all 3 components"));
}

TEST(GlslText, AProgramForOpenGLKeepsItsCoordinates) {
  const LinkInput inputs[] = {{{"a.vert", R"(#version 300 es
        out vec2 corner;
        void main() {
          corner = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
          gl_Position = vec4(corner, float(gl_InstanceID) - 0.5, 1);
        })"}},
                              {{"a.frag", R"(#version 300 es
        precision highp float;
        in vec2 corner;
        uniform float gain;
        out vec4 o;
        void main() { o = vec4(corner.y, gl_FragCoord.yz, gain); })"}}};
  const LinkTextResult result =
      link_to_text(inputs, {.dialect = Dialect::WebGL2}, {}, {.language = Glsl330});
  ASSERT_TRUE(result.succeeded());
  EXPECT_TRUE(result.stages[0].mapping.host_values.empty());
  expect_color({result.stages}, {-0.75F, 0.5F, 0.25F, 3},
               {.input = {std::bit_cast<uint32_t>(3.0F)}});
}

TEST(GlslText, TheFirstInstanceComesFromTheHostBeforeVersion460) {
  const std::string body = "void main() { gl_Position = vec4(gl_InstanceIndex * 2); }";
  const TextStage old = translate(Stage::Vertex, body, {.language = Essl300}).output;
  EXPECT_TRUE(has_text(old, "(gl_InstanceID + gliss_first_instance) * 2"));
  ASSERT_EQ(old.mapping.host_values.size(), 1U);
  EXPECT_EQ(old.mapping.host_values[0].name, "gliss_first_instance");
  EXPECT_TRUE(has_text(translate(Stage::Vertex, body, {.language = Glsl460}).output,
                       "gl_InstanceID + gl_BaseInstance"));
}

TEST(GlslText, AConstantThatSizesABlockIsFixed) {
  const TextStage stage = fragment(R"(
    layout(constant_id = 4) const int kCount = 2;
    layout(constant_id = 5) const float kGain = 0.5;
    layout(binding = 0) uniform Lights { vec4 lights[kCount]; };
    void main() { o = lights[kCount - 1] * kGain; })");
  ASSERT_EQ(stage.mapping.constants.size(), 2U);
  EXPECT_TRUE(stage.mapping.constants[0].is_fixed);
  EXPECT_EQ(stage.mapping.constants[1].name, "GLISS_CONSTANT_5");
  EXPECT_TRUE(has_text(stage, "vec4 lights[2];"));
}

TEST(GlslText, AnExtensionIsEnabledAndListed) {
  const TextStage stage =
      fragment("void main() { precise float x = o.x * o.y + o.z; o.x = x; }", Glsl330);
  EXPECT_EQ(stage.mapping.features, std::vector<std::string>{"GL_ARB_gpu_shader5"});
  EXPECT_TRUE(has_text(stage, "precise float t = o.x * o.y + o.z;"));
}

TEST(GlslText, AControlShaderThatChoosesTheTessellationSaysWhatToPassOn) {
  const auto translate_stage = [](const std::string& model, const std::string& modes) {
    const std::string text =
        "OpCapability Tessellation\nOpMemoryModel Logical GLSL450\nOpEntryPoint " + model +
        " %main \"main\"\n" + modes + R"(
      %void = OpTypeVoid
      %type = OpTypeFunction %void
      %main = OpFunction %void None %type
      %entry = OpLabel
      OpReturn
      OpFunctionEnd)";
    return to_text(assemble({"a.spvasm", text}).words, {}, {.language = Glsl400});
  };
  EXPECT_TRUE(reports(translate_stage("TessellationControl",
                                      "OpExecutionMode %main OutputVertices 3\n"
                                      "OpExecutionMode %main VertexOrderCw"),
                      "glsl-tessellation-in-control"_diag,
                      "#define GLISS_TESSELLATION layout(ccw) in;"));
  EXPECT_TRUE(
      has_text(translate_stage("TessellationEvaluation", "OpExecutionMode %main Quads").output,
               "layout(quads) in;\n#ifdef GLISS_TESSELLATION\nGLISS_TESSELLATION\n"));
}

TEST(GlslText, WhatAVersionLacksIsAnErrorAtItsLine) {
  const TextResult result = translate(Stage::Fragment, R"(layout(location = 0) out vec4 o;
    void main() {
      o.x = 1.0;
      o.y = dFdxFine(o.x);
    })",
                                      {.language = Essl300});
  ASSERT_TRUE(reports(result, "glsl-version-lacks-feature"_diag,
                      "fine and coarse derivatives; 'glsl400' has"));
  EXPECT_EQ(result.diagnostics.front().range.line, 5);
  EXPECT_TRUE(reports(translate(Stage::Compute, "void main() {}", {.language = Essl300}),
                      "glsl-version-lacks-feature"_diag, "compute shaders; 'essl310' has"));
}

TEST(GlslText, AChosenBindingTakesEffectOrIsAnError) {
  const auto place = [](const ResourceOrigin& origin, TextLanguage language = Glsl450) {
    return translate(Stage::Fragment, R"(layout(binding = 3) uniform texture2D picture;
      layout(binding = 4) uniform sampler near;
      layout(binding = 5) uniform sampler far;
      layout(location = 0) out vec4 o;
      void main() {
        o = texture(sampler2D(picture, near), vec2(0)) + texture(sampler2D(picture, far), vec2(0));
      })",
                     {.language = language, .placements = {{origin, {0, 9}}}});
  };
  const std::vector<TextResource> pairs = place({.slot = {0, 3}}).output.mapping.resources;
  ASSERT_EQ(pairs.size(), 2U);
  EXPECT_EQ(pairs[0].target.binding, 9U);
  EXPECT_NE(pairs[1].target.binding, 9U);
  EXPECT_TRUE(reports(place({.slot = {0, 4}}), "binding-has-no-effect"_diag, "'0.3+0.4'"));
  EXPECT_TRUE(reports(place({.slot = {0, 3}, .element = 1}), "binding-has-no-effect"_diag));
  EXPECT_TRUE(
      reports(place({ResourceOrigin::Part::Sampler, {0, 3}}), "binding-has-no-effect"_diag));
  EXPECT_TRUE(reports(place({.slot = {0, 3}, .sampler = BindingSlot{0, 4}}, Wgsl),
                      "binding-has-no-effect"_diag));
}

TEST(GlslText, NoEsslDropsACapture) {
  for (const TextLanguage language : {Essl300, Essl310, Essl320}) {
    EXPECT_TRUE(reports(translate(Stage::Vertex,
                                  "layout(location = 0, xfb_offset = 0) out vec4 o;\n"
                                  "void main() { o = vec4(1); }",
                                  {.language = language}),
                        "glsl-version-lacks-feature"_diag));
  }
}

TEST(GlslText, WhatOpenGLLacksIsAnError) {
  const std::pair<std::string, std::string> refused[] = {
      {"#extension GL_EXT_shader_explicit_arithmetic_types : require\n"
       "shared float16_t x; void main() { x *= x; }",
       "16-bit floats"},
      {"#extension GL_EXT_nonuniform_qualifier : require\n"
       "layout(binding = 0) buffer B { int i; } b[2]; void main() { b[nonuniformEXT(b[0].i)].i = "
       "1; }",
       "a non-uniform index"},
      {"#extension GL_EXT_buffer_reference : require\n"
       "layout(buffer_reference) buffer R { int i; }; layout(push_constant) uniform P { R r; };\n"
       "void main() { r.i = 1; }",
       "buffer references"},
      {"#extension GL_EXT_uniform_buffer_unsized_array : require\n"
       "layout(binding = 0) uniform U { int i; vec4 v[]; }; shared vec4 x; void main() { x = v[i]; "
       "}",
       "without a length in a uniform block"},
  };
  for (const auto& [body, feature] : refused) {
    EXPECT_TRUE(reports(translate(Stage::Compute, body, {.language = Glsl460}),
                        "glsl-lacks-feature"_diag, feature));
  }
  EXPECT_TRUE(reports(
      translate(Stage::Compute, "layout(local_size_x = 64, local_size_y = 64) in; void main() {}",
                {.language = Glsl460}),
      "glsl-past-limit"_diag, "1024 invocations"));
  EXPECT_TRUE(reports(translate(Stage::TessControl, "layout(vertices = 33) out; void main() {}",
                                {.language = Glsl460}),
                      "glsl-past-limit"_diag, "32 vertices"));
  EXPECT_TRUE(reports(
      translate(Stage::Vertex,
                "layout(location = 0) out V { float a[5000]; float b; }; void main() { b = 1; }",
                {.language = Glsl460}),
      "glsl-past-limit"_diag, "4096 locations"));
}

TEST(GlslText, LongAndDeepShadersGiveTextInProportion) {
  std::string body = "void main() { float x = gl_FragCoord.x; o.x = x";
  for (int term = 0; term < 5000; ++term) {
    body += " + x";
  }
  body += ';';
  for (int level = 0; level < 1000; ++level) {
    body += "if (o.x > x) { x++;";
  }
  body += std::string(1001, '}');
  const TextStage stage = fragment(body);
  EXPECT_TRUE(has_text(stage, "x += 1.0;"));
  EXPECT_LT(stage.text.size(), 1'000'000U);
}

}  // namespace
}  // namespace gliss::test

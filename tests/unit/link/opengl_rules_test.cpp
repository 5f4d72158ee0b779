// The link errors that only OpenGL and WebGL have, each beside the nearest program that links.

#include <random>

#include "base/format.h"
#include "linking.h"
#include "support/diagnostics.h"

namespace gliss::test {
namespace {

std::string shader_of(int version, std::string_view declarations, std::string_view body = "") {
  return format("#version {}\n{}\nvoid main() {{ {} }}\n", version, declarations, body);
}

LinkResult link_pair(const std::string& vertex, const std::string& fragment) {
  return link_files({{"a.vert", vertex}, {"a.frag", fragment}});
}

TEST(OpenGLRules, UniformsShareNoLocation) {
  const auto link_at = [](std::string_view second) {
    return link_pair(shader_of(430, "layout(location = 4) uniform mat4 bones[3];"),
                     shader_of(430, second));
  };
  EXPECT_TRUE(reports(link_at("layout(location = 6) uniform float fog;"),
                      "link-uniform-location-overlap"_diag));
  EXPECT_TRUE(link_at("layout(location = 7) uniform float fog;").succeeded());
  EXPECT_TRUE(link_at("layout(location = 4) uniform mat4 bones[3];").succeeded());
  EXPECT_TRUE(link_at("subroutine void S(); subroutine(S) void f() {}\n"
                      "layout(location = 4) subroutine uniform S s;")
                  .succeeded());
}

TEST(OpenGLRules, ColorsInUseAgreeInInterpolation) {
  const std::string fragment = shader_of(130, "flat in vec4 gl_Color;", "gl_FragColor = gl_Color;");
  const std::string flat_front = "flat out vec4 gl_FrontColor;";
  EXPECT_TRUE(
      link_pair(shader_of(130, flat_front, "gl_FrontColor = gl_Color;"), fragment).succeeded());
  EXPECT_TRUE(reports(link_pair(shader_of(130, flat_front, "gl_BackColor = gl_Color;"), fragment),
                      "link-declaration-mismatch"_diag));
}

TEST(OpenGLRules, OldVaryingsThatAreReadAreWritten) {
  const auto link_in = [](int version, std::string_view body) {
    return link_pair(shader_of(version, "varying vec4 v;"),
                     shader_of(version, "varying vec4 v; vec4 get() { return v; }", body));
  };
  EXPECT_TRUE(reports(link_in(120, "gl_FragColor = get();"), "link-varying-not-written"_diag));
  EXPECT_TRUE(link_in(120, "").succeeded());
  EXPECT_TRUE(link_in(130, "gl_FragColor = get();").succeeded());
}

TEST(OpenGLRules, InvariantInputsComeFromInvariantOutputs) {
  const std::string fragment = shader_of(100, "invariant gl_PointCoord;");
  EXPECT_TRUE(reports(link_pair(shader_of(100, "invariant gl_Position;"), fragment),
                      "link-builtin-invariance"_diag));
  EXPECT_TRUE(link_pair(shader_of(100, "invariant gl_PointSize;"), fragment).succeeded());
  EXPECT_TRUE(link_pair(shader_of(100, "#pragma STDGL invariant(all)"), fragment).succeeded());
}

TEST(OpenGLRules, FragmentsReadOnlyTheFirstStream) {
  const auto link_from = [](int stream) {
    const std::string outputs = format(
        "layout(points) in; layout(points, max_vertices = 1) out; layout(stream = {}) out vec4 v;",
        stream);
    return link_files({{"a.vert", shader_of(400, "")},
                       {"a.geom", shader_of(400, outputs, "v = vec4(1); EmitVertex();")},
                       {"a.frag", shader_of(400, "in vec4 v; out vec4 c;", "c = v;")}});
  };
  EXPECT_TRUE(reports(link_from(2), "link-input-from-other-stream"_diag));
  EXPECT_TRUE(link_from(0).succeeded());
}

TEST(OpenGLRules, FilesRedeclareBuiltinsAlike) {
  struct Case {
    std::string stage;
    std::string redeclaration;
    std::string other_redeclaration;
    std::string use;
  };
  const Case cases[] = {
      {"frag", "layout(origin_upper_left) in vec4 gl_FragCoord;", "in vec4 gl_FragCoord;",
       "gl_FragCoord.x;"},
      {"frag", "layout(depth_less) out float gl_FragDepth;", "", "gl_FragDepth = 0.5;"},
      {"vert", "out gl_PerVertex { vec4 gl_Position; };",
       "out gl_PerVertex { vec4 gl_Position; float gl_PointSize; };", "gl_Position = vec4(1);"}};
  for (const Case& each : cases) {
    SCOPED_TRACE(each.redeclaration);
    const auto link_with = [&](std::string_view declarations, std::string_view body) {
      return link_files(
          {{"a." + each.stage, shader_of(420, each.redeclaration, each.use)},
           {"b." + each.stage, format("#version 420\n{}\nvoid f() {{ {} }}", declarations, body)}});
    };
    EXPECT_TRUE(link_with(each.redeclaration, each.use).succeeded());
    EXPECT_TRUE(link_with("", "").succeeded());
    EXPECT_TRUE(reports(link_with("", each.use), "link-redeclaration-mismatch"_diag));
    EXPECT_TRUE(
        reports(link_with(each.other_redeclaration, each.use), "link-redeclaration-mismatch"_diag));
  }
}

TEST(OpenGLRules, FilesAgreeOnInvariance) {
  EXPECT_TRUE(reports(link_files({{"a.vert", shader_of(120, "invariant varying float v;")},
                                  {"b.vert", "#version 120\nvarying float v;"}}),
                      "link-declaration-mismatch"_diag));
}

TEST(OpenGLRules, SubroutinesComeFromEveryFileOfTheirStage) {
  const std::string type = "subroutine float Pick();\n";
  const LinkResult result = link_files(
      {{"a.vert",
        shader_of(430, type + "subroutine uniform Pick pick;", "gl_Position.x = pick();")},
       {"b.vert", "#version 430\n" + type +
                      "subroutine(Pick) float one() { return 1.0; }\n"
                      "layout(index = 0) subroutine(Pick) float two() { return 2.0; }"}});
  ASSERT_TRUE(result.succeeded()) << first_message(result);
  const auto& choices = named(result.program->uniforms, "gl_Subroutine.vert.pick").subroutines;
  ASSERT_EQ(choices.size(), 2U);
  EXPECT_EQ(named(choices, "one").index, 1U);
  EXPECT_EQ(named(choices, "two").index, 0U);
}

// Links a WebGL program whose fragment shader uses a uniform of each "TYPE" or "TYPE[N]".
LinkResult link_uniforms(const std::vector<std::string>& types, int rows) {
  std::string declarations =
      "#version 300 es\nprecision highp float;\nstruct S { vec3 a; float b; };\n";
  std::string body;
  for (size_t index = 0; index < types.size(); ++index) {
    declarations += format("uniform {} u{};\n", types[index], index);
    body += format("u{};", index);
  }
  CompileOptions options = {.dialect = Dialect::WebGL2, .syntax_only = true};
  options.limits.set(Limit::MaxFragmentUniformVectors, rows);
  return link_files({{"a.vert", "#version 300 es\nvoid main() {}"},
                     {"a.frag", format("{}void main() {{ {} }}", declarations, body)}},
                    options);
}

TEST(WebGLLimits, UniformsArePackedByColumn) {
  const std::pair<std::vector<std::string>, int> cases[] = {{{"mat2", "mat3", "vec4"}, 6},
                                                            {{"vec2[3]", "vec2[3]"}, 3},
                                                            {{"vec2[3]", "vec2[3]", "vec2"}, 4},
                                                            {{"vec3[4]", "float[4]"}, 4},
                                                            {{"vec3[4]", "vec2", "float[5]"}, 5},
                                                            {{"float[9]"}, 9},
                                                            {{"S[7]"}, 7},
                                                            {{"mat2x4"}, 4}};
  for (const auto& [types, rows] : cases) {
    SCOPED_TRACE(types[0]);
    EXPECT_TRUE(link_uniforms(types, rows).succeeded());
    EXPECT_TRUE(reports(link_uniforms(types, rows - 1), "link-webgl-limit"_diag));
  }
  EXPECT_TRUE(link_uniforms({"sampler2D[16]"}, 0).succeeded());
  EXPECT_TRUE(reports(link_uniforms({"sampler2D[17]"}, 0), "link-webgl-limit"_diag));
}

TEST(WebGLLimits, ScalarsFillWhatVectorsLeave) {
  std::mt19937 random(13);
  for (int round = 0; round < 20; ++round) {
    std::vector<std::string> types;
    int components = 0;
    const int rows = 6;
    for (int count = 0; count < rows; ++count) {
      const int width = 2 + static_cast<int>(random() % 3);
      types.push_back(format("vec{}", width));
      components += width;
    }
    types.insert(types.end(), static_cast<size_t>(4 * rows - components), "float");
    EXPECT_TRUE(link_uniforms(types, rows).succeeded()) << round;
    types.emplace_back("float");
    EXPECT_FALSE(link_uniforms(types, rows).succeeded()) << round;
  }
}

TEST(WebGLLimits, OnlyAttributesAndVaryingsInUseCount) {
  const auto link_using = [](std::string_view vertex_body, std::string_view fragment_body) {
    return link_files(
        {{"a.vert",
          shader_of(100, "attribute mat4 a, b, c, d; attribute float e; varying vec4 v[15], w;",
                    vertex_body)},
         {"a.frag", shader_of(100, "varying lowp vec4 v[15], w;", fragment_body)}},
        {.dialect = Dialect::WebGL1, .syntax_only = true});
  };
  EXPECT_TRUE(link_using("a; b; c; d;", "v[0];").succeeded());
  EXPECT_TRUE(reports(link_using("a; b; c; d; e;", ""), "link-webgl-limit"_diag));
  EXPECT_TRUE(reports(link_using("", "v[0]; w;"), "link-webgl-limit"_diag));
}

}  // namespace
}  // namespace gliss::test

// What a porter asks of a linked OpenGL program: coordinates, locations and feedback by name.

#include <string>
#include <vector>

#include "base/format.h"
#include "gliss/names.h"
#include "gliss/program.h"
#include "linking.h"
#include "support/diagnostics.h"
#include "support/process.h"

namespace gliss::test {
namespace {

File vertex_330(const std::string& body) { return {"a.vert", "#version 330\n" + body}; }

bool has_text(const LinkedStage& stage, std::string_view text) {
  return disassemble(stage.words).find(text) != std::string::npos;
}

TEST(GlCoordinates, AnyChoiceReplacesTheDefaults) {
  struct Row {
    GlConventions conventions;
    bool halves_depth;
    bool negates_y;
    bool flips_point_coord;
  };
  const Row rows[] = {{{}, true, false, true},
                      {GlConventions::window(), true, true, false},
                      {{.is_exact = true}, false, false, false},
                      {{.depth_range = true}, true, false, false},
                      {{.flip_y = true}, false, true, false},
                      {{.flip_point_coord = true}, false, false, true}};
  for (const Dialect dialect : {Dialect::OpenGL, Dialect::WebGL1, Dialect::WebGL2}) {
    for (const Row& row : rows) {
      const LinkResult result = link_files(
          {{"a.vert", "#version 100\nattribute vec4 p; void main() { gl_Position = p; }"},
           {"a.frag", "#version 100\nvoid main() { gl_FragColor = gl_PointCoord.xyxy; }"}},
          {.dialect = dialect, .gl_conventions = row.conventions});
      ASSERT_EQ(first_message(result), "");
      EXPECT_EQ(has_text(result.stages[0], "OpFMul"), row.halves_depth);
      EXPECT_EQ(has_text(result.stages[0], "OpFNegate"), row.negates_y);
      EXPECT_EQ(has_text(result.stages[1], "OpFSub"), row.flips_point_coord);
    }
  }
}

TEST(GlDrawBuffers, WebGLNeedsTheExtensionToFillMoreThanOne) {
  const auto link_with = [](const std::string& line, Dialect dialect, uint32_t count) {
    return link_files({{"a.frag", line + "\nvoid main() { gl_FragColor = vec4(1); }"}},
                      {.dialect = dialect, .gl_draw_buffers = count});
  };
  EXPECT_EQ(link_with("", Dialect::WebGL1, 3).program->fragment_outputs.size(), 1U);
  EXPECT_EQ(link_with("#extension GL_EXT_draw_buffers : require", Dialect::WebGL1, 3)
                .program->fragment_outputs.size(),
            3U);
  EXPECT_TRUE(reports(link_with("", Dialect::OpenGL, 0), "draw-buffers-out-of-range"_diag));
  EXPECT_TRUE(reports(link_with("", Dialect::OpenGL, 9), "draw-buffers-out-of-range"_diag));
  EXPECT_TRUE(
      reports(link_files({{"a.frag", "#version 450\nvoid main() {}"}}, {.gl_draw_buffers = 2}),
              "needs-opengl-dialect"_diag));
}

TEST(GlUniforms, AnInitializerOutlivesTheStageThatHadIt) {
  const LinkResult result =
      link_files({vertex_330("struct S { bool b; vec2 v[2]; }; uniform S s = S(true, "
                             "vec2[](vec2(0), vec2(3, 4)));\nvoid main() {}"),
                  {"a.frag",
                   "#version 330\nstruct S { bool b; vec2 v[2]; }; uniform S s; out vec2 c; void "
                   "main() { c = s.v[1]; }"}},
                 {.dialect = Dialect::OpenGL, .optimization = OptimizationLevel::Performance});
  ASSERT_EQ(first_message(result), "");
  const std::vector<reflection::Number> expected = {0.0, 0.0, 3.0, 4.0};
  EXPECT_EQ(named(result.stages[1].reflection.gl_uniforms, "s.v").initial_value, expected);
  EXPECT_EQ(named(result.program->uniforms, "s.b").initial_value,
            std::vector<reflection::Number>{true});
}

TEST(GlLocations, ALayoutWinsAndThenTheLastBinding) {
  const std::vector<File> files = {
      vertex_330("layout(location = 1) in vec4 written; in mat2 turn; in vec4 other;\n"
                 "void main() { gl_Position = written + other + turn[0].xyxy; }"),
      {"a.frag",
       "#version 330\nout vec4 first, second; void main() { first = second = vec4(1); }"}};
  const LinkResult result =
      link_files(files, gl_options(),
                 {.attribute_locations = {{"written", 7}, {"turn", 9}, {"turn", 2}, {"absent", 0}},
                  .frag_data_locations = {{"first", 0, 1}, {"second", 0}}});
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(named(result.program->attributes, "written").location, 1U);
  EXPECT_EQ(named(result.program->attributes, "turn").location, 2U);
  EXPECT_EQ(named(result.program->attributes, "other").location, 0U);
  EXPECT_EQ(named(result.program->fragment_outputs, "first").index, 1U);
  EXPECT_EQ(result.program->host.features, std::vector<std::string>{"dualSrcBlend"});

  const auto bind = [&](const BoundLocation& bound) {
    return link_files(files, gl_options(), {.attribute_locations = {bound}});
  };
  EXPECT_TRUE(reports(bind({"turn", 15}), "bound-location-past-limit"_diag));
  EXPECT_TRUE(reports(bind({"turn", 2, 1}), "bound-location-past-limit"_diag));
  EXPECT_TRUE(reports(bind({"turn", 0}), "aliased-in-vulkan"_diag));
  EXPECT_TRUE(reports(bind({"gl_Vertex", 0}), "bound-location-of-builtin"_diag));
}

TEST(GlLocations, DoubleAttributesMoveApart) {
  const LinkResult result = link_files({{"a.vert", R"(#version 410
    layout(location = 0) in dmat2x3 wide;
    layout(location = 2) in dvec4 next;
    layout(location = 3) in vec4 last;
    void main() { gl_Position = vec4(next + wide[1].x) + last; })"}});
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(named(result.program->attributes, "wide").location, 0U);
  EXPECT_EQ(named(result.program->attributes, "next").location, 4U);
  EXPECT_EQ(named(result.program->attributes, "last").location, 6U);
  EXPECT_EQ(named(result.program->attributes, "last").gl_location, 3U);
}

TEST(GlLocations, StagesThatAreCompiledApartAgreeWhateverBuiltInsTheyName) {
  const auto reflect_apart = [](Stage stage, const std::string& body) {
    const std::string text = "#version 120\nvarying vec2 uv; void main() {" + body + "}";
    return reflect({"shader", text}, {.stage = stage, .dialect = Dialect::OpenGL}).reflection;
  };
  const Reflection vertex = reflect_apart(Stage::Vertex, R"(
    gl_Position = gl_ClipVertex = gl_FrontColor = gl_BackColor = gl_TexCoord[0] = gl_Vertex;
    gl_FogFragCoord = 1.0;
    uv = gl_Vertex.xy;)");
  const Reflection colored = reflect_apart(Stage::Fragment, "gl_FragColor = gl_Color * uv.x;");
  const Reflection textured = reflect_apart(Stage::Fragment, "gl_FragColor = gl_TexCoord[0];");
  EXPECT_EQ(named(vertex.outputs, "uv").location, 0U);
  EXPECT_EQ(named(colored.inputs, "uv").location, 0U);
  EXPECT_EQ(named(vertex.outputs, "gl_FrontColor").location, 1U);
  EXPECT_EQ(named(colored.inputs, "gl_Color").location, 1U);
  EXPECT_EQ(named(vertex.outputs, "gl_TexCoord").location, 7U);
  EXPECT_EQ(named(textured.inputs, "gl_TexCoord").location, 7U);
}

TEST(GlLocations, InactiveAttributesMakeRoom) {
  const LinkResult result = link_files(
      {vertex_330("in mat4 a, b, c, d; in vec4 used; void main() { gl_Position = used; }")});
  ASSERT_EQ(result.program->attributes.size(), 1U);
  EXPECT_EQ(named(result.program->attributes, "used").location, 0U);
}

TEST(GlFeedback, RefusesWhatOpenGLRefuses) {
  const File shader = {"a.vert", R"(#version 400
    struct S { float f; };
    out S s; out vec4 list[17]; out float one; out double wide;
    void main() {})"};
  const auto capture = [&](const std::vector<std::string>& names, bool is_separate = false) {
    CompileOptions options = gl_options();
    options.syntax_only = true;
    return link_files({shader}, options, {.feedback = {names, is_separate}});
  };
  EXPECT_EQ(first_message(capture({"s.f", "list[16]", "one", "wide"})), "");
  for (const std::string name :
       {"", "two", "list[17]", "list[-1]", "list[", "list[1]x", "list[1].x", "one[0]", "s.g", "s.",
        "list[99999999999]", "gl_SkipComponents5"}) {
    EXPECT_TRUE(reports(capture({name}), "feedback-unknown-name"_diag)) << name;
  }
  EXPECT_TRUE(reports(capture({"one", "gl_NextBuffer"}, true), "feedback-unknown-name"_diag));
  EXPECT_TRUE(reports(capture({"s"}), "feedback-of-struct"_diag));
  EXPECT_TRUE(reports(capture({"list[2]", "list"}), "feedback-captured-twice"_diag));
  EXPECT_TRUE(reports(capture({"list"}), "feedback-past-limit"_diag));
  EXPECT_TRUE(reports(capture({"one", "wide", "s.f", "list[0]", "list[1]"}, true),
                      "feedback-past-limit"_diag));
  EXPECT_TRUE(reports(capture({"one", "wide"}), "feedback-misaligned"_diag));

  const LinkOptions of_both = {.feedback = {{"a", "b"}}};
  EXPECT_TRUE(
      reports(link_files({{"a.frag", "#version 330\nvoid main() {}"}}, gl_options(), of_both),
              "feedback-without-vertices"_diag));
  EXPECT_TRUE(reports(link_files({{"a.vert", "#version 450\nvoid main() {}"}}, {}, of_both),
                      "needs-opengl-dialect"_diag));
  EXPECT_TRUE(reports(link_files({vertex_330("void main() {}"), {"a.geom", R"(#version 400
    layout(points) in; layout(points, max_vertices = 1) out;
    out float a; layout(stream = 1) out float b;
    void main() {})"}},
                                 gl_options(), of_both),
                      "feedback-mixes-streams"_diag));
}

TEST(GlFeedback, LayoutsWinOverNames) {
  const LinkResult result = link_files({{"a.vert", R"(#version 440
    layout(xfb_buffer = 1, xfb_offset = 8) out B { vec2 a; float b; } block;
    out float c;
    void main() {})"}},
                                       gl_options(), {.feedback = {{"c"}}});
  EXPECT_TRUE(reports(result, "feedback-names-overridden"_diag));
  ASSERT_EQ(result.program->feedback_varyings.size(), 2U);
  const reflection::GlResource& b = named(result.program->feedback_varyings, "B.b");
  EXPECT_EQ(b.buffer, 1U);
  EXPECT_EQ(b.offset, 16U);
  EXPECT_EQ(b.buffer_stride, 20U);
}

// Mesa captures nothing for this layout, so no scene has it.
TEST(GlFeedback, APositionIsCapturedBeforeItsDepthChanges) {
  const LinkResult result = link_files({{"a.vert", R"(#version 440
    out gl_PerVertex { layout(xfb_offset = 4) vec4 gl_Position; };
    out float z;
    void main() { gl_Position = vec4(1); })"}});
  ASSERT_EQ(first_message(result), "");
  const Reflection& vertex = result.stages[0].reflection;
  EXPECT_EQ(named(vertex.outputs, "captured.gl_Position").offset, 4U);
  EXPECT_EQ(named(vertex.outputs, "z").location, 0U);
  EXPECT_EQ(named(vertex.structs, "gl_PerVertex").members.at(0).offset, std::nullopt);
  const std::string text = disassemble(result.stages[0].words);
  EXPECT_LT(text.find("OpStore %captured_gl_Position"), text.find("OpFMul"));
}

TEST(GlProgramReflection, ListsOpenGLsNamesAndWhatIsActive) {
  const std::string common = R"(#version 430
    struct Light { vec3 color; mat2 turn[2]; };
    layout(std140, binding = 2) uniform Lights { float unread; Light lights[2]; } sets[2];
    layout(std430) readonly buffer Data { Light rest[]; };
    uniform vec4 large[1100];
    uniform float idle;
    uniform int which;
    layout(binding = 3) uniform sampler2D maps[2];
  )";
  const LinkResult result = link_files(
      {{"a.vert",
        common + "in vec4 p, spare; flat out vec3 v;\n"
                 "void main() { gl_Position = p + large[which]; v = sets[1].lights[0].color; }"},
       {"a.frag", common + "flat in vec3 v; out vec4 c;\n"
                           "void main() { c = texture(maps[which], v.xy + rest[1].color.x); }"}});
  ASSERT_EQ(first_message(result), "");
  const ProgramReflection& program = *result.program;
  using Stages = std::vector<Stage>;
  EXPECT_EQ(named(program.attributes, "spare").active_in, Stages{});
  EXPECT_EQ(named(program.uniforms, "idle").active_in, Stages{});
  EXPECT_EQ(named(program.uniforms, "large").active_in, Stages{Stage::Vertex});
  EXPECT_EQ(named(program.uniforms, "which").active_in, (Stages{Stage::Vertex, Stage::Fragment}));
  EXPECT_EQ(named(program.uniforms, "maps").gl_binding, 3U);
  EXPECT_EQ(named(program.uniforms, "Lights.unread").active_in, Stages{});
  const reflection::GlResource& turn = named(program.uniforms, "Lights.lights[1].turn");
  EXPECT_EQ(turn.offset, 112U);
  EXPECT_EQ(turn.matrix_stride, 16U);
  EXPECT_EQ(program.uniform_blocks.at(*turn.block).name, "Lights[0]");
  EXPECT_EQ(named(program.uniform_blocks, "Lights[1]").gl_binding, 3U);
  EXPECT_EQ(named(program.buffer_variables, "rest[0].color").buffer_stride, 48U);
  EXPECT_EQ(program.descriptors.size(), 4U);
  EXPECT_EQ(named(program.host.limits, "maxUniformBufferRange").value,
            program.default_blocks.at(0).size);
  EXPECT_EQ(named(program.host.pipeline, "frontFace").value, "VK_FRONT_FACE_CLOCKWISE");
  EXPECT_EQ(
      program.host.features,
      (std::vector<std::string>{"provokingVertexLast", "shaderSampledImageArrayDynamicIndexing"}));
  EXPECT_EQ(named(program.state, "gl_FixedPointSize").id,
            static_cast<uint32_t>(GlState::FixedPointSize));
}

TEST(GlProgramReflection, StopsAtALimitOfNames) {
  const LinkResult result = link_files(
      {vertex_330("struct S { float f; }; uniform B { S list[70000]; }; void main() {}")});
  EXPECT_TRUE(result.program->is_truncated);
  EXPECT_LE(result.program->uniforms.size(), 65536U);
}

TEST(GlProgramReflection, IsTheSameInSteps) {
  const std::vector<File> files = {
      {"a.vert", "#version 400\nin vec4 p; void main() { gl_Position = p; }"},
      {"a.tese",
       "#version 400\nlayout(quads) in; out vec4 v; void main() { v = gl_in[2].gl_Position; }"}};
  const LinkOptions link_options = {.attribute_locations = {{"p", 3}}, .feedback = {{"v"}}};
  std::vector<Unit> units;
  for (const File& file : files) {
    units.push_back(check({file.name, file.text},
                          {.stage = stage_of_path(file.name), .dialect = Dialect::OpenGL}));
  }
  const Program program = link_units(units, link_options);
  EXPECT_EQ(program.stages,
            (std::vector{Stage::Vertex, Stage::TessControl, Stage::TessEvaluation}));
  const LinkResult at_once = link_files(files, gl_options(), link_options);
  EXPECT_EQ(to_json(reflect_program(program).reflection), to_json(*at_once.program));
  EXPECT_TRUE(has_text(at_once.stages[1], "OutputVertices 3"));
  EXPECT_TRUE(reports(reflect_program(Program()), "needs-opengl-dialect"_diag));
}

TEST(GlLinkCommand, RefusesMalformedLists) {
  const TemporaryFolder folder;
  folder.write("a.vert", "#version 330\nin vec4 p; out vec4 v; void main() { v = p; }");
  const auto error_of = [&](const std::string& first, const std::string& second = "-w") {
    return run_process({GLISS_COMMAND, "link", "--dialect=gl", "a.vert", "-oout", first, second},
                       folder.path())
        .err;
  };
  for (const std::string item : {"p", "p=", "=1", "p=x", "p=1:"}) {
    EXPECT_EQ(error_of("-fgl-attrib-location=" + item),
              format("gliss: error: '{}' is not of the form NAME=LOCATION\n", item));
  }
  EXPECT_EQ(error_of("-fgl-feedback=v,"), "gliss: error: the list 'v,' has an empty name\n");
  EXPECT_NE(error_of("-fgl-feedback=v", "-fgl-feedback-separate=v"), "");
  EXPECT_NE(error_of("-fgl-window", "-fgl-keep-coordinates"), "");
  EXPECT_FALSE(folder.has("out"));
  EXPECT_EQ(error_of("-fgl-feedback=v", "-fgl-attrib-location=p=2,q=3"), "");
  EXPECT_TRUE(folder.has("out/program.json"));
}

}  // namespace
}  // namespace gliss::test

#include "gliss/link.h"

#include <algorithm>
#include <random>
#include <string>

#include <gtest/gtest.h>

#include "base/format.h"
#include "gliss/optimize.h"
#include "support/diagnostics.h"
#include "support/process.h"
#include "support/run.h"
#include "support/spirv_tools.h"
#include "unit/link/linking.h"

namespace gliss {
namespace {

using reflection::Number;

using test::File;
using test::first_message;
using test::gl_options;
using test::link_files;
using test::named;

struct Mismatch {
  std::string_view version;
  // Each is the second line of its file.
  std::string_view first;
  std::string_view second;
  // Empty if the two link.
  std::string_view message;
};

void expect_verdict(const Mismatch& row, const LinkResult& result, std::string_view first_name) {
  EXPECT_EQ(first_message(result), row.message) << row.second;
  EXPECT_EQ(result.stages.empty(), !row.message.empty());
  if (result.diagnostics.size() == 1 && !result.diagnostics[0].notes.empty()) {
    const Diagnostic& error = result.diagnostics[0];
    EXPECT_EQ(error.range.line_text, row.second);
    EXPECT_EQ(error.notes[0].range.file, first_name);
    EXPECT_EQ(error.notes[0].range.line_text, row.first);
  } else {
    EXPECT_TRUE(result.diagnostics.empty()) << row.second;
  }
}

TEST(Link, RefusesAPassthroughGeometryShader) {
  const LinkResult result = link_files(
      {{"a.geom",
        "#version 450\n#extension GL_NV_geometry_shader_passthrough : require\n"
        "layout(points) in;\nlayout(location = 0, passthrough) in vec4 tint[];\nvoid main() {}\n"},
       {"a.frag", "#version 450\nlayout(location = 0) in vec4 tint;\nvoid main() {}\n"}},
      {});
  ASSERT_TRUE(test::reports(result, "link-passthrough"_diag));
  EXPECT_EQ(result.diagnostics.back().range.file, "a.geom");
}

TEST(Link, AVaryingTakesItsPartnersComponent) {
  const LinkResult result = link_files(
      {{"a.vert",
        "#version 450\nlayout(location = 0) out vec2 a;\nlayout(location = 0, component = 2) out "
        "vec2 b;\nvoid main() { a = b = vec2(1); }"},
       {"a.frag",
        "#version 450\nin vec2 a, b;\nout vec4 color;\nvoid main() { color = vec4(a, b); }"}});
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(named(result.stages[1].reflection.inputs, "b").component, 2U);
}

TEST(Link, FilesOfOneStageCannotShareALocationOrACounter) {
  const std::string version = "#version 450\n";
  EXPECT_EQ(first_message(link_files(
                {{"a.frag", version + "layout(location = 0) in float a;\nvoid main() {}"},
                 {"b.frag", version + "layout(location = 0) in float b;"}})),
            "location 0 is already used");
  const auto link_outputs = [&](const std::string& block, const std::string& other) {
    return first_message(link_files(
        {{"a.vert", version + "layout(location = 0) out B { " + block + " } b;\nvoid main() {}"},
         {"b.vert", version + other}}));
  };
  const std::string overlap = "location 0 is already used";
  EXPECT_EQ(link_outputs("vec2 p;", "layout(location = 0, component = 2) out vec2 v;"), overlap);
  EXPECT_EQ(link_outputs("layout(location = 0, component = 0) vec2 p; vec4 q;",
                         "layout(location = 1) out vec4 v;"),
            "location 1 is already used");
  EXPECT_EQ(link_outputs("layout(location = 0, component = 0) vec2 p;",
                         "layout(location = 0, component = 2) out vec2 v;"),
            "");
  EXPECT_EQ(first_message(
                link_files({{"a.comp", version + "layout(local_size_x = 1) in;\nlayout(binding = "
                                                 "0) uniform atomic_uint a;\nvoid main() {}"},
                            {"b.comp", version + "layout(binding = 0) uniform atomic_uint b;"}})),
            "this atomic counter overlaps one in another file");
}

TEST(Link, AMismatchBetweenStagesShowsBothLines) {
  const Mismatch rows[] = {
      {"330", "out vec3 v;", "in vec2 v;",
       "the type of 'v' is 'vec2' here, but 'vec3' in the vertex shader"},
      {"330", "flat out vec3 v;", "in vec3 v;",
       "the interpolation of 'v' is not 'flat' here, but 'flat' in the vertex shader"},
      {"440", "flat out vec3 v;", "in vec3 v;", ""},
      {"330", "out B { vec2 a; };", "in B { vec2 b; };",
       "the name of member 1 of 'B' is 'b' here, but 'a' in the vertex shader"},
      {"410", "layout(location = 1) out vec2 a;", "layout(location = 1) in vec2 b;", ""},
      {"410", "layout(location = 1) out ivec2 a;", "layout(location = 1) in vec2 b;",
       "the type of 'b' is 'vec2' here, but 'ivec2' in the vertex shader"},
      {"100", "invariant varying lowp vec2 v;", "varying lowp vec2 v;",
       "the invariance of 'v' is not 'invariant' here, but 'invariant' in the vertex shader"},
      {"300 es", "invariant out highp vec2 v;", "in lowp vec2 v;", ""},
      {"300 es", "uniform float u;", "uniform mediump float u;",
       "the precision of 'u' is 'mediump' here, but 'highp' in the vertex shader"},
      {"100", "uniform float unused;", "uniform mediump float unused;", ""},
      {"330", "uniform float u[2];", "uniform float u[3];",
       "the type of 'u' is 'float[3]' here, but 'float[2]' in the vertex shader"},
      {"330", "uniform int u = 1;", "uniform int u = 2;",
       "'u' can be initialized twice only with the same constant"},
      {"330", "layout(std140) uniform B { int a; };", "uniform B { int a; };",
       "the layout of 'B' is 'shared' or 'packed' here, but 'std140' in the vertex shader"},
      {"330", "layout(row_major) uniform B { mat2 m; };", "uniform B { mat2 m; };",
       "the matrix order of 'm' is 'column_major' here, but 'row_major' in the vertex shader"},
      {"330", "uniform B { int a; };", "uniform B { int a; int b; };",
       "the member count of 'B' is 2 here, but 1 in the vertex shader"},
      {"420", "layout(binding = 1) uniform sampler2D s;",
       "layout(binding = 2) uniform sampler2D s;",
       "the binding of 's' is 2 here, but 1 in the vertex shader"},
  };
  for (const Mismatch& row : rows) {
    const auto text = [&](std::string_view line) {
      return format("#version {}\n{}\nvoid main() {{}}", row.version, line);
    };
    expect_verdict(row, link_files({{"b.frag", text(row.second)}, {"a.vert", text(row.first)}}),
                   "a.vert");
  }
}

TEST(Link, AMismatchBetweenFilesOfOneStageShowsBothLines) {
  const Mismatch rows[] = {
      {"330", "float g;", "int g;", "the type of 'g' is 'int' here, but 'float' in another file"},
      {"330", "uniform float g;", "in float g;",
       "the storage of 'g' is 'in' here, but 'uniform' in another file"},
      {"330", "void f() {}", "void f() { }", "'f' is defined in two files"},
      {"330", "void f(out int x) {}", "void f(int x);",
       "the declarations of 'f' differ in their parameter qualifiers"},
      {"330", "float a[2];", "float a[]; float f() { return a[2]; }",
       "'a' has 2 elements in one file, but another uses index 2"},
      {"330", "const int k = 1; void f(int x) {}", "const int k = 2; void f(float x) {}", ""},
  };
  for (const Mismatch& row : rows) {
    expect_verdict(
        row,
        link_files({{"a.vert", format("#version {}\n{}\nvoid main() {{}}", row.version, row.first)},
                    {"b.vert", format("#version {}\n{}", row.version, row.second)}}),
        "a.vert");
  }
}

TEST(Link, RefusesWhatCannotBeOneProgram) {
  const File vertex = {"a.vert", "#version 450\nvoid main() {}"};
  const auto message = [&](const File& other) {
    return first_message(link_files({vertex, other}));
  };
  EXPECT_EQ(message({"a.frag", "#version 450\nin float v; out float c; void main() { c = v; }"}),
            "'v' is used, but the vertex shader has no output 'v'");
  EXPECT_EQ(message({"a.frag", "#version 450\nin float unused; void main() {}"}), "");
  EXPECT_EQ(message({"a.frag", "#version 100\nvoid main() {}"}),
            "a shader in ESSL 1.00 cannot be linked with one in GLSL 4.50");
  EXPECT_EQ(message({"a.comp", "#version 450\nlayout(local_size_x = 1) in; void main() {}"}),
            "a compute shader cannot be in one program with a vertex shader");
  EXPECT_TRUE(message({"a.txt", ""}).starts_with("the stage of 'a.txt' is unknown"));
  EXPECT_EQ(first_message(link_files({})), "there is nothing to compile");
}

TEST(Link, AnInputWithoutAnOutputMayBeAllowedToReadZero) {
  const LinkInput inputs[] = {
      {{"a.vert", "#version 450\nvoid main() {}"}},
      {{"a.frag",
        "#version 450\nin vec2 v; out float c; void main() { c = interpolateAtCentroid(v.x); }"}}};
  const LinkResult result = link(inputs, gl_options(), {.allow_unmatched_inputs = true});
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(test::validation_error(result.stages[1].words), "");
  EXPECT_TRUE(result.stages[1].reflection.inputs.empty());
}

TEST(Link, FilesOfOneStageShareFunctionsGlobalsStructsAndLayouts) {
  const std::string common = R"(#version 450
    struct Pair { int a; int b; };
    layout(binding = 0) buffer Data { int results[]; };
  )";
  const LinkResult result = link_files({{"main.comp", common + R"(
    #define OWN 1
    int base;
    int list[];
    int sum(Pair pair);
    void main() {
      list[1] = 3;
      results[gl_LocalInvocationIndex] = sum(Pair(OWN, 20)) + base;
    })"},
                                        {"library.comp", common + R"(
    #define OWN 2
    layout(local_size_x = 2) in;
    int hundreds() { return 100 * OWN; }
    int base = hundreds();
    int list[];
    int sum(Pair pair) {
      list[4] = 4000;
      return pair.a + pair.b + list[1] + list[4] + int(gl_LocalInvocationIndex);
    })"}},
                                       {});
  ASSERT_EQ(first_message(result), "");
  const test::RunRequest request = {{{Stage::Compute, result.stages[0].words}}};
  if (const std::string obstacle = test::obstacle_to_running(request); !obstacle.empty()) {
    GTEST_SKIP() << obstacle;
  }
  std::vector<uint32_t> words = test::run(request).words;
  words.resize(3);
  EXPECT_EQ(words, (std::vector<uint32_t>{4224, 4225, 0}));
}

TEST(Link, FilesOfDifferentVersionsShareTheBuiltInBlocks) {
  const LinkResult result = link_files(
      {{"a.vert", "#version 330\nvoid tint(); void main() { gl_ClipDistance[1] = 1; tint(); }"},
       {"b.vert",
        "#version 110\nvoid tint() { gl_FrontColor = gl_Color; gl_Position = gl_Vertex; }"}});
  ASSERT_EQ(first_message(result), "");
  const std::vector<reflection::Variable>& outputs = result.stages[0].reflection.outputs;
  // With the point size that is supplied.
  EXPECT_EQ(outputs.size(), 4U);
  EXPECT_EQ(named(outputs, "gl_ClipDistance").type.array.at(0).length, 2U);
  EXPECT_EQ(named(outputs, "gl_FrontColor").location, 0U);
}

TEST(Link, TellsWhereOpenGLsUniformsHaveGone) {
  const LinkResult result = link_files({{"a.vert", R"(#version 430
    uniform float only_here;
    layout(location = 4) uniform struct Light { bool is_on; vec2 ends[2]; } lights[2] =
        Light[](Light(false, vec2[](vec2(0), vec2(0))), Light(true, vec2[](vec2(1, 2), vec2(3, 4))));
    void main() {})"},
                                        {"a.frag", R"(#version 430
    uniform mat3 tilt;
    uniform struct Layer { sampler2D maps[3]; } layers[2];
    layout(binding = 0) uniform sampler2D first;
    layout(binding = 0, offset = 8) uniform atomic_uint hits[2];
    void main() {})"}});
  ASSERT_EQ(first_message(result), "");
  const Reflection& vertex = result.stages[0].reflection;
  const Reflection& fragment = result.stages[1].reflection;
  const reflection::GlUniform& ends = named(vertex.gl_uniforms, "lights[1].ends");
  EXPECT_EQ(ends.offset, 80U);
  EXPECT_EQ(ends.location, 8U);
  EXPECT_EQ(ends.type.array.at(0).stride, 16U);
  EXPECT_EQ(ends.initial_value, (std::vector<Number>{1.0, 2.0, 3.0, 4.0}));
  EXPECT_EQ(named(vertex.gl_uniforms, "lights[1].is_on").initial_value, std::vector<Number>{true});
  const reflection::GlUniform& tilt = named(fragment.gl_uniforms, "tilt");
  EXPECT_EQ(tilt.offset, 112U);
  EXPECT_EQ(tilt.matrix_stride, 16U);
  EXPECT_EQ(tilt.binding, ends.binding);
  EXPECT_EQ(vertex.structs.at(0).size, 160U);
  EXPECT_EQ(named(fragment.gl_uniforms, "layers[1].maps").first_element, 3U);
  const reflection::GlUniform& hits = named(fragment.gl_uniforms, "hits");
  EXPECT_EQ(hits.offset, 8U);
  EXPECT_EQ(hits.binding, 3U);
  EXPECT_EQ(fragment.descriptors.back().gl_binding, 0U);
  EXPECT_EQ(named(fragment.descriptors, "first").binding, 0U);
}

TEST(Link, OptimizingDropsTheOutputsThatNothingReadsOrCaptures) {
  CompileOptions options;
  options.optimization = OptimizationLevel::Performance;
  const LinkResult result = link_files({{"a.vert", R"(#version 450
    layout(location = 0) in float x;
    layout(location = 0) out float read;
    layout(location = 1) out Dead { float member; } dead;
    layout(location = 2, xfb_offset = 0) out float captured;
    layout(location = 3) out float read_by_dead_code;
    void main() { dead.member = sin(x); read = x; captured = x; read_by_dead_code = sin(x); })"},
                                        {"a.frag", R"(#version 450
    layout(location = 0) in float read;
    layout(location = 3) in float read_by_dead_code;
    layout(location = 0) out float color;
    void main() { float unused = read_by_dead_code; color = read; })"}},
                                       options);
  ASSERT_EQ(first_message(result), "");
  const std::vector<reflection::Variable>& outputs = result.stages[0].reflection.outputs;
  ASSERT_EQ(outputs.size(), 2U);
  EXPECT_EQ(outputs[0].name, "read");
  EXPECT_EQ(outputs[1].name, "captured");
  EXPECT_EQ(result.stages[1].reflection.inputs.size(), 1U);
  EXPECT_EQ(test::disassemble(result.stages[0].words).find("Sin"), std::string::npos);
}

TEST(Link, RandomInterfacesGetTheSameNumbersOnBothSides) {
  std::mt19937 random(5);
  const std::string_view types[] = {"float", "vec3", "mat3", "vec2[3]", "dvec4"};
  for (int round = 0; round < 20; ++round) {
    std::vector<std::string> written;
    std::vector<std::string> read;
    std::string uses;
    for (uint32_t number = 0; number < 6; ++number) {
      const std::string place =
          random() % 4 == 0 ? format("layout(location = {}) ", 4 * number) : "";
      const std::string unit = random() % 2 == 0 ? format("layout(binding = {}) ", number / 2) : "";
      const std::string_view type = types[random() % std::size(types)];
      const std::string uniforms =
          format("uniform {0} u{1}; {2}uniform sampler2D s{1};\n", type, number, unit);
      written.push_back(format("{}flat out {} v{}; {}", place, type, number, uniforms));
      if (random() % 4 != 0) {
        read.push_back(format("flat in {} v{}; {}", type, number, uniforms));
        uses += format("{0} copy{1} = v{1};", type, number);
      }
    }
    const auto source = [&](std::vector<std::string>& lines, const std::string& body) {
      std::shuffle(lines.begin(), lines.end(), random);
      std::string text = "#version 450\n";
      for (const std::string& line : lines) {
        text += line;
      }
      return text + "void main() {" + body + "}";
    };
    const LinkResult result =
        link_files({{"a.vert", source(written, "")}, {"a.frag", source(read, uses)}});
    ASSERT_EQ(first_message(result), "") << round;
    const Reflection& vertex = result.stages[0].reflection;
    const Reflection& fragment = result.stages[1].reflection;
    ASSERT_GE(fragment.inputs.size(), read.size());
    for (const reflection::Variable& input : fragment.inputs) {
      EXPECT_EQ(input.location, named(vertex.outputs, input.name).location) << round;
    }
    for (const reflection::GlUniform& uniform : fragment.gl_uniforms) {
      for (const reflection::GlUniform& other : vertex.gl_uniforms) {
        EXPECT_EQ(uniform.name == other.name,
                  uniform.binding == other.binding && uniform.offset == other.offset)
            << round;
      }
    }
  }
}

TEST(RelaxedRules, TheOptionsNameAndPlaceTheBlocks) {
  CompileOptions options = {.stage = Stage::Compute, .dialect = Dialect::Relaxed};
  options.default_blocks = {.uniform_block_name = "Loose",
                            .uniform_block_set = 2,
                            .uniform_block_binding = 5,
                            .backings = {{"Moved", BlockStorage::PushConstant}}};
  const Source source = {"a.comp", R"(#version 450
    uniform float weights[2];
    layout(binding = 1) uniform Moved { float cells[2]; };
    void main() {})"};
  Reflection reflection = reflect(source, options).reflection;
  ASSERT_EQ(reflection.descriptors.size(), 1U);
  EXPECT_EQ(reflection.descriptors[0].type.name, "Loose");
  EXPECT_EQ(reflection.descriptors[0].set, 2U);
  EXPECT_EQ(reflection.descriptors[0].binding, 5U);
  EXPECT_EQ(reflection.push_constants.at(0).type.name, "Moved");
  EXPECT_EQ(named(reflection.structs, "Moved").size, 8U);

  options.default_blocks.backings = {{"Loose", BlockStorage::Buffer}};
  reflection = reflect(source, options).reflection;
  EXPECT_EQ(reflection.descriptors.back().descriptor_type,
            reflection::DescriptorType::StorageBuffer);
  EXPECT_EQ(named(reflection.structs, "Loose").size, 8U);
}

TEST(Safety, AppliesToModulesToo) {
  const CompileResult plain = compile({"a", R"(#version 450
    layout(binding = 0) buffer Data { int index; };
    void main() { int list[4]; index = list[index]; })"},
                                      {.stage = Stage::Compute});
  const OptimizeResult safe = optimize(
      plain.words,
      {.optimization = OptimizationLevel::None, .clamp_indices = true, .zero_initialize = true});
  EXPECT_EQ(test::validation_error(safe.words), "");
  const std::string text = test::disassemble(safe.words);
  EXPECT_NE(text.find("%int_0 %int_3"), std::string::npos);
  EXPECT_NE(text.find("OpConstantNull %_arr_int_uint_4"), std::string::npos);
}

TEST(LinkCommand, WritesAllOrNothing) {
  const test::TemporaryFolder folder;
  folder.write("shared.h", "#pragma once\nuniform float scale;\n");
  folder.write("a.vert",
               "#version 330\n#include \"shared.h\"\nout float v; void main() { v = scale; }");
  folder.write("b.vert",
               "#version 330\n#include \"shared.h\"\nfloat twice() { return 2 * scale; }");
  folder.write("good.frag", "#version 330\nin float v; void main() {}");
  folder.write("bad.frag", "#version 330\nin vec2 v; void main() {}");
  const auto run = [&](const std::string& fragment, const std::string& flag) {
    return test::run_process(
        {GLISS_COMMAND, "link", "--dialect=gl", "a.vert", "b.vert", fragment, flag}, folder.path());
  };
  EXPECT_EQ(run("bad.frag", "-oout/sky").status, 1);
  EXPECT_EQ(run("bad.frag", "-fsyntax-only").status, 1);
  EXPECT_EQ(run("good.frag", "-fsyntax-only").status, 0);
  EXPECT_EQ(run("good.frag", "-O").err, "gliss: error: 'gliss link' needs '-o FOLDER'\n");
  EXPECT_FALSE(folder.has("out"));
  EXPECT_EQ(run("good.frag", "-oout/sky").err, "");
  for (const std::string name : {"vert.spv", "vert.json", "frag.spv", "frag.json"}) {
    EXPECT_TRUE(folder.has("out/sky/" + name)) << name;
  }
}

}  // namespace
}  // namespace gliss

#include "gliss/reflect.h"

#include <random>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "base/format.h"
#include "support/process.h"

namespace gliss {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kFragment = R"(#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
layout(early_fragment_tests) in;
layout(constant_id = 3) const int kCount = 4;
layout(constant_id = 4) const float kScale = 1.5;
layout(constant_id = 5) const bool kSpare = true;
struct Light { vec3 place; float ranges[2][3]; };
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { int key; Node next; };
layout(set = 1, binding = 2) uniform Scene {
  layout(row_major) mat4x3 view;
  Light lights[2];
  Node root;
  float weights[kCount];
} scenes[2];
layout(binding = 0) readonly restrict buffer Points { uint size; vec4 points[]; };
layout(binding = 1) uniform sampler2DShadow shadows[3];
layout(binding = 2) uniform utexture2DArray layers[];
layout(binding = 3) uniform sampler nearest;
layout(binding = 4, rgba8_snorm) writeonly uniform image2D normals;
layout(binding = 5) uniform samplerBuffer table;
layout(binding = 6, rgb10_a2ui) uniform uimageBuffer counts;
layout(binding = 7, input_attachment_index = 1) uniform subpassInput below;
layout(push_constant) uniform Push { vec2 shift; double zoom; } push;
layout(location = 0) in vec2 uv;
layout(location = 1, component = 1) flat in int layer;
layout(location = 2) in Surface { vec3 normal; } surface;
layout(location = 0, index = 1) out vec4 color;
void main() {
  color = gl_FragCoord * kScale * scenes[1].weights[0] + points.length();
  color += texelFetch(usampler2DArray(layers[layer], nearest), ivec3(0), 0);
})";

constexpr std::string_view kCompute = R"(#version 450
layout(local_size_x_id = 7, local_size_x = 8, local_size_y = 2) in;
layout(constant_id = 1) const int kRows = 3;
layout(binding = 0) buffer Grid { float cells[kRows * 2 + 1]; };
void main() { cells[0] = 1; })";

Reflection reflect_source(std::string_view source, Stage stage) {
  CompileOptions options;
  options.stage = stage;
  ReflectResult result = reflect({"test", source}, options);
  EXPECT_TRUE(result.succeeded()) << result.diagnostics[0].message;
  return std::move(result.reflection);
}

Json json_of(std::string_view source, Stage stage) {
  return Json::parse(to_json(reflect_source(source, stage)));
}

Json named(const Json& list, const Json& name) {
  for (const Json& object : list) {
    if (object["name"] == name) {
      return object;
    }
  }
  ADD_FAILURE() << "nothing is called " << name;
  return Json::object();
}

// Puts in place of each id what it stands for, since the two tools number them apart.
Json resolved(const Json& root, Json object, int depth = 0) {
  const std::string type = object.value("type", "");
  if (type.starts_with('_')) {
    object["type"] = root["types"][type];
    for (Json& member : object["type"]["members"]) {
      member = depth < 2 ? resolved(root, member, depth + 1) : Json();
    }
  }
  for (size_t index = 0; object.contains("array") && index < object["array"].size(); ++index) {
    for (const Json& constant : root["specialization_constants"]) {
      if (object["array_size_is_literal"][index] == false &&
          object["array"][index] == constant["variable_id"]) {
        object["array"][index] = constant["id"];
        break;
      }
    }
  }
  object.erase("variable_id");
  return object;
}

TEST(Reflection, HasEveryKeyAndValueOfSpirvCross) {
  if (test::run_process({"sh", "-c", "command -v spirv-cross"}).status != 0) {
    GTEST_SKIP() << "spirv-cross is not installed";
  }
  const test::TemporaryFolder folder;
  folder.write("a.frag", kFragment);
  folder.write("a.comp",
               "#version 450\nlayout(local_size_x_id = 7, local_size_y = 2) in;\n"
               "void main() {}");
  for (const std::string name : {"a.frag", "a.comp"}) {
    ASSERT_EQ(test::run_process({GLISS_COMMAND, name}, folder.path()).err, "");
    const auto run = [&](const std::vector<std::string>& command) {
      return Json::parse(test::run_process(command, folder.path()).out);
    };
    const Json ours = run({GLISS_COMMAND, "reflect", "a.spv"});
    const Json theirs = run({"spirv-cross", "a.spv", "--reflect"});
    for (const auto& [key, list] : theirs.items()) {
      if (key == "types") {
        continue;
      }
      ASSERT_EQ(ours.value(key, Json()).size(), list.size()) << key;
      for (const Json& object : list) {
        const Json found = resolved(ours, named(ours[key], object["name"])).flatten();
        const Json wanted = resolved(theirs, object).flatten();
        for (const auto& [path, value] : wanted.items()) {
          EXPECT_EQ(found.value(path, Json()), value) << key << object["name"] << path;
        }
      }
    }
  }
}

TEST(Reflection, GivesDescriptorTypesAndUse) {
  const Json json = json_of(kFragment, Stage::Fragment);
  EXPECT_EQ(named(json["textures"], "table")["descriptor_type"],
            "VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER");
  EXPECT_EQ(named(json["images"], "counts")["descriptor_type"],
            "VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER");
  EXPECT_EQ(named(json["textures"], "shadows")["descriptor_count"], 3);
  EXPECT_EQ(named(json["textures"], "shadows")["used"], false);
  EXPECT_EQ(json["separate_images"][0]["descriptor_count"], 0);
  EXPECT_EQ(json["separate_images"][0]["used"], true);
  EXPECT_EQ(json["ssbos"][0]["descriptor_type"], "VK_DESCRIPTOR_TYPE_STORAGE_BUFFER");
  EXPECT_EQ(json["ssbos"][0]["used_members"], Json({false, true}));
  EXPECT_EQ(json["ubos"][0]["used_members"], Json({false, false, false, true}));
  EXPECT_EQ(json["push_constants"][0]["block_size"], 16);
  EXPECT_EQ(json["builtin_inputs"][0]["builtin"], "FragCoord");
  EXPECT_EQ(named(json["entryPoints"][0]["execution_modes"], "EarlyFragmentTests")["operands"],
            Json::array());
  EXPECT_EQ(named(json["specialization_constants"], "kCount")["used"], true);
  EXPECT_EQ(named(json["specialization_constants"], "kSpare")["used"], false);
}

TEST(Reflection, EvaluatesSpecializedSizesAtTheirDefaults) {
  const Reflection reflection = reflect_source(kCompute, Stage::Compute);
  const reflection::WorkgroupSize workgroup = reflection.entry_points.at(0).workgroup.value();
  EXPECT_EQ(workgroup.size, (std::array<uint32_t, 3>{8, 2, 1}));
  EXPECT_EQ(workgroup.constant_id[0], 7U);
  EXPECT_EQ(reflection.structs.at(0).members[0].type.array.at(0).length, 7U);
  EXPECT_EQ(reflection.structs.at(0).size, 28U);
}

TEST(Reflection, GivesStreamsTransformFeedbackAndInvariance) {
  const Json output = json_of(R"(#version 450
    layout(points) in;
    layout(points, max_vertices = 1) out;
    layout(location = 0, stream = 1, xfb_buffer = 2, xfb_offset = 4) invariant out vec3 kept;
    void main() { kept = vec3(1); EmitStreamVertex(1); })",
                              Stage::Geometry)["outputs"][0];
  EXPECT_EQ(output["stream"], 1);
  EXPECT_EQ(output["xfb_buffer"], 2);
  EXPECT_EQ(output["xfb_stride"], 16);
  EXPECT_EQ(output["offset"], 4);
  EXPECT_EQ(output["invariant"], true);
}

TEST(Reflection, EscapesNamesThatAreNotText) {
  Reflection reflection;
  reflection.entry_points.push_back({.name = "a\"\n\xFF"});
  EXPECT_EQ(Json::parse(to_json(reflection))["entryPoints"][0]["name"], "a\"\n\uFFFD");
}

TEST(ReflectCommand, ABrokenModuleGivesItsWordOffsetAndNoOutput) {
  const test::TemporaryFolder folder;
  folder.write("a.comp", kCompute);
  ASSERT_EQ(test::run_process({GLISS_COMMAND, "a.comp"}, folder.path()).err, "");
  folder.write("cut.spv", folder.read("a.spv").substr(0, 24));
  for (const std::string command : {"reflect", "dis"}) {
    const test::ProcessResult result =
        test::run_process({GLISS_COMMAND, command, "cut.spv", "-o", "out"}, folder.path());
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(result.err.starts_with("cut.spv: error: word 5: ")) << result.err;
    EXPECT_FALSE(folder.has("out"));
  }
}

// The header asserts its own offsets, so compiling it is the check.
void expect_header_compiles(std::string_view source, Stage stage, std::string_view uses) {
  const HeaderResult header = to_c_header(reflect_source(source, stage));
  ASSERT_EQ(header.error, "");
  const test::TemporaryFolder folder;
  folder.write("blocks.h", header.text);
  folder.write("use.c", format("#include \"blocks.h\"\n{}\n", uses));
  for (const auto& [language, standard] : {std::pair("c", "-std=c11"), {"c++", "-std=c++11"}}) {
    const test::ProcessResult result = test::run_process(
        {"cc", "-x", language, standard, "-Wall", "-Wpedantic", "-fsyntax-only", "use.c"},
        folder.path());
    EXPECT_EQ(result.err, "");
  }
}

TEST(CHeader, HasAStructForEachBlock) {
  expect_header_compiles(kFragment, Stage::Fragment, R"(
    static_assert(offsetof(Scene, lights[1].ranges[1][2]) == 48 + 112 + 16 + 48 + 32, "");
    static_assert(offsetof(Node, next) == 8 && sizeof(Push) == 16, "");
    static_assert(Points_points_offset == 16 && sizeof(Points_points) == 16, "");)");
}

TEST(CHeader, RenamesWhatCannotBeANameInC) {
  expect_header_compiles(R"(#version 450
    struct Part { float x; };
    layout(binding = 0) uniform delete { int auto; vec4 padding; Part Part; Part other; } block;
    void main() {})",
                         Stage::Compute, "static_assert(offsetof(delete_, auto_) == 0, \"\");");
}

TEST(CHeader, CompilesForRandomBlocksOfEveryLayout) {
  std::mt19937 random(11);
  std::vector<std::string> types = {"bool",  "float", "vec2",   "ivec3",   "vec4",      "double",
                                    "dvec3", "mat2",  "mat3x2", "dmat2x3", "float16_t", "u8vec3"};
  const auto members = [&] {
    std::string text;
    for (size_t left = 1 + random() % 4; left > 0; --left) {
      const std::string_view arrays[] = {"", "", "", "[3]", "[2][2]"};
      text += types[random() % types.size()];
      text += format(" m{}{}; ", left, arrays[random() % std::size(arrays)]);
    }
    return text;
  };
  std::string source = R"(#version 450
    #extension GL_EXT_scalar_block_layout : require
    #extension GL_EXT_shader_explicit_arithmetic_types : require
    void main() {})";
  for (int number = 0; number < 8; ++number) {
    source += format("struct S{} {{ {}}};\n", number, members());
    types.push_back(format("S{}", number));
  }
  for (int number = 0; number < 90; ++number) {
    const std::string_view packings[] = {"std140", "std430", "scalar"};
    source += format("layout(binding = {0}, {1}, {2}_major) buffer B{0} {{ {3}}} b{0};\n", number,
                     packings[number % 3], number % 2 == 0 ? "row" : "column", members());
  }
  expect_header_compiles(source, Stage::Compute, "B89 last;");
}

}  // namespace
}  // namespace gliss

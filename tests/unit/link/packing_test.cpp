// Varyings that OpenGL promises room for must fit the 16 locations that Vulkan promises, and
// arrive.

#include <random>
#include <string>
#include <vector>

#include "base/format.h"
#include "linking.h"
#include "support/run.h"

namespace gliss::test {
namespace {

struct VaryingShape {
  std::string_view type;
  // With {} for the variable, and {} for the number of a scalar.
  std::string_view scalar;
  int scalars;
  bool must_be_flat = false;
};

constexpr VaryingShape kVaryingShapes[] = {{"float", "{0}", 1},
                                           {"vec2", "{0}[{1}]", 2},
                                           {"vec3", "{0}[{1}]", 3},
                                           {"vec4", "{0}[{1}]", 4},
                                           {"float[5]", "{0}[{1}]", 5},
                                           {"vec2[3]", "{0}[{1} / 2][{1} % 2]", 6},
                                           {"mat3", "{0}[{1} / 3][{1} % 3]", 9},
                                           {"int", "{0}", 1, true},
                                           {"uvec3", "{0}[{1}]", 3, true}};

// Each scalar carries its own number, and the fragment shader counts those that are wrong.
std::vector<File> random_program(std::mt19937& random, bool has_geometry) {
  // Each of the three kinds of interpolation and scalar may leave three components empty.
  constexpr int kMostScalars = 55;
  std::string outputs;
  std::string inputs;
  std::string arrayed_inputs;
  std::string writes;
  std::string passes;
  std::string checks;
  for (int number = 0, total = 0;; ++number) {
    const VaryingShape& shape = kVaryingShapes[random() % std::size(kVaryingShapes)];
    const bool is_read = random() % 4 != 0;
    if (is_read && total + shape.scalars > kMostScalars) {
      break;
    }
    const std::string_view qualifier = shape.must_be_flat || random() % 3 == 0 ? "flat" : "smooth";
    outputs += format("{} out {} @{};\n", qualifier, shape.type, number);
    inputs += format("{} in {} v{};\n", qualifier, shape.type, number);
    arrayed_inputs += format("{} in {} g{}[];\n", qualifier, shape.type, number);
    passes += is_read ? format("v{0} = g{0}[i];\n", number) : "";
    for (int index = 0; is_read && index < shape.scalars; ++index, ++total) {
      const auto scalar = [&](const std::string& name) {
        return format_erased(shape.scalar, fmt::make_format_args(name, index));
      };
      writes += format("{} = {};\n", scalar(format("@{}", number)), total);
      checks += format("wrong += float(abs(float({}) - {}) > 0.01);\n",
                       scalar(format("v{}", number)), total);
    }
  }
  const auto prefixed = [](std::string text, char prefix) {
    std::ranges::replace(text, '@', prefix);
    return text;
  };
  const std::string version = "#version 450\n";
  std::vector<File> files = {
      {"a.vert",
       prefixed(
           version + outputs + "void main() {\n" + writes +
               "gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }",
           has_geometry ? 'g' : 'v')},
      {"a.frag", version + inputs + "out vec4 color; void main() { float wrong = 0;\n" + checks +
                     "color = vec4(wrong, 1, 0, 1); }"}};
  if (has_geometry) {
    files.push_back(
        {"a.geom", version +
                       "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;\n" +
                       arrayed_inputs + prefixed(outputs, 'v') +
                       "void main() { for (int i = 0; i < 3; ++i) {\n" + passes +
                       "gl_Position = gl_in[i].gl_Position; EmitVertex(); } }"});
  }
  return files;
}

TEST(Packing, RandomVaryingsFitAndArrive) {
  std::mt19937 random(13);
  for (int round = 0; round < 12; ++round) {
    CompileOptions options = gl_options();
    options.optimization =
        round % 2 == 0 ? OptimizationLevel::None : OptimizationLevel::Performance;
    const LinkResult result = link_files(random_program(random, round % 3 == 0), options);
    ASSERT_EQ(first_message(result), "") << round;
    EXPECT_TRUE(result.program->host.limits.empty()) << round;
    RunRequest request;
    for (const LinkedStage& stage : result.stages) {
      request.modules.push_back({stage.stage, stage.words});
    }
    if (const std::string obstacle = obstacle_to_running(request); !obstacle.empty()) {
      GTEST_SKIP() << obstacle;
    }
    EXPECT_EQ(run(request).pixels.at(0), (std::array<float, 4>{0, 1, 0, 1})) << round;
  }
}

TEST(Packing, ThePartsThatAreNotReadTakeNoRoom) {
  const LinkResult result = link_files({{"a.vert", R"(#version 120
         varying vec4 list[16];
         void main() {
           gl_Position = gl_Vertex;
           list[9] = gl_TexCoord[5] = gl_Color;
         })"},
                                        {"a.frag", R"(#version 120
         varying vec4 list[16];
         void main() { gl_FragColor = gl_TexCoord[5] + gl_TexCoord[7] + list[9].y; })"}});
  ASSERT_EQ(first_message(result), "");
  const std::vector<reflection::Variable>& inputs = result.stages[1].reflection.inputs;
  EXPECT_EQ(inputs.size(), 5U);
  for (const reflection::Variable& input : inputs) {
    const reflection::Variable& output = named(result.stages[0].reflection.outputs, input.name);
    EXPECT_LT(input.location, 2U);
    EXPECT_EQ(input.location, output.location);
    EXPECT_EQ(input.component, output.component);
  }
}

}  // namespace
}  // namespace gliss::test

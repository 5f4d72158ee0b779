#include <set>

#include "base/format.h"
#include "glslang_classes.h"

namespace gliss::test {
namespace {

using glslang::TProgram;
using Rows = std::set<std::string>;

class GlslangReflection : public testing::Test {
 protected:
  void add(EShLanguage stage, const std::string& text, EShMessages messages = kVulkanRules) {
    glslang::TShader shader(stage);
    ASSERT_TRUE(parse(shader, text, messages)) << shader.getInfoLog();
    program.addShader(&shader);
  }

  void build(int options = EShReflectionDefault) {
    ASSERT_TRUE(program.link(EShMsgDefault) && program.buildReflection(options))
        << program.getInfoLog();
  }

  // NAME TYPE OFFSET SIZE BINDING LOCATION
  Rows uniforms() const {
    Rows rows;
    for (int i = 0; i < program.getNumUniformVariables(); ++i) {
      const glslang::TObjectReflection& each = program.getUniform(i);
      rows.insert(gliss::format("{} {:X} {} {} {} {}", each.name, each.glDefineType, each.offset,
                                each.size, each.getBinding(), each.layoutLocation()));
    }
    return rows;
  }

  // NAME SIZE BINDING
  Rows blocks() const {
    Rows rows;
    for (int i = 0; i < program.getNumUniformBlocks(); ++i) {
      rows.insert(gliss::format("{} {} {}", program.getUniformBlockName(i),
                                program.getUniformBlockSize(i), program.getUniformBlockBinding(i)));
    }
    return rows;
  }

  TProgram program;
};

constexpr const char* kBlocks = R"(#version 450
  layout(local_size_x = 8, local_size_z = 2) in;
  struct Light { vec3 at; float range; };
  layout(binding = 0) uniform Scene { float idle; Light sun; mat3x2 turn; } scene;
  layout(binding = 1) uniform Tile { vec4 tint; } tiles[2];
  layout(binding = 4) buffer Sums { uint count; vec4 sums[]; };
  layout(binding = 5) uniform isampler2DArray layers[3];
  layout(binding = 6) uniform sampler2D unused;
  void main() {
    sums[count] = vec4(scene.sun.at, scene.sun.range) * scene.turn[0].x * tiles[1].tint *
                  textureLod(layers[2], vec3(0), 0);
  })";

TEST_F(GlslangReflection, ListsWhatMainReaches) {
  add(EShLangCompute, kBlocks);
  build();
  EXPECT_EQ(blocks(), (Rows{"Scene 80 0", "Tile[0] 16 1", "Tile[1] 16 1", "Sums 32 4"}));
  EXPECT_EQ(uniforms(),
            (Rows{"Scene.sun.at 8B51 16 1 -1 -1", "Scene.sun.range 1406 28 1 -1 -1",
                  "Scene.turn 8B67 32 1 -1 -1", "Tile.tint 8B52 0 1 -1 -1", "count 1405 0 1 -1 -1",
                  "sums 8B52 16 0 -1 -1", "layers 8DCF -1 3 5 -1"}));
  EXPECT_STREQ(
      program.getUniformBlockName(program.getUniformBlockIndex(program.getUniformIndex("sums"))),
      "Sums");
  EXPECT_EQ(program.getLocalSize(0) * 10 + program.getLocalSize(2), 82U);
  EXPECT_EQ(program.getReflectionIndex("unused"), -1);
  EXPECT_STREQ(program.getUniformName(-1), "");
}

TEST_F(GlslangReflection, OptionsMoveBuffersAndAddUnusedMembers) {
  add(EShLangCompute, kBlocks);
  build(EShReflectionSeparateBuffers | EShReflectionAllBlockVariables);
  EXPECT_EQ(program.getNumUniformBlocks(), 3);
  EXPECT_EQ(program.getBufferBlock(0).name, "Sums");
  EXPECT_EQ(program.getNumBufferVariables(), 2);
  EXPECT_TRUE(uniforms().contains("Scene.idle 1406 0 1 -1 -1"));
}

TEST_F(GlslangReflection, MergesTheStages) {
  const std::string common = "#version 450\nlayout(binding = 0) uniform U { vec4 both, late; };\n";
  add(EShLangFragment,
      common + "layout(location = 2) out vec4 o; void main() { o = both + late; }");
  add(EShLangVertex, common +
                         "layout(location = 3) in vec4 p; layout(location = 4) in vec4 idle; void "
                         "main() { gl_Position = both + p; }");
  build();
  EXPECT_EQ(blocks(), Rows{"U 32 0"});
  EXPECT_EQ(program.getUniformStages(program.getUniformIndex("both")),
            EShLangVertexMask | EShLangFragmentMask);
  EXPECT_EQ(program.getUniformStages(program.getUniformIndex("late")), EShLangFragmentMask);
  ASSERT_EQ(program.getNumPipeInputs(), 1);
  EXPECT_EQ(program.getPipeInput(0).layoutLocation(), 3);
  ASSERT_EQ(program.getNumPipeOutputs(), 1);
  EXPECT_EQ(program.getPipeOutput(0).layoutLocation(), 2);
}

TEST_F(GlslangReflection, LooseUniformsOfOpenGlsSpirvHaveLocations) {
  add(EShLangVertex, R"(#version 450
    struct Pair { vec2 a; float b[2]; };
    layout(location = 2) uniform Pair pairs[2];
    layout(location = 20) uniform float idle;
    void main() { gl_Position = vec4(pairs[gl_VertexID].a, pairs[gl_VertexID].b[gl_VertexID], 1); })",
      EShMsgSpvRules);
  build();
  EXPECT_EQ(uniforms(), (Rows{"pairs[0].a 8B50 -1 1 -1 2", "pairs[0].b 1406 -1 2 -1 3",
                              "pairs[1].a 8B50 -1 1 -1 5", "pairs[1].b 1406 -1 2 -1 6"}));
}

TEST_F(GlslangReflection, PlainOpenGlIsDescribedAsWritten) {
  add(EShLangFragment, R"(#version 330
    uniform vec4 tint, idle;
    uniform bool is_on;
    uniform sampler2D picture;
    layout(std140) uniform U { float gain; };
    out vec4 o;
    void main() { o = tint * gain * texture(picture, vec2(is_on)); })",
      EShMsgDefault);
  build();
  EXPECT_EQ(blocks(), Rows{"U 4 -1"});
  EXPECT_EQ(uniforms(), (Rows{"tint 8B52 -1 1 -1 -1", "is_on 8B56 -1 1 -1 -1",
                              "picture 8B5E -1 1 -1 -1", "gain 1406 0 1 -1 -1"}));
}

}  // namespace
}  // namespace gliss::test

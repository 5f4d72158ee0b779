// The locations and bindings that a link gives out, and what it does to the stages' interfaces.

#include "support/diagnostics.h"
#include "unit/link/linking.h"

namespace gliss::test {
namespace {

CompileOptions automatic(TargetEnv env) {
  return {.target = {env}, .bindings = {.auto_bind = true, .auto_map_locations = true}};
}

LinkResult link_pair(const std::string& vertex, const std::string& fragment,
                     const CompileOptions& options, const LinkOptions& link_options = {}) {
  return link_files(
      {{"a.vert", "#version 460\n" + vertex}, {"a.frag", "#version 460\n" + fragment}}, options,
      link_options);
}

TEST(Numbering, UniformsForOpenGLHaveOneLocationInAllStages) {
  CompileOptions options = automatic(TargetEnv::OpenGL4_5);
  options.bindings.uniform_locations = {{"tint", 1}};
  const LinkResult result = link_pair(
      "uniform vec4 pair[2]; uniform float scale; uniform sampler2D maps[3], last; void main() {}",
      "uniform vec4 tint; uniform float scale; void main() {}", options);
  ASSERT_EQ(first_message(result), "");
  const Reflection& vertex = result.stages[0].reflection;
  const Reflection& fragment = result.stages[1].reflection;
  EXPECT_EQ(named(fragment.gl_uniforms, "tint").location, 1U);
  EXPECT_EQ(named(vertex.gl_uniforms, "pair").location, 2U);
  EXPECT_EQ(named(vertex.gl_uniforms, "scale").location, 4U);
  EXPECT_EQ(named(fragment.gl_uniforms, "scale").location, 4U);
  EXPECT_EQ(named(vertex.descriptors, "last").binding, 3U);
}

TEST(Numbering, AnOpenArrayHasRoomForTheStageThatUsesMostOfIt) {
  const std::string maps = "uniform sampler2D maps[], last;";
  const LinkResult result =
      link_pair(maps + "void main() { textureSize(maps[0], 0); }",
                maps + "void main() { textureSize(maps[3], 0); }", automatic(TargetEnv::OpenGL4_5));
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(named(result.stages[1].reflection.descriptors, "last").binding, 4U);
  EXPECT_EQ(named(result.stages[1].reflection.descriptors, "last").location, 4U);
}

TEST(Numbering, VaryingsOfVulkanFollowTheEarlierStage) {
  const LinkResult result =
      link_pair("out mat2 z; out vec4 a; void main() {}", "in vec4 a; in mat2 z; void main() {}",
                automatic(TargetEnv::Vulkan1_0));
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(named(result.stages[1].reflection.inputs, "z").location, 0U);
  EXPECT_EQ(named(result.stages[1].reflection.inputs, "a").location, 2U);
}

TEST(Numbering, ATileImageGetsALocation) {
  const LinkResult result = link_pair("void main() {}",
                                      "#extension GL_EXT_shader_tile_image : require\ntileImageEXT "
                                      "attachmentEXT under; out vec4 color;"
                                      "void main() { color = colorAttachmentReadEXT(under); }",
                                      automatic(TargetEnv::Vulkan1_3));
  ASSERT_EQ(first_message(result), "");
  EXPECT_NE(disassemble(result.stages[1].words).find("%under Location 0"), std::string::npos);
}

TEST(Numbering, ABindingPastItsBaseMustFit) {
  CompileOptions options;
  options.bindings.bases = {{ResourceKind::UniformBuffer, UINT32_MAX}};
  EXPECT_TRUE(reports(link_pair("layout(binding = 1) uniform U { int n; }; void main() {}",
                                "void main() {}", options),
                      "binding-past-32-bits"_diag));
}

TEST(LinkedInterface, AnInputOfASpecializedLengthIsKept) {
  const std::string length =
      "layout(constant_id = 3) const int N = 2; const int kCount = (ivec3(N) * 2).zx.y;";
  const LinkResult result = link_pair(
      length + "layout(location = 0) out float v[kCount]; void main() { v[3] = 1.0; }",
      length + "layout(location = 0) in float v[kCount]; void main() { gl_FragDepth = v[3]; }", {});
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(named(result.stages[1].reflection.inputs, "v").type.array.at(0).length, 4U);
}

TEST(LinkedInterface, TheViewsOfAnOutputTakeNoLocations) {
  const LinkResult result = link_files(
      {{"a.mesh",
        "#version 450\n#extension GL_NV_mesh_shader : require\nlayout(local_size_x = 1) in;"
        "layout(points, max_vertices = 1, max_primitives = 1) out;"
        "perviewNV out vec4 views[][4]; out vec4 next[]; void main() {}"},
       {"a.frag", "#version 450\nin vec4 next; void main() {}"}},
      automatic(TargetEnv::Vulkan1_1));
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(named(result.stages[1].reflection.inputs, "next").location, 1U);
}

TEST(LinkedInterface, BuiltInBlocksThatDifferAreTakenApart) {
  const std::string vertex =
      "#version 450\nout gl_PerVertex { vec4 gl_Position; }; void main() { gl_Position = vec4(1); "
      "}";
  const std::string geometry =
      "#version 450\nlayout(points) in; layout(points, max_vertices = 1) out;";
  const LinkResult result =
      link_files({{"a.vert", vertex},
                  {"a.geom", geometry + "void main() { gl_Position = gl_in[0].gl_Position; }"}},
                 {});
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(named(result.stages[0].reflection.outputs, "gl_Position").builtin, "Position");
  EXPECT_EQ(named(result.stages[1].reflection.inputs, "gl_Position").builtin, "Position");
}

TEST(LinkedInterface, EachStageSizesAnOpenArrayOfDescriptorsItself) {
  const std::string maps = "layout(binding = 0) uniform sampler2D maps[];";
  EXPECT_EQ(first_message(link_pair(maps + "void main() { textureSize(maps[1], 0); }",
                                    maps + "void main() { textureSize(maps[6], 0); }", {})),
            "");
  EXPECT_TRUE(reports(link_pair(maps + "void main() {}",
                                "layout(binding = 0) uniform sampler3D maps[]; void main() {}", {}),
                      "link-declaration-mismatch"_diag));
}

TEST(LinkedInterface, SeparableStagesKeepWhatTheyDeclare) {
  const std::string vertex = "layout(location = 0) out float unread; void main() { unread = 1.0; }";
  const std::string fragment =
      "layout(location = 1) in float unwritten; void main() { gl_FragDepth = unwritten; }";
  const CompileOptions options = {.optimization = OptimizationLevel::Performance};
  EXPECT_TRUE(reports(link_pair(vertex, fragment, options), "link-unmatched-input"_diag));
  const LinkResult result = link_pair(vertex, fragment, options, {.separable = true});
  ASSERT_EQ(first_message(result), "");
  EXPECT_EQ(named(result.stages[0].reflection.outputs, "unread").location, 0U);
  EXPECT_EQ(named(result.stages[1].reflection.inputs, "unwritten").location, 1U);
}

TEST(LinkedInterface, StagesMustMakeAPipeline) {
  const File vertex = {"a.vert", "#version 450\nvoid main() {}"};
  EXPECT_TRUE(reports(link_files({vertex, {"a.comp", "#version 450\nvoid main() {}"}}, {}),
                      "link-stages-apart"_diag));
}

}  // namespace
}  // namespace gliss::test

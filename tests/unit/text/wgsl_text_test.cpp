// How the WGSL reads, and what its mapping says. tests/webgpu checks what it computes.

#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "base/format.h"
#include "gliss/assembly.h"
#include "gliss/text.h"
#include "support/command.h"
#include "support/diagnostics.h"

namespace gliss::test {
namespace {

TextResult to_wgsl(Stage stage, std::string_view body, const TextOptions& options = {}) {
  return to_text({"test", format("#version 450\n{}", body)}, {.stage = stage}, options);
}

// "NAME GROUP.BINDING" for each resource.
std::string places_of(const TextStage& stage) {
  std::string places;
  for (const TextResource& each : stage.mapping.resources) {
    places += format("{} {}.{}; ", each.name, each.target.set, each.target.binding);
  }
  return places;
}

constexpr std::string_view kManyResources = R"(
  layout(set = 1, binding = 2) uniform sampler2D maps[2];
  layout(push_constant) uniform Push { vec2 uv; } push;
  layout(binding = 3) uniform sampler2D fetched;
  layout(binding = 4) uniform sampler2D unused;
  layout(location = 0) out vec4 color;
  void main() { color = texture(maps[1], push.uv) + texelFetch(fetched, ivec2(0), 0); })";

// Samples with operands that GLSL cannot write, but other producers may.
TextResult sample_with(std::string_view operands) {
  const std::string assembly = format(R"(
    OpCapability Shader
    OpCapability Float16
    OpMemoryModel Logical GLSL450
    OpEntryPoint Fragment %main "main" %out
    OpExecutionMode %main OriginUpperLeft
    OpDecorate %out Location 0
    OpDecorate %s DescriptorSet 0
    OpDecorate %s Binding 0
    %void = OpTypeVoid
    %signature = OpTypeFunction %void
    %float = OpTypeFloat 32
    %half = OpTypeFloat 16
    %uint = OpTypeInt 32 0
    %vec4 = OpTypeVector %float 4
    %vec2 = OpTypeVector %float 2
    %hvec2 = OpTypeVector %half 2
    %uvec2 = OpTypeVector %uint 2
    %image = OpTypeImage %float 2D 0 0 0 1 Unknown
    %sampled = OpTypeSampledImage %image
    %to_sampled = OpTypePointer UniformConstant %sampled
    %to_vec4 = OpTypePointer Output %vec4
    %s = OpVariable %to_sampled UniformConstant
    %out = OpVariable %to_vec4 Output
    %one = OpConstant %uint 1
    %offset = OpConstantComposite %uvec2 %one %one
    %floats = OpConstantNull %vec2
    %halves = OpConstantNull %hvec2
    %main = OpFunction %void None %signature
    %entry = OpLabel
    %loaded = OpLoad %sampled %s
    %color = OpImageSampleImplicitLod %vec4 %loaded {}
    OpStore %out %color
    OpReturn
    OpFunctionEnd)",
                                      operands);
  return to_text(assemble({"a.spvasm", assembly}).words, {}, {});
}

// A device may pass over a NaN by itself, so running the text does not show this.
TEST(WgslText, LeavesANanToItsOwnMaxOnlyWhereTheSourceDoes) {
  const Source source = {"test", R"(#version 450
    layout(location = 0) in float x; layout(location = 0) out float y;
    void main() { y = max(x, 0.0); })"};
  CompileOptions options = {.stage = Stage::Fragment};
  EXPECT_TRUE(contains(to_text(source, options, {}).output.text, "max(x, 0.0)"));
  options.nan_clamp = true;
  EXPECT_TRUE(contains(to_text(source, options, {}).output.text, "max_number_f32(x, 0.0)"));
}

TEST(WgslText, SpecializedSizesStayWithinWhatWgslCanSay) {
  const TextResult far_id =
      to_wgsl(Stage::Compute, "layout(local_size_x_id = 70000) in; void main() {}");
  ASSERT_EQ(far_id.output.mapping.constants.size(), 1U);
  EXPECT_TRUE(far_id.output.mapping.constants[0].is_fixed);
  EXPECT_EQ(far_id.output.text.find("@id"), std::string::npos);
  EXPECT_TRUE(reports(to_wgsl(Stage::Compute, R"(layout(constant_id = 0) const int kCount = 1;
    layout(binding = 0) buffer B { float cells[kCount - 1]; float last; };
    void main() { last = 1; })"),
                      "wgsl-type"_diag, "0 elements"));
}

TEST(WgslText, AnUnsignedTextureOffsetBecomesSigned) {
  const std::string text = sample_with("%floats ConstOffset %offset").output.text;
  EXPECT_NE(text.find(", vec2i(1));"), std::string::npos) << text;
}

TEST(WgslText, SixteenBitCoordinatesAreRefused) {
  EXPECT_TRUE(reports(sample_with("%halves"), "wgsl-texture-access"_diag, "16-bit arguments"));
}

TEST(WgslText, DrawParametersAreOverridesThatStartAsZero) {
  const TextResult result = to_wgsl(Stage::Vertex, R"(
    #extension GL_ARB_shader_draw_parameters : require
    float gliss_base_vertex = 2;
    void main() { gl_Position = vec4(gl_VertexIndex - gl_BaseVertexARB) * gliss_base_vertex; })");
  ASSERT_EQ(result.output.mapping.host_values.size(), 1u);
  const TextHostValue& value = result.output.mapping.host_values[0];
  EXPECT_EQ(value.meaning, TextHostValue::Meaning::BaseVertex);
  EXPECT_NE(value.name, "gliss_base_vertex");
  EXPECT_TRUE(contains(result.output.text, format("override {}: i32 = 0;", value.name)));
  EXPECT_TRUE(contains(result.output.text, format(" = i32({});", value.name)));
}

TEST(WgslText, KeepsTheNamesAndTheShapeOfTheSource) {
  const TextResult result = to_wgsl(Stage::Fragment, R"(
    layout(location = 0) in vec2 uv;
    layout(location = 0) out vec4 color;
    layout(binding = 0) uniform Blur { mat3 turn; float weights[5]; } blur;
    void add(inout vec3 sum, mat3 turn, float weight) { sum += turn[0] * weight; }
    void main() {
      vec3 sum = vec3(0);
      for (int i = 0; i < 5; ++i) {
        if (uv.x > 0.5) { add(sum, blur.turn, blur.weights[i]); }
      }
      color = vec4(sum, 1);
    })");
  EXPECT_EQ(result.output.text, R"(struct Blur {
    turn: mat3x3f,
    weights: array<vec4f, 5>,
}

@group(0) @binding(0) var<uniform> blur: Blur;

fn add(sum: ptr<function, vec3f>, turn: mat3x3f, weight: f32) {
    *sum += turn[0] * weight;
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    var color: vec4f;
    var sum = vec3f(0.0);
    for (var i = 0; i < 5; i++) {
        if (uv.x > 0.5) {
            add(&sum, blur.turn, blur.weights[i].x);
        }
    }
    color = vec4f(sum, 1.0);
    return color;
}
)");
}

TEST(WgslMapping, ListsOnlyWhatTheTextUsesAtItsDefaultPlace) {
  EXPECT_EQ(places_of(to_wgsl(Stage::Fragment, kManyResources).output),
            "push 0.999; fetched 0.3; maps_1 1.66; maps_1_sampler 1.98; ");
}

TEST(WgslMapping, FollowsTheHostsChoice) {
  using Part = ResourceOrigin::Part;
  const TextOptions options = {.placements = {{{Part::PushConstants}, {2, 0}},
                                              {{Part::Sampler, {1, 2}, 1}, {1, 0}},
                                              {{Part::Descriptor, {7, 7}}, {1, 0}}}};
  const TextStage stage = to_wgsl(Stage::Fragment, kManyResources, options).output;
  EXPECT_EQ(places_of(stage), "push 2.0; fetched 0.3; maps_1 1.66; maps_1_sampler 1.0; ");
  EXPECT_TRUE(contains(stage.text, "@group(1) @binding(0) var maps_1_sampler: sampler;"));
}

TEST(WgslMapping, NeverGivesOnePlaceTwice) {
  const ResourcePlacement push = {{ResourceOrigin::Part::PushConstants}, {0, 3}};
  const TextResult moved = to_wgsl(Stage::Fragment, kManyResources, {.placements = {push}});
  EXPECT_TRUE(reports(moved, "wgsl-binding-taken"_diag, "'fetched' goes to binding 0"));
  EXPECT_EQ(places_of(moved.output), "push 0.3; fetched 0.0; maps_1 1.66; maps_1_sampler 1.98; ");
  const ResourcePlacement fetched = {{.slot = {0, 3}}, {0, 3}};
  EXPECT_TRUE(reports(to_wgsl(Stage::Fragment, kManyResources, {.placements = {push, fetched}}),
                      "wgsl-binding-chosen-twice"_diag));
}

TEST(WgslMapping, SaysWhichConstantsAreFixed) {
  constexpr std::string_view kSource = R"(
    layout(constant_id = 1) const int kLength = 3;
    layout(constant_id = 2) const float kGain = 0.5;
    layout(binding = 0) buffer Data { float x; };
    void main() { float own[kLength]; own[int(x)] = kGain; x = own[0] + kLength; })";
  const TextStage stage = to_wgsl(Stage::Compute, kSource).output;
  ASSERT_EQ(stage.mapping.constants.size(), 2U);
  EXPECT_TRUE(stage.mapping.constants[0].is_fixed);
  EXPECT_FALSE(stage.mapping.constants[1].is_fixed);
  EXPECT_TRUE(contains(stage.text, "@id(2) override kGain: f32 = 0.5;"));
  EXPECT_TRUE(contains(stage.text, "array<f32, 3>"));
  EXPECT_TRUE(
      contains(to_wgsl(Stage::Compute, kSource, {.specializations = {{1, "6"}}}).output.text,
               "array<f32, 6>"));
}

TEST(WgslText, TurnsYOverUnlessTheHostSeesToIt) {
  constexpr std::string_view kSource =
      "layout(location = 0) in vec4 p; void main() { gl_Position = p; }";
  EXPECT_TRUE(contains(to_wgsl(Stage::Vertex, kSource).output.text, "-gl_Position.y"));
  EXPECT_FALSE(contains(to_wgsl(Stage::Vertex, kSource, {.keep_coordinates = true}).output.text,
                        "-gl_Position.y"));
}

TEST(WgslText, LinkedStagesAgreeOnInterpolation) {
  const Unit units[] = {
      check({"a.vert", "#version 450\nlayout(location = 0) out float x; void main() { x = 1; }"},
            {.stage = Stage::Vertex}),
      check({"a.frag",
             "#version 450\nlayout(location = 0) flat in float x;\n"
             "layout(location = 0) out float y; void main() { y = x; }"},
            {.stage = Stage::Fragment})};
  const Program program = link_units(units);
  const CompileResult before = to_spirv(program, Stage::Vertex);
  for (const Stage stage : program.stages) {
    EXPECT_TRUE(contains(to_text(program, stage, {}).output.text,
                         "@location(0) @interpolate(flat) x: f32"));
  }
  EXPECT_EQ(to_spirv(program, Stage::Vertex).words, before.words);
}

class WgslCommand : public CommandTest {
 protected:
  WgslCommand() { folder.write("a.frag", format("#version 450\n{}", kManyResources)); }
};

TEST_F(WgslCommand, TakesSourceOrAModule) {
  const std::string text =
      succeed({"--emit=wgsl", "--bind=1.2[1]:sampler=5", "--bind=push=2.1", "a.frag"});
  EXPECT_TRUE(contains(text, "@group(0) @binding(5) var maps_1_sampler"));
  EXPECT_TRUE(contains(text, "@group(2) @binding(1) var<uniform> push"));
  succeed({"-gVS", "a.frag", "-o", "a.spv"});
  EXPECT_EQ(succeed({"--emit=wgsl", "--bind=1.2[1]:sampler=5", "--bind=push=2.1", "a.spv"}), text);
}

TEST_F(WgslCommand, WorksInLinkBatchAndReflect) {
  const std::string text = succeed({"--emit=wgsl", "a.frag"});
  succeed({"link", "--emit=wgsl", "a.frag", "-o", "out"});
  EXPECT_EQ(folder.read("out/frag.wgsl"), text);
  EXPECT_EQ(folder.read("out/frag.json"), succeed({"reflect", "--emit=wgsl", "a.frag"}));
  EXPECT_TRUE(contains(folder.read("out/frag.json"), R"("part": "push_constants")"));
  succeed({"batch", "-"}, "--emit=wgsl -c a.frag\n");
  EXPECT_EQ(folder.read("a.frag.wgsl"), text);
}

TEST_F(WgslCommand, RefusesFlagsThatItWouldIgnore) {
  EXPECT_TRUE(contains(fail({"--bind=0=1", "a.frag"}), "need '--emit'"));
  EXPECT_TRUE(contains(fail({"--emit=wgsl", "-E", "a.frag"}), "cannot be used with '-E'"));
  EXPECT_TRUE(contains(fail({"--emit=wgsl", "-S", "a.frag"}), "cannot be used with"));
  EXPECT_TRUE(contains(fail({"--emit=wgsl", "-fkeep-uncalled", "a.frag"}), "cannot be used with"));
  EXPECT_TRUE(contains(fail({"--emit=msl", "a.frag"}), "unknown language 'msl'"));
  EXPECT_TRUE(contains(fail({"--emit=wgsl", "--bind=0.x=1", "a.frag"}), "needs FROM=TO"));
  succeed({"a.frag", "-o", "a.spv"});
  for (const char* flag : {"--dialect=gl", "-DGAIN=2", "-includea.h", "-fauto-bind-uniforms",
                           "-fauto-map-locations", "-fgl-extensions=none", "--target-spv=spv1.3"}) {
    EXPECT_TRUE(contains(fail({"--emit=wgsl", flag, "a.spv"}), "is SPIR-V")) << flag;
  }
  EXPECT_TRUE(contains(fail({"--emit=wgsl", "-fmax-id-bound=9", "a.frag"}), "cannot be used with"));
  EXPECT_TRUE(contains(fail({"--emit=wgsl", "--specialize", "77=1", "a.frag"}), "the id 77"));
  EXPECT_TRUE(contains(fail({"--emit=glsl450", "--entry-point=f", "a.frag"}), "cannot rename"));
  EXPECT_TRUE(contains(fail({"link", "--emit=essl300", "--entry-point=f", "a.frag", "-o", "out"}),
                       "cannot rename"));
}

}  // namespace
}  // namespace gliss::test

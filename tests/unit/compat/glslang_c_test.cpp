#include <memory>
#include <string>
#include <vector>

#include "glslang/Include/glslang_c_interface.h"
#include "glslang/Public/resource_limits_c.h"
#include "support/command.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

std::string including(const std::string& name) {
  return compute_shader(
      "1", "#extension GL_GOOGLE_include_directive : require\n#include \"" + name + "\"");
}

class GlslangC : public testing::Test {
 protected:
  // Gives the shader's log. The shader is deleted at once, as the program must outlive it.
  std::string add_shader(const std::string& code) {
    input.code = code.c_str();
    glslang_shader_t* shader = glslang_shader_create(&input);
    if (glslang_shader_preprocess(shader, &input) != 0 &&
        glslang_shader_parse(shader, &input) != 0) {
      glslang_program_add_shader(program.get(), shader);
    }
    std::string log = glslang_shader_get_info_log(shader);
    glslang_shader_delete(shader);
    return log;
  }

  std::string link_and_generate(glslang_spv_options_t options = {}) const {
    EXPECT_EQ(glslang_program_link(program.get(), GLSLANG_MSG_SPV_RULES_BIT), 1)
        << glslang_program_get_info_log(program.get());
    glslang_program_SPIRV_generate_with_options(program.get(), input.stage, &options);
    EXPECT_STREQ(glslang_program_SPIRV_get_messages(program.get()), nullptr);
    std::vector<uint32_t> words(glslang_program_SPIRV_get_size(program.get()));
    glslang_program_SPIRV_get(program.get(), words.data());
    EXPECT_EQ(validation_error(words, {{TargetEnv::Vulkan1_2}}), "");
    return disassemble(words);
  }

  glslang_input_t input = {.language = GLSLANG_SOURCE_GLSL,
                           .stage = GLSLANG_STAGE_COMPUTE,
                           .client = GLSLANG_CLIENT_VULKAN,
                           .client_version = GLSLANG_TARGET_VULKAN_1_2,
                           .target_language = GLSLANG_TARGET_SPV,
                           .target_language_version = GLSLANG_TARGET_SPV_1_5,
                           .default_version = 460,
                           .default_profile = GLSLANG_NO_PROFILE,
                           .resource = glslang_default_resource()};
  std::unique_ptr<glslang_program_t, decltype(&glslang_program_delete)> program{
      glslang_program_create(), glslang_program_delete};
};

TEST_F(GlslangC, OptionsOfTheLastStepShapeTheModule) {
  EXPECT_EQ(add_shader(compute_shader("3")), "");
  const std::string plain = link_and_generate();
  EXPECT_TRUE(contains(plain, "LocalSize 3 1 1"));
  EXPECT_TRUE(contains(plain, "OpName"));
  EXPECT_FALSE(contains(link_and_generate({.strip_debug_info = true}), "OpName"));
  EXPECT_TRUE(contains(link_and_generate({.generate_debug_info = true}), "local_size_x = 3"));
}

TEST_F(GlslangC, LinksShadersOfOneStage) {
  add_shader("#version 450\nvoid helper();\nvoid main() { helper(); }\n");
  EXPECT_EQ(glslang_program_link(program.get(), 0), 0);
  EXPECT_TRUE(contains(glslang_program_get_info_log(program.get()), "helper"));
  add_shader("#version 450\nlayout(local_size_x = 9) in;\nvoid helper() {}\n");
  EXPECT_TRUE(contains(link_and_generate(), "LocalSize 9 1 1"));
}

TEST_F(GlslangC, AsksForEachIncludeOnce) {
  int requests = 0;
  input.callbacks_ctx = &requests;
  input.callbacks.include_local = [](void* count, const char*, const char*, size_t) {
    static glsl_include_result_t answer = {"width.h", "#define WIDTH 5", 15};
    ++*static_cast<int*>(count);
    return &answer;
  };
  EXPECT_EQ(add_shader(compute_shader(
                "WIDTH", "#extension GL_GOOGLE_include_directive : require\n#include \"width.h\"")),
            "");
  glslang_program_set_source_file(program.get(), input.stage, "named.comp");
  EXPECT_TRUE(contains(link_and_generate({.generate_debug_info = true}), "LocalSize 5 1 1"));
  EXPECT_EQ(requests, 1);
}

TEST_F(GlslangC, HoldsShadersToTheGivenResources) {
  glslang_resource_t resource = *glslang_default_resource();
  EXPECT_EQ(resource.max_draw_buffers, 32);
  resource.max_compute_work_group_size_x = 2;
  input.resource = &resource;
  EXPECT_TRUE(add_shader(compute_shader("3")).starts_with("ERROR: 0:3: "));
}

TEST_F(GlslangC, RefusesWhatItLacksWithAMessage) {
  input.language = GLSLANG_SOURCE_HLSL;
  EXPECT_TRUE(contains(add_shader(compute_shader()), "HLSL is not supported"));
  EXPECT_EQ(glslang_program_map_io(program.get()), 0);
  EXPECT_TRUE(contains(glslang_program_get_info_log(program.get()), "not been linked"));
}

TEST_F(GlslangC, TakesOptionsThatChangeNothingInAValidShader) {
  glslang_resource_t resource = *glslang_default_resource();
  resource.limits = {};
  input.resource = &resource;
  input.forward_compatible = 1;
  input.messages = static_cast<glslang_messages_t>(GLSLANG_MSG_RELAXED_ERRORS_BIT |
                                                   GLSLANG_MSG_HLSL_LEGALIZATION_BIT);
  EXPECT_EQ(add_shader(compute_shader()), "");
}

TEST_F(GlslangC, AZeroTargetIsSpirv10AndTheSourcesVersionBeatsAForcedOne) {
  input.target_language_version = {};
  input.force_default_version_and_profile = 1;
  EXPECT_EQ(add_shader(compute_shader()), "");
  EXPECT_TRUE(contains(link_and_generate(), "OpSource GLSL 450"));
  EXPECT_EQ(glslang_program_SPIRV_get_ptr(program.get())[1], 0x10000U);
}

TEST_F(GlslangC, AnAnswerWithoutANameIsAReasonAndOneWithoutDataIsAnEmptyFile) {
  input.callbacks.include_system = [](void*, const char* name, const char*, size_t) {
    static glsl_include_result_t empty = {"empty.h", nullptr, 0};
    static glsl_include_result_t absent = {"", "not packed", 10};
    return name[0] == 'e' ? &empty : &absent;
  };
  EXPECT_EQ(add_shader(including("empty.h")), "");
  EXPECT_TRUE(contains(add_shader(including("other.h")), "not packed"));
}

TEST_F(GlslangC, WithoutCallbacksReadsTheDisk) {
  const TemporaryFolder folder;
  folder.write("outer.h", "#include \"inner.h\"\n");
  folder.write("inner.h", "#error found\n");
  EXPECT_TRUE(contains(add_shader(including(folder.path() + "/outer.h")), "#error found"));
}

TEST_F(GlslangC, EachStepHasItsOwnVerdictAndSettersMayComeBetween) {
  const std::string code = compute_shader("WIDTH", "#define GONE");
  input.code = code.c_str();
  const std::unique_ptr<glslang_shader_t, decltype(&glslang_shader_delete)> shader(
      glslang_shader_create(&input), glslang_shader_delete);
  glslang_shader_set_entry_point(shader.get(), "early");
  ASSERT_EQ(glslang_shader_preprocess(shader.get(), &input), 1);
  EXPECT_FALSE(contains(glslang_shader_get_info_log(shader.get()), "ERROR"));
  EXPECT_EQ(glslang_shader_parse(shader.get(), &input), 0);
  EXPECT_TRUE(contains(glslang_shader_get_info_log(shader.get()), "'WIDTH'"));

  glslang_shader_set_preamble(shader.get(), "#define WIDTH 7");
  ASSERT_EQ(glslang_shader_parse(shader.get(), &input), 1);
  EXPECT_TRUE(contains(glslang_shader_get_preprocessed_code(shader.get()), "= WIDTH"));
  EXPECT_FALSE(contains(glslang_shader_get_preprocessed_code(shader.get()), "GONE"));
  glslang_program_add_shader(program.get(), shader.get());
  EXPECT_TRUE(contains(link_and_generate(), "LocalSize 7 1 1"));
  EXPECT_FALSE(contains(link_and_generate(), "early"));
  glslang_shader_set_entry_point(shader.get(), "late");
  EXPECT_TRUE(contains(link_and_generate(), "\"late\""));
}

}  // namespace
}  // namespace gliss::test

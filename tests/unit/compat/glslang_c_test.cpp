#include <memory>
#include <string>
#include <vector>

#include "glslang/Include/glslang_c_interface.h"
#include "glslang/Public/resource_limits_c.h"
#include "support/command.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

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
  EXPECT_EQ(glslang_program_map_io_with_resolver_and_mapper(program.get(), nullptr, nullptr), 0);
  EXPECT_TRUE(contains(glslang_program_get_info_log(program.get()), "not supported"));
}

}  // namespace
}  // namespace gliss::test

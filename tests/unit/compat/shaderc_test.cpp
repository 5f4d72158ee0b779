#include "shaderc/shaderc.hpp"

#include <memory>
#include <string>
#include <vector>

#include "support/command.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

std::string text_of(const shaderc::SpvCompilationResult& result) {
  const std::vector<uint32_t> words(result.begin(), result.end());
  EXPECT_EQ(result.GetErrorMessage(), "");
  EXPECT_EQ(validation_error(words), "");
  return disassemble(words);
}

shaderc::SpvCompilationResult compile(const std::string& source,
                                      const shaderc::CompileOptions& options = {}) {
  return shaderc::Compiler().CompileGlslToSpv(source, shaderc_compute_shader, "input", options);
}

// Has one file, width.h on the standard path, and counts the answers that have not been released.
class OneFile final : public shaderc::CompileOptions::IncluderInterface {
 public:
  explicit OneFile(int& unreleased) : unreleased_(unreleased) {}

  shaderc_include_result* GetInclude(const char* name, shaderc_include_type type, const char*,
                                     size_t) override {
    ++unreleased_;
    return type == shaderc_include_type_standard && name == std::string_view("width.h") ? &found_
                                                                                        : &absent_;
  }
  void ReleaseInclude(shaderc_include_result*) override { --unreleased_; }

 private:
  int& unreleased_;
  shaderc_include_result found_ = {"vfs/width.h", 11, "#define WIDTH 6 and bytes past the length",
                                   15};
  shaderc_include_result absent_ = {"", 0, "not packed", 10};
};

TEST(Shaderc, ACloneKeepsItsOwnMacros) {
  shaderc::CompileOptions base;
  base.AddMacroDefinition("WIDTH", "2");
  shaderc::CompileOptions variant(base);
  variant.AddMacroDefinition("WIDTH_", 5, "34", 1);
  EXPECT_TRUE(contains(text_of(compile(compute_shader("WIDTH"), base)), "LocalSize 2 1 1"));
  EXPECT_TRUE(contains(text_of(compile(compute_shader("WIDTH"), variant)), "LocalSize 3 1 1"));
}

TEST(Shaderc, ReleasesEachIncludeOnce) {
  int unreleased = 0;
  shaderc::CompileOptions options;
  options.SetIncluder(std::make_unique<OneFile>(unreleased));
  EXPECT_TRUE(contains(text_of(compile(compute_shader("WIDTH", "#include <width.h>"), options)),
                       "LocalSize 6 1 1"));
  EXPECT_TRUE(contains(text_of(compile(compute_shader("WIDTH", "#include \"width.h\""), options)),
                       "LocalSize 6 1 1"));
  EXPECT_TRUE(
      contains(compile(compute_shader("1", "#include \"other.h\""), options).GetErrorMessage(),
               "not packed"));
  EXPECT_EQ(unreleased, 0);
}

TEST(Shaderc, StatusTellsTheKindOfFailure) {
  const shaderc::SpvCompilationResult broken =
      compile(compute_shader("1", "int a = b;\nint c = d;"));
  EXPECT_EQ(broken.GetCompilationStatus(), shaderc_compilation_status_compilation_error);
  EXPECT_EQ(broken.GetNumErrors(), 2U);
  EXPECT_TRUE(broken.GetErrorMessage().starts_with("input:2: error: 'b' : "));
  EXPECT_EQ(broken.begin(), broken.end());

  const shaderc::Compiler compiler;
  EXPECT_EQ(compiler.CompileGlslToSpv(compute_shader(), shaderc_glsl_infer_from_source, "input")
                .GetCompilationStatus(),
            shaderc_compilation_status_invalid_stage);
  EXPECT_EQ(compiler.AssembleToSpv("OpNope").GetCompilationStatus(),
            shaderc_compilation_status_invalid_assembly);
}

TEST(Shaderc, RefusesHlslUntilTheLanguageIsSetBack) {
  shaderc::CompileOptions options;
  options.SetSourceLanguage(shaderc_source_language_hlsl);
  EXPECT_TRUE(contains(compile(compute_shader(), options).GetErrorMessage(), "HLSL"));
  options.SetSourceLanguage(shaderc_source_language_glsl);
  EXPECT_EQ(compile(compute_shader(), options).GetCompilationStatus(),
            shaderc_compilation_status_success);
}

TEST(Shaderc, RefusesASettingForHlslUntilItIsTurnedOff) {
  const std::unique_ptr<shaderc_compile_options, decltype(&shaderc_compile_options_release)>
      options(shaderc_compile_options_initialize(), shaderc_compile_options_release);
  const auto compiles = [&, source = compute_shader()] {
    shaderc_compilation_result_t result =
        shaderc_compile_into_spv(nullptr, source.data(), source.size(), shaderc_compute_shader,
                                 "input", "main", options.get());
    const bool has_module = shaderc_result_get_length(result) != 0;
    shaderc_result_release(result);
    return has_module;
  };
  for (const auto set : {shaderc_compile_options_set_hlsl_io_mapping,
                         shaderc_compile_options_set_hlsl_functionality1,
                         shaderc_compile_options_set_hlsl_16bit_types}) {
    set(options.get(), true);
    EXPECT_FALSE(compiles());
    set(options.get(), false);
    EXPECT_TRUE(compiles());
  }
}

TEST(Shaderc, TakesADevicesVulkanVersionWithItsPatchNumber) {
  shaderc::CompileOptions options;
  options.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2 | 198);
  const shaderc::SpvCompilationResult result = compile(compute_shader(), options);
  ASSERT_NE(result.begin(), result.end());
  EXPECT_EQ(result.begin()[1], 0x10500U);
}

TEST(Shaderc, TextResultsCompileAgain) {
  const shaderc::Compiler compiler;
  const std::string source = compute_shader("WIDTH", "#define WIDTH 8");
  const auto assembly = compiler.CompileGlslToSpvAssembly(source, shaderc_compute_shader, "input");
  const auto expanded = compiler.PreprocessGlsl(source, shaderc_compute_shader, "input", {});
  EXPECT_TRUE(
      contains(text_of(compiler.AssembleToSpv(std::string(assembly.begin(), assembly.end()))),
               "LocalSize 8 1 1"));
  EXPECT_TRUE(
      contains(text_of(compile(std::string(expanded.begin(), expanded.end()))), "LocalSize 8 1 1"));
}

}  // namespace
}  // namespace gliss::test

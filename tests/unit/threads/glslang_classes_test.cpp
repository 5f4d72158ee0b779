// glslang's classes on many threads, as engines use them. CI runs these under ThreadSanitizer.

#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "base/format.h"
#include "glslang/Public/ResourceLimits.h"
#include "glslang/Public/ShaderLang.h"
#include "glslang/SPIRV/GlslangToSpv.h"
#include "support/command.h"

namespace gliss {
namespace {

using Words = std::vector<unsigned>;

constexpr size_t kWorkers = 8;

std::unique_ptr<glslang::TShader> parsed(EShLanguage stage, const std::string& text) {
  auto shader = std::make_unique<glslang::TShader>(stage);
  const char* strings[] = {"#version 450\n", text.c_str()};
  shader->setStrings(strings, 2);
  shader->setAutoMapBindings(true);
  shader->setAutoMapLocations(true);
  EXPECT_TRUE(shader->parse(GetDefaultResources(), 100, false, EShMsgVulkanRules))
      << shader->getInfoLog();
  return shader;
}

std::unique_ptr<glslang::TShader> vertex_shader() {
  return parsed(EShLangVertex,
                "in vec4 p; out vec2 uv; void main() { gl_Position = p; uv = p.xy; }");
}

std::unique_ptr<glslang::TShader> fragment_shader(size_t variant) {
  return parsed(EShLangFragment, gliss::format("uniform sampler2D t; in vec2 uv; out vec4 o;\nvoid "
                                               "main() {{ o = texture(t, uv) * {}.5; }}",
                                               variant));
}

// Both modules, with the optimiser for some variants and debug information for the others.
Words build(glslang::TShader& vertex, glslang::TShader& fragment, size_t variant) {
  glslang::TProgram program;
  program.addShader(&vertex);
  program.addShader(&fragment);
  EXPECT_TRUE(program.link(EShMsgDefault) && program.mapIO() && program.buildReflection());
  EXPECT_STREQ(program.getUniformName(0), "t");
  glslang::SpvOptions options = {.generateDebugInfo = variant % 2 == 0,
                                 .disableOptimizer = variant % 2 == 0,
                                 .optimizeSize = true};
  Words words;
  for (const EShLanguage stage : {EShLangVertex, EShLangFragment}) {
    GlslangToSpv(*program.getIntermediate(stage), words, &options);
  }
  return words;
}

template <typename Job>
void on_each_worker(const Job& job) {
  std::vector<std::thread> threads;
  for (size_t i = 0; i < kWorkers; ++i) {
    threads.emplace_back([&job, i] { job(i); });
  }
  for (std::thread& thread : threads) {
    thread.join();
  }
}

TEST(GlslangThreads, EachHasItsOwnObjects) {
  std::vector<Words> results(kWorkers);
  on_each_worker([&](size_t i) {
    glslang::InitializeProcess();
    results[i] = build(*vertex_shader(), *fragment_shader(i), i);
    glslang::FinalizeProcess();
  });
  for (size_t i = 0; i < kWorkers; ++i) {
    EXPECT_FALSE(results[i].empty());
    EXPECT_EQ(results[i], build(*vertex_shader(), *fragment_shader(i), i));
  }
}

TEST(GlslangThreads, ShadersMoveBetweenThreadsAndJoinSeveralPrograms) {
  const std::unique_ptr<glslang::TShader> vertex = vertex_shader();
  std::vector<std::unique_ptr<glslang::TShader>> fragments(kWorkers);
  on_each_worker([&](size_t i) { fragments[i] = fragment_shader(i); });
  std::vector<Words> results(kWorkers);
  on_each_worker([&](size_t i) { results[i] = build(*vertex, *fragments[i], i); });
  for (size_t i = 0; i < kWorkers; ++i) {
    EXPECT_EQ(results[i], build(*vertex, *fragments[i], i));
  }
}

TEST(GlslangThreads, GenerateFromOneShaderAtOnce) {
  const std::unique_ptr<glslang::TShader> shader = fragment_shader(1);
  std::vector<Words> results(kWorkers);
  on_each_worker([&](size_t i) { GlslangToSpv(*shader->getIntermediate(), results[i]); });
  EXPECT_FALSE(results[0].empty());
  EXPECT_EQ(results, std::vector(kWorkers, results[0]));
}

}  // namespace
}  // namespace gliss

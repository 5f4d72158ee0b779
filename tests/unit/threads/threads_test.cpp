// Threads share options, with no set-up call and no lock. CI runs these under ThreadSanitizer.

#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "base/format.h"
#include "gliss/assembly.h"
#include "gliss/compile.h"
#include "gliss/render.h"
#include "shaderc/shaderc.hpp"
#include "support/command.h"

namespace gliss {
namespace {

constexpr int kThreads = 8;

class CommonHeader final : public Includer {
 public:
  IncludeResult include(const IncludeRequest&) override {
    return {"common.h", "#define SHADE(x) pow(abs(x), vec4(2.2))\n"};
  }
};

// Every fourth has an error.
std::string shader(int number) {
  return gliss::format(R"(#version 450
    #ifdef WITH_HEADER
    #include "common.h"
    #else
    #define SHADE(x) (x)
    #endif
    layout(binding = 0) uniform sampler2D source;
    layout(binding = 1) uniform Settings {{ mat3 turn; int taps; }};
    layout(location = 0) out vec4 color;
    vec4 tap(int i) {{ return texture(source, (turn * gl_FragCoord.xyz).xy + sqrt({}.0) * i); }}
    void main() {{
      color = vec4(0);
      for (int i = 0; i < {}; ++i) color += SHADE(tap(i));
    }})",
                       number, number % 4 == 0 ? "tapz" : "taps");
}

// The threads go first, so that they would be the ones to meet anything that is set up lazily.
void expect_the_same_on_many_threads(const std::function<std::string(int)>& job) {
  std::vector<std::string> results(kThreads);
  std::vector<std::thread> threads;
  for (int i = 0; i < kThreads; ++i) {
    threads.emplace_back([&, i] { results[i] = job(i); });
  }
  for (std::thread& thread : threads) {
    thread.join();
  }
  for (int i = 0; i < kThreads; ++i) {
    EXPECT_EQ(results[i], job(i));
    EXPECT_TRUE(test::contains(results[i], i % 4 == 0 ? "error:" : "OpImageSample"));
  }
}

TEST(Threads, ShareOptionsAndAnIncluder) {
  CommonHeader includer;
  const CompileOptions options{.stage = Stage::Fragment,
                               .macros = {{"WITH_HEADER"}},
                               .includer = &includer,
                               .optimization = OptimizationLevel::Performance,
                               .debug_info = DebugInfo::NonSemanticWithSource};
  expect_the_same_on_many_threads([&](int number) {
    const CompileResult result = compile({"a.frag", shader(number)}, options);
    return result.succeeded() ? disassemble(result.words).text : render(result.diagnostics);
  });
}

TEST(Threads, ShareAShadercCompiler) {
  const shaderc::Compiler compiler;
  const shaderc::CompileOptions options;
  expect_the_same_on_many_threads([&](int number) {
    const auto result = compiler.CompileGlslToSpvAssembly(shader(number), shaderc_fragment_shader,
                                                          "a.frag", options);
    return std::string(result.begin(), result.end()) + result.GetErrorMessage();
  });
}

using CommandThreads = test::CommandTest;

TEST_F(CommandThreads, ShareTheFilesThatTheyRead) {
  folder.write("common.h", CommonHeader().include({}).text);
  std::string jobs;
  for (int i = 0; i < 4 * kThreads; ++i) {
    jobs += gliss::format("-O -DWITH_HEADER a.frag -o {}.spv\n", i);
  }
  folder.write("a.frag", shader(1));
  succeed({"batch", "-j", std::to_string(kThreads), "-"}, jobs);
  EXPECT_EQ(folder.read("0.spv"), folder.read("31.spv"));
}

}  // namespace
}  // namespace gliss

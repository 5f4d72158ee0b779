// random-shaders [--count=N] [--seed=FIRST] [--compiler=PATH] [--no-run] [--opengl] [--print]
//
// Compiles random shaders with and without optimisation, validates both modules, runs them on
// lavapipe and compares the results. Every fourth seed gets -Os in place of -O.
//
//   --compiler  Another compiler, with glslc's flags, makes the module that gliss::optimize() gets.
//   --no-run    Only validates, which is many times quicker.
//   --opengl    Also runs both modules on OpenGL, one as ESSL and one as GLSL.
//   --print     Only prints the shaders.

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <exception>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gliss/compile.h"
#include "gliss/optimize.h"
#include "random/generator.h"
#include "support/opengl.h"
#include "support/process.h"
#include "support/run.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

using Words = std::vector<uint32_t>;

struct Settings {
  uint64_t count = 40;
  uint64_t first_seed = 1;
  std::string compiler;
  bool runs = true;
  bool runs_on_opengl = false;
  bool prints = false;
};

template <typename AnyResult>
Words words_of(const AnyResult& result) {
  if (!result.succeeded()) {
    throw std::runtime_error(result.diagnostics.front().message);
  }
  return result.words;
}

Words compile_here(const std::string& text, OptimizationLevel level) {
  CompileOptions options;
  options.stage = Stage::Compute;
  options.optimization = level;
  return words_of(compile({"random.comp", text}, options));
}

Words compile_with(const std::string& compiler, const std::string& text) {
  const ProcessResult result =
      run_process({compiler, "-fshader-stage=comp", "-", "-o", "-"}, ".", text);
  if (result.status != 0) {
    throw std::runtime_error(result.err);
  }
  Words words(result.out.size() / sizeof(uint32_t));
  std::memcpy(words.data(), result.out.data(), words.size() * sizeof(uint32_t));
  return words;
}

void check_on_opengl(const RandomShader& shader, const Words& plain, const Words& optimized,
                     const Words& expected) {
  std::vector<TextProgram> programs;
  for (const auto& [words, language] :
       {std::pair(&plain, TextLanguage::Essl310), std::pair(&optimized, TextLanguage::Glsl430)}) {
    const TextResult result = translate_modules({.modules = {{Stage::Compute, *words}}}, language,
                                                programs.emplace_back());
    if (!result.succeeded()) {
      throw std::runtime_error(result.diagnostics.front().message);
    }
  }
  const auto results = run_on_opengl(programs, {.input = shader.input});
  if (!results) {
    throw std::runtime_error("there is no OpenGL");
  }
  for (const TextRunResult& result : *results) {
    if (!result.error.empty() || result.words != expected) {
      throw std::runtime_error(
          (&result == results->data() ? "the ESSL " : "the optimised GLSL ") +
          (result.error.empty() ? "computes something else" : "is refused: " + result.error));
    }
  }
}

// Throws std::runtime_error to say what is wrong.
void check(const RandomShader& shader, OptimizationLevel level, const Settings& settings) {
  const bool is_foreign = !settings.compiler.empty();
  const Words plain = is_foreign ? compile_with(settings.compiler, shader.text)
                                 : compile_here(shader.text, OptimizationLevel::None);
  const Words optimized = is_foreign ? words_of(optimize(plain, {.optimization = level}))
                                     : compile_here(shader.text, level);
  for (const Words* words : {&plain, &optimized}) {
    if (const std::string error = validation_error(*words); !error.empty()) {
      throw std::runtime_error((words == &plain ? "before optimising: " : "") + error);
    }
  }
  const auto results_of = [&](const Words& words) {
    return run({.modules = {{Stage::Compute, words}}, .input = shader.input}).words;
  };
  if (!settings.runs) {
    return;
  }
  const Words expected = results_of(plain);
  if (expected != results_of(optimized)) {
    throw std::runtime_error("the optimised module computes something else");
  }
  if (settings.runs_on_opengl) {
    check_on_opengl(shader, plain, optimized, expected);
  }
}

// lavapipe stalls on these or runs out of memory, as it does on glslc's modules for 2640 and 5236.
constexpr uint64_t kSeedsThatCannotRun[] = {2640, 5236, 5601, 5762};

int check_all(const Settings& settings) {
  uint64_t failures = 0;
  for (uint64_t seed = settings.first_seed; seed - settings.first_seed < settings.count; ++seed) {
    const RandomShader shader = random_shader(seed);
    if (settings.prints) {
      std::fputs(shader.text.c_str(), stdout);
      continue;
    }
    Settings for_seed = settings;
    for_seed.runs = settings.runs && std::ranges::count(kSeedsThatCannotRun, seed) == 0;
    try {
      check(shader, seed % 4 == 0 ? OptimizationLevel::Size : OptimizationLevel::Performance,
            for_seed);
    } catch (const std::exception& error) {
      std::printf("seed %s: %s\n", std::to_string(seed).c_str(), error.what());
      std::fflush(stdout);
      ++failures;
    }
  }
  if (!settings.prints) {
    std::printf("%s passed, %s failed\n", std::to_string(settings.count - failures).c_str(),
                std::to_string(failures).c_str());
  }
  return failures == 0 ? 0 : 1;
}

int run_command(std::span<char*> arguments) {
  Settings settings;
  for (const std::string argument : arguments) {
    const std::string value = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--count=")) {
      settings.count = std::stoull(value);
    } else if (argument.starts_with("--seed=")) {
      settings.first_seed = std::stoull(value);
    } else if (argument.starts_with("--compiler=")) {
      settings.compiler = value;
    } else if (argument == "--no-run") {
      settings.runs = false;
    } else if (argument == "--opengl") {
      settings.runs_on_opengl = true;
    } else if (argument == "--print") {
      settings.prints = true;
    } else {
      std::fprintf(stderr, "no such flag: %s\n", argument.c_str());
      return 2;
    }
  }
  return check_all(settings);
}

}  // namespace
}  // namespace gliss::test

int main(int argc, char** argv) { return gliss::test::run_command({argv + 1, argv + argc}); }

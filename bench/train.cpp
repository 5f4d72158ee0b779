// The work that a tuned build is profiled on (cmake/Tuning.cmake).
//
//   gliss-train TYPICAL VARIED
//
// The shaders in the first folder are like applications', and are compiled many times, so that
// their paths count as hot. Those below the second are compiled once, so that the rest of the
// language does not count as dead. Nothing depends on time or order, so a build can be repeated.
// It writes its outputs in the current folder.

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "cli/file_identity.h"
#include "cli/file_includer.h"
#include "cli/run/run_command.h"
#include "gliss/compile.h"
#include "gliss/names.h"
#include "gliss/optimize.h"
#include "gliss/reflect.h"
#include "gliss/text.h"

namespace {

constexpr int kRounds = 12;
constexpr int kPlainCompilesPerRound = 3;

struct Shader {
  std::string path;
  std::string text;
  gliss::Stage stage;
};

std::vector<Shader> read_shaders(const char* folder) {
  std::vector<Shader> shaders;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string path = entry.path().string();
    if (const std::optional<gliss::Stage> stage = gliss::stage_of_path(path)) {
      std::ifstream file(entry.path(), std::ios::binary);
      shaders.push_back({path, {std::istreambuf_iterator<char>(file), {}}, *stage});
    }
  }
  std::ranges::sort(shaders, {}, &Shader::path);
  return shaders;
}

gliss::CompileResult compile(const Shader& shader, gliss::CompileOptions options) {
  options.stage = shader.stage;
  return gliss::compile({shader.path, shader.text}, options);
}

void translate(const Shader& shader) {
  using enum gliss::TextLanguage;
  for (const gliss::TextLanguage language : {Wgsl, Essl300, Glsl450}) {
    gliss::to_text({shader.path, shader.text}, {.stage = shader.stage}, {.language = language});
  }
}

bool run_command(const std::vector<std::string_view>& words) {
  gliss::cli::forget_used_files();
  gliss::cli::FileCache files;
  return gliss::cli::run_command("gliss", words, files) == 0;
}

bool use_as_a_build_would(const Shader& shader) {
  std::ofstream("common.h") << "#ifndef COMMON_H\n#define COMMON_H\n#endif\n";
  std::ofstream("jobs") << std::quoted(shader.path) << " -o job.spv\n";
  return run_command({shader.path, "-o", "plain.spv"}) &&
         run_command({"--target-env=vulkan1.2", "-DTRAINING=1", "-include", "common.h", "-MD",
                      shader.path, "-o", "variant.spv"}) &&
         run_command({"batch", "--update", "-j", "1", "jobs"});
}

bool use_as_an_application_would(const Shader& shader) {
  for (int count = 0; count < kPlainCompilesPerRound; ++count) {
    gliss::compile({shader.path, shader.text}, {.fallback_stage = shader.stage});
    translate(shader);
  }
  return compile(shader, {.optimization = gliss::OptimizationLevel::Performance}).succeeded();
}

// Many of these are meant to fail.
void use_once(const Shader& shader) {
  const gliss::CompileResult result = compile(shader, {.target = {gliss::TargetEnv::Vulkan1_3}});
  if (result.succeeded()) {
    gliss::reflect(gliss::optimize(result.words).words);
    translate(shader);
  } else {
    compile(shader, {.dialect = gliss::Dialect::OpenGL});
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("usage: gliss-train TYPICAL VARIED\n", stderr);
    return 2;
  }
  for (const Shader& shader : read_shaders(argv[1])) {
    for (int round = 0; round < kRounds; ++round) {
      if (!use_as_a_build_would(shader) || !use_as_an_application_would(shader)) {
        std::fprintf(stderr, "gliss-train: %s does not compile\n", shader.path.c_str());
        return 1;
      }
    }
  }
  std::ranges::for_each(read_shaders(argv[2]), use_once);
  return 0;
}

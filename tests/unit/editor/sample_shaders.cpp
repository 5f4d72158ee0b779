#include "unit/editor/sample_shaders.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>

#include "cli/lsp/protocol.h"
#include "gliss/names.h"
#include "support/process.h"
#include "unit/editor/marked_file.h"

namespace gliss::test {
namespace {

namespace fs = std::filesystem;

std::string setting(const char* name, const std::string& usual) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : usual;
}

// With the flags of its first run, and the headers beside it.
SampleShader read_shader_file(const std::string& file) {
  const fs::path path = file;
  SampleShader shader = {file, path.filename().string()};
  const std::string& text = shader.files[shader.name] = read_file(file);
  if (const size_t args = text.find("// args:"); args != std::string::npos) {
    const std::vector<std::string> words =
        words_of(text.substr(args, text.find('\n', args) - args));
    shader.flags.assign(words.begin() + 2, words.end());
  }
  for (const fs::path& other : fs::directory_iterator(path.parent_path())) {
    if (other.extension() == ".h" || other.extension() == ".glsl") {
      shader.files[other.filename().string()] = read_file(other.string());
    }
  }
  return shader;
}

SampleShader read_suite_case(const std::string& line) {
  const auto entry = cli::lsp::Json::parse(line);
  SampleShader shader = {entry.at("id"),
                         entry.value("name", "shader." + entry.value("stage", "glsl")),
                         entry.value("args", std::vector<std::string>()),
                         entry.value("files", std::map<std::string, std::string>())};
  shader.files[shader.name] = entry.value("source", "");
  return shader;
}

}  // namespace

uint32_t sample_seed() { return static_cast<uint32_t>(std::stoul(setting("GLISS_SEED", "1"))); }

std::vector<SampleShader> sample_shaders(size_t usual_count) {
  const std::string source = setting("GLISS_SHADERS", GLISS_SOURCE_DIR "/tests/shaders");
  const bool is_folder = fs::is_directory(source);
  // Paths, or the lines of the suite.
  std::vector<std::string> entries;
  if (is_folder) {
    for (const fs::path& path : fs::recursive_directory_iterator(source)) {
      if (stage_of_path(path.string())) {
        entries.push_back(path.string());
      }
    }
    std::ranges::sort(entries);
  } else {
    std::ifstream suite(source);
    for (std::string line; std::getline(suite, line);) {
      entries.push_back(line);
    }
  }
  std::ranges::shuffle(entries, std::mt19937(sample_seed()));
  entries.resize(std::min<size_t>(
      entries.size(), std::stoul(setting("GLISS_SAMPLE", std::to_string(usual_count)))));
  std::vector<SampleShader> shaders;
  for (const std::string& entry : entries) {
    shaders.push_back(is_folder ? read_shader_file(entry) : read_suite_case(entry));
  }
  return shaders;
}

}  // namespace gliss::test

#include "shader.h"

#include <algorithm>
#include <utility>

#include "cli/error.h"
#include "cli/files.h"
#include "cli/jobs/command_words.h"
#include "gliss/names.h"

namespace gliss::bench {
namespace {

constexpr std::pair<std::string_view, TargetEnv> kTargets[] = {
    {"--target-env=vulkan1.0", TargetEnv::Vulkan1_0},
    {"--target-env=vulkan1.1", TargetEnv::Vulkan1_1},
    {"--target-env=vulkan1.2", TargetEnv::Vulkan1_2},
    {"--target-env=vulkan1.3", TargetEnv::Vulkan1_3},
    {"--target-env=vulkan1.4", TargetEnv::Vulkan1_4},
};

Macro macro_of(std::string_view definition) {
  const size_t equals = definition.find('=');
  return {std::string(definition.substr(0, equals)),
          std::string(equals == std::string_view::npos ? "" : definition.substr(equals + 1))};
}

void apply_flag(std::string_view flag, Shader& shader) {
  constexpr std::string_view kStage = "-fshader-stage=";
  CompileOptions& options = shader.options;
  const auto* target = std::ranges::find(kTargets, flag, [](const auto& row) { return row.first; });
  if (target != std::end(kTargets)) {
    options.target.env = target->second;
  } else if (flag == "-O") {
    options.optimization = OptimizationLevel::Performance;
    options.strip_names = true;
  } else if (flag == "-fauto-bind-uniforms") {
    options.bindings.auto_bind = true;
  } else if (flag == "-fauto-map-locations") {
    options.bindings.auto_map_locations = true;
  } else if (flag.starts_with(kStage)) {
    options.stage = find_stage(flag.substr(kStage.size()));
  } else if (flag.starts_with("-D") && flag.size() > 2) {
    options.macros.push_back(macro_of(flag.substr(2)));
  } else if (flag.starts_with("-I") && flag.size() > 2) {
    shader.search.folders.emplace_back(flag.substr(2));
  } else {
    cli::fail("'{}' is not a flag that can be timed; see bench/README.md", flag);
  }
}

Shader read_shader(const std::string& path, std::vector<std::string> flags) {
  Shader shader{.path = path, .text = cli::read_file(path), .flags = std::move(flags)};
  shader.options.stage = stage_of_path(path);
  for (const std::string& flag : shader.flags) {
    apply_flag(flag, shader);
  }
  if (!shader.options.stage) {
    cli::fail("'{}' has no known stage; give it -fshader-stage", path);
  }
  return shader;
}

}  // namespace

std::vector<Shader> read_shaders(const std::string& path, const std::vector<std::string>& flags) {
  if (!path.starts_with('@')) {
    return {read_shader(path, flags)};
  }
  std::vector<Shader> shaders;
  cli::FileCache files;
  for (std::string_view text = cli::read_text(path.substr(1), files); !text.empty();) {
    std::vector<std::string> words = cli::split_command(cli::take_line(text));
    if (!words.empty()) {
      words.insert(words.end(), flags.begin(), flags.end());
      shaders.push_back(read_shader(words.front(), {words.begin() + 1, words.end()}));
    }
  }
  return shaders;
}

}  // namespace gliss::bench

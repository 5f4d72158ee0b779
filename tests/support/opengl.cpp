#include "support/opengl.h"

#include <bit>
#include <cstring>
#include <filesystem>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "base/format.h"
#include "gliss/names.h"
#include "support/process.h"

namespace gliss::test {
namespace {

using nlohmann::json;

constexpr int kNoOpenGL = 77;

constexpr Source kCoveringVertexSource = {"cover.vert", R"(#version 450
layout(location = 0) out vec4 corner;
void main() {
  corner = vec4(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1, 0, 1);
  gl_Position = corner;
})"};

// As a host would: with a line for each macro, after the first line.
std::string specialized_text(const TextStage& stage, const RunRequest& request) {
  std::string lines;
  for (const TextConstant& constant : stage.mapping.constants) {
    const auto value = request.specialization.find(constant.id);
    if (value == request.specialization.end() || constant.is_fixed) {
      continue;
    }
    const bool is_float = stage.text.find("float(" + constant.name + ")") != std::string::npos;
    lines += is_float
                 ? format("#define {} {}\n", constant.name, std::bit_cast<float>(value->second))
                 : format("#define {} {}\n", constant.name, static_cast<int32_t>(value->second));
  }
  return std::string(stage.text).insert(stage.text.find('\n') + 1, lines);
}

json describe_run(const TextProgram& program, const RunRequest& request) {
  std::vector<TextStage> stages = program.stages;
  const TextLanguage language = stages.front().mapping.language;
  if (stages.size() == 1 && stages.front().stage == Stage::Fragment) {
    stages.push_back(
        to_text(kCoveringVertexSource, {.stage = Stage::Vertex}, {.language = language}).output);
  }
  json run = {{"is_es", version_of(language)->profile == Profile::Es},
              {"input", request.input},
              {"push_constants", program.push_constants},
              {"groups", request.groups},
              {"vertex_count", request.vertex_count},
              {"primitive_size", request.primitive_size},
              {"clip_distances", 0}};
  for (const TextStage& stage : stages) {
    run["stages"].push_back(
        {{"stage", stage_extension(stage.stage)},
         {"text", specialized_text(stage, request)},
         {"resources", json::parse(to_json(stage))["translation"]["resources"]}});
    constexpr std::string_view kDistances = "out float gl_ClipDistance[";
    if (const size_t found = stage.text.find(kDistances); found != std::string::npos) {
      run["clip_distances"] = std::stoi(stage.text.substr(found + kDistances.size()));
    }
  }
  return run;
}

}  // namespace

TextResult translate_modules(const RunRequest& request, TextLanguage language,
                             TextProgram& program) {
  TextResult result;
  for (const ShaderModule& module : request.modules) {
    TextOptions options = {.language = language};
    result = to_text(module.words, {}, options);
    for (const TextConstant& constant : result.output.mapping.constants) {
      if (constant.is_fixed && request.specialization.contains(constant.id)) {
        options.specializations.push_back(
            {constant.id, std::to_string(request.specialization.at(constant.id))});
      }
    }
    if (!options.specializations.empty()) {
      result = to_text(module.words, {}, options);
    }
    if (!result.succeeded()) {
      break;
    }
    program.stages.push_back(result.output);
  }
  return result;
}

std::optional<std::vector<TextRunResult>> run_on_opengl(std::span<const TextProgram> programs,
                                                        const RunRequest& request) {
  const std::string runner = std::filesystem::path(GLISS_COMMAND).replace_filename("run-on-opengl");
  if (!std::filesystem::exists(runner)) {
    return std::nullopt;
  }
  json runs = json::array();
  for (const TextProgram& program : programs) {
    runs.push_back(describe_run(program, request));
  }
  const ProcessResult process = run_process({runner}, ".", runs.dump());
  if (process.status == kNoOpenGL) {
    return std::nullopt;
  }
  if (process.status != 0) {
    throw std::runtime_error(
        format("run-on-opengl ended with {}: {}", process.status, process.err));
  }
  std::vector<TextRunResult> results;
  for (const json& answer : json::parse(process.out)) {
    const json& run = runs[results.size()];
    TextRunResult& result = results.emplace_back();
    if (answer.contains("error")) {
      result.error = answer["error"];
      for (const json& stage : run["stages"]) {
        result.error += stage["text"].get<std::string>();
      }
      continue;
    }
    result.words = answer["words"].get<std::vector<uint32_t>>();
    const std::vector<uint32_t> bits = answer["pixels"];
    for (size_t first = 0; first < bits.size(); first += 4) {
      std::memcpy(result.pixels.emplace_back().data(), &bits[first], 4 * sizeof(float));
    }
  }
  return results;
}

}  // namespace gliss::test

#include "webgpu/dawn.h"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "support/process.h"

namespace gliss::test {
namespace {

using Json = nlohmann::json;

Json describe(const DawnJob& job) {
  Json stages = Json::array();
  for (const TextStage& stage : job.stages) {
    stages.push_back(
        {{"text", stage.text}, {"mapping", Json::parse(to_json(stage))["translation"]}});
  }
  Json specialization = Json::object();
  for (const auto& [id, bits] : job.request.specialization) {
    specialization[std::to_string(id)] = bits;
  }
  return {{"stages", stages},
          {"runs", job.runs},
          {"is_compute", job.stages.front().stage == Stage::Compute},
          {"input", job.request.input},
          {"groups", job.request.groups},
          {"vertex_count", job.request.vertex_count},
          {"primitive_size", job.request.primitive_size},
          {"specialization", specialization}};
}

}  // namespace

std::vector<DawnResult> run_on_dawn(std::span<const DawnJob> jobs) {
  Json list = Json::array();
  for (const DawnJob& job : jobs) {
    list.push_back(describe(job));
  }
  // Dawn opens the Vulkan loader by name, and that finds the lavapipe beside it.
  const std::string tools = GLISS_TEST_TOOLS;
  const std::string runner = GLISS_SOURCE_DIR "/tests/webgpu/run.mjs";
  const ProcessResult done = run_process({"env", "LD_LIBRARY_PATH=" + tools + "/lib", "node",
                                          runner, tools + "/dawn/node_modules/webgpu"},
                                         ".", list.dump());
  if (done.status != 0) {
    throw std::runtime_error("run.mjs failed; scripts/install-test-tools installs Dawn\n" +
                             done.err);
  }
  std::vector<DawnResult> results;
  for (const Json& each : Json::parse(done.out)) {
    results.push_back({each.value("error", ""), each.value("words", std::vector<uint32_t>()),
                       each.value("pixels", std::vector<uint32_t>())});
  }
  return results;
}

}  // namespace gliss::test

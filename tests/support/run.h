// Runs modules on lavapipe, with the resources that tests/README.md lists.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "gliss/stage.h"

namespace gliss::test {

struct ShaderModule {
  Stage stage = Stage::Compute;
  std::vector<uint32_t> words;
};

struct RunRequest {
  // One compute shader, or the stages of a graphics or ray tracing pipeline.
  std::vector<ShaderModule> modules;
  // What the storage and uniform buffers start with.
  std::vector<uint32_t> input;
  // Workgroups of a compute or mesh pipeline, or rays.
  std::array<uint32_t, 3> groups = {1, 1, 1};
  uint32_t vertex_count = 3;
  // 1 for points, 2 for lines, 3 for triangles; with tessellation, the size of a patch.
  uint32_t primitive_size = 3;
  // 32-bit specialisation constants by id.
  std::map<uint32_t, uint32_t> specialization;
};

struct RunResult {
  // The whole storage buffer.
  std::vector<uint32_t> words;
  // Row by row, if there is a fragment shader.
  std::vector<std::array<float, 4>> pixels;
};

// Why this machine cannot run the request. Empty if it can.
std::string obstacle_to_running(const RunRequest& request);

// Throws std::runtime_error if Vulkan refuses.
RunResult run(const RunRequest& request);

}  // namespace gliss::test

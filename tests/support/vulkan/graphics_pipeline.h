// A pipeline that draws to square targets, with no depth test, culling or blending.
#pragma once

#include <cstdint>
#include <span>

#include "support/vulkan/device.h"

namespace gliss::test {

inline constexpr VkFormat kTargetFormat = VK_FORMAT_R32G32B32A32_SFLOAT;

struct GraphicsPipeline {
  std::span<const VkPipelineShaderStageCreateInfo> stages;
  VkPipelineLayout layout{};
  uint32_t side = 0;
  VkPrimitiveTopology topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
  uint32_t patch_size = 3;
  VkPipelineVertexInputStateCreateInfo vertex_input{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
  uint32_t target_count = 1;
  VkFrontFace front_face = VK_FRONT_FACE_COUNTER_CLOCKWISE;
  // The pNext of each of these states.
  const void* tessellation_extension = nullptr;
  const void* rasterization_extension = nullptr;
};

// The caller owns it.
VkPipeline make_graphics_pipeline(const Device& device, const GraphicsPipeline& wanted);

}  // namespace gliss::test

#include "support/vulkan/graphics_pipeline.h"

#include <algorithm>
#include <vector>

namespace gliss::test {

VkPipeline make_graphics_pipeline(const Device& device, const GraphicsPipeline& wanted) {
  const auto side = static_cast<float>(wanted.side);
  const bool has_fragments = std::ranges::count(wanted.stages, VK_SHADER_STAGE_FRAGMENT_BIT,
                                                &VkPipelineShaderStageCreateInfo::stage) != 0;
  const std::vector<VkFormat> formats(wanted.target_count, kTargetFormat);
  const VkPipelineRenderingCreateInfo rendering{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
      .colorAttachmentCount = wanted.target_count,
      .pColorAttachmentFormats = formats.data()};
  const VkPipelineInputAssemblyStateCreateInfo assembly{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology = wanted.topology};
  const VkPipelineTessellationStateCreateInfo tessellation{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO,
      .pNext = wanted.tessellation_extension,
      .patchControlPoints = wanted.patch_size};
  const VkViewport viewport{0, 0, side, side, 0, 1};
  const VkRect2D scissor{{0, 0}, {wanted.side, wanted.side}};
  const VkPipelineViewportStateCreateInfo viewports{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
      .viewportCount = 1,
      .pViewports = &viewport,
      .scissorCount = 1,
      .pScissors = &scissor};
  const VkPipelineRasterizationStateCreateInfo rasterization{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
      .pNext = wanted.rasterization_extension,
      .rasterizerDiscardEnable = has_fragments ? VK_FALSE : VK_TRUE,
      .frontFace = wanted.front_face,
      .lineWidth = 1};
  const VkPipelineMultisampleStateCreateInfo multisample{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
      .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
  const std::vector<VkPipelineColorBlendAttachmentState> attachments(wanted.target_count,
                                                                     {.colorWriteMask = 0xF});
  const VkPipelineColorBlendStateCreateInfo blend{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
      .attachmentCount = wanted.target_count,
      .pAttachments = attachments.data()};
  const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .pNext = &rendering,
                                          .stageCount = static_cast<uint32_t>(wanted.stages.size()),
                                          .pStages = wanted.stages.data(),
                                          .pVertexInputState = &wanted.vertex_input,
                                          .pInputAssemblyState = &assembly,
                                          .pTessellationState = &tessellation,
                                          .pViewportState = &viewports,
                                          .pRasterizationState = &rasterization,
                                          .pMultisampleState = &multisample,
                                          .pColorBlendState = &blend,
                                          .layout = wanted.layout};
  VkPipeline pipeline{};
  check(vkCreateGraphicsPipelines(device.handle(), {}, 1, &info, nullptr, &pipeline),
        "vkCreateGraphicsPipelines");
  return pipeline;
}

}  // namespace gliss::test

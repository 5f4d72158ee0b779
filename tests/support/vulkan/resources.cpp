#include "support/vulkan/resources.h"

#include <array>
#include <cstring>
#include <stdexcept>

namespace gliss::test {
namespace {

constexpr uint32_t kPushConstantBytes = 128;

struct Structure {
  VkAccelerationStructureKHR handle{};
  VkDeviceAddress address = 0;
};

template <typename T>
VkDeviceAddress upload_build_input(Scope& scope, const T& value) {
  const Buffer buffer = scope.buffer(
      sizeof value, VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR);
  std::memcpy(buffer.data, &value, sizeof value);
  return buffer.address;
}

// Builds an acceleration structure of one primitive.
Structure build_structure(Scope& scope, VkAccelerationStructureTypeKHR type,
                          const VkAccelerationStructureGeometryKHR& geometry) {
  const Device& device = scope.device();
  VkAccelerationStructureBuildGeometryInfoKHR build{
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR,
      .type = type,
      .geometryCount = 1,
      .pGeometries = &geometry};
  const VkAccelerationStructureBuildRangeInfoKHR range{.primitiveCount = 1};
  VkAccelerationStructureBuildSizesInfoKHR sizes{
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR};
  GLISS_VK_FUNCTION(device, vkGetAccelerationStructureBuildSizesKHR)(
      device.handle(), VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR, &build,
      &range.primitiveCount, &sizes);
  const Buffer storage = scope.buffer(sizes.accelerationStructureSize,
                                      VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR);
  build.dstAccelerationStructure =
      scope.create(GLISS_VK_FUNCTION(device, vkCreateAccelerationStructureKHR),
                   GLISS_VK_FUNCTION(device, vkDestroyAccelerationStructureKHR),
                   {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_CREATE_INFO_KHR,
                    .buffer = storage.handle,
                    .size = sizes.accelerationStructureSize,
                    .type = type});
  build.scratchData.deviceAddress =
      scope.buffer(sizes.buildScratchSize + 1, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT).address;
  device.submit([&](VkCommandBuffer commands) {
    const auto* ranges = &range;
    GLISS_VK_FUNCTION(device, vkCmdBuildAccelerationStructuresKHR)(commands, 1, &build, &ranges);
  });
  const VkAccelerationStructureDeviceAddressInfoKHR query{
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR,
      .accelerationStructure = build.dstAccelerationStructure};
  return {build.dstAccelerationStructure,
          GLISS_VK_FUNCTION(device, vkGetAccelerationStructureDeviceAddressKHR)(device.handle(),
                                                                                &query)};
}

VkAccelerationStructureKHR build_scene(Scope& scope) {
  constexpr std::array<float, 9> kTriangle = {0, 0, 2, 1, 0, 2, 0, 1, 2};
  VkAccelerationStructureGeometryKHR geometry{
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR,
      .geometryType = VK_GEOMETRY_TYPE_TRIANGLES_KHR};
  geometry.geometry.triangles = {
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR,
      .vertexFormat = VK_FORMAT_R32G32B32_SFLOAT,
      .vertexData = {upload_build_input(scope, kTriangle)},
      .vertexStride = 3 * sizeof(float),
      .maxVertex = 2,
      .indexType = VK_INDEX_TYPE_NONE_KHR};
  const Structure bottom =
      build_structure(scope, VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR, geometry);

  const VkAccelerationStructureInstanceKHR instance{
      .transform = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}},
      .instanceCustomIndex = 7,
      .mask = 0xFF,
      .accelerationStructureReference = bottom.address};
  geometry.geometryType = VK_GEOMETRY_TYPE_INSTANCES_KHR;
  geometry.geometry.instances = {
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR,
      .data = {upload_build_input(scope, instance)}};
  return build_structure(scope, VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR, geometry).handle;
}

// Texel (x, y) is vec4(x, y, x + 4 * y, 1).
VkImageView make_ramp(Scope& scope, VkImageUsageFlags usage) {
  const Image image = scope.image(kImageSide, VK_FORMAT_R32G32B32A32_SFLOAT, usage);
  for (size_t y = 0; y < kImageSide; ++y) {
    for (size_t x = 0; x < kImageSide; ++x) {
      const float texel[] = {static_cast<float>(x), static_cast<float>(y),
                             static_cast<float>(x + kImageSide * y), 1};
      std::memcpy(image.data + y * image.row_pitch + x * sizeof texel, texel, sizeof texel);
    }
  }
  return image.view;
}

Buffer make_filled_buffer(Scope& scope, std::span<const uint32_t> input, VkBufferUsageFlags usage) {
  if (input.size() > kBufferWords) {
    throw std::runtime_error("the input is larger than the buffer");
  }
  const Buffer buffer = scope.buffer(kBufferWords * sizeof(uint32_t), usage);
  std::copy(input.begin(), input.end(), reinterpret_cast<uint32_t*>(buffer.data));
  return buffer;
}

// Makes the layouts and a set with one descriptor for each write, and fills it.
void make_set(Scope& scope, std::vector<VkWriteDescriptorSet>& writes, Resources& resources) {
  std::vector<VkDescriptorSetLayoutBinding> bindings;
  std::vector<VkDescriptorPoolSize> sizes;
  for (const VkWriteDescriptorSet& write : writes) {
    bindings.push_back({write.dstBinding, write.descriptorType, 1, VK_SHADER_STAGE_ALL});
    sizes.push_back({write.descriptorType, 1});
  }
  const auto count = static_cast<uint32_t>(writes.size());
  VkDescriptorSetLayout set_layout =
      scope.create(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                   {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                    .bindingCount = count,
                    .pBindings = bindings.data()});
  const VkPushConstantRange push_range{VK_SHADER_STAGE_ALL, 0, kPushConstantBytes};
  resources.layout = scope.create(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                                  {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                   .setLayoutCount = 1,
                                   .pSetLayouts = &set_layout,
                                   .pushConstantRangeCount = 1,
                                   .pPushConstantRanges = &push_range});
  const VkDescriptorSetAllocateInfo allocation{
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
      .descriptorPool = scope.create(vkCreateDescriptorPool, vkDestroyDescriptorPool,
                                     {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                      .maxSets = 1,
                                      .poolSizeCount = count,
                                      .pPoolSizes = sizes.data()}),
      .descriptorSetCount = 1,
      .pSetLayouts = &set_layout};
  VkDevice device = scope.device().handle();
  check(vkAllocateDescriptorSets(device, &allocation, &resources.set), "vkAllocateDescriptorSets");
  for (VkWriteDescriptorSet& write : writes) {
    write.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET;
    write.dstSet = resources.set;
    write.descriptorCount = 1;
  }
  vkUpdateDescriptorSets(device, count, writes.data(), 0, nullptr);
}

}  // namespace

Resources make_resources(Scope& scope, std::span<const uint32_t> input, bool with_scene) {
  Resources resources;
  resources.storage = make_filled_buffer(scope, input, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
  const VkDescriptorBufferInfo storage{resources.storage.handle, 0, VK_WHOLE_SIZE};
  const VkDescriptorBufferInfo uniforms{
      make_filled_buffer(scope, input, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT).handle, 0,
      VK_WHOLE_SIZE};
  const VkDescriptorImageInfo texture{
      scope.create(vkCreateSampler, vkDestroySampler, {VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO}),
      make_ramp(scope, VK_IMAGE_USAGE_SAMPLED_BIT), VK_IMAGE_LAYOUT_GENERAL};
  const VkDescriptorImageInfo floats{
      {}, make_ramp(scope, VK_IMAGE_USAGE_STORAGE_BIT), VK_IMAGE_LAYOUT_GENERAL};
  const VkDescriptorImageInfo counters{
      {},
      scope.image(kImageSide, VK_FORMAT_R32_UINT, VK_IMAGE_USAGE_STORAGE_BIT).view,
      VK_IMAGE_LAYOUT_GENERAL};

  std::vector<VkWriteDescriptorSet> writes = {
      {.dstBinding = 0,
       .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
       .pBufferInfo = &storage},
      {.dstBinding = 1,
       .descriptorType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
       .pBufferInfo = &uniforms},
      {.dstBinding = 3,
       .descriptorType = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
       .pImageInfo = &texture},
      {.dstBinding = 4, .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, .pImageInfo = &floats},
      {.dstBinding = 5,
       .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,
       .pImageInfo = &counters},
      {.dstBinding = 6, .descriptorType = VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, .pImageInfo = &texture},
      {.dstBinding = 7, .descriptorType = VK_DESCRIPTOR_TYPE_SAMPLER, .pImageInfo = &texture},
  };
  VkAccelerationStructureKHR top_level = with_scene ? build_scene(scope) : VK_NULL_HANDLE;
  const VkWriteDescriptorSetAccelerationStructureKHR scene{
      .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR,
      .accelerationStructureCount = 1,
      .pAccelerationStructures = &top_level};
  if (with_scene) {
    writes.push_back({.pNext = &scene,
                      .dstBinding = 2,
                      .descriptorType = VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR});
  }
  make_set(scope, writes, resources);
  return resources;
}

void bind_resources(const Resources& resources, VkCommandBuffer commands,
                    VkPipelineBindPoint bind_point) {
  vkCmdBindDescriptorSets(commands, bind_point, resources.layout, 0, 1, &resources.set, 0, nullptr);
  const std::array<uint64_t, kPushConstantBytes / sizeof(uint64_t)> constants = {
      resources.storage.address};
  vkCmdPushConstants(commands, resources.layout, VK_SHADER_STAGE_ALL, 0, kPushConstantBytes,
                     constants.data());
}

}  // namespace gliss::test

// Vulkan's usual set-up, for the examples to run compute shaders on. Its objects last until the
// program ends.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>
#include <vector>

#include <vulkan/vulkan.h>

constexpr size_t kFloatsPerBuffer = 4096;

[[noreturn]] inline void quit(const std::string& reason) {
  std::fprintf(stderr, "error: %s\n", reason.c_str());
  std::exit(1);
}

inline void check(VkResult result) {
  if (result != VK_SUCCESS) {
    quit("a Vulkan call gave " + std::to_string(result));
  }
}

class Gpu {
 public:
  Gpu() {
    const VkInstanceCreateInfo instance_info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO};
    check(vkCreateInstance(&instance_info, nullptr, &instance_));
    uint32_t count = 1;
    if (vkEnumeratePhysicalDevices(instance_, &count, &physical_) < 0 || count == 0) {
      quit("there is no Vulkan device");
    }
    vkGetPhysicalDeviceQueueFamilyProperties(physical_, &count, nullptr);
    std::vector<VkQueueFamilyProperties> families(count);
    vkGetPhysicalDeviceQueueFamilyProperties(physical_, &count, families.data());
    while ((families.at(family_).queueFlags & VK_QUEUE_COMPUTE_BIT) == 0) {
      ++family_;
    }
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = family_,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue};
    check(vkCreateDevice(physical_, &info, nullptr, &device_));
  }

  void make_descriptor_set(std::span<const VkDescriptorSetLayoutBinding> bindings) {
    const auto count = static_cast<uint32_t>(bindings.size());
    const VkDescriptorSetLayoutCreateInfo layout{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = count,
        .pBindings = bindings.data()};
    check(vkCreateDescriptorSetLayout(device_, &layout, nullptr, &set_layout_));
    std::vector<VkDescriptorPoolSize> sizes;
    for (const VkDescriptorSetLayoutBinding& binding : bindings) {
      sizes.push_back({binding.descriptorType, binding.descriptorCount});
    }
    const VkDescriptorPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                          .maxSets = 1,
                                          .poolSizeCount = count,
                                          .pPoolSizes = sizes.data()};
    VkDescriptorSetAllocateInfo set{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                    .descriptorSetCount = 1,
                                    .pSetLayouts = &set_layout_};
    check(vkCreateDescriptorPool(device_, &pool, nullptr, &set.descriptorPool));
    check(vkAllocateDescriptorSets(device_, &set, &set_));
  }

  std::span<float> bind_new_buffer(const VkDescriptorSetLayoutBinding& binding) {
    const VkBufferCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = kFloatsPerBuffer * sizeof(float),
        .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT};
    VkDescriptorBufferInfo whole{.range = VK_WHOLE_SIZE};
    check(vkCreateBuffer(device_, &info, nullptr, &whole.buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device_, whole.buffer, &needs);
    const VkMemoryAllocateInfo allocation{
        .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
        .allocationSize = needs.size,
        .memoryTypeIndex = coherent_memory_among(needs.memoryTypeBits)};
    VkDeviceMemory memory{};
    void* data = nullptr;
    check(vkAllocateMemory(device_, &allocation, nullptr, &memory));
    check(vkBindBufferMemory(device_, whole.buffer, memory, 0));
    check(vkMapMemory(device_, memory, 0, VK_WHOLE_SIZE, 0, &data));
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set_,
                                     .dstBinding = binding.binding,
                                     .descriptorCount = 1,
                                     .descriptorType = binding.descriptorType,
                                     .pBufferInfo = &whole};
    vkUpdateDescriptorSets(device_, 1, &write, 0, nullptr);
    return {static_cast<float*>(data), kFloatsPerBuffer};
  }

  void make_pipeline(std::span<const uint32_t> words) {
    const VkPipelineLayoutCreateInfo layout{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                            .setLayoutCount = 1,
                                            .pSetLayouts = &set_layout_};
    check(vkCreatePipelineLayout(device_, &layout, nullptr, &layout_));
    const VkShaderModuleCreateInfo code{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                        .codeSize = words.size_bytes(),
                                        .pCode = words.data()};
    VkComputePipelineCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                  .pName = "main"},
        .layout = layout_};
    check(vkCreateShaderModule(device_, &code, nullptr, &info.stage.module));
    check(vkCreateComputePipelines(device_, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline_));
  }

  void run_one_workgroup() const {
    const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                       .queueFamilyIndex = family_};
    VkCommandBufferAllocateInfo allocation{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                           .commandBufferCount = 1};
    VkCommandBuffer commands{};
    check(vkCreateCommandPool(device_, &pool, nullptr, &allocation.commandPool));
    check(vkAllocateCommandBuffers(device_, &allocation, &commands));

    const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    // The host may read the results, and so may the next shader.
    const VkMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                  .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
                                  .dstAccessMask = VK_ACCESS_HOST_READ_BIT |
                                                   VK_ACCESS_SHADER_READ_BIT |
                                                   VK_ACCESS_SHADER_WRITE_BIT};
    check(vkBeginCommandBuffer(commands, &begin));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline_);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout_, 0, 1, &set_, 0,
                            nullptr);
    vkCmdDispatch(commands, 1, 1, 1);
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                         VK_PIPELINE_STAGE_HOST_BIT | VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, 0, 1,
                         &barrier, 0, nullptr, 0, nullptr);
    check(vkEndCommandBuffer(commands));

    const VkSubmitInfo submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                              .commandBufferCount = 1,
                              .pCommandBuffers = &commands};
    VkQueue queue{};
    vkGetDeviceQueue(device_, family_, 0, &queue);
    check(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE));
    check(vkQueueWaitIdle(queue));
  }

 private:
  // Vulkan promises that every buffer can have such memory.
  uint32_t coherent_memory_among(uint32_t type_bits) const {
    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(physical_, &memory);
    uint32_t type = 0;
    while ((type_bits >> type & 1) == 0 ||
           (memory.memoryTypes[type].propertyFlags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT) == 0) {
      ++type;
    }
    return type;
  }

  VkInstance instance_{};
  VkPhysicalDevice physical_{};
  uint32_t family_ = 0;
  VkDevice device_{};
  VkDescriptorSetLayout set_layout_{};
  VkDescriptorSet set_{};
  VkPipelineLayout layout_{};
  VkPipeline pipeline_{};
};

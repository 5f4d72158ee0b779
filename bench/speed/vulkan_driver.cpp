#include "vulkan_driver.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <vector>

#include "cli/error.h"
#include "clock.h"
#include "gliss/reflect.h"

namespace gliss::bench {
namespace {

// What Vulkan 1.4 guarantees, and most desktop drivers had before.
constexpr uint32_t kPushConstantBytes = 256;

void check(VkResult result, std::string_view what) {
  if (result < VK_SUCCESS) {
    cli::fail("Vulkan cannot make {}: error {}", what, static_cast<int>(result));
  }
}

VkPhysicalDevice first_device() {
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
  setenv("__GL_SHADER_DISK_CACHE", "0", 1);
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                  .pApplicationInfo = &application};
  VkInstance instance{};
  check(vkCreateInstance(&info, nullptr, &instance), "an instance");
  uint32_t count = 1;
  VkPhysicalDevice device{};
  check(vkEnumeratePhysicalDevices(instance, &count, &device), "a list of devices");
  if (count == 0) {
    cli::fail("there is no Vulkan device");
  }
  return device;
}

bool has_plain_resources(const Reflection& reflection) {
  return std::ranges::all_of(reflection.descriptors, [](const reflection::Descriptor& descriptor) {
    return descriptor.descriptor_type <= reflection::DescriptorType::StorageBuffer;
  });
}

class PipelineLayout {
 public:
  PipelineLayout(VkDevice device, const Reflection& reflection) : device_(device) {
    // Several variables may share a binding.
    std::vector<std::map<uint32_t, VkDescriptorSetLayoutBinding>> sets;
    for (const reflection::Descriptor& descriptor : reflection.descriptors) {
      sets.resize(std::max<size_t>(sets.size(), descriptor.set + size_t{1}));
      sets[descriptor.set][descriptor.binding] = {
          descriptor.binding, static_cast<VkDescriptorType>(descriptor.descriptor_type),
          std::max(descriptor.count, 1u), VK_SHADER_STAGE_ALL};
    }
    for (const auto& set : sets) {
      std::vector<VkDescriptorSetLayoutBinding> bindings;
      for (const auto& [number, binding] : set) {
        bindings.push_back(binding);
      }
      const VkDescriptorSetLayoutCreateInfo info{
          .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
          .bindingCount = static_cast<uint32_t>(bindings.size()),
          .pBindings = bindings.data()};
      check(vkCreateDescriptorSetLayout(device, &info, nullptr, &sets_.emplace_back()), "a set");
    }
    const VkPushConstantRange range{VK_SHADER_STAGE_ALL, 0, kPushConstantBytes};
    const VkPipelineLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                          .setLayoutCount = static_cast<uint32_t>(sets_.size()),
                                          .pSetLayouts = sets_.data(),
                                          .pushConstantRangeCount = 1,
                                          .pPushConstantRanges = &range};
    check(vkCreatePipelineLayout(device, &info, nullptr, &handle_), "a pipeline layout");
  }

  PipelineLayout(const PipelineLayout&) = delete;
  PipelineLayout& operator=(const PipelineLayout&) = delete;

  ~PipelineLayout() {
    vkDestroyPipelineLayout(device_, handle_, nullptr);
    for (VkDescriptorSetLayout set : sets_) {
      vkDestroyDescriptorSetLayout(device_, set, nullptr);
    }
  }

  VkPipelineLayout handle() const { return handle_; }

 private:
  VkDevice device_;
  std::vector<VkDescriptorSetLayout> sets_;
  VkPipelineLayout handle_{};
};

VkPipeline make_compute_pipeline(VkDevice device, const VkPipelineShaderStageCreateInfo& stage,
                                 VkPipelineLayout layout) {
  const VkComputePipelineCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stage, .layout = layout};
  VkPipeline pipeline{};
  check(vkCreateComputePipelines(device, {}, 1, &info, nullptr, &pipeline), "a pipeline");
  return pipeline;
}

VkPipeline make_pipeline_library(VkDevice device, const VkPipelineShaderStageCreateInfo& stage,
                                 VkPipelineLayout layout) {
  VkPipelineRenderingCreateInfo rendering{.sType =
                                              VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO};
  const VkGraphicsPipelineLibraryCreateInfoEXT library{
      .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT,
      .pNext = &rendering,
      .flags = static_cast<VkGraphicsPipelineLibraryFlagsEXT>(
          stage.stage == VK_SHADER_STAGE_VERTEX_BIT
              ? VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT
              : VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT)};
  const VkPipelineViewportStateCreateInfo viewport{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO};
  const VkPipelineRasterizationStateCreateInfo rasterization{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
  const VkPipelineMultisampleStateCreateInfo multisample{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
      .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
  const VkPipelineDepthStencilStateCreateInfo depth{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO};
  constexpr VkDynamicState kDynamic[] = {VK_DYNAMIC_STATE_VIEWPORT_WITH_COUNT,
                                         VK_DYNAMIC_STATE_SCISSOR_WITH_COUNT};
  const VkPipelineDynamicStateCreateInfo dynamic{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
      .dynamicStateCount = std::size(kDynamic),
      .pDynamicStates = kDynamic};
  const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .pNext = &library,
                                          .flags = VK_PIPELINE_CREATE_LIBRARY_BIT_KHR,
                                          .stageCount = 1,
                                          .pStages = &stage,
                                          .pViewportState = &viewport,
                                          .pRasterizationState = &rasterization,
                                          .pMultisampleState = &multisample,
                                          .pDepthStencilState = &depth,
                                          .pDynamicState = &dynamic,
                                          .layout = layout};
  VkPipeline pipeline{};
  check(vkCreateGraphicsPipelines(device, {}, 1, &info, nullptr, &pipeline), "a pipeline");
  return pipeline;
}

std::optional<VkShaderStageFlagBits> lone_stage(const Reflection& reflection) {
  const std::optional<Stage> stage = reflection.entry_points.front().stage;
  if (stage == Stage::Vertex) {
    return VK_SHADER_STAGE_VERTEX_BIT;
  }
  if (stage == Stage::Fragment) {
    return VK_SHADER_STAGE_FRAGMENT_BIT;
  }
  if (stage == Stage::Compute) {
    return VK_SHADER_STAGE_COMPUTE_BIT;
  }
  return std::nullopt;
}

}  // namespace

VulkanDriver::VulkanDriver() {
  VkPhysicalDevice physical = first_device();
  VkPhysicalDeviceProperties properties;
  vkGetPhysicalDeviceProperties(physical, &properties);
  name_ = properties.deviceName;

  VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT libraries{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GRAPHICS_PIPELINE_LIBRARY_FEATURES_EXT};
  VkPhysicalDeviceVulkan13Features vulkan13{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, .pNext = &libraries};
  VkPhysicalDeviceVulkan12Features vulkan12{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, .pNext = &vulkan13};
  VkPhysicalDeviceVulkan11Features vulkan11{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, .pNext = &vulkan12};
  VkPhysicalDeviceFeatures2 features{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                     .pNext = &vulkan11};
  vkGetPhysicalDeviceFeatures2(physical, &features);
  // Few programs ask for checked accesses, which change the machine code.
  features.features.robustBufferAccess = VK_FALSE;
  vulkan13.robustImageAccess = VK_FALSE;

  constexpr const char* kExtensions[] = {VK_KHR_PIPELINE_LIBRARY_EXTENSION_NAME,
                                         VK_EXT_GRAPHICS_PIPELINE_LIBRARY_EXTENSION_NAME};
  const float priority = 1;
  const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueCount = 1,
                                      .pQueuePriorities = &priority};
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &features,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue,
                                .enabledExtensionCount = std::size(kExtensions),
                                .ppEnabledExtensionNames = kExtensions};
  check(vkCreateDevice(physical, &info, nullptr, &device_), "a device with pipeline libraries");
}

std::optional<double> VulkanDriver::time_pipeline(std::span<const uint32_t> words) const {
  const ReflectResult reflected = reflect(words);
  if (!reflected.succeeded()) {
    cli::fail("a module cannot be read: {}", reflected.diagnostics.front().message);
  }
  const std::optional<VkShaderStageFlagBits> kind = lone_stage(reflected.reflection);
  if (!kind || !has_plain_resources(reflected.reflection)) {
    return std::nullopt;
  }
  const PipelineLayout layout(device_, reflected.reflection);
  const VkShaderModuleCreateInfo code{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                      .codeSize = words.size_bytes(),
                                      .pCode = words.data()};
  VkPipelineShaderStageCreateInfo stage{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
      .stage = *kind,
      .pName = "main"};
  const auto make =
      kind == VK_SHADER_STAGE_COMPUTE_BIT ? make_compute_pipeline : make_pipeline_library;
  VkPipeline pipeline{};
  const double seconds = time_call([&] {
    check(vkCreateShaderModule(device_, &code, nullptr, &stage.module), "a shader module");
    pipeline = make(device_, stage, layout.handle());
  });
  vkDestroyPipeline(device_, pipeline, nullptr);
  vkDestroyShaderModule(device_, stage.module, nullptr);
  return seconds;
}

}  // namespace gliss::bench

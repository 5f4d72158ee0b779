#include "support/vulkan/device.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <stdexcept>

#include <unistd.h>

#include "base/format.h"

namespace gliss::test {
namespace {

struct DeviceExtension {
  const char* name;
  // The VkStructureType of its features, as a number so that older Vulkan headers do; 0 for none.
  int features;
};

constexpr DeviceExtension kExtensions[] = {
    {"VK_KHR_acceleration_structure", 1000150013},
    {"VK_KHR_compute_shader_derivatives", 1000201000},
    {"VK_KHR_cooperative_matrix", 1000506000},
    {"VK_KHR_maintenance8", 1000574000},
    {"VK_KHR_maintenance9", 1000584000},
    {"VK_KHR_ray_query", 1000348013},
    {"VK_KHR_ray_tracing_maintenance1", 1000386000},
    {"VK_KHR_ray_tracing_pipeline", 1000347000},
    {"VK_KHR_ray_tracing_position_fetch", 1000481000},
    {"VK_KHR_shader_clock", 1000181000},
    {"VK_KHR_shader_maximal_reconvergence", 1000434000},
    {"VK_KHR_shader_quad_control", 1000235000},
    {"VK_KHR_shader_relaxed_extended_instruction", 1000558000},
    {"VK_KHR_shader_untyped_pointers", 1000387000},
    {"VK_KHR_workgroup_memory_explicit_layout", 1000336000},
    {"VK_EXT_fragment_shader_interlock", 1000251000},
    {"VK_EXT_mesh_shader", 1000328000},
    {"VK_EXT_provoking_vertex", 1000254000},
    {"VK_EXT_shader_atomic_float", 1000260000},
    {"VK_EXT_shader_atomic_float2", 1000273000},
    {"VK_EXT_shader_image_atomic_int64", 1000234000},
    {"VK_EXT_shader_replicated_composites", 1000564000},
    {"VK_EXT_transform_feedback", 1000028000},
    {"VK_NV_cooperative_matrix2", 1000593000},
    {"VK_KHR_deferred_host_operations", 0},
    {"VK_EXT_post_depth_coverage", 0},
    {"VK_EXT_shader_stencil_export", 0},
    {"VK_EXT_shader_subgroup_ballot", 0},
    {"VK_EXT_shader_subgroup_vote", 0},
    {"VK_EXT_shader_viewport_index_layer", 0},
};

// The tests draw to images that the host reads in place.
constexpr DeviceExtension kLinearAttachments = {"VK_NV_linear_color_attachment", 1000430000};

constexpr int kVulkan14Features = 55;
constexpr uint32_t kVulkan14 = VK_MAKE_API_VERSION(0, 1, 4, 0);

// Every features structure is this header followed by booleans.
struct AnyFeatures {
  VkStructureType type;
  void* next;
  VkBool32 flags[64];
};

bool wants_gpu() { return std::getenv("GLISS_TEST_GPU") != nullptr; }

void prefer_installed_lavapipe() {
  constexpr const char* kDriver = GLISS_TEST_TOOLS "/share/vulkan/icd.d";
  if (!wants_gpu() && access(kDriver, F_OK) == 0) {
    setenv("VK_DRIVER_FILES", kDriver, 0);
  }
}

}  // namespace

void check(VkResult result, std::string_view call) {
  if (result != VK_SUCCESS) {
    throw std::runtime_error(gliss::format("Vulkan: {} gave {}", call, static_cast<int>(result)));
  }
}

const Device* Device::shared() {
  static Device device;
  static const bool is_open = device.open();
  return is_open ? &device : nullptr;
}

bool Device::open() {
  prefer_installed_lavapipe();
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .apiVersion = kVulkan14};
  const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                  .pApplicationInfo = &application};
  if (vkCreateInstance(&info, nullptr, &instance_) != VK_SUCCESS) {
    return false;
  }
  uint32_t count = 0;
  vkEnumeratePhysicalDevices(instance_, &count, nullptr);
  std::vector<VkPhysicalDevice> candidates(count);
  vkEnumeratePhysicalDevices(instance_, &count, candidates.data());
  for (VkPhysicalDevice candidate : candidates) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(candidate, &properties);
    if ((properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU) == wants_gpu() &&
        properties.apiVersion >= VK_API_VERSION_1_3) {
      physical_ = candidate;
      create_device(properties.apiVersion);
      return true;
    }
  }
  return false;
}

void Device::create_device(uint32_t api_version) {
  uint32_t count = 0;
  vkEnumerateDeviceExtensionProperties(physical_, nullptr, &count, nullptr);
  std::vector<VkExtensionProperties> offered(count);
  vkEnumerateDeviceExtensionProperties(physical_, nullptr, &count, offered.data());

  VkPhysicalDeviceFeatures2 features{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
  std::deque<AnyFeatures> chain;
  const auto ask_for = [&](int type) {
    features.pNext =
        &chain.emplace_back(AnyFeatures{static_cast<VkStructureType>(type), features.pNext});
  };
  ask_for(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES);
  ask_for(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES);
  ask_for(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES);
  if (api_version >= kVulkan14) {
    ask_for(kVulkan14Features);
  }
  std::vector<const char*> names;
  const auto offers = [&](const char* name) {
    return std::ranges::any_of(
        offered, [&](const auto& offer) { return std::strcmp(offer.extensionName, name) == 0; });
  };
  const auto enable = [&](const DeviceExtension& extension) {
    names.push_back(extension.name);
    if (extension.features != 0) {
      ask_for(extension.features);
    }
  };
  for (const DeviceExtension& extension : kExtensions) {
    if (offers(extension.name)) {
      enable(extension);
    } else {
      // A GPU need not have them all, and a test fails if it uses one that is missing.
      is_complete_ = wants_gpu();
    }
  }
  if (offers(kLinearAttachments.name)) {
    enable(kLinearAttachments);
  }
  vkGetPhysicalDeviceFeatures2(physical_, &features);

  const float priority = 1;
  const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueCount = 1,
                                      .pQueuePriorities = &priority};
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &features,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue,
                                .enabledExtensionCount = static_cast<uint32_t>(names.size()),
                                .ppEnabledExtensionNames = names.data()};
  check(vkCreateDevice(physical_, &info, nullptr, &device_), "vkCreateDevice");
  vkGetDeviceQueue(device_, 0, 0, &queue_);
  const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
  check(vkCreateCommandPool(device_, &pool, nullptr, &pool_), "vkCreateCommandPool");
}

void Device::submit(const std::function<void(VkCommandBuffer)>& record) const {
  const VkCommandBufferAllocateInfo allocation{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
      .commandPool = pool_,
      .commandBufferCount = 1};
  VkCommandBuffer commands{};
  check(vkAllocateCommandBuffers(device_, &allocation, &commands), "vkAllocateCommandBuffers");
  const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  check(vkBeginCommandBuffer(commands, &begin), "vkBeginCommandBuffer");
  record(commands);
  const VkMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                       &barrier, 0, nullptr, 0, nullptr);
  check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
  const VkSubmitInfo batch{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                           .commandBufferCount = 1,
                           .pCommandBuffers = &commands};
  check(vkQueueSubmit(queue_, 1, &batch, VK_NULL_HANDLE), "vkQueueSubmit");
  check(vkQueueWaitIdle(queue_), "vkQueueWaitIdle");
  vkFreeCommandBuffers(device_, pool_, 1, &commands);
}

Scope::~Scope() {
  for (; !cleanups_.empty(); cleanups_.pop_back()) {
    cleanups_.back()();
  }
}

uint32_t Device::mappable_memory_type(uint32_t allowed_types) const {
  constexpr VkMemoryPropertyFlags kMappable =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(physical_, &memory);
  for (uint32_t type = memory.memoryTypeCount; type-- > 0;) {
    if ((allowed_types >> type & 1) != 0 &&
        (memory.memoryTypes[type].propertyFlags & kMappable) == kMappable) {
      return type;
    }
  }
  throw std::runtime_error("Vulkan: the host can map no memory for this resource");
}

VkDeviceMemory Scope::allocate(const VkMemoryRequirements& needs, std::byte*& mapping) {
  const VkMemoryAllocateFlagsInfo flags{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                        .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
  VkDeviceMemory memory =
      create(vkAllocateMemory, vkFreeMemory,
             {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
              .pNext = &flags,
              .allocationSize = needs.size,
              .memoryTypeIndex = device_.mappable_memory_type(needs.memoryTypeBits)});
  void* data = nullptr;
  check(vkMapMemory(device_.handle(), memory, 0, VK_WHOLE_SIZE, 0, &data), "vkMapMemory");
  mapping = static_cast<std::byte*>(std::memset(data, 0, needs.size));
  return memory;
}

Buffer Scope::buffer(size_t size, VkBufferUsageFlags usage) {
  Buffer result;
  result.handle = create(vkCreateBuffer, vkDestroyBuffer,
                         {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                          .size = size,
                          .usage = usage | VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT});
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device_.handle(), result.handle, &needs);
  check(vkBindBufferMemory(device_.handle(), result.handle, allocate(needs, result.data), 0),
        "vkBindBufferMemory");
  const VkBufferDeviceAddressInfo query{.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO,
                                        .buffer = result.handle};
  result.address = vkGetBufferDeviceAddress(device_.handle(), &query);
  return result;
}

Image Scope::image(uint32_t side, VkFormat format, VkImageUsageFlags usage) {
  constexpr VkImageSubresourceRange kWhole{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
  Image result;
  VkImage image = create(vkCreateImage, vkDestroyImage,
                         {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                          .imageType = VK_IMAGE_TYPE_2D,
                          .format = format,
                          .extent = {side, side, 1},
                          .mipLevels = 1,
                          .arrayLayers = 1,
                          .samples = VK_SAMPLE_COUNT_1_BIT,
                          .tiling = VK_IMAGE_TILING_LINEAR,
                          .usage = usage,
                          .initialLayout = VK_IMAGE_LAYOUT_PREINITIALIZED});
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(device_.handle(), image, &needs);
  check(vkBindImageMemory(device_.handle(), image, allocate(needs, result.data), 0),
        "vkBindImageMemory");
  const VkImageSubresource level{.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT};
  VkSubresourceLayout layout;
  vkGetImageSubresourceLayout(device_.handle(), image, &level, &layout);
  result.data += layout.offset;
  result.row_pitch = layout.rowPitch;
  result.view = create(vkCreateImageView, vkDestroyImageView,
                       {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                        .image = image,
                        .viewType = VK_IMAGE_VIEW_TYPE_2D,
                        .format = format,
                        .subresourceRange = kWhole});
  device_.submit([&](VkCommandBuffer commands) {
    const VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .oldLayout = VK_IMAGE_LAYOUT_PREINITIALIZED,
                                       .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                       .image = image,
                                       .subresourceRange = kWhole};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, nullptr, 0, nullptr, 1,
                         &barrier);
  });
  return result;
}

}  // namespace gliss::test

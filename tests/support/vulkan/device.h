// The one Vulkan device of a test process, and the objects that tests make on it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include <vulkan/vulkan.h>

namespace gliss::test {

// Throws std::runtime_error unless the call succeeded.
void check(VkResult result, std::string_view call);

// A software device (lavapipe) with every shader feature that it has turned on.
class Device {
 public:
  // Null if there is no such device with Vulkan 1.3.
  static const Device* shared();

  VkDevice handle() const { return device_; }
  VkPhysicalDevice physical() const { return physical_; }
  // Whether it has all the extensions that the tests use. An older lavapipe does not.
  bool is_complete() const { return is_complete_; }

  template <typename Function>
  Function function(const char* name) const {
    return reinterpret_cast<Function>(vkGetDeviceProcAddr(device_, name));
  }

  // Records commands, runs them and waits, with their writes made visible to the host.
  void submit(const std::function<void(VkCommandBuffer)>& record) const;

  uint32_t mappable_memory_type(uint32_t allowed_types) const;

 private:
  bool open();
  void create_device(uint32_t api_version);

  VkInstance instance_{};
  VkPhysicalDevice physical_{};
  VkDevice device_{};
  VkQueue queue_{};
  VkCommandPool pool_{};
  bool is_complete_ = true;
};

#define GLISS_VK_FUNCTION(device, name) (device).function<PFN_##name>(#name)

struct Buffer {
  VkBuffer handle{};
  std::byte* data = nullptr;
  VkDeviceAddress address = 0;
};

// A square 2D image with linear tiling, in the general layout, mapped.
struct Image {
  VkImageView view{};
  std::byte* data = nullptr;
  size_t row_pitch = 0;
};

// Owns Vulkan objects, and destroys them in reverse order.
class Scope {
 public:
  explicit Scope(const Device& device) : device_(device) {}
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope();

  const Device& device() const { return device_; }

  template <typename Handle, typename Destroy>
  Handle own(Handle handle, Destroy destroy) {
    cleanups_.push_back([=, device = device_.handle()] { destroy(device, handle, nullptr); });
    return handle;
  }

  // For the many functions of the form vkCreateX(device, info, allocator, handle).
  template <typename Info, typename Handle, typename Destroy>
  Handle create(VkResult (*make)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                Destroy destroy, const Info& info) {
    Handle handle{};
    check(make(device_.handle(), &info, nullptr, &handle), "creating an object");
    return own(handle, destroy);
  }

  // Both are zeroed.
  Buffer buffer(size_t size, VkBufferUsageFlags usage);
  Image image(uint32_t side, VkFormat format, VkImageUsageFlags usage);

 private:
  VkDeviceMemory allocate(const VkMemoryRequirements& needs, std::byte*& mapping);

  const Device& device_;
  std::vector<std::function<void()>> cleanups_;
};

}  // namespace gliss::test

// The time that a Vulkan driver takes to turn a module into machine code.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include <vulkan/vulkan.h>

namespace gliss::bench {

// The first device, with the features of Vulkan 1.3 that it has and with the drivers' disk caches
// off. It lasts until the program ends. What fails throws cli::CommandError.
class VulkanDriver {
 public:
  VulkanDriver();

  const std::string& name() const { return name_; }

  // Makes a compute pipeline, or a pipeline library of one vertex or fragment stage. Nothing for
  // other stages, and for resources that need a render pass or an extension.
  std::optional<double> time_pipeline(std::span<const uint32_t> words) const;

 private:
  VkDevice device_{};
  std::string name_;
};

}  // namespace gliss::bench

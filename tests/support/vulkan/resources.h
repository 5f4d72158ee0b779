// The resources that every test shader may use. tests/README.md lists them.
#pragma once

#include <cstdint>
#include <span>

#include "support/vulkan/device.h"

namespace gliss::test {

inline constexpr uint32_t kImageSide = 4;
inline constexpr size_t kBufferWords = 4096;

struct Resources {
  Buffer storage;
  VkDescriptorSet set{};
  VkPipelineLayout layout{};
};

Resources make_resources(Scope& scope, std::span<const uint32_t> input, bool with_scene);

// Binds the descriptor set and pushes the storage buffer's address.
void bind_resources(const Resources& resources, VkCommandBuffer commands,
                    VkPipelineBindPoint bind_point);

}  // namespace gliss::test

// smooth RADIUS [wrap]
//
// Blurs a short signal on the GPU, and amplifies it. The shaders were compiled when the program was
// built, so it does not link gliss, and it has no offset or binding of its own to keep in step.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <iterator>
#include <span>
#include <string_view>

#include "../common/gpu.h"
#include "blur.comp.h"    // blur_comp_find()
#include "levels.comp.h"  // levels_comp[]
#include "shaders.h"      // struct Settings, and the bindings

namespace {

constexpr float kSignal[] = {9, 0, 0, 0, 9, 0, 0, 0};
static_assert(std::size(kSignal) <= blur_comp_workgroup_x, "one workgroup must be enough");

constexpr VkDescriptorSetLayoutBinding kBindings[] = {
    {blur_comp_Settings_binding, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT},
    {blur_comp_Source_binding, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT},
    {blur_comp_Result_binding, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT}};

}  // namespace

int main(int argc, char** argv) {
  const bool wraps = argc == 3 && std::string_view(argv[2]) == "wrap";
  const blur_comp_module* blur =
      argc == 2 || wraps ? blur_comp_find(argv[1], wraps ? "1" : "0") : nullptr;
  if (blur == nullptr) {
    quit("give a radius of 1, 2 or 4, and perhaps 'wrap'");
  }

  Gpu gpu;
  gpu.make_descriptor_set(kBindings);
  const Settings settings{.count = std::size(kSignal), .range = {0, 10}, .gain = 2};
  std::memcpy(gpu.bind_new_buffer(kBindings[0]).data(), &settings, sizeof settings);
  std::ranges::copy(kSignal, gpu.bind_new_buffer(kBindings[1]).begin());
  const std::span<const float> result = gpu.bind_new_buffer(kBindings[2]);

  gpu.make_pipeline({blur->words, blur->size / sizeof(uint32_t)});
  gpu.run_one_workgroup();
  gpu.make_pipeline(levels_comp);
  gpu.run_one_workgroup();

  for (size_t index = 0; index < settings.count; ++index) {
    std::printf("%g%c", result[index], index + 1 < settings.count ? ' ' : '\n');
  }
}

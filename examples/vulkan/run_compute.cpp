// run_compute SHADER
//
// Compiles a compute shader at run time, and runs one workgroup of it. All that the program knows
// of the shader comes from reflection: each buffer gets a descriptor and the floats 0, 1, 2, ...,
// and those that the shader may write are printed afterwards.

#include <cstdio>
#include <fstream>
#include <numeric>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include <gliss/reflect.h>
#include <gliss/render.h>
#include <vulkan/vulkan.h>

#include "../common/gpu.h"

namespace {

using gliss::reflection::Descriptor;
using gliss::reflection::DescriptorType;

constexpr size_t kFloatsPrinted = 8;

gliss::ReflectResult compile_file(const char* path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    quit(std::string("cannot read ") + path);
  }
  const std::string text = (std::ostringstream() << file.rdbuf()).str();
  gliss::ReflectResult shader =
      gliss::reflect(gliss::Source{path, text}, {.stage = gliss::Stage::Compute});
  std::fputs(gliss::render(shader.diagnostics).c_str(), stderr);
  if (!shader.succeeded()) {
    quit("the shader did not compile");
  }
  return shader;
}

std::vector<VkDescriptorSetLayoutBinding> bindings_of(const gliss::Reflection& reflection) {
  if (!reflection.push_constants.empty()) {
    quit("this program gives no push constants");
  }
  std::vector<VkDescriptorSetLayoutBinding> bindings;
  for (const Descriptor& descriptor : reflection.descriptors) {
    const bool is_buffer = descriptor.descriptor_type == DescriptorType::StorageBuffer ||
                           descriptor.descriptor_type == DescriptorType::UniformBuffer;
    if (!is_buffer || descriptor.set != 0 || descriptor.count != 1) {
      quit("this program binds only single buffers in set 0, unlike " + descriptor.type.name);
    }
    bindings.push_back({.binding = descriptor.binding,
                        .descriptorType = static_cast<VkDescriptorType>(descriptor.descriptor_type),
                        .descriptorCount = descriptor.count,
                        .stageFlags = VK_SHADER_STAGE_COMPUTE_BIT});
  }
  if (bindings.empty()) {
    quit("the shader has no buffer");
  }
  return bindings;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    quit("give one compute shader, such as examples/shaders/square.comp");
  }
  const gliss::ReflectResult shader = compile_file(argv[1]);
  const std::vector<VkDescriptorSetLayoutBinding> bindings = bindings_of(shader.reflection);

  Gpu gpu;
  gpu.make_descriptor_set(bindings);
  gpu.make_pipeline(shader.words);
  std::vector<std::span<float>> buffers;
  for (const VkDescriptorSetLayoutBinding& binding : bindings) {
    const std::span<float> floats = buffers.emplace_back(gpu.bind_new_buffer(binding));
    std::iota(floats.begin(), floats.end(), 0.0F);
  }
  gpu.run_one_workgroup();

  for (size_t i = 0; i < buffers.size(); ++i) {
    const Descriptor& descriptor = shader.reflection.descriptors[i];
    if (descriptor.descriptor_type == DescriptorType::StorageBuffer && !descriptor.is_readonly) {
      std::printf("%s:", descriptor.type.name.c_str());
      for (const float value : buffers[i].first(kFloatsPrinted)) {
        std::printf(" %g", value);
      }
      std::printf("\n");
    }
  }
}

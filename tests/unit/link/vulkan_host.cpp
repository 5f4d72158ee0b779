#include "vulkan_host.h"

#include <bit>
#include <cctype>
#include <cstring>
#include <span>

#include "base/format.h"
#include "support/process.h"
#include "support/vulkan/graphics_pipeline.h"

namespace gliss::test {
namespace {

using Json = nlohmann::json;

constexpr VkFormat kFormat = VK_FORMAT_R32G32B32A32_SFLOAT;

// Writes the scalars of one uniform to their places in the block.
void write_uniform(const Json& uniform, const std::vector<float>& scalars, std::byte* block) {
  const std::string type = uniform["type"];
  const bool is_matrix = type.starts_with("mat");
  const size_t rows = std::isdigit(type.back()) != 0 ? static_cast<size_t>(type.back() - '0') : 1;
  const size_t columns = is_matrix ? static_cast<size_t>(type[3] - '0') : 1;
  for (size_t index = 0; index < scalars.size(); ++index) {
    std::byte* place = block + uniform.value("offset", 0U) +
                       index / (rows * columns) * uniform.value("array_stride", 0U) +
                       index / rows % columns * uniform.value("matrix_stride", 0U) +
                       index % rows * sizeof(float);
    const auto whole = static_cast<int32_t>(scalars[index]);
    const bool is_whole = type == "int" || type == "uint" || type == "bool";
    std::memcpy(place, is_whole ? static_cast<const void*>(&whole) : &scalars[index], sizeof whole);
  }
}

class Host {
 public:
  Host(const Scene& scene, const std::string& folder)
      : scene_(scene),
        device_(*Device::shared()),
        scope_(device_),
        program_(Json::parse(read_file(folder + "/program.json"))) {
    specialize();
    for (const std::string stage : program_["stages"]) {
      add_stage(folder, stage);
    }
    for (const Json& attribute : program_["attributes"]) {
      add_attribute(attribute["location"], scene_.attributes.at(attribute["name"]));
    }
    make_descriptor_set();
    for (const Json& uniform : program_["uniforms"]) {
      uniform.contains("offset") ? set_value(uniform["name"], uniform)
                                 : set_textures(uniform["name"], uniform);
    }
  }

  Drawn draw() {
    std::vector<Image> targets;
    std::vector<VkRenderingAttachmentInfo> attachments;
    for (uint32_t index = 0; index < scene_.draw_buffers; ++index) {
      targets.push_back(scope_.image(kTargetSide, kFormat, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT));
      attachments.push_back({.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                             .imageView = targets.back().view,
                             .imageLayout = VK_IMAGE_LAYOUT_GENERAL,
                             .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR});
    }
    std::vector<Buffer> captured;
    for (uint32_t index = 0; index < kFeedbackBuffers; ++index) {
      captured.push_back(scope_.buffer(kFeedbackWords * sizeof(float),
                                       VK_BUFFER_USAGE_TRANSFORM_FEEDBACK_BUFFER_BIT_EXT));
    }
    VkPipeline pipeline = scope_.own(make_pipeline(), vkDestroyPipeline);
    device_.submit(
        [&](VkCommandBuffer commands) { record(commands, pipeline, attachments, captured); });
    Drawn drawn;
    for (const Image& target : targets) {
      for (size_t row = 0; row < kTargetSide; ++row) {
        const auto* first = reinterpret_cast<const Vec4*>(target.data + row * target.row_pitch);
        drawn.pixels.insert(drawn.pixels.end(), first, first + kTargetSide);
      }
    }
    for (const Buffer& buffer : captured) {
      const auto* first = reinterpret_cast<const float*>(buffer.data);
      drawn.feedback.insert(drawn.feedback.end(), first, first + kFeedbackWords);
    }
    return drawn;
  }

 private:
  void record(VkCommandBuffer commands, VkPipeline pipeline,
              std::span<const VkRenderingAttachmentInfo> attachments,
              std::span<const Buffer> captured) const {
    const VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                    .renderArea = {{0, 0}, {kTargetSide, kTargetSide}},
                                    .layerCount = 1,
                                    .colorAttachmentCount = scene_.draw_buffers,
                                    .pColorAttachments = attachments.data()};
    const std::vector<VkDeviceSize> offsets(vertex_buffers_.size());
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    if (set_ != VK_NULL_HANDLE) {
      vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout_, 0, 1, &set_, 0,
                              nullptr);
    }
    vkCmdBindVertexBuffers(commands, 0, static_cast<uint32_t>(offsets.size()),
                           vertex_buffers_.data(), offsets.data());
    vkCmdBeginRendering(commands, &rendering);
    const bool captures = !program_["feedback_varyings"].empty();
    if (captures) {
      for (uint32_t index = 0; index < captured.size(); ++index) {
        GLISS_VK_FUNCTION(device_, vkCmdBindTransformFeedbackBuffersEXT)(
            commands, index, 1, &captured[index].handle, offsets.data(), nullptr);
      }
      GLISS_VK_FUNCTION(device_, vkCmdBeginTransformFeedbackEXT)(commands, 0, 0, nullptr, nullptr);
    }
    vkCmdDraw(commands, scene_.vertex_count(), 1, scene_.first, scene_.first);
    if (captures) {
      GLISS_VK_FUNCTION(device_, vkCmdEndTransformFeedbackEXT)(commands, 0, 0, nullptr, nullptr);
    }
    vkCmdEndRendering(commands);
  }

  // Leaves at its default what the scene does not set.
  void specialize() {
    for (const Json& constant : program_["state"]) {
      if (const auto value = scene_.state.find(constant["name"]); value != scene_.state.end()) {
        entries_.push_back({constant["id"],
                            static_cast<uint32_t>(constants_.size() * sizeof(uint32_t)),
                            sizeof(uint32_t)});
        constants_.push_back(constant["type"] == "float" ? std::bit_cast<uint32_t>(value->second)
                                                         : static_cast<uint32_t>(value->second));
      }
    }
    specialization_ = {static_cast<uint32_t>(entries_.size()), entries_.data(),
                       constants_.size() * sizeof(uint32_t), constants_.data()};
  }

  void add_stage(const std::string& folder, const std::string& stage) {
    const std::map<std::string, VkShaderStageFlagBits> bits = {
        {"vert", VK_SHADER_STAGE_VERTEX_BIT},
        {"tesc", VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT},
        {"tese", VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT},
        {"geom", VK_SHADER_STAGE_GEOMETRY_BIT},
        {"frag", VK_SHADER_STAGE_FRAGMENT_BIT}};
    const std::string code = read_file(format("{}/{}.spv", folder, stage));
    stages_.push_back(
        {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
         .stage = bits.at(stage),
         .module = scope_.create(vkCreateShaderModule, vkDestroyShaderModule,
                                 {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                  .codeSize = code.size(),
                                  .pCode = reinterpret_cast<const uint32_t*>(code.data())}),
         .pName = "main",
         .pSpecializationInfo = &specialization_});
  }

  void add_attribute(uint32_t location, const std::vector<Vec4>& values) {
    const auto slot = static_cast<uint32_t>(vertex_buffers_.size());
    const Buffer buffer =
        scope_.buffer(values.size() * sizeof(Vec4), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
    std::memcpy(buffer.data, values.data(), values.size() * sizeof(Vec4));
    vertex_buffers_.push_back(buffer.handle);
    vertex_bindings_.push_back({slot, sizeof(Vec4)});
    attributes_.push_back({location, slot, kFormat});
  }

  void make_descriptor_set() {
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    std::vector<VkDescriptorPoolSize> sizes;
    for (const Json& descriptor : program_["descriptors"]) {
      const bool is_buffer = descriptor["descriptor_type"] == "VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER";
      const VkDescriptorSetLayoutBinding binding = {
          descriptor["binding"],
          is_buffer ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
          descriptor["descriptor_count"], VK_SHADER_STAGE_ALL_GRAPHICS};
      bindings_[binding.binding] = binding;
      bindings.push_back(binding);
      sizes.push_back({binding.descriptorType, binding.descriptorCount});
    }
    const auto count = static_cast<uint32_t>(bindings.size());
    VkDescriptorSetLayout set_layout =
        scope_.create(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                      {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                       .bindingCount = count,
                       .pBindings = bindings.data()});
    layout_ = scope_.create(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                            {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                             .setLayoutCount = 1,
                             .pSetLayouts = &set_layout});
    if (count == 0) {
      return;
    }
    const VkDescriptorSetAllocateInfo allocation{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = scope_.create(vkCreateDescriptorPool, vkDestroyDescriptorPool,
                                        {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                         .maxSets = 1,
                                         .poolSizeCount = count,
                                         .pPoolSizes = sizes.data()}),
        .descriptorSetCount = 1,
        .pSetLayouts = &set_layout};
    check(vkAllocateDescriptorSets(device_.handle(), &allocation, &set_), "allocating a set");
    for (const Json& block : program_["default_blocks"]) {
      block_ = scope_.buffer(block["size"], VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
      const VkDescriptorBufferInfo range{block_.handle, 0, VK_WHOLE_SIZE};
      update({.dstBinding = block["binding"], .pBufferInfo = &range});
    }
  }

  void update(VkWriteDescriptorSet write) const {
    write.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET;
    write.dstSet = set_;
    write.descriptorCount = 1;
    write.descriptorType = bindings_.at(write.dstBinding).descriptorType;
    vkUpdateDescriptorSets(device_.handle(), 1, &write, 0, nullptr);
  }

  void set_value(const std::string& name, const Json& uniform) const {
    const std::map<std::string, float> state = {
        {"gl_FramebufferHeight", kTargetSide}, {"gl_DepthRange.far", 1}, {"gl_DepthRange.diff", 1}};
    std::vector<float> scalars = uniform.value("initial_value", std::vector<float>());
    if (scene_.uniforms.contains(name)) {
      scalars = scene_.uniforms.at(name);
    } else if (state.contains(name)) {
      scalars = {state.at(name)};
    }
    if (uniform.contains("subroutines")) {
      // The name is gl_Subroutine.STAGE.NAME.
      const size_t first = name.find('.') + 1;
      const size_t last = name.rfind('.');
      for (const std::string& function :
           scene_.subroutines.at(name.substr(first, last - first)).at(name.substr(last + 1))) {
        scalars.push_back(uniform["subroutines"].at(function).get<float>());
      }
    }
    write_uniform(uniform, scalars, block_.data);
  }

  void set_textures(const std::string& name, const Json& uniform) {
    const bool is_array = uniform.contains("array");
    for (uint32_t index = 0; index < (is_array ? uniform["array"][0].get<uint32_t>() : 1);
         ++index) {
      const Image image = scope_.image(kTextureSide, kFormat, VK_IMAGE_USAGE_SAMPLED_BIT);
      const std::vector<Vec4> texels =
          make_picture(scene_.textures.at(is_array ? format("{}[{}]", name, index) : name));
      for (size_t row = 0; row < kTextureSide; ++row) {
        std::memcpy(image.data + row * image.row_pitch, &texels[row * kTextureSide],
                    kTextureSide * sizeof(Vec4));
      }
      const VkDescriptorImageInfo texture{
          scope_.create(vkCreateSampler, vkDestroySampler,
                        {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                         .magFilter = VK_FILTER_LINEAR,
                         .minFilter = VK_FILTER_LINEAR,
                         .addressModeU = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                         .addressModeV = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE}),
          image.view, VK_IMAGE_LAYOUT_GENERAL};
      update({.dstBinding = uniform["binding"],
              .dstArrayElement = uniform["first_element"].get<uint32_t>() + index,
              .pImageInfo = &texture});
    }
  }

  VkPipeline make_pipeline() const {
    const auto attribute_count = static_cast<uint32_t>(attributes_.size());
    const VkPipelineVertexInputStateCreateInfo vertex_input{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = attribute_count,
        .pVertexBindingDescriptions = vertex_bindings_.data(),
        .vertexAttributeDescriptionCount = attribute_count,
        .pVertexAttributeDescriptions = attributes_.data()};
    const Json& needs = program_["host"]["pipeline"];
    const VkPipelineTessellationDomainOriginStateCreateInfo origin{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_DOMAIN_ORIGIN_STATE_CREATE_INFO,
        .domainOrigin = VK_TESSELLATION_DOMAIN_ORIGIN_LOWER_LEFT};
    const VkPipelineRasterizationProvokingVertexStateCreateInfoEXT provoking{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_PROVOKING_VERTEX_STATE_CREATE_INFO_EXT,
        .provokingVertexMode = VK_PROVOKING_VERTEX_MODE_LAST_VERTEX_EXT};
    const VkPrimitiveTopology plain = scene_.draws_points ? VK_PRIMITIVE_TOPOLOGY_POINT_LIST
                                                          : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
    return make_graphics_pipeline(
        device_,
        {.stages = stages_,
         .layout = layout_,
         .side = kTargetSide,
         .topology = scene_.patch_size != 0 ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST : plain,
         .patch_size = scene_.patch_size,
         .vertex_input = vertex_input,
         .target_count = scene_.draw_buffers,
         .front_face = needs.value("frontFace", "") == "VK_FRONT_FACE_CLOCKWISE"
                           ? VK_FRONT_FACE_CLOCKWISE
                           : VK_FRONT_FACE_COUNTER_CLOCKWISE,
         .tessellation_extension = needs.contains("domainOrigin") ? &origin : nullptr,
         .rasterization_extension = needs.contains("provokingVertexMode") ? &provoking : nullptr});
  }

  const Scene& scene_;
  const Device& device_;
  Scope scope_;
  const Json program_;
  std::vector<VkSpecializationMapEntry> entries_;
  std::vector<uint32_t> constants_;
  VkSpecializationInfo specialization_{};
  std::vector<VkPipelineShaderStageCreateInfo> stages_;
  std::map<uint32_t, VkDescriptorSetLayoutBinding> bindings_;
  Buffer block_;
  std::vector<VkBuffer> vertex_buffers_;
  std::vector<VkVertexInputBindingDescription> vertex_bindings_;
  std::vector<VkVertexInputAttributeDescription> attributes_;
  VkPipelineLayout layout_{};
  VkDescriptorSet set_{};
};

}  // namespace

Drawn draw_with_vulkan(const Scene& scene, const std::string& folder) {
  return Host(scene, folder).draw();
}

}  // namespace gliss::test

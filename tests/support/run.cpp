#include "support/run.h"

#include <algorithm>
#include <cstring>

#include "support/spirv_tools.h"
#include "support/vulkan/graphics_pipeline.h"
#include "support/vulkan/resources.h"

namespace gliss::test {
namespace {

// In the order of Stage.
constexpr VkShaderStageFlagBits kStageBits[kStageCount] = {
    VK_SHADER_STAGE_VERTEX_BIT,
    VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT,
    VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT,
    VK_SHADER_STAGE_GEOMETRY_BIT,
    VK_SHADER_STAGE_FRAGMENT_BIT,
    VK_SHADER_STAGE_COMPUTE_BIT,
    VK_SHADER_STAGE_TASK_BIT_EXT,
    VK_SHADER_STAGE_MESH_BIT_EXT,
    VK_SHADER_STAGE_RAYGEN_BIT_KHR,
    VK_SHADER_STAGE_INTERSECTION_BIT_KHR,
    VK_SHADER_STAGE_ANY_HIT_BIT_KHR,
    VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR,
    VK_SHADER_STAGE_MISS_BIT_KHR,
    VK_SHADER_STAGE_CALLABLE_BIT_KHR,
};

// Covers the target with one triangle, and passes its position on at location 0.
constexpr std::string_view kCoveringVertexShader = R"(
            OpCapability Shader
            OpMemoryModel Logical GLSL450
            OpEntryPoint Vertex %main "main" %index %position %varying
            OpDecorate %index BuiltIn VertexIndex
            OpDecorate %position BuiltIn Position
            OpDecorate %varying Location 0
    %void = OpTypeVoid
    %func = OpTypeFunction %void
    %bool = OpTypeBool
     %int = OpTypeInt 32 1
   %float = OpTypeFloat 32
    %vec4 = OpTypeVector %float 4
  %in_int = OpTypePointer Input %int
%out_vec4 = OpTypePointer Output %vec4
   %index = OpVariable %in_int Input
%position = OpVariable %out_vec4 Output
 %varying = OpVariable %out_vec4 Output
  %second = OpConstant %int 1
   %third = OpConstant %int 2
    %near = OpConstant %float -1
     %far = OpConstant %float 3
    %zero = OpConstant %float 0
     %one = OpConstant %float 1
    %main = OpFunction %void None %func
   %entry = OpLabel
       %i = OpLoad %int %index
   %far_x = OpIEqual %bool %i %second
   %far_y = OpIEqual %bool %i %third
       %x = OpSelect %float %far_x %far %near
       %y = OpSelect %float %far_y %far %near
  %corner = OpCompositeConstruct %vec4 %x %y %zero %one
            OpStore %position %corner
            OpStore %varying %corner
            OpReturn
            OpFunctionEnd
)";

bool mentions(const RunRequest& request, std::string_view text) {
  return std::any_of(request.modules.begin(), request.modules.end(), [&](const auto& module) {
    const std::string_view bytes(reinterpret_cast<const char*>(module.words.data()),
                                 module.words.size() * sizeof(uint32_t));
    return bytes.find(text) != std::string_view::npos;
  });
}

class Runner {
 public:
  explicit Runner(const RunRequest& request)
      : request_(request),
        device_(*Device::shared()),
        scope_(device_),
        resources_(make_resources(scope_, request.input, mentions(request, "SPV_KHR_ray_"))) {
    for (const auto& [id, value] : request.specialization) {
      const auto offset = static_cast<uint32_t>(constants_.size() * sizeof value);
      constant_entries_.push_back({id, offset, sizeof value});
      constants_.push_back(value);
    }
    specialization_ = {static_cast<uint32_t>(constants_.size()), constant_entries_.data(),
                       constants_.size() * sizeof(uint32_t), constants_.data()};
    for (const ShaderModule& module : request.modules) {
      add_stage(module);
    }
  }

  RunResult run() {
    RunResult result;
    if (has(Stage::Compute)) {
      dispatch();
    } else if (has(Stage::RayGeneration)) {
      trace_rays();
    } else {
      result.pixels = draw();
    }
    const auto* words = reinterpret_cast<const uint32_t*>(resources_.storage.data);
    result.words.assign(words, words + kBufferWords);
    return result;
  }

 private:
  void add_stage(const ShaderModule& module) {
    VkShaderModule handle = scope_.create(vkCreateShaderModule, vkDestroyShaderModule,
                                          {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                           .codeSize = module.words.size() * sizeof(uint32_t),
                                           .pCode = module.words.data()});
    stages_.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                       .stage = kStageBits[static_cast<size_t>(module.stage)],
                       .module = handle,
                       .pName = "main",
                       .pSpecializationInfo = &specialization_});
  }

  uint32_t index_of(Stage stage) const {
    for (size_t i = 0; i < stages_.size(); ++i) {
      if (stages_[i].stage == kStageBits[static_cast<size_t>(stage)]) {
        return static_cast<uint32_t>(i);
      }
    }
    return VK_SHADER_UNUSED_KHR;
  }

  bool has(Stage stage) const { return index_of(stage) != VK_SHADER_UNUSED_KHR; }

  void submit(VkPipeline pipeline, VkPipelineBindPoint bind_point,
              const std::function<void(VkCommandBuffer)>& work) {
    scope_.own(pipeline, vkDestroyPipeline);
    device_.submit([&](VkCommandBuffer commands) {
      vkCmdBindPipeline(commands, bind_point, pipeline);
      bind_resources(resources_, commands, bind_point);
      work(commands);
    });
  }

  void dispatch() {
    const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                           .stage = stages_.front(),
                                           .layout = resources_.layout};
    VkPipeline pipeline{};
    check(vkCreateComputePipelines(device_.handle(), {}, 1, &info, nullptr, &pipeline),
          "vkCreateComputePipelines");
    submit(pipeline, VK_PIPELINE_BIND_POINT_COMPUTE, [&](VkCommandBuffer commands) {
      vkCmdDispatch(commands, request_.groups[0], request_.groups[1], request_.groups[2]);
    });
  }

  VkPrimitiveTopology topology() const {
    constexpr VkPrimitiveTopology kBySize[] = {VK_PRIMITIVE_TOPOLOGY_POINT_LIST,
                                               VK_PRIMITIVE_TOPOLOGY_LINE_LIST,
                                               VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    return has(Stage::TessEvaluation) ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST
                                      : kBySize[std::clamp(request_.primitive_size, 1U, 3U) - 1];
  }

  std::vector<std::array<float, 4>> draw() {
    if (!has(Stage::Vertex) && !has(Stage::Mesh)) {
      add_stage({Stage::Vertex, assemble(kCoveringVertexShader)});
    }
    const Image target =
        scope_.image(kImageSide, kTargetFormat, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
    const VkRenderingAttachmentInfo attachment{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                               .imageView = target.view,
                                               .imageLayout = VK_IMAGE_LAYOUT_GENERAL,
                                               .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                               .storeOp = VK_ATTACHMENT_STORE_OP_STORE};
    const VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                    .renderArea = {{0, 0}, {kImageSide, kImageSide}},
                                    .layerCount = 1,
                                    .colorAttachmentCount = 1,
                                    .pColorAttachments = &attachment};
    const GraphicsPipeline pipeline = {.stages = stages_,
                                       .layout = resources_.layout,
                                       .side = kImageSide,
                                       .topology = topology(),
                                       .patch_size = request_.primitive_size};
    submit(make_graphics_pipeline(device_, pipeline), VK_PIPELINE_BIND_POINT_GRAPHICS,
           [&](VkCommandBuffer commands) {
             vkCmdBeginRendering(commands, &rendering);
             if (has(Stage::Mesh)) {
               const auto [x, y, z] = request_.groups;
               GLISS_VK_FUNCTION(device_, vkCmdDrawMeshTasksEXT)(commands, x, y, z);
             } else {
               vkCmdDraw(commands, request_.vertex_count, 1, 0, 0);
             }
             vkCmdEndRendering(commands);
           });
    std::vector<std::array<float, 4>> pixels(has(Stage::Fragment) ? kImageSide * kImageSide : 0);
    for (size_t row = 0; row * kImageSide < pixels.size(); ++row) {
      std::memcpy(&pixels[row * kImageSide], target.data + row * target.row_pitch,
                  kImageSide * sizeof pixels.front());
    }
    return pixels;
  }

  // An empty group stands for an absent stage. Its table stays empty, so it is never used.
  VkRayTracingShaderGroupCreateInfoKHR shader_group(Stage stage) const {
    const bool is_general = stage != Stage::ClosestHit && has(stage);
    const bool is_hit = stage == Stage::ClosestHit;
    return {.sType = VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR,
            .type = is_general ? VK_RAY_TRACING_SHADER_GROUP_TYPE_GENERAL_KHR
                               : VK_RAY_TRACING_SHADER_GROUP_TYPE_TRIANGLES_HIT_GROUP_KHR,
            .generalShader = is_general ? index_of(stage) : VK_SHADER_UNUSED_KHR,
            .closestHitShader = is_hit ? index_of(Stage::ClosestHit) : VK_SHADER_UNUSED_KHR,
            .anyHitShader = is_hit ? index_of(Stage::AnyHit) : VK_SHADER_UNUSED_KHR,
            .intersectionShader = VK_SHADER_UNUSED_KHR};
  }

  void trace_rays() {
    constexpr Stage kTables[] = {Stage::RayGeneration, Stage::Miss, Stage::ClosestHit,
                                 Stage::Callable};
    constexpr size_t kRecordBytes = 256;
    std::vector<VkRayTracingShaderGroupCreateInfoKHR> groups;
    for (const Stage stage : kTables) {
      groups.push_back(shader_group(stage));
    }
    const VkRayTracingPipelineCreateInfoKHR info{
        .sType = VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CREATE_INFO_KHR,
        .stageCount = static_cast<uint32_t>(stages_.size()),
        .pStages = stages_.data(),
        .groupCount = static_cast<uint32_t>(groups.size()),
        .pGroups = groups.data(),
        .maxPipelineRayRecursionDepth = 2,
        .layout = resources_.layout};
    VkPipeline pipeline{};
    check(GLISS_VK_FUNCTION(device_, vkCreateRayTracingPipelinesKHR)(device_.handle(), {}, {}, 1,
                                                                     &info, nullptr, &pipeline),
          "vkCreateRayTracingPipelinesKHR");
    std::array<VkStridedDeviceAddressRegionKHR, std::size(kTables)> tables{};
    for (uint32_t i = 0; i < tables.size(); ++i) {
      const Buffer record =
          scope_.buffer(kRecordBytes, VK_BUFFER_USAGE_SHADER_BINDING_TABLE_BIT_KHR);
      if (has(kTables[i]) || kTables[i] == Stage::ClosestHit) {
        check(GLISS_VK_FUNCTION(device_, vkGetRayTracingShaderGroupHandlesKHR)(
                  device_.handle(), pipeline, i, 1, kRecordBytes, record.data),
              "vkGetRayTracingShaderGroupHandlesKHR");
      }
      tables[i] = {record.address, kRecordBytes, kRecordBytes};
    }
    submit(pipeline, VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR, [&](VkCommandBuffer commands) {
      const auto [x, y, z] = request_.groups;
      GLISS_VK_FUNCTION(device_, vkCmdTraceRaysKHR)(commands, &tables[0], &tables[1], &tables[2],
                                                    &tables[3], x, y, z);
    });
  }

  const RunRequest& request_;
  const Device& device_;
  Scope scope_;
  Resources resources_;
  std::vector<uint32_t> constants_;
  std::vector<VkSpecializationMapEntry> constant_entries_;
  VkSpecializationInfo specialization_{};
  std::vector<VkPipelineShaderStageCreateInfo> stages_;
};

}  // namespace

std::string obstacle_to_running(const RunRequest& request) {
  const Device* device = Device::shared();
  if (device == nullptr) {
    return "there is no lavapipe with Vulkan 1.3";
  }
  if (!device->is_complete() && mentions(request, "SPV_")) {
    return "this lavapipe is too old to be trusted with SPIR-V extensions";
  }
  return "";
}

RunResult run(const RunRequest& request) { return Runner(request).run(); }

}  // namespace gliss::test

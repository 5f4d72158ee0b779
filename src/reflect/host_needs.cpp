#include "reflect/host_needs.h"

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "base/static_table.h"
#include "ir/access.h"
#include "ir/layout.h"
#include "ir/types.h"
#include "ir/views.h"
#include "ir/walk.h"
#include "spirv/grammar.h"

namespace gliss::reflection {
namespace {

using spirv::Capability;

struct CapabilityFeature {
  Capability capability;
  InlineText<39> feature;
};

// Vulkan, "SPIR-V Environment", for what the core of OpenGL and its common extensions lead to.
constexpr CapabilityFeature kCapabilityFeatures[] = {
    {Capability::Geometry, "geometryShader"},
    {Capability::Tessellation, "tessellationShader"},
    {Capability::GeometryPointSize, "shaderTessellationAndGeometryPointSize"},
    {Capability::TessellationPointSize, "shaderTessellationAndGeometryPointSize"},
    {Capability::Float64, "shaderFloat64"},
    {Capability::Float16, "shaderFloat16"},
    {Capability::Int64, "shaderInt64"},
    {Capability::Int16, "shaderInt16"},
    {Capability::Int8, "shaderInt8"},
    {Capability::ImageGatherExtended, "shaderImageGatherExtended"},
    {Capability::StorageImageMultisample, "shaderStorageImageMultisample"},
    {Capability::ImageMSArray, "shaderStorageImageMultisample"},
    {Capability::StorageImageReadWithoutFormat, "shaderStorageImageReadWithoutFormat"},
    {Capability::StorageImageWriteWithoutFormat, "shaderStorageImageWriteWithoutFormat"},
    {Capability::ClipDistance, "shaderClipDistance"},
    {Capability::CullDistance, "shaderCullDistance"},
    {Capability::ImageCubeArray, "imageCubeArray"},
    {Capability::SampledCubeArray, "imageCubeArray"},
    {Capability::SampleRateShading, "sampleRateShading"},
    {Capability::InterpolationFunction, "sampleRateShading"},
    {Capability::SparseResidency, "shaderResourceResidency"},
    {Capability::MinLod, "shaderResourceMinLod"},
    {Capability::MultiViewport, "multiViewport"},
    {Capability::ShaderLayer, "shaderOutputLayer"},
    {Capability::ShaderViewportIndex, "shaderOutputViewportIndex"},
    {Capability::DrawParameters, "shaderDrawParameters"},
    {Capability::MultiView, "multiview"},
    {Capability::TransformFeedback, "transformFeedback"},
    {Capability::GeometryStreams, "geometryStreams"},
    {Capability::DemoteToHelperInvocation, "shaderDemoteToHelperInvocation"},
    {Capability::FragmentShaderSampleInterlockEXT, "fragmentShaderSampleInterlock"},
    {Capability::FragmentShaderPixelInterlockEXT, "fragmentShaderPixelInterlock"},
};

struct DescriptorNeeds {
  DescriptorType type;
  // For an index into an array of them that is no constant. Empty if a capability says that.
  InlineText<39> indexing_feature;
  // The limit on how many one stage has, and what every device has of it.
  InlineText<39> limit;
  uint32_t promised;
};

// Vulkan, "Required Limits".
constexpr DescriptorNeeds kDescriptorNeeds[] = {
    {DescriptorType::CombinedImageSampler, "shaderSampledImageArrayDynamicIndexing",
     "maxPerStageDescriptorSampledImages", 16},
    {DescriptorType::CombinedImageSampler, "", "maxPerStageDescriptorSamplers", 16},
    {DescriptorType::UniformTexelBuffer, "", "maxPerStageDescriptorSampledImages", 16},
    {DescriptorType::StorageImage, "shaderStorageImageArrayDynamicIndexing",
     "maxPerStageDescriptorStorageImages", 4},
    {DescriptorType::StorageTexelBuffer, "", "maxPerStageDescriptorStorageImages", 4},
    {DescriptorType::UniformBuffer, "shaderUniformBufferArrayDynamicIndexing",
     "maxPerStageDescriptorUniformBuffers", 12},
    {DescriptorType::StorageBuffer, "shaderStorageBufferArrayDynamicIndexing",
     "maxPerStageDescriptorStorageBuffers", 4},
};

// The limits on a stage's locations, each counted in `units` for a location.
struct LocationLimit {
  Stage stage;
  spirv::StorageClass storage;
  bool is_per_patch;
  InlineText<47> limit;
  uint32_t units;
  uint32_t promised;
};

constexpr auto kIn = spirv::StorageClass::Input;
constexpr auto kOut = spirv::StorageClass::Output;
constexpr LocationLimit kLocationLimits[] = {
    {Stage::Vertex, kIn, false, "maxVertexInputAttributes", 1, 16},
    {Stage::Vertex, kOut, false, "maxVertexOutputComponents", 4, 64},
    {Stage::TessControl, kIn, false, "maxTessellationControlPerVertexInputComponents", 4, 64},
    {Stage::TessControl, kOut, false, "maxTessellationControlPerVertexOutputComponents", 4, 64},
    {Stage::TessControl, kOut, true, "maxTessellationControlPerPatchOutputComponents", 4, 120},
    {Stage::TessEvaluation, kIn, false, "maxTessellationEvaluationInputComponents", 4, 64},
    {Stage::TessEvaluation, kOut, false, "maxTessellationEvaluationOutputComponents", 4, 64},
    {Stage::Geometry, kIn, false, "maxGeometryInputComponents", 4, 64},
    {Stage::Geometry, kOut, false, "maxGeometryOutputComponents", 4, 64},
    {Stage::Fragment, kIn, false, "maxFragmentInputComponents", 4, 64},
    {Stage::Fragment, kOut, false, "maxFragmentOutputAttachments", 1, 4},
};

void add_once(std::vector<std::string>& names, std::string_view name) {
  if (!name.empty() && std::ranges::count(names, name) == 0) {
    names.emplace_back(name);
  }
}

void need_limit(HostNeeds& needs, std::string_view name, uint64_t value, uint64_t promised) {
  if (value <= promised) {
    return;
  }
  const auto known = std::ranges::find(needs.limits, name, &HostNeeds::LeastLimit::name);
  if (known == needs.limits.end()) {
    needs.limits.push_back({std::string(name), value});
  } else {
    known->value = std::max(known->value, value);
  }
}

// Only the writer knows them all. They are the first instructions of its module.
void add_declared(std::span<const uint32_t> words, HostNeeds& needs) {
  constexpr size_t kHeaderWords = 5;
  for (words = words.subspan(kHeaderWords);; words = words.subspan(words[0] >> 16U)) {
    const auto op = static_cast<spirv::Op>(words[0] & 0xFFFFU);
    if (op == spirv::Op::Extension) {
      add_once(needs.spirv_extensions, reinterpret_cast<const char*>(&words[1]));
      continue;
    }
    if (op != spirv::Op::Capability) {
      return;
    }
    add_once(needs.capabilities, spirv::name(spirv::OperandKind::Capability, words[1]));
    for (const CapabilityFeature& row : kCapabilityFeatures) {
      if (static_cast<uint32_t>(row.capability) == words[1]) {
        add_once(needs.features, row.feature.view());
      }
    }
  }
}

// The sets and bindings of the arrays of descriptors that have an index which is no constant.
std::vector<std::pair<uint32_t, uint32_t>> dynamically_indexed(const ir::Module& module) {
  std::vector<std::pair<uint32_t, uint32_t>> found;
  ir::for_each_instruction(module, [&](ir::Value value) {
    if (!ir::is_access_chain(module.op(value))) {
      return;
    }
    const ir::AccessChain chain(module, value);
    const auto binding = module.decoration_value(chain.base(), spirv::Decoration::Binding);
    if (binding && !chain.indices().empty() && !ir::constant_bits(module, chain.indices()[0])) {
      found.emplace_back(
          module.decoration_value(chain.base(), spirv::Decoration::DescriptorSet).value_or(0),
          *binding);
    }
  });
  return found;
}

void add_descriptor_needs(const WrittenStage& stage, HostNeeds& needs) {
  constexpr uint32_t kPromisedUniformBytes = 16384;
  const Reflection& reflection = stage.written.reflection;
  const auto indexed = dynamically_indexed(stage.module);
  std::map<std::string_view, uint64_t> counts;
  for (const Descriptor& descriptor : reflection.descriptors) {
    const DescriptorType type = descriptor.descriptor_type;
    if (descriptor.used_by.empty()) {
      continue;
    }
    for (const DescriptorNeeds& row : kDescriptorNeeds) {
      if (row.type != type) {
        continue;
      }
      need_limit(needs, row.limit.view(), counts[row.limit.view()] += descriptor.count,
                 row.promised);
      if (std::ranges::count(indexed, std::pair(descriptor.set, descriptor.binding)) != 0) {
        add_once(needs.features, row.indexing_feature.view());
      }
    }
    if (type == DescriptorType::UniformBuffer) {
      need_limit(needs, "maxUniformBufferRange",
                 reflection.structs[*descriptor.type.struct_index].size, kPromisedUniformBytes);
    }
    // VUID-RuntimeSpirv-NonWritable-06340 and 06341 go by the decoration, and not by what is
    // stored.
    const bool is_storage = type == DescriptorType::StorageBuffer ||
                            type == DescriptorType::StorageImage ||
                            type == DescriptorType::StorageTexelBuffer;
    if (is_storage && !descriptor.is_readonly && stage.written.stage <= Stage::Fragment) {
      add_once(needs.features, stage.written.stage == Stage::Fragment
                                   ? "fragmentStoresAndAtomics"
                                   : "vertexPipelineStoresAndAtomics");
    }
  }
}

// One past the last location of an input or output. 0 for a built-in.
uint64_t end_of_locations(const ir::Module& module, ir::Layouts& layouts,
                          const ir::InterfaceVariable& record) {
  const ir::Value type = ir::located_type(module, record);
  uint64_t end = 0;
  if (const auto first = module.decoration_value(record.variable, spirv::Decoration::Location)) {
    end = *first + layouts.locations(type).value_or(1);
  }
  const ir::Value block = ir::without_arrays(module, type);
  const uint32_t count =
      module.op(block) == ir::Op::TypeStruct ? ir::StructType(module, block).member_count() : 0;
  for (uint32_t member = 0; member < count; ++member) {
    if (const auto first = module.decoration_value({block, member}, spirv::Decoration::Location)) {
      end = std::max(end, *first + layouts.member_locations(block, member).value_or(1));
    }
  }
  return end;
}

void add_location_needs(const WrittenStage& stage, HostNeeds& needs) {
  const ir::Module& module = stage.module;
  ir::Layouts layouts(stage.module);
  for (const ir::InterfaceVariable& record : module.interface.records()) {
    for (const LocationLimit& row : kLocationLimits) {
      if (row.stage == stage.written.stage && module.op(record.variable) == ir::Op::Variable &&
          ir::Variable(module, record.variable).storage() == row.storage &&
          module.has_decoration(record.variable, spirv::Decoration::Patch) == row.is_per_patch) {
        need_limit(needs, row.limit.view(), row.units * end_of_locations(module, layouts, record),
                   row.promised);
      }
    }
  }
}

bool reads_flat_input(const Reflection& fragment) {
  return std::ranges::any_of(fragment.inputs, [&](const Variable& input) {
    const bool is_block = input.type.kind == TypeKind::Struct;
    return !input.used_by.empty() && input.builtin.empty() &&
           (input.is_flat ||
            (is_block && std::ranges::any_of(fragment.structs[*input.type.struct_index].members,
                                             &Declaration::is_flat)));
  });
}

}  // namespace

HostNeeds describe_host_needs(std::span<const WrittenStage> stages,
                              const ProgramReflection& program, std::optional<bool> is_flipped) {
  HostNeeds needs;
  const LinkedStage& last = stages.back().written;
  if (is_flipped && last.stage == Stage::Fragment) {
    // For OpenGL's initial GL_CCW.
    needs.pipeline.push_back(
        {"frontFace", *is_flipped ? "VK_FRONT_FACE_COUNTER_CLOCKWISE" : "VK_FRONT_FACE_CLOCKWISE"});
  }
  if (last.stage == Stage::Fragment && reads_flat_input(last.reflection)) {
    needs.pipeline.push_back({"provokingVertexMode", "VK_PROVOKING_VERTEX_MODE_LAST_VERTEX_EXT"});
    add_once(needs.features, "provokingVertexLast");
  }
  // GL_EXT_shader_framebuffer_fetch sees what earlier primitives of the same draw wrote.
  if (std::ranges::count(program.descriptors, DescriptorType::InputAttachment,
                         &ProgramDescriptor::descriptor_type) != 0) {
    needs.pipeline.push_back({"rasterizationSamples", "VK_SAMPLE_COUNT_1_BIT"});
    add_once(needs.features, "rasterizationOrderColorAttachmentAccess");
  }
  if (std::ranges::count(program.stages, Stage::TessEvaluation) != 0) {
    needs.pipeline.push_back({"domainOrigin", "VK_TESSELLATION_DOMAIN_ORIGIN_LOWER_LEFT"});
  }
  if (std::ranges::count(program.fragment_outputs, std::optional(1U), &GlResource::index) != 0) {
    add_once(needs.features, "dualSrcBlend");
  }
  for (const GlResource& varying : program.feedback_varyings) {
    need_limit(needs, "maxTransformFeedbackBuffers", *varying.buffer + 1, 1);
  }
  for (const WrittenStage& stage : stages) {
    add_declared(stage.written.words, needs);
    add_descriptor_needs(stage, needs);
    add_location_needs(stage, needs);
  }
  return needs;
}

}  // namespace gliss::reflection

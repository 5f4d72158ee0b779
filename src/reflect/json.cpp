// Reflection as JSON. docs/reflection.md lists the keys, and which of them are spirv-cross's.

#include <algorithm>
#include <cmath>
#include <ranges>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include "base/format.h"
#include "gliss/names.h"
#include "gliss/program_reflection.h"
#include "gliss/reflect.h"
#include "gliss/text.h"
#include "reflect/properties.h"

namespace gliss {
namespace reflection {
namespace {

using Json = nlohmann::ordered_json;

struct DescriptorRow {
  DescriptorType type;
  // After "VK_DESCRIPTOR_TYPE_".
  InlineText<27> vulkan_name;
  InlineText<23> list;
};

constexpr DescriptorRow kDescriptorRows[] = {
    {DescriptorType::Sampler, "SAMPLER", "separate_samplers"},
    {DescriptorType::CombinedImageSampler, "COMBINED_IMAGE_SAMPLER", "textures"},
    {DescriptorType::SampledImage, "SAMPLED_IMAGE", "separate_images"},
    {DescriptorType::StorageImage, "STORAGE_IMAGE", "images"},
    {DescriptorType::UniformTexelBuffer, "UNIFORM_TEXEL_BUFFER", "separate_images"},
    {DescriptorType::StorageTexelBuffer, "STORAGE_TEXEL_BUFFER", "images"},
    {DescriptorType::UniformBuffer, "UNIFORM_BUFFER", "ubos"},
    {DescriptorType::StorageBuffer, "STORAGE_BUFFER", "ssbos"},
    {DescriptorType::InputAttachment, "INPUT_ATTACHMENT", "subpass_inputs"},
    {DescriptorType::AccelerationStructure, "ACCELERATION_STRUCTURE_KHR",
     "acceleration_structures"},
    {DescriptorType::Tensor, "TENSOR_ARM", "tensors"},
};

std::string struct_key(uint32_t index) { return format("_{}", index + 1); }

Json number(const Number& value) {
  // JSON has no infinities and no NaN.
  if (const double* real = std::get_if<double>(&value); real != nullptr && !std::isfinite(*real)) {
    return format("{}", *real);
  }
  return std::visit([](auto held) { return Json(held); }, value);
}

void add_if_set(Json& object, std::string_view key, std::optional<uint32_t> value) {
  if (value) {
    object[std::string(key)] = *value;
  }
}

std::string text_of(const Json& json) {
  constexpr int kIndent = 2;
  return json.dump(kIndent, ' ', false, Json::error_handler_t::replace) + "\n";
}

const DescriptorRow& row_of(DescriptorType type) {
  return *std::ranges::find(kDescriptorRows, type, &DescriptorRow::type);
}

class JsonWriter {
 public:
  explicit JsonWriter(const Reflection& reflection) : reflection_(reflection) {}

  Json write() {
    Json& entry_points = root_["entryPoints"] = Json::array();
    for (const EntryPoint& entry : reflection_.entry_points) {
      entry_points.push_back(describe(entry));
    }
    for (uint32_t index = 0; index < reflection_.structs.size(); ++index) {
      // An ordered object searches all its keys on each insertion, and these are known to be new.
      Json& types = index == 0 ? root_["types"] = Json::object() : root_["types"];
      types.get_ref<Json::object_t&>().emplace_back(struct_key(index),
                                                    describe(reflection_.structs[index]));
    }
    for (const Variable& input : reflection_.inputs) {
      root_[is_builtin(input) ? "builtin_inputs" : "inputs"].push_back(describe(input));
    }
    for (const Variable& output : reflection_.outputs) {
      root_[is_builtin(output) ? "builtin_outputs" : "outputs"].push_back(describe(output));
    }
    for (const Descriptor& descriptor : reflection_.descriptors) {
      add(descriptor);
    }
    for (const Variable& block : reflection_.push_constants) {
      Json object = describe_block(block);
      object["name"] = block.name;
      object["push_constant"] = true;
      root_["push_constants"].push_back(std::move(object));
    }
    for (const Variable& block : reflection_.shader_records) {
      root_["shader_record_buffers"].push_back(describe_block(block));
    }
    for (const SpecializationConstant& constant : reflection_.specialization_constants) {
      root_["specialization_constants"].push_back(describe(constant));
    }
    for (const GlUniform& uniform : reflection_.gl_uniforms) {
      root_["gl_uniforms"].push_back(describe(uniform));
    }
    return std::move(root_);
  }

 private:
  const Struct* struct_of(const Type& type) const {
    return type.kind == TypeKind::Struct ? &reflection_.structs[*type.struct_index] : nullptr;
  }

  bool is_builtin(const Variable& variable) const {
    const Struct* block = struct_of(variable.type);
    return !variable.builtin.empty() ||
           (block != nullptr && !block->members.empty() && !block->members[0].builtin.empty());
  }

  // spirv-cross refers to a specialisation constant by a `variable_id`, of which 0 is none.
  static uint64_t variable_id(std::optional<uint32_t> constant_id) {
    return constant_id ? uint64_t{*constant_id} + 1 : 0;
  }

  static Json describe(const EntryPoint& entry) {
    Json object = {{"name", entry.name},
                   {"mode", entry.stage ? stage_extension(*entry.stage) : ""}};
    if (const std::optional<WorkgroupSize>& workgroup = entry.workgroup) {
      for (size_t axis = 0; axis < workgroup->size.size(); ++axis) {
        const std::optional<uint32_t> id = workgroup->constant_id[axis];
        object["workgroup_size"].push_back(id.value_or(workgroup->size[axis]));
        object["workgroup_size_is_spec_constant_id"].push_back(id.has_value());
      }
      object["workgroup_size_default"] = workgroup->size;
    }
    if (entry.shared_bytes) {
      object["shared_memory_size"] = *entry.shared_bytes;
    }
    Json& modes = object["execution_modes"] = Json::array();
    for (const ExecutionMode& mode : entry.modes) {
      modes.push_back({{"name", mode.name}, {"operands", mode.operands}});
    }
    return object;
  }

  static Json describe(const std::string& name, const Type& type) {
    Json object = {{"name", name},
                   {"type", type.struct_index ? struct_key(*type.struct_index) : type.name}};
    if (type.kind == TypeKind::Reference) {
      object["physical_pointer"] = true;
    }
    const bool is_specialized = std::ranges::any_of(type.array, &ArrayDimension::is_specialized);
    for (auto each = type.array.rbegin(); each != type.array.rend(); ++each) {
      object["array"].push_back(each->is_specialized ? variable_id(each->constant_id)
                                                     : each->length);
      object["array_size_is_literal"].push_back(!each->is_specialized);
      if (is_specialized) {
        object["array_default"].push_back(each->length);
      }
      if (type.array.size() > 1 && each->stride != 0) {
        object["array_strides"].push_back(each->stride);
      }
    }
    if (!type.array.empty() && type.array.front().stride != 0) {
      object["array_stride"] = type.array.front().stride;
    }
    return object;
  }

  static Json describe(const Declaration& declaration) {
    Json object = describe(declaration.name, declaration.type);
    if (!declaration.builtin.empty()) {
      object["builtin"] = declaration.builtin;
    }
    for (const auto& property : kNumberProperties) {
      add_if_set(object, property.key.view(), declaration.*property.field);
    }
    for (const auto& property : kFlagProperties) {
      if (declaration.*property.field) {
        object[std::string(property.key.view())] = true;
      }
    }
    return object;
  }

  static Json describe(const Struct& structure) {
    Json members = Json::array();
    for (const Declaration& member : structure.members) {
      members.push_back(describe(member));
    }
    return {{"name", structure.name}, {"members", std::move(members)}};
  }

  Json describe(const Variable& variable) const {
    Json object = describe(static_cast<const Declaration&>(variable));
    if (const Struct* block = struct_of(variable.type); block != nullptr && block->is_block) {
      object["name"] = block->name;
      object["instance_name"] = variable.name;
    }
    object["used"] = !variable.used_by.empty();
    if (reflection_.entry_points.size() > 1) {
      object["used_by"] = variable.used_by;
    }
    if (!variable.used_members.empty()) {
      object["used_members"] = variable.used_members;
    }
    return object;
  }

  Json describe_block(const Variable& variable) const {
    Json object = describe(variable);
    if (const Struct* block = struct_of(variable.type)) {
      object["block_size"] = block->size;
    }
    return object;
  }

  void add(const Descriptor& descriptor) {
    const DescriptorRow& row = row_of(descriptor.descriptor_type);
    Json object = describe_block(descriptor);
    object["set"] = descriptor.set;
    object["binding"] = descriptor.binding;
    object["descriptor_type"] = format("VK_DESCRIPTOR_TYPE_{}", row.vulkan_name.view());
    object["descriptor_count"] = descriptor.count;
    add_if_set(object, "input_attachment_index", descriptor.input_attachment_index);
    add_if_set(object, "gl_binding", descriptor.gl_binding);
    if (!descriptor.format.empty()) {
      object["format"] = descriptor.format;
    }
    const bool is_sampler_buffer = descriptor.type.name.ends_with("samplerBuffer");
    root_[is_sampler_buffer ? "textures" : std::string(row.list.view())].push_back(
        std::move(object));
  }

 public:
  static Json describe(const SpecializationConstant& constant) {
    Json object = describe(constant.name, constant.type);
    object["id"] = constant.id;
    object["variable_id"] = variable_id(constant.id);
    object["default_value"] = number(constant.default_value);
    object["used"] = constant.is_used;
    return object;
  }

  static Json describe(const GlUniform& uniform) {
    Json object = describe(uniform.name, uniform.type);
    add_if_set(object, "location", uniform.location);
    add_if_set(object, "set", uniform.set);
    add_if_set(object, "binding", uniform.binding);
    add_if_set(object, "first_element", uniform.first_element);
    add_if_set(object, "offset", uniform.offset);
    add_if_set(object, "matrix_stride", uniform.matrix_stride);
    for (const Number& scalar : uniform.initial_value) {
      object["initial_value"].push_back(number(scalar));
    }
    for (const auto& [name, index] : uniform.subroutines) {
      object["subroutines"][name] = index;
    }
    return object;
  }

 private:
  const Reflection& reflection_;
  Json root_ = Json::object();
};

// --- A whole program

// Changes only if a key goes, or comes to mean something else.
constexpr int kProgramFormatVersion = 1;

struct ResourceList {
  std::vector<GlResource> ProgramReflection::* list;
  InlineText<23> key;
};

constexpr ResourceList kResourceLists[] = {
    {&ProgramReflection::attributes, "attributes"},
    {&ProgramReflection::fragment_outputs, "fragment_outputs"},
    {&ProgramReflection::uniforms, "uniforms"},
    {&ProgramReflection::default_blocks, "default_blocks"},
    {&ProgramReflection::uniform_blocks, "uniform_blocks"},
    {&ProgramReflection::storage_blocks, "storage_blocks"},
    {&ProgramReflection::buffer_variables, "buffer_variables"},
    {&ProgramReflection::atomic_counter_buffers, "atomic_counter_buffers"},
    {&ProgramReflection::feedback_varyings, "feedback_varyings"},
};

Json stage_names(const std::vector<Stage>& stages) {
  Json names = Json::array();
  for (const Stage stage : stages) {
    names.push_back(stage_extension(stage));
  }
  return names;
}

Json resource_object(const GlResource& resource) {
  Json object = JsonWriter::describe(resource);
  // A block has no type.
  if (resource.type.name.empty()) {
    object.erase("type");
  }
  add_if_set(object, "gl_location", resource.gl_location);
  add_if_set(object, "index", resource.index);
  add_if_set(object, "gl_binding", resource.gl_binding);
  add_if_set(object, "size", resource.size);
  add_if_set(object, "block", resource.block);
  add_if_set(object, "buffer", resource.buffer);
  add_if_set(object, "buffer_stride", resource.buffer_stride);
  if (resource.is_row_major) {
    object["row_major"] = true;
  }
  object["active"] = !resource.active_in.empty();
  object["active_in"] = stage_names(resource.active_in);
  return object;
}

Json host_object(const HostNeeds& needs) {
  Json object = {{"pipeline", Json::object()},
                 {"features", needs.features},
                 {"limits", Json::object()},
                 {"capabilities", needs.capabilities},
                 {"spirv_extensions", needs.spirv_extensions}};
  for (const auto& [name, value] : needs.pipeline) {
    object["pipeline"][name] = value;
  }
  for (const auto& [name, value] : needs.limits) {
    object["limits"][name] = value;
  }
  return object;
}

Json program_object(const ProgramReflection& program) {
  Json root = {{"version", kProgramFormatVersion}, {"stages", stage_names(program.stages)}};
  for (const ResourceList& row : kResourceLists) {
    Json& list = root[std::string(row.key.view())] = Json::array();
    for (const GlResource& resource : program.*row.list) {
      list.push_back(resource_object(resource));
    }
  }
  if (program.is_truncated) {
    root["truncated"] = true;
  }
  root["descriptors"] = Json::array();
  for (const ProgramDescriptor& each : program.descriptors) {
    root["descriptors"].push_back(
        {{"name", each.name},
         {"set", each.set},
         {"binding", each.binding},
         {"descriptor_type",
          format("VK_DESCRIPTOR_TYPE_{}", row_of(each.descriptor_type).vulkan_name.view())},
         {"descriptor_count", each.count},
         {"active", !each.active_in.empty()},
         {"active_in", stage_names(each.active_in)}});
  }
  root["state"] = Json::array();
  for (const SpecializationConstant& constant : program.state) {
    root["state"].push_back(JsonWriter::describe(constant));
  }
  root["host"] = host_object(program.host);
  return root;
}

// --- A stage as text

// Each is in the order of its enum.
constexpr InlineText<19> kTextResourceKinds[] = {
    "uniform_buffer", "storage_buffer", "storage_image", "texture", "sampler", "combined_sampler"};
constexpr InlineText<15> kOriginParts[] = {"descriptor", "sampler", "push_constants"};
constexpr InlineText<15> kHostValueMeanings[] = {"first_instance", "base_vertex", "draw_index"};

Json origin_object(const ResourceOrigin& origin) {
  Json object = {{"part", kOriginParts[static_cast<size_t>(origin.part)].view()}};
  if (origin.part != ResourceOrigin::Part::PushConstants) {
    object["set"] = origin.slot.set;
    object["binding"] = origin.slot.binding;
    object["element"] = origin.element;
  }
  if (origin.sampler) {
    object["sampler"] = {{"set", origin.sampler->set},
                         {"binding", origin.sampler->binding},
                         {"element", origin.sampler_element}};
  }
  return object;
}

Json text_resource_object(const TextResource& resource, TextLanguage language) {
  Json object = {{"name", resource.name},
                 {"kind", kTextResourceKinds[static_cast<size_t>(resource.kind)].view()}};
  if (!resource.type.empty()) {
    object["type"] = resource.type;
  }
  if (language == TextLanguage::Wgsl) {
    object["group"] = resource.target.set;
  } else {
    object["count"] = resource.count;
    object["bound_by_text"] = resource.is_bound_by_text;
  }
  object["binding"] = resource.target.binding;
  if (resource.is_readonly) {
    object["readonly"] = true;
  }
  if (resource.is_writeonly) {
    object["writeonly"] = true;
  }
  object["from"] = origin_object(resource.origin);
  return object;
}

template <typename Item, typename Describe>
Json list_of(const std::vector<Item>& items, const Describe& describe) {
  Json list = Json::array();
  for (const Item& item : items) {
    list.push_back(describe(item));
  }
  return list;
}

Json mapping_object(const TextMapping& mapping) {
  const auto resource = [&](const TextResource& each) {
    return text_resource_object(each, mapping.language);
  };
  const auto constant = [](const TextConstant& each) {
    return Json{{"name", each.name}, {"id", each.id}, {"fixed", each.is_fixed}};
  };
  const auto varying = [](const TextVarying& each) {
    return Json{{"name", each.name}, {"location", each.location}};
  };
  const auto host_value = [](const TextHostValue& each) {
    return Json{{"name", each.name},
                {"meaning", kHostValueMeanings[static_cast<size_t>(each.meaning)].view()}};
  };
  return {{"language", text_language_name(mapping.language)},
          {"entry_point", mapping.entry_point},
          {"resources", list_of(mapping.resources, resource)},
          {"constants", list_of(mapping.constants, constant)},
          {"inputs", list_of(mapping.inputs, varying)},
          {"outputs", list_of(mapping.outputs, varying)},
          {"host_values", list_of(mapping.host_values, host_value)},
          {"features", mapping.features}};
}

}  // namespace
}  // namespace reflection

std::string to_json(const Reflection& reflection) {
  return reflection::text_of(reflection::JsonWriter(reflection).write());
}

std::string to_json(const TextStage& stage) {
  reflection::Json root = reflection::JsonWriter(stage.reflection).write();
  root["translation"] = reflection::mapping_object(stage.mapping);
  return reflection::text_of(root);
}

std::string to_json(const ProgramReflection& reflection) {
  return reflection::text_of(reflection::program_object(reflection));
}

}  // namespace gliss

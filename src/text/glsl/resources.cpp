// Blocks, samplers and images; and, in a module for OpenGL, atomic counters and plain uniforms.
#include <algorithm>
#include <utility>

#include "base/static_table.h"
#include "gliss/names.h"
#include "ir/types.h"
#include "passes/legalize/blocks_as_words.h"
#include "passes/legalize/forward_handles.h"
#include "text/glsl/constants.h"
#include "text/glsl/interface.h"
#include "text/glsl/types.h"

namespace gliss::text::gl {
namespace {

using spirv::Decoration;
using spirv::ImageFormat;
using spirv::StorageClass;

struct FormatRow {
  InlineText<15> name;
  // ESSL has it without an extension.
  bool is_common = false;
};

// In the order of spirv::ImageFormat, from the one after Unknown.
constexpr FormatRow kFormats[] = {
    {"rgba32f", true},
    {"rgba16f", true},
    {"r32f", true},
    {"rgba8", true},
    {"rgba8_snorm", true},
    {"rg32f"},
    {"rg16f"},
    {"r11f_g11f_b10f"},
    {"r16f"},
    {"rgba16"},
    {"rgb10_a2"},
    {"rg16"},
    {"rg8"},
    {"r16"},
    {"r8"},
    {"rgba16_snorm"},
    {"rg16_snorm"},
    {"rg8_snorm"},
    {"r16_snorm"},
    {"r8_snorm"},
    {"rgba32i", true},
    {"rgba16i", true},
    {"rgba8i", true},
    {"r32i", true},
    {"rg32i"},
    {"rg16i"},
    {"rg8i"},
    {"r16i"},
    {"r8i"},
    {"rgba32ui", true},
    {"rgba16ui", true},
    {"rgba8ui", true},
    {"r32ui", true},
    {"rgb10_a2ui"},
    {"rg32ui"},
    {"rg16ui"},
    {"rg8ui"},
    {"r16ui"},
    {"r8ui"},
};
static_assert(std::size(kFormats) == static_cast<size_t>(ImageFormat::R8ui));

// The 16-bit normalised formats need a second extension in ESSL.
bool is_normalized_16(std::string_view name) {
  return name.ends_with("16") || name.ends_with("16_snorm");
}

Value innermost_type(const ir::Module& module, Value variable) {
  return ir::without_arrays(module, ir::stored_type(module, variable));
}

BindingSlot slot_of(const ir::Module& module, Value variable) {
  return {module.decoration_value(variable, Decoration::DescriptorSet).value_or(0),
          module.decoration_value(variable, Decoration::Binding).value_or(0)};
}

// OpenGL links the uniforms and blocks of a program's stages by name, and wants those of one name
// to be the same. Vulkan knows them by their bindings alone. So in all but one of the graphics
// stages, the name says which it belongs to.
std::string linked_name(const Context& context, std::string_view name, Stage plain_stage) {
  const Stage stage = context.translation.stage;
  if (context.translation.is_from_opengl || stage == plain_stage || stage == Stage::Compute) {
    return std::string(name);
  }
  return format("{}_{}", name, stage_extension(stage));
}

TextResource describe_resource(Context& context, Value variable) {
  const ir::Module& module = context.module;
  const Value type = innermost_type(module, variable);
  TextResource resource = {.origin = {.slot = slot_of(module, variable)},
                           .count = descriptor_count(context, variable),
                           .is_bound_by_text = context.has(Feature::Bindings)};
  if (is_block_variable(module, variable)) {
    const bool is_storage = passes::is_storage_buffer(module, variable);
    if (!is_storage && ir::ends_in_runtime_array(module, type)) {
      context.refuse("an array without a length in a uniform block");
    }
    resource.kind = is_storage ? TextResourceKind::StorageBuffer : TextResourceKind::UniformBuffer;
    if (ir::Variable(module, variable).storage() == StorageClass::PushConstant) {
      resource.origin = {.part = ResourceOrigin::Part::PushConstants};
    }
    std::string_view wish = module.name(type).empty() ? "Block" : module.name(type);
    wish.remove_prefix(wish.starts_with("gl_") ? 3 : 0);
    resource.name = context.identifiers.global(linked_name(context, wish, Stage::Vertex), "Block");
    return resource;
  }
  resource.kind = is_storage_image(module, type) ? TextResourceKind::StorageImage
                                                 : TextResourceKind::CombinedSampler;
  resource.type = type_name(context, type);
  const std::string_view wish = module.name(variable).empty() ? "image" : module.name(variable);
  resource.name =
      context.name_global(variable, linked_name(context, wish, Stage::Fragment), "image");
  const auto pair =
      std::ranges::find(context.combined_samplers, variable, &passes::CombinedSampler::variable);
  if (pair != context.combined_samplers.end()) {
    resource.origin.sampler = slot_of(module, pair->sampler);
    resource.origin.sampler_element = pair->sampler_element;
  }
  return resource;
}

// On the variable, or on members of its block: on all, or on any.
bool is_qualified(const ir::Module& module, Value variable, Decoration decoration, bool needs_all) {
  const Value type = innermost_type(module, variable);
  const uint32_t members = module.op(type) == Op::TypeStruct ? module[type].operand_count() : 0;
  uint32_t count = 0;
  for (uint32_t member = 0; member < members; ++member) {
    count += module.has_decoration({type, member}, decoration) ? 1 : 0;
  }
  return module.has_decoration(variable, decoration) ||
         (count != 0 && (!needs_all || count == members));
}

// A member's qualifier goes to the whole block if that is the safe side. Under Vulkan's memory
// model it is each access that says whether others see it, so there all memory is coherent.
std::string memory_qualifiers(const Context& context, Value variable,
                              const TextResource& resource) {
  const ir::Module& module = context.module;
  std::string text;
  if (is_qualified(module, variable, Decoration::Volatile, false)) {
    text += "volatile ";
  } else if (is_qualified(module, variable, Decoration::Coherent, false) ||
             (module.memory_model == spirv::MemoryModel::Vulkan && !resource.is_readonly)) {
    text += "coherent ";
  }
  text += is_qualified(module, variable, Decoration::Restrict, true) ? "restrict " : "";
  text += resource.is_readonly ? "readonly " : "";
  text += resource.is_writeonly ? "writeonly " : "";
  return text;
}

// Whether another variable stands for the same buffer. Mesa takes it that a `readonly` block never
// changes, even through such a twin.
bool has_twin(const Context& context, const TextResource& resource) {
  return std::ranges::count(context.translation.mapping.resources, resource.origin,
                            &TextResource::origin) > 1;
}

std::string array_suffix(Context& context, Value variable) {
  const Value type = ir::stored_type(context.module, variable);
  return ir::is_array(context.module, type) ? dimension(context, type) : "";
}

void add_binding(const TextResource& resource, std::vector<std::string>& qualifiers) {
  if (resource.is_bound_by_text) {
    qualifiers.push_back(format("binding = {}", resource.target.binding));
  }
}

// Every block gets an instance name, or its members' names would be linked across stages too.
void write_block(Context& context, Value variable, TextResource& resource) {
  const ir::Module& module = context.module;
  const Value type = innermost_type(module, variable);
  const BlockLayout& layout = context.block_layouts[variable.index];
  std::vector<std::string> qualifiers = {layout.packing == layout::Packing::Std140 ? "std140"
                                                                                   : "std430"};
  add_binding(resource, qualifiers);
  std::string storage = "uniform ";
  if (resource.kind == TextResourceKind::StorageBuffer) {
    resource.is_readonly = !context.uses.get(variable).is_written && !has_twin(context, resource) &&
                           is_qualified(module, variable, Decoration::NonWritable, true);
    storage = memory_qualifiers(context, variable, resource) + "buffer ";
  }
  std::string instance(module.name(variable));
  if (instance.empty()) {
    instance = module.name(type).starts_with("gl_") ? resource.name : module.name(type);
    std::ranges::transform(instance, instance.begin(), [](char letter) {
      return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
  }
  Writer& out = context.interface;
  out.separate();
  out.open(layout_of(qualifiers), storage, resource.name);
  write_members(context, type, out, [&](uint32_t member) {
    return layout.is_row_major[member] ? "layout(row_major) " : "";
  });
  out.close(' ', context.name_global(variable, instance, "block"), array_suffix(context, variable),
            ';');
  out.separate();
}

// ESSL lets a shader both read and write only an image of one 32-bit component.
void write_storage_image(Context& context, Value variable, TextResource& resource) {
  const ImageFormat format =
      ir::image_type(context.module, innermost_type(context.module, variable))->format;
  const VariableUse use = context.uses.get(variable);
  resource.is_readonly = !use.is_written && format != ImageFormat::Unknown;
  resource.is_writeonly = !use.is_read && !resource.is_readonly;
  std::vector<std::string> qualifiers;
  if (format == ImageFormat::Unknown) {
    if (use.is_read || context.is_es()) {
      context.refuse(use.is_read ? "reading an image without a format"
                                 : "an image without a format");
    }
  } else {
    const size_t index = static_cast<size_t>(format) - 1;
    if (index >= std::size(kFormats) ||
        (context.is_es() && is_normalized_16(kFormats[index].name.view()))) {
      context.refuse("this image format");
    }
    const FormatRow& row = kFormats[index];
    context.require(row.is_common ? Feature::Always : Feature::ImageFormats);
    if (context.is_es() && use.is_read && use.is_written && !row.name.view().starts_with("r32")) {
      context.refuse("reading and writing one image of this format");
    }
    qualifiers.emplace_back(row.name.view());
  }
  add_binding(resource, qualifiers);
  context.interface.line(layout_of(qualifiers), "uniform ",
                         memory_qualifiers(context, variable, resource),
                         context.is_es() ? "highp " : "", resource.type, ' ', resource.name,
                         array_suffix(context, variable), ';');
}

void write_sampler(Context& context, Value variable, const TextResource& resource) {
  std::vector<std::string> qualifiers;
  add_binding(resource, qualifiers);
  context.interface.line(layout_of(qualifiers), "uniform ", resource.type, ' ', resource.name,
                         array_suffix(context, variable), ';');
}

void write_counter(Context& context, Value variable) {
  const ir::Module& module = context.module;
  context.require(Feature::AtomicCounters);
  std::string dimensions;
  for (Value type = ir::stored_type(module, variable); ir::is_array(module, type);
       type = ir::element_type(module, type)) {
    context.require(dimensions.empty() ? Feature::Always : Feature::ArraysOfArrays);
    dimensions += dimension(context, type);
  }
  context.interface.line(format("layout(binding = {}, offset = {}) uniform atomic_uint {}{};",
                                slot_of(module, variable).binding,
                                module.decoration_value(variable, Decoration::Offset).value_or(0),
                                context.name_global(variable, module.name(variable), "counter"),
                                dimensions));
}

void write_plain_uniform(Context& context, Value variable) {
  const ir::Module& module = context.module;
  std::vector<std::string> qualifiers;
  const std::optional<uint32_t> location = module.decoration_value(variable, Decoration::Location);
  if (location && context.has(Feature::UniformLocations)) {
    qualifiers.push_back(format("location = {}", *location));
  }
  std::string text = declarator(context, ir::stored_type(module, variable),
                                context.name_global(variable, module.name(variable), "value"));
  if (const Value initializer = ir::Variable(module, variable).initializer()) {
    context.require(Feature::UniformInitializers);
    text += " = " + constant_in_place(context, initializer).text;
  }
  context.interface.line(layout_of(qualifiers), "uniform ", text, ';');
}

}  // namespace

bool is_block_variable(const ir::Module& module, Value variable) {
  if (module.op(variable) != Op::Variable) {
    return false;
  }
  const StorageClass storage = ir::Variable(module, variable).storage();
  return (storage == StorageClass::Uniform || storage == StorageClass::StorageBuffer ||
          storage == StorageClass::PushConstant) &&
         module.op(innermost_type(module, variable)) == Op::TypeStruct;
}

Feature feature_to_choose(const ir::Module& module, Value variable) {
  const bool is_storage = is_block_variable(module, variable)
                              ? passes::is_storage_buffer(module, variable)
                              : is_storage_image(module, innermost_type(module, variable));
  return is_storage ? Feature::ChosenStorage : Feature::ChosenSamplers;
}

uint32_t descriptor_count(Context& context, Value variable) {
  const ir::Module& module = context.module;
  const Value type = ir::stored_type(module, variable);
  if (!ir::is_array(module, type)) {
    return 1;
  }
  const std::optional<uint32_t> count = ir::part_count(module, type);
  if (!count || ir::is_array(module, ir::element_type(module, type))) {
    context.refuse(count ? "arrays of arrays of resources"
                         : "an array of resources without a length");
  }
  return *count;
}

void declare_resources(Context& context) {
  const ir::Module& module = context.module;
  std::vector<TextResource>& resources = context.translation.mapping.resources;
  std::vector<Value> variables;
  for (const Value global : module.globals()) {
    if (!context.uses.get(global).is_used) {
      continue;
    }
    context.look_at(global);
    const StorageClass storage = *ir::storage_class(module, module.type_of(global));
    if (is_block_variable(module, global) ||
        passes::is_opaque(module, ir::stored_type(module, global))) {
      resources.push_back(describe_resource(context, global));
      variables.push_back(global);
    } else if (storage == StorageClass::AtomicCounter) {
      write_counter(context, global);
    } else if (storage == StorageClass::UniformConstant) {
      write_plain_uniform(context, global);
    }
  }
  assign_bindings(context, variables);
  for (size_t index = 0; index < variables.size(); ++index) {
    context.look_at(variables[index]);
    if (resources[index].kind == TextResourceKind::CombinedSampler) {
      write_sampler(context, variables[index], resources[index]);
    } else if (resources[index].kind == TextResourceKind::StorageImage) {
      write_storage_image(context, variables[index], resources[index]);
    } else {
      write_block(context, variables[index], resources[index]);
    }
  }
}

}  // namespace gliss::text::gl

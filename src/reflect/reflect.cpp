#include "reflect/reflect.h"

#include <algorithm>
#include <utility>

#include "ir/access.h"
#include "ir/decorations.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/usage.h"
#include "ir/views.h"
#include "ir/walk.h"
#include "reflect/gl_uniforms.h"
#include "reflect/glsl_names.h"
#include "reflect/properties.h"
#include "reflect/shared_memory.h"
#include "reflect/types.h"

namespace gliss::reflection {
namespace {

using ir::Op;
using ir::Value;
using spirv::Decoration;
using spirv::ExecutionModel;
using spirv::StorageClass;

struct ModelRow {
  ExecutionModel model;
  Stage stage;
};

constexpr ModelRow kModels[] = {
    {ExecutionModel::Vertex, Stage::Vertex},
    {ExecutionModel::TessellationControl, Stage::TessControl},
    {ExecutionModel::TessellationEvaluation, Stage::TessEvaluation},
    {ExecutionModel::Geometry, Stage::Geometry},
    {ExecutionModel::Fragment, Stage::Fragment},
    {ExecutionModel::GLCompute, Stage::Compute},
    {ExecutionModel::TaskNV, Stage::Task},
    {ExecutionModel::TaskEXT, Stage::Task},
    {ExecutionModel::MeshNV, Stage::Mesh},
    {ExecutionModel::MeshEXT, Stage::Mesh},
    {ExecutionModel::RayGenerationKHR, Stage::RayGeneration},
    {ExecutionModel::IntersectionKHR, Stage::Intersection},
    {ExecutionModel::AnyHitKHR, Stage::AnyHit},
    {ExecutionModel::ClosestHitKHR, Stage::ClosestHit},
    {ExecutionModel::MissKHR, Stage::Miss},
    {ExecutionModel::CallableKHR, Stage::Callable},
};

DescriptorType image_descriptor_type(const ir::ImageType& image, bool has_sampler) {
  const bool is_storage = image.sampled == 2;
  if (image.dim == spirv::Dim::SubpassData) {
    return DescriptorType::InputAttachment;
  }
  if (image.dim == spirv::Dim::Buffer) {
    return is_storage ? DescriptorType::StorageTexelBuffer : DescriptorType::UniformTexelBuffer;
  }
  if (has_sampler) {
    return DescriptorType::CombinedImageSampler;
  }
  return is_storage ? DescriptorType::StorageImage : DescriptorType::SampledImage;
}

// Vulkan, "Shader Resource and Descriptor Type Correspondence".
std::optional<DescriptorType> descriptor_type(const ir::Module& module, StorageClass storage,
                                              Value type) {
  if (storage == StorageClass::StorageBuffer || storage == StorageClass::Uniform) {
    return storage == StorageClass::Uniform && !module.has_decoration(type, Decoration::BufferBlock)
               ? DescriptorType::UniformBuffer
               : DescriptorType::StorageBuffer;
  }
  if (storage != StorageClass::UniformConstant && storage != StorageClass::TileAttachmentQCOM) {
    return std::nullopt;
  }
  if (const std::optional<ir::ImageType> image = ir::image_type(module, type)) {
    return image_descriptor_type(*image, module.op(type) == Op::TypeSampledImage);
  }
  switch (module.op(type)) {
    case Op::TypeSampler:
      return DescriptorType::Sampler;
    case Op::TypeAccelerationStructureKHR:
      return DescriptorType::AccelerationStructure;
    case Op::TypeTensorARM:
      return DescriptorType::Tensor;
    default:
      return std::nullopt;
  }
}

class ModuleDescriber {
 public:
  explicit ModuleDescriber(ir::Module& module)
      : module_(module), layouts_(module), types_(module, layouts_) {}

  Reflection describe() {
    for (const ir::EntryPoint& entry : module_.entry_points) {
      add_entry_point(entry);
    }
    for (const Value function : module_.functions()) {
      if (!users_[function].empty()) {
        ir::for_each_instruction(module_, function, [&](Value user) { note_member_uses(user); });
      }
    }
    for (const Value global : module_.globals()) {
      if (ir::is_variable(module_.op(global))) {
        add_variable(global);
      } else if (module_.has_decoration(global, Decoration::SpecId)) {
        add_specialization_constant(global);
      }
    }
    // The optimiser takes them off that list, so that they are written only if they are used.
    for (Value value{1}; value.index < module_.bound(); ++value.index) {
      if (ir::is_spec_constant(module_.op(value)) && !users_[value].empty() &&
          module_.has_decoration(value, Decoration::SpecId)) {
        add_specialization_constant(value);
      }
    }
    describe_moved_uniforms(module_, layouts_, result_.gl_uniforms);
    result_.structs = types_.take_structs();
    return std::move(result_);
  }

 private:
  // 0 for an operand that is no scalar constant, such as the type of FPFastMathDefault.
  uint32_t default_word(Value constant) {
    return static_cast<uint32_t>(layouts_.defaults().lane(constant).value_or(0));
  }

  void add_entry_point(const ir::EntryPoint& entry) {
    const auto position = static_cast<uint32_t>(result_.entry_points.size());
    const std::vector<Value> used = ir::used_globals(module_, entry.function);
    for (const Value global : used) {
      users_[global].push_back(position);
    }
    EntryPoint& described = result_.entry_points.emplace_back();
    described.name = entry.name;
    described.stage = stage_of_model(entry.model);
    for (const ir::Mode& mode : entry.modes) {
      described.modes.push_back(describe_mode(mode, position));
    }
    if (described.stage >= Stage::Compute && described.stage <= Stage::Mesh) {
      described.workgroup = describe_workgroup(entry, position);
      described.shared_bytes = shared_memory_bytes(module_, layouts_, used);
    }
  }

  ExecutionMode describe_mode(const ir::Mode& mode, uint32_t entry_position) {
    ExecutionMode described;
    described.name =
        spirv::name(spirv::OperandKind::ExecutionMode, static_cast<uint32_t>(mode.mode));
    for (const ir::Operand operand : mode.operands) {
      described.operands.push_back(mode.operands_are_ids ? default_word(operand) : operand.index);
      if (mode.operands_are_ids) {
        users_[operand].push_back(entry_position);
      }
    }
    return described;
  }

  // The WorkgroupSize built-in overrides the modes.
  WorkgroupSize describe_workgroup(const ir::EntryPoint& entry, uint32_t entry_position) {
    WorkgroupSize workgroup;
    std::span<const Value> constants;
    if (const ir::Mode* mode = entry.find_mode(spirv::ExecutionMode::LocalSizeId)) {
      constants = mode->operands;
    }
    for (const Value global : module_.globals()) {
      const Op op = module_.op(global);
      if ((op == Op::SpecConstantComposite || op == Op::ConstantComposite) &&
          ir::built_in(module_, global) == spirv::BuiltIn::WorkgroupSize) {
        constants = module_[global].operands();
      }
    }
    const ir::Mode* literals = entry.find_mode(spirv::ExecutionMode::LocalSize);
    for (size_t axis = 0; axis < workgroup.size.size(); ++axis) {
      if (axis < constants.size()) {
        workgroup.size[axis] = default_word(constants[axis]);
        workgroup.constant_id[axis] = module_.decoration_value(constants[axis], Decoration::SpecId);
        users_[constants[axis]].push_back(entry_position);
      } else if (literals != nullptr && axis < literals->operands.size()) {
        workgroup.size[axis] = literals->operands[axis].index;
      }
    }
    return workgroup;
  }

  void note_member_uses(Value user) {
    const Op op = module_.op(user);
    if (ir::is_access_chain(op) || op == Op::CopyObject || ir::is_debug_info(module_, user)) {
      return;
    }
    ir::for_each_id_operand(module_, user, [&](Value operand) {
      if (ir::is_pointer(module_, module_.type_of(operand))) {
        note_member_use(ir::trace_access(module_, operand), module_[user]);
      }
    });
  }

  void note_member_use(const ir::Access& access, const ir::Instruction& user) {
    Value type = ir::stored_type(module_, access.root);
    size_t depth = 0;
    for (; ir::is_array(module_, type); type = ir::element_type(module_, type)) {
      ++depth;
    }
    if (module_[access.root].parent || module_.op(type) != Op::TypeStruct) {
      return;
    }
    std::optional<uint64_t> member;
    if (depth < access.indices.size()) {
      member = ir::constant_bits(module_, access.indices[depth]);
    } else if (user.op == Op::ArrayLength) {
      member = ir::ArrayLength(user).member();
    }
    std::vector<bool>& used = used_members_[access.root];
    used.resize(module_[type].operand_count());
    if (member && *member < used.size()) {
      used[*member] = true;
    } else {
      used.assign(used.size(), true);
    }
  }

  bool all_members_have(Value type, Decoration decoration) const {
    for (uint32_t member = 0; member < module_[type].operand_count(); ++member) {
      if (!module_.has_decoration({type, member}, decoration)) {
        return false;
      }
    }
    return module_[type].operand_count() != 0;
  }

  Variable describe_variable(Value variable) {
    const Value stored = ir::stored_type(module_, variable);
    Variable described{types_.describe(variable, stored), users_[variable], {}};
    const Value type = ir::without_arrays(module_, stored);
    if (module_.op(type) != Op::TypeStruct) {
      return described;
    }
    described.used_members = std::move(used_members_[variable]);
    described.used_members.resize(module_[type].operand_count());
    for (const auto& property : kFlagProperties) {
      if (property.decoration != Decoration::RowMajor &&
          all_members_have(type, property.decoration)) {
        described.*property.field = true;
      }
    }
    return described;
  }

  void add_variable(Value variable) {
    const auto storage = ir::Variable(module_, variable).storage();
    const Value element = ir::without_arrays(module_, ir::stored_type(module_, variable));
    if (const std::optional<DescriptorType> type = descriptor_type(module_, storage, element)) {
      add_descriptor(variable, *type);
    } else if (storage == StorageClass::Input) {
      result_.inputs.push_back(describe_variable(variable));
    } else if (storage == StorageClass::Output) {
      result_.outputs.push_back(describe_variable(variable));
    } else if (storage == StorageClass::PushConstant) {
      result_.push_constants.push_back(describe_variable(variable));
    } else if (storage == StorageClass::ShaderRecordBufferKHR) {
      result_.shader_records.push_back(describe_variable(variable));
    } else if (storage == StorageClass::UniformConstant || storage == StorageClass::AtomicCounter) {
      add_gl_uniform(variable);
    }
  }

  void add_descriptor(Value variable, DescriptorType type) {
    Descriptor descriptor{describe_variable(variable)};
    descriptor.descriptor_type = type;
    descriptor.set = module_.decoration_value(variable, Decoration::DescriptorSet).value_or(0);
    descriptor.binding = module_.decoration_value(variable, Decoration::Binding).value_or(0);
    if (const ir::InterfaceVariable* source = module_.interface.find(variable)) {
      descriptor.gl_binding = source->gl_binding;
    }
    descriptor.input_attachment_index =
        module_.decoration_value(variable, Decoration::InputAttachmentIndex);
    for (const ArrayDimension& dimension : descriptor.type.array) {
      descriptor.count *= dimension.length;
    }
    const Value element = ir::without_arrays(module_, ir::stored_type(module_, variable));
    if (const std::optional<ir::ImageType> image = ir::image_type(module_, element)) {
      descriptor.format = glsl_format_name(image->format);
    }
    result_.descriptors.push_back(std::move(descriptor));
  }

  // Only a module for OpenGL has these.
  void add_gl_uniform(Value variable) {
    Declaration described = types_.describe(variable, ir::stored_type(module_, variable));
    result_.gl_uniforms.push_back({
        .name = std::move(described.name),
        .type = std::move(described.type),
        .location = described.location,
        .binding = module_.decoration_value(variable, Decoration::Binding),
        .offset = described.offset,
        .may_be_used = !users_[variable].empty(),
    });
  }

  void add_specialization_constant(Value constant) {
    if (std::exchange(is_listed_[constant], 1) != 0) {
      return;
    }
    const std::optional<ScalarType> scalar = ir::scalar_type_of(module_, module_.type_of(constant));
    result_.specialization_constants.push_back({
        .name = std::string(module_.name(constant)),
        .id = *module_.decoration_value(constant, Decoration::SpecId),
        .type = types_.describe(module_.type_of(constant)),
        .default_value = to_number(scalar.value_or(ScalarType::Uint),
                                   layouts_.defaults().lane(constant).value_or(0)),
        .is_used = !users_[constant].empty(),
    });
  }

  const ir::Module& module_;
  ir::Layouts layouts_;
  TypeDescriber types_;
  // The positions of the entry points that reach each global.
  IdMap<ir::Instruction, std::vector<uint32_t>> users_;
  IdMap<ir::Instruction, std::vector<bool>> used_members_;
  IdMap<ir::Instruction, uint8_t> is_listed_;
  Reflection result_;
};

}  // namespace

std::optional<Stage> stage_of_model(ExecutionModel model) {
  for (const ModelRow& row : kModels) {
    if (row.model == model) {
      return row.stage;
    }
  }
  return std::nullopt;
}

Reflection describe_module(ir::Module& module) { return ModuleDescriber(module).describe(); }

}  // namespace gliss::reflection

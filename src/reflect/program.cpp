#include "reflect/program.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "base/format.h"
#include "ir/layout.h"
#include "reflect/host_needs.h"
#include "reflect/types.h"

namespace gliss::reflection {
namespace {

// A struct may hold another many times over, so a short shader can have millions of names.
constexpr size_t kMostBlockMembers = 1 << 16;

// A list that has each name once, whichever stages declare it.
class MergedList {
 public:
  explicit MergedList(std::vector<GlResource>& list) : list_(list) {}

  // Gives its position.
  uint32_t add(GlResource resource, Stage stage, bool is_active, std::string key = {}) {
    const auto [entry, is_new] = positions_.try_emplace(
        key.empty() ? resource.name : std::move(key), static_cast<uint32_t>(list_.size()));
    if (is_new) {
      list_.push_back(std::move(resource));
    }
    if (is_active) {
      list_[entry->second].active_in.push_back(stage);
    }
    return entry->second;
  }

 private:
  std::vector<GlResource>& list_;
  std::map<std::string, uint32_t> positions_;
};

class ProgramDescriber {
 public:
  explicit ProgramDescriber(ProgramReflection& result) : result_(result) {}

  void add(const WrittenStage& stage) {
    module_ = &stage.module;
    reflection_ = &stage.written.reflection;
    stage_ = stage.written.stage;
    result_.stages.push_back(stage_);
    if (stage_ == Stage::Vertex) {
      add_located(reflection_->inputs, result_.attributes);
      note_moved_attributes();
    } else if (stage_ == Stage::Fragment) {
      add_located(reflection_->outputs, result_.fragment_outputs);
    }
    for (const GlUniform& uniform : reflection_->gl_uniforms) {
      add_uniform(uniform);
    }
    for (const Descriptor& descriptor : reflection_->descriptors) {
      add_descriptor(descriptor);
    }
    for (const Variable& block : reflection_->push_constants) {
      default_blocks_.add(describe_block(block), stage_, !block.used_by.empty());
    }
    add_captures();
    // No two stages depend on the same state.
    result_.state.insert(result_.state.end(), reflection_->specialization_constants.begin(),
                         reflection_->specialization_constants.end());
  }

 private:
  const Struct& struct_of(const Type& type) const {
    return reflection_->structs[*type.struct_index];
  }

  void add_located(const std::vector<Variable>& variables, std::vector<GlResource>& list) const {
    for (const Variable& variable : variables) {
      if (variable.location) {
        GlResource resource{{variable.name, variable.type, variable.location}};
        resource.index = variable.index;
        resource.active_in.assign(variable.used_by.empty() ? 0 : 1, stage_);
        list.push_back(std::move(resource));
      }
    }
  }

  void note_moved_attributes() {
    for (const ir::InterfaceVariable& record : module_->interface.records()) {
      if (!record.gl_location) {
        continue;
      }
      const auto found = std::ranges::find(result_.attributes, record.name, &GlResource::name);
      if (found != result_.attributes.end()) {
        found->gl_location = record.gl_location;
      }
    }
  }

  // As in Mesa, all of a uniform is active if any of it is.
  bool is_member_used(const Variable& block, uint32_t offset) const {
    const std::vector<Declaration>& members = struct_of(block.type).members;
    const auto next =
        std::ranges::upper_bound(members, std::optional(offset), {}, &Declaration::offset);
    return block.used_members[static_cast<size_t>(next - members.begin()) - 1];
  }

  void add_uniform(const GlUniform& uniform) {
    GlResource resource{uniform};
    const auto descriptor =
        std::ranges::find_if(reflection_->descriptors, [&](const Descriptor& each) {
          return each.set == uniform.set && each.binding == uniform.binding;
        });
    const bool is_pushed = descriptor == reflection_->descriptors.end();
    const Variable& holder = is_pushed ? reflection_->push_constants.front() : *descriptor;
    if (!is_pushed) {
      resource.gl_binding = descriptor->gl_binding;
    }
    if (resource.gl_binding) {
      *resource.gl_binding += uniform.first_element.value_or(0);
    }
    uniforms_.add(
        std::move(resource), stage_,
        uniform.offset ? is_member_used(holder, *uniform.offset) : !holder.used_by.empty());
  }

  InterfaceRole role_of(const Descriptor& descriptor) const {
    for (const ir::InterfaceVariable& record : module_->interface.records()) {
      if (record.resource && record.name == descriptor.type.name &&
          record.role != InterfaceRole::None) {
        return record.role;
      }
    }
    return InterfaceRole::None;
  }

  GlResource describe_block(const Variable& block) const {
    GlResource resource{{block.type.name}};
    resource.size = static_cast<uint32_t>(struct_of(block.type).size);
    return resource;
  }

  void add_descriptor(const Descriptor& descriptor) {
    const bool is_block = descriptor.type.kind == TypeKind::Struct;
    const auto [entry, is_new] = descriptor_positions_.try_emplace(
        {descriptor.set, descriptor.binding}, result_.descriptors.size());
    if (is_new) {
      result_.descriptors.push_back({is_block ? descriptor.type.name : descriptor.name,
                                     descriptor.descriptor_type, descriptor.set,
                                     descriptor.binding});
    }
    ProgramDescriptor& merged = result_.descriptors[entry->second];
    merged.count = std::max(merged.count, descriptor.count);
    if (!descriptor.used_by.empty()) {
      merged.active_in.push_back(stage_);
    }
    if (is_block) {
      add_block(descriptor);
    }
  }

  void add_block(const Descriptor& descriptor) {
    GlResource block = describe_block(descriptor);
    block.set = descriptor.set;
    block.binding = descriptor.binding;
    block.gl_binding = descriptor.gl_binding;
    const bool is_active = !descriptor.used_by.empty();
    if (const InterfaceRole role = role_of(descriptor); role != InterfaceRole::None) {
      (role == InterfaceRole::CounterBlock ? counter_buffers_ : default_blocks_)
          .add(block, stage_, is_active);
      return;
    }
    const bool is_storage = descriptor.descriptor_type == DescriptorType::StorageBuffer;
    GlResource member;
    for (uint32_t element = 0; element < descriptor.count && has_room(); ++element) {
      if (!descriptor.type.array.empty()) {
        block.name = format("{}[{}]", descriptor.type.name, element);
      }
      block.first_element = element;
      if (descriptor.gl_binding) {
        block.gl_binding = *descriptor.gl_binding + element;
      }
      const uint32_t position =
          (is_storage ? storage_blocks_ : uniform_blocks_).add(block, stage_, is_active);
      member.block = member.block.value_or(position);
    }
    // OpenGL 4.6 section 7.3.1.1: members have the block's name before theirs if it has an instance
    // name, and of a buffer's outermost array of aggregates, only the first element is listed.
    const std::vector<Declaration>& members = struct_of(descriptor.type).members;
    for (size_t index = 0; index < members.size(); ++index) {
      member.name = descriptor.name.empty() ? "" : descriptor.type.name + ".";
      member.offset = 0;
      const Walk walk = {is_storage ? buffer_variables_ : uniforms_,
                         descriptor.used_members[index]};
      add_part(walk, with_member(member, members[index]), is_storage);
    }
  }

  struct Walk {
    MergedList& list;
    bool is_active;
  };

  static GlResource with_member(GlResource outer, const Declaration& member) {
    outer.name += member.name;
    outer.type = member.type;
    *outer.offset += member.offset.value_or(0);
    outer.matrix_stride = member.matrix_stride;
    outer.is_row_major = member.is_row_major;
    return outer;
  }

  bool has_room() {
    result_.is_truncated = result_.is_truncated || ++names_in_blocks_ > kMostBlockMembers;
    return !result_.is_truncated;
  }

  // Recurses as deeply as types nest, which the checker limits.
  void add_part(const Walk& walk, GlResource part, bool lists_first_element_only) {
    const bool is_struct = part.type.kind == TypeKind::Struct;
    if (part.type.array.size() > (is_struct ? 0U : 1U)) {
      const ArrayDimension outer = part.type.array.front();
      part.type.array.erase(part.type.array.begin());
      if (lists_first_element_only) {
        part.buffer_stride = outer.stride;
      }
      const uint32_t count = lists_first_element_only ? 1 : outer.length;
      for (uint32_t index = 0; index < count && !result_.is_truncated; ++index) {
        GlResource element = part;
        element.name += format("[{}]", index);
        *element.offset += index * outer.stride;
        add_part(walk, std::move(element), false);
      }
    } else if (is_struct) {
      part.name += '.';
      for (const Declaration& member : struct_of(part.type).members) {
        if (!result_.is_truncated) {
          add_part(walk, with_member(part, member), false);
        }
      }
    } else if (has_room()) {
      part.type.struct_index.reset();
      std::string key = format("{} {}", part.block.value_or(0), part.name);
      walk.list.add(std::move(part), stage_, walk.is_active, std::move(key));
    }
  }

  void add_captures() {
    ir::Layouts layouts(*module_);
    TypeDescriber types(*module_, layouts);
    for (const ir::Capture& capture : module_->interface.captures) {
      GlResource resource{{capture.name, types.describe(capture.type)}, {stage_}};
      resource.type.struct_index.reset();
      resource.offset = capture.offset;
      resource.buffer = capture.buffer;
      resource.buffer_stride = capture.stride;
      result_.feedback_varyings.push_back(std::move(resource));
    }
  }

  ProgramReflection& result_;
  MergedList uniforms_{result_.uniforms};
  MergedList default_blocks_{result_.default_blocks};
  MergedList uniform_blocks_{result_.uniform_blocks};
  MergedList storage_blocks_{result_.storage_blocks};
  MergedList buffer_variables_{result_.buffer_variables};
  MergedList counter_buffers_{result_.atomic_counter_buffers};
  // By set and binding.
  std::map<std::pair<uint32_t, uint32_t>, size_t> descriptor_positions_;
  size_t names_in_blocks_ = 0;
  // The stage that is being added.
  ir::Module* module_ = nullptr;
  const Reflection* reflection_ = nullptr;
  Stage stage_ = Stage::Vertex;
};

}  // namespace

ProgramReflection describe_program(std::span<const WrittenStage> stages,
                                   std::optional<bool> is_flipped) {
  ProgramReflection result;
  ProgramDescriber describer(result);
  for (const WrittenStage& stage : stages) {
    describer.add(stage);
  }
  result.host = describe_host_needs(stages, result, is_flipped);
  return result;
}

}  // namespace gliss::reflection

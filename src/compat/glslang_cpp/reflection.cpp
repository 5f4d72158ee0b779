#include "compat/glslang_cpp/reflection.h"

#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "base/format.h"
#include "compat/glslang_cpp/gl_types.h"
#include "gliss/options.h"

namespace gliss::compat {

using glslang::TObjectReflection;
using reflection::Declaration;
using reflection::Type;
using reflection::TypeKind;
using reflection::Variable;

class StageLister {
 public:
  StageLister(const Reflection& reflection, const ListedStage& stage, ProgramReflection& lists)
      : reflection_(reflection), stage_(stage), lists_(lists) {}

  void run() {
    for (const reflection::Descriptor& descriptor : reflection_.descriptors) {
      add_descriptor(descriptor);
    }
    for (const auto* blocks : {&reflection_.push_constants, &reflection_.shader_records}) {
      for (const Variable& block : *blocks) {
        add_block(block, blocks == &reflection_.shader_records, std::nullopt);
      }
    }
    for (const reflection::GlUniform& uniform : reflection_.gl_uniforms) {
      // One that has moved into a descriptor is listed with that.
      if (uniform.may_be_used && !uniform.set && !uniform.first_element) {
        std::optional<uint32_t> location = uniform.location;
        add_loose(uniform.name, uniform.type, uniform.binding, location);
      }
    }
    if (stage_.stage == EShLangVertex) {
      add_ports(reflection_.inputs, ReflectionList::Inputs);
    } else if (stage_.stage == EShLangFragment) {
      add_ports(reflection_.outputs, ReflectionList::Outputs);
    } else if (stage_.stage == EShLangCompute) {
      lists_.local_size = reflection_.entry_points.front().workgroup->size;
    }
  }

 private:
  // Where the members of a block go.
  struct MemberList {
    ReflectionList list = ReflectionList::Uniforms;
    int block = -1;
  };

  static int or_none(std::optional<uint32_t> number) {
    return number ? static_cast<int>(*number) : -1;
  }

  static TObjectReflection describe(std::string name, const Type& type) {
    TObjectReflection object;
    object.name = std::move(name);
    object.glDefineType = gl_type_of(type);
    object.size = type.array.empty() ? 1 : static_cast<int>(type.array.front().length);
    object.arrayStride = type.array.empty() ? 0 : static_cast<int>(type.array.back().stride);
    return object;
  }

  bool wants(EShReflectionOptions option) const { return (stage_.options & option) != 0; }

  const reflection::Struct& struct_of(const Type& type) const {
    return reflection_.structs[*type.struct_index];
  }

  // Gives the object's position.
  int add(ReflectionList list, TObjectReflection object) {
    auto& [objects, positions] = lists_[list];
    const auto [entry, is_new] =
        positions.try_emplace(object.name, static_cast<int>(objects.size()));
    if (is_new) {
      objects.push_back(std::move(object));
    }
    EShLanguageMask& stages = objects[static_cast<size_t>(entry->second)].stages;
    stages = static_cast<EShLanguageMask>(stages | 1U << stage_.stage);
    return entry->second;
  }

  void add_descriptor(const reflection::Descriptor& descriptor) {
    if (descriptor.used_by.empty()) {
      return;
    }
    const std::optional<uint32_t> binding =
        stage_.is_plain_opengl ? descriptor.gl_binding : descriptor.binding;
    if (descriptor.type.kind != TypeKind::Struct) {
      std::optional<uint32_t> location = descriptor.location;
      add_loose(descriptor.name, descriptor.type, binding, location);
    } else if (stage_.is_plain_opengl &&
               descriptor.type.name == DefaultBlockOptions().uniform_block_name) {
      add_gathered_uniforms(descriptor);
    } else {
      add_block(descriptor, descriptor.descriptor_type == reflection::DescriptorType::StorageBuffer,
                binding);
    }
  }

  // The block says which are used, and the list of uniforms has their types as written.
  void add_gathered_uniforms(const Variable& block) {
    const std::vector<Declaration>& members = struct_of(block.type).members;
    std::set<std::string_view> used;
    for (size_t i = 0; i < members.size(); ++i) {
      if (block.used_members[i]) {
        used.insert(members[i].name);
      }
    }
    for (const reflection::GlUniform& uniform : reflection_.gl_uniforms) {
      const std::string_view name = uniform.name;
      if (uniform.offset && used.contains(name.substr(0, name.find_first_of(".[")))) {
        std::optional<uint32_t> location = uniform.location;
        add_loose(uniform.name, uniform.type, std::nullopt, location);
      }
    }
  }

  // As in OpenGL, each element of an array of structs is listed, and each takes its locations.
  void add_loose(const std::string& name, const Type& type, std::optional<uint32_t> binding,
                 std::optional<uint32_t>& location) {
    if (type.kind != TypeKind::Struct) {
      TObjectReflection object = describe(name, type);
      object.binding_ = or_none(binding);
      object.location_ = or_none(location);
      if (location) {
        uint32_t count = 1;
        for (const reflection::ArrayDimension& dimension : type.array) {
          count *= dimension.length;
        }
        *location += count;
      }
      add(ReflectionList::Uniforms, std::move(object));
    } else if (type.array.empty()) {
      for (const Declaration& member : struct_of(type).members) {
        add_loose(gliss::format("{}.{}", name, member.name), member.type, binding, location);
      }
    } else {
      Type element = type;
      element.array.erase(element.array.begin());
      for (uint32_t i = 0; i < type.array.front().length; ++i) {
        add_loose(gliss::format("{}[{}]", name, i), element, binding, location);
      }
    }
  }

  void add_block(const Variable& block, bool is_buffer, std::optional<uint32_t> binding) {
    if (block.used_by.empty()) {
      return;
    }
    const reflection::Struct& type = struct_of(block.type);
    const bool is_apart = is_buffer && wants(EShReflectionSeparateBuffers);
    const ReflectionList blocks =
        is_apart ? ReflectionList::BufferBlocks : ReflectionList::UniformBlocks;
    TObjectReflection object;
    object.binding_ = or_none(binding);
    object.size = static_cast<int>(type.size);
    // A run-time array counts as one element.
    if (!type.members.empty() && !type.members.back().type.array.empty() &&
        type.members.back().type.array.front().length == 0) {
      object.size += static_cast<int>(type.members.back().type.array.front().stride);
    }

    // Each element of an array of blocks is a block, and the members belong to the first.
    MemberList members = {is_apart ? ReflectionList::BufferVariables : ReflectionList::Uniforms};
    const uint32_t length = block.type.array.empty() ? 0 : block.type.array.front().length;
    for (uint32_t i = 0; i == 0 || i < length; ++i) {
      object.name = length == 0 ? type.name : gliss::format("{}[{}]", type.name, i);
      object.index = static_cast<int>(lists_[blocks].objects.size());
      const int position = add(blocks, object);
      members.block = i == 0 ? position : members.block;
    }
    const std::string prefix = block.name.empty() ? "" : type.name + ".";
    for (size_t i = 0; i < type.members.size(); ++i) {
      if (block.used_members[i] || wants(EShReflectionAllBlockVariables)) {
        add_member(prefix, type.members[i], 0, members);
      }
    }
  }

  // An array of structs is described by its first element.
  void add_member(const std::string& prefix, const Declaration& member, uint32_t base,
                  const MemberList& members) {
    const uint32_t offset = base + member.offset.value_or(0);
    if (member.type.kind == TypeKind::Struct) {
      for (const Declaration& inner : struct_of(member.type).members) {
        add_member(prefix + member.name + ".", inner, offset, members);
      }
      return;
    }
    TObjectReflection object = describe(prefix + member.name, member.type);
    object.offset = static_cast<int>(offset);
    object.index = members.block;
    add(members.list, std::move(object));
  }

  void add_ports(const std::vector<Variable>& ports, ReflectionList list) {
    for (const Variable& port : ports) {
      if (!port.used_by.empty() || wants(EShReflectionAllIOVariables)) {
        TObjectReflection object = describe(port.name, port.type);
        object.location_ = or_none(port.location);
        add(list, std::move(object));
      }
    }
  }

  const Reflection& reflection_;
  const ListedStage& stage_;
  ProgramReflection& lists_;
};

void list_stage(const Reflection& reflection, const ListedStage& stage, ProgramReflection& lists) {
  StageLister(reflection, stage, lists).run();
}

}  // namespace gliss::compat

#include "reflect/c_constants.h"

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/format.h"

namespace gliss::reflection {
namespace {

struct HostConstant {
  std::string name;
  uint64_t value = 0;
};

void list_workgroup(const EntryPoint& entry, const std::string& stem,
                    std::vector<HostConstant>& constants) {
  constexpr char kAxes[] = {'x', 'y', 'z'};
  for (size_t axis = 0; entry.workgroup && axis < std::size(kAxes); ++axis) {
    const std::string name = format("{}workgroup_{}", stem, kAxes[axis]);
    constants.push_back({name, entry.workgroup->size[axis]});
    if (const std::optional<uint32_t> id = entry.workgroup->constant_id[axis]) {
      constants.push_back({name + "_id", *id});
    }
  }
  if (entry.shared_bytes) {
    constants.push_back({stem + "shared_bytes", *entry.shared_bytes});
  }
}

// What a stripped module has no name for is left out.
std::vector<HostConstant> constants_of(const Reflection& reflection) {
  std::vector<HostConstant> constants;
  for (const Descriptor& descriptor : reflection.descriptors) {
    // A block goes by the name of its struct, since its instance need have none.
    const std::optional<uint32_t> block = descriptor.type.struct_index;
    const std::string& name = block ? reflection.structs[*block].name : descriptor.name;
    if (!name.empty()) {
      constants.push_back({name + "_set", descriptor.set});
      constants.push_back({name + "_binding", descriptor.binding});
    }
  }
  for (const SpecializationConstant& constant : reflection.specialization_constants) {
    if (!constant.name.empty()) {
      constants.push_back({constant.name + "_id", constant.id});
    }
  }
  for (const EntryPoint& entry : reflection.entry_points) {
    list_workgroup(entry, reflection.entry_points.size() > 1 ? entry.name + "_" : "", constants);
  }
  return constants;
}

void add_shader_constants(std::span<const HeaderShader* const> variants, CHeader& header) {
  std::vector<std::vector<HostConstant>> lists;
  std::map<std::string, std::set<uint64_t>> values;
  for (const HeaderShader* variant : variants) {
    for (const HostConstant& constant : lists.emplace_back(constants_of(variant->reflection))) {
      values[constant.name].insert(constant.value);
    }
  }
  header.text += values.empty() ? "" : "\n";
  std::set<std::string_view> defined;
  for (size_t position = 0; position < variants.size(); ++position) {
    const HeaderShader& shader = *variants[position];
    for (const auto& [name, value] : lists[position]) {
      const bool is_shared = values[name].size() == 1;
      if (is_shared && !defined.insert(name).second) {
        continue;
      }
      const std::string variant = is_shared || shader.variant.empty() ? "" : shader.variant + "_";
      const std::string macro = format("{}{}_{}{}", header.prefix, shader.name, variant, name);
      header.text += format("#define {} {}u\n", header.scope.claim(macro), value);
    }
  }
}

}  // namespace

void add_constants(std::span<const HeaderShader> shaders, CHeader& header) {
  std::map<std::string_view, std::vector<const HeaderShader*>> variants;
  for (const HeaderShader& shader : shaders) {
    variants[shader.name].push_back(&shader);
  }
  for (const auto& [name, of_one_shader] : variants) {
    add_shader_constants(of_one_shader, header);
  }
}

}  // namespace gliss::reflection

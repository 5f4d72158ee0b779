#include "binary/write_interface.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>

#include "base/sort.h"
#include "ir/types.h"
#include "ir/usage.h"
#include "ir/views.h"

namespace gliss::binary {
namespace {

using ir::Value;
using spirv::StorageClass;

// Equal for two resources exactly if they take the same VkDescriptorType.
using DescriptorKind = std::tuple<StorageClass, spirv::Op, uint32_t, spirv::Dim>;

DescriptorKind descriptor_kind(const ir::Module& module, Value variable) {
  const Value type = ir::without_arrays(module, ir::stored_type(module, variable));
  const ir::ImageType image = ir::image_type(module, type).value_or(ir::ImageType{});
  const bool is_special = image.dim == spirv::Dim::Buffer || image.dim == spirv::Dim::SubpassData;
  return {ir::Variable(module, variable).storage(), module.op(type), image.sampled,
          is_special ? image.dim : spirv::Dim::Dim2D};
}

// Vulkan counts every variable on the list as statically used, and no pipeline layout can give one
// binding two types. So a resource that shares its binding with one of another kind is listed only
// if it is used.
void remove_contested_resources(const ir::Module& module, std::vector<Value>& declared) {
  struct Resource {
    std::pair<uint32_t, uint32_t> set_and_binding;
    Value variable;
  };
  std::vector<Resource> resources;
  for (const Value variable : declared) {
    if (const auto binding = module.decoration_value(variable, spirv::Decoration::Binding)) {
      const auto set = module.decoration_value(variable, spirv::Decoration::DescriptorSet);
      resources.push_back({{set.value_or(0), *binding}, variable});
    }
  }
  sort_stably(resources, {}, &Resource::set_and_binding);
  std::vector<uint32_t> contested;
  for (auto first = resources.begin(); first != resources.end();) {
    const auto end = std::find_if(first, resources.end(), [&](const Resource& other) {
      return other.set_and_binding != first->set_and_binding;
    });
    const bool has_two_kinds = std::any_of(first + 1, end, [&](const Resource& other) {
      return descriptor_kind(module, other.variable) != descriptor_kind(module, first->variable);
    });
    for (; first != end; ++first) {
      if (has_two_kinds) {
        contested.push_back(first->variable.index);
      }
    }
  }
  sort_stably(contested);
  std::erase_if(declared, [&](Value variable) {
    return std::ranges::binary_search(contested, variable.index);
  });
}

// In nearly every module the one entry point reaches all functions, and then the encoder has seen
// its variables already, which spares a walk over the code. Since no function is recursive, all are
// reached if each but the entry point has a caller.
std::vector<Value> variables_used_by(const ir::Module& module, const ir::EntryPoint& entry,
                                     const Encoder& encoder) {
  bool reaches_all_code = true;
  for (const Value function : module.functions()) {
    reaches_all_code &= function == entry.function || encoder.is_used_by_code(function);
  }
  std::vector<Value> used;
  for (const Value global : encoder.defined()) {
    if (ir::is_variable(module.op(global)) && encoder.is_used_by_code(global)) {
      used.push_back(global);
    }
  }
  // A pointer's initialiser is a use too, and only the walk follows those.
  const auto points_at_variable = [&](Value variable) {
    return ir::is_variable(module.op(ir::Variable(module, variable).initializer()));
  };
  return reaches_all_code && std::ranges::none_of(used, points_at_variable)
             ? used
             : ir::used_variables(module, entry.function);
}

}  // namespace

std::vector<Value> listed_variables(const ir::Module& module, const ir::EntryPoint& entry,
                                    const Encoder& encoder) {
  std::vector<Value> variables = entry.interface;
  std::erase_if(variables, [&](Value variable) { return module[variable].is_erased(); });
  const bool lists_resources = module.version >= SpirvVersion::V1_4;
  if (lists_resources) {
    remove_contested_resources(module, variables);
  }
  const std::vector<Value> used = variables_used_by(module, entry, encoder);
  variables.insert(variables.end(), used.begin(), used.end());
  if (!lists_resources) {
    std::erase_if(variables, [&](Value variable) {
      const auto storage = ir::Variable(module, variable).storage();
      return storage != StorageClass::Input && storage != StorageClass::Output;
    });
  }
  return variables;
}

}  // namespace gliss::binary

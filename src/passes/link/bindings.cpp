#include "passes/link/bindings.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

struct Resource {
  struct Declaration {
    StageModule* stage = nullptr;
    Value variable;
  };

  ResourceKind kind = ResourceKind::UniformBuffer;
  uint32_t set = 0;
  std::optional<uint32_t> written;
  // The written binding is one of Vulkan's, and stays even if another resource has it too.
  bool is_fixed = false;
  bool is_default_block = false;
  std::optional<uint32_t> binding;
  std::vector<Declaration> declarations;
};

ResourceKind kind_of(const ir::Module& module, Value variable, Value type) {
  if (const std::optional<ir::ImageType> image = ir::image_type(module, type)) {
    if (module.op(type) == Op::TypeSampledImage) {
      return ResourceKind::CombinedSampler;
    }
    const bool is_storage = image->sampled == 2 && image->dim != spirv::Dim::SubpassData;
    return is_storage ? ResourceKind::Image : ResourceKind::Texture;
  }
  switch (module.op(type)) {
    case Op::TypeStruct:
      return module[variable].literal<StorageClass>(0) == StorageClass::StorageBuffer ||
                     module.has_decoration(type, Decoration::BufferBlock)
                 ? ResourceKind::StorageBuffer
                 : ResourceKind::UniformBuffer;
    case Op::TypeSampler:
      return ResourceKind::Sampler;
    case Op::TypeAccelerationStructureKHR:
      return ResourceKind::AccelerationStructure;
    default:
      return ResourceKind::Image;
  }
}

class BindingAssigner {
 public:
  explicit BindingAssigner(const Program& program) : program_(program) {}

  void run() {
    for (StageModule& stage : program_.stages) {
      for (const Value global : stage.module.globals()) {
        if (stage.module.has_decoration(global, Decoration::DescriptorSet)) {
          add(stage, global);
        }
      }
    }
    const auto default_block = std::ranges::find_if(resources_, &Resource::is_default_block);
    if (default_block != resources_.end()) {
      std::rotate(resources_.begin(), default_block, default_block + 1);
    }
    for (const bool is_fixed : {true, false}) {
      for (Resource& resource : resources_) {
        if (resource.written && resource.is_fixed == is_fixed &&
            (taken_.emplace(resource.set, *resource.written).second || is_fixed)) {
          resource.binding = resource.written;
        }
      }
    }
    for (Resource& resource : resources_) {
      apply(resource, resource.binding ? *resource.binding : take_free_binding(resource));
    }
  }

 private:
  void add(StageModule& stage, Value variable) {
    const ir::Module& module = stage.module;
    const DefaultBlockOptions& defaults = program_.options.default_blocks;
    const Value type = ir::without_arrays(module, ir::stored_type(module, variable));
    const ResourceKind kind = kind_of(module, variable, type);
    const std::string_view name = module.name(module.op(type) == Op::TypeStruct ? type : variable);
    const uint32_t set = *module.decoration_value(variable, Decoration::DescriptorSet);
    const std::optional<uint32_t> written = module.decoration_value(variable, Decoration::Binding);
    const bool is_counters = name.starts_with(defaults.atomic_counter_block_name + "_");
    const bool is_fixed = written && !program_.is_for_opengl() && !is_counters;
    auto [entry, is_new] = positions_.emplace(format("{} {} {}", static_cast<int>(kind), set, name),
                                              resources_.size());
    // Under Vulkan's rules, one name may stand for different bindings in two stages.
    if (!is_new && is_fixed && resources_[entry->second].written.value_or(*written) != *written) {
      entry->second = resources_.size();
      is_new = true;
    }
    Resource& resource =
        is_new ? resources_.emplace_back(Resource{kind, set}) : resources_[entry->second];
    resource.declarations.push_back({&stage, variable});
    if (written) {
      resource.written = written;
      resource.is_fixed = is_fixed;
    } else if (name == defaults.uniform_block_name) {
      resource.written = defaults.uniform_block_binding;
      resource.is_fixed = true;
      resource.is_default_block = true;
    }
  }

  uint32_t take_free_binding(const Resource& resource) {
    const uint32_t base = program_.options.bindings.base(
        resource.kind, resource.declarations.front().stage->stage, resource.set);
    uint32_t& next = next_free_.try_emplace({resource.set, base}, base).first->second;
    while (!taken_.emplace(resource.set, next).second) {
      ++next;
    }
    return next;
  }

  static void apply(const Resource& resource, uint32_t binding) {
    for (const auto& [stage, variable] : resource.declarations) {
      stage->module.decorate(variable, Decoration::Binding, binding);
      if (resource.written && !resource.is_fixed) {
        stage->gl_bindings[{resource.set, binding}] = *resource.written;
      }
    }
  }

  const Program& program_;
  std::vector<Resource> resources_;
  // By kind, set and name.
  std::unordered_map<std::string, size_t> positions_;
  std::set<std::pair<uint32_t, uint32_t>> taken_;
  // By the set and the binding that the search starts from.
  std::map<std::pair<uint32_t, uint32_t>, uint32_t> next_free_;
};

}  // namespace

void assign_bindings(const Program& program) { BindingAssigner(program).run(); }

}  // namespace gliss::passes

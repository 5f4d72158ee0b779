#include "passes/link/bindings.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/sort.h"
#include "ir/layout.h"
#include "passes/link/number_space.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;

// One stage's declaration of a descriptor.
struct DeclaredResource {
  StageModule* stage = nullptr;
  ir::InterfaceVariable* source = nullptr;
  uint32_t set = 0;
  // Where the search for a free binding starts.
  uint32_t base = 0;
  // How many bindings it takes.
  uint64_t count = 1;
  // With the base added.
  std::optional<uint64_t> written;
  // The written binding stays even if another resource has it too, as Vulkan allows.
  bool is_fixed = false;
};

// The declarations that get one binding.
struct Resource {
  std::vector<DeclaredResource> declarations;
  // The first of those with a written binding, or else the first.
  DeclaredResource leader;
  // In the whole program's order of declaration.
  size_t position = 0;
  std::optional<uint64_t> binding;
};

DeclaredResource describe_resource(StageModule& stage, ir::InterfaceVariable& source,
                                   ir::Layouts& layouts) {
  const ir::Module& module = stage.module;
  const BindingOptions& options = stage.options.bindings;
  DeclaredResource declared{&stage, &source};
  declared.set = module.decoration_value(source.variable, Decoration::DescriptorSet)
                     .value_or(options.default_set);
  declared.base = options.base(*source.resource, stage.stage, declared.set);
  // In OpenGL each element of an array has a binding of its own.
  if (!stage.options.target.is_vulkan()) {
    const ir::Layouts::Size count = layouts.element_count(ir::stored_type(module, source.variable));
    declared.count = std::min<uint64_t>(count.value_or(UINT16_MAX), UINT16_MAX);
  }
  if (const auto written = module.decoration_value(source.variable, Decoration::Binding)) {
    // The blocks that the passes add have the very binding that the options or the counters name.
    const bool is_added = source.position == ir::InterfaceVariable::kAdded;
    declared.written = uint64_t{*written} + (is_added ? 0 : declared.base);
    declared.is_fixed = source.role == InterfaceRole::DefaultUniformBlock ||
                        (!stage.is_for_opengl() && source.role != InterfaceRole::CounterBlock);
    source.gl_binding = declared.is_fixed ? std::nullopt : written;
  }
  return declared;
}

std::vector<DeclaredResource> declared_resources(StageModule& stage) {
  ir::Layouts layouts(stage.module);
  std::vector<DeclaredResource> declared;
  for (ir::InterfaceVariable& source : stage.module.interface.records()) {
    if (source.resource && !stage.module[source.variable].is_erased()) {
      declared.push_back(describe_resource(stage, source, layouts));
    }
  }
  // The parts of a variable that was split stand where it stood.
  sort_stably(declared, {}, [](const DeclaredResource& each) {
    return std::pair(each.source->position, each.source);
  });
  return declared;
}

std::vector<Resource> gather_resources(const Program& program) {
  std::vector<Resource> resources;
  std::map<std::tuple<ResourceKind, uint32_t, std::string_view>, size_t> latest_by_name;
  for (StageModule& stage : program.stages) {
    for (const DeclaredResource& declared : declared_resources(stage)) {
      const auto [entry, is_new] = latest_by_name.try_emplace(
          {*declared.source->resource, declared.set, declared.source->name}, resources.size());
      // Under Vulkan's rules, one name may stand for different bindings in two stages.
      const auto is_another = [&](const Resource& earlier) {
        return earlier.declarations.back().stage == &stage ||
               (declared.is_fixed && earlier.leader.written &&
                earlier.leader.written != declared.written);
      };
      if (is_new || is_another(resources[entry->second])) {
        entry->second = resources.size();
        resources.push_back({.leader = declared, .position = resources.size()});
      }
      Resource& resource = resources[entry->second];
      resource.declarations.push_back(declared);
      // Each stage may have sized an array by its own use of it.
      const uint64_t count = std::max(resource.leader.count, declared.count);
      if (declared.written && !resource.leader.written) {
        resource.leader = declared;
      }
      resource.leader.count = count;
    }
  }
  return resources;
}

bool goes_first(const Resource& resource, BindingOrder order) {
  const ir::InterfaceVariable& source = *resource.leader.source;
  return order == BindingOrder::Glslc ? source.is_statically_used
                                      : source.role == InterfaceRole::DefaultUniformBlock;
}

void bind(const Program& program, const DeclaredResource& declared, uint64_t binding) {
  if (binding > UINT32_MAX) {
    program.diagnostics(*declared.stage)
        .fatal(declared.source->span, "binding-past-32-bits"_diag,
               "with the base for its kind, the binding of '{}' does not fit 32 bits",
               declared.source->name);
  }
  ir::Module& module = declared.stage->module;
  module.decorate(declared.source->variable, Decoration::Binding, static_cast<uint32_t>(binding));
  // A module for OpenGL names a set only if the source or the options do.
  if (declared.set != 0) {
    module.decorate(declared.source->variable, Decoration::DescriptorSet, declared.set);
  }
}

}  // namespace

void assign_bindings(const Program& program, BindingOrder order) {
  std::vector<Resource> resources = gather_resources(program);
  sort_stably(resources, {}, [order](const Resource& each) {
    return std::pair(!goes_first(each, order), each.position);
  });
  std::map<uint32_t, NumberSpace> sets;
  const auto keep_written = [&](Resource& resource) {
    resource.binding = resource.leader.written;
    sets[resource.leader.set].take({*resource.binding, resource.leader.count});
  };
  for (Resource& resource : resources) {
    if (resource.leader.is_fixed) {
      keep_written(resource);
    }
  }
  for (Resource& resource : resources) {
    const DeclaredResource& leader = resource.leader;
    if (leader.written && sets[leader.set].is_free({*leader.written, leader.count})) {
      keep_written(resource);
    }
  }
  for (Resource& resource : resources) {
    const DeclaredResource& leader = resource.leader;
    if (!resource.binding) {
      resource.binding = sets[leader.set].take_first_free({leader.base, leader.count});
    }
    for (const DeclaredResource& declared : resource.declarations) {
      declared.source->gl_binding = leader.source->gl_binding;
      bind(program, declared, *resource.binding);
    }
  }
}

}  // namespace gliss::passes

#include "passes/link/uniform_locations.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <vector>

#include "ir/layout.h"
#include "ir/uniform_types.h"
#include "ir/views.h"
#include "passes/link/number_space.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;

struct Uniform {
  StageModule* stage = nullptr;
  const ir::InterfaceVariable* source = nullptr;
  ir::Layouts::Size count;
};

// ARB_gl_spirv: values, samplers and images have locations. Blocks and atomic counters have none.
std::vector<Uniform> uniforms_with_locations(const Program& program) {
  std::vector<Uniform> uniforms;
  for (StageModule& stage : program.stages) {
    ir::Module& module = stage.module;
    ir::Layouts layouts(module);
    ir::UniformTypes types(module);
    for (const ir::InterfaceVariable& source : module.interface.records()) {
      const ir::Value type = ir::stored_type(module, source.variable);
      if (module.op(source.variable) == ir::Op::Variable &&
          ir::Variable(module, source.variable).storage() == spirv::StorageClass::UniformConstant &&
          (types.has_data(type) || ir::image_type(module, ir::without_arrays(module, type)))) {
        uniforms.push_back({&stage, &source, layouts.uniform_locations(type)});
      }
    }
  }
  // Each stage may have sized an array of samplers by its own use of it.
  std::map<std::string_view, uint64_t> longest;
  for (const Uniform& uniform : uniforms) {
    uint64_t& most = longest[uniform.source->name];
    most = std::max(most, uniform.count.value_or(0));
  }
  for (Uniform& uniform : uniforms) {
    uniform.count = uniform.count ? longest[uniform.source->name] : uniform.count;
  }
  return uniforms;
}

// The location that the source or the options give it.
std::optional<uint32_t> chosen_location(const Uniform& uniform) {
  const ir::Module& module = uniform.stage->module;
  if (const auto written =
          module.decoration_value(uniform.source->variable, Decoration::Location)) {
    return written;
  }
  for (const UniformLocation& requested : uniform.stage->options.bindings.uniform_locations) {
    if (requested.name == uniform.source->name) {
      return requested.location;
    }
  }
  return std::nullopt;
}

}  // namespace

void assign_uniform_locations(const Program& program) {
  const std::vector<Uniform> uniforms = uniforms_with_locations(program);
  NumberSpace space;
  std::map<std::string_view, uint64_t> locations;
  for (const Uniform& uniform : uniforms) {
    if (const std::optional<uint32_t> location = chosen_location(uniform)) {
      locations.emplace(uniform.source->name, *location);
      space.take({*location, uniform.count.value_or(1)});
    }
  }
  uint64_t next = program.options().bindings.first_uniform_location;
  for (const auto& [stage, source, count] : uniforms) {
    const auto [entry, is_new] = locations.try_emplace(source->name);
    if (is_new) {
      entry->second = space.find({next, count.value_or(0)});
      next = entry->second + count.value_or(0);
    }
    if (!count || next > UINT32_MAX) {
      program.diagnostics(*stage).fatal(source->span, "no-room-for-location"_diag,
                                        "there is no room for the locations of '{}'", source->name);
    }
    if (!stage->module.has_decoration(source->variable, Decoration::Location)) {
      stage->module.decorate(source->variable, Decoration::Location,
                             static_cast<uint32_t>(entry->second));
    }
  }
}

}  // namespace gliss::passes

#include "passes/link/attributes.h"

#include <algorithm>
#include <string>
#include <vector>

#include "ir/types.h"
#include "passes/link/varyings.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;

std::vector<Varying> host_side_of(const Program& program, StageModule& stage) {
  if (stage.stage != Stage::Vertex && stage.stage != Stage::Fragment) {
    return {};
  }
  return varyings_of(
      program, stage,
      stage.stage == Stage::Vertex ? spirv::StorageClass::Input : spirv::StorageClass::Output);
}

uint64_t host_side_limit(const StageModule& stage, uint32_t index = 0) {
  const Limit of_colors = index == 0 ? Limit::MaxDrawBuffers : Limit::MaxDualSourceDrawBuffersEXT;
  const int limit =
      stage.options.limits[stage.stage == Stage::Vertex ? Limit::MaxVertexAttribs : of_colors];
  return static_cast<uint64_t>(std::max(limit, 0));
}

bool has_wide_vectors(const ir::Module& module, Value type) {
  type = ir::without_arrays(module, type);
  const Value vector = module.op(type) == Op::TypeMatrix ? ir::element_type(module, type) : type;
  return ir::component_count(module, vector) > 2 &&
         bit_width(*ir::scalar_type_of(module, vector)) == 64;
}

uint64_t opengl_location_count(const ir::Module& module, const Varying& varying) {
  return varying.location_count / (has_wide_vectors(module, varying.type) ? 2 : 1);
}

}  // namespace

void bind_locations(const Program& program, StageModule& stage, const LinkOptions& options) {
  const std::vector<BoundLocation>& bound =
      stage.stage == Stage::Vertex ? options.attribute_locations : options.frag_data_locations;
  ir::Module& module = stage.module;
  for (const Varying& varying : host_side_of(program, stage)) {
    const std::string& name = varying.source->name;
    const auto is_for_it = [&](const BoundLocation& each) {
      return each.name == name || (ir::is_array(module, varying.type) && each.name == name + "[0]");
    };
    const auto last = std::find_if(bound.rbegin(), bound.rend(), is_for_it);
    if (last == bound.rend() || !varying.ranges.empty()) {
      continue;
    }
    const uint64_t limit = host_side_limit(stage, last->index);
    if (last->location + opengl_location_count(module, varying) > limit) {
      program.diagnostics(stage).fatal(varying.source->span, "bound-location-past-limit"_diag,
                                       "'{}' does not fit at location {}, since there are only {}",
                                       name, last->location, limit);
    }
    module.decorate(varying.variable, Decoration::Location, last->location);
    if (last->index != 0) {
      module.decorate(varying.variable, Decoration::Index, last->index);
    }
  }
}

void spread_double_attributes(const Program& program, StageModule& stage) {
  if (stage.stage != Stage::Vertex) {
    return;
  }
  ir::Module& module = stage.module;
  std::vector<Varying> placed = host_side_of(program, stage);
  std::erase_if(placed, [](const Varying& each) { return each.ranges.empty(); });
  NumberSpace wide;
  bool is_crowded = false;
  for (const Varying& attribute : placed) {
    if (!has_wide_vectors(module, attribute.type)) {
      continue;
    }
    const NumberRange own = {attribute.ranges[0].first, opengl_location_count(module, attribute)};
    wide.take(own);
    const NumberRange extra = {own.end(), own.count};
    is_crowded =
        is_crowded || std::ranges::any_of(placed, [&](const Varying& other) {
          return attribute.is_used && other.is_used && extra.meets({other.ranges[0].first, 1});
        });
  }
  for (ir::InterfaceVariable& record : module.interface.records()) {
    const auto attribute = std::ranges::find(placed, record.variable, &Varying::variable);
    if (!is_crowded || attribute == placed.end()) {
      continue;
    }
    const auto written = static_cast<uint32_t>(attribute->ranges[0].first);
    uint32_t location = written;
    for (uint32_t below = 0; below < written; ++below) {
      location += wide.is_free({below, 1}) ? 0 : 1;
    }
    if (location != written) {
      record.gl_location = written;
      module.decorate(record.variable, Decoration::Location, location);
    }
  }
}

void drop_inactive_attributes(const Program& program, StageModule& stage) {
  const std::vector<Varying> varyings = host_side_of(program, stage);
  NumberSpace space = locations_taken_by(varyings);
  uint64_t end = 0;
  std::vector<Value> inactive;
  for (const Varying& varying : varyings) {
    if (!varying.ranges.empty()) {
      continue;
    }
    end =
        std::max(end, space.take_first_free({0, varying.location_count}) + varying.location_count);
    if (!varying.is_used) {
      inactive.push_back(varying.variable);
    }
  }
  if (end > host_side_limit(stage)) {
    make_private(stage.module, inactive);
  }
}

}  // namespace gliss::passes

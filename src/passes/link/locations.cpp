#include "passes/link/locations.h"

#include <algorithm>
#include <map>
#include <optional>

#include "base/pipeline.h"
#include "base/sort.h"
#include "ir/views.h"
#include "passes/link/varyings.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

// The slots that these share with generic attributes in ARB_vertex_program, by location.
constexpr InterfaceRole kCustomaryAttributes[] = {
    InterfaceRole::Vertex,         InterfaceRole::None,           InterfaceRole::Normal,
    InterfaceRole::Color,          InterfaceRole::SecondaryColor, InterfaceRole::FogCoord,
    InterfaceRole::None,           InterfaceRole::None,           InterfaceRole::MultiTexCoord0,
    InterfaceRole::MultiTexCoord1, InterfaceRole::MultiTexCoord2, InterfaceRole::MultiTexCoord3,
    InterfaceRole::MultiTexCoord4, InterfaceRole::MultiTexCoord5, InterfaceRole::MultiTexCoord6,
    InterfaceRole::MultiTexCoord7};

// A stage that is compiled apart cannot know which of these its neighbour names. So they follow its
// own varyings, each at this distance. The array is last.
constexpr InterfaceRole kBuiltinVaryings[] = {
    InterfaceRole::FrontColor, InterfaceRole::FrontSecondaryColor, InterfaceRole::FogFragCoord,
    InterfaceRole::BackColor,  InterfaceRole::BackSecondaryColor,  InterfaceRole::ClipVertex,
    InterfaceRole::TexCoord};

// What one stage has at the boundary to another. At an end of the program, one side has no stage.
struct StageBoundary {
  StageBoundary(const Program& whole, StageModule* owner, StorageClass storage)
      : program(whole), stage(owner) {
    if (stage != nullptr) {
      varyings = varyings_of(program, *stage, storage);
      std::erase_if(varyings, [this](const Varying& each) { return !takes_part(each); });
    }
  }

  bool takes_part(const Varying& varying) const {
    const ir::Module& module = stage->module;
    // The second source of a blend has locations apart from those of the first.
    if (module.decoration_value(varying.variable, Decoration::Index).value_or(0) != 0) {
      return false;
    }
    // GL_NV_mesh_shader's task memory needs no location, though glslc gives it one on request.
    const Value type = ir::without_arrays(module, varying.type);
    const ir::Subject first =
        module.op(type) == Op::TypeStruct ? ir::Subject(type, 0) : ir::Subject(varying.variable);
    return stage->options.bindings.auto_map_locations ||
           !module.has_decoration(first, Decoration::PerTaskNV);
  }

  void place(Varying& varying, uint64_t location) const {
    if (location + varying.location_count > kMaxLocations) {
      program.diagnostics(*stage).fatal(varying.source->span, "no-room-for-location"_diag,
                                        "with '{}', the shader needs more than {} locations",
                                        varying.source->name, kMaxLocations);
    }
    stage->module.decorate(varying.variable, Decoration::Location, static_cast<uint32_t>(location));
    varying.ranges = {{location, varying.location_count}};
  }

  // Takes over the components and the members' locations too.
  void place_like(Varying& varying, const StageBoundary& other, const Varying& model) const {
    ir::Module& module = stage->module;
    const ir::Module& from = other.stage->module;
    const auto copy = [&](ir::Subject source, ir::Subject target, Decoration decoration) {
      if (const std::optional<uint32_t> value = from.decoration_value(source, decoration)) {
        module.decorate(target, decoration, *value);
      }
    };
    const Value type = ir::without_arrays(module, ir::stored_type(module, varying.variable));
    const Value model_type = ir::without_arrays(from, ir::stored_type(from, model.variable));
    if (from.has_decoration(model.variable, Decoration::Location) ||
        module.op(type) != Op::TypeStruct || from.op(model_type) != Op::TypeStruct ||
        ir::StructType(module, type).member_count() !=
            ir::StructType(from, model_type).member_count()) {
      place(varying, model.ranges[0].first);
      copy(model.variable, varying.variable, Decoration::Component);
      return;
    }
    for (uint32_t member = 0; member < ir::StructType(module, type).member_count(); ++member) {
      copy({model_type, member}, {type, member}, Decoration::Location);
      copy({model_type, member}, {type, member}, Decoration::Component);
    }
    varying.ranges = model.ranges;
  }

  const Program& program;
  StageModule* stage;
  std::vector<Varying> varyings;
};

// For variables that meet no other stage's.
void place_alone(StageBoundary side, LocationOrder order) {
  NumberSpace space = locations_taken_by(side.varyings);
  for (Varying& varying : side.varyings) {
    const InterfaceRole* customary = std::ranges::find(kCustomaryAttributes, varying.source->role);
    if (varying.ranges.empty() && varying.source->role != InterfaceRole::None &&
        customary != std::end(kCustomaryAttributes)) {
      const auto slot = static_cast<uint64_t>(customary - kCustomaryAttributes);
      side.place(varying, space.take_first_free({slot, varying.location_count}));
    }
  }
  uint64_t start = 0;
  for (Varying& varying : side.varyings) {
    if (varying.ranges.empty()) {
      side.place(varying, space.take_first_free({start, varying.location_count}));
      // glslc never goes back to a gap that it has passed.
      start = order == LocationOrder::Glslc ? varying.ranges[0].end() : 0;
    }
  }
}

// An output and the input of the same name. Either may be missing.
struct VaryingPair {
  Varying* output = nullptr;
  Varying* input = nullptr;

  const Varying& either() const { return output != nullptr ? *output : *input; }
  InterfaceRole role() const { return either().source->role; }
};

std::vector<VaryingPair> pair_by_name(StageBoundary& outputs, StageBoundary& inputs,
                                      LocationOrder order) {
  std::vector<VaryingPair> pairs;
  std::map<std::string_view, size_t> outputs_by_name;
  for (Varying& output : outputs.varyings) {
    outputs_by_name[output.link_name()] = pairs.size();
    pairs.push_back({.output = &output});
  }
  for (Varying& input : inputs.varyings) {
    const auto found = outputs_by_name.find(input.link_name());
    VaryingPair& pair =
        found != outputs_by_name.end() ? pairs[found->second] : pairs.emplace_back();
    pair.input = &input;
  }
  if (order == LocationOrder::Alphabetical) {
    // The shader's own come first, since its neighbour may lack the others.
    sort_stably(pairs, {}, [](const VaryingPair& pair) {
      return std::pair(pair.role(), pair.either().link_name());
    });
  }
  return pairs;
}

// Each stage sizes gl_TexCoord by its own use of it, but Vulkan wants one type on both sides.
void equalize_lengths(const StageBoundary& outputs, const StageBoundary& inputs,
                      const VaryingPair& pair) {
  const bool grows_input = pair.input->location_count < pair.output->location_count;
  Varying& shorter = grows_input ? *pair.input : *pair.output;
  ir::Module& module = (grows_input ? inputs : outputs).stage->module;
  const uint32_t depth = shorter.source->is_per_vertex ? 1 : 0;
  if (used_length(module, shorter.variable, depth)) {
    shorter.location_count = std::max(pair.input->location_count, pair.output->location_count);
    set_length(module, shorter.variable, depth, static_cast<uint32_t>(shorter.location_count));
  }
}

void place_pair(const StageBoundary& outputs, const StageBoundary& inputs, const VaryingPair& pair,
                uint64_t start, NumberSpace& space) {
  const auto is_placed = [](const Varying* varying) {
    return varying != nullptr && !varying->ranges.empty();
  };
  if (!is_placed(pair.output) && !is_placed(pair.input)) {
    const uint64_t count = std::max(pair.output != nullptr ? pair.output->location_count : 0,
                                    pair.input != nullptr ? pair.input->location_count : 0);
    const uint64_t location = space.take_first_free({start, count});
    if (pair.output != nullptr) {
      outputs.place(*pair.output, location);
    }
    if (pair.input != nullptr) {
      inputs.place(*pair.input, location);
    }
  } else if (pair.output != nullptr && !is_placed(pair.output)) {
    outputs.place_like(*pair.output, inputs, *pair.input);
  } else if (pair.input != nullptr && !is_placed(pair.input)) {
    inputs.place_like(*pair.input, outputs, *pair.output);
  }
}

void place_between(const Program& program, StageModule* producer, StageModule* consumer,
                   LocationOrder order) {
  StageBoundary outputs(program, producer, StorageClass::Output);
  StageBoundary inputs(program, consumer, StorageClass::Input);
  if (order == LocationOrder::Glslc) {
    place_alone(producer != nullptr ? outputs : inputs, order);
    return;
  }
  NumberSpace space = locations_taken_by(outputs.varyings);
  for (const Varying& input : inputs.varyings) {
    std::ranges::for_each(input.ranges, [&](NumberRange range) { space.take(range); });
  }
  const bool is_apart = producer == nullptr || consumer == nullptr;
  std::optional<uint64_t> first_builtin;
  for (const VaryingPair& pair : pair_by_name(outputs, inputs, order)) {
    if (pair.output != nullptr && pair.input != nullptr && pair.role() == InterfaceRole::TexCoord) {
      equalize_lengths(outputs, inputs, pair);
    }
    uint64_t start = 0;
    if (const InterfaceRole* builtin = std::ranges::find(kBuiltinVaryings, pair.role());
        is_apart && builtin != std::end(kBuiltinVaryings)) {
      first_builtin = first_builtin.value_or(space.end());
      start = *first_builtin + static_cast<uint64_t>(builtin - kBuiltinVaryings);
    }
    place_pair(outputs, inputs, pair, start, space);
  }
}

}  // namespace

void assign_locations(const Program& program, LocationOrder order) {
  const std::span<StageModule> stages = program.stages;
  for (size_t index = 0; index < stages.size(); ++index) {
    StageModule& stage = stages[index];
    if (stage.stage == Stage::Vertex) {
      place_alone({program, &stage, StorageClass::Input}, order);
    } else {
      const bool is_fed = index > 0 && feeds(stages[index - 1].stage, stage.stage);
      place_between(program, is_fed ? &stages[index - 1] : nullptr, &stage, order);
    }
    if (stage.stage == Stage::Fragment) {
      place_alone({program, &stage, StorageClass::Output}, order);
      place_alone({program, &stage, StorageClass::TileImageEXT}, order);
    } else if (index + 1 == stages.size() || !feeds(stage.stage, stages[index + 1].stage)) {
      place_between(program, &stage, nullptr, order);
    }
  }
}

}  // namespace gliss::passes

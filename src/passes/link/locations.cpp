#include "passes/link/locations.h"

#include <algorithm>
#include <map>

#include "base/pipeline.h"
#include "base/static_table.h"
#include "passes/link/overlaps.h"
#include "passes/link/varyings.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

// Far more than any device has.
constexpr uint64_t kMaxLocations = 1 << 16;

// The slots that these share with generic attributes in ARB_vertex_program, by location.
constexpr InlineText<19> kCustomaryAttributes[] = {"gl_Vertex",
                                                   "",
                                                   "gl_Normal",
                                                   "gl_Color",
                                                   "gl_SecondaryColor",
                                                   "gl_FogCoord",
                                                   "",
                                                   "",
                                                   "gl_MultiTexCoord0",
                                                   "gl_MultiTexCoord1",
                                                   "gl_MultiTexCoord2",
                                                   "gl_MultiTexCoord3",
                                                   "gl_MultiTexCoord4",
                                                   "gl_MultiTexCoord5",
                                                   "gl_MultiTexCoord6",
                                                   "gl_MultiTexCoord7"};

class LocationSpace {
 public:
  // Adjacent ranges are merged, so that a search passes them in one step.
  void take(LocationRange range) {
    uint64_t first = range.first;
    uint64_t end = range.end();
    auto next = ends_.upper_bound(end);
    while (next != ends_.begin() && std::prev(next)->second >= first) {
      first = std::min(first, std::prev(next)->first);
      end = std::max(end, std::prev(next)->second);
      ends_.erase(std::prev(next));
    }
    ends_[first] = end;
  }

  void take_written(const std::vector<Varying>& varyings) {
    for (const Varying& varying : varyings) {
      for (const LocationRange range : varying.ranges) {
        take(range);
      }
    }
  }

  // The first location from `wanted.first` on that has room.
  uint64_t find(LocationRange wanted) const {
    for (const auto& [first, end] : ends_) {
      wanted.first = wanted.meets({first, end - first}) ? end : wanted.first;
    }
    return wanted.first;
  }

 private:
  // By the first location of each range that is taken.
  std::map<uint64_t, uint64_t> ends_;
};

// One side of the boundary between two stages. At an end of the program, one side has no stage.
struct Side {
  Side(const Program& program, StageModule* owner, StorageClass storage)
      : diagnostics(program.diagnostics), stage(owner) {
    if (stage != nullptr) {
      varyings = varyings_of(*stage, storage);
    }
  }

  void place(Varying& varying, uint64_t location) const {
    if (location + varying.location_count > kMaxLocations) {
      diagnostics.fatal({}, "with '{}', the shader needs more than {} locations", varying.name,
                        kMaxLocations);
    }
    stage->module.decorate(varying.variable, Decoration::Location, static_cast<uint32_t>(location));
    varying.ranges = {{location, varying.location_count}};
  }

  // Takes over the components and the members' locations too.
  void place_like(Varying& varying, const Side& other, const Varying& model) const {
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
        module.op(type) != Op::TypeStruct ||
        module[type].operand_count() != from[model_type].operand_count()) {
      place(varying, model.ranges[0].first);
      copy(model.variable, varying.variable, Decoration::Component);
      return;
    }
    for (uint32_t member = 0; member < module[type].operand_count(); ++member) {
      copy({model_type, member}, {type, member}, Decoration::Location);
      copy({model_type, member}, {type, member}, Decoration::Component);
    }
    varying.ranges = model.ranges;
  }

  Diagnostics& diagnostics;
  StageModule* stage;
  std::vector<Varying> varyings;
};

void place_in_order(Side& side) {
  LocationSpace space;
  space.take_written(side.varyings);
  const auto place_from = [&](Varying& varying, uint64_t first) {
    side.place(varying, space.find({first, varying.location_count}));
    space.take(varying.ranges[0]);
  };
  for (Varying& varying : side.varyings) {
    const auto* customary =
        std::ranges::find(kCustomaryAttributes, varying.name, &InlineText<19>::view);
    if (varying.ranges.empty() && customary != std::end(kCustomaryAttributes)) {
      place_from(varying, static_cast<uint64_t>(customary - kCustomaryAttributes));
    }
  }
  for (Varying& varying : side.varyings) {
    if (varying.ranges.empty()) {
      place_from(varying, 0);
    }
  }
}

struct Pair {
  Varying* output = nullptr;
  Varying* input = nullptr;
};

// Each stage sizes gl_TexCoord by its own use of it, but Vulkan wants one type on both sides.
void equalize_lengths(const Side& outputs, const Side& inputs, const Pair& pair) {
  const bool grows_input = pair.input->location_count < pair.output->location_count;
  Varying& shorter = grows_input ? *pair.input : *pair.output;
  ir::Module& module = (grows_input ? inputs : outputs).stage->module;
  const uint32_t depth = shorter.is_arrayed ? 1 : 0;
  if (used_length(module, shorter.variable, depth)) {
    shorter.location_count = std::max(pair.input->location_count, pair.output->location_count);
    set_length(module, shorter.variable, depth, static_cast<uint32_t>(shorter.location_count));
  }
}

void zero_unwritten_inputs(const Side& outputs, const Side& inputs) {
  LocationSpace written;
  written.take_written(outputs.varyings);
  ir::Module& module = inputs.stage->module;
  std::vector<Value> unwritten;
  for (const Varying& input : inputs.varyings) {
    if (std::ranges::all_of(input.ranges, [&](LocationRange range) {
          return written.find(range) == range.first;
        })) {
      unwritten.push_back(input.variable);
    }
  }
  make_private(module, unwritten);
  ir::Builder builder(module);
  for (const Value variable : unwritten) {
    module.set_operands(variable, {module[variable].operand(0),
                                   builder.null_constant(ir::stored_type(module, variable))});
  }
}

void place_pair(const Side& outputs, const Side& inputs, const Pair& pair, LocationSpace& space) {
  const auto is_placed = [](const Varying* varying) {
    return varying != nullptr && !varying->ranges.empty();
  };
  if (!is_placed(pair.output) && !is_placed(pair.input)) {
    const uint64_t count = std::max(pair.output != nullptr ? pair.output->location_count : 0,
                                    pair.input != nullptr ? pair.input->location_count : 0);
    const uint64_t location = space.find({0, count});
    space.take({location, count});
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

void place_between(const Program& program, StageModule* producer, StageModule* consumer) {
  Side outputs(program, producer, StorageClass::Output);
  Side inputs(program, consumer, StorageClass::Input);
  LocationSpace space;
  space.take_written(outputs.varyings);
  space.take_written(inputs.varyings);
  std::map<std::string_view, Pair> pairs;
  for (Varying& output : outputs.varyings) {
    pairs[output.name].output = &output;
  }
  for (Varying& input : inputs.varyings) {
    pairs[input.name].input = &input;
  }
  for (const auto& [name, pair] : pairs) {
    if (name == "gl_TexCoord" && pair.output != nullptr && pair.input != nullptr) {
      equalize_lengths(outputs, inputs, pair);
    }
    place_pair(outputs, inputs, pair, space);
  }
  if (producer != nullptr && consumer != nullptr) {
    zero_unwritten_inputs(outputs, inputs);
  }
}

}  // namespace

void assign_locations(const Program& program) {
  const std::span<StageModule> stages = program.stages;
  for (size_t index = 0; index < stages.size(); ++index) {
    StageModule& stage = stages[index];
    if (stage.stage == Stage::Vertex) {
      Side attributes(program, &stage, StorageClass::Input);
      remove_unused_aliases(stage.module, attributes.varyings);
      place_in_order(attributes);
    } else {
      const bool is_fed = index > 0 && feeds(stages[index - 1].stage, stage.stage);
      place_between(program, is_fed ? &stages[index - 1] : nullptr, &stage);
    }
    if (stage.stage == Stage::Fragment) {
      Side colors(program, &stage, StorageClass::Output);
      remove_unused_aliases(stage.module, colors.varyings);
      place_in_order(colors);
    } else if (index + 1 == stages.size() || !feeds(stage.stage, stages[index + 1].stage)) {
      place_between(program, &stage, nullptr);
    }
  }
}

}  // namespace gliss::passes

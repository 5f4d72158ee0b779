#include "passes/link/locations.h"

#include <algorithm>
#include <map>

#include "base/pipeline.h"
#include "base/static_table.h"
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

  Diagnostics& diagnostics;
  StageModule* stage;
  std::vector<Varying> varyings;
};

// The components that an attribute takes in each of its locations.
uint32_t component_mask(const ir::Module& module, Value attribute) {
  const Value type = ir::without_arrays(module, ir::stored_type(module, attribute));
  const uint32_t words =
      bit_width(ir::scalar_type_of(module, type).value_or(ScalarType::Float)) == 64 ? 2 : 1;
  const uint32_t count =
      module.op(type) == Op::TypeMatrix ? 4 : ir::component_count(module, type) * words;
  return ((1U << count) - 1)
         << module.decoration_value(attribute, Decoration::Component).value_or(0);
}

// OpenGL lets attributes share a location. Those that are not used can go.
void remove_aliases(const Program& program, Side& side) {
  ir::Module& module = side.stage->module;
  std::vector<const Varying*> kept;
  std::vector<Value> unused;
  for (const bool is_used : {true, false}) {
    for (const Varying& attribute : side.varyings) {
      if (attribute.is_used != is_used || attribute.ranges.empty()) {
        continue;
      }
      const auto other = std::ranges::find_if(kept, [&](const Varying* each) {
        return each->ranges[0].meets(attribute.ranges[0]) &&
               (component_mask(module, each->variable) &
                component_mask(module, attribute.variable)) != 0;
      });
      if (other == kept.end()) {
        kept.push_back(&attribute);
      } else if (is_used) {
        program.diagnostics.error({}, "Vulkan has no aliased attributes, but '{}' and '{}' overlap",
                                  (*other)->name, attribute.name);
      } else {
        unused.push_back(attribute.variable);
      }
    }
  }
  make_private(module, unused);
}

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
    std::optional<uint64_t> location;
    uint64_t count = 0;
    for (const Varying* varying : {pair.output, pair.input}) {
      if (varying != nullptr) {
        location = varying->ranges.empty() ? location : varying->ranges[0].first;
        count = std::max(count, varying->location_count);
      }
    }
    if (!location) {
      location = space.find({0, count});
      space.take({*location, count});
    }
    if (pair.output != nullptr && pair.output->ranges.empty()) {
      outputs.place(*pair.output, *location);
    }
    if (pair.input != nullptr && pair.input->ranges.empty()) {
      inputs.place(*pair.input, *location);
    }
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
      remove_aliases(program, attributes);
      place_in_order(attributes);
    } else {
      const bool is_fed = index > 0 && feeds(stages[index - 1].stage, stage.stage);
      place_between(program, is_fed ? &stages[index - 1] : nullptr, &stage);
    }
    if (stage.stage == Stage::Fragment) {
      Side colors(program, &stage, StorageClass::Output);
      place_in_order(colors);
    } else if (index + 1 == stages.size() || !feeds(stage.stage, stages[index + 1].stage)) {
      place_between(program, &stage, nullptr);
    }
  }
}

}  // namespace gliss::passes

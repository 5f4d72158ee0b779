#include "passes/link/narrow_varyings.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "ir/operands.h"
#include "ir/walk.h"
#include "passes/link/varyings.h"
#include "passes/optimize/components.h"
#include "passes/optimize/context.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

constexpr uint32_t kMaxLanes = 4;

// A component of a pair of varyings, by the pair's position among all.
struct LaneId {
  size_t pair = 0;
  uint32_t lane = 0;

  friend bool operator==(LaneId, LaneId) = default;
};

struct VaryingLane {
  bool is_read = false;
  // What every store gives it, if they agree, and the block of those stores, if they share one.
  Component written;
  Value block;
  bool is_unknown = false;
  // Where the fragment shader is to find it. Neither is set if it is not read.
  std::optional<uint64_t> constant;
  std::optional<LaneId> source;
};

// An output and the input that it feeds, both scalars or vectors of one type.
struct FedInput {
  Value output;
  Value input;
  ScalarType scalar;
  uint32_t lane_count;
  std::array<VaryingLane, kMaxLanes> lanes{};
  // Some use is not a plain load or store, such as `interpolateAtSample`.
  bool must_stay = false;
  // The lanes that still pass between the stages, and the input that then has them.
  std::vector<uint32_t> kept;
  Value narrow_input;
};

// The lanes that a use of a pointer into a varying touches.
std::pair<uint32_t, uint32_t> lanes_of(const ir::Module& module, const FedInput& pair,
                                       const ir::Access& access) {
  const std::optional<uint64_t> index =
      access.indices.empty() ? std::nullopt : ir::constant_bits(module, access.indices[0]);
  if (!index || *index >= pair.lane_count) {
    return {0, pair.lane_count};
  }
  return {static_cast<uint32_t>(*index), static_cast<uint32_t>(*index) + 1};
}

Value lane_of(ir::Builder& builder, Value value, uint32_t lane) {
  const ir::Module& module = builder.module();
  return module.op(module.type_of(value)) == Op::TypeVector ? builder.extract(value, lane) : value;
}

Value from_lanes(ir::Builder& builder, ScalarType scalar, std::span<const Value> lanes) {
  const auto count = static_cast<uint32_t>(lanes.size());
  return count == 1 ? lanes[0] : builder.construct(builder.vector_type(scalar, count), lanes);
}

// Makes `variable` private, and gives the varying of `count` lanes that takes its place, if any.
Value replace_with_narrow(ir::Builder& builder, Value variable, ScalarType scalar, size_t count) {
  ir::Module& module = builder.module();
  const Value narrow = count != 0 ? module.clone(variable) : Value{};
  if (narrow) {
    module[narrow].type =
        builder.pointer_type(ir::Variable(module, variable).storage(),
                             builder.vector_type(scalar, static_cast<uint32_t>(count)));
    module.insert_before(variable, narrow);
    module.entry_points.front().interface.push_back(narrow);
    ir::InterfaceVariable record = *module.interface.find(variable);
    record.variable = narrow;
    module.interface.add(std::move(record));
  }
  make_private(module, {variable});
  return narrow;
}

class VaryingNarrower {
 public:
  VaryingNarrower(const Program& program, StageModule& producer, StageModule& consumer)
      : writer_(producer.module), reader_(consumer.module) {
    find_pairs(varyings_of(program, producer, StorageClass::Output),
               varyings_of(program, consumer, StorageClass::Input));
  }

  bool run() {
    find_reads();
    find_writes();
    choose_sources();
    bool changed = false;
    for (FedInput& pair : pairs_) {
      pair.narrow_input = pair.input;
      if (pair.kept.size() < pair.lane_count) {
        narrow_output(pair);
        ir::Builder builder(reader_);
        pair.narrow_input = replace_with_narrow(builder, pair.input, pair.scalar, pair.kept.size());
        changed = true;
      }
    }
    for (const FedInput& pair : pairs_) {
      if (pair.narrow_input != pair.input) {
        rebuild_input(pair);
      }
    }
    return changed;
  }

 private:
  static std::pair<uint64_t, uint32_t> slot_of(const ir::Module& module, const Varying& varying) {
    return {varying.ranges.front().first,
            module.decoration_value(varying.variable, Decoration::Component).value_or(0)};
  }

  // Of a scalar or a vector that needs no capability and takes one location.
  static std::optional<ScalarType> plain_scalar(const ir::Module& module, const Varying& varying) {
    const Value type = ir::stored_type(module, varying.variable);
    const std::optional<ScalarType> scalar = ir::scalar_type_of(module, type);
    const bool is_plain = scalar && bit_width(*scalar) == 32 && module.op(type) != Op::TypeMatrix &&
                          !varying.ranges.empty();
    return is_plain ? scalar : std::nullopt;
  }

  // Transform feedback captures all of an output, and `sample` makes a shader run for each sample.
  void find_pairs(const std::vector<Varying>& outputs, const std::vector<Varying>& inputs) {
    std::map<std::pair<uint64_t, uint32_t>, const Varying*> by_slot;
    for (const Varying& output : outputs) {
      if (plain_scalar(writer_, output) && !ir::Variable(writer_, output.variable).initializer() &&
          !writer_.has_decoration(output.variable, Decoration::XfbBuffer)) {
        by_slot[slot_of(writer_, output)] = &output;
      }
    }
    for (const Varying& input : inputs) {
      const std::optional<ScalarType> scalar = plain_scalar(reader_, input);
      const Varying* output = scalar ? by_slot[slot_of(reader_, input)] : nullptr;
      const uint32_t count = ir::component_count(reader_, input.type);
      if (output != nullptr && plain_scalar(writer_, *output) == scalar &&
          ir::component_count(writer_, output->type) == count &&
          !reader_.has_decoration(input.variable, Decoration::Sample)) {
        pairs_.push_back({output->variable, input.variable, *scalar, count});
      }
    }
  }

  template <typename Visit>
  void for_each_use(ir::Module& module, Value FedInput::* side, const Visit& visit) {
    IdMap<ir::Instruction, FedInput*> pair_of;
    for (FedInput& pair : pairs_) {
      pair_of[pair.*side] = &pair;
    }
    ir::Builder builder(module);
    for_each_pointer_use(
        builder, [&](Value variable) { return pair_of.get(variable) != nullptr; },
        [&](const PointerUse& use) { visit(*pair_of.get(use.access.root), use); });
  }

  static void note_reads(FedInput& pair, std::pair<uint32_t, uint32_t> lanes) {
    for (uint32_t lane = lanes.first; lane < lanes.second; ++lane) {
      pair.lanes[lane].is_read = true;
    }
  }

  void find_reads() {
    IdMap<ir::Instruction, FedInput*> loaded_whole;
    for_each_use(reader_, &FedInput::input, [&](FedInput& pair, const PointerUse& use) {
      pair.must_stay |= reader_.op(use.user) != Op::Load;
      if (use.access.indices.empty()) {
        loaded_whole[use.user] = &pair;
      } else {
        note_reads(pair, lanes_of(reader_, pair, use.access));
      }
    });
    ir::for_each_instruction(reader_, [&](Value user) {
      ir::for_each_id_operand(reader_, user, [&](Value operand) {
        if (FedInput* const pair = loaded_whole.get(operand)) {
          note_use_of_whole(*pair, operand, user);
        }
      });
    });
  }

  void note_use_of_whole(FedInput& pair, Value whole, Value user) const {
    if (reader_.op(user) == Op::CompositeExtract) {
      pair.lanes[ir::CompositeExtract(reader_, user).path().front().index].is_read = true;
    } else if (reader_.op(user) == Op::VectorShuffle) {
      const ir::VectorShuffle shuffle(reader_, user);
      for (const ir::Operand chosen : shuffle.components()) {
        const Component component = pick_component(reader_, shuffle.vectors(), chosen.index);
        if (component.source == whole) {
          pair.lanes[component.index].is_read = true;
        }
      }
    } else if (!ir::is_debug_info(reader_, user)) {
      note_reads(pair, {0, pair.lane_count});
    }
  }

  static Component origin_of(Context& context, Value stored, uint32_t lane) {
    const ir::Module& module = context.module;
    if (module.op(module.type_of(stored)) == Op::TypeVector) {
      const Component component = trace_component(context, {stored, lane});
      if (!component.is_scalar()) {
        return component;
      }
      stored = component.source;
    }
    if (module.op(stored) != Op::CompositeExtract) {
      return {stored};
    }
    const ir::CompositeExtract extraction(module, stored);
    return module.op(module.type_of(extraction.composite())) == Op::TypeVector
               ? Component{extraction.composite(), extraction.path().front().index}
               : Component{stored};
  }

  void find_writes() {
    Context context(writer_, {});
    for_each_use(writer_, &FedInput::output, [&](FedInput& pair, const PointerUse& use) {
      if (writer_.op(use.user) != Op::Store) {
        pair.must_stay |= writer_.op(use.user) != Op::Load;
        return;
      }
      const auto [first, end] = lanes_of(writer_, pair, use.access);
      for (uint32_t index = first; index < end; ++index) {
        VaryingLane& lane = pair.lanes[index];
        const Component value = origin_of(context, ir::Store(writer_, use.user).object(), index);
        const Value block = writer_[use.user].parent;
        lane.is_unknown |= (!use.access.indices.empty() && end - first > 1) ||
                           (lane.written.source && lane.written != value);
        lane.block = !lane.written.source || lane.block == block ? block : Value{};
        lane.written = value;
      }
    });
  }

  // Equal for lanes that reach the fragment shader with the same value. Stores that share a block
  // run together, so their lanes hold the same when the shader ends.
  std::vector<uint32_t> identity_of(const FedInput& pair, const VaryingLane& lane) const {
    std::vector<uint32_t> identity = {lane.written.source.index, lane.written.index,
                                      lane.block.index};
    for (const auto& [module, variable] :
         {std::pair(&writer_, pair.output), std::pair(&reader_, pair.input)}) {
      identity.push_back((*module)[variable].flags.has(ir::Flag::RelaxedPrecision) ? 1 : 0);
      for (const Decoration decoration : {Decoration::Flat, Decoration::NoPerspective,
                                          Decoration::Centroid, Decoration::Invariant}) {
        identity.push_back(module->has_decoration(variable, decoration) ? 1 : 0);
      }
    }
    return identity;
  }

  // A lane is undefined on a path that does not store to it, so it may be the constant there too.
  void choose_sources() {
    std::map<std::vector<uint32_t>, LaneId> originals;
    for (size_t index = 0; index < pairs_.size(); ++index) {
      FedInput& pair = pairs_[index];
      for (LaneId id{index, 0}; id.lane < pair.lane_count; ++id.lane) {
        VaryingLane& lane = pair.lanes[id.lane];
        if (!pair.must_stay && !lane.is_unknown) {
          lane.constant = ir::constant_bits(writer_, lane.written.source);
        }
        if (pair.must_stay) {
          pair.kept.push_back(id.lane);
        } else if (lane.is_read && !lane.constant) {
          const bool is_known = lane.block && !lane.is_unknown;
          lane.source =
              is_known ? originals.emplace(identity_of(pair, lane), id).first->second : id;
        }
        if (lane.source == id) {
          pair.kept.push_back(id.lane);
        }
      }
    }
  }

  void narrow_output(const FedInput& pair) {
    ir::Builder builder(writer_);
    const Value narrow = replace_with_narrow(builder, pair.output, pair.scalar, pair.kept.size());
    if (!narrow) {
      return;
    }
    at_each_vertex(builder, [&] {
      const Value whole = builder.load(pair.output);
      SmallVector<Value, kMaxLanes> lanes;
      for (const uint32_t lane : pair.kept) {
        lanes.push_back(lane_of(builder, whole, lane));
      }
      builder.store(narrow, from_lanes(builder, pair.scalar, lanes));
    });
  }

  void rebuild_input(const FedInput& pair) {
    ir::Builder builder(reader_);
    move_to_start(builder, reader_.entry_points.front().function);
    builder.set_flags(reader_[pair.input].flags);
    SmallVector<Value, kMaxLanes> lanes;
    for (const VaryingLane& lane : std::span(pair.lanes).first(pair.lane_count)) {
      if (!lane.source) {
        lanes.push_back(builder.constant(pair.scalar, lane.constant.value_or(0)));
        continue;
      }
      const FedInput& holder = pairs_[lane.source->pair];
      const auto position = std::ranges::find(holder.kept, lane.source->lane) - holder.kept.begin();
      lanes.push_back(
          lane_of(builder, builder.load(holder.narrow_input), static_cast<uint32_t>(position)));
    }
    const Value whole = from_lanes(builder, pair.scalar, lanes);
    builder.set_flags({});
    builder.store(pair.input, whole);
  }

  ir::Module& writer_;
  ir::Module& reader_;
  std::vector<FedInput> pairs_;
};

}  // namespace

// The other stages that can come before a fragment shader write several vertices each.
bool narrow_varyings(const Program& program, StageModule& producer, StageModule& consumer) {
  return (producer.stage == Stage::Vertex || producer.stage == Stage::TessEvaluation) &&
         consumer.stage == Stage::Fragment && VaryingNarrower(program, producer, consumer).run();
}

}  // namespace gliss::passes

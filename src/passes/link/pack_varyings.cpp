#include "passes/link/pack_varyings.h"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "base/sort.h"
#include "ir/types.h"
#include "passes/link/split_varyings.h"
#include "passes/link/varyings.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

constexpr uint64_t kPromisedLocations = 16;
// What large devices have.
constexpr uint64_t kCommonLocations = 32;
// No packing brings more than this within any device's limit, and the search is quadratic.
constexpr uint64_t kMostLocationsPacked = 512;
constexpr uint32_t kComponents = 4;

// GLSL 4.60 section 4.4.1: variables that share a location agree in these.
constexpr Decoration kSharedQualifiers[] = {
    Decoration::Flat,         Decoration::NoPerspective,
    Decoration::Centroid,     Decoration::Sample,
    Decoration::Patch,        Decoration::PerPrimitiveEXT,
    Decoration::PerVertexKHR, Decoration::ExplicitInterpAMD};

// The scalar type without its sign, those qualifiers in both stages, and the stream.
using SharingKey = std::tuple<ScalarType, uint32_t, uint32_t, uint32_t>;

// An output without a location, and the input of its name. Either may be missing.
struct Link {
  std::optional<Varying> output;
  std::optional<Varying> input;

  uint64_t rows() const {
    return std::max(output ? output->location_count : 0, input ? input->location_count : 0);
  }
};

// A link as a rectangle: `rows` locations, and the same `width` components of each.
struct Tile {
  const Link* link = nullptr;
  uint64_t rows = 0;
  uint32_t width = kComponents;
  SharingKey key;
  uint32_t location = 0;
  uint32_t component = 0;
};

enum class PatchRows : uint8_t { Shared, Apart };

uint32_t qualifier_bits(const ir::Module& module, Value variable) {
  uint32_t bits = 0;
  for (const Decoration decoration : kSharedQualifiers) {
    bits = bits << 1U | (module.has_decoration(variable, decoration) ? 1U : 0U);
  }
  return bits;
}

class VaryingPacker {
 public:
  VaryingPacker(const Program& program, StageModule& producer, StageModule* consumer)
      : program_(program), producer_(producer), consumer_(consumer) {}

  void run() {
    gather();
    if (whole_locations_needed() <= kPromisedLocations) {
      return;
    }
    drop_unused();
    gather();
    if (whole_locations_needed() <= kPromisedLocations ||
        whole_locations_needed() > kMostLocationsPacked) {
      return;
    }
    std::vector<Tile> tiles = arrange();
    if (locations_needed(tiles) > kPromisedLocations) {
      split_loose_fits();
      gather();
      drop_unused();
      gather();
      tiles = arrange();
    }
    // Devices have room for patch varyings apart from the others, but not every tool lets the two
    // have the same numbers.
    if (locations_needed(tiles) > kCommonLocations) {
      tiles = arrange(PatchRows::Apart);
    }
    for (const Tile& tile : tiles) {
      place(producer_, tile.link->output, tile);
      if (consumer_ != nullptr) {
        place(*consumer_, tile.link->input, tile);
      }
    }
  }

 private:
  void gather() {
    std::map<std::string_view, Link> by_name;
    for (const Varying& output : varyings_of(program_, producer_, StorageClass::Output)) {
      by_name[output.link_name()].output = output;
    }
    if (consumer_ != nullptr) {
      for (const Varying& input : varyings_of(program_, *consumer_, StorageClass::Input)) {
        by_name[input.link_name()].input = input;
      }
    }
    links_.clear();
    written_ = {};
    for (const auto& [name, link] : by_name) {
      bool is_placed = false;
      for (const std::optional<Varying>& side : {link.output, link.input}) {
        for (size_t index = 0; side && index < side->ranges.size(); ++index) {
          written_.take(side->ranges[index]);
          is_placed = true;
        }
      }
      if (!is_placed) {
        links_.push_back(link);
      }
    }
  }

  uint64_t whole_locations_needed() const {
    NumberSpace space = written_;
    uint64_t end = 0;
    for (const Link& link : links_) {
      end = std::max(end, space.take_first_free({0, link.rows()}) + link.rows());
    }
    return end;
  }

  // The invocations of a patch or a mesh see each other's outputs.
  bool is_needed_by_producer(Value output) const {
    ir::Module& module = producer_.module;
    bool is_needed =
        module.has_decoration(output, Decoration::XfbBuffer) || producer_.stage == Stage::Mesh;
    if (producer_.stage == Stage::TessControl) {
      ir::Builder builder(module);
      const auto is_it = [&](Value root) { return root == output; };
      for_each_pointer_use(builder, is_it, [&](const PointerUse& use) {
        is_needed = is_needed || module.op(use.user) != Op::Store;
      });
    }
    return is_needed;
  }

  void drop_unused() {
    std::vector<Value> outputs;
    std::vector<Value> inputs;
    for (const Link& link : links_) {
      if (link.input && link.input->is_used) {
        continue;
      }
      if (link.input) {
        inputs.push_back(link.input->variable);
      }
      if (link.output && !is_needed_by_producer(link.output->variable)) {
        outputs.push_back(link.output->variable);
      }
    }
    make_private(producer_.module, outputs);
    if (consumer_ != nullptr) {
      make_private(consumer_->module, inputs);
    }
  }

  // An input without an output is soon removed, and gl_TexCoord has yet to get one length.
  static bool is_packed(const Link& link) {
    return link.output && link.output->source->role != InterfaceRole::TexCoord;
  }

  Tile tile_of(const Link& link) const {
    const ir::Module& module = producer_.module;
    const Value output = link.output->variable;
    const Value type = link.output->type;
    const Value element = ir::is_array(module, type) ? ir::element_type(module, type) : type;
    Tile tile = {&link, link.rows()};
    // Only scalars, vectors and plain arrays of them may have a Component decoration.
    const std::optional<ScalarType> scalar = ir::scalar_type_of(module, element);
    if (scalar && module.op(element) != Op::TypeMatrix) {
      const uint32_t each = bit_width(*scalar) == 64 ? 2 : 1;
      tile.width = std::min(each * ir::component_count(module, element), kComponents);
      tile.key = {is_integer(*scalar) ? integer_type(bit_width(*scalar), true) : *scalar,
                  qualifier_bits(module, output),
                  link.input ? qualifier_bits(consumer_->module, link.input->variable) : 0,
                  module.decoration_value(output, Decoration::Stream).value_or(0)};
    }
    return tile;
  }

  // The widest first, each in the first locations that have room.
  std::vector<Tile> arrange(PatchRows patch_rows = PatchRows::Shared) const {
    std::vector<Tile> tiles;
    for (const Link& link : links_) {
      if (is_packed(link)) {
        tiles.push_back(tile_of(link));
      }
    }
    sort_stably(tiles, [](const Tile& first, const Tile& second) {
      return std::tie(second.width, second.rows, first.link) <
             std::tie(first.width, first.rows, second.link);
    });
    struct Row {
      uint32_t filled = 0;
      SharingKey key;
    };
    std::vector<Row> common_rows;
    std::vector<Row> rows_of_patch;
    for (Tile& tile : tiles) {
      const bool is_apart =
          patch_rows == PatchRows::Apart &&
          producer_.module.has_decoration(tile.link->output->variable, Decoration::Patch);
      std::vector<Row>& rows = is_apart ? rows_of_patch : common_rows;
      for (;; ++tile.location) {
        tile.location = static_cast<uint32_t>(written_.find({tile.location, tile.rows}));
        rows.resize(std::max<size_t>(rows.size(), tile.location + tile.rows));
        tile.component = 0;
        for (const Row& row : std::span(rows).subspan(tile.location, tile.rows)) {
          const bool is_foreign = row.filled != 0 && row.key != tile.key;
          tile.component = std::max(tile.component, is_foreign ? kComponents : row.filled);
        }
        if (tile.component + tile.width <= kComponents) {
          break;
        }
      }
      std::ranges::fill(std::span(rows).subspan(tile.location, tile.rows),
                        Row{tile.component + tile.width, tile.key});
    }
    return tiles;
  }

  uint64_t locations_needed(const std::vector<Tile>& tiles) const {
    uint64_t end = 0;
    for (const Tile& tile : tiles) {
      end = std::max(end, tile.location + tile.rows);
    }
    for (const Link& link : links_) {
      end += link.output && !is_packed(link) ? link.rows() : 0;
    }
    return end;
  }

  // A vec3 leaves a gap, and what takes several locations may too, or have parts that are not read.
  bool gains_by_splitting(const Link& link) const {
    const ir::Module& module = producer_.module;
    const Value type = link.output->type;
    return link.rows() > 1 || !ir::scalar_type_of(module, type) ||
           ir::component_count(module, type) == 3;
  }

  void split_loose_fits() {
    std::vector<Varying> outputs;
    std::vector<Varying> inputs;
    for (const Link& link : links_) {
      if (link.output && link.input && gains_by_splitting(link) &&
          can_split(producer_, *link.output) && can_split(*consumer_, *link.input)) {
        outputs.push_back(*link.output);
        inputs.push_back(*link.input);
      }
    }
    if (!outputs.empty()) {
      split_into_scalars(producer_, outputs);
      split_into_scalars(*consumer_, inputs);
    }
  }

  static void place(StageModule& stage, const std::optional<Varying>& varying, const Tile& tile) {
    if (!varying) {
      return;
    }
    stage.module.decorate(varying->variable, Decoration::Location, tile.location);
    if (tile.component != 0) {
      stage.module.decorate(varying->variable, Decoration::Component, tile.component);
    }
  }

  const Program& program_;
  StageModule& producer_;
  StageModule* consumer_;
  // In alphabetical order.
  std::vector<Link> links_;
  // The locations that the source gave to other varyings.
  NumberSpace written_;
};

}  // namespace

void pack_varyings(const Program& program, StageModule& producer, StageModule* consumer) {
  VaryingPacker(program, producer, consumer).run();
}

}  // namespace gliss::passes

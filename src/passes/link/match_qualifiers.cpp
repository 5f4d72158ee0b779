#include "passes/link/match_qualifiers.h"

#include <map>
#include <utility>
#include <vector>

#include "ir/layout.h"
#include "ir/types.h"
#include "ir/views.h"
#include "passes/link/varyings.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;

constexpr Decoration kInterpolation[] = {Decoration::Flat, Decoration::NoPerspective,
                                         Decoration::Centroid, Decoration::Sample};

// What can have qualifiers: a variable, or a member of a block.
struct VaryingEnd {
  const Varying* whole = nullptr;
  ir::Subject subject;
  ir::Value type;
};

// By the location and the component at which each starts.
using VaryingEnds = std::map<std::pair<uint64_t, uint32_t>, VaryingEnd>;

void set_decoration(ir::Module& module, ir::Subject subject, Decoration decoration, bool holds) {
  if (holds) {
    module.decorate(subject, decoration);
  } else {
    module.remove_decoration(subject, decoration);
  }
}

// Afterwards each member can differ from the others.
void move_to_members(ir::Module& module, ir::Value variable, ir::Value block,
                     Decoration decoration) {
  if (module.has_decoration(variable, decoration)) {
    module.remove_decoration(variable, decoration);
    for (uint32_t member = 0; member < ir::StructType(module, block).member_count(); ++member) {
      module.decorate({block, member}, decoration);
    }
  }
}

VaryingEnds ends_of(ir::Module& module, const std::vector<Varying>& varyings) {
  ir::Layouts layouts(module);
  VaryingEnds ends;
  for (const Varying& varying : varyings) {
    if (varying.ranges.empty()) {
      continue;
    }
    uint64_t location = varying.ranges.front().first;
    const auto add = [&](ir::Subject subject, ir::Value type) {
      const uint32_t component =
          module.decoration_value(subject, Decoration::Component).value_or(0);
      ends.insert({{location, component}, {&varying, subject, type}});
    };
    const ir::Value block = ir::without_arrays(module, varying.type);
    if (!module.has_decoration(block, Decoration::Block)) {
      add(varying.variable, varying.type);
      continue;
    }
    for (const Decoration decoration : kInterpolation) {
      move_to_members(module, varying.variable, block, decoration);
    }
    move_to_members(module, varying.variable, block, Decoration::Invariant);
    for (uint32_t member = 0; member < ir::StructType(module, block).member_count(); ++member) {
      if (const auto written = module.decoration_value({block, member}, Decoration::Location)) {
        location = *written;
      }
      add({block, member}, ir::part_type(module, block, member));
      location += layouts.member_locations(block, member).value_or(0);
    }
  }
  return ends;
}

}  // namespace

void match_varying_qualifiers(const Program& program, StageModule& producer,
                              StageModule& consumer) {
  ir::Module& writer = producer.module;
  ir::Module& reader = consumer.module;
  const std::vector<Varying> written = varyings_of(program, producer, spirv::StorageClass::Output);
  const std::vector<Varying> read = varyings_of(program, consumer, spirv::StorageClass::Input);
  const VaryingEnds outputs = ends_of(writer, written);
  for (const auto& [place, input] : ends_of(reader, read)) {
    const auto found = outputs.find(place);
    if (found == outputs.end()) {
      continue;
    }
    const VaryingEnd& output = found->second;
    if (input.whole->is_used && writer.op(output.type) == ir::Op::TypeVector &&
        ir::component_count(reader, input.type) < ir::component_count(writer, output.type)) {
      program.diagnostics(consumer).fatal(
          input.whole->source->span, "glsl-input-too-short"_diag,
          "in OpenGL, '{}' must have all {} components of its output", input.whole->source->name,
          ir::component_count(writer, output.type));
    }
    for (const Decoration decoration : kInterpolation) {
      set_decoration(writer, output.subject, decoration,
                     reader.has_decoration(input.subject, decoration));
    }
    set_decoration(reader, input.subject, Decoration::Invariant,
                   writer.has_decoration(output.subject, Decoration::Invariant));
  }
}

}  // namespace gliss::passes

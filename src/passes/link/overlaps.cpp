#include "passes/link/overlaps.h"

#include <algorithm>

#include "base/stage_words.h"
#include "ir/decorations.h"
#include "ir/layout.h"
#include "ir/views.h"
#include "passes/link/varyings.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

// More than any device has, so an overlap that starts later than this is not worth finding.
constexpr uint64_t kMostLocationsCompared = 256;

// The components that a varying takes in one of its locations.
uint32_t component_mask(const ir::Module& module, ir::Layouts& layouts, const Varying& varying,
                        uint64_t location) {
  const Value variable = varying.variable;
  const auto mask_of = [&](ir::Subject subject, Value type, uint64_t first) {
    return layouts.components(type, location - first)
           << module.decoration_value(subject, Decoration::Component).value_or(0);
  };
  const Value element = ir::without_arrays(module, varying.type);
  const uint64_t start = module.decoration_value(variable, Decoration::Location).value_or(0);
  if (module.op(element) != Op::TypeStruct ||
      module.has_decoration(variable, Decoration::Location)) {
    return mask_of(variable, varying.type, start);
  }
  uint32_t mask = 0;
  uint64_t next = start;
  for (uint32_t member = 0; member < ir::StructType(module, element).member_count(); ++member) {
    const Value type = ir::StructType(module, element).member(member);
    const uint64_t first =
        module.decoration_value({element, member}, Decoration::Location).value_or(next);
    next = first + *layouts.member_locations(element, member);
    mask |= location >= first && location < next ? mask_of({element, member}, type, first) : 0;
  }
  return mask;
}

bool are_in_one_space(const ir::Module& module, Value one, Value other) {
  return module.decoration_value(one, Decoration::Index).value_or(0) ==
             module.decoration_value(other, Decoration::Index).value_or(0) &&
         ir::access_has_decoration(module, one, Decoration::Patch) ==
             ir::access_has_decoration(module, other, Decoration::Patch);
}

bool overlap(const ir::Module& module, ir::Layouts& layouts, const Varying& one,
             const Varying& other) {
  for (const NumberRange ours : one.ranges) {
    for (const NumberRange theirs : other.ranges) {
      const uint64_t first = std::max(ours.first, theirs.first);
      const uint64_t end = std::min({ours.end(), theirs.end(), first + kMostLocationsCompared});
      for (uint64_t at = first; at < end; ++at) {
        if ((component_mask(module, layouts, one, at) &
             component_mask(module, layouts, other, at)) != 0) {
          return are_in_one_space(module, one.variable, other.variable);
        }
      }
    }
  }
  return false;
}

std::string_view kind_of_varyings(Stage stage, StorageClass storage) {
  if (storage == StorageClass::Output) {
    return "outputs";
  }
  return stage == Stage::Vertex ? "attributes" : "inputs";
}

}  // namespace

void remove_unused_aliases(const Program& program, StageModule& stage) {
  if (stage.stage != Stage::Vertex && stage.stage != Stage::Fragment) {
    return;
  }
  ir::Module& module = stage.module;
  const std::vector<Varying> varyings = varyings_of(
      program, stage, stage.stage == Stage::Vertex ? StorageClass::Input : StorageClass::Output);
  ir::Layouts layouts(module);
  std::vector<Value> aliases;
  for (const Varying& varying : varyings) {
    const auto displaces_it = [&](const Varying& other) {
      return (other.is_used || &other < &varying) && overlap(module, layouts, other, varying);
    };
    if (!varying.is_used && std::ranges::any_of(varyings, displaces_it)) {
      aliases.push_back(varying.variable);
    }
  }
  make_private(module, aliases);
}

void refuse_overlaps(const Program& program, StageModule& stage) {
  ir::Layouts layouts(stage.module);
  for (const StorageClass storage : {StorageClass::Input, StorageClass::Output}) {
    const std::vector<Varying> varyings = varyings_of(program, stage, storage);
    for (auto later = varyings.begin(); later != varyings.end(); ++later) {
      const auto earlier = std::find_if(varyings.begin(), later, [&](const Varying& each) {
        return overlap(stage.module, layouts, each, *later);
      });
      if (earlier != later) {
        program.diagnostics(stage)
            .error(later->source->span, "aliased-in-vulkan"_diag,
                   "Vulkan has no aliased {}, but '{}' and '{}' overlap in the {} shader",
                   kind_of_varyings(stage.stage, storage), earlier->source->name,
                   later->source->name, kStageWords[static_cast<size_t>(stage.stage)].view())
            .note(earlier->source->span, "'{}' is declared here", earlier->source->name);
      }
    }
  }
}

}  // namespace gliss::passes

#include "passes/link/dead_outputs.h"

#include <algorithm>

#include "base/pipeline.h"
#include "passes/link/varyings.h"
#include "passes/variable_edits.h"

namespace gliss::passes {

void remove_dead_outputs(StageModule& producer, StageModule& consumer) {
  if (!feeds(producer.stage, consumer.stage) || producer.stage == Stage::TessControl ||
      producer.stage == Stage::Mesh) {
    return;
  }
  std::vector<LocationRange> read;
  std::vector<Value> unused;
  for (const Varying& input : varyings_of(consumer, spirv::StorageClass::Input)) {
    if (input.is_used) {
      read.insert(read.end(), input.ranges.begin(), input.ranges.end());
    } else {
      unused.push_back(input.variable);
    }
  }
  make_private(consumer.module, unused);
  const auto is_read = [&](LocationRange written) {
    return std::ranges::any_of(read, [&](LocationRange range) { return range.meets(written); });
  };
  std::vector<Value> dead;
  for (const Varying& output : varyings_of(producer, spirv::StorageClass::Output)) {
    if (std::ranges::none_of(output.ranges, is_read) &&
        !producer.module.has_decoration(output.variable, spirv::Decoration::XfbBuffer)) {
      dead.push_back(output.variable);
    }
  }
  make_private(producer.module, dead);
}

}  // namespace gliss::passes

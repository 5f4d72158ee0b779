#include "passes/link/dead_varyings.h"

#include <algorithm>

#include "passes/link/varyings.h"
#include "passes/variable_edits.h"

namespace gliss::passes {

void zero_unwritten_inputs(const Program& program, StageModule& producer, StageModule& consumer) {
  const NumberSpace written =
      locations_taken_by(varyings_of(program, producer, spirv::StorageClass::Output));
  std::vector<Value> unwritten;
  for (const Varying& input : varyings_of(program, consumer, spirv::StorageClass::Input)) {
    if (std::ranges::all_of(input.ranges,
                            [&](NumberRange range) { return written.is_free(range); })) {
      unwritten.push_back(input.variable);
    }
  }
  ir::Module& module = consumer.module;
  make_private(module, unwritten);
  ir::Builder builder(module);
  for (const Value variable : unwritten) {
    module.set_operands(variable, {ir::literal(spirv::StorageClass::Private),
                                   builder.null_constant(ir::stored_type(module, variable))});
  }
}

void remove_dead_outputs(const Program& program, StageModule& producer, StageModule& consumer) {
  if (producer.stage == Stage::TessControl || producer.stage == Stage::Mesh) {
    return;
  }
  std::vector<NumberRange> read;
  std::vector<Value> unused;
  for (const Varying& input : varyings_of(program, consumer, spirv::StorageClass::Input)) {
    if (input.is_used) {
      read.insert(read.end(), input.ranges.begin(), input.ranges.end());
    } else {
      unused.push_back(input.variable);
    }
  }
  make_private(consumer.module, unused);
  const auto is_read = [&](NumberRange written) {
    return std::ranges::any_of(read, [&](NumberRange range) { return range.meets(written); });
  };
  std::vector<Value> dead;
  for (const Varying& output : varyings_of(program, producer, spirv::StorageClass::Output)) {
    if (std::ranges::none_of(output.ranges, is_read) &&
        !producer.module.has_decoration(output.variable, spirv::Decoration::XfbBuffer)) {
      dead.push_back(output.variable);
    }
  }
  make_private(producer.module, dead);
}

}  // namespace gliss::passes

#include "ir/uniform_types.h"

#include <algorithm>

#include "ir/types.h"

namespace gliss::ir {

using spirv::Decoration;

// The checker limits how deeply types nest.
UniformTypes::Summary UniformTypes::summary(Value type) {
  type = without_arrays(module_, type);
  if (module_.op(type) != Op::TypeStruct || module_.has_decoration(type, Decoration::Block) ||
      module_.has_decoration(type, Decoration::BufferBlock)) {
    const bool is_data = scalar_type_of(module_, type) || is_pointer(module_, type);
    return {true, is_data, is_data ? 0U : 1U};
  }
  if (!summaries_.get(type).is_known) {
    Summary total{.is_known = true};
    for (const Value member : module_[type].operands()) {
      const Summary part = summary(member);
      total.has_data = total.has_data || part.has_data;
      total.descriptors = std::min<uint64_t>(total.descriptors + part.descriptors, UINT32_MAX);
    }
    summaries_[type] = total;
  }
  return summaries_.get(type);
}

UniformTypes::Position UniformTypes::position_of(Value type, uint64_t member) {
  Position position;
  for (const Value earlier : module_[type].operands().first(member)) {
    position.data_member += has_data(earlier) ? 1 : 0;
    position.descriptor += descriptor_count(earlier);
  }
  return position;
}

}  // namespace gliss::ir

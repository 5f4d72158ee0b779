#include "layout/packing.h"

#include <algorithm>

namespace gliss::layout {
namespace {

constexpr uint32_t kVec4Bytes = 16;

uint32_t aggregate_alignment(Packing packing, uint32_t alignment) {
  return packing == Packing::Std140 ? std::max(alignment, kVec4Bytes) : alignment;
}

}  // namespace

Footprint vector_footprint(Packing packing, uint32_t scalar_bytes, uint32_t lanes) {
  const uint32_t aligned_lanes = packing == Packing::Scalar ? 1 : (lanes > 2 ? 4 : lanes);
  return {uint64_t{scalar_bytes} * lanes, scalar_bytes * std::max(aligned_lanes, 1U)};
}

uint64_t array_stride(Packing packing, Footprint element) {
  return align_up(element.size, aggregate_alignment(packing, element.alignment));
}

Footprint array_footprint(Packing packing, Footprint element, uint64_t length) {
  const uint64_t stride = array_stride(packing, element);
  const uint32_t alignment = aggregate_alignment(packing, element.alignment);
  if (length != 0 && stride > kSaturatedSize / length) {
    return {kSaturatedSize, alignment};
  }
  // The scalar rules let the next member use the padding of the last element.
  const uint64_t unused = packing == Packing::Scalar && length != 0 ? stride - element.size : 0;
  return {stride * length - unused, alignment};
}

Footprint struct_footprint(Packing packing, Footprint members) {
  const uint32_t alignment = aggregate_alignment(packing, members.alignment);
  const uint64_t size =
      packing == Packing::Scalar ? members.size : align_up(members.size, alignment);
  return {std::min(size, kSaturatedSize), alignment};
}

}  // namespace gliss::layout

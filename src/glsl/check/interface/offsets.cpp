#include "glsl/check/interface/offsets.h"

#include <algorithm>
#include <vector>

#include "base/sort.h"
#include "gliss/options.h"
#include "glsl/check/declarations/array_lengths.h"
#include "glsl/check/interface/interface_state.h"

namespace gliss::glsl {
namespace {

bool check_alignment(Context& context, const Member& member, layout::Footprint footprint) {
  const Layout::Number written = context.types[member.qualifiers.layout].offset;
  if (!written) {
    return true;
  }
  const Type& type = context.types[member.type];
  const bool is_relaxed = type.is(TypeKind::Vector) && context.options.hlsl_offsets &&
                          !layout::straddles_register(*written, footprint.size);
  const uint32_t alignment = is_relaxed ? bit_width(type.scalar) / 8 : footprint.alignment;
  if (alignment != 0 && *written % alignment != 0) {
    // GLSL 4.60 section 4.4.5: an offset is a multiple of the type's base alignment. glslc moves
    // the member in silence, away from where the host puts it.
    context.error(member.span, "offset-misaligned"_diag,
                  "the offset of '{}' must be a multiple of {}", context.text(member.name),
                  alignment);
    return false;
  }
  return true;
}

// OpenGL wants offsets in rising order; Vulkan only wants no overlap.
void check_overlaps(Context& context, std::vector<Claim>& claims) {
  if (context.language.follows(kVulkanRules) &&
      !std::ranges::is_sorted(claims, {}, &Claim::first)) {
    sort_stably(claims, {}, &Claim::first);
  }
  for (size_t index = 1; index < claims.size(); ++index) {
    const Claim& before = claims[index - 1];
    if (claims[index].first < before.end) {
      // GLSL 4.60 section 4.4.5: members do not share bytes.
      context
          .error(claims[index].span, "offset-overlap"_diag,
                 "offset {} lies in or before another member", claims[index].first)
          .note(before.span, "this one {}",
                before.end == UINT64_MAX ? "runs to the end of the block"
                                         : format("ends at {}", before.end));
      return;
    }
  }
}

}  // namespace

void check_offsets(Context& context, StructId block) {
  const Struct& declared = context.types[block];
  const Layout& layout = context.types[declared.qualifiers.layout];
  if (!layout.packing) {
    return;
  }
  Footprints& footprints = context.interface_state.footprints;
  const MemoryRules block_rules = {*layout.packing, layout.order == MatrixOrder::RowMajor};
  const std::vector<uint64_t> offsets = footprints.member_offsets(block, block_rules);
  std::vector<Claim> claims;
  claims.reserve(offsets.size());
  for (const Member& member : declared.members) {
    // The device decides how large a descriptor is, and so where the rest lies.
    if (context.types[member.type].has(Trait::Opaque)) {
      break;
    }
    const MemoryRules rules = footprints.rules_of(member, block_rules);
    const layout::Footprint footprint = footprints.of(member.type, rules);
    if (!check_alignment(context, member, footprint)) {
      return;
    }
    const bool is_endless = is_runtime_array(context, declared, member);
    const uint64_t offset = offsets[claims.size()];
    const uint64_t end = is_endless ? UINT64_MAX : offset + footprint.size;
    // SPIR-V's offsets and strides are 32-bit numbers. Past the first element of an array that ends
    // the block, none is needed.
    const bool ends_block =
        &member == &declared.members.back() && context.types[member.type].is(TypeKind::Array);
    if ((ends_block ? offset + footprints.array_stride(member.type, rules) : end) > UINT32_MAX) {
      context.error(member.span, "block-too-large"_diag,
                    "'{}' ends past 4 GB, the most that a block can hold",
                    context.text(member.name));
      return;
    }
    claims.push_back({.first = context.types[member.qualifiers.layout].offset.value_or(offset),
                      .end = end,
                      .span = member.span});
  }
  check_overlaps(context, claims);
}

}  // namespace gliss::glsl

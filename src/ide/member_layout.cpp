#include "ide/member_layout.h"

#include <algorithm>
#include <utility>

namespace gliss::ide {

MemberLayouts::MemberLayouts(const AnalyzedShader& shader)
    : types_(shader.types()), footprints_(types_, shader.options().hlsl_offsets) {
  // A struct's members are declared before it, so one pass finds all that hold an error.
  IdMap<glsl::Struct, uint8_t> is_sound;
  for (const glsl::StructId id : types_.struct_ids()) {
    const auto has_size = [&](const glsl::Member& member) {
      const glsl::Type& type = types_[types_.without_arrays(member.type)];
      return type.is_basic() || type.is(glsl::TypeKind::Reference) ||
             (type.is(glsl::TypeKind::Struct) && is_sound.get(type.structure) != 0);
    };
    is_sound[id] = std::ranges::all_of(types_[id].members, has_size) ? 1 : 0;
    const glsl::Layout& declared = types_[types_[id].qualifiers.layout];
    if (is_sound[id] != 0 && declared.packing &&
        !declared.flags.has(glsl::LayoutFlag::UnspecifiedPacking)) {
      lay_out(id, {*declared.packing, declared.order == glsl::MatrixOrder::RowMajor});
    }
  }
}

void MemberLayouts::lay_out(glsl::StructId structure, glsl::MemoryRules rules) {
  if (std::ranges::count(layouts_[structure], rules, &StructLayout::rules) != 0) {
    return;
  }
  StructLayout laid_out = {rules};
  const std::vector<uint64_t> offsets = footprints_.member_offsets(structure, rules);
  for (const glsl::Member& member : types_[structure].members) {
    const glsl::MemoryRules inner = footprints_.rules_of(member, rules);
    MemberPlace place = {offsets[laid_out.members.size()], footprints_.of(member.type, inner).size};
    if (types_[member.type].is(glsl::TypeKind::Array)) {
      place.stride = footprints_.array_stride(member.type, inner);
    }
    laid_out.members.push_back(place);
    laid_out.size = std::max(laid_out.size, place.offset + place.size);
    const glsl::Type& element = types_[types_.without_arrays(member.type)];
    if (element.is(glsl::TypeKind::Struct)) {
      lay_out(element.structure, inner);
    }
  }
  layouts_[structure].push_back(std::move(laid_out));
}

std::string_view packing_name(layout::Packing packing) {
  switch (packing) {
    case layout::Packing::Std140:
      return "std140";
    case layout::Packing::Std430:
      return "std430";
    case layout::Packing::Scalar:
      break;
  }
  return "scalar";
}

}  // namespace gliss::ide

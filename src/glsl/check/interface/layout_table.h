// The names that can stand in `layout(...)`, where each may be used, and what it sets.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/static_table.h"
#include "glsl/availability/availability.h"
#include "glsl/check/interface/interface_state.h"

namespace gliss::glsl {

enum class LayoutPlace : uint8_t {
  Variable,
  Block,
  Member,
  // `layout(...) uniform;` and the like.
  Default,
  // The redeclaration of a built-in variable.
  Builtin,
  // A function that is a subroutine.
  Subroutine,
  // `layout(...) name;`.
  ExistingVariable,
  // No layout means anything on these three.
  Function,
  StructMember,
  // A declaration with a type and no variable.
  Type,
};

using LayoutPlaces = Flags<LayoutPlace, uint16_t>;

// Each comment says what a row's `code` holds.
enum class LayoutAction : uint8_t {
  // A NumberField.
  Number,
  // A spirv::ImageFormat.
  Format,
  // The same, for a name that gives only a size and has a row for each type of texel.
  SizedFormat,
  // A layout::Packing.
  Packing,
  UnspecifiedPacking,
  // A MatrixOrder.
  Order,
  // A LayoutFlag.
  Flag,
  // A spirv::ExecutionMode.
  Mode,
  // A spirv::Decoration.
  Decoration,
  // A spirv::Capability.
  Capability,
  // The axis.
  WorkgroupSize,
  WorkgroupSizeId,
  TileShadingRate,
  ViewCount,
  // No code; its value need not be a constant.
  HeapOffset,
  // Means something to the API or to the redeclaration that it stands on, but nothing in SPIR-V.
  Nothing,
};

enum class NumberField : uint8_t {
  Location,
  Component,
  Index,
  Set,
  Binding,
  Offset,
  Align,
  InputAttachmentIndex,
  ConstantId,
  Stream,
  XfbBuffer,
  XfbOffset,
  XfbStride,
  BufferReferenceAlign,
  DescriptorStride,
  DescriptorSize,
};

struct LayoutTargets {
  Flags<Storage, uint32_t> storages;
  LayoutPlaces places;
};

// What glslc makes of a layout outside its targets.
enum class WhenMisplaced : uint8_t {
  Refused,
  // Ignored on a parameter and a member of a struct.
  IgnoredInTypes,
  // Ignored on a parameter, a member, a default and a variable that is already declared.
  IgnoredOnParts,
  Ignored,
};

struct LayoutRow {
  InlineText<39> name;
  LayoutAction action = LayoutAction::Nothing;
  uint32_t code = 0;
  bool takes_value = false;
  LayoutTargets targets;
  Availability availability = kAlways;
  ModeGroup group = ModeGroup::None;
  // For a format, the type of its texels.
  ScalarType texel = ScalarType::Float;
  // For LayoutPlace::Builtin, the variable that it belongs on.
  spirv::BuiltIn builtin = spirv::BuiltIn::Position;
  WhenMisplaced when_misplaced = WhenMisplaced::Refused;
  // For a row that only glslc has, and not the specifications.
  bool is_pedantic = false;
};

// `name` is in lower case. Several rows may share it, for different places.
std::span<const LayoutRow> find_layout_rows(std::string_view name);
std::span<const LayoutRow> all_layout_rows();

// Null for ImageFormat::Unknown.
const LayoutRow* find_format_row(spirv::ImageFormat format);

}  // namespace gliss::glsl

// The tables of `gl_*` variables and of the blocks that hold some of them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "base/interface_role.h"
#include "base/static_table.h"
#include "glsl/availability/availability.h"
#include "glsl/types/qualifiers.h"

namespace gliss::glsl {

enum class BuiltinBlock : uint8_t {
  PerVertexOut,
  PerVertexIn,
  PerVertexControlOut,
  MeshVertices,
  MeshPrimitives,
  MeshVerticesNV,
  MeshPrimitivesNV,
};

// What only the compatibility profile has kept.
inline constexpr Availability kCompatibility = desktop(110).until(140, kNever).under(Rules::OpenGL);

// Lengths that are not a plain number.
inline constexpr uint8_t kNotArray = 0;
inline constexpr uint8_t kSizedByUse = 255;
inline constexpr uint8_t kSizedByDrawBuffers = 254;
inline constexpr uint8_t kSizedByDualSourceBuffers = 253;

struct BuiltinVariable {
  InlineText<43> name;
  // The keyword of the type, or of the element type.
  InlineText<9> type;
  Storage storage = Storage::In;
  // Without one, it is an ordinary variable that a later pass gives the meaning of its `role`.
  std::optional<spirv::BuiltIn> builtin;
  Availability availability;
  uint8_t length = kNotArray;
  Precision precision = Precision::High;
  bool is_redeclarable = false;
  // For a member, the blocks that have it.
  Flags<BuiltinBlock, uint8_t> blocks;
  QualifierSet qualifiers;
  InterfaceRole role = InterfaceRole::None;

  constexpr BuiltinVariable as(InterfaceRole meaning) const {
    BuiltinVariable row = *this;
    row.role = meaning;
    return row;
  }
  constexpr BuiltinVariable array(uint8_t count) const {
    BuiltinVariable row = *this;
    row.length = count;
    return row;
  }
  constexpr BuiltinVariable medium() const {
    BuiltinVariable row = *this;
    row.precision = Precision::Medium;
    return row;
  }
  constexpr BuiltinVariable redeclarable() const {
    BuiltinVariable row = *this;
    row.is_redeclarable = true;
    return row;
  }
  constexpr BuiltinVariable with(QualifierSet more) const {
    BuiltinVariable row = *this;
    row.qualifiers.add(more);
    return row;
  }
};

struct BuiltinBlockRow {
  BuiltinBlock block = BuiltinBlock::PerVertexOut;
  InlineText<23> type_name;
  // Empty for a block whose members are named directly. A block with a name is an array.
  InlineText<23> name;
  Storage storage = Storage::Out;
  Availability availability;
  QualifierSet qualifiers;
};

// Variables outside blocks. Of the rows for one name, the first available one counts.
std::span<const BuiltinVariable> find_builtin_variables(std::string_view name, uint32_t hash);
std::span<const BuiltinVariable> all_builtin_variables();

std::span<const BuiltinBlockRow> builtin_blocks();
// In the order that they have in their blocks.
std::span<const BuiltinVariable> builtin_block_members();

}  // namespace gliss::glsl

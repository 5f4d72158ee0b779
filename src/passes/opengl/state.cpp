#include "passes/opengl/state.h"

#include <bit>
#include <iterator>

#include "base/static_table.h"
#include "ir/types.h"

namespace gliss::passes {
namespace {

struct StateRow {
  InlineText<23> name;
  ScalarType type;
  uint32_t default_bits;
};

constexpr auto kOneAsBits = std::bit_cast<uint32_t>(1.0F);

// In the order of GlState. The defaults are OpenGL's initial state, but for the two switches that
// would make Vulkan ignore what the shader writes: a program that writes a clip distance or a point
// size turns those on.
constexpr StateRow kStateRows[] = {
    {"gl_ClipDistanceMask", ScalarType::Uint, UINT32_MAX},
    {"gl_VertexProgramTwoSide", ScalarType::Bool, 0},
    {"gl_FixedPointSize", ScalarType::Float, kOneAsBits},
    {"gl_ProgramPointSize", ScalarType::Bool, 1},
    {"gl_DrawIsIndexed", ScalarType::Bool, 0},
    {"gl_PatchOuterLevel0", ScalarType::Float, kOneAsBits},
    {"gl_PatchOuterLevel1", ScalarType::Float, kOneAsBits},
    {"gl_PatchOuterLevel2", ScalarType::Float, kOneAsBits},
    {"gl_PatchOuterLevel3", ScalarType::Float, kOneAsBits},
    {"gl_PatchInnerLevel0", ScalarType::Float, kOneAsBits},
    {"gl_PatchInnerLevel1", ScalarType::Float, kOneAsBits},
};
static_assert(std::size(kStateRows) == static_cast<size_t>(GlState::PatchInnerLevel1) + 1);

}  // namespace

Value declare_state(ir::Builder& builder, GlState state) {
  const auto id = static_cast<uint32_t>(state);
  const StateRow& row = kStateRows[id];
  const Value constant = builder.spec_constant(row.type, row.default_bits, id);
  builder.module().set_name(constant, row.name.view());
  return constant;
}

Value builtin_input(ir::Builder& builder, spirv::BuiltIn builtin, Value type) {
  Value variable = find_builtin(builder.module(), spirv::StorageClass::Input, builtin).variable;
  if (!variable) {
    variable = builder.global_variable(spirv::StorageClass::Input, type);
    builder.module().decorate(variable, builtin);
  }
  return variable;
}

bool is_accessed(ir::Builder& builder, const BuiltinPlace& place) {
  bool is_found = false;
  const auto is_it = [&](Value root) { return root == place.variable; };
  for_each_pointer_use(builder, is_it, [&](const PointerUse& use) {
    is_found = is_found || !place.member || use.access.indices.empty() ||
               ir::constant_bits(builder.module(), use.access.indices[0]) == *place.member;
  });
  return is_found;
}

}  // namespace gliss::passes

// The uniforms by which OpenGL shows a shader its own state (GLSL 4.60 section 7.4).
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "base/interface_role.h"
#include "base/static_table.h"
#include "gliss/limits.h"
#include "glsl/availability/availability.h"

namespace gliss::glsl {

struct StateUniform {
  InlineText<47> name;
  // A type's keyword, or the name of a StateStruct.
  InlineText<27> type;
  // Set for an array.
  std::optional<Limit> length;
  Availability availability;
  InterfaceRole role = InterfaceRole::None;
};

struct StateStruct {
  InlineText<27> name;
  Availability availability;
  // Words with a space after each. A type's keyword applies to the names that follow it.
  InlineText<191> members;
};

// Each gives null for any other name.
const StateUniform* find_state_uniform(std::string_view name, uint32_t hash);
const StateStruct* find_state_struct(std::string_view name);

std::span<const StateUniform> all_state_uniforms();

}  // namespace gliss::glsl

// What a shader's subroutines are (GLSL 4.60 section 6.1.2). Once it is checked, a subroutine
// uniform is a `uint`, and a call through it is a call of its type's dispatcher.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "glsl/tree/nodes.h"

namespace gliss::glsl {

struct SubroutineType {
  Name name;
  // Takes a uniform's value before the type's own parameters, and calls the function that it picks.
  FunctionId dispatcher;
};

struct Subroutine {
  FunctionId function;
  std::vector<Name> types;
  // The value that picks it. After checking, each has one.
  std::optional<uint32_t> index;
};

struct SubroutineUniform {
  VariableId variable;
  Name type;
};

struct Subroutines {
  std::vector<Subroutine> of_type(Name type) const {
    std::vector<Subroutine> found;
    for (const Subroutine& each : functions) {
      if (std::ranges::find(each.types, type) != each.types.end()) {
        found.push_back(each);
      }
    }
    return found;
  }

  // Empty for any variable but a subroutine uniform.
  std::vector<Subroutine> choices_of(VariableId variable) const {
    const auto found = std::ranges::find(uniforms, variable, &SubroutineUniform::variable);
    return found != uniforms.end() ? of_type(found->type) : std::vector<Subroutine>();
  }

  std::vector<SubroutineType> types;
  std::vector<Subroutine> functions;
  // Filled in when checking ends.
  std::vector<SubroutineUniform> uniforms;
};

}  // namespace gliss::glsl

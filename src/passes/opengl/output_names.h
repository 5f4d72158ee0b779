// Finds the part of a stage's outputs that one of OpenGL's names stands for, such as "trail[2]",
// "Block.member" or "gl_Position".
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "ir/module.h"

namespace gliss::passes {

struct OutputPart {
  ir::Value variable;
  // The elements and members on the way to it.
  std::vector<uint32_t> path;
  ir::Value type;

  // Whether one of the two holds the other.
  bool meets(const OutputPart& other) const;
};

std::optional<OutputPart> find_output(const ir::Module& module, std::string_view name);

}  // namespace gliss::passes

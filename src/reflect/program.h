// The stages of an OpenGL program as the data of include/gliss/program_reflection.h.
#pragma once

#include <optional>
#include <span>

#include "gliss/link.h"
#include "gliss/program_reflection.h"
#include "ir/module.h"

namespace gliss::reflection {

struct WrittenStage {
  // Changed only by interning constants.
  ir::Module& module;
  const LinkedStage& written;
};

// `is_flipped` says whether OpenGL's top row is the first of the image, if that is known.
ProgramReflection describe_program(std::span<const WrittenStage> stages,
                                   std::optional<bool> is_flipped);

}  // namespace gliss::reflection

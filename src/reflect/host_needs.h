// What the host must set up for one OpenGL program, because no shader can.
#pragma once

#include <optional>
#include <span>

#include "reflect/program.h"

namespace gliss::reflection {

// `program` has all its other lists.
HostNeeds describe_host_needs(std::span<const WrittenStage> stages,
                              const ProgramReflection& program, std::optional<bool> is_flipped);

}  // namespace gliss::reflection

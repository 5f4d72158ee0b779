// How control can leave a statement. Only constant conditions are evaluated.
#pragma once

#include "glsl/tree/shader.h"

namespace gliss::glsl {

bool can_reach_end(const Shader& shader, StmtId statement);

}  // namespace gliss::glsl

// Statements, as structured control flow. Code that cannot be reached is dropped.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Leaves the builder in a terminated block exactly if control cannot pass the statement.
void lower_statement(Context& context, glsl::StmtId statement);

}  // namespace gliss::lower

// Statements, as structured control flow. Code that cannot be reached is dropped.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Leaves the builder in a terminated block exactly if control cannot pass the statement.
void lower_statement(Context& context, glsl::StmtId statement);
// The same for the list that starts with `first`.
void lower_statements(Context& context, glsl::StmtId first);

}  // namespace gliss::lower

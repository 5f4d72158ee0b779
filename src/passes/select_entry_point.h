// Keeps the entry points with one name, and removes the functions and variables that only the
// others use. It is a fatal error if there is no such entry point.
#pragma once

#include <string_view>

#include "base/diagnostics.h"
#include "ir/module.h"

namespace gliss::passes {

void select_entry_point(ir::Module& module, std::string_view name, Diagnostics& diagnostics);

}  // namespace gliss::passes

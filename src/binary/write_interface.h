// The variables that an OpEntryPoint lists.
#pragma once

#include <vector>

#include "ir/module.h"

namespace gliss::binary {

// In no particular order, and perhaps some twice.
std::vector<ir::Value> listed_variables(const ir::Module& module, const ir::EntryPoint& entry);

}  // namespace gliss::binary

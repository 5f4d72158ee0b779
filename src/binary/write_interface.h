// The variables that an OpEntryPoint lists.
#pragma once

#include <vector>

#include "binary/encoder.h"
#include "ir/module.h"

namespace gliss::binary {

// In no particular order, and perhaps some twice.
// The encoder has written the functions.
std::vector<ir::Value> listed_variables(const ir::Module& module, const ir::EntryPoint& entry,
                                        const Encoder& encoder);

}  // namespace gliss::binary

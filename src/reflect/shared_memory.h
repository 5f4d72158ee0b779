// How much of a device's workgroup memory an entry point takes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "ir/layout.h"

namespace gliss::reflection {

// `used` has the globals that the entry point reaches.
std::optional<uint64_t> shared_memory_bytes(const ir::Module& module, ir::Layouts& layouts,
                                            std::span<const ir::Value> used);

}  // namespace gliss::reflection

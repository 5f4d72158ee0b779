// A header for C and C++ that holds the variants of a shader, and a function that finds one.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "cli/jobs/variants.h"

namespace gliss::cli {

// `modules` has one for each combination of the macros' values, with the last macro changing
// fastest. Equal modules are stored once. Fails if `name` cannot start a name in C.
std::string variant_table_header(std::string_view name, std::span<const VariedMacro> macros,
                                 std::span<const std::span<const uint32_t>> modules);

}  // namespace gliss::cli

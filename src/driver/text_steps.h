// The steps that a module takes to text, whether it was lowered or read. Nothing on the way to
// SPIR-V calls these, so the linker leaves the back ends out of the libraries that have no text.
#pragma once

#include "driver/plan.h"
#include "gliss/text.h"
#include "passes/program.h"
#include "passes/runner.h"

namespace gliss::driver {

// Changes a plan for SPIR-V into one for the API that reads the text, runs it, fixes the constants
// that the host has chosen, and optimises.
void prepare_for_text(Plan plan, const passes::Program& program, OptimizationLevel level,
                      const TextOptions& options, const passes::PassRunner& run);

// Gives the module to its back end, after which it is of no further use.
TextStage write_text(const Plan& plan, const passes::Program& program, size_t stage,
                     const TextOptions& options, const passes::PassRunner& run,
                     std::span<const TextStage> earlier_stages = {});

}  // namespace gliss::driver

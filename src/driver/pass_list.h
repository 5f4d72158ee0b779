// The one list of passes, for source text and for SPIR-V alike. It is in parts, since a
// linked program can be optimised, and then written, some time after it was first needed.
#pragma once

#include <cstdint>
#include <vector>

#include "driver/plan.h"
#include "passes/program.h"
#include "passes/runner.h"

namespace gliss::driver {

// Verifies the module after each pass in builds with assertions, and shows it to a listener. It
// refers to both arguments.
passes::PassRunner make_runner(const PassTrace& trace, Diagnostics& diagnostics);

// Makes the modules mean what the source or the options say, and gives them their numbers.
void run_rewrites(const Plan& plan, const passes::Program& program, const passes::PassRunner& run);

void run_optimizer(const Plan& plan, OptimizationLevel level, const passes::Program& program,
                   const passes::PassRunner& run);

// For GLSL and ESSL as output, once the varyings are final.
void match_stages_for_opengl(const Plan& plan, const passes::Program& program,
                             const passes::PassRunner& run);

// Abandons the compilation if the module passes a limit of SPIR-V or of the stage's options.
std::vector<uint32_t> write_module(const passes::Program& program, passes::StageModule& stage,
                                   bool strips, const passes::PassRunner& run);

}  // namespace gliss::driver

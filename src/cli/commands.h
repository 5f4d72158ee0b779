// The things that the program can be asked to do, a file each. Each returns the exit status, or
// throws CommandError.
#pragma once

#include <span>
#include <string_view>

#include "cli/flags.h"

namespace gliss::cli {

// What `gliss` does without a subcommand, and the same under glslc's name.
int run_compile(Arguments arguments);
int run_glslc(Arguments arguments);

int run_batch(Arguments arguments);
int run_dis(Arguments arguments);
int run_opt(Arguments arguments);
int run_link(Arguments arguments);
int run_reflect(Arguments arguments);

struct Subcommand {
  std::string_view name;
  int (*run)(Arguments arguments);
  std::string_view operands;
  std::string_view help;
};

inline constexpr Subcommand kSubcommands[] = {
    {"batch", run_batch, "JOBS", "Run many compile commands on all cores"},
    {"dis", run_dis, "MODULE", "Print a SPIR-V module as text"},
    {"opt", run_opt, "MODULE", "Optimise or specialise a SPIR-V module"},
    {"link", run_link, "FILE... -o FOLDER", "Compile the stages of a program together"},
    {"reflect", run_reflect, "FILE", "Describe a shader's interface as JSON or as C structs"},
};

}  // namespace gliss::cli

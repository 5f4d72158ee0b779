// The things that the program can be asked to do, a file each.
#pragma once

#include <string_view>

#include "cli/flags.h"
#include "cli/jobs/request.h"

namespace gliss::cli {

// These read a command into jobs. The first is `gliss` without a subcommand, and `glslc`.
void read_compile_request(Arguments arguments, FileCache& files, Request& request);
void read_batch_request(Arguments arguments, FileCache& files, Request& request);
void read_link_request(Arguments arguments, FileCache& files, Request& request);
void read_reflect_request(Arguments arguments, FileCache& files, Request& request);

// These do their work at once. Each returns the exit status, or throws CommandError.
int run_dis(Arguments arguments);
int run_opt(Arguments arguments);
int run_lsp(Arguments arguments);

struct Subcommand {
  std::string_view name;
  // Null for one that has `read`.
  int (*run)(Arguments arguments);
  std::string_view operands;
  std::string_view help;
  RequestReader read = nullptr;
};

inline constexpr Subcommand kSubcommands[] = {
    {"batch", nullptr, "JOBS", "Run many compile commands on all cores", read_batch_request},
    {"dis", run_dis, "MODULE", "Print a SPIR-V module as text"},
    {"opt", run_opt, "MODULE", "Optimise or specialise a SPIR-V module"},
    {"link", nullptr, "FILE... -o FOLDER", "Compile the stages of a program together",
     read_link_request},
    {"reflect", nullptr, "FILE...", "Describe shaders as JSON or as a C header",
     read_reflect_request},
    {"lsp", run_lsp, "", "Serve an editor, as a language server"},
};

constexpr const Subcommand* find_subcommand(std::string_view name) {
  for (const Subcommand& subcommand : kSubcommands) {
    if (subcommand.name == name) {
      return &subcommand;
    }
  }
  return nullptr;
}

}  // namespace gliss::cli

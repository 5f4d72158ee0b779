// gliss batch [FLAGS] JOBS

#include <string>
#include <vector>

#include "cli/commands.h"
#include "cli/jobs/job_list.h"
#include "cli/run_flags.h"

namespace gliss::cli {
namespace {

constexpr std::string_view kUsage = R"(Usage: gliss batch [FLAGS] JOBS

Runs many commands of gliss, glslc and glslangValidator in one process, and makes the folders of
their outputs. Each file is read once, messages come in the order of the commands, and the outputs
are those of single runs. Commands must not depend on each other.

JOBS, or with '-' the standard input, is either of:
  - A command a line, quoted as for a shell. The name 'gliss' may be left out. '#' starts a comment.
  - A compile_commands.json. Entries for other programs are passed over.

)";

struct State {
  Arguments& arguments;
  RunOptions& run;
  bool wants_help = false;
};

constexpr Flag<State> kFlags[] = {
    {{"-j", Form::Either, "N", "Use N threads; the default is one on each core"},
     set_threads<State>},
    kUpdateFlag<State>,
    kRecordFlag<State>,
    kWatchFlag<State>,
    {{"-h --help", Form::Switch, "", "Print this text"},
     [](State& state, std::string_view) { state.wants_help = true; }},
};

}  // namespace

void read_batch_request(Arguments arguments, FileCache& files, Request& request) {
  request.run = {.threads = 0, .makes_folders = true};
  State state{arguments, request.run};
  std::vector<std::string> paths;
  read_flags<State>(arguments, kFlags, state,
                    [&](std::string_view path) { paths.emplace_back(path); });
  if (state.wants_help) {
    request.listing = std::string(kUsage) + describe_flags<State>(kFlags);
    return;
  }
  if (paths.size() != 1) {
    fail("'gliss batch' needs one file of jobs");
  }
  request.run.record_stem = paths.front();
  // All commands are read before any runs, so a mistake in one leaves no outputs behind.
  request.jobs = read_all_jobs(paths.front(), files);
}

}  // namespace gliss::cli

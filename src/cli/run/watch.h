// `--watch`: a round of updating after each edit, until the program is ended.
#pragma once

#include <functional>

#include "cli/jobs/request.h"

namespace gliss::cli {

// `first_files` has what was read for `request`: a list of jobs, and files of flags and of limits.
// When one of those changes, `read_again` gives the new jobs, or throws CommandError.
[[noreturn]] void watch(const Request& request, FileCache& first_files,
                        const std::function<Jobs(FileCache&)>& read_again);

}  // namespace gliss::cli

// A command with glslang's flags as a job, for a batch or an editor.
#pragma once

#include "cli/jobs/request.h"

namespace gliss::cli {

void read_glslang_request(Arguments arguments, FileCache& files, Request& request);

}  // namespace gliss::cli

// The color of each name. Inactive lines count as comments, which is how every editor dims them.
#pragma once

#include "cli/lsp/protocol.h"

namespace gliss::cli::lsp {

// The names of the numbers in answer_semantic_tokens().
Json semantic_token_legend();

}  // namespace gliss::cli::lsp

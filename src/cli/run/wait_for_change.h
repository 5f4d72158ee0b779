// Waits for an edit, by looking at the files again and again.
//
// That goes by paths, so it follows an editor that saves by renaming, sees a header appear where
// there was none, and works alike on every system and on shared folders, where notifications do
// not.
#pragma once

#include "cli/file_includer.h"

namespace gliss::cli {

// Fails if one of the files is a pipe or the standard input, which cannot be read again.
void check_watchable(FileCache& files);

// Returns once some path holds something else than `files` has for it, and the save seems complete.
void wait_for_change(FileCache& files);

}  // namespace gliss::cli

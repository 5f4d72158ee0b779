// Writing for `--update` and `--watch`: a reader sees the old file or the new one, never a part,
// and a file that has the right bytes already is not touched.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "cli/files.h"

namespace gliss::cli {

// Writes a draft beside each file, and renames the drafts once all are whole. A symbolic link stays
// and its target is replaced, with the same permissions. A device is written in place. Returns how
// many files it changed.
size_t replace_files(std::span<const OutputFile> files);

// Removes the drafts of these files that a killed run has left. One may be that of a run that is
// still going, which then writes it again.
void remove_old_drafts(std::span<const std::string> paths);

}  // namespace gliss::cli

#pragma once

namespace gliss::cli::system {

// Asks for huge pages for all but the start of the heap. A large shader otherwise spends a fifth of
// its time in page faults, and a small one never gets that far. Does nothing without glibc.
void prefer_huge_pages();

}  // namespace gliss::cli::system

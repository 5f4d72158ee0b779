#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace gliss::test {

// Ends the process, which makes libFuzzer save the input.
[[noreturn]] inline void report_finding(const std::string& what) {
  std::fprintf(stderr, "FINDING: %s\n", what.c_str());
  std::abort();
}

}  // namespace gliss::test

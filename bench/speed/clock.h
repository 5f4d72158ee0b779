// Processor time in seconds, which other programs on the machine disturb less than elapsed time.
#pragma once

#include <algorithm>
#include <ctime>
#include <string>
#include <vector>

namespace gliss::bench {

// Of all this process's threads, since a driver may have some.
template <typename Work>
double time_call(const Work& work) {
  timespec start{};
  timespec end{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &start);
  work();
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &end);
  return static_cast<double>(end.tv_sec - start.tv_sec) +
         static_cast<double>(end.tv_nsec - start.tv_nsec) / 1e9;
}

// Of a new process, from its start to its end. Throws cli::CommandError if it fails.
double time_command(std::vector<std::string> words);

// Repeats at least three times, and a short call until the processor's caches have warmed to it.
template <typename Timed>
double least_time(const Timed& timed) {
  constexpr int kLeastRuns = 3;
  constexpr double kLeastSeconds = 0.005;
  double least = timed();
  double total = least;
  for (int runs = 1; runs < kLeastRuns || total < kLeastSeconds; ++runs) {
    const double seconds = timed();
    least = std::min(least, seconds);
    total += seconds;
  }
  return least;
}

}  // namespace gliss::bench

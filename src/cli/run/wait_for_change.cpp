#include "cli/run/wait_for_change.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "cli/error.h"

namespace gliss::cli {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using WatchClock = std::chrono::steady_clock;

constexpr auto kShortestPause = 10ms;
// So that a large project takes at most a tenth of a core.
constexpr int kPausePerLook = 9;
// The coarsest step of any file system's times. A file that is younger can change and keep its
// time.
constexpr auto kTimeStep = 2s;
// A tool can also set a file's time back, so this often all files are read whatever their times.
constexpr auto kFullLookInterval = 2s;
// An editor first empties the file or moves it away, and then writes it, perhaps in pieces.
constexpr auto kSaveStep = 2ms;
constexpr auto kLongestSave = 100ms;

bool have_same_contents(const FileContents& one, const FileContents& other) {
  return one.error == other.error && one.text == other.text;
}

struct WatchedFile {
  std::string path;
  const FileContents* compiled = nullptr;
  // When it was last found to hold the same.
  std::optional<fs::file_time_type> time;

  bool has_changed(bool is_full_look) {
    std::error_code missing;
    const fs::file_time_type now = fs::file_time_type::clock::now();
    const fs::file_time_type written = fs::last_write_time(path, missing);
    const bool is_young = !missing && written > now - kTimeStep && written < now + kTimeStep;
    const bool has_other_time = std::exchange(time, written) != written;
    return (has_other_time || is_young || is_full_look) &&
           !have_same_contents(try_to_read(path), *compiled);
  }
};

void wait_for_end_of_save(const std::string& path) {
  const WatchClock::time_point deadline = WatchClock::now() + kLongestSave;
  FileContents before = try_to_read(path);
  while (WatchClock::now() < deadline) {
    std::this_thread::sleep_for(kSaveStep);
    FileContents after = try_to_read(path);
    if (!after.text.empty() && have_same_contents(before, after)) {
      return;
    }
    before = std::move(after);
  }
}

}  // namespace

void check_watchable(FileCache& files) {
  for (const std::string& path : files.paths()) {
    const FileContents& file = files.read(path);
    if (path == "-" || (file.error == 0 && !file.identity && names_a_file(path))) {
      fail("'--watch' cannot follow '{}', which is not a file", path);
    }
  }
}

void wait_for_change(FileCache& files) {
  std::vector<WatchedFile> watched;
  for (const std::string& path : files.paths()) {
    watched.push_back({path, &files.read(path)});
  }
  WatchClock::time_point next_full_look = WatchClock::now();
  // What a look costs. The others took longer because the machine was busy, or a file was young.
  std::optional<WatchClock::duration> quickest_look;
  while (true) {
    const WatchClock::time_point start = WatchClock::now();
    const bool is_full_look = start >= next_full_look;
    for (WatchedFile& file : watched) {
      if (file.has_changed(is_full_look)) {
        wait_for_end_of_save(file.path);
        return;
      }
    }
    if (is_full_look) {
      next_full_look = start + kFullLookInterval;
    } else {
      quickest_look =
          std::min(quickest_look.value_or(WatchClock::duration::max()), WatchClock::now() - start);
    }
    std::this_thread::sleep_for(
        std::max<WatchClock::duration>(kShortestPause, quickest_look.value_or(0s) * kPausePerLook));
  }
}

}  // namespace gliss::cli

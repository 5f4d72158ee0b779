#include "cli/job_pool.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <vector>

namespace gliss::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kProgressInterval{100};
constexpr std::string_view kClearLine = "\r\x1b[K";

class JobPool {
 public:
  explicit JobPool(std::span<const Job> jobs)
      : jobs_(jobs),
        reports_(jobs.size()),
        shows_progress_(jobs.size() > 1 && error_stream_is_terminal()) {}

  void work() {
    for (size_t index = next_job_++; index < jobs_.size(); index = next_job_++) {
      JobReport report = run_job(jobs_[index], cache_);
      const std::lock_guard lock(mutex_);
      reports_[index] = std::move(report);
      ++finished_;
      for (; printed_ < reports_.size() && reports_[printed_]; ++printed_) {
        print_report(jobs_[printed_], *reports_[printed_]);
        reports_[printed_].reset();
      }
      show_progress();
    }
  }

  bool succeeded() const { return succeeded_; }

 private:
  void print_report(const Job& job, const JobReport& report) {
    succeeded_ &= report.succeeded;
    if (!report.messages.empty() || !report.output.empty()) {
      hide_progress();
    }
    print_error(report.messages);
    try {
      print(report.output);
    } catch (const CommandError& error) {
      print_error(job.command->reporter.describe_error(error.message));
      succeeded_ = false;
    }
  }

  void show_progress() {
    if (finished_ == jobs_.size()) {
      hide_progress();
    } else if (shows_progress_ && Clock::now() >= next_progress_) {
      print_error(gliss::format("{}[{}/{}] compiling", kClearLine, finished_, jobs_.size()));
      next_progress_ = Clock::now() + kProgressInterval;
      is_progress_visible_ = true;
    }
  }

  void hide_progress() {
    if (is_progress_visible_) {
      print_error(kClearLine);
      is_progress_visible_ = false;
    }
  }

  std::span<const Job> jobs_;
  FileCache cache_;
  std::atomic<size_t> next_job_ = 0;

  // Guards all that follows.
  std::mutex mutex_;
  std::vector<std::optional<JobReport>> reports_;
  size_t finished_ = 0;
  size_t printed_ = 0;
  bool succeeded_ = true;
  bool shows_progress_;
  bool is_progress_visible_ = false;
  Clock::time_point next_progress_;
};

}  // namespace

bool run_jobs(std::span<const Job> jobs, uint32_t threads) {
  check_outputs_differ(jobs);
  JobPool pool(jobs);
  const size_t count =
      std::min<size_t>(threads != 0 ? threads : std::thread::hardware_concurrency(), jobs.size());
  std::vector<std::thread> helpers;
  try {
    while (helpers.size() + 1 < count) {
      helpers.emplace_back([&] { pool.work(); });
    }
  } catch (const std::system_error&) {
    // The threads that did start share the work.
  }
  pool.work();
  for (std::thread& helper : helpers) {
    helper.join();
  }
  return pool.succeeded();
}

}  // namespace gliss::cli

#include "cli/job_pool.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace gliss::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kProgressInterval{100};
constexpr std::string_view kClearLine = "\r\x1b[K";

// Takes every job through one step, and prints the reports.
class JobPool {
 public:
  // It is given the index of a job.
  using Step = std::function<JobReport(size_t)>;

  JobPool(std::span<const Job> jobs, std::string_view activity, Step step)
      : jobs_(jobs),
        activity_(activity),
        step_(std::move(step)),
        reports_(jobs.size()),
        shows_progress_(jobs.size() > 1 && error_stream_is_terminal()) {}

  // Returns whether the step succeeded for all jobs.
  bool run(size_t thread_count) {
    std::vector<std::thread> threads;
    try {
      while (threads.size() + 1 < thread_count) {
        threads.emplace_back([&] { work(); });
      }
    } catch (const std::system_error&) {
      // The threads that did start share the work.
    }
    work();
    for (std::thread& thread : threads) {
      thread.join();
    }
    return succeeded_;
  }

 private:
  void work() {
    for (size_t index = next_job_++; index < jobs_.size(); index = next_job_++) {
      JobReport report = step_(index);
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
      print_error(gliss::format("{}[{}/{}] {}", kClearLine, finished_, jobs_.size(), activity_));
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
  std::string_view activity_;
  Step step_;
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
  const size_t count =
      std::min<size_t>(threads != 0 ? threads : std::thread::hardware_concurrency(), jobs.size());
  FileCache cache;
  std::vector<std::vector<OutputFile>> files(jobs.size());
  const auto compile = [&](size_t index) {
    JobReport report = compile_job(jobs[index], cache);
    files[index] = std::move(report.files);
    return report;
  };
  const auto write = [&](size_t index) { return write_job(jobs[index], files[index]); };
  // No job writes until all have read, since any job may include the file that another would write.
  const bool all_compiled = JobPool(jobs, "compiling", compile).run(count);
  return JobPool(jobs, "writing", write).run(count) && all_compiled;
}

}  // namespace gliss::cli

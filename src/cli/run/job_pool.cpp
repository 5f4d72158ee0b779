#include "cli/run/job_pool.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <new>
#include <string_view>
#include <system_error>
#include <thread>
#include <utility>

#include "cli/error.h"

namespace gliss::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kProgressInterval{100};
constexpr std::string_view kClearLine = "\r\x1b[K";

// Prints each report once those before it are out, and on a terminal shows how many steps are done.
class ReportPrinter {
 public:
  ReportPrinter(const Jobs& jobs, std::span<JobReport> reports, std::string_view activity,
                size_t step_count)
      : jobs_(jobs),
        reports_(reports),
        activity_(activity),
        step_count_(step_count),
        is_ready_(jobs.size()),
        shows_progress_(step_count > 1 && error_stream_is_terminal()) {}

  // Any thread may call it, once after each step.
  void end_step(size_t job, bool is_report_ready) {
    const std::lock_guard lock(mutex_);
    is_ready_[job] = is_ready_[job] || is_report_ready;
    for (; printed_ < jobs_.size() && is_ready_[printed_]; ++printed_) {
      print_report(*jobs_[printed_], reports_[printed_]);
    }
    ++finished_;
    show_progress();
  }

 private:
  void print_report(const Job& job, JobReport& report) {
    if (!report.messages.empty() || !report.output.empty()) {
      hide_progress();
    }
    print_error(std::exchange(report.messages, {}));
    try {
      print(std::exchange(report.output, {}));
    } catch (const CommandError& error) {
      print_error(job.reporter.describe_error(error.message));
      report.succeeded = false;
    }
  }

  void show_progress() {
    if (finished_ == step_count_) {
      hide_progress();
    } else if (shows_progress_ && Clock::now() >= next_progress_) {
      print_error(gliss::format("{}[{}/{}] {}", kClearLine, finished_, step_count_, activity_));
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

  const Jobs& jobs_;
  std::span<JobReport> reports_;
  std::string_view activity_;
  size_t step_count_;

  // Guards all that follows.
  std::mutex mutex_;
  std::vector<bool> is_ready_;
  size_t finished_ = 0;
  size_t printed_ = 0;
  bool shows_progress_;
  bool is_progress_visible_ = false;
  Clock::time_point next_progress_;
};

}  // namespace

void in_parallel(size_t count, uint32_t threads, const std::function<void(size_t)>& step) {
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    for (size_t index = next++; index < count; index = next++) {
      step(index);
    }
  };
  const size_t thread_count =
      std::min<size_t>(threads != 0 ? threads : std::thread::hardware_concurrency(), count);
  std::vector<std::thread> helpers;
  try {
    while (helpers.size() + 1 < thread_count) {
      helpers.emplace_back(work);
    }
  } catch (const std::system_error&) {
    // The threads that did start share the work.
  }
  work();
  for (std::thread& helper : helpers) {
    helper.join();
  }
}

std::vector<JobReport> compile_jobs(const Jobs& jobs, uint32_t threads,
                                    const std::function<FileCache&(size_t)>& files_for) {
  struct Step {
    size_t job = 0;
    size_t part = 0;
  };
  struct Progress {
    std::vector<Compilation> parts;
    std::atomic<size_t> finished = 0;
  };
  std::vector<Step> steps;
  std::vector<Progress> progress(jobs.size());
  for (size_t job = 0; job < jobs.size(); ++job) {
    progress[job].parts.resize(jobs[job]->part_count());
    for (size_t part = 0; part < progress[job].parts.size(); ++part) {
      steps.push_back({job, part});
    }
  }
  std::vector<JobReport> reports(jobs.size());
  ReportPrinter printer(jobs, reports, "compiling", steps.size());
  in_parallel(steps.size(), threads, [&](size_t index) {
    const auto [job, part] = steps[index];
    std::vector<Compilation>& parts = progress[job].parts;
    parts[part] = compile_part(*jobs[job], part, files_for(job));
    // Whichever thread is the last at a job finishes it.
    const bool is_last = ++progress[job].finished == jobs[job]->part_count();
    if (is_last) {
      reports[job] = finish_job(*jobs[job], parts);
      parts = std::vector<Compilation>();
    }
    printer.end_step(job, is_last);
  });
  return reports;
}

void write_jobs(const Jobs& jobs, std::span<JobReport> reports, uint32_t threads,
                const std::function<void(std::span<const OutputFile>)>& write) {
  ReportPrinter printer(jobs, reports, "writing", jobs.size());
  in_parallel(jobs.size(), threads, [&](size_t job) {
    try {
      write(reports[job].files);
    } catch (const CommandError& error) {
      reports[job] = failure_report(*jobs[job], error.message);
    } catch (const std::bad_alloc&) {
      reports[job] = failure_report(*jobs[job], "out of memory");
    }
    printer.end_step(job, true);
  });
}

}  // namespace gliss::cli

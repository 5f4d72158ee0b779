#include "cli/run/run_command.h"

#include <algorithm>
#include <vector>

#include "cli/jobs/command_jobs.h"
#include "cli/run/job_pool.h"
#include "cli/run/output_checks.h"
#include "cli/run/updater.h"
#include "cli/run/watch.h"

namespace gliss::cli {
namespace {

// Goes on after a failed job, and returns whether all succeeded.
bool run_once(const Jobs& jobs, const RunOptions& options, FileCache& files) {
  // No job writes until all have read, since any job may include the file that another would write.
  std::vector<JobReport> reports =
      compile_jobs(jobs, options.threads, [&](size_t) -> FileCache& { return files; });
  // The few files of one compile are checked as they are written.
  if (jobs.size() > 1 || (jobs.size() == 1 && jobs.front()->part_count() > 1)) {
    OutputCheck check(files);
    for (const JobReport& report : reports) {
      for (const OutputFile& file : report.files) {
        check.add(file.path);
      }
    }
  }
  write_jobs(jobs, reports, options.threads, [&](std::span<const OutputFile> outputs) {
    if (options.makes_folders) {
      make_folders_for(outputs);
    }
    write_all_or_none(outputs);
  });
  return std::ranges::all_of(reports, &JobReport::succeeded);
}

}  // namespace

int run_command(std::string_view program, std::span<const std::string_view> words,
                FileCache& files) {
  const Reporter reporter{program,
                          program == "glslc" ? DiagnosticFormat::Glslc : DiagnosticFormat::Text};
  const auto read = [&](FileCache& settings, Request& request) {
    read_request(program, words, settings, request);
    check_outputs_differ(request.jobs);
  };
  Request request{.reporter = reporter};
  try {
    read(files, request);
    if (request.listing) {
      print(*request.listing);
      return 0;
    }
    if (!request.run.record.empty() && !request.run.updates) {
      fail("'--record' needs '--update'");
    }
    if (request.run.watches) {
      watch(request, files, [&](FileCache& settings) {
        Request again{.reporter = reporter};
        read(settings, again);
        return again.jobs;
      });
    }
    if (request.run.updates) {
      return Updater(request.run, request.jobs).update(request.jobs, files).failed_jobs == 0 ? 0
                                                                                             : 1;
    }
    return run_once(request.jobs, request.run, files) ? 0 : 1;
  } catch (const CommandError& error) {
    print_error(request.reporter.describe_error(error.message));
    return 1;
  }
}

}  // namespace gliss::cli

#include "cli/run/watch.h"

#include <optional>
#include <string>
#include <vector>

#include "cli/error.h"
#include "cli/run/updater.h"
#include "cli/run/wait_for_change.h"

namespace gliss::cli {
namespace {

std::string counted(size_t count, std::string_view noun) {
  return gliss::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string describe_round(const UpdateSummary& summary) {
  const std::string failures =
      summary.failed_jobs == 0 ? "" : gliss::format(", {} failing", summary.failed_jobs);
  return gliss::format("compiled {}, wrote {}{}; watching for changes",
                       counted(summary.compiled_jobs, "job"),
                       counted(summary.written_files, "file"), failures);
}

// The files that decide which jobs there are.
struct Settings {
  explicit Settings(FileCache& files)
      : paths(files.paths()), digest(InputDigests(files).of(paths)) {}

  bool differ_in(FileCache& files) const { return InputDigests(files).of(paths) != digest; }

  std::vector<std::string> paths;
  Digest digest;
};

}  // namespace

void watch(const Request& request, FileCache& first_files,
           const std::function<Jobs(FileCache&)>& read_again) {
  check_watchable(first_files);
  Updater updater(request.run, request.jobs);
  Jobs jobs = request.jobs;
  // Nothing while the jobs cannot be read.
  std::optional<Settings> settings(first_files);
  while (true) {
    // Editors make new files, which may get the identities of outputs that are gone.
    forget_used_files();
    FileCache files;
    std::string note = "watching for changes";
    try {
      if (!settings || settings->differ_in(files)) {
        settings.reset();
        FileCache newly_read(&files);
        jobs = read_again(newly_read);
        settings.emplace(newly_read);
      }
      note = describe_round(updater.update(jobs, files));
    } catch (const CommandError& error) {
      print_error(request.reporter.describe_error(error.message));
    }
    check_watchable(files);
    print_error(request.reporter.describe_note(note));
    wait_for_change(files);
  }
}

}  // namespace gliss::cli

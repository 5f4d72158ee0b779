#include "cli/jobs/job_list.h"

#include <filesystem>
#include <span>
#include <string_view>
#include <utility>

#include "cli/error.h"
#include "cli/jobs/command_jobs.h"
#include "cli/jobs/command_words.h"
#include "cli/json.h"

namespace gliss::cli {
namespace {

// Each takes some memory from the start, and its outputs wait there until all have compiled.
constexpr size_t kMaxListedParts = 262'144;

// As in `ccache glslc ...` or `cd shaders && glslc ...`.
bool runs_compiler_indirectly(std::span<const std::string> words) {
  for (size_t index = 1; index < words.size(); ++index) {
    const bool starts_command =
        index == 1 || words[index - 1] == "&&" || words[index - 1].ends_with(';');
    if (starts_command && names_a_compiler(words[index])) {
      return true;
    }
  }
  return false;
}

class JobListReader {
 public:
  JobListReader(const std::string& path, FileCache& files, const std::string& line_folder)
      : path_(path), files_(files), line_folder_(line_folder) {}

  JobList read() {
    const std::string_view text = read_text(path_, files_);
    const size_t first = text.find_first_not_of(" \t\r\n");
    const char opener = first != std::string_view::npos ? text[first] : '\0';
    if (opener == '{') {
      fail("'{}' is a JSON object, but a list of jobs is an array, or has a command a line", path_);
    }
    // By its name too, so that a broken one gets the message of the JSON reader.
    if (opener == '[' || path_.ends_with(".json")) {
      read_database(text);
    } else {
      read_lines(text);
    }
    return std::move(list_);
  }

 private:
  void read_lines(std::string_view text) {
    for (size_t number = 1; !text.empty(); ++number) {
      const std::string_view line = take_line(text);
      read_command(gliss::format("line {} of '{}'", number, path_), [&](const std::string& origin) {
        const std::vector<std::string> words = split_command(line);
        return words.empty() ? Jobs() : jobs_of_command(words, line_folder_, files_, origin);
      });
    }
  }

  void read_database(std::string_view text) {
    const std::filesystem::path folder = std::filesystem::path(path_).parent_path();
    size_t number = 0;
    for (const DatabaseEntry& entry : read_compilation_database(path_, text)) {
      read_command(gliss::format("entry {} of '{}'", ++number, path_),
                   [&](const std::string& origin) { return read_entry(entry, folder, origin); });
    }
    if (number != 0 && list_.jobs.empty() && list_.errors.empty()) {
      list_.errors.push_back(
          gliss::format("no entry of '{}' runs gliss, glslc or glslangValidator", path_));
    }
  }

  Jobs read_entry(const DatabaseEntry& entry, const std::filesystem::path& folder,
                  const std::string& origin) {
    const std::vector<std::string> words =
        entry.arguments.empty() ? split_command(entry.command) : entry.arguments;
    if (words.empty() || !names_a_compiler(words.front())) {
      if (runs_compiler_indirectly(words)) {
        fail("a batch has no shell, so the compiler must be the command's first word");
      }
      return {};
    }
    for (const std::string& word : words) {
      // The system would take a path to end there.
      if (word.find('\0') != std::string::npos) {
        fail("an argument has a zero byte in it");
      }
    }
    return jobs_of_command(words, (folder / entry.directory).string(), files_, origin);
  }

  template <typename Read>
  void read_command(const std::string& origin, const Read& read_jobs) {
    try {
      for (std::shared_ptr<const Job>& job : read_jobs(origin)) {
        part_count_ += job->part_count();
        list_.jobs.push_back(std::move(job));
      }
    } catch (const CommandError& error) {
      list_.errors.push_back(gliss::format("{}: {}", origin, error.message));
    }
    if (part_count_ + list_.errors.size() > kMaxListedParts) {
      fail("'{}' has more than the limit of {} shaders and variants", path_, kMaxListedParts);
    }
  }

  const std::string& path_;
  FileCache& files_;
  const std::string& line_folder_;
  JobList list_;
  size_t part_count_ = 0;
};

}  // namespace

JobList read_job_list(const std::string& path, FileCache& files, const std::string& folder) {
  return JobListReader(path, files, folder).read();
}

Jobs read_all_jobs(const std::string& path, FileCache& files) {
  JobList list = read_job_list(path, files);
  if (!list.errors.empty()) {
    throw CommandError{list.errors.front()};
  }
  return std::move(list.jobs);
}

}  // namespace gliss::cli

#include "cli/jobs/job.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <new>
#include <set>
#include <string_view>
#include <utility>

#include "cli/error.h"
#include "cli/text_outputs.h"

namespace gliss::cli {
namespace {

// Keeps the order in which the names came.
class DistinctNames {
 public:
  void add(std::span<const std::string> names) {
    for (const std::string& name : names) {
      if (seen_.insert(name).second) {
        names_.push_back(name);
      }
    }
  }
  const std::vector<std::string>& names() const { return names_; }

 private:
  std::set<std::string_view> seen_;
  std::vector<std::string> names_;
};

std::vector<OutputFile> gather_depfiles(std::span<const Compilation> parts) {
  struct Rule {
    DistinctNames targets;
    DistinctNames files;
  };
  std::map<std::string_view, Rule> rules;
  for (const Compilation& part : parts) {
    if (part.depfile) {
      Rule& rule = rules[part.depfile->path];
      rule.targets.add(part.depfile->targets);
      rule.files.add(part.dependencies);
    }
  }
  std::vector<OutputFile> files;
  for (const auto& [path, rule] : rules) {
    std::string targets;
    for (const std::string& target : rule.targets.names()) {
      targets.append(targets.empty() ? "" : " ").append(target);
    }
    files.push_back({std::string(path), make_rule(targets, rule.files.names())});
  }
  return files;
}

// Gives the message of what `step` throws, if anything.
template <typename Step>
std::optional<std::string> failure_of(const Step& step) {
  try {
    step();
  } catch (const CommandError& error) {
    return error.message;
  } catch (const std::bad_alloc&) {
    return "out of memory";
  }
  return std::nullopt;
}

std::string origin_note(const Job& job) {
  return job.origin.empty() ? "" : job.reporter.describe_note("the command is at " + job.origin);
}

}  // namespace

std::vector<OutputFile> Job::gather_outputs(std::span<Compilation> parts) const {
  std::vector<OutputFile> files = gather_depfiles(parts);
  for (Compilation& part : parts) {
    std::ranges::move(part.files, std::back_inserter(files));
  }
  return files;
}

std::vector<Diagnostic> Job::gather_diagnostics(std::span<Compilation> parts) const {
  return std::move(parts.front().diagnostics);
}

std::string Job::name() const {
  const std::string path = sources(0).front().path;
  return path == "-" ? "<stdin>" : path;
}

std::string Job::output_name() const {
  const std::vector<std::string> paths = outputs();
  return paths.empty() ? "" : paths.front();
}

Compilation compile_part(const Job& job, size_t part, FileCache& files) {
  Compilation result;
  if (auto failure = failure_of([&] { job.compile(part, Goal::Outputs, files, result); })) {
    result.diagnostics.push_back(job.reporter.own_error(std::move(*failure)));
  }
  return result;
}

JobReport finish_job(const Job& job, std::span<Compilation> parts) {
  JobReport report;
  const std::optional<std::string> failure = failure_of([&] {
    report.succeeded = std::ranges::all_of(parts, &Compilation::succeeded);
    report.messages = job.reporter.describe(job.gather_diagnostics(parts));
    for (const Compilation& part : parts) {
      report.messages += part.messages;
    }
    if (report.succeeded) {
      report.files = job.gather_outputs(parts);
    }
  });
  if (failure) {
    return {.messages = report.messages + failure_report(job, *failure).messages};
  }
  if (!report.succeeded) {
    report.messages += origin_note(job);
  }
  for (const OutputFile& file : report.files) {
    report.output += file.path == "-" ? std::string_view(file.bytes) : "";
  }
  report.uses_standard_output =
      std::erase_if(report.files, [](const OutputFile& file) { return file.path == "-"; }) != 0;
  return report;
}

JobReport failure_report(const Job& job, const std::string& message) {
  return {.messages = job.reporter.describe_error(message) + origin_note(job)};
}

}  // namespace gliss::cli

#include "cli/run/updater.h"

#include <atomic>
#include <deque>
#include <utility>
#include <vector>

#include "cli/error.h"
#include "cli/run/job_pool.h"
#include "cli/run/output_checks.h"
#include "cli/run/replace_files.h"
#include "cli/system/own_program.h"

namespace gliss::cli {
namespace {

std::string choose_record_path(const RunOptions& options, const Jobs& jobs) {
  if (!options.record.empty()) {
    return options.record;
  }
  std::string stem = options.record_stem;
  if (stem.empty() && !jobs.empty()) {
    const std::vector<std::string> outputs = jobs.front()->outputs();
    stem = outputs.empty() ? "" : outputs.front();
  }
  if (!names_a_file(stem) || is_device(stem)) {
    fail("'--update' has no file to keep its record beside: name a place with '--record=FILE'");
  }
  return stem + ".record";
}

// Of its bytes, since two builds of one version may differ.
Digest digest_of_compiler() {
  const std::optional<std::string> bytes = peek_file(system::own_program_path());
  if (!bytes) {
    fail("'--update' cannot read gliss's own file, to tell whether the compiler has changed");
  }
  return digest_of(*bytes);
}

// `inputs` has the bytes that were compiled, so an edit during the run shows in the next.
JobRecord describe_run(const JobReport& report, const FileCache& inputs, InputDigests& digests) {
  JobRecord entry{.inputs = inputs.paths(), .has_failed = !report.succeeded};
  entry.input_digest = digests.of(entry.inputs);
  entry.output_digest = digest_of_outputs(report.files);
  for (const OutputFile& file : report.files) {
    entry.outputs.push_back(file.path);
  }
  // The standard output holds nothing that a later run could find, so the job runs every time.
  if (report.uses_standard_output) {
    entry.outputs.emplace_back("-");
  }
  return entry;
}

}  // namespace

Updater::Updater(const RunOptions& options, const Jobs& jobs) : options_(options) {
  if (options.updates) {
    record_path_ = choose_record_path(options, jobs);
    compiler_ = digest_of_compiler();
    record_ = parse_record(peek_file(record_path_).value_or(""), compiler_);
  }
}

UpdateSummary Updater::update(const Jobs& jobs, FileCache& files) {
  InputDigests digests(files);
  const size_t old_entry_count = record_.size();
  const Jobs stale = keep_what_holds(jobs, digests);
  is_first_round_ = false;
  UpdateSummary summary{.compiled_jobs = stale.size()};

  if (!stale.empty() || record_.size() != old_entry_count) {
    std::deque<FileCache> inputs;
    for (size_t index = 0; index < stale.size(); ++index) {
      inputs.emplace_back(&files);
    }
    std::vector<JobReport> reports = compile_jobs(
        stale, options_.threads, [&](size_t index) -> FileCache& { return inputs[index]; });
    std::vector<JobRecord> entries;
    for (size_t index = 0; index < stale.size(); ++index) {
      entries.push_back(describe_run(reports[index], inputs[index], digests));
    }
    summary.written_files = write_outputs(stale, reports, files);
    for (size_t index = 0; index < stale.size(); ++index) {
      // What could not be written gets no entry, and so is tried again in each round.
      if (reports[index].succeeded || entries[index].has_failed) {
        record_[stale[index]->signature] = std::move(entries[index]);
      }
    }
    store_record();
  }
  for (const std::shared_ptr<const Job>& job : jobs) {
    const auto entry = record_.find(job->signature);
    summary.failed_jobs += entry == record_.end() || entry->second.has_failed ? 1 : 0;
  }
  return summary;
}

Jobs Updater::keep_what_holds(const Jobs& jobs, InputDigests& digests) {
  // Null for a job that must run.
  std::vector<JobRecord*> entries;
  for (const std::shared_ptr<const Job>& job : jobs) {
    const auto found = record_.find(job->signature);
    JobRecord* entry = found != record_.end() ? &found->second : nullptr;
    entries.push_back(
        entry != nullptr && digests.of(entry->inputs) == entry->input_digest ? entry : nullptr);
  }
  if (is_first_round_) {
    in_parallel(entries.size(), options_.threads, [&](size_t index) {
      JobRecord*& entry = entries[index];
      if (entry != nullptr && digest_on_disk(entry->outputs) != entry->output_digest) {
        entry = nullptr;
      }
    });
  }
  Jobs stale;
  Record kept;
  for (size_t index = 0; index < jobs.size(); ++index) {
    if (entries[index] == nullptr) {
      stale.push_back(jobs[index]);
    } else {
      kept.insert(record_.extract(jobs[index]->signature));
    }
  }
  record_ = std::move(kept);
  return stale;
}

size_t Updater::write_outputs(const Jobs& stale, std::span<JobReport> reports,
                              const FileCache& files) const {
  OutputCheck check(files);
  std::vector<std::string> paths;
  if (!record_path_.empty()) {
    paths.push_back(record_path_);
  }
  for (const JobReport& report : reports) {
    for (const OutputFile& file : report.files) {
      paths.push_back(file.path);
    }
  }
  for (const auto& [signature, entry] : record_) {
    for (const std::string& path : entry.outputs) {
      check.add_unchanged(path);
    }
  }
  for (const std::string& path : paths) {
    check.add(path);
  }
  std::atomic<size_t> written = 0;
  write_jobs(stale, reports, options_.threads, [&](std::span<const OutputFile> outputs) {
    make_folders_for(outputs);
    written += replace_files(outputs);
  });
  remove_old_drafts(paths);
  return written;
}

void Updater::store_record() const {
  if (!record_path_.empty()) {
    const OutputFile file[] = {{record_path_, record_text(record_, compiler_)}};
    make_folders_for(file);
    replace_files(file);
  }
}

}  // namespace gliss::cli

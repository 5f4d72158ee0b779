// The one notion of a job: what a command line asks to have compiled, and what that writes.
//
// The compile commands, `gliss batch`, `--update`, `--watch` and the language server all work on
// jobs. Making a job prints nothing and does not change the working directory, and running one only
// reads: its outputs and messages come back as data.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/digest.h"
#include "cli/file_includer.h"
#include "cli/files.h"
#include "cli/reporter.h"
#include "gliss/options.h"
#include "gliss/reflect.h"

namespace gliss::cli {

// A source file, and all that decides how it is read.
struct JobSource {
  // As the command gives it: path_from(search.working_folder, path) is the file.
  std::string path;
  // With the stage if the command gives one, and with the variant's macros. It has no includer.
  CompileOptions options;
  IncludeSearch search;
  // All but those that a flag turned off.
  OptionalWarnings wanted_warnings = OptionalWarnings::all();
};

enum class Goal : uint8_t {
  Outputs,
  // The interface of each module in place of the outputs, for a header.
  Reflection,
};

struct Depfile {
  std::string path;
  // As make reads them.
  std::vector<std::string> targets;
};

// What one part of a job gives.
struct Compilation : Result {
  // Printed after the diagnostics.
  std::string messages;
  // The path "-" is the standard output.
  std::vector<OutputFile> files;
  // A module that is to be stored together with those of other parts.
  std::vector<uint32_t> words;
  // Parts that name one depfile share its rule.
  std::optional<Depfile> depfile;
  // The sources and what they include, as the command names them.
  std::vector<std::string> dependencies;
  // For Goal::Reflection. Each has the path of its source for a name.
  std::vector<HeaderShader> shaders;
};

// A job has parts that can be compiled side by side, such as the variants of a shader. Most have
// one. Any thread may call the const functions.
class Job {
 public:
  virtual ~Job() = default;

  virtual size_t part_count() const { return 1; }
  virtual std::vector<JobSource> sources(size_t part) const = 0;
  // The files that are known before it runs, with the working folder. A link may write more.
  virtual std::vector<std::string> outputs() const = 0;

  // These two may throw CommandError, which compile_part() and finish_job() report.
  virtual void compile(size_t part, Goal goal, FileCache& files, Compilation& result) const = 0;
  // Once every part has succeeded. Depfiles come first, so that a build never finds a new output
  // without its dependencies.
  virtual std::vector<OutputFile> gather_outputs(std::span<Compilation> parts) const;

  virtual std::vector<Diagnostic> gather_diagnostics(std::span<Compilation> parts) const;

  // What messages call it: the path of its first source.
  std::string name() const;
  // What tells it from other jobs with that source: its output's path, less any variant's values.
  virtual std::string output_name() const;

  Reporter reporter;
  // In a list, where its command stands: "line 2 of 'jobs'".
  std::string origin;
  // Equal for two jobs only if they do the same with the same files.
  Digest signature = 0;
};

using Jobs = std::vector<std::shared_ptr<const Job>>;

// What a job has to print and to write. Printing waits, so that threads report in order.
struct JobReport {
  std::string output;
  std::string messages;
  // Empty after a failure: a job's files belong together, so it writes all or none.
  std::vector<OutputFile> files;
  bool uses_standard_output = false;
  bool succeeded = false;
};

// Neither throws.
Compilation compile_part(const Job& job, size_t part, FileCache& files);
JobReport finish_job(const Job& job, std::span<Compilation> parts);

// The error, and in a list a note that says which command has it.
JobReport failure_report(const Job& job, const std::string& message);

}  // namespace gliss::cli

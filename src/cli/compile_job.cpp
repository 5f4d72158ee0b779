#include "cli/compile_job.h"

#include <algorithm>
#include <filesystem>
#include <new>
#include <unordered_map>

#include "cli/text_flags.h"
#include "cli/text_outputs.h"
#include "gliss/assembly.h"
#include "gliss/compile.h"
#include "gliss/names.h"

namespace gliss::cli {
namespace {

// glslc keeps the extensions of the six oldest stages, and replaces any other.
std::string derived_output_name(std::string_view input, std::string_view extension) {
  const std::filesystem::path path = input;
  const std::string name = path.filename().string();
  const std::optional<Stage> stage = stage_of_path(name);
  const bool keeps_extension = stage && *stage <= Stage::Compute && !name.ends_with(".glsl");
  return gliss::format("{}{}", keeps_extension ? name : path.stem().string(), extension);
}

std::string_view output_extension(const CompileCommand& command) {
  if (command.emits_text) {
    return text_extension(command.text.language);
  }
  return command.action == Action::Disassemble ? ".spvasm" : ".spv";
}

// What a make rule calls the output. As in glslc, that is never a.spv unless -o says so.
std::string named_output(const Job& job) {
  const CompileCommand& command = *job.command;
  const std::string_view extension = output_extension(command);
  return command.output.empty() ? derived_output_name(job.input->path, extension) : command.output;
}

bool names_a_file(std::string_view path) {
  return !path.empty() && path != "-" && path != "/dev/null";
}

// What the job writes in the first place: a module, text or a make rule. Empty for nothing.
std::string main_output(const Job& job) {
  const CompileCommand& command = *job.command;
  if (command.action == Action::Check) {
    return "";
  }
  if (command.action < Action::Check) {
    const bool is_default = command.action == Action::Link && command.output.empty();
    if (is_default) {
      return command.emits_text ? "-" : "a.spv";
    }
    return named_output(job);
  }
  if (command.action == Action::ListDependencies && !command.dependencies.file.empty()) {
    return command.dependencies.file;
  }
  return command.output.empty() ? "-" : command.output;
}

// Empty if there is none beside the main output.
std::string depfile_output(const Job& job) {
  const DependencyOptions& dependencies = job.command->dependencies;
  if (!dependencies.write_file || job.command->action == Action::ListDependencies) {
    return "";
  }
  return dependencies.file.empty() ? named_output(job) + ".d" : dependencies.file;
}

std::string describe_times(std::string_view name, std::span<const PhaseTime> times) {
  uint64_t total = 1;
  for (const PhaseTime& time : times) {
    total += time.nanoseconds;
  }
  const auto row = [&](std::string_view phase, uint64_t nanoseconds) {
    return gliss::format("{:9}.{} us {:4}%  {}\n", nanoseconds / 1000, nanoseconds / 100 % 10,
                         (nanoseconds * 100 + total / 2) / total, phase);
  };
  std::string text = gliss::format("Time for {}:\n", name);
  for (const PhaseTime& time : times) {
    text += row(time.phase, time.nanoseconds);
  }
  return text + row("total", total);
}

class JobRun {
 public:
  JobRun(const Job& job, FileCache& cache, JobReport& report)
      : job_(job),
        command_(*job.command),
        input_(*job.input),
        cache_(cache),
        report_(report),
        includer_(command_.search, cache) {}

  bool run() {
    const FileContents& file = read_input(input_, cache_, command_.search.working_folder);
    if (command_.emits_text && command_.action < Action::Preprocess) {
      return run_translator(file.text);
    }
    const Source source{input_.name(), file.text};
    const CompileOptions options = options_for(command_, input_, includer_);
    if (input_.path.ends_with(".spvasm")) {
      return run_assembler(source, options);
    }
    return command_.action >= Action::Preprocess ? run_preprocessor(source, options)
                                                 : run_compiler(source, options);
  }

 private:
  bool run_preprocessor(const Source& source, const CompileOptions& options) {
    const PreprocessResult result = preprocess(source, options);
    if (!accept(result)) {
      return false;
    }
    add_depfile(result);
    add_output(main_output(job_),
               command_.action == Action::ListDependencies ? dependency_rule(result) : result.text);
    return true;
  }

  bool run_compiler(const Source& source, const CompileOptions& options) {
    std::vector<PhaseTime> times;
    const CompileResult result = compile(source, options, command_.time_report ? &times : nullptr);
    const bool succeeded = deliver(result);
    if (!times.empty()) {
      report_.messages += describe_times(source.name, times);
    }
    return succeeded;
  }

  bool run_translator(std::string_view bytes) {
    TextResult result = translate_input(command_, input_, bytes, includer_);
    if (!accept(result)) {
      return false;
    }
    add_depfile(result);
    add_output(main_output(job_), std::move(result.output.text));
    return true;
  }

  bool run_assembler(const Source& source, const CompileOptions& options) {
    if (command_.action >= Action::Preprocess) {
      fail("'{}' is SPIR-V assembly, which has no preprocessor for '-E' or '-M'", source.name);
    }
    if (options.optimization != OptimizationLevel::None) {
      fail("'{}' is SPIR-V assembly: assemble it without '-O', then use 'gliss opt'", source.name);
    }
    if (command_.time_report) {
      fail("'{}' is SPIR-V assembly, which has no phases for '--time-report'", source.name);
    }
    return deliver(assemble(source, options.target));
  }

  bool deliver(const CompileResult& result) {
    if (!accept(result)) {
      return false;
    }
    // First, so that a build never finds a new output without its dependencies.
    add_depfile(result);
    if (command_.action != Action::Check) {
      add_module(result.words);
    }
    return true;
  }

  bool accept(const Outcome& outcome) {
    report_.messages += command_.reporter.describe(outcome.diagnostics);
    return outcome.succeeded();
  }

  void add_module(std::span<const uint32_t> words) {
    const std::string path = main_output(job_);
    if (command_.action == Action::Disassemble) {
      const DisassembleResult assembly = disassemble(words);
      if (!assembly.succeeded()) {
        fail("{}", assembly.diagnostics.front().message);
      }
      add_output(path, assembly.text);
    } else if (command_.array_name) {
      add_output(path, c_array_header(*command_.array_name, words));
    } else if (command_.format == ModuleFormat::CInitializer) {
      add_output(path, "{" + hex_words(words) + "}\n");
    } else if (command_.format == ModuleFormat::Numbers) {
      add_output(path, hex_words(words) + "\n");
    } else {
      add_output(path, std::string(bytes_of(words)));
    }
  }

  std::string dependency_rule(const Outcome& outcome) const {
    std::vector<std::string> files = outcome.included_files;
    if (input_.path != "-") {
      files.insert(files.begin(), input_.path);
    }
    const std::string& target = command_.dependencies.target;
    return make_rule(target.empty() ? escape_for_make(named_output(job_)) : target, files);
  }

  void add_depfile(const Outcome& outcome) {
    if (const std::string path = depfile_output(job_); !path.empty()) {
      add_output(path, dependency_rule(outcome));
    }
  }

  void add_output(const std::string& path, std::string bytes) {
    if (path == "-") {
      report_.output += bytes;
    } else {
      report_.files.push_back({path_from(command_.search.working_folder, path), std::move(bytes)});
    }
  }

  const Job& job_;
  const CompileCommand& command_;
  const Input& input_;
  FileCache& cache_;
  JobReport& report_;
  FileIncluder includer_;
};

// `step` fills in the report, and returns whether it succeeded.
template <typename Step>
JobReport report_on(const Job& job, const Step& step) {
  const Reporter& reporter = job.command->reporter;
  JobReport report;
  try {
    report.succeeded = step(report);
  } catch (const CommandError& error) {
    report.messages += reporter.describe_error(error.message);
  } catch (const std::bad_alloc&) {
    report.messages += reporter.describe_error("out of memory");
  }
  if (!report.succeeded) {
    report.files.clear();
    if (!job.origin.empty()) {
      report.messages += reporter.describe_note("the command is at " + job.origin);
    }
  }
  return report;
}

}  // namespace

void check_outputs_differ(std::span<const Job> jobs) {
  if (jobs.size() == 1 && depfile_output(jobs.front()).empty()) {
    return;
  }
  const std::filesystem::path here = std::filesystem::current_path();
  std::unordered_map<std::string, const Job*> writers;
  for (const Job& job : jobs) {
    for (const std::string& output : {main_output(job), depfile_output(job)}) {
      if (!names_a_file(output)) {
        continue;
      }
      const std::string path = path_from(job.command->search.working_folder, output);
      const auto [writer, is_first] =
          writers.try_emplace((here / path).lexically_normal().string(), &job);
      if (!is_first && writer->second == &job) {
        fail("'{}' would be written twice, as the output and by '-MF'", path);
      }
      if (!is_first) {
        fail("'{}' would be written twice, from '{}' and from '{}'", path,
             writer->second->input->name(), job.input->name());
      }
    }
  }
}

JobReport compile_job(const Job& job, FileCache& cache) {
  return report_on(job, [&](JobReport& report) { return JobRun(job, cache, report).run(); });
}

JobReport write_job(const Job& job, std::span<const OutputFile> files) {
  return report_on(job, [&](JobReport&) {
    write_files(files);
    return true;
  });
}

}  // namespace gliss::cli

#include "cli/jobs/compile_job.h"

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>
#include <utility>

#include "cli/jobs/described_input.h"
#include "cli/jobs/variant_table.h"
#include "cli/text_flags.h"
#include "cli/text_outputs.h"
#include "gliss/assembly.h"
#include "gliss/compile.h"
#include "gliss/names.h"

namespace gliss::cli {
namespace {

// glslc keeps the extensions of the six oldest stages, and replaces any other.
std::string output_stem(std::string_view input) {
  const std::filesystem::path path = input;
  const std::string name = path.filename().string();
  const std::optional<Stage> stage = stage_of_path(name);
  const bool keeps_extension = stage && *stage <= Stage::Compute && !name.ends_with(".glsl");
  return keeps_extension ? name : path.stem().string();
}

// With each variant's values before the extension, unless one header holds them all.
std::string default_output(const CompileCommand& command, const std::string& stem) {
  std::string_view extension = command.action == Action::Disassemble ? ".spvasm" : ".spv";
  if (command.emits_text) {
    extension = text_extension(command.text.language);
  }
  const std::string values = command.array_name ? "" : command.variants->missing_from("");
  return gliss::format("{}{}{}", stem, values, extension);
}

// As in glslc, a make rule never has a.spv for its target unless -o says so.
std::string named_output(const CompileCommand& command, const Input& input) {
  return command.output.empty() ? default_output(command, output_stem(input.path)) : command.output;
}

std::string main_output(const CompileCommand& command, const Input& input) {
  if (command.action == Action::Check) {
    return "";
  }
  if (command.action == Action::Link && command.output.empty()) {
    return command.emits_text ? "-" : default_output(command, "a");
  }
  if (command.action < Action::Check) {
    return named_output(command, input);
  }
  if (command.action == Action::ListDependencies && !command.dependencies.file.empty()) {
    return command.dependencies.file;
  }
  return command.output.empty() ? "-" : command.output;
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

}  // namespace

// The compilation of one variant.
class CompileJob::Run {
 public:
  Run(const CompileJob& job, const CompileCommand& command, size_t variant, FileCache& files,
      Compilation& result)
      : job_(job),
        command_(command),
        input_(job.input_),
        variant_(variant),
        result_(result),
        source_{input_.name(), read_input(input_, files, command.search.working_folder).text},
        includer_(command.search, files) {}

  void make_outputs() {
    if (command_.action >= Action::Preprocess) {
      run_preprocessor();
    } else if (!job_.reflection_.empty()) {
      run_with_reflection();
    } else if (command_.emits_text) {
      run_translator();
    } else {
      run_compiler();
    }
    if (result_.succeeded() && !job_.depfile_.empty()) {
      result_.depfile = job_.depfile_for(job_.depfile_, job_.rule_target_, variant_);
    }
  }

  void make_reflection() {
    DescribedInput described =
        describe_input(command_, input_, source_.text, includer_, Goal::Reflection);
    if (accept_outcome(input_, described, result_)) {
      result_.shaders.push_back({std::string(input_.name()), job_.variants().label(variant_),
                                 std::move(described.reflection)});
    }
  }

 private:
  bool is_assembly() const { return input_.path.ends_with(".spvasm"); }

  void run_preprocessor() {
    if (is_assembly()) {
      fail("'{}' is SPIR-V assembly, which has no preprocessor for '-E' or '-M'", source_.name);
    }
    PreprocessResult result = preprocess(source_, options_for(command_, input_, includer_));
    if (accept_outcome(input_, result, result_) && command_.action == Action::Preprocess) {
      add_output(job_.output_, std::move(result.text));
    }
  }

  void run_compiler() {
    check_assembly_flags();
    std::vector<PhaseTime> times;
    CompileResult result = is_assembly()
                               ? assemble(source_, command_.options.target)
                               : gliss::compile(source_, options_for(command_, input_, includer_),
                                                command_.time_report ? &times : nullptr);
    if (!times.empty()) {
      result_.messages = describe_times(source_.name, times);
    }
    if (accept_outcome(input_, result, result_) && command_.action != Action::Check) {
      add_module(std::move(result.words));
    }
  }

  void run_translator() {
    TextResult result = translate_input(command_, input_, source_.text, includer_);
    if (accept_outcome(input_, result, result_)) {
      add_output(job_.output_, std::move(result.output.text));
    }
  }

  void run_with_reflection() {
    if (!command_.emits_text) {
      check_assembly_flags();
      if (is_spirv_module(input_, source_.text)) {
        fail("'{}' is a module already: 'gliss reflect' describes it", source_.name);
      }
    }
    DescribedInput described =
        describe_input(command_, input_, source_.text, includer_, Goal::Outputs);
    if (!accept_outcome(input_, described, result_)) {
      return;
    }
    // First, so that a host that reloads a new module finds its reflection.
    add_output(job_.reflection_, std::move(described.json));
    if (command_.emits_text) {
      add_output(job_.output_, std::move(described.text));
    } else {
      add_module(std::move(described.words));
    }
  }

  void check_assembly_flags() const {
    if (!is_assembly()) {
      return;
    }
    const CompileOptions& options = command_.options;
    if (options.optimization != OptimizationLevel::None) {
      fail("'{}' is SPIR-V assembly: assemble it without '-O', then use 'gliss opt'", source_.name);
    }
    // Macros and include folders are harmless, and a build may give them to every file.
    if (changes_meaning_of_source(options) || options.clamp_indices || options.zero_initialize ||
        options.invert_y || options.strip_names || options.entry_point != "main" ||
        options.max_id_bound != CompileOptions().max_id_bound) {
      fail("'{}' is SPIR-V assembly, so no flag can change its code, ids, names or bindings",
           source_.name);
    }
    if (input_.stage) {
      fail("'{}' is SPIR-V assembly, which has its own stage: put it before '-fshader-stage'",
           source_.name);
    }
    if (command_.time_report || !options.trace.pass.empty()) {
      fail("'{}' is SPIR-V assembly, which has no phases for '--time-report' or '--print-after'",
           source_.name);
    }
  }

  void add_module(std::vector<uint32_t> words) {
    if (job_.has_tables_) {
      result_.words = std::move(words);
    } else {
      add_output(job_.output_, spell_module(words));
    }
  }

  std::string spell_module(std::span<const uint32_t> words) const {
    if (command_.action == Action::Disassemble) {
      DisassembleResult assembly = disassemble(words);
      if (!assembly.succeeded()) {
        fail("{}", assembly.diagnostics.front().message);
      }
      return std::move(assembly.text);
    }
    if (command_.array_name) {
      return c_array_header(job_.variants().expand(*command_.array_name, variant_), words);
    }
    if (command_.format == ModuleFormat::CInitializer) {
      return "{" + hex_words(words) + "}\n";
    }
    if (command_.format == ModuleFormat::Numbers) {
      return hex_words(words) + "\n";
    }
    return std::string(bytes_of(words));
  }

  void add_output(std::string_view pattern, std::string bytes) {
    result_.files.push_back({job_.path_for(pattern, variant_), std::move(bytes)});
  }

  const CompileJob& job_;
  const CompileCommand& command_;
  const Input& input_;
  size_t variant_;
  Compilation& result_;
  Source source_;
  FileIncluder includer_;
};

CompileJob::CompileJob(std::shared_ptr<const CompileCommand> shared_command, Input input)
    : VariedJob(std::move(shared_command)),
      input_(std::move(input)),
      output_(main_output(command(), input_)) {
  const DependencyOptions& dependencies = command().dependencies;
  if (command().action == Action::ListDependencies) {
    rule_target_ = named_output(command(), input_);
    depfile_ = std::exchange(output_, "");
  } else if (dependencies.write_file) {
    rule_target_ = named_output(command(), input_);
    depfile_ = dependencies.file.empty() ? rule_target_ + ".d" : dependencies.file;
  }
  if (const std::optional<std::string>& path = command().reflection_file) {
    if (path->empty() && !names_a_file(output_)) {
      fail("the output is no file for '--reflect' to lie beside: use '--reflect=FILE'");
    }
    reflection_ = path->empty() ? output_ + variants().missing_from(output_) + ".json" : *path;
    check_has_each_macro(variants(), reflection_);
  }
  has_tables_ = command().array_name && !variants().missing_from(output_).empty();
  if (!has_tables_) {
    check_has_each_macro(variants(), output_);
  }
  for (const VariedMacro& macro : variants().macros()) {
    if (has_tables_ && macro.is_in(*command().array_name) && !macro.is_in(output_)) {
      fail("'{}' holds every value of '{}', so '--embed' cannot name one", output_, macro.name);
    }
  }
}

std::vector<JobSource> CompileJob::sources(size_t part) const { return {source_for(input_, part)}; }

std::vector<std::string> CompileJob::outputs() const {
  std::vector<std::string> paths;
  for (const std::string* pattern : {&output_, &depfile_, &reflection_}) {
    list_paths(*pattern, paths);
  }
  return paths;
}

void CompileJob::compile(size_t part, Goal goal, FileCache& files, Compilation& result) const {
  const std::shared_ptr<const CompileCommand> varied = command_for(part);
  Run run(*this, *varied, part, files, result);
  if (goal == Goal::Outputs) {
    run.make_outputs();
  } else if (varied->action < Action::Check) {
    run.make_reflection();
  }
}

std::vector<OutputFile> CompileJob::gather_outputs(std::span<Compilation> parts) const {
  std::vector<OutputFile> files = VariedJob::gather_outputs(parts);
  if (!has_tables_) {
    return files;
  }
  // The macros in the output's path choose the header, and the others choose within it.
  std::vector<VariedMacro> inner_macros;
  std::ranges::copy_if(variants().macros(), std::back_inserter(inner_macros),
                       [&](const VariedMacro& macro) { return !macro.is_in(output_); });
  struct Table {
    std::string name;
    std::vector<std::span<const uint32_t>> modules;
  };
  std::map<std::string, Table> tables;
  for (size_t variant = 0; variant < parts.size(); ++variant) {
    Table& table = tables[path_for(output_, variant)];
    table.name = variants().expand(*command().array_name, variant);
    table.modules.emplace_back(parts[variant].words);
  }
  for (const auto& [path, table] : tables) {
    files.push_back({path, variant_table_header(table.name, inner_macros, table.modules)});
  }
  return files;
}

}  // namespace gliss::cli

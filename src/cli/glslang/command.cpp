#include "cli/glslang/command.h"

#include <algorithm>
#include <filesystem>
#include <vector>

#include "cli/glslang/flags.h"
#include "cli/option_values.h"
#include "cli/reporter.h"
#include "cli/text_outputs.h"
#include "compat/glslang_shared/defaults.h"
#include "compat/glslang_shared/log.h"
#include "gliss/assembly.h"
#include "gliss/compile.h"
#include "gliss/link.h"
#include "gliss/names.h"

namespace gliss::cli {
namespace {

constexpr int kCompileError = 2;
constexpr int kLinkError = 3;

constexpr std::string_view kUsage = R"(Usage: glslang [FLAGS] FILE...

This is gliss, taking glslang's flags. Without -V or -G it only checks the files, by OpenGL's rules.
A file's stage comes from -S, or from a name like x.frag or x.frag.glsl. A .conf file sets limits.
)";

std::string listing_text(const GlslangCommand& command) {
  // Builds split this at its colons. 11 is the version of glslang's SPIR-V generator.
  std::string number = gliss::format("11:{}.{}.0\n", compat::kGlslangMajor, compat::kGlslangMinor);
  switch (command.listing) {
    case GlslangListing::Version:
      return gliss::format("Glslang Version: {}This is gliss {}, taking glslang's flags.\n", number,
                           library_version());
    case GlslangListing::BareVersion:
      return number;
    case GlslangListing::Configuration:
      return list_limits(command.options.limits) + list_indexing_switches();
    case GlslangListing::Help:
    case GlslangListing::None:
      break;
  }
  return std::string(kUsage) + describe_glslang_flags();
}

// The sources that make one module, or one source that is checked by itself.
struct Unit {
  Stage stage;
  std::vector<Source> sources;
  CompileResult result;
};

class GlslangRun {
 public:
  explicit GlslangRun(const GlslangCommand& command) : command_(command) {
    if (command.reads_stdin) {
      add_source("-", "stdin");
    }
    for (const std::string& path : command.inputs) {
      add_source(path, path);
    }
    if (units_.size() > 1 && !command.output.empty()) {
      fail("'-o' names one file, but the inputs are of {} stages", units_.size());
    }
  }

  int run() {
    int status = 0;
    for (Unit& unit : units_) {
      const int unit_status = command_.only_preprocesses ? print_preprocessed(unit) : build(unit);
      status = status == 0 || unit_status == kCompileError ? unit_status : status;
    }
    if (status == 0 && command_.links && !command_.only_preprocesses) {
      status = link_stages();
    }
    if (status == 0 && command_.generates_spirv && !command_.only_preprocesses) {
      write_outputs();
    }
    return status;
  }

 private:
  void add_source(const std::string& path, std::string_view name) {
    const FileContents& file = cache_.read(path);
    if (file.error != 0) {
      throw CommandError{describe_read_error(name, file.error)};
    }
    const std::optional<Stage> stage = command_.stage ? command_.stage : stage_of_path(path);
    if (!stage) {
      fail("the stage of '{}' is unknown: name it like 'x.frag' or pass '-S frag'", path);
    }
    auto unit = std::find_if(units_.begin(), units_.end(),
                             [&](const Unit& other) { return other.stage == *stage; });
    if (unit == units_.end() || !command_.links) {
      unit = units_.insert(units_.end(), Unit{*stage});
    }
    unit->sources.push_back({name, file.text});
  }

  CompileOptions options_for(Stage stage, Includer& includer) const {
    CompileOptions options = command_.options;
    options.stage = stage;
    options.includer = &includer;
    for (const DefaultSet& entry : command_.default_sets) {
      if (entry.stage.value_or(stage) == stage) {
        options.bindings.default_set = entry.set;
      }
    }
    return options;
  }

  int print_preprocessed(const Unit& unit) {
    int status = 0;
    for (const Source& source : unit.sources) {
      FileIncluder includer(command_.search, cache_);
      const PreprocessResult result = preprocess(source, options_for(unit.stage, includer));
      log(unit, result.diagnostics);
      print(result.text);
      status = result.succeeded() ? status : kCompileError;
    }
    return status;
  }

  int build(Unit& unit) {
    FileIncluder includer(command_.search, cache_);
    CompileOptions options = options_for(unit.stage, includer);
    unit.result = compile(unit.sources, options);
    if (command_.validates && unit.result.succeeded()) {
      const Result verdict = verify(unit.result.words, unit.sources.front().name);
      unit.result.diagnostics.insert(unit.result.diagnostics.end(), verdict.diagnostics.begin(),
                                     verdict.diagnostics.end());
    }
    log(unit, unit.result.diagnostics);
    if (unit.result.succeeded()) {
      return 0;
    }
    // A link error is one that no file has when it is checked alone.
    options.syntax_only = true;
    const bool is_each_sound =
        std::all_of(unit.sources.begin(), unit.sources.end(),
                    [&](const Source& source) { return compile(source, options).succeeded(); });
    return is_each_sound ? kLinkError : kCompileError;
  }

  // Checks the stages of a drawing pipeline against each other. Under the relaxed rules they must
  // share their default block, so the linked modules replace those that were compiled apart.
  int link_stages() {
    std::vector<LinkInput> inputs;
    for (const Unit& unit : units_) {
      for (const Source& source :
           unit.stage <= Stage::Fragment ? unit.sources : std::vector<Source>()) {
        inputs.push_back({source, unit.stage});
      }
    }
    if (inputs.empty() || inputs.front().stage == inputs.back().stage) {
      return 0;
    }
    FileIncluder includer(command_.search, cache_);
    CompileOptions options = options_for(*inputs.front().stage, includer);
    options.warnings.suppress = true;
    options.syntax_only = options.syntax_only || options.dialect != Dialect::Relaxed;
    const auto is_for_one_stage = [](const DefaultSet& entry) { return entry.stage.has_value(); };
    if (!options.syntax_only && std::ranges::any_of(command_.default_sets, is_for_one_stage)) {
      fail("stages that are linked under '-R' cannot have default sets of their own");
    }
    LinkResult result = link(inputs, options, {.allow_unmatched_inputs = true});
    log(Unit{}, result.diagnostics);
    for (LinkedStage& linked : result.stages) {
      std::ranges::find(units_, linked.stage, &Unit::stage)->result.words = std::move(linked.words);
    }
    return result.succeeded() ? 0 : kLinkError;
  }

  void log(const Unit& unit, std::vector<Diagnostic> diagnostics) const {
    if (command_.is_silent) {
      return;
    }
    const bool is_listed = command_.links || !diagnostics.empty() || units_.size() > 1;
    std::string text;
    if (is_listed && !command_.is_quiet && !command_.only_preprocesses) {
      for (const Source& source : unit.sources) {
        text.append(source.name).append("\n");
      }
    }
    if (command_.shows_absolute_paths) {
      make_paths_absolute(diagnostics);
    }
    const bool uses_error_stream = command_.links || command_.only_preprocesses;
    if (uses_error_stream && !diagnostics.empty() && error_stream_is_terminal()) {
      text += Reporter().describe(diagnostics);
    } else {
      text += compat::glslang_log(
          diagnostics, {command_.links ? "" : unit.sources.front().name, command_.shows_columns});
    }
    if (uses_error_stream) {
      print_error(text);
    } else {
      print(text);
    }
  }

  static void make_paths_absolute(std::vector<Diagnostic>& diagnostics) {
    const std::string folder = std::filesystem::current_path().string();
    for (Diagnostic& diagnostic : diagnostics) {
      diagnostic.range.file = path_from(folder, diagnostic.range.file);
      for (Note& note : diagnostic.notes) {
        note.range.file = path_from(folder, note.range.file);
      }
    }
  }

  std::string output_of(const Unit& unit) const {
    return command_.output.empty() ? gliss::format("{}.spv", stage_extension(unit.stage))
                                   : command_.output;
  }

  void write_outputs() const {
    std::vector<OutputFile> outputs;
    if (!command_.depfile.empty()) {
      std::vector<std::string> files = command_.inputs;
      std::string targets;
      for (const Unit& unit : units_) {
        const std::vector<std::string>& included = unit.result.included_files;
        files.insert(files.end(), included.begin(), included.end());
        targets.append(targets.empty() ? "" : " ").append(escape_for_make(output_of(unit)));
      }
      outputs.push_back({command_.depfile, make_rule(targets, files)});
    }
    for (const Unit& unit : units_) {
      if (command_.disassembles) {
        print(disassemble(unit.result.words).text);
      }
      outputs.push_back({output_of(unit), module_bytes(unit.result.words)});
    }
    write_files(outputs);
  }

  std::string module_bytes(std::span<const uint32_t> words) const {
    if (command_.array_name) {
      return c_array_header(*command_.array_name, words);
    }
    return command_.writes_hex ? hex_words(words, "\t") + "\n" : std::string(bytes_of(words));
  }

  const GlslangCommand& command_;
  FileCache cache_;
  std::vector<Unit> units_;
};

}  // namespace

int run_glslang(Arguments arguments) {
  const GlslangCommand command = read_glslang_flags(arguments);
  if (command.listing != GlslangListing::None) {
    print(listing_text(command));
    return 0;
  }
  return GlslangRun(command).run();
}

}  // namespace gliss::cli

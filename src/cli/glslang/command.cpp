#include "cli/glslang/command.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <vector>

#include "base/limit_text.h"
#include "cli/glslang/flags.h"
#include "cli/option_values.h"
#include "cli/reporter.h"
#include "cli/text_outputs.h"
#include "compat/glslang_shared/log.h"
#include "compat/glslang_shared/program.h"
#include "gliss/assembly.h"
#include "gliss/compile.h"
#include "gliss/names.h"
#include "glslang/build_info.h"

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
  std::string number = gliss::format("11:{}.{}.0\n", GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR);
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
struct SourceGroup {
  Stage stage = Stage::Vertex;
  std::vector<Source> sources;
  std::vector<std::string> included_files;
  std::vector<uint32_t> words;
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
    if (groups_.size() > 1 && !command.output.empty()) {
      fail("'-o' names one file, but the inputs are of {} stages", groups_.size());
    }
  }

  int run() {
    bool is_sound = true;
    for (SourceGroup& group : groups_) {
      is_sound &= command_.only_preprocesses ? print_preprocessed(group) : check_each(group);
    }
    if (!is_sound) {
      return kCompileError;
    }
    if (command_.links && !command_.only_preprocesses && !link_stages()) {
      return kLinkError;
    }
    if (command_.generates_spirv && !command_.only_preprocesses) {
      write_outputs();
    }
    return 0;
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
    auto group = std::find_if(groups_.begin(), groups_.end(),
                              [&](const SourceGroup& other) { return other.stage == *stage; });
    if (group == groups_.end() || !command_.links) {
      group = groups_.insert(groups_.end(), SourceGroup{*stage});
    }
    group->sources.push_back({name, file.text});
  }

  CompileOptions options_for(Stage stage) const {
    CompileOptions options = command_.options;
    options.stage = stage;
    for (const DefaultSet& entry : command_.default_sets) {
      if (entry.stage.value_or(stage) == stage) {
        options.bindings.default_set = entry.set;
      }
    }
    return options;
  }

  bool print_preprocessed(const SourceGroup& group) {
    bool is_sound = true;
    for (const Source& source : group.sources) {
      FileIncluder includer(command_.search, cache_);
      CompileOptions options = options_for(group.stage);
      options.includer = &includer;
      const PreprocessResult result = preprocess(source, options);
      log(group, result.diagnostics);
      print(result.text);
      is_sound &= result.succeeded();
    }
    return is_sound;
  }

  bool check_each(SourceGroup& group) {
    Result all;
    for (const Source& source : group.sources) {
      FileIncluder includer(command_.search, cache_);
      const auto shader = std::make_shared<compat::Shader>(options_for(group.stage));
      program_.add(shader);
      const Unit& unit = shader->check(source, includer);
      std::ranges::copy(unit.diagnostics, std::back_inserter(all.diagnostics));
      std::ranges::copy(unit.included_files, std::back_inserter(group.included_files));
    }
    log(group, all.diagnostics);
    return all.succeeded();
  }

  bool link_stages() {
    const Result linked = program_.link(GLSLANG_MSG_DEFAULT_BIT);
    log({}, linked.diagnostics);
    return linked.succeeded() &&
           (!command_.generates_spirv ||
            std::ranges::all_of(groups_, [&](SourceGroup& group) { return generate(group); }));
  }

  bool generate(SourceGroup& group) {
    CompileResult result = program_.generate(group.stage, {.validates = command_.validates});
    log({}, result.diagnostics);
    group.words = std::move(result.words);
    return result.succeeded();
  }

  void log(const SourceGroup& group, std::vector<Diagnostic> diagnostics) const {
    if (command_.is_silent) {
      return;
    }
    const bool is_listed = command_.links || !diagnostics.empty() || groups_.size() > 1;
    std::string text;
    if (is_listed && !command_.is_quiet && !command_.only_preprocesses) {
      for (const Source& source : group.sources) {
        text.append(source.name).append("\n");
      }
    }
    if (command_.shows_absolute_paths) {
      compat::make_paths_absolute(diagnostics);
    }
    const bool uses_error_stream = command_.links || command_.only_preprocesses;
    if (uses_error_stream && !diagnostics.empty() && error_stream_is_terminal()) {
      text += Reporter().describe(diagnostics);
    } else {
      text += compat::glslang_log(
          diagnostics, {command_.links ? "" : group.sources.front().name, command_.shows_columns});
    }
    if (uses_error_stream) {
      print_error(text);
    } else {
      print(text);
    }
  }

  std::string output_of(const SourceGroup& group) const {
    return command_.output.empty() ? gliss::format("{}.spv", stage_extension(group.stage))
                                   : command_.output;
  }

  void write_outputs() const {
    std::vector<OutputFile> outputs;
    if (!command_.depfile.empty()) {
      std::vector<std::string> files = command_.inputs;
      std::string targets;
      for (const SourceGroup& group : groups_) {
        const std::vector<std::string>& included = group.included_files;
        files.insert(files.end(), included.begin(), included.end());
        targets.append(targets.empty() ? "" : " ").append(escape_for_make(output_of(group)));
      }
      outputs.push_back({command_.depfile, make_rule(targets, files)});
    }
    for (const SourceGroup& group : groups_) {
      if (command_.disassembles) {
        print(disassemble(group.words).text);
      }
      outputs.push_back({output_of(group), module_bytes(group.words)});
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
  std::vector<SourceGroup> groups_;
  compat::Program program_{compat::Program::Shifts::AtLink};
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

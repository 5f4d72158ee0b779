#include "cli/glslang/run.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include "cli/text_outputs.h"
#include "compat/glslang_shared/program.h"
#include "gliss/assembly.h"
#include "gliss/compile.h"

namespace gliss::cli {
namespace {

// The sources that make one module, or one source that is checked by itself.
struct SourceGroup {
  Stage stage = Stage::Vertex;
  std::vector<Source> sources;
  std::vector<std::string> included_files;
  std::vector<uint32_t> words;
};

class GlslangRun {
 public:
  GlslangRun(const GlslangCommand& command, FileCache& cache) : command_(command), cache_(cache) {
    for (const std::string& path : command.inputs) {
      add_source(path, path);
    }
    if (command.reads_stdin) {
      add_source("-", "stdin");
    }
    if (groups_.size() > 1 && !command.output.empty()) {
      fail("'-o' names one file, but the inputs are of {} stages", groups_.size());
    }
  }

  GlslangResult run(Goal goal) {
    bool is_sound = true;
    for (SourceGroup& group : groups_) {
      is_sound &= command_.only_preprocesses ? preprocess_each(group) : check_each(group);
    }
    if (!is_sound) {
      result_.status = GlslangResult::Status::CompileError;
    } else if (command_.links && !command_.only_preprocesses && !link_stages()) {
      result_.status = GlslangResult::Status::LinkError;
    } else if (command_.generates_spirv && !command_.only_preprocesses) {
      if (goal == Goal::Outputs) {
        add_outputs();
      } else {
        add_reflections();
      }
    }
    return std::move(result_);
  }

 private:
  void add_source(const std::string& path, std::string_view name) {
    const FileContents& file = cache_.read(path_from(command_.search.working_folder, path));
    if (file.error != 0) {
      throw CommandError{describe_read_error(name, file.error)};
    }
    const Stage stage = command_.stage_of(path);
    auto group = std::find_if(groups_.begin(), groups_.end(),
                              [&](const SourceGroup& other) { return other.stage == stage; });
    if (group == groups_.end() || !command_.links) {
      group = groups_.insert(groups_.end(), SourceGroup{stage});
    }
    group->sources.push_back({name, file.text});
  }

  bool preprocess_each(const SourceGroup& group) {
    bool is_sound = true;
    for (const Source& source : group.sources) {
      FileIncluder includer(command_.search, cache_);
      CompileOptions options = command_.options_for(group.stage);
      options.includer = &includer;
      const PreprocessResult result = preprocess(source, options);
      log(group, result.diagnostics);
      result_.text += result.text;
      is_sound &= result.succeeded();
    }
    return is_sound;
  }

  bool check_each(SourceGroup& group) {
    Result all;
    for (const Source& source : group.sources) {
      FileIncluder includer(command_.search, cache_);
      const auto shader = std::make_shared<compat::Shader>(command_.options_for(group.stage));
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

  void log(const SourceGroup& group, std::vector<Diagnostic> diagnostics) {
    GlslangLogEntry& entry = result_.log.emplace_back();
    entry.diagnostics = std::move(diagnostics);
    for (const Source& source : group.sources) {
      entry.names.emplace_back(source.name);
    }
  }

  std::vector<std::string> dependencies() const {
    std::vector<std::string> files = command_.inputs;
    for (const SourceGroup& group : groups_) {
      files.insert(files.end(), group.included_files.begin(), group.included_files.end());
    }
    return files;
  }

  void add_output(std::string_view path, std::string bytes) {
    result_.files.push_back({path_from(command_.search.working_folder, path), std::move(bytes)});
  }

  void add_outputs() {
    if (!command_.depfile.empty()) {
      std::string targets;
      for (const SourceGroup& group : groups_) {
        targets.append(targets.empty() ? "" : " ");
        targets += escape_for_make(command_.output_of(group.stage));
      }
      add_output(command_.depfile, make_rule(targets, dependencies()));
    }
    for (const SourceGroup& group : groups_) {
      if (command_.disassembles) {
        result_.text += disassemble(group.words).text;
      }
      add_output(command_.output_of(group.stage), module_bytes(group.words));
    }
  }

  void add_reflections() {
    result_.dependencies = dependencies();
    for (const SourceGroup& group : groups_) {
      const std::string_view name = group.sources.front().name;
      std::optional<Reflection> reflection = program_.reflect(group.stage);
      if (!reflection) {
        fail("cannot describe '{}': {}", name, program_.log);
      }
      result_.shaders.push_back({std::string(name), "", std::move(*reflection)});
    }
  }

  std::string module_bytes(std::span<const uint32_t> words) const {
    if (command_.array_name) {
      return c_array_header(*command_.array_name, words);
    }
    return command_.writes_hex ? hex_words(words, "\t") + "\n" : std::string(bytes_of(words));
  }

  const GlslangCommand& command_;
  FileCache& cache_;
  GlslangResult result_;
  std::vector<SourceGroup> groups_;
  compat::Program program_{compat::Program::Shifts::AtLink};
};

}  // namespace

GlslangResult run_glslang_command(const GlslangCommand& command, Goal goal, FileCache& files) {
  return GlslangRun(command, files).run(goal);
}

}  // namespace gliss::cli

// webgpu-tests [--random=N] [--seed=FIRST] [--producer=PATH] [FOLDER | FILE]...
//
// Translates shaders to WGSL, runs them on Dawn, and compares the results with what their SPIR-V
// gives on lavapipe. Each is tried with and without -O. tests/README.md says more.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/format.h"
#include "gliss/text.h"
#include "harness/shader_file.h"
#include "random/generator.h"
#include "support/process.h"
#include "support/spirv_tools.h"
#include "webgpu/dawn.h"

namespace gliss::test {
namespace {

namespace fs = std::filesystem;

// Each process of Dawn gets a minute.
constexpr size_t kJobsPerProcess = 60;
constexpr float kTolerance = 1e-3F;

struct Settings {
  std::vector<fs::path> paths;
  uint64_t random_count = 0;
  uint64_t first_seed = 1;
  // Another compiler with glslc's flags, whose modules are translated in place of the source.
  std::string producer;
};

struct Case {
  std::string name;
  std::string text;
  ShaderFile file;
  CompileOptions options;
  std::vector<std::string> flags;
  // It was written for this test: it must translate, and all its results are defined.
  bool is_strict = false;
};

// Nothing for flags that this test has no use for.
std::optional<CompileOptions> options_for(const std::vector<std::string>& flags) {
  CompileOptions options;
  for (const std::string& flag : flags) {
    if (flag.starts_with("--target-env=vulkan1.")) {
      options.target.env = static_cast<TargetEnv>(flag.back() - '0');
    } else if (flag == "--dialect=gl" || flag == "--dialect=webgl2") {
      options.dialect = flag == "--dialect=gl" ? Dialect::OpenGL : Dialect::WebGL2;
    } else if (flag == "-fgl-window") {
      options.gl_conventions = GlConventions::window();
    } else if (flag == "-fnan-clamp") {
      options.nan_clamp = true;
    } else if (flag == "-fhlsl-offsets") {
      options.hlsl_offsets = true;
    } else if (flag != "-O") {
      return std::nullopt;
    }
  }
  return options;
}

void add_file(const fs::path& path, std::vector<Case>& cases) {
  const std::string extension = path.extension().string().erase(0, 1);
  const bool is_foreign = extension == "spvasm" || extension == "hlsl";
  if (!is_foreign && !is_test_extension(extension)) {
    return;
  }
  const std::string text = read_file(path);
  const ShaderFile file = parse_shader_file(text, is_foreign ? "comp" : extension);
  const bool is_strict =
      fs::absolute(path).generic_string().find("/webgpu/shaders/") != std::string::npos;
  for (const std::vector<std::string>& flags : file.runs) {
    const std::optional<CompileOptions> options = options_for(flags);
    if (options && (is_strict || file.messages.empty())) {
      cases.push_back({path.string(), text, file, *options, flags, is_strict});
    } else if (is_strict) {
      throw std::runtime_error(path.string() + " has a flag that this test does not know");
    }
  }
}

std::vector<Case> collect_cases(const Settings& settings) {
  std::vector<fs::path> files;
  for (const fs::path& path : settings.paths) {
    if (fs::is_directory(path)) {
      files.insert(files.end(), fs::recursive_directory_iterator(path), {});
    } else {
      files.push_back(path);
    }
  }
  std::ranges::sort(files);
  std::vector<Case> cases;
  for (const fs::path& file : files) {
    add_file(file, cases);
  }
  for (uint64_t seed = settings.first_seed; seed - settings.first_seed < settings.random_count;
       ++seed) {
    const RandomShader shader = random_shader(seed);
    cases.push_back(
        {.name = format("seed {}", seed),
         .text = shader.text,
         .file = {.sections = {{Stage::Compute, "comp"}}, .request = {.input = shader.input}},
         .is_strict = true});
  }
  return cases;
}

std::string first_error(const Result& result) {
  const auto error = std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
  return error != result.diagnostics.end() ? error->message : "";
}

// The SPIR-V and the WGSL of one case. `error` is why there is no WGSL.
struct Translated {
  RunRequest request;
  std::vector<TextStage> stages;
  std::string error;
};

Translated translate_source(const Case& test, OptimizationLevel level) {
  std::vector<LinkInput> inputs;
  for (const Section& section : test.file.sections) {
    inputs.push_back({{test.name, section.text ? *section.text : test.text}, section.stage});
  }
  Translated result = {test.file.request};
  for (LinkedStage& stage : link(inputs, test.options).stages) {
    result.request.modules.push_back({stage.stage, std::move(stage.words)});
  }
  CompileOptions options = test.options;
  options.optimization = level;
  LinkTextResult text = link_to_text(inputs, options, {}, {.reflect = true});
  result.stages = std::move(text.stages);
  result.error = first_error(text);
  return result;
}

Translated translate_modules(const Case& test, OptimizationLevel level,
                             const std::string& producer) {
  Translated result = {test.file.request};
  for (const Section& section : test.file.sections) {
    std::vector<std::string> command = {producer, "-fshader-stage=" + section.extension,
                                        "-",      "-o",
                                        "-",      level != OptimizationLevel::None ? "-O" : "-O0"};
    command.insert(command.end(), test.flags.begin(), test.flags.end());
    if (test.name.ends_with(".hlsl")) {
      command.insert(command.begin() + 1, {"-x", "hlsl"});
    }
    const ProcessResult made = run_process(command, ".", section.text.value_or(test.text));
    std::vector<uint32_t> words(made.out.size() / sizeof(uint32_t));
    std::copy_n(made.out.data(), words.size() * sizeof(uint32_t),
                reinterpret_cast<char*>(words.data()));
    const TextResult text = to_text(words, {}, {.reflect = true});
    result.error += made.status != 0 ? made.err : first_error(text);
    result.stages.push_back(text.output);
    result.request.modules.push_back({section.stage, std::move(words)});
  }
  return result;
}

Translated translate_assembly(const Case& test, OptimizationLevel level) {
  const std::vector<uint32_t> words = assemble(test.text);
  const TextResult text = to_text(words, {.optimization = level}, {.reflect = true});
  Translated result = {
      test.file.request, {text.output}, first_error(text) + validation_error(words)};
  result.request.modules.push_back({Stage::Compute, words});
  return result;
}

bool is_near(uint32_t first, uint32_t second) {
  const auto expected = std::bit_cast<float>(first);
  const auto actual = std::bit_cast<float>(second);
  return first == second || (std::isnan(expected) && std::isnan(actual)) ||
         std::abs(expected - actual) <= kTolerance * std::max(1.0F, std::abs(expected));
}

// Only the values that a file expects are known to be defined, unless it is strict.
std::string compare(const Case& test, const RunResult& expected, const DawnResult& actual) {
  const bool has_floats = test.name.find("_floats.") != std::string::npos;
  const auto kind_at = [&](const std::vector<Value>& values, size_t index, Value::Kind otherwise) {
    if (index < values.size()) {
      return values[index].kind;
    }
    return test.is_strict ? otherwise : Value::Kind::Any;
  };
  std::string problems;
  const auto check = [&](std::string_view what, size_t index, Value::Kind kind, uint32_t want,
                         uint32_t got) {
    if (kind != Value::Kind::Any &&
        !(kind == Value::Kind::Float ? is_near(want, got) : want == got)) {
      problems += format("\n  {} {} is {:#x} ({}), not {:#x} ({})", what, index, got,
                         std::bit_cast<float>(got), want, std::bit_cast<float>(want));
    }
  };
  for (size_t index = 0; index < expected.words.size(); ++index) {
    check("word", index,
          kind_at(test.file.words, index, has_floats ? Value::Kind::Float : Value::Kind::Integer),
          expected.words[index], actual.words.at(index));
  }
  for (size_t index = 0; index < expected.pixels.size() * 4; ++index) {
    check("channel", index, kind_at(test.file.color, index % 4, Value::Kind::Float),
          std::bit_cast<uint32_t>(expected.pixels[index / 4][index % 4]), actual.pixels.at(index));
  }
  return problems.substr(0, 600);
}

// WebGPU reads and writes one storage image at once only if it has one channel.
bool can_run(const Case& test, const Translated& translated) {
  const auto is_read_and_written = [](const TextResource& each) {
    return each.type.ends_with("rgba32float, read_write>");
  };
  const bool draws_nothing = translated.stages.back().stage == Stage::Vertex;
  return (test.is_strict || !test.file.words.empty() || !test.file.color.empty()) &&
         !draws_nothing && std::ranges::none_of(translated.stages, [&](const TextStage& stage) {
           // The runner binds only what lavapipe's has, and cannot set a constant that is fixed.
           return std::ranges::any_of(stage.mapping.resources, is_read_and_written) ||
                  std::ranges::any_of(stage.mapping.constants, [&](const TextConstant& each) {
                    return each.is_fixed && test.file.request.specialization.contains(each.id);
                  });
         });
}

class Tester {
 public:
  explicit Tester(const Settings& settings) : settings_(settings) {}

  int run_all() {
    const std::vector<Case> cases = collect_cases(settings_);
    for (const Case& test : cases) {
      // Only a producer reads HLSL, and only gliss has dialects.
      if (settings_.producer.empty() ? !test.name.ends_with(".hlsl")
                                     : test.options.dialect == Dialect::Native) {
        add(test, OptimizationLevel::None);
        add(test, OptimizationLevel::Performance);
      }
    }
    flush();
    std::fputs(format("{} gave lavapipe's values, {} more compiled, {} were declined, {} failed\n",
                      matched_, compiled_, declined_, failed_)
                   .c_str(),
               stdout);
    return failed_ == 0 && matched_ != 0 ? 0 : 1;
  }

 private:
  struct Pending {
    const Case* test;
    std::string name;
    RunResult expected;
  };

  void fail(const std::string& name, const std::string& problem) {
    std::fputs(format("{}: {}\n", name, problem).c_str(), stdout);
    ++failed_;
  }

  Translated translate(const Case& test, OptimizationLevel level) const {
    if (test.name.ends_with(".spvasm")) {
      return translate_assembly(test, level);
    }
    return settings_.producer.empty() ? translate_source(test, level)
                                      : translate_modules(test, level, settings_.producer);
  }

  void add(const Case& test, OptimizationLevel level) {
    const std::string name = test.name + (level != OptimizationLevel::None ? " -O" : "");
    Translated translated = translate(test, level);
    if (!translated.error.empty()) {
      if (test.is_strict || translated.error.find("internal error") != std::string::npos) {
        fail(name, translated.error);
      } else {
        ++declined_;
      }
      return;
    }
    const bool runs = can_run(test, translated) && test.name.find("_unbound.") == std::string::npos;
    try {
      pending_.push_back({&test, name, runs ? run(translated.request) : RunResult()});
    } catch (const std::runtime_error& error) {
      fail(name, error.what());
      return;
    }
    jobs_.push_back({std::move(translated.stages), test.file.request, runs});
    if (jobs_.size() == kJobsPerProcess) {
      flush();
    }
  }

  void flush() {
    const std::vector<DawnResult> results = run_on_dawn(jobs_);
    for (size_t index = 0; index < jobs_.size(); ++index) {
      const Pending& each = pending_[index];
      const DawnResult& result = results.at(index);
      const std::string problem =
          result.error.empty() ? compare(*each.test, each.expected, result) : result.error;
      if (!problem.empty()) {
        fail(each.name, problem);
      } else {
        ++(jobs_[index].runs ? matched_ : compiled_);
      }
    }
    jobs_.clear();
    pending_.clear();
  }

  const Settings& settings_;
  std::vector<DawnJob> jobs_;
  std::vector<Pending> pending_;
  size_t matched_ = 0;
  size_t compiled_ = 0;
  size_t declined_ = 0;
  size_t failed_ = 0;
};

int run_command(std::span<char*> arguments) {
  Settings settings;
  for (const std::string argument : arguments) {
    const std::string value = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--random=")) {
      settings.random_count = std::stoull(value);
    } else if (argument.starts_with("--seed=")) {
      settings.first_seed = std::stoull(value);
    } else if (argument.starts_with("--producer=")) {
      settings.producer = value;
    } else if (argument.starts_with("-")) {
      throw std::runtime_error("no such flag: " + argument);
    } else {
      settings.paths.emplace_back(argument);
    }
  }
  return Tester(settings).run_all();
}

}  // namespace
}  // namespace gliss::test

int main(int argc, char** argv) {
  try {
    return gliss::test::run_command({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

// Times gliss beside glslc and libshaderc on the same shaders, in one run. bench/README.md says
// how.

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <unistd.h>

#include "base/format.h"
#include "cli/error.h"
#include "clock.h"
#include "gliss/text.h"
#include "shader.h"
#include "shaderc_library.h"
#include "vulkan_driver.h"

namespace gliss::bench {
namespace {

struct Settings {
  std::string glslc = "glslc";
  std::string shaderc = "libshaderc.so.1";
  bool makes_pipelines = false;
  std::optional<TextLanguage> language;
  std::vector<Shader> shaders;
};

// A row of the report: two times, summed over the shaders that have both.
struct Comparison {
  std::string_view name;
  double ours = 0;
  double theirs = 0;
  int count = 0;

  void add(double our_seconds, double their_seconds) {
    ours += our_seconds;
    theirs += their_seconds;
    ++count;
  }

  void print() const {
    if (count > 0) {
      std::puts(gliss::format("{:<50}{:8}{:11.3f}{:11.3f}{:9.2f}x", name, count,
                              1000 * ours / count, 1000 * theirs / count, theirs / ours)
                    .c_str());
    }
  }
};

class Benchmark {
 public:
  explicit Benchmark(const Settings& settings) : settings_(settings), theirs_(settings.shaderc) {
    if (settings.makes_pipelines) {
      driver_.emplace();
    }
  }

  ~Benchmark() {
    std::filesystem::remove(module_path_);
    std::filesystem::remove(text_path_);
  }

  void measure(const Shader& shader) {
    const double glslc = time_compiler(settings_.glslc, shader, {"-o", module_path_});
    if (settings_.language) {
      measure_translation(shader, glslc);
      return;
    }
    command_.add(time_compiler(GLISS_COMMAND, shader, {"-o", module_path_}), glslc);
    const ShadercLibrary::Timed ours = ours_.compile(shader);
    const ShadercLibrary::Timed theirs = theirs_.compile(shader);
    library_.add(ours.seconds, theirs.seconds);
    if (driver_) {
      measure_pipeline(ours, theirs);
    }
  }

  void print() const {
    if (driver_) {
      std::puts(driver_->name().c_str());
    }
    std::puts(gliss::format("{:<50}{:>8}{:>11}{:>11}{:>10}", "Mean processor time", "Shaders",
                            "gliss, ms", "Other, ms", "Ratio")
                  .c_str());
    for (const Comparison* row :
         {&command_, &library_, &in_driver_, &to_pipeline_, &text_command_, &text_call_}) {
      row->print();
    }
  }

 private:
  static double time_compiler(const std::string& program, const Shader& shader,
                              const std::vector<std::string>& more_flags) {
    std::vector<std::string> words = {program, "-w"};
    words.insert(words.end(), shader.flags.begin(), shader.flags.end());
    words.insert(words.end(), more_flags.begin(), more_flags.end());
    words.push_back(shader.path);
    return least_time([&] { return time_command(words); });
  }

  // A driver may remember what it has compiled. So each module is timed once, and the two compilers
  // take turns to go first.
  void measure_pipeline(const ShadercLibrary::Timed& ours, const ShadercLibrary::Timed& theirs) {
    const bool ours_is_first = in_driver_.count % 2 == 0;
    std::optional<double> first = driver_->time_pipeline((ours_is_first ? ours : theirs).words);
    std::optional<double> second = driver_->time_pipeline((ours_is_first ? theirs : ours).words);
    if (first && second) {
      const double our_seconds = ours_is_first ? *first : *second;
      const double their_seconds = ours_is_first ? *second : *first;
      in_driver_.add(our_seconds, their_seconds);
      to_pipeline_.add(ours.seconds + our_seconds, theirs.seconds + their_seconds);
    }
  }

  // Passes over a shader that the language cannot say.
  void measure_translation(const Shader& shader, double glslc) {
    cli::FileCache files;
    const auto with_includes = [&](const auto& call) {
      cli::FileIncluder includer(shader.search, files);
      CompileOptions options = shader.options;
      options.includer = &includer;
      return time_call([&] { call(options); });
    };
    bool translates = false;
    const auto translate = [&](const CompileOptions& options) {
      translates = to_text(shader.source(), options, {*settings_.language}).succeeded();
    };
    const auto to_module = [&](const CompileOptions& options) {
      compile(shader.source(), options);
    };
    const double translation = least_time([&] { return with_includes(translate); });
    if (!translates) {
      return;
    }
    text_call_.add(translation, least_time([&] { return with_includes(to_module); }));
    const std::string emit = gliss::format("--emit={}", text_language_name(*settings_.language));
    const double spirv_cross = least_time(
        [&] { return time_command({"spirv-cross", "--output", text_path_, "-V", module_path_}); });
    text_command_.add(time_compiler(GLISS_COMMAND, shader, {emit, "-o", text_path_}),
                      glslc + spirv_cross);
  }

  const Settings& settings_;
  const ShadercLibrary ours_{GLISS_SHADERC_LIBRARY};
  const ShadercLibrary theirs_;
  std::optional<VulkanDriver> driver_;
  const std::string module_path_ =
      std::filesystem::temp_directory_path() / gliss::format("gliss-bench-{}.spv", getpid());
  const std::string text_path_ = module_path_ + ".txt";

  Comparison command_{"A command, beside glslc"};
  Comparison library_{"A call, beside libshaderc"};
  Comparison in_driver_{"The driver, on each one's module"};
  Comparison to_pipeline_{"From source to pipeline"};
  Comparison text_command_{"A command to text, beside glslc and spirv-cross"};
  Comparison text_call_{"A call to text, beside gliss's own to SPIR-V"};
};

std::optional<std::string_view> value_of(std::string_view word, std::string_view flag) {
  return word.starts_with(flag) ? std::optional(word.substr(flag.size())) : std::nullopt;
}

Settings read_settings(std::span<char*> words) {
  Settings settings;
  std::vector<std::string> flags;
  std::vector<std::string> paths;
  for (const std::string_view word : words) {
    if (const auto glslc = value_of(word, "--glslc=")) {
      settings.glslc = *glslc;
    } else if (const auto shaderc = value_of(word, "--shaderc=")) {
      settings.shaderc = *shaderc;
    } else if (const auto language = value_of(word, "--emit=")) {
      settings.language = find_text_language(*language);
      if (!settings.language) {
        cli::fail("there is no language '{}'", *language);
      }
    } else if (word == "--pipelines") {
      settings.makes_pipelines = true;
    } else {
      (word.starts_with('-') ? flags : paths).emplace_back(word);
    }
  }
  if (paths.empty() || (settings.language && settings.makes_pipelines)) {
    cli::fail(
        "usage: gliss-bench [--glslc=PROGRAM] [--shaderc=LIBRARY] [--pipelines | --emit=LANGUAGE] "
        "[FLAG...] (SHADER | @LIST)...");
  }
  for (const std::string& path : paths) {
    std::ranges::move(read_shaders(path, flags), std::back_inserter(settings.shaders));
  }
  return settings;
}

}  // namespace
}  // namespace gliss::bench

int main(int argc, char** argv) {
  try {
    const gliss::bench::Settings settings = gliss::bench::read_settings({argv + 1, argv + argc});
    gliss::bench::Benchmark benchmark(settings);
    for (const gliss::bench::Shader& shader : settings.shaders) {
      benchmark.measure(shader);
    }
    benchmark.print();
  } catch (const gliss::cli::CommandError& error) {
    std::fprintf(stderr, "gliss-bench: %s\n", error.message.c_str());
    return 1;
  }
}

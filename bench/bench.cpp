// gliss-bench [-O] [--emit=LANGUAGE] [--shaderc=LIBRARY] FILE...
//
// Times each phase of compiling each file in a warm process, and the whole compile beside
// libshaderc's. Each figure is the least of repeated runs, in which the two take turns. With
// --emit, a translation to text takes its turn too.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <limits>
#include <optional>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <dlfcn.h>

#include "base/format.h"
#include "gliss/compile.h"
#include "gliss/names.h"
#include "gliss/render.h"
#include "gliss/text.h"
#include "shaderc/shaderc.h"

namespace gliss::bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds kTimePerFile{1};
constexpr int kLeastRuns = 5;

// By Stage, for the stages that need no extension.
constexpr shaderc_shader_kind kKinds[] = {
    shaderc_vertex_shader,   shaderc_tess_control_shader, shaderc_tess_evaluation_shader,
    shaderc_geometry_shader, shaderc_fragment_shader,     shaderc_compute_shader};

#define GLISS_PEER_FUNCTION(name) reinterpret_cast<decltype(&name)>(dlsym(library_, #name))

// The real libshaderc. It stays loaded until the program ends.
class Peer {
 public:
  Peer(void* library, bool optimizes) : library_(library) {
    compiler_ = GLISS_PEER_FUNCTION(shaderc_compiler_initialize)();
    options_ = GLISS_PEER_FUNCTION(shaderc_compile_options_initialize)();
    GLISS_PEER_FUNCTION(shaderc_compile_options_set_optimization_level)(
        options_,
        optimizes ? shaderc_optimization_level_performance : shaderc_optimization_level_zero);
  }

  void compile(const Source& source, Stage stage) const {
    const auto index = static_cast<size_t>(stage);
    const shaderc_shader_kind kind =
        index < std::size(kKinds) ? kKinds[index] : shaderc_glsl_infer_from_source;
    shaderc_compilation_result_t result = compile_(
        compiler_, source.text.data(), source.text.size(), kind, "input", "main", options_);
    const bool succeeded = status_(result) == shaderc_compilation_status_success;
    release_(result);
    if (!succeeded) {
      throw std::runtime_error(gliss::format("shaderc does not compile {}", source.name));
    }
  }

 private:
  void* library_;
  decltype(&shaderc_compile_into_spv) compile_ = GLISS_PEER_FUNCTION(shaderc_compile_into_spv);
  decltype(&shaderc_result_get_compilation_status) status_ =
      GLISS_PEER_FUNCTION(shaderc_result_get_compilation_status);
  decltype(&shaderc_result_release) release_ = GLISS_PEER_FUNCTION(shaderc_result_release);
  shaderc_compiler_t compiler_;
  shaderc_compile_options_t options_;
};

struct Timings {
  std::vector<PhaseTime> phases;
  uint64_t whole = std::numeric_limits<uint64_t>::max();
  uint64_t text = std::numeric_limits<uint64_t>::max();
  uint64_t peer = std::numeric_limits<uint64_t>::max();
};

template <typename Work>
void keep_least_time(uint64_t& least, const Work& work) {
  const Clock::time_point start = Clock::now();
  work();
  least = std::min<uint64_t>(least, std::chrono::nanoseconds(Clock::now() - start).count());
}

Timings measure(const Source& source, const CompileOptions& options,
                std::optional<TextLanguage> language, const std::optional<Peer>& peer) {
  Timings timings;
  const CompileResult first = compile(source, options, &timings.phases);
  if (!first.succeeded()) {
    throw std::runtime_error(render(first.diagnostics));
  }
  if (const TextResult text = language ? to_text(source, options, {*language}) : TextResult();
      !text.succeeded()) {
    throw std::runtime_error(render(text.diagnostics));
  }
  // Compiling does this as it parses.
  uint64_t preprocessing = timings.whole;
  const Clock::time_point end = Clock::now() + kTimePerFile;
  for (int run = 0; run < kLeastRuns || Clock::now() < end; ++run) {
    std::vector<PhaseTime> phases;
    keep_least_time(preprocessing, [&] { preprocess(source, options); });
    keep_least_time(timings.whole, [&] { compile(source, options, &phases); });
    for (size_t i = 0; i < phases.size(); ++i) {
      timings.phases[i].nanoseconds =
          std::min(timings.phases[i].nanoseconds, phases[i].nanoseconds);
    }
    if (language) {
      keep_least_time(timings.text, [&] { to_text(source, options, {*language}); });
    }
    if (peer) {
      keep_least_time(timings.peer, [&] { peer->compile(source, *first.stage); });
    }
  }
  timings.phases.insert(timings.phases.begin(), {"(preprocess alone, to text)", preprocessing});
  return timings;
}

void print_row(std::string_view name, uint64_t nanoseconds) {
  std::puts(
      gliss::format("{:12.1f} us  {}", static_cast<double>(nanoseconds) / 1000, name).c_str());
}

void report(const std::string& path, CompileOptions options, std::optional<TextLanguage> language,
            const std::optional<Peer>& peer) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error("cannot read " + path);
  }
  const std::string text = (std::ostringstream() << file.rdbuf()).str();
  options.fallback_stage = stage_of_path(path);
  const Timings timings = measure({path, text}, options, language, peer);
  std::puts(path.c_str());
  for (const PhaseTime& time : timings.phases) {
    print_row(time.phase, time.nanoseconds);
  }
  print_row("gliss", timings.whole);
  if (language) {
    const double ratio = static_cast<double>(timings.text) / static_cast<double>(timings.whole);
    print_row(gliss::format("to {}: {:.2f} times as long", text_language_name(*language), ratio),
              timings.text);
  }
  if (peer) {
    const double ratio = static_cast<double>(timings.peer) / static_cast<double>(timings.whole);
    print_row(gliss::format("shaderc: {:.1f} times as long", ratio), timings.peer);
  }
}

void run(std::span<char*> arguments) {
  constexpr std::string_view kPeerFlag = "--shaderc=";
  constexpr std::string_view kLanguageFlag = "--emit=";
  CompileOptions options;
  std::optional<TextLanguage> language;
  std::optional<std::string> peer_path;
  std::vector<std::string> paths;
  for (const std::string_view argument : arguments) {
    if (argument == "-O") {
      options.optimization = OptimizationLevel::Performance;
      options.strip_names = true;
    } else if (argument.starts_with(kLanguageFlag)) {
      language = find_text_language(argument.substr(kLanguageFlag.size()));
      if (!language) {
        throw std::runtime_error(gliss::format("no such language: {}", argument));
      }
    } else if (argument.starts_with(kPeerFlag)) {
      peer_path = argument.substr(kPeerFlag.size());
    } else {
      paths.emplace_back(argument);
    }
  }
  if (paths.empty()) {
    throw std::runtime_error(
        "usage: gliss-bench [-O] [--emit=LANGUAGE] [--shaderc=LIBRARY] FILE...");
  }
  std::optional<Peer> peer;
  if (void* library = dlopen(peer_path.value_or("libshaderc.so.1").c_str(), RTLD_NOW)) {
    peer.emplace(library, options.optimization != OptimizationLevel::None);
  } else if (peer_path) {
    throw std::runtime_error(dlerror());
  } else {
    std::puts("libshaderc.so.1 is not installed, so gliss is timed alone.");
  }
  for (const std::string& path : paths) {
    report(path, options, language, peer);
  }
}

}  // namespace
}  // namespace gliss::bench

int main(int argc, char** argv) {
  try {
    gliss::bench::run({argv + 1, argv + argc});
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "gliss-bench: %s\n", error.what());
    return 1;
  }
}

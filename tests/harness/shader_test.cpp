#include "harness/shader_test.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <regex>
#include <sstream>
#include <string_view>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "base/format.h"
#include "harness/invariants.h"
#include "harness/on_opengl.h"
#include "harness/shader_file.h"
#include "support/process.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

using Flags = std::vector<std::string>;

constexpr float kTolerance = 1e-3F;

bool has_flag(const Flags& flags, std::string_view prefix) {
  return std::any_of(flags.begin(), flags.end(),
                     [&](const std::string& flag) { return flag.starts_with(prefix); });
}

Target target_of(const Flags& flags) {
  Target target;
  for (const std::string& flag : flags) {
    const auto last_digit = static_cast<uint32_t>(flag.empty() ? 0 : flag.back() - '0');
    if (flag.starts_with("--target-env=opengl")) {
      target.env = TargetEnv::OpenGL4_5;
    } else if (flag.starts_with("--target-env=vulkan1.")) {
      target.env = static_cast<TargetEnv>(last_digit);
    } else if (flag.starts_with("--target-spv=")) {
      target.spirv = static_cast<SpirvVersion>(0x10000 | last_digit << 8);
    }
  }
  return target;
}

void collect_messages(const std::string& log, const std::string& own_name,
                      std::vector<Message>& messages) {
  const auto add = [&](const nlohmann::json& object) {
    const std::string file = object.value("file", "");
    messages.push_back({object.at("severity"), file == own_name ? "" : file,
                        object.value("line", 0), object.at("message"), object.value("name", "")});
  };
  std::istringstream stream(log);
  for (std::string line; std::getline(stream, line);) {
    const nlohmann::json diagnostic = nlohmann::json::parse(line, nullptr, false);
    ASSERT_TRUE(diagnostic.is_object()) << "the compiler printed\n" << log;
    add(diagnostic);
    std::ranges::for_each(diagnostic.at("notes"), add);
  }
}

// Every expectation needs a message of its own, and every error and warning an expectation.
std::string compare_messages(const std::vector<Message>& expected, std::vector<Message> actual) {
  std::string problems;
  const auto complain = [&](std::string_view what, const Message& message) {
    problems += gliss::format("{} {}:{}: {}[{}]: {}\n", what, message.file, message.line,
                              message.severity, message.name, message.text);
  };
  for (const Message& wanted : expected) {
    const auto found = std::find_if(actual.begin(), actual.end(), [&](const Message& message) {
      return message.severity == wanted.severity && message.file == wanted.file &&
             message.name == wanted.name && message.line == wanted.line &&
             message.text.find(wanted.text) != std::string::npos;
    });
    if (found == actual.end()) {
      complain("missing", wanted);
    } else {
      actual.erase(found);
    }
  }
  for (const Message& message : actual) {
    if (message.severity != "note") {
      complain("unexpected", message);
    }
  }
  return problems;
}

void check_patterns(const std::vector<Pattern>& patterns, const std::string& text) {
  std::string problems;
  for (const Pattern& pattern : patterns) {
    const std::regex regex(pattern.regex, std::regex::ECMAScript | std::regex::multiline);
    const auto count = std::distance(std::sregex_iterator(text.begin(), text.end(), regex),
                                     std::sregex_iterator());
    if (pattern.count ? count != *pattern.count : count == 0) {
      problems += gliss::format("/{}/ matches {} times\n", pattern.regex, count);
    }
  }
  if (!problems.empty()) {
    ADD_FAILURE() << problems << "in\n" << text;
  }
}

bool matches(Value wanted, uint32_t bits) {
  if (wanted.kind != Value::Kind::Float) {
    return wanted.kind == Value::Kind::Any || wanted.bits == bits;
  }
  const auto expected = std::bit_cast<float>(wanted.bits);
  const auto actual = std::bit_cast<float>(bits);
  if (!std::isfinite(expected)) {
    return std::isnan(expected) ? std::isnan(actual) : expected == actual;
  }
  return std::abs(expected - actual) <= kTolerance * std::max(1.0F, std::abs(expected));
}

std::string show(Value::Kind kind, uint32_t bits) {
  return kind == Value::Kind::Float ? gliss::format("{}", std::bit_cast<float>(bits))
                                    : gliss::format("{} ({:#x})", static_cast<int32_t>(bits), bits);
}

std::string compare_values(const std::vector<Value>& wanted, std::span<const uint32_t> actual) {
  std::string problems;
  for (size_t i = 0; i < wanted.size(); ++i) {
    if (i == actual.size()) {
      return problems + "too many values are expected";
    }
    if (!matches(wanted[i], actual[i])) {
      problems += gliss::format("value {} is {}, not {}\n", i, show(wanted[i].kind, actual[i]),
                                show(wanted[i].kind, wanted[i].bits));
    }
  }
  return problems;
}

std::vector<uint32_t> module_of(const ProcessResult& result) {
  std::vector<uint32_t> words(result.out.size() / sizeof(uint32_t));
  std::copy_n(result.out.data(), words.size() * sizeof(uint32_t),
              reinterpret_cast<char*>(words.data()));
  return words;
}

// A missing `main`, and the limits on size that only a module can pass.
constexpr std::string_view kErrorsThatCheckingSkips[] = {
    "entry-point-missing",  "module-too-large",     "cannot-write-module",
    "id-bound-past-limit",  "too-many-descriptors", "default-block-too-large",
    "no-room-for-location",
};

class ShaderTest {
 public:
  ShaderTest(const std::filesystem::path& path, const HarnessSettings& settings)
      : path_(path),
        settings_(settings),
        file_(parse_shader_file(read_file(path), path.extension().string().substr(1))) {}

  void run_all() {
    for (Flags flags : file_.runs) {
      const bool gave_modules = run_once(flags, true);
      if (gave_modules && settings_.also_optimized && !has_flag(flags, "-O") &&
          !testing::Test::HasFailure()) {
        flags.emplace_back("-O");
        run_once(flags, false);
      }
    }
  }

 private:
  ProcessResult compile(const Section& section, const Flags& flags) const {
    Flags command = {settings_.compiler, "-o", "-"};
    if (settings_.checks_messages) {
      command.emplace_back("-fdiagnostics-format=json");
    }
    command.insert(command.end(), flags.begin(), flags.end());
    if (section.text) {
      command.insert(command.end(), {"-fshader-stage=" + section.extension, "-"});
    } else {
      command.push_back(path_.filename());
    }
    return run_process(command, path_.parent_path(), section.text.value_or(""));
  }

  // -fsyntax-only takes every step before the lowering. It leaves out only what needs a target
  // under the OpenGL dialects, and what needs a whole stage in a file without `main`.
  bool is_checked_in_full(const Flags& flags) const {
    const auto stops_early = [](const std::string& flag) {
      return flag == "-E" || flag == "-fsyntax-only" || flag == "--dialect=gl" ||
             flag.starts_with("--dialect=webgl");
    };
    return std::ranges::none_of(flags, stops_early) &&
           std::ranges::none_of(file_.messages, [](const Message& message) {
             return std::ranges::count(kErrorsThatCheckingSkips, message.name) != 0;
           });
  }

  void expect_same_when_only_checked(const Section& section, Flags flags,
                                     const ProcessResult& compiled) const {
    // The repeat with -O would check the same again.
    if (has_flag(flags, "-O") && std::ranges::count(file_.runs, flags) == 0) {
      return;
    }
    flags.emplace_back("-fsyntax-only");
    const ProcessResult checked = compile(section, flags);
    EXPECT_EQ(checked.err, compiled.err) << "-fsyntax-only gives other messages";
    EXPECT_EQ(checked.status, compiled.status) << "-fsyntax-only gives another verdict";
  }

  // Returns whether the run gave modules.
  bool run_once(const Flags& flags, bool with_patterns) {
    SCOPED_TRACE(path_.string() + " " + testing::PrintToString(flags));
    std::vector<ProcessResult> results;
    std::vector<Message> messages;
    std::string log;
    int status = 0;
    for (const Section& section : file_.sections) {
      const ProcessResult& result = results.emplace_back(compile(section, flags));
      if (settings_.checks_messages) {
        collect_messages(result.err, section.text ? "<stdin>" : path_.filename().string(),
                         messages);
      }
      log += result.err;
      status = std::max(status, result.status);
      if (settings_.checks_messages && is_checked_in_full(flags)) {
        expect_same_when_only_checked(section, flags, result);
      }
      if (settings_.checks_messages && with_patterns) {
        expect_same_without_names(section, flags, result);
      }
    }
    const bool should_fail = std::any_of(file_.messages.begin(), file_.messages.end(),
                                         [](const Message& m) { return m.severity == "error"; });
    const std::string problems =
        settings_.checks_messages ? compare_messages(file_.messages, messages) : "";
    if (!problems.empty() || status != (should_fail ? 1 : 0)) {
      ADD_FAILURE() << problems << "exit status " << status << ", after\n" << log;
      return false;
    }
    if (should_fail || has_flag(flags, "-fsyntax-only")) {
      return false;
    }
    if (has_flag(flags, "-E")) {
      check_patterns(file_.patterns, results.front().out);
      return false;
    }
    check_modules(results, flags, with_patterns);
    return true;
  }

  void check_modules(const std::vector<ProcessResult>& results, const Flags& flags,
                     bool with_patterns) const {
    RunRequest request = file_.request;
    std::string text;
    for (size_t i = 0; i < results.size(); ++i) {
      std::vector<uint32_t> words = module_of(results[i]);
      ASSERT_FALSE(words.empty()) << "the compiler wrote no module";
      const std::string error = validation_error(words, {target_of(flags)});
      ASSERT_TRUE(error.empty()) << (validator_is_recent() ? "spirv-val: " : "an old spirv-val: ")
                                 << error << "\n"
                                 << disassemble(words);
      if (with_patterns && !file_.patterns.empty()) {
        text += disassemble(words);
      }
      expect_sizes_to_survive_specializing(words);
      request.modules.push_back({file_.sections[i].stage, std::move(words)});
    }
    if (with_patterns) {
      check_patterns(file_.patterns, text);
    }
    if (!file_.words.empty() || !file_.color.empty() || !file_.opengl_languages.empty()) {
      check_values(request);
    }
  }

  // Debug names decide nothing, so leaving them out changes no message and no number.
  void expect_same_without_names(const Section& section, Flags flags,
                                 const ProcessResult& compiled) const {
    const bool gives_module = !has_flag(flags, "-E");
    flags.emplace_back("-g0");
    const ProcessResult stripped = compile(section, flags);
    EXPECT_EQ(stripped.err, compiled.err) << "-g0 gives other messages";
    if (gives_module) {
      expect_same_numbers(module_of(compiled), module_of(stripped));
    }
  }

  void check_values(const RunRequest& request) const {
    if (const std::string obstacle = obstacle_to_running(request); !obstacle.empty()) {
      GTEST_SKIP() << obstacle;
    }
    const RunResult result = run(request);
    const std::string problems = compare_values(file_.words, result.words);
    EXPECT_TRUE(problems.empty()) << problems;
    ASSERT_TRUE(file_.color.empty() || !result.pixels.empty()) << "nothing draws the colour";
    for (size_t i = 0; i < result.pixels.size(); ++i) {
      const std::string wrong =
          compare_values(file_.color, std::bit_cast<std::array<uint32_t, 4>>(result.pixels[i]));
      ASSERT_TRUE(wrong.empty()) << "pixel " << i << ":\n" << wrong;
    }
    expect_same_on_opengl(request, result, file_.opengl_languages, settings_.tries_opengl);
  }

  const std::filesystem::path& path_;
  const HarnessSettings& settings_;
  const ShaderFile file_;
};

}  // namespace

void run_shader_test(const std::filesystem::path& path, const HarnessSettings& settings) {
  ShaderTest(path, settings).run_all();
}

}  // namespace gliss::test

// What must hold of the analysis of any shader, tried on a sample.

#include "gliss/analysis.h"

#include <algorithm>
#include <optional>
#include <random>
#include <regex>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/format.h"
#include "cli/jobs/command_jobs.h"
#include "gliss/assembly.h"
#include "glsl/builtins/constants.h"
#include "glsl/builtins/functions.h"
#include "glsl/builtins/state.h"
#include "glsl/builtins/variables.h"
#include "ide/builtin_manual.h"
#include "support/command.h"
#include "unit/editor/sample_shaders.h"

namespace gliss::test {
namespace {

class SampleFiles final : public Includer {
 public:
  explicit SampleFiles(SampleShader sample) : shader(std::move(sample)) {}

  IncludeResult include(const IncludeRequest& request) override {
    const auto found = shader.files.find(std::string(request.name));
    return found != shader.files.end() ? IncludeResult{found->first, found->second}
                                       : IncludeResult{};
  }

  // Absent for a test of the flags themselves.
  std::optional<CompileOptions> options() {
    std::vector<std::string> command = shader.flags;
    command.push_back(shader.name);
    cli::FileCache files;
    try {
      CompileOptions read =
          cli::jobs_of_command(command, "", files).at(0)->sources(0).at(0).options;
      read.includer = this;
      return read;
    } catch (const cli::CommandError&) {
      return std::nullopt;
    }
  }

  Source source() { return {shader.name, shader.files[shader.name]}; }

  SampleShader shader;
};

TEST(Analysis, ReportsWhatSyntaxOnlyDoes) {
  for (const SampleShader& shader : sample_shaders(150)) {
    SampleFiles files(shader);
    std::optional<CompileOptions> options = files.options();
    if (!options) {
      continue;
    }
    options->syntax_only = true;
    std::vector<std::string> expected;
    for (const Diagnostic& each : compile(files.source(), *options).diagnostics) {
      expected.push_back(
          format("{} {} {}", static_cast<int>(each.severity), each.name, each.message));
    }
    std::vector<std::string> found;
    for (const Problem& each : analyze(files.source(), *options).problems) {
      found.push_back(format("{} {} {}", static_cast<int>(each.severity), each.name, each.message));
    }
    // It goes on to report each further include that is missing.
    const bool lacks_include = !expected.empty() && contains(expected.back(), "include-failed");
    found.resize(lacks_include ? expected.size() : found.size());
    EXPECT_EQ(found, expected) << shader.id;
  }
}

// OpenGL's varyings are numbered in the order of their names, so there the locations do not count.
std::string code_of(const CompileResult& result, Dialect dialect) {
  const std::string text = gliss::disassemble(result.words).text;
  const bool numbers_by_name = dialect != Dialect::Native && dialect != Dialect::Relaxed;
  return numbers_by_name ? std::regex_replace(text, std::regex("Location \\d+"), "Location") : text;
}

// The new name is another of the shader's own, so most of these must be refused, or be very lucky.
TEST(Analysis, NoRenameChangesTheModule) {
  constexpr int kRenamesEach = 6;
  std::mt19937 random(sample_seed());
  int accepted = 0;
  int refused = 0;
  for (const SampleShader& shader : sample_shaders(60)) {
    SampleFiles files(shader);
    std::optional<CompileOptions> options = files.options();
    // Debug information holds the source, and a library exports its names.
    if (!options || options->debug_info != DebugInfo::None || options->export_functions) {
      continue;
    }
    options->strip_names = true;
    const CompileResult before = compile(files.source(), *options);
    const Analysis analysis = analyze(files.source(), *options);
    const std::vector<ClassifiedName> names = classify_names(analysis, shader.name);
    for (int round = 0; round < kRenamesEach && before.succeeded() && !names.empty(); ++round) {
      const ByteRange other = names[random() % names.size()].range;
      const std::string new_name =
          round % 2 == 0
              ? "brand_new"
              : shader.files.at(shader.name).substr(other.begin, other.end - other.begin);
      const Cursor cursor = {shader.name, names[random() % names.size()].range.begin};
      RenameResult result = rename({&analysis, 1}, cursor, new_name);
      if (!result.refusal.empty()) {
        ++refused;
        continue;
      }
      ++accepted;
      SampleFiles edited(shader);
      std::ranges::reverse(result.edits);
      for (const auto& [range, text] : result.edits) {
        edited.shader.files[range.file].replace(range.bytes.begin,
                                                range.bytes.end - range.bytes.begin, text);
      }
      options->includer = &edited;
      EXPECT_EQ(code_of(compile(edited.source(), *options), options->dialect),
                code_of(before, options->dialect))
          << shader.id << " at " << cursor.offset << " to " << new_name;
      options->includer = &files;
    }
  }
  EXPECT_GT(accepted, 0);
  EXPECT_GT(refused, 0);
}

TEST(Analysis, EveryBuiltinHasASentence) {
  std::vector<std::string_view> names;
  for (const glsl::BuiltinRow row : glsl::all_builtin_functions()) {
    names.push_back(glsl::builtin_function(row).name.view());
  }
  const auto add_rows = [&](const auto& rows) {
    for (const auto& row : rows) {
      names.push_back(row.name.view());
    }
  };
  add_rows(glsl::all_builtin_variables());
  add_rows(glsl::builtin_blocks());
  add_rows(glsl::builtin_block_members());
  add_rows(glsl::all_builtin_constants());
  add_rows(glsl::all_state_uniforms());
  const ide::BuiltinManual manual;
  for (const std::string_view name : names) {
    EXPECT_TRUE(name.empty() || manual.summary(name).ends_with('.')) << name;
  }
  EXPECT_EQ(manual.summary("subgroupInclusiveMul"),
            "The product of value over this invocation and the active ones below it.");
  EXPECT_EQ(manual.summary("hitObjectGetWorldRayOriginNV"),
            "The world ray origin that a hit object has recorded.");
}

TEST(Analysis, WithoutAStageItSaysSoAndAnswersNothing) {
  const Analysis analysis = analyze({"a.glsl", "float x;"});
  ASSERT_EQ(analysis.problems.size(), 1U);
  EXPECT_EQ(analysis.problems[0].name, "unknown-stage");
  EXPECT_FALSE(hover(analysis, {"a.glsl", 6}));
  EXPECT_NE(rename({&analysis, 1}, {"a.glsl", 6}, "y").refusal, "");
}

TEST(Analysis, APlaceOutsideTheShaderHasNoAnswer) {
  const std::string text = "#version 450\nfloat x";
  const Analysis analysis = analyze({"a.frag", text}, {.stage = Stage::Fragment});
  EXPECT_TRUE(hover(analysis, {"a.frag", text.size()}));
  EXPECT_FALSE(hover(analysis, {"a.frag", text.size() + 1}));
  EXPECT_FALSE(hover(analysis, {"b.frag", text.size()}));
  EXPECT_TRUE(complete(analysis, {"a.frag", SIZE_MAX}).items.empty());
}

}  // namespace
}  // namespace gliss::test

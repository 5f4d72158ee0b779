// The staged API.

#include "gliss/program.h"

#include <stdexcept>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "gliss/optimize.h"
#include "support/diagnostics.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

constexpr std::string_view kVertex =
    "#version 450\nuniform vec4 shift; out vec2 uv; void main() { gl_Position = shift; uv = "
    "shift.xy; }";
constexpr std::string_view kFragment =
    "#version 450\nuniform vec4 tint; in vec2 uv; out vec4 color; void main() { color = tint * "
    "uv.x; }";

CompileOptions for_stage(Stage stage, Dialect dialect = Dialect::Native) {
  return {.stage = stage, .dialect = dialect};
}

Program relaxed_program(const CompileOptions& base = {}) {
  std::vector<Unit> units;
  for (const Stage stage : {Stage::Fragment, Stage::Vertex}) {
    CompileOptions options = base;
    options.stage = stage;
    options.dialect = Dialect::Relaxed;
    // The unit must have its own copy.
    const std::string text(stage == Stage::Vertex ? kVertex : kFragment);
    units.push_back(check({"s", text}, options));
  }
  return link_units(units);
}

struct CountingIncluder final : Includer {
  IncludeResult include(const IncludeRequest& request) override {
    ++calls;
    return {std::string(request.name), "const float kBase = BASE;\n"};
  }
  int calls = 0;
};

TEST(Program, GivesWhatTheShortWayGives) {
  const LinkInput inputs[] = {{{"s", kVertex}, Stage::Vertex}, {{"s", kFragment}, Stage::Fragment}};
  const Program program = relaxed_program();
  ASSERT_EQ(program.stages, (std::vector{Stage::Vertex, Stage::Fragment}));
  // In an order that goes on from what is there, and that has to start again.
  for (const OutputOptions& output : {OutputOptions{},
                                      {OptimizationLevel::Performance, DebugInfo::None, true},
                                      {},
                                      {OptimizationLevel::None, DebugInfo::Lines},
                                      {OptimizationLevel::Size, DebugInfo::NonSemantic}}) {
    const LinkResult linked = link(inputs, {.dialect = Dialect::Relaxed,
                                            .optimization = output.optimization,
                                            .debug_info = output.debug_info,
                                            .strip_names = output.strip_names});
    for (const LinkedStage& stage : linked.stages) {
      const ReflectResult result = reflect(program, stage.stage, output);
      EXPECT_EQ(to_json(result.reflection), to_json(stage.reflection));
      if (output.debug_info == DebugInfo::None) {
        EXPECT_EQ(result.words, stage.words);
      }
      EXPECT_EQ(validation_error(result.words), "");
    }
    EXPECT_EQ(linked.stages.size(), 2U);
  }
}

TEST(Program, LowersOnceForAllStagesAndLevels) {
  struct Counter final : PassListener {
    void after_pass(std::string_view /*pass*/, std::span<const uint32_t> /*words*/) override {
      ++count;
    }
    int count = 0;
  } counter;
  const Program program = relaxed_program({.trace = {"lower", &counter}});
  EXPECT_EQ(counter.count, 0);
  to_spirv(program, Stage::Vertex);
  reflect(program, Stage::Fragment);
  to_spirv(program, Stage::Vertex, {{OptimizationLevel::Size, DebugInfo::None, true}});
  EXPECT_EQ(counter.count, 2);
  const CompileResult named = to_spirv(
      program, Stage::Vertex, {{.debug_info = DebugInfo::Lines, .source_name = "sky.vert"}});
  EXPECT_EQ(counter.count, 4);
  EXPECT_NE(disassemble(named.words).find("OpString \"sky.vert\""), std::string::npos);
  EXPECT_TRUE(reports(relaxed_program({.trace = {"polish", &counter}}), "unknown-pass"_diag,
                      "assign-bindings"));
}

TEST(Program, FilesOfAStageKeepTheirOptionsAndAskForIncludesOnce) {
  CountingIncluder includer;
  const auto checked = [&](std::string_view body, const char* base) {
    CompileOptions options = for_stage(Stage::Vertex);
    options.macros = {{"BASE", base}};
    options.includer = &includer;
    return check({"s", "#version 450\n#include \"base.h\"\n" + std::string(body)}, options);
  };
  const Unit units[] = {checked("float f(); void main() { gl_PointSize = kBase + f(); }", "3.0"),
                        checked("float f() { return kBase; }", "5.0")};
  EXPECT_EQ(units[1].included_files, std::vector<std::string>{"base.h"});
  const std::string text = disassemble(to_spirv(link_units(units), Stage::Vertex).words);
  EXPECT_NE(text.find("%float_3"), std::string::npos);
  EXPECT_NE(text.find("%float_5"), std::string::npos);
  EXPECT_EQ(includer.calls, 2);
}

TEST(Program, EachStepAsksMoreOfAShader) {
  const Unit part =
      check({"s", "#version 450\nvoid f();\nvoid main() { f(); }"}, for_stage(Stage::Vertex));
  EXPECT_TRUE(part.succeeded());
  EXPECT_TRUE(reports(link_units({&part, 1}), "function-not-defined"_diag));

  const Unit handles = check({"s",
                              "#version 450\n#extension GL_ARB_bindless_texture : require\n"
                              "void main() { sampler2D map = sampler2D(uvec2(1)); }"},
                             for_stage(Stage::Vertex, Dialect::OpenGL));
  const Program program = link_units({&handles, 1});
  EXPECT_TRUE(program.succeeded());
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_FALSE(to_spirv(program, Stage::Vertex).succeeded());
  }
}

TEST(Program, AMismatchShowsALineOfEachUnit) {
  const Unit units[] = {
      check({"a.vert", "#version 450\nlayout(location = 0) out vec3 v;\nvoid main() {}"},
            for_stage(Stage::Vertex)),
      check({"a.frag", "#version 450\n\nlayout(location = 0) in vec4 v;\nvoid main() {}"},
            for_stage(Stage::Fragment))};
  const Program program = link_units(units);
  ASSERT_TRUE(reports(program, "link-declaration-mismatch"_diag));
  EXPECT_EQ(program.diagnostics[0].range.line_text, "layout(location = 0) in vec4 v;");
  EXPECT_EQ(program.diagnostics[0].notes.at(0).range.line_text, "layout(location = 0) out vec3 v;");
}

TEST(Program, RefusesWhatIsNotThere) {
  EXPECT_TRUE(reports(link_units({}), "no-input"_diag));
  EXPECT_TRUE(reports(check({"s", ""}), "unknown-stage"_diag));
  EXPECT_TRUE(reports(check({"s.frag", ""}), "unknown-stage"_diag, "set 'stage'"));
  for (const Unit& unit : {Unit(), check({"s", "?"}, for_stage(Stage::Vertex))}) {
    EXPECT_TRUE(reports(link_units({&unit, 1}), "unit-has-errors"_diag));
  }
  EXPECT_TRUE(reports(to_spirv(Program(), Stage::Vertex), "stage-not-linked"_diag));
  EXPECT_TRUE(reports(to_spirv(relaxed_program(), Stage::Compute), "stage-not-linked"_diag));
  const Unit mixed[] = {check({"s", kVertex}, for_stage(Stage::Vertex, Dialect::OpenGL)),
                        check({"s", kFragment}, for_stage(Stage::Fragment, Dialect::Relaxed))};
  EXPECT_TRUE(reports(link_units(mixed), "link-target-mismatch"_diag));
}

TEST(Program, LateOptionsReplaceThoseOfTheCheck) {
  Unit unit = check({"s", "#version 450\nlayout(binding = 1) uniform sampler s;\nvoid main() {}"},
                    for_stage(Stage::Compute));
  unit.late_options = {.entry_point = "late", .binding_bases = {{ResourceKind::Sampler, 10}}};
  const ReflectResult result = reflect(link_units({&unit, 1}), Stage::Compute);
  ASSERT_TRUE(result.succeeded());
  EXPECT_EQ(result.reflection.entry_points[0].name, "late");
  EXPECT_EQ(result.reflection.descriptors[0].binding, 11U);
}

TEST(Program, ForwardCompatibilityRefusesOnlyWhatIsDeprecated) {
  const auto checked = [](const std::string& version, const std::string& keyword) {
    return check({"s", "#version " + version + "\n" + keyword + " vec2 uv;"},
                 {.stage = Stage::Vertex, .dialect = Dialect::OpenGL, .forward_compatible = true});
  };
  EXPECT_TRUE(reports(checked("130", "varying"), "qualifier-deprecated"_diag));
  EXPECT_TRUE(reports(checked("330", "attribute"), "qualifier-deprecated"_diag));
  EXPECT_TRUE(checked("330", "out").succeeded());
  for (const char* version : {"100", "120", "330 compatibility"}) {
    EXPECT_TRUE(checked(version, "varying").succeeded()) << version;
  }
}

template <typename Exception>
CompileResult compile_with_thrower(const Exception& exception) {
  struct Thrower final : Includer {
    explicit Thrower(const Exception& what) : thrown(what) {}
    IncludeResult include(const IncludeRequest& /*request*/) override { throw thrown; }
    Exception thrown;
  } thrower(exception);
  return compile({"s", "#version 450\n#include \"a.h\"\n"},
                 {.stage = Stage::Vertex, .includer = &thrower});
}

TEST(Program, AnExceptionBecomesADiagnostic) {
  EXPECT_TRUE(reports(compile_with_thrower(std::runtime_error("disk gone")), "exception"_diag,
                      "disk gone"));
  EXPECT_TRUE(reports(compile_with_thrower(7), "exception"_diag));
  EXPECT_TRUE(reports(compile_with_thrower(std::bad_alloc()), "out-of-memory"_diag));
}

}  // namespace
}  // namespace gliss::test

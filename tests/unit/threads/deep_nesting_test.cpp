// Nesting that one stack does not take. small_stack_test.cpp tries the same on a small one.
#include <string>
#include <thread>

#include <gtest/gtest.h>

#include "gliss/compile.h"
#include "support/diagnostics.h"
#include "support/nested_shaders.h"
#include "support/spirv_tools.h"

namespace gliss {
namespace {

using test::Nesting;
using test::reports;

const CompileOptions kCompute{.stage = Stage::Compute};

// spirv-val takes minutes over a thousand nested loops, so this is just deep enough for two stacks.
TEST(DeepNesting, GivesValidModules) {
  for (const Nesting& nesting : test::kNestings) {
    const CompileResult result = compile({"a", nesting.shader(256)}, kCompute);
    ASSERT_TRUE(result.succeeded()) << nesting.open;
    EXPECT_EQ(test::validation_error(result.words), "") << nesting.open;
  }
}

TEST(DeepNesting, TakesWhatGeneratorsWrite) {
  for (const Nesting& nesting : test::kNestings) {
    EXPECT_TRUE(compile({"a", nesting.shader(nesting.depth)}, kCompute).succeeded())
        << nesting.open;
  }
}

TEST(DeepNesting, NamesTheLimitThatIsPassed) {
  const Nesting parentheses = {"x = ", "(", "x", ")"};
  EXPECT_TRUE(compile({"a", parentheses.shader(9'999)}, kCompute).succeeded());
  EXPECT_TRUE(reports(compile({"a", parentheses.shader(10'000)}, kCompute), "nesting-too-deep"_diag,
                      "10000"));
  const Nesting structs = {"", "struct { ", "int i;", "} s;"};
  EXPECT_TRUE(
      reports(compile({"a", structs.shader(300)}, kCompute), "nesting-too-deep"_diag, "256"));
  const Nesting ifs = {"", "if (x > 1) ", "++x", ""};
  EXPECT_TRUE(compile({"a", ifs.shader(1022)}, kCompute).succeeded());
  EXPECT_TRUE(reports(compile({"a", ifs.shader(1023)}, kCompute), "control-flow-too-deep"_diag));
}

TEST(DeepNesting, RecoversFromASyntaxErrorOnAnotherStack) {
  const Nesting broken = {"x = ", "(", "x +", ")"};
  EXPECT_EQ(compile({"a", broken.shader(600)}, kCompute).diagnostics.size(), 1U);
}

TEST(DeepNesting, CallsTheIncluderOnlyOnTheCallersThread) {
  struct OnOneThread : Includer {
    IncludeResult include(const IncludeRequest& /*request*/) override {
      EXPECT_EQ(std::this_thread::get_id(), thread);
      return {.resolved_name = "step.h", .text = "++x;"};
    }
    std::thread::id thread = std::this_thread::get_id();
  } includer;
  CompileOptions options = kCompute;
  options.includer = &includer;
  const Nesting blocks = {"", "{", "\n#include \"step.h\"\n", "}"};
  EXPECT_TRUE(compile({"a", blocks.shader(255)}, options).succeeded());
  EXPECT_TRUE(reports(compile({"a", blocks.shader(256)}, options), "include-in-deep-nesting"_diag));
}

}  // namespace
}  // namespace gliss

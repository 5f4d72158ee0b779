#include "support/command.h"

namespace gliss::test {
namespace {

class Opt : public CommandTest {
 protected:
  void SetUp() override {
    folder.write("a.comp", R"(#version 450
      layout(constant_id = 4) const int tuned = 1;
      layout(binding = 0) buffer Data { int result; };
      layout(binding = 7) uniform sampler2D unused;
      int twice(int x) { return x * 2; }
      void main() { result = twice(tuned); })");
    succeed({"a.comp"});
  }
};

TEST_F(Opt, OptimizesUnlessToldNotTo) {
  succeed({"opt", "a.spv", "-o", "fast.spv"});
  succeed({"opt", "a.spv", "-O0", "-o", "same.spv"});
  EXPECT_FALSE(contains(module_text("fast.spv"), "OpFunctionCall"));
  EXPECT_TRUE(contains(module_text("same.spv"), "OpFunctionCall"));
  EXPECT_EQ(succeed({"opt", "-O", "-", "-o", "-"}, folder.read("a.spv")), folder.read("fast.spv"));
  succeed({"opt", "same.spv", "-o", "./same.spv"});
  EXPECT_EQ(folder.read("same.spv").size(), folder.read("fast.spv").size());
}

TEST_F(Opt, PrintsTheModuleAfterOneOfTheOptimizersPasses) {
  const ProcessResult before = run({"opt", "a.spv", "--print-after=lift-returns", "-o", "b.spv"});
  const ProcessResult after = run({"opt", "a.spv", "--print-after=inline-calls", "-o", "b.spv"});
  EXPECT_TRUE(contains(before.err, "OpFunctionCall"));
  EXPECT_TRUE(contains(after.err, "; After inline-calls"));
  EXPECT_FALSE(contains(after.err, "OpFunctionCall"));
}

TEST_F(Opt, PassesOnItsFlags) {
  succeed({"opt", "a.spv", "-Os", "--specialize", "4=21", "--entry=main", "--strip",
           "--preserve-bindings", "-o", "b.spv"});
  const std::string text = module_text("b.spv");
  EXPECT_TRUE(contains(text, "%int_42"));
  EXPECT_TRUE(contains(text, "Binding 7"));
  EXPECT_FALSE(contains(text, "OpName"));
}

TEST_F(Opt, KeepsASpecializedArrayFromOverlapping) {
  folder.write("b.comp", R"(#version 450
      layout(constant_id = 1) const int kCount = 4;
      struct Row { float cells[kCount]; };
      layout(binding = 0) buffer Data { Row row; float after; };
      void main() { after = row.cells[0]; })");
  succeed({"b.comp", "-o", "b.spv"});
  succeed({"opt", "b.spv", "--specialize", "1=3", "-o", "shorter.spv"});
  EXPECT_FALSE(contains(module_text("shorter.spv"), "OpSpecConstant"));
  EXPECT_TRUE(contains(fail({"opt", "b.spv", "--specialize", "1=5", "-o", "c.spv"}), "overlap"));
}

TEST_F(Opt, FailsWithoutOutput) {
  folder.write("cut.spv", folder.read("a.spv").substr(0, 200));
  EXPECT_TRUE(contains(fail({"opt", "cut.spv", "-o", "b.spv"}), "cut.spv: error: word "));
  EXPECT_TRUE(contains(fail({"opt", "a.spv", "--specialize", "4", "-o", "b.spv"}), "ID=VALUE"));
  EXPECT_TRUE(contains(fail({"opt", "a.spv", "--entry", "other", "-o", "b.spv"}), "'other'"));
  EXPECT_TRUE(
      contains(fail({"opt", "a.spv", "--entry=main", "--entry=other", "-o", "b.spv"}), "one name"));
  EXPECT_TRUE(contains(fail({"opt", "a.spv"}), "-o FILE"));
  EXPECT_FALSE(folder.has("b.spv"));
}

}  // namespace
}  // namespace gliss::test

// The rules of the target that depend on options which the command does not have.

#include <string_view>

#include <gtest/gtest.h>

#include "gliss/compile.h"
#include "support/diagnostics.h"

namespace gliss {
namespace {

CompileResult compile_fragment(std::string_view source, CompileOptions options) {
  options.stage = Stage::Fragment;
  return compile({"shader.frag", source}, options);
}

CompileOptions with_pushed_default_block() {
  CompileOptions options;
  options.dialect = Dialect::Relaxed;
  options.default_blocks.backings = {{"gl_DefaultUniformBlock", BlockStorage::PushConstant}};
  return options;
}

TEST(TargetRules, ALibraryHasNoComputedInitializer) {
  CompileOptions options;
  options.export_functions = true;
  EXPECT_TRUE(test::reports(compile_fragment("#version 450\nfloat x = gl_FragCoord.x;", options),
                            "initializer-in-library"_diag, "'x'"));
  EXPECT_TRUE(compile_fragment("#version 450\nfloat x = 1.0;", options).succeeded());
}

TEST(TargetRules, AnImageWithoutItsFormatHasNoAtomics) {
  const std::string head = "#version 450\nlayout(binding = 0, r32ui) uniform uimage2D counts;\n";
  CompileOptions options;
  options.no_storage_format = true;
  EXPECT_TRUE(test::reports(
      compile_fragment(head + "void main() { imageAtomicAdd(counts, ivec2(0), 1u); }", options),
      "atomic-image-format"_diag, "'no_storage_format'"));
  EXPECT_TRUE(
      compile_fragment(head + "void main() { imageStore(counts, ivec2(0), uvec4(1)); }", options)
          .succeeded());
}

TEST(TargetRules, ALibraryDefinesWhatItCalls) {
  CompileOptions options;
  options.export_functions = true;
  EXPECT_TRUE(
      test::reports(compile_fragment("#version 450\nvoid other(); void f() { other(); }", options),
                    "function-not-defined"_diag, "'other'"));
}

TEST(TargetRules, TheDefaultBlockIsNoSecondBlockOfPushConstants) {
  constexpr std::string_view kSource = R"(#version 450
layout(push_constant) uniform Draw { float depth; };
uniform float gain;
void main() { gl_FragDepth = depth * gain; })";
  CompileOptions options = with_pushed_default_block();
  EXPECT_TRUE(test::reports(compile_fragment(kSource, options), "second-push-constant-block"_diag));
  options.syntax_only = true;
  EXPECT_TRUE(test::reports(compile_fragment(kSource, options), "second-push-constant-block"_diag));
}

TEST(TargetRules, FlippingYNeedsTheDefaultBlockToo) {
  constexpr std::string_view kSource = R"(#version 450
layout(push_constant) uniform Draw { float depth; };
void main() { gl_FragDepth = depth * gl_FragCoord.y; })";
  CompileOptions options = with_pushed_default_block();
  EXPECT_TRUE(compile_fragment(kSource, options).succeeded());
  options.gl_conventions.flip_y = true;
  EXPECT_TRUE(test::reports(compile_fragment(kSource, options), "second-push-constant-block"_diag));
}

}  // namespace
}  // namespace gliss

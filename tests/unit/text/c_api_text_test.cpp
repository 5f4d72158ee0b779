// The calls of gliss.h that write text.

#include <memory>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "gliss/gliss.h"
#include "support/command.h"

namespace gliss::test {
namespace {

using TextHandle = std::unique_ptr<gliss_result, decltype(&gliss_result_destroy)>;

TextHandle hold(gliss_result* result) { return {result, gliss_result_destroy}; }

constexpr std::string_view kSampling = R"(#version 450
  layout(binding = 1) uniform sampler2D image;
  layout(location = 0) out vec4 color;
  void main() { color = texture(image, vec2(0)); })";

TEST(CApiText, EveryWayGivesTheSameTextAndPlaces) {
  const gliss_source source = {"a.frag", kSampling.data(), kSampling.size(), GLISS_STAGE_AUTO};
  const std::unique_ptr<gliss_options, decltype(&gliss_options_destroy)> options(
      gliss_options_create(), gliss_options_destroy);
  const gliss_resource_origin sampler = {.part = GLISS_PART_SAMPLER, .binding = 1};
  ASSERT_TRUE(gliss_options_place_resource(options.get(), &sampler, 2, 5));

  const TextHandle direct = hold(gliss_translate(&source, "wgsl", options.get()));
  const std::string text = gliss_result_text(direct.get());
  EXPECT_TRUE(contains(text, "@group(2) @binding(5) var image_sampler: sampler;"));
  const gliss_text_resource* placed = gliss_result_text_resource(direct.get(), 1);
  ASSERT_NE(placed, nullptr);
  EXPECT_EQ(placed->kind, GLISS_RESOURCE_SAMPLER);
  EXPECT_EQ(placed->group, 2U);
  EXPECT_EQ(gliss_result_translation(direct.get())->stage, GLISS_STAGE_FRAGMENT);
  EXPECT_TRUE(contains(gliss_result_translation(direct.get())->json, "\"translation\""));

  const TextHandle compiled = hold(gliss_compile(&source, nullptr));
  const gliss_module* module = gliss_result_module(compiled.get());
  const TextHandle read = hold(gliss_translate_module(module->words, module->word_count,
                                                      GLISS_STAGE_AUTO, "wgsl", options.get()));
  EXPECT_EQ(gliss_result_text(read.get()), text);
  const TextHandle linked = hold(gliss_link_to_text(&source, 1, "wgsl", options.get()));
  EXPECT_EQ(gliss_result_text(gliss_result_stage(linked.get(), 0)), text);
  const TextHandle unit = hold(gliss_check(&source, nullptr));
  const gliss_result* units[] = {unit.get()};
  const TextHandle program = hold(gliss_link_units(units, 1, nullptr));
  const TextHandle staged =
      hold(gliss_to_text(program.get(), GLISS_STAGE_FRAGMENT, "wgsl", options.get()));
  EXPECT_EQ(gliss_result_text(staged.get()), text);

  EXPECT_TRUE(
      contains(gliss_result_log(hold(gliss_compile(&source, options.get())).get()), "write text"));
  const TextHandle refused = hold(gliss_translate(&source, "msl", nullptr));
  EXPECT_TRUE(contains(gliss_result_log(refused.get()), "the language is not"));
  EXPECT_EQ(gliss_result_translation(refused.get()), nullptr);
}

}  // namespace
}  // namespace gliss::test

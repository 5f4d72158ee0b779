// Linked programs must draw on lavapipe what Mesa's OpenGL draws from the same source.

#include <algorithm>
#include <cmath>
#include <cstring>

#include <gtest/gtest.h>

#include "base/format.h"
#include "support/process.h"
#include "support/spirv_tools.h"
#include "support/vulkan/device.h"
#include "vulkan_host.h"

namespace gliss::test {
namespace {

constexpr int kNoOpenGL = 77;
constexpr float kTolerance = 1.0F / 255;

template <typename T>
std::vector<T> items_of(const std::string& bytes) {
  std::vector<T> items(bytes.size() / sizeof(T));
  std::memcpy(items.data(), bytes.data(), items.size() * sizeof(T));
  return items;
}

Drawn link_and_draw(const Scene& scene, const std::vector<std::string>& flags) {
  const TemporaryFolder folder;
  std::vector<std::string> command = {
      GLISS_COMMAND, "link",        "--dialect=gl",
      "-o",          folder.path(), format("-fgl-draw-buffers={}", scene.draw_buffers)};
  for (const auto& [name, location] : scene.attrib_locations) {
    command.push_back(format("-fgl-attrib-location={}={}", name, location));
  }
  for (const auto& [name, location] : scene.frag_data_locations) {
    command.push_back(format("-fgl-frag-data-location={}={}", name, location));
  }
  for (const std::string& name : scene.feedback.value_or(std::vector<std::string>())) {
    command.push_back(format("-fgl-feedback{}={}", scene.is_separate ? "-separate" : "", name));
  }
  command.insert(command.end(), flags.begin(), flags.end());
  command.insert(command.end(), scene.shaders.begin(), scene.shaders.end());
  EXPECT_EQ(run_process(command).err, "");
  for (const std::string module : {"vert.spv", "tesc.spv", "tese.spv", "geom.spv", "frag.spv"}) {
    if (folder.has(module)) {
      EXPECT_EQ(validation_error(items_of<uint32_t>(folder.read(module))), "") << module;
    }
  }
  // No scene needs more than every device has.
  EXPECT_EQ(folder.read("program.json").find("Components\""), std::string::npos);
  return draw_with_vulkan(scene, folder.path());
}

// An integer that is captured is far too small a float for any tolerance.
bool is_near(float left, float right) {
  return std::isnormal(right) ? std::abs(left - right) <= kTolerance : left == right;
}

void expect_same(const Drawn& drawn, const Drawn& expected, bool is_flipped) {
  int wrong_pixels = 0;
  for (size_t index = 0; index < expected.pixels.size(); ++index) {
    const size_t row = index % kTargetPixels / kTargetSide;
    const size_t mirror = index - row * kTargetSide + (kTargetSide - 1 - row) * kTargetSide;
    const auto is_close = [](float left, float right) {
      return std::abs(left - right) <= kTolerance;
    };
    wrong_pixels += std::ranges::equal(drawn.pixels[is_flipped ? mirror : index],
                                       expected.pixels[index], is_close)
                        ? 0
                        : 1;
  }
  EXPECT_EQ(wrong_pixels, 0);
  const auto [ours, theirs] = std::ranges::mismatch(drawn.feedback, expected.feedback, is_near);
  EXPECT_TRUE(ours == drawn.feedback.end()) << "captured word " << ours - drawn.feedback.begin()
                                            << " is " << *ours << ", not " << *theirs;
}

std::vector<std::string> scene_names() {
  std::vector<std::string> names;
  for (const auto& entry :
       std::filesystem::directory_iterator(GLISS_SOURCE_DIR "/tests/programs")) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

class Pixels : public testing::TestWithParam<std::string> {};

TEST_P(Pixels, AreThoseOfOpenGL) {
  const std::string folder = std::string(GLISS_SOURCE_DIR "/tests/programs/") + GetParam();
  const std::string peer =
      std::filesystem::path(GLISS_COMMAND).replace_filename("draw-with-opengl");
  if (Device::shared() == nullptr || !std::filesystem::exists(peer)) {
    GTEST_SKIP() << "this needs lavapipe, and the development files of EGL and OpenGL";
  }
  const ProcessResult reference = run_process({peer, folder});
  if (reference.status == kNoOpenGL) {
    GTEST_SKIP() << "Mesa's OpenGL is not installed";
  }
  ASSERT_EQ(reference.status, 0) << reference.err;
  const Scene scene(folder);
  const size_t pixel_bytes = scene.draw_buffers * kTargetPixels * sizeof(Vec4);
  const Drawn expected = {items_of<Vec4>(reference.out.substr(0, pixel_bytes)),
                          items_of<float>(reference.out.substr(pixel_bytes))};
  const auto blank = std::ranges::count(expected.pixels, Vec4{});
  ASSERT_GT(blank, 100) << "the scene must leave some of the target, and cover some";
  ASSERT_LT(blank, std::ssize(expected.pixels) - 300);
  ASSERT_EQ(std::ranges::count(expected.feedback, 0.0F) < std::ssize(expected.feedback),
            scene.feedback.has_value());

  for (const std::string level : {"-O0", "-O"}) {
    SCOPED_TRACE(level);
    expect_same(link_and_draw(scene, {level}), expected, false);
    SCOPED_TRACE("for a window");
    expect_same(link_and_draw(scene, {level, "-fgl-window"}), expected, true);
  }
}

INSTANTIATE_TEST_SUITE_P(Programs, Pixels, testing::ValuesIn(scene_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace gliss::test

// Linked programs must draw on lavapipe what Mesa's OpenGL draws from the same source.

#include <algorithm>
#include <cmath>
#include <cstring>

#include <gtest/gtest.h>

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

std::vector<Vec4> link_and_draw(const Scene& scene, const std::vector<std::string>& flags) {
  const TemporaryFolder folder;
  std::vector<std::string> command = {GLISS_COMMAND,      "link", "--dialect=gl",
                                      "-fgl-depth-range", "-o",   folder.path()};
  command.insert(command.end(), flags.begin(), flags.end());
  command.insert(command.end(), scene.shaders.begin(), scene.shaders.end());
  EXPECT_EQ(run_process(command).err, "");
  for (const std::string module : {"vert.spv", "geom.spv", "frag.spv"}) {
    if (folder.has(module)) {
      EXPECT_EQ(validation_error(items_of<uint32_t>(folder.read(module))), "") << module;
    }
  }
  return draw_with_vulkan(scene, folder.path());
}

int count_differences(const std::vector<Vec4>& drawn, const std::vector<Vec4>& expected,
                      bool is_flipped) {
  int count = 0;
  for (size_t index = 0; index < expected.size(); ++index) {
    const size_t row = is_flipped ? kTargetSide - 1 - index / kTargetSide : index / kTargetSide;
    const auto is_near = [](float left, float right) {
      return std::abs(left - right) <= kTolerance;
    };
    count +=
        std::ranges::equal(drawn[row * kTargetSide + index % kTargetSide], expected[index], is_near)
            ? 0
            : 1;
  }
  return count;
}

class Pixels : public testing::TestWithParam<const char*> {};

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
  const std::vector<Vec4> expected = items_of<Vec4>(reference.out);
  const auto blank = std::ranges::count(expected, Vec4{});
  ASSERT_GT(blank, 100) << "the scene must leave some of the target, and cover some";
  ASSERT_LT(blank, std::ssize(expected) - 300);

  const Scene scene(folder);
  EXPECT_EQ(count_differences(link_and_draw(scene, {"-fgl-flip-y"}), expected, true), 0);
  EXPECT_EQ(count_differences(link_and_draw(scene, {"-fgl-flip-y", "-O"}), expected, true), 0);
  EXPECT_EQ(count_differences(link_and_draw(scene, {"-fgl-flip-point-coord"}), expected, false), 0);
}

INSTANTIATE_TEST_SUITE_P(Programs, Pixels,
                         testing::Values("essl100", "glsl330", "compatibility", "sprites"),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace
}  // namespace gliss::test

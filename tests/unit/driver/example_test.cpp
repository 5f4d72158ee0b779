#include "support/command.h"
#include "support/vulkan/device.h"

namespace gliss::test {
namespace {

class Example : public CommandTest {
 protected:
  Example() : CommandTest("run_compute") {}
};

TEST_F(Example, BindsTheBuffersThatReflectionFinds) {
  if (Device::shared() == nullptr) {
    GTEST_SKIP() << "there is no lavapipe";
  }
  const ProcessResult result = run({GLISS_SOURCE_DIR "/examples/shaders/square.comp"});
  EXPECT_EQ(result.out, "Squared: 0 1 4 9 16 25 36 49\n") << result.err;
}

}  // namespace
}  // namespace gliss::test

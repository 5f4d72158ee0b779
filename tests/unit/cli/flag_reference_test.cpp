#include "support/command.h"

namespace gliss::test {
namespace {

TEST(FlagReference, IsWhatTheCommandsPrint) {
  const ProcessResult page =
      run_process({GLISS_SOURCE_DIR "/scripts/flag-reference", GLISS_COMMAND});
  ASSERT_EQ(page.status, 0) << page.err;
  EXPECT_TRUE(contains(page.out, "## gliss opt"));
  EXPECT_TRUE(page.out == read_file(GLISS_SOURCE_DIR "/docs/flags.md"))
      << "docs/flags.md is stale. Run: scripts/flag-reference " GLISS_COMMAND " > docs/flags.md";
}

}  // namespace
}  // namespace gliss::test

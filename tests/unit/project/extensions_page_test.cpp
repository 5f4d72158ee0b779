// docs/extensions.md lists the extensions that gliss has, and no others.

#include <string>

#include <gtest/gtest.h>

#include "gliss/names.h"
#include "support/process.h"

namespace gliss::test {
namespace {

TEST(ExtensionsPage, IsCurrent) {
  std::string list = "```\n";
  for (const std::string_view extension : supported_extensions()) {
    list.append(extension).append("\n");
  }
  EXPECT_TRUE(read_file(GLISS_SOURCE_DIR "/docs/extensions.md").ends_with(list + "```\n"))
      << "replace the list in docs/extensions.md with what 'gliss --list-extensions' prints";
}

}  // namespace
}  // namespace gliss::test

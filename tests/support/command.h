// A fixture for tests that run the command, under any of its names, in a folder of their own.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "support/process.h"

namespace gliss::test {

// A compute shader whose workgroup is WIDTH wide, which shows in its module as "LocalSize WIDTH".
std::string compute_shader(std::string_view width = "1", std::string_view declarations = "");

testing::AssertionResult contains(std::string_view text, std::string_view part);

class CommandTest : public testing::Test {
 protected:
  using Words = std::vector<std::string>;

  explicit CommandTest(std::string_view program = "gliss");

  ProcessResult run(Words arguments, std::string_view input = {}) const;
  // Expects success without a message, and gives the standard output.
  std::string succeed(Words arguments, std::string_view input = {}) const;
  // Expects this exit status, and gives all that was printed.
  std::string fail(Words arguments, int status = 1) const;
  // Expects the file to be a valid module, and gives its assembly text.
  std::string module_text(const std::string& name) const;

  TemporaryFolder folder;

 private:
  std::string program_;
};

}  // namespace gliss::test

#include "support/command.h"

#include <algorithm>
#include <utility>

#include "base/format.h"
#include "support/spirv_tools.h"

namespace gliss::test {

std::string compute_shader(std::string_view width, std::string_view declarations) {
  return gliss::format("#version 450\n{}\nlayout(local_size_x = {}) in;\nvoid main() {{}}\n",
                       declarations, width);
}

testing::AssertionResult contains(std::string_view text, std::string_view part) {
  return testing::AssertionResult(text.find(part) != std::string_view::npos)
         << "looked for '" << part << "' in:\n"
         << text;
}

CommandTest::CommandTest(std::string_view program) : program_(GLISS_COMMAND) {
  program_.replace(program_.rfind('/') + 1, std::string::npos, program);
}

ProcessResult CommandTest::run(Words arguments, std::string_view input) const {
  arguments.insert(arguments.begin(), program_);
  return run_process(arguments, folder.path(), input);
}

std::string CommandTest::succeed(Words arguments, std::string_view input) const {
  const ProcessResult result = run(std::move(arguments), input);
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_EQ(result.err, "");
  return result.out;
}

std::string CommandTest::fail(Words arguments, int status) const {
  const ProcessResult result = run(std::move(arguments));
  EXPECT_EQ(result.status, status) << result.err;
  return result.out + result.err;
}

std::string CommandTest::module_text(const std::string& name) const {
  const std::string bytes = folder.read(name);
  std::vector<uint32_t> words(bytes.size() / sizeof(uint32_t));
  std::copy_n(bytes.begin(), words.size() * sizeof(uint32_t),
              reinterpret_cast<char*>(words.data()));
  EXPECT_EQ(validation_error(words), "");
  return disassemble(words);
}

}  // namespace gliss::test

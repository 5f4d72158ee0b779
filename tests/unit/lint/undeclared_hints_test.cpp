// A shader test cannot say that a note is absent, and a wrong hint is worse than none.

#include <string>

#include <gtest/gtest.h>

#include "gliss/compile.h"
#include "support/diagnostics.h"

namespace gliss::test {
namespace {

// The notes of the last diagnostic, which must be about an undeclared name.
std::string hints_for(const std::string& lines) {
  CompileOptions options;
  options.stage = Stage::Compute;
  const CompileResult result = compile({"a.comp", "#version 450\n" + lines}, options);
  EXPECT_TRUE(reports(result, "undeclared-identifier"_diag));
  std::string hints;
  for (const Note& note : result.diagnostics.back().notes) {
    hints += note.message + "\n";
  }
  return hints;
}

TEST(UndeclaredHints, SayNothingOfWhatWouldNotHelp) {
  for (const char* lines : {
           // Out of scope, in lines that are read or skipped.
           "#if 1\nvoid main() { { int x; } x = 1; }\n#endif\n",
           "#if 0\nvoid other() { int x; }\n#endif\nvoid main() { x = 1; }\n",
           "void main() { x = 1; }\nvoid other() { int x; }\n",
           "#if 1\nstruct S { int x; };\n#endif\nvoid main() { x = 1; }\n",
           // No declarations.
           "#if 0\n// int x;\nint y = 2 * x;\n#endif\nvoid main() { x = 1; }\n",
           "#if 1\n#define x y\n#undef x\n#endif\nvoid main() { x = 1; }\n",
           // Lost to a syntax error.
           "#if 1\nint y = , x;\nfloat ) int x;\n#endif\nvoid main() { x = 1; }\n",
       }) {
    EXPECT_EQ(hints_for(lines), "") << lines;
  }
}

TEST(UndeclaredHints, DoNotCallAMacroAboveFurtherDown) {
  EXPECT_EQ(hints_for("#define x() 1\nvoid main() { int y = x; }\n"),
            "the macro 'x' is defined here\n");
}

}  // namespace
}  // namespace gliss::test

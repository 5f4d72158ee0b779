// Flags that build systems expect: -include, @FILE, and the further outputs of a compile or a link.

#include "support/command.h"

namespace gliss::test {
namespace {

using BuildFlags = CommandTest;

TEST_F(BuildFlags, IncludeComesAfterTheVersionAndTheMacros) {
  folder.write("src/a.comp", compute_shader("kWidth + EXTRA", "#include \"../first.h\""));
  folder.write("first.h", "#pragma once\nconst int kWidth = __VERSION__ / 100 * BASE;\n");
  folder.write("src/first.h", "#error the working directory comes first, as for a C compiler\n");
  folder.write("lib/second.h", "#include \"beside.h\"\n");
  folder.write("lib/beside.h", "#define EXTRA (kWidth / 2)\n");
  const Words flags = {"-include", "first.h",  "-includesecond.h",
                       "-Ilib",    "-DBASE=2", "src/a.comp"};
  Words compile = flags;
  compile.emplace_back("-MD");
  succeed(compile);
  EXPECT_TRUE(contains(module_text("a.spv"), "LocalSize 12 1 1"));
  EXPECT_EQ(folder.read("a.comp.spv.d"),
            "a.comp.spv: src/a.comp first.h lib/second.h lib/beside.h\n");
  Words preprocess = flags;
  preprocess.emplace_back("-E");
  folder.write("b.comp", succeed(preprocess));
  succeed({"b.comp", "-o", "b.spv"});
  EXPECT_TRUE(contains(module_text("b.spv"), "LocalSize 12 1 1"));
}

TEST_F(BuildFlags, IncludeShiftsNoLine) {
  folder.write("a.comp", "#version 450\nvoid main() {\n  missing = 1;\n}\n");
  folder.write("one.h", "\xEF\xBB\xBF\r\n\r\nconst int kOne = 1;\r\n// No line break");
  folder.write("bad.h", "\nconst int kTwo = wrong;\n");
  const std::string messages = fail({"a.comp", "-include", "one.h", "-include", "bad.h"});
  EXPECT_TRUE(contains(messages, "bad.h:2:18: error:"));
  EXPECT_TRUE(contains(messages, "a.comp:3:3: error:"));
}

TEST_F(BuildFlags, IncludeWorksWhereTheShaderCannotInclude) {
  folder.write("a.frag", "void main() { gl_FragColor = vec4(kGrey); }\n");
  folder.write("grey.h", "const mediump float kGrey = 0.5;\n");
  succeed({"--dialect=webgl1", "a.frag", "-include", "grey.h"});
  EXPECT_TRUE(contains(module_text("a.spv"), "0.5"));
  folder.write("b.frag", succeed({"--dialect=webgl1", "a.frag", "-include", "grey.h", "-E"}));
  succeed({"--dialect=webgl1", "b.frag", "-o", "b.spv"});
  EXPECT_EQ(folder.read("b.spv"), folder.read("a.spv"));
}

TEST_F(BuildFlags, IncludeNamesWhatItCannotUse) {
  folder.write("a.comp", compute_shader());
  EXPECT_TRUE(contains(fail({"a.comp", "-include", "absent.h"}), "cannot include 'absent.h'"));
  EXPECT_TRUE(contains(fail({"a.comp", "-include", "x\"\n#error y"}), "a quote or a line break"));
  EXPECT_TRUE(contains(fail({"a.comp", "-include", ""}), "is empty"));
}

TEST_F(BuildFlags, ComeFromFilesAsPeopleSaveThem) {
  folder.write("é a.comp", compute_shader("A * B"));
  folder.write("flags", "\xEF\xBB\xBF# Why.\r\n'-DA=(1 + 2)' \\\r\n\r\n@more\r\n\"é a.comp\"");
  folder.write("more", "-DB=5\n");
  folder.write("whole", "reflect @flags\n");
  succeed({"@flags", "-o", "@new.spv"});
  EXPECT_TRUE(contains(module_text("@new.spv"), "LocalSize 15 1 1"));
  EXPECT_TRUE(contains(succeed({"@whole"}), "workgroup_size"));
}

TEST_F(BuildFlags, FromABadFileAreRefused) {
  folder.write("a.comp", compute_shader());
  folder.write("loop", "@loop @loop");
  folder.write("open", "-O\n'-DA\n");
  folder.write("wide", std::string_view("\xFF\xFE-\0O\0", 6));
  EXPECT_TRUE(contains(fail({"a.comp", "@absent"}), "cannot read 'absent'"));
  EXPECT_TRUE(contains(fail({"a.comp", "@loop"}), "does 'loop' name itself?"));
  EXPECT_TRUE(contains(fail({"a.comp", "@open"}), "line 2 of 'open'"));
  EXPECT_TRUE(contains(fail({"a.comp", "@wide"}), "UTF-16"));
  folder.write("flags", "-O");
  EXPECT_TRUE(contains(fail({"a.comp", "@flags", "-o", "flags"}), "which this command reads"));
  EXPECT_FALSE(folder.has("a.spv"));
}

TEST_F(BuildFlags, OfALinkWriteADepfile) {
  folder.write("a.vert", "#version 450\n#include \"main part.h\"\n");
  folder.write("a.frag", "#version 450\n#include \"main part.h\"\n");
  folder.write("main part.h", "void main() {}\n");
  succeed({"link", "a.vert", "a.frag", "-o", "out", "-MD"});
  EXPECT_EQ(folder.read("out/program.d"),
            "out/vert.spv out/vert.json out/frag.spv out/frag.json: a.vert a.frag main\\ part.h\n");
  succeed({"link", "a.vert", "a.frag", "-o", "out", "-MD", "-MF", "d", "-MT", "stamp"});
  EXPECT_EQ(folder.read("d"), "stamp: a.vert a.frag main\\ part.h\n");
  EXPECT_TRUE(contains(fail({"link", "a.vert", "-o", "out", "-MF", "d"}), "need '-M'"));
}

TEST_F(BuildFlags, ReflectWritesWhatTheSubcommandDoesAndLeavesTheModuleAlone) {
  folder.write("a.comp",
               "#version 450\nlayout(binding = 1) buffer Sums { int total; };\n"
               "void main() { total = 1; }\n");
  succeed({"a.comp", "-O", "--reflect", "-o", "x.spv"});
  EXPECT_EQ(folder.read("x.spv"), succeed({"a.comp", "-O", "-o", "-"}));
  EXPECT_EQ(folder.read("x.spv.json"), succeed({"reflect", "-O", "a.comp"}));
  EXPECT_TRUE(contains(folder.read("x.spv.json"), "\"total\""));
  EXPECT_TRUE(contains(fail({"a.comp", "--reflect", "-o", "-"}), "--reflect=FILE"));
  EXPECT_TRUE(contains(fail({"a.comp", "--reflect", "-E"}), "cannot be used with"));
  EXPECT_TRUE(contains(fail({"x.spv", "--reflect"}), "a module already"));
}

}  // namespace
}  // namespace gliss::test

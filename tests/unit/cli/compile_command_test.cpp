#include <filesystem>

#include "support/command.h"

namespace gliss::test {
namespace {

constexpr std::string_view kBroken = "#version 450\nvoid main() {\n  missing = 1;\n}\n";

using Compile = CommandTest;

TEST_F(Compile, NamesOutputsAsGlslcDoes) {
  folder.write("src/a.comp", compute_shader("2"));
  folder.write("src/b.glsl", compute_shader("3", "#pragma shader_stage(compute)"));
  succeed({"src/a.comp"});
  succeed({"-c", "src/a.comp", "src/b.glsl"});
  succeed({"-S", "src/a.comp"});
  EXPECT_EQ(folder.read("a.spv"), folder.read("a.comp.spv"));
  EXPECT_TRUE(contains(module_text("b.spv"), "LocalSize 3 1 1"));
  EXPECT_TRUE(contains(folder.read("a.comp.spvasm"), "LocalSize 2 1 1"));
}

TEST_F(Compile, PipesFromInputToOutput) {
  folder.write("a.comp", compute_shader());
  succeed({"a.comp"});
  EXPECT_EQ(succeed({"-fshader-stage=comp", "-", "-o", "-"}, compute_shader()),
            folder.read("a.spv"));
}

TEST_F(Compile, AssemblesItsOwnAssembly) {
  folder.write("a.comp", compute_shader("7"));
  succeed({"-S", "a.comp"});
  succeed({"a.comp.spvasm", "-o", "b.spv"});
  EXPECT_TRUE(contains(module_text("b.spv"), "LocalSize 7 1 1"));
  EXPECT_TRUE(contains(fail({"-O", "a.comp.spvasm"}), "gliss opt"));
  for (const char* flag :
       {"-fclamp-indices", "-fgl-window", "-g0", "-fauto-bind-uniforms", "-fmax-id-bound=3"}) {
    EXPECT_TRUE(contains(fail({flag, "a.comp.spvasm"}), "no flag can change")) << flag;
  }
  EXPECT_TRUE(contains(fail({"--print-after=all", "a.comp.spvasm"}), "no phases"));
  EXPECT_TRUE(contains(fail({"-fshader-stage=vert", "a.comp.spvasm"}), "its own stage"));
}

TEST_F(Compile, FailureLeavesTheOutputsAlone) {
  folder.write("bad.comp", kBroken);
  folder.write("old.spv", "old");
  EXPECT_TRUE(contains(fail({"bad.comp", "-MD", "-o", "old.spv"}), "bad.comp:3:3: error:"));
  EXPECT_EQ(folder.read("old.spv"), "old");
  EXPECT_FALSE(folder.has("old.spv.d"));
}

TEST_F(Compile, ShortensAnOutputThatWasLonger) {
  folder.write("a.comp", compute_shader());
  folder.write("long.spv", std::string(10000, 'x'));
  succeed({"a.comp", "-o", "long.spv"});
  EXPECT_EQ(folder.read("long.spv"), succeed({"a.comp", "-o", "-"}));
}

TEST_F(Compile, WritesOverNothingThatItNeeds) {
  folder.write("part.glsl", "void main() {}\n");
  folder.write("a.comp", "#version 450\n#include \"part.glsl\"\n");
  EXPECT_TRUE(contains(fail({"a.comp", "-o", "./part.glsl"}), "which this command reads"));
  EXPECT_EQ(folder.read("part.glsl"), "void main() {}\n");
  EXPECT_TRUE(contains(fail({"a.comp", "-o", "x.spv", "-MD", "-MF", "./x.spv"}), "written twice"));
  folder.write("jobs", "a.comp -o x.spv\na.comp -O -o ./x.spv\n");
  EXPECT_TRUE(contains(fail({"batch", "jobs"}), "written twice"));
  EXPECT_FALSE(folder.has("x.spv"));
}

TEST_F(Compile, LeavesNoStageOfAProgramThatItCannotWrite) {
  folder.write("a.vert", "#version 450\nvoid main() {}\n");
  folder.write("a.frag", "#version 450\nvoid main() {}\n");
  folder.write("out/frag.spv/in-the-way", "");
  EXPECT_TRUE(contains(fail({"link", "a.vert", "a.frag", "-o", "out"}), "cannot write"));
  EXPECT_FALSE(folder.has("out/vert.spv"));
}

TEST_F(Compile, RefusesWordsThatCanHaveNoEffect) {
  folder.write("a.comp", compute_shader());
  succeed({"a.comp"});
  EXPECT_TRUE(contains(fail({"reflect", "a.spv", "-DSIZE=1"}), "'-DSIZE=1' is for GLSL"));
  EXPECT_TRUE(contains(fail({"optt", "a.spv"}), "'optt' is not a shader"));
}

TEST_F(Compile, ReportsFilesThatItCannotUse) {
  folder.write("a.comp", compute_shader());
  EXPECT_TRUE(contains(fail({"absent.comp"}), "cannot read 'absent.comp'"));
  EXPECT_TRUE(contains(fail({"a.comp", "-o", "absent/a.spv"}), "cannot write 'absent/a.spv'"));
  EXPECT_TRUE(contains(fail({"a.comp", "-o", "./a.comp"}), "which this command reads"));
  EXPECT_EQ(folder.read("a.comp"), compute_shader());
  if (std::filesystem::exists("/dev/full")) {
    EXPECT_TRUE(contains(fail({"a.comp", "-o", "/dev/full"}), "cannot write"));
  }
}

TEST_F(Compile, RefusesFlagsByName) {
  const std::pair<Words, std::string_view> cases[] = {
      {{"-v"}, "unknown flag '-v'"},
      {{"-x", "hlsl"}, "'-x hlsl' is not supported"},
      {{"-fhlsl-iomap"}, "'-fhlsl-iomap' is not supported"},
      {{"--target-env=opengl_compat"}, "'opengl_compat' is not supported"},
      {{"--target-env=metal"}, "use one of vulkan,"},
      {{"-jmany"}, "needs a number"},
      {{"-flimit=MaxDrawBuffers"}, "needs an integer"},
      {{"-MF", "a.d"}, "need '-M'"},
      {{"--embed=1st"}, "not a C identifier"},
      {{"a.comp"}, "several inputs need '-c'"},
      {{"-o"}, "needs a value"},
  };
  folder.write("a.comp", compute_shader());
  for (auto [arguments, message] : cases) {
    arguments.insert(arguments.begin(), "a.comp");
    EXPECT_TRUE(contains(fail(arguments), message));
  }
  EXPECT_FALSE(folder.has("a.spv"));
}

TEST_F(Compile, SearchesBesideTheIncluderAndThenInOrder) {
  folder.write("src/a.comp",
               compute_shader("A + B + C", "#include \"a.h\"\n#include <b.h>\n#include \"c.h\""));
  folder.write("src/a.h", "#define A 1\n");
  folder.write("src/b.h", "#error angle brackets search only -I\n");
  folder.write("one/a.h", "#error the includer's folder comes first\n");
  folder.write("one/b.h", "#define B 20\n");
  folder.write("two/b.h", "#error the first -I comes first\n");
  folder.write("two/c.h", "#define C 100\n");
  succeed({"-Iabsent", "-I", "one", "-Itwo", "src/a.comp"});
  EXPECT_TRUE(contains(module_text("a.spv"), "LocalSize 121 1 1"));
}

TEST_F(Compile, PragmaOnceHoldsForTwoPathsOfOneFile) {
  folder.write("a.comp",
               compute_shader("kWidth", "#include \"sub/w.h\"\n#include \"sub/../sub/w.h\""));
  folder.write("sub/w.h", "#pragma once\nconst int kWidth = 5;\n");
  succeed({"a.comp"});
  EXPECT_TRUE(contains(module_text("a.spv"), "LocalSize 5 1 1"));
}

TEST_F(Compile, EscapesTheDepfile) {
  folder.write("a b/é.comp", compute_shader("1", "#include \"#$.h\""));
  folder.write("a b/#$.h", "");
  succeed({"-MD", "a b/é.comp", "-o", "x y.spv"});
  EXPECT_EQ(folder.read("x y.spv.d"), "x\\ y.spv: a\\ b/é.comp a\\ b/\\#$$.h\n");
  EXPECT_EQ(succeed({"-M", "-MT", "x y", "a b/é.comp"}), "x y: a\\ b/é.comp a\\ b/\\#$$.h\n");
}

TEST_F(Compile, WritesWordsAsText) {
  folder.write("a.comp", compute_shader());
  const std::string numbers = succeed({"a.comp", "-mfmt=num", "-o", "-"});
  EXPECT_TRUE(numbers.starts_with("0x07230203,0x00010000,")) << numbers;
  EXPECT_EQ(succeed({"a.comp", "-mfmt=c", "-o", "-"}),
            "{" + numbers.substr(0, numbers.size() - 1) + "}\n");
  EXPECT_TRUE(contains(succeed({"a.comp", "--embed=code", "-o", "-"}),
                       "const uint32_t code[] = {\n\t0x07230203,"));
}

TEST_F(Compile, GivesDiagnosticsAsJson) {
  folder.write("\"é\".comp", "#version 450\n#error stop\\\xFF\n");
  const std::string json = fail({"-fdiagnostics-format=json", "-E", "\"é\".comp"});
  EXPECT_TRUE(json.starts_with(R"({"severity":"error","message":")")) << json;
  EXPECT_TRUE(contains(json, R"("file":"\"é\".comp","line":2,)"));
  EXPECT_EQ(json.find('\xFF'), std::string::npos);
  EXPECT_EQ(json.find('\n'), json.size() - 1);
  EXPECT_TRUE(contains(fail({"-fdiagnostics-format=json", "absent.comp"}),
                       R"("message":"cannot read 'absent.comp')"));
  EXPECT_TRUE(
      contains(fail({"--bogus", "-fdiagnostics-format=json"}), R"("message":"unknown flag)"));
}

TEST_F(Compile, ColorsOnlyOnRequestOrOnATerminal) {
  folder.write("bad.comp", kBroken);
  EXPECT_TRUE(contains(fail({"bad.comp"}), "    3 |   missing = 1;\n      |   ^~~~~~~\n"));
  EXPECT_FALSE(contains(fail({"bad.comp"}), "\x1b["));
  EXPECT_TRUE(contains(fail({"-fdiagnostics-color=always", "bad.comp"}), "\x1b[1;31merror: "));
}

TEST_F(Compile, ReportsTheTimeOfEachPhase) {
  folder.write("a.comp", compute_shader());
  const ProcessResult result = run({"--time-report", "-O", "a.comp"});
  EXPECT_EQ(result.status, 0);
  for (const std::string_view part :
       {"Time for a.comp:\n", "check\n", "lower\n", "write\n", "100%  total\n"}) {
    EXPECT_TRUE(contains(result.err, part));
  }
  EXPECT_TRUE(contains(fail({"--time-report", "-E", "a.comp"}), "cannot be used with '-E'"));
  EXPECT_TRUE(contains(fail({"--print-after=all", "-fsyntax-only", "a.comp"}), "run no pass"));
}

class Glslc : public CommandTest {
 protected:
  Glslc() : CommandTest("glslc") {}
};

TEST_F(Glslc, KeepsTheOneLineShapeOfMessages) {
  folder.write("bad.comp", kBroken);
  const std::string messages = fail({"bad.comp"});
  EXPECT_TRUE(messages.starts_with("bad.comp:3: error: 'missing' : ")) << messages;
  EXPECT_FALSE(contains(messages, "^"));
}

TEST_F(Glslc, SaysThatItIsGliss) {
  const std::string version = succeed({"--version"});
  EXPECT_TRUE(version.starts_with("shaderc v"));
  EXPECT_TRUE(contains(version, "\ngliss "));
}

}  // namespace
}  // namespace gliss::test

#include "support/command.h"

namespace gliss::test {
namespace {

constexpr std::string_view kBroken = "#version 450\nvoid main() {\n  missing = 1;\n}\n";

class Glslang : public CommandTest {
 protected:
  Glslang() : CommandTest("glslangValidator") {}
};

TEST_F(Glslang, VersionIsForBuildsAndForPeople) {
  const std::string version = succeed({"--quiet", "--version"});
  EXPECT_TRUE(version.starts_with("Glslang Version: 11:16.6.0\n"));
  EXPECT_TRUE(contains(version, "gliss"));
  fail({"--unheard-of", "--version"});
}

TEST_F(Glslang, ChecksByOpenGlRulesAndWritesNothing) {
  folder.write("old.frag", "uniform lowp vec4 tint;\nvoid main() { gl_FragColor = tint; }\n");
  folder.write("bad.frag", kBroken);
  EXPECT_EQ(succeed({"old.frag"}), "");
  EXPECT_FALSE(folder.has("frag.spv"));
  EXPECT_TRUE(contains(run({"bad.frag"}).out, "\nERROR: 0:3: 'missing' : "));
  EXPECT_TRUE(contains(run({"--error-column", "bad.frag"}).out, "\nERROR: 0:3:3: 'missing' : "));
  EXPECT_EQ(fail({"-s", "bad.frag"}, 2), "");
}

TEST_F(Glslang, MovesABlockToOtherStorage) {
  folder.write("a.vert", "#version 450\nuniform vec4 p;\nvoid main() { gl_Position = p; }\n");
  for (const char* flag : {"--sbs", "--set-block-storage"}) {
    succeed({"--quiet", "-V", "-R", flag, "gl_DefaultUniformBlock", "push_constant", "a.vert"});
    EXPECT_TRUE(contains(module_text("vert.spv"), "PushConstant"));
  }
}

TEST_F(Glslang, KeepsTheInterfaceUnderFlagsThatChangeNothingInGlslang) {
  folder.write("a.comp", R"(#version 450
layout(binding = 0, r32ui) uniform uimage2D counts;
layout(binding = 1) uniform Step { uint amount; };
void main() { imageAtomicAdd(counts, ivec2(0), amount); })");
  succeed({"--quiet", "-V", "a.comp", "-o", "plain.spv"});
  succeed({"--quiet", "-V", "--nsf", "--sbs", "Step", "buffer", "a.comp"});
  EXPECT_EQ(folder.read("comp.spv"), folder.read("plain.spv"));
}

TEST_F(Glslang, DebugInformationNeedsAModule) {
  folder.write("a.comp", compute_shader());
  for (const char* flag : {"-g", "-gV", "-gVS"}) {
    EXPECT_TRUE(contains(fail({flag, "a.comp"}, 1), "debug information"));
  }
}

TEST_F(Glslang, ExitStatusTellsTheKindOfFailure) {
  folder.write("good.comp", compute_shader());
  folder.write("bad.frag", kBroken);
  folder.write("headless.vert", "#version 450\nvoid helper() {}\n");
  fail({"-V", "absent.frag"}, 1);
  EXPECT_TRUE(contains(fail({"-V", "good.comp", "bad.frag"}, 2), "ERROR: bad.frag:3: "));
  fail({"-V", "headless.vert", "good.comp"}, 3);
  EXPECT_FALSE(folder.has("comp.spv"));
}

TEST_F(Glslang, ChecksStagesAgainstEachOtherAndSharesTheirDefaultBlock) {
  const std::string head = "#version 450\nlayout(location = 0) ";
  folder.write("a.vert", head + "out vec2 v; uniform float first; void main() {}");
  folder.write("a.frag", head + "in vec2 v; uniform float second; void main() {}");
  folder.write("b.frag", head + "in vec3 v; void main() {}");
  EXPECT_TRUE(contains(fail({"-V", "-R", "a.vert", "b.frag"}, 3), "the type of 'v'"));
  EXPECT_FALSE(folder.has("vert.spv"));
  EXPECT_EQ(run({"-V", "-R", "a.vert", "a.frag"}).status, 0);
  EXPECT_TRUE(contains(folder.read("vert.spv"), "second"));
}

TEST_F(Glslang, LinksTheFilesOfOneStage) {
  folder.write("one.comp", "#version 450\nvoid helper();\nvoid main() { helper(); }\n");
  folder.write("two.comp", "#version 450\nlayout(local_size_x = 9) in;\nvoid helper() {}\n");
  succeed({"--quiet", "-V", "--spirv-val", "one.comp", "two.comp"});
  EXPECT_TRUE(contains(module_text("comp.spv"), "LocalSize 9 1 1"));
}

TEST_F(Glslang, IncludesNeedTheirExtensionAndSearchOutward) {
  folder.write("src/a.comp", compute_shader("WIDTH", "#include \"sub/inner.h\""));
  folder.write("src/sub/inner.h", "#include \"width.h\"\n");
  folder.write("src/width.h", "#define WIDTH 4\n");
  fail({"-V", "src/a.comp"}, 2);
  succeed({"--quiet", "-V", "-P#extension GL_GOOGLE_include_directive : require", "src/a.comp",
           "--depfile", "a.d"});
  EXPECT_TRUE(contains(module_text("comp.spv"), "LocalSize 4 1 1"));
  EXPECT_EQ(folder.read("a.d"), "comp.spv: src/a.comp src/sub/inner.h src/width.h\n");
}

TEST_F(Glslang, AShiftForOneSetBeatsAShiftForAll) {
  folder.write("a.comp", compute_shader("1",
                                        "layout(set = 0, binding = 1) buffer A { int x; } a;\n"
                                        "layout(set = 2, binding = 1) buffer B { int x; } b;"));
  const std::string text = succeed(
      {"--quiet", "-V", "--sbb", "20", "2", "--sbb", "comp", "10", "--spirv-dis", "a.comp"});
  EXPECT_TRUE(contains(text, "OpDecorate %a Binding 11"));
  EXPECT_TRUE(contains(text, "OpDecorate %b Binding 21"));
}

TEST_F(Glslang, ReadsBackTheLimitsThatItLists) {
  std::string limits = succeed({"-c"});
  const std::string_view row = "MaxComputeWorkGroupSizeX 1024";
  limits.replace(limits.find(row), row.size(), "MaxComputeWorkGroupSizeX 4");
  folder.write("small.conf", limits);
  folder.write("a.comp", compute_shader("5"));
  succeed({"a.comp"});
  fail({"small.conf", "a.comp"}, 2);
}

TEST_F(Glslang, NoLinkMakesALibrary) {
  folder.write("lib.geom",
               "#version 450\nfloat scale = 2.0;\nfloat grow(float x) { return x * scale; }\n");
  const std::string text =
      succeed({"--quiet", "-V", "--no-link", "-gVS", "--spirv-dis", "lib.geom"});
  EXPECT_TRUE(contains(text, "OpCapability Linkage"));
  EXPECT_TRUE(contains(text, "LinkageAttributes \"grow\" Export"));
  EXPECT_FALSE(contains(text, "OpEntryPoint"));
  EXPECT_TRUE(contains(fail({"-V", "--no-link", "-Os", "lib.geom"}, 1), "'--no-link' cannot"));
  EXPECT_TRUE(contains(fail({"-V", "--no-link", "-R", "lib.geom"}, 1), "'--no-link' cannot"));
  folder.write("late.frag", "#version 450\nfloat depth = gl_FragCoord.z;\n");
  EXPECT_TRUE(contains(fail({"-V", "--no-link", "late.frag"}, 3), "initial value of 'depth'"));
}

TEST_F(Glslang, RefusesFlagsByName) {
  folder.write("a.comp", compute_shader());
  for (const std::string flag :
       {"-D", "-H", "-q", "--hlsl-iomap", "--reflect-all-io-variables", "--lto"}) {
    EXPECT_TRUE(contains(fail({"-V", flag, "a.comp"}), "'" + flag + "' is not supported"));
  }
}

}  // namespace
}  // namespace gliss::test

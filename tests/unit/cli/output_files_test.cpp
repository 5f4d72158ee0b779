// What every command promises of the files that it writes.

#include <filesystem>

#include "support/command.h"

namespace gliss::test {
namespace {

namespace fs = std::filesystem;

class OutputFiles : public CommandTest {
 protected:
  void SetUp() override {
    folder.write("a.vert", "#version 450\nvoid main() {}\n");
    folder.write("b.frag",
                 "#version 450\n#extension GL_GOOGLE_include_directive : require\n"
                 "#include \"part.glsl\"\n");
    folder.write("part.glsl", "void main() {}\n");
    folder.write("limits.conf", "MaxDrawBuffers 4\n");
  }

  fs::path path(const std::string& name) const { return fs::path(folder.path()) / name; }

  // The first word is the name under which the command is run.
  void expect_spared(const std::string& name, Words command, std::string_view input = {}) const {
    const std::string before = folder.read(name);
    command.front() = fs::path(GLISS_COMMAND).replace_filename(command.front());
    const ProcessResult result = run_process(command, folder.path(), input);
    EXPECT_EQ(result.status, 1) << testing::PrintToString(command);
    EXPECT_TRUE(contains(result.err, "which this command reads"));
    EXPECT_EQ(folder.read(name), before) << testing::PrintToString(command);
  }
};

TEST_F(OutputFiles, NeverReplaceAnInputByAnyOfItsNames) {
  for (const std::string name : {"b.frag", "part.glsl", "limits.conf"}) {
    fs::create_symlink(name, path("soft-" + name));
    fs::create_hard_link(path(name), path("hard-" + name));
    for (const std::string& output : {"./" + name, "soft-" + name, "hard-" + name}) {
      expect_spared(name, {"gliss", "b.frag", "-flimit-file", "limits.conf", "-o", output});
      expect_spared(name, {"glslc", "b.frag", "-flimit-file", "limits.conf", "-MD", "-MF", output});
      expect_spared(name,
                    {"gliss", "reflect", "b.frag", "-flimit-file", "limits.conf", "-o", output});
      expect_spared(name,
                    {"glslang", "-V", "b.frag", "limits.conf", "--depfile", "d", "-o", output});
      expect_spared(name, {"glslang", "-V", "b.frag", "limits.conf", "--depfile", output});
    }
  }
  EXPECT_FALSE(folder.has("d"));
  EXPECT_FALSE(folder.has("a.spv"));
}

TEST_F(OutputFiles, OfALinkSpareItsInputs) {
  fs::create_directory(path("out"));
  fs::create_symlink("../part.glsl", path("out/frag.json"));
  folder.write("out/vert.spv", "old");
  expect_spared("part.glsl", {"gliss", "link", "a.vert", "b.frag", "-o", "out"});
  EXPECT_EQ(folder.read("out/vert.spv"), "old");
}

TEST_F(OutputFiles, OfOneJobSpareWhatALaterJobReads) {
  for (const std::string name : {"b.frag", "part.glsl", "jobs"}) {
    folder.write("jobs", "a.vert -o " + name + "\nb.frag -o b.spv\n");
    expect_spared(name, {"gliss", "batch", "-j1", "jobs"});
    EXPECT_FALSE(folder.has("b.spv"));
  }
  fs::create_symlink("part.glsl", path("a.vert.spv"));
  expect_spared("part.glsl", {"gliss", "-c", "a.vert", "b.frag"});
}

TEST_F(OutputFiles, AreNotWrittenTwiceThroughALink) {
  fs::create_symlink("first.spv", path("second.spv"));
  folder.write("jobs", "a.vert -o first.spv\nb.frag -o second.spv\n");
  EXPECT_TRUE(contains(fail({"batch", "-j1", "jobs"}), "written twice"));
  EXPECT_FALSE(folder.has("first.spv"));
}

TEST_F(OutputFiles, KeepNothingOfALongerOldFile) {
  succeed({"a.vert", "-o", "new.spv"});
  folder.write("old.spv", std::string(10'000, 'x'));
  succeed({"a.vert", "-o", "old.spv"});
  EXPECT_EQ(folder.read("old.spv"), folder.read("new.spv"));
}

TEST_F(OutputFiles, KeepThePermissionsOfAModuleThatIsOptimizedInPlace) {
  succeed({"a.vert"});
  constexpr fs::perms kUnusual =
      fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
  fs::permissions(path("a.spv"), kUnusual);
  fs::create_symlink("a.spv", path("link.spv"));
  succeed({"opt", "--strip", "a.spv", "-o", "link.spv"});
  EXPECT_EQ(fs::status(path("a.spv")).permissions(), kUnusual);
  EXPECT_TRUE(fs::is_symlink(path("link.spv")));
  EXPECT_FALSE(contains(module_text("a.spv"), "OpName"));
  expect_spared("a.spv", {"gliss", "dis", "a.spv", "-o", "link.spv"});
}

TEST_F(OutputFiles, DeclareNoKeywordAsAnArray) {
  for (const std::string name : {"default", "class", "_Bool", "uint32_t"}) {
    EXPECT_TRUE(contains(fail({"a.vert", "--embed=" + name, "-MD", "-o", "a.h"}), "keyword"));
  }
  EXPECT_FALSE(folder.has("a.h"));
  EXPECT_FALSE(folder.has("a.h.d"));
}

}  // namespace
}  // namespace gliss::test

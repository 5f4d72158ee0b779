#include <filesystem>
#include <random>

#include "base/format.h"
#include "support/command.h"

namespace gliss::test {
namespace {

using Batch = CommandTest;

TEST_F(Batch, WritesTheBytesOfSingleRuns) {
  folder.write("a.comp", compute_shader("WIDTH"));
  folder.write("jobs",
               "\xEF\xBB\xBF# A comment.\r\nglslc a.comp -DWIDTH=2 -o 2.spv\r\n\r\na.comp -O "
               "'-DWIDTH=1 + 2' -o 3.spv");
  succeed({"batch", "jobs"});
  EXPECT_EQ(folder.read("2.spv"), succeed({"a.comp", "-DWIDTH=2", "-o", "-"}));
  EXPECT_EQ(folder.read("3.spv"), succeed({"a.comp", "-O", "-DWIDTH=3", "-o", "-"}));
}

TEST_F(Batch, ReadsACompilationDatabase) {
  folder.write("src/a.comp", compute_shader("WIDTH", "#include <w.h>"));
  folder.write("src/include/w.h", "#define WIDTH (BASE + 1)\n");
  folder.write("compile_commands.json", R"([
    {"directory": "src", "command": "c++ -c main.cpp"},
    {"directory": "src", "command": "/usr/bin/glslc -Iinclude -DBASE=3 a.comp -o 4.spv"},
    {"directory": "src", "arguments": ["gliss", "-Iinclude", "-DBASE=4", "-c", "a.comp"]}])");
  succeed({"batch", "compile_commands.json"});
  EXPECT_TRUE(contains(module_text("src/4.spv"), "LocalSize 4 1 1"));
  EXPECT_TRUE(contains(module_text("src/a.comp.spv"), "LocalSize 5 1 1"));
}

TEST_F(Batch, TakesGlslangsCommandsAndMakesFolders) {
  folder.write("src/a.comp", compute_shader("WIDTH", "layout(binding = 1) uniform sampler s;"));
  folder.write("src/limits.conf", "MaxDrawBuffers 4\n");
  folder.write("jobs.json", R"([{"directory": "src", "command":
    "/opt/glslangValidator -V a.comp limits.conf -DWIDTH=3 --ssb 4 --depfile d/a.d -o x/y/a.spv"}])");
  succeed({"batch", "jobs.json"});
  const std::string glslang = std::filesystem::path(GLISS_COMMAND).replace_filename("glslang");
  run_process({glslang, "-V", "a.comp", "-DWIDTH=3", "--ssb", "4"}, folder.path() + "/src");
  EXPECT_EQ(folder.read("src/x/y/a.spv"), folder.read("src/comp.spv"));
  EXPECT_TRUE(contains(module_text("src/x/y/a.spv"), "Binding 5"));
  EXPECT_EQ(folder.read("src/d/a.d"), "x/y/a.spv: a.comp\n");
  folder.write("jobs", "glslang -V src/a.comp\n");
  EXPECT_TRUE(contains(fail({"batch", "jobs"}), "src/a.comp:"));
}

TEST_F(Batch, SaysWhichCommandFailed) {
  folder.write("a.comp", compute_shader("WIDTH"));
  folder.write("jobs", "a.comp -DWIDTH=2 -o 1.spv\na.comp -o 2.spv\n");
  EXPECT_TRUE(contains(fail({"batch", "jobs"}), "note: the command is at line 2 of 'jobs'"));
}

TEST_F(Batch, RunsNothingIfACommandIsWrong) {
  folder.write("a.comp", compute_shader());
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"#\r\na.comp\ra.comp --nonsense\n", "line 3 of 'jobs': unknown flag '--nonsense'"},
      {"a.comp\na.comp '-DX\n", "line 2 of 'jobs': the quote ' is never closed"},
      {"a.comp -DX\na.comp -DY\n", "'a.spv' would be written twice"},
      {"a.comp -E -o e\na.comp -DX -E -o x/../e\n", "would be written twice"},
      {"a.comp -o 1 -MD -MF d\na.comp -o 2 -MD -MF d\n", "'d' would be written twice"},
      {"a.comp\nglslang -V a.comp -o a.spv\n", "'a.spv' would be written twice"},
      {"a.comp\nglslang -V a.txt\n", "line 2 of 'jobs': the stage of 'a.txt' is unknown"},
      {"a.comp\ngliss batch jobs\n", "not run 'gliss batch'"},
      {"a.comp\nreflect --format=c --jobs=jobs\n", "cannot use '--jobs'"},
      {R"({"version": 1})", "is a JSON object"},
      {"a.comp -j4\n", "'-j' belongs to the whole batch"},
      {"a.comp \\\n-O\n", "must be on one line"},
      {R"([{"command": "cd a && glslc a.comp"}])", "must be the command's first word"},
      {"a.comp\n--version\n", "can only compile"},
      {std::string_view("\xFF\xFE"
                        "a\0",
                        4),
       "UTF-16"},
      {"[{\"command\": ", "not a compilation database"},
      {"[{\"command\": \"cc a.c\"}]", "no entry"},
  };
  for (const auto& [jobs, message] : cases) {
    folder.write("jobs", jobs);
    EXPECT_TRUE(contains(fail({"batch", "jobs"}), message));
  }
  folder.write("jobs.json", "// A comment.\n[]");
  EXPECT_TRUE(contains(fail({"batch", "jobs.json"}), "not a compilation database"));
  EXPECT_FALSE(folder.has("a.spv"));
}

TEST_F(Batch, ThreadsChangeNeitherOutputsNorTheOrderOfMessages) {
  std::mt19937 random(7);
  Words arguments = {"-c"};
  std::vector<std::string> sound;
  for (int i = 1; i <= 40; ++i) {
    const std::string name = gliss::format("{}.comp", i);
    const bool is_broken = random() % 3 == 0;
    folder.write(name, compute_shader(std::to_string(i), is_broken ? "#error broken" : ""));
    arguments.push_back(name);
    if (!is_broken) {
      sound.push_back(name);
    }
  }
  arguments.emplace_back("-j4");
  const std::string messages = fail(arguments);
  std::vector<std::string> modules;
  for (const std::string& name : sound) {
    modules.push_back(folder.read(name + ".spv"));
  }
  arguments.back() = "-j1";
  EXPECT_EQ(fail(arguments), messages);
  for (size_t i = 0; i < sound.size(); ++i) {
    EXPECT_EQ(folder.read(sound[i] + ".spv"), modules[i]) << sound[i];
  }
}

}  // namespace
}  // namespace gliss::test

// How the server learns the way that a file is compiled, and which shaders a header belongs to.

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/command.h"
#include "unit/editor/editor.h"

namespace gliss::test {
namespace {

using Names = std::vector<std::string>;

constexpr const char* kNeedsSize =
    "#version 450\nlayout(local_size_x = SIZE) in;\nvoid main() {}\n";

class Workspace : public testing::Test {
 protected:
  Workspace() { editor.initialize(); }

  void write_database(const std::string& name, const std::string& command) const {
    const Json entry = {
        {"directory", editor.folder.path()}, {"file", "a.comp"}, {"command", command}};
    editor.folder.write(name, Json::array({entry}).dump());
  }

  void report_change_on_disk() {
    editor.notify("workspace/didChangeWatchedFiles", {{"changes", Json::array()}});
  }

  Names problems_of(const std::string& file, const std::string& text) {
    editor.open(file, text);
    return editor.diagnostic_names(file);
  }

  std::set<std::string> labels(const std::string& file, std::string_view text) {
    std::set<std::string> found;
    const Json response = editor.ask("completion", file, text);
    for (const Json& item : response.at("result").at("items")) {
      found.insert(item.at("label").get<std::string>());
    }
    return found;
  }

  Editor editor;
};

TEST_F(Workspace, FlagsComeFromEachCompilersEntry) {
  EXPECT_EQ(problems_of("a.comp", kNeedsSize), Names{"undeclared-identifier"});
  for (const char* command :
       {"glslc -DSIZE=1 a.comp -o a.spv", "/usr/bin/glslangValidator -V -DSIZE=16 a.comp",
        "gliss -DSIZE=128 a.comp"}) {
    write_database("build/compile_commands.json", command);
    report_change_on_disk();
    EXPECT_EQ(editor.diagnostic_names("a.comp"), Names{}) << command;
  }
  EXPECT_TRUE(contains(editor.ask("hover", "a.comp", "SIZE").dump(), "#define SIZE 128"));
}

TEST_F(Workspace, ANewShaderBorrowsItsNeighboursFlagsButNotItsStage) {
  write_database("gliss_commands.json", "gliss -fshader-stage=comp -DSIZE=1 a.comp");
  EXPECT_EQ(problems_of("b.vert", "#version 450\nvoid main() { gl_Position = vec4(SIZE); }\n"),
            Names{});
}

TEST_F(Workspace, TheProjectFileHasJobsAndRules) {
  editor.folder.write("lists/jobs.txt", "gliss -DSIZE=2 listed/a.comp\n");
  editor.folder.write("gliss.json", R"({"version": 1, "jobs": ["lists/jobs.txt"], "rules": [
      {"files": "**", "flags": "-DSIZE=4"}, {"files": ["web/*"], "flags": ["--dialect=webgl2"]}]})");
  EXPECT_EQ(problems_of("listed/a.comp", kNeedsSize), Names{});
  EXPECT_TRUE(contains(editor.ask("hover", "listed/a.comp", "SIZE").dump(), "#define SIZE 2"));
  EXPECT_EQ(problems_of("deep/er/a.comp", kNeedsSize), Names{});
  EXPECT_EQ(problems_of("web/a.vert", "#version 450\nvoid main() {}\n"),
            Names{"version-not-accepted"});
}

TEST_F(Workspace, WerrorHoldsForTheWarningsThatTheBuildWouldGive) {
  write_database("gliss_commands.json", "gliss -Werror a.comp");
  editor.open("a.comp", "#version 450\n#extension GL_none : enable\nvoid main() { int idle; }\n");
  const Json problems = editor.diagnostics("a.comp");
  ASSERT_EQ(problems.size(), 2U);
  EXPECT_EQ(problems[0].at("severity"), 1);
  EXPECT_EQ(problems[1].at("code"), "unused-variable");
  EXPECT_NE(problems[1].at("severity"), 1);
}

TEST_F(Workspace, AWarningThatTheFlagsTurnOffIsNotAdded) {
  write_database("gliss_commands.json", "gliss -Wno-unused-variable a.comp");
  EXPECT_EQ(problems_of("a.comp",
                        "#version 450\nvoid main() { int idle; gl_LocalInvocationIndex + 1; }\n"),
            Names{"unused-value"});
}

TEST_F(Workspace, AFaultySettingsFileIsReportedOnceAndTheShaderStillChecked) {
  const std::pair<std::string, std::string> files[] = {
      {"later/gliss.json", R"({"version": 2})"},
      {"key/gliss.json", R"({"version": 1, "rulez": []})"},
      {"flag/gliss.json", R"({"version": 1, "rules": [{"files": "**", "flags": "--nope"}]})"},
      {"list/gliss.json", R"({"version": 1, "jobs": "missing.txt"})"},
      {"cut/compile_commands.json", R"([{"directory": )"}};
  size_t count = 0;
  for (const auto& [name, text] : files) {
    editor.folder.write(name, text);
    const std::string shader = name.substr(0, name.find('/')) + "/a.comp";
    EXPECT_EQ(problems_of(shader, kNeedsSize), Names{"undeclared-identifier"});
    report_change_on_disk();
    const std::vector<Json> shown = editor.messages("window/showMessage");
    ASSERT_EQ(shown.size(), ++count) << name;
    EXPECT_TRUE(contains(shown.back().dump(), name));
  }
}

TEST_F(Workspace, WithoutSettingsTheTextSuggestsAStageAndADialect) {
  EXPECT_EQ(problems_of("a.glsl",
                        "#version 450\nlayout(local_size_x = 8) in;\nvoid main() { barrier(); }"),
            Names{});
  EXPECT_EQ(problems_of(
                "b.glsl",
                "#version 330\nuniform mat4 m;\nin vec4 p;\nvoid main() { gl_Position = m * p; }"),
            Names{});
  EXPECT_EQ(
      problems_of("c.fs", "precision mediump float;\nvoid main() { gl_FragColor = vec4(1); }"),
      Names{});
  EXPECT_EQ(problems_of("c.glslv", "#version 450\nint f() { return gl_VertexIndex; }"), Names{});
  EXPECT_EQ(problems_of("d.glsl", "float twice(float x) { return x + x; }"), Names{});
  EXPECT_EQ(problems_of("e.rgen",
                        "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}"),
            Names{});
  // What only Vulkan has settles it, however many errors that leaves.
  EXPECT_EQ(problems_of("f.frag",
                        "#version 450\nlayout(set = 0, binding = 0) uniform sampler2D s;\nuniform "
                        "float a;\nuniform float b;")
                .size(),
            2U);
}

TEST_F(Workspace, AHeaderIsCheckedAsAShaderThatIncludesItSeesIt) {
  editor.folder.write(
      "my shaders/\u00e9.comp",
      "#version 450\nconst uint kScale = 2;\n#include \"../lib/outer.h\"\nvoid main() { id(); }\n");
  editor.folder.write("lib/outer.h", "#include \"inner.h\"\n");
  const std::string inner = "uint id() { return gl_LocalInvocationIndex * kScale; }\n";
  editor.folder.write("lib/inner.h", inner);
  EXPECT_EQ(problems_of("lib/inner.h", inner), Names{});
  const std::string uri = editor.ask("definition", "lib/inner.h", "kScale")["result"][0]["uri"];
  EXPECT_TRUE(uri.ends_with("/my%20shaders/%C3%A9.comp")) << uri;
}

TEST_F(Workspace, AnOpenHeaderIsCheckedAgainOnceAShaderIncludesIt) {
  EXPECT_EQ(problems_of("lib.h", "const float kTwice = 2.0 * kGain;\n"),
            Names{"undeclared-identifier"});
  editor.open("a.frag", "#version 450\nconst float kGain = 1.0;\n#include \"lib.h\"\n");
  EXPECT_EQ(editor.diagnostic_names("lib.h"), Names{});
}

TEST_F(Workspace, AnUnsavedHeaderReachesTheShadersThatIncludeIt) {
  editor.folder.write("lib.h", "const float kGain = 1.0;\n");
  const std::string shader =
      "#version 450\n#include \"lib.h\"\nvoid main() { gl_FragDepth = kGain; }\n";
  EXPECT_EQ(problems_of("a.frag", shader), Names{});
  EXPECT_EQ(problems_of("lib.h", "\nconst float kGain = nope;\n"), Names{"undeclared-identifier"});
  const Json shown = editor.diagnostics("a.frag").at(0);
  EXPECT_EQ(shown["message"], "in lib.h:2: undeclared identifier 'nope'");
  EXPECT_EQ(shown["range"]["start"], position_of(shader, shader.find('"')));
  editor.notify("textDocument/didClose", {{"textDocument", {{"uri", editor.uri("lib.h")}}}});
  EXPECT_EQ(editor.diagnostic_names("a.frag"), Names{});
}

TEST_F(Workspace, ARenameInAHeaderReachesEveryShaderThatIncludesIt) {
  const std::string shader =
      "#version 450\n#include \"lib.h\"\nvoid main() { gl_FragDepth = gain(); }\n";
  // The editor shows no byte order mark, and one character for the byte that is not UTF-8.
  editor.folder.write("lib.h", "\xEF\xBB\xBF/*\xE9 */float gain() { return 1.0; }\n");
  editor.folder.write("b.frag", shader);
  editor.folder.write("unrelated.frag", "#version 450\nfloat gain;\n");
  editor.open("a.frag", shader);
  Json changes =
      editor.ask("rename", "a.frag", "gain", {{"newName", "level"}})["result"]["changes"];
  EXPECT_EQ(changes.size(), 3U);
  EXPECT_EQ(changes[editor.uri("b.frag")].size(), 1U);
  EXPECT_EQ(changes[editor.uri("lib.h")][0]["range"]["start"]["character"], 12);

  editor.folder.write("c.frag", "#version 450\n#include \"lib.h\"\nfloat level;\n");
  EXPECT_TRUE(contains(editor.ask("rename", "a.frag", "gain", {{"newName", "level"}}).dump(),
                       "an error at c.frag:3: redefinition of 'level'"));
}

TEST_F(Workspace, AFileIsTheSameThroughALink) {
  editor.folder.write("real/lib.h", "");
  std::filesystem::create_directory_symlink("real", editor.folder.path() + "/link");
  editor.open("link/lib.h", "float unsaved;\n");
  EXPECT_EQ(
      problems_of(
          "a.frag",
          "#version 450\n#include \"real/lib.h\"\nvoid main() { gl_FragDepth = unsaved = 1.0; }"),
      Names{});
  EXPECT_EQ(editor.ask("definition", "a.frag", "unsaved")["result"][0]["uri"],
            editor.uri("link/lib.h"));
}

TEST_F(Workspace, OnlyARegularFileIsIncluded) {
  EXPECT_EQ(problems_of("a.frag", "#version 450\n#include \"/dev/zero\"\n#include \".\"\n"),
            (Names{"include-failed", "include-failed"}));
}

TEST_F(Workspace, IncludePathsAreCompleted) {
  write_database("compile_commands.json", "glslc -I lib a.comp");
  for (const char* file : {"beside.glsl", "notes.txt", "lib/light.h", "lib/more/fog.h"}) {
    editor.folder.write(file, "");
  }
  editor.open("a.comp", "#version 450\n#include \"A\"\n#include <B\n#include \"more/C\n");
  using Labels = std::set<std::string>;
  EXPECT_EQ(labels("a.comp", "A"), (Labels{"beside.glsl", "lib/", "light.h", "more/"}));
  EXPECT_EQ(labels("a.comp", "B"), (Labels{"light.h", "more/"}));
  EXPECT_EQ(labels("a.comp", "C"), Labels{"fog.h"});
}

TEST_F(Workspace, SymbolsComeFromShadersAndTheHeadersThatTheyInclude) {
  editor.folder.write("a.frag", "#version 450\n#include \"lib.h\"\nfloat lightGain;\n");
  editor.folder.write("lib.h", "struct Lamp { float long_range; };\n");
  editor.folder.write("host.h", "int lightGroup;\n");
  std::set<std::string> found;
  const Json response = editor.request("workspace/symbol", {{"query", "LG"}});
  for (const Json& symbol : response.at("result")) {
    found.insert(symbol.at("name").get<std::string>());
  }
  EXPECT_EQ(found, (std::set<std::string>{"lightGain", "long_range"}));
}

}  // namespace
}  // namespace gliss::test

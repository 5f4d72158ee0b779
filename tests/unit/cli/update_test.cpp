// `--update` does no more than it must, and is never stale.

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <map>
#include <random>
#include <utility>

#include "base/format.h"
#include "support/command.h"

namespace gliss::test {
namespace {

namespace fs = std::filesystem;

// Every compile of this warns, and so shows that its job ran.
std::string noisy_shader(std::string_view width, std::string_view declarations = "") {
  return compute_shader(width, gliss::format("#extension GL_NOT_known : warn\n{}", declarations));
}

class Update : public CommandTest {
 protected:
  void SetUp() override {
    folder.write("a.comp", noisy_shader("A", "#include \"a.h\""));
    folder.write("b.comp", noisy_shader("2"));
    folder.write("far/a.h", "#define A 1\n");
    folder.write("jobs", "a.comp -Inear -Ifar -o out/a.spv\nb.comp -o out/b.spv\n");
  }

  fs::path path(const std::string& name) const { return fs::path(folder.path()) / name; }

  // Gives the shaders that were compiled: "", "a", "b" or "ab".
  std::string update(std::string program = GLISS_COMMAND) const {
    const ProcessResult result =
        run_process({std::move(program), "batch", "--update", "jobs"}, folder.path());
    EXPECT_EQ(result.status, 0) << result.err;
    return gliss::format("{}{}", contains(result.err, "a.comp:") ? "a" : "",
                         contains(result.err, "b.comp:") ? "b" : "");
  }

  // The file keeps its time, and if the text is as long, its size.
  void edit_unseen(const std::string& name, std::string_view text) const {
    const fs::file_time_type time = fs::last_write_time(path(name));
    folder.write(name, text);
    fs::last_write_time(path(name), time);
  }

  std::map<std::string, std::string> files_in(const std::string& name) const {
    std::map<std::string, std::string> files;
    for (const fs::path& file : fs::recursive_directory_iterator(path(name))) {
      if (!fs::is_directory(file)) {
        files[file.lexically_relative(path(name))] = read_file(file);
      }
    }
    return files;
  }
};

TEST_F(Update, CompilesOnlyWhatChanged) {
  EXPECT_EQ(update(), "ab");
  EXPECT_EQ(update(), "");
  folder.write("b.comp", folder.read("b.comp"));
  EXPECT_EQ(update(), "");
  edit_unseen("far/a.h", "#define A 7\n");
  EXPECT_EQ(update(), "a");
  EXPECT_TRUE(contains(module_text("out/a.spv"), "LocalSize 7 1 1"));
  folder.write("jobs", "b.comp -O -o out/b.spv\n\na.comp -Inear -Ifar -o out/a.spv\n");
  EXPECT_EQ(update(), "b");
}

TEST_F(Update, SeesAHeaderThatShadowsAnother) {
  update();
  for (const auto& [header, width] : {std::pair("near/a.h", 3), {"a.h", 4}}) {
    folder.write(header, gliss::format("#define A {}\n", width));
    EXPECT_EQ(update(), "a");
    EXPECT_TRUE(contains(module_text("out/a.spv"), gliss::format("LocalSize {} 1 1", width)));
  }
}

TEST_F(Update, TellsALinkFromACopy) {
  folder.write("a.comp", noisy_shader("A", "#include \"a.h\"\n#include \"b.h\""));
  folder.write("a.h",
               "#pragma once\n#ifdef A\n#undef A\n#define A 2\n#else\n#define A 1\n#endif\n");
  fs::create_symlink("a.h", path("b.h"));
  update();
  fs::remove(path("b.h"));
  folder.write("b.h", folder.read("a.h"));
  EXPECT_EQ(update(), "a");
  EXPECT_TRUE(contains(module_text("out/a.spv"), "LocalSize 2 1 1"));
}

TEST_F(Update, SeesFilesOfFlagsAndOfLimits) {
  folder.write("jobs", "a.comp -Ifar -flimit-file limits -o a.spv\nb.comp @flags -o b.spv\n");
  folder.write("limits", "MaxDrawBuffers 4\n");
  folder.write("flags", "-DX=1\n");
  update();
  edit_unseen("limits", "MaxDrawBuffers 5\n");
  EXPECT_EQ(update(), "a");
  edit_unseen("flags", "-DX=2\n");
  EXPECT_EQ(update(), "b");
}

TEST_F(Update, SeesAnotherCompiler) {
  update();
  fs::copy_file(GLISS_COMMAND, path("gliss"));
  EXPECT_EQ(update("./gliss"), "");
  fs::resize_file(path("gliss"), fs::file_size(path("gliss")) + 1);
  EXPECT_EQ(update("./gliss"), "ab");
}

TEST_F(Update, RestoresAChangedOrDeletedOutput) {
  update();
  const auto built = files_in("out");
  edit_unseen("out/a.spv", std::string(built.at("a.spv").size(), 'x'));
  EXPECT_EQ(update(), "a");
  fs::remove(path("out/b.spv"));
  EXPECT_EQ(update(), "b");
  EXPECT_EQ(files_in("out"), built);
}

TEST_F(Update, LeavesAnOutputWithTheSameBytesUntouched) {
  update();
  const auto long_ago = fs::last_write_time(path("out/a.spv")) - std::chrono::hours(1);
  fs::last_write_time(path("out/a.spv"), long_ago);
  folder.write("far/a.h", "// A comment.\n#define A 1\n");
  EXPECT_EQ(update(), "a");
  EXPECT_EQ(fs::last_write_time(path("out/a.spv")), long_ago);
}

TEST_F(Update, ReplacesTheFileAndKeepsItsLinkAndPermissions) {
  constexpr fs::perms kUnusual = fs::perms::owner_all | fs::perms::group_write;
  folder.write("real/b.spv", "old");
  fs::permissions(path("real/b.spv"), kUnusual);
  fs::create_hard_link(path("real/b.spv"), path("opened-before"));
  fs::create_directory(path("out"));
  fs::create_symlink("../real/b.spv", path("out/b.spv"));
  update();
  EXPECT_EQ(folder.read("opened-before"), "old");
  EXPECT_TRUE(contains(module_text("real/b.spv"), "LocalSize 2 1 1"));
  EXPECT_EQ(fs::status(path("real/b.spv")).permissions(), kUnusual);
  EXPECT_EQ(update(), "");
}

TEST_F(Update, RebuildsForARecordThatItCannotRead) {
  update();
  const std::string record = folder.read("jobs.record");
  std::string later = record;
  later.replace(later.find('1'), 1, "2");
  for (const std::string& damaged : {std::string(), later, record.substr(0, record.size() - 1),
                                     record + "99999999999" + '\0' + "99999999999" + '\0'}) {
    folder.write("jobs.record", damaged);
    EXPECT_EQ(update(), "ab");
    EXPECT_EQ(folder.read("jobs.record"), record);
  }
}

TEST_F(Update, KeepsTheOldOutputAndSaysTheErrorEachTime) {
  update();
  const auto built = files_in("out");
  folder.write("far/a.h", "#error broken\n");
  EXPECT_TRUE(contains(fail({"batch", "--update", "jobs"}), "broken"));
  EXPECT_TRUE(contains(fail({"batch", "--update", "jobs"}), "broken"));
  EXPECT_EQ(files_in("out"), built);
}

TEST_F(Update, WritesNothingIfAnOutputIsAnInputOrIsWrittenTwice) {
  fs::create_directory_symlink(".", path("here"));
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"b.comp -E -o far/a.h", "which this command reads"},
      {"b.comp -E -o near/a.h", "reads or looks for"},
      {"b.comp -o jobs", "which this command reads"},
      {"b.comp -o here/x.spv", "written twice"},
      {"b.comp -o jobs.record", "written twice"},
  };
  for (const auto& [job, message] : cases) {
    folder.write("jobs", gliss::format("a.comp -Inear -Ifar -o x.spv\n{}\n", job));
    EXPECT_TRUE(contains(fail({"batch", "--update", "jobs"}), message));
    EXPECT_FALSE(folder.has("x.spv") || folder.has("jobs.record") || folder.has("near"));
  }
  EXPECT_TRUE(contains(fail({"b.comp", "--update", "--record=b.comp"}), "this command reads"));
}

TEST_F(Update, WorksWithoutAList) {
  const Words command = {"b.comp", "--vary", "X", "-o", "out/{X}.spv", "--update"};
  EXPECT_TRUE(contains(run(command).err, "b.comp:"));
  succeed(command);
  EXPECT_TRUE(folder.has("out/0.spv.record"));
  EXPECT_TRUE(contains(fail({"b.comp", "-E", "--update"}), "--record=FILE"));
  EXPECT_TRUE(contains(fail({"b.comp", "--record=r"}), "needs '--update'"));
  for (int round = 0; round < 2; ++round) {
    EXPECT_TRUE(contains(succeed({"b.comp", "-E", "-w", "--update", "--record=r"}), "void main"));
  }
}

TEST_F(Update, RecoversFromKilledAndSimultaneousRuns) {
  folder.write("a.comp", compute_shader("A + B + C", "#include \"far/a.h\""));
  folder.write("jobs", "a.comp --vary B=0,1,2,3,4,5 --vary C=0,8,16,24 -o out/{B}-{C}.spv\n");
  for (int round = 1; round <= 8; ++round) {
    folder.write("far/a.h", gliss::format("#define A {}\n", round));
    const std::string script = gliss::format(
        R"("$0" batch --update jobs & sleep 0.{:03}; kill -9 $!; wait
           "$0" batch --update jobs & "$0" batch --update jobs && wait $!)",
        round * 8);
    EXPECT_EQ(run_process({"sh", "-c", script, GLISS_COMMAND}, folder.path()).status, 0);
    const auto updated = files_in("out");
    fs::remove_all(path("out"));
    succeed({"batch", "jobs"});
    EXPECT_TRUE(updated == files_in("out")) << round;
  }
}

// Each step changes the project in one way, or damages what the last run has left.
TEST_F(Update, AlwaysLeavesWhatACleanBuildLeaves) {
  std::mt19937 random(18);
  const auto pick = [&](const auto& items) { return items[random() % std::size(items)]; };
  const std::string headers[] = {"p/x.h", "p/near/x.h", "p/far/x.h", "p/y.h", "p/near/y.h"};
  const std::string commands[] = {
      "p/a.comp -o OUT/a.spv -MD -MT a",
      "glslc p/b.comp @p/flags -o OUT/b.spv --reflect",
      "p/a.comp --vary V=1,2 -o OUT/v/{V}.spv",
      "p/b.comp --vary V=1,2 --embed=b -o OUT/b.h",
      "glslangValidator -V p/a.comp -o OUT/g.spv",
      "gliss link p/b.comp -o OUT/linked",
      "gliss reflect --format=c p/a.comp p/b.comp -o OUT/host.h",
  };
  std::vector<std::string> extra_flags(std::size(commands));
  const auto write_lists = [&] {
    for (const std::string output : {"out", "clean"}) {
      std::string list;
      for (size_t index = 0; index < std::size(commands); ++index) {
        std::string line = commands[index];
        list += line.replace(line.find("OUT"), 3, output);
        list += gliss::format(" -Ip/near -Ip/far -Ip/last {}\n", extra_flags[index]);
      }
      folder.write(output + ".txt", list);
    }
  };
  const auto write_header = [&](const std::string& name) {
    const char macro = name[name.size() - 3] == 'x' ? 'X' : 'Y';
    const std::string_view more = macro == 'X' && random() % 2 == 0 ? "#include \"y.h\"\n" : "";
    const std::string text =
        gliss::format("{2}#ifndef {0}\n#define {0} {1}\n#endif\n", macro, 1 + random() % 9, more);
    folder.has(name) ? edit_unseen(name, text) : folder.write(name, text);
  };
  const auto write_source = [&](const std::string& name) {
    folder.write(name, compute_shader(gliss::format("X + Y + V + {}", random() % 9),
                                      "#extension GL_GOOGLE_include_directive : require\n"
                                      "#include \"x.h\"\n#include \"y.h\"\n"
                                      "#ifndef V\n#define V 0\n#endif"));
  };
  folder.write("p/last/x.h", "#ifndef X\n#define X 10\n#endif\n");
  folder.write("p/last/y.h", "#ifndef Y\n#define Y 20\n#endif\n");
  folder.write("p/flags", "");
  write_source("p/a.comp");
  write_source("p/b.comp");
  write_lists();
  std::string older_record;
  for (int step = 0; step < 60; ++step) {
    succeed({"batch", "--update", "out.txt"});
    fs::remove_all(path("clean"));
    succeed({"batch", "clean.txt"});
    const auto outputs = files_in("out");
    ASSERT_TRUE(outputs == files_in("clean")) << "step " << step;

    const std::string output =
        "out/" + std::next(outputs.begin(), static_cast<int>(random() % outputs.size()))->first;
    std::string record = folder.read("out.txt.record");
    switch (random() % 8) {
      case 0:
        fs::remove(path(pick(headers)));
        break;
      case 1:
        write_source(random() % 2 == 0 ? "p/a.comp" : "p/b.comp");
        break;
      case 2:
        extra_flags[random() % extra_flags.size()] = gliss::format("-DY={}", random() % 9);
        write_lists();
        break;
      case 3:
        edit_unseen("p/flags", gliss::format("-DX={}", 1 + random() % 9));
        break;
      case 4:
        edit_unseen(output, std::string(folder.read(output).size(), 'x'));
        break;
      case 5:
        fs::remove(path(output));
        break;
      default:
        write_header(pick(headers));
    }
    // A killed run leaves new outputs with an old record, and a bad disk leaves anything.
    if (const auto fate = random() % 6; fate == 0) {
      folder.write("out.txt.record", std::exchange(older_record, record));
    } else if (fate == 1) {
      record[random() % record.size()] = static_cast<char>(random());
      folder.write("out.txt.record", record);
    }
  }
}

}  // namespace
}  // namespace gliss::test

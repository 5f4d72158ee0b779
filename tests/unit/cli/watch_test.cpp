// `--watch`, as an editor and a host that reloads modules meet it.

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <set>
#include <thread>

#include "base/format.h"
#include "support/command.h"

namespace gliss::test {
namespace {

namespace fs = std::filesystem;

// The command, running beside the test. It is ended after a minute, so no test can wait for ever.
class Watcher {
 public:
  Watcher(const std::string& folder, std::string_view arguments)
      : pipe_(popen(gliss::format("cd '{}' && echo $$ && exec timeout 60 '{}' {} --watch 2>&1",
                                  folder, GLISS_COMMAND, arguments)
                        .c_str(),
                    "r")),
        process_(std::stoi(read_line())) {}
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  ~Watcher() {
    kill(process_, SIGTERM);
    pclose(pipe_);
  }

  // All that it prints until it waits again.
  std::string next_round() {
    std::string text;
    for (std::string line = read_line(); !line.empty(); line = read_line()) {
      text += line;
      if (line.ends_with("watching for changes\n")) {
        break;
      }
    }
    return text;
  }

 private:
  std::string read_line() {
    char line[1024] = "";
    return std::fgets(line, sizeof line, pipe_) != nullptr ? line : "";
  }

  FILE* pipe_;
  int process_;
};

class Watch : public CommandTest {
 protected:
  void SetUp() override {
    folder.write("a.comp", compute_shader("A", "#include \"a.h\""));
    folder.write("b.comp", compute_shader("2"));
    folder.write("far/a.h", "#define A 1\n");
    folder.write("jobs", "a.comp -Inear -Ifar -o out/a.spv\nb.comp -o out/b.spv\n");
  }

  fs::path path(const std::string& name) const { return fs::path(folder.path()) / name; }

  // As many editors do. It also makes each save exactly one change.
  void save(const std::string& name, std::string_view text) const {
    folder.write(name + "~", text);
    fs::rename(path(name + "~"), path(name));
  }
};

TEST_F(Watch, CompilesWhatAnEditTouches) {
  Watcher watcher(folder.path(), "batch jobs");
  EXPECT_TRUE(contains(watcher.next_round(), "compiled 2 jobs, wrote 2 files;"));
  for (const auto& [header, width] : {std::pair("far/a.h", 3), {"far/a.h", 4}, {"near/a.h", 5}}) {
    save(header, gliss::format("#define A {}\n", width));
    EXPECT_TRUE(contains(watcher.next_round(), "compiled 1 job, wrote 1 file;"));
    EXPECT_TRUE(contains(module_text("out/a.spv"), gliss::format("LocalSize {} 1 1", width)));
  }
  save("b.comp", folder.read("b.comp") + "// A comment.\n");
  EXPECT_TRUE(contains(watcher.next_round(), "compiled 1 job, wrote 0 files;"));
}

TEST_F(Watch, WritesTextToo) {
  Watcher watcher(folder.path(), "link b.comp --emit=wgsl -o out");
  watcher.next_round();
  save("b.comp", compute_shader("7"));
  watcher.next_round();
  EXPECT_TRUE(contains(folder.read("out/comp.wgsl"), "@workgroup_size(7"));
}

TEST_F(Watch, SeesAnEditThatKeepsTheFilesTime) {
  Watcher watcher(folder.path(), "b.comp");
  watcher.next_round();
  folder.write("new", compute_shader("3"));
  fs::last_write_time(path("new"), fs::last_write_time(path("b.comp")));
  fs::rename(path("new"), path("b.comp"));
  watcher.next_round();
  EXPECT_TRUE(contains(module_text("a.spv"), "LocalSize 3 1 1"));
}

TEST_F(Watch, KeepsTheLastGoodOutputAndSaysAnErrorOnce) {
  Watcher watcher(folder.path(), "batch jobs");
  watcher.next_round();
  const std::string good = folder.read("out/a.spv");
  save("far/a.h", "#include \"new.h\"\n");
  EXPECT_TRUE(contains(watcher.next_round(), "cannot include 'new.h'"));
  save("b.comp", compute_shader("6"));
  EXPECT_EQ(watcher.next_round(),
            "gliss: note: compiled 1 job, wrote 1 file, 1 failing; watching for changes\n");
  EXPECT_EQ(folder.read("out/a.spv"), good);
  save("far/new.h", "#define A 8\n");
  watcher.next_round();
  EXPECT_TRUE(contains(module_text("out/a.spv"), "LocalSize 8 1 1"));
}

TEST_F(Watch, FollowsTheListThroughAMistake) {
  Watcher watcher(folder.path(), "batch jobs --update");
  watcher.next_round();
  const std::string jobs = folder.read("jobs");
  save("jobs", jobs + "b.comp @flags -o out/c.spv\n");
  EXPECT_TRUE(contains(watcher.next_round(), "line 3 of 'jobs': cannot read 'flags'"));
  save("flags", "-O");
  EXPECT_TRUE(contains(watcher.next_round(), "compiled 1 job, wrote 1 file;"));
  save("jobs", jobs + "b.comp -o far/a.h\n");
  EXPECT_TRUE(contains(watcher.next_round(), "which this command reads"));
  EXPECT_EQ(folder.read("far/a.h"), "#define A 1\n");
}

TEST_F(Watch, NeverShowsAReaderHalfAModule) {
  const std::string sources[] = {compute_shader("3"), compute_shader("4", "shared int kept[4];")};
  std::set<std::string> whole;
  for (const std::string& source : sources) {
    whole.insert(succeed({"-fshader-stage=comp", "-", "-o", "-"}, source));
  }
  save("b.comp", sources[1]);
  Watcher watcher(folder.path(), "b.comp");
  watcher.next_round();
  std::set<std::string> seen;
  std::atomic<bool> is_done = false;
  std::thread reader([&] {
    while (!is_done) {
      seen.insert(folder.read("a.spv"));
    }
  });
  for (int round = 0; round < 10; ++round) {
    save("b.comp", sources[round % 2]);
    watcher.next_round();
  }
  is_done = true;
  reader.join();
  EXPECT_TRUE(std::ranges::includes(whole, seen));
}

TEST_F(Watch, RefusesWhatCannotBeReadAgain) {
  EXPECT_TRUE(contains(run({"batch", "--watch", "-"}, "b.comp").err, "cannot follow '-'"));
  folder.write("jobs", "b.comp --watch\n");
  EXPECT_TRUE(contains(fail({"batch", "jobs"}), "belong to the whole batch"));
}

}  // namespace
}  // namespace gliss::test

// `--vary`: one command, an output for each combination of macros.

#include <algorithm>
#include <filesystem>
#include <random>

#include "base/format.h"
#include "support/command.h"

namespace gliss::test {
namespace {

size_t occurrences(std::string_view text, std::string_view part) {
  size_t count = 0;
  for (size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

class Variants : public CommandTest {
 protected:
  // Builds main.c as C and as C++, and expects both programs to print the same.
  std::string run_host(std::string_view source) const {
    folder.write("main.c", source);
    std::vector<std::string> printed;
    for (const auto& [compiler, standard] : {std::pair("cc", "-std=c99"), {"c++", "-std=c++11"}}) {
      const Words build = {compiler, standard, "-Wall", "-Wextra", "-pedantic", "main.c", "-ohost"};
      EXPECT_EQ(run_process(build, folder.path()).err, "");
      printed.push_back(run_process({"./host"}, folder.path()).out);
    }
    EXPECT_EQ(printed.front(), printed.back());
    return printed.front();
  }
};

TEST_F(Variants, AreWhatSingleRunsWrite) {
  folder.write("a.comp", compute_shader("A * B"));
  succeed(
      {"a.comp", "-O", "--vary", "A=1, 2,max(3,4)", "--vary=B=5,7", "-j3", "-o", "{B}/{A}.spv"});
  for (const std::string a : {"1", "2", "max(3,4)"}) {
    for (const std::string b : {"5", "7"}) {
      EXPECT_EQ(folder.read(b + "/" + a + ".spv"),
                succeed({"a.comp", "-O", "-DA=" + a, "-DB=" + b, "-o", "-"}));
    }
  }
}

TEST_F(Variants, OfASwitchLeaveItUndefinedOrMakeItOne) {
  folder.write("a.comp",
               compute_shader("W", "#ifdef FOG\n#define W (FOG + 4)\n#else\n#define W 2\n#endif"));
  succeed({"-c", "a.comp", "-DFOG=9", "--vary", "FOG"});
  EXPECT_TRUE(contains(module_text("a.comp.0.spv"), "LocalSize 2 1 1"));
  EXPECT_TRUE(contains(module_text("a.comp.1.spv"), "LocalSize 5 1 1"));
}

TEST_F(Variants, ShareAnErrorThatNamesThem) {
  folder.write("a.comp", compute_shader("1",
                                        "#if A == 2\n#error two\n#endif\n"
                                        "#if A == B\n#error equal\n#endif\n"
                                        "#if A == 3 && B == 1\n#error single\n#endif\n"
                                        "#error always"));
  const std::string messages = fail({"-c", "a.comp", "--vary", "A=1,2,3", "--vary", "B=1,2"});
  for (const std::string_view once :
       {"in the 2 variants with A=2\n", "in 2 of 6 variants: A=1 B=1; A=2 B=2\n",
        "in the variant A=3 B=1\n", "in all 6 variants\n"}) {
    EXPECT_EQ(occurrences(messages, once), 1U) << messages;
  }
  EXPECT_EQ(occurrences(messages, "error:"), 4U) << messages;
}

TEST_F(Variants, AreWrittenAllOrNotAtAll) {
  folder.write("a.comp", compute_shader("A"));
  EXPECT_TRUE(contains(fail({"a.comp", "--vary", "A=1,x", "-o", "{A}.spv"}), "variant A=x"));
  EXPECT_FALSE(folder.has("1.spv"));
}

TEST_F(Variants, AreRefusedBeforeAnythingIsWritten) {
  folder.write("a.comp", compute_shader());
  Words too_many = {"-c"};
  for (int number = 0; number < 70; ++number) {
    too_many.push_back(gliss::format("--vary=M{}", number));
  }
  const std::pair<Words, std::string_view> cases[] = {
      {too_many, "32768 variants, and the limit is 16384"},
      {{"--vary", "=1"}, "needs NAME=a,b,c"},
      {{"--vary", "A=1", "--vary", "A=2"}, "names 'A' twice"},
      {{"--vary", "A=1,2,1"}, "the value '1' twice"},
      {{"--vary", "A=f(1,2"}, "parentheses"},
      {{"--vary", "A", "-o", "x.spv"}, "put {A} in that path"},
      {{"--vary", "A", "-o", "-"}, "a file of its own"},
      {{"--vary", "A", "-o", "{A}{a}.spv"}, "no '--vary' names that macro"},
      {{"--vary", "A=1/2,1", "-o", "{A}.spv"}, "cannot be part of a file's name"},
      {{"--vary", "A=1,11", "--vary", "B=12,2", "-o", "{A}{B}"}, "'112' would be written twice"},
      {{"--vary", "A", "-o", "{A}.spv", "--reflect=r.json"}, "put {A} in that path"},
      {{"--vary", "A", "-o", "a.h", "--embed=a{A}"}, "cannot name one"},
  };
  for (auto [arguments, message] : cases) {
    arguments.emplace_back("a.comp");
    EXPECT_TRUE(contains(fail(arguments), message));
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Variants, ShareADepfileThatLacksTheirNames) {
  folder.write("a.comp",
               compute_shader("1", "#if A\n#include \"x.h\"\n#else\n#include \"y.h\"\n#endif"));
  folder.write("x.h", "");
  folder.write("y.h", "");
  succeed({"a.comp", "--vary", "A=1,0", "-o", "v {A}.spv", "-MD", "-MF", "all.d"});
  EXPECT_EQ(folder.read("all.d"), "v\\ 1.spv v\\ 0.spv: a.comp x.h y.h\n");
  succeed({"a.comp", "--vary", "A=1,0", "-o", "{A}.spv", "-MD"});
  EXPECT_EQ(folder.read("0.spv.d"), "0.spv: a.comp y.h\n");
}

TEST_F(Variants, OfALinkHaveAFolderEach) {
  folder.write("a.comp", compute_shader("A"));
  succeed({"link", "a.comp", "--vary", "A=2,3", "-o", "out/{A}"});
  EXPECT_TRUE(contains(module_text("out/2/comp.spv"), "LocalSize 2 1 1"));
  EXPECT_TRUE(contains(module_text("out/3/comp.spv"), "LocalSize 3 1 1"));
}

TEST_F(Variants, CanBeTextAndBeKeptUpToDate) {
  for (const std::string factor : {"1", "10"}) {
    folder.write("a.comp", compute_shader("A * " + factor));
    succeed({"-c", "a.comp", "--emit=wgsl", "--vary", "A=2,3", "--reflect", "--update"});
    EXPECT_EQ(folder.read("a.comp.2.wgsl"), succeed({"a.comp", "--emit=wgsl", "-DA=2"}));
    EXPECT_EQ(folder.read("a.comp.3.wgsl.json"),
              succeed({"reflect", "a.comp", "--emit=wgsl", "-DA=3"}));
  }
}

TEST_F(Variants, AreEmbeddedOnceAndFoundByTheirExactText) {
  folder.write("a.comp", compute_shader("WIDTH"));
  succeed({"a.comp", "--vary", "WIDTH=2,1 + 1,3", "--vary", R"(NOTE="%s??/\\",é1,)", "--embed=blur",
           "-o", "blur.h"});
  EXPECT_EQ(occurrences(folder.read("blur.h"), "0x07230203"), 2U);
  const std::string printed = run_host(R"(
    #define WIDTH 4
    #include <stdio.h>
    #include "blur.h"
    int main(void) {
      const blur_module* three = blur_find("3", "\"%s?\?/\\\\\"");
      const int is_sound = blur_find("2", "é1")->words == blur_find("1 + 1", "")->words &&
                           blur_find("4", "") == NULL && blur_find("2", "é") == NULL;
      fwrite(three->words, 1, is_sound ? three->size : 0, stdout);
      return 0;
    })");
  EXPECT_EQ(printed, succeed({"a.comp", "-DWIDTH=3", "-o", "-"}));
}

TEST_F(Variants, AreFoundInTablesOfRandomShapes) {
  std::mt19937 random(5);
  folder.write("a.comp", compute_shader("1 + A + 4 * B + 16 * C"));
  const std::string lists[] = {"0", "1,0", "0,2,1", "3,1,2,0"};
  std::string includes = "#include <stdio.h>\n";
  std::string body;
  std::string expected;
  for (int round = 0; round < 4; ++round) {
    const std::string values[] = {lists[random() % 4], lists[random() % 4], lists[random() % 4]};
    succeed({"a.comp", "--vary=A=" + values[0], "--vary=B=" + values[1], "--vary=C=" + values[2],
             gliss::format("--embed=t{}_{{B}}", round), gliss::format("-o{}-{{B}}.h", round)});
    std::string chosen;
    for (const std::string& list : values) {
      chosen += list[random() % (list.size() / 2 + 1) * 2];
    }
    includes += gliss::format("#include \"{}-{}.h\"\n", round, chosen[1]);
    const std::string module =
        gliss::format(R"(t{}_{}_find("{}", "{}"))", round, chosen[1], chosen[0], chosen[2]);
    body += gliss::format("fwrite({0}->words, 1, {0}->size, stdout);\n", module);
    expected +=
        succeed({"a.comp", gliss::format("-DA={}", chosen[0]), gliss::format("-DB={}", chosen[1]),
                 gliss::format("-DC={}", chosen[2]), "-o", "-"});
  }
  EXPECT_EQ(run_host(includes + "int main(void) {\n" + body + "return 0;\n}\n"), expected);
}

}  // namespace
}  // namespace gliss::test

// gliss_add_shaders, in projects that need no other compiler.

#include <filesystem>

#include "base/format.h"
#include "support/command.h"

namespace gliss::test {
namespace {

class CMakeFunction : public CommandTest {
 protected:
  ProcessResult configure(std::string_view calls, const std::string& generator = "Ninja") const {
    folder.write("CMakeLists.txt", gliss::format("cmake_minimum_required(VERSION 3.21)\n"
                                                 "project(shaders NONE)\n"
                                                 "include(\"{}/cmake/GlissAddShaders.cmake\")\n"
                                                 "set(GLISS_EXECUTABLE \"{}\")\n{}\n",
                                                 GLISS_SOURCE_DIR, GLISS_COMMAND, calls));
    return run_process({"cmake", "-G", generator, "-B", "b d", "-DCMAKE_BUILD_TYPE=Release"},
                       folder.path());
  }

  // Gives what the build prints.
  std::string build(const std::string& configuration = "Release") const {
    const ProcessResult result =
        run_process({"cmake", "--build", "b d", "--config", configuration}, folder.path());
    EXPECT_EQ(result.status, 0) << result.out << result.err;
    return result.out;
  }

  testing::AssertionResult has_width(const std::string& output, int width) const {
    return contains(module_text("b d/t_shaders/" + output),
                    gliss::format("LocalSize {} 1 1", width));
  }
};

TEST_F(CMakeFunction, TakesGeneratorExpressionsAndKeepsValuesAsTheyAre) {
  folder.write("a.comp", compute_shader("F(N, OFF) + H + I", "#include HEADER\n#include <i.h>"));
  folder.write("o'clock/h's.h", "#define H 100\n");
  folder.write("plain/i.h", "#define I 200\n");
  ASSERT_EQ(configure(R"cmake(
    add_custom_target(other)
    set_property(TARGET other PROPERTY FOLDERS "${CMAKE_SOURCE_DIR}/o'clock")
    gliss_add_shaders(t SOURCES a.comp
      DEFINES "F(a,b)=(a > b ? a : b)" HEADER="h's.h" $<$<CONFIG:Debug>:H=0>
              $<$<CONFIG:Release>:N=3;OFF=2>
      INCLUDE_DIRECTORIES $<TARGET_PROPERTY:other,FOLDERS> plain
      OPTIONS $<$<CONFIG:Debug>:-g> "$<$<CONFIG:Release>:-O;-Werror>"))cmake")
                .err,
            "");
  build();
  EXPECT_TRUE(has_width("a.comp.spv", 303));
  EXPECT_FALSE(contains(module_text("b d/t_shaders/a.comp.spv"), "OpName"));
}

TEST_F(CMakeFunction, KeepsThePathsOfFilesThatShareAName) {
  int width = 0;
  for (const std::string name : {"x/a.comp", "y/a.comp", "x/b.comp", "y/b.comp"}) {
    folder.write(name, compute_shader(std::to_string(++width)));
  }
  ASSERT_EQ(configure("gliss_add_shaders(t SOURCES x/a.comp y/a.comp x/b.comp)\n"
                      "gliss_add_shaders(t SOURCES y/b.comp)")
                .err,
            "");
  build();
  EXPECT_TRUE(has_width("x/a.comp.spv", 1));
  EXPECT_TRUE(has_width("y/a.comp.spv", 2));
  EXPECT_TRUE(has_width("b.comp.spv", 3));
  EXPECT_TRUE(has_width("y/b.comp.spv", 4));
}

TEST_F(CMakeFunction, BuildsVariantsAndOneHeaderAndThenOnlyWhatChanges) {
  for (const std::string generator : {"Ninja", "Unix Makefiles"}) {
    std::filesystem::remove_all(folder.path() + "/b d");
    folder.write("a.comp", compute_shader("N + W",
                                          "#ifdef BIG\n#include \"big.h\"\n#else\n"
                                          "#define W 0\n#endif"));
    folder.write("big.h", "#define W 10\n");
    ASSERT_EQ(
        configure("gliss_add_shaders(t SOURCES a.comp VARY N=1,2 BIG HOST_HEADER h.h)\n"
                  "gliss_add_shaders(t SOURCES a.comp DEFINES N=7 VARIANT odd HOST_HEADER h.h)",
                  generator)
            .err,
        "");
    build();
    EXPECT_TRUE(has_width("a.comp.2.0.spv", 2));
    EXPECT_TRUE(has_width("a.comp.odd.spv", 7));
    EXPECT_FALSE(contains(build(), " shader"));
    folder.write("big.h", "#define W 20\n");
    EXPECT_FALSE(contains(build(), "a.comp.odd"));
    EXPECT_TRUE(has_width("a.comp.2.1.spv", 22));
    const std::string header = folder.read("b d/t_shaders/h.h");
    EXPECT_TRUE(contains(header, "#define a_comp_2_1_workgroup_x 22u\n"));
    EXPECT_TRUE(contains(header, "#define a_comp_odd_workgroup_x 7u\n"));
  }
}

TEST_F(CMakeFunction, ListsItsCommandsForTheLanguageServer) {
  folder.write("sub/é.comp", compute_shader("N"));
  folder.write("sub/CMakeLists.txt",
               "gliss_add_shaders(t SOURCES é.comp OUTPUT_DIRECTORY ../t_shaders/$<CONFIG>\n"
               "                  DEFINES N=$<IF:$<CONFIG:Debug>,3,4> HOST_HEADER h.h)");
  ASSERT_EQ(configure("add_subdirectory(sub)", "Ninja Multi-Config").status, 0);
  succeed({"batch", "b d/gliss_commands.json"});
  EXPECT_TRUE(has_width("Debug/é.comp.spv", 3));
  build("Release");
  EXPECT_TRUE(has_width("Release/é.comp.spv", 4));
  EXPECT_TRUE(contains(folder.read("b d/t_shaders/Release/h.h"), "workgroup_x 4u"));
}

TEST_F(CMakeFunction, RefusesWhatItCannotBuild) {
  folder.write("a.comp", compute_shader());
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"VARY N=1/2", "'N=1/2'"},
      {"VARY A B C D E F G H I J K L M N O", "16384"},
      {"OPTIONS $<$<CONFIG:Debug>:--emit=wgsl>", "the outputs' names"},
      {"HOST_PREFIX g_", "needs HOST_HEADER"},
  };
  for (const auto& [arguments, message] : cases) {
    EXPECT_TRUE(
        contains(configure(gliss::format("gliss_add_shaders(t SOURCES a.comp {})", arguments)).err,
                 message));
  }
}

}  // namespace
}  // namespace gliss::test

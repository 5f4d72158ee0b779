// One header for the host, of many shaders and their variants.

#include "base/format.h"
#include "support/command.h"

namespace gliss::test {
namespace {

std::string shader_with(std::string_view declarations) {
  return gliss::format("#version 450\n{}\nvoid main() {{}}\n", declarations);
}

class ProjectHeader : public CommandTest {
 protected:
  // The header asserts its own offsets, so compiling it checks them too.
  void expect_holds(Words arguments, std::initializer_list<std::string_view> facts) const {
    arguments.insert(arguments.begin(), {"reflect", "--format=c", "-o", "host.h"});
    succeed(arguments);
    std::string source = "#include \"host.h\"\n";
    for (const std::string_view fact : facts) {
      source += gliss::format("static_assert({}, \"\");\n", fact);
    }
    folder.write("use.c", source);
    for (const auto& [language, standard] : {std::pair("c", "-std=c11"), {"c++", "-std=c++11"}}) {
      const Words check = {"cc",         "-x",      language,        standard, "-Wall",
                           "-Wpedantic", "-Wextra", "-fsyntax-only", "use.c"};
      EXPECT_EQ(run_process(check, folder.path()).err, "") << folder.read("host.h");
    }
  }
};

TEST_F(ProjectHeader, HasEachSharedStructOnceAndEachShadersNumbers) {
  folder.write("scene.h",
               "struct Light { vec3 place; float range; };\n"
               "layout(set = 1, binding = B) uniform Scene { float time; Light sun; };\n");
  folder.write("sky.frag", shader_with("#define B 2\n#include \"scene.h\"\n"
                                       "layout(binding = 5) uniform sampler2D clouds;"));
  folder.write("cull.comp", R"(#version 450
    #define B 3
    #include "scene.h"
    layout(local_size_x_id = 4, local_size_x = 8, local_size_y = 2) in;
    layout(constant_id = 9) const int kLimit = 3;
    layout(binding = 0) buffer Lights { Light lights[]; };
    shared float sums[kLimit];
    void main() { sums[0] = 1; })");
  succeed({"sky.frag", "-o", "again.spv"});
  expect_holds({"sky.frag", "cull.comp", "again.spv", "--prefix=g_"},
               {"offsetof(g_Scene, sun.range) == 28 && sizeof(g_Lights_lights) == 16",
                "g_sky_frag_Scene_set == 1 && g_sky_frag_Scene_binding == 2",
                "g_cull_comp_Scene_binding == 3 && g_again_spv_clouds_binding == 5",
                "g_cull_comp_kLimit_id == 9 && g_cull_comp_workgroup_x_id == 4",
                "g_cull_comp_workgroup_x == 8 && g_cull_comp_workgroup_y == 2",
                "g_cull_comp_shared_bytes == 12"});
  EXPECT_FALSE(contains(folder.read("host.h"), "_2"));
}

TEST_F(ProjectHeader, ReportsStructsThatDisagree) {
  const std::string_view cases[][3] = {
      {"uniform U { vec2 size; };", "uniform U { float size[2]; };",
       "disagree on 'U': the first has 'vec2 size' at offset 0 where the second has 'float "
       "size[2]'"},
      {"uniform U { int a; };", "uniform U { int a; int b; };", "the first has nothing where"},
      {"uniform U { mat4 m; };", "layout(row_major) uniform U { mat4 m; };", "row stride 16"},
      {"uniform U { int a; };", "uniform U { layout(offset = 8) int a; };", "at offset 8"},
      {"struct S { int a; }; uniform U { S s; };", "struct S { uint a; }; uniform U { S s; };",
       "'a.frag' and 'b.frag' disagree on 'S'"},
      {"struct S { float a[2]; }; uniform U { S s; };",
       "struct S { float a[2]; }; buffer U { S s; };", "they differ in a struct that it holds"},
  };
  for (const auto& [first, second, message] : cases) {
    folder.write("a.frag", shader_with(first));
    folder.write("b.frag", shader_with(second));
    EXPECT_TRUE(contains(
        fail({"reflect", "--format=c", "-fauto-bind-uniforms", "a.frag", "b.frag", "-o", "h"}),
        message));
    EXPECT_FALSE(folder.has("h"));
  }
}

TEST_F(ProjectHeader, GivesAStructForEachLayoutThatAPlainOneHas) {
  const std::string pair = "struct Pair { float a[2]; };\n";
  folder.write("a.frag", shader_with(pair + "layout(binding = 0) uniform U { Pair p; };"));
  folder.write("b.frag", shader_with(pair + "layout(binding = 0) buffer B { Pair p; };"));
  expect_holds({"a.frag", "b.frag"}, {"sizeof(Pair) == 32 && sizeof(Pair_2) == 8"});
}

TEST_F(ProjectHeader, GivesEachShaderItsOwnDefaultBlock) {
  folder.write("a.frag", shader_with("uniform float gain;"));
  folder.write("b.frag", shader_with("uniform vec4 tint;"));
  expect_holds({"--dialect=relaxed", "a.frag", "b.frag"},
               {"sizeof(a_frag_gl_DefaultUniformBlock) == 4",
                "sizeof(b_frag_gl_DefaultUniformBlock) == 16"});
  expect_holds({"--dialect=relaxed", "a.frag"}, {"sizeof(gl_DefaultUniformBlock) == 4"});
}

TEST_F(ProjectHeader, NamesAVariantOnlyWhereItDiffers) {
  folder.write("a.comp", compute_shader("N",
                                        "layout(binding = 0) buffer Fixed { int count; };\n"
                                        "layout(binding = 1) buffer Sized { int taps[N]; };"));
  expect_holds({"a.comp", "--vary", "N=2,4"},
               {"sizeof(Fixed) == 4 && sizeof(Sized_2) == 8 && sizeof(Sized_4) == 16",
                "a_comp_2_workgroup_x == 2 && a_comp_4_workgroup_x == 4",
                "a_comp_workgroup_y == 1 && a_comp_Sized_binding == 1"});
}

TEST_F(ProjectHeader, TakesItsShadersFromAListOfJobs) {
  folder.write("blur/main.comp", compute_shader("N"));
  folder.write("1 é*/main.comp", compute_shader("7", "layout(binding = 1) uniform sampler s;"));
  folder.write("jobs",
               "blur/main.comp -DN=2 -O -o blur.spv\n"
               "blur/main.comp -DN=3 -o blur.wide.spv\n"
               "glslangValidator -V '1 é*/main.comp' --ssb 10 -o other.spv\n");
  expect_holds({"--jobs=jobs", "-MD"},
               {"blur_main_comp_workgroup_x == 2 && blur_main_comp_wide_workgroup_x == 3",
                "unnamed1_____main_comp_s_binding == 11"});
  EXPECT_EQ(folder.read("host.h.d"), "host.h: blur/main.comp jobs 1\\ é*/main.comp\n");
  EXPECT_FALSE(folder.has("blur.spv"));
  EXPECT_TRUE(contains(fail({"reflect", "--format=c", "--jobs=jobs", "-DN=1"}), "own flags"));
}

TEST_F(ProjectHeader, RefusesShadersWhoseBindingsTextWouldMove) {
  folder.write("a.comp", compute_shader());
  EXPECT_TRUE(contains(fail({"reflect", "--format=c", "--emit=wgsl", "a.comp"}), "'--emit'"));
  for (const char* job :
       {"a.comp --emit=glsl450 -o a.glsl", "gliss link --emit=wgsl a.comp -o a"}) {
    folder.write("jobs", job);
    EXPECT_TRUE(contains(fail({"reflect", "--format=c", "--jobs=jobs"}), "'--emit'"));
  }
}

TEST_F(ProjectHeader, CountsTheSharedMemoryThatIsUsed) {
  folder.write("plain.comp", R"(#version 450
    shared bool flag; shared vec3 points[2]; shared float unused[100]; shared float last;
    void main() { flag = true; points[0].x = last; })");
  folder.write("blocks.comp", R"(#version 450
    #extension GL_EXT_shared_memory_block : require
    shared Small { float one; }; shared Large { float first; vec2 many[3]; };
    void main() { one = many[0].x; })");
  expect_holds({"--target-env=vulkan1.2", "plain.comp", "blocks.comp"},
               {"plain_comp_shared_bytes == 16 + 32 + 4", "blocks_comp_shared_bytes == 8 + 24"});
  EXPECT_TRUE(contains(succeed({"reflect", "plain.comp"}), "\"shared_memory_size\": 52"));
}

}  // namespace
}  // namespace gliss::test

// Several files of one stage.

#include "support/diagnostics.h"
#include "unit/link/linking.h"

namespace gliss::test {
namespace {

LinkResult link_two(const std::string& extension, const std::string& both, const std::string& first,
                    const std::string& second) {
  const std::string head = "#version 460\n" + both + "\n";
  return link_files({{"a." + extension, head + first}, {"b." + extension, head + second}},
                    {.target = {TargetEnv::Vulkan1_2}});
}

std::string text_of(const LinkResult& result) {
  return result.stages.empty() ? first_message(result) : disassemble(result.stages[0].words);
}

TEST(StageFiles, ShareWhatAStageHasOnlyOneOf) {
  const LinkResult same =
      link_two("comp", "",
               "layout(push_constant) uniform P { int n; } p; int f(); void main() { p.n + f(); }",
               "layout(push_constant) uniform P { int n; } q; int f() { return q.n; }");
  ASSERT_EQ(first_message(same), "");
  EXPECT_EQ(same.stages[0].reflection.push_constants.size(), 1U);
  EXPECT_NE(first_message(link_two("comp", "",
                                   "layout(push_constant) uniform P { int n; }; void main() {}",
                                   "layout(push_constant) uniform Q { int m; };"))
                .find("only one 'push_constant'"),
            std::string::npos);
}

TEST(StageFiles, ShareReferenceTypesThatAgree) {
  const std::string extension = "#extension GL_EXT_buffer_reference : require";
  const std::string node =
      "layout(buffer_reference) buffer Node; layout(buffer_reference) buffer Node { Node next; int "
      "n; };";
  const std::string user = node +
                           "layout(push_constant) uniform P { Node root; }; void clear(Node node);"
                           "void main() { clear(root); }";
  EXPECT_EQ(first_message(link_two("comp", extension, user,
                                   node + "void clear(Node node) { node.next.n = 0; }")),
            "");
  EXPECT_TRUE(reports(
      link_two("comp", extension, user,
               "layout(buffer_reference) buffer Node { float n; }; void clear(Node node) {}"),
      "link-declaration-mismatch"_diag));
}

TEST(StageFiles, ShareLengthsThatAreSpecialized) {
  EXPECT_EQ(
      first_message(link_two(
          "comp", "layout(constant_id = 1) const int N = 2; struct Row { int cells[N * 2]; };",
          "int sum(Row rows[N]); void main() { Row rows[N]; sum(rows); }",
          "int sum(Row rows[N]) { return rows[0].cells[1]; }")),
      "");
}

TEST(StageFiles, AnArrayHasTheLengthThatAnotherFileGivesIt) {
  const std::string text = text_of(
      link_files({{"a.comp",
                   "#version 430\nlayout(local_size_x = 1) in; buffer B { int n; }; int table[];"
                   "void main() { n = table.length(); }"},
                  {"b.comp", "#version 430\nint table[29];"}}));
  EXPECT_NE(text.find("%int_29"), std::string::npos) << text;
}

TEST(StageFiles, OverlapsHaveBothLines) {
  const LinkResult result = link_two("vert", "", "layout(location = 2) out vec4 a; void main() {}",
                                     "layout(location = 2) out vec4 b;");
  ASSERT_TRUE(reports(result, "location-overlap"_diag));
  EXPECT_EQ(result.diagnostics[0].range.file, "b.vert");
  EXPECT_EQ(result.diagnostics[0].range.line, 3);
  EXPECT_EQ(result.diagnostics[0].notes.at(0).range.file, "a.vert");
}

TEST(StageFiles, CapturesMayNotOverlapButMayBeDeclaredTwice) {
  const std::string first = "layout(location = 0, xfb_offset = 0) out vec4 a;";
  EXPECT_EQ(first_message(link_two("vert", first, "void main() {}",
                                   "layout(location = 1, xfb_offset = 16) out vec2 b;")),
            "");
  EXPECT_TRUE(reports(link_two("vert", "", first + "void main() {}",
                               "layout(location = 1, xfb_offset = 12) out float b;"),
                      "link-overlap"_diag, "capture"));
}

TEST(StageFiles, ALayoutCountsWhicheverFileHasIt) {
  const std::string plain =
      "layout(location = 0) out vec2 v; layout(binding = 0) uniform writeonly image2D i;";
  const std::string laid_out =
      "layout(location = 0, component = 2) out vec2 v; layout(binding = 0, rgba8) uniform "
      "writeonly image2D i;";
  for (const LinkResult& result : {link_two("vert", "", plain + "void main() {}", laid_out),
                                   link_two("vert", "", laid_out + "void main() {}", plain)}) {
    ASSERT_EQ(first_message(result), "");
    EXPECT_EQ(named(result.stages[0].reflection.outputs, "v").component, 2U);
    EXPECT_EQ(named(result.stages[0].reflection.descriptors, "i").format, "rgba8");
  }
}

TEST(StageFiles, DeclarationsMustAgree) {
  EXPECT_TRUE(
      reports(link_two("vert", "", "layout(location = 0) centroid out float v; void main() {}",
                       "layout(location = 0) sample out float v;"),
              "link-declaration-mismatch"_diag));
  EXPECT_TRUE(
      reports(link_two("comp", "", "layout(binding = 0, r32f) uniform image2D i; void main() {}",
                       "layout(binding = 0, rgba8) uniform image2D i;"),
              "link-declaration-mismatch"_diag, "format"));
  EXPECT_TRUE(reports(link_two("comp", "", "int n = 1; void main() {}", "int n = 2;"),
                      "link-initializer-mismatch"_diag));
  EXPECT_TRUE(
      reports(link_two("comp", "", "int n[2]; void main() {}", "int n[]; void f() { n[5] = 1; }"),
              "link-index-past-size"_diag));
  EXPECT_TRUE(
      reports(link_two("comp", "", "void main() {}", "void main() {}"), "link-two-bodies"_diag));
  EXPECT_TRUE(reports(link_two("comp", "", "int f(); void main() {}", "void f() {}"),
                      "link-prototype-mismatch"_diag));
  EXPECT_TRUE(reports(link_files({{"a.vert", "#version 330\nvoid main() {}"},
                                  {"b.vert", "#version 300 es\nvoid f() {}"}}),
                      "link-language-mismatch"_diag));
}

}  // namespace
}  // namespace gliss::test

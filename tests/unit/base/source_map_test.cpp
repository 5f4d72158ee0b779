#include "base/source_map.h"

#include <random>
#include <string>

#include <gtest/gtest.h>

#include "base/find_bytes.h"

namespace gliss {
namespace {

Span span_at(Location start, size_t offset, size_t size) {
  const auto begin = static_cast<uint32_t>(start.offset + offset);
  return {{begin}, {begin + static_cast<uint32_t>(size)}};
}

TEST(FindBytes, AgreesWithTheStandardSearchAtEveryOffset) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    std::string text(random() % 70, ' ');
    for (char& byte : text) {
      byte = static_cast<char>(random() % 12 == 0 ? "#/"[random() % 2] : random() | 0x40);
    }
    for (size_t from = 0; from <= text.size(); ++from) {
      const char* found = find_any_of<'#', '/'>(text.data() + from, text.data() + text.size());
      EXPECT_EQ(found, text.data() + std::min(text.find_first_of("#/", from), text.size()));
    }
  }
}

TEST(SourceMap, CountsEveryKindOfLineBreakOnce) {
  SourceMap sources;
  const std::string_view text = "a\nb\r\n c\r  d";
  const Location start = sources.add_reading(sources.add_file({"x.frag", text}));
  const uint32_t columns[] = {1, 1, 2, 3};
  for (uint32_t line = 0; line < 4; ++line) {
    const Position position = sources.position(span_at(start, text.find("abcd"[line]), 1).begin);
    EXPECT_EQ(position.line, line + 1);
    EXPECT_EQ(position.column, columns[line]);
  }
}

TEST(SourceMap, LineDirectiveChangesOnlyLaterLines) {
  SourceMap sources;
  const Location start = sources.add_reading(sources.add_file({"x.frag", "a\n#\nb\nc"}));
  sources.add_line_directive({span_at(start, 3, 0).begin, 40, 7, "made.glsl"});
  EXPECT_EQ(sources.position(span_at(start, 3, 0).begin).line, 2U);
  EXPECT_EQ(sources.position(start).name, "x.frag");
  const Position last = sources.position(span_at(start, 6, 1).begin);
  EXPECT_EQ(last.name, "made.glsl");
  EXPECT_EQ(last.line, 41U);
  EXPECT_EQ(last.source_number, 7U);
}

TEST(SourceMap, BlamesTheUseOfAMacroAndNotesItsBodyAndTheInclude) {
  SourceMap sources;
  const Location main = sources.add_reading(sources.add_file({"x.frag", "\n#include"}));
  const Location part = sources.add_reading(
      sources.add_file({"part.h", "#define M a + b\r\nf(M);", SourceKind::Included}),
      span_at(main, 1, 0).begin);
  const Location body =
      sources.add_expansion(span_at(part, 8, 1), span_at(part, 10, 5), span_at(part, 19, 1));

  EXPECT_EQ(sources.text(span_at(body, 0, 5)), "a + b");
  EXPECT_EQ(sources.text(span_at(part, 17, 1).through(span_at(body, 0, 1))), "f(M");
  EXPECT_EQ(sources.text(span_at(main, 1, 1).through(span_at(part, 0, 1))), "");

  const Diagnostic diagnostic =
      sources.resolve(Report{.span = span_at(body, 4, 1), .message = "bad"});
  EXPECT_EQ(diagnostic.range.file, "part.h");
  EXPECT_EQ(diagnostic.range.line, 2);
  EXPECT_EQ(diagnostic.range.column, 3);
  EXPECT_EQ(diagnostic.range.line_text, "f(M);");
  ASSERT_EQ(diagnostic.notes.size(), 2U);
  EXPECT_EQ(diagnostic.notes[0].message, "expanded from macro 'M'");
  EXPECT_EQ(diagnostic.notes[0].range.column, 15);
  EXPECT_EQ(diagnostic.notes[0].range.line_text, "#define M a + b");
  EXPECT_EQ(diagnostic.notes[1].range.file, "x.frag");
  EXPECT_EQ(diagnostic.notes[1].range.line, 2);
}

TEST(SourceMap, ReportAboutNowhereNamesTheFirstFile) {
  SourceMap sources;
  sources.add_reading(sources.add_file({"x.frag", ""}));
  const Diagnostic diagnostic = sources.resolve(Report{.message = "no main"});
  EXPECT_EQ(diagnostic.range.file, "x.frag");
  EXPECT_EQ(diagnostic.range.column, 0);
}

}  // namespace
}  // namespace gliss

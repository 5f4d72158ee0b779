#include "gliss/render.h"

#include <algorithm>

#include "base/format.h"
#include "base/printable.h"

namespace gliss {
namespace {

constexpr size_t kTabStop = 8;
// A longer line is cut to this many bytes around the start of the range.
constexpr size_t kMaxExcerptBytes = 160;
constexpr std::string_view kEllipsis = "...";

constexpr std::string_view kBold = "\x1b[1m";
constexpr std::string_view kGreen = "\x1b[1;32m";
constexpr std::string_view kReset = "\x1b[0m";
// In the order of Severity.
constexpr std::string_view kSeverityColors[] = {"\x1b[1;36m", "\x1b[1;35m", "\x1b[1;31m"};

struct Excerpt {
  std::string text;
  // Lines up with `text`, column for column.
  std::string marks;
};

size_t start_of_character(std::string_view line, size_t offset) {
  for (int step = 0;
       step < 3 && offset > 0 && offset < line.size() && (line[offset] & 0xC0) == 0x80; ++step) {
    --offset;
  }
  return offset;
}

Excerpt make_excerpt(const SourceRange& range) {
  const std::string_view line = range.line_text;
  const size_t begin = start_of_character(line, std::min<size_t>(range.column - 1, line.size()));
  const size_t end = range.end_line > range.line ? line.size() : std::max(range.end_column - 1, 0);
  const size_t centred = begin - std::min(begin, kMaxExcerptBytes / 2);
  const size_t last_window = line.size() - std::min(line.size(), kMaxExcerptBytes);
  const size_t first = start_of_character(line, std::min(centred, last_window));

  Excerpt excerpt;
  if (first > 0) {
    excerpt = {std::string(kEllipsis), std::string(kEllipsis.size(), ' ')};
  }
  std::string_view rest = line.substr(first);
  for (size_t at = first; !rest.empty() && (at < first + kMaxExcerptBytes || at <= begin);
       at = line.size() - rest.size()) {
    size_t columns = kTabStop - excerpt.marks.size() % kTabStop;
    if (rest.front() == '\t') {
      excerpt.text.append(columns, ' ');
      rest.remove_prefix(1);
    } else {
      columns = static_cast<size_t>(take_character(rest, excerpt.text));
    }
    if (at == begin) {
      excerpt.marks += '^';
      columns -= std::min<size_t>(columns, 1);
    }
    excerpt.marks.append(columns, at >= begin && at < end ? '~' : ' ');
  }
  if (begin == line.size()) {
    excerpt.marks += '^';
  }
  if (!rest.empty()) {
    excerpt.text += kEllipsis;
  }
  excerpt.marks.erase(excerpt.marks.find_last_not_of(' ') + 1);
  return excerpt;
}

bool is_same_place(const SourceRange& a, const SourceRange& b) {
  return a.line == b.line && a.column == b.column && a.end_column == b.end_column &&
         a.file == b.file;
}

class Renderer {
 public:
  explicit Renderer(RenderStyle style) : style_(style) {}

  void add(const Diagnostic& diagnostic) {
    add_heading(diagnostic.severity, diagnostic.range, diagnostic.message);
    add_excerpt(diagnostic.range);
    const SourceRange* shown = &diagnostic.range;
    for (const Note& note : diagnostic.notes) {
      add_heading(Severity::Note, note.range, note.message);
      if (!is_same_place(note.range, *shown)) {
        add_excerpt(note.range);
        shown = &note.range;
      }
    }
  }

  std::string take() { return std::move(out_); }

 private:
  void paint(std::string_view color, std::string_view text) {
    const bool is_colored = style_ == RenderStyle::ColoredExcerpts && !color.empty();
    out_.append(is_colored ? color : "").append(text).append(is_colored ? kReset : "");
  }

  void add_heading(Severity severity, const SourceRange& range, std::string_view message) {
    const bool has_line = range.column > 0;
    std::string place = printable(range.file);
    if (has_line) {
      place += gliss::format(":{}", range.line);
    }
    if (has_line && style_ != RenderStyle::OneLine) {
      place += gliss::format(":{}", range.column);
    }
    if (!place.empty()) {
      paint(kBold, place + ": ");
    }
    paint(kSeverityColors[static_cast<size_t>(severity)],
          gliss::format("{}: ", severity_name(severity)));
    if (style_ == RenderStyle::OneLine && has_line && severity != Severity::Note) {
      out_ += gliss::format("'{}' : ", token_of(range));
    }
    paint(severity == Severity::Note ? "" : kBold, printable(message));
    out_ += '\n';
  }

  void add_excerpt(const SourceRange& range) {
    if (style_ == RenderStyle::OneLine || range.column <= 0 || range.line_text.empty()) {
      return;
    }
    const Excerpt excerpt = make_excerpt(range);
    const std::string number = gliss::format("{:5}", range.line);
    out_ += gliss::format("{} | {}\n{} | ", number, excerpt.text, std::string(number.size(), ' '));
    paint(kGreen, excerpt.marks);
    out_ += '\n';
  }

  RenderStyle style_;
  std::string out_;
};

}  // namespace

std::string render(std::span<const Diagnostic> diagnostics, RenderStyle style) {
  Renderer renderer(style);
  for (const Diagnostic& diagnostic : diagnostics) {
    renderer.add(diagnostic);
  }
  return renderer.take();
}

}  // namespace gliss

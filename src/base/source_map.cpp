#include "base/source_map.h"

#include <algorithm>
#include <utility>

#include "base/find_bytes.h"
#include "base/format.h"
#include "base/sort.h"

namespace gliss {
namespace {

// A longer trail of macros or includes is cut short.
constexpr size_t kMaxTrailNotes = 6;
// A longer line is not quoted, since every diagnostic on it would hold a copy.
constexpr size_t kMaxQuotedLineSize = 65536;

// The index of the last entry that starts at or before `location`.
template <typename Entry>
size_t index_of_entry(const std::vector<Entry>& entries, Location location) {
  const auto after = std::upper_bound(
      entries.begin(), entries.end(), location.offset,
      [](uint32_t offset, const Entry& entry) { return offset < entry.first_offset; });
  return static_cast<size_t>(after - entries.begin()) - 1;
}

}  // namespace

std::string_view SourceMap::keep(std::string text) { return kept_.emplace_front(std::move(text)); }

// Every run has one address more than its text, so that the end of a span stays inside it.
Location SourceMap::add_reading(FileId id, Location included_from) {
  const size_t size = files_[id].text.size() + 1;
  if (size >= kFirstMacroOffset - next_file_offset_) {
    return {};
  }
  readings_.push_back({next_file_offset_, id, included_from});
  return {std::exchange(next_file_offset_, next_file_offset_ + static_cast<uint32_t>(size))};
}

Location SourceMap::add_expansion(Span macro_name, Span body, Span use) {
  const uint32_t size = body.end.offset - body.begin.offset + 1;
  if (size >= UINT32_MAX - next_macro_offset_) {
    return {};
  }
  expansions_.push_back({next_macro_offset_, body.begin, macro_name, use});
  return {std::exchange(next_macro_offset_, next_macro_offset_ + size)};
}

void SourceMap::add_line_directive(const LineDirective& directive) {
  readings_[reading_index(directive.at)].line_directives.push_back(directive);
}

void SourceMap::add_string(const StringStart& start) {
  readings_[reading_index(start.at)].strings.push_back(start);
}

const StringStart* SourceMap::string_at(Location location) const {
  const std::vector<StringStart>& strings = reading_of(location).strings;
  const auto after = std::ranges::partition_point(
      strings, [location](const StringStart& each) { return each.at.offset <= location.offset; });
  return after == strings.begin() ? nullptr : &after[-1];
}

LineDirective SourceMap::latest_line_directive(Location location) const {
  const Reading& reading = reading_of(location);
  const std::vector<LineDirective>& directives = reading.line_directives;
  const StringStart* string = reading.strings.empty() ? nullptr : string_at(location);
  if (string != nullptr &&
      (directives.empty() || directives.back().at.offset < string->at.offset)) {
    return {.source_number = string->number, .name = string->name};
  }
  return directives.empty() ? LineDirective{.name = files_[reading.file].name} : directives.back();
}

size_t SourceMap::reading_index(Location location) const {
  return index_of_entry(readings_, location);
}

const SourceMap::Expansion& SourceMap::expansion_of(Location location) const {
  return expansions_[index_of_entry(expansions_, location)];
}

Location SourceMap::spelling_of(Location location) const {
  if (!is_in_macro(location)) {
    return location;
  }
  const Expansion& expansion = expansion_of(location);
  return {expansion.body.offset + (location.offset - expansion.first_offset)};
}

FileOffset SourceMap::file_offset(Location location) const {
  const Reading& reading = reading_of(location);
  return {reading.file,
          location.offset - reading.first_offset,
          {reading.first_offset},
          reading.included_from};
}

std::vector<Location> SourceMap::readings_of(FileId id) const {
  std::vector<Location> starts;
  for (const Reading& reading : readings_) {
    if (reading.file == id) {
      starts.push_back({reading.first_offset});
    }
  }
  return starts;
}

Location SourceMap::start_of(FileId id) const {
  const auto reading = std::ranges::find(readings_, id, &Reading::file);
  return {reading != readings_.end() ? reading->first_offset : 0};
}

Span SourceMap::in_file(Span span) const {
  while (is_in_macro(span.begin)) {
    span.begin = expansion_of(span.begin).use.begin;
  }
  while (is_in_macro(span.end)) {
    span.end = expansion_of(span.end).use.end;
  }
  return span;
}

std::vector<Span> SourceMap::macro_uses() const {
  std::vector<Span> uses;
  for (const Expansion& expansion : expansions_) {
    if (!is_in_macro(expansion.use.end)) {
      uses.push_back(in_file(expansion.use));
    }
  }
  sort_stably(uses, {}, [](Span use) { return use.begin.offset; });
  std::vector<Span> joined;
  for (const Span use : uses) {
    if (joined.empty() || joined.back().end.offset <= use.begin.offset) {
      joined.push_back(use);
    } else if (joined.back().end.offset < use.end.offset) {
      joined.back().end = use.end;
    }
  }
  return joined;
}

std::string_view SourceMap::text(Span span) const {
  if (!span.begin || !span.end) {
    return {};
  }
  const bool is_in_one_body = is_in_macro(span.begin) && is_in_macro(span.end) &&
                              &expansion_of(span.begin) == &expansion_of(span.end);
  span = is_in_one_body ? Span{spelling_of(span.begin), spelling_of(span.end)} : in_file(span);
  const Reading& reading = reading_of(span.begin);
  if (&reading != &reading_of(span.end) || span.end.offset < span.begin.offset) {
    return {};
  }
  return files_[reading.file].text.substr(span.begin.offset - reading.first_offset,
                                          span.end.offset - span.begin.offset);
}

const std::vector<uint32_t>& SourceMap::line_starts(FileId id) const {
  std::vector<uint32_t>& starts = line_starts_[id];
  if (!starts.empty()) {
    return starts;
  }
  const char* begin = files_[id].text.data();
  const char* end = begin + files_[id].text.size();
  starts.push_back(0);
  for (const char* at = find_any_of<'\n', '\r'>(begin, end); at != end;
       at = find_any_of<'\n', '\r'>(at, end)) {
    at += at[0] == '\r' && end - at > 1 && at[1] == '\n' ? 2 : 1;
    starts.push_back(static_cast<uint32_t>(at - begin));
  }
  return starts;
}

SourceMap SourceMap::with_first_file_named(std::string_view name) const {
  SourceMap renamed;
  renamed.files_ = files_;
  renamed.readings_ = readings_;
  renamed.expansions_ = expansions_;
  const std::string_view old_name = std::exchange(renamed.files_[{1}].name, name);
  for (LineDirective& directive : renamed.readings_.front().line_directives) {
    directive.name = directive.name == old_name ? name : directive.name;
  }
  return renamed;
}

void SourceMap::count_lines() {
  for (const FileId id : files()) {
    line_starts(id);
  }
}

uint32_t SourceMap::line_index(const Reading& reading, Location location) const {
  const std::vector<uint32_t>& starts = line_starts(reading.file);
  const auto after =
      std::upper_bound(starts.begin(), starts.end(), location.offset - reading.first_offset);
  return static_cast<uint32_t>(after - starts.begin()) - 1;
}

Position SourceMap::position(Location location) const {
  location = in_file({location, {}}).begin;
  if (!location) {
    return {};
  }
  const Reading& reading = reading_of(location);
  const uint32_t line = line_index(reading, location);
  const uint32_t line_start = reading.first_offset + line_starts(reading.file)[line];
  Position result{.file = reading.file,
                  .name = files_[reading.file].name,
                  .line = line + 1,
                  .column = location.offset - line_start + 1};

  const std::vector<LineDirective>& directives = reading.line_directives;
  const auto after = std::partition_point(
      directives.begin(), directives.end(),
      [line_start](const LineDirective& directive) { return directive.at.offset < line_start; });
  const StringStart* string = reading.strings.empty() ? nullptr : string_at(location);
  if (string != nullptr &&
      (after == directives.begin() || after[-1].at.offset < string->at.offset)) {
    result.is_renumbered = true;
    result.name = string->name;
    result.source_number = string->number;
    result.line = line - line_index(reading, string->at) + 1;
  } else if (after != directives.begin()) {
    const LineDirective& directive = after[-1];
    result.is_renumbered = true;
    result.name = directive.name;
    result.source_number = directive.source_number;
    result.line = directive.next_line + (line - line_index(reading, directive.at) - 1);
  }
  return result;
}

SourceRange SourceMap::range_of(Span span) const {
  span = in_file(span);
  if (!span.begin) {
    return {.file = std::string(files_.bound() > 1 ? files_[{1}].name : "")};
  }
  const Reading& reading = reading_of(span.begin);
  if (span.end.offset < span.begin.offset || &reading_of(span.end) != &reading) {
    span.end = span.begin;
  }
  const Position first = position(span.begin);
  const Position last = position(span.end);
  const uint32_t line_start = span.begin.offset - reading.first_offset - (first.column - 1);
  const std::string_view rest = files_[reading.file].text.substr(line_start, kMaxQuotedLineSize);
  const std::string_view line = rest.substr(0, rest.find_first_of("\n\r"));
  return {.file = std::string(first.name),
          .line = static_cast<int>(first.line),
          .column = static_cast<int>(first.column),
          .end_line = static_cast<int>(last.line),
          .end_column = static_cast<int>(last.column),
          .line_text = std::string(line.size() < kMaxQuotedLineSize ? line : "")};
}

// From the outermost macro inwards. A long trail keeps its innermost end, where the fault is.
void SourceMap::add_macro_notes(Span span, std::vector<Note>& notes) const {
  const auto outermost = static_cast<ptrdiff_t>(notes.size());
  for (size_t count = 0; is_in_macro(span.begin) && count < kMaxTrailNotes; ++count) {
    const Expansion& expansion = expansion_of(span.begin);
    const bool ends_here = is_in_macro(span.end) && &expansion_of(span.end) == &expansion;
    const Span written{spelling_of(span.begin), spelling_of(ends_here ? span.end : span.begin)};
    notes.insert(
        notes.begin() + outermost,
        {range_of(written), format("expanded from macro '{}'", text(expansion.macro_name))});
    span = expansion.use;
  }
}

void SourceMap::add_include_notes(Location location, std::vector<Note>& notes) const {
  for (size_t count = 0; location && count < kMaxTrailNotes; ++count) {
    const Reading& reading = reading_of(location);
    location = reading.included_from;
    if (location) {
      notes.push_back({range_of({location, location}),
                       format("'{}' is included from here", files_[reading.file].name)});
    }
  }
}

Diagnostic SourceMap::resolve(const Report& report) const {
  Diagnostic diagnostic{
      report.severity, range_of(report.span), report.message, {}, report.name.text};
  add_macro_notes(report.span, diagnostic.notes);
  for (const Report::Note& note : report.notes) {
    const SourceMap& map = note.sources != nullptr ? *note.sources : *this;
    diagnostic.notes.push_back(
        {note.span.begin ? map.range_of(note.span) : SourceRange{}, note.message});
  }
  add_include_notes(in_file(report.span).begin, diagnostic.notes);
  return diagnostic;
}

std::vector<Diagnostic> SourceMap::resolve(std::span<const Report> reports) const {
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(reports.size());
  for (const Report& report : reports) {
    diagnostics.push_back(resolve(report));
  }
  return diagnostics;
}

}  // namespace gliss

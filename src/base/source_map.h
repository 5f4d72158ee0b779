// Owns the meaning of every Location: which byte of which file, reached through which includes and
// macro expansions, and presented under which `#line`.
//
// Each reading of a file takes a run of addresses from the lower half of the space, and each macro
// expansion a run as long as the macro's body from the upper half. Lines are counted only when
// someone asks for one, so the const functions fill caches and a map belongs to one thread
// until count_lines() has filled them all.
#pragma once

#include <cstdint>
#include <forward_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "base/id.h"
#include "base/location.h"
#include "gliss/diagnostic.h"

namespace gliss {

enum class SourceKind : uint8_t {
  Main,
  Included,
  // Macro definitions and the preamble, which come from the options.
  Synthetic,
};

struct SourceFile {
  std::string_view name;
  // Without a byte order mark.
  std::string_view text;
  SourceKind kind = SourceKind::Main;
};

using FileId = Id<SourceFile>;

// A place as the user knows it. For a token from a macro's body, that is where the macro was used.
struct Position {
  // The file that holds the text, whatever `#line` calls it.
  FileId file;
  // The name and source string number under `#line`. The name lasts as long as the map.
  std::string_view name;
  uint32_t source_number = 0;
  // Both count from 1, and columns count bytes.
  uint32_t line = 0;
  uint32_t column = 0;
  // Whether a `#line` or a later string counts the lines.
  bool is_renumbered = false;
};

// A byte in one reading of a file. A file that is included twice is read twice.
struct FileOffset {
  FileId file;
  // From the start of the file's `text`.
  uint32_t offset = 0;
  // The reading's first byte, and the `#include` that began it.
  Location start;
  Location included_from;
};

// What a `#line` directive says of the lines after it.
struct LineDirective {
  // A place on the directive's last line.
  Location at;
  uint32_t next_line = 1;
  uint32_t source_number = 0;
  std::string_view name;
};

// Where one of the strings that a file was joined from begins, other than the first.
struct StringStart {
  Location at;
  uint32_t number = 0;
  // Its number, unless it has a name.
  std::string_view name;
  bool is_named = false;
};

class SourceMap {
 public:
  // Keeps `text` alive, at a fixed address, as long as the map.
  std::string_view keep(std::string text);

  // The name and text must outlive the map, or come from keep().
  FileId add_file(SourceFile source) { return files_.add(source); }
  const SourceFile& file(FileId id) const { return files_[id]; }
  // In the order first met.
  Arena<SourceFile>::Ids files() const { return files_.ids(); }

  // Each gives the address of the first byte, or nowhere if the address space is full.
  Location add_reading(FileId id, Location included_from = {});
  Location add_expansion(Span macro_name, Span body, Span use);

  // The address of the file's first reading; nowhere if it has had none.
  Location start_of(FileId id) const;

  // The directives of one reading must be added in order.
  void add_line_directive(const LineDirective& directive);
  // The same holds for its strings.
  void add_string(const StringStart& start);
  // Null in a file's first string.
  const StringStart* string_at(Location location) const;
  // The latest directive in the string that holds `location`, or else one that changes nothing.
  LineDirective latest_line_directive(Location location) const;

  static bool is_in_macro(Location location) { return location.offset >= kFirstMacroOffset; }
  // Widens each end that lies in a macro's body to the outermost use of a macro.
  Span in_file(Span span) const;
  // The uses of macros that end in files, with their arguments, in order. None overlaps another.
  std::vector<Span> macro_uses() const;
  // Where the bytes at `location` are written.
  Location spelling_of(Location location) const;
  // `location` must lie in a file.
  FileOffset file_offset(Location location) const;
  // The first byte of each reading of the file.
  std::vector<Location> readings_of(FileId id) const;

  void count_lines();

  // A map in which the first file has another name. This map and the name must outlive it.
  SourceMap with_first_file_named(std::string_view name) const;

  // A default Position for nowhere.
  Position position(Location location) const;
  // As written, in a file or in one macro's body. Empty if the ends lie in different files.
  std::string_view text(Span span) const;

  // Adds notes for the macros and includes that lead to the report's place. A report about nowhere
  // is about the first file as a whole.
  Diagnostic resolve(const Report& report) const;
  std::vector<Diagnostic> resolve(std::span<const Report> reports) const;

 private:
  static constexpr uint32_t kFirstMacroOffset = uint32_t{1} << 31;

  struct Reading {
    uint32_t first_offset = 0;
    FileId file;
    Location included_from;
    std::vector<LineDirective> line_directives;
    std::vector<StringStart> strings;
  };

  struct Expansion {
    uint32_t first_offset = 0;
    Location body;
    Span macro_name;
    Span use;
  };

  size_t reading_index(Location location) const;
  const Reading& reading_of(Location location) const { return readings_[reading_index(location)]; }
  const Expansion& expansion_of(Location location) const;

  const std::vector<uint32_t>& line_starts(FileId id) const;
  // Counts from 0, and knows nothing of `#line`.
  uint32_t line_index(const Reading& reading, Location location) const;

  SourceRange range_of(Span span) const;
  void add_macro_notes(Span span, std::vector<Note>& notes) const;
  void add_include_notes(Location location, std::vector<Note>& notes) const;

  Arena<SourceFile> files_;
  std::vector<Reading> readings_;
  std::vector<Expansion> expansions_;
  std::forward_list<std::string> kept_;
  uint32_t next_file_offset_ = 1;
  uint32_t next_macro_offset_ = kFirstMacroOffset;
  mutable IdMap<SourceFile, std::vector<uint32_t>> line_starts_;
};

}  // namespace gliss

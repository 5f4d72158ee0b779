// What an Analysis owns: a shader's texts, tree and index. It also translates between the front
// end's Locations and the caller's files and offsets.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "driver/checked_stage.h"
#include "gliss/analysis.h"
#include "glsl/index/index.h"
#include "ide/written_text.h"

namespace gliss::ide {

using glsl::Entity;

// An Occurrence, where it is written. All expansions of a macro that agree share one.
struct Mention {
  ByteRange range;
  Entity entity;
  bool declares = false;
};

struct File {
  std::string name;
  std::string text;
  // The first byte of each reading, which comes after any byte order mark.
  std::vector<Location> readings;
  // Ruled out in every reading. In order.
  std::vector<ByteRange> inactive;

  const WrittenText& written() const;

  // Made on first need, since a keystroke needs neither.
  mutable std::optional<WrittenText> written_text;
  mutable std::optional<std::vector<Mention>> mentions;
};

struct Place {
  // Null for the options' macros and preamble, and for nowhere.
  const File* file = nullptr;
  ByteRange range;

  FileRange to_range() const { return {file->name, range}; }
};

// All that has had one name, in the order read.
struct Bearers {
  std::vector<const glsl::NameBinding*> bindings;
  std::vector<Id<glsl::IndexedMacro>> macros;
};

// Gives a shader the same includes again, perhaps with other texts.
class ReplayedIncludes final : public Includer {
 public:
  explicit ReplayedIncludes(std::vector<IncludeResult> answers) : answers_(std::move(answers)) {}

  IncludeResult include(const IncludeRequest& request) override;

 private:
  std::vector<IncludeResult> answers_;
  size_t next_ = 0;
};

class AnalyzedShader {
 public:
  AnalyzedShader(const Source& source, const CompileOptions& source_options, Stage stage);
  AnalyzedShader(const AnalyzedShader&) = delete;
  AnalyzedShader& operator=(const AnalyzedShader&) = delete;

  // Call once. Goes as far as `syntax_only` does. If it throws, what was read so far stays.
  void check(driver::Session& session, Includer* includer);
  // Call after that, however it ended.
  void finish();

  const glsl::Shader& tree() const { return checked_->shader; }
  const glsl::Types& types() const { return checked_->shader.types; }
  // As it is at the end of the source.
  const glsl::Language& language() const { return checked_->language; }
  const Names& names() const { return checked_->names; }
  const SourceMap& sources() const { return *checked_->sources; }
  const glsl::Index& index() const { return index_; }
  const Bearers& bearers_of(Name name) const;
  // Without an includer.
  const CompileOptions& options() const { return options_; }

  // The main file comes first.
  const std::deque<File>& files() const { return files_; }
  const File* find_file(std::string_view name) const;
  const File* file_of(FileId id) const { return files_by_id_.get(id); }
  // The includer's answers, in the order that it was asked.
  std::vector<IncludeResult> includes() const;

  // Where the user sees it: for a part of a macro's body, the use of the macro.
  Place place_of(Span span) const;
  // Where one token is written, be that in a macro's body. Nowhere if `##` made it.
  Place spelling_of(Span token) const;

  // In a reading that does not rule the offset out, if there is one.
  Location location_of(const File& file, size_t offset) const;
  // In the order that the preprocessor comes to them.
  bool is_before(Location first, Location second) const;

 private:
  class Recorder;

  glsl::UnitSource main_file() { return {{files_[0].name, files_[0].text}, &options_, &index_}; }
  bool is_skipped(Location location) const;
  void find_inactive_ranges();

  CompileOptions options_;
  std::deque<File> files_;
  IdMap<SourceFile, File*> files_by_id_;
  // Without their texts, which `files_` has.
  std::vector<IncludeResult> includes_;
  std::shared_ptr<driver::CheckedStage> checked_;
  glsl::Index index_;
  // By name, on first need.
  mutable std::vector<Bearers> bearers_;
};

// The file that a question is about, in its shader. False if there is none.
struct Subject {
  Subject(const Analysis& analysis, std::string_view name);
  Subject(const Analysis& analysis, Cursor cursor);

  explicit operator bool() const { return file != nullptr; }

  const AnalyzedShader* shader = nullptr;
  const File* file = nullptr;
};

}  // namespace gliss::ide

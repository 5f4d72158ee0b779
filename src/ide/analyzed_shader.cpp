#include "ide/analyzed_shader.h"

#include <algorithm>

#include "base/byte_order_mark.h"
#include "base/dialects.h"
#include "base/sort.h"
#include "driver/linked_program.h"
#include "glsl/index/record.h"

namespace gliss::ide {
namespace {

// The source map leaves it out, and the caller's offsets count it.
size_t byte_order_mark_size(const File& file) {
  return file.text.size() - without_byte_order_mark(file.text).size();
}

}  // namespace

const WrittenText& File::written() const {
  return written_text ? *written_text : written_text.emplace(text, inactive);
}

IncludeResult ReplayedIncludes::include(const IncludeRequest& /*request*/) {
  return next_ < answers_.size() ? std::move(answers_[next_++])
                                 : IncludeResult{.error = "it was not included before"};
}

class AnalyzedShader::Recorder final : public Includer {
 public:
  Recorder(AnalyzedShader& shader, Includer* caller) : shader_(shader), caller_(caller) {}

  IncludeResult include(const IncludeRequest& request) override {
    IncludeResult result = caller_->include(request);
    shader_.includes_.push_back({.resolved_name = result.resolved_name, .error = result.error});
    if (result.found() && shader_.find_file(result.resolved_name) == nullptr) {
      shader_.files_.push_back({result.resolved_name, result.text});
    }
    return result;
  }

 private:
  AnalyzedShader& shader_;
  Includer* caller_;
};

AnalyzedShader::AnalyzedShader(const Source& source, const CompileOptions& source_options,
                               Stage stage)
    : options_(source_options) {
  files_.push_back({std::string(source.name), std::string(source.text)});
  checked_ = std::make_shared<driver::CheckedStage>(stage, main_file());
}

void AnalyzedShader::check(driver::Session& session, Includer* includer) {
  Recorder recorder(*this, includer);
  options_.includer = includer != nullptr ? &recorder : nullptr;
  const glsl::UnitSource file = main_file();
  driver::check_files(session, *checked_, {&file, 1});

  // As under `syntax_only`, a file without `main`, and any for OpenGL, may be a part of a stage.
  driver::LinkedProgram program;
  program.add(language().stage(), file, checked_);
  if (!session.diagnostics.has_errors() && !is_for_opengl(options_.dialect) && program.is_whole()) {
    program.link(session);
  }
}

void AnalyzedShader::finish() {
  options_.includer = nullptr;
  glsl::index_declarations(tree(), index_);
  for (const FileId id : sources().files()) {
    const SourceFile& read = sources().file(id);
    const auto file = std::ranges::find(files_, read.name, &File::name);
    // Of several texts that an includer gives one name, offsets can refer only to the first.
    if (read.kind != SourceKind::Synthetic && file != files_.end() && file->readings.empty()) {
      files_by_id_[id] = &*file;
      file->readings = sources().readings_of(id);
    }
  }
  sort_stably(index_.skipped_groups, {}, [](Span group) { return group.begin.offset; });
  find_inactive_ranges();
}

void AnalyzedShader::find_inactive_ranges() {
  for (const Span group : index_.skipped_groups) {
    const FileOffset begin = sources().file_offset(group.begin);
    File* file = files_by_id_.get(begin.file);
    if (file == nullptr || group.begin == group.end) {
      continue;
    }
    const ByteRange range = place_of(group).range;
    // location_of() gives a skipped place only if every reading skips it.
    const bool is_first = begin.start == file->readings.front();
    if (is_first && is_skipped(location_of(*file, range.begin)) &&
        is_skipped(location_of(*file, range.end - 1))) {
      file->inactive.push_back(range);
    }
  }
}

const Bearers& AnalyzedShader::bearers_of(Name name) const {
  if (bearers_.empty()) {
    bearers_.resize((*names().ids().end()).index);
    for (const glsl::NameBinding& binding : index_.bindings) {
      bearers_[binding.name.index].bindings.push_back(&binding);
    }
    for (const Id<glsl::IndexedMacro> macro : index_.macros.ids()) {
      bearers_[index_.macros[macro].name.index].macros.push_back(macro);
    }
  }
  return bearers_[name.index];
}

const File* AnalyzedShader::find_file(std::string_view name) const {
  const auto found = std::ranges::find(files_, name, &File::name);
  return found != files_.end() ? &*found : nullptr;
}

std::vector<IncludeResult> AnalyzedShader::includes() const {
  std::vector<IncludeResult> answers = includes_;
  for (IncludeResult& answer : answers) {
    if (answer.found()) {
      answer.text = find_file(answer.resolved_name)->text;
    }
  }
  return answers;
}

Place AnalyzedShader::place_of(Span span) const {
  span = sources().in_file(span);
  if (!span.begin) {
    return {};
  }
  const FileOffset begin = sources().file_offset(span.begin);
  const File* file = file_of(begin.file);
  if (file == nullptr) {
    return {};
  }
  const bool ends_here =
      span.end.offset >= span.begin.offset && sources().file_offset(span.end).start == begin.start;
  const size_t first = byte_order_mark_size(*file) + begin.offset;
  return {file, {first, first + (ends_here ? span.end.offset - span.begin.offset : 0)}};
}

Place AnalyzedShader::spelling_of(Span token) const {
  const Place place =
      place_of({sources().spelling_of(token.begin), sources().spelling_of(token.end)});
  // A pasted token has the place of its `##`.
  const bool is_pasted = place.file != nullptr && place.file->text[place.range.begin] == '#';
  return is_pasted ? Place{} : place;
}

bool AnalyzedShader::is_skipped(Location location) const {
  const std::vector<Span>& groups = index_.skipped_groups;
  const auto after = std::ranges::partition_point(
      groups, [&](Span group) { return group.begin.offset <= location.offset; });
  return after != groups.begin() && location.offset < after[-1].end.offset;
}

Location AnalyzedShader::location_of(const File& file, size_t offset) const {
  if (file.readings.empty()) {
    return {};
  }
  const size_t size = sources().file(sources().file_offset(file.readings[0]).file).text.size();
  const size_t skipped = byte_order_mark_size(file);
  const auto distance =
      static_cast<uint32_t>(std::clamp(offset, skipped, skipped + size) - skipped);
  for (const Location start : file.readings) {
    if (!is_skipped({start.offset + distance})) {
      return {start.offset + distance};
    }
  }
  return {file.readings[0].offset + distance};
}

// A reading that began later has higher addresses and cannot hold the other, so the higher location
// moves out to its `#include` until the two meet. What the options give is included from nowhere,
// which comes before everything.
bool AnalyzedShader::is_before(Location first, Location second) const {
  first = sources().in_file({first, {}}).begin;
  second = sources().in_file({second, {}}).begin;
  while (first && second) {
    const FileOffset one = sources().file_offset(first);
    const FileOffset other = sources().file_offset(second);
    if (one.start == other.start) {
      break;
    }
    if (first.offset > second.offset) {
      first = one.included_from;
    } else {
      second = other.included_from;
    }
  }
  return first.offset < second.offset;
}

Subject::Subject(const Analysis& analysis, std::string_view name)
    : shader(analysis.state.get()), file(shader != nullptr ? shader->find_file(name) : nullptr) {}

Subject::Subject(const Analysis& analysis, Cursor cursor) : Subject(analysis, cursor.file) {
  if (file != nullptr && cursor.offset > file->text.size()) {
    file = nullptr;
  }
}

}  // namespace gliss::ide

// Runs each file of tests/editor, and holds gliss/analysis.h to its marks.

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/format.h"
#include "cli/jobs/command_jobs.h"
#include "gliss/analysis.h"
#include "gliss/names.h"
#include "support/command.h"
#include "support/process.h"
#include "unit/editor/marked_file.h"

namespace gliss::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* kMarkedFolder = GLISS_SOURCE_DIR "/tests/editor";

// In the order of NameKind.
constexpr const char* kKindNames[] = {"variable", "parameter", "constant", "member", "swizzle",
                                      "function", "struct",    "block",    "macro",  "type",
                                      "keyword",  "layout",    "extension"};

class MarkedShaders final : public Includer {
 public:
  explicit MarkedShaders(MarkedFile file) : file_(std::move(file)) {
    for (const std::string& name : file_.names) {
      if (stage_of_path(name)) {
        shaders_.push_back(analyze({name, file_.texts[name]}, options_for(name)));
      }
    }
  }

  IncludeResult include(const IncludeRequest& request) override {
    const auto found = file_.texts.find(std::string(request.name));
    return found != file_.texts.end() ? IncludeResult{found->first, found->second}
                                      : IncludeResult{};
  }

  void check_marks() {
    using Check = void (MarkedShaders::*)(const Mark&);
    const std::map<std::string, Check> checks = {{"cursor", &MarkedShaders::check_cursor},
                                                 {"definition", &MarkedShaders::check_has_cursor},
                                                 {"reference", &MarkedShaders::check_has_cursor},
                                                 {"refuses", &MarkedShaders::check_refusal},
                                                 {"hover", &MarkedShaders::check_hover},
                                                 {"offers", &MarkedShaders::check_completion},
                                                 {"omits", &MarkedShaders::check_completion},
                                                 {"signature", &MarkedShaders::check_signature},
                                                 {"problem", &MarkedShaders::check_problem},
                                                 {"fix", &MarkedShaders::check_fix},
                                                 {"color", &MarkedShaders::check_color},
                                                 {"hint", &MarkedShaders::check_hint},
                                                 {"outline", &MarkedShaders::check_outline},
                                                 {"fold", &MarkedShaders::check_lines},
                                                 {"inactive", &MarkedShaders::check_lines}};
    EXPECT_FALSE(file_.marks.empty());
    for (const Mark& mark : file_.marks) {
      SCOPED_TRACE(format("the mark on line {}", mark.line));
      ASSERT_TRUE(checks.contains(mark.word)) << "no such mark: " << mark.word;
      (this->*checks.at(mark.word))(mark);
    }
  }

 private:
  CompileOptions options_for(const std::string& name) {
    std::vector<std::string> command = file_.flags;
    command.push_back(name);
    cli::FileCache files;
    CompileOptions options =
        cli::jobs_of_command(command, "", files).at(0)->sources(0).at(0).options;
    options.includer = this;
    return options;
  }

  const Analysis& shader_of(const Mark& mark) const {
    const auto reader = std::ranges::find_if(shaders_, [&](const Analysis& shader) {
      return std::ranges::count(shader.files, mark.range.file) != 0;
    });
    return reader != shaders_.end() ? *reader : shaders_.at(0);
  }

  // "a.frag:3:7 gain", which a failure prints more usefully than offsets.
  std::string place(const FileRange& range) const {
    const std::string& text = file_.texts.at(range.file);
    const std::string before = text.substr(0, range.bytes.begin);
    return format("{}:{}:{} {}", range.file, std::ranges::count(before, '\n') + 1,
                  before.size() - before.rfind('\n'),
                  text.substr(range.bytes.begin, range.bytes.end - range.bytes.begin));
  }

  std::set<std::string> marked(std::string_view word, const std::string& label) const {
    std::set<std::string> places;
    for (const Mark& mark : file_.marks) {
      if (mark.word == word && mark.label == label) {
        places.insert(place(mark.range));
      }
    }
    return places;
  }

  size_t count_marks(std::string_view word, const std::string& file) const {
    return static_cast<size_t>(std::ranges::count_if(file_.marks, [&](const Mark& mark) {
      return mark.word == word && mark.range.file == file;
    }));
  }

  MarkedShaders edited(std::vector<TextEdit> edits) const {
    MarkedFile file = file_;
    std::ranges::reverse(edits);
    for (const auto& [range, text] : edits) {
      file.texts[range.file].replace(range.bytes.begin, range.bytes.end - range.bytes.begin, text);
    }
    return MarkedShaders(file);
  }

  std::vector<std::vector<uint32_t>> nameless_modules() {
    std::vector<std::vector<uint32_t>> modules;
    for (const Analysis& shader : shaders_) {
      CompileOptions options = options_for(shader.files[0]);
      options.strip_names = true;
      const CompileResult result =
          compile({shader.files[0], file_.texts[shader.files[0]]}, options);
      EXPECT_TRUE(result.succeeded()) << result.diagnostics[0].message;
      modules.push_back(result.words);
    }
    return modules;
  }

  void check_has_cursor(const Mark& mark) { EXPECT_FALSE(marked("cursor", mark.label).empty()); }

  void check_cursor(const Mark& mark) {
    std::set<std::string> found;
    for (const FileRange& range : find_definitions(shader_of(mark), mark.cursor())) {
      found.insert(place(range));
    }
    EXPECT_EQ(found, marked("definition", mark.label));
    std::set<std::string> expected = marked("reference", mark.label);
    if (expected.empty()) {
      return;
    }
    const RenameResult renamed = rename(shaders_, mark.cursor(), "brand_new");
    ASSERT_EQ(renamed.refusal, "");
    expected.merge(marked("definition", mark.label));
    expected.insert(place({mark.range.file, renamed.word}));
    std::set<std::string> references;
    for (const Reference& reference : find_references(shaders_, mark.cursor())) {
      references.insert(place(reference.range));
    }
    EXPECT_EQ(references, expected);
    std::set<std::string> replaced;
    for (const TextEdit& edit : renamed.edits) {
      replaced.insert(place(edit.range));
    }
    EXPECT_EQ(replaced, expected);
    EXPECT_EQ(edited(renamed.edits).nameless_modules(), nameless_modules());
  }

  void check_refusal(const Mark& mark) {
    const RenameResult result = rename(shaders_, mark.cursor(), mark.label);
    EXPECT_FALSE(mark.text.empty());
    EXPECT_TRUE(contains(result.refusal, mark.text));
    EXPECT_TRUE(result.edits.empty());
  }

  void check_hover(const Mark& mark) {
    const std::optional<Hover> about = hover(shader_of(mark), mark.cursor());
    ASSERT_EQ(about.has_value(), !mark.text.empty());
    if (about) {
      std::string text =
          format("{} => {} // {} //", about->declaration, about->expansion, about->documentation);
      for (const std::string& fact : about->facts) {
        text += " " + fact;
      }
      std::ranges::replace(text, '\n', '|');
      EXPECT_TRUE(contains(text, mark.text));
    }
  }

  void check_completion(const Mark& mark) {
    const Completions completions = complete(shader_of(mark), mark.cursor());
    EXPECT_TRUE(!mark.text.empty() || completions.items.empty());
    for (const std::string& word : words_of(mark.text)) {
      EXPECT_EQ(std::ranges::count(completions.items, word, &Completion::name),
                mark.word == "offers" ? 1 : 0)
          << word;
    }
  }

  void check_signature(const Mark& mark) {
    std::string text;
    if (const std::optional<SignatureHelp> help = signature_help(shader_of(mark), mark.cursor())) {
      const CallSignature& signature = help->signatures.at(help->active_signature);
      const ByteRange active = signature.parameters.at(help->active_parameter);
      text = std::string(signature.text).insert(active.end, ">").insert(active.begin, "<");
    }
    EXPECT_EQ(text, mark.text);
  }

  void check_problem(const Mark& mark) {
    std::multiset<std::string> found;
    for (const Problem& problem : shaders_[0].problems) {
      found.insert(format("{} {}", place(problem.range), problem.name));
    }
    std::multiset<std::string> expected;
    for (const Mark& each : file_.marks) {
      if (each.word == "problem") {
        expected.insert(format("{} {}", place(each.range), each.text));
      }
    }
    EXPECT_EQ(found, expected) << mark.text;
  }

  // The fix must take its problem away, and bring no other.
  void check_fix(const Mark& mark) {
    const std::vector<Problem>& problems = shaders_[0].problems;
    const auto problem = std::ranges::find(problems, mark.range, &Problem::range);
    ASSERT_NE(problem, problems.end());
    ASSERT_FALSE(problem->fixes.empty());
    EXPECT_EQ(problem->fixes[0].title, mark.text);
    EXPECT_EQ(edited({problem->fixes[0].edit}).shaders_[0].problems.size(), problems.size() - 1);
  }

  void check_color(const Mark& mark) {
    std::string text;
    for (const ClassifiedName& name : classify_names(shader_of(mark), mark.range.file)) {
      if (name.range == mark.range.bytes) {
        text = format("{}{}{}{}", kKindNames[static_cast<size_t>(name.kind)],
                      name.declares ? " declared" : "", name.is_read_only ? " read-only" : "",
                      name.is_builtin ? " built-in" : "");
      }
    }
    EXPECT_EQ(text, mark.text);
  }

  void check_hint(const Mark& mark) {
    const std::vector<InlayHint> hints = inlay_hints(shader_of(mark), mark.range.file);
    EXPECT_EQ(hints.size(), count_marks("hint", mark.range.file));
    const auto hint = std::ranges::find(hints, mark.range.bytes.begin, &InlayHint::offset);
    EXPECT_EQ(hint != hints.end() ? hint->text : "", mark.text);
  }

  void check_outline(const Mark& mark) {
    std::map<size_t, std::string> entries;
    const auto add = [&](const OutlineEntry& entry, const std::string& owner) {
      const std::string& text = file_.texts.at(mark.range.file);
      entries[entry.name_range.begin] =
          format("{} {}{}, to '{}'", kKindNames[static_cast<size_t>(entry.kind)], owner, entry.name,
                 text[entry.whole.end - 1]);
    };
    for (const OutlineEntry& entry : outline(shader_of(mark), mark.range.file)) {
      add(entry, "");
      for (const OutlineEntry& member : entry.members) {
        add(member, entry.name + ".");
      }
    }
    EXPECT_EQ(entries.size(), count_marks("outline", mark.range.file));
    EXPECT_EQ(entries[mark.range.bytes.begin], mark.text);
  }

  void check_lines(const Mark& mark) {
    std::vector<ByteRange> ranges;
    for (const Fold& fold : folds(shader_of(mark), mark.range.file)) {
      ranges.push_back(fold.range);
    }
    ranges = mark.word == "fold" ? ranges : inactive_ranges(shader_of(mark), mark.range.file);
    EXPECT_EQ(ranges.size(), count_marks(mark.word, mark.range.file));
    const std::string& text = file_.texts.at(mark.range.file);
    // A mark cannot point at the first two columns, so it names only the line.
    const size_t line = text.rfind('\n', mark.range.bytes.begin) + 1;
    const auto range =
        std::ranges::find_if(ranges, [&](ByteRange each) { return each.begin >= line; });
    ASSERT_NE(range, ranges.end());
    const std::string covered = text.substr(range->begin, range->end - range->begin);
    EXPECT_EQ(format("{} lines", std::ranges::count(covered, '\n') + 1), mark.text);
  }

  MarkedFile file_;
  std::vector<Analysis> shaders_;
};

std::vector<std::string> marked_files() {
  std::vector<std::string> names;
  for (const fs::path& path : fs::recursive_directory_iterator(kMarkedFolder)) {
    if (!fs::is_directory(path)) {
      names.push_back(path.lexically_relative(kMarkedFolder).generic_string());
    }
  }
  std::ranges::sort(names);
  return names;
}

class Marks : public testing::TestWithParam<std::string> {};

TEST_P(Marks, Hold) {
  const fs::path path = fs::path(kMarkedFolder) / GetParam();
  for (const Saved saved : {Saved::Plainly, Saved::AsOnWindows}) {
    SCOPED_TRACE(saved == Saved::Plainly ? "as written" : "with a byte order mark and CRLF");
    MarkedShaders(read_marked_file(path.filename().string(), read_file(path.string()), saved))
        .check_marks();
    if (HasFailure()) {
      return;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Editor, Marks, testing::ValuesIn(marked_files()), [](const auto& test) {
  std::string name = test.param;
  std::ranges::replace_if(name, [](char byte) { return byte == '/' || byte == '.'; }, '_');
  return name;
});

}  // namespace
}  // namespace gliss::test

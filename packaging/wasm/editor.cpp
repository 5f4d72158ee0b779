// The playground's second module: the language server's queries, with answers in JSON.

#include <string>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include "gliss/analysis.h"
#include "gliss/names.h"

namespace gliss {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kFile = "shader";

// The page has one shader, and asks one question at a time.
struct Page {
  Analysis analysis;
  std::string answer;
};

Page& page() {
  static Page only;
  return only;
}

const char* answer(const Json& value) {
  page().answer = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  return page().answer.c_str();
}

Json describe(ByteRange range) { return {{"from", range.begin}, {"to", range.end}}; }

Json describe(const Problem& problem) {
  Json fixes = Json::array();
  for (const QuickFix& fix : problem.fixes) {
    fixes.push_back(
        {{"title", fix.title}, {"range", describe(fix.edit.range.bytes)}, {"text", fix.edit.text}});
  }
  return {{"range", describe(problem.range.file == kFile ? problem.range.bytes : ByteRange{})},
          {"isError", problem.severity == Severity::Error},
          {"name", problem.name},
          {"message", problem.message},
          {"fixes", std::move(fixes)}};
}

}  // namespace
}  // namespace gliss

using namespace gliss;

extern "C" {

// The dialect and the target are positions in their enums. The version, which may be empty, is for
// a shader that states none.
const char* editor_analyze(const char* text, size_t size, const char* stage, int dialect,
                           int target, const char* version, const char* preamble) {
  const CompileOptions options = {.stage = find_stage(stage),
                                  .target = {static_cast<TargetEnv>(target)},
                                  .dialect = static_cast<Dialect>(dialect),
                                  .default_version = find_language_version(version),
                                  .preamble = preamble,
                                  .warnings = {.enabled = OptionalWarnings::all()}};
  page().analysis = analyze({kFile, {text, size}}, options);
  Json problems = Json::array();
  for (const Problem& problem : page().analysis.problems) {
    problems.push_back(describe(problem));
  }
  return answer(problems);
}

const char* editor_complete(size_t offset) {
  const Completions found = complete(page().analysis, {kFile, offset});
  Json items = Json::array();
  for (const Completion& item : found.items) {
    items.push_back({{"name", item.name},
                     {"kind", item.kind},
                     {"detail", item.detail},
                     {"documentation", item.documentation}});
  }
  return answer({{"word", describe(found.word)}, {"items", std::move(items)}});
}

const char* editor_hover(size_t offset) {
  const std::optional<Hover> found = hover(page().analysis, {kFile, offset});
  if (!found) {
    return answer(nullptr);
  }
  return answer({{"word", describe(found->word)},
                 {"declaration", found->declaration},
                 {"expansion", found->expansion},
                 {"facts", found->facts},
                 {"documentation", found->documentation}});
}
}

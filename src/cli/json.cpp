#include "cli/json.h"

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include "base/printable.h"
#include "cli/error.h"

namespace gliss::cli {
namespace {

using Json = nlohmann::ordered_json;

Json describe(Severity severity, const std::string& message, const SourceRange& range) {
  Json object = {{"severity", severity_name(severity)}, {"message", message}};
  if (!range.file.empty()) {
    object["file"] = range.file;
  }
  if (range.column > 0) {
    object["line"] = range.line;
    object["column"] = range.column;
    object["end_line"] = range.end_line;
    object["end_column"] = range.end_column;
  }
  return object;
}

}  // namespace

std::string diagnostics_as_json(std::span<const Diagnostic> diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    Json object = describe(diagnostic.severity, diagnostic.message, diagnostic.range);
    if (!diagnostic.name.empty()) {
      object["name"] = diagnostic.name;
    }
    Json& notes = object["notes"] = Json::array();
    for (const Note& note : diagnostic.notes) {
      notes.push_back(describe(Severity::Note, note.message, note.range));
    }
    text.append(object.dump(-1, ' ', false, Json::error_handler_t::replace)).append("\n");
  }
  return text;
}

std::vector<DatabaseEntry> read_compilation_database(std::string_view name, std::string_view text) {
  std::vector<DatabaseEntry> entries;
  try {
    for (const Json& object : Json::parse(text)) {
      DatabaseEntry& entry = entries.emplace_back();
      entry.directory = object.value("directory", "");
      if (object.contains("arguments")) {
        object.at("arguments").get_to(entry.arguments);
      } else {
        object.at("command").get_to(entry.command);
      }
    }
  } catch (const Json::exception& error) {
    fail("'{}' is not a compilation database: {}", name, error.what());
  }
  return entries;
}

}  // namespace gliss::cli

#include "cli/json.h"

#include <algorithm>
#include <initializer_list>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include "base/printable.h"
#include "cli/error.h"
#include "cli/jobs/command_words.h"
#include "cli/jobs/project_file.h"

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

constexpr uint64_t kProjectVersion = 1;

// A misspelt key would otherwise have no effect, and nobody would know why.
void check_keys(const Json& object, std::string_view what,
                std::initializer_list<std::string_view> keys) {
  if (!object.is_object()) {
    fail("{} must be an object", what);
  }
  for (const auto& item : object.items()) {
    if (std::ranges::find(keys, item.key()) == keys.end()) {
      fail("{} has the unknown key '{}'", what, item.key());
    }
  }
}

// A single string is a list of one.
std::vector<std::string> texts_at(const Json& object, const char* key) {
  const auto value = object.find(key);
  const auto is_text = [](const Json& item) { return item.is_string(); };
  if (value == object.end() || !(value->is_string() || value->is_array()) ||
      !std::all_of(value->begin(), value->end(), is_text)) {
    fail("'{}' must be a string or a list of strings", key);
  }
  return {value->begin(), value->end()};
}

ProjectRule parse_rule(const Json& object) {
  check_keys(object, "a rule", {"files", "flags"});
  ProjectRule rule{texts_at(object, "files"), texts_at(object, "flags")};
  if (object["flags"].is_string()) {
    rule.flags = split_command(rule.flags.front());
  }
  return rule;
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

Project parse_project(std::string_view text) {
  Json object;
  try {
    object = Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Json::exception& error) {
    fail("it is not JSON: {}", error.what());
  }
  // First, since a later version may have any keys.
  const auto version = object.find("version");
  if (version == object.end() || !version->is_number_unsigned() || *version == 0) {
    fail("it must be an object with \"version\": {}", kProjectVersion);
  }
  if (*version > kProjectVersion) {
    fail("it has version {}, and this gliss reads versions up to {}: install a later gliss",
         version->get<uint64_t>(), kProjectVersion);
  }
  check_keys(object, "it", {"version", "jobs", "rules"});
  Project project;
  if (object.contains("jobs")) {
    project.job_lists = texts_at(object, "jobs");
  }
  if (const auto rules = object.find("rules"); rules != object.end()) {
    if (!rules->is_array()) {
      fail("'rules' must be a list");
    }
    for (const Json& rule : *rules) {
      project.rules.push_back(parse_rule(rule));
    }
  }
  return project;
}

}  // namespace gliss::cli

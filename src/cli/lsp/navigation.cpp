// Definitions, references and renaming.

#include "cli/lsp/requests.h"

namespace gliss::cli::lsp {
namespace {

[[noreturn]] void refuse_rename(const std::string& reason) {
  throw ResponseError{ErrorCode::RequestFailed, "Cannot rename: " + reason};
}

}  // namespace

Json answer_definition(const Request& request) {
  const Asked asked(request);
  Places places(request, {&asked.view.analysis, 1});
  Json locations = Json::array();
  for (const FileRange& range : find_definitions(asked.view.analysis, asked.cursor())) {
    locations.push_back(places.location(range));
  }
  return locations;
}

Json answer_references(const Request& request) {
  const Asked asked(request);
  const bool wants_declarations = member_at(request.params, "/context/includeDeclaration") == true;
  const std::vector<Analysis> shaders = request.workspace.readers_of(asked.cursor(), "").shaders;
  Places places(request, shaders);
  Json locations = Json::array();
  for (const Reference& reference : find_references(shaders, asked.cursor())) {
    if (wants_declarations || !reference.declares) {
      locations.push_back(places.location(reference.range));
    }
  }
  return locations;
}

Json answer_highlights(const Request& request) {
  const Asked asked(request);
  Json highlights = Json::array();
  for (const Reference& reference : find_references({&asked.view.analysis, 1}, asked.cursor())) {
    if (reference.range.file == asked.name) {
      highlights.push_back({{"range", asked.lines.range(reference.range.bytes)}});
    }
  }
  return highlights;
}

Json answer_prepare_rename(const Request& request) {
  const Asked asked(request);
  const RenameResult result = prepare_rename(asked.view.analysis, asked.cursor());
  if (!result.refusal.empty()) {
    refuse_rename(result.refusal);
  }
  return asked.lines.range(result.word);
}

Json answer_rename(const Request& request) {
  const Asked asked(request);
  const auto& new_name = request.params.at("newName").get_ref<const std::string&>();
  const Workspace::Readers readers = request.workspace.readers_of(asked.cursor(), new_name);
  const RenameResult result = rename(readers.shaders, asked.cursor(), new_name);
  if (!result.refusal.empty()) {
    refuse_rename(result.refusal);
  }
  if (!readers.is_complete) {
    refuse_rename("the workspace has too many files to find every shader that includes this name");
  }
  return Places(request, readers.shaders).workspace_edit(result.edits);
}

}  // namespace gliss::cli::lsp

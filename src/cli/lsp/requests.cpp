#include "cli/lsp/requests.h"

#include <utility>

namespace gliss::cli::lsp {

std::string document_name(const Json& params) {
  return Documents::name_of(params.at("textDocument").at("uri").get_ref<const std::string&>());
}

Asked::Asked(const Request& request)
    : params(request.params),
      name(document_name(params)),
      view(request.workspace.view_of(name)),
      lines(analyzed_text(view.analysis, name), request.client.encoding) {}

Json Places::range(const FileRange& place) {
  auto lines = lines_.find(place.file);
  if (lines == lines_.end()) {
    const std::string_view text = text_in(shaders_, place.file);
    lines = lines_.try_emplace(place.file, text, request_.client.encoding).first;
  }
  return lines->second.range(place.bytes);
}

Json Places::location(const FileRange& place) {
  return {{"uri", request_.workspace.documents().uri_of(place.file)}, {"range", range(place)}};
}

Json Places::workspace_edit(std::span<const TextEdit> edits) {
  const Documents& documents = request_.workspace.documents();
  std::map<std::string, Json> by_file;
  for (const TextEdit& edit : edits) {
    by_file[edit.range.file].push_back({{"range", range(edit.range)}, {"newText", edit.text}});
  }
  // With versions, a client refuses edits to a text that has changed since.
  const bool has_versions = request_.client.takes_versioned_edits;
  Json changes = has_versions ? Json::array() : Json::object();
  for (auto& [file, list] : by_file) {
    const Document* open = documents.find(file);
    if (has_versions) {
      const Json version = open != nullptr ? Json(open->version) : Json();
      changes.push_back({{"textDocument", {{"uri", documents.uri_of(file)}, {"version", version}}},
                         {"edits", std::move(list)}});
    } else {
      changes[documents.uri_of(file)] = std::move(list);
    }
  }
  return {{has_versions ? "documentChanges" : "changes", std::move(changes)}};
}

}  // namespace gliss::cli::lsp

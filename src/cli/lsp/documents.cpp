#include "cli/lsp/documents.h"

#include <cerrno>
#include <filesystem>
#include <iterator>
#include <utility>

#include <utf8/unchecked.h>

#include "base/byte_order_mark.h"
#include "cli/lsp/paths.h"

namespace gliss::cli::lsp {

std::string Documents::name_of(std::string_view uri) {
  const std::optional<std::string> path = path_of_uri(uri);
  // The prefix keeps a URI that looks like a path from being taken for one.
  return path ? canonical_path(*path) : "document:" + std::string(uri);
}

bool Documents::is_file(std::string_view name) { return !name.starts_with("document:"); }

std::string Documents::uri_of(const std::string& name) const {
  if (const Document* document = find(name)) {
    return document->uri;
  }
  // A workspace that is reached through a link must not seem to have a second copy of each file.
  const std::optional<std::string> folder = folder_around(name);
  if (!folder || folders.at(*folder) == *folder) {
    return uri_of_path(name);
  }
  const std::filesystem::path inside = std::filesystem::path(name).lexically_relative(*folder);
  return uri_of_path((folders.at(*folder) / inside).generic_string());
}

const Document* Documents::find(const std::string& name) const {
  const auto found = open.find(name);
  return found != open.end() ? &found->second : nullptr;
}

FileContents Documents::read(const std::string& name) const {
  if (const Document* document = find(name)) {
    return {document->text};
  }
  // A pipe or a device could keep the server waiting for ever, or be its own input.
  std::error_code error;
  if (!is_file(name) || !std::filesystem::is_regular_file(name, error)) {
    return {.error = ENOENT};
  }
  FileContents contents = try_to_read(name);
  // Positions must be those of the text that an editor would show.
  const std::string_view bytes = without_byte_order_mark(contents.text);
  std::string text;
  utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
  return {std::move(text), contents.error};
}

void Documents::add_folder(std::string_view uri) {
  if (const std::optional<std::string> path = path_of_uri(uri)) {
    folders[canonical_path(*path)] = *path;
  }
}

void Documents::remove_folder(std::string_view uri) { folders.erase(name_of(uri)); }

std::optional<std::string> Documents::folder_around(std::string_view name) const {
  for (const auto& [folder, spelling] : folders) {
    if (is_under(name, folder)) {
      return folder;
    }
  }
  return std::nullopt;
}

DocumentIncluder::DocumentIncluder(const Documents& documents, const IncludeSearch& search,
                                   const std::string& name, const std::string& source)
    : search_(search),
      files_(
          [&documents](const std::string& path) { return documents.read(canonical_path(path)); }),
      includer_(search, files_),
      spellings_{{name, source}} {}

IncludeResult DocumentIncluder::include(const IncludeRequest& request) {
  IncludeRequest as_compiled = request;
  if (const auto spelling = spellings_.find(request.requester); spelling != spellings_.end()) {
    as_compiled.requester = spelling->second;
  }
  IncludeResult result = includer_.include(as_compiled);
  if (result.found()) {
    std::string name = canonical_path(path_from(search_.working_folder, result.resolved_name));
    spellings_.try_emplace(name, result.resolved_name);
    result.resolved_name = std::move(name);
  }
  return result;
}

}  // namespace gliss::cli::lsp

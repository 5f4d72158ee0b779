// The answers to the protocol's requests, which put those of gliss/analysis.h into its shapes.
// Each throws ResponseError, or the JSON library's exception for a parameter that is malformed.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "cli/lsp/positions.h"
#include "cli/lsp/protocol.h"
#include "cli/lsp/workspace.h"

namespace gliss::cli::lsp {

struct Request {
  Workspace& workspace;
  const ClientCapabilities& client;
  const Json& params;
};

// Of the parameters' "textDocument".
std::string document_name(const Json& params);

// The document that a request is about, in its shader.
struct Asked {
  explicit Asked(const Request& request);

  // At the parameters' "position".
  Cursor cursor() const { return {name, lines.offset_of(params.at("position"))}; }

  const Json& params;
  std::string name;
  View view;
  Lines lines;
};

// Places in any of the files that some shaders read. The shaders must outlive it.
class Places {
 public:
  Places(const Request& request, std::span<const Analysis> shaders)
      : request_(request), shaders_(shaders) {}

  Json range(const FileRange& place);
  Json location(const FileRange& place);
  Json workspace_edit(std::span<const TextEdit> edits);

 private:
  const Request& request_;
  std::span<const Analysis> shaders_;
  std::map<std::string, Lines> lines_;
};

// diagnostics.cpp
Json diagnostics_of(const Request& request, const std::string& name);
Json answer_code_actions(const Request& request);

// typing.cpp
Json answer_completion(const Request& request);
Json answer_signature_help(const Request& request);

// hover.cpp
Json answer_hover(const Request& request);

// navigation.cpp
Json answer_definition(const Request& request);
Json answer_references(const Request& request);
Json answer_highlights(const Request& request);
Json answer_prepare_rename(const Request& request);
Json answer_rename(const Request& request);

// structure.cpp
Json answer_document_symbols(const Request& request);
Json answer_workspace_symbols(const Request& request);
Json answer_folding_ranges(const Request& request);
Json answer_inlay_hints(const Request& request);

// semantic_tokens.cpp
Json answer_semantic_tokens(const Request& request);

}  // namespace gliss::cli::lsp

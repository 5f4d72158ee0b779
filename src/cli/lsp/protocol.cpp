#include "cli/lsp/protocol.h"

#include <algorithm>
#include <string_view>

#include "cli/lsp/semantic_tokens.h"

namespace gliss::cli::lsp {
namespace {

// In the order of Encoding.
constexpr const char* kEncodingNames[] = {"utf-8", "utf-16", "utf-32"};

bool lists(const Json& list, const Json& item) {
  return list.is_array() && std::find(list.begin(), list.end(), item) != list.end();
}

// The client lists them in the order that it prefers.
Encoding choose_encoding(const Json& offered) {
  for (const Json& name : offered) {
    const auto* const known =
        std::ranges::find_if(kEncodingNames, [&](const char* each) { return name == each; });
    if (known != std::end(kEncodingNames)) {
      return static_cast<Encoding>(known - kEncodingNames);
    }
  }
  return Encoding::Utf16;
}

}  // namespace

const Json& member_at(const Json& object, const char* path) {
  static const Json kNull;
  const Json::json_pointer pointer(path);
  return object.contains(pointer) ? object.at(pointer) : kNull;
}

ClientCapabilities read_capabilities(const Json& capabilities) {
  constexpr int kUnnecessaryTag = 1;
  const auto at = [&](const char* path) -> const Json& { return member_at(capabilities, path); };
  const auto has = [&](const char* path) { return at(path) == true; };
  return {
      .encoding = choose_encoding(at("/general/positionEncodings")),
      .takes_markdown_hover = at("/textDocument/hover/contentFormat/0") == "markdown",
      .takes_related_information = has("/textDocument/publishDiagnostics/relatedInformation"),
      .takes_diagnostic_tags =
          lists(at("/textDocument/publishDiagnostics/tagSupport/valueSet"), kUnnecessaryTag),
      .takes_parameter_offsets = has("/textDocument/signatureHelp/signatureInformation/"
                                     "parameterInformation/labelOffsetSupport"),
      .takes_nested_symbols = has("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
      .takes_later_symbol_kinds = at("/textDocument/documentSymbol/symbolKind/valueSet").is_array(),
      .takes_later_completion_kinds =
          at("/textDocument/completion/completionItemKind/valueSet").is_array(),
      .takes_code_actions = at("/textDocument/codeAction/codeActionLiteralSupport").is_object(),
      .takes_versioned_edits = has("/workspace/workspaceEdit/documentChanges"),
      .prepares_rename = has("/textDocument/rename/prepareSupport"),
      .watches_files = has("/workspace/didChangeWatchedFiles/dynamicRegistration"),
      .refreshes_tokens = has("/workspace/semanticTokens/refreshSupport"),
      .refreshes_hints = has("/workspace/inlayHint/refreshSupport"),
  };
}

Json server_capabilities(const ClientCapabilities& client) {
  Json capabilities = Json::parse(R"json({
    "textDocumentSync": {"openClose": true, "change": 2, "save": true},
    "completionProvider": {"triggerCharacters": [".", "#", "(", "\"", "<", "/"]},
    "signatureHelpProvider": {"triggerCharacters": ["(", ","], "retriggerCharacters": [")"]},
    "hoverProvider": true,
    "definitionProvider": true,
    "referencesProvider": true,
    "documentHighlightProvider": true,
    "renameProvider": true,
    "documentSymbolProvider": true,
    "workspaceSymbolProvider": true,
    "foldingRangeProvider": true,
    "inlayHintProvider": true,
    "semanticTokensProvider": {"full": true},
    "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}}
  })json");
  capabilities["positionEncoding"] = kEncodingNames[static_cast<size_t>(client.encoding)];
  capabilities["semanticTokensProvider"]["legend"] = semantic_token_legend();
  // The protocol allows these two forms only for a client that has asked for them.
  if (client.prepares_rename) {
    capabilities["renameProvider"] = {{"prepareProvider", true}};
  }
  if (client.takes_code_actions) {
    capabilities["codeActionProvider"]["codeActionKinds"] = Json::array({"quickfix"});
  }
  return capabilities;
}

}  // namespace gliss::cli::lsp

// Symbols, folds and inlay hints.

#include <algorithm>
#include <cctype>

#include "cli/lsp/requests.h"

namespace gliss::cli::lsp {
namespace {

constexpr size_t kMostWorkspaceSymbols = 500;

// The protocol's SymbolKind.
enum class SymbolKind : uint8_t {
  Class = 5,
  Field = 8,
  Interface = 11,
  Function = 12,
  Variable = 13,
  Constant = 14,
  Struct = 23,
};

SymbolKind symbol_kind(NameKind kind, const ClientCapabilities& client) {
  switch (kind) {
    case NameKind::Member:
      return SymbolKind::Field;
    case NameKind::Function:
      return SymbolKind::Function;
    case NameKind::Struct:
      return client.takes_later_symbol_kinds ? SymbolKind::Struct : SymbolKind::Class;
    case NameKind::Block:
      return SymbolKind::Interface;
    case NameKind::Constant:
    case NameKind::Macro:
      return SymbolKind::Constant;
    default:
      return SymbolKind::Variable;
  }
}

Json nested_symbol(const OutlineEntry& entry, const Lines& lines,
                   const ClientCapabilities& client) {
  Json symbol = {{"name", entry.name},
                 {"detail", entry.detail},
                 {"kind", static_cast<int>(symbol_kind(entry.kind, client))},
                 {"range", lines.range(entry.whole)},
                 {"selectionRange", lines.range(entry.name_range)}};
  for (const OutlineEntry& member : entry.members) {
    symbol["children"].push_back(nested_symbol(member, lines, client));
  }
  return symbol;
}

// Whether some word of the text has the query's letters in order, in either case.
bool matches(std::string_view query, std::string_view text) {
  size_t matched = 0;
  for (size_t index = 0; index < text.size() && matched < query.size(); ++index) {
    const auto byte = static_cast<unsigned char>(text[index]);
    if (std::isalnum(byte) == 0 && byte != '_') {
      matched = 0;
    } else if (std::tolower(byte) == std::tolower(static_cast<unsigned char>(query[matched]))) {
      ++matched;
    }
  }
  return matched == query.size();
}

void add_flat_symbols(const Request& request, const Analysis& analysis, const std::string& file,
                      std::string_view query, Json& symbols) {
  Places places(request, {&analysis, 1});
  const auto add = [&](const OutlineEntry& entry, const std::string& container) {
    if (matches(query, entry.name)) {
      symbols.push_back({{"name", entry.name},
                         {"kind", static_cast<int>(symbol_kind(entry.kind, request.client))},
                         {"location", places.location({file, entry.name_range})},
                         {"containerName", container}});
    }
  };
  for (const OutlineEntry& entry : outline(analysis, file)) {
    add(entry, "");
    for (const OutlineEntry& member : entry.members) {
      add(member, entry.name);
    }
  }
}

}  // namespace

Json answer_document_symbols(const Request& request) {
  const Asked asked(request);
  Json symbols = Json::array();
  if (!request.client.takes_nested_symbols) {
    add_flat_symbols(request, asked.view.analysis, asked.name, "", symbols);
    return symbols;
  }
  for (const OutlineEntry& entry : outline(asked.view.analysis, asked.name)) {
    symbols.push_back(nested_symbol(entry, asked.lines, request.client));
  }
  return symbols;
}

// Nothing is kept between queries: a file is analysed only if it has a word that matches.
Json answer_workspace_symbols(const Request& request) {
  const auto& query = request.params.at("query").get_ref<const std::string&>();
  Json symbols = Json::array();
  for (const std::string& file : request.workspace.shader_files()) {
    if (symbols.size() >= kMostWorkspaceSymbols) {
      break;
    }
    const std::string text = request.workspace.documents().read(file).text;
    if (matches(query, text)) {
      add_flat_symbols(request, request.workspace.view_alone(file, text).analysis, file, query,
                       symbols);
    }
  }
  return symbols;
}

Json answer_folding_ranges(const Request& request) {
  const Asked asked(request);
  Json ranges = Json::array();
  for (const Fold& fold : folds(asked.view.analysis, asked.name)) {
    Json range = {{"startLine", asked.lines.line_position(fold.range.begin).line},
                  {"endLine", asked.lines.line_position(fold.range.end).line}};
    if (fold.kind != FoldKind::Braces) {
      range["kind"] = fold.kind == FoldKind::Comment ? "comment" : "region";
    }
    ranges.push_back(std::move(range));
  }
  return ranges;
}

Json answer_inlay_hints(const Request& request) {
  constexpr int kParameterHint = 2;
  const Asked asked(request);
  const ByteRange range = asked.lines.bytes_of(request.params.at("range"));
  Json hints = Json::array();
  for (const InlayHint& each : inlay_hints(asked.view.analysis, asked.name)) {
    if (each.offset < range.begin || each.offset > range.end) {
      continue;
    }
    Json hint = {{"position", asked.lines.position(each.offset)}, {"label", each.text}};
    if (each.kind == HintKind::ParameterName) {
      hint["kind"] = kParameterHint;
    }
    hint[each.kind == HintKind::ParameterName ? "paddingRight" : "paddingLeft"] = true;
    hints.push_back(std::move(hint));
  }
  return hints;
}

}  // namespace gliss::cli::lsp

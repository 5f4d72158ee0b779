// What the parts of the server share: JSON, errors, and what the client has said that it can do.
#pragma once

#include <cstdint>
#include <string>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

namespace gliss::cli::lsp {

using Json = nlohmann::json;

enum class ErrorCode : int {
  ParseError = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  InternalError = -32603,
  ServerNotInitialized = -32002,
  RequestCancelled = -32800,
  RequestFailed = -32803,
};

// Thrown by a handler, and sent as its response.
struct ResponseError {
  ErrorCode code = ErrorCode::InternalError;
  std::string message;
};

// What a position's `character` counts.
enum class Encoding : uint8_t { Utf8, Utf16, Utf32 };

struct ClientCapabilities {
  Encoding encoding = Encoding::Utf16;
  bool takes_markdown_hover = false;
  bool takes_related_information = false;
  bool takes_diagnostic_tags = false;
  bool takes_parameter_offsets = false;
  bool takes_nested_symbols = false;
  // Those of the protocol's first version have no kinds for structs, constants and folders.
  bool takes_later_symbol_kinds = false;
  bool takes_later_completion_kinds = false;
  bool takes_code_actions = false;
  bool takes_versioned_edits = false;
  bool prepares_rename = false;
  bool watches_files = false;
  bool refreshes_tokens = false;
  bool refreshes_hints = false;
};

// Takes `initialize`'s "capabilities". What is missing or malformed counts as not supported.
ClientCapabilities read_capabilities(const Json& capabilities);
Json server_capabilities(const ClientCapabilities& client);

// The member at a path such as "/textDocument/hover", or null.
const Json& member_at(const Json& object, const char* path);

}  // namespace gliss::cli::lsp

#include "cli/lsp/server.h"

#include <exception>
#include <optional>
#include <utility>

#include "cli/error.h"
#include "cli/lsp/requests.h"
#include "gliss/names.h"

namespace gliss::cli::lsp {
namespace {

struct Method {
  std::string_view name;
  Json (*answer)(const Request& request);
};

constexpr Method kMethods[] = {
    {"textDocument/completion", answer_completion},
    {"textDocument/signatureHelp", answer_signature_help},
    {"textDocument/hover", answer_hover},
    {"textDocument/definition", answer_definition},
    {"textDocument/references", answer_references},
    {"textDocument/documentHighlight", answer_highlights},
    {"textDocument/prepareRename", answer_prepare_rename},
    {"textDocument/rename", answer_rename},
    {"textDocument/codeAction", answer_code_actions},
    {"textDocument/documentSymbol", answer_document_symbols},
    {"workspace/symbol", answer_workspace_symbols},
    {"textDocument/foldingRange", answer_folding_ranges},
    {"textDocument/inlayHint", answer_inlay_hints},
    {"textDocument/semanticTokens/full", answer_semantic_tokens},
};

// Gives what `work` threw, if anything, as the protocol's error.
template <typename Work>
std::optional<ResponseError> failure_of(const Work& work) {
  try {
    work();
    return std::nullopt;
  } catch (const ResponseError& error) {
    return error;
  } catch (const Json::exception& error) {
    return ResponseError{ErrorCode::InvalidParams, error.what()};
  } catch (const CommandError& error) {
    return ResponseError{ErrorCode::InternalError, error.message};
  } catch (const std::exception& error) {
    return ResponseError{ErrorCode::InternalError, error.what()};
  }
}

std::vector<std::string> uris_of(const Json& folders) {
  std::vector<std::string> uris;
  for (const Json& folder : folders) {
    uris.push_back(folder.at("uri").get<std::string>());
  }
  return uris;
}

int64_t version_of(const Json& document) {
  const Json& version = document.at("version");
  if (!version.is_number_integer()) {
    throw ResponseError{ErrorCode::InvalidParams, "a document's version must be an integer"};
  }
  return version.get<int64_t>();
}

}  // namespace

Server::Server(Client& client) : client_(client), workspace_([this] { throw_if_cancelled(); }) {}

void Server::handle(const Json& message) {
  const Json& id = member_at(message, "/id");
  const Json& method = member_at(message, "/method");
  const Json& params = member_at(message, "/params");
  const bool has_usable_id = id.is_string() || id.is_number_integer();
  if (!message.contains("method") && (message.contains("result") || message.contains("error"))) {
    // A response to one of the server's own requests.
    return;
  }
  if (!method.is_string() || (message.contains("id") && !has_usable_id)) {
    refuse(has_usable_id ? id : Json(),
           {ErrorCode::InvalidRequest, "the message is not a request"});
    return;
  }
  const auto& name = method.get_ref<const std::string&>();
  if (!has_usable_id) {
    if (const std::optional<ResponseError> error = failure_of([&] { take_note(name, params); })) {
      log(MessageType::Error, format("{}: {}", name, error->message));
    }
    return;
  }
  // So that a client which never pauses still gets them.
  publish_diagnostics();
  can_be_cancelled_ = true;
  const std::optional<ResponseError> error = failure_of([&] {
    Json response = {{"jsonrpc", "2.0"}, {"id", id}};
    response["result"] = answer(name, params);
    client_.send(response);
  });
  can_be_cancelled_ = false;
  if (error) {
    refuse(id, *error);
  }
}

void Server::refuse(const Json& id, const ResponseError& error) {
  client_.send({{"jsonrpc", "2.0"},
                {"id", id},
                {"error", {{"code", static_cast<int>(error.code)}, {"message", error.message}}}});
}

void Server::throw_if_cancelled() {
  if (can_be_cancelled_ && client_.is_cancelled()) {
    throw ResponseError{ErrorCode::RequestCancelled, "the request was cancelled"};
  }
}

Json Server::answer(const std::string& method, const Json& params) {
  if (phase_ == Phase::Uninitialized) {
    if (method != "initialize") {
      throw ResponseError{ErrorCode::ServerNotInitialized, "'initialize' must come first"};
    }
    return initialize(params);
  }
  if (phase_ == Phase::ShutDown || method == "initialize") {
    throw ResponseError{ErrorCode::InvalidRequest, phase_ == Phase::ShutDown
                                                       ? "the server has been shut down"
                                                       : "the server is already initialized"};
  }
  if (method == "shutdown") {
    phase_ = Phase::ShutDown;
    return nullptr;
  }
  for (const Method& known : kMethods) {
    if (known.name == method) {
      throw_if_cancelled();
      return known.answer({workspace_, capabilities_, params});
    }
  }
  throw ResponseError{ErrorCode::MethodNotFound, format("gliss has no method '{}'", method)};
}

// The protocol has a server drop the notifications that it does not know, or gets too early.
void Server::take_note(const std::string& method, const Json& params) {
  if (phase_ != Phase::Running) {
    return;
  }
  if (method == "initialized") {
    watch_files();
  } else if (method == "textDocument/didOpen") {
    open_document(params);
  } else if (method == "textDocument/didChange") {
    change_document(params);
  } else if (method == "textDocument/didClose") {
    close_document(params);
  } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
    workspace_.forget_disk();
  } else if (method == "workspace/didChangeWorkspaceFolders") {
    const Json& event = params.at("event");
    workspace_.change_folders(uris_of(event.at("added")), uris_of(event.at("removed")));
  }
}

Json Server::initialize(const Json& params) {
  capabilities_ = read_capabilities(member_at(params, "/capabilities"));
  std::vector<std::string> folders = uris_of(member_at(params, "/workspaceFolders"));
  if (const Json& root = member_at(params, "/rootUri"); folders.empty() && root.is_string()) {
    folders.push_back(root.get<std::string>());
  }
  workspace_.change_folders(folders, {});
  phase_ = Phase::Running;
  return {{"capabilities", server_capabilities(capabilities_)},
          {"serverInfo", {{"name", "gliss"}, {"version", library_version()}}}};
}

void Server::watch_files() {
  if (!capabilities_.watches_files) {
    return;
  }
  std::string extensions = "glsl,glslh,glsli,h,inc";
  for (size_t stage = 0; stage < kStageCount; ++stage) {
    extensions.append(",").append(stage_extension(static_cast<Stage>(stage)));
  }
  Json registration = {{"id", "files"}, {"method", "workspace/didChangeWatchedFiles"}};
  for (const std::string& pattern :
       {format("**/*.{{{}}}", extensions),
        format("**/{{{},{},compile_commands.json}}", kProjectFileName, kShaderDatabaseName)}) {
    registration["registerOptions"]["watchers"].push_back({{"globPattern", pattern}});
  }
  ask("client/registerCapability", {{"registrations", Json::array({registration})}});
}

void Server::open_document(const Json& params) {
  const Json& document = params.at("textDocument");
  const auto& uri = document.at("uri").get_ref<const std::string&>();
  const std::string name = Documents::name_of(uri);
  workspace_.open(name, {uri, version_of(document), document.at("text").get<std::string>()});
  edited_.insert(name);
}

// The changes are made to a copy, so that a malformed one loses nothing.
void Server::change_document(const Json& params) {
  const std::string name = document_name(params);
  const Document* open = workspace_.documents().find(name);
  if (open == nullptr) {
    throw ResponseError{ErrorCode::InvalidParams, "the document is not open"};
  }
  Document changed = {open->uri, version_of(params.at("textDocument")), open->text};
  for (const Json& change : params.at("contentChanges")) {
    const Json& range = member_at(change, "/range");
    const ByteRange bytes = range.is_null()
                                ? ByteRange{0, changed.text.size()}
                                : Lines(changed.text, capabilities_.encoding).bytes_of(range);
    changed.text.replace(bytes.begin, bytes.end - bytes.begin,
                         change.at("text").get_ref<const std::string&>());
  }
  workspace_.open(name, std::move(changed));
  edited_.insert(name);
}

void Server::close_document(const Json& params) {
  const std::string name = document_name(params);
  if (const Document* open = workspace_.documents().find(name)) {
    notify("textDocument/publishDiagnostics", {{"uri", open->uri}, {"diagnostics", Json::array()}});
    workspace_.close(name);
    edited_.erase(name);
  }
}

void Server::publish_for(const std::string& name) {
  const std::optional<ResponseError> error = failure_of([&] {
    const Document& document = *workspace_.documents().find(name);
    Json params = {{"uri", document.uri}, {"version", document.version}};
    params["diagnostics"] = diagnostics_of({workspace_, capabilities_, params}, name);
    notify("textDocument/publishDiagnostics", std::move(params));
  });
  if (error) {
    log(MessageType::Error, format("cannot check '{}': {}", name, error->message));
  }
}

void Server::publish_diagnostics() {
  if (phase_ != Phase::Running) {
    return;
  }
  // Those that are being typed in come first.
  const std::set<std::string> edited = std::exchange(edited_, {});
  std::set<std::string> others = workspace_.take_changed();
  for (const std::string& name : edited) {
    others.erase(name);
    publish_for(name);
  }
  // Checking a shader may show that an open header belongs to it.
  others.merge(workspace_.take_changed());
  for (const std::string& name : others) {
    publish_for(name);
  }
  // A client asks again by itself only about the document that it has changed.
  if (!others.empty() && capabilities_.refreshes_tokens) {
    ask("workspace/semanticTokens/refresh", nullptr);
  }
  if (!others.empty() && capabilities_.refreshes_hints) {
    ask("workspace/inlayHint/refresh", nullptr);
  }
  for (const std::string& error : workspace_.take_settings_errors()) {
    if (shown_errors_.insert(error).second) {
      notify("window/showMessage",
             {{"type", static_cast<int>(MessageType::Warning)}, {"message", "gliss: " + error}});
    }
  }
}

void Server::notify(const char* method, Json params) {
  Json message = {{"jsonrpc", "2.0"}, {"method", method}};
  message["params"] = std::move(params);
  client_.send(message);
}

void Server::ask(const char* method, Json params) {
  Json message = {{"jsonrpc", "2.0"}, {"id", next_id_++}, {"method", method}};
  if (!params.is_null()) {
    message["params"] = std::move(params);
  }
  client_.send(message);
}

void Server::log(MessageType type, const std::string& text) {
  notify("window/logMessage", {{"type", static_cast<int>(type)}, {"message", text}});
}

}  // namespace gliss::cli::lsp

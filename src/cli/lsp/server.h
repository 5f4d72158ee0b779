// The protocol's rules: the server's life from `initialize` to `exit`, which message goes where,
// and that every request gets exactly one response.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "cli/lsp/protocol.h"
#include "cli/lsp/workspace.h"

namespace gliss::cli::lsp {

class Client {
 public:
  virtual ~Client() = default;
  virtual void send(const Json& message) = 0;
  // Whether the request that is being handled has been cancelled.
  virtual bool is_cancelled() = 0;
};

class Server {
 public:
  explicit Server(Client& client);

  // None of these throws.
  void handle(const Json& message);
  void refuse(const Json& id, const ResponseError& error);
  // For each document whose shader has changed since the last call.
  void publish_diagnostics();

  int exit_status() const { return phase_ == Phase::ShutDown ? 0 : 1; }

 private:
  enum class Phase : uint8_t { Uninitialized, Running, ShutDown };
  enum class MessageType : uint8_t { Error = 1, Warning = 2 };

  Json answer(const std::string& method, const Json& params);
  void take_note(const std::string& method, const Json& params);
  Json initialize(const Json& params);
  void watch_files();
  void open_document(const Json& params);
  void change_document(const Json& params);
  void close_document(const Json& params);
  void publish_for(const std::string& name);
  void throw_if_cancelled();

  void notify(const char* method, Json params);
  // The client's response is not needed.
  void ask(const char* method, Json params);
  void log(MessageType type, const std::string& text);

  Client& client_;
  Phase phase_ = Phase::Uninitialized;
  ClientCapabilities capabilities_;
  Workspace workspace_;
  // Those that the client has opened or edited since diagnostics were last published.
  std::set<std::string> edited_;
  std::set<std::string> shown_errors_;
  bool can_be_cancelled_ = false;
  int64_t next_id_ = 1;
};

}  // namespace gliss::cli::lsp

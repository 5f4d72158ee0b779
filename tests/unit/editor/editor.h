// An editor, as far as tests need one, with a language server on a thread of this process.
#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <ostream>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "cli/lsp/protocol.h"
#include "cli/lsp/serve.h"
#include "support/process.h"

NLOHMANN_JSON_NAMESPACE_BEGIN

inline void PrintTo(const json& value, std::ostream* stream) { *stream << value.dump(); }

NLOHMANN_JSON_NAMESPACE_END

namespace gliss::test {

using cli::lsp::Json;

std::string framed(std::string_view body);

// Files are named from `folder`, which is the workspace.
class Editor final : private cli::lsp::Channel {
 public:
  Editor();
  ~Editor() override;

  // Gives the server's capabilities.
  Json initialize(const Json& capabilities = Json::object());
  // Ends the input, and gives the exit status.
  int finish();

  void send_bytes(std::string_view bytes);
  void notify(const std::string& method, const Json& params);
  int start_request(const std::string& method, const Json& params);
  // The whole response. The id is null for one to a message that could not be read.
  Json response_to(const Json& id);
  Json request(const std::string& method, const Json& params);
  // "textDocument/METHOD" at the start of the first `text` in an open file. Gives the whole
  // response.
  Json ask(const std::string& method, const std::string& file, std::string_view text,
           Json params = Json::object());

  std::string uri(const std::string& file) const;
  void open(const std::string& file, const std::string& text);
  void replace_text(const std::string& file, const std::string& text);
  // The latest, once the server has handled all that was sent.
  Json diagnostics(const std::string& file);
  std::vector<std::string> diagnostic_names(const std::string& file);
  // The parameters of the server's messages so far.
  std::vector<Json> messages(std::string_view method);

  // While its output is held, the server can only read.
  void hold_output();
  void release_output_when_all_is_read();

  TemporaryFolder folder;

 private:
  size_t read(std::span<char> bytes) override;
  void write(std::string_view bytes) override;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<char> input_;
  bool has_ended_ = false;
  bool is_reader_waiting_ = false;
  bool holds_output_ = false;
  std::deque<Json> responses_;
  std::vector<Json> others_;
  std::map<std::string, std::string> texts_;
  int serial_ = 0;
  int status_ = -1;
  std::thread server_;
};

// In UTF-16, for a text whose lines end in "\n".
Json position_of(std::string_view text, size_t offset);

}  // namespace gliss::test

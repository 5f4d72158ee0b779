// Fuzzes the language server. Each line of the input is the body of a message, except that an input
// which starts with "Content" is sent as it is. The server only ever reads files.
#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/format.h"
#include "cli/lsp/protocol.h"
#include "cli/lsp/serve.h"
#include "fuzz/finding.h"

namespace gliss::test {
namespace {

class FuzzedClient final : public cli::lsp::Channel {
 public:
  explicit FuzzedClient(std::string_view input) {
    add_message(R"({"jsonrpc":"2.0","id":0,"method":"initialize","params":{}})");
    if (input.starts_with("Content")) {
      bytes_ += input;
      return;
    }
    while (!input.empty()) {
      const std::string_view line = input.substr(0, input.find('\n'));
      add_message(line);
      input.remove_prefix(std::min(line.size() + 1, input.size()));
    }
  }

  size_t read(std::span<char> bytes) override {
    const size_t count = bytes_.copy(bytes.data(), bytes.size(), sent_);
    sent_ += count;
    return count;
  }

  void write(std::string_view bytes) override {
    using cli::lsp::member_at;
    const auto message =
        cli::lsp::Json::parse(bytes.substr(bytes.find("\r\n\r\n")), nullptr, false);
    if (member_at(message, "/jsonrpc") != "2.0") {
      report_finding("the server must send JSON-RPC");
    }
    if (member_at(message, "/error/code") == cli::lsp::ErrorCode::InternalError) {
      report_finding(message.dump());
    }
  }

 private:
  void add_message(std::string_view body) {
    bytes_ += format("Content-Length: {}\r\n\r\n{}", body.size(), body);
  }

  std::string bytes_;
  size_t sent_ = 0;
};

}  // namespace
}  // namespace gliss::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  gliss::test::FuzzedClient client({reinterpret_cast<const char*>(data), size});
  gliss::cli::lsp::serve(client);
  return 0;
}

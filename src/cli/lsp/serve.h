// A language server (Language Server Protocol 3.17) on a stream of bytes.
//
// This folder is the only one that knows JSON-RPC, URIs and UTF-16. The answers themselves come
// from gliss/analysis.h.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace gliss::cli::lsp {

// One thread reads while another writes.
class Channel {
 public:
  virtual ~Channel() = default;
  // Waits for at least one byte. Gives 0 at the end.
  virtual size_t read(std::span<char> bytes) = 0;
  virtual void write(std::string_view bytes) = 0;
};

// Runs until `exit` or the end of the input, and gives the exit status.
int serve(Channel& channel);

}  // namespace gliss::cli::lsp

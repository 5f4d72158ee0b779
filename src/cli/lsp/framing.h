// The protocol's base layer: each message is a few header lines, an empty line, and a body.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/lsp/serve.h"

namespace gliss::cli::lsp {

struct Frame {
  std::string body;
  // If not empty, why there is no body. The next frame can still be read.
  std::string error;
};

class FrameReader {
 public:
  explicit FrameReader(Channel& channel) : channel_(channel) {}

  // Absent at the end of the input, be that inside a message.
  std::optional<Frame> next();

 private:
  bool fill();
  std::optional<std::string> read_line();

  Channel& channel_;
  std::string buffer_;
  // What has not been taken from it.
  std::string_view unread_;
};

void write_frame(Channel& channel, std::string_view body);

}  // namespace gliss::cli::lsp

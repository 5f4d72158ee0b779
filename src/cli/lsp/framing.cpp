#include "cli/lsp/framing.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "base/format.h"

namespace gliss::cli::lsp {
namespace {

constexpr uint64_t kMaxBodyBytes = uint64_t{256} << 20;
constexpr size_t kMaxHeaderBytes = 1024;
constexpr size_t kBufferBytes = 65536;

// The field is sought anywhere in the line: after a message with a wrong length, it follows what
// is left of that message, and reading picks up again there.
std::optional<uint64_t> length_in(std::string line) {
  constexpr std::string_view kField = "content-length:";
  std::ranges::transform(line, line.begin(), [](char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  });
  const size_t field = line.rfind(kField);
  if (field == std::string::npos) {
    return std::nullopt;
  }
  const size_t digits = std::min(line.find_first_not_of(" \t", field + kField.size()), line.size());
  uint64_t length = 0;
  const bool is_number =
      std::from_chars(line.data() + digits, line.data() + line.size(), length).ec == std::errc();
  return is_number ? std::optional(length) : std::nullopt;
}

}  // namespace

bool FrameReader::fill() {
  if (unread_.empty()) {
    buffer_.resize(kBufferBytes);
    unread_ = {buffer_.data(), channel_.read(buffer_)};
  }
  return !unread_.empty();
}

// Without its line break. Of a line that is too long, only the end is kept.
std::optional<std::string> FrameReader::read_line() {
  std::string line;
  while (fill()) {
    const size_t end = unread_.find('\n');
    line += unread_.substr(0, end);
    line.erase(0, line.size() - std::min(line.size(), kMaxHeaderBytes));
    unread_.remove_prefix(end == std::string_view::npos ? unread_.size() : end + 1);
    if (end != std::string_view::npos) {
      return line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
    }
  }
  return std::nullopt;
}

std::optional<Frame> FrameReader::next() {
  std::optional<uint64_t> length;
  for (bool has_header = false;;) {
    const std::optional<std::string> line = read_line();
    if (!line) {
      return std::nullopt;
    }
    if (line->empty() && has_header) {
      break;
    }
    has_header = has_header || !line->empty();
    if (const std::optional<uint64_t> stated = length_in(*line)) {
      length = stated;
    }
  }
  if (!length) {
    return Frame{.error = "the message has no valid Content-Length"};
  }
  Frame frame;
  if (*length > kMaxBodyBytes) {
    // Its body, if it has one, is passed over in the search for the next header.
    frame.error = format("a message can have at most {} bytes", kMaxBodyBytes);
    return frame;
  }
  while (frame.body.size() < *length) {
    if (!fill()) {
      return std::nullopt;
    }
    const std::string_view part =
        unread_.substr(0, static_cast<size_t>(*length) - frame.body.size());
    frame.body += part;
    unread_.remove_prefix(part.size());
  }
  return frame;
}

void write_frame(Channel& channel, std::string_view body) {
  channel.write(format("Content-Length: {}\r\n\r\n{}", body.size(), body));
}

}  // namespace gliss::cli::lsp

#include "cli/lsp/positions.h"

#include <algorithm>

#include "base/find_bytes.h"

namespace gliss::cli::lsp {
namespace {

bool continues_character(char byte) { return (static_cast<uint8_t>(byte) & 0xC0) == 0x80; }

uint64_t read_count(const Json& number) {
  if (!number.is_number_unsigned()) {
    throw ResponseError{ErrorCode::InvalidParams, "a line or a character must be 0 or more"};
  }
  return number.get<uint64_t>();
}

}  // namespace

Lines::Lines(std::string_view text, Encoding encoding)
    : text_(text), encoding_(encoding), starts_{0} {
  const char* end = text.data() + text.size();
  for (const char* at = find_any_of<'\n', '\r'>(text.data(), end); at != end;
       at = find_any_of<'\n', '\r'>(at, end)) {
    at += std::string_view(at, end).starts_with("\r\n") ? 2 : 1;
    starts_.push_back(static_cast<size_t>(at - text.data()));
  }
}

// A character's units all count at its first byte.
size_t Lines::units_of(char byte) const {
  if (encoding_ == Encoding::Utf8) {
    return 1;
  }
  if (continues_character(byte)) {
    return 0;
  }
  return encoding_ == Encoding::Utf16 && static_cast<uint8_t>(byte) >= 0xF0 ? 2 : 1;
}

size_t Lines::end_of_line(size_t line) const {
  if (line + 1 == starts_.size()) {
    return text_.size();
  }
  const size_t next = starts_[line + 1];
  return next - (text_.substr(0, next).ends_with("\r\n") ? 2 : 1);
}

size_t Lines::offset_of(const Json& position) const {
  const uint64_t line = read_count(position.at("line"));
  const uint64_t character = read_count(position.at("character"));
  if (line >= starts_.size()) {
    return text_.size();
  }
  const size_t end = end_of_line(static_cast<size_t>(line));
  size_t offset = starts_[static_cast<size_t>(line)];
  // An edit must not cut a character in two.
  for (uint64_t units = 0;
       offset < end && (units < character || continues_character(text_[offset]));) {
    units += units_of(text_[offset++]);
  }
  return offset;
}

ByteRange Lines::bytes_of(const Json& range) const {
  const ByteRange bytes = {offset_of(range.at("start")), offset_of(range.at("end"))};
  if (bytes.end < bytes.begin) {
    throw ResponseError{ErrorCode::InvalidParams, "a range ends before it starts"};
  }
  return bytes;
}

LinePosition Lines::line_position(size_t offset) const {
  offset = std::min(offset, text_.size());
  const auto line =
      static_cast<size_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin()) - 1;
  if (line != known_.line) {
    known_offset_ = starts_[line];
    known_ = {line, 0};
  }
  for (; known_offset_ < offset; ++known_offset_) {
    known_.character += units_of(text_[known_offset_]);
  }
  while (known_offset_ > offset) {
    known_.character -= units_of(text_[--known_offset_]);
  }
  return known_;
}

Json Lines::position(size_t offset) const {
  const LinePosition place = line_position(offset);
  return {{"line", place.line}, {"character", place.character}};
}

Json Lines::range(ByteRange bytes) const {
  return {{"start", position(bytes.begin)}, {"end", position(bytes.end)}};
}

}  // namespace gliss::cli::lsp

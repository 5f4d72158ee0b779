// Puts strings and characters together with at most one allocation, where `+` takes one for each.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

namespace gliss::text {

// A string or a character, for the length of one call.
class Piece : public std::string_view {
 public:
  Piece(const char& character) : std::string_view(&character, 1) {}
  Piece(const char* text) : std::string_view(text) {}
  Piece(std::string_view text) : std::string_view(text) {}
  Piece(const std::string& text) : std::string_view(text) {}
};

// As reserve(), but with room to spare, since an expression grows as it is put into larger ones.
void make_room(std::string& text, size_t size);

// No piece may lie within `text`.
void append_pieces(std::string& text, std::initializer_list<Piece> pieces);

template <typename... Pieces>
void append(std::string& text, const Pieces&... pieces) {
  append_pieces(text, {pieces...});
}

template <typename... Pieces>
std::string join(const Pieces&... pieces) {
  std::string text;
  append_pieces(text, {pieces...});
  return text;
}

}  // namespace gliss::text

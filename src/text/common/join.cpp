#include "text/common/join.h"

#include <algorithm>

namespace gliss::text {

void make_room(std::string& text, size_t size) {
  constexpr size_t kLongLine = 119;
  if (size > text.capacity()) {
    text.reserve(std::max({size, 2 * text.size(), kLongLine}));
  }
}

void append_pieces(std::string& text, std::initializer_list<Piece> pieces) {
  const size_t start = text.size();
  size_t size = start;
  for (const Piece piece : pieces) {
    size += piece.size();
  }
  make_room(text, size);
  text.resize(size);
  char* end = text.data() + start;
  for (const Piece piece : pieces) {
    if (piece.size() == 1) {
      *end++ = piece.front();
    } else {
      end = std::ranges::copy(piece, end).out;
    }
  }
}

}  // namespace gliss::text

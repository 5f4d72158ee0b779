#include "text/common/writer.h"

#include <algorithm>

namespace gliss::text {
namespace {

constexpr size_t kFirstCapacity = 1000;

}  // namespace

void Writer::section(std::string_view lines) {
  if (!lines.empty()) {
    make_room(text_, kFirstCapacity);
    separate();
    text_ += lines;
  }
}

void Writer::add_line(std::initializer_list<Piece> pieces) {
  constexpr size_t kIndent = 4;
  // Keeps the size of the text in proportion to that of the module, however deep it nests.
  constexpr size_t kDeepestIndent = 64;
  make_room(text_, kFirstCapacity);
  text_.append(kIndent * std::min(depth_, kDeepestIndent), ' ');
  const size_t start = text_.size();
  append_pieces(text_, pieces);
  // A line closes all that it opens, but for one brace.
  nesting_bound_ = std::max(nesting_bound_, depth_ + 1 + (text_.size() - start) / 2);
}

}  // namespace gliss::text

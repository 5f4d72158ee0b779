#include "base/hash.h"

#include <set>
#include <string>

#include <gtest/gtest.h>

namespace gliss {
namespace {

// Tables index by the low bits, and shaders are full of names such as `member17`.
TEST(Hash, EachByteOfANameReachesTheLowBits) {
  for (size_t size = 1; size <= 24; ++size) {
    for (size_t position = 0; position < size; ++position) {
      std::string name(size, 'a');
      std::set<uint32_t> slots;
      for (name[position] = 'a'; name[position] <= 'z'; ++name[position]) {
        slots.insert(hash_text(name) % 1024);
      }
      EXPECT_GE(slots.size(), 20U) << "byte " << position << " of " << size;
    }
  }
}

}  // namespace
}  // namespace gliss

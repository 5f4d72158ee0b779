// The hash tables, against the standard library's, through many rounds of growth.
#include <cstdint>
#include <random>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include <gtest/gtest.h>

#include "base/hash_slots.h"
#include "base/names.h"

namespace gliss {
namespace {

TEST(HashSlots, KeepsOneSlotForEachValueWhenHashesCollide) {
  struct Slot {
    uint32_t value = 0;
    uint32_t hash = 0;
  };
  HashSlots<Slot> slots;
  std::unordered_set<uint32_t> seen;
  std::mt19937 random(1);
  for (int round = 0; round < 100'000; ++round) {
    const auto value = static_cast<uint32_t>(1 + random() % 80'000);
    const auto hash = static_cast<uint32_t>(hash_step(0, value / 3));
    Slot& slot = slots.find_or_claim(hash, [&](uint32_t known) { return known == value; });
    ASSERT_EQ(slot.value, seen.insert(value).second ? 0 : value);
    slot.value = value;
  }
}

TEST(Names, GivesEachSpellingOneName) {
  Names names;
  std::unordered_map<std::string, Name> seen;
  std::mt19937 random(1);
  for (int round = 0; round < 50'000; ++round) {
    const std::string text = std::string(random() % 12, '_') + std::to_string(random() % 3000);
    Name& expected = seen[text];
    ASSERT_EQ(names.find(text), expected) << text;
    expected = names.intern(text);
    ASSERT_EQ(names[expected], text);
  }
  EXPECT_FALSE(names.intern(""));
}

}  // namespace
}  // namespace gliss

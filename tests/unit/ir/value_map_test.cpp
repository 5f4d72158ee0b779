#include "ir/value_map.h"

#include <gtest/gtest.h>

namespace gliss::ir {
namespace {

TEST(ValueSet, StaysEmptyHoweverOftenItIsCleared) {
  Module module;
  const Value value = module.reserve();
  Scratch scratch(module);
  ValueSet set(scratch);
  ASSERT_TRUE(set.add(value));
  for (int round = 0; round < 70'000; ++round) {
    set.clear();
    ASSERT_FALSE(set.has(value)) << round;
  }
  EXPECT_TRUE(set.add(value));
  EXPECT_FALSE(set.add(value));
}

TEST(ValueMap, DoesNotSeeWhatAnEarlierOneHeld) {
  Module module;
  const Value value = module.reserve();
  Scratch scratch(module);
  ValueMap<uint32_t>(scratch).set(value, 7);
  EXPECT_EQ(ValueMap<uint32_t>(scratch)[value], 0U);
}

}  // namespace
}  // namespace gliss::ir

#include "gliss/options.h"

#include <gtest/gtest.h>

namespace gliss {
namespace {

TEST(Limits, SettingOneLeavesTheOthers) {
  Limits limits;
  limits.set(Limit::MaxDrawBuffers, 32);
  EXPECT_EQ(limits[Limit::MaxDrawBuffers], 32);
  EXPECT_EQ(limits[Limit::MinProgramTexelOffset], -8);
  EXPECT_EQ(limits[Limit::MaxDualSourceDrawBuffersEXT], 1);
}

TEST(BindingOptions, TheLastBaseThatAppliesWins) {
  BindingOptions options;
  options.bases = {{ResourceKind::Image, 10},
                   {ResourceKind::Image, 20, Stage::Fragment},
                   {ResourceKind::Image, 30, std::nullopt, 2}};
  EXPECT_EQ(options.base(ResourceKind::Image, Stage::Vertex, 0), 10U);
  EXPECT_EQ(options.base(ResourceKind::Image, Stage::Fragment, 0), 20U);
  EXPECT_EQ(options.base(ResourceKind::Image, Stage::Fragment, 2), 30U);
  EXPECT_EQ(options.base(ResourceKind::Sampler, Stage::Fragment, 0), 0U);
}

}  // namespace
}  // namespace gliss

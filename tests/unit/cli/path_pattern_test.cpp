// The patterns of gliss.json's rules.

#include "cli/jobs/path_pattern.h"

#include <random>
#include <regex>
#include <string>

#include <gtest/gtest.h>

namespace gliss::cli {
namespace {

TEST(PathPattern, StartsAtTheProjectOnlyIfItHasASlash) {
  EXPECT_TRUE(matches_path("*.frag", "a/b/sky.frag"));
  EXPECT_TRUE(matches_path("web", "a/web/sky.frag"));
  EXPECT_TRUE(matches_path("./web/", "web/deep/sky.frag"));
  EXPECT_TRUE(matches_path("web/**/*.frag", "web/sky.frag"));
  EXPECT_FALSE(matches_path("web/*.frag", "a/web/sky.frag"));
  EXPECT_FALSE(matches_path("web/*.frag", "web/deep/sky.frag"));
  EXPECT_FALSE(matches_path("*.frag", "sky.frag.glsl"));
}

TEST(PathPattern, AgreesWithARegularExpression) {
  const std::pair<std::string_view, std::string_view> names[] = {
      {"a", "/a"},        {"ab", "/ab"},    {"*", "/[ab]*"},
      {"*b", "/[ab]*b"},  {"?b", "/[ab]b"}, {"a*a*", "/a[ab]*a[ab]*"},
      {"**", "(/[ab]+)*"}};
  std::mt19937 random(3);
  int match_count = 0;
  for (int round = 0; round < 500; ++round) {
    std::string pattern = ".";
    std::string expression;
    for (auto left = 1 + random() % 4; left > 0; --left) {
      const auto& [name, meaning] = names[random() % std::size(names)];
      pattern.append("/").append(name);
      expression += meaning;
    }
    std::string path;
    for (auto left = 1 + random() % 4; left > 0; --left) {
      path += '/';
      for (auto letters = 1 + random() % 3; letters > 0; --letters) {
        path += random() % 2 == 0 ? 'a' : 'b';
      }
    }
    const bool matches = std::regex_match(path, std::regex(expression + "(/.*)?"));
    EXPECT_EQ(matches_path(pattern, path.substr(1)), matches) << pattern << " " << path;
    match_count += matches ? 1 : 0;
  }
  EXPECT_GT(match_count, 50);
}

}  // namespace
}  // namespace gliss::cli

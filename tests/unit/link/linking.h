// What the tests of linking share.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "gliss/link.h"
#include "support/spirv_tools.h"

namespace gliss::test {

struct File {
  std::string name;
  std::string text;
};

inline CompileOptions gl_options() { return {.dialect = Dialect::OpenGL}; }

// Expects each module to be valid.
inline LinkResult link_files(const std::vector<File>& files,
                             const CompileOptions& options = gl_options(),
                             const LinkOptions& link_options = {}) {
  std::vector<LinkInput> inputs;
  for (const File& file : files) {
    inputs.push_back({{file.name, file.text}});
  }
  LinkResult result = link(inputs, options, link_options);
  for (const LinkedStage& stage : result.stages) {
    EXPECT_EQ(validation_error(stage.words, {options.target}), "");
  }
  return result;
}

inline std::string first_message(const Result& result) {
  return result.diagnostics.empty() ? "" : result.diagnostics[0].message;
}

template <typename List>
const typename List::value_type& named(const List& list, std::string_view name) {
  const auto found = std::ranges::find(list, name, &List::value_type::name);
  return list.at(static_cast<size_t>(found - list.begin()));
}

}  // namespace gliss::test

// Random shaders that copy arrays, change the originals and read the copies. `keep_uncalled` makes
// every copy, so its module gives the right values.
#include <numeric>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "base/format.h"
#include "gliss/compile.h"
#include "support/run.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

constexpr std::string_view kCopiesPrelude = R"(#version 450
struct R { int n; int a[4]; };
layout(binding = 0) buffer Data { int result; R stored, list[2]; };
layout(binding = 0) buffer Alias { int same_result; R same_stored, same_list[2]; };
layout(binding = 1) uniform Fixed { R fixed_one, fixed_list[2]; };
const R table = R(1, int[](2, 3, 5, 7));
R global = table, globals[2] = R[](table, table);
shared R common_one;
int hash = 1;
int step() { global.a[hash & 3] += 3; stored.a[hash & 3] += 5; return hash & 1; }
)";

class CopyingShader {
 public:
  explicit CopyingShader(uint32_t seed) : random_(seed) {}

  std::string text() {
    std::string text(kCopiesPrelude);
    for (int index = 0; index < 4; ++index) {
      text += function();
    }
    const std::string body = block(2, 8);
    return text + "void main() { common_one = table; R own = fixed_one;\n" + body +
           "result = hash + own.a[hash & 3] + global.a[1] + globals[1].a[2] + common_one.a[3]; }";
  }

 private:
  size_t below(size_t bound) { return random_() % bound; }

  // The newest names are the likeliest, so that copies are used before they go out of scope.
  const std::string& one_of(const std::vector<std::string>& names) {
    return names[below(2) == 0 ? names.size() - 1 - below(2) : below(names.size())];
  }
  std::string readable() { return below(3) == 0 ? one_of(writable_) : one_of(readable_); }

  std::string call() {
    const size_t callee = below(outputs_.size());
    const std::string first = outputs_[callee][0] ? one_of(writable_) : readable();
    const std::string second = outputs_[callee][1] ? one_of(writable_) : readable();
    return format("f{}({}, {}, {});\n", callee, first, second, below(4) == 0 ? "step()" : "0");
  }

  std::string statement(int depth) {
    const std::string target = one_of(writable_);
    const std::string source = readable();
    switch (below(depth > 0 ? 10 : 8)) {
      case 0:
      case 1:
        readable_.push_back(format("copy{}", ++name_count_));
        return format("R {} = {};\n", readable_.back(), source);
      case 2:
        return format("{}.a[hash & 3] += {}.a[(hash >> 1) & 3];\n", target, source);
      case 3:
        return below(2) == 0 ? format("{} = {};\n", target, source)
                             : format("hash += {}.a[step()];\n", source);
      case 4:
        return outputs_.empty() ? "" : call();
      case 8:
        return format("for (int i = 0; i < 2; ++i) {}", block(depth - 1, 3));
      case 9:
        return format("if ((hash & 2) != 0) {}", block(depth - 1, 3));
      default:
        return format("for (int k = 0; k < 4; ++k) hash = hash * 3 + {}.a[k];\n", source);
    }
  }

  std::string block(int depth, int length) {
    const size_t outer_names = readable_.size();
    std::string text = "{\n";
    for (int index = 0; index < length; ++index) {
      text += statement(depth);
    }
    readable_.resize(outer_names);
    return text + "}\n";
  }

  std::string function() {
    const std::vector<std::string> outer_readable = readable_;
    const std::vector<std::string> outer_writable = writable_;
    std::vector<bool> outputs;
    std::string parameters;
    std::string start = "R own = table;\n";
    for (const char* name : {"p", "q"}) {
      const std::string_view direction = std::vector{"in", "in", "inout", "out"}[below(4)];
      outputs.push_back(direction != "in");
      (outputs.back() ? writable_ : readable_).emplace_back(name);
      parameters += format("{} R {}, ", direction, name);
      start += direction == "out" ? format("{} = fixed_one;\n", name) : "";
    }
    const std::string body = block(1, 4);
    readable_ = outer_readable;
    writable_ = outer_writable;
    outputs_.push_back(outputs);
    return format("void f{}({}int unused) {{ {}{} hash += p.a[hash & 3] * q.a[hash & 3]; }}\n",
                  outputs_.size() - 1, parameters, start, body);
  }

  std::mt19937 random_;
  std::vector<std::string> readable_ = {"table", "fixed_one", "fixed_list[hash & 1]"};
  std::vector<std::string> writable_ = {"stored",       "same_stored", "list[hash & 1]",
                                        "same_list[1]", "common_one",  "globals[hash & 1]",
                                        "global",       "own"};
  // For each function, which of its two parameters are copied out.
  std::vector<std::vector<bool>> outputs_;
  int name_count_ = 0;
};

TEST(NeedlessCopies, LeavingThemOutChangesNoValue) {
  std::vector<uint32_t> input(128);
  std::iota(input.begin(), input.end(), 11);
  for (uint32_t seed = 1; seed <= 8; ++seed) {
    const std::string text = CopyingShader(seed).text();
    std::vector<std::vector<uint32_t>> results;
    for (const bool copies : {true, false}) {
      CompileOptions options;
      options.stage = Stage::Compute;
      options.keep_uncalled = copies;
      options.optimization =
          !copies && seed % 2 == 0 ? OptimizationLevel::Performance : OptimizationLevel::None;
      const CompileResult compiled = compile({"copies.comp", text}, options);
      ASSERT_TRUE(compiled.succeeded()) << compiled.diagnostics.at(0).message << text;
      ASSERT_EQ(validation_error(compiled.words), "") << text;
      results.push_back(run({.modules = {{Stage::Compute, compiled.words}}, .input = input}).words);
    }
    ASSERT_EQ(results[0], results[1]) << text;
  }
}

}  // namespace
}  // namespace gliss::test

#include <functional>
#include <string>

#include <gtest/gtest.h>
#include <pthread.h>

#include "gliss/compile.h"

namespace gliss {
namespace {

constexpr size_t kStackBytes = size_t{512} * 1024;

void run_on_small_stack(std::function<void()> work) {
  const auto start = [](void* function) -> void* {
    (*static_cast<std::function<void()>*>(function))();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_t thread{};
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  ASSERT_EQ(pthread_create(&thread, &attributes, start, &work), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

// A statement that is `before`, `open` N times, `middle`, `close` N times, and a semicolon.
struct Shape {
  std::string_view before;
  std::string_view open;
  std::string_view middle;
  std::string_view close;

  std::string shader(int depth) const {
    std::string text =
        "#version 450\n#define SAME(e) e\nlayout(binding = 0) buffer B { int x; int a[]; };\nvoid "
        "main() {\n";
    text += before;
    for (int i = 0; i < depth; ++i) {
      text += open;
    }
    text += middle;
    for (int i = 0; i < depth; ++i) {
      text += close;
    }
    return text + ";\n}\n";
  }
};

constexpr Shape kShapes[] = {
    {"x = ", "(x + ", "x", ")"},
    {"x = ", "abs(", "x", ")"},
    {"x = ", "a[", "x", "]"},
    {"x = ", "SAME(", "x", ")"},
    {"x = ", "- ", "x", ""},
    {"x = ", "x * ", "x", ""},
    {"x = ", "x > 1 ? x : ", "x", ""},
    {"", "x = ", "x", ""},
    {"", "if (x > 1) {", "++x;", "}"},
    {"", "while (x-- > 1) {", "++x;", "}"},
    {"", "if (x > 1) ++x; else ", "--x", ""},
};

// Searches by halves for the deepest that compiles. Overflowing the stack would end the program.
TEST(SmallStack, HoldsTheDeepestNestingThatIsAllowed) {
#ifndef NDEBUG
  GTEST_SKIP() << "only a release build keeps within this stack";
#endif
  constexpr int kDeepestTried = 4096;
  const CompileOptions options{.stage = Stage::Compute,
                               .optimization = OptimizationLevel::Performance};
  for (const Shape& shape : kShapes) {
    int deepest = 0;
    for (int step = kDeepestTried / 2; step > 0; step /= 2) {
      run_on_small_stack([&] {
        deepest += compile({"a", shape.shader(deepest + step)}, options).succeeded() ? step : 0;
      });
    }
    EXPECT_GE(deepest, 32) << shape.open;
  }
}

}  // namespace
}  // namespace gliss

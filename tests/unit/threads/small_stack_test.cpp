#include <functional>
#include <string>

#include <gtest/gtest.h>
#include <pthread.h>

#include "gliss/compile.h"
#include "support/nested_shaders.h"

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

// Overflowing the stack would end the program.
TEST(SmallStack, HoldsTheDeepestNestingThatIsAllowed) {
#ifndef NDEBUG
  GTEST_SKIP() << "only a release build keeps within this stack";
#endif
  CompileOptions options{.stage = Stage::Compute, .optimization = OptimizationLevel::Performance};
  options.warnings.enabled = OptionalWarnings::all();
  for (const test::Nesting& nesting : test::kNestings) {
    run_on_small_stack([&] {
      EXPECT_TRUE(compile({"a", nesting.shader(nesting.depth)}, options).succeeded())
          << nesting.open;
      EXPECT_EQ(compile({"a", nesting.shader(12'000)}, options).succeeded(), nesting.is_chain)
          << nesting.open;
    });
  }
}

}  // namespace
}  // namespace gliss

// Lets a recursive walk go deeper than its caller's stack would hold.
//
// Generated shaders nest thousands deep, and hosts compile on threads with 512 KB of stack. So each
// stack takes a fixed number of levels, and the next level runs on a new thread while the old one
// waits. Only one of them is ever running, so the walk needs no locks, and its exceptions travel as
// usual. A shader that a person wrote never leaves the first stack.
#pragma once

#include <cstdint>
#include <functional>
#include <type_traits>

#include "base/platform.h"

namespace gliss {

// Returns when `work` has, and throws what it throws.
void run_on_new_stack(const std::function<void()>& work);

// Adds one to a count of open constructs for as long as it lives.
class ScopedCount {
 public:
  explicit ScopedCount(uint32_t& count) : count_(count) { ++count_; }
  ~ScopedCount() { --count_; }
  ScopedCount(const ScopedCount&) = delete;
  ScopedCount& operator=(const ScopedCount&) = delete;

 private:
  uint32_t& count_;
};

class Recursion {
 public:
  static constexpr uint32_t kLevelsPerStack = 256;

  // Gives `step()`. Every cycle of the walk's calls must pass through here.
  template <typename Step>
  auto descend(Step step) {
    const ScopedCount level(depth_);
    if (depth_ % kLevelsPerStack == 0) [[unlikely]] {
      return on_new_stack(step);
    }
    return step();
  }

  uint32_t depth() const { return depth_; }

 private:
  template <typename Step>
  GLISS_COLD GLISS_NOINLINE static auto on_new_stack(Step step) {
    if constexpr (std::is_void_v<decltype(step())>) {
      run_on_new_stack(step);
    } else {
      decltype(step()) result;
      run_on_new_stack([&] { result = step(); });
      return result;
    }
  }

  uint32_t depth_ = 0;
};

}  // namespace gliss

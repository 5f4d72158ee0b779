#include "base/recursion.h"

#include <future>

namespace gliss {

void run_on_new_stack(const std::function<void()>& work) {
  std::async(std::launch::async, std::cref(work)).get();
}

}  // namespace gliss

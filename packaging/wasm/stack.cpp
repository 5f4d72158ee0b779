// Stands in for src/base/recursion.cpp, since a module has no thread to take a new stack from. Its
// one stack is large, and src/machine.ts recovers if the engine's own runs out.

#include "base/recursion.h"

namespace gliss {

void run_on_new_stack(const std::function<void()>& work) { work(); }

}  // namespace gliss

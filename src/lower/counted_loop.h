// Visiting the elements of an array, in line or with a loop.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Whether an array is too big to visit element by element, or has a length that is not yet known.
bool needs_loop(const glsl::Type& type);

// What is emitted between the constructor and finish() runs once for each element of an array.
class CountedLoop {
 public:
  CountedLoop(Context& context, const glsl::Type& array);

  Value index() const { return index_; }
  void finish();

 private:
  ir::Builder& builder_;
  Value header_;
  Value continue_target_;
  Value merge_;
  Value index_;
};

}  // namespace gliss::lower

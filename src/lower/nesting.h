// Keeps structured control flow within the depth that SPIR-V and drivers allow.
#pragma once

#include <algorithm>
#include <cstddef>

#include "lower/context.h"

namespace gliss::lower {

// Counts one more open selection, loop or switch. Whoever merges it counts down again.
inline void open_construct(Context& context, Span span) {
  // SPIR-V's universal limit is 1,023. A loop's continue construct may take one level more.
  constexpr uint32_t kMaxOpenConstructs = 1022;
  if (++context.open_constructs > kMaxOpenConstructs) [[unlikely]] {
    context.diagnostics.fatal(span, "control-flow-too-deep"_diag,
                              "in SPIR-V, branches and loops can nest at most {} deep",
                              kMaxOpenConstructs);
  }
}

// How many links of a chain of `else if` or `?:` may each nest in the one before. A longer chain
// becomes a row of such runs, since Mesa's software rasteriser miscompiles more than 80 levels.
inline size_t longest_nested_chain(const Context& context) {
  constexpr size_t kUsualDepth = 64;
  constexpr size_t kShortestChain = 2;
  return kUsualDepth - std::min<size_t>(context.open_constructs, kUsualDepth - kShortestChain);
}

}  // namespace gliss::lower

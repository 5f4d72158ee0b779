#pragma once

namespace gliss {

// Builds with assertions, which the tests use, also run the checks that are too slow for a release:
// they verify the IR after each pass, and compare facts that two parts of the compiler must share.
#ifdef NDEBUG
inline constexpr bool kChecksItself = false;
#else
inline constexpr bool kChecksItself = true;
#endif

}  // namespace gliss

#include "cli/system/heap.h"

#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#endif

namespace gliss::cli::system {

// Whichever call fails leaves an ordinary heap.
void prefer_huge_pages() {
#ifdef __GLIBC__
  constexpr uintptr_t kHugePageBytes = 2 << 20;
  constexpr uintptr_t kSmallShaderBytes = 256 << 10;
  constexpr int kAdvisedBytes = 256 << 20;
  constexpr int kLargestBlockBytes = 32 << 20;
  constexpr int kUsualPadBytes = 128 << 10;
  // Under a limit on addresses, those reserved here might be missed by the stack.
  rlimit addresses{};
  if (getrlimit(RLIMIT_AS, &addresses) != 0 || addresses.rlim_cur != RLIM_INFINITY) {
    return;
  }
  mallopt(M_MMAP_THRESHOLD, kLargestBlockBytes);
  mallopt(M_TRIM_THRESHOLD, 2 * kAdvisedBytes);

  // A block that is never touched moves the heap's top to just below a huge page, and its padding
  // reserves the addresses to advise on.
  static void* volatile filler = std::malloc(1);
  const auto top = reinterpret_cast<uintptr_t>(filler);
  const uintptr_t to_huge_page = 2 * kHugePageBytes - top % kHugePageBytes;
  char* const huge_page = static_cast<char*>(filler) + to_huge_page;
  std::free(filler);
  mallopt(M_TOP_PAD, kAdvisedBytes + kSmallShaderBytes);
  filler = std::malloc(to_huge_page - kSmallShaderBytes);
  mallopt(M_TOP_PAD, kUsualPadBytes);
  madvise(huge_page, kAdvisedBytes, MADV_HUGEPAGE);
#endif
}

}  // namespace gliss::cli::system

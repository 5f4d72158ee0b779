// Short stand-ins for texts, by which `--update` and `--watch` notice a change.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "base/hash.h"

namespace gliss::cli {

// It guards against accidents, not against forgery. Another build of gliss may give other digests,
// which does no harm: a record holds only for the program that wrote it.
using Digest = uint64_t;

inline Digest digest_of(std::string_view bytes, Digest earlier = 0) {
  return hash_step(hash_step(earlier, bytes.size()), std::hash<std::string_view>()(bytes));
}

}  // namespace gliss::cli

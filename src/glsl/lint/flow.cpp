#include "glsl/lint/flow.h"

namespace gliss::glsl {

bool Flow::merge(const Flow& other) {
  if (!other.is_reached) {
    return false;
  }
  if (!is_reached) {
    *this = other;
    return true;
  }
  const bool is_newly_split = !split && other.split;
  split = split ? split : other.split;
  const bool has_new_locals = locals.merge(other.locals);
  return globals.merge(other.globals) || has_new_locals || is_newly_split;
}

void Paths::join(const Flow& other) {
  count_merge(here_, other);
  here_.merge(other);
}

void Paths::jump(Jump kind, StmtId statement) {
  if (Split& first = leavers_[index_of(kind)]; !first && here_.split) {
    first = here_.split;
    first.jump = first.jump ? first.jump : statement;
  }
  Flow& arrivals = arrivals_[index_of(kind)];
  count_merge(arrivals, here_);
  arrivals.merge(here_);
  here_.is_reached = false;
}

Split Paths::first_leaver(Jump nearest) const {
  for (size_t kind = index_of(nearest); kind < leavers_.size(); ++kind) {
    if (leavers_[kind]) {
      return leavers_[kind];
    }
  }
  return {};
}

void Paths::count_merge(const Flow& first, const Flow& second) {
  constexpr size_t kVariablesPerStep = 16;
  steps_ +=
      (first.locals.size() + first.globals.size() + second.locals.size() + second.globals.size()) /
      kVariablesPerStep;
}

}  // namespace gliss::glsl

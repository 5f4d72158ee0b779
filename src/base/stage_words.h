// The words for the stages in `#pragma shader_stage` and `-fshader-stage`.
#pragma once

#include <optional>
#include <string_view>

#include "base/static_table.h"
#include "gliss/stage.h"

namespace gliss {

// In the order of Stage.
inline constexpr InlineText<11> kStageWords[kStageCount] = {
    "vertex", "tesscontrol", "tesseval",  "geometry", "fragment",   "compute", "task",
    "mesh",   "raygen",      "intersect", "anyhit",   "closesthit", "miss",    "callable",
};

inline std::optional<Stage> find_stage_by_word(std::string_view word) {
  for (int stage = 0; stage < kStageCount; ++stage) {
    if (kStageWords[stage].view() == word) {
      return static_cast<Stage>(stage);
    }
  }
  // glslc's pragma has this spelling.
  return word == "closest" ? std::optional(Stage::ClosestHit) : std::nullopt;
}

}  // namespace gliss

// How stages follow one another.
#pragma once

#include "gliss/stage.h"

namespace gliss {

// The order in which the stages of one pipeline run.
constexpr bool comes_before(Stage first, Stage second) {
  return first != Stage::Fragment && (second == Stage::Fragment || first < second);
}

// Whether the outputs of the first are the inputs of the second, if no stage is between them.
constexpr bool feeds(Stage producer, Stage consumer) {
  return (producer < consumer && consumer <= Stage::Fragment) ||
         (producer == Stage::Mesh && consumer == Stage::Fragment);
}

// Whether `second` may be the next stage after `first` in one pipeline.
constexpr bool share_pipeline(Stage first, Stage second) {
  return feeds(first, second) || (first == Stage::Task && second == Stage::Mesh) ||
         (first >= Stage::RayGeneration && second >= Stage::RayGeneration);
}

}  // namespace gliss

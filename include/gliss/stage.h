#pragma once

#include <cstdint>

namespace gliss {

/// The pipeline stage that a shader is written for.
enum class Stage : std::uint8_t {
  Vertex,
  TessControl,
  TessEvaluation,
  Geometry,
  Fragment,
  Compute,
  Task,
  Mesh,
  RayGeneration,
  Intersection,
  AnyHit,
  ClosestHit,
  Miss,
  Callable,
};

inline constexpr int kStageCount = 14;

}  // namespace gliss

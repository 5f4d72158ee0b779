// The way from GLSL text to SPIR-V words, for one shader or for the stages of a program.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "driver/session.h"
#include "gliss/compile.h"
#include "gliss/link.h"

namespace gliss::driver {

struct StageSources {
  Stage stage = Stage::Vertex;
  std::vector<Source> units;
};

enum class Reflects : uint8_t { No, Yes };

// Takes different stages in the order of their pipeline, and gives a result for each, or none under
// `syntax_only`. Abandons the compilation after an error.
std::vector<LinkedStage> build(Session& session, std::span<const StageSources> stages,
                               const CompileOptions& options, Reflects reflects,
                               const LinkOptions& link_options = {});

}  // namespace gliss::driver

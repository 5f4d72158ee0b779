// Runs GLSL and ESSL on Mesa's OpenGL, with the resources that run.h gives to lavapipe.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gliss/text.h"
#include "support/run.h"

namespace gliss::test {

struct TextProgram {
  // A fragment shader alone gets the vertex shader that it gets on lavapipe.
  std::vector<TextStage> stages;
  std::vector<uint32_t> push_constants;
};

struct TextRunResult : RunResult {
  // The driver's log and the text, if the driver refused it.
  std::string error;
};

// Translates each of the request's modules by itself. Gives the first failure, if there is one.
TextResult translate_modules(const RunRequest& request, TextLanguage language,
                             TextProgram& program);

// Runs each program as the request says, but for its modules. Nothing if there is no OpenGL.
std::optional<std::vector<TextRunResult>> run_on_opengl(std::span<const TextProgram> programs,
                                                        const RunRequest& request);

}  // namespace gliss::test

// Holds the GLSL and ESSL of a test's modules to what those modules gave on lavapipe.
#pragma once

#include <span>

#include "gliss/text.h"
#include "support/run.h"

namespace gliss::test {

// Each of `required` must translate. If there are none, `tries_all` runs the languages that do.
void expect_same_on_opengl(const RunRequest& request, const RunResult& expected,
                           std::span<const TextLanguage> required, bool tries_all);

}  // namespace gliss::test

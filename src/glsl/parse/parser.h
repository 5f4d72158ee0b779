#pragma once

namespace gliss {
class Diagnostics;
struct CompileOptions;
}  // namespace gliss

namespace gliss::glsl {

class Preprocessor;
struct Shader;

// Parses and checks a translation unit. If no error is reported, `shader` is ready to be lowered.
void parse(Preprocessor& preprocessor, Shader& shader, Diagnostics& diagnostics,
           const CompileOptions& options);

}  // namespace gliss::glsl

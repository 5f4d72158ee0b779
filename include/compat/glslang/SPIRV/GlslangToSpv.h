// From a stage of a TShader or TProgram to its SPIR-V module.
#pragma once

#include <string>
#include <vector>

#include "../Public/ShaderLang.h"
#include "Logger.h"

namespace glslang {

struct SpvOptions {
  bool generateDebugInfo = false;
  bool stripDebugInfo = false;
  // The optimiser runs only if this is false, and one of the next two is true.
  bool disableOptimizer = true;
  bool optimizeSize = false;
  bool optimizePerformance = false;
  // Also prints the module on the standard output.
  bool disassemble = false;
  // Reads the module back through gliss's verifier, which checks less than spirv-val.
  bool validate = false;
  bool emitNonSemanticShaderDebugInfo = false;
  bool emitNonSemanticShaderDebugSource = false;
};

// Appends the module to `words`. If there can be none, it appends nothing, and gives the reason to
// the logger and to the info log of the stage's owner.
GLISS_GLSLANG_API void GlslangToSpv(const TIntermediate& stage, std::vector<unsigned int>& words,
                                    spv::SpvBuildLogger* logger, SpvOptions* options = nullptr);

inline void GlslangToSpv(const TIntermediate& stage, std::vector<unsigned int>& words,
                         SpvOptions* options = nullptr) {
  GlslangToSpv(stage, words, nullptr, options);
}

// The newest version that gliss writes, as in "0x00010600, Revision 1".
GLISS_GLSLANG_API void GetSpirvVersion(std::string& version);
// The low half of the third word of each module.
GLISS_GLSLANG_API int GetSpirvGeneratorVersion();

}  // namespace glslang

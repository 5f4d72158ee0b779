// The functions of glslang's SPIRV library.

#include <ostream>
#include <string>
#include <vector>

#include "base/generator_word.h"
#include "compat/glslang_cpp/objects.h"
#include "compat/glslang_shared/log.h"
#include "gliss/assembly.h"
#include "glslang/SPIRV/GlslangToSpv.h"
#include "glslang/SPIRV/disassemble.h"

using namespace gliss::compat;

namespace glslang {

void GlslangToSpv(const TIntermediate& stage, std::vector<unsigned int>& words,
                  spv::SpvBuildLogger* logger, SpvOptions* options) {
  const SpvOptions wanted = options != nullptr ? *options : SpvOptions();
  const gliss::CompileResult result = stage.program->generate(
      stage.stage,
      decode_request({
          .generate_debug_info = wanted.generateDebugInfo,
          .strip_debug_info = wanted.stripDebugInfo,
          .disable_optimizer = wanted.disableOptimizer,
          .optimize_size = wanted.optimizeSize,
          .optimize_performance = wanted.optimizePerformance,
          .disassemble = wanted.disassemble,
          .validate = wanted.validate,
          .emit_nonsemantic_shader_debug_info = wanted.emitNonSemanticShaderDebugInfo,
          .emit_nonsemantic_shader_debug_source = wanted.emitNonSemanticShaderDebugSource,
      }));
  words.insert(words.end(), result.words.begin(), result.words.end());
  if (!result.succeeded() && stage.lone_shader != nullptr) {
    stage.lone_shader->log += glslang_log(result.diagnostics, {});
  }
  if (logger == nullptr) {
    return;
  }
  for (const gliss::Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.severity == gliss::Severity::Error) {
      logger->error(diagnostic.message);
    } else {
      logger->warning(diagnostic.message);
    }
  }
}

void GetSpirvVersion(std::string& version) { version = "0x00010600, Revision 1"; }

int GetSpirvGeneratorVersion() { return static_cast<int>(gliss::kGeneratorWord & 0xFFFF); }

}  // namespace glslang

namespace spv {

void Disassemble(std::ostream& out, const std::vector<unsigned int>& words) {
  const gliss::DisassembleResult result = gliss::disassemble(words);
  out << result.text << glslang_log(result.diagnostics, {});
}

}  // namespace spv

// The stages that the passes rewrite together. A shader or a module by itself is a program of one.
#pragma once

#include <span>

#include "base/diagnostics.h"
#include "base/dialects.h"
#include "gliss/options.h"
#include "ir/module.h"
#include "ir/types.h"
#include "spirv/grammar.h"

namespace gliss::passes {

// One stage. A module that came from source text has one entry point, or none if it is a library.
struct StageModule {
  ir::Module module;
  const CompileOptions& options;
  Stage stage = Stage::Vertex;
  bool is_es = false;
  // What the spans of its interface refer to.
  const SourceMap* sources = nullptr;

  bool is_for_opengl() const { return gliss::is_for_opengl(options.dialect); }
};

// Abandons the compilation if a pass has made the module too large to write.
inline void check_size(const ir::Module& module, Diagnostics& diagnostics) {
  if (module.bound() > spirv::kMaxIdBound) {
    diagnostics.fatal({}, "module-too-large"_diag,
                      "the shader is too large: it needs more than {} ids", spirv::kMaxIdBound);
  }
}

class Program {
 public:
  Program(std::span<StageModule> modules, Diagnostics& diagnostics)
      : stages(modules), diagnostics_(diagnostics) {}

  // For what the stages share, such as the default uniform block.
  const CompileOptions& options() const { return stages.front().options; }

  Diagnostics& diagnostics(const StageModule& stage) const {
    return diagnostics_.about(stage.sources);
  }

  void check_size(const ir::Module& module) const { passes::check_size(module, diagnostics_); }

  // In the order of the pipeline.
  const std::span<StageModule> stages;

 private:
  Diagnostics& diagnostics_;
};

}  // namespace gliss::passes

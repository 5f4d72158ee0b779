// The stages that the passes for OpenGL and for linking rewrite together. A shader by itself is a
// program of one.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "base/dialects.h"
#include "gliss/options.h"
#include "ir/module.h"
#include "ir/types.h"
#include "spirv/grammar.h"

namespace gliss::passes {

// A uniform that the source declared outside any block, and where its parts have gone.
struct LooseUniform {
  // Erased once all its parts have moved.
  ir::Value variable;
  std::string name;
  ir::Value type;
  ir::Value initializer;
  std::optional<uint32_t> location;
  bool is_counter = false;
  // The variable that holds its values or counters, and their member in it.
  ir::Value block;
  uint32_t member = 0;
  // A variable for each sampler or image that its type declares, in order.
  std::vector<ir::Value> descriptors;
};

inline LooseUniform loose_uniform(const ir::Module& module, ir::Value variable) {
  const ir::Instruction& declaration = module[variable];
  return {.variable = variable,
          .name = std::string(module.name(variable)),
          .type = ir::stored_type(module, variable),
          .initializer = declaration.operand_count() > 1 ? declaration.operand(1) : ir::Value{},
          .location = module.decoration_value(variable, spirv::Decoration::Location)};
}

// One stage. Its module has one entry point.
struct StageModule {
  ir::Module module;
  Stage stage = Stage::Vertex;
  bool is_es = false;

  // What the passes record for reflection.
  std::vector<LooseUniform> uniforms;
  // The binding that the source wrote, by the set and binding that the descriptor has now.
  std::map<std::pair<uint32_t, uint32_t>, uint32_t> gl_bindings;
};

struct Program {
  // In the order of the pipeline.
  std::vector<StageModule>& stages;
  const CompileOptions& options;
  Diagnostics& diagnostics;
  // Some uniforms may have forms that Vulkan lacks. The modules must then have their names.
  bool moves_uniforms = false;

  bool is_for_opengl() const { return gliss::is_for_opengl(options.dialect); }

  // Abandons the compilation if a pass has made the module too large to write.
  void check_size(const ir::Module& module) const {
    if (module.bound() > spirv::kMaxIdBound) {
      diagnostics.fatal({}, "the shader is too large: it needs more than {} ids",
                        spirv::kMaxIdBound);
    }
  }
};

}  // namespace gliss::passes

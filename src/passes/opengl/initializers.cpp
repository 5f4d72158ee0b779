#include "passes/opengl/initializers.h"

#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "ir/constants.h"
#include "ir/types.h"

namespace gliss::passes {
namespace {

// Recurses as deeply as types nest, which the checker limits.
ir::Value copy_constant(ir::Builder& from, ir::Value constant, ir::Builder& to, ir::Value type) {
  const ir::Module& module = to.module();
  if (!constant || from.module().op(constant) == ir::Op::ConstantNull) {
    return to.null_constant(type);
  }
  const std::optional<uint32_t> count = ir::part_count(module, type);
  if (!count) {
    const std::optional<ScalarType> scalar = ir::scalar_type_of(module, type);
    return scalar ? to.constant(*scalar, ir::constant_bits(from.module(), constant).value_or(0))
                  : to.null_constant(type);
  }
  std::vector<ir::Value> parts;
  for (uint32_t index = 0; index < *count; ++index) {
    parts.push_back(copy_constant(from, ir::constant_part(from, constant, index), to,
                                  ir::part_type(module, type, index)));
  }
  return to.composite_constant(type, parts);
}

}  // namespace

void share_initializers(const Program& program) {
  std::map<std::string_view, std::pair<ir::Module*, ir::Value>> initializers;
  for (StageModule& stage : program.stages) {
    for (const ir::LooseUniform& uniform : stage.module.interface.loose_uniforms) {
      if (uniform.initializer) {
        initializers.try_emplace(uniform.name, &stage.module, uniform.initializer);
      }
    }
  }
  for (StageModule& stage : program.stages) {
    for (ir::LooseUniform& uniform : stage.module.interface.loose_uniforms) {
      const auto found = initializers.find(uniform.name);
      if (!uniform.initializer && found != initializers.end()) {
        const auto [owner, constant] = found->second;
        ir::Builder from(*owner);
        ir::Builder to(stage.module);
        uniform.initializer =
            copy_constant(from, ir::Defaults(*owner).value(constant), to, uniform.type);
      }
    }
  }
}

}  // namespace gliss::passes

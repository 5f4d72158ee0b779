// SPV_QCOM_image_processing and its sequel mark a weight or block matching texture with a
// decoration on its variable. So the function must be given that variable, and nothing else may
// sample it.
#include <algorithm>
#include <vector>

#include "base/small_vector.h"
#include "glsl/builtins/functions.h"
#include "glsl/target/rules.h"

namespace gliss::glsl {
namespace {

// The texture of a combined sampler, and with `with_sampler` its sampler. They may be one.
SmallVector<ExprId, 2> halves_of(const Shader& shader, ExprId combined, bool with_sampler) {
  while (shader[combined].kind == ExprKind::NonUniform) {
    combined = shader.operand(combined, 0);
  }
  if (shader[combined].kind != ExprKind::Construct) {
    return {combined};
  }
  return SmallVector<ExprId, 2>(shader.operands(combined).first(with_sampler ? 2 : 1));
}

// The textures and samplers of one call that need a decoration.
SmallVector<ExprId, 4> decorated_arguments(const Shader& shader, ExprId call, spirv::Op op) {
  using enum spirv::Op;
  SmallVector<ExprId, 4> decorated;
  const bool is_window = op == ImageBlockMatchWindowSADQCOM || op == ImageBlockMatchWindowSSDQCOM;
  if (op != ImageBoxFilterQCOM && op != ImageSampleWeightedQCOM) {
    decorated.append(halves_of(shader, shader.operand(call, 0), is_window));
  }
  if (op != ImageBoxFilterQCOM) {
    decorated.append(halves_of(shader, shader.operand(call, 2), is_window));
  }
  return decorated;
}

}  // namespace

void check_image_processing(const TargetCheck& check) {
  const Shader& shader = check.shader;
  // An element of an array is decorated where it is selected, so only whole variables are listed.
  std::vector<VariableId> decorated;
  for (const ExprId call : check.builtin_calls) {
    const BuiltinFunction& function = builtin_function(shader[call].payload);
    if (function.action.kind != ActionKind::ImageProcessing) {
      continue;
    }
    const auto op = static_cast<spirv::Op>(function.action.opcodes[0]);
    for (const ExprId argument : decorated_arguments(shader, call, op)) {
      const VariableId root = root_variable(shader, argument);
      if (!root || shader[root].qualifiers.storage == Storage::Parameter) {
        check.diagnostics.error(shader[argument].span, "processed-texture-parameter"_diag,
                                "'{}' must be given its uniforms directly, and not as parameters",
                                function.name.view());
      } else if (shader[argument].kind == ExprKind::Variable) {
        decorated.push_back(root);
      }
    }
  }
  if (decorated.empty()) {
    return;
  }
  for (const ExprId call : check.builtin_calls) {
    if (builtin_function(shader[call].payload).action.kind != ActionKind::Image) {
      continue;
    }
    for (const ExprId half : halves_of(shader, shader.operand(call, 0), true)) {
      if (shader[half].kind == ExprKind::Variable &&
          std::ranges::count(decorated, shader[half].variable()) != 0) {
        check.diagnostics.error(shader[half].span, "processed-texture-reused"_diag,
                                "a weight or block matching texture, or its sampler, cannot also "
                                "be used in another way");
      }
    }
  }
}

}  // namespace gliss::glsl

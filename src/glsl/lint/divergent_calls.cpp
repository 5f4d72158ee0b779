// The built-in functions that a whole group of invocations must call together, and the warnings for
// where only some do.

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/source_map.h"
#include "glsl/builtins/functions.h"
#include "glsl/lint/checks.h"
#include "glsl/lint/uniformity.h"

namespace gliss::glsl {
namespace {

const Action& action_of(const Shader& shader, ExprId call) {
  return builtin_function(shader[call].payload).action;
}

std::string_view callee_name(const Shader& shader, ExprId call) {
  return shader[call].kind == ExprKind::Call ? shader.names[shader[shader[call].function()].name]
                                             : builtin_function(shader[call].payload).name.view();
}

// GLSL 4.60 section 8.16: a compute shader's barrier() must be in uniform control flow.
bool is_workgroup_barrier(const Shader& shader, ExprId call) {
  const Action& action = action_of(shader, call);
  if (action.kind != ActionKind::Barrier ||
      action.opcodes[0] == static_cast<uint16_t>(spirv::Op::MemoryBarrier)) {
    return false;
  }
  const bool has_fixed_scope = shader.operands(call).empty();
  const eval::Lane scope =
      has_fixed_scope ? action.leading[0].value : shader.lanes(shader.operand(call, 0))[0];
  return scope == static_cast<eval::Lane>(spirv::Scope::Workgroup);
}

// GLSL 4.60 section 8.14.1: derivatives are undefined in non-uniform control flow.
bool is_derivative(const Shader& shader, ExprId call) {
  const Action& action = action_of(shader, call);
  return action.rule == CallRule::Derivative ||
         (action.kind == ActionKind::Image && action.image.operation == ImageOperation::QueryLod);
}

// GLSL 4.60 section 8.9: so are those that choose a texture's level of detail.
bool samples_with_implicit_level(const Shader& shader, ExprId call) {
  const Action& action = action_of(shader, call);
  if (action.kind != ActionKind::Image || action.image.operation != ImageOperation::Sample ||
      action.image.features.has_any({ImageFeature::Lod, ImageFeature::Grad})) {
    return false;
  }
  const ImageShape shape = shader.type_of(shader.operand(call, 0)).image;
  const bool has_one_level = shape.dim == ImageDim::Rect || shape.external || shape.yuv;
  return !has_one_level;
}

// Elsewhere a sample is from level 0, and there are no derivatives.
bool has_quads(const Shader& shader) {
  return shader.language.stage() == Stage::Fragment ||
         std::ranges::any_of(shader.modes, [](const DecorationOrMode& mode) {
           const auto code = static_cast<spirv::ExecutionMode>(mode.code);
           return code == spirv::ExecutionMode::DerivativeGroupQuadsKHR ||
                  code == spirv::ExecutionMode::DerivativeGroupLinearKHR;
         });
}

std::string_view name_of_source(const Shader& shader, ExprId source) {
  if (shader[source].kind != ExprKind::Variable) {
    return callee_name(shader, source);
  }
  // The span of a block without a name is that of the member.
  const Name name = shader[shader[source].variable()].name;
  return name ? shader.names[name] : shader.sources->text(shader[source].span);
}

struct DivergenceWording {
  DiagnosticName name;
  std::string_view consequence;
  std::string_view advice;
};

void warn_of_divergence(const Lint& lint, const UniformityRules& rules,
                        const DivergenceWording& wording) {
  const Shader& shader = lint.shader;
  if (std::ranges::none_of(lint.outline.calls(), [&](ExprId call) {
        return shader[call].kind == ExprKind::BuiltinCall && rules.needs_group(shader, call);
      })) {
    return;
  }
  const std::string_view group = rules.group == InvocationGroup::Quad ? "quad" : "workgroup";
  std::vector<bool> is_reported(shader.exprs.bound());
  for (const auto& [call, outer_call, split] : find_divergent_calls(shader, rules)) {
    if (is_reported[outer_call.index]) {
      continue;
    }
    is_reported[outer_call.index] = true;
    const std::string_view builtin = callee_name(shader, call);
    Report& report = lint.warn(shader[outer_call].span, wording.name,
                               "only part of a {} may reach '{}'{}, {}", group, builtin,
                               call == outer_call ? "" : " through this call", wording.consequence);
    if (call != outer_call) {
      report.note(shader[call].span, "'{}' is called here", builtin);
    }
    report.note(shader[split.condition].span, "this condition depends on '{}'",
                name_of_source(shader, split.source));
    if (split.jump) {
      report.note(shader[split.jump].span, "so some invocations leave here");
    }
    if (!wording.advice.empty()) {
      report.note({}, "{}", wording.advice);
    }
  }
}

}  // namespace

void warn_of_divergent_barriers(const Lint& lint) {
  if (kWorkgroupStages.has(lint.shader.language.stage())) {
    warn_of_divergence(lint, {InvocationGroup::Workgroup, is_workgroup_barrier},
                       {"divergent-barrier"_diag, "which can hang or fail to synchronize"});
  }
}

void warn_of_divergent_derivatives(const Lint& lint) {
  if (has_quads(lint.shader)) {
    warn_of_divergence(lint,
                       {.group = InvocationGroup::Quad,
                        .needs_group = is_derivative,
                        .discard_leaves = !lint.discard_demotes()},
                       {"divergent-derivative"_diag, "whose result is then undefined",
                        "take the derivative before the invocations part"});
  }
}

// A `discard` does not count here, even one that terminates. Nearly every shader with an alpha test
// samples after it, and a warning for each would bury the others.
void warn_of_divergent_samples(const Lint& lint) {
  // A coordinate that is the same for the whole quad needs no derivatives.
  constexpr size_t kCoordinate = 1;
  if (has_quads(lint.shader)) {
    warn_of_divergence(
        lint, {InvocationGroup::Quad, samples_with_implicit_level, kCoordinate},
        {"divergent-sample"_diag, "whose level of detail is then undefined",
         "sample before the invocations part, or use 'textureLod' or 'textureGrad'"});
  }
}

}  // namespace gliss::glsl

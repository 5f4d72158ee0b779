// The built-in functions that cannot be called just anywhere.

#include "gliss/options.h"
#include "glsl/check/body_state.h"
#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/builtins/rules.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/stage_modes.h"

namespace gliss::glsl {
namespace {

bool refuse(Context& context, const BuiltinCall& call, DiagnosticName name,
            std::string_view reason) {
  context.error(call.span, name, "'{}' {}", call.name(), reason);
  return false;
}

// GLSL 4.60 section 8.16 for a tessellation control shader's barrier(), and likewise
// GL_ARB_fragment_shader_interlock: every invocation must reach the call exactly once.
bool check_unconditional(Context& context, const BuiltinCall& call) {
  const BodyState& body = context.body;
  if (context.text(context.shader[body.function].name) != "main") {
    return refuse(context, call, "call-must-be-unconditional"_diag,
                  "can be called only from 'main' in this stage");
  }
  if (body.control_depth != 0) {
    return refuse(context, call, "call-must-be-unconditional"_diag,
                  "cannot be called inside control flow in this stage");
  }
  return !body.has_returned || refuse(context, call, "call-must-be-unconditional"_diag,
                                      "cannot be called after a 'return'");
}

// GL_ARB_fragment_shader_interlock: a shader has one critical section, which begins before it ends.
bool begin_interlock(Context& context, const BuiltinCall& call) {
  if (context.builtins.has_begun_interlock) {
    return refuse(context, call, "interlock-repeated"_diag, "can be called only once");
  }
  context.builtins.has_begun_interlock = true;
  imply_mode(context, spirv::ExecutionMode::PixelInterlockOrderedEXT, ModeGroup::Interlock);
  return check_unconditional(context, call);
}

bool end_interlock(Context& context, const BuiltinCall& call) {
  if (context.builtins.has_ended_interlock) {
    return refuse(context, call, "interlock-repeated"_diag, "can be called only once");
  }
  context.builtins.has_ended_interlock = true;
  if (!context.builtins.has_begun_interlock) {
    return refuse(context, call, "interlock-not-begun"_diag,
                  "must come after 'beginInvocationInterlockARB'");
  }
  return check_unconditional(context, call);
}

// A driver's rules know nothing of SPIR-V, so its version matters there only if a module is made.
bool check_spirv_13(Context& context, const BuiltinCall& call) {
  if (context.language.target().spirv_version() >= SpirvVersion::V1_3) {
    return true;
  }
  const Phase phase = context.language.follows(kDriverRules) ? Phase::Target : Phase::Check;
  context
      .error_in(phase, call.span, "needs-later-spirv"_diag, "'{}' requires SPIR-V 1.3", call.name())
      .note({}, "compile with '--target-env=vulkan1.1' or later");
  return phase != Phase::Check;
}

}  // namespace

bool check_placement(Context& context, const BuiltinCall& call) {
  switch (call.function.action.rule) {
    case CallRule::NeedsSpirv13:
      return check_spirv_13(context, call);
    case CallRule::AlwaysInMesa:
      // As Mesa: old shaders take the `min` or `abs` of integers, and expect an integer.
      return !context.language.follows(kAsMesa) || context.has(call.function.availability) ||
             context.tolerate(kAsMesa, call.span, "early-integer-function"_diag,
                              "'{}' of integers {}", call.name(),
                              context.language.explain_absence(call.function.availability));
    case CallRule::TessellationBarrier:
      return check_unconditional(context, call);
    case CallRule::BeginInterlock:
      return begin_interlock(context, call);
    case CallRule::EndInterlock:
      return end_interlock(context, call);
    case CallRule::MeshCounts:
      context.interface_state.mesh_counts.emplace_back(ModeGroup::Vertices, call.arguments[0]);
      context.interface_state.mesh_counts.emplace_back(ModeGroup::Primitives, call.arguments[1]);
      return true;
    default:
      return true;
  }
}

}  // namespace gliss::glsl

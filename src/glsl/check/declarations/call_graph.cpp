#include "glsl/check/declarations/call_graph.h"

#include <vector>

#include "gliss/options.h"
#include "glsl/check/body_state.h"

namespace gliss::glsl {
namespace {

enum class Visit : uint8_t { Never, Open, Done };

// A depth-first walk with a stack of its own, since a chain of calls can be of any length.
// `on_call` sees each call once, with the callee's state before the call is followed.
template <typename OnCall>
void walk_calls(const Shader& shader, FunctionId root, std::vector<Visit>& visits, OnCall on_call) {
  struct Frame {
    FunctionId function;
    size_t next_call = 0;
  };
  if (!root || visits[root.index] != Visit::Never) {
    return;
  }
  std::vector<Frame> stack = {{root}};
  visits[root.index] = Visit::Open;
  while (!stack.empty()) {
    Frame& frame = stack.back();
    const std::vector<Function::CallSite>& calls = shader[frame.function].calls;
    if (frame.next_call == calls.size()) {
      visits[frame.function.index] = Visit::Done;
      stack.pop_back();
      continue;
    }
    const Function::CallSite& call = calls[frame.next_call++];
    on_call(call, visits[call.callee.index]);
    if (visits[call.callee.index] == Visit::Never) {
      visits[call.callee.index] = Visit::Open;
      stack.push_back({call.callee});
    }
  }
}

}  // namespace

void check_call_graph(Context& context) {
  Shader& shader = context.shader;
  if (shader.entry_point) {
    std::vector<Function::CallSite>& calls = shader[shader.entry_point].calls;
    calls.insert(calls.begin(), context.body.initializer_calls.begin(),
                 context.body.initializer_calls.end());
  }
  // A desktop file may be linked with another that has the body. An ESSL stage is one file.
  const Phase phase = context.language.is_es() ? Phase::Check : Phase::Link;
  bool needs_bodies = true;
  const auto check_call = [&](const Function::CallSite& call, Visit visit) {
    const Function& callee = shader[call.callee];
    if (visit == Visit::Open) {
      // GLSL 4.60 section 6.1.1: a shader has no stack, so even a cycle that never runs is an
      // error.
      context.error(call.span, "recursion"_diag,
                    "this call of '{}' is recursive, which GLSL does not allow",
                    context.text(callee.name));
    } else if (visit == Visit::Never && needs_bodies && !callee.body && !callee.instruction) {
      // GLSL 4.60 section 6.1: a function that is called has a body in one of the stage's files.
      context
          .error_in(phase, call.span, "function-not-defined"_diag,
                    "'{}' is called but never defined", context.text(callee.name))
          .note(callee.span, "declared here");
    }
  };
  std::vector<Visit> visits(shader.functions.bound());
  walk_calls(shader, shader.entry_point, visits, check_call);
  needs_bodies = context.options.keep_uncalled;
  for (const FunctionId function : shader.functions.ids()) {
    if (!shader[function].calls.empty()) {
      walk_calls(shader, function, visits, check_call);
    }
  }
}

}  // namespace gliss::glsl

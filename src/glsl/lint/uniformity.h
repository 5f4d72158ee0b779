// Finds the calls that only some invocations of a group reach (GLSL 4.60 section 3.8.2).
//
// It runs the shader in the abstract. In place of values it keeps what varies (variance.h), and in
// place of a set of active invocations, the condition that has split them, if any has:
//
// - A branch on a varying condition splits the group. The group is whole again after the branch,
//   unless some have left by a jump. Then it stays split up to where that jump goes.
// - What is assigned while the group is split varies, since the others keep the old value.
// - A loop is run until nothing more varies, so a late `break` counts for an early barrier.
// - A function is run at each call, with that call's arguments, as a driver would inline it.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "glsl/lint/flow.h"
#include "glsl/lint/variance.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

struct UniformityRules {
  InvocationGroup group = InvocationGroup::Workgroup;
  // Whether the BuiltinCall needs the whole group.
  bool (*needs_group)(const Shader& shader, ExprId call) = nullptr;
  // The index of an argument that must vary for the call to matter, if there is one.
  std::optional<size_t> telling_argument;
  // Whether the group is split once some of it has discarded.
  bool discard_leaves = false;
};

struct DivergentCall {
  ExprId call;
  // The call that leads there from the condition's function; `call` itself if that stands there.
  ExprId outer_call;
  Split split;
};

// Gives the first call under each condition. Starts at the entry point; in a file without one, at
// every function, with uniform arguments.
//
// Calls that double at each level would take exponential time, so the search ends after a fixed
// amount of work. It also passes over code that nests some hundreds deep.
std::vector<DivergentCall> find_divergent_calls(const Shader& shader, const UniformityRules& rules);

}  // namespace gliss::glsl

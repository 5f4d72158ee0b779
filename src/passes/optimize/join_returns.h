// Leaves a function with one return, at its end, so that its body can take the place of a call.
//
//   if (c) return x; A; return y;      ->  if (c) r = x; else { A; r = y; } return r;
//   if (c) { if (d) return x; } A      ->  if (c) { if (d) done = true; } if (!done) A
//
// Otherwise each return becomes a break from a `switch (0)`. Drivers make a loop of that, which
// keeps values alive throughout and hides that the branches around it are uniform.
//
// Needs the returns outside loops and switches, as lift_returns() leaves them. It changes nothing
// if they would nest too deeply, or where an optimiser has left a selection in an unusual form.
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

void join_returns(Context& context, Value function);

}  // namespace gliss::passes

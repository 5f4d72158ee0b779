// What a pointer points into.
#pragma once

#include "base/small_vector.h"
#include "ir/module.h"

namespace gliss::ir {

constexpr bool is_access_chain(Op op) {
  return op == Op::AccessChain || op == Op::InBoundsAccessChain;
}

struct Access {
  // The first pointer on the way back that is no access chain or copy: usually a variable or a
  // parameter.
  Value root;
  // Those of all the chains, outermost first.
  SmallVector<Value> indices;
};

Access trace_access(const Module& module, Value pointer);
// Its root alone.
Value access_root(const Module& module, Value pointer);

}  // namespace gliss::ir

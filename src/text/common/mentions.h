// How often the text of an instruction holds each of its operands.
#pragma once

#include <cstdint>
#include <optional>

#include "base/small_vector.h"
#include "ir/module.h"
#include "ir/operands.h"
#include "ir/views.h"

namespace gliss::text {

// Components that follow one another in a shuffle's result and come from one vector.
struct SwizzleRun {
  ir::Value vector;
  SmallVector<uint8_t, 4> components;
};

// Calls `visit` with each SwizzleRun of an OpVectorShuffle. One run is a swizzle, and several are
// the arguments of a constructor. An undefined component joins the run before it.
template <typename Visit>
void for_each_run(const ir::Module& module, ir::Value shuffle, const Visit& visit) {
  const ir::VectorShuffle view(module, shuffle);
  const uint32_t first_count = ir::VectorType(module, module.type_of(view.vectors()[0])).count();
  SwizzleRun run;
  for (const ir::Operand component : view.components()) {
    if (component.index == ir::VectorShuffle::kUndefined) {
      run.components.push_back(0);
      continue;
    }
    const bool is_second = component.index >= first_count;
    const ir::Value vector = view.vectors()[is_second ? 1 : 0];
    if (run.vector && run.vector != vector) {
      visit(run);
      run.components.clear();
    }
    run.vector = vector;
    run.components.push_back(static_cast<uint8_t>(component.index - (is_second ? first_count : 0)));
  }
  run.vector = run.vector ? run.vector : view.vectors()[0];
  visit(run);
}

// Nothing if the shuffle has several.
std::optional<SwizzleRun> only_run(const ir::Module& module, ir::Value shuffle);
// Whether the run is all of its vector, in order.
bool is_whole(const ir::Module& module, const SwizzleRun& run);

// Whether the instruction builds a vector from one scalar, which is written once: `vec3(x)`.
bool is_splat(const ir::Module& module, ir::Value value);

// A store to some components of a vector, `v.zx = x`, for the languages that have it. Its pointer
// is an instruction of this opcode, whose operands are the vector's pointer and then one literal
// for each component. Only a back end's last rewrite may make it, since SPIR-V has no such
// instruction.
inline constexpr ir::Op kSwizzlePointer{0xFFFD};

// Visits the operands as they are written: the vector of each run of a shuffle, the scalar of a
// splat once, and otherwise every id.
template <typename Visit>
void for_each_mention(const ir::Module& module, ir::Value value, const Visit& visit) {
  if (module.op(value) == ir::Op::VectorShuffle) {
    for_each_run(module, value, [&](const SwizzleRun& run) { visit(run.vector); });
  } else if (module.op(value) == kSwizzlePointer ||
             (module.op(value) == ir::Op::CompositeConstruct && is_splat(module, value))) {
    visit(module[value].operand(0));
  } else {
    ir::for_each_id_operand(module, value, visit);
  }
}

}  // namespace gliss::text

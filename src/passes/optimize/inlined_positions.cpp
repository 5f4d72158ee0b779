#include "passes/optimize/inlined_positions.h"

#include "base/small_vector.h"
#include "ir/operands.h"

namespace gliss::passes {
namespace {

Value make_inlined_at(ir::Builder& builder, Value line, Value scope, Value outer) {
  const Value operands[] = {line, scope, outer};
  return builder.debug_info(spirv::DebugInfo::DebugInlinedAt, std::span(operands, outer ? 3 : 2));
}

}  // namespace

InlinedPositions::InlinedPositions(Context& context, Value call)
    : context_(context),
      call_(context.module.position(context.module[call].position)),
      extended_(context.scratch) {
  if (call_.scope) {
    extended_.set({}, make_inlined_at(context.builder, context.builder.uint_constant(call_.line),
                                      call_.scope, call_.inlined_at));
  }
}

void InlinedPositions::mark_block(Value block) {
  if (!call_.scope) {
    return;
  }
  ir::Module& module = context_.module;
  for (const Value value : module.instructions(block)) {
    ir::SourcePosition position = module.position(module[value].position);
    position.inlined_at = position.scope ? extend(position.inlined_at) : call_.inlined_at;
    position.scope = position.scope ? position.scope : call_.scope;
    module[value].position = module.add_position(position);
  }
}

Value InlinedPositions::extend(Value inlined_at) {
  const ir::Module& module = context_.module;
  SmallVector<Value, 8> links;
  while (!extended_[inlined_at]) {
    const bool is_link = ir::as_debug_info(module, inlined_at) == spirv::DebugInfo::DebugInlinedAt;
    const auto arguments =
        is_link ? ir::ext_inst_arguments(module[inlined_at]) : std::span<const Value>();
    if (arguments.size() >= 2) {
      links.push_back(inlined_at);
    }
    // Only a malformed chain leads forwards, and it might never end.
    const bool goes_on = arguments.size() > 2 && arguments[2].index < inlined_at.index;
    inlined_at = goes_on ? arguments[2] : Value{};
  }
  Value outer = extended_[inlined_at];
  for (; !links.empty(); links.pop_back()) {
    const std::span<const Value> arguments = ir::ext_inst_arguments(module[links.back()]);
    outer = make_inlined_at(context_.builder, arguments[0], arguments[1], outer);
    extended_.set(links.back(), outer);
  }
  return outer;
}

}  // namespace gliss::passes

#include "passes/optimize/components.h"

#include "ir/types.h"
#include "passes/optimize/fold_constants.h"

namespace gliss::passes {
namespace {

constexpr uint32_t kMaxSteps = 8;

Component step_back(Context& context, Component component) {
  const ir::Module& module = context.module;
  const ir::Instruction& source = module[component.source];
  switch (source.op) {
    case Op::CompositeConstruct:
      return pick_component(module, source.operands(), component.index);
    case Op::VectorShuffle: {
      const ir::VectorShuffle shuffle(source);
      return pick_component(module, shuffle.vectors(), shuffle.components()[component.index].index);
    }
    case Op::CompositeInsert: {
      const ir::CompositeInsert insert(source);
      return insert.path().front().index == component.index
                 ? Component{insert.object()}
                 : Component{insert.composite(), component.index};
    }
    case Op::ConstantComposite:
    case Op::ConstantNull:
      return {ir::constant_part(context.builder, component.source, component.index)};
    default:
      return {};
  }
}

}  // namespace

Component pick_component(const ir::Module& module, std::span<const Value> parts, uint32_t index) {
  for (const Value part : parts) {
    const Value type = module.type_of(part);
    const uint32_t count = ir::component_count(module, type);
    if (module.op(type) == Op::TypeVectorIdEXT) {
      break;
    }
    if (index < count) {
      return {part, module.op(type) == Op::TypeVector ? index : Component::kScalar};
    }
    index -= count;
  }
  return {};
}

Component trace_component(Context& context, Component component) {
  for (uint32_t steps = 0; steps < kMaxSteps && !component.is_scalar(); ++steps) {
    const Component earlier = step_back(context, component);
    if (!earlier.source) {
      break;
    }
    component = earlier;
  }
  return component;
}

}  // namespace gliss::passes

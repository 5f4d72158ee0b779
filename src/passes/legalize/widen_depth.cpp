#include "passes/legalize/widen_depth.h"

#include <span>

#include "ir/types.h"
#include "passes/opengl/state.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

constexpr uint32_t kZ = 2;
constexpr uint32_t kW = 3;

}  // namespace

void widen_depth(ir::Module& module) {
  ir::Builder builder(module);
  const BuiltinPlace output =
      find_builtin(module, spirv::StorageClass::Output, spirv::BuiltIn::Position);
  if (!output.variable || !is_accessed(builder, output)) {
    return;
  }
  const auto widened = [&](Value position) {
    const Value type = builder.float_type();
    const Value doubled =
        builder.emit(Op::FMul, type, {builder.float_constant(2), builder.extract(position, kZ)});
    return builder.emit(Op::FSub, type, {doubled, builder.extract(position, kW)});
  };
  if (module.entry_points.front().model == spirv::ExecutionModel::Geometry) {
    transform_output(builder, output, [&](Value position) {
      return builder.insert(position, kZ, widened(position));
    });
    return;
  }
  // The other stages end with their vertex, so one store does it.
  at_each_vertex(builder, [&] {
    const Value pointer = output.pointer(builder);
    const Value depth = widened(builder.load(pointer));
    builder.store(builder.access_chain(pointer, {builder.uint_constant(kZ)}), depth);
  });
}

void narrow_input_depth(ir::Module& module) {
  ir::Builder builder(module);
  const Value input =
      find_builtin(module, spirv::StorageClass::Input, spirv::BuiltIn::Position).variable;
  const auto is_input = [&](Value root) { return root == input; };
  for_each_pointer_use(builder, is_input, [&](PointerUse& use) {
    const std::span<const Value> indices = use.access.indices;
    const Value component = indices.size() > 1 ? indices[1] : Value{};
    if (module.op(use.user) != Op::Load || indices.empty() ||
        ir::constant_bits(module, component).value_or(kZ) != kZ) {
      return;
    }
    const Value type = builder.float_type();
    const Value position = builder.load(builder.access_chain(input, {indices[0]}));
    const Value sum = builder.emit(Op::FAdd, type,
                                   {builder.extract(position, kZ), builder.extract(position, kW)});
    const Value narrowed = builder.insert(
        position, kZ, builder.emit(Op::FMul, type, {sum, builder.float_constant(0.5F)}));
    if (component) {
      module.rewrite(use.user, Op::VectorExtractDynamic, type, {narrowed, component});
    } else {
      module.rewrite(use.user, Op::CopyObject, module.type_of(narrowed), {narrowed});
    }
  });
}

}  // namespace gliss::passes

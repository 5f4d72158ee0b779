#include "lower/composites.h"

#include <algorithm>

#include "ir/types.h"
#include "spirv/grammar.h"

namespace gliss::lower {
namespace {

// Whether a composite of this part can be a constant. As glslc, only an expression that is itself
// specialised makes an OpSpecConstantComposite: naga refuses most of them.
bool is_constant(const Context& context, Value part) {
  const Op op = context.module.op(part);
  return spirv::is_constant(op) && (context.is_in_constant || !ir::is_spec_constant(op));
}

bool replicates(const Context& context) {
  return context.shader.language.pragmas().has(glsl::Pragma::UseReplicatedComposites);
}

// One constituent stands for them all (SPV_EXT_replicated_composites).
Value replicate(Context& context, Value type, Value part) {
  if (!is_constant(context, part)) {
    return context.emit(Op::CompositeConstructReplicateEXT, type, {part});
  }
  return ir::is_spec_constant(context.module.op(part))
             ? context.module.create(Op::SpecConstantCompositeReplicateEXT, type, {part})
             : context.module.intern(Op::ConstantCompositeReplicateEXT, type, {part});
}

}  // namespace

Value with_scalar(Context& context, Value type, ScalarType scalar) {
  const ir::Instruction& shape = context.module[type];
  if (shape.op == Op::TypeBool || shape.op == Op::TypeInt || shape.op == Op::TypeFloat) {
    return context.builder.scalar_type(scalar);
  }
  SmallVector<ir::Operand> operands(shape.operands());
  operands[0] = with_scalar(context, operands[0], scalar);
  return context.builder.simple_type(shape.op, operands);
}

Value splat(Context& context, Value scalar, Value type) {
  if (context.module.type_of(scalar) == type) {
    return scalar;
  }
  if (is_cooperative_matrix(context.module.op(type)) && !replicates(context)) {
    return is_constant(context, scalar) ? context.builder.composite_constant(type, {scalar})
                                        : context.emit(Op::CompositeConstruct, type, {scalar});
  }
  const std::optional<uint32_t> count = ir::part_count(context.module, type);
  if (!count) {
    return replicate(context, type, scalar);
  }
  return compose(context, type, SmallVector<Value>(*count, scalar));
}

Value compose(Context& context, Value type, ir::Operands parts) {
  // A vector may also be made of shorter vectors, but only by OpCompositeConstruct.
  const bool has_each_part = parts.size() == ir::part_count(context.module, type);
  if (has_each_part && parts.size() > 1 && replicates(context) &&
      std::equal(parts.begin() + 1, parts.end(), parts.begin())) {
    return replicate(context, type, parts[0]);
  }
  const auto is_known = [&context](Value part) { return is_constant(context, part); };
  if (has_each_part && std::all_of(parts.begin(), parts.end(), is_known)) {
    return context.builder.composite_constant(type, parts);
  }
  return context.emit(Op::CompositeConstruct, type, parts);
}

Value extract(Context& context, Value composite, uint32_t index) {
  const ir::Instruction& whole = context.module[composite];
  // As glslc, a specialised size of the workgroup is read through gl_WorkGroupSize. SPIRV-Cross
  // declares no name for the constant itself.
  if ((whole.op == Op::ConstantComposite || whole.op == Op::SpecConstantComposite) &&
      index < whole.operand_count() &&
      (composite != context.workgroup_size ||
       !ir::is_spec_constant(context.module.op(whole.operand(index))))) {
    return whole.operand(index);
  }
  return context.emit(Op::CompositeExtract, ir::part_type(context.module, whole.type, index),
                      {composite, ir::literal(index)});
}

Value select(Context& context, Value condition, Value if_true, Value if_false) {
  const Value type = context.module.type_of(if_true);
  const Op shape = context.module.op(type);
  // Mesa applies the scalar condition of an OpSpecConstantOp to the first component alone.
  const bool takes_scalar = context.targets(SpirvVersion::V1_4) && !context.is_in_constant;
  if ((shape == Op::TypeVector || shape == Op::TypeVectorIdEXT) && !takes_scalar) {
    condition = splat(context, condition, with_scalar(context, type, ScalarType::Bool));
  }
  return context.emit(Op::Select, type, {condition, if_true, if_false});
}

}  // namespace gliss::lower

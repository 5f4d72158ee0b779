#include "lower/builtins/builtin_call.h"

#include "lower/builtins/call.h"
#include "lower/variables.h"

namespace gliss::lower {
namespace {

using glsl::ActionKind;

// GL_ARB_shader_ballot has room for 64 invocations, and SPIR-V for 128.
Value lower_ballot64(Context& context, const BuiltinCall& call) {
  ir::Builder& builder = context.builder;
  const Value ballot = builder.emit(Op::SubgroupBallotKHR, builder.vector_type(ScalarType::Uint, 4),
                                    {call.value(0)});
  const Value low_half = builder.emit(Op::VectorShuffle, builder.vector_type(ScalarType::Uint, 2),
                                      {ballot, ballot, ir::literal(0), ir::literal(1)});
  return call.emit(Op::Bitcast, call.result_type(), {low_half});
}

Value lower_emit_mesh_tasks(Context& context, const BuiltinCall& call) {
  SmallVector<Value, 4> operands = {call.value(0), call.value(1), call.value(2)};
  for (const glsl::VariableId variable : context.shader.globals) {
    if (context.shader[variable].qualifiers.storage == glsl::Storage::TaskPayload) {
      operands.push_back(variable_lvalue(context, variable).base);
      break;
    }
  }
  return context.builder.emit_void(Op::EmitMeshTasksEXT, operands);
}

}  // namespace

Value lower_builtin_call(Context& context, ExprId expr) {
  const BuiltinCall call(context, expr);
  switch (call.action().kind) {
    case ActionKind::Instruction:
    case ActionKind::Extended:
    case ActionKind::ThroughFloat:
      return lower_instruction(context, call);
    case ActionKind::PerColumn:
    case ActionKind::PerLane:
      return lower_per_part(context, call);
    case ActionKind::BitInstruction:
    case ActionKind::BitExtended:
      return lower_bit_function(context, call);
    case ActionKind::Image:
      return lower_image_access(context, call);
    case ActionKind::ImageProcessing:
      return lower_image_processing(context, call);
    case ActionKind::Atomic:
      return lower_atomic(context, call);
    case ActionKind::Barrier:
      return lower_barrier(context, call);
    case ActionKind::Cooperative:
      return lower_cooperative(context, call);
    case ActionKind::SaturatedConversion:
      return lower_saturated_conversion(context, call);
    case ActionKind::Zero:
      return context.builder.null_constant(call.result_type());
    case ActionKind::Ballot64:
      return lower_ballot64(context, call);
    case ActionKind::Abort:
      return lower_abort(context, call);
    case ActionKind::EmitMeshTasks:
      return lower_emit_mesh_tasks(context, call);
    case ActionKind::FixedTransform:
      break;
  }
  assert(false && "the checker writes ftransform() out as a product");
  return {};
}

}  // namespace gliss::lower

// The functions of cooperative matrices, cooperative vectors and tensors, and the conversion that
// saturates.

#include <optional>

#include "lower/builtins/call.h"
#include "lower/conversions.h"
#include "lower/memory_access.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::Role;
using glsl::TypeKind;
using spirv::CooperativeMatrixOperands;
using OperandList = SmallVector<ir::Operand, 16>;

bool is_array_in_memory(Role role) { return role == Role::Source || role == Role::Destination; }

// What the array at `index` and the Element after it, if there is one, name together.
LValue memory_at(Context& context, const BuiltinCall& call, size_t index) {
  return call.role(index + 1) == Role::Element
             ? element_of(context, call.lvalue(index), as_index(context, call.value(index + 1)))
             : call.lvalue(index);
}

// Every load and store has its array second.
SmallVector<ir::Operand, 3> access_operands(Context& context, const BuiltinCall& call) {
  return memory_operands(context, memory_at(context, call, 1),
                         call.role(1) == Role::Source ? AccessKind::Read : AccessKind::Write);
}

// The first `count` of the arguments, in SPIR-V's order.
OperandList argument_operands(Context& context, const BuiltinCall& call, size_t count) {
  OperandList operands;
  for (size_t position = 0; position < count; ++position) {
    const size_t index = call.action().argument_at(position);
    const Role role = call.role(index);
    if (is_array_in_memory(role)) {
      operands.push_back(pointer_to(context, memory_at(context, call, index)));
    } else if (role == Role::Literal) {
      operands.push_back(ir::literal(call.number(index)));
    } else if (role != Role::Out && role != Role::Element) {
      operands.push_back(call.value(index));
    }
  }
  return operands;
}

CooperativeMatrixOperands if_signed(const glsl::Type& type, CooperativeMatrixOperands bits) {
  return is_signed_integer(type.scalar) ? bits : CooperativeMatrixOperands::NoneKHR;
}

OperandList with_mask(OperandList operands, CooperativeMatrixOperands mask) {
  if (mask != CooperativeMatrixOperands::NoneKHR) {
    operands.push_back(ir::literal(mask));
  }
  return operands;
}

OperandList matrix_product_operands(Context& context, const BuiltinCall& call) {
  using enum CooperativeMatrixOperands;
  const auto written = static_cast<CooperativeMatrixOperands>(call.size() > 3 ? call.number(3) : 0);
  return with_mask(
      argument_operands(context, call, 3),
      written | if_signed(call.type(0), MatrixASignedComponentsKHR) |
          if_signed(call.type(1), MatrixBSignedComponentsKHR) |
          if_signed(call.type(2), MatrixCSignedComponentsKHR | MatrixResultSignedComponentsKHR));
}

OperandList vector_product_operands(Context& context, const BuiltinCall& call) {
  using enum CooperativeMatrixOperands;
  return with_mask(argument_operands(context, call, call.size()),
                   if_signed(call.type(1), MatrixBSignedComponentsKHR) |
                       if_signed(call.type(0), MatrixResultSignedComponentsKHR));
}

// A matrix, an array with its element, and a layout; then any view and decoding functions.
OperandList addressed_access_operands(Context& context, const BuiltinCall& call) {
  using enum spirv::TensorAddressingOperands;
  constexpr size_t kFirstOptional = 4;
  OperandList operands = {pointer_to(context, memory_at(context, call, 1)), call.value(0),
                          call.value(3)};
  const SmallVector<ir::Operand, 3> access = access_operands(context, call);
  operands.append(access);
  if (access.empty()) {
    operands.push_back(ir::literal(spirv::MemoryAccess::None));
  }
  spirv::TensorAddressingOperands mask = None;
  for (size_t index = kFirstOptional; index < call.size(); ++index) {
    if (call.type(index).is(TypeKind::TensorView)) {
      mask |= TensorView;
    } else {
      mask |= call.type(index - 1).is(TypeKind::Function) ? DecodeVectorFunc : DecodeFunc;
    }
  }
  operands.push_back(ir::literal(mask));
  for (size_t index = kFirstOptional; index < call.size(); ++index) {
    operands.push_back(call.value(index));
  }
  return operands;
}

// A tensor, coordinates and data; then any mask, and the value that it may announce.
OperandList tensor_access_operands(Context& context, const BuiltinCall& call, AccessKind access) {
  using enum spirv::TensorOperands;
  const Coherence coherence = coherence_of(context, call.lvalue(0));
  auto mask = static_cast<spirv::TensorOperands>(call.size() > 3 ? call.number(3) : 0);
  mask |= coherence.is_nontemporal ? NontemporalARM : NoneARM;
  mask |= coherence.is_non_private ? NonPrivateElementARM : NoneARM;
  if (coherence.scope) {
    mask |= access == AccessKind::Read ? MakeElementVisibleARM : MakeElementAvailableARM;
  }
  OperandList operands = argument_operands(context, call, 3);
  if (mask != NoneARM) {
    operands.push_back(ir::literal(mask));
  }
  if (call.size() > 4) {
    operands.push_back(call.value(4));
  }
  if (coherence.scope) {
    operands.push_back(context.builder.uint_constant(static_cast<uint32_t>(*coherence.scope)));
  }
  return operands;
}

OperandList operands_of(Context& context, const BuiltinCall& call, Op op) {
  switch (op) {
    case Op::CooperativeMatrixLoadKHR:
    case Op::CooperativeMatrixStoreKHR:
    case Op::CooperativeMatrixLoadNV:
    case Op::CooperativeMatrixStoreNV:
    case Op::CooperativeVectorLoadNV:
    case Op::CooperativeVectorStoreNV: {
      OperandList operands = argument_operands(context, call, call.size());
      operands.append(access_operands(context, call));
      return operands;
    }
    case Op::CooperativeMatrixMulAddKHR:
      return matrix_product_operands(context, call);
    case Op::CooperativeVectorMatrixMulNV:
    case Op::CooperativeVectorMatrixMulAddNV:
      return vector_product_operands(context, call);
    case Op::CooperativeMatrixLoadTensorNV:
    case Op::CooperativeMatrixStoreTensorNV:
      return addressed_access_operands(context, call);
    case Op::TensorReadARM:
      return tensor_access_operands(context, call, AccessKind::Read);
    case Op::TensorWriteARM:
      return tensor_access_operands(context, call, AccessKind::Write);
    default:
      return argument_operands(context, call, call.size());
  }
}

std::optional<size_t> find_output(const BuiltinCall& call) {
  for (size_t index = 0; index < call.size(); ++index) {
    if (call.role(index) == Role::Out || call.role(index) == Role::InOut) {
      return index;
    }
  }
  return std::nullopt;
}

// Converts the second argument into the first by one instruction, which has the decoration.
void convert_decorated(Context& context, const BuiltinCall& call, spirv::Decoration decoration) {
  const Value result = call.emit(conversion_opcode(call.type(1).scalar, call.type(0).scalar),
                                 call.value_type(0), {call.value(1)});
  context.module.decorate(result, decoration);
  store(context, call.lvalue(0), result);
}

}  // namespace

Value lower_cooperative(Context& context, const BuiltinCall& call) {
  const auto op = static_cast<Op>(call.opcode());
  if (op == Op::CooperativeMatrixConvertUseEXT) {
    convert_decorated(context, call, spirv::Decoration::CooperativeMatrixTransposeEXT);
    return {};
  }
  const OperandList operands = operands_of(context, call, op);
  const std::optional<size_t> output = find_output(call);
  if (!output) {
    return emit_action(context, call, call.result_type(), operands);
  }
  store(context, call.lvalue(*output), call.emit(op, call.value_type(*output), operands));
  return {};
}

Value lower_saturated_conversion(Context& context, const BuiltinCall& call) {
  convert_decorated(context, call, spirv::Decoration::SaturatedToLargestFloat8NormalConversionEXT);
  return {};
}

}  // namespace gliss::lower

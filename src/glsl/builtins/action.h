// What a call of a built-in function becomes in SPIR-V.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "base/scalar_type.h"
#include "glsl/builtins/image_access.h"
#include "spirv/enums.h"

namespace gliss::glsl {

enum class ActionKind : uint8_t {
  // One instruction. Its operands are `leading`, the arguments, and `trailing`. If the function has
  // `out` parameters, its result and they are the members of the instruction's result, or the whole
  // of it where there is only one of them.
  Instruction,
  // The same for an instruction of the extended `set`.
  Extended,
  // The instruction on each column of its matrices.
  PerColumn,
  // The instruction on each lane of its first argument.
  PerLane,
  // A core or an extended instruction on bits, which Vulkan has only for 32-bit integers.
  BitInstruction,
  BitExtended,
  Image,
  // An Instruction that also marks its textures as those of GL_QCOM_image_processing.
  ImageProcessing,
  // The instruction on memory, a texel or an atomic counter.
  Atomic,
  // `leading` has the scopes and semantics, unless the arguments do.
  Barrier,
  // An instruction on cooperative types or tensors. Its opcode says what the arguments' types must
  // have in common, and which masks follow the arguments.
  Cooperative,
  // The instruction on its arguments as 32-bit floats, whose result is narrowed again.
  ThroughFloat,
  // Gives zero.
  Zero,
  // These are each one function's own.
  Ballot64,
  Abort,
  EmitMeshTasks,
  FixedTransform,
  SaturatedConversion,
};

// What must hold for a call besides what its parameters' roles ask.
enum class CallRule : uint8_t {
  None,
  NeedsSpirv13,
  // Gives zero for a constant (GLSL 4.60 section 4.3.3).
  Derivative,
  TessellationBarrier,
  BeginInterlock,
  EndInterlock,
  // Takes the numbers of a mesh's vertices and primitives.
  MeshCounts,
  // A gather whose offset must be constant, as before GLSL 4.00 and ESSL 3.20.
  ConstantOffset,
  // Mesa has it in every version, for arguments of exactly its types.
  AlwaysInMesa,
};

// An operand that no argument supplies.
struct FixedOperand {
  enum class Form : uint8_t { None, Constant, Literal };

  Form form = Form::None;
  uint16_t value = 0;
};

struct Action {
  ActionKind kind = ActionKind::Instruction;
  CallRule rule = CallRule::None;
  spirv::InstructionSet set = spirv::InstructionSet::Std450;
  // The result depends on the arguments alone, and the call does nothing else.
  bool is_pure = false;
  // The opcodes for a first argument of floats, signed integers, unsigned integers and bools.
  std::array<uint16_t, 4> opcodes{};
  std::array<FixedOperand, 3> leading{};
  FixedOperand trailing;
  ImageAccess image;
  // The indices of the arguments in SPIR-V's order, four bits each, the first lowest. 0 keeps
  // GLSL's order.
  uint64_t order = 0;

  constexpr uint16_t opcode(ScalarType scalar) const {
    if (is_integer(scalar)) {
      return opcodes[is_signed_integer(scalar) ? 1 : 2];
    }
    return opcodes[scalar == ScalarType::Bool ? 3 : 0];
  }

  // The argument that goes to this place among SPIR-V's operands.
  constexpr size_t argument_at(size_t place) const {
    return order == 0 ? place : (order >> (4 * place)) & 0xF;
  }

  constexpr Action as(ActionKind other) const {
    Action result = *this;
    result.kind = other;
    return result;
  }

  constexpr Action checking(CallRule other) const {
    Action result = *this;
    result.rule = other;
    return result;
  }

  constexpr Action after(FixedOperand first, FixedOperand second = {},
                         FixedOperand third = {}) const {
    Action result = *this;
    result.leading = {first, second, third};
    return result;
  }

  constexpr Action then(FixedOperand last) const {
    Action result = *this;
    result.trailing = last;
    return result;
  }

  constexpr Action ordered(std::initializer_list<uint64_t> arguments) const {
    Action result = *this;
    uint64_t shift = 0;
    for (const uint64_t argument : arguments) {
      result.order |= argument << shift;
      shift += 4;
    }
    return result;
  }
};

// What `nan_clamp` makes of min, max and clamp.
constexpr spirv::Std450 preferring_numbers(spirv::Std450 op) {
  switch (op) {
    case spirv::Std450::FMin:
      return spirv::Std450::NMin;
    case spirv::Std450::FMax:
      return spirv::Std450::NMax;
    case spirv::Std450::FClamp:
      return spirv::Std450::NClamp;
    default:
      return op;
  }
}

}  // namespace gliss::glsl

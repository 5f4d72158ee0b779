#include "passes/optimize/facts.h"

#include "ir/types.h"
#include "spirv/grammar.h"

namespace gliss::passes {
namespace {

using ir::Op;
using ir::Value;
using spirv::Capability;
using spirv::Decoration;
using spirv::ExecutionMode;

constexpr ExecutionMode kFloatControls[] = {
    ExecutionMode::DenormPreserve,           ExecutionMode::DenormFlushToZero,
    ExecutionMode::SignedZeroInfNanPreserve, ExecutionMode::RoundingModeRTZ,
    ExecutionMode::FPFastMathDefault,
};

// Signed and unsigned integers of one width share a capability.
Flags<ScalarType> with_either_sign(ScalarType scalar) {
  if (!is_integer(scalar)) {
    return scalar;
  }
  return {integer_type(bit_width(scalar), true), integer_type(bit_width(scalar), false)};
}

void note_decorations(const ir::Module& module, ir::Subject subject, Facts& facts) {
  module.for_each_annotation(subject, [&](const ir::Annotation& annotation) {
    facts.has_volatile |= annotation.decoration == Decoration::Volatile;
    facts.has_coherent |= annotation.decoration == Decoration::Coherent;
    facts.has_invariant |= annotation.decoration == Decoration::Invariant;
  });
}

void note_declarations(const ir::Module& module, Facts& facts) {
  for (const ir::EntryPoint& entry : module.entry_points) {
    for (const ExecutionMode mode : kFloatControls) {
      facts.has_float_controls |= entry.find_mode(mode) != nullptr;
    }
  }
  for (const Capability capability : module.declared.capabilities) {
    switch (capability) {
      case Capability::Float16:
        facts.narrow_arithmetic.add(ScalarType::Float16);
        break;
      case Capability::Int16:
        facts.narrow_arithmetic.add(with_either_sign(ScalarType::Int16));
        break;
      case Capability::Int8:
        facts.narrow_arithmetic.add(with_either_sign(ScalarType::Int8));
        break;
      default:
        break;
    }
  }
}

}  // namespace

Facts::Facts(const ir::Module& module) {
  note_declarations(module, *this);
  Value last_arithmetic_type;
  for (Value value{1}; value.index < module.bound(); ++value.index) {
    const ir::Instruction& instruction = module[value];
    note_decorations(module, value, *this);
    if (instruction.op == Op::TypeStruct) {
      for (uint32_t member = 0; member < ir::StructType(instruction).member_count(); ++member) {
        note_decorations(module, {value, member}, *this);
      }
    } else if (instruction.op == Op::ExtInstImport) {
      has_debug_info |= module.instruction_set(value) == spirv::InstructionSet::DebugInfo;
    } else if (spirv::shape(instruction.op).op_class == spirv::OpClass::Arithmetic &&
               instruction.type != last_arithmetic_type) {
      last_arithmetic_type = instruction.type;
      if (const auto scalar = ir::scalar_type_of(module, instruction.type)) {
        narrow_arithmetic.add(with_either_sign(*scalar));
      }
    }
  }
}

}  // namespace gliss::passes

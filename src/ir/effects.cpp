#include "ir/effects.h"

#include "ir/operands.h"
#include "spirv/grammar.h"

namespace gliss::ir {
namespace {

using spirv::InstructionSet;
using spirv::OpClass;
using enum Effect;

constexpr Effects kPure;
constexpr Effects kStore{WritesMemory, MustKeep};
constexpr Effects kEverything{ReadsMemory, WritesMemory, Clobbers, MustKeep, Convergent, Pinned};

Effects load_effects(const Instruction& load) {
  if (spirv::has_any(LoadOrStore(load).memory_access(), spirv::MemoryAccess::Volatile)) {
    return {ReadsMemory, MustKeep};
  }
  return ReadsMemory;
}

Effects image_read_effects(const Instruction& read) {
  const uint32_t mask = mask_operand(read, spirv::OperandKind::ImageOperands);
  return spirv::has_any(mask, spirv::ImageOperands::VolatileTexel) ? Effects{ReadsMemory, MustKeep}
                                                                   : ReadsMemory;
}

Effects std450_effects(spirv::Std450 instruction) {
  switch (instruction) {
    case spirv::Std450::Modf:
    case spirv::Std450::Frexp:
      return kStore;
    case spirv::Std450::InterpolateAtCentroid:
    case spirv::Std450::InterpolateAtSample:
    case spirv::Std450::InterpolateAtOffset:
      return {ReadsMemory, Convergent};
    default:
      return kPure;
  }
}

Effects ext_inst_effects(const Module& module, const Instruction& instruction) {
  const ExtInst call(instruction);
  const std::optional<InstructionSet> set = module.instruction_set(call.import());
  if (!set) {
    return kEverything;
  }
  switch (*set) {
    case InstructionSet::Std450:
      return std450_effects(call.number<spirv::Std450>());
    case InstructionSet::AmdTrinaryMinmax:
      return kPure;
    case InstructionSet::AmdShaderBallot:
      return Convergent;
    case InstructionSet::AmdExplicitVertexParameter:
      return ReadsMemory;
    case InstructionSet::AmdGcnShader:
      return call.number<spirv::AmdGcnShader>() == spirv::AmdGcnShader::TimeAMD ? MustKeep : kPure;
    case InstructionSet::DebugPrintf:
      return MustKeep;
    case InstructionSet::DebugInfo:
      return {MustKeep, Pinned};
  }
  return kEverything;
}

// A cooperative matrix is spread over invocations, which must all run each operation on it.
Effects arithmetic_effects(const Module& module, const Instruction& instruction) {
  const Op type = module.op(instruction.type);
  const bool is_cooperative =
      type == Op::TypeCooperativeMatrixKHR || type == Op::TypeCooperativeMatrixNV;
  return is_cooperative ? Convergent : kPure;
}

Effects class_effects(const Module& module, const Instruction& instruction) {
  // Extensions file their opcodes under these classes too, but not always by what they do.
  const bool is_core = instruction.op <= Op::PtrDiff;
  switch (spirv::shape(instruction.op).op_class) {
    case OpClass::TypeDeclaration:
    case OpClass::ConstantCreation:
      return kPure;
    case OpClass::Arithmetic:
    case OpClass::Bit:
    case OpClass::Composite:
    case OpClass::Conversion:
    case OpClass::RelationalAndLogical:
      return is_core ? arithmetic_effects(module, instruction) : kEverything;
    case OpClass::Derivative:
    case OpClass::NonUniform:
      return Convergent;
    case OpClass::Image:
      // What is left of the class reads sampled images, which no shader can change.
      return is_core ? kPure : kEverything;
    default:
      return kEverything;
  }
}

}  // namespace

Effects effects(const Module& module, Value value) {
  const Instruction& instruction = module[value];
  switch (instruction.op) {
    case Op::Load:
      return load_effects(instruction);
    case Op::Store:
    case Op::ImageWrite:
      return kStore;
    case Op::CopyMemory:
      return kStore | ReadsMemory;
    case Op::ImageRead:
    case Op::ImageSparseRead:
      return image_read_effects(instruction);
    case Op::ExtInst:
    case Op::ExtInstWithForwardRefsKHR:
      return ext_inst_effects(module, instruction);

    case Op::Phi:
    case Op::Variable:
    case Op::UntypedVariableKHR:
    case Op::SampledImage:
    case Op::FunctionParameter:
      return Pinned;
    case Op::SelectionMerge:
    case Op::LoopMerge:
    case Op::Branch:
    case Op::BranchConditional:
    case Op::Switch:
    case Op::Return:
    case Op::ReturnValue:
    case Op::Unreachable:
      return {MustKeep, Pinned};

    case Op::Nop:
    case Op::Undef:
    case Op::AccessChain:
    case Op::InBoundsAccessChain:
    case Op::PtrAccessChain:
    case Op::UntypedAccessChainKHR:
    case Op::UntypedInBoundsAccessChainKHR:
    case Op::ImageTexelPointer:
    case Op::UntypedImageTexelPointerEXT:
    case Op::BufferPointerEXT:
    case Op::BitcastExtractEXT:
    case Op::BitCastArrayQCOM:
    case Op::ExtractSubArrayQCOM:
    case Op::TensorQuerySizeARM:
    case Op::ArrayLength:
    case Op::UntypedArrayLengthKHR:
    case Op::PtrEqual:
    case Op::PtrNotEqual:
    case Op::PtrDiff:
    case Op::SDot:
    case Op::UDot:
    case Op::SUDot:
    case Op::SDotAccSat:
    case Op::UDotAccSat:
    case Op::SUDotAccSat:
    case Op::FmaKHR:
    case Op::ExpectKHR:
    case Op::ConvertUToAccelerationStructureKHR:
    case Op::CooperativeMatrixLengthKHR:
    case Op::CooperativeMatrixLengthNV:
    case Op::CreateTensorLayoutNV:
    case Op::TensorLayoutSetDimensionNV:
    case Op::TensorLayoutSetStrideNV:
    case Op::TensorLayoutSliceNV:
    case Op::TensorLayoutSetClampValueNV:
    case Op::TensorLayoutSetBlockSizeNV:
    case Op::CreateTensorViewNV:
    case Op::TensorViewSetDimensionNV:
    case Op::TensorViewSetStrideNV:
    case Op::TensorViewSetClipNV:
      return kPure;
    case Op::CompositeConstructReplicateEXT:
      return arithmetic_effects(module, instruction);

    case Op::ImageSampleImplicitLod:
    case Op::ImageSampleDrefImplicitLod:
    case Op::ImageSampleProjImplicitLod:
    case Op::ImageSampleProjDrefImplicitLod:
    case Op::ImageSparseSampleImplicitLod:
    case Op::ImageSparseSampleDrefImplicitLod:
    case Op::ImageSparseSampleProjImplicitLod:
    case Op::ImageSparseSampleProjDrefImplicitLod:
    case Op::ImageQueryLod:
    case Op::SubgroupBallotKHR:
    case Op::SubgroupFirstInvocationKHR:
    case Op::SubgroupAllKHR:
    case Op::SubgroupAnyKHR:
    case Op::SubgroupAllEqualKHR:
    case Op::SubgroupReadInvocationKHR:
    case Op::GroupNonUniformRotateKHR:
    case Op::CooperativeMatrixMulAddKHR:
    case Op::CooperativeMatrixMulAddNV:
      return Convergent;

    case Op::ImageGather:
    case Op::ImageSparseGather: {
      // SPV_AMD_texture_gather_bias_lod: a bias applies to an implicit level of detail.
      const uint32_t mask = mask_operand(instruction, spirv::OperandKind::ImageOperands);
      return spirv::has_any(mask, spirv::ImageOperands::Bias) ? Convergent : kPure;
    }

    default:
      return class_effects(module, instruction);
  }
}

}  // namespace gliss::ir

// What types need, and what instructions need because of the types that they work on.
#include <optional>

#include "ir/image_access.h"
#include "ir/operands.h"
#include "ir/requirements/rules.h"
#include "ir/types.h"
#include "ir/views.h"

namespace gliss::ir {
namespace {

using spirv::Capability;
using spirv::Dim;
using spirv::ImageOperands;
using spirv::StorageClass;

uint32_t scalar_width(const Module& module, Value type) {
  const std::optional<ScalarType> scalar = scalar_type_of(module, type);
  return scalar ? bit_width(*scalar) : 0;
}

void add_image_type_needs(const Module& module, const ImageType& image, Needs& needs) {
  const bool is_storage = image.sampled == 2 && image.dim != Dim::SubpassData;
  if (image.dim == Dim::Cube && image.arrayed) {
    needs.add(is_storage ? Capability::ImageCubeArray : Capability::SampledCubeArray);
  }
  if (is_storage) {
    if (image.dim == Dim::Dim1D) {
      needs.add(Capability::Image1D);
    } else if (image.dim == Dim::Rect) {
      needs.add(Capability::ImageRect);
    } else if (image.dim == Dim::Buffer) {
      needs.add(Capability::ImageBuffer);
    }
  }
  if (is_storage && image.multisampled && image.dim != Dim::TileImageDataEXT) {
    needs.add(Capability::StorageImageMultisample);
    if (image.arrayed) {
      needs.add(Capability::ImageMSArray);
    }
  }
  const std::optional<ScalarType> texel = scalar_type_of(module, image.sampled_type);
  if (texel == ScalarType::Float16) {
    needs.add(Capability::Float16ImageAMD);
  } else if (texel == ScalarType::Int64 || texel == ScalarType::Uint64) {
    needs.add(Capability::Int64ImageEXT);
  }
}

void add_variable_needs(const Module& module, Value variable, Needs& needs) {
  const auto storage = Variable(module, variable).storage();
  if (storage == StorageClass::Function) {
    return;
  }
  const Value type = stored_type(module, variable);
  const bool is_descriptor = storage == StorageClass::Uniform ||
                             storage == StorageClass::UniformConstant ||
                             storage == StorageClass::StorageBuffer;
  if (is_descriptor && module.op(type) == Op::TypeRuntimeArray) {
    needs.add(Capability::RuntimeDescriptorArray);
  }
  if (storage == StorageClass::Workgroup &&
      module.has_decoration(without_arrays(module, type), spirv::Decoration::Block)) {
    needs.add(Capability::WorkgroupMemoryExplicitLayoutKHR);
  }
}

void add_image_access_needs(const Module& module, const Instruction& access, Needs& needs) {
  const std::optional<ImageType> image =
      image_type(module, module.type_of(ImageAccess(access).image()));
  if (image && image->format == spirv::ImageFormat::Unknown && image->dim != Dim::SubpassData) {
    needs.add(access.op == Op::ImageWrite ? Capability::StorageImageWriteWithoutFormat
                                          : Capability::StorageImageReadWithoutFormat);
  }
  if (spirv::has_any(mask_operand(access, spirv::OperandKind::ImageOperands), ImageOperands::Lod)) {
    needs.add(Capability::ImageReadWriteLodAMD);
  }
}

void add_atomic_needs(const Module& module, const Instruction& atomic, Needs& needs) {
  const Value type =
      atomic.op == Op::AtomicStore ? module.type_of(Atomic(atomic).stored_value()) : atomic.type;
  const uint32_t width = scalar_width(module, type);
  // Core SPIR-V lets an atomic counter only be read, incremented and decremented.
  if (storage_class(module, module.type_of(Atomic(atomic).pointer())) ==
          StorageClass::AtomicCounter &&
      atomic.op != Op::AtomicLoad && atomic.op != Op::AtomicIIncrement &&
      atomic.op != Op::AtomicIDecrement) {
    needs.add(Capability::AtomicStorageOps);
  }
  if (module.op(type) == Op::TypeVector) {
    needs.add(Capability::AtomicFloat16VectorNV);
  } else if (module.op(type) == Op::TypeInt && width == 64) {
    needs.add(Capability::Int64Atomics);
  } else if (atomic.op == Op::AtomicFAddEXT) {
    needs.add(spirv::Extension::EXT_shader_atomic_float_add);
    needs.add(width == 16   ? Capability::AtomicFloat16AddEXT
              : width == 32 ? Capability::AtomicFloat32AddEXT
                            : Capability::AtomicFloat64AddEXT);
  } else if (atomic.op == Op::AtomicFMinEXT || atomic.op == Op::AtomicFMaxEXT) {
    needs.add(width == 16   ? Capability::AtomicFloat16MinMaxEXT
              : width == 32 ? Capability::AtomicFloat32MinMaxEXT
                            : Capability::AtomicFloat64MinMaxEXT);
  }
}

void add_integer_dot_needs(const Module& module, const Instruction& dot, Needs& needs) {
  const Value type = module.type_of(Binary(dot).left());
  if (module.op(type) == Op::TypeInt) {
    needs.add(Capability::DotProductInput4x8BitPacked);
  } else if (component_count(module, type) == 4 && scalar_width(module, type) == 8) {
    needs.add(Capability::DotProductInput4x8Bit);
  } else {
    needs.add(Capability::DotProductInputAll);
  }
}

void add_cooperative_matrix_needs(const Module& module, Value type, Needs& needs) {
  const std::optional<ScalarType> scalar = scalar_type_of(module, type);
  if (scalar == ScalarType::BFloat16) {
    needs.add(Capability::BFloat16CooperativeMatrixKHR);
  } else if (scalar == ScalarType::FloatE5M2 || scalar == ScalarType::FloatE4M3) {
    needs.add(Capability::Float8CooperativeMatrixEXT);
  }
}

// Two extensions let a conversion change a matrix's use, but only the later into an accumulator.
void add_conversion_needs(const Module& module, const Instruction& conversion, Needs& needs) {
  static constexpr Capability kEither[] = {Capability::CooperativeMatrixConversionsNV,
                                           Capability::CooperativeMatrixConversionsEXT};
  const Instruction& to = module[conversion.type];
  if (to.op != Op::TypeCooperativeMatrixKHR) {
    return;
  }
  const Instruction& from = module[module.type_of(Unary(conversion).operand())];
  const std::optional<uint64_t> use = default_bits(module, CooperativeMatrixType(to).use());
  if (from.op != to.op || default_bits(module, CooperativeMatrixType(from).use()) == use) {
    return;
  }
  if (use == static_cast<uint64_t>(spirv::CooperativeMatrixUse::MatrixAccumulatorKHR)) {
    needs.add(Capability::CooperativeMatrixConversionsEXT);
  } else {
    needs.add_one_of(kEither);
  }
}

void add_matrix_layout_needs(const Module& module, const Instruction& access, Needs& needs) {
  const Value layout = access.operand(access.op == Op::CooperativeMatrixLoadKHR ? 1 : 2);
  needs.add(spirv::OperandKind::CooperativeMatrixLayout, default_bits(module, layout).value_or(0));
}

// The grammar has these as an id, and so cannot say what their bits need.
void add_ray_flag_needs(const Module& module, Value flags, Needs& needs) {
  for (uint64_t bits = default_bits(module, flags).value_or(0); bits != 0; bits &= bits - 1) {
    const auto flag = static_cast<spirv::RayFlags>(bits & (~bits + 1));
    // The first eight need only what the instruction itself does. The two that skip primitives get
    // their capability from `layout(primitive_culling)` alone, as in glslc: it needs a device
    // feature that hosts such as Quake II RTX do not enable, and spirv-val does without it.
    if (flag > spirv::RayFlags::SkipAABBsKHR) {
      needs.add(spirv::OperandKind::RayFlags, flag);
    }
  }
}

// A logical pointer that is chosen at run time.
void add_variable_pointer_needs(const Module& module, Value type, Needs& needs) {
  const std::optional<StorageClass> storage = storage_class(module, type);
  if (storage == StorageClass::StorageBuffer) {
    needs.add(Capability::VariablePointersStorageBuffer);
  } else if (storage == StorageClass::Workgroup) {
    needs.add(Capability::VariablePointers);
  }
}

// Core SPIR-V has these for 32 bits only.
void add_narrow_operation_needs(const Module& module, Value value, Needs& needs) {
  const Instruction& instruction = module[value];
  const spirv::Std450 extended = as_std450(module, value).value_or(spirv::Std450::Round);
  const bool is_interpolation = extended >= spirv::Std450::InterpolateAtCentroid &&
                                extended <= spirv::Std450::InterpolateAtOffset;
  if (instruction.op != Op::ExtInst || is_interpolation) {
    if (scalar_width(module, instruction.type) == 16) {
      needs.add(spirv::Extension::AMD_gpu_shader_half_float);
    }
  } else if (extended == spirv::Std450::FrexpStruct || extended == spirv::Std450::Frexp) {
    const Value exponent = extended == spirv::Std450::Frexp
                               ? stored_type(module, ExtInst(instruction).arguments().back())
                               : part_type(module, instruction.type, 1);
    if (scalar_width(module, exponent) == 16) {
      needs.add(spirv::Extension::AMD_gpu_shader_int16);
    }
  }
}

void add_group_needs(const Instruction& instruction, Needs& needs) {
  const bool is_reduction =
      instruction.op >= Op::GroupNonUniformIAdd && instruction.op <= Op::GroupNonUniformLogicalXor;
  if (is_reduction &&
      GroupArithmetic(instruction).operation() <= spirv::GroupOperation::ExclusiveScan) {
    needs.add(Capability::GroupNonUniformArithmetic);
  }
}

}  // namespace

void add_type_dependent_needs(const Module& module, Value value, Needs& needs) {
  const Instruction& instruction = module[value];
  switch (instruction.op) {
    case Op::TypeInt:
    case Op::TypeFloat:
      if (NumberType(instruction).width() == 64) {
        needs.add(instruction.op == Op::TypeInt ? Capability::Int64 : Capability::Float64);
      }
      return;
    case Op::TypeVector:
      if (VectorType(instruction).count() == 1 || VectorType(instruction).count() > 4) {
        needs.add(Capability::LongVectorEXT);
      }
      return;
    case Op::TypeImage:
      add_image_type_needs(module, image_type(module, value).value_or(ImageType{}), needs);
      return;
    case Op::TypeCooperativeMatrixKHR:
      add_cooperative_matrix_needs(module, value, needs);
      return;
    case Op::CooperativeMatrixLoadKHR:
    case Op::CooperativeMatrixStoreKHR:
      add_matrix_layout_needs(module, instruction, needs);
      return;
    case Op::CooperativeMatrixConvertUseEXT:
      add_conversion_needs(module, instruction, needs);
      return;
    case Op::Variable:
      add_variable_needs(module, value, needs);
      return;
    case Op::ImageRead:
    case Op::ImageSparseRead:
    case Op::ImageWrite:
      add_image_access_needs(module, instruction, needs);
      return;
    case Op::ImageGather:
    case Op::ImageSparseGather:
      if (spirv::has_any(mask_operand(instruction, spirv::OperandKind::ImageOperands),
                         ImageOperands::Bias | ImageOperands::Lod)) {
        needs.add(Capability::ImageGatherBiasLodAMD);
      }
      return;
    case Op::ImageGatherQCOM:
      needs.add(default_bits(module, ImageAccess(instruction).gather_mode()) == 0U
                    ? Capability::ImageGatherLinearQCOM
                    : Capability::ImageGatherExtendedModesQCOM);
      return;
    case Op::TraceRayKHR:
    case Op::TraceRayMotionNV:
      add_ray_flag_needs(module, instruction.operand(1), needs);
      return;
    case Op::RayQueryInitializeKHR:
    case Op::HitObjectTraceRayNV:
    case Op::HitObjectTraceRayMotionNV:
    case Op::HitObjectTraceRayEXT:
    case Op::HitObjectTraceRayMotionEXT:
    case Op::HitObjectTraceReorderExecuteEXT:
    case Op::HitObjectTraceMotionReorderExecuteEXT:
      add_ray_flag_needs(module, instruction.operand(2), needs);
      return;
    case Op::Dot:
      if (scalar_type_of(module, instruction.type) == ScalarType::BFloat16) {
        needs.add(Capability::BFloat16DotProductKHR);
      }
      return;
    case Op::SDot:
    case Op::UDot:
    case Op::SUDot:
    case Op::SDotAccSat:
    case Op::UDotAccSat:
    case Op::SUDotAccSat:
      add_integer_dot_needs(module, instruction, needs);
      return;
    case Op::AtomicFAddEXT:
    case Op::AtomicFMinEXT:
    case Op::AtomicFMaxEXT:
      add_atomic_needs(module, instruction, needs);
      return;
    case Op::Phi:
    case Op::Select:
    case Op::PtrAccessChain:
      add_variable_pointer_needs(module, instruction.type, needs);
      return;
    default:
      break;
  }
  if (instruction.op >= Op::AtomicLoad && instruction.op <= Op::AtomicXor) {
    add_atomic_needs(module, instruction, needs);
  } else if (instruction.op >= Op::ConvertFToU && instruction.op <= Op::FConvert) {
    add_conversion_needs(module, instruction, needs);
  } else if (instruction.op == Op::ExtInst ||
             (instruction.op >= Op::DPdx && instruction.op <= Op::FwidthCoarse)) {
    add_narrow_operation_needs(module, value, needs);
  } else {
    add_group_needs(instruction, needs);
  }
}

}  // namespace gliss::ir

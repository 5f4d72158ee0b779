// Functions of cooperative matrices, cooperative vectors and tensors. What their arguments' types
// must have in common is in check/builtins/cooperative.

#include "glsl/builtins/functions/notation.h"

namespace gliss::glsl {
namespace {

using namespace notation;
using enum spirv::Std450;

constexpr Availability kMatrices = only(KHR_cooperative_matrix);
constexpr Availability kMatricesNV = only(NV_cooperative_matrix);
constexpr Availability kMatrices2 = only(NV_cooperative_matrix2);
constexpr Availability kDecodeVector = only(NV_cooperative_matrix_decode_vector);
constexpr Availability kMaintenance1 = only(EXT_cooperative_matrix_maintenance1);
constexpr Availability kArrays = only(QCOM_cooperative_matrix_conversion);
constexpr Availability kVectors = only(NV_cooperative_vector);
constexpr Availability kTensors = only(ARM_tensors);

constexpr Family kAnyVector = {kNumbers, Shape::CooperativeVector};
constexpr Family kFloatVector = {kFloats, Shape::CooperativeVector};
constexpr Family kSingleVector = {kFloats - ScalarType::Double, Shape::CooperativeVector};

constexpr Action cooperative(Op instruction) {
  return effect(instruction).as(ActionKind::Cooperative);
}

constexpr Action kLoadTensor = cooperative(Op::CooperativeMatrixLoadTensorNV);
constexpr Action kReduce = cooperative(Op::CooperativeMatrixReduceNV);
constexpr Action kPerElement = cooperative(Op::CooperativeMatrixPerElementOpNV);

// clang-format off
constexpr BuiltinFunction kRows[] = {
    {"coopMatLoad",     "void(out coopmat, source array, element uint, uint, const int)",
     kNoGeneric, kMatrices,   cooperative(Op::CooperativeMatrixLoadKHR).ordered({0, 1, 2, 4, 3})},
    {"coopMatStore",    "void(coopmat, destination array, element uint, uint, const int)",
     kNoGeneric, kMatrices,   cooperative(Op::CooperativeMatrixStoreKHR).ordered({1, 2, 0, 4, 3})},
    {"coopMatMulAdd",   "coopmat(coopmat, coopmat, coopmat [, literal int])",
     kNoGeneric, kMatrices,   cooperative(Op::CooperativeMatrixMulAddKHR)},

    {"coopMatLoadNV",   "void(out coopmatNV, source array, element uint, uint, const bool)",
     kNoGeneric, kMatricesNV, cooperative(Op::CooperativeMatrixLoadNV)},
    {"coopMatStoreNV",  "void(coopmatNV, destination array, element uint, uint, const bool)",
     kNoGeneric, kMatricesNV, cooperative(Op::CooperativeMatrixStoreNV).ordered({1, 2, 0, 3, 4})},
    {"coopMatMulAddNV", "coopmatNV(coopmatNV, coopmatNV, coopmatNV)",
     kNoGeneric, kMatricesNV, cooperative(Op::CooperativeMatrixMulAddNV)},

    {"coopMatReduceNV",         "void(out coopmat, coopmat, literal int, function)",
     kNoGeneric, kMatrices2,    kReduce},
    {"coopMatReduceEXT",        "void(out coopmat, coopmat, literal int, function)",
     kNoGeneric, kMaintenance1, kReduce},
    {"coopMatPerElementNV",     "void(out coopmat, coopmat, function, ...)",
     kNoGeneric, kMatrices2,    kPerElement},
    {"coopMatPerElementEXT",    "void(out coopmat, coopmat, function, ...)",
     kNoGeneric, kMaintenance1, kPerElement},
    {"coopMatTransposeNV",      "void(out coopmat, coopmat)",
     kNoGeneric, kMatrices2,    cooperative(Op::CooperativeMatrixTransposeNV)},
    {"coopMatTransposeEXT",     "void(out coopmat, coopmat)",
     kNoGeneric, kMaintenance1, cooperative(Op::CooperativeMatrixConvertUseEXT)},
    {"coopMatGetCoordinateEXT", "uvec2(coopmat, uint)",
     kNoGeneric, kMaintenance1, effect(Op::CooperativeMatrixGetCoordinateEXT)},

    {"coopMatLoadTensorNV",
     "void(inout coopmat, source array, element uint, tensorLayout [, function])",
     kNoGeneric, kMatrices2,    kLoadTensor},
    {"coopMatLoadTensorNV",
     "void(inout coopmat, source array, element uint, tensorLayout, tensorView [, function])",
     kNoGeneric, kMatrices2,    kLoadTensor},
    {"coopMatLoadTensorNV",
     "void(inout coopmat, source array, element uint, tensorLayout, function, function)",
     kNoGeneric, kDecodeVector, kLoadTensor},
    {"coopMatLoadTensorNV",
     "void(inout coopmat, source array, element uint, tensorLayout, tensorView, function, function)",
     kNoGeneric, kDecodeVector, kLoadTensor},
    {"coopMatStoreTensorNV",
     "void(coopmat, destination array, element uint, tensorLayout [, tensorView])",
     kNoGeneric, kMatrices2,    cooperative(Op::CooperativeMatrixStoreTensorNV)},

    {"createTensorLayoutNV",        "tensorLayout(const uint, ...)",
     kNoGeneric, kMatrices2, cooperative(Op::CreateTensorLayoutNV)},
    {"setTensorLayoutBlockSizeNV",  "tensorLayout(tensorLayout, uint, ...)",
     kNoGeneric, kMatrices2, cooperative(Op::TensorLayoutSetBlockSizeNV)},
    {"setTensorLayoutDimensionNV",  "tensorLayout(tensorLayout, uint, ...)",
     kNoGeneric, kMatrices2, cooperative(Op::TensorLayoutSetDimensionNV)},
    {"setTensorLayoutStrideNV",     "tensorLayout(tensorLayout, uint, ...)",
     kNoGeneric, kMatrices2, cooperative(Op::TensorLayoutSetStrideNV)},
    {"sliceTensorLayoutNV",         "tensorLayout(tensorLayout, uint, uint, ...)",
     kNoGeneric, kMatrices2, cooperative(Op::TensorLayoutSliceNV)},
    {"setTensorLayoutClampValueNV", "tensorLayout(tensorLayout, uint)",
     kNoGeneric, kMatrices2, cooperative(Op::TensorLayoutSetClampValueNV)},
    {"createTensorViewNV",          "tensorView(const uint, ...)",
     kNoGeneric, kMatrices2, cooperative(Op::CreateTensorViewNV)},
    {"setTensorViewDimensionsNV",   "tensorView(tensorView, uint, ...)",
     kNoGeneric, kMatrices2, cooperative(Op::TensorViewSetDimensionNV)},
    {"setTensorViewStrideNV",       "tensorView(tensorView, uint, ...)",
     kNoGeneric, kMatrices2, cooperative(Op::TensorViewSetStrideNV)},
    {"setTensorViewClipNV",         "tensorView(tensorView, uint, uint, uint, uint)",
     kNoGeneric, kMatrices2, cooperative(Op::TensorViewSetClipNV)},

    {"bitcastQCOM",         "void(array, out array)",
     kNoGeneric, kArrays, cooperative(Op::BitCastArrayQCOM)},
    {"extractSubArrayQCOM", "void(array, uint, out array)",
     kNoGeneric, kArrays, cooperative(Op::ExtractSubArrayQCOM)},
    {"vectorToCoopmatQCOM", "void(array, out coopmat)",
     kNoGeneric, kArrays, cooperative(Op::CompositeConstructCoopMatQCOM)},
    {"coopmatToVectorQCOM", "void(coopmat, out array)",
     kNoGeneric, kArrays, cooperative(Op::CompositeExtractCoopMatQCOM)},

    {"coopVecLoadNV",  "void(out coopvec, source array, offset uint)",
     kNoGeneric, kVectors, cooperative(Op::CooperativeVectorLoadNV)},
    {"coopVecStoreNV", "void(coopvec, destination array, offset uint)",
     kNoGeneric, kVectors, cooperative(Op::CooperativeVectorStoreNV).ordered({1, 2, 0})},
    {"coopVecMatMulNV",
     "void(out coopvec, coopvec, const int, source array, offset uint, const int, "
          "const uint, const uint, const int, const bool, uint)",
     kNoGeneric, kVectors, cooperative(Op::CooperativeVectorMatrixMulNV)},
    {"coopVecMatMulAddNV",
     "void(out coopvec, coopvec, const int, source array, offset uint, const int, "
          "source array, offset uint, const int, const uint, const uint, const int, const bool, uint)",
     kNoGeneric, kVectors, cooperative(Op::CooperativeVectorMatrixMulAddNV)},
    {"coopVecOuterProductAccumulateNV",
     "void(coopvec, coopvec, destination array, offset uint, uint, const int, const int)",
     kNoGeneric, kVectors,
     cooperative(Op::CooperativeVectorOuterProductAccumulateNV).ordered({2, 3, 0, 1, 5, 6, 4})},
    {"coopVecReduceSumAccumulateNV", "void(coopvec, destination array, offset uint)",
     kNoGeneric, kVectors, cooperative(Op::CooperativeVectorReduceSumAccumulateNV).ordered({1, 2, 0})},

    {"atan",  "T(T)",       kSingleVector, kVectors, std450(Atan)},
    {"tanh",  "T(T)",       kSingleVector, kVectors, std450(Tanh)},
    {"exp",   "T(T)",       kSingleVector, kVectors, std450(Exp)},
    {"log",   "T(T)",       kSingleVector, kVectors, std450(Log)},
    {"step",  "T(T, T)",    kFloatVector,  kVectors, std450(Step)},
    {"fma",   "T(T, T, T)", kFloatVector,  kVectors, std450(Fma)},
    {"min",   "T(T, T)",    kAnyVector,    kVectors, std450(FMin, SMin, UMin)},
    {"max",   "T(T, T)",    kAnyVector,    kVectors, std450(FMax, SMax, UMax)},
    {"clamp", "T(T, T, T)", kAnyVector,    kVectors, std450(FClamp, SClamp, UClamp)},

    {"tensorReadARM",  "void(tensor, array, out any [, literal uint, ...])",
     kNoGeneric, kTensors, cooperative(Op::TensorReadARM)},
    {"tensorWriteARM", "void(tensor, array, any [, literal uint, ...])",
     kNoGeneric, kTensors, cooperative(Op::TensorWriteARM)},
    {"tensorSizeARM",  "highp uint(tensor, const uint)",
     kNoGeneric, kTensors, cooperative(Op::TensorQuerySizeARM)},
};
// clang-format on

}  // namespace

FunctionTable cooperative_functions() { return indexed_table<kRows>(); }

}  // namespace gliss::glsl

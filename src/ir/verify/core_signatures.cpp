// The signatures of SPIR-V's core instructions and of GLSL.std.450.
#include "ir/verify/signatures.h"

namespace gliss::ir {
namespace type_rules {
namespace {

using spirv::Std450;

constexpr TypeRule kAnyFloats = kFloats.or_cooperative();
constexpr TypeRule kAnyInts = kInts.or_cooperative();
constexpr TypeRule kAnyIntsLikeResult = kIntsLikeResult.or_cooperative();
constexpr TypeRule kResultComponent = kScalar.tied(Tie::Component);
constexpr TypeRule kAtResult = kResultType.pointer();
constexpr TypeRule kAtomic = kResultType.pointer(PointerUse::Atomic);
constexpr TypeRule kImage = declared_by(Op::TypeImage);
constexpr TypeRule kSampledImage = declared_by(Op::TypeSampledImage);
constexpr TypeRule kBallot = kUint32.vector(4);
constexpr TypeRule kLane = kInt.without_sign();
constexpr TypeRule kScope = kInt32;
constexpr TypeRule kSemantics = kInt32;

// clang-format off
constexpr CoreSignature kCoreSignatures[] = {
    {Op::ImageTexelPointer, kNumbers.pointer(), {kImage.pointer(), kInts, kInt}},
    {Op::CopyMemory, {}, {kAnyPointer, kFirstType.pointer()}},
    {Op::CopyMemorySized, {}, {kAnyPointer, kAnyPointer, kInt}},
    {Op::ArrayLength, kInt.without_sign(), {declared_by(Op::TypeStruct).pointer()}},
    {Op::VectorExtractDynamic, kScalar, {kScalar.vector().tied(Tie::Component), kInt}},
    {Op::VectorInsertDynamic, kScalar.vector(), {kResultType, kResultComponent, kInt}},
    {Op::VectorShuffle, kScalar.vector(), {kScalar.vector().tied(Tie::Component), kScalar.vector().tied(Tie::Component)}},
    {Op::CopyObject, kAnyValue, {kResultType}},
    {Op::Transpose, kFloat.matrix(), {kFloat.matrix().tied(Tie::Component)}},

    {Op::SampledImage, kSampledImage, {kImage, declared_by(Op::TypeSampler)}},
    {Op::Image, kImage, {kSampledImage}},
    {{Op::ImageQueryFormat, Op::ImageQueryOrder}, kInt, {kImage}},
    {Op::ImageQuerySizeLod, kInts, {kImage, kInt32}},
    {Op::ImageQuerySize, kInts, {kImage}},
    {Op::ImageQueryLod, kFloat.vector(2), {kSampledImage, kFloats}},
    {{Op::ImageQueryLevels, Op::ImageQuerySamples}, kInt, {kImage}},

    {Op::ConvertFToU, kAnyInts.without_sign(), {kAnyFloats.tied(Tie::Count)}},
    {Op::ConvertFToS, kAnyInts, {kAnyFloats.tied(Tie::Count)}},
    {{Op::ConvertSToF, Op::ConvertUToF}, kAnyFloats, {kAnyInts.tied(Tie::Count)}},
    {Op::UConvert, kAnyInts.without_sign(), {kAnyInts.tied({Tie::Count, Tie::OtherWidth})}},
    {Op::SConvert, kAnyInts, {kAnyInts.tied({Tie::Count, Tie::OtherWidth})}},
    {Op::FConvert, kAnyFloats, {kAnyFloats.tied({Tie::Count, Tie::OtherWidth})}},
    {Op::QuantizeToF16, kFloats.of_width(32), {kResultType}},
    {Op::ConvertPtrToU, kInt.without_sign(), {kAnyValue.pointer(PointerUse::Address)}},
    {Op::ConvertUToPtr, kAnyValue.pointer(PointerUse::Address), {kInt}},

    {Op::SNegate, kAnyInts, {kAnyIntsLikeResult}},
    {Op::FNegate, kAnyFloats, {kResultType}},
    {Op::IAdd, kAnyInts, {kAnyIntsLikeResult, kAnyIntsLikeResult}},
    {Op::FAdd, kAnyFloats, {kResultType, kResultType}},
    {Op::ISub, kAnyInts, {kAnyIntsLikeResult, kAnyIntsLikeResult}},
    {Op::FSub, kAnyFloats, {kResultType, kResultType}},
    {Op::IMul, kAnyInts, {kAnyIntsLikeResult, kAnyIntsLikeResult}},
    {Op::FMul, kAnyFloats, {kResultType, kResultType}},
    {Op::UDiv, kAnyInts.without_sign(), {kResultType, kResultType}},
    {Op::SDiv, kAnyInts, {kAnyIntsLikeResult, kAnyIntsLikeResult}},
    {Op::FDiv, kAnyFloats, {kResultType, kResultType}},
    {Op::UMod, kInts.without_sign(), {kResultType, kResultType}},
    {{Op::SRem, Op::SMod}, kInts, {kIntsLikeResult, kIntsLikeResult}},
    {{Op::FRem, Op::FMod}, kFloats, {kResultType, kResultType}},
    {Op::VectorTimesScalar, kFloat.vector(), {kResultType, kResultComponent}},
    {Op::MatrixTimesScalar, kNumber.matrix().or_cooperative(), {kResultType, kResultComponent}},
    {Op::VectorTimesMatrix, kFloat.vector(), {kFloat.vector().tied(Tie::Component), kFloat.matrix().tied(Tie::Component)}},
    {Op::MatrixTimesVector, kFloat.vector(), {kFloat.matrix().tied(Tie::Component), kFloat.vector().tied(Tie::Component)}},
    {Op::MatrixTimesMatrix, kFloat.matrix(), {kFloat.matrix().tied(Tie::Component), kFloat.matrix().tied(Tie::Component)}},
    {Op::OuterProduct, kFloat.matrix(), {kFloat.vector().tied(Tie::Component), kFloat.vector().tied(Tie::Component)}},
    {Op::Dot, kFloat, {kFloat.vector().tied(Tie::Component), kFloat.vector().tied({Tie::Component, Tie::Count}, 0)}},
    {{Op::IAddCarry, Op::UMulExtended}, declared_by(Op::TypeStruct), {kInts.without_sign(), kFirstType}},
    {Op::SMulExtended, declared_by(Op::TypeStruct), {kInts, kFirstType}},

    {{Op::Any, Op::All}, kBool, {kBool.vector()}},
    {{Op::IsNan, Op::SignBitSet}, kBools, {kFloats.tied(Tie::Count)}},
    {{Op::LessOrGreater, Op::Unordered}, kBools, {kFloats.tied(Tie::Count), kFirstType}},
    {{Op::LogicalEqual, Op::LogicalNot}, kBools, {kResultType, kResultType}},
    {Op::Select, kAnyValue, {kBools, kResultType, kResultType}},
    {{Op::IEqual, Op::SLessThanEqual}, kBools, {kInts.tied(Tie::Count), kInts.tied({Tie::Count, Tie::Width}, 0)}},
    {{Op::FOrdEqual, Op::FUnordGreaterThanEqual}, kBools, {kFloats.tied(Tie::Count), kFirstType}},

    {{Op::ShiftRightLogical, Op::ShiftLeftLogical}, kInts, {kIntsLikeResult, kInts.tied(Tie::Count)}},
    {{Op::BitwiseOr, Op::Not}, kInts, {kIntsLikeResult, kIntsLikeResult}},
    {Op::BitFieldInsert, kInts, {kResultType, kResultType, kInt, kInt}},
    {{Op::BitFieldSExtract, Op::BitFieldUExtract}, kInts, {kResultType, kInt, kInt}},
    {Op::BitReverse, kInts, {kResultType}},
    {Op::BitCount, kInts, {kInts.tied(Tie::Count)}},

    // SPV_AMD_gpu_shader_half_float adds 16-bit derivatives.
    {{Op::DPdx, Op::FwidthCoarse}, kFloats.up_to_width(32), {kResultType}},
    {{Op::EmitStreamVertex, Op::EndStreamPrimitive}, {}, {kInt.constant()}},
    {Op::ControlBarrier, {}, {kScope, kScope, kSemantics}},
    {Op::MemoryBarrier, {}, {kScope, kSemantics}},

    {Op::AtomicLoad, kNumber, {kAtomic, kScope, kSemantics}},
    {Op::AtomicStore, {}, {kNumber.pointer(PointerUse::Atomic), kScope, kSemantics, kFirstType}},
    {Op::AtomicExchange, kNumbers, {kAtomic, kScope, kSemantics, kResultType}},
    {{Op::AtomicCompareExchange, Op::AtomicCompareExchangeWeak}, kInt, {kAtomic, kScope, kSemantics, kSemantics, kResultType, kResultType}},
    {{Op::AtomicIIncrement, Op::AtomicXor}, kInt, {kAtomic, kScope, kSemantics, kResultType}},

    {Op::BranchConditional, {}, {kBool}},
    {Op::Switch, {}, {kInt}},

    {{Op::GroupAll, Op::GroupAny}, kBool, {kScope, kBool}},
    {Op::GroupBroadcast, kScalars, {kScope, kResultType, kInts}},
    {Op::GroupIAdd, kInts, {kScope, kUnchecked, kResultType}},
    {{Op::GroupFAdd, Op::GroupFMin}, kFloats, {kScope, kUnchecked, kResultType}},
    {{Op::GroupUMin, Op::GroupSMin}, kInts, {kScope, kUnchecked, kResultType}},
    {Op::GroupFMax, kFloats, {kScope, kUnchecked, kResultType}},
    {{Op::GroupUMax, Op::GroupSMax}, kInts, {kScope, kUnchecked, kResultType}},

    {Op::ImageSparseTexelsResident, kBool, {kInt}},

    {Op::GroupNonUniformElect, kBool, {kScope}},
    {{Op::GroupNonUniformAll, Op::GroupNonUniformAny}, kBool, {kScope, kBool}},
    {Op::GroupNonUniformAllEqual, kBool, {kScope, kScalars}},
    {{Op::GroupNonUniformBroadcast, Op::GroupNonUniformBroadcastFirst}, kScalars, {kScope, kResultType, kLane}},
    {Op::GroupNonUniformBallot, kBallot, {kScope, kBool}},
    {{Op::GroupNonUniformInverseBallot, Op::GroupNonUniformBallotBitExtract}, kBool, {kScope, kBallot, kLane}},
    {Op::GroupNonUniformBallotBitCount, kLane, {kScope, kUnchecked, kBallot}},
    {{Op::GroupNonUniformBallotFindLSB, Op::GroupNonUniformBallotFindMSB}, kLane, {kScope, kBallot}},
    {{Op::GroupNonUniformShuffle, Op::GroupNonUniformShuffleDown}, kScalars, {kScope, kResultType, kLane}},
    // The last operand is a cluster's size or a partition's ballot.
    {Op::GroupNonUniformIAdd, kInts, {kScope, kUnchecked, kResultType, kInts}},
    {Op::GroupNonUniformFAdd, kFloats, {kScope, kUnchecked, kResultType, kInts}},
    {Op::GroupNonUniformIMul, kInts, {kScope, kUnchecked, kResultType, kInts}},
    {Op::GroupNonUniformFMul, kFloats, {kScope, kUnchecked, kResultType, kInts}},
    {Op::GroupNonUniformSMin, kInts, {kScope, kUnchecked, kResultType, kInts}},
    {Op::GroupNonUniformUMin, kInts.without_sign(), {kScope, kUnchecked, kResultType, kInts}},
    {Op::GroupNonUniformFMin, kFloats, {kScope, kUnchecked, kResultType, kInts}},
    {Op::GroupNonUniformSMax, kInts, {kScope, kUnchecked, kResultType, kInts}},
    {Op::GroupNonUniformUMax, kInts.without_sign(), {kScope, kUnchecked, kResultType, kInts}},
    {Op::GroupNonUniformFMax, kFloats, {kScope, kUnchecked, kResultType, kInts}},
    {{Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformBitwiseXor}, kInts, {kScope, kUnchecked, kResultType, kInts}},
    {{Op::GroupNonUniformLogicalAnd, Op::GroupNonUniformLogicalXor}, kBools, {kScope, kUnchecked, kResultType, kInts}},
    {{Op::GroupNonUniformQuadBroadcast, Op::GroupNonUniformQuadSwap}, kScalars, {kScope, kResultType, kLane}},

    {{Op::PtrEqual, Op::PtrNotEqual}, kBool, {kAnyPointer, kFirstType.pointer()}},
    {Op::PtrDiff, kInt, {kAnyPointer, kFirstType.pointer()}},
};

constexpr TypeRule kNarrowFloats = kFloats.up_to_width(32);
constexpr TypeRule kInterpolant = kResultType.pointer(PointerUse::Input);
constexpr TypeRule kDouble = kFloat.of_width(64);

constexpr Std450Signature kStd450Signatures[] = {
    {{Std450::Round, Std450::FAbs}, kFloats, {kResultType}},
    {Std450::SAbs, kInts, {kIntsLikeResult}},
    {Std450::FSign, kFloats, {kResultType}},
    {Std450::SSign, kInts, {kIntsLikeResult}},
    {{Std450::Floor, Std450::Fract}, kFloats, {kResultType}},
    {{Std450::Radians, Std450::Log2}, kNarrowFloats, {kResultType, kResultType}},
    {{Std450::Sqrt, Std450::InverseSqrt}, kFloats, {kResultType}},
    {Std450::Determinant, kFloat, {kFloat.matrix().tied(Tie::Component)}},
    {Std450::MatrixInverse, kFloat.matrix(), {kResultType}},
    {Std450::Modf, kFloats, {kResultType, kAtResult}},
    {Std450::ModfStruct, declared_by(Op::TypeStruct), {kFloats}},
    {Std450::FMin, kFloats, {kResultType, kResultType}},
    {{Std450::UMin, Std450::SMin}, kInts, {kIntsLikeResult, kIntsLikeResult}},
    {Std450::FMax, kFloats, {kResultType, kResultType}},
    {{Std450::UMax, Std450::SMax}, kInts, {kIntsLikeResult, kIntsLikeResult}},
    {Std450::FClamp, kFloats, {kResultType, kResultType, kResultType}},
    {{Std450::UClamp, Std450::SClamp}, kInts, {kIntsLikeResult, kIntsLikeResult, kIntsLikeResult}},
    {Std450::FMix, kFloats, {kResultType, kResultType, kResultType}},
    {{Std450::Step, Std450::Fma}, kFloats, {kResultType, kResultType, kResultType}},
    {Std450::Frexp, kFloats, {kResultType, kInts.up_to_width(32).tied(Tie::Count).pointer()}},
    {Std450::FrexpStruct, declared_by(Op::TypeStruct), {kFloats}},
    {Std450::Ldexp, kFloats, {kResultType, kInts.tied(Tie::Count)}},
    {{Std450::PackSnorm4x8, Std450::PackUnorm4x8}, kInt32, {kFloat32.vector(4)}},
    {{Std450::PackSnorm2x16, Std450::PackHalf2x16}, kInt32, {kFloat32.vector(2)}},
    {Std450::PackDouble2x32, kDouble, {kInt32.vector(2)}},
    {{Std450::UnpackSnorm2x16, Std450::UnpackHalf2x16}, kFloat32.vector(2), {kInt32}},
    {{Std450::UnpackSnorm4x8, Std450::UnpackUnorm4x8}, kFloat32.vector(4), {kInt32}},
    {Std450::UnpackDouble2x32, kInt32.vector(2), {kDouble}},
    {{Std450::Length, Std450::Distance}, kFloat, {kFloats.tied(Tie::Component), kFirstType}},
    {Std450::Cross, kFloat.vector(3), {kResultType, kResultType}},
    {{Std450::Normalize, Std450::Reflect}, kFloats, {kResultType, kResultType, kResultType}},
    {Std450::Refract, kFloats, {kResultType, kResultType, kFloat}},
    {Std450::FindILsb, kInts, {kIntsLikeResult}},
    {{Std450::FindSMsb, Std450::FindUMsb}, kInts.of_width(32), {kIntsLikeResult}},
    {{Std450::InterpolateAtCentroid, Std450::InterpolateAtSample}, kNarrowFloats, {kInterpolant, kInt32}},
    {Std450::InterpolateAtOffset, kNarrowFloats, {kInterpolant, kNarrowFloats.vector(2)}},
    {{Std450::NMin, Std450::NClamp}, kFloats, {kResultType, kResultType, kResultType}},
};
// clang-format on
static_assert(are_in_order(kCoreSignatures) && are_in_order(kStd450Signatures));

}  // namespace
}  // namespace type_rules

std::span<const CoreSignature> core_signatures() { return type_rules::kCoreSignatures; }
std::span<const Std450Signature> std450_signatures() { return type_rules::kStd450Signatures; }

}  // namespace gliss::ir

// Functions across invocations: GL_KHR_shader_subgroup, and the votes and ballots before it.
// Subgroup barriers are in memory.cpp.

#include "glsl/builtins/functions/notation.h"

namespace gliss::glsl {
namespace {

using namespace notation;
using enum spirv::GroupOperation;
using enum spirv::AmdShaderBallot;

constexpr Family in_subgroups(Scalars scalars) {
  return {scalars, gen(scalars).shapes, ScalarGate::Subgroup};
}
constexpr Family kAny = in_subgroups(kNumbers | ScalarType::Bool);
constexpr Family kNumber = in_subgroups(kNumbers);
constexpr Family kBits = in_subgroups(kIntegers | ScalarType::Bool);
constexpr Family kNumber32 = gen(kIntegers32 | ScalarType::Float);

constexpr Signature kShuffling = "firstp T(T, uint)";
constexpr Signature kClustering = "firstp T(T, cluster uint)";
constexpr Signature kPartitioning = "firstp T(T, uvec4)";

constexpr Availability kVote = only(KHR_shader_subgroup_vote);
constexpr Availability kBallot = only(KHR_shader_subgroup_ballot);
constexpr Availability kShuffle = only(KHR_shader_subgroup_shuffle);
constexpr Availability kRelative = only(KHR_shader_subgroup_shuffle_relative);
constexpr Availability kRotate = only(KHR_shader_subgroup_rotate);
constexpr Availability kQuad = only(KHR_shader_subgroup_quad);
constexpr Availability kArithmetic = only(KHR_shader_subgroup_arithmetic);
constexpr Availability kClustered = only(KHR_shader_subgroup_clustered);
constexpr Availability kPartitioned = only(NV_shader_subgroup_partitioned);
constexpr Availability kAmdBallot = only(AMD_shader_ballot);

constexpr FixedOperand kSubgroupScope = constant(spirv::Scope::Subgroup);

constexpr Action non_uniform(Op instruction) {
  return effect(instruction).checking(CallRule::NeedsSpirv13);
}
constexpr Action subgroup(Op instruction) { return non_uniform(instruction).after(kSubgroupScope); }

constexpr Action combine_amd(Action operation, spirv::GroupOperation extent) {
  return operation.after(kSubgroupScope, literal(extent));
}
constexpr Action combine(Action operation, spirv::GroupOperation extent) {
  return combine_amd(operation, extent).checking(CallRule::NeedsSpirv13);
}

constexpr Action bitwise(Op for_integers, Op for_bool) {
  return effect(Op::Nop, for_integers, for_integers, for_bool);
}

constexpr Action amd(spirv::AmdShaderBallot instruction) {
  return extended(spirv::InstructionSet::AmdShaderBallot, instruction);
}

// clang-format off
constexpr Action kAdd = effect(Op::GroupNonUniformFAdd, Op::GroupNonUniformIAdd, Op::GroupNonUniformIAdd);
constexpr Action kMul = effect(Op::GroupNonUniformFMul, Op::GroupNonUniformIMul, Op::GroupNonUniformIMul);
constexpr Action kMin = effect(Op::GroupNonUniformFMin, Op::GroupNonUniformSMin, Op::GroupNonUniformUMin);
constexpr Action kMax = effect(Op::GroupNonUniformFMax, Op::GroupNonUniformSMax, Op::GroupNonUniformUMax);
constexpr Action kAnd = bitwise(Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformLogicalAnd);
constexpr Action kOr = bitwise(Op::GroupNonUniformBitwiseOr, Op::GroupNonUniformLogicalOr);
constexpr Action kXor = bitwise(Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformLogicalXor);
constexpr Action kBitCount = effect(Op::GroupNonUniformBallotBitCount);
constexpr Action kUniformAdd = effect(Op::GroupFAdd, Op::GroupIAdd, Op::GroupIAdd);
constexpr Action kUniformMin = effect(Op::GroupFMin, Op::GroupSMin, Op::GroupUMin);
constexpr Action kUniformMax = effect(Op::GroupFMax, Op::GroupSMax, Op::GroupUMax);
constexpr Action kNonUniformAdd = effect(Op::GroupFAddNonUniformAMD, Op::GroupIAddNonUniformAMD, Op::GroupIAddNonUniformAMD);
constexpr Action kNonUniformMin = effect(Op::GroupFMinNonUniformAMD, Op::GroupSMinNonUniformAMD, Op::GroupUMinNonUniformAMD);
constexpr Action kNonUniformMax = effect(Op::GroupFMaxNonUniformAMD, Op::GroupSMaxNonUniformAMD, Op::GroupUMaxNonUniformAMD);

constexpr BuiltinFunction kRows[] = {
    {"subgroupElect",    "bool()",     kNoGeneric, only(KHR_shader_subgroup_basic), subgroup(Op::GroupNonUniformElect)},
    {"subgroupAll",      "bool(bool)", kNoGeneric, kVote, subgroup(Op::GroupNonUniformAll)},
    {"subgroupAny",      "bool(bool)", kNoGeneric, kVote, subgroup(Op::GroupNonUniformAny)},
    {"subgroupAllEqual", "bool(T)",    kAny,       kVote, subgroup(Op::GroupNonUniformAllEqual)},

    {"subgroupBroadcast",               "firstp T(T, invocation uint)", kAny, kBallot, subgroup(Op::GroupNonUniformBroadcast)},
    {"subgroupBroadcastFirst",          "T(T)",              kAny,       kBallot, subgroup(Op::GroupNonUniformBroadcastFirst)},
    {"subgroupBallot",                  "highp uvec4(bool)", kNoGeneric, kBallot, subgroup(Op::GroupNonUniformBallot)},
    {"subgroupInverseBallot",           "bool(uvec4)",       kNoGeneric, kBallot, subgroup(Op::GroupNonUniformInverseBallot)},
    {"subgroupBallotBitExtract",        "bool(uvec4, uint)", kNoGeneric, kBallot, subgroup(Op::GroupNonUniformBallotBitExtract)},
    {"subgroupBallotBitCount",          "uint(uvec4)",       kNoGeneric, kBallot, combine(kBitCount, Reduce)},
    {"subgroupBallotInclusiveBitCount", "uint(uvec4)",       kNoGeneric, kBallot, combine(kBitCount, InclusiveScan)},
    {"subgroupBallotExclusiveBitCount", "uint(uvec4)",       kNoGeneric, kBallot, combine(kBitCount, ExclusiveScan)},
    {"subgroupBallotFindLSB",           "uint(uvec4)",       kNoGeneric, kBallot, subgroup(Op::GroupNonUniformBallotFindLSB)},
    {"subgroupBallotFindMSB",           "uint(uvec4)",       kNoGeneric, kBallot, subgroup(Op::GroupNonUniformBallotFindMSB)},

    {"subgroupShuffle",         kShuffling, kAny, kShuffle,  subgroup(Op::GroupNonUniformShuffle)},
    {"subgroupShuffleXor",      kShuffling, kAny, kShuffle,  subgroup(Op::GroupNonUniformShuffleXor)},
    {"subgroupShuffleUp",       kShuffling, kAny, kRelative, subgroup(Op::GroupNonUniformShuffleUp)},
    {"subgroupShuffleDown",     kShuffling, kAny, kRelative, subgroup(Op::GroupNonUniformShuffleDown)},
    {"subgroupRotate",          kShuffling, kAny, kRotate,   subgroup(Op::GroupNonUniformRotateKHR)},
    {"subgroupClusteredRotate", "firstp T(T, uint, cluster uint)", kAny, kRotate, subgroup(Op::GroupNonUniformRotateKHR)},

    {"subgroupQuadBroadcast",      "firstp T(T, invocation uint)", kAny, kQuad, subgroup(Op::GroupNonUniformQuadBroadcast)},
    {"subgroupQuadSwapHorizontal", "T(T)", kAny, kQuad, subgroup(Op::GroupNonUniformQuadSwap).then(constant(0))},
    {"subgroupQuadSwapVertical",   "T(T)", kAny, kQuad, subgroup(Op::GroupNonUniformQuadSwap).then(constant(1))},
    {"subgroupQuadSwapDiagonal",   "T(T)", kAny, kQuad, subgroup(Op::GroupNonUniformQuadSwap).then(constant(2))},
    {"subgroupQuadAll",     "bool(bool)",     kNoGeneric, only(EXT_shader_quad_control), non_uniform(Op::GroupNonUniformQuadAllKHR)},
    {"subgroupQuadAny",     "bool(bool)",     kNoGeneric, only(EXT_shader_quad_control), non_uniform(Op::GroupNonUniformQuadAnyKHR)},
    {"subgroupPartitionNV", "highp uvec4(T)", kAny,       kPartitioned,                  non_uniform(Op::GroupNonUniformPartitionNV)},

    {"subgroupAdd", "T(T)", kNumber, kArithmetic, combine(kAdd, Reduce)},
    {"subgroupMul", "T(T)", kNumber, kArithmetic, combine(kMul, Reduce)},
    {"subgroupMin", "T(T)", kNumber, kArithmetic, combine(kMin, Reduce)},
    {"subgroupMax", "T(T)", kNumber, kArithmetic, combine(kMax, Reduce)},
    {"subgroupAnd", "T(T)", kBits,   kArithmetic, combine(kAnd, Reduce)},
    {"subgroupOr",  "T(T)", kBits,   kArithmetic, combine(kOr, Reduce)},
    {"subgroupXor", "T(T)", kBits,   kArithmetic, combine(kXor, Reduce)},

    {"subgroupInclusiveAdd", "T(T)", kNumber, kArithmetic, combine(kAdd, InclusiveScan)},
    {"subgroupInclusiveMul", "T(T)", kNumber, kArithmetic, combine(kMul, InclusiveScan)},
    {"subgroupInclusiveMin", "T(T)", kNumber, kArithmetic, combine(kMin, InclusiveScan)},
    {"subgroupInclusiveMax", "T(T)", kNumber, kArithmetic, combine(kMax, InclusiveScan)},
    {"subgroupInclusiveAnd", "T(T)", kBits,   kArithmetic, combine(kAnd, InclusiveScan)},
    {"subgroupInclusiveOr",  "T(T)", kBits,   kArithmetic, combine(kOr, InclusiveScan)},
    {"subgroupInclusiveXor", "T(T)", kBits,   kArithmetic, combine(kXor, InclusiveScan)},

    {"subgroupExclusiveAdd", "T(T)", kNumber, kArithmetic, combine(kAdd, ExclusiveScan)},
    {"subgroupExclusiveMul", "T(T)", kNumber, kArithmetic, combine(kMul, ExclusiveScan)},
    {"subgroupExclusiveMin", "T(T)", kNumber, kArithmetic, combine(kMin, ExclusiveScan)},
    {"subgroupExclusiveMax", "T(T)", kNumber, kArithmetic, combine(kMax, ExclusiveScan)},
    {"subgroupExclusiveAnd", "T(T)", kBits,   kArithmetic, combine(kAnd, ExclusiveScan)},
    {"subgroupExclusiveOr",  "T(T)", kBits,   kArithmetic, combine(kOr, ExclusiveScan)},
    {"subgroupExclusiveXor", "T(T)", kBits,   kArithmetic, combine(kXor, ExclusiveScan)},

    {"subgroupClusteredAdd", kClustering, kNumber, kClustered, combine(kAdd, ClusteredReduce)},
    {"subgroupClusteredMul", kClustering, kNumber, kClustered, combine(kMul, ClusteredReduce)},
    {"subgroupClusteredMin", kClustering, kNumber, kClustered, combine(kMin, ClusteredReduce)},
    {"subgroupClusteredMax", kClustering, kNumber, kClustered, combine(kMax, ClusteredReduce)},
    {"subgroupClusteredAnd", kClustering, kBits,   kClustered, combine(kAnd, ClusteredReduce)},
    {"subgroupClusteredOr",  kClustering, kBits,   kClustered, combine(kOr, ClusteredReduce)},
    {"subgroupClusteredXor", kClustering, kBits,   kClustered, combine(kXor, ClusteredReduce)},

    {"subgroupPartitionedAddNV", kPartitioning, kNumber, kPartitioned, combine(kAdd, PartitionedReduceNV)},
    {"subgroupPartitionedMulNV", kPartitioning, kNumber, kPartitioned, combine(kMul, PartitionedReduceNV)},
    {"subgroupPartitionedMinNV", kPartitioning, kNumber, kPartitioned, combine(kMin, PartitionedReduceNV)},
    {"subgroupPartitionedMaxNV", kPartitioning, kNumber, kPartitioned, combine(kMax, PartitionedReduceNV)},
    {"subgroupPartitionedAndNV", kPartitioning, kBits,   kPartitioned, combine(kAnd, PartitionedReduceNV)},
    {"subgroupPartitionedOrNV",  kPartitioning, kBits,   kPartitioned, combine(kOr, PartitionedReduceNV)},
    {"subgroupPartitionedXorNV", kPartitioning, kBits,   kPartitioned, combine(kXor, PartitionedReduceNV)},

    {"subgroupPartitionedInclusiveAddNV", kPartitioning, kNumber, kPartitioned, combine(kAdd, PartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveMulNV", kPartitioning, kNumber, kPartitioned, combine(kMul, PartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveMinNV", kPartitioning, kNumber, kPartitioned, combine(kMin, PartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveMaxNV", kPartitioning, kNumber, kPartitioned, combine(kMax, PartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveAndNV", kPartitioning, kBits,   kPartitioned, combine(kAnd, PartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveOrNV",  kPartitioning, kBits,   kPartitioned, combine(kOr, PartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveXorNV", kPartitioning, kBits,   kPartitioned, combine(kXor, PartitionedInclusiveScanNV)},

    {"subgroupPartitionedExclusiveAddNV", kPartitioning, kNumber, kPartitioned, combine(kAdd, PartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveMulNV", kPartitioning, kNumber, kPartitioned, combine(kMul, PartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveMinNV", kPartitioning, kNumber, kPartitioned, combine(kMin, PartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveMaxNV", kPartitioning, kNumber, kPartitioned, combine(kMax, PartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveAndNV", kPartitioning, kBits,   kPartitioned, combine(kAnd, PartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveOrNV",  kPartitioning, kBits,   kPartitioned, combine(kOr, PartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveXorNV", kPartitioning, kBits,   kPartitioned, combine(kXor, PartitionedExclusiveScanNV)},

    {"addInvocationsAMD",                        "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kUniformAdd, Reduce)},
    {"minInvocationsAMD",                        "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kUniformMin, Reduce)},
    {"maxInvocationsAMD",                        "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kUniformMax, Reduce)},
    {"addInvocationsInclusiveScanAMD",           "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kUniformAdd, InclusiveScan)},
    {"minInvocationsInclusiveScanAMD",           "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kUniformMin, InclusiveScan)},
    {"maxInvocationsInclusiveScanAMD",           "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kUniformMax, InclusiveScan)},
    {"addInvocationsExclusiveScanAMD",           "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kUniformAdd, ExclusiveScan)},
    {"minInvocationsExclusiveScanAMD",           "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kUniformMin, ExclusiveScan)},
    {"maxInvocationsExclusiveScanAMD",           "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kUniformMax, ExclusiveScan)},
    {"addInvocationsNonUniformAMD",              "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kNonUniformAdd, Reduce)},
    {"minInvocationsNonUniformAMD",              "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kNonUniformMin, Reduce)},
    {"maxInvocationsNonUniformAMD",              "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kNonUniformMax, Reduce)},
    {"addInvocationsInclusiveScanNonUniformAMD", "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kNonUniformAdd, InclusiveScan)},
    {"minInvocationsInclusiveScanNonUniformAMD", "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kNonUniformMin, InclusiveScan)},
    {"maxInvocationsInclusiveScanNonUniformAMD", "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kNonUniformMax, InclusiveScan)},
    {"addInvocationsExclusiveScanNonUniformAMD", "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kNonUniformAdd, ExclusiveScan)},
    {"minInvocationsExclusiveScanNonUniformAMD", "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kNonUniformMin, ExclusiveScan)},
    {"maxInvocationsExclusiveScanNonUniformAMD", "T(T)", gen(kNumbers), kAmdBallot, combine_amd(kNonUniformMax, ExclusiveScan)},
    {"swizzleInvocationsAMD",       "T(T, const uvec4)", kNumber32,  kAmdBallot, amd(SwizzleInvocationsAMD)},
    {"swizzleInvocationsMaskedAMD", "T(T, const uvec3)", kNumber32,  kAmdBallot, amd(SwizzleInvocationsMaskedAMD)},
    {"writeInvocationAMD",          "T(T, T, uint)",     kNumber32,  kAmdBallot, amd(WriteInvocationAMD)},
    {"mbcntAMD",                    "uint(uint64_t)",    kNoGeneric, kAmdBallot, amd(MbcntAMD)},

    {"anyInvocation",          "bool(bool)",     kNoGeneric, desktop(460),                effect(Op::SubgroupAnyKHR)},
    {"allInvocations",         "bool(bool)",     kNoGeneric, desktop(460),                effect(Op::SubgroupAllKHR)},
    {"allInvocationsEqual",    "bool(bool)",     kNoGeneric, desktop(460),                effect(Op::SubgroupAllEqualKHR)},
    {"anyInvocationARB",       "bool(bool)",     kNoGeneric, only(ARB_shader_group_vote), effect(Op::SubgroupAnyKHR)},
    {"allInvocationsARB",      "bool(bool)",     kNoGeneric, only(ARB_shader_group_vote), effect(Op::SubgroupAllKHR)},
    {"allInvocationsEqualARB", "bool(bool)",     kNoGeneric, only(ARB_shader_group_vote), effect(Op::SubgroupAllEqualKHR)},
    {"anyThreadNV",            "bool(bool)",     kNoGeneric, only(NV_gpu_shader5),        effect(Op::SubgroupAnyKHR)},
    {"allThreadsNV",           "bool(bool)",     kNoGeneric, only(NV_gpu_shader5),        effect(Op::SubgroupAllKHR)},
    {"allThreadsEqualNV",      "bool(bool)",     kNoGeneric, only(NV_gpu_shader5),        effect(Op::SubgroupAllEqualKHR)},
    {"ballotARB",              "uint64_t(bool)", kNoGeneric, only(ARB_shader_ballot),     special(ActionKind::Ballot64)},
    {"readInvocationARB",      kShuffling,       kNumber32,  only(ARB_shader_ballot),     effect(Op::SubgroupReadInvocationKHR).as(ActionKind::PerLane)},
    {"readFirstInvocationARB", "T(T)",           kNumber32,  only(ARB_shader_ballot),     effect(Op::SubgroupFirstInvocationKHR).as(ActionKind::PerLane)},
};
// clang-format on

}  // namespace

FunctionTable subgroup_functions() { return indexed_table<kRows>(); }

}  // namespace gliss::glsl

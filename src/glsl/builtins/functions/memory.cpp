// Atomics and barriers: GLSL 4.60 sections 8.10 to 8.12, 8.16 and 8.17, and their extensions.

#include "glsl/builtins/functions/notation.h"

namespace gliss::glsl {
namespace {

using namespace notation;
using spirv::Scope;
using enum spirv::MemorySemantics;

constexpr Signature kUpdate = "highp T(atomic T, T [, scope int, storage int, semantics int])";
constexpr Signature kCompare =
    "highp T(atomic T, T, T [, scope int, storage int, semantics int, storage int, semantics int])";
constexpr Signature kLoad = "highp T(atomic T, scope int, storage int, semantics int)";
constexpr Signature kStore = "void(atomic T, T, scope int, storage int, semantics int)";
constexpr Signature kImageUpdate =
    "highp T(IMAGE_PARAMS, T [, scope int, storage int, semantics int])";
constexpr Signature kImageCompare =
    "highp T(IMAGE_PARAMS, T, T [, scope int, storage int, semantics int, storage int, semantics "
    "int])";
constexpr Signature kImageLoad = "highp T(IMAGE_PARAMS, scope int, storage int, semantics int)";
constexpr Signature kImageStore = "void(IMAGE_PARAMS, T, scope int, storage int, semantics int)";
constexpr Signature kCounter = "highp uint(ref atomic_uint)";
constexpr Signature kCounterUpdate = "highp uint(ref atomic_uint, uint)";
constexpr Signature kCounterCompare = "highp uint(ref atomic_uint, uint, uint)";
constexpr Signature kControlBarrier = "void(scope int, scope int, storage int, semantics int)";

constexpr Family kInt32 = scalar(kIntegers32);
constexpr Family kInt64 = ungated(scalar(kIntegers64));
constexpr Family kFloat = scalar(ScalarType::Float);
constexpr Family kHalf = scalar(ScalarType::Float16);
constexpr Family kWideFloats = scalar({ScalarType::Float, ScalarType::Double});
constexpr Family kAnyFloat = scalar(kFloats);
constexpr Family kHalfVector = {ScalarType::Float16, {Shape::Vector2, Shape::Vector4}};

constexpr Availability kAtomics =
    since(430, 310) | ARB_shader_storage_buffer_object | ARB_compute_shader;
// GL_KHR_memory_scope_semantics lists the 64-bit overloads too.
constexpr Availability kAtomics64 =
    only(EXT_shader_atomic_int64) | NV_shader_atomic_int64 | KHR_memory_scope_semantics;
constexpr Availability kImageAtomics =
    since(420, 320) | ARB_shader_image_load_store | OES_shader_image_atomic;
constexpr Availability kImageAtomics64 = only(EXT_shader_image_int64);
constexpr Availability kImageExchange =
    since(450, 320) | ARB_ES3_1_compatibility | OES_shader_image_atomic | EXT_shader_atomic_float;
constexpr Availability kFloatAtomics = only(EXT_shader_atomic_float);
constexpr Availability kFloatAtomics2 = only(EXT_shader_atomic_float2);
constexpr Availability kVectorAtomics = only(NV_shader_atomic_fp16_vector);
constexpr Availability kScoped = only(KHR_memory_scope_semantics);

constexpr RuleSet kCounterRules = kAllRules - Rules::Vulkan;
constexpr Availability kCounters =
    (since(420, 310) | ARB_shader_atomic_counters).under(kCounterRules);
constexpr Availability kCounterOps = desktop(460).under(kCounterRules);
constexpr Availability kCounterOpsArb = only(ARB_shader_atomic_counter_ops).under(kCounterRules);

constexpr Availability kCompute = since(430, 310) | ARB_compute_shader;
constexpr Availability kWorkgroup = kCompute.in(kWorkgroupStages);
constexpr Availability kTessControl =
    (since(400, 320) | ARB_tessellation_shader | EXT_tessellation_shader | OES_tessellation_shader)
        .in(Stage::TessControl);
constexpr Availability kSplit = only(EXT_split_barrier).in(kWorkgroupStages);
constexpr Availability kSubgroup = only(KHR_shader_subgroup_basic);

constexpr Action atomic(Op for_float, Op for_signed, Op for_unsigned) {
  return effect(for_float, for_signed, for_unsigned).as(ActionKind::Atomic);
}
constexpr Action atomic(Op any) { return atomic(any, any, any); }

constexpr Action kAdd = atomic(Op::AtomicFAddEXT, Op::AtomicIAdd, Op::AtomicIAdd);
constexpr Action kSubtract = atomic(Op::AtomicISub);
constexpr Action kMin = atomic(Op::AtomicFMinEXT, Op::AtomicSMin, Op::AtomicUMin);
constexpr Action kMax = atomic(Op::AtomicFMaxEXT, Op::AtomicSMax, Op::AtomicUMax);
constexpr Action kAnd = atomic(Op::AtomicAnd);
constexpr Action kOr = atomic(Op::AtomicOr);
constexpr Action kXor = atomic(Op::AtomicXor);
constexpr Action kExchange = atomic(Op::AtomicExchange);
constexpr Action kCompSwap = atomic(Op::AtomicCompareExchange);
constexpr Action kRead = atomic(Op::AtomicLoad);
constexpr Action kWrite = atomic(Op::AtomicStore);

constexpr spirv::MemorySemantics kAllMemory =
    UniformMemory | WorkgroupMemory | AtomicCounterMemory | ImageMemory;

constexpr Action barrier(Op instruction) { return effect(instruction).as(ActionKind::Barrier); }

constexpr Action control_barrier(Op instruction, Scope scope, spirv::MemorySemantics semantics) {
  return barrier(instruction).after(constant(scope), constant(scope), constant(semantics));
}

constexpr Action memory_barrier(Scope scope, spirv::MemorySemantics storage) {
  return barrier(Op::MemoryBarrier).after(constant(scope), constant(AcquireRelease | storage));
}

constexpr Action subgroup_barrier(spirv::MemorySemantics storage) {
  return memory_barrier(Scope::Subgroup, storage).checking(CallRule::NeedsSpirv13);
}

// clang-format off
constexpr BuiltinFunction kRows[] = {
    {"atomicAdd",            kUpdate,         kInt32,          kAtomics,       kAdd},
    {"atomicAdd",            kUpdate,         kInt64,          kAtomics64,     kAdd},
    {"atomicAdd",            kUpdate,         kWideFloats,     kFloatAtomics,  kAdd},
    {"atomicAdd",            kUpdate,         kHalf,           kFloatAtomics2, kAdd},
    {"atomicAdd",            kUpdate,         kHalfVector,     kVectorAtomics, kAdd},
    {"atomicMin",            kUpdate,         kInt32,          kAtomics,       kMin},
    {"atomicMin",            kUpdate,         kInt64,          kAtomics64,     kMin},
    {"atomicMin",            kUpdate,         kAnyFloat,       kFloatAtomics2, kMin},
    {"atomicMin",            kUpdate,         kHalfVector,     kVectorAtomics, kMin},
    {"atomicMax",            kUpdate,         kInt32,          kAtomics,       kMax},
    {"atomicMax",            kUpdate,         kInt64,          kAtomics64,     kMax},
    {"atomicMax",            kUpdate,         kAnyFloat,       kFloatAtomics2, kMax},
    {"atomicMax",            kUpdate,         kHalfVector,     kVectorAtomics, kMax},
    {"atomicAnd",            kUpdate,         kInt32,          kAtomics,       kAnd},
    {"atomicAnd",            kUpdate,         kInt64,          kAtomics64,     kAnd},
    {"atomicOr",             kUpdate,         kInt32,          kAtomics,       kOr},
    {"atomicOr",             kUpdate,         kInt64,          kAtomics64,     kOr},
    {"atomicXor",            kUpdate,         kInt32,          kAtomics,       kXor},
    {"atomicXor",            kUpdate,         kInt64,          kAtomics64,     kXor},
    {"atomicExchange",       kUpdate,         kInt32,          kAtomics,       kExchange},
    {"atomicExchange",       kUpdate,         kInt64,          kAtomics64,     kExchange},
    {"atomicExchange",       kUpdate,         kWideFloats,     kFloatAtomics,  kExchange},
    {"atomicExchange",       kUpdate,         kHalf,           kFloatAtomics2, kExchange},
    {"atomicExchange",       kUpdate,         kHalfVector,     kVectorAtomics, kExchange},
    {"atomicCompSwap",       kCompare,        kInt32,          kAtomics,       kCompSwap},
    {"atomicCompSwap",       kCompare,        kInt64,          kAtomics64,     kCompSwap},
    {"atomicLoad",           kLoad,           kInt32,          kScoped,        kRead},
    {"atomicLoad",           kLoad,           kInt64,          kAtomics64,     kRead},
    {"atomicLoad",           kLoad,           kWideFloats,     kFloatAtomics,  kRead},
    {"atomicLoad",           kLoad,           kHalf,           kFloatAtomics2, kRead},
    {"atomicStore",          kStore,          kInt32,          kScoped,        kWrite},
    {"atomicStore",          kStore,          kInt64,          kAtomics64,     kWrite},
    {"atomicStore",          kStore,          kWideFloats,     kFloatAtomics,  kWrite},
    {"atomicStore",          kStore,          kHalf,           kFloatAtomics2, kWrite},

    {"imageAtomicAdd",       kImageUpdate,    kInt32,          kImageAtomics,  kAdd},
    {"imageAtomicAdd",       kImageUpdate,    kInt64,          kImageAtomics64,kAdd},
    {"imageAtomicAdd",       kImageUpdate,    kFloat,          kFloatAtomics,  kAdd},
    {"imageAtomicAdd",       kImageUpdate,    kHalfVector,     kVectorAtomics, kAdd},
    {"imageAtomicMin",       kImageUpdate,    kInt32,          kImageAtomics,  kMin},
    {"imageAtomicMin",       kImageUpdate,    kInt64,          kImageAtomics64,kMin},
    {"imageAtomicMin",       kImageUpdate,    kFloat,          kFloatAtomics2, kMin},
    {"imageAtomicMin",       kImageUpdate,    kHalfVector,     kVectorAtomics, kMin},
    {"imageAtomicMax",       kImageUpdate,    kInt32,          kImageAtomics,  kMax},
    {"imageAtomicMax",       kImageUpdate,    kInt64,          kImageAtomics64,kMax},
    {"imageAtomicMax",       kImageUpdate,    kFloat,          kFloatAtomics2, kMax},
    {"imageAtomicMax",       kImageUpdate,    kHalfVector,     kVectorAtomics, kMax},
    {"imageAtomicAnd",       kImageUpdate,    kInt32,          kImageAtomics,  kAnd},
    {"imageAtomicAnd",       kImageUpdate,    kInt64,          kImageAtomics64,kAnd},
    {"imageAtomicOr",        kImageUpdate,    kInt32,          kImageAtomics,  kOr},
    {"imageAtomicOr",        kImageUpdate,    kInt64,          kImageAtomics64,kOr},
    {"imageAtomicXor",       kImageUpdate,    kInt32,          kImageAtomics,  kXor},
    {"imageAtomicXor",       kImageUpdate,    kInt64,          kImageAtomics64,kXor},
    {"imageAtomicExchange",  kImageUpdate,    kInt32,          kImageAtomics,  kExchange},
    {"imageAtomicExchange",  kImageUpdate,    kInt64,          kImageAtomics64,kExchange},
    {"imageAtomicExchange",  kImageUpdate,    kFloat,          kImageExchange, kExchange},
    {"imageAtomicExchange",  kImageUpdate,    kHalfVector,     kVectorAtomics, kExchange},
    {"imageAtomicCompSwap",  kImageCompare,   kInt32,          kImageAtomics,  kCompSwap},
    {"imageAtomicCompSwap",  kImageCompare,   kInt64,          kImageAtomics64,kCompSwap},
    {"imageAtomicLoad",      kImageLoad,      kInt32,          kScoped,        kRead},
    {"imageAtomicLoad",      kImageLoad,      kInt64,          kImageAtomics64,kRead},
    {"imageAtomicLoad",      kImageLoad,      kFloat,          kFloatAtomics,  kRead},
    {"imageAtomicStore",     kImageStore,     kInt32,          kScoped,        kWrite},
    {"imageAtomicStore",     kImageStore,     kInt64,          kImageAtomics64,kWrite},
    {"imageAtomicStore",     kImageStore,     kFloat,          kFloatAtomics,  kWrite},

    {"atomicCounter",            kCounter,        kNoGeneric, kCounters,      kRead},
    {"atomicCounterIncrement",   kCounter,        kNoGeneric, kCounters,      atomic(Op::AtomicIIncrement)},
    {"atomicCounterDecrement",   kCounter,        kNoGeneric, kCounters,      atomic(Op::AtomicIDecrement)},
    {"atomicCounterAdd",         kCounterUpdate,  kNoGeneric, kCounterOps,    kAdd},
    {"atomicCounterSubtract",    kCounterUpdate,  kNoGeneric, kCounterOps,    kSubtract},
    {"atomicCounterMin",         kCounterUpdate,  kNoGeneric, kCounterOps,    kMin},
    {"atomicCounterMax",         kCounterUpdate,  kNoGeneric, kCounterOps,    kMax},
    {"atomicCounterAnd",         kCounterUpdate,  kNoGeneric, kCounterOps,    kAnd},
    {"atomicCounterOr",          kCounterUpdate,  kNoGeneric, kCounterOps,    kOr},
    {"atomicCounterXor",         kCounterUpdate,  kNoGeneric, kCounterOps,    kXor},
    {"atomicCounterExchange",    kCounterUpdate,  kNoGeneric, kCounterOps,    kExchange},
    {"atomicCounterCompSwap",    kCounterCompare, kNoGeneric, kCounterOps,    kCompSwap},
    {"atomicCounterAddARB",      kCounterUpdate,  kNoGeneric, kCounterOpsArb, kAdd},
    {"atomicCounterSubtractARB", kCounterUpdate,  kNoGeneric, kCounterOpsArb, kSubtract},
    {"atomicCounterMinARB",      kCounterUpdate,  kNoGeneric, kCounterOpsArb, kMin},
    {"atomicCounterMaxARB",      kCounterUpdate,  kNoGeneric, kCounterOpsArb, kMax},
    {"atomicCounterAndARB",      kCounterUpdate,  kNoGeneric, kCounterOpsArb, kAnd},
    {"atomicCounterOrARB",       kCounterUpdate,  kNoGeneric, kCounterOpsArb, kOr},
    {"atomicCounterXorARB",      kCounterUpdate,  kNoGeneric, kCounterOpsArb, kXor},
    {"atomicCounterExchangeARB", kCounterUpdate,  kNoGeneric, kCounterOpsArb, kExchange},
    {"atomicCounterCompSwapARB", kCounterCompare, kNoGeneric, kCounterOpsArb, kCompSwap},

    {"barrier",                    "void()", kNoGeneric, kWorkgroup,   control_barrier(Op::ControlBarrier, Scope::Workgroup, AcquireRelease | WorkgroupMemory)},
    {"barrier",                    "void()", kNoGeneric, kTessControl, control_barrier(Op::ControlBarrier, Scope::Workgroup, AcquireRelease | OutputMemory).checking(CallRule::TessellationBarrier)},
    {"controlBarrier",             kControlBarrier, kNoGeneric, kScoped, barrier(Op::ControlBarrier)},
    {"controlBarrierArrive",       "void()",        kNoGeneric, kSplit,  control_barrier(Op::ControlBarrierArriveINTEL, Scope::Workgroup, Release | WorkgroupMemory)},
    {"controlBarrierArrive",       kControlBarrier, kNoGeneric, kSplit,  barrier(Op::ControlBarrierArriveINTEL)},
    {"controlBarrierWait",         "void()",        kNoGeneric, kSplit,  control_barrier(Op::ControlBarrierWaitINTEL, Scope::Workgroup, Acquire | WorkgroupMemory)},
    {"controlBarrierWait",         kControlBarrier, kNoGeneric, kSplit,  barrier(Op::ControlBarrierWaitINTEL)},
    {"memoryBarrier",              "void()", kNoGeneric, since(420, 310) | ARB_shader_image_load_store, memory_barrier(Scope::Device, kAllMemory)},
    {"memoryBarrier",              "void(scope int, storage int, semantics int)", kNoGeneric, kScoped, barrier(Op::MemoryBarrier)},
    {"memoryBarrierAtomicCounter", "void()", kNoGeneric, kCompute.under(kCounterRules), memory_barrier(Scope::Device, AtomicCounterMemory)},
    {"memoryBarrierBuffer",        "void()", kNoGeneric, kCompute,   memory_barrier(Scope::Device, UniformMemory)},
    {"memoryBarrierImage",         "void()", kNoGeneric, kCompute,   memory_barrier(Scope::Device, ImageMemory)},
    {"memoryBarrierShared",        "void()", kNoGeneric, kWorkgroup, memory_barrier(Scope::Device, WorkgroupMemory)},
    {"groupMemoryBarrier",         "void()", kNoGeneric, kWorkgroup, memory_barrier(Scope::Workgroup, kAllMemory)},

    {"subgroupBarrier",             "void()", kNoGeneric, kSubgroup, control_barrier(Op::ControlBarrier, Scope::Subgroup, AcquireRelease | kAllMemory).checking(CallRule::NeedsSpirv13)},
    {"subgroupMemoryBarrier",       "void()", kNoGeneric, kSubgroup, subgroup_barrier(kAllMemory)},
    {"subgroupMemoryBarrierBuffer", "void()", kNoGeneric, kSubgroup, subgroup_barrier(UniformMemory)},
    {"subgroupMemoryBarrierImage",  "void()", kNoGeneric, kSubgroup, subgroup_barrier(ImageMemory)},
    {"subgroupMemoryBarrierShared", "void()", kNoGeneric, kSubgroup.in(kWorkgroupStages), subgroup_barrier(WorkgroupMemory)},
};
// clang-format on

}  // namespace

FunctionTable memory_functions() { return indexed_table<kRows>(); }

}  // namespace gliss::glsl

// Functions of one stage (GLSL 4.60 sections 8.13 and 8.14, mesh shading), and those that talk to
// the device or a debugger.

#include "glsl/builtins/functions/notation.h"

namespace gliss::glsl {
namespace {

using namespace notation;
using spirv::InstructionSet;

constexpr Family kGenSingle = gen(kFloats - ScalarType::Double);

constexpr Availability kDerivatives =
    (since(110, 300) | OES_standard_derivatives).in(Stage::Fragment);
constexpr Availability kDerivativeControl =
    (desktop(450) | ARB_derivative_control).in(Stage::Fragment);
constexpr Availability kInterpolation =
    (since(400, 320) | ARB_gpu_shader5 | NV_gpu_shader5 | OES_shader_multisample_interpolation)
        .in(Stage::Fragment);
// glslc declares it, though SPIR-V has no instruction for it.
constexpr Availability kOnlyUncalled = kNowhere.in(Stage::Fragment).waived();
constexpr Availability kGeometry =
    (since(150, 320) | EXT_geometry_shader | OES_geometry_shader).in(Stage::Geometry);
constexpr Availability kStreams =
    (desktop(400) | ARB_gpu_shader5 | NV_gpu_shader5).in(Stage::Geometry);
constexpr Availability kInterlock =
    only(ARB_fragment_shader_interlock).in(Stage::Fragment).waived();
constexpr Availability kFixedFunction =
    (desktop(110).until(140, kNever)).in(Stage::Vertex).under(Rules::OpenGL);

constexpr Action derivative(Op instruction) {
  return effect(instruction).checking(CallRule::Derivative);
}
constexpr Action interpolation(Std450 instruction) {
  return extended(InstructionSet::Std450, instruction);
}
constexpr Action read_clock(spirv::Scope scope) {
  return effect(Op::ReadClockKHR).after(constant(scope));
}
constexpr Action gcn(spirv::AmdGcnShader instruction) {
  return extended(InstructionSet::AmdGcnShader, instruction);
}

// clang-format off
constexpr BuiltinFunction kRows[] = {
    {"dFdx",         "T(T)", kGenSingle, kDerivatives,        derivative(Op::DPdx)},
    {"dFdx",         "T(T)", kGenSingle, kComputeDerivatives, derivative(Op::DPdx)},
    {"dFdy",         "T(T)", kGenSingle, kDerivatives,        derivative(Op::DPdy)},
    {"dFdy",         "T(T)", kGenSingle, kComputeDerivatives, derivative(Op::DPdy)},
    {"fwidth",       "T(T)", kGenSingle, kDerivatives,        derivative(Op::Fwidth)},
    {"fwidth",       "T(T)", kGenSingle, kComputeDerivatives, derivative(Op::Fwidth)},
    {"dFdxFine",     "T(T)", kGenSingle, kDerivativeControl,  derivative(Op::DPdxFine)},
    {"dFdxFine",     "T(T)", kGenSingle, kComputeDerivatives, derivative(Op::DPdxFine)},
    {"dFdyFine",     "T(T)", kGenSingle, kDerivativeControl,  derivative(Op::DPdyFine)},
    {"dFdyFine",     "T(T)", kGenSingle, kComputeDerivatives, derivative(Op::DPdyFine)},
    {"fwidthFine",   "T(T)", kGenSingle, kDerivativeControl,  derivative(Op::FwidthFine)},
    {"fwidthFine",   "T(T)", kGenSingle, kComputeDerivatives, derivative(Op::FwidthFine)},
    {"dFdxCoarse",   "T(T)", kGenSingle, kDerivativeControl,  derivative(Op::DPdxCoarse)},
    {"dFdxCoarse",   "T(T)", kGenSingle, kComputeDerivatives, derivative(Op::DPdxCoarse)},
    {"dFdyCoarse",   "T(T)", kGenSingle, kDerivativeControl,  derivative(Op::DPdyCoarse)},
    {"dFdyCoarse",   "T(T)", kGenSingle, kComputeDerivatives, derivative(Op::DPdyCoarse)},
    {"fwidthCoarse", "T(T)", kGenSingle, kDerivativeControl,  derivative(Op::FwidthCoarse)},
    {"fwidthCoarse", "T(T)", kGenSingle, kComputeDerivatives, derivative(Op::FwidthCoarse)},

    {"interpolateAtCentroid", "firstp T(interpolant T)",          kGenSingle,               kInterpolation, interpolation(Std450::InterpolateAtCentroid)},
    {"interpolateAtSample",   "firstp T(interpolant T, int)",     kGenSingle,               kInterpolation, interpolation(Std450::InterpolateAtSample)},
    {"interpolateAtOffset",   "firstp T(interpolant T, vec2)",    kGenSingle,               kInterpolation, interpolation(Std450::InterpolateAtOffset)},
    {"interpolateAtOffset",   "firstp T(interpolant T, f16vec2)", gen(ScalarType::Float16), kInterpolation, interpolation(Std450::InterpolateAtOffset)},
    {"interpolateAtOffset",   "firstp T(interpolant T, dvec2)",   gen(ScalarType::Double),  kOnlyUncalled,  interpolation(Std450::InterpolateAtOffset)},
    {"interpolateAtVertexAMD", "firstp T(interpolant T, const uint)", gen(kGenSingle.scalars | kIntegers32),
     only(AMD_shader_explicit_vertex_parameter).in(Stage::Fragment),
     extended(InstructionSet::AmdExplicitVertexParameter, spirv::AmdExplicitVertexParameter::InterpolateAtVertexAMD)},

    {"helperInvocationEXT",         "bool()", kNoGeneric, only(EXT_demote_to_helper_invocation).in(Stage::Fragment), effect(Op::IsHelperInvocationEXT)},
    {"beginInvocationInterlockARB", "void()", kNoGeneric, kInterlock, effect(Op::BeginInvocationInterlockEXT).checking(CallRule::BeginInterlock)},
    {"endInvocationInterlockARB",   "void()", kNoGeneric, kInterlock, effect(Op::EndInvocationInterlockEXT).checking(CallRule::EndInterlock)},

    {"ftransform", "vec4()", kNoGeneric, kFixedFunction, special(ActionKind::FixedTransform)},

    {"EmitVertex",         "void()",           kNoGeneric, kGeometry, effect(Op::EmitVertex)},
    {"EndPrimitive",       "void()",           kNoGeneric, kGeometry, effect(Op::EndPrimitive)},
    {"EmitStreamVertex",   "void(stream int)", kNoGeneric, kStreams,  effect(Op::EmitStreamVertex)},
    {"EndStreamPrimitive", "void(stream int)", kNoGeneric, kStreams,  effect(Op::EndStreamPrimitive)},

    {"EmitMeshTasksEXT",                 "void(uint, uint, uint)", kNoGeneric, only(EXT_mesh_shader).in(Stage::Task), special(ActionKind::EmitMeshTasks)},
    {"SetMeshOutputsEXT",                "void(uint, uint)",       kNoGeneric, only(EXT_mesh_shader).in(Stage::Mesh), effect(Op::SetMeshOutputsEXT).checking(CallRule::MeshCounts)},
    {"writePackedPrimitiveIndices4x8NV", "void(uint, uint)",       kNoGeneric, only(NV_mesh_shader).in(Stage::Mesh),  effect(Op::WritePackedPrimitiveIndices4x8NV)},

    {"clockARB",             "uint64_t()",    kNoGeneric, only(ARB_shader_clock),          read_clock(spirv::Scope::Subgroup)},
    {"clock2x32ARB",         "highp uvec2()", kNoGeneric, only(ARB_shader_clock),          read_clock(spirv::Scope::Subgroup)},
    {"clockRealtimeEXT",     "uint64_t()",    kNoGeneric, only(EXT_shader_realtime_clock), read_clock(spirv::Scope::Device)},
    {"clockRealtime2x32EXT", "highp uvec2()", kNoGeneric, only(EXT_shader_realtime_clock), read_clock(spirv::Scope::Device)},
    {"timeAMD",              "uint64_t()",    kNoGeneric, only(AMD_gcn_shader),            gcn(spirv::AmdGcnShader::TimeAMD)},
    {"cubeFaceIndexAMD",     "float(vec3)",   kNoGeneric, only(AMD_gcn_shader),            gcn(spirv::AmdGcnShader::CubeFaceIndexAMD)},
    {"cubeFaceCoordAMD",     "vec2(vec3)",    kNoGeneric, only(AMD_gcn_shader),            gcn(spirv::AmdGcnShader::CubeFaceCoordAMD)},

    {"debugPrintfEXT", "void(string, ...)", kNoGeneric, only(EXT_debug_printf),  extended(InstructionSet::DebugPrintf, spirv::DebugPrintf::DebugPrintf)},
    {"abortEXT",       "void()",            kNoGeneric, only(EXT_abort).waived(), special(ActionKind::Abort)},
    {"abortEXT",       "void(string, ...)", kNoGeneric, only(EXT_abort),         special(ActionKind::Abort)},
    {"assumeEXT",      "void(bool)",        kNoGeneric, only(EXT_expect_assume), effect(Op::AssumeTrueKHR)},
    {"expectEXT",      "firstp T(T, T)",    gen(kIntegers | ScalarType::Bool), only(EXT_expect_assume), effect(Op::ExpectKHR)},
};
// clang-format on

}  // namespace

FunctionTable stage_functions() { return indexed_table<kRows>(); }

}  // namespace gliss::glsl

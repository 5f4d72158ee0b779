// Functions of the ray tracing extensions: pipelines, ray queries and hit objects.

#include "glsl/builtins/functions/notation.h"

namespace gliss::glsl {
namespace {

using namespace notation;

constexpr Stages kTracers = {Stage::RayGeneration, Stage::ClosestHit, Stage::Miss};
constexpr Stages kCallers = kTracers | Stage::Callable;

constexpr Availability kRayTracing = only(EXT_ray_tracing);
constexpr Availability kRayTracingNV = only(NV_ray_tracing);
constexpr Availability kMotion = only(NV_ray_tracing_motion_blur);
constexpr Availability kQuery = only(EXT_ray_query);
constexpr Availability kPositionFetch = only(EXT_ray_tracing_position_fetch);
constexpr Availability kClusters = only(NV_cluster_acceleration_structure);
constexpr Availability kSpheres = only(NV_linear_swept_spheres);
constexpr Availability kMicromap =
    only(NV_displacement_micromap).in({Stage::RayGeneration, Stage::Compute, Stage::Mesh});
constexpr Availability kHitObjectsNV = only(NV_shader_invocation_reorder).in(kTracers);
constexpr Availability kHitObjectsEXT = only(EXT_shader_invocation_reorder).in(kTracers);
constexpr Availability kReorderNV = kHitObjectsNV.in(Stage::RayGeneration);
constexpr Availability kReorderEXT = kHitObjectsEXT.in(Stage::RayGeneration);

// clang-format off
constexpr BuiltinFunction kRows[] = {
    {"traceRayEXT",      "void(accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, payload int)", kNoGeneric, kRayTracing.in(kTracers),   effect(Op::TraceRayKHR)},
    {"traceRayMotionNV", "void(accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, float, payload int)", kNoGeneric, kMotion.in(kTracers),       effect(Op::TraceRayMotionNV)},
    {"traceNV",          "void(accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, const int)", kNoGeneric, kRayTracingNV.in(kTracers), effect(Op::TraceNV)},

    {"executeCallableEXT",    "void(uint, callable int)", kNoGeneric, kRayTracing.in(kCallers),              effect(Op::ExecuteCallableKHR)},
    {"executeCallableNV",     "void(uint, const int)",    kNoGeneric, kRayTracingNV.in(kCallers),            effect(Op::ExecuteCallableNV)},
    {"reportIntersectionEXT", "bool(float, uint)",        kNoGeneric, kRayTracing.in(Stage::Intersection),   effect(Op::ReportIntersectionKHR)},
    {"reportIntersectionNV",  "bool(float, uint)",        kNoGeneric, kRayTracingNV.in(Stage::Intersection), effect(Op::ReportIntersectionKHR)},
    {"ignoreIntersectionNV",  "void()",                   kNoGeneric, kRayTracingNV.in(Stage::AnyHit),       effect(Op::IgnoreIntersectionNV)},
    {"terminateRayNV",        "void()",                   kNoGeneric, kRayTracingNV.in(Stage::AnyHit),       effect(Op::TerminateRayNV)},

    {"rayQueryInitializeEXT",                        "void(ref rayQuery, accelerationStructure, uint, uint, vec3, float, vec3, float)", kNoGeneric, kQuery, effect(Op::RayQueryInitializeKHR)},
    {"rayQueryProceedEXT",                           "bool(ref rayQuery)",                       kNoGeneric, kQuery, effect(Op::RayQueryProceedKHR)},
    {"rayQueryTerminateEXT",                         "void(ref rayQuery)",                       kNoGeneric, kQuery, effect(Op::RayQueryTerminateKHR)},
    {"rayQueryGenerateIntersectionEXT",              "void(ref rayQuery, float)",                kNoGeneric, kQuery, effect(Op::RayQueryGenerateIntersectionKHR)},
    {"rayQueryConfirmIntersectionEXT",               "void(ref rayQuery)",                       kNoGeneric, kQuery, effect(Op::RayQueryConfirmIntersectionKHR)},
    {"rayQueryGetRayTMinEXT",                        "float(ref rayQuery)",                      kNoGeneric, kQuery, effect(Op::RayQueryGetRayTMinKHR)},
    {"rayQueryGetRayFlagsEXT",                       "uint(ref rayQuery)",                       kNoGeneric, kQuery, effect(Op::RayQueryGetRayFlagsKHR)},
    {"rayQueryGetWorldRayOriginEXT",                 "vec3(ref rayQuery)",                       kNoGeneric, kQuery, effect(Op::RayQueryGetWorldRayOriginKHR)},
    {"rayQueryGetWorldRayDirectionEXT",              "vec3(ref rayQuery)",                       kNoGeneric, kQuery, effect(Op::RayQueryGetWorldRayDirectionKHR)},
    {"rayQueryGetIntersectionCandidateAABBOpaqueEXT", "bool(ref rayQuery)",                       kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR)},
    {"rayQueryGetIntersectionTypeEXT",               "uint(ref rayQuery, committed bool)",       kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionTypeKHR)},
    {"rayQueryGetIntersectionTEXT",                  "float(ref rayQuery, committed bool)",      kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionTKHR)},
    {"rayQueryGetIntersectionInstanceCustomIndexEXT", "int(ref rayQuery, committed bool)",        kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionInstanceCustomIndexKHR)},
    {"rayQueryGetIntersectionInstanceIdEXT",         "int(ref rayQuery, committed bool)",        kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionInstanceIdKHR)},
    {"rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT", "uint(ref rayQuery, committed bool)",       kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR)},
    {"rayQueryGetIntersectionGeometryIndexEXT",      "int(ref rayQuery, committed bool)",        kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionGeometryIndexKHR)},
    {"rayQueryGetIntersectionPrimitiveIndexEXT",     "int(ref rayQuery, committed bool)",        kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionPrimitiveIndexKHR)},
    {"rayQueryGetIntersectionBarycentricsEXT",       "vec2(ref rayQuery, committed bool)",       kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionBarycentricsKHR)},
    {"rayQueryGetIntersectionFrontFaceEXT",          "bool(ref rayQuery, committed bool)",       kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionFrontFaceKHR)},
    {"rayQueryGetIntersectionObjectRayDirectionEXT", "vec3(ref rayQuery, committed bool)",       kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionObjectRayDirectionKHR)},
    {"rayQueryGetIntersectionObjectRayOriginEXT",    "vec3(ref rayQuery, committed bool)",       kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionObjectRayOriginKHR)},
    {"rayQueryGetIntersectionObjectToWorldEXT",      "mat4x3(ref rayQuery, committed bool)",     kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionObjectToWorldKHR)},
    {"rayQueryGetIntersectionWorldToObjectEXT",      "mat4x3(ref rayQuery, committed bool)",     kNoGeneric, kQuery, effect(Op::RayQueryGetIntersectionWorldToObjectKHR)},

    {"rayQueryGetIntersectionTriangleVertexPositionsEXT", "void(ref rayQuery, committed bool, out vec3[3])", kNoGeneric, kPositionFetch, effect(Op::RayQueryGetIntersectionTriangleVertexPositionsKHR)},
    {"rayQueryGetIntersectionClusterIdNV",           "int(ref rayQuery, committed bool)",        kNoGeneric, kClusters,      effect(Op::RayQueryGetIntersectionClusterIdNV)},
    {"rayQueryGetIntersectionSpherePositionNV",      "vec3(ref rayQuery, committed bool)",       kNoGeneric, kSpheres,       effect(Op::RayQueryGetIntersectionSpherePositionNV)},
    {"rayQueryGetIntersectionSphereRadiusNV",        "float(ref rayQuery, committed bool)",      kNoGeneric, kSpheres,       effect(Op::RayQueryGetIntersectionSphereRadiusNV)},
    {"rayQueryGetIntersectionLSSPositionsNV",        "void(ref rayQuery, committed bool, out vec3[2])", kNoGeneric, kSpheres,       effect(Op::RayQueryGetIntersectionLSSPositionsNV)},
    {"rayQueryGetIntersectionLSSRadiiNV",            "void(ref rayQuery, committed bool, out float[2])", kNoGeneric, kSpheres,       effect(Op::RayQueryGetIntersectionLSSRadiiNV)},
    {"rayQueryGetIntersectionLSSHitValueNV",         "float(ref rayQuery, committed bool)",      kNoGeneric, kSpheres,       effect(Op::RayQueryGetIntersectionLSSHitValueNV)},
    {"rayQueryIsSphereHitNV",                        "bool(ref rayQuery, committed bool)",       kNoGeneric, kSpheres,       effect(Op::RayQueryIsSphereHitNV)},
    {"rayQueryIsLSSHitNV",                           "bool(ref rayQuery, committed bool)",       kNoGeneric, kSpheres,       effect(Op::RayQueryIsLSSHitNV)},

    {"fetchMicroTriangleVertexPositionNV",    "vec3(accelerationStructure, int, int, int, ivec2)", kNoGeneric, kMicromap, effect(Op::FetchMicroTriangleVertexPositionNV)},
    {"fetchMicroTriangleVertexBarycentricNV", "vec2(accelerationStructure, int, int, int, ivec2)", kNoGeneric, kMicromap, effect(Op::FetchMicroTriangleVertexBarycentricNV)},

    {"hitObjectTraceRayNV",                         "void(ref hitObjectNV, accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, payload int)", kNoGeneric, kHitObjectsNV, effect(Op::HitObjectTraceRayNV)},
    {"hitObjectTraceRayMotionNV",                   "void(ref hitObjectNV, accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, float, payload int)", kNoGeneric, kHitObjectsNV, effect(Op::HitObjectTraceRayMotionNV)},
    {"hitObjectRecordMissNV",                       "void(ref hitObjectNV, uint, vec3, float, vec3, float)", kNoGeneric, kHitObjectsNV, effect(Op::HitObjectRecordMissNV)},
    {"hitObjectRecordMissMotionNV",                 "void(ref hitObjectNV, uint, vec3, float, vec3, float, float)", kNoGeneric, kHitObjectsNV, effect(Op::HitObjectRecordMissMotionNV)},
    {"hitObjectRecordEmptyNV",                      "void(ref hitObjectNV)",                    kNoGeneric, kHitObjectsNV, effect(Op::HitObjectRecordEmptyNV)},
    {"hitObjectExecuteShaderNV",                    "void(ref hitObjectNV, payload int)",       kNoGeneric, kHitObjectsNV, effect(Op::HitObjectExecuteShaderNV)},
    {"hitObjectGetAttributesNV",                    "void(ref hitObjectNV, attribute int)",     kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetAttributesNV)},
    {"hitObjectRecordHitNV",                        "void(ref hitObjectNV, accelerationStructure, int, int, int, uint, uint, uint, vec3, float, vec3, float, attribute int)", kNoGeneric, kHitObjectsNV, effect(Op::HitObjectRecordHitNV)},
    {"hitObjectRecordHitMotionNV",                  "void(ref hitObjectNV, accelerationStructure, int, int, int, uint, uint, uint, vec3, float, vec3, float, float, attribute int)", kNoGeneric, kHitObjectsNV, effect(Op::HitObjectRecordHitMotionNV)},
    {"hitObjectRecordHitWithIndexNV",               "void(ref hitObjectNV, accelerationStructure, int, int, int, uint, uint, vec3, float, vec3, float, attribute int)", kNoGeneric, kHitObjectsNV, effect(Op::HitObjectRecordHitWithIndexNV)},
    {"hitObjectRecordHitWithIndexMotionNV",         "void(ref hitObjectNV, accelerationStructure, int, int, int, uint, uint, vec3, float, vec3, float, float, attribute int)", kNoGeneric, kHitObjectsNV, effect(Op::HitObjectRecordHitWithIndexMotionNV)},
    {"hitObjectIsEmptyNV",                          "bool(ref hitObjectNV)",                    kNoGeneric, kHitObjectsNV, effect(Op::HitObjectIsEmptyNV)},
    {"hitObjectIsMissNV",                           "bool(ref hitObjectNV)",                    kNoGeneric, kHitObjectsNV, effect(Op::HitObjectIsMissNV)},
    {"hitObjectIsHitNV",                            "bool(ref hitObjectNV)",                    kNoGeneric, kHitObjectsNV, effect(Op::HitObjectIsHitNV)},
    {"hitObjectGetRayTMinNV",                       "float(ref hitObjectNV)",                   kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetRayTMinNV)},
    {"hitObjectGetRayTMaxNV",                       "float(ref hitObjectNV)",                   kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetRayTMaxNV)},
    {"hitObjectGetObjectRayOriginNV",               "vec3(ref hitObjectNV)",                    kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetObjectRayOriginNV)},
    {"hitObjectGetObjectRayDirectionNV",            "vec3(ref hitObjectNV)",                    kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetObjectRayDirectionNV)},
    {"hitObjectGetWorldRayOriginNV",                "vec3(ref hitObjectNV)",                    kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetWorldRayOriginNV)},
    {"hitObjectGetWorldRayDirectionNV",             "vec3(ref hitObjectNV)",                    kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetWorldRayDirectionNV)},
    {"hitObjectGetObjectToWorldNV",                 "mat4x3(ref hitObjectNV)",                  kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetObjectToWorldNV)},
    {"hitObjectGetWorldToObjectNV",                 "mat4x3(ref hitObjectNV)",                  kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetWorldToObjectNV)},
    {"hitObjectGetInstanceCustomIndexNV",           "int(ref hitObjectNV)",                     kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetInstanceCustomIndexNV)},
    {"hitObjectGetInstanceIdNV",                    "int(ref hitObjectNV)",                     kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetInstanceIdNV)},
    {"hitObjectGetGeometryIndexNV",                 "int(ref hitObjectNV)",                     kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetGeometryIndexNV)},
    {"hitObjectGetPrimitiveIndexNV",                "int(ref hitObjectNV)",                     kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetPrimitiveIndexNV)},
    {"hitObjectGetHitKindNV",                       "uint(ref hitObjectNV)",                    kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetHitKindNV)},
    {"hitObjectGetShaderRecordBufferHandleNV",      "uvec2(ref hitObjectNV)",                   kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetShaderRecordBufferHandleNV)},
    {"hitObjectGetShaderBindingTableRecordIndexNV", "uint(ref hitObjectNV)",                    kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetShaderBindingTableRecordIndexNV)},
    {"hitObjectGetCurrentTimeNV",                   "float(ref hitObjectNV)",                   kNoGeneric, kHitObjectsNV, effect(Op::HitObjectGetCurrentTimeNV)},
    {"hitObjectGetClusterIdNV",                     "int(ref hitObjectNV)",                     kNoGeneric, kClusters.in(kTracers), effect(Op::HitObjectGetClusterIdNV)},
    {"hitObjectGetSpherePositionNV",                "vec3(ref hitObjectNV)",                    kNoGeneric, kSpheres.in(kTracers), effect(Op::HitObjectGetSpherePositionNV)},
    {"hitObjectGetSphereRadiusNV",                  "float(ref hitObjectNV)",                   kNoGeneric, kSpheres.in(kTracers), effect(Op::HitObjectGetSphereRadiusNV)},
    {"hitObjectGetLSSPositionsNV",                  "void(ref hitObjectNV, out vec3[2])",       kNoGeneric, kSpheres.in(kTracers), effect(Op::HitObjectGetLSSPositionsNV)},
    {"hitObjectGetLSSRadiiNV",                      "void(ref hitObjectNV, out float[2])",      kNoGeneric, kSpheres.in(kTracers), effect(Op::HitObjectGetLSSRadiiNV)},
    {"hitObjectIsSphereHitNV",                      "bool(ref hitObjectNV)",                    kNoGeneric, kSpheres.in(kTracers), effect(Op::HitObjectIsSphereHitNV)},
    {"hitObjectIsLSSHitNV",                         "bool(ref hitObjectNV)",                    kNoGeneric, kSpheres.in(kTracers), effect(Op::HitObjectIsLSSHitNV)},
    {"reorderThreadNV",                             "void(uint, uint)",                         kNoGeneric, kReorderNV,    effect(Op::ReorderThreadWithHintNV)},
    {"reorderThreadNV",                             "void(ref hitObjectNV [, uint, uint])",     kNoGeneric, kReorderNV,    effect(Op::ReorderThreadWithHitObjectNV)},

    {"hitObjectTraceRayEXT",                         "void(ref hitObjectEXT, accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, payload int)", kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectTraceRayEXT)},
    {"hitObjectTraceRayMotionEXT",                   "void(ref hitObjectEXT, accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, float, payload int)", kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectTraceRayMotionEXT)},
    {"hitObjectRecordMissEXT",                       "void(ref hitObjectEXT, uint, uint, vec3, float, vec3, float)", kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectRecordMissEXT)},
    {"hitObjectRecordMissMotionEXT",                 "void(ref hitObjectEXT, uint, uint, vec3, float, vec3, float, float)", kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectRecordMissMotionEXT)},
    {"hitObjectRecordEmptyEXT",                      "void(ref hitObjectEXT)",                   kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectRecordEmptyEXT)},
    {"hitObjectExecuteShaderEXT",                    "void(ref hitObjectEXT, payload int)",      kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectExecuteShaderEXT)},
    {"hitObjectGetAttributesEXT",                    "void(ref hitObjectEXT, attribute int)",    kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetAttributesEXT)},
    {"hitObjectRecordFromQueryEXT",                  "void(ref hitObjectEXT, ref rayQuery, uint, attribute int [, uint])", kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectRecordFromQueryEXT)},
    {"hitObjectSetShaderBindingTableRecordIndexEXT", "void(ref hitObjectEXT, uint)",             kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectSetShaderBindingTableRecordIndexEXT)},
    {"hitObjectGetRayFlagsEXT",                      "uint(ref hitObjectEXT)",                   kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetRayFlagsEXT)},
    {"hitObjectGetIntersectionTriangleVertexPositionsEXT", "void(ref hitObjectEXT, out vec3[3])",      kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetIntersectionTriangleVertexPositionsEXT)},
    {"hitObjectReorderExecuteEXT",                   "void(ref hitObjectEXT, payload int)",      kNoGeneric, kReorderEXT,    effect(Op::HitObjectReorderExecuteShaderEXT)},
    {"hitObjectReorderExecuteEXT",                   "void(ref hitObjectEXT, uint, uint, payload int)", kNoGeneric, kReorderEXT,    effect(Op::HitObjectReorderExecuteShaderEXT).ordered({0, 3, 1, 2})},
    {"hitObjectTraceReorderExecuteEXT",              "void(ref hitObjectEXT, accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, payload int)", kNoGeneric, kReorderEXT,    effect(Op::HitObjectTraceReorderExecuteEXT)},
    {"hitObjectTraceReorderExecuteEXT",              "void(ref hitObjectEXT, accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, uint, uint, payload int)", kNoGeneric, kReorderEXT,    effect(Op::HitObjectTraceReorderExecuteEXT).ordered({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 11, 12})},
    {"hitObjectTraceMotionReorderExecuteEXT",        "void(ref hitObjectEXT, accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, float, payload int)", kNoGeneric, kReorderEXT,    effect(Op::HitObjectTraceMotionReorderExecuteEXT)},
    {"hitObjectTraceMotionReorderExecuteEXT",        "void(ref hitObjectEXT, accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, float, uint, uint, payload int)", kNoGeneric, kReorderEXT,    effect(Op::HitObjectTraceMotionReorderExecuteEXT).ordered({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 14, 12, 13})},
    {"hitObjectIsEmptyEXT",                          "bool(ref hitObjectEXT)",                   kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectIsEmptyEXT)},
    {"hitObjectIsMissEXT",                           "bool(ref hitObjectEXT)",                   kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectIsMissEXT)},
    {"hitObjectIsHitEXT",                            "bool(ref hitObjectEXT)",                   kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectIsHitEXT)},
    {"hitObjectGetRayTMinEXT",                       "float(ref hitObjectEXT)",                  kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetRayTMinEXT)},
    {"hitObjectGetRayTMaxEXT",                       "float(ref hitObjectEXT)",                  kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetRayTMaxEXT)},
    {"hitObjectGetObjectRayOriginEXT",               "vec3(ref hitObjectEXT)",                   kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetObjectRayOriginEXT)},
    {"hitObjectGetObjectRayDirectionEXT",            "vec3(ref hitObjectEXT)",                   kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetObjectRayDirectionEXT)},
    {"hitObjectGetWorldRayOriginEXT",                "vec3(ref hitObjectEXT)",                   kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetWorldRayOriginEXT)},
    {"hitObjectGetWorldRayDirectionEXT",             "vec3(ref hitObjectEXT)",                   kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetWorldRayDirectionEXT)},
    {"hitObjectGetObjectToWorldEXT",                 "mat4x3(ref hitObjectEXT)",                 kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetObjectToWorldEXT)},
    {"hitObjectGetWorldToObjectEXT",                 "mat4x3(ref hitObjectEXT)",                 kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetWorldToObjectEXT)},
    {"hitObjectGetInstanceCustomIndexEXT",           "int(ref hitObjectEXT)",                    kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetInstanceCustomIndexEXT)},
    {"hitObjectGetInstanceIdEXT",                    "int(ref hitObjectEXT)",                    kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetInstanceIdEXT)},
    {"hitObjectGetGeometryIndexEXT",                 "int(ref hitObjectEXT)",                    kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetGeometryIndexEXT)},
    {"hitObjectGetPrimitiveIndexEXT",                "int(ref hitObjectEXT)",                    kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetPrimitiveIndexEXT)},
    {"hitObjectGetHitKindEXT",                       "uint(ref hitObjectEXT)",                   kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetHitKindEXT)},
    {"hitObjectGetShaderRecordBufferHandleEXT",      "uvec2(ref hitObjectEXT)",                  kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetShaderRecordBufferHandleEXT)},
    {"hitObjectGetShaderBindingTableRecordIndexEXT", "uint(ref hitObjectEXT)",                   kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetShaderBindingTableRecordIndexEXT)},
    {"hitObjectGetCurrentTimeEXT",                   "float(ref hitObjectEXT)",                  kNoGeneric, kHitObjectsEXT, effect(Op::HitObjectGetCurrentTimeEXT)},
    {"reorderThreadEXT",                             "void(uint, uint)",                         kNoGeneric, kReorderEXT,    effect(Op::ReorderThreadWithHintEXT)},
    {"reorderThreadEXT",                             "void(ref hitObjectEXT [, uint, uint])",    kNoGeneric, kReorderEXT,    effect(Op::ReorderThreadWithHitObjectEXT)},
};
// clang-format on

}  // namespace

FunctionTable ray_functions() { return indexed_table<kRows>(); }

}  // namespace gliss::glsl

#include "glsl/builtins/state.h"

#include "glsl/builtins/variables.h"

namespace gliss::glsl {
namespace {

constexpr Availability kSampleCount =
    (since(400, 320) | Ext::ARB_sample_shading | Ext::OES_sample_variables)
        .in(Stage::Fragment)
        .under(kDriverRules);

constexpr StateUniform compatibility(InlineText<47> name, InlineText<27> type,
                                     std::optional<Limit> length = {}) {
  return {name, type, length, kCompatibility};
}

constexpr StateUniform kUniforms[] = {
    {"gl_DepthRange", "gl_DepthRangeParameters", {}, kAlways.under(kDriverRules)},
    {"gl_NumSamples", "int", {}, kSampleCount},
    compatibility("gl_ModelViewMatrix", "mat4"),
    compatibility("gl_ModelViewMatrixInverse", "mat4"),
    compatibility("gl_ModelViewMatrixTranspose", "mat4"),
    compatibility("gl_ModelViewMatrixInverseTranspose", "mat4"),
    compatibility("gl_ProjectionMatrix", "mat4"),
    compatibility("gl_ProjectionMatrixInverse", "mat4"),
    compatibility("gl_ProjectionMatrixTranspose", "mat4"),
    compatibility("gl_ProjectionMatrixInverseTranspose", "mat4"),
    compatibility("gl_ModelViewProjectionMatrix", "mat4"),
    compatibility("gl_ModelViewProjectionMatrixInverse", "mat4"),
    compatibility("gl_ModelViewProjectionMatrixTranspose", "mat4"),
    compatibility("gl_ModelViewProjectionMatrixInverseTranspose", "mat4"),
    compatibility("gl_TextureMatrix", "mat4", Limit::MaxTextureCoords),
    compatibility("gl_TextureMatrixInverse", "mat4", Limit::MaxTextureCoords),
    compatibility("gl_TextureMatrixTranspose", "mat4", Limit::MaxTextureCoords),
    compatibility("gl_TextureMatrixInverseTranspose", "mat4", Limit::MaxTextureCoords),
    compatibility("gl_NormalMatrix", "mat3"),
    compatibility("gl_NormalScale", "float"),
    {"gl_ClipPlane", "vec4", Limit::MaxClipPlanes, kCompatibility, InterfaceRole::ClipPlanes},
    compatibility("gl_Point", "gl_PointParameters"),
    compatibility("gl_FrontMaterial", "gl_MaterialParameters"),
    compatibility("gl_BackMaterial", "gl_MaterialParameters"),
    compatibility("gl_LightSource", "gl_LightSourceParameters", Limit::MaxLights),
    compatibility("gl_LightModel", "gl_LightModelParameters"),
    compatibility("gl_FrontLightModelProduct", "gl_LightModelProducts"),
    compatibility("gl_BackLightModelProduct", "gl_LightModelProducts"),
    compatibility("gl_FrontLightProduct", "gl_LightProducts", Limit::MaxLights),
    compatibility("gl_BackLightProduct", "gl_LightProducts", Limit::MaxLights),
    compatibility("gl_TextureEnvColor", "vec4", Limit::MaxTextureUnits),
    compatibility("gl_EyePlaneS", "vec4", Limit::MaxTextureCoords),
    compatibility("gl_EyePlaneT", "vec4", Limit::MaxTextureCoords),
    compatibility("gl_EyePlaneR", "vec4", Limit::MaxTextureCoords),
    compatibility("gl_EyePlaneQ", "vec4", Limit::MaxTextureCoords),
    compatibility("gl_ObjectPlaneS", "vec4", Limit::MaxTextureCoords),
    compatibility("gl_ObjectPlaneT", "vec4", Limit::MaxTextureCoords),
    compatibility("gl_ObjectPlaneR", "vec4", Limit::MaxTextureCoords),
    compatibility("gl_ObjectPlaneQ", "vec4", Limit::MaxTextureCoords),
    compatibility("gl_Fog", "gl_FogParameters"),
};

constexpr NameIndex kUniformIndex(kUniforms);

constexpr StateStruct kStructs[] = {
    {"gl_DepthRangeParameters", kAlways.under(kDriverRules), "float near far diff "},
    {"gl_PointParameters", kCompatibility,
     "float size sizeMin sizeMax fadeThresholdSize distanceConstantAttenuation "
     "distanceLinearAttenuation distanceQuadraticAttenuation "},
    {"gl_MaterialParameters", kCompatibility,
     "vec4 emission ambient diffuse specular float shininess "},
    {"gl_LightSourceParameters", kCompatibility,
     "vec4 ambient diffuse specular position halfVector vec3 spotDirection float spotExponent "
     "spotCutoff spotCosCutoff constantAttenuation linearAttenuation quadraticAttenuation "},
    {"gl_LightModelParameters", kCompatibility, "vec4 ambient "},
    {"gl_LightModelProducts", kCompatibility, "vec4 sceneColor "},
    {"gl_LightProducts", kCompatibility, "vec4 ambient diffuse specular "},
    {"gl_FogParameters", kCompatibility, "vec4 color float density start end scale "},
};

}  // namespace

const StateUniform* find_state_uniform(std::string_view name, uint32_t hash) {
  const std::span<const StateUniform> rows = kUniformIndex.find(kUniforms, name, hash);
  return rows.empty() ? nullptr : rows.data();
}

const StateStruct* find_state_struct(std::string_view name) {
  for (const StateStruct& row : kStructs) {
    if (row.name.view() == name) {
      return &row;
    }
  }
  return nullptr;
}

std::span<const StateUniform> all_state_uniforms() { return kUniforms; }

}  // namespace gliss::glsl

#version 450

// A forward renderer's material: normal mapping, filtered shadows and GGX lights.

#define MAX_LIGHTS 8
#define SATURATE(x) clamp(x, 0.0, 1.0)

const float kPi = 3.14159265;
layout(constant_id = 0) const int kShadowRadius = 2;

struct Light {
  mat4 to_shadow;
  vec3 position;
  float range;
  vec3 color;
  int shadow_layer;
};

struct Surface {
  vec3 normal;
  vec3 albedo;
  float roughness;
  float metalness;
};

layout(set = 0, binding = 0) uniform Scene {
  vec3 eye;
  int light_count;
  Light lights[MAX_LIGHTS];
} scene;
layout(set = 0, binding = 1) uniform sampler2DArrayShadow shadows;
layout(set = 0, binding = 2) uniform samplerCube environment;
layout(set = 1, binding = 0) uniform sampler2D albedo_map;
layout(set = 1, binding = 1) uniform sampler2D normal_map;
layout(set = 1, binding = 2) uniform sampler2D material_map;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;
layout(location = 0) out vec4 color;

Surface read_surface(out float alpha) {
  vec4 base = texture(albedo_map, uv);
  vec2 material = texture(material_map, uv).gb;
  mat3 frame = mat3(tangent.xyz, cross(normal, tangent.xyz) * tangent.w, normal);
  alpha = base.a;
  return Surface(normalize(frame * (texture(normal_map, uv).xyz * 2.0 - 1.0)), base.rgb,
                 max(material.x, 0.04), material.y);
}

float visibility(Light light) {
  if (light.shadow_layer < 0) {
    return 1.0;
  }
  vec4 clip = light.to_shadow * vec4(position, 1.0);
  vec3 at = clip.xyz / clip.w;
  vec2 texel = 1.0 / vec2(textureSize(shadows, 0).xy);
  float lit = 0.0;
  for (int y = -kShadowRadius; y <= kShadowRadius; ++y) {
    for (int x = -kShadowRadius; x <= kShadowRadius; ++x) {
      lit += texture(shadows, vec4(at.xy * 0.5 + 0.5 + vec2(x, y) * texel, light.shadow_layer, at.z));
    }
  }
  return lit / float((2 * kShadowRadius + 1) * (2 * kShadowRadius + 1));
}

vec3 fresnel(Surface surface, float cosine) {
  vec3 head_on = mix(vec3(0.04), surface.albedo, surface.metalness);
  return head_on + (1.0 - head_on) * pow(1.0 - cosine, 5.0);
}

vec3 reflectance(Surface surface, vec3 to_light, vec3 to_eye) {
  vec3 halfway = normalize(to_light + to_eye);
  float nl = SATURATE(dot(surface.normal, to_light));
  float nv = SATURATE(dot(surface.normal, to_eye));
  float nh = SATURATE(dot(surface.normal, halfway));
  float a2 = pow(surface.roughness, 4.0);
  float spread = nh * nh * (a2 - 1.0) + 1.0;
  float masking = 0.5 / max(nl * sqrt(nv * nv * (1.0 - a2) + a2) + nv * sqrt(nl * nl * (1.0 - a2) + a2), 1e-4);
  vec3 specular = fresnel(surface, SATURATE(dot(halfway, to_eye)));
  vec3 diffuse = (1.0 - specular) * (1.0 - surface.metalness) * surface.albedo / kPi;
  return (diffuse + specular * masking * a2 / (kPi * spread * spread)) * nl;
}

void main() {
  float alpha;
  Surface surface = read_surface(alpha);
  if (alpha < 0.5) {
    discard;
  }
  vec3 to_eye = normalize(scene.eye - position);
  vec3 sum = textureLod(environment, reflect(-to_eye, surface.normal), surface.roughness * 8.0).rgb *
             fresnel(surface, SATURATE(dot(surface.normal, to_eye)));
  for (int i = 0; i < min(scene.light_count, MAX_LIGHTS); ++i) {
    Light light = scene.lights[i];
    vec3 offset = light.position - position;
    float falloff = SATURATE(1.0 - pow(length(offset) / light.range, 4.0)) / dot(offset, offset);
    if (falloff > 0.0) {
      sum += light.color * falloff * visibility(light) * reflectance(surface, normalize(offset), to_eye);
    }
  }
  color = vec4(sum / (sum + 1.0), alpha);
}

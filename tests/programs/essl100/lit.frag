#version 100
precision highp float;
struct Light { vec3 direction; vec3 color; };
struct Material { sampler2D albedo; float gloss; sampler2D glow; };
uniform bool shines;
uniform Light lights[2];
uniform Material material;
varying vec3 facing;
varying vec2 place;

vec3 shade(Material surface, Light light) {
  float cosine = max(dot(normalize(facing), normalize(light.direction)), 0.0);
  float highlight = shines ? pow(cosine, surface.gloss) : 0.0;
  return light.color * (texture2D(surface.albedo, place).rgb * cosine + highlight);
}

void main() {
  vec3 color = 0.2 * texture2D(material.glow, place.yx).rgb;
  for (int i = 0; i < 2; ++i) {
    color += shade(material, lights[i]);
  }
  gl_FragColor = vec4(color * gl_FragCoord.y / 48.0, gl_FragCoord.z * gl_DepthRange.diff);
}

#version 120
// args: --dialect=gl -fsyntax-only
uniform sampler2D tex;
uniform sampler2DShadow shadow;
void main() {
  gl_FragColor = texture2DProj(tex, vec3(1), 2.0) + shadow2D(shadow, vec3(0)) + noise4(1.0);
  texture2DLod(tex, vec2(0), 1.0);  // error[feature-unavailable]: 'texture2DLod' requires GLSL 1.30 or '#extension GL_ARB_shader_texture_lod
  texture(tex, vec2(0));            // error[feature-unavailable]: 'texture' requires GLSL 1.30
}

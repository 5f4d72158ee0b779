#version 400
// args: --dialect=gl
#extension GL_ARB_bindless_texture : require
uniform uvec2 handle;
out vec4 color;
void main() {
  sampler2D map = sampler2D(handle);  // error[no-form-in-vulkan]: Vulkan has no bindless texture handles
  color = texture(map, vec2(0));
}

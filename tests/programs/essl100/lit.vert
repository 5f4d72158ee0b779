#version 100
attribute vec4 position;
attribute vec3 normal;
attribute vec2 uv;
uniform mat4 to_clip;
uniform mat3 to_world;
uniform bool shines;
varying vec2 place;
varying float never_read;
varying vec3 facing;

void main() {
  gl_Position = to_clip * position;
  facing = shines ? to_world * normal : normal;
  place = uv;
  never_read = position.x;
}

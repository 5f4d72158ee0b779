#version 100
// args: --dialect=gl
// has: OpDecorate %corner Location 3
// has: OpDecorate %uv Location 6
#extension GL_EXT_separate_shader_objects : require
layout(location = 3) attribute vec4 corner;
layout(location = 6) varying vec2 uv;
void main() { gl_Position = corner; uv = corner.xy; }

#version 450
// args: -Wall --target-env=vulkan1.3
layout(push_constant) uniform Push { mat4 a, b; float c; } push; // warning[push-constant-size]: take 132 bytes, but Vulkan guarantees only 128
shared float total;
shared vec3 tile[1024]; // warning[shared-memory-size]: take 16388 bytes, but Vulkan guarantees only 16384
void main() { tile[0].x = total = push.c; }

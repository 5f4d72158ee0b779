#version 460
// args: --target-env=vulkan1.0
// args: --target-env=vulkan1.3
// args: --target-env=opengl
// has: OpCapability DrawParameters
// lacks: Mesh
void main() { gl_Position = vec4(gl_DrawID); }

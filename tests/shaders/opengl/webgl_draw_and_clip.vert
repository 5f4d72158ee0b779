#version 300 es
// args: --dialect=webgl2
// has: BuiltIn DrawIndex
// has: OpCapability CullDistance
#extension GL_ANGLE_multi_draw : require
#extension GL_ANGLE_clip_cull_distance : require
void main() { gl_CullDistance[0] = float(gl_DrawID - gl_MaxCullDistances); }

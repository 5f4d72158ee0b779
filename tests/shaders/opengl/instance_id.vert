#version 330
// args: --dialect=gl
// has: BuiltIn BaseInstance
// has: OpISub
void main() { gl_Position = vec4(gl_InstanceID); }

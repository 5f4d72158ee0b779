#version 450
float4x4 model; // error[unknown-type]: unknown type 'float4x4'; that is HLSL for 'mat4'
half3x4 bones; // error[unknown-type]: that is HLSL for 'mat4x3'
void main() {
  uint2 size; // error[unknown-type]: that is HLSL for 'uvec2'
  vec3 up = float3(0, 1, 0); // error[undeclared-function]: that is HLSL for 'vec3'
  float a = lerp(0.0, 1.0, 0.5); // error[undeclared-function]: that is HLSL for 'mix'
  float b = saturate(2.0); // error[undeclared-function]: that is HLSL for 'clamp(x, 0.0, 1.0)'
  bool c = SV_IsFrontFace; // error[undeclared-identifier]: that is HLSL for 'gl_FrontFacing'
  float5 d; // error[unknown-type]: did you mean 'float'
}

#version 450
#extension GL_AMD_shader_ballot : require
// has: OpExtension "SPV_AMD_shader_ballot"
layout(binding = 0) buffer Data { uint value; };
void main() { value = addInvocationsInclusiveScanAMD(value); }

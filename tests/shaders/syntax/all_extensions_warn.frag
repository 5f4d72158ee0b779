#version 450
#extension all : warn
// No extension has an effect until the shader uses it.
// lacks: OpExecutionModeId
// lacks: OpSourceExtension
layout(location = 0) out vec4 color;
void main() {
  color = vec4(1);
  demote;  // warning[extension-used]: uses extension GL_EXT_demote_to_helper_invocation
}

#version 460
#extension GL_EXT_abort : require
// args: --target-env=vulkan1.3
void main() {
  for (; gl_FrontFacing; abortEXT()) {}  // error[ending-call-in-loop-step]: 'abortEXT' does not return
}

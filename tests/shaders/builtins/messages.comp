#version 460
#extension GL_EXT_abort : require
#extension GL_EXT_debug_printf : require
// args: --target-env=vulkan1.3
// has: OpString "at %v3u"
// has: OpExtInst %void \S+ DebugPrintf
// has: OpMemberDecorate \S+ 2 Offset 12
// has: OpAbortKHR
void main() {
  debugPrintfEXT("at %v3u", gl_GlobalInvocationID);
  if (gl_LocalInvocationIndex > 3) abortEXT("%u %d", gl_LocalInvocationIndex, true);
}

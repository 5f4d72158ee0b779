#version 450
#extension GL_KHR_memory_scope_semantics : require
// args: --target-env=vulkan1.1
layout(local_size_x = 4) in;
void main() {
  controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0);  // error[invalid-execution-scope]: the execution scope
}

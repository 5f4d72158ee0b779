#version 450
#extension GL_KHR_memory_scope_semantics : require
void main() { memoryBarrier(gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsAcquire); }  // error[ordering-in-invocation-scope]: must be 'gl_SemanticsRelaxed'

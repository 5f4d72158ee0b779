#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_split_barrier : require
layout(binding = 0) buffer Data { uint word; readonly uint fixed_word; };
layout(binding = 1) uniform Constants { uint uniform_word; };
const int kScope = gl_ScopeDevice, kBuffer = gl_StorageSemanticsBuffer;
void main() {
  uint local = atomicLoad(fixed_word, kScope, 0, 0);
  atomicAdd(local, 1);         // error[atomic-needs-shared-memory]: 'atomicAdd' needs a 'buffer' or 'shared' variable
  atomicAdd(uniform_word, 1);  // error[atomic-needs-shared-memory]: needs a 'buffer' or 'shared' variable
  atomicAdd(fixed_word, 1);    // error[write-to-read-only]: it is 'readonly'
  atomicAdd(word, 1, int(local), 0, 0);  // error[argument-not-constant]: needs its scope to be a constant
  atomicAdd(word, 1, 9, 0, 0);           // error[unknown-scope]: must be one of the 'gl_Scope*' values
  atomicAdd(word, 1, kScope, gl_SemanticsAcquire, kBuffer);  // error[invalid-memory-semantics]: only 'gl_Semantics*' values
  atomicStore(word, 1, kScope, kBuffer, gl_SemanticsAcquire);  // error[invalid-memory-semantics]: cannot acquire
  atomicLoad(word, kScope, kBuffer, gl_SemanticsRelease);      // error[invalid-memory-semantics]: cannot release
  atomicCompSwap(word, 0, 1, kScope, 0, 0, kBuffer, gl_SemanticsRelease);  // error[invalid-unequal-semantics]: unequal
  atomicCompSwap(word, 0, 1, kScope, 0, 0, kBuffer, gl_SemanticsAcquire);  // error[invalid-unequal-semantics]: stronger
  atomicAdd(word, 1, kScope, kBuffer, gl_SemanticsRelaxed);  // error[invalid-memory-semantics]: must acquire or release
  controlBarrierArrive(gl_ScopeWorkgroup, kScope, kBuffer, gl_SemanticsAcquire);  // error[invalid-memory-semantics]: cannot acquire
  controlBarrierWait(gl_ScopeWorkgroup, kScope, kBuffer, gl_SemanticsRelease);    // error[invalid-memory-semantics]: cannot release
  atomicCompSwap(word, 0, 1, kScope, 0, gl_SemanticsVolatile, 0, 0);       // error[invalid-unequal-semantics]: in both
  memoryBarrier(kScope, kBuffer, gl_SemanticsRelaxed);  // error[invalid-memory-semantics]: must acquire, release or do both
  memoryBarrier(kScope, 0, gl_SemanticsRelease);        // error[invalid-memory-semantics]: needs storage semantics
  memoryBarrier(kScope, kBuffer, gl_SemanticsAcquire | gl_SemanticsMakeAvailable);  // error[invalid-memory-semantics]: must release
}

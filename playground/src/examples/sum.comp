#version 450
// A sum in a workgroup. Move the barrier into the `if` to see a warning.

layout(local_size_x = 64) in;

layout(binding = 0) readonly buffer Values { uint values[]; };
layout(binding = 1) buffer Result { uint total; };

shared uint partial[64];

void main() {
    uint me = gl_LocalInvocationIndex;
    partial[me] = values[gl_GlobalInvocationID.x];
    for (uint stride = 32; stride > 0; stride /= 2) {
        barrier();
        if (me < stride) {
            partial[me] += partial[me + stride];
        }
    }
    if (me == 0) {
        atomicAdd(total, partial[0]);
    }
}

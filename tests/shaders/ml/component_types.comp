#version 450
// args: --target-env=vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_spirv_intrinsics : require
#define Half spirv_type(capabilities = [9], id = 22, 16)
coopmat<Half, 3, 8, 8, 0> opaque;
coopmat<vec2, 3, 8, 8, 0> pairs;  // warning[component-not-scalar]: 'vec2' stands for 'float'
coopmat<float[2], 3, 8, 8, 0> rows;  // warning[component-not-scalar]: 'float[2]' stands for 'float'
void main() {
  coopmat<Half, 3, 8, 8, 0>(1.0);  // error[spirv-matrix-conversion]: one value of its component type
  coopmat<float, 3, 8, 8, 0>(opaque);  // error[spirv-matrix-conversion]: cannot convert
}

#version 450
// None of these arrays is copied, for any target and without -O.
// args: --target-env=vulkan1.0
// args: --target-env=vulkan1.3
// opengl: essl310 glsl430
// input: 1 0 0 0  10 0 0 0  20 0 0 0  30 0 0 0  40 0 0 0
// expect: 1 20 40 20  10 30 7 9
// lacks: OpVariable %_ptr_Function__(arr|struct)|OpCopyLogical|OpLoopMerge
struct Rig { ivec4 bones[2]; };
layout(binding = 0) buffer Data { int which; int found[3]; Rig stored; };
layout(binding = 1) uniform Scene { int chosen; Rig rigs[2]; };
shared ivec4 tile[2];
int bone(ivec4 bones[2], int index) { return bones[index].x; }
int bone_of(Rig rig, int index) { return rig.bones[index].x; }
void main() {
  Rig second = rigs[chosen];
  int table[3] = int[](5, 7, 9);
  tile[1].x = 9;
  found[0] = bone(rigs[0].bones, which);
  found[1] = second.bones[which].x;
  found[2] = bone_of(stored, which);
  stored.bones[0].yzw = ivec3(bone_of(second, 0), table[which], bone(tile, which));
}

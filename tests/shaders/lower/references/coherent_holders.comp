#version 460
#extension GL_EXT_buffer_reference2 : require
// Outside the Vulkan memory model, a coherent reference is cast to a block with coherent members.
// input: 1 2 3 4
// expect: 2 3 4 5
// count: 1 OpMemberDecorate %Cells\w* 0 Coherent
// count: 3 OpBitcast %_ptr_PhysicalStorageBuffer_Cells
// has: OpMemoryModel PhysicalStorageBuffer64 GLSL450
layout(buffer_reference, buffer_reference_align = 4) buffer Cells { uint value; };
layout(push_constant) uniform Push { coherent Cells cells; };
void bump(coherent Cells cell) { ++cell.value; }
void main() {
  ++cells.value;
  ++cells[1].value;
  bump(cells + 2);
  Cells plain = cells + 3;
  ++plain.value;
}

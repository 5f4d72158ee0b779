#version 450
#extension GL_EXT_multiview : require
#extension GL_OVR_multiview : require
// args: --target-env=vulkan1.1
// count: 1 BuiltIn ViewIndex
layout(location = 0) out uvec2 views;
void main() { views = uvec2(gl_ViewIndex, gl_ViewID_OVR); }

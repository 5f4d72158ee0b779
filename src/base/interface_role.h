// What a variable of a shader's interface means to OpenGL, where SPIR-V has no built-in to say it.
// The tables of built-in variables give the role, and the passes for OpenGL act on it.
#pragma once

#include <cstdint>

namespace gliss {

enum class InterfaceRole : uint8_t {
  None,

  // The vertex attributes of the compatibility profile.
  Vertex,
  Normal,
  Color,
  SecondaryColor,
  FogCoord,
  MultiTexCoord0,
  MultiTexCoord1,
  MultiTexCoord2,
  MultiTexCoord3,
  MultiTexCoord4,
  MultiTexCoord5,
  MultiTexCoord6,
  MultiTexCoord7,

  // Its varyings. A fragment shader's gl_Color and gl_SecondaryColor are the front colours.
  FrontColor,
  BackColor,
  FrontSecondaryColor,
  BackSecondaryColor,
  TexCoord,
  FogFragCoord,
  ClipVertex,

  // gl_FragColor, gl_FragData, and their twins for dual-source blending.
  FragColor,
  FragData,
  SecondaryFragColor,
  SecondaryFragData,

  // The uniform gl_ClipPlane.
  ClipPlanes,

  // The blocks that the passes make for uniforms outside a block, and for atomic counters.
  DefaultUniformBlock,
  CounterBlock,

  // An output that a pass has added only for transform feedback to capture.
  CapturedCopy,
};

constexpr bool is_vertex_color(InterfaceRole role) {
  return role >= InterfaceRole::FrontColor && role <= InterfaceRole::BackSecondaryColor;
}

constexpr bool is_legacy_fragment_output(InterfaceRole role) {
  return role >= InterfaceRole::FragColor && role <= InterfaceRole::SecondaryFragData;
}

}  // namespace gliss

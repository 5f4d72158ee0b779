#version 110
// args: --dialect=gl
// has: OpDecorate %tile Flat
// has: BuiltIn PrimitiveId
#extension GL_EXT_gpu_shader4 : require
flat varying uvec2 tile;
noperspective centroid varying vec4 p;
uniform usampler2D ids;
uniform isampler2DArray layers;
uniform isampler2DRect rect;
uniform samplerBuffer line;
uniform samplerCubeShadow sky;
uniform sampler2DShadow map;
varying out ivec4 color;
void main() {
  color = ivec4(texture2D(ids, p.xy) + texture2DProjLod(ids, p, 1.0) + tile.xyxy) << gl_PrimitiveID;
  color += texture2DArrayGradOffset(layers, p.xyz, p.xy, p.zw, ivec2(1)) + texture2DRect(rect, p.xy);
  color += ivec4(texelFetchBuffer(line, textureSizeBuffer(line) - 1) + shadowCube(sky, p));
  color += abs(ivec4(shadow2DLod(map, p.xyz, 0.0) + shadow2DProjOffset(map, p, ivec2(1), 0.5)));
}

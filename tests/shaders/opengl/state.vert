#version 120
// args: --dialect=gl
// has: OpDecorate %gl_Vertex Location 0
// has: OpDecorate %gl_Normal Location 2
// has: OpDecorate %gl_MultiTexCoord1 Location 9
// has: OpDecorate %weight Location 1
// has: OpMemberName %gl_DefaultUniformBlock \d "gl_LightSource"
// has: OpMemberName %gl_DefaultUniformBlock \d "gl_ClipPlane"
// has: BuiltIn ClipDistance
// lacks: gl_Fog
attribute float weight;

vec4 lit(gl_LightSourceParameters light) { return light.diffuse * dot(gl_Normal, light.spotDirection); }

void main() {
  gl_Position = ftransform() * weight;
  gl_ClipVertex = gl_ModelViewMatrix * gl_Vertex;
  gl_FrontColor = lit(gl_LightSource[2]) * gl_FrontMaterial.shininess;
  gl_TexCoord[0] = gl_TextureMatrix[1] * gl_MultiTexCoord1;
}

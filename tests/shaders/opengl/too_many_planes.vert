#version 110
// args: --dialect=gl "-flimit=MaxClipPlanes 100000000"
// error[too-many-clip-planes]@0: the limit 'MaxClipPlanes' can be at most 64
void main() { gl_ClipVertex = gl_Vertex; }

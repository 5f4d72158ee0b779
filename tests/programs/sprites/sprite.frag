#version 100
precision highp float;
uniform sampler2D picture;

void main() { gl_FragColor = texture2D(picture, gl_PointCoord); }

#version 450
// color: 0.5 0.5 0 1
layout(location = 0) in vec4 position;
layout(location = 0) out vec4 color;
void main() { color = vec4(dFdx(position.x), dFdy(position.y), position.zw); }

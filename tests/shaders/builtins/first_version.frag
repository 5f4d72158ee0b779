#version 110
// args: --dialect=gl -fsyntax-only
uniform sampler2DRect rectangle;
void main() {
  const float one = abs(-1.0);  // error[feature-unavailable]: constant
  gl_FragColor = texture2DRect(rectangle, vec2(2));
}

#version 120
varying vec2 place;

void main() {
  gl_FragColor = vec4(place, gl_FragCoord.z, 1.0);
  if (place.x > 0.21) {
    return;
  }
  gl_FragColor.b = max(sqrt(-1.0 - place.y), 0.25);
}

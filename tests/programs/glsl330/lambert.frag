#version 330 core
uniform vec3 sun;

float lambert(vec3 point) {
  return max(dot(normalize(cross(dFdx(point), dFdy(point))), normalize(sun)), 0.0);
}

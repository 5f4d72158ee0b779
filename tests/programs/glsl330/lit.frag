#version 330 core
struct Layer { vec2 shift; sampler2D maps[2]; };
uniform Layer layers[2];
uniform sampler2DRect overlay;
uniform float weights[3] = float[](0.5, 0.3, 0.2);
uniform vec3 sun;
in Surface { vec2 place; vec3 point; flat int side; };
out vec4 color;

float lambert(vec3 point);

vec4 blend(Layer layer) {
  return mix(texture(layer.maps[0], place), texture(layer.maps[1], place + layer.shift), 0.3);
}

void main() {
  color = weights[0] * blend(layers[0]) + weights[1] * blend(layers[1]) +
          weights[2] * texture(overlay, gl_FragCoord.xy / 12.0);
  color.rgb *= lambert(point) + 0.1 * sun * side;
}

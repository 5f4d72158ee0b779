#version 450
// A vertex shader. Hover over a member of Camera to see its offset.

layout(set = 0, binding = 0) uniform Camera {
    mat4 viewProjection;
    vec3 eye;
};

layout(push_constant) uniform Object {
    mat4 model;
};

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

layout(location = 0) out vec3 worldNormal;
layout(location = 1) out vec3 toEye;

void main() {
    vec4 world = model * vec4(position, 1.0);
    worldNormal = transpose(inverse(mat3(model))) * normal;
    toEye = eye - world.xyz;
    gl_Position = viewProjection * world;
}

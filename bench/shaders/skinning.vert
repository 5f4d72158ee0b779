#version 450
// A skinned and morphed mesh, as an engine's vertex shaders are written.

#define MAX_JOINTS 128
#define MAX_MORPHS 4

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec4 inTangent;
layout(location = 3) in vec2 inTexCoord;
layout(location = 4) in uvec4 inJoints;
layout(location = 5) in vec4 inWeights;

layout(set = 0, binding = 0) uniform Camera {
	mat4 projection;
	mat4 view;
	mat4 shadowMatrix;
	vec4 eyePosition;
	vec4 lightPosition;
} camera;

struct Instance {
	mat4 model;
	vec4 tint;
	uint firstJoint;
	uint material;
};

layout(std430, set = 1, binding = 0) readonly buffer Instances { Instance instances[]; };
layout(std430, set = 1, binding = 1) readonly buffer Joints { mat4 jointMatrices[]; };
layout(std430, set = 1, binding = 2) readonly buffer Morphs { vec4 morphOffsets[]; };

layout(push_constant) uniform Draw {
	vec4 morphWeights;
	int vertexCount;
	float outlineWidth;
} draw;

layout(constant_id = 0) const bool HAS_SKIN = true;

layout(location = 0) out vec3 outNormal;
layout(location = 1) out vec4 outTangent;
layout(location = 2) out vec2 outTexCoord;
layout(location = 3) out vec3 outViewVector;
layout(location = 4) out vec3 outLightVector;
layout(location = 5) out vec4 outShadowCoord;
layout(location = 6) flat out uint outMaterial;

out gl_PerVertex {
	vec4 gl_Position;
};

const mat4 toTexture = mat4(
	0.5, 0.0, 0.0, 0.0,
	0.0, 0.5, 0.0, 0.0,
	0.0, 0.0, 1.0, 0.0,
	0.5, 0.5, 0.0, 1.0);

void main()
{
	Instance instance = instances[gl_InstanceIndex];
	vec3 position = inPosition;
	for (int i = 0; i < MAX_MORPHS; i++) {
		position += draw.morphWeights[i] * morphOffsets[i * draw.vertexCount + gl_VertexIndex].xyz;
	}

	// Blend the joints
	mat4 model = instance.model;
	if (HAS_SKIN) {
		uvec4 joints = inJoints + instance.firstJoint;
		model *= inWeights.x * jointMatrices[joints.x] + inWeights.y * jointMatrices[joints.y] +
		         inWeights.z * jointMatrices[joints.z] + inWeights.w * jointMatrices[joints.w];
	}

	mat3 normalMatrix = transpose(inverse(mat3(model)));
	outNormal = normalize(normalMatrix * inNormal);
	outTangent = vec4(mat3(model) * inTangent.xyz, inTangent.w);
	outTexCoord = inTexCoord;
	outMaterial = instance.material;

	vec4 world = model * vec4(position + inNormal * draw.outlineWidth, 1.0);
	outViewVector = camera.eyePosition.xyz - world.xyz;
	outLightVector = camera.lightPosition.xyz - world.xyz;
	outShadowCoord = toTexture * camera.shadowMatrix * world;
	gl_Position = camera.projection * camera.view * world;
}

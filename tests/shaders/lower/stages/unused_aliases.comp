#version 450
// An unused resource stays on the entry point's list, unless another kind has its binding.
// args: --target-env=vulkan1.2
// has: OpEntryPoint .*%words\b
// has: OpEntryPoint .*%floats\b
// has: OpEntryPoint .*%alone\b
// has: OpEntryPoint .*%picture\b
// lacks: OpEntryPoint .*%(settings|canvas)\b
layout(binding = 0) buffer Words { uint at[]; } words;
layout(binding = 0) buffer Floats { float at[]; } floats;
layout(binding = 1) uniform sampler2D picture;
layout(binding = 1) uniform Settings { float gain; } settings;
layout(binding = 1, r32f) uniform image2D canvas;
layout(set = 1, binding = 1) uniform sampler alone;
void main() { words.at[0] = textureSize(picture, 0).x; }

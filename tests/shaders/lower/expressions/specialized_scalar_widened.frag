#version 450
// A specialisation constant that meets a run-time vector is widened in the function.
// args:
// args: -O
// lacks: OpSpecConstantComposite
layout(constant_id = 0) const float kFloor = 0.25;
layout(constant_id = 1) const bool kSwap = true;
layout(location = 0) in vec3 shade;
layout(location = 0) out vec3 color;
void main() { color = min(kSwap ? shade.zyx : shade, kFloor) + kFloor; }

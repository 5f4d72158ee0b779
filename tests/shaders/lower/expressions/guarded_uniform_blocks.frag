#version 450
// An operand that is not evaluated reads no uniform block. Push constants are always there.
// args:
// args: -O
// count: 3 OpBranchConditional
// lacks: = OpFunction (?:(?!OpBranchConditional)[\s\S])*OpAccessChain %_ptr_Uniform_
layout(push_constant) uniform Draw { bool first; bool second; bool third; float gain; };
layout(binding = 0) uniform Haze { float amount; } haze;
layout(binding = 1) uniform Glow { float glow; };
layout(binding = 2) uniform Edge { bool is_sharp; };
layout(location = 0) out vec4 color;
void main() {
  color = vec4(first ? haze.amount : 0.0, second && glow > 1.0, third || is_sharp, first ? gain : 1.0);
}

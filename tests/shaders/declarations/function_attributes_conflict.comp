#version 450
#extension GL_EXT_function_control_attributes : require
[[inline]] void early();
void early() [[noinline]] {}  // error[function-attributes-conflict]: 'early'
[[inline, noinline]] void both() {}  // error[function-attributes-conflict]: 'both'
[[inline]] void twice();
[[inline]] void twice() {}
void main() {}

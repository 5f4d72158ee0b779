#version 450
// args: -Wall -Werror --target-env=vulkan1.2
// args: -Wall -Werror --target-env=vulkan1.3 -fdiscard-is-terminate
// has: OpKill|OpTerminateInvocation
layout(location = 0) flat in int n;
void main() { for (int i = 0;; ++i) if (i > n) discard; }

#version 460
// args: --target-env=vulkan1.3
// specialize: 0 7
// expect: 7 8 7
// has: OpSpecConstantComposite %Pair
layout(constant_id = 0) const int kBase = 1;
struct Pair { int first; int second; };
const Pair kPairs[2] = {Pair(kBase, kBase + 1), Pair(0, kBase)};
layout(binding = 0) buffer Data { Pair pair; int picked; };
void main() {
  pair = kPairs[0];
  picked = kPairs[picked + 1].second;
}

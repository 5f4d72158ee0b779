// HLSL's packing, matrices, buffers and separate samplers.
// input: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 8.0 9.0 10.0 11.0 12.0 13.0 14.0 15.0 16.0 17.0 18.0 19.0 20.0
// input: 21.0 22.0 23.0 24.0 25.0 26.0 27.0 28.0 29.0 30.0 31.0 32.0 33.0 34.0 35.0 36.0 37.0 38.0
struct Item { float4 color; float2 uv; float weight; float spare; };
[[vk::binding(0)]] RWStructuredBuffer<Item> items;
[[vk::binding(1)]] cbuffer Settings { float scale; float3 bias; float3x2 turn; row_major float2x3 rows; float taps[2]; };
[[vk::binding(6)]] Texture2D<float4> ramp;
[[vk::binding(7)]] SamplerState nearest;
groupshared float sums[2];

float4 shade(Texture2D<float4> source, SamplerState how, float2 uv) { return source.SampleLevel(how, uv, 0); }

[numthreads(2, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Item item = items[id.x];
  sums[id.x] = item.weight * scale + taps[id.x];
  GroupMemoryBarrierWithGroupSync();
  item.color = shade(ramp, nearest, item.uv / 13.1) + ramp.Load(int3(id.x, 1, 0));
  item.uv = mul(bias, turn) + mul(rows, bias);
  item.weight = fmod(sums[1 - id.x], 7.5);
  items[id.x + 8] = item;
}

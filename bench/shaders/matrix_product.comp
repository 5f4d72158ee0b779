#version 450
// A tiled product of a quantised matrix, as compute libraries write their kernels: one text for
// many formats, of which the macros choose one.

#extension GL_EXT_control_flow_attributes : enable
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require

#ifndef WEIGHT_BITS
#define WEIGHT_BITS 4
#endif
#ifndef SUM_TYPE
#define SUM_TYPE float
#endif
#define HAS_BIAS 1
#define ACTIVATION_RELU 1
#define ACTIVATION_GELU 2
#define ACTIVATION ACTIVATION_GELU
#define GROUP_SIZE 32
#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))
#define STORE(array, index, value) { array[index] = SUM_TYPE(value); }

struct group_2bit { f16vec2 scale_and_bias; uint8_t codes[GROUP_SIZE / 4]; };
struct group_4bit { float16_t scale; uint8_t codes[GROUP_SIZE / 2]; };
struct group_5bit { float16_t scale; uint16_t high_bits[2]; uint8_t codes[GROUP_SIZE / 2]; };
struct group_8bit { float16_t scale; int8_t codes[GROUP_SIZE]; };
struct group_4bit_packed { float16_t scale; uint16_t codes[GROUP_SIZE / 4]; };
struct group_8bit_packed { float16_t scale; int16_t codes[GROUP_SIZE / 2]; };

#if WEIGHT_BITS == 2
#define GROUP_TYPE group_2bit
#elif WEIGHT_BITS == 4
#define GROUP_TYPE group_4bit
#define GROUP_TYPE_PACKED group_4bit_packed
#elif WEIGHT_BITS == 5
#define GROUP_TYPE group_5bit
#else
#define GROUP_TYPE group_8bit
#define GROUP_TYPE_PACKED group_8bit_packed
#endif

layout(local_size_x_id = 0, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0) readonly buffer Weights { GROUP_TYPE weights[]; };
#if defined(GROUP_TYPE_PACKED)
layout(binding = 0) readonly buffer PackedWeights { GROUP_TYPE_PACKED packed_weights[]; };
#endif
layout(binding = 1) readonly buffer Inputs { f16vec4 inputs[]; };
layout(binding = 2) writeonly buffer Outputs { SUM_TYPE outputs[]; };
#if HAS_BIAS
layout(binding = 3) readonly buffer Biases { float biases[]; };
#endif

layout(push_constant) uniform Shape {
    uint rows; uint columns; uint depth;
    uint weight_stride; uint input_stride; uint output_stride;
    uint batch_stride;
} shape;

layout(constant_id = 1) const uint TILE_ROWS = 64;
layout(constant_id = 2) const uint TILE_COLUMNS = 64;
layout(constant_id = 3) const uint THREAD_ROWS = 4;
layout(constant_id = 4) const uint THREAD_COLUMNS = 4;

#define TILE_STRIDE (GROUP_SIZE / 4 + 1)
shared vec4 weight_tile[TILE_ROWS * TILE_STRIDE];
shared vec4 input_tile[TILE_COLUMNS * TILE_STRIDE];

#if WEIGHT_BITS == 2
vec4 decode(uint group, uint part) {
    const uint code = uint(weights[group].codes[part]);
    const vec2 range = vec2(weights[group].scale_and_bias);
    return vec4(code & 3, (code >> 2) & 3, (code >> 4) & 3, code >> 6) * range.x + range.y;
}
#endif

#if WEIGHT_BITS == 4
vec4 decode(uint group, uint part) {
    const uint code = uint(packed_weights[group].codes[part]);
    const vec4 steps = vec4(code & 0xF, (code >> 4) & 0xF, (code >> 8) & 0xF, code >> 12);
    return (steps - 8.0f) * float(packed_weights[group].scale);
}
#endif

#if WEIGHT_BITS == 5
vec4 decode(uint group, uint part) {
    const uint high = uint(weights[group].high_bits[part / 4]) >> (4 * (part % 4));
    const uint low = uint(weights[group].codes[2 * part]) | uint(weights[group].codes[2 * part + 1]) << 8;
    const uvec4 steps = (uvec4(low) >> uvec4(0, 4, 8, 12) & 0xF) | (uvec4(high) << uvec4(4, 3, 2, 1) & 0x10);
    return (vec4(steps) - 16.0f) * float(weights[group].scale);
}
#endif

#if WEIGHT_BITS == 8
vec4 decode(uint group, uint part) {
    const i8vec2 low = unpack8(int32_t(packed_weights[group].codes[2 * part])).xy;
    const i8vec2 high = unpack8(int32_t(packed_weights[group].codes[2 * part + 1])).xy;
    return vec4(low, high) * float(packed_weights[group].scale);
}
#endif

uint quick_divide(uint value, uint multiplier, uint shift) {
    uint high, low;
    umulExtended(value, multiplier, high, low);
    return (high + value) >> shift;
}

float activate(float x) {
#if ACTIVATION == ACTIVATION_RELU
    return max(x, 0.0f);
#elif ACTIVATION == ACTIVATION_GELU
    return 0.5f * x * (1.0f + tanh(0.79788456f * (x + 0.044715f * x * x * x)));
#else
    return x;
#endif
}

void load_tiles(const uint first_row, const uint first_column, const uint group) {
    const uint part = gl_LocalInvocationID.x % (GROUP_SIZE / 4);
    const uint step = gl_WorkGroupSize.x / (GROUP_SIZE / 4);
    [[unroll]] for (uint row = gl_LocalInvocationID.x / (GROUP_SIZE / 4); row < TILE_ROWS; row += step) {
        const bool is_inside = first_row + row < shape.rows;
        weight_tile[row * TILE_STRIDE + part] =
            is_inside ? decode((first_row + row) * shape.weight_stride + group, part) : vec4(0.0f);
    }
    [[unroll]] for (uint column = gl_LocalInvocationID.x / (GROUP_SIZE / 4); column < TILE_COLUMNS; column += step) {
        const uint index = gl_WorkGroupID.z * shape.batch_stride + (first_column + column) * shape.input_stride;
        if (first_column + column < shape.columns) {
            input_tile[column * TILE_STRIDE + part] = vec4(inputs[index + group * (GROUP_SIZE / 4) + part]);
        } else {
            input_tile[column * TILE_STRIDE + part] = vec4(0.0f);
        }
    }
}

void main() {
    const uint first_row = gl_WorkGroupID.x * TILE_ROWS;
    const uint first_column = gl_WorkGroupID.y * TILE_COLUMNS;
    const uint my_row = gl_LocalInvocationID.x % (TILE_ROWS / THREAD_ROWS) * THREAD_ROWS;
    const uint my_column = gl_LocalInvocationID.x / (TILE_ROWS / THREAD_ROWS) * THREAD_COLUMNS;

    SUM_TYPE sums[THREAD_ROWS * THREAD_COLUMNS];
    [[unroll]] for (uint i = 0; i < THREAD_ROWS * THREAD_COLUMNS; i++) {
        sums[i] = SUM_TYPE(0.0f);
    }

    for (uint group = 0; group < CEIL_DIV(shape.depth, GROUP_SIZE); group++) {
        load_tiles(first_row, first_column, group);
        barrier();
        [[unroll]] for (uint part = 0; part < GROUP_SIZE / 4; part++) {
            [[unroll]] for (uint c = 0; c < THREAD_COLUMNS; c++) {
                const vec4 b = input_tile[(my_column + c) * TILE_STRIDE + part];
                [[unroll]] for (uint r = 0; r < THREAD_ROWS; r++) {
                    const vec4 a = weight_tile[(my_row + r) * TILE_STRIDE + part];
                    sums[c * THREAD_ROWS + r] = fma(a.x, b.x, fma(a.y, b.y, fma(a.z, b.z, fma(a.w, b.w, sums[c * THREAD_ROWS + r]))));
                }
            }
        }
        barrier();
    }

    [[unroll]] for (uint c = 0; c < THREAD_COLUMNS; c++) {
        [[unroll]] for (uint r = 0; r < THREAD_ROWS; r++) {
            const uint row = first_row + my_row + r;
            const uint column = first_column + my_column + c;
            if (row >= shape.rows || column >= shape.columns) {
                continue;
            }
            float value = float(sums[c * THREAD_ROWS + r]);
#if HAS_BIAS
            value += biases[row];
#endif
            STORE(outputs, column * shape.output_stride + row, activate(value));
        }
    }
}

// The GLSL of the helpers. `#NAME` starts each, and in it:
//
//   $N  the helper's own name          $T  the type of the first argument
//   $R  the struct that it gives       $1 and $2  the types of that struct's members
//   $B, $I, $U and $F  bools, ints, uints and floats, as many as $T has components
//   @NAME  another helper, or a built-in function that may be written out, for the same types
//
// Where a struct is named, the variables start with `gliss_`, so that none can hide it.
#pragma once

namespace gliss::text::gl {

inline constexpr char kHelperSources[] = R"(
#at_run_time
int $N(int index) {
    return index;
}
#choose
$T $N(bool gliss_test, $T gliss_yes, $T gliss_no) {
    if (gliss_test) {
        return gliss_yes;
    }
    return gliss_no;
}
#mix_integers
$T $N($T no, $T yes, $B test) {
    return no + (yes - no) * $T(test);
}
#mix_bools
$T $N($T no, $T yes, $T test) {
    return $T(mix($F(no), $F(yes), test));
}
#differs
bool $N($T x, $T y) {
    return x < y || x > y;
}
#each_differs
$B $N($T x, $T y) {
    return notEqual(lessThan(x, y), greaterThan(x, y));
}
#remainder
$T $N($T x, $T y) {
    return x - y * (x / y);
}
#float_remainder
$T $N($T x, $T y) {
    return x - y * trunc(x / y);
}
#min_number
$T $N($T x, $T y) {
    return mix(mix(min(x, y), x, isnan(y)), y, isnan(x));
}
#max_number
$T $N($T x, $T y) {
    return mix(mix(max(x, y), x, isnan(y)), y, isnan(x));
}
#clamp_number
$T $N($T x, $T low, $T high) {
    return @min_number(@max_number(x, low), high);
}
#add_carry
$R $N($T gliss_x, $T gliss_y) {
    $T gliss_sum = gliss_x + gliss_y;
    $T gliss_carries = (gliss_x & gliss_y) | ((gliss_x | gliss_y) & ~gliss_sum);
    return $R($1(gliss_sum), $2(gliss_carries >> 31));
}
#subtract_borrow
$R $N($T gliss_x, $T gliss_y) {
    $T gliss_difference = gliss_x - gliss_y;
    $T gliss_borrows = (~gliss_x & gliss_y) | (~(gliss_x ^ gliss_y) & gliss_difference);
    return $R($1(gliss_difference), $2(gliss_borrows >> 31));
}
#multiply_unsigned
$R $N($T gliss_x, $T gliss_y) {
    $T gliss_high, gliss_low;
    @umulExtended(gliss_x, gliss_y, gliss_high, gliss_low);
    return $R($1(gliss_low), $2(gliss_high));
}
#multiply_signed
$R $N($T gliss_x, $T gliss_y) {
    $T gliss_high, gliss_low;
    @imulExtended(gliss_x, gliss_y, gliss_high, gliss_low);
    return $R($1(gliss_low), $2(gliss_high));
}
#split_whole
$R $N($T gliss_x) {
    $T gliss_whole;
    $T gliss_fraction = modf(gliss_x, gliss_whole);
    return $R(gliss_fraction, gliss_whole);
}
#split_exponent
$R $N($T gliss_x) {
    $I gliss_exponent;
    $T gliss_significand = @frexp(gliss_x, gliss_exponent);
    return $R(gliss_significand, $2(gliss_exponent));
}
#fma
$T $N($T x, $T y, $T z) {
    return x * y + z;
}
#frexp
$T $N($T x, out $I exponent) {
    $U bits = floatBitsToUint(x);
    $I biased = $I((bits >> 23) & 0xffu);
    $I is_normal = min(biased, 1);
    exponent = (biased - 126) * is_normal;
    return uintBitsToFloat((bits & 0x80000000u) | $U(is_normal) * ((bits & 0x7fffffu) | 0x3f000000u));
}
#ldexp
$T $N($T x, $I exponent) {
    $I whole = clamp(exponent, -252, 254);
    $I part = whole >> 1;
    return x * intBitsToFloat((part + 127) << 23) * intBitsToFloat((whole - part + 127) << 23);
}
#umulExtended
void $N($U x, $U y, out $U high, out $U low) {
    $U first = (x >> 16) * (y & 0xffffu) + (((x & 0xffffu) * (y & 0xffffu)) >> 16);
    $U second = (x & 0xffffu) * (y >> 16) + (first & 0xffffu);
    high = (x >> 16) * (y >> 16) + (first >> 16) + (second >> 16);
    low = x * y;
}
#imulExtended
void $N($I x, $I y, out $I high, out $I low) {
    $U unsigned_high, unsigned_low;
    @umulExtended($U(x), $U(y), unsigned_high, unsigned_low);
    high = $I(unsigned_high) - ((x >> 31) & y) - ((y >> 31) & x);
    low = $I(unsigned_low);
}
#bitfieldExtract
$T $N($T value, int offset, int bits) {
    return bits == 0 ? $T(0) : (value << (32 - offset - bits)) >> (32 - bits);
}
#bitfieldInsert
$T $N($T base, $T part, int offset, int bits) {
    $T mask = $T((0xffffffffu >> (32 - bits)) << offset);
    return bits == 0 ? base : (base & ~mask) | ((part << offset) & mask);
}
#bitfieldReverse
$T $N($T value) {
    $U x = $U(value);
    x = ((x >> 1) & 0x55555555u) | ((x & 0x55555555u) << 1);
    x = ((x >> 2) & 0x33333333u) | ((x & 0x33333333u) << 2);
    x = ((x >> 4) & 0x0f0f0f0fu) | ((x & 0x0f0f0f0fu) << 4);
    x = ((x >> 8) & 0x00ff00ffu) | ((x & 0x00ff00ffu) << 8);
    return $T((x >> 16) | (x << 16));
}
#bitCount
$I $N($T value) {
    $U x = $U(value);
    x -= (x >> 1) & 0x55555555u;
    x = (x & 0x33333333u) + ((x >> 2) & 0x33333333u);
    return $I((((x + (x >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24);
}
#findLSB
$I $N($T value) {
    $I zeros = @bitCount(~value & (value - $T(1)));
    return zeros - 33 * (zeros >> 5);
}
#findMSB
$I $N($T value) {
    $T x = value ^ min(value >> 31, $T(0));
    for (int shift = 1; shift < 32; shift *= 2) {
        x |= x >> shift;
    }
    return @bitCount(x) - 1;
}
#packUnorm4x8
uint $N(vec4 v) {
    uvec4 x = uvec4(roundEven(clamp(v, 0.0, 1.0) * 255.0));
    return x.x | (x.y << 8) | (x.z << 16) | (x.w << 24);
}
#packSnorm4x8
uint $N(vec4 v) {
    uvec4 x = uvec4(ivec4(roundEven(clamp(v, -1.0, 1.0) * 127.0))) & 0xffu;
    return x.x | (x.y << 8) | (x.z << 16) | (x.w << 24);
}
#unpackUnorm4x8
vec4 $N(uint bits) {
    return vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 0xffu) / 255.0;
}
#unpackSnorm4x8
vec4 $N(uint bits) {
    return max(vec4(ivec4(uvec4(bits) << uvec4(24, 16, 8, 0)) >> 24) / 127.0, -1.0);
}
#packUnorm2x16
uint $N(vec2 v) {
    uvec2 x = uvec2(roundEven(clamp(v, 0.0, 1.0) * 65535.0));
    return x.x | (x.y << 16);
}
#packSnorm2x16
uint $N(vec2 v) {
    uvec2 x = uvec2(ivec2(roundEven(clamp(v, -1.0, 1.0) * 32767.0))) & 0xffffu;
    return x.x | (x.y << 16);
}
#unpackUnorm2x16
vec2 $N(uint bits) {
    return vec2(bits & 0xffffu, bits >> 16) / 65535.0;
}
#unpackSnorm2x16
vec2 $N(uint bits) {
    return max(vec2(ivec2(bits << 16, bits) >> 16) / 32767.0, -1.0);
}
#to_half
uint $N(float x) {
    uint size = floatBitsToUint(x) & 0x7fffffffu;
    uint bits = (size - 0x38000000u + 0xfffu + ((size >> 13) & 1u)) >> 13;
    if (size >= 0x47800000u) {
        bits = size > 0x7f800000u ? 0x7e00u : 0x7c00u;
    } else if (size < 0x38800000u) {
        bits = uint(roundEven(abs(x) * 16777216.0));
    }
    return bits | ((floatBitsToUint(x) >> 16) & 0x8000u);
}
#from_half
float $N(uint bits) {
    uint size = bits & 0x7fffu;
    uint bias = size >= 0x7c00u ? 0x70000000u : 0x38000000u;
    float x = size < 0x400u ? float(size) / 16777216.0 : uintBitsToFloat((size << 13) + bias);
    return uintBitsToFloat(floatBitsToUint(x) | ((bits & 0x8000u) << 16));
}
#packHalf2x16
uint $N(vec2 v) {
    return @to_half(v.x) | (@to_half(v.y) << 16);
}
#unpackHalf2x16
vec2 $N(uint bits) {
    return vec2(@from_half(bits), @from_half(bits >> 16));
}
#gather
$R $N($T image, vec2 position, ivec2 offset, int component) {
    vec2 size = vec2(textureSize(image, 0));
    vec2 first = floor(position * size - 0.5) + vec2(offset) + 0.5;
    return $R(textureLod(image, (first + vec2(0, 1)) / size, 0.0)[component],
              textureLod(image, (first + vec2(1, 1)) / size, 0.0)[component],
              textureLod(image, (first + vec2(1, 0)) / size, 0.0)[component],
              textureLod(image, first / size, 0.0)[component]);
}
#)";

}  // namespace gliss::text::gl

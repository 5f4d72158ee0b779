#version 450
/*
   A tube's picture, as an emulator's filters are written: many settings, many macros, tables of
   constants, and a library of functions of which one pass calls only a few.
*/

layout(push_constant) uniform Push {
    vec4 SourceSize;
    vec4 OutputSize;
    uint FrameCount;
} params;

layout(std140, set = 0, binding = 0) uniform Settings {
    mat4 MVP;
    float beam_min, beam_max, beam_shape;
    float mask_kind, mask_dark, mask_light;
    float curvature_x, curvature_y, corner_radius;
    float gamma_in, gamma_out, saturation, halation;
} global;

#pragma parameter beam_min "Width of a dark beam" 0.9 0.2 2.0 0.05
#pragma parameter beam_max "Width of a bright beam" 1.3 0.2 2.0 0.05
#pragma parameter beam_shape "Shape of the beam" 2.0 1.0 8.0 0.25
#pragma parameter mask_kind "Mask: none, grille, slots, dots" 1.0 0.0 3.0 1.0
#pragma parameter mask_dark "Dark parts of the mask" 0.5 0.0 1.0 0.05
#pragma parameter mask_light "Light parts of the mask" 1.5 1.0 2.0 0.05
#pragma parameter curvature_x "Horizontal curvature" 0.03 0.0 0.25 0.01
#pragma parameter curvature_y "Vertical curvature" 0.04 0.0 0.25 0.01
#pragma parameter corner_radius "Radius of the corners" 0.02 0.0 0.1 0.005
#pragma parameter gamma_in "Gamma of the tube" 2.4 1.0 3.0 0.05
#pragma parameter gamma_out "Gamma of the monitor" 2.2 1.0 3.0 0.05
#pragma parameter saturation "Saturation" 1.0 0.0 2.0 0.05
#pragma parameter halation "Halation" 0.05 0.0 0.5 0.01

#define BEAM_MIN global.beam_min
#define BEAM_MAX global.beam_max
#define BEAM_SHAPE global.beam_shape
#define MASK_KIND int(global.mask_kind + 0.5)
#define MASK_DARK global.mask_dark
#define MASK_LIGHT global.mask_light
#define CURVATURE vec2(global.curvature_x, global.curvature_y)

#define float2 vec2
#define float3 vec3
#define float4 vec4
#define float3x3 mat3
#define lerp(a, b, t) mix(a, b, t)
#define saturate(x) clamp(x, 0.0, 1.0)
#define mul(a, b) ((b) * (a))
#define PI 3.14159265358979
#define TO_LINEAR(c) pow(max(c, float3(0.0)), float3(global.gamma_in))
#define FETCH(at) TO_LINEAR(texture(Source, at).rgb)

layout(location = 0) in vec2 vTexCoord;
layout(location = 0) out vec4 FragColor;
layout(set = 0, binding = 2) uniform sampler2D Source;

//////////////////////////////////  COLOUR  //////////////////////////////////

const float3 luma_weights = float3(0.299, 0.587, 0.114);
const float3x3 rgb_to_yiq = float3x3(0.299, 0.587, 0.114, 0.596, -0.274, -0.322, 0.211, -0.523, 0.312);
const float3x3 yiq_to_rgb = float3x3(1.0, 0.956, 0.621, 1.0, -0.272, -0.647, 1.0, -1.106, 1.703);
const float glow_sigma = 1.25;
const float glow_falloff = 0.5 / (glow_sigma * glow_sigma);
const float glow_weights[3] = float[](1.0, exp(-glow_falloff), exp(-4.0 * glow_falloff));

float luma_of(float3 color) { return dot(color, luma_weights); }

float3 hsv_of(float3 c)
{
    float high = max(c.r, max(c.g, c.b)), low = min(c.r, min(c.g, c.b));
    float range = high - low + 1e-6;
    float hue = high == c.r ? (c.g - c.b) / range
              : high == c.g ? 2.0 + (c.b - c.r) / range : 4.0 + (c.r - c.g) / range;
    return float3(fract(hue / 6.0), range / (high + 1e-6), high);
}

float3 rgb_of(float3 hsv)
{
    float3 ramp = abs(mod(hsv.x * 6.0 + float3(0.0, 4.0, 2.0), 6.0) - 3.0) - 1.0;
    return hsv.z * lerp(float3(1.0), saturate(ramp), hsv.y);
}

float3 shift_hue(const float3 color, const float angle)
{
    //  Requires:   The angle is in turns.
    //  Returns:    The colour with its chroma turned by that angle, and its
    //              brightness as it was.
    const float3 yiq = mul(rgb_to_yiq, color);
    const float c = cos(2.0 * PI * angle);
    const float s = sin(2.0 * PI * angle);
    return mul(yiq_to_rgb, float3(yiq.x, c * yiq.y - s * yiq.z, s * yiq.y + c * yiq.z));
}

/////////////////////////////////  FILTERS  //////////////////////////////////

#define DEFINE_WINDOW(type)                                             \
    type lanczos(type x)                                                \
    {                                                                   \
        type angle = max(abs(x) * PI, type(1e-5));                      \
        return 2.0 * sin(angle) * sin(angle * 0.5) / (angle * angle);   \
    }
DEFINE_WINDOW(float)
DEFINE_WINDOW(float2)
DEFINE_WINDOW(float4)

#ifdef FILTER_IS_CUBIC
float4 row_weights(float t)
{
    //  Catmull and Rom's spline, which is sharper than the window and cheaper.
    const float t2 = t * t;
    const float t3 = t2 * t;
    return 0.5 * float4(2.0 * t2 - t3 - t, 3.0 * t3 - 5.0 * t2 + 2.0, 4.0 * t2 - 3.0 * t3 + t, t3 - t2);
}
#else
float4 row_weights(float t)
{
    float4 weights = lanczos(float4(1.0 + t, t, 1.0 - t, 2.0 - t));
    return weights / dot(weights, float4(1.0));
}
#endif

float3 filter_row(float2 centre, float4 weights)
{
    float2 dx = float2(params.SourceSize.z, 0.0);
    float3 c0 = FETCH(centre - dx);
    float3 c1 = FETCH(centre);
    float3 c2 = FETCH(centre + dx);
    float3 c3 = FETCH(centre + 2.0 * dx);
    float3 sum = c0 * weights.x + c1 * weights.y + c2 * weights.z + c3 * weights.w;
    // No ringing beyond the two nearest texels.
    return clamp(sum, min(c1, c2), max(c1, c2));
}

float3 glow(float2 at)
{
    float3 sum = float3(0.0);
    float total = 0.0;
    for (int y = -2; y <= 2; y++)
        for (int x = -2; x <= 2; x++)
        {
            float weight = glow_weights[abs(x)] * glow_weights[abs(y)];
            sum += weight * FETCH(at + float2(x, y) * params.SourceSize.zw);
            total += weight;
        }
    return sum / total;
}

///////////////////////////////////  TUBE  ///////////////////////////////////

float2 bend(float2 at)
{
    at = at * 2.0 - 1.0;
    at *= 1.0 + at.yx * at.yx * CURVATURE;
    return at * 0.5 + 0.5;
}

float corner(float2 at)
{
    float2 inset = min(at, 1.0 - at) * float2(1.0, params.OutputSize.y / params.OutputSize.x);
    float2 gap = global.corner_radius - min(inset, float2(global.corner_radius));
    return smoothstep(0.0, 0.002, global.corner_radius - sqrt(dot(gap, gap)));
}

float3 beam(float3 color, float offset)
{
    float3 width = lerp(float3(BEAM_MIN), float3(BEAM_MAX), sqrt(color));
    return color * exp2(-pow(2.0 * abs(offset) / width, float3(BEAM_SHAPE))) / width;
}

float3 mask(float2 pixel)
{
    float3 result = float3(MASK_DARK, MASK_DARK, MASK_DARK);
    if (MASK_KIND == 0) return float3(1.0);
    else if (MASK_KIND == 2)
    {
        bool is_odd = fract(pixel.x / 6.0) < 0.5;
        if ((is_odd && fract(pixel.y * 0.25) < 0.25) || (!is_odd && fract(pixel.y * 0.25 + 0.5) < 0.25))
            return result;
    }
    else if (MASK_KIND == 3) pixel.x += floor(pixel.y) * 1.5;

    float phase = fract(pixel.x / 3.0);
    if      (phase < 0.333) result.r = MASK_LIGHT;
    else if (phase < 0.666) result.g = MASK_LIGHT;
    else                    result.b = MASK_LIGHT;
    return result;
}

void main()
{
    float2 at = bend(vTexCoord);
    float field = params.SourceSize.y > 400.0 ? float(params.FrameCount & 1u) * 0.5 : 0.0;
    float2 texel = at * params.SourceSize.xy - float2(0.5, 0.5 + field);
    float2 part = fract(texel);
    float2 centre = (floor(texel) + 0.5) * params.SourceSize.zw;

    float4 weights = row_weights(part.x);
    float3 color = beam(filter_row(centre, weights), part.y) +
                   beam(filter_row(centre + float2(0.0, params.SourceSize.w), weights), 1.0 - part.y);
    color *= mask(vTexCoord * params.OutputSize.xy);
    color += global.halation * glow(at);
    color = lerp(float3(luma_of(color)), color, global.saturation);
    FragColor = float4(pow(saturate(color), float3(1.0 / global.gamma_out)) * corner(at), 1.0);
}

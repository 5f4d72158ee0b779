#include "text/wgsl/helpers.h"

#include <cassert>

namespace gliss::text::wgsl {
namespace {

// One text, and not a table of pointers, so that a program has nothing to relocate when it starts.
// Each template follows a line that holds `#` and its name.
constexpr std::string_view kHelperTemplates = R"(
#mod
(x: $A, y: $A) -> $A {
    return x - y * floor(x / y);
}
#signed_mod
(x: $A, y: $A) -> $A {
    let rest = x % y;
    return select(rest, rest + y, (rest != $A(0)) & ((x ^ y) < $A(0)));
}
#is_nan
(x: $A) -> $R {
    return (bitcast<$U>($F(x)) & $U(0x7fffffff)) > $U(0x7f800000);
}
#is_inf
(x: $A) -> $R {
    return (bitcast<$U>($F(x)) & $U(0x7fffffff)) == $U(0x7f800000);
}
#min_number
(x: $A, y: $A) -> $A {
    let x_is_nan = (bitcast<$U>($F(x)) & $U(0x7fffffff)) > $U(0x7f800000);
    let y_is_nan = (bitcast<$U>($F(y)) & $U(0x7fffffff)) > $U(0x7f800000);
    return select(select(min(x, y), x, y_is_nan), y, x_is_nan);
}
#max_number
(x: $A, y: $A) -> $A {
    let x_is_nan = (bitcast<$U>($F(x)) & $U(0x7fffffff)) > $U(0x7f800000);
    let y_is_nan = (bitcast<$U>($F(y)) & $U(0x7fffffff)) > $U(0x7f800000);
    return select(select(max(x, y), x, y_is_nan), y, x_is_nan);
}
#clamp_number
(x: $A, low: $A, high: $A) -> $A {
    let x_is_nan = (bitcast<$U>($F(x)) & $U(0x7fffffff)) > $U(0x7f800000);
    let low_is_nan = (bitcast<$U>($F(low)) & $U(0x7fffffff)) > $U(0x7f800000);
    let high_is_nan = (bitcast<$U>($F(high)) & $U(0x7fffffff)) > $U(0x7f800000);
    let raised = select(select(max(x, low), x, low_is_nan), low, x_is_nan);
    return select(select(min(raised, high), raised, high_is_nan), high, x_is_nan & low_is_nan);
}
#less_or_greater
(x: $A, y: $A) -> $R {
    return (x < y) | (x > y);
}
#equal_or_nan
(x: $A, y: $A) -> $R {
    return !((x < y) | (x > y));
}
#from_bits
(bits: u32) -> $R {
    return $R(bitcast<f32>(bits));
}
#choose
(if_false: $A, if_true: $A, condition: bool) -> $A {
    if (condition) {
        return if_true;
    }
    return if_false;
}
#add_carry
(x: $A, y: $A) -> $R {
    let sum = x + y;
    return $R(sum, $A($U(sum) < $U(x)));
}
#sub_borrow
(x: $A, y: $A) -> $R {
    return $R(x - y, $A($U(x) < $U(y)));
}
#mul_extended
(x: $A, y: $A) -> $R {
    let a = $U(x);
    let b = $U(y);
    let bits = $U(16);
    let mask = $U(0xffff);
    let low = (a & mask) * (b & mask);
    let first = (a >> bits) * (b & mask) + (low >> bits);
    let second = (a & mask) * (b >> bits) + (first & mask);
    return $R(x * y, $A((a >> bits) * (b >> bits) + (first >> bits) + (second >> bits)));
}
#signed_mul_extended
(x: $A, y: $A) -> $R {
    let a = $I(x);
    let b = $I(y);
    let bits = $U(16);
    let mask = $I(0xffff);
    let low = $U(a & mask) * $U(b & mask);
    let first = (a >> bits) * (b & mask) + $I(low >> bits);
    let second = (a & mask) * (b >> bits) + (first & mask);
    return $R(x * y, $A((a >> bits) * (b >> bits) + (first >> bits) + (second >> bits)));
}
#split_fraction
(x: $A) -> $R {
    let parts = modf(x);
    return $R(parts.fract, parts.whole);
}
#split_exponent
(x: $A) -> $R {
    let parts = frexp(x);
    return $R(parts.fract, $S(parts.exp));
}
#face_forward
(normal: $A, incident: $A, reference: $A) -> $A {
    return select(-normal, normal, reference * incident < 0);
}
#reflect
(incident: $A, normal: $A) -> $A {
    return incident - 2 * normal * incident * normal;
}
#refract
(incident: $A, normal: $A, eta: $A) -> $A {
    return refract(vec2(incident, 0), vec2(normal, 0), eta).x;
}
#inverse2
(m: $A) -> $A {
    return $A(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1 / determinant(m));
}
#inverse3
(m: $A) -> $A {
    let rows = $A(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return transpose(rows) * (1 / dot(m[0], rows[0]));
}
#inverse4
(m: $A) -> $A {
    let s = cross(m[0].xyz, m[1].xyz);
    let t = cross(m[2].xyz, m[3].xyz);
    let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;
    let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;
    let rows = $A(
        vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t)),
        vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t)),
        vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s)),
        vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s)));
    return transpose(rows) * (1 / (dot(s, v) + dot(t, u)));
}
#subgroup_all_equal
(x: $A) -> bool {
    return subgroupAll(all(x == $A(subgroupBroadcastFirst($N(x)))));
}
#ballot_bit
(ballot: vec4u, index: u32) -> bool {
    return ((ballot[index / 32] >> (index % 32)) & 1) != 0;
}
#)";

}  // namespace

std::string_view helper_template(std::string_view name) {
  std::string_view rest = kHelperTemplates;
  do {
    assert(rest.find('#') != std::string_view::npos);
    rest.remove_prefix(rest.find('#') + 1);
  } while (rest.substr(0, rest.find('\n')) != name);
  rest.remove_prefix(name.size() + 1);
  return rest.substr(0, rest.find('#'));
}

}  // namespace gliss::text::wgsl

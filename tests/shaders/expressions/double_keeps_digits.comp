#version 450
// A float constant that becomes a double is worked out in double precision, as in glslc.
// expect: 1 1 1 1 1 1 1 1 1 1 1 1 1 1
layout(binding = 0) buffer Data { bool same[]; };
const float kTenth = 0.1;
struct Orbit { int moons; vec2 axes[2]; };
const Orbit kOrbit = Orbit(1, vec2[](vec2(0.3, 0.7), vec2(1.1)));
layout(constant_id = 0) const double kDefault = 0.2;
double halved(double x) { return x * 0.5; }
void main() {
  double radius = 1737400.987654;
  same[0] = radius == 1737400.987654lf;
  same[1] = kTenth == 0.1lf;
  same[2] = 1.0 / 3.0 == 1.0lf / 3.0lf;
  same[3] = double(sqrt(2.0)) == sqrt(2.0lf);
  same[4] = kOrbit.axes[0].yx == dvec2(0.7lf, 0.3lf);
  same[5] = dmat2(mat3(0.1))[1] == dvec2(0, 0.1lf);
  same[6] = halved(-0.6) == -0.3lf;
  same[7] = 1e300 == 1e300lf;
  same[8] = 16777217 * 1.0 == 16777217.0lf;
  same[9] = kDefault == 0.2lf;
  same[10] = mix(0.1, 0.9, true) == 0.9lf;
  // What has been a float at run time, or comes from bits, has no more digits.
  float stored = kTenth;
  same[11] = stored != 0.1lf;
  same[12] = uintBitsToFloat(floatBitsToUint(0.1)) == double(stored);
  // A float is still rounded as one.
  same[13] = 16777216.0 + 1.0 == 16777216.0;
}

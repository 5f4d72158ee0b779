#version 450
#define EARLY 1
#define GONE 1
#undef GONE
struct Light { float range; };
layout(binding = 0) uniform Scene { float time; };
float before(float parameter) { float hidden; return 0.0; }
void main() {
  float outer;
  { float closed; }
  for (int index = 0; index < 2; ++index) outer += in
//                                                   ^ offers: index outer before time Light EARLY vec3 return mix gl_FragCoord
//                                                   ^ omits: closed hidden parameter range Scene GONE LATE after below
  float below;
//        ^ omits
  for (int step = 0; step < 2; ++step) outer +=
//                                             ^ offers: step below
//                                             ^ omits: index
}
#define LATE 1
// A comment offers nothing
//                         ^ omits
float after() { return 1.; }
//                       ^ omits

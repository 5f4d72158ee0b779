// The shaders that the seeded tests draw from.
//
// GLISS_SHADERS names a folder, or a conformance suite's file, in place of tests/shaders.
// GLISS_SAMPLE says how many to take, and GLISS_SEED which.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace gliss::test {

struct SampleShader {
  std::string id;
  // The name of its file, among `files`.
  std::string name;
  std::vector<std::string> flags;
  std::map<std::string, std::string> files;
};

uint32_t sample_seed();
std::vector<SampleShader> sample_shaders(size_t usual_count);

}  // namespace gliss::test

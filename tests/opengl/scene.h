// A folder under tests/programs: shaders for OpenGL, and in scene.json what to draw with them.
// Only "attributes" must be there.
//
//   "attributes"           a vec4 for each vertex, by name
//   "uniforms"             the scalars of each, by OpenGL's name; matrices go by column
//   "textures"             a number for each sampler that chooses its picture, by OpenGL's name
//   "subroutines"          by stage ("vert" or "frag") and uniform, the function of each element
//   "points"               true to draw points, and not triangles
//   "patch"                the size of a patch, to draw patches
//   "first"                the first vertex and the first instance of the draw
//   "draw_buffers"         how many targets there are
//   "state"                OpenGL's state, by the name of its specialisation constant
//   "attrib_locations"     for glBindAttribLocation
//   "frag_data_locations"  for glBindFragDataLocation
//   "feedback"             the names for glTransformFeedbackVaryings; empty to capture by layout
//   "separate"             true for GL_SEPARATE_ATTRIBS
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace gliss::test {

using Vec4 = std::array<float, 4>;

inline constexpr int kTargetSide = 48;
inline constexpr int kTextureSide = 4;
inline constexpr size_t kTargetPixels = size_t{kTargetSide} * kTargetSide;
inline constexpr uint32_t kFeedbackBuffers = 4;
inline constexpr size_t kFeedbackWords = 1024;

struct Drawn {
  // Those of each target in turn, from its first row on.
  std::vector<Vec4> pixels;
  // The words of each transform feedback buffer in turn. They start as zeros.
  std::vector<float> feedback;
};

struct Scene {
  explicit Scene(const std::string& folder) {
    const nlohmann::json json = nlohmann::json::parse(std::ifstream(folder + "/scene.json"));
    draws_points = json.value("points", false);
    json.at("attributes").get_to(attributes);
    uniforms = json.value("uniforms", uniforms);
    textures = json.value("textures", textures);
    subroutines = json.value("subroutines", subroutines);
    patch_size = json.value("patch", patch_size);
    first = json.value("first", first);
    draw_buffers = json.value("draw_buffers", draw_buffers);
    state = json.value("state", state);
    attrib_locations = json.value("attrib_locations", attrib_locations);
    frag_data_locations = json.value("frag_data_locations", frag_data_locations);
    if (json.contains("feedback")) {
      feedback = json.at("feedback").get<std::vector<std::string>>();
    }
    is_separate = json.value("separate", false);
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (entry.path().extension() != ".json") {
        shaders.push_back(entry.path());
      }
    }
  }

  uint32_t vertex_count() const {
    return static_cast<uint32_t>(attributes.begin()->second.size()) - first;
  }
  float state_or(const std::string& name, float initial) const {
    return state.contains(name) ? state.at(name) : initial;
  }

  std::vector<std::filesystem::path> shaders;
  bool draws_points = false;
  std::map<std::string, std::vector<Vec4>> attributes;
  std::map<std::string, std::vector<float>> uniforms;
  std::map<std::string, int> textures;
  std::map<std::string, std::map<std::string, std::vector<std::string>>> subroutines;
  uint32_t patch_size = 0;
  uint32_t first = 0;
  uint32_t draw_buffers = 1;
  std::map<std::string, float> state;
  std::map<std::string, uint32_t> attrib_locations;
  std::map<std::string, uint32_t> frag_data_locations;
  std::optional<std::vector<std::string>> feedback;
  bool is_separate = false;
};

// Row by row. It is sampled linearly, and clamped to its edges.
inline std::vector<Vec4> make_picture(int number) {
  std::vector<Vec4> texels(size_t{kTextureSide} * kTextureSide);
  int seed = number;
  for (Vec4& texel : texels) {
    for (float& channel : texel) {
      seed = (seed * 37 + 11) % 101;
      channel = static_cast<float>(seed) / 100;
    }
  }
  return texels;
}

}  // namespace gliss::test

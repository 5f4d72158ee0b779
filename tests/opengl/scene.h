// A folder under tests/programs: shaders for OpenGL, and in scene.json what to draw with them.
//
//   "points"      true to draw points, and not triangles
//   "attributes"  a vec4 for each vertex, by name
//   "uniforms"    the scalars of each, by OpenGL's name; matrices go by column
//   "textures"    a number for each sampler that chooses its picture, by OpenGL's name
#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace gliss::test {

using Vec4 = std::array<float, 4>;

inline constexpr int kTargetSide = 48;
inline constexpr int kTextureSide = 4;

struct Scene {
  explicit Scene(const std::string& folder) {
    const nlohmann::json json = nlohmann::json::parse(std::ifstream(folder + "/scene.json"));
    draws_points = json.value("points", false);
    json.at("attributes").get_to(attributes);
    json.at("uniforms").get_to(uniforms);
    json.at("textures").get_to(textures);
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (entry.path().extension() != ".json") {
        shaders.push_back(entry.path());
      }
    }
  }

  int vertex_count() const { return static_cast<int>(attributes.begin()->second.size()); }

  std::vector<std::filesystem::path> shaders;
  bool draws_points = false;
  std::map<std::string, std::vector<Vec4>> attributes;
  std::map<std::string, std::vector<float>> uniforms;
  std::map<std::string, int> textures;
};

// Row by row. It is sampled linearly, and clamped to its edges.
inline std::vector<Vec4> make_picture(int number) {
  std::vector<Vec4> texels(size_t{kTextureSide} * kTextureSide);
  int state = number;
  for (Vec4& texel : texels) {
    for (float& channel : texel) {
      state = (state * 37 + 11) % 101;
      channel = static_cast<float>(state) / 100;
    }
  }
  return texels;
}

}  // namespace gliss::test

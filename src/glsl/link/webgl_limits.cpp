#include "glsl/link/webgl_limits.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "glsl/tree/usage.h"

namespace gliss::glsl {
namespace {

// Counts stop here, far above any limit, so that products of array lengths cannot overflow.
constexpr uint64_t kCountCeiling = uint64_t{1} << 31U;

uint64_t capped_product(uint64_t left, uint64_t right) {
  return std::min(std::min(left, kCountCeiling) * std::min(right, kCountCeiling), kCountCeiling);
}

// What some variables ask of a grid that has four columns, and a row for each vector.
class Demand {
 public:
  // Recurses as deeply as structs nest. Each member of each struct is placed by itself.
  void add(const Types& types, TypeId type, uint64_t copies = 1) {
    const TypeId element = types.without_arrays(type);
    const Type& shape = types[element];
    const uint64_t count = types.element_count(type);
    if (shape.is(TypeKind::Struct)) {
      for (const Member& member : types.members(element)) {
        // Structs of structs can have more leaves than there is time to visit.
        if (++visited_ > kMostMembers) {
          return;
        }
        add(types, member.type, capped_product(copies, count));
      }
    } else if (shape.has(Trait::Opaque)) {
      samplers_ += capped_product(copies, count);
    } else if (shape.is(TypeKind::Matrix)) {
      // A matrix is as large as the square one that holds it, and a mat2 takes whole rows.
      const uint32_t side = std::max<uint32_t>(shape.columns, shape.length.value);
      pieces_[side == 3 ? 2 : 3][capped_product(count, side)] += copies;
    } else {
      pieces_[shape.length.value - 1][count] += copies;
    }
  }

  uint64_t samplers() const { return samplers_; }

  // ESSL 1.00's packing, which WebGL makes the rule: the widest first, and then the longest.
  bool fits(uint64_t rows) const {
    const uint64_t full = rows_of(4);
    const uint64_t wide = full + rows_of(3);
    if (wide > rows || visited_ > kMostMembers) {
      return false;
    }
    // Pairs go down the left two columns, and then up the right two.
    std::array<uint64_t, 2> halves = {rows - wide, rows - wide};
    const auto first_with_room = [](uint64_t /*left*/, uint64_t /*right*/) { return false; };
    if (!place(2, halves, first_with_room)) {
      return false;
    }
    // Scalars go where they leave the least room. The last column is free beside the vec3s, and
    // that run goes on into the rows that no pair has taken.
    std::array<uint64_t, 4> columns = {halves[0], halves[0], halves[1], halves[1] + wide - full};
    return place(1, columns, std::less<>());
  }

 private:
  static constexpr uint64_t kMostMembers = 1U << 20U;

  uint64_t rows_of(size_t width) const {
    uint64_t total = 0;
    for (const auto& [length, copies] : pieces_[width - 1]) {
      total += capped_product(length, copies);
    }
    return total;
  }

  // Takes each piece of this width out of the best of the runs that have room for it.
  template <typename IsBetter>
  bool place(size_t width, std::span<uint64_t> runs, IsBetter is_better) const {
    for (auto [length, copies] : pieces_[width - 1]) {
      while (copies > 0) {
        uint64_t* best = nullptr;
        for (uint64_t& run : runs) {
          if (run >= length && (best == nullptr || is_better(run, *best))) {
            best = &run;
          }
        }
        if (best == nullptr) {
          return false;
        }
        const uint64_t placed = std::min(copies, *best / length);
        *best -= placed * length;
        copies -= placed;
      }
    }
    return true;
  }

  // For each width, how many pieces there are of each number of rows.
  std::array<std::map<uint64_t, uint64_t, std::greater<>>, 4> pieces_;
  uint64_t samplers_ = 0;
  uint64_t visited_ = 0;
};

// Of the variables that a stage uses. Built-ins and blocks are not counted.
struct StageDemand {
  Demand uniforms;
  Demand varyings;
  uint64_t attributes = 0;
};

StageDemand demand_of(const Shader& shader) {
  StageDemand demand;
  const Types& types = shader.types;
  for (const VariableId id : variables_in_order_of_use(shader)) {
    const Variable& variable = shader[id];
    const Storage storage = variable.qualifiers.storage;
    if (variable.is_builtin || types.is_block(types.without_arrays(variable.type))) {
      continue;
    }
    if (storage == Storage::Uniform) {
      demand.uniforms.add(types, variable.type);
    } else if (storage == Storage::In && shader.language.stage() == Stage::Vertex) {
      demand.attributes += types[variable.type].columns;
    } else if (storage == Storage::In) {
      demand.varyings.add(types, variable.type);
    }
  }
  return demand;
}

}  // namespace

void check_webgl_limits(const Shader& vertex, const Shader& fragment, Diagnostics& diagnostics) {
  // `fits` takes the limit's value.
  const auto require = [&](const Shader& shader, std::string_view what, Limit limit,
                           std::string_view constant, const auto& fits) {
    const int most = std::max(shader.language.limits()[limit], 0);
    if (!fits(static_cast<uint64_t>(most))) {
      diagnostics.about(shader.sources)
          .error(shader[shader.entry_point].span, "link-webgl-limit"_diag,
                 "the {} in use do not fit '{}', which is {}; see '-flimit'", what, constant, most);
    }
  };
  const auto packed = [](const Demand& demand) {
    return [&demand](uint64_t rows) { return demand.fits(rows); };
  };
  const auto counted = [](uint64_t count) {
    return [count](uint64_t most) { return count <= most; };
  };
  const StageDemand first = demand_of(vertex);
  const StageDemand second = demand_of(fragment);
  require(vertex, "attributes", Limit::MaxVertexAttribs, "gl_MaxVertexAttribs",
          counted(first.attributes));
  require(vertex, "uniforms", Limit::MaxVertexUniformVectors, "gl_MaxVertexUniformVectors",
          packed(first.uniforms));
  require(vertex, "samplers", Limit::MaxVertexTextureImageUnits, "gl_MaxVertexTextureImageUnits",
          counted(first.uniforms.samplers()));
  require(fragment, "uniforms", Limit::MaxFragmentUniformVectors, "gl_MaxFragmentUniformVectors",
          packed(second.uniforms));
  require(fragment, "samplers", Limit::MaxTextureImageUnits, "gl_MaxTextureImageUnits",
          counted(second.uniforms.samplers()));
  require(fragment, "samplers of both stages", Limit::MaxCombinedTextureImageUnits,
          "gl_MaxCombinedTextureImageUnits",
          counted(first.uniforms.samplers() + second.uniforms.samplers()));
  if (fragment.language.version() == 100) {
    require(fragment, "varyings", Limit::MaxVaryingVectors, "gl_MaxVaryingVectors",
            packed(second.varyings));
  } else {
    require(fragment, "varyings", Limit::MaxFragmentInputVectors, "gl_MaxFragmentInputVectors",
            packed(second.varyings));
  }
}

}  // namespace gliss::glsl

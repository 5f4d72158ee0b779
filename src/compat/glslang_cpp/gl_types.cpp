#include "compat/glslang_cpp/gl_types.h"

#include <string_view>

namespace gliss::compat {
namespace {

using reflection::TypeKind;

struct NumericRow {
  TypeKind kind;
  uint32_t bits;
  int scalar;
  // The other vectors follow it.
  int vec2;
  // mat3 and mat4 follow the first, and 2x4, 3x2, 3x4, 4x2 and 4x3 the second.
  int mat2 = 0;
  int mat2x3 = 0;
};

constexpr NumericRow kNumericTypes[] = {
    {TypeKind::Float, 16, 0x8FF8, 0x8FF9, 0x91C5, 0x91C8},
    {TypeKind::Float, 32, 0x1406, 0x8B50, 0x8B5A, 0x8B65},
    {TypeKind::Float, 64, 0x140A, 0x8FFC, 0x8F46, 0x8F49},
    {TypeKind::Int, 32, 0x1404, 0x8B53},
    {TypeKind::Uint, 32, 0x1405, 0x8DC6},
    {TypeKind::Int, 64, 0x140E, 0x8FE9},
    {TypeKind::Uint, 64, 0x140F, 0x8FF5},
    {TypeKind::Bool, 0, 0x8B56, 0x8B57},
};

struct ShapeRow {
  std::string_view shape;
  // Each of these is for float, int and uint.
  int samplers[3];
  int images[3];
  int shadow_sampler;
};

constexpr ShapeRow kShapes[] = {
    {"1D", {0x8B5D, 0x8DC9, 0x8DD1}, {0x904C, 0x9057, 0x9062}, 0x8B61},
    {"2D", {0x8B5E, 0x8DCA, 0x8DD2}, {0x904D, 0x9058, 0x9063}, 0x8B62},
    {"3D", {0x8B5F, 0x8DCB, 0x8DD3}, {0x904E, 0x9059, 0x9064}, 0},
    {"2DRect", {0x8B63, 0x8DCD, 0x8DD5}, {0x904F, 0x905A, 0x9065}, 0x8B64},
    {"Cube", {0x8B60, 0x8DCC, 0x8DD4}, {0x9050, 0x905B, 0x9066}, 0x8DC5},
    {"Buffer", {0x8DC2, 0x8DD0, 0x8DD8}, {0x9051, 0x905C, 0x9067}, 0},
    {"1DArray", {0x8DC0, 0x8DCE, 0x8DD6}, {0x9052, 0x905D, 0x9068}, 0x8DC3},
    {"2DArray", {0x8DC1, 0x8DCF, 0x8DD7}, {0x9053, 0x905E, 0x9069}, 0x8DC4},
    {"CubeArray", {0x900C, 0x900E, 0x900F}, {0x9054, 0x905F, 0x906A}, 0x900D},
    {"2DMS", {0x9108, 0x9109, 0x910A}, {0x9055, 0x9060, 0x906B}, 0},
    {"2DMSArray", {0x910B, 0x910C, 0x910D}, {0x9056, 0x9061, 0x906C}, 0},
};

constexpr int kAtomicCounter = 0x92DB;

int numeric_type(const NumericRow& row, int columns, int rows) {
  if (columns == 1) {
    return rows == 1 ? row.scalar : row.vec2 + rows - 2;
  }
  if (columns == rows) {
    return row.mat2 + columns - 2;
  }
  return row.mat2x3 + 2 * (columns - 2) + (rows > columns ? rows - 3 : rows - 2);
}

bool take_prefix(std::string_view& name, std::string_view prefix) {
  const bool has_it = name.starts_with(prefix);
  name.remove_prefix(has_it ? prefix.size() : 0);
  return has_it;
}

int opaque_type(std::string_view name) {
  if (name == "atomic_uint") {
    return kAtomicCounter;
  }
  size_t component = 0;
  if (!name.starts_with("image") && take_prefix(name, "i")) {
    component = 1;
  } else if (take_prefix(name, "u")) {
    component = 2;
  }
  const bool is_image = take_prefix(name, "image");
  if (!is_image && !take_prefix(name, "sampler") && !take_prefix(name, "texture")) {
    return 0;
  }
  for (const ShapeRow& row : kShapes) {
    std::string_view rest = name;
    if (!take_prefix(rest, row.shape)) {
      continue;
    }
    if (rest == "Shadow") {
      return row.shadow_sampler;
    }
    if (rest.empty()) {
      return is_image ? row.images[component] : row.samplers[component];
    }
  }
  return 0;
}

}  // namespace

int gl_type_of(const reflection::Type& type) {
  for (const NumericRow& row : kNumericTypes) {
    if (row.kind == type.kind && (row.bits == type.bits || type.kind == TypeKind::Bool) &&
        type.name != "atomic_uint") {
      return numeric_type(row, static_cast<int>(type.columns), static_cast<int>(type.rows));
    }
  }
  return opaque_type(type.name);
}

}  // namespace gliss::compat

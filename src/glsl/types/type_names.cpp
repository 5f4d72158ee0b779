#include "glsl/types/type_names.h"

#include "base/format.h"
#include "glsl/types/type_spellings.h"

namespace gliss::glsl {
namespace {

using namespace type_spellings;

const ScalarSpelling& spelling_of(ScalarType scalar) {
  return kScalarSpellings[static_cast<size_t>(scalar)];
}

std::string extent_text(Extent extent) {
  return extent.specialized ? format("specializable {}", extent.value) : format("{}", extent.value);
}

std::string_view fixed_name(const Type& type) {
  for (const FixedKeyword& row : kFixedKeywords) {
    const bool same_class = type.kind != TypeKind::CooperativeMatrixNV ||
                            (is_float(row.type.scalar) == is_float(type.scalar) &&
                             is_signed_integer(row.type.scalar) == is_signed_integer(type.scalar));
    if (row.type.kind == type.kind && row.type.image == type.image && same_class) {
      return row.name.view();
    }
  }
  return {};
}

std::string image_name(const Type& type) {
  std::string name(spelling_of(type.scalar).prefix.view());
  for (const ImageStem& stem : kImageStems) {
    if (stem.kind == type.kind) {
      name += stem.text.view();
      name +=
          stem.has_dimensions ? kDimensionNames[static_cast<size_t>(type.image.dim)].view() : "";
    }
  }
  name += type.image.multisampled ? "MS" : "";
  name += type.image.arrayed ? "Array" : "";
  name += type.image.shadow ? "Shadow" : "";
  return name;
}

std::string parameterized_name(const Types& types, const Type& type) {
  std::string arguments;
  if (type.kind == TypeKind::CooperativeMatrixNV) {
    arguments = format("{}", bit_width(type.scalar));
  } else if (types[type.element].is(TypeKind::Spirv)) {
    arguments = "spirv_type";
  } else if (type.kind != TypeKind::TensorLayout && type.kind != TypeKind::TensorView) {
    arguments = spelling_of(type.scalar).name.view();
  }
  if (type.parameters.empty()) {
    arguments += ", " + extent_text(type.length);
  }
  for (const Extent parameter : types[type.parameters]) {
    arguments += (arguments.empty() ? "" : ", ") + extent_text(parameter);
  }
  return format("{}<{}>", fixed_name(type), arguments);
}

std::string array_name(const Types& types, const Names& names, TypeId type) {
  std::string lengths;
  for (; types[type].is(TypeKind::Array); type = types[type].element) {
    lengths +=
        types[type].is_unsized_array() ? "[]" : format("[{}]", extent_text(types[type].length));
  }
  return type_name(types, names, type) + lengths;
}

}  // namespace

std::string type_name(const Types& types, const Names& names, TypeId type) {
  const Type& shape = types[type];
  const ScalarSpelling& scalar = spelling_of(shape.scalar);
  const uint32_t rows = shape.length.value;
  // In the signature of a built-in function, a kind alone stands for any type of that kind.
  if (!shape.element && (shape.is(TypeKind::Array) || TypeKeyword{shape.kind}.takes_arguments())) {
    return std::string(shape.is(TypeKind::Array) ? "array" : fixed_name(shape));
  }
  switch (shape.kind) {
    case TypeKind::Error:
      return "<error>";
    case TypeKind::Scalar:
      return std::string(scalar.name.view());
    case TypeKind::Vector:
      return rows >= 2 && rows <= 4 && !shape.length.specialized
                 ? format("{}vec{}", scalar.prefix.view(), rows)
                 : parameterized_name(types, shape);
    case TypeKind::Matrix:
      return rows == shape.columns
                 ? format("{}mat{}", scalar.prefix.view(), rows)
                 : format("{}mat{}x{}", scalar.prefix.view(), shape.columns, rows);
    case TypeKind::Array:
      return array_name(types, names, type);
    case TypeKind::Struct:
    case TypeKind::Reference: {
      const Name name = types[shape.structure].name;
      return name ? std::string(names[name]) : "anonymous struct";
    }
    case TypeKind::Spirv:
      return "spirv_type";
    case TypeKind::String:
      return "string";
    case TypeKind::Function:
      return "function";
    default:
      break;
  }
  if (shape.is_image_like() && !shape.image.external) {
    return image_name(shape);
  }
  const bool has_arguments = TypeKeyword{.kind = shape.kind}.takes_arguments();
  return has_arguments ? parameterized_name(types, shape) : std::string(fixed_name(shape));
}

}  // namespace gliss::glsl

#include "reflect/glsl_names.h"

#include <cctype>
#include <string_view>

#include "base/format.h"
#include "base/static_table.h"
#include "ir/types.h"
#include "spirv/grammar.h"

namespace gliss::reflection {
namespace {

using ir::Op;
using spirv::Dim;

struct ScalarNames {
  InlineText<15> scalar;
  // Of the vectors, matrices and images.
  InlineText<7> prefix;
};

// In the order of ScalarType.
constexpr ScalarNames kScalarNames[kScalarTypeCount] = {
    {"bool", "b"},
    {"int8_t", "i8"},
    {"uint8_t", "u8"},
    {"int16_t", "i16"},
    {"uint16_t", "u16"},
    {"int", "i"},
    {"uint", "u"},
    {"int64_t", "i64"},
    {"uint64_t", "u64"},
    {"float16_t", "f16"},
    {"float", ""},
    {"double", "d"},
    {"bfloat16_t", "bf16"},
    {"floate5m2_t", "fe5m2"},
    {"floate4m3_t", "fe4m3"},
    {"floate3m2_t", "fe3m2"},
    {"floate2m3_t", "fe2m3"},
    {"floate2m1_t", "fe2m1"},
    {"floatue8m0_t", "fue8m0"},
    {"floatmxint8_t", "fmxint8"},
};

const ScalarNames& names_of(const ir::Module& module, ir::Value type) {
  const ScalarType scalar = ir::scalar_type_of(module, type).value_or(ScalarType::Float);
  return kScalarNames[static_cast<size_t>(scalar)];
}

std::string matrix_name(const ir::Module& module, ir::Value type) {
  const uint32_t columns = ir::part_count(module, type).value_or(0);
  const uint32_t rows = ir::component_count(module, ir::element_type(module, type));
  const std::string name = format("{}mat{}", names_of(module, type).prefix.view(), columns);
  return rows == columns ? name : format("{}x{}", name, rows);
}

std::string image_name(const ir::Module& module, const ir::ImageType& image, bool has_sampler) {
  const std::string_view prefix = names_of(module, image.sampled_type).prefix.view();
  const std::string_view multisampled = image.multisampled ? "MS" : "";
  if (image.dim == Dim::SubpassData) {
    return format("{}subpassInput{}", prefix, multisampled);
  }
  if (image.dim > Dim::Buffer) {
    return format("{}attachmentEXT", prefix);
  }
  // In the order of Dim.
  constexpr InlineText<7> kDimensions[] = {"1D", "2D", "3D", "Cube", "2DRect", "Buffer"};
  const std::string_view bare = image.sampled == 2 ? "image" : "texture";
  return format("{}{}{}{}{}{}", prefix, has_sampler ? "sampler" : bare,
                kDimensions[static_cast<size_t>(image.dim)].view(), multisampled,
                image.arrayed ? "Array" : "", has_sampler && image.depth == 1 ? "Shadow" : "");
}

}  // namespace

std::string glsl_type_name(const ir::Module& module, ir::Value type) {
  if (const std::optional<ir::ImageType> image = ir::image_type(module, type)) {
    return image_name(module, *image, module.op(type) == Op::TypeSampledImage);
  }
  switch (module.op(type)) {
    case Op::TypeBool:
    case Op::TypeInt:
    case Op::TypeFloat:
      return std::string(names_of(module, type).scalar.view());
    case Op::TypeVector:
      return format("{}vec{}", names_of(module, type).prefix.view(),
                    ir::component_count(module, type));
    case Op::TypeMatrix:
      return matrix_name(module, type);
    case Op::TypeStruct:
      return std::string(module.name(type));
    case Op::TypeSampler:
      return "sampler";
    case Op::TypeAccelerationStructureKHR:
      return "accelerationStructureEXT";
    case Op::TypeTensorARM:
      return "tensorARM";
    default:
      return std::string(spirv::name(module.op(type)));
  }
}

std::string glsl_format_name(spirv::ImageFormat format) {
  switch (format) {
    case spirv::ImageFormat::Unknown:
      return "";
    case spirv::ImageFormat::R11fG11fB10f:
      return "r11f_g11f_b10f";
    case spirv::ImageFormat::Rgb10a2ui:
      return "rgb10_a2ui";
    default:
      break;
  }
  // The other names are SPIR-V's, from CamelCase to snake_case.
  std::string name;
  for (const char letter :
       spirv::name(spirv::OperandKind::ImageFormat, static_cast<uint32_t>(format))) {
    if (std::isupper(letter) != 0 && !name.empty()) {
      name += '_';
    }
    name += static_cast<char>(std::tolower(letter));
  }
  return name;
}

}  // namespace gliss::reflection

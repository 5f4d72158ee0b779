// A type's keyword is a prefix for its scalar type and a suffix for its shape, so the several
// hundred keywords are decoded from two short tables.

#include "glsl/types/type_names.h"

#include "base/format.h"
#include "base/static_table.h"
#include "glsl/types/image_features.h"
#include "glsl/types/scalar_features.h"

namespace gliss::glsl {
namespace {

using enum ScalarType;

struct ScalarSpelling {
  InlineText<15> name;
  InlineText<7> prefix;
  ScalarType scalar = Float;
  bool has_matrices = false;
  bool has_images = false;
  // For a second spelling of a type, the extension that gives it.
  Ext alias = Ext::None;
};

// The first rows are in the order of ScalarType.
constexpr ScalarSpelling kScalarSpellings[] = {
    {"bool", "b", Bool},
    {"int8_t", "i8", Int8},
    {"uint8_t", "u8", Uint8},
    {"int16_t", "i16", Int16},
    {"uint16_t", "u16", Uint16},
    {"int", "i", Int, false, true},
    {"uint", "u", Uint, false, true},
    {"int64_t", "i64", Int64, false, true},
    {"uint64_t", "u64", Uint64, false, true},
    {"float16_t", "f16", Float16, true, true},
    {"float", "", Float, true, true},
    {"double", "d", Double, true},
    {"bfloat16_t", "bf16", BFloat16},
    {"floate5m2_t", "fe5m2", FloatE5M2},
    {"floate4m3_t", "fe4m3", FloatE4M3},
    {"floate3m2_t", "fe3m2", FloatE3M2},
    {"floate2m3_t", "fe2m3", FloatE2M3},
    {"floate2m1_t", "fe2m1", FloatE2M1},
    {"floatue8m0_t", "fue8m0", FloatUE8M0},
    {"floatmxint8_t", "fmxint8", FloatMxInt8},
    {"int32_t", "i32", Int, false, false, Ext::EXT_shader_explicit_arithmetic_types_int32},
    {"uint32_t", "u32", Uint, false, false, Ext::EXT_shader_explicit_arithmetic_types_int32},
    {"float32_t", "f32", Float, true, false, Ext::EXT_shader_explicit_arithmetic_types_float32},
    {"float64_t", "f64", Double, true, false, Ext::EXT_shader_explicit_arithmetic_types_float64},
};

struct FixedKeyword {
  InlineText<31> name;
  TypeKeyword type;
};

constexpr FixedKeyword fixed(InlineText<31> name, TypeKind kind, Availability availability,
                             ScalarType scalar = Float, ImageShape image = {}) {
  return {name, {.kind = kind, .scalar = scalar, .image = image, .availability = availability}};
}

constexpr Availability kVulkanOnly = kAlways.under(kVulkanRules);
constexpr Availability kIntegerMatrixNV = only(Ext::NV_integer_cooperative_matrix);

constexpr FixedKeyword kFixedKeywords[] = {
    fixed("void", TypeKind::Void, kAlways),
    fixed("sampler", TypeKind::Sampler, kVulkanOnly),
    fixed("samplerShadow", TypeKind::Sampler, kVulkanOnly, Float, {.shadow = true}),
    fixed("samplerExternalOES", TypeKind::CombinedSampler,
          only(Ext::OES_EGL_image_external) | Ext::OES_EGL_image_external_essl3, Float,
          {.external = true}),
    fixed("__samplerExternal2DY2YEXT", TypeKind::CombinedSampler, only(Ext::EXT_YUV_target), Float,
          {.external = true, .yuv = true}),
    {"atomic_uint",
     {.kind = TypeKind::AtomicCounter,
      .scalar = Uint,
      .availability = (since(420, 310) | Ext::ARB_shader_atomic_counters)
                          .under(kOpenGLRules | Rules::RelaxedVulkan),
      .reserved = since(420, 300)}},
    fixed("accelerationStructureEXT", TypeKind::AccelerationStructure,
          only(Ext::EXT_ray_tracing) | Ext::EXT_ray_query | Ext::NV_displacement_micromap),
    fixed("accelerationStructureNV", TypeKind::AccelerationStructure, only(Ext::NV_ray_tracing)),
    fixed("rayQueryEXT", TypeKind::RayQuery, only(Ext::EXT_ray_query)),
    fixed("hitObjectNV", TypeKind::HitObjectNV, only(Ext::NV_shader_invocation_reorder)),
    fixed("hitObjectEXT", TypeKind::HitObjectEXT, only(Ext::EXT_shader_invocation_reorder)),
    fixed("coopmat", TypeKind::CooperativeMatrix, only(Ext::KHR_cooperative_matrix)),
    fixed("fcoopmatNV", TypeKind::CooperativeMatrixNV, only(Ext::NV_cooperative_matrix)),
    fixed("icoopmatNV", TypeKind::CooperativeMatrixNV, kIntegerMatrixNV, Int),
    fixed("ucoopmatNV", TypeKind::CooperativeMatrixNV, kIntegerMatrixNV, Uint),
    fixed("coopvecNV", TypeKind::CooperativeVector, only(Ext::NV_cooperative_vector)),
    fixed("tensorARM", TypeKind::Tensor, only(Ext::ARM_tensors)),
    fixed("tensorLayoutNV", TypeKind::TensorLayout, only(Ext::NV_cooperative_matrix2)),
    fixed("tensorViewNV", TypeKind::TensorView, only(Ext::NV_cooperative_matrix2)),
    {"vector", {.kind = TypeKind::Vector, .rows = 0, .availability = only(Ext::EXT_long_vector)}},
};

struct ImageStem {
  InlineText<15> text;
  TypeKind kind = TypeKind::Error;
  bool has_dimensions = false;
};

constexpr ImageStem kImageStems[] = {
    {"sampler", TypeKind::CombinedSampler, true},
    {"texture", TypeKind::Texture, true},
    {"image", TypeKind::Image, true},
    {"subpassInput", TypeKind::SubpassInput},
    {"attachmentEXT", TypeKind::TileAttachment},
};

// In the order of ImageDim.
constexpr InlineText<7> kDimensionNames[] = {"1D", "2D", "3D", "Cube", "2DRect", "Buffer"};

// Every name in a shader is asked about, and most are no keyword. Their first letters tell.
class KeywordOpenings {
 public:
  constexpr KeywordOpenings() {
    for (const ScalarSpelling& spelling : kScalarSpellings) {
      add("", spelling.name.view());
      add(spelling.prefix.view(), "vec");
      add(spelling.prefix.view(), "mat");
      for (const ImageStem& stem : kImageStems) {
        add(spelling.prefix.view(), stem.text.view());
      }
    }
    for (const FixedKeyword& row : kFixedKeywords) {
      add("", row.name.view());
    }
  }

  bool may_open(std::string_view word) const {
    return word.size() >= kLength && is_used_[slot_of(word)];
  }

 private:
  static constexpr size_t kLength = 3;
  static constexpr size_t kSlots = 2048;

  static constexpr size_t slot_of(std::string_view word) {
    return hash_text(word.substr(0, kLength)) % kSlots;
  }

  constexpr void add(std::string_view prefix, std::string_view stem) {
    char opening[kLength] = {};
    for (size_t index = 0; index < kLength; ++index) {
      opening[index] = index < prefix.size() ? prefix[index] : stem[index - prefix.size()];
    }
    is_used_[slot_of({opening, kLength})] = true;
  }

  std::array<bool, kSlots> is_used_{};
};

constexpr KeywordOpenings kKeywordOpenings;

bool consume(std::string_view& word, std::string_view prefix) {
  const bool found =
      prefix.empty() || (word.starts_with(prefix.front()) && word.starts_with(prefix));
  word.remove_prefix(found ? prefix.size() : 0);
  return found;
}

bool is_lane_digit(char digit) { return digit >= '2' && digit <= '4'; }

TypeKeyword basic_keyword(const ScalarSpelling& spelling, TypeKind kind, char columns, char rows) {
  TypeKeyword keyword = {.kind = kind,
                         .scalar = spelling.scalar,
                         .columns = static_cast<uint8_t>(columns - '0'),
                         .rows = static_cast<uint8_t>(rows - '0'),
                         .availability = naming_availability(spelling.scalar)};
  if (spelling.alias != Ext::None) {
    keyword.availability = only(spelling.alias) | Ext::NV_gpu_shader5;
  } else if (kind == TypeKind::Matrix) {
    keyword.availability = arithmetic_availability(spelling.scalar);
  } else if (spelling.scalar == Double) {
    keyword.reserved = kAlways;
  }
  return keyword;
}

std::optional<TypeKeyword> decode_matrix(const ScalarSpelling& spelling, std::string_view size) {
  if (size.size() == 1 && is_lane_digit(size[0])) {
    return basic_keyword(spelling, TypeKind::Matrix, size[0], size[0]);
  }
  if (size.size() != 3 || !is_lane_digit(size[0]) || size[1] != 'x' || !is_lane_digit(size[2])) {
    return std::nullopt;
  }
  TypeKeyword keyword = basic_keyword(spelling, TypeKind::Matrix, size[0], size[2]);
  if (spelling.prefix.view().empty()) {
    keyword.availability = since(120, 300);
  }
  return keyword;
}

std::optional<ImageDim> consume_dimension(std::string_view& word) {
  // Backwards, so that "2DRect" is tried before "2D".
  for (size_t index = std::size(kDimensionNames); index-- > 0;) {
    if (consume(word, kDimensionNames[index].view())) {
      return static_cast<ImageDim>(index);
    }
  }
  return std::nullopt;
}

std::optional<TypeKeyword> decode_image(ScalarType texel, std::string_view word) {
  for (const ImageStem& stem : kImageStems) {
    if (!consume(word, stem.text.view())) {
      continue;
    }
    const std::optional<ImageDim> dim =
        stem.has_dimensions ? consume_dimension(word) : ImageDim::D2;
    ImageShape shape = {.dim = dim.value_or(ImageDim::D2)};
    shape.multisampled = consume(word, "MS");
    shape.arrayed = consume(word, "Array");
    shape.shadow = consume(word, "Shadow");
    return dim && word.empty() ? describe_image_type(stem.kind, texel, shape) : std::nullopt;
  }
  return std::nullopt;
}

std::optional<TypeKeyword> decode_shape(const ScalarSpelling& spelling, std::string_view word) {
  if (consume(word, "vec")) {
    if (word.size() != 1 || !is_lane_digit(word[0])) {
      return std::nullopt;
    }
    return basic_keyword(spelling, TypeKind::Vector, '1', word[0]);
  }
  if (spelling.has_matrices && consume(word, "mat")) {
    return decode_matrix(spelling, word);
  }
  return spelling.has_images ? decode_image(spelling.scalar, word) : std::nullopt;
}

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

std::optional<TypeKeyword> find_type_keyword(std::string_view word) {
  if (!kKeywordOpenings.may_open(word)) {
    return std::nullopt;
  }
  for (const ScalarSpelling& spelling : kScalarSpellings) {
    if (word == spelling.name.view()) {
      return basic_keyword(spelling, TypeKind::Scalar, '1', '1');
    }
    std::string_view rest = word;
    if (consume(rest, spelling.prefix.view())) {
      if (const std::optional<TypeKeyword> keyword = decode_shape(spelling, rest)) {
        return keyword;
      }
    }
  }
  for (const FixedKeyword& row : kFixedKeywords) {
    if (word == row.name.view()) {
      return row.type;
    }
  }
  return std::nullopt;
}

TypeId make_type(Types& types, const TypeKeyword& keyword) {
  switch (keyword.kind) {
    case TypeKind::Scalar:
    case TypeKind::Vector:
      return types.vector(keyword.scalar, keyword.rows);
    case TypeKind::Matrix:
      return types.matrix(keyword.scalar, keyword.columns, keyword.rows);
    default:
      return types.image(keyword.kind, keyword.scalar, keyword.image);
  }
}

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

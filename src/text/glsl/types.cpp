// These functions recurse as deeply as types nest, which the reader and the checker limit.
#include "text/glsl/types.h"

#include <utility>

#include "ir/types.h"
#include "text/glsl/constants.h"
#include "text/glsl/reserved.h"

namespace gliss::text::gl {
namespace {

struct ScalarSpelling {
  std::string_view name;
  // Of its vectors, matrices, samplers and images.
  std::string_view prefix;
};

ScalarSpelling spell_scalar(Context& context, ScalarType scalar) {
  switch (scalar) {
    case ScalarType::Bool:
      return {"bool", "b"};
    case ScalarType::Int:
      return {"int", "i"};
    case ScalarType::Uint:
      return {"uint", "u"};
    case ScalarType::Float:
      return {"float", ""};
    case ScalarType::Double:
      context.require(Feature::Doubles);
      return {"double", "d"};
    case ScalarType::Int64:
      context.require(Feature::Int64);
      return {"int64_t", "i64"};
    case ScalarType::Uint64:
      context.require(Feature::Int64);
      return {"uint64_t", "u64"};
    default:
      context.refuse(
          format("{}-bit {}", bit_width(scalar), is_float(scalar) ? "floats" : "integers"));
  }
}

std::string_view dimension_name(Context& context, const ir::ImageType& image) {
  switch (image.dim) {
    case spirv::Dim::Dim1D:
      context.require(Feature::DesktopTextures);
      return "1D";
    case spirv::Dim::Rect:
      context.require(Feature::DesktopTextures);
      return "2DRect";
    case spirv::Dim::Dim2D:
    case spirv::Dim::SubpassData:
      return "2D";
    case spirv::Dim::Dim3D:
      return "3D";
    case spirv::Dim::Cube:
      context.require(image.arrayed ? Feature::CubeArrays : Feature::Always);
      return "Cube";
    case spirv::Dim::Buffer:
      context.require(Feature::BufferTextures);
      return "Buffer";
    default:
      context.refuse("tile images");
  }
}

// A texture without a sampler, and an input attachment, are samplers that are only fetched from.
std::string opaque_name(Context& context, Value type) {
  const ir::Module& module = context.module;
  const ir::ImageType image = *ir::image_type(module, type);
  const bool is_storage = is_storage_image(module, type);
  const bool is_shadow = is_shadow_sampler(module, type);
  const ScalarType scalar =
      ir::scalar_type_of(module, image.sampled_type).value_or(ScalarType::Bool);
  if (scalar == ScalarType::Bool || bit_width(scalar) != 32) {
    context.refuse("images whose components do not have 32 bits");
  }
  const bool is_plane = image.dim == spirv::Dim::Dim2D || image.dim == spirv::Dim::SubpassData;
  const bool has_layers =
      is_plane || image.dim == spirv::Dim::Dim1D || image.dim == spirv::Dim::Cube;
  const bool can_compare = (has_layers || image.dim == spirv::Dim::Rect) && !image.multisampled &&
                           scalar == ScalarType::Float;
  if ((image.multisampled && !is_plane) || (image.arrayed && !has_layers) ||
      (is_shadow && !can_compare)) {
    context.refuse("this kind of image");
  }
  context.require(is_storage ? Feature::Images : Feature::Always);
  if (image.multisampled) {
    const Feature sampled =
        image.arrayed ? Feature::MultisampleArrays : Feature::MultisampleTextures;
    context.require(is_storage ? Feature::MultisampleImages : sampled);
  }
  std::string name =
      format("{}{}{}{}{}{}", spell_scalar(context, scalar).prefix, is_storage ? "image" : "sampler",
             dimension_name(context, image), image.multisampled ? "MS" : "",
             image.arrayed ? "Array" : "", is_shadow ? "Shadow" : "");
  if (!is_storage) {
    context.sampler_types.insert(name);
  }
  return name;
}

// Gives the name of an equal struct if there is one.
std::string declare_struct(Context& context, std::string_view wish, const std::string& members) {
  std::string& name = context.declared_names[join(wish, '{', members)];
  if (name.empty()) {
    name = context.identifiers.global(wish, "Struct");
    context.declarations.section(join("struct ", name, " {\n", members, "};\n"));
    context.declarations.separate();
  }
  return name;
}

std::string struct_name(Context& context, Value type) {
  Writer members;
  members.indent();
  write_members(context, type, members, [](uint32_t) { return std::string(); });
  return declare_struct(context, context.module.name(type), members.text());
}

// The type of the innermost elements, and the dimensions.
std::pair<std::string, std::string> split_array(Context& context, Value type) {
  std::string dimensions;
  while (ir::is_array(context.module, type)) {
    dimensions += dimension(context, type);
    const Value element = ir::element_type(context.module, type);
    if (wraps_elements(context, type)) {
      return {wrapper_name(context, element), dimensions};
    }
    type = element;
  }
  return {type_name(context, type), dimensions};
}

std::string spell_type(Context& context, Value type) {
  const ir::Module& module = context.module;
  switch (module.op(type)) {
    case Op::TypeVoid:
      return "void";
    case Op::TypeBool:
    case Op::TypeInt:
    case Op::TypeFloat:
    case Op::TypeVector: {
      const std::optional<ScalarType> scalar = ir::scalar_type_of(module, type);
      if (!scalar) {
        context.refuse("this type of number");
      }
      return vector_name(context, *scalar, ir::component_count(module, type));
    }
    case Op::TypeMatrix: {
      const ir::MatrixType matrix(module, type);
      // That checks the column's type.
      type_name(context, matrix.column());
      const uint32_t rows = ir::component_count(module, matrix.column());
      const std::string name =
          format("{}mat{}", spell_scalar(context, *ir::scalar_type_of(module, type)).prefix,
                 matrix.column_count());
      return rows == matrix.column_count() ? name : format("{}x{}", name, rows);
    }
    case Op::TypeArray:
    case Op::TypeRuntimeArray: {
      const auto [element, dimensions] = split_array(context, type);
      return element + dimensions;
    }
    case Op::TypeStruct:
      return struct_name(context, type);
    case Op::TypeImage:
    case Op::TypeSampledImage:
      return opaque_name(context, type);
    case Op::TypePointer:
      context.refuse("buffer references");
    case Op::TypeCooperativeMatrixKHR:
    case Op::TypeCooperativeMatrixNV:
      context.refuse("cooperative matrices");
    case Op::TypeAccelerationStructureKHR:
    case Op::TypeRayQueryKHR:
      context.refuse("ray tracing");
    default: {
      const std::string_view name = spirv::name(module.op(type));
      context.refuse(name.empty() ? "SPIR-V intrinsics" : format("the type '{}'", name));
    }
  }
}

}  // namespace

std::string vector_name(Context& context, ScalarType scalar, uint32_t components) {
  const ScalarSpelling spelling = spell_scalar(context, scalar);
  if (components > 4) {
    context.refuse("vectors of more than 4 components");
  }
  return components == 1
             ? std::string(spelling.name)
             : std::string(spelling.prefix) + "vec" + static_cast<char>('0' + components);
}

const std::string& type_name(Context& context, Value type) {
  if (const std::string* known = context.type_names.find(type)) {
    return *known;
  }
  std::string name = spell_type(context, type);
  return context.type_names[type] = std::move(name);
}

std::string declarator(Context& context, Value type, std::string_view name) {
  if (!ir::is_array(context.module, type)) {
    return join(type_name(context, type), ' ', name);
  }
  const auto [element, dimensions] = split_array(context, type);
  return join(element, ' ', name, dimensions);
}

std::string dimension(Context& context, Value array) {
  const Value length = ir::ArrayType(context.module, array).length();
  if (!length) {
    return "[]";
  }
  const std::optional<uint64_t> known = ir::constant_bits(context.module, length);
  if (const uint64_t count = context.defaults.lane(length).value_or(0);
      count == 0 || count > INT32_MAX) {
    context.refuse("an array whose length is not a positive 'int'");
  }
  return known ? format("[{}]", *known) : format("[{}]", constant(context, length).text);
}

bool wraps_elements(const Context& context, Value array) {
  return ir::is_array(context.module, array) &&
         ir::is_array(context.module, ir::element_type(context.module, array)) &&
         !context.has(Feature::ArraysOfArrays);
}

std::string wrapper_name(Context& context, Value inner) {
  return declare_struct(context, "Array",
                        "    " + declarator(context, inner, kWrappedArray) + ";\n");
}

const std::string& member_name(Context& context, Value structure, uint32_t member) {
  std::vector<std::string>& names = context.member_names[structure];
  if (names.empty()) {
    Identifiers identifiers(is_reserved_for_member);
    for (uint32_t each = 0; each < ir::StructType(context.module, structure).member_count();
         ++each) {
      std::string_view wish = context.module.name({structure, each});
      wish.remove_prefix(wish.starts_with("gl_") ? 3 : 0);
      names.push_back(identifiers.global(wish, "member"));
    }
  }
  return names[member];
}

void write_members(Context& context, Value structure, Writer& out,
                   const std::function<std::string(uint32_t member)>& qualify) {
  const ir::StructType type(context.module, structure);
  std::vector<Padding>& paddings = context.paddings[structure.index];
  // GLSL has no empty structs.
  if (type.member_count() == 0 && paddings.empty()) {
    paddings.emplace_back();
  }
  size_t next_padding = 0;
  for (uint32_t member = 0; member <= type.member_count(); ++member) {
    for (; next_padding < paddings.size() && paddings[next_padding].before == member;
         ++next_padding) {
      out.line(declarator(context, padding_type(context, paddings[next_padding]),
                          format("gliss_padding{}", next_padding)),
               ';');
    }
    if (member < type.member_count()) {
      out.line(qualify(member),
               declarator(context, type.member(member), member_name(context, structure, member)),
               ';');
    }
  }
}

Value padding_type(Context& context, Padding padding) {
  ir::Builder& builder = context.builder;
  const Value element = builder.vector_type(ScalarType::Float, padding.components);
  return padding.count == 1 ? element
                            : builder.array_type(element, builder.uint_constant(padding.count));
}

bool is_storage_image(const ir::Module& module, Value type) {
  const std::optional<ir::ImageType> image = ir::image_type(module, type);
  return image && image->sampled == 2 && image->dim != spirv::Dim::SubpassData;
}

bool is_shadow_sampler(const ir::Module& module, Value type) {
  return module.op(type) == Op::TypeSampledImage && ir::image_type(module, type)->depth == 1;
}

}  // namespace gliss::text::gl

#include "glsl/check/builtins/instances.h"

#include <algorithm>

#include "glsl/check/builtins/builtin_calls.h"

namespace gliss::glsl {
namespace {

using Form = TypePattern::Form;
using Component = TypePattern::Component;

Passing passing_of(Role role) {
  if (is_by_reference(role)) {
    return Passing::Reference;
  }
  if (role == Role::InOut) {
    return Passing::InOut;
  }
  return role == Role::Out ? Passing::Out : Passing::In;
}

TypeId sampler_type(Types& types, const TypePattern& pattern) {
  const ImageShape shape = {.dim = pattern.rows == 1 ? ImageDim::D1 : ImageDim::D2,
                            .arrayed = pattern.columns == 2};
  return types.image(TypeKind::CombinedSampler, ScalarType::Float, shape);
}

TypeId element_type(Types& types, const TypePattern& pattern, TypeId generic) {
  const Type shape = types[generic];
  const ScalarType scalar = pattern.scalar_for(shape.scalar);
  switch (pattern.form) {
    case Form::Fixed:
      return pattern.columns == 1 ? types.vector(scalar, pattern.rows)
                                  : types.matrix(scalar, pattern.columns, pattern.rows);
    case Form::Generic:
      return scalar == shape.scalar ? generic : types.with_scalar(generic, scalar);
    case Form::Column:
      return types.vector(scalar, shape.length.value);
    case Form::Row:
      return types.vector(scalar, shape.columns);
    case Form::Transposed:
      return types.matrix(scalar, shape.length.value, shape.columns);
    case Form::OfKind:
    case Form::AnyOfKind:
      return types.image(pattern.kind, scalar, {});
    case Form::Sampler:
      return sampler_type(types, pattern);
    case Form::ImageParams:
      break;
  }
  return {};
}

TypeId type_of_pattern(Types& types, const TypePattern& pattern, TypeId generic) {
  const TypeId element = element_type(types, pattern, generic);
  return pattern.length == 0 ? element : types.array(element, {pattern.length});
}

// Whether the parameter has the type of its argument, whatever the pattern spells.
bool follows_argument(const TypePattern& pattern, const Type& argument) {
  if (pattern.role == Role::Element || pattern.role == Role::ByteOffset) {
    return argument.is(TypeKind::Scalar) && is_integer(argument.scalar) &&
           argument.has(Trait::Bits64);
  }
  return pattern.form == Form::AnyOfKind &&
         (pattern.kind == TypeKind::Error || argument.is(pattern.kind));
}

// An atomic on float16_t vectors takes an image of floats, whose format has halves.
void add_image_params(Types& types, TypeId generic, const Type& given, Overload& overload) {
  const ScalarType scalar = types[generic].scalar;
  const ImageShape shape = given.is(TypeKind::Image) ? given.image : ImageShape{};
  const ScalarType texel = scalar == ScalarType::Float16 ? ScalarType::Float : scalar;
  overload.parameters.push_back({types.image(TypeKind::Image, texel, shape)});
  overload.parameters.push_back({types.vector(ScalarType::Int, texel_coordinate_lanes(shape))});
  if (shape.multisampled) {
    overload.parameters.push_back({types.scalar(ScalarType::Int)});
  }
}

Overload instantiate_signature(Types& types, const Signature& signature, TypeId generic,
                               std::span<const TypeId> arguments) {
  Overload overload;
  overload.result = type_of_pattern(types, signature.result, generic);
  for (size_t index = 0; index < signature.count; ++index) {
    if (index == signature.required && overload.parameters.size() == arguments.size()) {
      break;
    }
    const TypePattern& pattern = signature.parameters[index];
    if (pattern.form == Form::ImageParams) {
      const Type given = types[arguments.empty() ? TypeId{} : arguments[0]];
      add_image_params(types, generic, given, overload);
    } else if (index < arguments.size() && follows_argument(pattern, types[arguments[index]])) {
      overload.parameters.push_back({arguments[index], passing_of(pattern.role)});
      if (signature.result.form == Form::AnyOfKind && signature.result.kind == pattern.kind) {
        overload.result = arguments[index];
      }
    } else {
      overload.parameters.push_back(
          {type_of_pattern(types, pattern, generic), passing_of(pattern.role)});
    }
  }
  while (signature.is_variadic && overload.parameters.size() < arguments.size()) {
    overload.parameters.push_back({arguments[overload.parameters.size()]});
  }
  return overload;
}

TypeId type_of_value(Types& types, ScalarOrVector value) {
  return value.lanes == 0 ? types.simple(TypeKind::Void) : types.vector(value.scalar, value.lanes);
}

Parameter image_parameter(Context& context, ImageParameter parameter) {
  const TypeId type = type_of_value(context.types, parameter.type);
  switch (parameter.meaning) {
    case ImageArgument::Offsets:
      return {context.types.array(type, {4})};
    case ImageArgument::TexelOut:
      return {type, Passing::Out};
    case ImageArgument::FootprintOut:
      return {footprint_type(context, parameter.type.lanes), Passing::Out};
    default:
      return {type};
  }
}

Overload instantiate_access(Context& context, ImageAccess access, TypeId image,
                            std::span<const TypeId> arguments) {
  Types& types = context.types;
  const ImageSignature signature =
      image_signature(access, types[image], types[arguments.size() > 1 ? arguments[1] : TypeId{}]);
  const size_t most = 1 + signature.parameters.size();
  const size_t count = std::clamp(arguments.size(), most - signature.optional, most);
  Overload overload;
  overload.result = type_of_value(types, signature.result);
  overload.parameters.push_back({image});
  for (size_t index = 1; index < count; ++index) {
    overload.parameters.push_back(image_parameter(context, signature.parameters[index - 1]));
  }
  return overload;
}

TypeId deduce_outer_product(Types& types, std::span<const TypeId> arguments) {
  constexpr Shapes kShortVectors = {Shape::Vector2, Shape::Vector3, Shape::Vector4};
  const Type column = types[arguments.front()];
  const Type row = types[arguments.back()];
  if (!kShortVectors.has(shape_of(column)) || !kShortVectors.has(shape_of(row))) {
    return {};
  }
  return types.matrix(is_float(column.scalar) ? column.scalar : ScalarType::Float, row.length.value,
                      column.length.value);
}

// An argument of type T itself says more than one of T's shape over another scalar.
TypeId deduce_from_signature(Types& types, const Signature& signature,
                             std::span<const TypeId> arguments) {
  if (signature.parameters[0].form == Form::Column) {
    return deduce_outer_product(types, arguments);
  }
  const size_t skipped = signature.parameters[0].form == Form::ImageParams
                             ? image_argument_count(types[arguments[0]]) - 1
                             : 0;
  for (size_t index = 0; index < signature.count && index + skipped < arguments.size(); ++index) {
    const TypePattern& pattern = signature.parameters[index];
    if (pattern.form == Form::Generic && pattern.component == Component::Generic) {
      return arguments[index + skipped];
    }
  }
  // Only an atomic load from an image has no argument of type T.
  const Type first = types[arguments[0]];
  return first.is(TypeKind::Image) ? types.scalar(first.scalar) : TypeId{};
}

}  // namespace

TypeId footprint_type(Context& context, uint32_t dimensions) {
  TypeId& known = context.builtins.footprints[dimensions - 2];
  if (known) {
    return known;
  }
  Names& names = context.shader.names;
  const StructId structure = context.types.add_struct(
      {.name = names.intern(format("gl_TextureFootprint{}DNV", dimensions))});
  const auto add = [&](std::string_view member, uint32_t lanes) {
    context.types.add_member(structure, {.name = names.intern(member),
                                         .type = context.types.vector(ScalarType::Uint, lanes),
                                         .qualifiers = {.precision = Precision::High}});
  };
  add("anchor", dimensions);
  add("offset", dimensions);
  add("mask", 2);
  add("lod", 1);
  add("granularity", 1);
  known = context.types.struct_type(structure);
  return known;
}

bool is_generic(const BuiltinFunction& function) { return !function.family.scalars.empty(); }

TypeId deduce_generic(Context& context, const BuiltinFunction& function,
                      std::span<const TypeId> arguments) {
  if (arguments.empty()) {
    return {};
  }
  Types& types = context.types;
  const bool is_access = function.action.kind == ActionKind::Image;
  if (is_access && !takes_kind(function.action.image.operation, types[arguments[0]].kind)) {
    return {};
  }
  const TypeId generic =
      is_access ? arguments[0] : deduce_from_signature(types, function.signature, arguments);
  return function.family.shapes.has(shape_of(types[generic])) ? generic : TypeId{};
}

TypeId example_generic(Context& context, const BuiltinFunction& function, ScalarType scalar) {
  const Shape shape = *function.family.shapes.begin();
  if (shape <= Shape::Vector4) {
    return context.types.vector(scalar, static_cast<uint32_t>(shape) + 1);
  }
  return shape == Shape::SquareMatrix ? context.types.matrix(scalar, 2, 2) : TypeId{};
}

Overload instantiate(Context& context, const BuiltinFunction& function, TypeId generic,
                     std::span<const TypeId> arguments) {
  return function.action.kind == ActionKind::Image
             ? instantiate_access(context, function.action.image, generic, arguments)
             : instantiate_signature(context.types, function.signature, generic, arguments);
}

}  // namespace gliss::glsl

#include "ide/builtin_signatures.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/sort.h"
#include "glsl/types/type_names.h"
#include "glsl/types/type_spellings.h"
#include "ide/builtins.h"
#include "ide/describe.h"
#include "ide/type_words.h"

namespace gliss::ide {
namespace {

using glsl::ImageArgument;
using glsl::Role;
using glsl::Shape;
using Form = glsl::TypePattern::Form;

std::string_view prefix_of(ScalarType scalar) {
  return glsl::type_spellings::kScalarSpellings[static_cast<size_t>(scalar)].prefix.view();
}

// "genFType", "genI64Type".
std::string generic_type_name(ScalarType scalar) {
  std::string letters(scalar == ScalarType::Float ? "f" : prefix_of(scalar));
  letters[0] = static_cast<char>(letters[0] - 'a' + 'A');
  return format("gen{}Type", letters);
}

std::string_view direction_of(Role role) {
  if (role == Role::InOut || role == Role::Atomic) {
    return "inout ";
  }
  return role == Role::Out ? "out " : "";
}

std::string_view argument_name(ImageArgument meaning) {
  // In the order of ImageArgument.
  static constexpr InlineText<15> kNames[] = {
      "P",         "compare", "lod",        "sample",   "fragment",    "dPdx",
      "dPdy",      "offset",  "offsets[4]", "lodClamp", "granularity", "coarse",
      "footprint", "texel",   "data",       "comp",     "bias"};
  static_assert(std::size(kNames) == static_cast<size_t>(ImageArgument::Bias) + 1);
  return kNames[static_cast<size_t>(meaning)].view();
}

// The common ones first.
std::vector<ScalarType> scalars_of(const glsl::Language& language, const glsl::Family& family) {
  const glsl::Scalars usable = family.gate == glsl::ScalarGate::None
                                   ? family.scalars
                                   : family.scalars & arithmetic_scalars(language);
  std::vector<ScalarType> scalars;
  for (const ScalarType scalar : usable.empty() ? family.scalars : usable) {
    scalars.insert(scalar == ScalarType::Float ? scalars.begin() : scalars.end(), scalar);
  }
  return scalars;
}

}  // namespace

BuiltinSignatures::BuiltinSignatures(const glsl::Language& language, const BuiltinManual& manual)
    : language_(language), manual_(manual) {
  for (const TypeWord& word : available_types(language)) {
    if (glsl::Type{word.type.kind}.is_image_like() && word.type.scalar == ScalarType::Float) {
      images_.push_back(make_type(types_, word.type));
    }
  }
  // So that `sampler2D` leads.
  sort_stably(images_, {}, [&](glsl::TypeId id) {
    const glsl::ImageShape shape = types_[id].image;
    return std::tuple(shape.external, shape.dim != glsl::ImageDim::D2, id.index);
  });
}

std::vector<BuiltinSignatures::Overload> BuiltinSignatures::of(std::string_view name) {
  const std::vector<const glsl::BuiltinFunction*> rows = builtin_rows(name);
  const auto is_available = [&](const glsl::BuiltinFunction* row) {
    return language_.has(row->availability);
  };
  const bool has_any = std::ranges::any_of(rows, is_available);
  std::vector<Overload> all;
  for (const glsl::BuiltinFunction* row : rows) {
    if (!has_any || is_available(row)) {
      add_row(*row, all);
    }
  }
  std::vector<Overload> distinct;
  for (Overload& overload : all) {
    const auto is_same = [&](const Overload& earlier) {
      return earlier.signature.text == overload.signature.text;
    };
    if (std::ranges::none_of(distinct, is_same)) {
      distinct.push_back(std::move(overload));
    }
  }
  return distinct;
}

void BuiltinSignatures::add_row(const glsl::BuiltinFunction& function,
                                std::vector<Overload>& overloads) {
  if (function.action.kind == glsl::ActionKind::Image) {
    for (const glsl::TypeId image : images_) {
      if (takes_kind(function.action.image.operation, types_[image].kind) &&
          function.family.shapes.has(shape_of(types_[image]))) {
        overloads.push_back(image_overload(function, image));
      }
    }
  } else if (function.family.scalars.empty()) {
    overloads.push_back({signature_for(function, ScalarType::Float)});
  } else {
    for (const ScalarType scalar : scalars_of(language_, function.family)) {
      overloads.push_back({signature_for(function, scalar)});
    }
  }
}

BuiltinSignatures::Overload BuiltinSignatures::image_overload(const glsl::BuiltinFunction& function,
                                                              glsl::TypeId image) {
  const glsl::Type type = types_[image];
  const glsl::ImageSignature signature = image_signature(function.action.image, type, {});
  const bool has_integers = language_.has(glsl::since(130, 300)) && !type.image.shadow &&
                            !type.image.external && function.family.scalars.has(ScalarType::Int);
  const std::string_view any_texel = has_integers ? "g" : "";
  const auto value_text = [&](glsl::ScalarOrVector value, bool is_texel) {
    return value.lanes == 0 ? "void"
                            : format("{}{}", is_texel && value.lanes == 4 ? any_texel : "",
                                     type_text(types_.vector(value.scalar, value.lanes)));
  };
  SignatureWriter writer(format("{} {}", value_text(signature.result, true), function.name.view()));
  const bool is_sampler = type.is(glsl::TypeKind::CombinedSampler);
  writer.add(format("{}{} {}", any_texel, type_text(image), is_sampler ? "sampler" : "image"));
  size_t left = signature.parameters.size();
  for (const glsl::ImageParameter& parameter : signature.parameters) {
    if (left-- <= signature.optional) {
      writer.begin_optional();
    }
    const ImageArgument meaning = parameter.meaning;
    const bool is_texel = meaning == ImageArgument::TexelOut || meaning == ImageArgument::TexelIn;
    const std::string text = meaning == ImageArgument::FootprintOut
                                 ? format("out gl_TextureFootprint{}DNV", parameter.type.lanes)
                                 : value_text(parameter.type, is_texel);
    writer.add(format("{}{} {}", meaning == ImageArgument::TexelOut ? "out " : "", text,
                      argument_name(meaning)));
  }
  return {writer.finish(), type};
}

CallSignature BuiltinSignatures::signature_for(const glsl::BuiltinFunction& function,
                                               ScalarType scalar) {
  const glsl::Signature& signature = function.signature;
  const glsl::Shapes shapes = function.family.shapes;
  const std::vector<std::string_view> names =
      manual_.parameter_names(function.name.view(), signature.count);
  SignatureWriter writer(
      format("{} {}", pattern_text(signature.result, shapes, scalar), function.name.view()));
  for (size_t index = 0; index < signature.count; ++index) {
    const glsl::TypePattern& pattern = signature.parameters[index];
    if (index == signature.required) {
      writer.begin_optional();
    }
    if (pattern.form == Form::ImageParams) {
      writer.add("gimage image");
      writer.add("ivec P");
      continue;
    }
    writer.add(format("{}{}{}{}{}", direction_of(pattern.role),
                      pattern_text(pattern, shapes, scalar), index < names.size() ? " " : "",
                      index < names.size() ? names[index] : "",
                      pattern.length != 0 ? format("[{}]", pattern.length) : ""));
  }
  if (signature.is_variadic) {
    writer.add("...");
  }
  return writer.finish();
}

std::string BuiltinSignatures::pattern_text(const glsl::TypePattern& pattern, glsl::Shapes shapes,
                                            ScalarType generic) {
  const ScalarType scalar = pattern.scalar_for(generic);
  switch (pattern.form) {
    case Form::Fixed:
      return type_text(pattern.columns == 1 ? types_.vector(scalar, pattern.rows)
                                            : types_.matrix(scalar, pattern.columns, pattern.rows));
    case Form::Column:
    case Form::Row:
      return format("{}vec", prefix_of(scalar));
    case Form::OfKind:
    case Form::AnyOfKind:
      return pattern.kind == glsl::TypeKind::Error
                 ? "T"
                 : type_text(types_.image(pattern.kind, scalar, {}));
    case Form::Sampler:
      return format("sampler{}D{}", int{pattern.rows}, pattern.columns == 2 ? "Array" : "");
    default:
      break;
  }
  if (shapes.has_any({Shape::SquareMatrix, Shape::OblongMatrix})) {
    return format("{}mat", prefix_of(scalar));
  }
  if (shapes == Shape::CooperativeVector) {
    return "coopvecNV";
  }
  if (shapes == Shape::Scalar) {
    return type_text(types_.scalar(scalar));
  }
  return shapes.has(Shape::Scalar) ? generic_type_name(scalar) : format("{}vec", prefix_of(scalar));
}

std::string BuiltinSignatures::type_text(glsl::TypeId type) const {
  return type_name(types_, no_names_, type);
}

}  // namespace gliss::ide

#include "glsl/check/declarations/precision.h"

#include <algorithm>
#include <ranges>
#include <vector>

#include "glsl/check/body_state.h"

namespace gliss::glsl {
namespace {

// The type whose `precision` statement governs `type`.
TypeId governing_type(Types& types, TypeId type) {
  const TypeId element = types.without_arrays(type);
  const Type& shape = types[element];
  if (shape.is(TypeKind::Texture)) {
    return types.image(TypeKind::CombinedSampler, shape.scalar, shape.image);
  }
  if (shape.has(Trait::Opaque)) {
    return element;
  }
  return types.scalar(is_float(shape.scalar) ? ScalarType::Float : ScalarType::Int);
}

Precision predeclared_precision(const Context& context, const Type& type) {
  if (!context.language.is_es() || type.is(TypeKind::AtomicCounter)) {
    return Precision::High;
  }
  if (type.is(TypeKind::Scalar)) {
    if (context.stage() != Stage::Fragment) {
      return Precision::High;
    }
    return type.scalar == ScalarType::Int ? Precision::Medium : Precision::None;
  }
  const ImageShape& image = type.image;
  const bool is_basic_sampler = (image.dim == ImageDim::D2 || image.dim == ImageDim::Cube) &&
                                !image.arrayed && !image.multisampled && !image.shadow &&
                                !image.yuv;
  return type.is(TypeKind::CombinedSampler) && type.scalar == ScalarType::Float && is_basic_sampler
             ? Precision::Low
             : Precision::None;
}

// Desktop OpenGL accepts the qualifiers but gives them no meaning.
bool precision_matters(const Context& context) {
  return context.language.is_es() || context.language.follows(kVulkanRules);
}

void check_counter_precision(Context& context, Precision precision, TypeId type, Span span) {
  if (context.types[type].is(TypeKind::AtomicCounter) && precision != Precision::High &&
      context.language.is_es()) {
    // ESSL 3.20 section 4.7.4: a counter always has 32 bits.
    context.error(span, "counter-precision"_diag, "an atomic counter can only be 'highp'");
  }
}

}  // namespace

void set_default_precision(Context& context, Precision precision, TypeId type, Span type_span) {
  if (!type) {
    return;
  }
  // As glslc, which overlooks the brackets after an opaque type.
  if (context.types[type].is(TypeKind::Array) && context.types[type].has(Trait::Opaque) &&
      context.language.follows(kAsGlslc)) {
    context.diagnostics.pedantic(type_span, "default-precision-type"_diag,
                                 "an array has no default precision of its own");
    type = context.types.without_arrays(type);
  }
  if (context.types[type].is(TypeKind::Texture)) {
    type = governing_type(context.types, type);
  }
  if (!takes_precision(context.types, type) || governing_type(context.types, type) != type) {
    // GLSL 4.60 section 4.7.4: `float` and `int` stand for their vectors, their matrices and
    // `uint`.
    context.error(type_span, "default-precision-type"_diag,
                  "a default precision can be set only for 'float', 'int' and opaque "
                  "types, not '{}'",
                  context.type_name(type));
    return;
  }
  check_counter_precision(context, precision, type, type_span);
  context.body.default_precisions.push_back({type, precision});
}

Precision resolve_precision(Context& context, Precision written, TypeId type, Span span) {
  if (!takes_precision(context.types, type)) {
    const Type& element = context.types[context.types.without_arrays(type)];
    const bool is_other_number = element.is_basic() && element.scalar != ScalarType::Bool;
    if (written != Precision::None && type && !(is_other_number && !context.language.is_es())) {
      // GLSL 4.60 section 4.7.3: only numbers and opaque types have a precision. glslc counts a
      // tensor as a number, and does not look where the qualifiers mean nothing.
      const bool is_overlooked = element.is(TypeKind::Tensor) || !precision_matters(context);
      context.tolerate(is_overlooked ? kAsGlslc : RuleSet{}, span, "precision-not-allowed"_diag,
                       "'{}' cannot have a precision qualifier", context.type_name(type));
    }
    return Precision::None;
  }
  if (!precision_matters(context)) {
    return Precision::High;
  }
  const TypeId governing = governing_type(context.types, type);
  if (written != Precision::None) {
    check_counter_precision(context, written, governing, span);
    return written;
  }
  for (const auto& entry : std::views::reverse(context.body.default_precisions)) {
    if (entry.type == governing) {
      return entry.precision;
    }
  }
  const Precision predeclared = predeclared_precision(context, context.types[governing]);
  if (predeclared != Precision::None) {
    return predeclared;
  }
  std::vector<TypeId>& reported = context.body.reported_without_precision;
  if (std::find(reported.begin(), reported.end(), governing) == reported.end()) {
    reported.push_back(governing);
    // ESSL 3.20 section 4.7.4: a fragment shader's floats, and most opaque types, start without a
    // default.
    context
        .error(span, "precision-missing"_diag, "'{}' has no default precision here",
               context.type_name(type))
        .note({}, "add a qualifier, or 'precision mediump {};'", context.type_name(governing));
  }
  return Precision::Medium;
}

}  // namespace gliss::glsl

// Parses the notation of signature.h at build time. A mistake in a signature fails the build.
#pragma once

#include <cstdint>

#include "glsl/builtins/signature.h"

namespace gliss::glsl {
namespace signature_notation {

constexpr bool is_word_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_';
}

// Words are compared by hash, because compilers limit the steps of a constant evaluation.
struct Word {
  constexpr Word(const char* text) {
    for (; is_word_letter(text[size]); ++size) {
      stem_hash = hash;
      hash = hash * 131 + static_cast<uint64_t>(text[size]);
    }
  }

  uint64_t hash = 0;
  // Without the last letter.
  uint64_t stem_hash = 0;
  int size = 0;
};

template <typename Meaning>
struct Entry {
  Word word;
  Meaning meaning;
};

struct ScalarEntry {
  Word word;
  Word vector_stem;
  ScalarType scalar;
};

inline constexpr ScalarEntry kScalars[] = {
    {"float", "vec", ScalarType::Float},
    {"uint", "uvec", ScalarType::Uint},
    {"int", "ivec", ScalarType::Int},
    {"bool", "bvec", ScalarType::Bool},
    {"double", "dvec", ScalarType::Double},
    {"float16_t", "f16vec", ScalarType::Float16},
    {"int8_t", "i8vec", ScalarType::Int8},
    {"uint8_t", "u8vec", ScalarType::Uint8},
    {"int16_t", "i16vec", ScalarType::Int16},
    {"uint16_t", "u16vec", ScalarType::Uint16},
    {"int64_t", "i64vec", ScalarType::Int64},
    {"uint64_t", "u64vec", ScalarType::Uint64},
    {"bfloat16_t", "bf16vec", ScalarType::BFloat16},
    {"floate5m2_t", "fe5m2vec", ScalarType::FloatE5M2},
    {"floate4m3_t", "fe4m3vec", ScalarType::FloatE4M3},
    {"floate3m2_t", "fe3m2vec", ScalarType::FloatE3M2},
    {"floate2m3_t", "fe2m3vec", ScalarType::FloatE2M3},
    {"floate2m1_t", "fe2m1vec", ScalarType::FloatE2M1},
    {"floatue8m0_t", "fue8m0vec", ScalarType::FloatUE8M0},
    {"floatmxint8_t", "fmxint8vec", ScalarType::FloatMxInt8},
};

using Form = TypePattern::Form;
using Component = TypePattern::Component;

constexpr TypePattern generic(Form form) { return {.form = form, .component = Component::Generic}; }
constexpr TypePattern of_kind(TypeKind kind, ScalarType scalar = ScalarType::Float) {
  return {.form = Form::OfKind, .scalar = scalar, .kind = kind};
}
constexpr TypePattern any_of(TypeKind kind) { return {.form = Form::AnyOfKind, .kind = kind}; }

inline constexpr Entry<TypePattern> kTypes[] = {
    {"T", generic(Form::Generic)},
    {"S", generic(Form::Fixed)},
    {"void", of_kind(TypeKind::Void)},
    {"Column", generic(Form::Column)},
    {"Row", generic(Form::Row)},
    {"Transposed", generic(Form::Transposed)},
    {"IMAGE_PARAMS", {.form = Form::ImageParams}},
    {"mat4x3", {.rows = 3, .columns = 4}},
    {"sampler2D", {.form = Form::Sampler, .rows = 2}},
    {"sampler1DArray", {.form = Form::Sampler, .rows = 1, .columns = 2}},
    {"sampler2DArray", {.form = Form::Sampler, .rows = 2, .columns = 2}},
    {"atomic_uint", of_kind(TypeKind::AtomicCounter, ScalarType::Uint)},
    {"accelerationStructure", of_kind(TypeKind::AccelerationStructure)},
    {"rayQuery", of_kind(TypeKind::RayQuery)},
    {"hitObjectNV", of_kind(TypeKind::HitObjectNV)},
    {"hitObjectEXT", of_kind(TypeKind::HitObjectEXT)},
    {"string", of_kind(TypeKind::String)},
    {"any", any_of(TypeKind::Error)},
    {"array", any_of(TypeKind::Array)},
    {"function", any_of(TypeKind::Function)},
    {"coopmat", any_of(TypeKind::CooperativeMatrix)},
    {"coopmatNV", any_of(TypeKind::CooperativeMatrixNV)},
    {"coopvec", any_of(TypeKind::CooperativeVector)},
    {"tensor", any_of(TypeKind::Tensor)},
    {"tensorLayout", any_of(TypeKind::TensorLayout)},
    {"tensorView", any_of(TypeKind::TensorView)},
};

inline constexpr Entry<Component> kComponents[] = {
    {"signed", Component::Signed},
    {"unsigned", Component::Unsigned},
};

inline constexpr Entry<Role> kRoles[] = {
    {"splat", Role::Splat},
    {"out", Role::Out},
    {"const", Role::Constant},
    {"literal", Role::Literal},
    {"stream", Role::Stream},
    {"cluster", Role::ClusterSize},
    {"invocation", Role::InvocationId},
    {"committed", Role::Committed},
    {"scope", Role::Scope},
    {"storage", Role::Storage},
    {"semantics", Role::Semantics},
    {"payload", Role::Payload},
    {"callable", Role::CallableData},
    {"attribute", Role::HitObjectAttribute},
    {"atomic", Role::Atomic},
    {"interpolant", Role::Interpolant},
    {"ref", Role::Reference},
    {"inout", Role::InOut},
    {"element", Role::Element},
    {"offset", Role::ByteOffset},
    {"source", Role::Source},
    {"destination", Role::Destination},
};

inline constexpr Entry<ResultPrecision> kPrecisions[] = {
    {"lowp", ResultPrecision::Low},
    {"mediump", ResultPrecision::Medium},
    {"highp", ResultPrecision::High},
    {"firstp", ResultPrecision::OfFirstArgument},
};

inline constexpr Word kLongVector = "vector";

class Parser {
 public:
  constexpr explicit Parser(const char* text) : text_(text) {}

  constexpr void parse(Signature& signature);

 private:
  template <typename Meaning, size_t Size>
  constexpr bool accept_word(const Entry<Meaning> (&entries)[Size], Meaning& meaning) {
    const Word word(text_);
    for (const Entry<Meaning>& entry : entries) {
      if (entry.word.hash == word.hash) {
        meaning = entry.meaning;
        advance(word.size);
        return true;
      }
    }
    return false;
  }

  constexpr void parse_parameters(Signature& signature) {
    for (bool more = *text_ != ')' && *text_ != '['; more; more = accept(',')) {
      if (*text_ == '.') {
        signature.is_variadic = true;
        advance(3);
        return;
      }
      Role role = Role::In;
      accept_word(kRoles, role);
      TypePattern& parameter = signature.parameters[signature.count++];
      parameter = parse_type();
      parameter.role = role;
    }
  }

  constexpr TypePattern parse_type() {
    TypePattern type;
    if (!accept_word(kTypes, type)) {
      if (Word(text_).hash == kLongVector.hash) {
        return parse_long_vector();
      }
      type = parse_scalar_or_vector();
    }
    if (accept('<')) {
      if (!accept_word(kComponents, type.component)) {
        type.component = Component::Fixed;
        type.scalar = parse_scalar_or_vector().scalar;
      }
      expect('>');
    }
    if (text_[0] == '[' && text_[1] >= '1' && text_[1] <= '9') {
      type.length = static_cast<uint8_t>(text_[1] - '0');
      advance(2);
      expect(']');
    }
    return type;
  }

  constexpr TypePattern parse_long_vector() {
    advance(kLongVector.size);
    expect('<');
    const ScalarType scalar = parse_scalar_or_vector().scalar;
    expect(',');
    int lanes = 0;
    for (; *text_ >= '0' && *text_ <= '9'; advance(1)) {
      lanes = 10 * lanes + (*text_ - '0');
    }
    expect('>');
    return {.scalar = scalar, .rows = static_cast<uint8_t>(lanes)};
  }

  constexpr TypePattern parse_scalar_or_vector() {
    const Word word(text_);
    for (const ScalarEntry& entry : kScalars) {
      const bool is_vector = word.stem_hash == entry.vector_stem.hash;
      if (is_vector || word.hash == entry.word.hash) {
        const int lanes = is_vector ? text_[word.size - 1] - '0' : 1;
        advance(word.size);
        return {.scalar = entry.scalar, .rows = static_cast<uint8_t>(lanes)};
      }
    }
    throw "the signature names an unknown type";
  }

  constexpr bool accept(char punctuation) {
    if (*text_ != punctuation) {
      return false;
    }
    advance(1);
    return true;
  }

  constexpr void expect(char punctuation) {
    if (!accept(punctuation)) {
      throw "the signature is malformed";
    }
  }

  constexpr void advance(int letters) {
    text_ += letters;
    while (*text_ == ' ') {
      ++text_;
    }
  }

  const char* text_;
};

constexpr void Parser::parse(Signature& signature) {
  accept_word(kPrecisions, signature.precision);
  signature.result = parse_type();
  expect('(');
  parse_parameters(signature);
  signature.required = signature.count;
  if (accept('[')) {
    accept(',');
    parse_parameters(signature);
    expect(']');
  }
  expect(')');
}

}  // namespace signature_notation

consteval Signature::Signature(const char* text) { signature_notation::Parser(text).parse(*this); }

}  // namespace gliss::glsl

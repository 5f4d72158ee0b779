// GLSL's types. They are interned by Types, so two are the same when their ids are.
#pragma once

#include <cstdint>
#include <vector>

#include "base/flags.h"
#include "base/id.h"
#include "base/location.h"
#include "base/names.h"
#include "base/scalar_type.h"
#include "glsl/types/qualifiers.h"

namespace gliss::glsl {

struct Type;
struct Struct;

// The null TypeId is the type of an erroneous expression, which every check accepts in silence.
using TypeId = Id<Type>;
using StructId = Id<Struct>;

enum class TypeKind : uint8_t {
  Error,
  Void,
  Scalar,
  // Of any length under GL_EXT_long_vector.
  Vector,
  Matrix,
  Array,
  // A block's type too.
  Struct,
  // Points to the block in `structure`.
  Reference,
  // The kinds from CombinedSampler to TileAttachment have an `image` and a texel `scalar`.
  CombinedSampler,
  Texture,
  Image,
  SubpassInput,
  TileAttachment,
  // `sampler`, or with `image.shadow`, `samplerShadow`.
  Sampler,
  AtomicCounter,
  AccelerationStructure,
  RayQuery,
  HitObjectNV,
  HitObjectEXT,
  // Parameters: scope, rows, columns, use.
  CooperativeMatrix,
  // Parameters: scope, rows, columns.
  CooperativeMatrixNV,
  CooperativeVector,
  // Parameter: rank.
  Tensor,
  // Parameters: dimensions, clamp mode.
  TensorLayout,
  // Parameters: dimensions, whether it has dimensions of its own, the permutation.
  TensorView,
  // Declared with spirv_type(); `length.value` is the index of its SpirvType in the shader.
  Spirv,
  String,
  // The name of a function, passed as a callback.
  Function,
};

enum class ImageDim : uint8_t { D1, D2, D3, Cube, Rect, Buffer };

struct ImageShape {
  ImageDim dim = ImageDim::D2;
  bool arrayed = false;
  bool multisampled = false;
  bool shadow = false;
  // samplerExternalOES and __samplerExternal2DY2YEXT.
  bool external = false;
  bool yuv = false;

  friend constexpr bool operator==(ImageShape, ImageShape) = default;
};

// A length or another integer that is part of a type.
struct Extent {
  // For a specialised extent, its default. 0 as an array's length means unsized.
  uint32_t value = 0;
  // Set if specialisation can change the value.
  ExprId specialized;

  friend constexpr bool operator==(Extent, Extent) = default;
};

// What a type is or holds, at any depth.
enum class Trait : uint8_t {
  // Has no value that could be copied: samplers, images, atomic counters, ray queries and so on.
  Opaque,
  // Holds something that is not opaque.
  Data,
  AtomicCounter,
  SubpassInput,
  Array,
  UnsizedArray,
  SpecializedLength,
  Struct,
  Matrix,
  Bool,
  Integer,
  Bits64,
  Float16,
  Int16,
  Int8,
  Reference,
  // A constant of this type is not a list of lanes: cooperative types, references, SPIR-V types.
  Unfoldable,
  // A float for which is_storage_float() holds.
  StorageFloat,
  // One of those that is narrower than a byte, and so has no address.
  SubByteFloat,
  // A vector that only `vector<T, N>` can name.
  LongVector,
  // A cooperative type, a tensor layout or a tensor view, which have no layout in memory.
  Cooperative,
  // A block declared with `buffer_type`, which stands for a descriptor in a heap.
  BufferType,
};

struct Type {
  TypeKind kind = TypeKind::Error;
  // Of the components, or of an image's texels. An array has that of its elements.
  ScalarType scalar = ScalarType::Float;
  // More than 1 only for a matrix.
  uint8_t columns = 1;
  ImageShape image;
  // A vector's lanes, a matrix's rows, an array's elements; 1 for a scalar.
  Extent length;
  // What indexing gives: an array's element, a matrix's column, a vector's scalar.
  TypeId element;
  StructId structure;
  Slice<Extent> parameters;

  // The rest is derived, and no part of the type's identity.
  Flags<Trait> traits;
  // How deeply arrays and structs nest.
  uint16_t depth = 0;
  // The lanes in a constant of this type; saturates at UINT32_MAX.
  uint32_t lane_count = 0;

  bool is(TypeKind other) const { return kind == other; }
  bool has(Trait trait) const { return traits.has(trait); }
  bool is_scalar_or_vector() const { return kind == TypeKind::Scalar || kind == TypeKind::Vector; }
  // A scalar, a vector or a matrix.
  bool is_basic() const { return is_scalar_or_vector() || kind == TypeKind::Matrix; }
  bool is_image_like() const {
    return kind >= TypeKind::CombinedSampler && kind <= TypeKind::TileAttachment;
  }
  bool is_cooperative() const {
    return kind >= TypeKind::CooperativeMatrix && kind <= TypeKind::CooperativeVector;
  }
  bool is_cooperative_matrix() const {
    return kind == TypeKind::CooperativeMatrix || kind == TypeKind::CooperativeMatrixNV;
  }
  // These have no values, and live in local or private variables.
  bool is_ray_object() const {
    return kind >= TypeKind::RayQuery && kind <= TypeKind::HitObjectEXT;
  }
  bool is_unsized_array() const { return kind == TypeKind::Array && length == Extent{}; }
};

struct Member {
  Name name;
  TypeId type;
  Span span;
  // A block's member has inherited its block's storage and flags, matrix order and stream.
  Qualifiers qualifiers;
  // For an array sized by use: one more than its highest constant index.
  uint32_t implied_length = 0;
  // Where the source first names it.
  Span first_use;
};

// Structs are nominal: each declaration makes a new one.
struct Struct {
  // Null for an anonymous struct.
  Name name;
  Span span;
  std::vector<Member> members;
  bool is_block = false;
  // False for a reference type that has only been announced.
  bool is_complete = true;
  // A block's own qualifiers. For a reference type there is no variable to hold them.
  Qualifiers qualifiers;
};

}  // namespace gliss::glsl

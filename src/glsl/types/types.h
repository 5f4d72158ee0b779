// Owns and interns the types of one shader.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "base/hash_slots.h"
#include "base/id.h"
#include "glsl/types/type.h"

namespace gliss::glsl {

class Types {
 public:
  Types();

  // The reference lasts until the next type is made. Types are small: copy one to keep it.
  const Type& operator[](TypeId id) const { return types_[id]; }
  Struct& operator[](StructId id) { return structs_[id]; }
  const Struct& operator[](StructId id) const { return structs_[id]; }
  const Layout& operator[](LayoutId id) const { return layouts_[id]; }
  std::span<const Extent> operator[](Slice<Extent> slice) const { return parameters_[slice]; }

  // For kinds that need nothing more: Void, AtomicCounter, RayQuery and the like.
  TypeId simple(TypeKind kind);
  TypeId scalar(ScalarType scalar) { return vector(scalar, 1); }
  // One lane gives a scalar.
  TypeId vector(ScalarType scalar, uint32_t lanes) {
    const TypeId known = lanes <= 4 ? vectors_[static_cast<size_t>(scalar)][lanes - 1] : TypeId{};
    return known ? known : make_vector(scalar, lanes);
  }
  // `vector<T, N>`, which is a vector even with one lane.
  TypeId long_vector(ScalarType scalar, Extent lanes);
  TypeId matrix(ScalarType scalar, uint32_t columns, uint32_t rows);
  TypeId array(TypeId element, Extent length);
  TypeId image(TypeKind kind, ScalarType texel, ImageShape shape);
  TypeId cooperative_vector(ScalarType scalar, Extent lanes);
  // Cooperative matrices, tensors, tensor layouts and tensor views.
  TypeId parameterized(TypeKind kind, ScalarType scalar, std::span<const Extent> parameters);
  TypeId spirv_type(uint32_t index);
  // A cooperative matrix whose components are a `spirv_type`. Its `scalar` is one that has no
  // operators, since nothing is known of their arithmetic.
  TypeId matrix_of_spirv_type(TypeId component, std::span<const Extent> parameters);

  StructId add_struct(Struct declaration) { return structs_.add(std::move(declaration)); }
  // The name must be new to the struct.
  void add_member(StructId structure, const Member& member);
  std::optional<uint32_t> find_member(StructId structure, Name name) const;
  // Call once the members are known. Afterwards only the lengths of unsized members may change.
  TypeId struct_type(StructId structure);
  TypeId reference(StructId block);

  LayoutId add_layout(const Layout& layout) { return layouts_.add(layout); }

  // The same shape over another scalar type: for basic and cooperative types, and arrays of them.
  TypeId with_scalar(TypeId type, ScalarType scalar);
  TypeId without_arrays(TypeId type) const {
    while (types_[type].is(TypeKind::Array)) {
      type = types_[type].element;
    }
    return type;
  }
  // Over all dimensions, and at most 2^32. An unsized one counts as 1.
  uint64_t element_count(TypeId type) const;
  // How many members, elements, columns or components a value has.
  uint32_t part_count(TypeId type) const;
  // Of a struct, a block or a reference.
  std::span<const Member> members(TypeId type) const {
    return structs_[types_[type].structure].members;
  }
  bool is_block(TypeId type) const {
    return types_[type].is(TypeKind::Struct) && structs_[types_[type].structure].is_block;
  }

  // Opaque types, blocks and arrays without a size. An operation that gives one hands on its place.
  bool is_never_copied(TypeId type) const {
    return types_[type].traits.has_any({Trait::Opaque, Trait::UnsizedArray}) ||
           is_block(without_arrays(type));
  }

  Arena<Type>::Ids ids() const { return types_.ids(); }
  Arena<Struct>::Ids struct_ids() const { return structs_.ids(); }

 private:
  struct Slot {
    TypeId value;
    uint32_t hash = 0;
  };

  TypeId make_vector(ScalarType scalar, uint32_t lanes);
  TypeId intern(Type type, std::span<const Extent> parameters = {});
  void derive_traits(Type& type) const;

  Arena<Type> types_;
  Arena<Struct> structs_;
  Arena<Layout> layouts_;
  Pool<Extent> parameters_;
  HashSlots<Slot> slots_;
  // For the members past the first few, which a search finds faster.
  std::unordered_map<uint64_t, uint32_t> late_members_;
  std::array<std::array<TypeId, 4>, kScalarTypeCount> vectors_{};
};

}  // namespace gliss::glsl

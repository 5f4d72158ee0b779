// Questions about types and constants. Each accepts any value, and gives null, 0 or nullopt for one
// that the question does not fit.
#pragma once

#include <cstdint>
#include <optional>

#include "base/scalar_type.h"
#include "ir/module.h"
#include "ir/views.h"

namespace gliss::ir {

// The operands of an OpTypeImage.
struct ImageType {
  Value sampled_type;
  spirv::Dim dim = spirv::Dim::Dim2D;
  // 0 for no, 1 for yes, 2 for unknown.
  uint32_t depth = 0;
  bool arrayed = false;
  bool multisampled = false;
  // 1 for use with a sampler, 2 for a storage image or a subpass input.
  uint32_t sampled = 1;
  spirv::ImageFormat format = spirv::ImageFormat::Unknown;

  friend bool operator==(const ImageType&, const ImageType&) = default;
};

// Of an image or a sampled image.
std::optional<ImageType> image_type(const Module& module, Value type);

// Of a type for which is_storage_float() holds.
spirv::FPEncoding float_encoding(ScalarType scalar);

// The scalar of a scalar, vector, matrix or cooperative type.
std::optional<ScalarType> scalar_type_of(const Module& module, Value type);

// A vector's component, a matrix's column, an array's element, or the component of a cooperative
// matrix or vector.
Value element_type(const Module& module, Value type);
// The same, or member `index` of a struct.
Value part_type(const Module& module, Value type, uint64_t index);
// How many components, columns, elements or members. Unknown for a runtime array and for a size
// that specialisation sets.
std::optional<uint32_t> part_count(const Module& module, Value type);
// A vector's components, or else 1.
uint32_t component_count(const Module& module, Value type);

// Whether it is a struct whose last member is a runtime array.
bool ends_in_runtime_array(const Module& module, Value type);

inline bool is_array(const Module& module, Value type) {
  return module.op(type) == Op::TypeArray || module.op(type) == Op::TypeRuntimeArray;
}
// What remains once every array dimension is taken off.
Value without_arrays(const Module& module, Value type);
uint32_t array_stride(const Module& module, Value type);

inline bool is_pointer(const Module& module, Value type) {
  return module.op(type) == Op::TypePointer || module.op(type) == Op::TypeUntypedPointerKHR;
}
// Of a pointer type. Null for an untyped pointer.
inline Value pointee_type(const Module& module, Value type) {
  return module.op(type) == Op::TypePointer ? PointerType(module, type).pointee() : Value{};
}
// Of a pointer type.
inline std::optional<spirv::StorageClass> storage_class(const Module& module, Value type) {
  if (!is_pointer(module, type)) {
    return std::nullopt;
  }
  return PointerType(module, type).storage();
}

inline bool is_variable(Op op) { return op == Op::Variable || op == Op::UntypedVariableKHR; }
// The type that a variable, or any other pointer value, points at.
Value stored_type(const Module& module, Value pointer);

// What one vertex and one view have of an input or output, which is what takes locations.
Value located_type(const Module& module, const InterfaceVariable& varying);

bool is_spec_constant(Op op);

// The zero-extended bits of a scalar constant, with 0 and 1 for a bool. Specialisation constants
// have none.
std::optional<uint64_t> constant_bits(const Module& module, Value value);
// The same, but a scalar specialisation constant gives its default.
std::optional<uint64_t> default_bits(const Module& module, Value value);

}  // namespace gliss::ir

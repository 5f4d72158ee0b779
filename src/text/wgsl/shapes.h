// Finds a type that has, by WGSL's rules of layout, the offsets and strides that SPIR-V gives a
// buffer's contents, and that is atomic where the shader needs it. Most types serve as they are,
// with
// `@size` on some members. For the others:
//
//   float a[4], with a stride of 16      array<vec4f, 4>, of which only x is used
//   mat2, with columns 16 bytes apart    mat2x4f, of which only x and y are used
//   a row-major mat2x3                   mat3x2f
//   uvec2, where a component is atomic   array<atomic<u32>, 2>
//
// Only the rules that every implementation has are used (WGSL, "Address Space Layout Constraints").
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <tuple>
#include <vector>

#include "text/wgsl/context.h"

namespace gliss::text::wgsl {

// The members of a variable that are or hold the target of an atomic operation.
struct AtomicMembers {
  uint32_t member = 0;
  std::vector<AtomicMembers> inner;

  const AtomicMembers* find(uint32_t index) const;
  AtomicMembers& add(uint32_t index);
};

// How memory holds one part of a variable.
struct Shape {
  Value type;
  // Whether `type` is the shader's own, so that nothing below is needed to reach into it.
  bool is_direct = false;
  uint64_t size = 0;
  uint32_t alignment = 1;
  // For each member of a struct, its shape and its place in `type`. Otherwise the one shape of an
  // array's elements, a matrix's columns or rows, or a vector's components.
  std::vector<const Shape*> parts;
  std::vector<uint32_t> positions;
  bool is_transposed = false;
  // For a scalar: how many times to take part 0 of `type` to get to it.
  uint32_t depth = 0;
  bool is_atomic = false;
};

enum class LayoutRules : uint8_t { None, Storage, Uniform };

class Shapes {
 public:
  explicit Shapes(Context& context) : context_(context), module_(context.module) {}

  // Null if there is no such type. `atomics` is null if nothing in the variable is atomic.
  const Shape* of_variable(Value type, LayoutRules rules, const AtomicMembers* atomics);

  // The struct that stands for `atomic<T>`.
  Value atomic_type(Value scalar);

 private:
  struct Demand {
    LayoutRules rules = LayoutRules::None;
    const AtomicMembers* atomics = nullptr;
    // The distance to the next element, if it is in an array or a matrix.
    uint32_t stride = 0;
    uint32_t matrix_stride = 0;
    bool is_row_major = false;
  };
  using Key = std::tuple<uint32_t, LayoutRules, const AtomicMembers*, uint32_t, uint32_t, bool>;

  const Shape* find(Value type, const Demand& demand);
  const Shape* of_row(Value type, const Demand& demand);
  const Shape* of_matrix(Value type, const Demand& demand);
  const Shape* of_array(Value type, const Demand& demand);
  const Shape* of_struct(Value type, const Demand& demand);
  bool place_members(Value type, const Demand& demand, Shape& shape, std::vector<uint32_t>& sizes);
  Value copy_struct(Value type, const Shape& shape, size_t member_count);
  const Shape* keep(Shape shape) { return &shapes_.emplace_back(std::move(shape)); }

  Context& context_;
  ir::Module& module_;
  std::deque<Shape> shapes_;
  std::map<Key, const Shape*> known_;
  IdMap<ir::Instruction, Value> atomic_types_;
};

}  // namespace gliss::text::wgsl

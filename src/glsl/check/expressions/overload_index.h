// Finds, among a name's functions, those that a call could reach by implicit conversions.
//
// Generated code may overload one name for each of thousands of structs. A conversion changes only
// the scalar type of an argument, so functions are filed by the rest of their parameters' types.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "glsl/tree/shader.h"

namespace gliss::glsl {

class OverloadIndex {
 public:
  // Newest first, of the overloads that start at `newest`. May give some that are not viable.
  std::vector<FunctionId> find(const Shader& shader, FunctionId newest,
                               std::span<const TypeId> arguments);

 private:
  std::unordered_multimap<uint64_t, FunctionId> by_shape_;
  IdMap<Function, uint8_t> is_filed_;
};

}  // namespace gliss::glsl

#include "glsl/check/expressions/overload_index.h"

#include "base/hash.h"
#include "base/small_vector.h"
#include "base/sort.h"

namespace gliss::glsl {
namespace {

uint64_t hash_shapes(const Shader& shader, Name name, std::span<const TypeId> types) {
  uint64_t hash = hash_step(0, name.index);
  for (const TypeId id : types) {
    const Type& type = shader.types[id];
    hash = type.is_basic() ? hash_step(hash_step(hash, type.columns), type.length.value)
                           : hash_step(hash, id.index);
  }
  return hash;
}

// A variadic function is filed as if it took nothing, and is offered to every call.
uint64_t hash_shapes(const Shader& shader, FunctionId function) {
  SmallVector<TypeId> types;
  if (!shader[function].is_variadic) {
    for (const VariableId parameter : shader.parameters(function)) {
      types.push_back(shader[parameter].type);
    }
  }
  return hash_shapes(shader, shader[function].name, types);
}

}  // namespace

std::vector<FunctionId> OverloadIndex::find(const Shader& shader, FunctionId newest,
                                            std::span<const TypeId> arguments) {
  for (FunctionId function = newest; function && is_filed_.get(function) == 0;
       function = shader[function].next_overload) {
    by_shape_.emplace(hash_shapes(shader, function), function);
    is_filed_[function] = 1;
  }
  const Name name = shader[newest].name;
  std::vector<FunctionId> found;
  for (const uint64_t hash :
       {hash_shapes(shader, name, arguments), hash_shapes(shader, name, {})}) {
    for (auto [entry, end] = by_shape_.equal_range(hash); entry != end; ++entry) {
      if (shader[entry->second].name == name) {
        found.push_back(entry->second);
      }
    }
  }
  sort_stably(found, [](FunctionId left, FunctionId right) { return left.index > right.index; });
  return found;
}

}  // namespace gliss::glsl

// The two kinds of part that the type of a loose uniform can have.
#pragma once

#include <cstdint>

#include "ir/module.h"

namespace gliss::ir {

class UniformTypes {
 public:
  explicit UniformTypes(const Module& module) : module_(module) {}

  // Whether it holds any scalar, vector, matrix or buffer reference.
  bool has_data(Value type) { return summary(type).has_data; }
  // How many samplers, images and blocks it declares. An array of them counts once.
  uint64_t descriptor_count(Value type) { return summary(type).descriptors; }

  // For a member of a struct, how many members with data and how many descriptors come before it.
  struct Position {
    uint32_t data_member = 0;
    uint64_t descriptor = 0;
  };
  Position position_of(Value type, uint64_t member);

 private:
  struct Summary {
    bool is_known = false;
    bool has_data = false;
    uint64_t descriptors = 0;
  };

  Summary summary(Value type);

  const Module& module_;
  IdMap<Instruction, Summary> summaries_;
};

}  // namespace gliss::ir

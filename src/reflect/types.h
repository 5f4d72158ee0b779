// Describes a module's types, and collects the structs among them.
#pragma once

#include <cstdint>
#include <vector>

#include "gliss/reflect.h"
#include "ir/layout.h"
#include "ir/module.h"

namespace gliss::reflection {

Number to_number(ScalarType scalar, eval::Lane lane);

class TypeDescriber {
 public:
  TypeDescriber(const ir::Module& module, ir::Layouts& layouts)
      : module_(module), layouts_(layouts) {}

  Type describe(ir::Value type);
  // A variable or a member, whose type is `type`, with its own name and decorations.
  Declaration describe(ir::Subject subject, ir::Value type);

  // The structs that the types described so far refer to, at any depth. Call it last.
  std::vector<Struct> take_structs();

 private:
  ArrayDimension describe_dimension(ir::Value array);
  uint32_t struct_index(ir::Value type);

  const ir::Module& module_;
  ir::Layouts& layouts_;
  std::vector<ir::Value> struct_types_;
  // One more than the position in struct_types_.
  IdMap<ir::Instruction, uint32_t> struct_numbers_;
};

}  // namespace gliss::reflection

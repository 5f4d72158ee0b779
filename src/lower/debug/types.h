// GLSL's types as NonSemantic.Shader.DebugInfo.100 describes them.
//
// A struct has one description for all its SPIR-V types, marked as having no known layout. The
// layout of a block is in the decorations of its SPIR-V type.
#pragma once

#include <cstdint>

#include "lower/context.h"
#include "lower/debug/unit.h"

namespace gliss::lower {

class DebugTypes {
 public:
  DebugTypes(Context& context, DebugUnit& unit) : context_(context), unit_(unit) {}

  // OpTypeVoid for `void`.
  Value describe(TypeId type);

 private:
  Value make(TypeId type);
  Value basic(TypeId type);
  Value array(const glsl::Type& shape);
  Value reference(glsl::StructId block);
  Value structure(glsl::StructId id);
  Value without_members(Value name, Span span, spirv::DebugInfoFlags flags);
  uint64_t bits(TypeId type);

  Context& context_;
  DebugUnit& unit_;
  IdMap<glsl::Type, Value> types_;
  IdMap<glsl::Struct, Value> structs_;
  // The structs whose members are being described, outermost first.
  SmallVector<glsl::StructId> open_structs_;
};

}  // namespace gliss::lower

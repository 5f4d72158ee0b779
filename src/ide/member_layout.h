// Where the members of blocks lie in memory, and those of the structs that blocks hold.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "glsl/types/footprints.h"
#include "ide/analyzed_shader.h"

namespace gliss::ide {

struct MemberPlace {
  // From the start of its own struct or block.
  uint64_t offset = 0;
  // 0 for an array that takes the rest of a buffer.
  uint64_t size = 0;
  // Of an array.
  std::optional<uint64_t> stride;

  friend bool operator==(const MemberPlace&, const MemberPlace&) = default;
};

struct StructLayout {
  glsl::MemoryRules rules;
  std::vector<MemberPlace> members;
  uint64_t size = 0;
};

class MemberLayouts {
 public:
  explicit MemberLayouts(const AnalyzedShader& shader);

  // A struct has one for each set of rules that some block lays it out by. There is none where a
  // type has an error, or where the driver chooses the offsets.
  std::span<const StructLayout> of(glsl::StructId structure) { return layouts_[structure]; }

 private:
  void lay_out(glsl::StructId structure, glsl::MemoryRules rules);

  const glsl::Types& types_;
  glsl::Footprints footprints_;
  IdMap<glsl::Struct, std::vector<StructLayout>> layouts_;
};

std::string_view packing_name(layout::Packing packing);

}  // namespace gliss::ide

// The oldest version of SPIR-V that can have a feature, in its core or by an extension.
#pragma once

#include <cstdint>
#include <string_view>

#include "gliss/target.h"
#include "spirv/grammar.h"

namespace gliss::spirv {

struct LeastVersion {
  // Of SPIR-V 1.
  uint32_t minor = 0;
  // The name of the instruction, enumerant or extension that sets the bound.
  std::string_view feature;

  bool is_met_by(SpirvVersion version) const {
    return minor <= (static_cast<uint32_t>(version) >> 8U & 0xFFU);
  }
};

LeastVersion least_version(Extension extension);
// For the entry by itself, whatever capabilities enable it.
LeastVersion own_least_version(const Entry& entry);
// For the entry and the least demanding of the capabilities that enable it. Null asks for nothing.
LeastVersion least_version(const Entry* entry);

}  // namespace gliss::spirv

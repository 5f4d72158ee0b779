// Collects what a module needs, and settles each choice among alternatives once all is known.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/small_vector.h"
#include "ir/module.h"
#include "spirv/grammar.h"
#include "spirv/versions.h"

namespace gliss::ir {

class Needs {
 public:
  explicit Needs(const Module& module);

  void add(spirv::Capability capability);
  void add(spirv::Extension extension);
  // What the grammar asks for an instruction or an enumerant. Null asks for nothing.
  void add(const spirv::Entry* entry);
  template <typename Enum>
  void add(spirv::OperandKind kind, Enum value) {
    add(spirv::find_enumerant(kind, static_cast<uint32_t>(value)));
  }
  // The list must outlive this object.
  void add_one_of(std::span<const spirv::Capability> alternatives);

  // Whether it has been added, or is declared implicitly by one that has.
  bool has(spirv::Capability capability) const;

  // A choice falls on an alternative that is needed anyway; or else on one that the module prefers;
  // or else on the most widely supported.
  Requirements settle() &&;

 private:
  bool is_allowed(spirv::Capability capability) const;
  void require_version(spirv::LeastVersion least) const;
  void add_extensions_of(const spirv::Entry& entry);
  void settle_capability(std::span<const spirv::Capability> alternatives);
  void settle_extension(std::span<const spirv::Extension> alternatives);

  const Module& module_;
  Requirements result_;
  SmallVector<spirv::Capability, 32> enabled_;
  // All that a module with closed requirements may have.
  SmallVector<spirv::Capability, 32> allowed_;
  SmallVector<std::span<const spirv::Capability>, 8> capability_choices_;
  SmallVector<std::span<const spirv::Extension>, 8> extension_choices_;
};

}  // namespace gliss::ir

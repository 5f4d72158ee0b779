// What the source said of a module's inputs, outputs and resources that decorations cannot say.
//
// The lowering fills it in when a pass will need it, and a pass that adds or replaces a variable
// keeps it up to date. Passes go by these records, and never by debug names.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/id.h"
#include "base/interface_role.h"
#include "base/location.h"
#include "gliss/options.h"
#include "ir/instruction.h"

namespace gliss::ir {

struct InterfaceMember {
  std::string name;
  InterfaceRole role = InterfaceRole::None;
};

// A function that a subroutine uniform can choose, and the value that chooses it.
struct SubroutineChoice {
  std::string name;
  uint32_t index = 0;
};

struct InterfaceVariable {
  // The position of a variable that no declaration stands for.
  static constexpr uint32_t kAdded = UINT32_MAX;

  // Erased, or private, once a pass has taken it out of the interface.
  Value variable;
  // What another stage and the host know it by: for a block, the block's name.
  std::string name;
  InterfaceRole role = InterfaceRole::None;
  // Set for a descriptor.
  std::optional<ResourceKind> resource;
  Span span;
  // Among the source's global declarations.
  uint32_t position = kAdded;
  // Whether code that the entry point can reach names it, even if that code never runs.
  bool is_statically_used = false;
  // Its outer arrays that take no locations: one with an element for each vertex or primitive, and
  // inside that one with an element for each view.
  bool is_per_vertex = false;
  bool is_per_view = false;
  // For a block of built-ins that has members which SPIR-V lacks.
  std::vector<InterfaceMember> members;
  // The binding that the source wrote, if that was one of OpenGL's and not of Vulkan's.
  std::optional<uint32_t> gl_binding;
  // The same for the location of an attribute, if it had to move.
  std::optional<uint32_t> gl_location;
  std::vector<SubroutineChoice> subroutines;
};

// What transform feedback captures under one of OpenGL's names. Offsets and strides are in bytes.
struct Capture {
  std::string name;
  Value type;
  uint32_t buffer = 0;
  uint32_t offset = 0;
  uint32_t stride = 0;
};

// A uniform that the source declared outside any block, and where its parts have gone.
struct LooseUniform {
  // Erased once all its parts have moved.
  Value variable;
  std::string name;
  Span span;
  Value type;
  Value initializer;
  std::optional<uint32_t> location;
  std::vector<SubroutineChoice> subroutines;
  bool is_counter = false;
  // The variable that holds its values or counters, and their member in it.
  Value block;
  uint32_t member = 0;
  // A variable for each sampler or image that its type declares, in order.
  std::vector<Value> descriptors;
};

class Interface {
 public:
  // References to records last until the next call.
  void add(InterfaceVariable record) {
    const Value variable = record.variable;
    records_.push_back(std::move(record));
    numbers_[variable] = static_cast<uint32_t>(records_.size());
  }

  // Null for a variable without a record, such as a built-in that a pass has added.
  const InterfaceVariable* find(Value variable) const {
    const uint32_t number = numbers_.get(variable);
    return number != 0 ? &records_[number - 1] : nullptr;
  }
  InterfaceRole role(Value variable) const {
    const InterfaceVariable* record = find(variable);
    return record != nullptr ? record->role : InterfaceRole::None;
  }

  // In the order that they were added, which for the source's own is that of declaration.
  std::span<InterfaceVariable> records() { return records_; }
  std::span<const InterfaceVariable> records() const { return records_; }

  std::vector<LooseUniform> loose_uniforms;
  // These two are for the OpenGL dialects. The names are those of the members of each struct type
  // in an output, by the type's index.
  std::vector<Capture> captures;
  std::map<uint32_t, std::vector<std::string>> member_names;

 private:
  std::vector<InterfaceVariable> records_;
  // One more than the position in records_.
  IdMap<Instruction, uint32_t> numbers_;
};

}  // namespace gliss::ir

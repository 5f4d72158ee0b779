// The view of the instructions that sample, fetch, gather, read or write an image. They differ in
// what stands between the coordinate and the optional image operands.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "ir/views.h"

namespace gliss::ir {

enum class ImageAction : uint8_t {
  SampleImplicitLod,
  SampleExplicitLod,
  Fetch,
  Gather,
  Read,
  Write
};

// What an opcode says about an access.
struct ImageOpcode {
  Op op = Op::Nop;
  ImageAction action = ImageAction::Fetch;
  // It has a depth reference.
  bool compares = false;
  // The coordinate has a divisor after its other components.
  bool projects = false;
  // The result is a struct of a residency code and the texel.
  bool is_sparse = false;
};

// Nothing unless ImageAccess is a view of the opcode.
std::optional<ImageOpcode> image_opcode(Op op);

class ImageAccess : public View<> {
 public:
  static constexpr size_t kImage = 0;
  static constexpr size_t kCoordinate = 1;

  explicit ImageAccess(const Instruction& instruction);
  ImageAccess(const Module& module, Value value) : ImageAccess(module[value]) {}

  const ImageOpcode& opcode() const { return opcode_; }
  // A sampled image, if the access samples or gathers.
  Value image() const { return at(kImage); }
  Value coordinate() const { return at(kCoordinate); }
  // Each is null if the opcode has none.
  Value depth_reference() const { return opcode_.compares ? at(kExtra) : Value{}; }
  Value gathered_component() const { return gathers_component() ? at(kExtra) : Value{}; }
  Value written_texel() const {
    return opcode_.action == ImageAction::Write ? at(kExtra) : Value{};
  }
  // Of an OpImageGatherQCOM.
  Value gather_mode() const { return at(kExtra + 1); }

  // Where the mask of spirv::ImageOperands is, or would be.
  size_t mask_index() const;
  uint32_t mask() const { return mask_index() < size() ? literal_at(mask_index()) : 0; }
  bool has(spirv::ImageOperands bits) const { return spirv::has_any(mask(), bits); }
  // The values that belong to one bit of the mask: two for Grad, and none if it is not set.
  std::span<const Value> parameters(spirv::ImageOperands bit) const;

 private:
  static constexpr size_t kExtra = 2;

  bool gathers_component() const {
    return opcode_.action == ImageAction::Gather && !opcode_.compares;
  }

  ImageOpcode opcode_;
};

}  // namespace gliss::ir

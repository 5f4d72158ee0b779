// What a declaration says about a variable or member besides its type, with defaults applied.
#pragma once

#include <cstdint>
#include <optional>

#include "base/flags.h"
#include "base/id.h"
#include "layout/packing.h"
#include "spirv/enums.h"

namespace gliss::glsl {

struct Expr;
using ExprId = Id<Expr>;

enum class Storage : uint8_t {
  Local,
  Parameter,
  Global,
  In,
  Out,
  Uniform,
  Buffer,
  Shared,
  TaskPayload,
  RayPayload,
  RayPayloadIn,
  HitAttribute,
  CallableData,
  CallableDataIn,
  HitObjectAttributeNV,
  HitObjectAttributeEXT,
  TileImage,
  ResourceHeap,
  SamplerHeap,
};

// Whether a variable belongs to one invocation, and nothing outside it gives or takes its value.
constexpr bool is_private(Storage storage) {
  return storage == Storage::Local || storage == Storage::Parameter || storage == Storage::Global;
}

constexpr bool is_heap(Storage storage) {
  return storage == Storage::ResourceHeap || storage == Storage::SamplerHeap;
}

// Ordered, so that an operation's precision is the maximum of its operands'.
enum class Precision : uint8_t { None, Low, Medium, High };

enum class Qualifier : uint8_t {
  Const,
  // A parameter's direction; `inout` has both.
  CopyIn,
  CopyOut,
  Flat,
  Smooth,
  NoPerspective,
  ExplicitInterpolation,
  PerVertex,
  Centroid,
  Sample,
  Patch,
  PerPrimitive,
  PerView,
  PerTask,
  Invariant,
  Precise,
  NonUniform,
  Coherent,
  DeviceCoherent,
  QueueFamilyCoherent,
  WorkgroupCoherent,
  SubgroupCoherent,
  ShaderCallCoherent,
  NonPrivate,
  Volatile,
  Restrict,
  ReadOnly,
  WriteOnly,
  Nontemporal,
  SpirvByReference,
  SpirvLiteral,
};

using QualifierSet = Flags<Qualifier, uint32_t>;

inline constexpr QualifierSet kInterpolationQualifiers = {
    Qualifier::Flat, Qualifier::Smooth, Qualifier::NoPerspective, Qualifier::ExplicitInterpolation,
    Qualifier::PerVertex};
inline constexpr QualifierSet kAuxiliaryQualifiers = {Qualifier::Centroid, Qualifier::Sample,
                                                      Qualifier::Patch};
inline constexpr QualifierSet kMeshQualifiers = {Qualifier::PerPrimitive, Qualifier::PerView,
                                                 Qualifier::PerTask};
inline constexpr QualifierSet kCoherenceQualifiers = {
    Qualifier::Coherent,          Qualifier::DeviceCoherent,   Qualifier::QueueFamilyCoherent,
    Qualifier::WorkgroupCoherent, Qualifier::SubgroupCoherent, Qualifier::ShaderCallCoherent};
inline constexpr QualifierSet kMemoryQualifiers =
    kCoherenceQualifiers | QualifierSet{Qualifier::NonPrivate, Qualifier::Volatile,
                                        Qualifier::Restrict,   Qualifier::ReadOnly,
                                        Qualifier::WriteOnly,  Qualifier::Nontemporal};

// A SPIR-V decoration or execution mode that needs no more thought from the lowering.
struct DecorationOrMode {
  enum class OperandKind : uint8_t { Literals, Ids, Strings };

  // A spirv::Decoration or spirv::ExecutionMode, possibly one that the grammar lacks.
  uint32_t code = 0;
  OperandKind operand_kind = OperandKind::Literals;
  // Constant or String expressions; with OperandKind::Ids, specialised ones too.
  Slice<ExprId> operands;
};

enum class MatrixOrder : uint8_t { Inherited, ColumnMajor, RowMajor };

enum class LayoutFlag : uint8_t {
  PushConstant,
  ShaderRecord,
  BufferReference,
  TileAttachment,
  DescriptorHeap,
  Yuv,
  BufferType,
  // `shared` or `packed`, whose offsets the shader cannot rely on.
  UnspecifiedPacking,
  // An input of a geometry shader that goes on to the next stage without any code.
  Passthrough,
};

using LayoutFlags = Flags<LayoutFlag, uint16_t>;

struct Layout {
  using Number = std::optional<uint32_t>;

  Number location;
  Number component;
  Number index;
  Number set;
  Number binding;
  Number offset;
  Number align;
  Number input_attachment_index;
  Number constant_id;
  Number stream;
  // After checking, these three are set only on what is captured, or on a block that holds such.
  Number xfb_buffer;
  Number xfb_offset;
  Number xfb_stride;
  Number buffer_reference_align;
  // From `descriptor_stride` or `descriptor_size`: the bytes that a descriptor takes in its heap.
  Number descriptor_size;
  // A constant, or a variable that the shader cannot write.
  ExprId heap_offset;
  std::optional<spirv::BuiltIn> builtin;
  // From spirv_storage_class().
  std::optional<spirv::StorageClass> storage_class;
  spirv::ImageFormat format = spirv::ImageFormat::Unknown;
  // Set on every block that lies in memory.
  std::optional<layout::Packing> packing;
  MatrixOrder order = MatrixOrder::Inherited;
  LayoutFlags flags;
  Slice<DecorationOrMode> decorations;

  bool concerns_memory() const {
    return packing || offset || align || order != MatrixOrder::Inherited;
  }
};

// The null LayoutId gives a Layout with nothing set. Layouts are shared, so never edit one in
// place.
using LayoutId = Id<Layout>;

struct Qualifiers {
  Storage storage = Storage::Local;
  Precision precision = Precision::None;
  QualifierSet flags;
  LayoutId layout;

  bool has(Qualifier qualifier) const { return flags.has(qualifier); }
};

}  // namespace gliss::glsl

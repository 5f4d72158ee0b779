// What the checker has learnt so far about the shader's interface.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "glsl/builtins/variables.h"
#include "glsl/tree/shader.h"
#include "glsl/types/footprints.h"

namespace gliss::glsl {

// A shader has at most one execution mode from each group.
enum class ModeGroup : uint8_t {
  None,
  InputPrimitive,
  OutputPrimitive,
  Spacing,
  Winding,
  Vertices,
  Primitives,
  Invocations,
  Depth,
  StencilFront,
  StencilBack,
  Interlock,
  Derivatives,
};

struct DeclaredMode {
  spirv::ExecutionMode mode{};
  ModeGroup group = ModeGroup::None;
  std::optional<uint32_t> value;
  Span span;
};

// A run of locations, bytes or other slots that a declaration has taken.
struct Claim {
  // Claims in different spaces never collide.
  uint32_t space = 0;
  uint64_t first = 0;
  uint64_t end = 0;
  Span span;

  bool meets(const Claim& other) const {
    return space == other.space && first < other.end && other.first < end;
  }
};

// A bit for each of a location's four components.
using ComponentMask = uint8_t;
inline constexpr ComponentMask kAllComponents = 0xF;

struct LocationClaim {
  Claim locations;
  // What it takes of its first, third and every other location, and of those between. The two
  // differ for a `dvec3`, which fills one location and half of the next.
  std::array<ComponentMask, 2> components = {kAllComponents, kAllComponents};
  ScalarType scalar = ScalarType::Float;
  QualifierSet interpolation;

  ComponentMask components_at(uint64_t location) const {
    return components[(location - locations.first) % 2];
  }
};

struct CaptureBuffer {
  uint32_t index = 0;
  std::optional<uint32_t> stride;
  Span stride_span;
  // The end and the largest alignment of what is captured.
  layout::Footprint captured;
};

struct CounterBinding {
  uint32_t binding = 0;
  uint32_t next_offset = 0;
};

struct InterfaceState {
  InterfaceState(const Types& types, bool hlsl_offsets) : footprints(types, hlsl_offsets) {}

  Footprints footprints;

  // From `layout(...) uniform;`, `layout(...) buffer;` and `layout(...) out;`.
  Layout uniform_defaults;
  Layout buffer_defaults;
  Layout output_defaults;

  std::vector<DeclaredMode> modes;
  // Where a layout gave the workgroup's size.
  std::array<Span, 3> workgroup_spans;
  // The first use of gl_WorkGroupSize, and what the layouts had said by then.
  struct WorkgroupUse {
    Span span;
    WorkgroupSize seen;
  };
  std::optional<WorkgroupUse> workgroup_use;
  std::array<uint32_t, 3> tile_shading_rate = {0, 0, 0};
  // The arguments of SetMeshOutputsEXT, with the layouts that bound them. Those may come later.
  std::vector<std::pair<ModeGroup, ExprId>> mesh_counts;

  // Where a vertex or primitive is sent to a stream other than 0.
  Span further_stream;

  // The structs before this one belong to other units of the stage.
  StructId first_struct;
  std::optional<uint32_t> view_count;
  // Whether `shared` memory is declared in blocks.
  std::optional<bool> shares_blocks;

  // By BuiltinBlock. Null until the shader names or redeclares the block.
  std::array<VariableId, static_cast<size_t>(BuiltinBlock::MeshPrimitivesNV) + 1> builtin_blocks;
  // Inputs and outputs with an element for each vertex or primitive.
  std::vector<VariableId> arrayed_variables;

  std::vector<LocationClaim> locations;
  std::vector<Claim> captures;
  std::vector<Claim> counters;
  std::vector<CaptureBuffer> capture_buffers;
  std::vector<CounterBinding> counter_bindings;
  std::unordered_map<uint32_t, Span> constant_ids;

  // The layout of the first redeclaration of gl_FragCoord.
  struct FragCoord {
    bool origin_upper_left = false;
    bool pixel_center_integer = false;

    friend bool operator==(FragCoord, FragCoord) = default;
  };
  std::optional<FragCoord> frag_coord;
};

}  // namespace gliss::glsl

#include "text/wgsl/varyings.h"

#include <utility>

#include "base/format.h"
#include "ir/decorations.h"

namespace gliss::text::wgsl {
namespace {

using spirv::BuiltIn;
using spirv::Decoration;

constexpr StorageClass kIn = StorageClass::Input;
constexpr StorageClass kOut = StorageClass::Output;

// WGSL, "Built-in Inputs and Outputs".
// clang-format off
constexpr BuiltinRow kBuiltinRows[] = {
    {BuiltIn::VertexIndex, Stage::Vertex, kIn, "vertex_index", ScalarType::Uint, 1},
    {BuiltIn::VertexId, Stage::Vertex, kIn, "vertex_index", ScalarType::Uint, 1},
    {BuiltIn::InstanceIndex, Stage::Vertex, kIn, "instance_index", ScalarType::Uint, 1},
    {BuiltIn::InstanceId, Stage::Vertex, kIn, "instance_index", ScalarType::Uint, 1},
    {BuiltIn::Position, Stage::Vertex, kOut, "position", ScalarType::Float, 4},
    {BuiltIn::ClipDistance, Stage::Vertex, kOut, "clip_distances", ScalarType::Float, 0, "clip_distances"},
    {BuiltIn::FragCoord, Stage::Fragment, kIn, "position", ScalarType::Float, 4},
    {BuiltIn::FrontFacing, Stage::Fragment, kIn, "front_facing", ScalarType::Bool, 1},
    {BuiltIn::PrimitiveId, Stage::Fragment, kIn, "primitive_index", ScalarType::Uint, 1, "primitive_index"},
    {BuiltIn::SampleId, Stage::Fragment, kIn, "sample_index", ScalarType::Uint, 1},
    {BuiltIn::SampleMask, Stage::Fragment, kIn, "sample_mask", ScalarType::Uint, 1},
    {BuiltIn::SubgroupSize, Stage::Fragment, kIn, "subgroup_size", ScalarType::Uint, 1, "subgroups"},
    {BuiltIn::SubgroupLocalInvocationId, Stage::Fragment, kIn, "subgroup_invocation_id", ScalarType::Uint, 1, "subgroups"},
    {BuiltIn::SampleMask, Stage::Fragment, kOut, "sample_mask", ScalarType::Uint, 1},
    {BuiltIn::FragDepth, Stage::Fragment, kOut, "frag_depth", ScalarType::Float, 1},
    {BuiltIn::LocalInvocationId, Stage::Compute, kIn, "local_invocation_id", ScalarType::Uint, 3},
    {BuiltIn::LocalInvocationIndex, Stage::Compute, kIn, "local_invocation_index", ScalarType::Uint, 1},
    {BuiltIn::GlobalInvocationId, Stage::Compute, kIn, "global_invocation_id", ScalarType::Uint, 3},
    {BuiltIn::WorkgroupId, Stage::Compute, kIn, "workgroup_id", ScalarType::Uint, 3},
    {BuiltIn::NumWorkgroups, Stage::Compute, kIn, "num_workgroups", ScalarType::Uint, 3},
    {BuiltIn::SubgroupSize, Stage::Compute, kIn, "subgroup_size", ScalarType::Uint, 1, "subgroups"},
    {BuiltIn::SubgroupLocalInvocationId, Stage::Compute, kIn, "subgroup_invocation_id", ScalarType::Uint, 1, "subgroups"},
    {BuiltIn::SubgroupId, Stage::Compute, kIn, "subgroup_id", ScalarType::Uint, 1, "subgroup_id"},
    {BuiltIn::NumSubgroups, Stage::Compute, kIn, "num_subgroups", ScalarType::Uint, 1, "subgroup_id"},
};
// clang-format on

class PartCollector {
 public:
  PartCollector(const ir::Module& module, ir::Layouts& layouts)
      : module_(module), layouts_(layouts) {}

  std::vector<VaryingPart> run(Value variable) {
    VaryingPart whole = {.variable = variable,
                         .type = ir::stored_type(module_, variable),
                         .name = std::string(module_.name(variable))};
    inherit(variable, whole);
    collect(std::move(whole));
    return std::move(parts_);
  }

 private:
  void inherit(ir::Subject subject, VaryingPart& part) {
    part.builtin = ir::built_in(module_, subject);
    module_.for_each_annotation(subject, [&](const ir::Annotation& annotation) {
      const auto take_number = [&](Decoration decoration, uint32_t& number) {
        number = annotation.decoration == decoration ? annotation.operands[0].index : number;
      };
      take_number(Decoration::Location, next_location_);
      take_number(Decoration::Component, part.component);
      take_number(Decoration::Index, part.blend_source);
      part.is_invariant |= annotation.decoration == Decoration::Invariant;
      part.interpolation.is_flat |= annotation.decoration == Decoration::Flat;
      part.interpolation.is_linear |= annotation.decoration == Decoration::NoPerspective;
      part.interpolation.is_centroid |= annotation.decoration == Decoration::Centroid;
      part.interpolation.is_per_sample |= annotation.decoration == Decoration::Sample;
    });
  }

  // Recurses as deeply as types nest.
  void collect(VaryingPart part) {
    const Op op = module_.op(part.type);
    if (part.builtin == BuiltIn::SampleMask && op == Op::TypeArray) {
      part.path.push_back(0);
      part.type = ir::element_type(module_, part.type);
    }
    if (part.builtin || (op != Op::TypeStruct && op != Op::TypeArray && op != Op::TypeMatrix)) {
      part.location = part.builtin ? 0 : next_location_++;
      parts_.push_back(std::move(part));
      return;
    }
    const bool is_struct = op == Op::TypeStruct;
    const uint64_t count = is_struct ? ir::StructType(module_, part.type).member_count()
                                     : layouts_.length(part.type).value_or(0);
    for (uint32_t index = 0; index < count && parts_.size() <= kMostVaryingParts; ++index) {
      VaryingPart inner = part;
      inner.path.push_back(index);
      inner.type = ir::part_type(module_, part.type, index);
      inner.name += part.name.empty() ? "" : "_";
      inner.name += is_struct ? std::string(module_.name({part.type, index})) : format("{}", index);
      if (is_struct) {
        inherit({part.type, index}, inner);
      }
      collect(std::move(inner));
    }
  }

  const ir::Module& module_;
  ir::Layouts& layouts_;
  std::vector<VaryingPart> parts_;
  uint32_t next_location_ = 0;
};

}  // namespace

const BuiltinRow* find_builtin_row(BuiltIn builtin, Stage stage, StorageClass storage) {
  for (const BuiltinRow& row : kBuiltinRows) {
    if (row.builtin == builtin && row.stage == stage && row.storage == storage) {
      return &row;
    }
  }
  return nullptr;
}

std::vector<VaryingPart> parts_of_varying(const ir::Module& module, ir::Layouts& layouts,
                                          Value variable) {
  return PartCollector(module, layouts).run(variable);
}

}  // namespace gliss::text::wgsl

#include "passes/opengl/default_block.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "ir/types.h"
#include "layout/packing.h"
#include "passes/opengl/block_variable.h"
#include "passes/opengl/uniform_types.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;

// Sixteen times the range of a uniform buffer on most devices.
constexpr uint64_t kMaxBlockBytes = 1 << 20;
constexpr uint32_t kAddressBytes = 8;

// The types of one stage, which may not be the one whose block is being made.
struct Origin {
  const ir::Module& module;
  UniformTypes types{module};
};

// A member of the block, as the first stage to have it declares it.
struct BlockMember {
  Origin* origin = nullptr;
  const LooseUniform* uniform = nullptr;
};

// Makes the explicitly laid out twins of types, without their samplers and images.
class BlockTypes {
 public:
  struct Laid {
    Value type;
    layout::Footprint footprint;
    uint32_t matrix_stride = 0;
  };
  struct Field {
    std::string_view name;
    Laid laid;
  };

  BlockTypes(const Program& program, ir::Builder& builder, layout::Packing packing)
      : program_(program), builder_(builder), packing_(packing) {}

  // NOLINTBEGIN(misc-no-recursion): the checker limits how deeply types nest.

  Laid lay_out(Origin& origin, Value type) {
    const std::pair key(&origin, type.index);
    if (const auto known = laid_.find(key); known != laid_.end()) {
      return known->second;
    }
    return laid_[key] = make(origin, type);
  }

  Laid lay_out_struct(std::string_view name, std::span<const Field> fields) {
    ir::Module& module = builder_.module();
    SmallVector<Value> types;
    for (const Field& field : fields) {
      types.push_back(field.laid.type);
    }
    const Value type = builder_.struct_type(types, name);
    layout::Footprint total;
    for (uint32_t index = 0; index < fields.size(); ++index) {
      const Laid& laid = fields[index].laid;
      const uint64_t offset = layout::align_up(total.size, laid.footprint.alignment);
      total = {offset + laid.footprint.size, std::max(total.alignment, laid.footprint.alignment)};
      if (total.size > kMaxBlockBytes) {
        program_.diagnostics.fatal({}, "with '{}', the uniforms take more than {} bytes",
                                   fields[index].name, kMaxBlockBytes);
      }
      module.set_name({type, index}, fields[index].name);
      module.decorate({type, index}, Decoration::Offset, static_cast<uint32_t>(offset));
      if (laid.matrix_stride != 0) {
        module.decorate({type, index}, Decoration::ColMajor);
        module.decorate({type, index}, Decoration::MatrixStride, laid.matrix_stride);
      }
    }
    return {type, layout::struct_footprint(packing_, total)};
  }

 private:
  Laid make(Origin& origin, Value type) {
    const ir::Module& from = origin.module;
    const Op op = from.op(type);
    if (op == Op::TypeStruct) {
      std::vector<Field> fields;
      for (uint32_t member = 0; member < from[type].operand_count(); ++member) {
        if (origin.types.has_data(from[type].operand(member))) {
          fields.push_back(
              {from.name({type, member}), lay_out(origin, from[type].operand(member))});
        }
      }
      return lay_out_struct(from.name(type), fields);
    }
    if (ir::is_pointer(from, type)) {
      const bool is_own = &from == &builder_.module();
      return {is_own ? type : builder_.vector_type(ScalarType::Uint, 2),
              {kAddressBytes, kAddressBytes}};
    }
    if (op == Op::TypeMatrix || ir::is_array(from, type)) {
      return make_sequence(origin, type);
    }
    const uint32_t lanes = ir::component_count(from, type);
    if (op == Op::TypeVectorIdEXT || (op == Op::TypeVector && lanes == 1)) {
      program_.diagnostics.fatal(
          {}, "a vector among the loose uniforms needs a constant size of 2 or more");
    }
    const ScalarType scalar = *ir::scalar_type_of(from, type);
    return {builder_.vector_type(scalar == ScalarType::Bool ? ScalarType::Uint : scalar, lanes),
            layout::vector_footprint(packing_, bit_width(scalar) / 8, lanes)};
  }

  Laid make_sequence(Origin& origin, Value type) {
    const std::optional<uint32_t> length = ir::part_count(origin.module, type);
    if (!length) {
      program_.diagnostics.fatal({}, "an array among the loose uniforms needs a constant size");
    }
    const Laid element = lay_out(origin, ir::element_type(origin.module, type));
    const auto stride = static_cast<uint32_t>(layout::array_stride(packing_, element.footprint));
    const layout::Footprint footprint =
        layout::array_footprint(packing_, element.footprint, *length);
    if (origin.module.op(type) == Op::TypeMatrix) {
      return {builder_.matrix_type(element.type, *length), footprint, stride};
    }
    return {builder_.array_type(element.type, builder_.uint_constant(*length), stride), footprint,
            element.matrix_stride};
  }

  // NOLINTEND(misc-no-recursion)

  const Program& program_;
  ir::Builder& builder_;
  layout::Packing packing_;
  std::map<std::pair<const Origin*, uint32_t>, Laid> laid_;
};

// Turns a value that was loaded from the block into one of the type that the shader declared.
// NOLINTNEXTLINE(misc-no-recursion): the checker limits how deeply types nest.
Value converted(ir::Builder& builder, Value value, Value type) {
  const ir::Module& module = builder.module();
  if (module.type_of(value) == type) {
    return value;
  }
  if (ir::scalar_type_of(module, type)) {
    return builder.emit(Op::INotEqual, type, {value, builder.null_constant(module.type_of(value))});
  }
  std::vector<Value> parts;
  for (uint32_t index = 0; index < *ir::part_count(module, type); ++index) {
    parts.push_back(
        converted(builder, builder.extract(value, index), ir::part_type(module, type, index)));
  }
  return builder.construct(type, parts);
}

void redirect_load(ir::Builder& builder, UniformTypes& types, const LooseUniform& uniform,
                   const PointerUse& use) {
  ir::Module& module = builder.module();
  SmallVector<Value> indices = {builder.uint_constant(uniform.member)};
  Value type = uniform.type;
  for (const Value index : use.access.indices) {
    const uint64_t member = ir::constant_bits(module, index).value_or(0);
    indices.push_back(module.op(type) == Op::TypeStruct
                          ? builder.uint_constant(types.position_of(type, member).data_member)
                          : index);
    type = ir::part_type(module, type, member);
  }
  const Value pointer = builder.access_chain(uniform.block, indices);
  if (module.op(use.user) != Op::Load || ir::stored_type(module, pointer) == type) {
    use.pointer = pointer;
    return;
  }
  // The load becomes the last step of the conversion, so that its users need no change.
  const Value result = converted(builder, builder.load(pointer), type);
  module.rewrite(use.user, module.op(result), type, module[result].operands());
  module.erase(result);
}

class BlockGatherer {
 public:
  explicit BlockGatherer(const Program& program)
      : program_(program), options_(program.options.default_blocks) {
    origins_.reserve(program.stages.size());
    for (const StageModule& stage : program.stages) {
      Origin& origin = origins_.emplace_back(Origin{stage.module});
      for (const LooseUniform& uniform : stage.uniforms) {
        if (origin.types.has_data(uniform.type) &&
            positions_.emplace(uniform.name, static_cast<uint32_t>(members_.size())).second) {
          members_.push_back({&origin, &uniform});
        }
      }
    }
  }

  void run() {
    for (size_t index = 0; index < origins_.size(); ++index) {
      gather(program_.stages[index], origins_[index]);
    }
  }

 private:
  BlockStorage storage() const {
    BlockStorage chosen = BlockStorage::Uniform;
    for (const BlockBacking& backing : options_.backings) {
      chosen = backing.name == options_.uniform_block_name ? backing.storage : chosen;
    }
    return chosen;
  }

  Value declare(ir::Builder& builder, std::span<const BlockMember> members) const {
    ir::Module& module = builder.module();
    if (storage() == BlockStorage::PushConstant &&
        !variables_in(module, spirv::StorageClass::PushConstant).empty()) {
      program_.diagnostics.fatal({}, "'{}' cannot be a second block of push constants",
                                 options_.uniform_block_name);
    }
    const bool is_uniform = storage() == BlockStorage::Uniform;
    BlockTypes types(program_, builder,
                     is_uniform ? layout::Packing::Std140 : layout::Packing::Std430);
    std::vector<BlockTypes::Field> fields;
    for (const BlockMember& member : members) {
      fields.push_back({member.uniform->name, types.lay_out(*member.origin, member.uniform->type)});
    }
    const Value type = types.lay_out_struct(options_.uniform_block_name, fields).type;
    for (uint32_t member = 0; storage() == BlockStorage::Buffer && member < fields.size();
         ++member) {
      module.decorate({type, member}, Decoration::NonWritable);
    }
    return declare_block(builder, type, storage(), options_.uniform_block_set);
  }

  void gather(StageModule& stage, Origin& origin) {
    std::vector<BlockMember> members = members_;
    IdMap<ir::Instruction, const LooseUniform*> uniform_of;
    std::vector<LooseUniform*> moved;
    for (LooseUniform& uniform : stage.uniforms) {
      if (origin.types.has_data(uniform.type)) {
        uniform.member = positions_.at(uniform.name);
        members[uniform.member] = {&origin, &uniform};
        uniform_of[uniform.variable] = &uniform;
        moved.push_back(&uniform);
      }
    }
    if (moved.empty()) {
      return;
    }
    ir::Builder builder(stage.module);
    const Value block = declare(builder, members);
    for (LooseUniform* uniform : moved) {
      uniform->block = block;
    }
    const auto is_moved = [&](Value variable) { return uniform_of.get(variable) != nullptr; };
    for_each_pointer_use(builder, is_moved, [&](const PointerUse& use) {
      redirect_load(builder, origin.types, *uniform_of.get(use.access.root), use);
      program_.check_size(stage.module);
    });
    erase_variables(stage.module, is_moved);
  }

  const Program& program_;
  const DefaultBlockOptions& options_;
  std::vector<Origin> origins_;
  std::vector<BlockMember> members_;
  std::unordered_map<std::string_view, uint32_t> positions_;
};

}  // namespace

void gather_default_block(const Program& program) { BlockGatherer(program).run(); }

}  // namespace gliss::passes

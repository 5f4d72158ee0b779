#include "passes/opengl/default_block.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "ir/layout.h"
#include "ir/types.h"
#include "ir/uniform_types.h"
#include "ir/views.h"
#include "layout/packing.h"
#include "passes/opengl/block_variable.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;

// Sixteen times the range of a uniform buffer on most devices.
constexpr uint64_t kMaxBlockBytes = 1 << 20;

// The types of one stage, which may not be the one whose block is being made.
struct Origin {
  const StageModule& stage;
  const ir::Module& module = stage.module;
  ir::UniformTypes types{module};
};

// A member of the block, as the first stage to have it declares it.
struct BlockMember {
  Origin* origin = nullptr;
  const ir::LooseUniform* uniform = nullptr;
};

// Makes the explicitly laid out twins of types, without their samplers and images. It recurses as
// deeply as types nest, which the checker limits.
class BlockTypes {
 public:
  BlockTypes(const Program& program, ir::Builder& builder, layout::Packing packing)
      : program_(program), builder_(builder), layouts_(builder.module()), packing_(packing) {}

  Value block_of(std::span<const BlockMember> members) {
    std::vector<Field> fields;
    uint64_t end = 0;
    for (const BlockMember& member : members) {
      current_ = member;
      fields.push_back({member.uniform->name, twin_of(member.uniform->type)});
      const layout::Footprint footprint = footprint_of(fields.back().type);
      end = layout::align_up(end, footprint.alignment) + footprint.size;
      if (end > kMaxBlockBytes) {
        diagnostics().fatal(member.uniform->span, "default-block-too-large"_diag,
                            "with '{}', the uniforms take more than {} bytes", member.uniform->name,
                            kMaxBlockBytes);
      }
    }
    return make_struct({}, fields);
  }

 private:
  struct Field {
    std::string_view name;
    Value type;
  };

  Diagnostics& diagnostics() const { return program_.diagnostics(current_.origin->stage); }

  // A twin has no specialised length, so it always has one.
  layout::Footprint footprint_of(Value twin) { return *layouts_.footprint(twin, packing_); }

  uint32_t stride_of(Value element) {
    return static_cast<uint32_t>(layout::array_stride(packing_, footprint_of(element)));
  }

  Value twin_of(Value type) {
    const std::pair key(current_.origin, type.index);
    if (const auto known = twins_.find(key); known != twins_.end()) {
      return known->second;
    }
    const Value twin = make_twin(type);
    return twins_[key] = twin;
  }

  Value make_twin(Value type) {
    const ir::Module& from = current_.origin->module;
    const Op op = from.op(type);
    if (op == Op::TypeStruct) {
      const ir::StructType structure(from, type);
      std::vector<Field> fields;
      for (uint32_t member = 0; member < structure.member_count(); ++member) {
        if (current_.origin->types.has_data(structure.member(member))) {
          fields.push_back({from.name({type, member}), twin_of(structure.member(member))});
        }
      }
      return make_struct(from.name(type), fields);
    }
    if (ir::is_pointer(from, type)) {
      // Another stage's reference only has to take the same room.
      return &from == &builder_.module() ? type : builder_.vector_type(ScalarType::Uint, 2);
    }
    const std::optional<uint32_t> length = ir::part_count(from, type);
    if (op == Op::TypeMatrix) {
      return builder_.matrix_type(twin_of(ir::element_type(from, type)), *length);
    }
    if (op == Op::TypeArray) {
      const Value element = twin_of(ir::element_type(from, type));
      return builder_.array_type(element, builder_.uint_constant(*length), stride_of(element));
    }
    const ScalarType scalar = *ir::scalar_type_of(from, type);
    return builder_.vector_type(scalar == ScalarType::Bool ? ScalarType::Uint : scalar,
                                ir::component_count(from, type));
  }

  Value make_struct(std::string_view name, std::span<const Field> fields) {
    ir::Module& module = builder_.module();
    SmallVector<Value> types;
    for (const Field& field : fields) {
      types.push_back(field.type);
    }
    const Value type = builder_.struct_type(types, name);
    const std::vector<uint64_t> offsets = layouts_.place_members(types, packing_)->offsets;
    for (uint32_t index = 0; index < fields.size(); ++index) {
      module.set_name({type, index}, fields[index].name);
      module.decorate({type, index}, Decoration::Offset, static_cast<uint32_t>(offsets[index]));
      const Value element = ir::without_arrays(module, fields[index].type);
      if (module.op(element) == Op::TypeMatrix) {
        module.decorate({type, index}, Decoration::ColMajor);
        module.decorate({type, index}, Decoration::MatrixStride,
                        stride_of(ir::MatrixType(module, element).column()));
      }
    }
    return type;
  }

  const Program& program_;
  ir::Builder& builder_;
  ir::Layouts layouts_;
  layout::Packing packing_;
  // The uniform whose type is being made.
  BlockMember current_;
  std::map<std::pair<const Origin*, uint32_t>, Value> twins_;
};

// Turns a value that was loaded from the block into one of the type that the shader declared.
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

void redirect_load(ir::Builder& builder, ir::UniformTypes& types, const ir::LooseUniform& uniform,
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
      : program_(program), options_(program.options().default_blocks) {
    origins_.reserve(program.stages.size());
    for (const StageModule& stage : program.stages) {
      Origin& origin = origins_.emplace_back(Origin{stage});
      for (const ir::LooseUniform& uniform : stage.module.interface.loose_uniforms) {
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
    const bool is_uniform = storage() == BlockStorage::Uniform;
    BlockTypes types(program_, builder,
                     is_uniform ? layout::Packing::Std140 : layout::Packing::Std430);
    const Value type = types.block_of(members);
    for (uint32_t member = 0; storage() == BlockStorage::Buffer && member < members.size();
         ++member) {
      module.decorate({type, member}, Decoration::NonWritable);
    }
    return declare_block(builder, type,
                         {options_.uniform_block_name, InterfaceRole::DefaultUniformBlock,
                          storage(), options_.uniform_block_set, options_.uniform_block_binding});
  }

  void gather(StageModule& stage, Origin& origin) {
    std::vector<BlockMember> members = members_;
    IdMap<ir::Instruction, const ir::LooseUniform*> uniform_of;
    std::vector<ir::LooseUniform*> moved;
    for (ir::LooseUniform& uniform : stage.module.interface.loose_uniforms) {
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
    for (ir::LooseUniform* uniform : moved) {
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

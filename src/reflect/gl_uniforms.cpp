#include "reflect/gl_uniforms.h"

#include "base/format.h"
#include "ir/uniform_types.h"
#include "ir/views.h"
#include "reflect/types.h"

namespace gliss::reflection {
namespace {

using ir::Op;
using ir::Value;
using spirv::Decoration;

// One part of a loose uniform, on the way down to those that OpenGL lists.
struct UniformPart {
  std::string name;
  Value type;
  Value initializer;
  // Its twin in the block, if it has data.
  Value laid_type;
  uint32_t offset = 0;
  std::optional<uint32_t> matrix_stride;
  // Its first descriptor, and its place in the arrays around it.
  uint64_t descriptor = 0;
  uint32_t element = 0;
};

class UniformLister {
 public:
  UniformLister(const ir::Module& module, ir::Layouts& layouts, std::vector<GlUniform>& list)
      : module_(module),
        list_(list),
        layouts_(layouts),
        describer_(module, layouts),
        types_(module) {}

  void add(const ir::LooseUniform& uniform) {
    uniform_ = &uniform;
    location_ = uniform.location;
    UniformPart whole{uniform.name, uniform.type, uniform.initializer};
    if (uniform.block) {
      enter_member(whole, ir::stored_type(module_, uniform.block), uniform.member);
    }
    add(whole);
  }

 private:
  void enter_member(UniformPart& part, Value laid_struct, uint32_t member) const {
    part.laid_type = module_[laid_struct].operand(member);
    part.offset += *module_.decoration_value({laid_struct, member}, Decoration::Offset);
    part.matrix_stride = module_.decoration_value({laid_struct, member}, Decoration::MatrixStride);
  }

  // Null if it is all zeros.
  Value part_of(Value constant, uint32_t index) const {
    const ir::Instruction& whole = module_[constant];
    if (whole.op == Op::ConstantCompositeReplicateEXT) {
      return ir::Replicate(whole).part();
    }
    return whole.op == Op::ConstantComposite ? whole.operand(index) : Value{};
  }

  // This and add_scalars() recurse as deeply as types nest, which the checker limits.
  void add(const UniformPart& part) {
    const Value element = ir::element_type(module_, part.type);
    const bool is_struct = module_.op(part.type) == Op::TypeStruct;
    if (!is_struct && !ir::is_array(module_, element) && module_.op(element) != Op::TypeStruct) {
      add_leaf(part);
      return;
    }
    const uint32_t count = ir::part_count(module_, part.type).value_or(0);
    for (uint32_t index = 0; index < count; ++index) {
      UniformPart inner = part;
      inner.type = ir::part_type(module_, part.type, index);
      inner.initializer = part_of(part.initializer, index);
      if (is_struct) {
        const ir::UniformTypes::Position position = types_.position_of(part.type, index);
        inner.name += format(".{}", module_.name({part.type, index}));
        inner.descriptor += position.descriptor;
        if (types_.has_data(inner.type)) {
          enter_member(inner, part.laid_type, position.data_member);
        }
      } else {
        inner.name += format("[{}]", index);
        inner.laid_type = ir::element_type(module_, part.laid_type);
        inner.offset += index * ir::array_stride(module_, part.laid_type);
        inner.element = part.element * count + index;
      }
      add(inner);
    }
  }

  void add_scalars(Value type, Value constant, std::vector<Number>& scalars) {
    if (const std::optional<uint32_t> count = ir::part_count(module_, type)) {
      for (uint32_t index = 0; index < *count; ++index) {
        add_scalars(ir::element_type(module_, type), part_of(constant, index), scalars);
      }
    } else if (const std::optional<ScalarType> scalar = ir::scalar_type_of(module_, type)) {
      scalars.push_back(to_number(*scalar, layouts_.defaults().lane(constant).value_or(0)));
    }
  }

  void add_leaf(const UniformPart& part) {
    GlUniform listed{part.name, describer_.describe(part.type), location_};
    listed.type.struct_index.reset();
    const uint32_t length = listed.type.array.empty() ? 1 : listed.type.array[0].length;
    if (location_) {
      *location_ += length;
    }
    const bool has_data = types_.has_data(part.type);
    const Value holder = has_data ? uniform_->block : uniform_->descriptors[part.descriptor];
    if (module_[holder].is_erased()) {
      return;
    }
    listed.set = module_.decoration_value(holder, Decoration::DescriptorSet);
    listed.binding = module_.decoration_value(holder, Decoration::Binding);
    if (has_data) {
      listed.offset = part.offset;
      listed.matrix_stride = part.matrix_stride;
      for (ArrayDimension& dimension : listed.type.array) {
        dimension.stride = ir::array_stride(module_, part.laid_type);
      }
    } else {
      listed.first_element = part.element * length;
    }
    if (uniform_->is_counter) {
      listed.type.name = "atomic_uint";
    }
    if (uniform_->initializer) {
      add_scalars(part.type, part.initializer, listed.initial_value);
    }
    for (const auto& [name, index] : uniform_->subroutines) {
      listed.subroutines.push_back({name, index});
    }
    list_.push_back(std::move(listed));
  }

  const ir::Module& module_;
  std::vector<GlUniform>& list_;
  ir::Layouts& layouts_;
  TypeDescriber describer_;
  ir::UniformTypes types_;
  const ir::LooseUniform* uniform_ = nullptr;
  // That of the next part.
  std::optional<uint32_t> location_;
};

}  // namespace

void describe_moved_uniforms(const ir::Module& module, ir::Layouts& layouts,
                             std::vector<GlUniform>& list) {
  UniformLister lister(module, layouts, list);
  for (const ir::LooseUniform& uniform : module.interface.loose_uniforms) {
    lister.add(uniform);
  }
}

}  // namespace gliss::reflection

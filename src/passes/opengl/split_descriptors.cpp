#include "passes/opengl/split_descriptors.h"

#include <algorithm>

#include "base/format.h"
#include "ir/types.h"
#include "ir/uniform_types.h"
#include "ir/views.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

// Far more than any device has, and few enough to list in reflection.
constexpr uint64_t kMaxDescriptors = 1 << 16;

class DescriptorSplitter {
 public:
  DescriptorSplitter(const Program& program, StageModule& stage)
      : program_(program),
        stage_(stage),
        module_(stage.module),
        builder_(module_),
        types_(module_) {}

  // Gives the variables that hold the descriptors of `variable`, which may be itself.
  std::vector<Value> split(Value variable) {
    const Value type = ir::stored_type(module_, variable);
    if (types_.descriptor_count(type) == 0) {
      return {};
    }
    if (is_descriptor(ir::is_array(module_, type) ? ir::element_type(module_, type) : type)) {
      return {variable};
    }
    declare_parts(variable, type, source_of(variable).name, 0);
    has_split_ = true;
    return parts_[variable];
  }

  void redirect_uses() {
    if (!has_split_) {
      return;
    }
    const auto is_split = [&](Value variable) { return !parts_[variable].empty(); };
    for_each_pointer_use(builder_, is_split, [&](PointerUse& use) {
      if (is_descriptor_access(use.access)) {
        builder_.set_flags(module_[use.pointer].flags & ir::Flag::NonUniform);
        use.pointer = new_pointer(use.access);
      }
    });
    erase_variables(module_, [&](Value variable) {
      return is_split(variable) && !types_.has_data(ir::stored_type(module_, variable));
    });
  }

 private:
  ir::InterfaceVariable source_of(Value variable) const {
    return *module_.interface.find(variable);
  }

  // Of a member of a struct, which the source did not declare as a resource by itself.
  ResourceKind kind_of_member(Value type) const {
    const std::optional<ir::ImageType> image = ir::image_type(module_, type);
    if (module_.op(type) == Op::TypeSampledImage) {
      return ResourceKind::CombinedSampler;
    }
    if (image) {
      return image->sampled == 2 ? ResourceKind::Image : ResourceKind::Texture;
    }
    return module_.op(type) == Op::TypeSampler ? ResourceKind::Sampler
                                               : ResourceKind::AccelerationStructure;
  }

  bool is_descriptor(Value type) {
    if (module_.op(type) == Op::TypeStruct) {
      return module_.has_decoration(type, Decoration::Block) ||
             module_.has_decoration(type, Decoration::BufferBlock);
    }
    return !ir::is_array(module_, type) && !types_.has_data(type);
  }

  // `count` is the product of the lengths of the arrays on the way, or 0 if there were none.
  // Recurses as deeply as types nest, which the checker limits.
  void declare_parts(Value whole, Value type, const std::string& name, uint64_t count) {
    for (; ir::is_array(module_, type); type = ir::element_type(module_, type)) {
      // The target's rules have made sure that the length is known.
      const uint32_t length = *ir::part_count(module_, type);
      count = std::min(std::max<uint64_t>(count, 1) * length, kMaxDescriptors + 1);
    }
    if (is_descriptor(type)) {
      declare_part(whole, type, name, count);
      return;
    }
    for (uint32_t member = 0; member < module_[type].operand_count(); ++member) {
      if (types_.descriptor_count(module_[type].operand(member)) != 0) {
        declare_parts(whole, module_[type].operand(member),
                      format("{}.{}", name, module_.name({type, member})), count);
      }
    }
  }

  void declare_part(Value whole, Value type, const std::string& name, uint64_t count) {
    descriptor_total_ += std::max<uint64_t>(count, 1);
    if (descriptor_total_ > kMaxDescriptors) {
      program_.diagnostics(stage_).fatal(source_of(whole).span, "too-many-descriptors"_diag,
                                         "with '{}', the shader has more than {} descriptors", name,
                                         kMaxDescriptors);
    }
    ir::InterfaceVariable record = source_of(whole);
    record.resource = record.resource ? *record.resource : kind_of_member(type);
    if (count != 0) {
      type = builder_.array_type(type, builder_.uint_constant(static_cast<uint32_t>(count)));
    }
    const Value part = module_.clone(whole);
    module_[part].type = builder_.pointer_type(ir::Variable(module_, whole).storage(), type);
    module_.insert_before(whole, part);
    // A block's variable keeps its instance name.
    if (module_.op(ir::without_arrays(module_, type)) != Op::TypeStruct) {
      module_.set_name(part, name);
    }
    record.variable = part;
    record.name = name;
    module_.interface.add(std::move(record));
    if (!parts_[whole].empty()) {
      module_.remove_decoration(part, Decoration::Binding);
    }
    module_.entry_points.front().interface.push_back(part);
    parts_[whole].push_back(part);
  }

  bool is_descriptor_access(const ir::Access& access) {
    Value type = ir::stored_type(module_, access.root);
    for (size_t next = 0; next < access.indices.size() && !is_descriptor(type); ++next) {
      type = ir::part_type(module_, type,
                           ir::constant_bits(module_, access.indices[next]).value_or(0));
    }
    return is_descriptor(type);
  }

  // outer * length + inner, as a constant if it can be.
  Value combined_index(Value outer, uint32_t length, Value inner) {
    const std::optional<uint64_t> known_outer = ir::constant_bits(module_, outer);
    const std::optional<uint64_t> known_inner = ir::constant_bits(module_, inner);
    if (known_outer && known_inner) {
      return builder_.uint_constant(static_cast<uint32_t>(*known_outer * length + *known_inner));
    }
    const Value type = builder_.uint_type();
    const auto word = [&](Value index) {
      const bool is_wide = bit_width(*ir::scalar_type_of(module_, module_.type_of(index))) != 32;
      return is_wide ? builder_.emit(Op::UConvert, type, {index}) : index;
    };
    const Value start =
        builder_.emit(Op::IMul, type, {word(outer), builder_.uint_constant(length)});
    return builder_.emit(Op::IAdd, type, {start, word(inner)});
  }

  Value new_pointer(const ir::Access& access) {
    Value type = ir::stored_type(module_, access.root);
    std::span<const Value> rest = access.indices;
    uint64_t part = 0;
    Value element;
    for (; !is_descriptor(type); rest = rest.subspan(1)) {
      const uint64_t member = ir::constant_bits(module_, rest.front()).value_or(0);
      if (module_.op(type) == Op::TypeStruct) {
        part += types_.position_of(type, member).descriptor;
      } else {
        element = element ? combined_index(element, *ir::part_count(module_, type), rest.front())
                          : rest.front();
      }
      type = ir::part_type(module_, type, member);
    }
    SmallVector<Value> indices(element ? 1 : 0, element);
    indices.append(rest);
    return builder_.access_chain(parts_[access.root][part], indices);
  }

  const Program& program_;
  const StageModule& stage_;
  ir::Module& module_;
  ir::Builder builder_;
  ir::UniformTypes types_;
  IdMap<ir::Instruction, std::vector<Value>> parts_;
  uint64_t descriptor_total_ = 0;
  bool has_split_ = false;
};

}  // namespace

void split_descriptors(const Program& program, StageModule& stage) {
  ir::Module& module = stage.module;
  DescriptorSplitter splitter(program, stage);
  for (const Value variable : variables_in(module, StorageClass::UniformConstant)) {
    // The variables that stand for descriptor heaps are no uniforms of the source's.
    if (module.interface.find(variable) == nullptr) {
      continue;
    }
    ir::LooseUniform uniform = loose_uniform(module, variable);
    // Only OpenGL numbers uniforms.
    module.remove_decoration(variable, Decoration::Location);
    uniform.descriptors = splitter.split(variable);
    module.interface.loose_uniforms.push_back(std::move(uniform));
  }
  for (const StorageClass storage : {StorageClass::Uniform, StorageClass::StorageBuffer}) {
    for (const Value block : variables_in(module, storage)) {
      splitter.split(block);
    }
  }
  splitter.redirect_uses();
}

}  // namespace gliss::passes

#include "passes/legalize/combine_samplers.h"

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "ir/image_access.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/walk.h"
#include "passes/legalize/forward_handles.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

class SamplerCombiner {
 public:
  SamplerCombiner(ir::Module& module, const Refusal& refuse)
      : module_(module), builder_(module), refuse_(refuse) {}

  std::vector<CombinedSampler> run() {
    // Sampling says whether a pair compares depths, so it chooses first.
    std::vector<Value> others;
    ir::for_each_instruction(module_, [&](Value value) {
      const std::optional<ir::ImageOpcode> opcode = ir::image_opcode(module_.op(value));
      if (opcode && module_.op(image_of(value)) == Op::SampledImage) {
        use_pair(value, opcode->compares);
      } else if (opcode || ir::ImageQuery::matches(module_.op(value))) {
        others.push_back(value);
      }
    });
    for (const Value value : others) {
      if (module_.op(image_of(value)) == Op::SampledImage) {
        use_pair(value, false);
      } else {
        use_any_pair(value);
      }
    }
    erase_unused_handles();
    return std::move(combined_);
  }

 private:
  Value& image_of(Value user) { return module_[user].operands()[ir::ImageAccess::kImage]; }

  ir::Access source_of(Value user, Value handle) const {
    if (module_.op(handle) != Op::Load) {
      refuse_(user, "the image of a combined sampler with another sampler");
    }
    const Value pointer = ir::Load(module_, handle).pointer();
    if ((module_[handle].flags | module_[pointer].flags).has(ir::Flag::NonUniform)) {
      refuse_(user, "a non-uniform index");
    }
    return ir::trace_access(module_, pointer);
  }

  Value declare(Value texture, Value sampler, bool compares) {
    const Value stored = ir::stored_type(module_, texture);
    ir::ImageType image = *ir::image_type(module_, ir::without_arrays(module_, stored));
    image.depth = compares ? 1 : 0;
    Value type = builder_.sampled_image_type(builder_.image_type(image));
    if (module_.op(stored) == Op::TypeArray) {
      type = builder_.array_type(type, ir::ArrayType(module_, stored).length());
    }
    const Value variable = builder_.global_variable(spirv::StorageClass::UniformConstant, type);
    module_.copy_annotations(texture, variable);
    module_.set_name(variable,
                     std::string(module_.name(texture)) + '_' + std::string(module_.name(sampler)));
    if (const ir::InterfaceVariable* source = module_.interface.find(texture)) {
      module_.interface.add({.variable = variable, .span = source->span});
    }
    (compares ? comparing_pairs_ : plain_pairs_)[texture] = variable;
    return variable;
  }

  void use_pair(Value user, bool compares) {
    const ir::SampledImage pair(module_, image_of(user));
    const ir::Access texture = source_of(user, pair.image());
    const ir::Access sampler = source_of(user, pair.sampler());
    const std::optional<uint64_t> element =
        sampler.indices.empty() ? 0 : ir::constant_bits(module_, sampler.indices[0]);
    if (!element) {
      refuse_(user, "a separate sampler that is chosen at run time");
    }
    Value& variable = pairs_[{texture.root.index, sampler.root.index, *element, compares}];
    if (!variable) {
      variable = declare(texture.root, sampler.root, compares);
      combined_.push_back({variable, sampler.root, static_cast<uint32_t>(*element)});
    }
    builder_.move_before(user);
    image_of(user) = builder_.load(builder_.access_chain(variable, texture.indices));
  }

  // A shadow sampler can be asked its size, but not for a texel.
  void use_any_pair(Value user) {
    Value& image = image_of(user);
    if (module_.op(image) == Op::Image &&
        module_.op(ir::Unary(module_, image).operand()) == Op::SampledImage) {
      image = ir::SampledImage(module_, ir::Unary(module_, image).operand()).image();
    }
    if (module_.op(image) != Op::Load || module_.op(module_.type_of(image)) != Op::TypeImage) {
      return;
    }
    const ir::Access texture = source_of(user, image);
    Value variable = plain_pairs_.get(texture.root);
    if (!variable && ir::ImageQuery::matches(module_.op(user))) {
      variable = comparing_pairs_.get(texture.root);
    }
    if (variable) {
      builder_.move_before(user);
      const Value loaded = builder_.load(builder_.access_chain(variable, texture.indices));
      const Value type = ir::SampledImageType(module_, module_.type_of(loaded)).image();
      image = builder_.emit(Op::Image, type, {loaded});
    }
  }

  // So that what the text need not declare is no longer named by any code.
  void erase_unused_handles() {
    std::vector<Value> instructions;
    ir::for_each_instruction(module_, [&](Value value) { instructions.push_back(value); });
    IdMap<ir::Instruction, uint8_t> is_used;
    for (; !instructions.empty(); instructions.pop_back()) {
      const Value value = instructions.back();
      const Value type = module_.type_of(value);
      const Value handle = ir::is_pointer(module_, type) ? ir::pointee_type(module_, type) : type;
      if (is_used.get(value) == 0 && is_opaque(module_, handle)) {
        module_.erase(value);
      } else {
        ir::for_each_id_operand(module_, value, [&](Value operand) { is_used[operand] = 1; });
      }
    }
  }

  ir::Module& module_;
  ir::Builder builder_;
  const Refusal& refuse_;
  // By the texture, the sampler, the sampler's element, and whether the pair compares.
  std::map<std::tuple<uint32_t, uint32_t, uint64_t, bool>, Value> pairs_;
  // By the texture, one of its pairs.
  IdMap<ir::Instruction, Value> plain_pairs_;
  IdMap<ir::Instruction, Value> comparing_pairs_;
  std::vector<CombinedSampler> combined_;
};

}  // namespace

std::vector<CombinedSampler> combine_samplers(ir::Module& module, const Refusal& refuse) {
  for (const Value variable : variables_in(module, spirv::StorageClass::UniformConstant)) {
    if (module.op(ir::without_arrays(module, ir::stored_type(module, variable))) ==
        Op::TypeSampler) {
      return SamplerCombiner(module, refuse).run();
    }
  }
  return {};
}

}  // namespace gliss::passes

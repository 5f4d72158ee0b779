// Works out where each component of a vector comes from, and makes the vector from those sources in
// one instruction, or in none. Whatever stood in between is then usually dead.
#include <algorithm>

#include "base/small_vector.h"
#include "ir/types.h"
#include "passes/optimize/components.h"
#include "passes/optimize/fold_constants.h"
#include "passes/optimize/rewrite.h"

namespace gliss::passes {
namespace {

constexpr uint32_t kMaxComponents = 4;

using OperandList = SmallVector<ir::Operand, 2 + kMaxComponents>;

class VectorRewriter {
 public:
  VectorRewriter(Context& context, Value value)
      : context_(context), module_(context.module), value_(value), type_(module_.type_of(value)) {}

  Value rewrite() {
    const uint32_t count = ir::component_count(module_, type_);
    if (count > kMaxComponents) {
      return {};
    }
    for (uint32_t index = 0; index < count; ++index) {
      traced_.push_back(trace_component(context_, {value_, index}));
      if (traced_.back().source == value_) {
        return {};
      }
      origins_.push_back(origin_of(traced_.back()));
    }
    if (const Value existing = as_existing_value()) {
      return existing;
    }
    OperandList operands;
    if (plan_shuffle(operands)) {
      return become(Op::VectorShuffle, operands);
    }
    return plan_construction(operands) ? become(Op::CompositeConstruct, operands) : Value{};
  }

 private:
  // Sees a scalar that was extracted from a vector as that vector's component.
  Component origin_of(Component component) const {
    const ir::Instruction& scalar = module_[component.source];
    if (!component.is_scalar() || scalar.op != Op::CompositeExtract) {
      return component;
    }
    const ir::CompositeExtract extraction(scalar);
    const bool is_of_vector = module_.op(module_.type_of(extraction.composite())) == Op::TypeVector;
    return is_of_vector ? Component{extraction.composite(), extraction.path().front().index}
                        : component;
  }

  bool is_constant(Component component) const {
    return component.is_scalar() && ir::is_plain_constant(module_.op(component.source));
  }

  uint32_t size_of(Value vector) const {
    return ir::component_count(module_, module_.type_of(vector));
  }

  // Whether the components from `first` on start with a whole vector, in order.
  bool starts_whole_vector(uint32_t first) const {
    const Value vector = origins_[first].source;
    const uint32_t size = size_of(vector);
    if (origins_[first].index != 0 || first + size > origins_.size()) {
      return false;
    }
    for (uint32_t index = 1; index < size; ++index) {
      if (origins_[first + index] != Component{vector, index}) {
        return false;
      }
    }
    return true;
  }

  Value as_existing_value() {
    if (module_.type_of(origins_[0].source) == type_ && starts_whole_vector(0)) {
      return origins_[0].source;
    }
    const bool is_all_constant =
        std::ranges::all_of(origins_, [&](Component origin) { return is_constant(origin); });
    return is_all_constant ? gather_constants(origins_[0].source) : Value{};
  }

  // A vector with each constant component in its place, and `filler` in the others.
  Value gather_constants(Value filler) {
    OperandList parts;
    for (const Component origin : origins_) {
      parts.push_back(is_constant(origin) ? origin.source : filler);
    }
    return context_.builder.composite_constant(type_, parts);
  }

  bool plan_shuffle(OperandList& operands) {
    const auto is_variable_scalar = [&](Component origin) {
      return origin.is_scalar() && !is_constant(origin);
    };
    if (std::ranges::any_of(origins_, is_variable_scalar) || is_plain_construction()) {
      return false;
    }
    Value sources[2];
    OperandList indices;
    Value constants;
    for (uint32_t index = 0; index < origins_.size(); ++index) {
      Component origin = origins_[index];
      if (origin.is_scalar()) {
        constants = constants ? constants : gather_constants(origin.source);
        origin = {constants, index};
      }
      const size_t side = !sources[0] || sources[0] == origin.source ? 0 : 1;
      if (sources[side] && sources[side] != origin.source) {
        return false;
      }
      sources[side] = origin.source;
      indices.push_back(ir::literal(origin.index + (side == 1 ? size_of(sources[0]) : 0)));
    }
    operands = {sources[0], sources[1] ? sources[1] : sources[0]};
    operands.append(indices);
    return true;
  }

  // Such as vec4(v, 1.0), which needs no vector of constants.
  bool is_plain_construction() const {
    for (uint32_t index = 0; index < origins_.size(); index += size_of(origins_[index].source)) {
      if (!origins_[index].is_scalar() && !starts_whole_vector(index)) {
        return false;
      }
    }
    return true;
  }

  bool plan_construction(OperandList& operands) const {
    for (uint32_t index = 0; index < origins_.size(); index += size_of(operands.back())) {
      if (starts_whole_vector(index)) {
        operands.push_back(origins_[index].source);
      } else if (traced_[index].is_scalar()) {
        operands.push_back(traced_[index].source);
      } else {
        return false;
      }
    }
    return true;
  }

  Value become(Op op, const OperandList& operands) {
    const ir::Instruction& current = module_[value_];
    const bool is_unchanged = current.op == op && std::ranges::equal(current.operands(), operands);
    return is_unchanged ? Value{} : rewrite_as(context_, value_, op, operands);
  }

  Context& context_;
  const ir::Module& module_;
  Value value_;
  Value type_;
  // For each component, what trace_component() gives, and what origin_of() makes of that.
  SmallVector<Component, kMaxComponents> traced_;
  SmallVector<Component, kMaxComponents> origins_;
};

}  // namespace

Value rewrite_vector(Context& context, Value value) {
  return VectorRewriter(context, value).rewrite();
}

}  // namespace gliss::passes

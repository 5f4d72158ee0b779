#include "passes/specialize.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "base/small_vector.h"
#include "binary/assembly_numbers.h"
#include "eval/lane.h"
#include "ir/decorations.h"
#include "ir/types.h"
#include "ir/verify.h"
#include "passes/optimize/components.h"
#include "passes/optimize/constants.h"
#include "passes/optimize/context.h"

namespace gliss::passes {
namespace {

std::optional<eval::Lane> read_value(std::string_view text, ScalarType scalar) {
  using Kind = binary::NumberType::Kind;
  if (scalar == ScalarType::Bool) {
    if (text == "true" || text == "1") {
      return 1;
    }
    return text == "false" || text == "0" ? std::optional<eval::Lane>(0) : std::nullopt;
  }
  if (is_storage_float(scalar)) {
    const std::optional<uint64_t> bits = binary::read_assembly_number(text, {Kind::Float, 64});
    return bits ? std::optional(eval::convert(ScalarType::Double, scalar, *bits)) : std::nullopt;
  }
  const Kind integer_kind = is_signed_integer(scalar) ? Kind::Signed : Kind::Unsigned;
  const std::optional<uint64_t> bits = binary::read_assembly_number(
      text, {is_float(scalar) ? Kind::Float : integer_kind, bit_width(scalar)});
  return bits ? std::optional(eval::from_integer(scalar, *bits)) : std::nullopt;
}

std::string describe(ScalarType scalar) {
  if (scalar == ScalarType::Bool) {
    return "'true' or 'false'";
  }
  const char* integer = is_signed_integer(scalar) ? "signed integer" : "unsigned integer";
  return format("a {}-bit {}", bit_width(scalar), is_float(scalar) ? "float" : integer);
}

class Specializer {
 public:
  Specializer(ir::Module& module, Diagnostics& diagnostics)
      : context_(module, {}),
        module_(module),
        diagnostics_(diagnostics),
        changed_(context_.scratch) {}

  void run(std::span<const Specialization> specializations) {
    for (const Specialization& specialization : specializations) {
      apply(specialization);
    }
    // In a module that was read, a constant has a higher id than those that it is made of.
    const uint32_t bound = module_.bound();
    for (Value value{1}; value.index < bound; ++value.index) {
      update(value);
    }
    for (const ir::EntryPoint& entry : module_.entry_points) {
      if (const ir::Mode* mode = entry.find_mode(spirv::ExecutionMode::LocalSizeId)) {
        require_positive(mode->operands, "the workgroup size");
      }
    }
    // An array that has a new size may be constructed or indexed by its old one.
    if (const std::optional<ir::Violation> violation = ir::verify(module_)) {
      diagnostics_.fatal({}, "specialisation would make the module invalid: {}",
                         violation->message);
    }
  }

 private:
  // Several constants may share an id.
  void apply(const Specialization& specialization) {
    bool found = false;
    for (const Value global : module_.globals()) {
      const std::optional<ScalarType> scalar = ir::scalar_type_of(module_, module_.type_of(global));
      if (!scalar ||
          module_.decoration_value(global, spirv::Decoration::SpecId) != specialization.id) {
        continue;
      }
      const std::optional<eval::Lane> bits = read_value(specialization.value, *scalar);
      if (!bits) {
        diagnostics_.fatal({}, "the specialisation constant {} needs {}, but got '{}'",
                           specialization.id, describe(*scalar), specialization.value);
      }
      become(global, context_.builder.constant(*scalar, *bits));
      found = true;
    }
    if (!found) {
      diagnostics_.fatal({}, "the module has no specialisation constant with the id {}",
                         specialization.id);
    }
  }

  // Types and execution modes name constants too, so the id must stay.
  void become(Value value, Value constant) {
    module_.rewrite(value, module_.op(constant), module_.type_of(value),
                    module_[constant].operands());
    changed_.add(value);
  }

  bool are_constants(std::span<const Value> values) const {
    return std::ranges::all_of(values,
                               [&](Value value) { return is_plain_constant(module_.op(value)); });
  }

  void update(Value value) {
    ir::Instruction& instruction = module_[value];
    if (changed_.has(value)) {
      module_.remove_decoration(value, spirv::Decoration::SpecId);
    } else if (instruction.op == Op::SpecConstantOp) {
      if (const Value result = fold(instruction); is_plain_constant(module_.op(result))) {
        become(value, result);
      }
    } else if (instruction.op == Op::SpecConstantComposite) {
      if (ir::built_in(module_, value) == spirv::BuiltIn::WorkgroupSize) {
        require_positive(instruction.operands(), "the workgroup size");
      }
      instruction.op =
          are_constants(instruction.operands()) ? Op::ConstantComposite : instruction.op;
    } else if (instruction.op == Op::TypeArray || instruction.op == Op::TypeVectorIdEXT) {
      require_positive(instruction.operands().subspan(1), "the size of an array");
      measure_array(value);
    } else if (instruction.op == Op::TypeRuntimeArray) {
      measure_array(value);
    } else if (instruction.op == Op::TypeStruct) {
      measure_struct(value);
    }
  }

  // Offsets and strides stay as they are, so an array that grows may run into what follows it.
  void measure_array(Value array) {
    const std::span<const Value> operands = module_[array].operands();
    const uint64_t stride = ir::array_stride(module_, array);
    if (stride == 0) {
      return;
    }
    if (changed_sizes_.get(operands[0]) > stride) {
      fail_overlap();
    }
    if (operands.size() > 1 && changed_.has(operands[1])) {
      changed_sizes_[array] = ir::constant_bits(module_, operands[1]).value_or(0) * stride;
    }
  }

  void measure_struct(Value structure) {
    const std::span<const Value> members = module_[structure].operands();
    const auto offset_of = [&](uint32_t member) {
      return module_.decoration_value({structure, member}, spirv::Decoration::Offset);
    };
    for (uint32_t member = 0; member < members.size(); ++member) {
      const uint64_t size = changed_sizes_.get(members[member]);
      const std::optional<uint32_t> start = size != 0 ? offset_of(member) : std::nullopt;
      if (!start) {
        continue;
      }
      for (uint32_t other = 0; other < members.size(); ++other) {
        const uint32_t offset = offset_of(other).value_or(0);
        if (offset > *start && offset < *start + size) {
          fail_overlap();
        }
      }
      changed_sizes_[structure] = std::max(changed_sizes_.get(structure), *start + size);
    }
  }

  [[noreturn]] void fail_overlap() {
    diagnostics_.fatal({}, "specialisation would make an array in a block overlap what follows it");
  }

  Value fold(const ir::Instruction& instruction) {
    const auto op = instruction.literal<Op>(0);
    const std::span<const Value> operands = instruction.operands().subspan(1);
    switch (op) {
      case Op::CompositeExtract:
        return part_at(operands[0], operands.subspan(1));
      case Op::CompositeInsert:
        return operands.size() == 3
                   ? gather(instruction.type,
                            [&](uint32_t index) {
                              return index == operands[2].index
                                         ? operands[0]
                                         : part_at(operands[1], {ir::literal(index)});
                            })
                   : Value{};
      case Op::VectorShuffle:
        return gather(instruction.type, [&](uint32_t index) {
          const Component source =
              index + 2 < operands.size()
                  ? pick_component(module_, operands.first(2), operands[index + 2].index)
                  : Component{};
          return part_at(source.source, {ir::literal(source.index)});
        });
      default:
        return spirv::shape(op).leading_ids < operands.size() ||
                       spirv::shape(op).leading_ids == spirv::kIrregularIds
                   ? Value{}
                   : evaluate(context_, op, instruction.type, operands);
    }
  }

  Value part_at(Value constant, ir::Operands path) {
    for (const ir::Operand index : path) {
      const bool is_inside =
          index.index < ir::part_count(module_, module_.type_of(constant)).value_or(0);
      constant = is_inside ? constant_part(context_, constant, index.index) : Value{};
    }
    return constant;
  }

  template <typename PartAt>
  Value gather(Value vector_type, PartAt part) {
    SmallVector<Value, 4> parts;
    for (uint32_t index = 0; index < ir::component_count(module_, vector_type); ++index) {
      parts.push_back(part(index));
    }
    return module_.op(vector_type) == Op::TypeVector && are_constants(parts)
               ? context_.builder.composite_constant(vector_type, parts)
               : Value{};
  }

  void require_positive(std::span<const Value> sizes, std::string_view what) {
    for (const Value size : sizes) {
      const std::optional<ScalarType> scalar = ir::scalar_type_of(module_, module_.type_of(size));
      if (!changed_.has(size) || !scalar) {
        continue;
      }
      const int64_t value = eval::to_integer(*scalar, ir::constant_bits(module_, size).value_or(0));
      if (value <= 0) {
        diagnostics_.fatal({}, "specialisation would make {} {}", what, value);
      }
    }
  }

  Context context_;
  ir::Module& module_;
  Diagnostics& diagnostics_;
  ir::ValueSet changed_;
  // In bytes, of the laid-out types that hold an array whose length was specialised.
  IdMap<ir::Instruction, uint64_t> changed_sizes_;
};

}  // namespace

void specialize(ir::Module& module, std::span<const Specialization> specializations,
                Diagnostics& diagnostics) {
  Specializer(module, diagnostics).run(specializations);
}

}  // namespace gliss::passes

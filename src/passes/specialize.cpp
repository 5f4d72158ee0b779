#include "passes/specialize.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "eval/assembly_numbers.h"
#include "eval/lane.h"
#include "ir/decorations.h"
#include "ir/layout.h"
#include "ir/types.h"
#include "ir/verify.h"
#include "ir/views.h"
#include "passes/optimize/context.h"
#include "passes/optimize/fold_constants.h"

namespace gliss::passes {
namespace {

std::optional<eval::Lane> read_value(std::string_view text, ScalarType scalar) {
  using Kind = eval::NumberType::Kind;
  if (scalar == ScalarType::Bool) {
    if (text == "true" || text == "1") {
      return 1;
    }
    return text == "false" || text == "0" ? std::optional<eval::Lane>(0) : std::nullopt;
  }
  if (is_storage_float(scalar)) {
    const std::optional<uint64_t> bits = eval::read_assembly_number(text, {Kind::Float, 64});
    return bits ? std::optional(eval::convert(ScalarType::Double, scalar, *bits)) : std::nullopt;
  }
  const Kind integer_kind = is_signed_integer(scalar) ? Kind::Signed : Kind::Unsigned;
  const std::optional<uint64_t> bits = eval::read_assembly_number(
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
        changed_(context_.scratch),
        layouts_(module) {}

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
      diagnostics_.fatal({}, "specialized-module-invalid"_diag,
                         "specialisation would make the module invalid: {}", violation->message);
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
        diagnostics_.fatal({}, "specialization-value"_diag,
                           "the specialisation constant {} needs {}, but got '{}'",
                           specialization.id, describe(*scalar), specialization.value);
      }
      become(global, context_.builder.constant(*scalar, *bits));
      found = true;
    }
    if (!found) {
      diagnostics_.fatal({}, "specialization-id-unknown"_diag,
                         "the module has no specialisation constant with the id {}",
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
    return std::ranges::all_of(
        values, [&](Value value) { return ir::is_plain_constant(module_.op(value)); });
  }

  void update(Value value) {
    ir::Instruction& instruction = module_[value];
    if (changed_.has(value)) {
      module_.remove_decoration(value, spirv::Decoration::SpecId);
    } else if (instruction.op == Op::SpecConstantOp) {
      if (const Value result = fold(instruction); ir::is_plain_constant(module_.op(result))) {
        become(value, result);
      }
    } else if (instruction.op == Op::SpecConstantComposite) {
      if (ir::built_in(module_, value) == spirv::BuiltIn::WorkgroupSize) {
        require_positive(instruction.operands(), "the workgroup size");
      }
      instruction.op =
          are_constants(instruction.operands()) ? Op::ConstantComposite : instruction.op;
    } else if (instruction.op == Op::TypeVectorIdEXT) {
      require_positive(instruction.operands().last(1), "the size of a vector");
    } else if (instruction.op == Op::TypeArray) {
      require_positive(instruction.operands().last(1), "the size of an array");
      check_array(value);
    } else if (instruction.op == Op::TypeRuntimeArray) {
      check_array(value);
    } else if (instruction.op == Op::TypeStruct) {
      check_struct(value);
    }
  }

  // Offsets and strides stay as they are, so an array that grows may run into what follows it.
  void check_array(Value type) {
    const ir::ArrayType array(module_, type);
    const uint64_t stride = ir::array_stride(module_, type);
    if (stride != 0 && changed_.has(array.element()) &&
        layouts_.size(array.element()).value_or(0) > stride) {
      fail_overlap();
    }
    if (changed_.has(array.element()) || (array.length() && changed_.has(array.length()))) {
      changed_.add(type);
    }
  }

  void check_struct(Value type) {
    const ir::StructType structure(module_, type);
    const auto offset_of = [&](uint32_t member) {
      return module_.decoration_value({type, member}, spirv::Decoration::Offset);
    };
    for (uint32_t member = 0; member < structure.member_count(); ++member) {
      const std::optional<uint32_t> start = offset_of(member);
      if (!start || !changed_.has(structure.member(member))) {
        continue;
      }
      const uint64_t end = *start + layouts_.member_size(type, member).value_or(0);
      for (uint32_t other = 0; other < structure.member_count(); ++other) {
        if (offset_of(other) > start && offset_of(other) < end) {
          fail_overlap();
        }
      }
      changed_.add(type);
    }
  }

  [[noreturn]] void fail_overlap() {
    diagnostics_.fatal({}, "specialized-array-overlap"_diag,
                       "specialisation would make an array in a block overlap what follows it");
  }

  Value fold(const ir::Instruction& instruction) {
    const std::span<const Value> inputs = ir::spec_op_inputs(instruction);
    return may_fold(context_, instruction.type, inputs)
               ? ir::evaluate_spec_op(context_.builder, instruction, inputs,
                                      ir::IfUndefined::Nothing)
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
        diagnostics_.fatal({}, "specialized-size-not-positive"_diag,
                           "specialisation would make {} {}", what, value);
      }
    }
  }

  Context context_;
  ir::Module& module_;
  Diagnostics& diagnostics_;
  // The constants that now have a value, and the types whose sizes follow from those.
  ir::ValueSet changed_;
  ir::Layouts layouts_;
};

}  // namespace

void specialize(ir::Module& module, std::span<const Specialization> specializations,
                Diagnostics& diagnostics) {
  Specializer(module, diagnostics).run(specializations);
}

}  // namespace gliss::passes

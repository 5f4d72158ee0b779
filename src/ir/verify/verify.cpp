#include "ir/verify.h"

#include <cstddef>
#include <utility>
#include <vector>

#include "base/format.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/verify/checks.h"
#include "spirv/grammar.h"

namespace gliss::ir {
namespace {

// Finds every instruction in use, and checks the form of each before following its operands.
class Collector {
 public:
  explicit Collector(const Module& module) : module_(module), is_seen_(module.bound()) {}

  std::vector<Value> collect(VerifyScope scope) && {
    for (const Value global : module_.globals()) {
      add(global);
    }
    for (const Value function : module_.functions()) {
      add_function(function);
    }
    for (const EntryPoint& entry : module_.entry_points) {
      add_entry_point(entry);
    }
    for (const Source& source : module_.sources) {
      require(!source.file || module_.op(source.file) == Op::String, module_, source.file,
              "is used as a source's file name, which must be an 'OpString'");
    }
    for (Value value{1}; scope == VerifyScope::Everything && value.index < module_.bound();
         ++value.index) {
      add(value);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (size_t next = 0; next < found_.size(); ++next) {
      follow(found_[next]);
    }
    return std::move(found_);
  }

 private:
  void add(Value value) {
    if (!module_[value].is_erased() && !is_seen_[value.index]) {
      is_seen_[value.index] = true;
      found_.push_back(value);
    }
  }

  void add_function(Value function) {
    add(function);
    for (const Value parameter : module_.parameters(function)) {
      add(parameter);
    }
    for (const Value block : module_.blocks(function)) {
      add(block);
      for (const Value value : module_.instructions(block)) {
        add(value);
      }
    }
  }

  void add_constant(Value value) {
    require(spirv::is_constant(module_.op(value)), module_, value,
            "is an operand of an execution mode, which must be a constant");
    add(value);
  }

  void add_entry_point(const EntryPoint& entry) {
    require(module_.op(entry.function) == Op::Function, module_, entry.function,
            "is an entry point, which must be a function");
    require(module_.op(module_.type_of(entry.function)) == Op::TypeVoid &&
                module_.parameters(entry.function).empty(),
            module_, entry.function, "is an entry point, which must take and return nothing");
    for (const Value variable : entry.interface) {
      const Instruction& listed = module_[variable];
      require(listed.is_erased() || (is_variable(listed.op) && !listed.parent), module_, variable,
              "is in an entry point's interface, which may hold only global variables");
      add(variable);
    }
    for (const Mode& mode : entry.modes) {
      for (size_t index = 0; mode.operands_are_ids && index < mode.operands.size(); ++index) {
        // SPV_KHR_float_controls2: the first operand is the type that the mode applies to.
        if (mode.mode == spirv::ExecutionMode::FPFastMathDefault && index == 0) {
          require(module_.op(mode.operands[index]) == Op::TypeFloat, module_, mode.operands[index],
                  "is the target of 'FPFastMathDefault', which must be a float type");
          add(mode.operands[index]);
        } else {
          add_constant(mode.operands[index]);
        }
      }
    }
  }

  void follow(Value value) {
    check_form(module_, value);
    add(module_.type_of(value));
    for_each_id_operand(module_, value, [&](Value operand) {
      const Instruction& target = module_[operand];
      require(is_seen_[operand.index] || (!target.parent && target.op != Op::Function), module_,
              value, "refers to something that is not in the module");
      add(operand);
    });
    follow_decorations(value);
    if (module_.op(value) == Op::TypeStruct) {
      for (uint32_t member = 0; member < StructType(module_, value).member_count(); ++member) {
        follow_decorations({value, member});
      }
    }
    follow_position(value);
  }

  void follow_decorations(Subject subject) {
    module_.for_each_annotation(subject, [&](const Annotation& annotation) {
      if (annotation.form != Annotation::Form::Ids) {
        return;
      }
      for (const Value operand : annotation.operands) {
        const Instruction& target = module_[operand];
        require(target.type && !target.parent && target.op != Op::Function, module_, subject.value,
                "has a decoration whose operand is not a value at module scope");
        add(operand);
      }
    });
  }

  void follow_position(Value value) {
    const SourcePosition position = module_.position(module_[value].position);
    for (const Value part : {position.file, position.scope, position.inlined_at}) {
      const Instruction& target = module_[part];
      const bool is_file_name = part == position.file && target.op == Op::String;
      require(target.is_erased() || is_file_name || (is_ext_inst(target.op) && !target.parent),
              module_, value, "has a source location that is not made of debug information");
      add(part);
    }
  }

  const Module& module_;
  std::vector<bool> is_seen_;
  std::vector<Value> found_;
};

}  // namespace

void report_violation(const Module& module, Value value, std::string_view problem) {
  const std::string_view name = spirv::name(module.op(value));
  throw Violation{value, format("'{}' {}", name.empty() ? "spirv_instruction" : name, problem)};
}

std::optional<Violation> verify(const Module& module, VerifyScope scope) {
  DiagnosticName stage = "module-operand-kind"_diag;
  try {
    const std::vector<Value> values = Collector(module).collect(scope);
    stage = "module-control-flow"_diag;
    check_control_flow(module);
    stage = "module-unstructured"_diag;
    check_constructs(module);
    stage = "module-operand-type"_diag;
    // The rules for other instructions ask questions of types and constants, so those come first.
    for (const Value value : values) {
      if (!module[value].parent) {
        check_declaration(Checked(module, value));
      }
    }
    for (const Value value : values) {
      const Checked checked(module, value);
      check_signature(checked);
      check_composite(checked);
      check_arithmetic(checked);
      check_memory(checked);
      check_image(checked);
      check_function_part(checked);
      check_extension(checked);
    }
    return std::nullopt;
  } catch (Violation& violation) {
    violation.name = stage;
    return std::move(violation);
  }
}

}  // namespace gliss::ir

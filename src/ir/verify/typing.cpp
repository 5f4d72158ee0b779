// Checks that types agree, for the instructions that passes take apart.
#include <algorithm>
#include <cstddef>
#include <optional>

#include "ir/operands.h"
#include "ir/types.h"
#include "ir/verify/checks.h"
#include "spirv/grammar.h"

namespace gliss::ir {
namespace {

using spirv::OpClass;
using spirv::StorageClass;

// The most that any extension allows in an OpTypeVector.
constexpr uint32_t kMaxComponents = 1 << 16;

bool is_scalar(Op op) { return op == Op::TypeBool || op == Op::TypeInt || op == Op::TypeFloat; }

// Whether the result has as many components as each vector operand.
bool works_by_component(Op op) {
  const auto within = [op](Op first, Op last) { return op >= first && op <= last; };
  return within(Op::ConvertFToU, Op::QuantizeToF16) || within(Op::SNegate, Op::FMod) ||
         within(Op::IsNan, Op::LogicalNot) || within(Op::IEqual, Op::FUnordGreaterThanEqual) ||
         within(Op::ShiftRightLogical, Op::Not) || op == Op::BitReverse || op == Op::BitCount;
}

class TypeChecker {
 public:
  TypeChecker(const Module& module, Value value)
      : module_(module),
        value_(value),
        op_(module.op(value)),
        type_(module.type_of(value)),
        operands_(module[value].operands()) {
    if (op_ == Op::SpecConstantOp) {
      op_ = static_cast<Op>(operands_[0].index);
      operands_ = operands_.subspan(1);
    }
  }

  void check() const {
    if (spirv::is_type(op_)) {
      check_type_declaration();
    } else if (spirv::is_constant(op_)) {
      check_constant();
    } else if (works_by_component(op_)) {
      check_component_wise();
    } else if (spirv::shape(op_).op_class == OpClass::Composite) {
      check_composite();
    } else if (spirv::shape(op_).op_class == OpClass::Memory) {
      check_memory();
    } else {
      check_other();
    }
    if (module_.op(value_) == Op::SpecConstantOp) {
      check_spec_operation();
    }
  }

 private:
  void expect(bool holds, std::string_view problem) const {
    require(holds, module_, value_, problem);
  }
  Value operand_type(size_t index) const { return module_.type_of(operands_[index]); }
  bool is_integer_scalar(Value value) const {
    return module_.op(module_.type_of(value)) == Op::TypeInt;
  }
  bool is_constant_value(Value value) const {
    return spirv::is_constant(module_.op(value)) || module_.op(value) == Op::Undef;
  }
  bool is_data_type(Value type) const {
    return module_.op(type) != Op::TypeVoid && module_.op(type) != Op::TypeFunction;
  }
  bool all_data_types(std::span<const Value> types) const {
    return std::all_of(types.begin(), types.end(), [&](Value type) { return is_data_type(type); });
  }

  void check_type_declaration() const {
    switch (op_) {
      case Op::TypeInt:
      case Op::TypeFloat:
        expect(scalar_type_of(module_, value_).has_value(), "has a width that shaders cannot use");
        break;
      case Op::TypeVector:
        expect(is_scalar(module_.op(operands_[0])) && operands_[1].index >= 1 &&
                   operands_[1].index <= kMaxComponents,
               "needs a scalar component type and at least one component");
        break;
      case Op::TypeMatrix:
        expect(module_.op(operands_[0]) == Op::TypeVector && operands_[1].index >= 2 &&
                   operands_[1].index <= 4,
               "needs two to four columns that are vectors");
        break;
      case Op::TypeArray:
      case Op::TypeVectorIdEXT:
        expect(is_data_type(operands_[0]) && spirv::is_constant(module_.op(operands_[1])) &&
                   is_integer_scalar(operands_[1]) && constant_bits(module_, operands_[1]) != 0U,
               "needs an element type and a positive constant length");
        break;
      case Op::TypeRuntimeArray:
      case Op::TypeStruct:
        expect(all_data_types(operands_), "has a part whose type holds no data");
        break;
      case Op::TypeFunction:
        expect(all_data_types(operands_.subspan(1)), "has a parameter whose type holds no data");
        break;
      case Op::TypeSampledImage:
        expect(module_.op(operands_[0]) == Op::TypeImage, "needs an image type");
        break;
      default:
        break;
    }
  }

  void check_constant() const {
    switch (op_) {
      case Op::ConstantTrue:
      case Op::ConstantFalse:
      case Op::SpecConstantTrue:
      case Op::SpecConstantFalse:
        expect(module_.op(type_) == Op::TypeBool, "must be a bool");
        break;
      case Op::ConstantComposite:
      case Op::SpecConstantComposite:
        expect(std::all_of(operands_.begin(), operands_.end(),
                           [&](Value part) { return is_constant_value(part); }),
               "has a part that is not a constant");
        check_parts();
        break;
      case Op::ConstantCompositeReplicateEXT:
      case Op::SpecConstantCompositeReplicateEXT:
        expect(is_constant_value(operands_[0]) && operand_type(0) == part_type(module_, type_, 0),
               "has a part that is not a constant of the right type");
        break;
      default:
        expect(is_data_type(type_), "has a type that holds no data");
    }
  }

  void check_spec_operation() const {
    const bool is_allowed = works_by_component(op_) || op_ == Op::Select || op_ == Op::Bitcast ||
                            spirv::shape(op_).op_class == OpClass::Composite ||
                            (op_ > Op::PtrDiff && spirv::shape(op_).has_type);
    expect(is_allowed, "has an operation that shaders cannot specialise");
    for_each_id_operand(module_, value_, [&](Value operand) {
      expect(is_constant_value(operand) || (op_ > Op::PtrDiff && ir::is_type(module_.op(operand))),
             "has an operand that is not a constant");
    });
  }

  void check_parts() const {
    const std::optional<uint32_t> count = part_count(module_, type_);
    expect(!count || operands_.size() == *count, "has the wrong number of parts");
    for (size_t index = 0; index < operands_.size(); ++index) {
      const Value wanted = part_type(module_, type_, index);
      const Value part = operand_type(index);
      const bool is_long_vector = module_.op(type_) == Op::TypeVectorIdEXT;
      expect(part == wanted || module_.op(type_) == Op::TypeTensorARM ||
                 (is_long_vector && element_type(module_, part) == wanted),
             "has a part of the wrong type");
    }
  }

  // A vector may be built from shorter vectors.
  void check_vector_parts() const {
    uint64_t count = 0;
    for (size_t index = 0; index < operands_.size(); ++index) {
      const Value part = operand_type(index);
      const Value component = is_scalar(module_.op(part)) ? part : element_type(module_, part);
      expect(component == element_type(module_, type_), "has a part of the wrong type");
      const std::optional<uint32_t> size = part == component ? 1 : part_count(module_, part);
      if (!size) {
        return;
      }
      count += *size;
    }
    expect(count == part_count(module_, type_).value_or(count),
           "has the wrong number of components");
  }

  Value type_at(Value type, std::span<const Operand> path) const {
    for (const Operand index : path) {
      const std::optional<uint32_t> count = part_count(module_, type);
      expect(!count || index.index < *count, "has an index that is out of range");
      type = part_type(module_, type, index.index);
    }
    return type;
  }

  void check_shuffle() const {
    const Value component = element_type(module_, type_);
    expect(is_scalar(module_.op(component)) &&
               element_type(module_, operand_type(0)) == component &&
               element_type(module_, operand_type(1)) == component &&
               part_count(module_, type_).value_or(operands_.size() - 2) == operands_.size() - 2,
           "needs vectors of one component type, and an index for each component");
    const uint64_t available = uint64_t{part_count(module_, operand_type(0)).value_or(UINT32_MAX)} +
                               part_count(module_, operand_type(1)).value_or(UINT32_MAX);
    for (const Operand index : operands_.subspan(2)) {
      expect(index.index < available || index.index == UINT32_MAX,
             "has an index that is out of range");
    }
  }

  void check_composite() const {
    switch (op_) {
      case Op::CompositeConstruct:
        if (module_.op(type_) == Op::TypeVector || module_.op(type_) == Op::TypeVectorIdEXT) {
          check_vector_parts();
        } else {
          check_parts();
        }
        break;
      case Op::CompositeExtract:
        expect(operands_.size() > 1 && type_at(operand_type(0), operands_.subspan(1)) == type_,
               "has a result type that is not that of the part");
        break;
      case Op::CompositeInsert:
        expect(operands_.size() > 2 && operand_type(1) == type_ &&
                   type_at(type_, operands_.subspan(2)) == operand_type(0),
               "has an operand of the wrong type");
        break;
      case Op::VectorShuffle:
        check_shuffle();
        break;
      case Op::VectorExtractDynamic:
        expect(element_type(module_, operand_type(0)) == type_ && is_integer_scalar(operands_[1]),
               "has an operand of the wrong type");
        break;
      case Op::VectorInsertDynamic:
        expect(operand_type(0) == type_ && element_type(module_, type_) == operand_type(1) &&
                   is_integer_scalar(operands_[2]),
               "has an operand of the wrong type");
        break;
      case Op::CopyObject:
        expect(operand_type(0) == type_, "must keep its operand's type");
        break;
      default:
        break;
    }
  }

  void check_component_wise() const {
    expect(scalar_type_of(module_, type_).has_value(), "must give a scalar or a vector");
    for (size_t index = 0; index < operands_.size(); ++index) {
      const Value type = operand_type(index);
      expect(scalar_type_of(module_, type).has_value() &&
                 component_count(module_, type) == component_count(module_, type_),
             "has an operand whose shape is not that of its result");
    }
  }

  bool points_at(Value pointer, Value type) const {
    const Value pointer_type = module_.type_of(pointer);
    return module_.op(pointer_type) == Op::TypeUntypedPointerKHR ||
           module_.op(pointer_type) == kIntrinsicType ||
           pointee_type(module_, pointer_type) == type;
  }

  void check_variable() const {
    const auto storage = static_cast<StorageClass>(operands_[0].index);
    expect(storage_class(module_, type_) == storage, "needs a pointer type of its storage class");
    expect((storage == StorageClass::Function) == static_cast<bool>(module_[value_].parent),
           "must be in a function if and only if its storage class is 'Function'");
    if (op_ == Op::Variable) {
      const Value stored = pointee_type(module_, type_);
      expect(stored && is_data_type(stored), "has a type that holds no data");
      expect(operands_.size() == 1 || (operand_type(1) == stored && !module_[operands_[1]].parent),
             "needs an initialiser that is a constant of its own type");
    }
  }

  void check_access_chain() const {
    expect(module_.op(operand_type(0)) == Op::TypePointer &&
               storage_class(module_, operand_type(0)) == storage_class(module_, type_),
           "needs a base that is a pointer of the result's storage class");
    Value type = pointee_type(module_, operand_type(0));
    for (const Value index : operands_.subspan(op_ == Op::PtrAccessChain ? 2 : 1)) {
      type = part_type(module_, type, constant_bits(module_, index).value_or(UINT64_MAX));
      expect(type && is_integer_scalar(index), "has an index that selects nothing");
    }
    expect(pointee_type(module_, type_) == type, "has a result type that is not that of the part");
  }

  void check_memory() const {
    switch (op_) {
      case Op::Variable:
      case Op::UntypedVariableKHR:
        check_variable();
        break;
      case Op::Load:
        expect(points_at(operands_[0], type_), "needs a pointer to its result type");
        break;
      case Op::Store:
        expect(points_at(operands_[0], operand_type(1)), "needs a pointer to its value's type");
        break;
      case Op::CopyMemory:
        expect(is_pointer(module_, operand_type(0)) && is_pointer(module_, operand_type(1)),
               "needs two pointers");
        break;
      case Op::AccessChain:
      case Op::InBoundsAccessChain:
      case Op::PtrAccessChain:
        check_access_chain();
        break;
      default:
        break;
    }
  }

  void check_function() const {
    const Instruction& signature = module_[operands_[1]];
    expect(signature.op == Op::TypeFunction && signature.operand(0) == type_,
           "needs a function type with the same result type");
    size_t count = 1;
    for (const Value parameter : module_.parameters(value_)) {
      expect(count < signature.operand_count() &&
                 signature.operand(count++) == module_.type_of(parameter),
             "has a parameter that its type lacks");
    }
    expect(count == signature.operand_count(), "lacks a parameter that its type has");
  }

  void check_call() const {
    expect(module_.type_of(operands_[0]) == type_, "has a result type that is not the function's");
    size_t count = 1;
    for (const Value parameter : module_.parameters(operands_[0])) {
      expect(count < operands_.size() && operand_type(count++) == module_.type_of(parameter),
             "lacks an argument of the parameter's type");
    }
    expect(count == operands_.size(), "has too many arguments");
  }

  void check_ext_inst() const {
    const std::optional<spirv::InstructionSet> set = module_.instruction_set(operands_[0]);
    if (!set || set == spirv::InstructionSet::DebugInfo) {
      expect(set || string_operand(module_[operands_[0]].operands()).starts_with("NonSemantic.") ||
                 module_[value_].parent,
             "must be inside a function");
      expect(!set || module_.op(type_) == Op::TypeVoid, "must have no result");
      return;
    }
    const spirv::Entry* entry = spirv::find_instruction(*set, operands_[1].index);
    expect(entry != nullptr && module_[value_].parent, "is not in its set, or not in a function");
    if (set == spirv::InstructionSet::DebugPrintf) {
      return;
    }
    expect(operands_.size() == entry->operands().size() + 2, "has the wrong number of operands");
    for (const Value operand : operands_.subspan(2)) {
      expect(module_.type_of(operand) && module_.op(operand) != Op::Function,
             "has an operand that is not a value");
    }
  }

  void check_other() const {
    const Value returned = module_.type_of(module_[module_[value_].parent].parent);
    switch (op_) {
      case Op::Function:
        check_function();
        break;
      case Op::FunctionCall:
        check_call();
        break;
      case Op::ExtInst:
      case Op::ExtInstWithForwardRefsKHR:
        check_ext_inst();
        break;
      case Op::Return:
        expect(module_.op(returned) == Op::TypeVoid, "is in a function that returns a value");
        break;
      case Op::ReturnValue:
        expect(operand_type(0) == returned, "has a value that is not of the function's type");
        break;
      case Op::BranchConditional:
        expect(module_.op(operand_type(0)) == Op::TypeBool, "needs a bool condition");
        break;
      case Op::Switch:
        expect(is_integer_scalar(operands_[0]), "needs an integer selector");
        break;
      case Op::Select:
        expect(scalar_type_of(module_, operand_type(0)) == ScalarType::Bool &&
                   (module_.op(operand_type(0)) != Op::TypeVector ||
                    component_count(module_, operand_type(0)) == component_count(module_, type_)) &&
                   operand_type(1) == type_ && operand_type(2) == type_,
               "needs a bool condition and two values of its result type");
        break;
      case Op::Phi:
        for (size_t index = 0; index < operands_.size(); index += 2) {
          expect(operand_type(index) == type_, "has a value that is not of its result type");
        }
        break;
      default:
        break;
    }
  }

  const Module& module_;
  Value value_;
  // For an OpSpecConstantOp, those of the operation within it.
  Op op_;
  Value type_;
  std::span<const Operand> operands_;
};

}  // namespace

void check_types(const Module& module, Value value) { TypeChecker(module, value).check(); }

}  // namespace gliss::ir

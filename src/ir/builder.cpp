#include "ir/builder.h"

#include <algorithm>
#include <bit>

#include "base/small_vector.h"
#include "ir/control_flow.h"
#include "spirv/grammar.h"

namespace gliss::ir {
namespace {

using spirv::StorageClass;
using OperandList = SmallVector<Operand, 12>;

OperandList joined(Operands first, Operands second) {
  OperandList list(first);
  list.append(second);
  return list;
}

// SPIR-V 2.2.1: a signed integer narrower than a word is sign-extended, anything else
// zero-extended.
void append_number(OperandList& list, ScalarType scalar, uint64_t bits) {
  const uint32_t width = bit_width(scalar);
  if (width < 32) {
    const uint32_t top = static_cast<uint32_t>(bits) << (32 - width);
    list.push_back(is_signed_integer(scalar) ? literal(static_cast<int32_t>(top) >> (32 - width))
                                             : literal(top >> (32 - width)));
    return;
  }
  list.push_back(literal(bits));
  if (width == 64) {
    list.push_back(literal(bits >> 32));
  }
}

OperandList tagged_operands(uint32_t opcode, std::span<const IntrinsicOperand> operands) {
  OperandList list{literal(opcode)};
  for (const IntrinsicOperand operand : operands) {
    list.push_back(literal(operand.is_id));
    list.push_back(operand.word);
  }
  return list;
}

// Whether the operands are, one for one, those that the grammar lists for the type.
bool is_ordinary_type(uint32_t opcode, std::span<const IntrinsicOperand> operands) {
  if (opcode >= spirv::kOpcodeBound || !spirv::is_type(static_cast<Op>(opcode))) {
    return false;
  }
  const spirv::Entry& entry = *spirv::find_instruction(static_cast<Op>(opcode));
  size_t used = 0;
  for (const spirv::OperandSpec spec : entry.operands()) {
    if (used == operands.size() && spec.quantifier == spirv::Quantifier::Optional) {
      break;
    }
    if (used == operands.size() || spec.quantifier == spirv::Quantifier::Any ||
        operands[used++].is_id != (spirv::category(spec.kind) == spirv::Category::Id)) {
      return false;
    }
  }
  return entry.has_result && used == operands.size();
}

}  // namespace

Value Builder::vector_type(Value component, uint32_t count) {
  return count == 1 ? component : simple_type(Op::TypeVector, {component, literal(count)});
}

Value Builder::matrix_type(Value column, uint32_t columns) {
  return simple_type(Op::TypeMatrix, {column, literal(columns)});
}

Value Builder::array_type(Value element, Value length, uint32_t stride) {
  return module_->intern(Op::TypeArray, {}, {element, length}, stride);
}

Value Builder::runtime_array_type(Value element, uint32_t stride) {
  return module_->intern(Op::TypeRuntimeArray, {}, {element}, stride);
}

Value Builder::struct_type(Operands members, std::string_view name) {
  const Value type = module_->create(Op::TypeStruct, {}, members);
  module_->set_name(type, name);
  return type;
}

Value Builder::pointer_type(StorageClass storage, Value pointee, uint32_t stride) {
  return module_->intern(Op::TypePointer, {}, {literal(storage), pointee}, stride);
}

Value Builder::forward_pointer_type(StorageClass storage) {
  return module_->create(Op::TypePointer, {}, {literal(storage), Value{}});
}

void Builder::complete_pointer_type(Value pointer, Value pointee) {
  (*module_)[pointer].operands()[PointerType::kPointee] = pointee;
  module_->adopt_as_interned(pointer);
}

Value Builder::function_type(Value result, Operands parameters) {
  return simple_type(Op::TypeFunction, joined({result}, parameters));
}

Value Builder::image_type(const ImageType& image) {
  return simple_type(Op::TypeImage, {image.sampled_type, literal(image.dim), literal(image.depth),
                                     literal(image.arrayed), literal(image.multisampled),
                                     literal(image.sampled), literal(image.format)});
}

Value Builder::intrinsic_type(uint32_t opcode, std::span<const IntrinsicOperand> operands) {
  if (!is_ordinary_type(opcode, operands)) {
    return simple_type(kIntrinsicType, tagged_operands(opcode, operands));
  }
  // SPIR-V forbids declaring a type twice, so this must be the Value that its usual spelling gives.
  OperandList words;
  for (const IntrinsicOperand operand : operands) {
    words.push_back(operand.word);
  }
  return simple_type(static_cast<Op>(opcode), words);
}

Value Builder::constant(ScalarType scalar, uint64_t bits) {
  const Value type = scalar_type(scalar);
  if (scalar == ScalarType::Bool) {
    return module_->intern(bits != 0 ? Op::ConstantTrue : Op::ConstantFalse, type, {});
  }
  if (bit_width(scalar) == 32) {
    return module_->intern(Op::Constant, type, {literal(bits)});
  }
  OperandList words;
  append_number(words, scalar, bits);
  return module_->intern(Op::Constant, type, words);
}

Value Builder::float_constant(float value) {
  return constant(ScalarType::Float, std::bit_cast<uint32_t>(value));
}

Value Builder::composite_constant(Value type, Operands parts) {
  const bool is_specialized = std::any_of(
      parts.begin(), parts.end(), [&](Value part) { return is_spec_constant(module_->op(part)); });
  return is_specialized ? module_->create(Op::SpecConstantComposite, type, parts)
                        : module_->intern(Op::ConstantComposite, type, parts);
}

Value Builder::splat_constant(Value type, Value scalar) {
  if (type == module_->type_of(scalar)) {
    return scalar;
  }
  return composite_constant(type, OperandList(part_count(*module_, type).value_or(1), scalar));
}

Value Builder::spec_constant(ScalarType scalar, uint64_t default_value, uint32_t spec_id) {
  OperandList words;
  Op op = default_value != 0 ? Op::SpecConstantTrue : Op::SpecConstantFalse;
  if (scalar != ScalarType::Bool) {
    op = Op::SpecConstant;
    append_number(words, scalar, default_value);
  }
  const Value value = module_->create(op, scalar_type(scalar), words);
  module_->decorate(value, spirv::Decoration::SpecId, spec_id);
  module_->append({}, value);
  return value;
}

Value Builder::spec_constant_op(Op op, Value type, Operands operands) {
  return module_->create(Op::SpecConstantOp, type, joined({literal(op)}, operands));
}

Value Builder::global_variable(StorageClass storage, Value stored, Value initializer) {
  const Operand operands[] = {literal(storage), initializer};
  const Value variable = module_->create(Op::Variable, pointer_type(storage, stored),
                                         std::span(operands, initializer ? 2 : 1));
  module_->append({}, variable);
  return variable;
}

Value Builder::debug_info(spirv::DebugInfo instruction, Operands operands) {
  const Value set = module_->import(spirv::InstructionSet::DebugInfo);
  return module_->create(Op::ExtInst, void_type(), joined({set, literal(instruction)}, operands));
}

Value Builder::declare_function(Value type, spirv::FunctionControl control) {
  const std::span<const Value> signature = (*module_)[type].operands();
  const Value function = module_->create(Op::Function, signature[0], {literal(control), type});
  module_->append({}, function);
  for (const Value parameter_type : signature.subspan(1)) {
    module_->append(function, module_->create(Op::FunctionParameter, parameter_type, {}));
  }
  return function;
}

void Builder::begin_body(Value function) {
  const Value entry = new_block();
  module_->append(function, entry);
  move_to_end(entry);
}

Value Builder::begin_function(Value type, spirv::FunctionControl control) {
  const Value function = declare_function(type, control);
  begin_body(function);
  return function;
}

void Builder::start_block(Value block) {
  module_->append(function(), block);
  move_to_end(block);
}

void Builder::move_before(Value instruction) {
  block_ = (*module_)[instruction].parent;
  before_ = instruction;
  position_ = (*module_)[instruction].position;
}

bool Builder::is_terminated() const {
  return is_terminator(module_->op(module_->last_instruction(block_)));
}

Value Builder::make(Op op, Value type, Operands operands) {
  const Value value = module_->create(op, type, operands);
  Instruction& instruction = (*module_)[value];
  instruction.position = position_;
  if (type) {
    instruction.flags = flags_;
  }
  return value;
}

Value Builder::emit(Op op, Value type, Operands operands) {
  const Value value = make(op, type, operands);
  if (before_) {
    module_->insert_before(before_, value);
    return value;
  }
  if (is_terminated()) [[unlikely]] {
    start_block(new_block());
  }
  module_->append(block_, value);
  return value;
}

Value Builder::ext_inst(spirv::InstructionSet set, uint32_t number, Value type, Operands operands) {
  return emit(Op::ExtInst, type, joined({module_->import(set), literal(number)}, operands));
}

Value Builder::intrinsic(uint32_t opcode, Value type, std::span<const IntrinsicOperand> operands) {
  return emit(kIntrinsic, type, tagged_operands(opcode, operands));
}

Value Builder::local_variable(Value stored, Value initializer) {
  const Operand operands[] = {literal(StorageClass::Function), initializer};
  const Value variable = module_->create(Op::Variable, pointer_type(StorageClass::Function, stored),
                                         std::span(operands, initializer ? 2 : 1));
  const Value entry = module_->entry_block(function());
  if ((*module_)[last_variable_].parent == entry && module_->op(last_variable_) == Op::Variable) {
    module_->insert_after(last_variable_, variable);
  } else {
    module_->prepend(entry, variable);
  }
  last_variable_ = variable;
  return variable;
}

Value Builder::load(Value pointer, Operands access) {
  const Value type = stored_type(*module_, pointer);
  return access.empty() ? emit(Op::Load, type, {pointer})
                        : emit(Op::Load, type, joined({pointer}, access));
}

Value Builder::store(Value pointer, Value value, Operands access) {
  return access.empty() ? emit_void(Op::Store, {pointer, value})
                        : emit_void(Op::Store, joined({pointer, value}, access));
}

Value Builder::access_chain(Value base, Operands indices) {
  if (indices.empty()) {
    return base;
  }
  const PointerType base_type(*module_, module_->type_of(base));
  Value type = base_type.pointee();
  for (const Value index : indices) {
    type = part_type(*module_, type, constant_bits(*module_, index).value_or(UINT64_MAX));
    assert(type);
  }
  return emit(Op::AccessChain, pointer_type(base_type.storage(), type), joined({base}, indices));
}

Value Builder::extract(Value composite, uint32_t index) {
  return emit(Op::CompositeExtract, part_type(*module_, module_->type_of(composite), index),
              {composite, literal(index)});
}

Value Builder::insert(Value composite, uint32_t index, Value part) {
  return emit(Op::CompositeInsert, module_->type_of(composite), {part, composite, literal(index)});
}

Value Builder::call(Value function, Operands arguments) {
  return emit(Op::FunctionCall, module_->type_of(function), joined({function}, arguments));
}

Value Builder::phi(Value type, Operands incoming) {
  const Value value = make(Op::Phi, type, incoming);
  if (const Value position = first_non_phi(*module_, block_)) {
    module_->insert_before(position, value);
  } else {
    module_->append(block_, value);
  }
  return value;
}

void Builder::branch(Value target) {
  if (before_ || !is_terminated()) {
    emit_void(Op::Branch, {target});
  }
}

void Builder::branch_if(Value condition, Value if_true, Value if_false) {
  emit_void(Op::BranchConditional, {condition, if_true, if_false});
}

void Builder::selection(Value condition, Value if_true, Value if_false, Value merge,
                        spirv::SelectionControl control) {
  emit_void(Op::SelectionMerge, {merge, literal(control)});
  branch_if(condition, if_true, if_false);
}

void Builder::switch_on(Value selector, Value default_block, std::span<const SwitchCase> cases,
                        Value merge, spirv::SelectionControl control) {
  const ScalarType scalar =
      scalar_type_of(*module_, module_->type_of(selector)).value_or(ScalarType::Int);
  OperandList operands{selector, default_block};
  for (const SwitchCase& label : cases) {
    append_number(operands, scalar, label.value);
    operands.push_back(label.block);
  }
  emit_void(Op::SelectionMerge, {merge, literal(control)});
  emit_void(Op::Switch, operands);
}

void Builder::loop_merge(Value merge, Value continue_target, spirv::LoopControl control,
                         Operands parameters) {
  emit_void(Op::LoopMerge, joined({merge, continue_target, literal(control)}, parameters));
}

}  // namespace gliss::ir

#include "reflect/types.h"

#include "ir/types.h"
#include "ir/views.h"
#include "reflect/glsl_names.h"
#include "reflect/properties.h"
#include "spirv/grammar.h"

namespace gliss::reflection {
namespace {

using ir::Op;
using ir::Value;
using spirv::Decoration;

constexpr uint32_t kAddressBits = 64;

TypeKind kind_of(ScalarType scalar) {
  if (scalar == ScalarType::Bool) {
    return TypeKind::Bool;
  }
  if (is_float(scalar)) {
    return TypeKind::Float;
  }
  return is_signed_integer(scalar) ? TypeKind::Int : TypeKind::Uint;
}

}  // namespace

Number to_number(ScalarType scalar, eval::Lane lane) {
  if (scalar == ScalarType::Bool) {
    return lane != 0;
  }
  if (is_float(scalar)) {
    return eval::to_double(scalar, lane);
  }
  return is_signed_integer(scalar) ? Number(eval::to_integer(scalar, lane)) : Number(lane);
}

ArrayDimension TypeDescriber::describe_dimension(Value array) {
  ArrayDimension dimension;
  dimension.stride = ir::array_stride(module_, array);
  if (module_.op(array) == Op::TypeArray) {
    const Value length = ir::ArrayType(module_, array).length();
    // `is_specialized` tells a length that has no default from that of a run-time array.
    dimension.length = static_cast<uint32_t>(layouts_.length(array).value_or(0));
    dimension.is_specialized = ir::is_spec_constant(module_.op(length));
    dimension.constant_id = module_.decoration_value(length, Decoration::SpecId);
  }
  return dimension;
}

uint32_t TypeDescriber::struct_index(Value type) {
  if (struct_numbers_.get(type) == 0) {
    struct_types_.push_back(type);
    struct_numbers_[type] = static_cast<uint32_t>(struct_types_.size());
  }
  return struct_numbers_.get(type) - 1;
}

Type TypeDescriber::describe(Value type) {
  Type result;
  for (; ir::is_array(module_, type); type = ir::element_type(module_, type)) {
    result.array.push_back(describe_dimension(type));
  }
  const bool is_reference = ir::is_pointer(module_, type);
  if (is_reference) {
    result.kind = TypeKind::Reference;
    result.bits = kAddressBits;
    type = ir::without_arrays(module_, ir::pointee_type(module_, type));
  }
  result.name = type ? glsl_type_name(module_, type) : "void";
  if (module_.op(type) == Op::TypeStruct) {
    result.kind = is_reference ? TypeKind::Reference : TypeKind::Struct;
    result.struct_index = struct_index(type);
  } else if (const auto scalar = ir::scalar_type_of(module_, type); scalar && !is_reference) {
    const bool is_matrix = module_.op(type) == Op::TypeMatrix;
    result.kind = kind_of(*scalar);
    result.bits = bit_width(*scalar);
    result.rows = ir::component_count(module_, is_matrix ? ir::element_type(module_, type) : type);
    result.columns = is_matrix ? ir::part_count(module_, type).value_or(1) : 1;
  }
  return result;
}

Declaration TypeDescriber::describe(ir::Subject subject, Value type) {
  Declaration declaration;
  declaration.name = module_.name(subject);
  declaration.type = describe(type);
  if (const auto builtin = module_.decoration_value(subject, Decoration::BuiltIn)) {
    declaration.builtin = spirv::name(spirv::OperandKind::BuiltIn, *builtin);
  }
  for (const auto& property : kNumberProperties) {
    declaration.*property.field = module_.decoration_value(subject, property.decoration);
  }
  for (const auto& property : kFlagProperties) {
    declaration.*property.field = module_.has_decoration(subject, property.decoration);
  }
  return declaration;
}

std::vector<Struct> TypeDescriber::take_structs() {
  std::vector<Struct> structs;
  // Describing the members of one struct can add others to the list.
  while (structs.size() < struct_types_.size()) {
    const Value type = struct_types_[structs.size()];
    Struct& described = structs.emplace_back();
    described.name = module_.name(type);
    described.size = layouts_.size(type).value_or(0);
    described.is_block = module_.has_decoration(type, Decoration::Block) ||
                         module_.has_decoration(type, Decoration::BufferBlock);
    for (uint32_t member = 0; member < module_[type].operand_count(); ++member) {
      described.members.push_back(describe({type, member}, module_[type].operand(member)));
    }
  }
  return structs;
}

}  // namespace gliss::reflection

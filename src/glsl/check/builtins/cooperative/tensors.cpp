// GL_ARM_tensors.

#include <optional>

#include "glsl/check/builtins/cooperative/rules.h"
#include "glsl/check/expressions/access.h"
#include "glsl/check/expressions/make_expr.h"

namespace gliss::glsl::cooperative {
namespace {

using spirv::TensorOperands;

enum Argument : uint8_t { kTensor, kCoordinates, kData, kOperands, kOutOfBoundsValue };

struct ElementExtension {
  ScalarType scalar;
  Ext extension;
};

constexpr ElementExtension kElementExtensions[] = {
    {ScalarType::BFloat16, Ext::ARM_tensors_bfloat16},
    {ScalarType::FloatE5M2, Ext::ARM_tensors_float_e5m2},
    {ScalarType::FloatE4M3, Ext::ARM_tensors_float_e4m3},
};

uint32_t rank_of(const Context& context, const BuiltinCall& call) {
  return context.types[context.types[type_of(context, call, kTensor)].parameters][0].value;
}

// A call moves one element, or a run of them along the innermost dimension.
bool check_data(Context& context, const BuiltinCall& call, TypeId element) {
  const TypeId type = type_of(context, call, kData);
  const Type& data = context.types[type];
  const bool is_array = data.is(TypeKind::Array) && !data.is_unsized_array();
  if (!demand(context, call, kData, (is_array ? data.element : type) == element,
              "tensor-data-type"_diag,
              format("a '{}' or a sized array of them", context.type_name(element)))) {
    return false;
  }
  for (const ElementExtension& row : kElementExtensions) {
    if (row.scalar == data.scalar) {
      return context.require(only(row.extension), call.span,
                             format("access to a tensor of '{}'", context.type_name(element)));
    }
  }
  return true;
}

// Each bit of the mask that takes a value has it among the further arguments.
bool check_operands(Context& context, const BuiltinCall& call, TypeId element, bool writes) {
  if (call.arguments.size() <= kOperands) {
    return true;
  }
  const auto mask = static_cast<uint32_t>(*integer_value(context, call.arguments[kOperands]));
  const TensorOperands allowed =
      writes ? TensorOperands::NontemporalARM
             : TensorOperands::NontemporalARM | TensorOperands::OutOfBoundsValueARM;
  if (!demand(context, call, kOperands, (mask & ~static_cast<uint32_t>(allowed)) == 0,
              "tensor-operands-invalid"_diag,
              writes ? "0 or 'gl_TensorOperandsNonTemporalARM'"
                     : "a mask of the 'gl_TensorOperands' constants")) {
    return false;
  }
  const size_t values = call.arguments.size() - kOutOfBoundsValue;
  if (!spirv::has_any(mask, TensorOperands::OutOfBoundsValueARM)) {
    return demand(context, call, kOperands, values == 0, "tensor-operands-invalid"_diag,
                  "no arguments after these operands");
  }
  return demand(context, call, kOperands,
                values == 1 && type_of(context, call, kOutOfBoundsValue) == element,
                "tensor-operands-invalid"_diag,
                format("one '{}' after 'gl_TensorOperandsOutOfBoundsValueARM'",
                       context.type_name(element))) &&
         require_constant(context, call, call.arguments[kOutOfBoundsValue], "out-of-bounds value",
                          Constness::Specialized);
}

}  // namespace

bool check_tensor_access(Context& context, BuiltinCall& call, bool writes) {
  const TypeId element = context.types[type_of(context, call, kTensor)].element;
  const uint32_t rank = rank_of(context, call);
  const TypeId coordinates = context.types.array(context.types.scalar(ScalarType::Uint), {rank});
  const QualifierSet qualifiers = access_path(context, call.arguments[kTensor]).qualifiers;
  return demand(context, call, kTensor,
                !qualifiers.has(writes ? Qualifier::ReadOnly : Qualifier::WriteOnly),
                "tensor-access-forbidden"_diag,
                writes ? "a tensor that is not 'readonly'" : "a tensor that is not 'writeonly'") &&
         demand(context, call, kCoordinates, type_of(context, call, kCoordinates) == coordinates,
                "tensor-coordinates-type"_diag,
                format("a 'uint[{0}]' for a tensor of rank {0}", rank)) &&
         check_data(context, call, element) && check_operands(context, call, element, writes);
}

bool check_tensor_size(Context& context, const BuiltinCall& call) {
  const uint32_t rank = rank_of(context, call);
  return demand(context, call, 1, integer_value(context, call.arguments[1]).value_or(0) < rank,
                "tensor-dimension-out-of-range"_diag,
                format("a dimension below the tensor's rank, {}", rank));
}

}  // namespace gliss::glsl::cooperative

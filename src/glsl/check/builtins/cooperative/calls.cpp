// Chooses the rules for a call by its instruction, and has the rules that several share.

#include "glsl/check/builtins/cooperative/rules.h"
#include "glsl/check/declarations/cooperative_types.h"
#include "glsl/check/expressions/access.h"

namespace gliss::glsl {
namespace cooperative {

bool demand(Context& context, const BuiltinCall& call, size_t index, bool holds,
            DiagnosticName name, std::string_view need) {
  if (!holds) {
    context.error(context.span(call.arguments[index]), name, "'{}' needs {}", call.name(), need);
  }
  return holds;
}

// The load and store instructions of SPV_KHR_cooperative_matrix and SPV_NV_cooperative_vector point
// to numeric scalars or vectors.
bool check_array_of_numbers(Context& context, const BuiltinCall& call, size_t index) {
  const Type& element = context.types[context.types[type_of(context, call, index)].element];
  return demand(context, call, index, element.is_scalar_or_vector() && !element.has(Trait::Bool),
                "array-not-of-numbers"_diag, "an array of numbers or of vectors of them");
}

// What GL_NV_cooperative_vector's products and GL_NV_cooperative_matrix2's decoders read needs an
// address on the device.
bool check_in_buffer(Context& context, const BuiltinCall& call, size_t index) {
  return demand(context, call, index,
                access_path(context, call.arguments[index]).storage == Storage::Buffer,
                "array-not-in-buffer"_diag, "this array to be in a buffer");
}

}  // namespace cooperative

bool check_cooperative_call(Context& context, BuiltinCall& call) {
  using namespace cooperative;
  using spirv::Op;
  switch (static_cast<Op>(call.function.action.opcodes[0])) {
    case Op::CooperativeMatrixLoadKHR:
    case Op::CooperativeMatrixStoreKHR:
      return check_array_of_numbers(context, call, 1) && check_memory_layout(context, call);
    case Op::CooperativeMatrixLoadNV:
    case Op::CooperativeMatrixStoreNV:
    case Op::CooperativeVectorLoadNV:
    case Op::CooperativeVectorStoreNV:
      return check_array_of_numbers(context, call, 1);
    case Op::CooperativeMatrixMulAddKHR:
    case Op::CooperativeMatrixMulAddNV:
      return check_matrix_product(context, call);
    case Op::CooperativeMatrixReduceNV:
      return check_reduction(context, call);
    case Op::CooperativeMatrixPerElementOpNV:
      return check_per_element(context, call);
    case Op::CooperativeMatrixTransposeNV:
      return check_transposition(context, call, false);
    case Op::CooperativeMatrixConvertUseEXT:
      return check_transposition(context, call, true);
    case Op::CooperativeMatrixLoadTensorNV:
    case Op::CooperativeMatrixStoreTensorNV:
      return check_addressed_access(context, call);
    case Op::CreateTensorLayoutNV:
      return check_new_descriptor(context, call, TypeKind::TensorLayout);
    case Op::CreateTensorViewNV:
      return check_new_descriptor(context, call, TypeKind::TensorView);
    case Op::TensorLayoutSetBlockSizeNV:
    case Op::TensorLayoutSetDimensionNV:
    case Op::TensorLayoutSetStrideNV:
    case Op::TensorViewSetDimensionNV:
    case Op::TensorViewSetStrideNV:
      return check_per_dimension(context, call, 1);
    case Op::TensorLayoutSliceNV:
      return check_per_dimension(context, call, 2);
    case Op::BitCastArrayQCOM:
      return check_array_bitcast(context, call);
    case Op::ExtractSubArrayQCOM:
      return check_subarray(context, call);
    case Op::CompositeConstructCoopMatQCOM:
      return check_matrix_line(context, call, 1, 0);
    case Op::CompositeExtractCoopMatQCOM:
      return check_matrix_line(context, call, 0, 1);
    case Op::CooperativeVectorMatrixMulNV:
    case Op::CooperativeVectorMatrixMulAddNV:
      return check_vector_product(context, call);
    case Op::CooperativeVectorOuterProductAccumulateNV:
      return check_outer_product(context, call);
    case Op::CooperativeVectorReduceSumAccumulateNV:
      return check_array_of_numbers(context, call, 1) && check_in_buffer(context, call, 1);
    case Op::TensorReadARM:
      return check_tensor_access(context, call, false);
    case Op::TensorWriteARM:
      return check_tensor_access(context, call, true);
    case Op::TensorQuerySizeARM:
      return check_tensor_size(context, call);
    default:
      return true;
  }
}

// GL_EXT_float_e5m2 and GL_EXT_float_e4m3: a conversion to 8 bits that clamps, component by
// component.
bool check_saturated_conversion(Context& context, const BuiltinCall& call) {
  using namespace cooperative;
  const TypeId result = type_of(context, call, 0);
  const TypeId value = type_of(context, call, 1);
  const Type& to = context.types[result];
  const Type& from = context.types[value];
  const bool is_matrix = to.is(TypeKind::CooperativeMatrix);
  const auto is_float8 = [](ScalarType scalar) {
    return scalar == ScalarType::FloatE5M2 || scalar == ScalarType::FloatE4M3;
  };
  return demand(context, call, 0, (to.is_scalar_or_vector() || is_matrix) && is_float8(to.scalar),
                "saturated-conversion-types"_diag, "a result of 'floate5m2_t' or 'floate4m3_t'") &&
         demand(context, call, 1, from.kind == to.kind && from.length == to.length,
                "saturated-conversion-types"_diag, "a value of the result's shape") &&
         demand(context, call, 1, from.scalar != to.scalar && from.scalar != ScalarType::Bool,
                "saturated-conversion-types"_diag, "numbers of another type than the result's") &&
         check_component_conversion(context, call.arguments[1], to.scalar) &&
         (!is_matrix || check_matrix_conversion(context, value, result, call.span));
}

}  // namespace gliss::glsl

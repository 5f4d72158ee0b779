// What the functions of cooperative types and tensors ask of their arguments, beyond the kinds of
// type that their signatures name. Each check reports the first fault, and returns whether there
// was none.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "glsl/check/builtins/rules.h"

namespace gliss::glsl::cooperative {

inline TypeId type_of(const Context& context, const BuiltinCall& call, size_t index) {
  return context.shader[call.arguments[index]].type;
}

// calls.cpp. Unless `holds`, reports "'name' needs <need>" at that argument.
bool demand(Context& context, const BuiltinCall& call, size_t index, bool holds,
            DiagnosticName name, std::string_view need);
// The argument is an array of scalars or vectors that are not bools.
bool check_array_of_numbers(Context& context, const BuiltinCall& call, size_t index);
// The argument lies in a buffer, and not in shared memory.
bool check_in_buffer(Context& context, const BuiltinCall& call, size_t index);

// callbacks.cpp. Finds the overload of the function named by that argument whose parameters are
// `const in` and of these types, where null stands for any buffer reference, and whose result is
// one of `results`.
bool bind_callback(Context& context, BuiltinCall& call, size_t index,
                   std::span<const TypeId> results, std::span<const TypeId> parameters);

// matrices.cpp
bool check_memory_layout(Context& context, const BuiltinCall& call);
bool check_matrix_product(Context& context, const BuiltinCall& call);
bool check_reduction(Context& context, BuiltinCall& call);
bool check_per_element(Context& context, BuiltinCall& call);
bool check_transposition(Context& context, const BuiltinCall& call, bool may_convert);

// arrays.cpp: GL_QCOM_cooperative_matrix_conversion.
bool check_array_bitcast(Context& context, const BuiltinCall& call);
bool check_subarray(Context& context, const BuiltinCall& call);
bool check_matrix_line(Context& context, const BuiltinCall& call, size_t matrix, size_t array);

// tensor_addressing.cpp: the layouts and views of GL_NV_cooperative_matrix2.
bool check_new_descriptor(Context& context, BuiltinCall& call, TypeKind kind);
bool check_per_dimension(Context& context, BuiltinCall& call, size_t values_each);
bool check_addressed_access(Context& context, BuiltinCall& call);

// vectors.cpp
bool check_vector_product(Context& context, const BuiltinCall& call);
bool check_outer_product(Context& context, const BuiltinCall& call);

// tensors.cpp: GL_ARM_tensors.
bool check_tensor_access(Context& context, BuiltinCall& call, bool writes);
bool check_tensor_size(Context& context, const BuiltinCall& call);

}  // namespace gliss::glsl::cooperative

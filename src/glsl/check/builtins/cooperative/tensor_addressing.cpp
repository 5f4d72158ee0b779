// The tensor layouts and views of GL_NV_cooperative_matrix2, and the loads and stores through them.

#include "glsl/check/builtins/cooperative/rules.h"
#include "glsl/check/declarations/cooperative_types.h"
#include "glsl/check/declarations/type_arguments.h"
#include "glsl/check/expressions/conversions.h"

namespace gliss::glsl::cooperative {
namespace {

constexpr size_t kArray = 1;
constexpr size_t kLayout = 3;

Extent dimensions_of(const Context& context, const BuiltinCall& call, size_t index) {
  return context.types[context.types[type_of(context, call, index)].parameters][0];
}

bool bind_decoder(Context& context, BuiltinCall& call, size_t index, bool gives_vector) {
  Types& types = context.types;
  const ScalarType scalar = types[type_of(context, call, 0)].scalar;
  const TypeId coordinates =
      types.array(types.scalar(ScalarType::Uint), dimensions_of(context, call, kLayout));
  const TypeId parameters[] = {TypeId{}, coordinates, coordinates};
  const SmallVector<TypeId, 3> results =
      gives_vector ? SmallVector<TypeId, 3>{types.vector(scalar, 2), types.vector(scalar, 4),
                                            types.vector(scalar, 8)}
                   : SmallVector<TypeId, 3>{types.scalar(scalar)};
  return bind_callback(context, call, index, results, parameters);
}

}  // namespace

// The arguments are those of the result's type, and the instruction has none.
bool check_new_descriptor(Context& context, BuiltinCall& call, TypeKind kind) {
  call.result = make_parameterized_type(context, {.kind = kind},
                                        {.values = call.arguments, .span = call.span});
  call.arguments.clear();
  return static_cast<bool>(call.result);
}

bool check_per_dimension(Context& context, BuiltinCall& call, size_t values_each) {
  const Extent dimensions = dimensions_of(context, call, 0);
  const size_t given = call.arguments.size() - 1;
  // GL_NV_cooperative_matrix2: a `uint` for each dimension, or for a slice an offset and a span.
  if (given != values_each * dimensions.value) {
    context.error(call.span, "tensor-dimension-values"_diag,
                  "'{}' needs {} values for {} dimensions, not {}", call.name(),
                  values_each * dimensions.value, dimensions.value, given);
    return false;
  }
  for (size_t index = 1; index < call.arguments.size(); ++index) {
    const ExprId value =
        try_convert(context, call.arguments[index], context.types.scalar(ScalarType::Uint));
    if (!demand(context, call, index, static_cast<bool>(value), "tensor-dimension-values"_diag,
                "a 'uint' here")) {
      return false;
    }
    call.arguments[index] = value;
  }
  return true;
}

bool check_addressed_access(Context& context, BuiltinCall& call) {
  size_t next = kLayout + 1;
  if (next < call.arguments.size() &&
      context.types[type_of(context, call, next)].is(TypeKind::TensorView)) {
    ++next;
  }
  if (next == call.arguments.size()) {
    return true;
  }
  return check_in_buffer(context, call, kArray) && bind_decoder(context, call, next, false) &&
         (next + 1 == call.arguments.size() || bind_decoder(context, call, next + 1, true));
}

}  // namespace gliss::glsl::cooperative

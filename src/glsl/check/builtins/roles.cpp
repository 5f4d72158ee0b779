// What the roles of a built-in function's parameters ask of its arguments.

#include <bit>

#include "glsl/check/builtins/rules.h"
#include "glsl/check/expressions/access.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/identifiers.h"
#include "glsl/check/interface/interface_state.h"

namespace gliss::glsl {
namespace {

// The least that OpenGL and Vulkan's transform feedback allow a device, and all that any has.
constexpr int64_t kVertexStreams = 4;

constexpr Availability kInterpolantSwizzles = desktop(440);

struct RayVariableKind {
  Flags<Storage> storage;
  std::string_view description;
};

RayVariableKind kind_for(Role role) {
  switch (role) {
    case Role::Payload:
      return {{Storage::RayPayload, Storage::RayPayloadIn}, "ray payload"};
    case Role::CallableData:
      return {{Storage::CallableData, Storage::CallableDataIn}, "callable data"};
    default:
      return {{Storage::HitObjectAttributeNV, Storage::HitObjectAttributeEXT},
              "hit object attribute"};
  }
}

void mark_read_and_written(Context& context, ExprId argument) {
  if (const VariableId variable = access_path(context, argument).variable) {
    context.shader[variable].uses.add({Use::Read, Use::Written});
  }
}

bool resolve_ray_variable(Context& context, const BuiltinCall& call, Role role, ExprId& argument) {
  if (!require_constant(context, call, argument, "location")) {
    return false;
  }
  const RayVariableKind kind = kind_for(role);
  const int64_t location = *integer_value(context, argument);
  const Span span = context.span(argument);
  for (const VariableId variable : context.shader.globals) {
    if (kind.storage.has(context.shader[variable].qualifiers.storage) &&
        context.shader.layout_of(variable).location == location) {
      argument = use_variable(context, variable, span);
      mark_read_and_written(context, argument);
      return static_cast<bool>(argument);
    }
  }
  // GL_EXT_ray_tracing: the number stands for the variable that has it as its location.
  context.error(span, "no-ray-variable"_diag, "no {} is declared with 'layout(location = {})'",
                kind.description, location);
  return false;
}

bool check_stream(Context& context, const BuiltinCall& call, ExprId argument) {
  if (!require_constant(context, call, argument, "stream", Constness::Specialized)) {
    return false;
  }
  const int64_t stream = integer_value(context, argument).value_or(0);
  if (stream != 0) {
    context.interface_state.further_stream = context.span(argument);
  }
  if (stream < 0 || stream >= kVertexStreams) {
    // GLSL 4.60 section 8.13 leaves the number of streams to the device, and so does glslc.
    return context.tolerate(stream < 0 ? RuleSet{} : kAsGlslc, context.span(argument),
                            "stream-out-of-range"_diag, "the stream must be from 0 to {}",
                            kVertexStreams - 1);
  }
  return true;
}

bool check_cluster_size(Context& context, const BuiltinCall& call, ExprId argument) {
  if (!require_constant(context, call, argument, "cluster size", Constness::Specialized)) {
    return false;
  }
  // GL_KHR_shader_subgroup: clusters divide a subgroup evenly.
  if (!std::has_single_bit(static_cast<uint64_t>(integer_value(context, argument).value_or(1)))) {
    context.error(context.span(argument), "cluster-size-invalid"_diag,
                  "the cluster size must be a power of 2");
    return false;
  }
  return true;
}

bool check_atomic_memory(Context& context, const BuiltinCall& call, ExprId memory) {
  constexpr Flags<Storage> kAtomicStorage = {Storage::Buffer, Storage::Shared,
                                             Storage::TaskPayload};
  const AccessPath path = access_path(context, memory);
  const bool is_task_output = path.qualifiers.has(Qualifier::PerTask);
  const bool is_whole_vector =
      context.shader.type_of(memory).is(TypeKind::Scalar) || !path.has_swizzle;
  // GLSL 4.60 section 8.11: only memory that several invocations see. GL_EXT_mesh_shader and
  // GL_NV_mesh_shader add a task's payload.
  if ((!kAtomicStorage.has(path.storage) && !is_task_output) || !is_whole_vector) {
    context.error(context.span(memory), "atomic-needs-shared-memory"_diag,
                  "'{}' needs a 'buffer' or 'shared' variable", call.name());
    return false;
  }
  const auto opcode = static_cast<spirv::Op>(call.function.action.opcode(ScalarType::Uint));
  // Shaders for SPIR-V often count in a `writeonly` buffer, which glslc allows.
  if (opcode == spirv::Op::AtomicLoad ||
      (opcode != spirv::Op::AtomicStore && context.language.follows(kDriverRules))) {
    check_read(context, memory);
  } else {
    mark_read_and_written(context, memory);
  }
  return opcode == spirv::Op::AtomicLoad || check_write(context, memory, "atomically change");
}

bool check_array_in_memory(Context& context, const BuiltinCall& call, Role role, ExprId array) {
  const Storage storage = access_path(context, array).storage;
  // GL_KHR_cooperative_matrix and GL_NV_cooperative_vector: the invocations share the transfer.
  if ((storage != Storage::Buffer && storage != Storage::Shared) ||
      context.types.is_block(context.types.without_arrays(context.shader[array].type))) {
    context.error(context.span(array), "array-not-in-memory"_diag,
                  "'{}' needs an array in 'buffer' or 'shared' memory", call.name());
    return false;
  }
  if (role == Role::Destination) {
    const bool is_read_only = access_path(context, array).qualifiers.has(Qualifier::ReadOnly);
    return (!is_read_only || tolerate_access(context, array, Qualifier::ReadOnly)) &&
           check_write(context, array, "store to");
  }
  check_read(context, array);
  return true;
}

bool selects_struct_member(const Context& context, ExprId expr) {
  const Shader& shader = context.shader;
  for (; shader[expr].kind != ExprKind::Variable; expr = shader.operand(expr, 0)) {
    if (shader[expr].kind == ExprKind::Member &&
        !context.types.is_block(shader[shader.operand(expr, 0)].type)) {
      return true;
    }
  }
  return false;
}

bool check_interpolant(Context& context, const BuiltinCall& call, ExprId interpolant) {
  const AccessPath path = access_path(context, interpolant);
  const Span span = context.span(interpolant);
  // GLSL 4.60 section 8.14.2: the function goes back to the values at the vertices.
  if (path.storage != Storage::In) {
    context.error(span, "interpolant-not-input"_diag,
                  "'{}' needs a shader input, or an element of one", call.name());
    return false;
  }
  context.shader[path.variable].uses.add(Use::Read);
  if (call.function.action.set == spirv::InstructionSet::AmdExplicitVertexParameter) {
    const bool is_explicit = path.qualifiers.has(Qualifier::ExplicitInterpolation);
    // GL_AMD_shader_explicit_vertex_parameter: only such an input keeps each vertex's value.
    if (!is_explicit) {
      context.error(span, "interpolant-not-explicit"_diag,
                    "'{}' needs an input that is '__explicitInterpAMD'", call.name());
    }
    return is_explicit;
  }
  // ESSL 3.20 section 8.14.2 lists variables, block members and elements, and no struct's members.
  if (context.language.is_es() && selects_struct_member(context, interpolant)) {
    context.error(span, "interpolant-in-struct"_diag,
                  "ESSL cannot interpolate a member of a struct");
    return false;
  }
  return !path.has_swizzle || context.require(kInterpolantSwizzles, span, "a swizzled interpolant");
}

bool check_scope(Context& context, const BuiltinCall& call, ExprId scope) {
  return (call.function.action.kind == ActionKind::Barrier ||
          context.require(only(Ext::KHR_memory_scope_semantics), context.span(scope),
                          "an atomic operation with a scope")) &&
         require_constant(context, call, scope, "scope");
}

bool check_role(Context& context, const BuiltinCall& call, Role role, ExprId& argument) {
  switch (role) {
    case Role::In:
    case Role::Splat:
    case Role::Out:
    case Role::InOut:
      return true;
    case Role::Element:
    case Role::ByteOffset:
      return !context.shader.type_of(argument).has(Trait::Bits64) ||
             context.require(only(Ext::EXT_shader_64bit_indexing), context.span(argument),
                             "a 64-bit offset");
    case Role::Source:
    case Role::Destination:
      return check_array_in_memory(context, call, role, argument);
    case Role::Constant:
      return require_constant(context, call, argument, "argument", Constness::Specialized);
    case Role::Literal:
    case Role::Committed:
      return require_constant(context, call, argument, "argument");
    case Role::Stream:
      return check_stream(context, call, argument);
    case Role::ClusterSize:
      return check_cluster_size(context, call, argument);
    case Role::InvocationId:
      return context.language.target().spirv_version() >= SpirvVersion::V1_5 ||
             require_constant(context, call, argument, "invocation, before SPIR-V 1.5,",
                              Constness::Specialized);
    case Role::Scope:
      context.shader.has_written_scopes = true;
      return check_scope(context, call, argument);
    case Role::Storage:
    case Role::Semantics:
      return require_constant(context, call, argument, "semantics");
    case Role::Payload:
    case Role::CallableData:
    case Role::HitObjectAttribute:
      return resolve_ray_variable(context, call, role, argument);
    case Role::Atomic:
      return check_atomic_memory(context, call, argument);
    case Role::Interpolant:
      return check_interpolant(context, call, argument);
    case Role::Reference:
      mark_read_and_written(context, argument);
      break;
  }
  return true;
}

// GL_EXT_debug_printf has conversions for scalars and vectors alone. glslc hands any value on to
// the debugger, which makes of it what it can.
bool check_variadic_value(Context& context, const BuiltinCall& call, ExprId argument) {
  const Type& type = context.shader.type_of(argument);
  const ActionKind kind = call.function.action.kind;
  if (kind == ActionKind::Cooperative || type.is_scalar_or_vector() ||
      type.is(TypeKind::Reference)) {
    return true;
  }
  const bool is_value = !type.is(TypeKind::Void) && !type.is(TypeKind::Function) &&
                        !context.types.is_never_copied(context.shader[argument].type);
  return context.tolerate(is_value && kind != ActionKind::Abort ? kAsGlslc : RuleSet{},
                          context.span(argument), "unprintable-argument"_diag,
                          "'{}' cannot print a value of type '{}'", call.name(),
                          context.type_name(argument));
}

}  // namespace

bool require_constant(Context& context, const BuiltinCall& call, ExprId argument,
                      std::string_view what, Constness least) {
  const Constness constness = context.shader[argument].constness;
  if (constness >= least) {
    return true;
  }
  // The function's specification asks for a constant, which SPIR-V takes as a literal or a
  // constant's id.
  Report& report = context.error(context.span(argument), "argument-not-constant"_diag,
                                 "'{}' needs its {} to be a constant", call.name(), what);
  if (constness == Constness::Specialized) {
    report.note({}, "a specialization constant cannot be used here");
  }
  return false;
}

bool check_roles(Context& context, BuiltinCall& call) {
  const Signature& signature = call.function.signature;
  for (size_t index = 0; index < call.arguments.size(); ++index) {
    const bool is_sound =
        signature.is_variadic && index >= signature.count
            ? check_variadic_value(context, call, call.arguments[index])
            : check_role(context, call, call.role(context, index), call.arguments[index]);
    if (!is_sound) {
      return false;
    }
  }
  return true;
}

}  // namespace gliss::glsl

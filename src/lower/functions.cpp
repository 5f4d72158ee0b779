// A function has one instance for each list of the kinds of l-value that its opaque arguments are:
// an image's format is part of its type, and a pointer's storage class is part of the pointer's.
// Arguments that are passed in place make further instances.
#include "lower/functions.h"

#include <cassert>
#include <string>
#include <utility>

#include "lower/debug/describer.h"
#include "lower/debug/source_info.h"
#include "lower/decorations.h"
#include "lower/expressions.h"
#include "lower/heaps.h"
#include "lower/in_place.h"
#include "lower/intrinsics.h"
#include "lower/statements.h"
#include "lower/types.h"
#include "lower/variables.h"

namespace gliss::lower {
namespace {

using glsl::FunctionId;
using glsl::Qualifier;
using glsl::TypeKind;
using glsl::VariableId;
using spirv::StorageClass;

// A parameter whose l-value depends on the argument.
struct GivenParameter {
  size_t index = 0;
  LValue lvalue;
};

bool is_opaque(const Context& context, const glsl::Variable& parameter) {
  return context.types[parameter.type].has(glsl::Trait::Opaque);
}

// As glslc: Adreno drivers are reported to miscompile a matrix that is passed by value, and AMD's
// to crash on a buffer reference. A callback has the signature that its built-in function
// prescribes.
bool is_input_by_pointer(const Context& context, FunctionId function,
                         const glsl::Variable& parameter) {
  return context.types[parameter.type].traits.has_any(
             {glsl::Trait::Matrix, glsl::Trait::Reference}) &&
         !parameter.qualifiers.has(Qualifier::Const) && !context.shader[function].is_callback;
}

// How a parameter is passed when that does not depend on the argument, or no argument is known.
LValue usual_parameter(const Context& context, FunctionId function,
                       const glsl::Variable& parameter) {
  LValue lvalue = lvalue_holding({}, parameter.type);
  lvalue.qualifiers = parameter.qualifiers.flags;
  lvalue.is_relaxed = is_relaxed(context, parameter.type, parameter.qualifiers.precision);
  const glsl::Type& type = context.types[parameter.type];
  const bool is_object =
      context.types[context.types.without_arrays(parameter.type)].is_ray_object();
  if (is_opaque(context, parameter) && !is_object) {
    lvalue.storage = type.has(glsl::Trait::AtomicCounter) ? StorageClass::AtomicCounter
                                                          : StorageClass::UniformConstant;
    // GL_EXT_nonuniform_qualifier: the qualifier on a parameter holds whatever the argument is.
    lvalue.is_non_uniform = parameter.qualifiers.has(Qualifier::NonUniform);
  } else if (is_object || parameter.qualifiers.has(Qualifier::CopyOut) ||
             is_input_by_pointer(context, function, parameter)) {
    lvalue.storage = StorageClass::Function;
  }
  return lvalue;
}

Value passed_type(Context& context, const LValue& parameter) {
  if (parameter.viewed_as) {
    return untyped_pointer_type(context, *parameter.storage);
  }
  const Value type = lower_type(context, parameter.type, parameter.memory_layout);
  return parameter.storage ? context.builder.pointer_type(*parameter.storage, type) : type;
}

// Kept functions are found by name, which is written as glslang writes it up to the bracket.
void name_function(Context& context, Value value, FunctionId function) {
  const glsl::Shader& shader = context.shader;
  if (!context.options.keep_uncalled || function == shader.entry_point) {
    set_name(context, value, shader[function].name);
    return;
  }
  std::string name = std::string(shader.names[shader[function].name]) + '(';
  for (const VariableId parameter : shader.parameters(function)) {
    name += shader.type_name(shader[parameter].type) + ';';
  }
  context.module.set_name(value, name);
}

// `given` is in the order of the parameters.
Value declare_instance(Context& context, FunctionId function,
                       std::span<const GivenParameter> given) {
  ir::Builder& builder = context.builder;
  const glsl::Function& declaration = context.shader[function];
  assert(declaration.body);
  FunctionInstance instance{function, {}, {}};
  SmallVector<Value> parameter_types;
  for (const VariableId id : context.shader.parameters(function)) {
    const bool is_given = !given.empty() && given.front().index == instance.parameters.size();
    const LValue lvalue =
        is_given ? given.front().lvalue : usual_parameter(context, function, context.shader[id]);
    given = given.subspan(is_given ? 1 : 0);
    instance.parameters.push_back(lvalue);
    if (lvalue.base) {
      for (const Value value : passed_in_place(context, lvalue)) {
        parameter_types.push_back(context.module.type_of(value));
      }
    } else if (!is_dropped_sampler(context, lvalue.type)) {
      parameter_types.push_back(passed_type(context, lvalue));
    }
  }
  const Value type =
      builder.function_type(lower_type(context, declaration.result), parameter_types);
  instance.value = builder.declare_function(
      type, static_cast<spirv::FunctionControl>(context.shader.hints[declaration.hints].mask));
  name_function(context, instance.value, function);
  if (is_relaxed(context, declaration.result, declaration.result_qualifiers.precision)) {
    context.module.decorate(instance.value, spirv::Decoration::RelaxedPrecision);
  }
  context.instances.push_back(std::move(instance));
  return context.instances.back().value;
}

Value find_instance(Context& context, FunctionId function, std::span<const GivenParameter> given) {
  if (given.empty()) {
    return function_value(context, function);
  }
  std::vector<uint32_t> key = {function.index};
  for (const auto& [index, lvalue] : given) {
    // No id or storage class has this value.
    key.insert(key.end(), {UINT32_MAX - 1, static_cast<uint32_t>(index)});
    if (lvalue.base) {
      add_to_instance_key(context, lvalue, key);
      continue;
    }
    key.push_back(lvalue.storage ? static_cast<uint32_t>(*lvalue.storage) : UINT32_MAX);
    key.push_back(lvalue.memory_layout.key() << 1U | (lvalue.is_non_uniform ? 1U : 0U));
    key.push_back(lvalue.viewed_as.index);
  }
  Value& instance = context.instance_values[std::move(key)];
  if (!instance) {
    instance = declare_instance(context, function, given);
    ++context.instance_counts[function];
  }
  return instance;
}

// The value or pointer to pass. Makes `inside` the kind of l-value that it is.
Value pass_opaque(Context& context, ExprId argument, const glsl::Variable& parameter,
                  LValue& inside) {
  if (is_dropped_sampler(context, parameter.type)) {
    lower_effects(context, argument);
    return {};
  }
  LValue lvalue = lower_lvalue(context, argument);
  lvalue.is_non_uniform = lvalue.is_non_uniform || inside.is_non_uniform;
  inside.storage = lvalue.storage;
  inside.memory_layout = lvalue.memory_layout;
  inside.viewed_as =
      lvalue.viewed_as ? heap_type(context, lvalue.type, lvalue.memory_layout) : Value{};
  inside.is_non_uniform = lvalue.is_non_uniform;
  return lvalue.is_in_memory() ? pointer_to(context, lvalue) : load(context, lvalue);
}

// The caller's variable that a parameter points at.
LValue stand_in_for(Context& context, const glsl::Variable& parameter) {
  LValue stand_in = temporary(context, parameter.type);
  stand_in.is_relaxed = is_relaxed(context, parameter.type, parameter.qualifiers.precision);
  if (stand_in.is_relaxed) {
    context.module.decorate(stand_in.base, spirv::Decoration::RelaxedPrecision);
  }
  return stand_in;
}

// The value itself, or a pointer to a copy of it.
Value pass_input(Context& context, FunctionId callee, Value value,
                 const glsl::Variable& parameter) {
  if (!is_input_by_pointer(context, callee, parameter)) {
    return value;
  }
  const LValue stand_in = stand_in_for(context, parameter);
  store(context, stand_in, value);
  return stand_in.base;
}

// What a call has made of its arguments so far.
struct PassedArguments {
  SmallVector<Value> values;
  std::vector<GivenParameter> given;
  OutArguments outputs;
};

void pass_argument(Context& context, ExprId call, size_t index, PassedArguments& passed) {
  const FunctionId callee = context.shader[call].function();
  const glsl::Variable& parameter = context.shader[context.shader.parameters(callee)[index]];
  const ExprId argument = context.shader.operand(call, index);
  const bool is_output = parameter.qualifiers.has(Qualifier::CopyOut);
  if (is_opaque(context, parameter)) {
    passed.given.push_back({index, usual_parameter(context, callee, parameter)});
    if (const Value value = pass_opaque(context, argument, parameter, passed.given.back().lvalue)) {
      passed.values.push_back(value);
    }
    return;
  }
  if (!context.types[parameter.type].has(glsl::Trait::Array) ||
      !may_pass_in_place(context, call, index)) {
    passed.values.push_back(
        is_output ? passed.outputs.pass(context, argument, parameter)
                  : pass_input(context, callee, lower_value(context, argument), parameter));
    return;
  }
  const LValue place = lower_in_place(context, argument);
  if (can_pass_in_place(context, place, parameter)) {
    passed.values.append(passed_in_place(context, place));
    passed.given.push_back({index, place});
  } else {
    passed.values.push_back(is_output
                                ? passed.outputs.pass(context, place, place.type, parameter)
                                : pass_input(context, callee, load(context, place), parameter));
  }
}

// A value that is written, or indexed at run time, needs a variable of its own.
bool needs_copy(const Context& context, const glsl::Variable& parameter, const LValue& lvalue) {
  const glsl::Type& type = context.types[parameter.type];
  if (type.has(glsl::Trait::Opaque)) {
    return type.has(glsl::Trait::Data) && parameter.uses.has(glsl::Use::Written);
  }
  return !lvalue.is_in_memory() &&
         parameter.uses.has_any({glsl::Use::Written, glsl::Use::IndexedDynamically});
}

void receive_parameters(Context& context, const FunctionInstance& instance) {
  const std::span<const VariableId> parameters = context.shader.parameters(instance.function);
  Value next = context.module.parameters(instance.value).front();
  for (size_t index = 0; index < parameters.size(); ++index) {
    const glsl::Variable& parameter = context.shader[parameters[index]];
    if (is_dropped_sampler(context, parameter.type)) {
      continue;
    }
    LValue lvalue = instance.parameters[index];
    if (lvalue.base) {
      bind_local(context, parameters[index], receive_in_place(context, lvalue, parameter, next));
      continue;
    }
    lvalue.base = std::exchange(next, context.module[next].next);
    set_name(context, lvalue.base, parameter.name);
    decorate_private(context, lvalue.base, parameter.type, parameter.qualifiers);
    if (is_opaque(context, parameter)) {
      add_memory_qualifiers(context, lvalue.base, parameter.qualifiers.flags);
    }
    if (needs_copy(context, parameter, lvalue)) {
      const Value value = load(context, lvalue);
      store(context, variable_lvalue(context, parameters[index]), value);
    } else {
      bind_local(context, parameters[index], lvalue);
    }
    if (context.describer != nullptr && parameter.name) {
      context.describer->describe_local(parameters[index],
                                        variable_lvalue(context, parameters[index]),
                                        static_cast<uint32_t>(index + 1));
    }
  }
}

void lower_body(Context& context, const FunctionInstance& instance) {
  ir::Builder& builder = context.builder;
  const glsl::Function& function = context.shader[instance.function];
  context.current_function = instance.function;
  context.check_size();
  set_line(context, function.span);
  context.module[instance.value].position = builder.position();
  builder.begin_body(instance.value);
  if (context.describer != nullptr) {
    context.describer->begin_function(instance.function, instance.value);
  }
  receive_parameters(context, instance);
  if (instance.function == context.shader.entry_point) {
    initialize_globals(context);
  }
  // The body shares the scope of the parameters.
  lower_statements(context, context.shader[function.body].body);
  if (!builder.is_terminated()) {
    set_line(context, context.shader[function.body].span.last_byte());
    if (context.types[function.result].is(TypeKind::Void)) {
      builder.emit_void(Op::Return);
    } else {
      // GLSL 4.60 section 6.4: only the value is undefined, so this is not OpUnreachable.
      builder.emit_void(Op::ReturnValue, {builder.undef(lower_type(context, function.result))});
    }
  }
  forget_locals(context);
}

}  // namespace

Value OutArguments::pass(Context& context, ExprId argument, const glsl::Variable& parameter) {
  return pass(context, lower_lvalue(context, argument), context.shader[argument].type, parameter);
}

Value OutArguments::pass(Context& context, const LValue& target, TypeId type,
                         const glsl::Variable& parameter) {
  const LValue stand_in = stand_in_for(context, parameter);
  if (parameter.qualifiers.has(Qualifier::CopyIn)) {
    store_converted(context, stand_in, load(context, target), type);
  } else if (context.options.zero_initialize) {
    start_at_zero(context, stand_in);
  }
  pending_.push_back({context.lvalues.add(target), context.lvalues.add(stand_in)});
  return stand_in.base;
}

void OutArguments::copy_out(Context& context) const {
  for (const Pending& argument : pending_) {
    const LValue stand_in = context.lvalues[argument.temporary];
    const LValue target = context.lvalues[argument.target];
    store_converted(context, target, load(context, stand_in), stand_in.type);
  }
}

Value lower_call(Context& context, ExprId call) {
  const glsl::Shader& shader = context.shader;
  const FunctionId callee = shader[call].function();
  if (shader[callee].instruction) {
    return lower_spirv_instruction(context, call);
  }
  PassedArguments passed;
  for (size_t index = 0; index < shader.parameters(callee).size(); ++index) {
    pass_argument(context, call, index, passed);
  }
  const Value result =
      context.builder.call(find_instance(context, callee, passed.given), passed.values);
  context.module[result].flags = flags_of(context, call) & ir::Flag::RelaxedPrecision;
  passed.outputs.copy_out(context);
  return result;
}

Value function_value(Context& context, FunctionId function) {
  if (!context.sole_instances.get(function)) {
    const Value value = declare_instance(context, function, {});
    context.sole_instances[function] = value;
  }
  return context.sole_instances.get(function);
}

void lower_pending_functions(Context& context) {
  while (context.lowered_instances < context.instances.size()) {
    // Lowering the body may add instances, and so move this one.
    const FunctionInstance instance = context.instances[context.lowered_instances++];
    lower_body(context, instance);
  }
}

void lower_uncalled_functions(Context& context) {
  const glsl::Shader& shader = context.shader;
  IdMap<glsl::Function, uint8_t> has_instance;
  size_t seen = 0;
  // A callee comes before its callers unless it has a prototype, so going backwards lets the calls
  // choose its instances.
  for (FunctionId id{shader.functions.bound() - 1}; id; --id.index) {
    for (; seen < context.instances.size(); ++seen) {
      has_instance[context.instances[seen].function] = 1;
    }
    if (shader[id].body && has_instance.get(id) == 0) {
      function_value(context, id);
      lower_pending_functions(context);
    }
  }
}

}  // namespace gliss::lower

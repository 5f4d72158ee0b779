#include "glsl/check/declarations/signatures.h"

#include <algorithm>

#include "base/small_vector.h"
#include "glsl/check/declarations/handles.h"
#include "glsl/check/declarations/memory_qualifiers.h"
#include "glsl/check/declarations/precision.h"
#include "glsl/check/expressions/operand_types.h"
#include "glsl/check/interface/layouts.h"
#include "glsl/check/interface/resources.h"
#include "glsl/types/scalar_features.h"

namespace gliss::glsl {
namespace {

// SPIR-V's universal limit.
constexpr size_t kMaxParameters = 255;

constexpr QualifierSet kParameterQualifiers =
    kMemoryQualifiers | QualifierSet{Qualifier::Const,       Qualifier::CopyIn,
                                     Qualifier::CopyOut,     Qualifier::Precise,
                                     Qualifier::NonUniform,  Qualifier::SpirvByReference,
                                     Qualifier::SpirvLiteral};

bool is_storage_only(const Context& context, const Type& type) {
  return (type.has(Trait::Float16) && !context.has(kFloat16Arithmetic)) ||
         (type.has(Trait::Int16) && !context.has(kInt16Arithmetic)) ||
         (type.has(Trait::Int8) && !context.has(kInt8Arithmetic));
}

bool check_parameter_type(Context& context, const Variable& parameter) {
  const Type& type = context.types[parameter.type];
  const TypeKind kind = context.types[context.types.without_arrays(parameter.type)].kind;
  const bool is_object =
      kind == TypeKind::RayQuery || kind == TypeKind::HitObjectNV || kind == TypeKind::HitObjectEXT;
  if (type.is(TypeKind::Void)) {
    // GLSL 4.60 section 4.1.1: `void` can stand only for a whole list of parameters.
    context.error(parameter.span, "void-parameter"_diag, "a parameter cannot have type 'void'");
  } else if (type.has(Trait::BufferType)) {
    // GL_EXT_structured_descriptor_heap: such a type stands for a descriptor in a heap.
    context.error(parameter.span, "buffer-type-outside-heap"_diag,
                  "only a 'resourceheap' can hold a '{}'", context.type_name(parameter.type));
  } else if (type.has(Trait::UnsizedArray)) {
    // GLSL 4.60 section 6.1: an argument is copied, so its size is part of the signature.
    context.error(parameter.span, "array-needs-size"_diag,
                  "an array needs a size to be a parameter");
  } else if (type.has(Trait::Opaque) && parameter.qualifiers.has(Qualifier::CopyOut) &&
             !is_object && !allow_handle(context, parameter.type, parameter.span)) {
    // GLSL 4.60 section 4.1.7: an opaque value is no l-value. glslc lets a struct that holds one
    // pass, and then refuses every call.
    return context.tolerate(kind == TypeKind::Struct ? kAsGlslc : RuleSet{}, parameter.span,
                            "opaque-output-parameter"_diag,
                            "a parameter of opaque type '{}' cannot be an output",
                            context.type_name(parameter.type));
  } else if (type.is(TypeKind::Array) && parameter.qualifiers.has(Qualifier::CopyOut) &&
             context.language.version() == 110) {
    // GLSL 1.10 cannot assign whole arrays, and so cannot copy one out.
    context.require(desktop(120), parameter.span, "an array as an output parameter");
  } else {
    return check_arithmetic_type(context, parameter.type, parameter.span, "a parameter of type");
  }
  return false;
}

VariableId make_parameter(Context& context, const WrittenParameter& parameter) {
  const auto& [written, declarator] = parameter;
  Variable variable = {.name = declarator.name,
                       .type = declarator.type,
                       .span = declarator.span,
                       .qualifiers = {.storage = Storage::Parameter, .flags = written.flags}};
  Qualifiers& qualifiers = variable.qualifiers;
  if (!written.has(Qualifier::CopyOut)) {
    qualifiers.flags.add(Qualifier::CopyIn);
  }
  // GLSL 4.60 section 6.1.1: a parameter has a direction and no storage, and a `const` one cannot
  // be written back.
  const bool is_sound =
      written.empty() ||
      (forbid_storage(context, written, "a parameter") &&
       forbid(context, written, written.flags - kParameterQualifiers, "a parameter") &&
       (!written.has(Qualifier::CopyOut) ||
        forbid(context, written, Qualifier::Const, "an output parameter")) &&
       check_memory_qualifiers(context, written, variable.type, Storage::Parameter));
  if (is_sound && (!written.layout.empty() || !written.decorations.empty())) {
    const std::optional<Layout> layout =
        apply_layout(context, written, {Storage::Parameter, LayoutPlace::Variable});
    if (layout && check_image_format(context, variable.type, *layout, variable.span)) {
      qualifiers.layout = context.types.add_layout(*layout);
    }
  }
  qualifiers.precision =
      resolve_precision(context, written.precision, variable.type, variable.span);
  if (!check_parameter_type(context, variable)) {
    variable.type = {};
  }
  return context.shader.variables.add(variable);
}

bool check_result(Context& context, const WrittenFunction& function) {
  const Declarator& declarator = function.declarator;
  const Type& type = context.types[declarator.type];
  if (type.is(TypeKind::Void) || type.is(TypeKind::Error)) {
    return true;
  }
  if (context.language.follows(kAsGlslc) && !type.has(Trait::UnsizedArray)) {
    // GLSL 4.60 section 4.1.7: an opaque value cannot be copied. glslc minds only at a `return`.
    if (type.has(Trait::Opaque) && !function.has_body) {
      context.diagnostics.pedantic(declarator.span, "opaque-result"_diag,
                                   "cannot return values of opaque type '{}'",
                                   context.type_name(declarator.type));
      return true;
    }
    // GL_EXT_shader_16bit_storage keeps its types in blocks. As glslc, a function may hand one on,
    // and the module then needs the capability for arithmetic.
    if (!type.has(Trait::Opaque) && is_storage_only(context, type)) {
      context.diagnostics.pedantic(declarator.span, "storage-only-result"_diag,
                                   "returning '{}' requires an extension for its arithmetic",
                                   context.type_name(declarator.type));
      return true;
    }
  }
  return check_whole_value(context, declarator.type, declarator.span, "return") &&
         check_arithmetic_type(context, declarator.type, declarator.span, "returning");
}

}  // namespace

Function make_function(Context& context, const WrittenQualifiers& written,
                       const WrittenFunction& function) {
  const Declarator& declarator = function.declarator;
  if (function.parameters.size() > kMaxParameters) {
    context.diagnostics.fatal(declarator.span, "too-many-parameters"_diag,
                              "a function can have at most {} parameters", kMaxParameters);
  }
  // GLSL 4.60 section 6.1: a result is only a value, with no storage or layout.
  if (!written.subroutine &&
      allow_only(context, written, {Qualifier::Precise, Qualifier::NonUniform}, "a function") &&
      !written.layout.empty()) {
    apply_layout(context, written, {Storage::Global, LayoutPlace::Function});
  }
  Function made = {.name = declarator.name,
                   .span = declarator.span,
                   .result = check_result(context, function) ? declarator.type : TypeId{},
                   .instruction = written.instruction,
                   .is_variadic = function.is_variadic};
  made.result_qualifiers = {
      .precision = resolve_precision(context, written.precision, declarator.type, declarator.span),
      .flags = written.flags};
  SmallVector<VariableId> parameters;
  for (const WrittenParameter& parameter : function.parameters) {
    parameters.push_back(make_parameter(context, parameter));
    const Name name = parameter.declarator.name;
    const auto has_same_name = [&](VariableId other) { return context.shader[other].name == name; };
    if (name && !function.has_body &&
        std::any_of(parameters.begin(), parameters.end() - 1, has_same_name)) {
      // GLSL 4.60 section 4.2. As glslc: the names in a prototype are never used.
      context.tolerate(kAsGlslc, parameter.declarator.span, "redefinition"_diag,
                       "redefinition of '{}'", context.text(name));
    } else if (!name && function.has_body && context.language.follows(Rules::OpenGL) &&
               !context.language.is_es()) {
      // As Mesa. glslc and ESSL let an unused parameter go without.
      context.error(parameter.declarator.span, "parameter-needs-name"_diag,
                    "in a function's definition, a parameter needs a name");
    }
  }
  made.parameters = context.shader.variable_lists.add(parameters);
  if (function.has_body && written.instruction) {
    // GL_EXT_spirv_intrinsics: the instruction is the function's definition.
    context.error(declarator.span, "instruction-has-body"_diag,
                  "a function with 'spirv_instruction' cannot have a body");
  } else if (function.is_variadic && !written.instruction) {
    // GL_EXT_spirv_intrinsics: a body would have no name for the further arguments.
    context.error(declarator.span, "variadic-needs-instruction"_diag,
                  "only a function with 'spirv_instruction' can take '...'");
  }
  return made;
}

}  // namespace gliss::glsl

#include "lower/variables.h"

#include <optional>

#include "glsl/tree/usage.h"
#include "lower/builtin_variables.h"
#include "lower/constants.h"
#include "lower/debug/describer.h"
#include "lower/debug/source_info.h"
#include "lower/decorations.h"
#include "lower/expressions.h"
#include "lower/heaps.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::Constness;
using glsl::LayoutFlag;
using glsl::Storage;
using glsl::VariableId;
using spirv::StorageClass;

// In the order of glsl::Storage.
constexpr StorageClass kStorageClasses[] = {
    StorageClass::Function,
    StorageClass::Function,
    StorageClass::Private,
    StorageClass::Input,
    StorageClass::Output,
    StorageClass::Uniform,
    StorageClass::StorageBuffer,
    StorageClass::Workgroup,
    StorageClass::TaskPayloadWorkgroupEXT,
    StorageClass::RayPayloadKHR,
    StorageClass::IncomingRayPayloadKHR,
    StorageClass::HitAttributeKHR,
    StorageClass::CallableDataKHR,
    StorageClass::IncomingCallableDataKHR,
    StorageClass::HitObjectAttributeNV,
    StorageClass::HitObjectAttributeEXT,
    StorageClass::TileImageEXT,
    StorageClass::UniformConstant,
    StorageClass::UniformConstant,
};
static_assert(std::size(kStorageClasses) == static_cast<size_t>(Storage::SamplerHeap) + 1);

bool is_block_variable(const Context& context, const glsl::Variable& variable) {
  return context.types.is_block(context.types.without_arrays(variable.type));
}

StorageClass storage_class_of(const Context& context, const glsl::Variable& variable) {
  const glsl::Layout& layout = context.types[variable.qualifiers.layout];
  const Storage storage = variable.qualifiers.storage;
  if (layout.storage_class) {
    return *layout.storage_class;
  }
  // gl_BoundingBox is only a hint, which SPIR-V has no way to pass on.
  if (variable.is_builtin && !layout.builtin && variable.qualifiers.has(glsl::Qualifier::Patch)) {
    return StorageClass::Private;
  }
  if (layout.flags.has(LayoutFlag::PushConstant)) {
    return StorageClass::PushConstant;
  }
  if (layout.flags.has(LayoutFlag::ShaderRecord)) {
    return StorageClass::ShaderRecordBufferKHR;
  }
  if (layout.flags.has(LayoutFlag::TileAttachment)) {
    return StorageClass::TileAttachmentQCOM;
  }
  if (storage == Storage::Uniform && !is_block_variable(context, variable)) {
    return context.types[variable.type].has(glsl::Trait::AtomicCounter)
               ? StorageClass::AtomicCounter
               : StorageClass::UniformConstant;
  }
  if (storage == Storage::Buffer && !uses_storage_buffer_class(context, layout)) {
    return StorageClass::Uniform;
  }
  return kStorageClasses[static_cast<size_t>(storage)];
}

bool has_constant_initializer(const Context& context, const glsl::Variable& variable) {
  const glsl::Expr& initializer = context.shader[variable.initializer];
  return initializer.is_constant() || initializer.kind == glsl::ExprKind::Zero;
}

// Vulkan ignores whether an image type says "depth", but translators to Metal and WGSL rely on it.
// As in glslang, the first use decides.
bool is_depth_texture(Context& context, VariableId id) {
  const glsl::Shader& shader = context.shader;
  if (!context.types[shader[id].type].is(glsl::TypeKind::Texture)) {
    return false;
  }
  if (!context.depth_textures) {
    context.depth_textures.emplace();
    for (const ExprId expr : shader.exprs.ids()) {
      if (shader[expr].kind != glsl::ExprKind::Construct || !shader.type_of(expr).image.shadow) {
        continue;
      }
      const glsl::Expr& texture = shader[shader.operand(expr, 0)];
      if (texture.kind == glsl::ExprKind::Variable &&
          texture.span.begin == shader[texture.variable()].first_use.begin) {
        (*context.depth_textures)[texture.variable()] = 1;
      }
    }
  }
  return context.depth_textures->get(id) != 0;
}

LValue lvalue_without_base(Context& context, VariableId id) {
  const glsl::Variable& variable = context.shader[id];
  LValue lvalue = lvalue_holding({}, variable.type);
  lvalue.storage = storage_class_of(context, variable);
  lvalue.qualifiers = variable.qualifiers.flags;
  lvalue.is_relaxed = is_relaxed(context, variable.type, variable.qualifiers.precision);
  if (is_block_variable(context, variable)) {
    lvalue.memory_layout = memory_layout_of_block(
        context, context.types[context.types.without_arrays(variable.type)].structure);
  } else if (!context.options.no_storage_format) {
    lvalue.memory_layout.format = context.types[variable.qualifiers.layout].format;
  }
  lvalue.memory_layout.is_depth = is_depth_texture(context, id);
  // GL_KHR_memory_scope_semantics: shared variables are implicitly workgroupcoherent. Only the
  // Vulkan memory model needs to be told.
  if (lvalue.storage == StorageClass::Workgroup && context.uses_vulkan_memory_model()) {
    lvalue.qualifiers.add(glsl::Qualifier::WorkgroupCoherent);
  }
  return lvalue;
}

LValue declare(Context& context, VariableId id) {
  const glsl::Variable& variable = context.shader[id];
  LValue lvalue = lvalue_without_base(context, id);
  if (context.shader.layout_of(id).builtin) {
    declare_builtin(context, variable, lvalue);
    return lvalue;
  }
  const Value type = lower_type(context, variable.type, lvalue.memory_layout);
  if (lvalue.storage == StorageClass::Function) {
    lvalue.base = context.builder.local_variable(type);
    context.locals.push_back(id);
  } else {
    Value initializer;
    if (has_constant_initializer(context, variable)) {
      initializer = lvalue.storage == StorageClass::Workgroup
                        ? context.builder.null_constant(type)
                        : lower_constant(context, variable.initializer);
    }
    lvalue.base = context.builder.global_variable(*lvalue.storage, type, initializer);
  }
  if (variable.name) {
    set_name(context, lvalue.base, variable.name);
  } else if (is_block_variable(context, variable)) {
    // As glslc: for a variable with no name at all, SPIRV-Reflect hands its host a null pointer.
    context.module.set_empty_name(lvalue.base);
  }
  if (lvalue.storage == StorageClass::Function || lvalue.storage == StorageClass::Private) {
    decorate_private(context, lvalue.base, variable.type, variable.qualifiers);
  } else {
    decorate_interface_variable(context, lvalue.base, variable, *lvalue.storage);
    if (!lvalue.memory_layout.rules && context.types[variable.type].has(glsl::Trait::Reference)) {
      decorate_aliasing(context, lvalue.base, variable.type, variable.qualifiers);
    }
  }
  return lvalue;
}

// Leaves out the built-ins that SPIR-V gives another type.
void describe_if_global(Context& context, VariableId id, const LValue& lvalue) {
  if (lvalue.storage != StorageClass::Function &&
      ir::stored_type(context.module, lvalue.base) ==
          lower_type(context, lvalue.type, lvalue.memory_layout)) {
    context.describer->describe_global(id, lvalue.base);
  }
}

// What a `const` variable stands for, or null if debuggers are not told of it.
Value described_constant(Context& context, VariableId id) {
  const glsl::Variable& variable = context.shader[id];
  if (context.describer == nullptr || !is_constant_described(context, variable)) {
    return {};
  }
  return variable.constness == Constness::Specialized
             ? specialized_variable(context, id)
             : lower_constant(context, variable.initializer);
}

bool is_captured(const Context& context, const glsl::Variable& variable) {
  if (context.types[variable.qualifiers.layout].xfb_buffer) {
    return true;
  }
  if (is_block_variable(context, variable)) {
    for (const glsl::Member& member :
         context.types.members(context.types.without_arrays(variable.type))) {
      if (context.types[member.qualifiers.layout].xfb_offset) {
        return true;
      }
    }
  }
  return false;
}

bool is_always_declared(const Context& context, const glsl::Variable& variable) {
  if (is_dropped_sampler(context, variable.type) || views_heap(context, variable)) {
    return false;
  }
  if (variable.is_builtin) {
    return is_captured(context, variable) || glsl::is_passed_through(context.types, variable);
  }
  const StorageClass storage = storage_class_of(context, variable);
  return storage != StorageClass::Private && storage != StorageClass::Function &&
         (storage != StorageClass::Workgroup || is_block_variable(context, variable));
}

}  // namespace

bool is_dropped_sampler(const Context& context, TypeId type) {
  return context.options.bindings.auto_combined_image_sampler &&
         context.types[context.types.without_arrays(type)].is(glsl::TypeKind::Sampler);
}

LValue variable_lvalue(Context& context, VariableId variable) {
  Id<LValue> id = context.variable_lvalues.get(variable);
  if (!id && views_heap(context, context.shader[variable])) {
    return heap_lvalue(context, context.shader[variable]);
  }
  if (!id) {
    id = context.lvalues.add(declare(context, variable));
    const glsl::Qualifiers& qualifiers = context.shader[variable].qualifiers;
    context.lvalues[id].is_volatile_per_access =
        qualifiers.storage == Storage::Shared && qualifiers.has(glsl::Qualifier::Volatile);
    context.variable_lvalues[variable] = id;
    if (context.describer != nullptr) {
      describe_if_global(context, variable, context.lvalues[id]);
    }
  }
  const glsl::Variable& declaration = context.shader[variable];
  return declaration.is_builtin ? adapt_builtin(context, declaration, context.lvalues[id])
                                : context.lvalues[id];
}

void declare_local(Context& context, VariableId id) {
  const glsl::Variable& variable = context.shader[id];
  if (variable.constness != Constness::Runtime) {
    if (const Value constant = described_constant(context, id)) {
      context.describer->describe_local(id, lvalue_holding(constant, variable.type));
    }
    return;
  }
  if (context.describer != nullptr &&
      (variable.initializer || variable.uses.has(glsl::Use::Named))) {
    context.describer->describe_local(id, variable_lvalue(context, id));
  }
  if (variable.initializer) {
    const Value value = lower_value(context, variable.initializer);
    store(context, variable_lvalue(context, id), value);
  } else if (context.options.zero_initialize && variable.uses.has(glsl::Use::Named)) {
    start_at_zero(context, variable_lvalue(context, id));
  }
}

void start_at_zero(Context& context, const LValue& lvalue) {
  if (!context.types[lvalue.type].has(glsl::Trait::Opaque)) {
    store(context, lvalue, context.builder.undef(lower_type(context, lvalue.type)));
  }
}

void bind_local(Context& context, VariableId local, const LValue& lvalue) {
  context.variable_lvalues[local] = context.lvalues.add(lvalue);
  context.locals.push_back(local);
}

void forget_locals(Context& context) {
  for (const VariableId local : context.locals) {
    context.variable_lvalues[local] = {};
  }
  context.locals.clear();
}

std::vector<Value> declare_interface(Context& context) {
  std::vector<Value> variables;
  SmallVector<Value> shared_blocks;
  for (const VariableId id : context.shader.globals) {
    const glsl::Variable& variable = context.shader[id];
    if (variable.constness == Constness::Specialized) {
      specialized_variable(context, id);
    }
    if (variable.constness != Constness::Runtime) {
      if (const Value constant = described_constant(context, id)) {
        context.describer->describe_global(id, constant);
      }
    } else if (is_always_declared(context, variable)) {
      variables.push_back(variable_lvalue(context, id).base);
      if (variable.qualifiers.storage == Storage::Shared) {
        shared_blocks.push_back(variables.back());
      }
    }
  }
  // GL_EXT_shared_memory_block: all shared blocks occupy the same memory.
  if (shared_blocks.size() > 1) {
    for (const Value block : shared_blocks) {
      context.module.decorate(block, spirv::Decoration::Aliased);
    }
  }
  return variables;
}

void note_static_uses(Context& context) {
  for (const VariableId id : glsl::variables_in_order_of_use(context.shader)) {
    const glsl::Variable& variable = context.shader[id];
    // GLSL 4.60 section 7.1.5: any static use of these makes the shader run once for each sample.
    if (variable.is_builtin && !context.variable_lvalues.get(id)) {
      const std::optional<spirv::BuiltIn> builtin = context.shader.layout_of(id).builtin;
      if (builtin == spirv::BuiltIn::SampleId || builtin == spirv::BuiltIn::SamplePosition) {
        variable_lvalue(context, id);
      }
    }
    // As glslc: SPIRV-Cross numbers Metal's slots in the order of the variables' ids.
    if (const Id<LValue> lvalue = context.variable_lvalues.get(id)) {
      context.module.order_of_use.push_back(context.lvalues[lvalue].base);
    }
  }
}

void initialize_globals(Context& context) {
  for (const VariableId id : context.shader.globals) {
    const glsl::Variable& variable = context.shader[id];
    if (glsl::has_computed_initializer(context.shader, id)) {
      set_line(context, variable.span);
      const Value value = lower_value(context, variable.initializer);
      store(context, variable_lvalue(context, id), value);
    }
  }
}

}  // namespace gliss::lower

// The rules of texture and image functions (GLSL 4.60 sections 8.9 and 8.12).

#include <algorithm>
#include <map>
#include <span>

#include "glsl/check/body_state.h"
#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/builtins/rules.h"
#include "glsl/check/deferred_errors.h"
#include "glsl/check/expressions/access.h"
#include "glsl/check/expressions/make_expr.h"

namespace gliss::glsl {
namespace {

using spirv::ImageFormat;

bool has_derivatives(const Context& context) {
  return context.stage() == Stage::Fragment || context.has(kComputeDerivatives);
}

bool check_image_use(Context& context, const BuiltinCall& call, bool reads, bool writes) {
  const ExprId image = call.arguments[0];
  const AccessPath path = access_path(context, image);
  const bool cannot_read = reads && path.qualifiers.has(Qualifier::WriteOnly);
  // GLSL 4.60 section 4.10: `readonly` and `writeonly` rule out the functions that would break
  // them.
  if (cannot_read || (writes && path.qualifiers.has(Qualifier::ReadOnly))) {
    Report& report = context.error(
        context.span(image), "image-access-forbidden"_diag, "'{}' cannot {} an image that is '{}'",
        call.name(), cannot_read ? "read" : "write", cannot_read ? "writeonly" : "readonly");
    if (path.variable) {
      report.note(context.shader[path.variable].span, "declared here");
    }
    return false;
  }
  return true;
}

// GL_KHR_vulkan_glsl needs no sampler only to fetch from a texel buffer.
bool check_samplerless(Context& context, const BuiltinCall& call, const Type& image) {
  const bool fetches_buffer = image.image.dim == ImageDim::Buffer &&
                              call.function.action.image.operation == ImageOperation::Fetch;
  Availability samplerless = only(Ext::EXT_samplerless_texture_functions);
  samplerless.is_waived = call.function.action.image.features.has(ImageFeature::Sparse);
  return !image.is(TypeKind::Texture) || fetches_buffer ||
         context.require(samplerless, context.span(call.arguments[0]),
                         format("'{}' without a sampler", call.name()));
}

bool check_offset_range(Context& context, const BuiltinCall& call, ExprId offset) {
  // glslc does not check the look-ups of GL_ARB_sparse_texture2 and GL_ARB_sparse_texture_clamp,
  // and a device may well have a wider range than the limits say.
  const bool is_overlooked =
      call.function.action.image.features.has_any({ImageFeature::Sparse, ImageFeature::Clamp});
  const int lowest = context.language.limits()[Limit::MinProgramTexelOffset];
  const int highest = context.language.limits()[Limit::MaxProgramTexelOffset];
  for (const eval::Lane lane : context.shader.lanes(offset)) {
    const int64_t value = eval::to_integer(ScalarType::Int, lane);
    // GLSL 4.60 section 8.9.2: from gl_MinProgramTexelOffset to gl_MaxProgramTexelOffset.
    if (value < lowest || value > highest) {
      return context.tolerate(is_overlooked ? kAsGlslc : RuleSet{}, context.span(offset),
                              "texel-offset-out-of-range"_diag,
                              "the texel offset {} is outside the range {} to {}", value, lowest,
                              highest);
    }
  }
  return true;
}

// Gathers have a wider range, which the shader is not told.
bool check_offset(Context& context, const BuiltinCall& call, ExprId offset) {
  const Action& action = call.function.action;
  const bool is_gather = action.image.operation == ImageOperation::Gather;
  const bool may_vary = (is_gather && action.rule != CallRule::ConstantOffset) ||
                        context.language.is_enabled(Ext::EXT_texture_offset_non_const);
  if (!may_vary && !require_constant(context, call, offset, "offset", Constness::Specialized)) {
    return false;
  }
  return is_gather || context.shader[offset].constness != Constness::Folded ||
         check_offset_range(context, call, offset);
}

bool check_component(Context& context, const BuiltinCall& call, ExprId component) {
  if (!require_constant(context, call, component, "component", Constness::Specialized)) {
    return false;
  }
  const int64_t value = integer_value(context, component).value_or(0);
  // GLSL 4.60 section 8.9: it picks x, y, z or w of each texel.
  if (value < 0 || value > 3) {
    context.error(context.span(component), "gather-component-out-of-range"_diag,
                  "the component must be 0, 1, 2 or 3");
    return false;
  }
  return true;
}

// GLSL 4.60 section 8.9: derivatives choose the level of detail that these adjust or report.
void require_derivatives(Context& context, Span span, std::string_view what) {
  if (!has_derivatives(context)) {
    error_if_called(context, span, "needs-derivatives"_diag,
                    format("{} needs derivatives, which {} shaders do not have", what,
                           stage_name(context.stage())));
  }
}

bool check_image_argument(Context& context, const BuiltinCall& call, ImageArgument meaning,
                          ExprId argument) {
  switch (meaning) {
    case ImageArgument::Offset:
      return check_offset(context, call, argument);
    case ImageArgument::Offsets:
      return context.language.is_enabled(Ext::NV_gpu_shader5) ||
             require_constant(context, call, argument, "array of offsets", Constness::Specialized);
    case ImageArgument::Component:
      return check_component(context, call, argument);
    case ImageArgument::Bias:
      require_derivatives(context, context.span(argument), "a bias");
      return true;
    case ImageArgument::LodClamp:
      if (!call.function.action.image.features.has(ImageFeature::Grad)) {
        require_derivatives(context, context.span(argument), "a clamp on the level of detail");
      }
      return true;
    default:
      return true;
  }
}

struct AtomicFormat {
  ScalarType scalar;
  uint32_t lanes;
  ImageFormat format;
  InlineText<7> name;
};

constexpr AtomicFormat kAtomicFormats[] = {
    {ScalarType::Int, 1, ImageFormat::R32i, "r32i"},
    {ScalarType::Uint, 1, ImageFormat::R32ui, "r32ui"},
    {ScalarType::Float, 1, ImageFormat::R32f, "r32f"},
    {ScalarType::Int64, 1, ImageFormat::R64i, "r64i"},
    {ScalarType::Uint64, 1, ImageFormat::R64ui, "r64ui"},
    {ScalarType::Float, 2, ImageFormat::Rg16f, "rg16f"},
    {ScalarType::Float, 4, ImageFormat::Rgba16f, "rgba16f"},
};

bool check_atomic_format(Context& context, const BuiltinCall& call) {
  const ExprId image = call.arguments[0];
  if (context.options.no_storage_format) {
    // VUID-StandaloneSpirv-OpImageTexelPointer-04658: the image's type must have the format.
    context.error(context.span(image), "atomic-image-format"_diag,
                  "'{}' needs its image's format, which the option 'no_storage_format' drops",
                  call.name());
    return false;
  }
  const Type& type = context.shader.type_of(image);
  const ImageFormat format = image_format(context, image);
  // To a driver, a parameter takes the format of its argument.
  const AccessPath path = access_path(context, image);
  const bool is_inherited = format == ImageFormat::Unknown && path.storage != Storage::Uniform &&
                            context.language.follows(kDriverRules);
  const uint32_t lanes =
      context.shader.type_of(call.arguments[image_argument_count(type)]).length.value;
  for (const AtomicFormat& needed : kAtomicFormats) {
    // GLSL 4.60 section 8.12, and the extensions for floats and 64 bits: a texel is one whole
    // value.
    if (needed.scalar == type.scalar && needed.lanes == lanes && needed.format != format) {
      if (is_inherited) {
        context.body.atomic_parameters.emplace_back(path.variable, needed.format);
        return true;
      }
      context.error(context.span(image), "atomic-image-format"_diag,
                    "'{}' needs an image whose format is '{}'", call.name(), needed.name.view());
      return false;
    }
  }
  return true;
}

}  // namespace

void check_atomic_arguments(Context& context) {
  const Shader& shader = context.shader;
  // The arguments of each parameter, by its index.
  std::multimap<uint32_t, ExprId> arguments;
  for (const ExprId id : shader.exprs.ids()) {
    if (shader[id].kind != ExprKind::Call) {
      continue;
    }
    const std::span<const VariableId> parameters = shader.parameters(shader[id].function());
    for (size_t index = 0; index < parameters.size(); ++index) {
      arguments.emplace(parameters[index].index, shader.operand(id, index));
    }
  }
  std::vector<std::pair<VariableId, ImageFormat>>& pending = context.body.atomic_parameters;
  while (!pending.empty()) {
    const auto [parameter, needed] = pending.back();
    pending.pop_back();
    while (const auto entry = arguments.extract(parameter.index)) {
      const ExprId argument = entry.mapped();
      const AccessPath path = access_path(context, argument);
      const ImageFormat given = image_format(context, argument);
      if (given == ImageFormat::Unknown && path.storage != Storage::Uniform) {
        pending.emplace_back(path.variable, needed);
      } else if (given != needed) {
        // GLSL 4.60 section 8.12, as for an image that the atomic function names itself.
        context
            .error(context.span(argument), "atomic-image-format"_diag,
                   "an atomic function takes this image, so its format must be '{}'",
                   std::ranges::find(kAtomicFormats, needed, &AtomicFormat::format)->name.view())
            .note(shader[parameter].span, "it is passed to this parameter");
      }
    }
  }
}

bool check_image_access(Context& context, const BuiltinCall& call) {
  const ImageAccess access = call.function.action.image;
  const Type image = context.shader.type_of(call.arguments[0]);
  if (!check_samplerless(context, call, image) ||
      (image.is(TypeKind::Image) &&
       !check_image_use(context, call, access.operation == ImageOperation::Load,
                        access.operation == ImageOperation::Store))) {
    return false;
  }
  if (access.operation == ImageOperation::QueryLod) {
    require_derivatives(context, call.span, "a query of the level of detail");
  }
  const ImageSignature signature = image_signature(
      access, image,
      context.shader.type_of(call.arguments.size() > 1 ? call.arguments[1] : ExprId{}));
  for (size_t index = 1; index < call.arguments.size(); ++index) {
    if (!check_image_argument(context, call, signature.parameters[index - 1].meaning,
                              call.arguments[index])) {
      return false;
    }
  }
  return true;
}

bool check_image_atomic(Context& context, const BuiltinCall& call) {
  const auto opcode = static_cast<spirv::Op>(call.function.action.opcode(ScalarType::Uint));
  return check_image_use(context, call, opcode != spirv::Op::AtomicStore,
                         opcode != spirv::Op::AtomicLoad) &&
         check_atomic_format(context, call);
}

}  // namespace gliss::glsl

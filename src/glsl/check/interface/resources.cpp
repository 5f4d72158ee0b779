#include "glsl/check/interface/resources.h"

#include "glsl/check/interface/atomic_counters.h"
#include "glsl/check/interface/bindings.h"
#include "glsl/check/interface/heaps.h"
#include "glsl/check/interface/layout_table.h"

namespace gliss::glsl {
namespace {

using spirv::ImageFormat;

void check_image(Context& context, const Variable& variable, const Layout& layout) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const bool is_single_channel =
      layout.format == ImageFormat::R32f || layout.format == ImageFormat::R32i ||
      layout.format == ImageFormat::R32ui || layout.format == ImageFormat::R64i ||
      layout.format == ImageFormat::R64ui;
  if (layout.format == ImageFormat::Unknown) {
    const bool is_es_driver = context.language.is_es() && context.language.follows(kDriverRules);
    if ((!qualifiers.has(Qualifier::WriteOnly) || is_es_driver) &&
        !context.has(only(Ext::EXT_shader_image_load_formatted) | Ext::ARB_bindless_texture)) {
      // GLSL 4.60 section 4.4.8: a load has to know how the texels are stored. ESSL 3.20 section
      // 4.4.7 wants a format even for stores.
      Report& report = context.error(variable.span, "image-needs-format"_diag,
                                     "'{}' needs a format, such as 'layout(rgba8)'",
                                     context.text(variable.name));
      if (!context.language.is_es()) {
        report.note({}, "or declare it 'writeonly', or enable GL_EXT_shader_image_load_formatted");
      }
    }
  } else if (context.language.is_es() && !is_single_channel &&
             !qualifiers.flags.has_any({Qualifier::ReadOnly, Qualifier::WriteOnly})) {
    // ESSL 3.20 section 4.10: OpenGL ES can both read and write only single 32-bit channels.
    context.error(variable.span, "image-needs-access"_diag,
                  "in ESSL, an image of this format must be 'readonly' or 'writeonly'");
  }
}

bool is_plain_2d(const Type& type) {
  return type.is_image_like() && !type.is(TypeKind::SubpassInput) && type.image.dim == ImageDim::D2;
}

void check_loose_uniform(Context& context, const Variable& variable) {
  const Type& type = context.types[variable.type];
  if (type.has(Trait::Struct) && type.has(Trait::SubpassInput)) {
    // GLSL 4.60 section 4.4.9: nothing else says which attachment it reads, and a member of a
    // struct has no layout.
    context.error(
        variable.span, "subpass-input-in-struct"_diag,
        "a subpass input needs 'layout(input_attachment_index = N)', so it cannot be in a struct");
  } else if (type.has(Trait::Data) && context.language.follows(Rules::Vulkan) &&
             !type.has(Trait::Opaque)) {
    // GL_KHR_vulkan_glsl: Vulkan has no default uniform block.
    context
        .error(variable.span, "uniform-needs-block"_diag,
               "in Vulkan, a uniform of type '{}' must be in a block",
               context.type_name(variable.type))
        .note({}, "to compile a shader that was written for OpenGL, use '--dialect=gl'");
  } else if (type.has(Trait::Struct) && type.has(Trait::Opaque) && type.has(Trait::Data) &&
             context.language.follows(Rules::Vulkan)) {
    // GL_KHR_vulkan_glsl: the other members would be uniforms outside a block.
    context.error(variable.span, "uniform-struct-mixes-opaque"_diag,
                  "in Vulkan, a uniform struct cannot mix opaque and other members");
  }
}

}  // namespace

void check_resource(Context& context, VariableId variable) {
  const Variable declared = context.shader[variable];
  const Layout layout = context.shader.layout_of(variable);
  const TypeId element = context.types.without_arrays(declared.type);
  const TypeKind kind = context.types[element].kind;
  if (!element || !check_image_format(context, declared.type, layout, declared.span) ||
      !check_heap_array(context, declared)) {
    return;
  }
  if (kind == TypeKind::AtomicCounter && layout.location) {
    // GLSL 4.60 section 4.4.7: a counter is found by its binding and offset.
    context.error(declared.span, "counter-location"_diag,
                  "an atomic counter cannot have a location");
    return;
  }
  if (kind == TypeKind::AtomicCounter) {
    place_counter(context, variable);
    return;
  }
  const size_t errors = context.diagnostics.error_count();
  if (layout.offset) {
    // GLSL 4.60 sections 4.4.5 and 4.4.7: an offset is a place in a buffer.
    context.error(declared.span, "offset-outside-block"_diag,
                  "outside a block, only an atomic counter can have an 'offset'");
  } else if (layout.flags.has(LayoutFlag::TileAttachment) && !is_plain_2d(context.types[element])) {
    // GL_QCOM_tile_shading: a tile is a rectangle of a 2D attachment.
    context.error(declared.span, "tile-attachment-type"_diag,
                  "a tile attachment must be a 2D image, texture or sampler");
  } else if (kind != TypeKind::SubpassInput && layout.input_attachment_index) {
    // GLSL 4.60 section 4.4.9: the index picks an input attachment of the render pass.
    context.error(declared.span, "attachment-index-not-subpass"_diag,
                  "only a subpass input can have an 'input_attachment_index'");
  } else if (kind == TypeKind::SubpassInput && !layout.input_attachment_index &&
             (element != declared.type ||
              !context.language.is_enabled(Ext::EXT_optional_input_attachment_index))) {
    // GLSL 4.60 section 4.4.9. GL_EXT_optional_input_attachment_index lets a single depth or
    // stencil input go without.
    context.error(declared.span, "subpass-input-needs-index"_diag,
                  "a subpass input needs 'layout(input_attachment_index = N)'");
  } else if (kind == TypeKind::Image) {
    check_image(context, declared, layout);
  } else if (!context.types.is_block(element) && kind != TypeKind::Spirv) {
    check_loose_uniform(context, declared);
  }
  if (context.diagnostics.error_count() == errors) {
    check_binding(context, variable);
  }
}

bool check_image_format(Context& context, TypeId type, const Layout& layout, Span span) {
  if (layout.format == ImageFormat::Unknown) {
    return true;
  }
  const LayoutRow& row = *find_format_row(layout.format);
  const Type& element = context.types[context.types.without_arrays(type)];
  const ScalarType texel =
      element.scalar == ScalarType::Float16 ? ScalarType::Float : element.scalar;
  if (!element.is(TypeKind::Image) || row.texel != texel) {
    // GLSL 4.60 section 4.4.8: the format's texels are float, signed or unsigned as the image's
    // are.
    context.error(span, "image-format-mismatch"_diag, "format '{}' does not suit '{}'",
                  row.name.view(), context.type_name(type));
    return false;
  }
  return true;
}

}  // namespace gliss::glsl

#include "glsl/check/interface/layouts.h"

#include <algorithm>
#include <bit>
#include <string>

#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/interface/heaps.h"
#include "glsl/check/interface/mode_layouts.h"

namespace gliss::glsl {
namespace {

constexpr Availability kExpressionValues = desktop(440) | Ext::ARB_enhanced_layouts;

constexpr Availability kRepeats =
    since(420, 300) | Ext::ARB_enhanced_layouts | Ext::ARB_shading_language_420pack;

// Where a layout's value goes, and what it can be.
struct NumberRule {
  NumberField name;
  Layout::Number Layout::* field = nullptr;
  uint32_t highest = INT32_MAX;
  bool is_power_of_two = false;
};

constexpr NumberRule power_of_two(NumberField name, Layout::Number Layout::* field) {
  return {.name = name, .field = field, .is_power_of_two = true};
}

constexpr NumberRule kNumberRules[] = {
    {NumberField::Location, &Layout::location},
    {.name = NumberField::Component, .field = &Layout::component, .highest = 3},
    {.name = NumberField::Index, .field = &Layout::index, .highest = 1},
    {NumberField::Set, &Layout::set},
    {NumberField::Binding, &Layout::binding},
    {NumberField::Offset, &Layout::offset},
    power_of_two(NumberField::Align, &Layout::align),
    {NumberField::InputAttachmentIndex, &Layout::input_attachment_index},
    {NumberField::ConstantId, &Layout::constant_id},
    {NumberField::Stream, &Layout::stream},
    {NumberField::XfbBuffer, &Layout::xfb_buffer},
    {NumberField::XfbOffset, &Layout::xfb_offset},
    {NumberField::XfbStride, &Layout::xfb_stride},
    power_of_two(NumberField::BufferReferenceAlign, &Layout::buffer_reference_align),
    power_of_two(NumberField::DescriptorStride, &Layout::descriptor_size),
    {NumberField::DescriptorSize, &Layout::descriptor_size},
};

std::optional<uint32_t> read_value(Context& context, const LayoutArgument& argument) {
  const std::string_view name = context.text(argument.name);
  const ExprId expr = *argument.value;
  // GLSL 4.60 section 4.4: the value is a constant integer, and no specialisation constant.
  const std::optional<int64_t> value = integer_value(context, expr);
  if (!value) {
    require_integer(context, expr, format("the value of '{}'", name));
    return std::nullopt;
  }
  // Before GLSL 4.40 it is a literal. glslc takes an expression in every version.
  if (!context.shader[expr].flags.has(ExprFlag::Literal) &&
      context.language.follows(kDriverRules) &&
      !context.require(kExpressionValues, context.span(expr),
                       "an expression in a layout qualifier")) {
    return std::nullopt;
  }
  if (*value < 0 || *value > INT32_MAX) {
    // Every layout counts or numbers something.
    context.error(context.span(expr), "layout-value-range"_diag, "'{}' cannot be {}", name, *value);
    return std::nullopt;
  }
  return static_cast<uint32_t>(*value);
}

bool set_number(Context& context, const LayoutRow& row, uint32_t value, Span span, Layout& layout) {
  const NumberRule& rule =
      *std::ranges::find(kNumberRules, static_cast<NumberField>(row.code), &NumberRule::name);
  constexpr uint32_t kLastOpenGLStream = 3;
  const uint32_t highest = rule.field == &Layout::stream && context.language.follows(kDriverRules)
                               ? kLastOpenGLStream
                               : rule.highest;
  if (value > highest) {
    // GLSL 4.60 sections 4.4.1 and 4.4.2: a location has four components, and blending two sources.
    // OpenGL has four streams.
    context.error(span, "layout-value-range"_diag, "'{}' can be at most {}", row.name.view(),
                  highest);
    return false;
  }
  if (rule.is_power_of_two && !std::has_single_bit(value)) {
    // GLSL 4.60 section 4.4.5 for `align`. GL_EXT_buffer_reference and GL_EXT_descriptor_heap say
    // the same of their sizes.
    context.error(span, "layout-power-of-two"_diag, "'{}' must be a power of two", row.name.view());
    return false;
  }
  layout.*rule.field = value;
  return true;
}

DecorationOrMode make_decoration(Context& context, const LayoutRow& row, uint32_t value,
                                 Span span) {
  DecorationOrMode decoration = {.code = row.code};
  if (row.takes_value) {
    const ExprId operands[] = {make_uint(context, value, span)};
    decoration.operands = context.shader.expr_lists.add(operands);
  }
  return decoration;
}

bool apply_row(Context& context, const LayoutRow& row, uint32_t value, Span span, Layout& layout,
               std::vector<DecorationOrMode>& decorations) {
  switch (row.action) {
    case LayoutAction::Number:
      return set_number(context, row, value, span, layout);
    case LayoutAction::Format:
    case LayoutAction::SizedFormat:
      layout.format = static_cast<spirv::ImageFormat>(row.code);
      break;
    case LayoutAction::Packing:
      layout.packing = static_cast<layout::Packing>(row.code);
      layout.flags.remove(LayoutFlag::UnspecifiedPacking);
      break;
    case LayoutAction::UnspecifiedPacking:
      if (context.language.follows(Rules::WebGL)) {
        // WebGL 2 leaves no layout to the driver, so that a page behaves the same everywhere.
        context.error(span, "webgl-block-packing"_diag, "in WebGL, every block is 'std140'");
      }
      layout.packing = layout::Packing::Std140;
      layout.flags.add(LayoutFlag::UnspecifiedPacking);
      break;
    case LayoutAction::Order:
      layout.order = static_cast<MatrixOrder>(row.code);
      break;
    case LayoutAction::Flag:
      layout.flags.add(static_cast<LayoutFlag>(row.code));
      break;
    case LayoutAction::Decoration:
      decorations.push_back(make_decoration(context, row, value, span));
      break;
    case LayoutAction::Capability:
      context.shader.spirv_capabilities.push_back(row.code);
      break;
    case LayoutAction::Mode:
    case LayoutAction::WorkgroupSize:
    case LayoutAction::WorkgroupSizeId:
    case LayoutAction::TileShadingRate:
    case LayoutAction::ViewCount:
      return declare_mode(context, row, value, span);
    case LayoutAction::HeapOffset:
    case LayoutAction::Nothing:
      break;
  }
  return true;
}

// GLSL 4.60 section 4.4: of repeated names in one declaration, the last counts. As glslc, so does
// the last of names that exclude each other, such as `cw` and `ccw`, but for the two groupings of
// derivatives.
bool is_overridden(const Context& context, const WrittenQualifiers& written,
                   const LayoutArgument& argument, const LayoutRow& row, LayoutSite site) {
  const bool has_rivals = row.group != ModeGroup::None && row.group != ModeGroup::Derivatives &&
                          context.language.follows(kAsGlslc);
  return std::any_of(
      &argument + 1, written.layout.data() + written.layout.size(),
      [&](const LayoutArgument& later) {
        const LayoutRow* rival = has_rivals ? find_layout_row(context, later.name, site) : nullptr;
        return later.name == argument.name || (rival != nullptr && rival->group == row.group);
      });
}

bool apply_argument(Context& context, const WrittenQualifiers& written,
                    const LayoutArgument& argument, LayoutSite site, Layout& layout,
                    std::vector<DecorationOrMode>& decorations) {
  const LayoutRow* row = find_layout_row(context, argument.name, site);
  if (row == nullptr) {
    if (pass_over_layout(context, argument, site)) {
      return true;
    }
    report_unusable_layout(context, argument, site);
    return false;
  }
  if (row->is_pedantic) {
    context.diagnostics.pedantic(
        argument.span, "layout-not-standard"_diag, "layout '{}' on {} is not standard in {}",
        context.text(argument.name), describe(site), context.language.version_name());
  }
  const bool is_repeated = is_overridden(context, written, argument, *row, site);
  if (row->takes_value != argument.value.has_value()) {
    // GLSL 4.60 section 4.4: its table shows which names take a value.
    context.error(argument.span, "layout-value"_diag, "layout '{}' {}", context.text(argument.name),
                  row->takes_value ? "needs a value" : "takes no value");
    return false;
  }
  // GLSL 4.60 section 4.4 allows a repeat, which older versions did not.
  if (is_repeated && context.language.follows(Rules::OpenGL) &&
      !context.require(kRepeats, argument.span, "repeating a layout")) {
    return false;
  }
  const bool is_format =
      row->action == LayoutAction::Format || row->action == LayoutAction::SizedFormat;
  if (is_format && site.storage != Storage::Uniform && site.storage != Storage::Parameter &&
      site.storage != Storage::ResourceHeap &&
      !context.language.is_enabled(Ext::ARB_bindless_texture)) {
    // GLSL 4.60 section 4.4.8: a format belongs on an image, which only GL_ARB_bindless_texture
    // lets be anything but a uniform.
    context.error(argument.span, "layout-not-allowed"_diag, "layout '{}' cannot be used on {}",
                  context.text(argument.name), describe(site));
    return false;
  }
  if (row->action == LayoutAction::HeapOffset) {
    layout.heap_offset = check_heap_offset(context, *argument.value);
    return static_cast<bool>(layout.heap_offset);
  }
  const std::optional<uint32_t> value = row->takes_value ? read_value(context, argument) : 0;
  return value &&
         (is_repeated || apply_row(context, *row, *value, argument.span, layout, decorations));
}

const LayoutArgument* find_argument(const Context& context, const WrittenQualifiers& written,
                                    std::string_view name) {
  for (const LayoutArgument& argument : written.layout) {
    if (table_name(context, argument.name) == name) {
      return &argument;
    }
  }
  return nullptr;
}

}  // namespace

std::optional<Layout> apply_layout(Context& context, const WrittenQualifiers& written,
                                   LayoutSite site, Layout layout) {
  std::vector<DecorationOrMode> decorations = written.decorations;
  bool is_sound = true;
  for (const LayoutArgument& argument : written.layout) {
    is_sound = apply_argument(context, written, argument, site, layout, decorations) && is_sound;
  }
  if (!decorations.empty()) {
    layout.decorations = context.shader.annotations.add(decorations);
  }
  layout.storage_class = written.storage_class;
  return is_sound ? std::optional(layout) : std::nullopt;
}

bool has_layout_argument(const Context& context, const WrittenQualifiers& written,
                         std::string_view name) {
  return find_argument(context, written, name) != nullptr;
}

}  // namespace gliss::glsl

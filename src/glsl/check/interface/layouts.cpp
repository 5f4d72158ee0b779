#include "glsl/check/interface/layouts.h"

#include <algorithm>
#include <bit>
#include <string>

#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/interface/heaps.h"
#include "glsl/check/interface/stage_modes.h"
#include "glsl/check/interface/transform_feedback.h"
#include "glsl/check/suggestions.h"

namespace gliss::glsl {
namespace {

constexpr Availability kExpressionValues = desktop(440) | Ext::ARB_enhanced_layouts;

constexpr Availability kRepeats =
    since(420, 300) | Ext::ARB_enhanced_layouts | Ext::ARB_shading_language_420pack;

struct NumberRule {
  Layout::Number Layout::* field = nullptr;
  uint32_t highest = INT32_MAX;
  bool is_power_of_two = false;
};

// In the order of NumberField.
constexpr NumberRule kNumberRules[] = {
    {&Layout::location},
    {&Layout::component, 3},
    {&Layout::index, 1},
    {&Layout::set},
    {&Layout::binding},
    {&Layout::offset},
    {&Layout::align, INT32_MAX, true},
    {&Layout::input_attachment_index},
    {&Layout::constant_id},
    {&Layout::stream},
    {&Layout::xfb_buffer},
    {&Layout::xfb_offset},
    {&Layout::xfb_stride},
    {&Layout::buffer_reference_align, INT32_MAX, true},
    {&Layout::descriptor_size, INT32_MAX, true},
    {&Layout::descriptor_size},
};

// ESSL's layout names are case sensitive; desktop GLSL's, and glslc's, are not.
std::string table_name(const Context& context, Name name) {
  std::string text(context.text(name));
  if (!context.language.is_es() || context.language.follows(kSpirvRules)) {
    for (char& letter : text) {
      letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
  }
  return text;
}

std::string describe(LayoutSite site) {
  const std::string_view storage = spelling(site.storage);
  switch (site.place) {
    case LayoutPlace::Variable:
      return site.storage <= Storage::Global ? "this variable"
                                             : format("a variable that is '{}'", storage);
    case LayoutPlace::Block:
      return format("a block that is '{}'", storage);
    case LayoutPlace::Member:
      return format("a member of a block that is '{}'", storage);
    case LayoutPlace::Default:
      return site.storage == Storage::Global ? "nothing" : format("'{}' alone", storage);
    case LayoutPlace::Subroutine:
      return "a subroutine";
    case LayoutPlace::Builtin:
      break;
  }
  return "this built-in";
}

bool fits(const LayoutRow& row, LayoutSite site) {
  return row.targets.storages.has(site.storage) && row.targets.places.has(site.place) &&
         (site.place != LayoutPlace::Builtin || site.builtin == row.builtin);
}

const LayoutRow* choose_row(Context& context, const LayoutArgument& argument, LayoutSite site) {
  const std::string_view name = context.text(argument.name);
  const std::span<const LayoutRow> rows = find_layout_rows(table_name(context, argument.name));
  const LayoutRow* nearest = nullptr;
  for (const LayoutRow& row : rows) {
    if (fits(row, site) && context.has(row.availability)) {
      return &row;
    }
    if (fits(row, site) &&
        (nearest == nullptr || !nearest->availability.stages.has(context.stage()))) {
      nearest = &row;
    }
  }
  if (nearest != nullptr) {
    context.require(nearest->availability, argument.span, format("layout '{}'", name));
  } else if (!rows.empty()) {
    context.error(argument.span, "layout '{}' cannot be used on {}", name, describe(site));
  } else {
    Suggestion suggestion(name);
    for (const LayoutRow& row : all_layout_rows()) {
      suggestion.consider(row.name.view());
    }
    context.error(argument.span, "unknown layout qualifier '{}'{}", name, suggestion.text());
  }
  return nullptr;
}

std::optional<uint32_t> read_value(Context& context, const LayoutArgument& argument) {
  const std::string_view name = context.text(argument.name);
  const ExprId expr = *argument.value;
  const std::optional<int64_t> value = integer_value(context, expr);
  if (!value) {
    require_integer(context, expr, format("the value of '{}'", name));
    return std::nullopt;
  }
  if (!context.shader[expr].flags.has(ExprFlag::Literal) &&
      context.language.follows(kDriverRules) &&
      !context.require(kExpressionValues, context.span(expr),
                       "an expression in a layout qualifier")) {
    return std::nullopt;
  }
  if (*value < 0 || *value > INT32_MAX) {
    context.error(context.span(expr), "'{}' cannot be {}", name, *value);
    return std::nullopt;
  }
  return static_cast<uint32_t>(*value);
}

bool set_number(Context& context, const LayoutRow& row, uint32_t value, Span span, Layout& layout) {
  const NumberRule& rule = kNumberRules[row.code];
  constexpr uint32_t kLastOpenGLStream = 3;
  const uint32_t highest = rule.field == &Layout::stream && context.language.follows(kDriverRules)
                               ? kLastOpenGLStream
                               : rule.highest;
  if (value > highest) {
    context.error(span, "'{}' can be at most {}", row.name.view(), highest);
    return false;
  }
  if (rule.is_power_of_two && !std::has_single_bit(value)) {
    context.error(span, "'{}' must be a power of two", row.name.view());
    return false;
  }
  layout.*rule.field = value;
  return true;
}

Annotation make_decoration(Context& context, const LayoutRow& row, uint32_t value, Span span) {
  Annotation decoration = {.code = row.code};
  if (row.takes_value) {
    const ExprId operands[] = {make_uint(context, value, span)};
    decoration.operands = context.shader.expr_lists.add(operands);
  }
  return decoration;
}

bool apply_row(Context& context, const LayoutRow& row, uint32_t value, Span span, Layout& layout,
               std::vector<Annotation>& decorations) {
  switch (row.action) {
    case LayoutAction::Number:
      return set_number(context, row, value, span, layout);
    case LayoutAction::Format:
      layout.format = static_cast<spirv::ImageFormat>(row.code);
      break;
    case LayoutAction::Packing:
      layout.packing = static_cast<layout::Packing>(row.code);
      layout.flags.remove(LayoutFlag::UnspecifiedPacking);
      break;
    case LayoutAction::UnspecifiedPacking:
      if (context.language.follows(Rules::WebGL)) {
        context.error(span, "in WebGL, every block is 'std140'");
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

// Of repeated names in one declaration, the last counts.
bool is_overridden(const WrittenQualifiers& written, const LayoutArgument& argument) {
  return std::any_of(&argument + 1, written.layout.data() + written.layout.size(),
                     [&](const LayoutArgument& later) { return later.name == argument.name; });
}

bool apply_argument(Context& context, const WrittenQualifiers& written,
                    const LayoutArgument& argument, LayoutSite site, Layout& layout,
                    std::vector<Annotation>& decorations) {
  const LayoutRow* row = choose_row(context, argument, site);
  if (row == nullptr) {
    return false;
  }
  if (row->takes_value != argument.value.has_value()) {
    context.error(argument.span, "layout '{}' {}", context.text(argument.name),
                  row->takes_value ? "needs a value" : "takes no value");
    return false;
  }
  if (is_overridden(written, argument) && context.language.follows(Rules::OpenGL) &&
      !context.require(kRepeats, argument.span, "repeating a layout")) {
    return false;
  }
  if (row->action == LayoutAction::Format && site.storage != Storage::Uniform &&
      site.storage != Storage::Parameter && site.storage != Storage::ResourceHeap &&
      !context.language.is_enabled(Ext::ARB_bindless_texture)) {
    context.error(argument.span, "layout '{}' cannot be used on {}", context.text(argument.name),
                  describe(site));
    return false;
  }
  if (row->action == LayoutAction::HeapOffset) {
    layout.heap_offset = check_heap_offset(context, *argument.value);
    return static_cast<bool>(layout.heap_offset);
  }
  const std::optional<uint32_t> value = row->takes_value ? read_value(context, argument) : 0;
  return value && (is_overridden(written, argument) ||
                   apply_row(context, *row, *value, argument.span, layout, decorations));
}

// To a driver, each declaration gives the whole size, with 1 for the axes that it leaves out.
void check_whole_workgroup(Context& context, const WrittenQualifiers& written,
                           const WorkgroupSize& earlier) {
  const std::array<bool, 3> is_written = {has_layout_argument(context, written, "local_size_x"),
                                          has_layout_argument(context, written, "local_size_y"),
                                          has_layout_argument(context, written, "local_size_z")};
  for (size_t axis = 0; axis < is_written.size() && is_written != std::array<bool, 3>{}; ++axis) {
    if (!is_written[axis] && earlier.size[axis] != 1) {
      context.error(written.span, "this workgroup size differs from the one declared before");
      return;
    }
  }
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
  std::vector<Annotation> decorations = written.decorations;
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

void declare_defaults(Context& context, const WrittenQualifiers& written) {
  const Storage storage = written.storage_or(Storage::Global);
  if (written.has(Qualifier::CopyIn) && written.has(Qualifier::CopyOut)) {
    context.error(written.span, "only a parameter can be both 'in' and 'out'");
    return;
  }
  if (written.layout.empty()) {
    context.diagnostics.warning(written.span, "this declaration declares nothing");
    return;
  }
  if (!context.scopes.is_global()) {
    context.error(written.span, "a default layout can be declared only at global scope");
    return;
  }
  if (written.precision != Precision::None) {
    context.error(written.span, "a default layout cannot have a precision");
  }
  forbid(context, written, written.flags - kDirections, "a default layout");
  InterfaceState& state = context.interface_state;
  const WorkgroupSize earlier_size = context.shader.workgroup;
  Layout unused;
  Layout& defaults = storage == Storage::Uniform  ? state.uniform_defaults
                     : storage == Storage::Buffer ? state.buffer_defaults
                     : storage == Storage::Out    ? state.output_defaults
                                                  : unused;
  const std::optional<Layout> applied =
      apply_layout(context, written, {storage, LayoutPlace::Default}, defaults);
  if (!applied) {
    return;
  }
  if ((storage == Storage::In || storage == Storage::Out) &&
      (applied->packing || applied->order != MatrixOrder::Inherited)) {
    context.error(written.span, "inputs and outputs have no memory layout");
    return;
  }
  if (context.language.follows(kDriverRules)) {
    check_whole_workgroup(context, written, earlier_size);
  }
  defaults = *applied;
  if (storage == Storage::Out) {
    declare_capture_buffer(context, defaults, written.span);
    defaults.xfb_stride.reset();
  }
  if (storage == Storage::Uniform && defaults.packing == layout::Packing::Std430) {
    context.require(only(Ext::EXT_scalar_block_layout), written.span, "'std430' on uniform blocks");
  }
}

bool has_layout_argument(const Context& context, const WrittenQualifiers& written,
                         std::string_view name) {
  return find_argument(context, written, name) != nullptr;
}

}  // namespace gliss::glsl

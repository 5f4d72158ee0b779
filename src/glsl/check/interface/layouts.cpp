#include "glsl/check/interface/layouts.h"

#include <algorithm>
#include <bit>
#include <string>

#include "glsl/check/declarations/ignored_qualifiers.h"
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
      if (site.storage == Storage::Local) {
        return "a local variable";
      }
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
    case LayoutPlace::ExistingVariable:
      return "a variable that is already declared";
    case LayoutPlace::Function:
      return "a function";
    case LayoutPlace::StructMember:
      return "a member of a struct";
    case LayoutPlace::Builtin:
      break;
  }
  return "this built-in";
}

bool fits(const LayoutRow& row, LayoutSite site) {
  return row.targets.storages.has(site.storage) && row.targets.places.has(site.place) &&
         (site.place != LayoutPlace::Builtin || site.builtin == row.builtin) &&
         (row.action != LayoutAction::SizedFormat || site.texel == row.texel);
}

// Whether glslc passes over the row's layout at a site that it does not fit.
bool is_ignored_at(const LayoutRow& row, LayoutSite site) {
  const bool is_about_stage = row.targets.places == LayoutPlace::Default;
  if (site.ignores_others || site.place == LayoutPlace::Function) {
    return !is_about_stage;
  }
  const bool is_whole = (site.place == LayoutPlace::Variable || site.place == LayoutPlace::Block) &&
                        site.storage != Storage::Parameter;
  return row.when_misplaced == WhenMisplaced::Ignored ||
         (row.when_misplaced == WhenMisplaced::IgnoredOnParts && !is_whole);
}

// Two layouts say something that the module would not do if they were passed over: which set the
// resources are in, and where a pixel's centre is.
bool would_mislead(Context& context, const LayoutArgument& argument, LayoutSite site) {
  const std::string name = table_name(context, argument.name);
  if (name == "set") {
    return (site.storage == Storage::Uniform || site.storage == Storage::Buffer) &&
           site.place == LayoutPlace::Default && argument.value &&
           integer_value(context, *argument.value) != 0;
  }
  return name == "pixel_center_integer" && site.storage == Storage::In &&
         site.place == LayoutPlace::Default;
}

// GLSL 4.60 section 4.4 has a table of where each layout can stand. As glslc, one that means
// nothing where it stands is passed over.
bool pass_over(Context& context, const LayoutArgument& argument, LayoutSite site) {
  const std::span<const LayoutRow> rows = find_layout_rows(table_name(context, argument.name));
  const auto is_ignored = [&](const LayoutRow& row) {
    // glslc cannot tell a size of 1 from none.
    const bool is_default_size = row.action == LayoutAction::WorkgroupSize && argument.value &&
                                 integer_value(context, *argument.value) == 1;
    return (is_ignored_at(row, site) || is_default_size) && context.has(row.availability);
  };
  if (!context.language.follows(kAsGlslc) ||
      std::ranges::any_of(rows, [&](const LayoutRow& row) { return fits(row, site); }) ||
      std::ranges::none_of(rows, is_ignored) || would_mislead(context, argument, site)) {
    return false;
  }
  context.diagnostics.pedantic(argument.span, "layout-ignored"_diag,
                               "layout '{}' has no effect on {}", context.text(argument.name),
                               describe(site));
  return true;
}

// The row that gives the name its meaning here, or null.
const LayoutRow* find_row(const Context& context, Name name, LayoutSite site) {
  for (const LayoutRow& row : find_layout_rows(table_name(context, name))) {
    if (fits(row, site) && context.has(row.availability)) {
      return &row;
    }
  }
  return nullptr;
}

// Says why `find_row` gives null.
void report_no_row(Context& context, const LayoutArgument& argument, LayoutSite site) {
  const std::string_view name = context.text(argument.name);
  const std::span<const LayoutRow> rows = find_layout_rows(table_name(context, argument.name));
  const LayoutRow* nearest = nullptr;
  for (const LayoutRow& row : rows) {
    if (fits(row, site) &&
        (nearest == nullptr || !nearest->availability.stages.has(context.stage()))) {
      nearest = &row;
    }
  }
  if (nearest != nullptr) {
    context.require(nearest->availability, argument.span, format("layout '{}'", name));
  } else if (!rows.empty()) {
    // GLSL 4.60 section 4.4: its table gives the declarations that each layout can stand on.
    context.error(argument.span, "layout-not-allowed"_diag, "layout '{}' cannot be used on {}",
                  name, describe(site));
  } else {
    Suggestion suggestion(name);
    for (const LayoutRow& row : all_layout_rows()) {
      suggestion.consider(row.name.view());
    }
    context.error(argument.span, "layout-unknown"_diag, "unknown layout qualifier '{}'{}", name,
                  suggestion.text());
  }
}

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
  const NumberRule& rule = kNumberRules[row.code];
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
        const LayoutRow* rival = has_rivals ? find_row(context, later.name, site) : nullptr;
        return later.name == argument.name || (rival != nullptr && rival->group == row.group);
      });
}

bool apply_argument(Context& context, const WrittenQualifiers& written,
                    const LayoutArgument& argument, LayoutSite site, Layout& layout,
                    std::vector<Annotation>& decorations) {
  const LayoutRow* row = find_row(context, argument.name, site);
  if (row == nullptr) {
    if (pass_over(context, argument, site)) {
      return true;
    }
    report_no_row(context, argument, site);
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

// To a driver, each declaration gives the whole size, with 1 for the axes that it leaves out.
void check_whole_workgroup(Context& context, const WrittenQualifiers& written,
                           const WorkgroupSize& earlier) {
  const std::array<bool, 3> is_written = {has_layout_argument(context, written, "local_size_x"),
                                          has_layout_argument(context, written, "local_size_y"),
                                          has_layout_argument(context, written, "local_size_z")};
  for (size_t axis = 0; axis < is_written.size() && is_written != std::array<bool, 3>{}; ++axis) {
    if (!is_written[axis] && earlier.size[axis] != 1) {
      // GLSL 4.60 section 4.4.1.4: all declarations give the same size.
      context.error(written.span, "workgroup-sizes-differ"_diag,
                    "this workgroup size differs from the one declared before");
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

void declare_defaults(Context& context, WrittenQualifiers& written) {
  const Storage storage = written.storage_or(Storage::Global);
  if (written.has(Qualifier::CopyIn) && written.has(Qualifier::CopyOut)) {
    // GLSL 4.60 section 4.3.6: no interface is both input and output.
    context.error(written.span, "inout-not-parameter"_diag,
                  "only a parameter can be both 'in' and 'out'");
    return;
  }
  if (written.layout.empty()) {
    // GLSL 4.60 section 4.13 allows it, but it is usually what is left of a mistake.
    context.diagnostics.warning(written.span, "declares-nothing"_diag,
                                "this declaration declares nothing");
    return;
  }
  if (!context.scopes.is_global()) {
    // GLSL 4.60 section 4.4: a default holds for the rest of the shader, whatever the scope.
    context.error(written.span, "default-layout-not-global"_diag,
                  "a default layout can be declared only at global scope");
    return;
  }
  if (written.precision != Precision::None) {
    // GLSL 4.60 section 4.7.4: default precisions have a statement of their own.
    context.error(written.span, "precision-on-default-layout"_diag,
                  "a default layout cannot have a precision");
  }
  drop_ignored_qualifiers(context, written, Qualified::Default, storage);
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
    // GLSL 4.60 section 4.4.5: packing and matrix order describe memory that the host sees.
    context.error(written.span, "block-has-no-memory-layout"_diag,
                  "inputs and outputs have no memory layout");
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
    // GLSL 4.60 section 4.4.5 keeps `std430` for storage blocks. GL_EXT_scalar_block_layout lifts
    // that.
    context.require(only(Ext::EXT_scalar_block_layout), written.span, "'std430' on uniform blocks");
  }
}

bool has_layout_argument(const Context& context, const WrittenQualifiers& written,
                         std::string_view name) {
  return find_argument(context, written, name) != nullptr;
}

}  // namespace gliss::glsl

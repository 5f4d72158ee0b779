#include "glsl/check/interface/redeclarations.h"

#include "base/sort.h"
#include "glsl/check/declarations/array_lengths.h"
#include "glsl/check/declarations/ignored_qualifiers.h"
#include "glsl/check/interface/arrayed_io.h"
#include "glsl/check/interface/builtin_variables.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/layouts.h"
#include "glsl/check/interface/transform_feedback.h"
#include "glsl/check/interface/varyings.h"

namespace gliss::glsl {
namespace {

using spirv::BuiltIn;

constexpr QualifierSet kAddable = {Qualifier::Invariant, Qualifier::Precise};

// The parts that a variable and a member have in common.
struct Redeclared {
  TypeId& type;
  Qualifiers& qualifiers;
  uint32_t implied_length = 0;
  Span first_use;
};

// Whether `written` is `declared`, but for lengths that either leaves open.
bool has_same_shape(const Types& types, TypeId declared, TypeId written) {
  const Type& before = types[declared];
  const Type& after = types[written];
  if (!before.is(TypeKind::Array) || !after.is(TypeKind::Array)) {
    return declared == written;
  }
  return (before.is_unsized_array() || after.is_unsized_array() || before.length == after.length) &&
         has_same_shape(types, before.element, after.element);
}

TypeId merge_lengths(Types& types, TypeId declared, TypeId written) {
  const Type before = types[declared];
  const Type after = types[written];
  if (!before.is(TypeKind::Array)) {
    return declared;
  }
  return types.array(merge_lengths(types, before.element, after.element),
                     after.is_unsized_array() ? before.length : after.length);
}

void redeclare_type(Context& context, Redeclared target, const Declarator& declarator) {
  const std::string_view name = context.text(declarator.name);
  if (!has_same_shape(context.types, target.type, declarator.type)) {
    if (declarator.type) {
      // GLSL 4.60 section 7.5: a redeclaration adds qualifiers and sizes, and changes nothing else.
      context.error(declarator.span, "builtin-type"_diag, "'{}' must keep its type, '{}'", name,
                    context.type_name(target.type));
    }
    return;
  }
  const Type written = context.types[declarator.type];
  if (written.is(TypeKind::Array) && !written.is_unsized_array()) {
    if (written.length.value < target.implied_length) {
      // GLSL 4.60 section 4.1.9: the earlier index would be out of bounds.
      context.error(declarator.span, "array-shorter-than-index"_diag,
                    "'{}' has already been indexed with {}", name, target.implied_length - 1);
    }
    check_builtin_length(context, target.qualifiers.layout, written.length.value, declarator.span);
  }
  target.type = merge_lengths(context.types, target.type, declarator.type);
}

// GLSL 4.60 section 7.5: a built-in is matched by its meaning, so it has no location and no place
// in memory. glslc passes over both.
Layout builtin_layout(Context& context, Layout layout, Span span) {
  if (layout.location || layout.component || layout.concerns_memory()) {
    context.tolerate(kAsGlslc, span, "builtin-layout"_diag, "a built-in cannot have {}",
                     layout.concerns_memory() ? "a memory layout" : "a location");
    layout.packing = std::nullopt;
    layout.location = layout.component = layout.offset = layout.align = std::nullopt;
    layout.order = MatrixOrder::Inherited;
  }
  return layout;
}

void redeclare_qualifiers(Context& context, Redeclared target, WrittenQualifiers& written,
                          LayoutPlace place) {
  Qualifiers& qualifiers = target.qualifiers;
  drop_ignored_qualifiers(
      context, written,
      place == LayoutPlace::Member ? Qualified::BuiltinMember : Qualified::BuiltinVariable,
      qualifiers.storage, target.type);
  const Layout before = context.types[qualifiers.layout];
  // GLSL 4.60 sections 4.4.1.3, 4.4.2.4 and 7.5: a redeclaration repeats the storage. glslc does
  // not look at it on the built-ins that extensions made redeclarable.
  const bool is_overlooked = before.builtin == BuiltIn::Layer ||
                             before.builtin == BuiltIn::PrimitiveShadingRateKHR ||
                             before.builtin == BuiltIn::ShadingRateKHR ||
                             (before.builtin == BuiltIn::SampleMask &&
                              context.language.is_enabled(Ext::NV_sample_mask_override_coverage));
  if (written.storage_or(place == LayoutPlace::Member ? qualifiers.storage : Storage::Global) !=
          qualifiers.storage &&
      !context.tolerate(is_overlooked ? kAsGlslc : RuleSet{}, written.span, "builtin-storage"_diag,
                        "this built-in must stay '{}'", spelling(qualifiers.storage))) {
    return;
  }
  // Only the compatibility profile's varyings, which are no built-ins to SPIR-V, are interpolated.
  QualifierSet allowed = kDirections | kAddable | kMeshQualifiers | qualifiers.flags;
  if (!before.builtin || place == LayoutPlace::Member) {
    allowed.add((kInterpolationQualifiers | kAuxiliaryQualifiers) - Qualifier::Patch);
  }
  if (!forbid(context, written, written.flags - allowed, "this built-in") ||
      !check_varying_qualifiers(context, written, qualifiers.storage)) {
    return;
  }
  qualifiers.flags.add(written.flags - kDirections);
  if (written.precision != Precision::None && context.language.is_es()) {
    qualifiers.precision = written.precision;
  }
  if (const std::optional<Layout> layout = apply_layout(context, written,
                                                        {.storage = qualifiers.storage,
                                                         .place = place,
                                                         .builtin = before.builtin,
                                                         .ignores_others = true},
                                                        before)) {
    qualifiers.layout = context.types.add_layout(builtin_layout(context, *layout, written.span));
  }
}

void redeclare_frag_coord(Context& context, const WrittenQualifiers& written, Span span) {
  const InterfaceState::FragCoord conventions = {
      has_layout_argument(context, written, "origin_upper_left"),
      has_layout_argument(context, written, "pixel_center_integer")};
  std::optional<InterfaceState::FragCoord>& earlier = context.interface_state.frag_coord;
  // GLSL 4.60 section 4.4.1.3: one shader has one coordinate system. As glslc, a layout may follow
  // a redeclaration that has none.
  if (earlier.value_or(conventions) != conventions) {
    context.tolerate(earlier == InterfaceState::FragCoord{} ? kAsGlslc : RuleSet{}, span,
                     "frag-coord-layouts-differ"_diag,
                     "every redeclaration of 'gl_FragCoord' must have the same layout");
  }
  if (conventions.pixel_center_integer && context.language.follows(kVulkanRules)) {
    // GLSL 4.60 section 4.4.1.3: in Vulkan, a pixel's centre is always at a half.
    context.error(span, "pixel-center-integer"_diag, "Vulkan has no 'pixel_center_integer'");
  }
  earlier = conventions;
}

// A driver lets a built-in that takes layouts be redeclared only where one of them exists.
bool has_reason_to_redeclare(const Context& context, const BuiltinVariable& variable) {
  bool takes_layouts = false;
  for (const LayoutRow& row : all_layout_rows()) {
    if (row.targets.places.has(LayoutPlace::Builtin) && row.builtin == variable.builtin) {
      takes_layouts = true;
      if (context.has(row.availability)) {
        return true;
      }
    }
  }
  return !takes_layouts || variable.length != kNotArray;
}

const BuiltinVariable* find_redeclarable(const Context& context, Name name) {
  const BuiltinVariable* row = find_builtin_row(context, name);
  if (row != nullptr) {
    return row->is_redeclarable &&
                   (context.language.follows(kSpirvRules) || has_reason_to_redeclare(context, *row))
               ? row
               : nullptr;
  }
  if (context.stage() == Stage::TessControl || !kVertexPipeline.has(context.stage())) {
    return nullptr;
  }
  row = find_builtin_row(context, BuiltinBlock::PerVertexOut, name);
  // Before there were blocks, separable programs redeclared these one by one.
  const bool is_separable = context.language.is_enabled(Ext::ARB_separate_shader_objects) &&
                            context.language.version() < 150;
  return row != nullptr && (row->is_redeclarable || is_separable) ? row : nullptr;
}

Redeclared find_target(Context& context, const Symbol& symbol) {
  Variable& variable = context.shader[symbol.variable];
  if (symbol.kind == Symbol::Kind::Variable) {
    return {variable.type, variable.qualifiers, variable.implied_length, variable.first_use};
  }
  Member& member = context.types[context.types[variable.type].structure].members[symbol.member];
  return {member.type, member.qualifiers, member.implied_length, member.first_use};
}

// The block that a redeclaration means. As glslc, the instance name decides where it and the
// storage disagree.
const BuiltinBlockRow* find_block(const Context& context, const WrittenBlock& block,
                                  Storage storage) {
  const BuiltinBlockRow* found = nullptr;
  for (const BuiltinBlockRow& row : builtin_blocks()) {
    if (row.type_name.view() != context.text(block.name) || !context.has(row.availability)) {
      continue;
    }
    if (context.language.follows(kAsGlslc) && row.name.view() == context.text(block.instance)) {
      return &row;
    }
    found = row.storage == storage ? &row : found;
  }
  return found;
}

bool check_block_head(Context& context, const BuiltinBlockRow& row, const WrittenBlock& block) {
  const std::string_view type_name = row.type_name.view();
  if (const VariableId earlier =
          context.interface_state.builtin_blocks[static_cast<size_t>(row.block)]) {
    // GLSL 4.60 section 7.5: code that has been read uses the block as it was then.
    context
        .error(block.span, "builtin-block-redeclared-late"_diag,
               "'{}' can be redeclared only once, and before any use", type_name)
        .note(context.shader[earlier].span, "it is used or declared here");
    return false;
  }
  if (row.name.view().empty() && block.instance) {
    // GLSL 4.60 section 7.5: the instance name is the built-in one, or none where that has none.
    context.error(block.instance_span, "builtin-block-instance"_diag,
                  "this '{}' cannot have an instance name", type_name);
    return false;
  }
  if (!row.name.view().empty() &&
      (context.text(block.instance) != row.name.view() || block.lengths.size() != 1)) {
    context.error(block.instance ? block.instance_span : block.span, "builtin-block-instance"_diag,
                  "this '{}' must be declared as '{}[]'", type_name, row.name.view());
    return false;
  }
  return true;
}

// Members keep the language's order, so that the blocks of two stages match however they are
// written. But a block's `xfb_offset` counts in the written order, and no stage reads such a block.
void add_members(Context& context, const BuiltinBlockRow& row, StructId structure,
                 WrittenMembers& members) {
  std::vector<std::pair<const BuiltinVariable*, Member>> listed;
  for (const auto& [qualifiers, declarator] : members.entries) {
    const BuiltinVariable* builtin = find_builtin_row(context, row.block, declarator.name);
    if (builtin == nullptr) {
      // GLSL 4.60 section 7.5: the members are a subset of the built-in ones. As glslc, one whose
      // extension is off may be listed, and using it is the error.
      const BuiltinVariable* disabled = find_disabled_member(context, row.block, declarator.name);
      if (!context.tolerate(disabled != nullptr ? kAsGlslc : RuleSet{}, declarator.span,
                            "builtin-block-member-unknown"_diag, "'{}' has no member '{}' in {}",
                            row.type_name.view(), context.text(declarator.name),
                            context.language.version_name()) ||
          !is_always_in_block(context, *disabled)) {
        continue;
      }
      builtin = disabled;
    }
    Member member = make_builtin_member(context, row, *builtin);
    member.span = declarator.span;
    member.qualifiers.flags.add(context.types[structure].qualifiers.flags);
    redeclare_type(context, {member.type, member.qualifiers}, declarator);
    redeclare_qualifiers(context, {member.type, member.qualifiers}, members.qualifiers[qualifiers],
                         LayoutPlace::Member);
    listed.emplace_back(builtin, member);
  }
  if (!context.types[context.types[structure].qualifiers.layout].xfb_offset) {
    sort_stably(listed,
                [](const auto& left, const auto& right) { return left.first < right.first; });
  }
  for (const auto& [builtin, member] : listed) {
    add_member(context, structure, member);
  }
}

}  // namespace

bool redeclare_builtin_variable(Context& context, WrittenQualifiers& written,
                                const Declarator& declarator) {
  if (!context.text(declarator.name).starts_with("gl_") || !written.decorations.empty()) {
    return false;
  }
  const BuiltinVariable* row = find_redeclarable(context, declarator.name);
  if (row == nullptr) {
    return false;
  }
  if (context.scopes.find(declarator.name).kind == Symbol::Kind::None) {
    declare_builtin_variable(context, declarator.name, declarator.span);
  }
  const Symbol symbol = context.scopes.find(declarator.name);
  if (!symbol.variable) {
    return false;
  }
  const Struct& block =
      context.types[context.types[context.shader[symbol.variable].type].structure];
  // GLSL 4.60 section 4.5.1: a member is redeclared in its block or alone, not both. glslc lets the
  // second give it a size.
  if (symbol.kind == Symbol::Kind::BlockMember && block.span.begin &&
      !context.tolerate(kAsGlslc, declarator.span, "builtin-redeclared-outside-block"_diag,
                        "'{}' cannot be redeclared outside its redeclared block",
                        context.text(declarator.name))) {
    return true;
  }
  const Redeclared target = find_target(context, symbol);
  const bool is_repeat = row->builtin == BuiltIn::FragCoord && context.interface_state.frag_coord;
  // GLSL 4.60 sections 4.4.1.3 and 4.4.2.4: the redeclaration comes first. As glslc, one that adds
  // no layout may come later.
  if (target.first_use.begin && row->length == kNotArray && !is_repeat) {
    const bool is_harmless = written.layout.empty() && row->builtin != BuiltIn::FragCoord;
    context.tolerate(
        is_harmless ? kAsGlslc : RuleSet{}, declarator.span, "builtin-redeclared-after-use"_diag,
        "'{}' cannot be redeclared after it has been used", context.text(declarator.name));
  }
  redeclare_type(context, target, declarator);
  redeclare_qualifiers(context, target, written, LayoutPlace::Builtin);
  if (row->builtin == BuiltIn::FragCoord) {
    redeclare_frag_coord(context, written, declarator.span);
  }
  return true;
}

bool redeclare_builtin_block(Context& context, const WrittenQualifiers& written,
                             WrittenBlock& block) {
  const Storage storage = written.storage_or(Storage::Global);
  const BuiltinBlockRow* found = find_block(context, block, storage);
  if (found == nullptr) {
    return false;
  }
  BuiltinBlockRow row = *found;
  if (storage != row.storage) {
    // As glslc: a block without an instance name is the output, unless it is handed through.
    if (storage == Storage::In && has_layout_argument(context, written, "passthrough")) {
      row.storage = storage;
    } else {
      context.diagnostics.pedantic(block.span, "builtin-storage"_diag,
                                   "this built-in must stay '{}'", spelling(row.storage));
    }
  }
  if (!check_block_head(context, row, block)) {
    return true;
  }
  const Layout layout = builtin_layout(
      context,
      apply_layout(context, written,
                   {.storage = row.storage, .place = LayoutPlace::Block, .ignores_others = true})
          .value_or(Layout{}),
      written.span);
  // GLSL 4.60 section 7.1.2: the built-in blocks describe vertices.
  forbid(context, written, Qualifier::Patch, "a built-in block");
  const StructId structure = context.types.add_struct(
      {.name = block.name,
       .span = block.span,
       .is_block = true,
       .qualifiers = {.storage = row.storage,
                      .flags = row.qualifiers | (written.flags - kDirections),
                      .layout = context.types.add_layout(layout)}});
  add_members(context, row, structure, block.members);
  declare_builtin_block(context, row, structure,
                        block.lengths.empty() ? Extent{} : block.lengths[0], block.span);
  return true;
}

}  // namespace gliss::glsl

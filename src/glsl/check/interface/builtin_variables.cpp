#include "glsl/check/interface/builtin_variables.h"

#include <algorithm>

#include "glsl/builtins/constants.h"
#include "glsl/check/body_state.h"
#include "glsl/check/declarations/precision.h"
#include "glsl/check/declarations/variables.h"
#include "glsl/check/interface/arrayed_io.h"
#include "glsl/check/interface/blocks.h"
#include "glsl/check/interface/builtin_state.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/types/type_keywords.h"

namespace gliss::glsl {
namespace {

TypeId type_of(Context& context, const BuiltinVariable& row) {
  const TypeId element = make_type(context.types, *find_type_keyword(row.type.view()));
  const auto sized_by = [&](Limit limit) {
    return context.types.array(
        element, {static_cast<uint32_t>(std::max(context.language.limits()[limit], 1))});
  };
  switch (row.length) {
    case kNotArray:
      return element;
    case kSizedByUse:
      return context.types.array(element, {});
    case kSizedByDrawBuffers:
      if (context.language.follows(Rules::WebGL) &&
          !context.language.is_enabled(Ext::EXT_draw_buffers)) {
        return context.types.array(element, {1});
      }
      return sized_by(Limit::MaxDrawBuffers);
    case kSizedByDualSourceBuffers:
      return sized_by(Limit::MaxDualSourceDrawBuffersEXT);
    default:
      return context.types.array(element, {row.length});
  }
}

Qualifiers qualifiers_of(Context& context, const BuiltinVariable& row, TypeId type) {
  Layout layout = {.builtin = row.builtin};
  // gl_FragColor and gl_FragData, where no later pass gives them a place.
  if (!row.builtin && context.stage() == Stage::Fragment &&
      context.language.follows({Rules::Vulkan, Rules::OpenGLSpirv})) {
    layout.location = 0;
  }
  Qualifiers qualifiers = {
      .storage = row.storage, .flags = row.qualifiers, .layout = context.types.add_layout(layout)};
  if (takes_precision(context.types, type)) {
    qualifiers.precision = context.language.is_es() ? row.precision : Precision::High;
  }
  if (row.storage == Storage::In && context.stage() == Stage::Fragment &&
      context.types[type].has(Trait::Integer)) {
    qualifiers.flags.add(Qualifier::Flat);
  }
  return qualifiers;
}

void declare_loose_variable(Context& context, const BuiltinVariable& row, Name name, Span span) {
  const TypeId type = type_of(context, row);
  const VariableId id =
      context.shader.variables.add({.name = name,
                                    .type = type,
                                    .span = span,
                                    .qualifiers = qualifiers_of(context, row, type),
                                    .is_builtin = true});
  context.scopes.declare_global(name, {.kind = Symbol::Kind::Variable, .variable = id});
  context.shader.globals.push_back(id);
  // gl_LastFragData is the only built-in that is no input or output.
  context.body.fetches_framebuffer |= row.storage == Storage::Global;
  if (context.stage() == Stage::Mesh && row.storage == Storage::Out && row.length == kSizedByUse) {
    declare_arrayed_variable(context, id);
  }
}

void declare_whole_block(Context& context, const BuiltinBlockRow& block, Span span) {
  const StructId structure = context.types.add_struct(
      {.name = context.shader.names.intern_in_place(block.type_name.view()),
       .is_block = true,
       .qualifiers = {.storage = block.storage, .flags = block.qualifiers}});
  for (const BuiltinVariable& row : builtin_block_members()) {
    if (row.blocks.has(block.block) &&
        (context.has(row.availability) || is_always_in_block(context, row))) {
      context.types.add_member(structure, make_builtin_member(context, block, row));
    }
  }
  declare_builtin_block(context, block, structure, {}, span);
}

struct Replacement {
  InlineText<15> in_opengl;
  InlineText<23> in_vulkan;
};

constexpr Replacement kReplacements[] = {
    {"gl_VertexID", "'gl_VertexIndex'"},
    {"gl_InstanceID", "'gl_InstanceIndex'"},
    {"gl_FragColor", "an 'out' variable"},
    {"gl_FragData", "'out' variables"},
};

// Of several rows that the language lacks, the one whose absence tells the user most.
class NearestRow {
 public:
  explicit NearestRow(const Language& language) : language_(language) {}

  void consider(const Availability& availability) {
    if (nearest_ == nullptr || closeness(availability) > closeness(*nearest_)) {
      nearest_ = &availability;
    }
  }

  bool report(Context& context, Name name, Span span) const {
    if (nearest_ == nullptr || language_.has(*nearest_)) {
      return false;
    }
    std::string advice;
    for (const Replacement& replacement : kReplacements) {
      if (context.text(name) == replacement.in_opengl.view() && language_.follows(kVulkanRules) &&
          nearest_->stages.has(language_.stage())) {
        advice = format("; use {}, or compile with '--dialect=gl'", replacement.in_vulkan.view());
      }
    }
    // GLSL 4.60 section 7.1: each built-in belongs to some stages, versions and extensions, as its
    // row says.
    Report& report =
        context.error(span, "builtin-unavailable"_diag, "'{}' {}{}", context.text(name),
                      language_.explain_absence(*nearest_), advice);
    language_.offer_extensions(*nearest_, report);
    return true;
  }

 private:
  int closeness(const Availability& availability) const {
    return (availability.stages.has(language_.stage()) ? 2 : 0) +
           (language_.follows(availability.rules) ? 1 : 0);
  }

  const Language& language_;
  const Availability* nearest_ = nullptr;
};

bool report_missing_member(Context& context, BuiltinBlock block, Name name, Span span) {
  if (find_builtin_row(context, block, name) != nullptr) {
    const Variable& declared =
        context.shader[context.interface_state.builtin_blocks[static_cast<size_t>(block)]];
    // GLSL 4.60 section 7.5: a redeclared block has only the members that it lists.
    context
        .error(span, "builtin-member-left-out"_diag, "'{}' is not among the members of '{}'",
               context.text(name), context.type_name(context.types.without_arrays(declared.type)))
        .note(declared.span, "the block is declared here");
    return true;
  }
  NearestRow nearest(context.language);
  for (const BuiltinVariable& row : builtin_block_members()) {
    if (row.blocks.has(block) && row.name.view() == context.text(name)) {
      nearest.consider(row.availability);
    }
  }
  return nearest.report(context, name, span);
}

}  // namespace

const BuiltinVariable* find_builtin_row(const Context& context, Name name) {
  for (const BuiltinVariable& row :
       find_builtin_variables(context.text(name), context.shader.names.hash(name))) {
    if (context.has(row.availability) || context.language.waives(row.availability)) {
      return &row;
    }
  }
  return nullptr;
}

const BuiltinVariable* find_builtin_row(const Context& context, BuiltinBlock block, Name name) {
  for (const BuiltinVariable& row : builtin_block_members()) {
    if (row.blocks.has(block) && row.name.view() == context.text(name) &&
        context.has(row.availability)) {
      return &row;
    }
  }
  return nullptr;
}

const BuiltinVariable* find_disabled_member(const Context& context, BuiltinBlock block, Name name) {
  for (const BuiltinVariable& row : builtin_block_members()) {
    if (row.blocks.has(block) && row.name.view() == context.text(name) &&
        row.availability.stages.has(context.stage()) &&
        context.language.follows(row.availability.rules)) {
      return &row;
    }
  }
  return nullptr;
}

// Vulkan wants the built-in blocks of adjacent stages to match. An ESSL vertex shader's has
// `gl_PointSize`, so that of a later stage has it too, though only an extension can use it there.
bool is_always_in_block(const Context& context, const BuiltinVariable& row) {
  return row.builtin == spirv::BuiltIn::PointSize && row.availability.stages.has(context.stage());
}

void check_builtin_members(Context& context) {
  if (!context.language.is_es()) {
    return;
  }
  for (const BuiltinBlockRow& block : builtin_blocks()) {
    const VariableId variable =
        context.interface_state.builtin_blocks[static_cast<size_t>(block.block)];
    for (const Member& member :
         context.types.members(context.types.without_arrays(context.shader[variable].type))) {
      if (member.first_use.begin &&
          find_builtin_row(context, block.block, member.name) == nullptr) {
        report_missing_member(context, block.block, member.name, member.first_use);
      }
    }
  }
}

bool declare_builtin_variable(Context& context, Name name, Span span) {
  const std::string_view text = context.text(name);
  if (const BuiltinVariable* row = find_builtin_row(context, name)) {
    context.require(row->availability, span, text);
    declare_loose_variable(context, *row, name, span);
    return true;
  }
  for (const BuiltinBlockRow& block : builtin_blocks()) {
    if (!context.has(block.availability) ||
        context.interface_state.builtin_blocks[static_cast<size_t>(block.block)]) {
      continue;
    }
    if (block.name.view().empty() ? find_builtin_row(context, block.block, name) != nullptr
                                  : block.name.view() == text) {
      declare_whole_block(context, block, span);
      return true;
    }
  }
  return declare_state_uniform(context, name, span);
}

Member make_builtin_member(Context& context, const BuiltinBlockRow& block,
                           const BuiltinVariable& row) {
  Member member = {.name = context.shader.names.intern_in_place(row.name.view()),
                   .type = type_of(context, row)};
  member.qualifiers = qualifiers_of(context, row, member.type);
  member.qualifiers.storage = block.storage;
  member.qualifiers.flags.add(block.qualifiers);
  if (row.qualifiers.has(Qualifier::PerView)) {
    member.type = size_view_dimension(context, context.types.array(member.type, {}), 0, {});
  }
  return member;
}

void declare_builtin_block(Context& context, const BuiltinBlockRow& block, StructId structure,
                           Extent length, Span span) {
  Variable variable = {.type = context.types.struct_type(structure),
                       .span = span,
                       .qualifiers = context.types[structure].qualifiers,
                       .is_builtin = true};
  if (!block.name.view().empty()) {
    variable.name = context.shader.names.intern_in_place(block.name.view());
    variable.type = context.types.array(variable.type, length);
  }
  const VariableId id = context.shader.variables.add(variable);
  context.interface_state.builtin_blocks[static_cast<size_t>(block.block)] = id;
  declare_block_symbols(context, id);
  place_global(context, id, true);
}

bool report_unavailable_variable(Context& context, Name name, Span span) {
  const std::string_view text = context.text(name);
  const uint32_t hash = context.shader.names.hash(name);
  NearestRow nearest(context.language);
  for (const BuiltinBlockRow& block : builtin_blocks()) {
    if (block.name.view() == text) {
      nearest.consider(block.availability);
    } else if (block.name.view().empty() && context.has(block.availability) &&
               report_missing_member(context, block.block, name, span)) {
      return true;
    }
  }
  for (const BuiltinVariable& row : find_builtin_variables(text, hash)) {
    nearest.consider(row.availability);
  }
  if (const StateUniform* row = find_state_uniform(text, hash)) {
    nearest.consider(row->availability);
  }
  if (const BuiltinConstant* row = find_builtin_constant(text, hash)) {
    nearest.consider(row->availability);
  }
  return nearest.report(context, name, span);
}

bool report_missing_builtin_member(Context& context, const Struct& block, Name name, Span span) {
  for (const BuiltinBlockRow& row : builtin_blocks()) {
    const VariableId variable =
        context.interface_state.builtin_blocks[static_cast<size_t>(row.block)];
    const Type& element =
        context.types[context.types.without_arrays(context.shader[variable].type)];
    if (variable && &context.types[element.structure] == &block) {
      return report_missing_member(context, row.block, name, span);
    }
  }
  return false;
}

void suggest_builtin_variables(const Context& context, Suggestion& suggestion) {
  const auto consider = [&](const auto& rows) {
    for (const auto& row : rows) {
      if (context.has(row.availability)) {
        suggestion.consider(row.name.view());
      }
    }
  };
  consider(all_builtin_variables());
  consider(all_state_uniforms());
  consider(builtin_blocks());
  consider(builtin_block_members());
  consider(all_builtin_constants());
}

}  // namespace gliss::glsl

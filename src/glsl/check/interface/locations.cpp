#include "glsl/check/interface/locations.h"

#include <algorithm>
#include <map>

#include "gliss/options.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/subroutines.h"
#include "glsl/check/interface/arrayed_io.h"
#include "glsl/check/interface/interface_state.h"

namespace gliss::glsl {
namespace {

// Far more than any device has.
constexpr uint64_t kLocationCount = 4096;

uint32_t space_of(Storage storage, uint32_t index) {
  if (storage == Storage::RayPayloadIn || storage == Storage::CallableDataIn) {
    storage = storage == Storage::RayPayloadIn ? Storage::RayPayload : Storage::CallableData;
  }
  return static_cast<uint32_t>(storage) * 2 + index;
}

// A uniform takes one location for each innermost member or element, whatever its size.
uint64_t uniform_locations(const Types& types, TypeId type) {
  const Type& shape = types[type];
  if (shape.is(TypeKind::Array)) {
    return std::max(shape.length.value, 1U) * uniform_locations(types, shape.element);
  }
  uint64_t total = 0;
  for (const Member& member : types.members(type)) {
    total += uniform_locations(types, member.type);
  }
  return std::max<uint64_t>(total, 1);
}

uint64_t location_count(Context& context, TypeId type, Storage storage) {
  if (storage == Storage::Uniform) {
    return uniform_locations(context.types, type);
  }
  const bool counts = is_varying(storage) || storage == Storage::TileImage;
  return counts ? context.interface_state.footprints.locations(type) : 1;
}

// Of each location that the type takes; nothing after an error.
std::optional<uint8_t> component_mask(Context& context, TypeId type, const Layout& layout,
                                      Span span) {
  const Type& element = context.types[context.types.without_arrays(type)];
  const uint32_t words = bit_width(element.scalar) == 64 ? 2 : 1;
  const uint32_t count = element.is_scalar_or_vector() ? element.length.value * words : 4;
  const uint32_t first = layout.component.value_or(0);
  if (layout.component && !element.is_scalar_or_vector()) {
    context.error(span, "'component' needs a scalar or a vector, not '{}'",
                  context.type_name(type));
    return std::nullopt;
  }
  if (layout.component && (first + count > 4 || first % words != 0)) {
    context.error(span, "'{}' does not fit a location from component {}", context.type_name(type),
                  first);
    return std::nullopt;
  }
  return static_cast<uint8_t>(((1U << std::min(count, 4U)) - 1) << first);
}

// Some mistakes a desktop driver finds only when it links.
bool defers_to_linker(const Context& context) {
  return context.language.follows(Rules::OpenGL) && !context.language.is_es() &&
         context.options.syntax_only;
}

bool may_alias(const Context& context, Storage storage) {
  const bool is_attribute = storage == Storage::In && context.stage() == Stage::Vertex;
  const bool is_color = storage == Storage::Out && context.stage() == Stage::Fragment;
  return !context.language.is_es() && context.language.follows(kOpenGLRules) &&
         (is_attribute || (is_color && defers_to_linker(context) &&
                           !context.has(desktop(440) | Ext::ARB_enhanced_layouts)));
}

void check_limit(Context& context, Storage storage, const Claim& claim) {
  const bool is_attribute = storage == Storage::In && context.stage() == Stage::Vertex;
  const bool is_color = storage == Storage::Out && context.stage() == Stage::Fragment;
  const auto limit = static_cast<uint64_t>(
      context.language.limits()[is_color ? Limit::MaxDrawBuffers : Limit::MaxVertexAttribs]);
  const bool is_driver = context.language.follows(kDriverRules);
  const uint64_t end = (is_attribute || is_color) && is_driver ? limit : kLocationCount;
  if (!defers_to_linker(context) && (end == limit ? claim.end : claim.first + 1) > end) {
    context.error(claim.span, "location {} is past the last one, {}", claim.end - 1, end - 1);
  }
}

// Returns the first location after those claimed.
uint64_t claim(Context& context, TypeId type, Storage storage, const Layout& layout, Span span) {
  const std::optional<uint8_t> components = component_mask(context, type, layout, span);
  const Claim wanted = {.space = space_of(storage, layout.index.value_or(0)),
                        .first = *layout.location,
                        .end = *layout.location + location_count(context, type, storage),
                        .components = is_varying(storage) ? components.value_or(0) : uint8_t{0xF},
                        .scalar = context.types[type].scalar,
                        .span = span};
  for (const Claim& earlier : context.interface_state.locations) {
    if (!earlier.meets(wanted) || !components || may_alias(context, storage)) {
      continue;
    }
    const uint64_t location = std::max(earlier.first, wanted.first);
    if ((earlier.components & wanted.components) != 0) {
      context.error(span, "location {} is already used", location).note(earlier.span, "used here");
      return wanted.end;
    }
    if (is_float(earlier.scalar) != is_float(wanted.scalar) ||
        bit_width(earlier.scalar) != bit_width(wanted.scalar)) {
      context
          .error(span, "variables that share location {} must have the same kind of component",
                 location)
          .note(earlier.span, "the other is declared here");
      return wanted.end;
    }
  }
  check_limit(context, storage, wanted);
  context.interface_state.locations.push_back(wanted);
  return wanted.end;
}

bool has_member_locations(const Types& types, TypeId type) {
  const TypeId element = types.without_arrays(type);
  const std::span<const Member> members = types.members(element);
  return types.is_block(element) &&
         std::any_of(members.begin(), members.end(), [&](const Member& member) {
           return types[member.qualifiers.layout].location ||
                  types[member.qualifiers.layout].component;
         });
}

// SPIR-V wants a location on the block or on all of its members, so the block's moves to them.
void place_members(Context& context, VariableId variable, TypeId block) {
  Types& types = context.types;
  const Variable declared = context.shader[variable];
  Layout outer = context.shader.layout_of(variable);
  if (types[block].is(TypeKind::Array)) {
    context.error(declared.span,
                  "the members of an array of blocks cannot have locations of their own");
    return;
  }
  std::optional<uint64_t> next = outer.location;
  for (Member& member : types[types[block].structure].members) {
    Layout layout = types[member.qualifiers.layout];
    if (!layout.location && !outer.location) {
      context.error(member.span, "without a location on the block, every member needs one");
      return;
    }
    layout.location = layout.location.value_or(static_cast<uint32_t>(next.value_or(0)));
    member.qualifiers.layout = types.add_layout(layout);
    const TypeId type =
        member.qualifiers.has(Qualifier::PerView) ? types[member.type].element : member.type;
    next = claim(context, type, declared.qualifiers.storage, layout, member.span);
  }
  outer.location.reset();
  context.shader[variable].qualifiers.layout = types.add_layout(outer);
}

bool needs_location(const Context& context, VariableId id) {
  const Variable& variable = context.shader[id];
  const Layout& layout = context.shader.layout_of(id);
  if (variable.is_builtin || !variable.type || layout.location || !layout.decorations.empty() ||
      (variable.qualifiers.has(Qualifier::PerTask) &&
       !context.options.bindings.auto_map_locations)) {
    return false;
  }
  if (variable.qualifiers.storage == Storage::Uniform) {
    return context.language.follows(Rules::OpenGLSpirv) &&
           context.types[variable.type].has(Trait::Data) &&
           !context.types.is_block(context.types.without_arrays(variable.type));
  }
  return (is_varying(variable.qualifiers.storage) ||
          variable.qualifiers.storage == Storage::TileImage) &&
         !has_member_locations(context.types, variable.type);
}

std::optional<uint32_t> requested_location(const Context& context, const Variable& variable) {
  for (const UniformLocation& requested : context.options.bindings.uniform_locations) {
    if (variable.qualifiers.storage == Storage::Uniform &&
        requested.name == context.text(variable.name)) {
      return requested.location;
    }
  }
  return std::nullopt;
}

}  // namespace

void place_locations(Context& context, VariableId variable) {
  const Variable declared = context.shader[variable];
  const Layout layout = context.shader.layout_of(variable);
  const TypeId type = per_vertex_type(context, declared.type, declared.qualifiers);
  if (subroutine_prototype(context, type)) {
    return;
  }
  if (has_member_locations(context.types, type)) {
    place_members(context, variable, type);
  } else if (layout.location && type) {
    claim(context, type, declared.qualifiers.storage, layout, declared.span);
  } else if (layout.component || layout.index) {
    context.error(declared.span, "'{}' needs a 'location' too",
                  layout.component ? "component" : "index");
  } else if (needs_location(context, variable) && !context.options.bindings.auto_map_locations &&
             context.language.follows({Rules::Vulkan, Rules::OpenGLSpirv})) {
    context
        .error(declared.span, "'{}' needs 'layout(location = N)'",
               declared.name ? std::string(context.text(declared.name))
                             : context.type_name(declared.type))
        .note({}, "or let '-fauto-map-locations' choose one");
  }
}

bool locations_await_size(const Context& context, VariableId variable) {
  const Variable& declared = context.shader[variable];
  return context.types[declared.type].has(Trait::UnsizedArray) && !declared.is_builtin &&
         (is_varying(declared.qualifiers.storage) || context.shader.layout_of(variable).location) &&
         context.types[per_vertex_type(context, declared.type, declared.qualifiers)].has(
             Trait::UnsizedArray);
}

void assign_locations(Context& context) {
  std::vector<Claim>& claims = context.interface_state.locations;
  const size_t written_claims = claims.size();
  std::map<Storage, uint64_t> next_free = {
      {Storage::Uniform, context.options.bindings.first_uniform_location}};
  for (const VariableId id : context.shader.globals) {
    const Variable& variable = context.shader[id];
    const Storage storage = variable.qualifiers.storage;
    const bool is_opaque_uniform =
        storage == Storage::Uniform && context.language.follows(Rules::OpenGLSpirv) &&
        !context.shader.layout_of(id).location &&
        context.types[context.types.without_arrays(variable.type)].is_image_like();
    if (!needs_location(context, id) && !is_opaque_uniform) {
      continue;
    }
    uint64_t& next = next_free[storage];
    const uint64_t count = location_count(
        context, per_vertex_type(context, variable.type, variable.qualifiers), storage);
    Layout layout = context.shader.layout_of(id);
    layout.location = requested_location(context, variable);
    while (!layout.location) {
      const Claim wanted = {.space = space_of(storage, 0), .first = next, .end = next + count};
      const auto end = claims.begin() + static_cast<std::ptrdiff_t>(written_claims);
      const auto taken =
          std::find_if(claims.begin(), end, [&](const Claim& each) { return each.meets(wanted); });
      layout.location = taken == end ? std::optional(static_cast<uint32_t>(next)) : std::nullopt;
      next = taken == end ? wanted.end : taken->end;
    }
    context.shader[id].qualifiers.layout = context.types.add_layout(layout);
  }
}

}  // namespace gliss::glsl

#include "glsl/check/interface/locations.h"

#include <algorithm>
#include <array>

#include "gliss/options.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/subroutines.h"
#include "glsl/check/interface/arrayed_io.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/varyings.h"

namespace gliss::glsl {
namespace {

// Far more than any device has.
constexpr uint64_t kLocationCount = 4096;

// GLSL 4.60 sections 4.4.1 and 4.4.2: each storage counts its own locations, and so does each of
// the two sources of blending. GL_EXT_ray_tracing counts incoming and outgoing data together.
uint32_t space_of(Storage storage, uint32_t index) {
  if (storage == Storage::RayPayloadIn || storage == Storage::CallableDataIn) {
    storage = storage == Storage::RayPayloadIn ? Storage::RayPayload : Storage::CallableData;
  }
  constexpr uint32_t kBlendSources = 2;
  return static_cast<uint32_t>(storage) * kBlendSources + index;
}

// GL_NV_mesh_shader: the views of a `perviewNV` member share its locations.
TypeId one_view_of(const Types& types, const Member& member) {
  return member.qualifiers.has(Qualifier::PerView) ? types[member.type].element : member.type;
}

uint64_t location_count(Context& context, TypeId type, Storage storage) {
  if (storage == Storage::Uniform) {
    return uniform_locations(context.types, type);
  }
  // A payload's location is only a name for it.
  if (!is_varying(storage) && storage != Storage::TileImage) {
    return 1;
  }
  Footprints& footprints = context.interface_state.footprints;
  const TypeId element = context.types.without_arrays(type);
  if (!context.types.is_block(element)) {
    return footprints.locations(type);
  }
  uint64_t each = 0;
  for (const Member& member : context.types.members(element)) {
    each += footprints.locations(one_view_of(context.types, member));
  }
  return std::min(each, kLocationCount) * context.types.element_count(type);
}

// For LocationClaim::components. Nothing after an error.
std::optional<std::array<ComponentMask, 2>> component_masks(Context& context, TypeId type,
                                                            const Layout& layout, Span span) {
  const Type& element = context.types[context.types.without_arrays(type)];
  const uint32_t words = bit_width(element.scalar) == 64 ? 2 : 1;
  const uint32_t count = element.is_scalar_or_vector() ? element.length.value * words : 4;
  const uint32_t first = layout.component.value_or(0);
  if (layout.component && !element.is_scalar_or_vector()) {
    // GLSL 4.60 section 4.4.1: matrices, structs and blocks take whole locations.
    context.error(span, "component-needs-vector"_diag,
                  "'component' needs a scalar or a vector, not '{}'", context.type_name(type));
    return std::nullopt;
  }
  if (layout.component && (first + count > 4 || first % words != 0)) {
    // GLSL 4.60 section 4.4.1: the value ends within the location, and a double starts at 0 or 2.
    context.error(span, "component-does-not-fit"_diag,
                  "'{}' does not fit a location from component {}", context.type_name(type), first);
    return std::nullopt;
  }
  const auto mask = [first](uint32_t length) {
    return static_cast<ComponentMask>(((1U << std::min(length, 4U)) - 1) << first);
  };
  return std::array{mask(count), mask(count > 4 ? count - 4 : count)};
}

// Some mistakes a desktop driver finds only when it links.
bool defers_to_linker(const Context& context) {
  return context.language.follows(Rules::OpenGL) && !context.language.is_es();
}

// GLSL 4.60 section 4.4.1 lets vertex inputs alias, which ESSL and Vulkan do not.
bool may_alias(const Context& context, Storage storage) {
  return !context.language.is_es() && context.language.follows(kOpenGLRules) &&
         is_attribute(context, storage);
}

// Colours that alias were an error of the link until GLSL 4.40 made them one of the compile.
Phase phase_of_overlap(const Context& context, Storage storage) {
  const bool is_late = is_color(context, storage) && defers_to_linker(context) &&
                       !context.has(desktop(440) | Ext::ARB_enhanced_layouts);
  return is_late ? Phase::Link : Phase::Check;
}

void check_limit(Context& context, Storage storage, const Claim& claim) {
  const auto limit = static_cast<uint64_t>(
      context.language
          .limits()[is_color(context, storage) ? Limit::MaxDrawBuffers : Limit::MaxVertexAttribs]);
  const bool is_driver = context.language.follows(kDriverRules);
  const bool has_limit =
      is_driver && (is_attribute(context, storage) || is_color(context, storage));
  const uint64_t end = has_limit ? limit : kLocationCount;
  if ((has_limit ? claim.end : claim.first + 1) > end) {
    // GLSL 4.60 sections 4.4.1 and 4.4.2: OpenGL has a constant for the attributes and one for the
    // draw buffers. Other limits are the device's to check.
    context.error_in(defers_to_linker(context) ? Phase::Link : Phase::Check, claim.span,
                     "location-past-limit"_diag, "location {} is past the last one, {}",
                     claim.end - 1, end - 1);
  }
}

// GLSL 4.60 section 4.4.1: variables may share a location, but no component of it, and they agree
// in numeric type, bit width, interpolation and auxiliary storage. A device handles a location
// whole.
bool check_sharing(Context& context, Storage storage, const LocationClaim& earlier,
                   const LocationClaim& wanted) {
  const Span span = wanted.locations.span;
  const uint64_t first = std::max(earlier.locations.first, wanted.locations.first);
  // The components repeat after two locations.
  const uint64_t end = std::min({earlier.locations.end, wanted.locations.end, first + 2});
  for (uint64_t location = first; location < end; ++location) {
    if ((earlier.components_at(location) & wanted.components_at(location)) != 0) {
      context
          .error_in(phase_of_overlap(context, storage), span, "location-overlap"_diag,
                    "location {} is already used", location)
          .note(earlier.locations.span, "used here");
      return false;
    }
  }
  const bool has_same_type = is_float(earlier.scalar) == is_float(wanted.scalar) &&
                             bit_width(earlier.scalar) == bit_width(wanted.scalar);
  if (has_same_type && earlier.interpolation == wanted.interpolation) {
    return true;
  }
  context
      .error_in(phase_of_overlap(context, storage), span, "location-alias-mismatch"_diag,
                "variables that share location {} must have the same {}", first,
                has_same_type ? "interpolation" : "kind of component")
      .note(earlier.locations.span, "the other is declared here");
  return false;
}

// Returns the first location after those claimed.
uint64_t claim(Context& context, TypeId type, const Qualifiers& qualifiers, Span span) {
  const Storage storage = qualifiers.storage;
  const Layout layout = context.types[qualifiers.layout];
  const uint64_t end = *layout.location + location_count(context, type, storage);
  const std::optional<std::array<ComponentMask, 2>> components =
      component_masks(context, type, layout, span);
  if (!components) {
    return end;
  }
  // `smooth` is the default.
  constexpr QualifierSet kCompared =
      (kInterpolationQualifiers | kAuxiliaryQualifiers) - Qualifier::Smooth;
  LocationClaim wanted = {.locations = {.space = space_of(storage, layout.index.value_or(0)),
                                        .first = *layout.location,
                                        .end = end,
                                        .span = span},
                          .scalar = context.types[type].scalar,
                          .interpolation = qualifiers.flags & kCompared};
  if (is_varying(storage)) {
    wanted.components = *components;
  }
  for (const LocationClaim& earlier : context.interface_state.locations) {
    if (earlier.locations.meets(wanted.locations) && !may_alias(context, storage) &&
        !check_sharing(context, storage, earlier, wanted)) {
      return end;
    }
  }
  check_limit(context, storage, wanted.locations);
  context.interface_state.locations.push_back(wanted);
  return end;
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
    // GLSL 4.60 section 4.4.1: every element would then have the same locations.
    context.error(declared.span, "block-array-member-location"_diag,
                  "the members of an array of blocks cannot have locations of their own");
    return;
  }
  std::optional<uint64_t> next = outer.location;
  for (Member& member : types[types[block].structure].members) {
    Layout layout = types[member.qualifiers.layout];
    if (!layout.location && !outer.location) {
      // GLSL 4.60 section 4.4.1: there is nothing to count on from.
      context.error(member.span, "member-needs-location"_diag,
                    "without a location on the block, every member needs one");
      return;
    }
    layout.location = layout.location.value_or(static_cast<uint32_t>(next.value_or(0)));
    member.qualifiers.layout = types.add_layout(layout);
    next = claim(context, one_view_of(types, member), member.qualifiers, member.span);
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

}  // namespace

// GLSL 4.60 section 4.4.3: a uniform takes one location for each innermost member or element,
// whatever its size.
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
    claim(context, type, declared.qualifiers, declared.span);
  } else if (layout.component || layout.index) {
    // GLSL 4.60 sections 4.4.1 and 4.4.2: both pick a part of a location.
    context.error(declared.span, "layout-needs-location"_diag, "'{}' needs a 'location' too",
                  layout.component ? "component" : "index");
  } else if (needs_location(context, variable) && !context.options.bindings.auto_map_locations &&
             context.language.follows({Rules::Vulkan, Rules::OpenGLSpirv})) {
    // GLSL 4.60 sections 4.4.1 and 4.4.3: SPIR-V matches by number, and has no names to fall back
    // on.
    context
        .error(declared.span, "location-missing"_diag, "'{}' needs 'layout(location = N)'",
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

}  // namespace gliss::glsl

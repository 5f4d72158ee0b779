#include "glsl/check/declarations/structs.h"

#include <utility>

#include "glsl/check/declarations/handles.h"
#include "glsl/check/declarations/precision.h"
#include "glsl/check/identifiers.h"
#include "glsl/check/interface/layouts.h"
#include "spirv/limits.h"

namespace gliss::glsl {
namespace {

constexpr uint32_t kMaxDepth = spirv::kMaxTypeDepth - 1;

}  // namespace

void add_member(Context& context, StructId owner, const Member& member) {
  Types& types = context.types;
  if (types[owner].members.size() == spirv::kMaxStructMembers) {
    // One of SPIR-V's universal limits.
    context.diagnostics.fatal(member.span, "too-many-members"_diag,
                              "a struct or block can have at most {} members",
                              spirv::kMaxStructMembers);
  }
  if (types[member.type].depth > kMaxDepth) {
    // One of SPIR-V's universal limits. It also bounds every walk over a type.
    context.diagnostics.fatal(member.span, "type-too-deep"_diag,
                              "arrays and structs can nest at most {} deep", kMaxDepth + 1);
  }
  if (const std::optional<uint32_t> earlier = types.find_member(owner, member.name)) {
    // GLSL 4.60 section 4.1.8: the members share one name space.
    context
        .error(member.span, "member-redefinition"_diag, "there is already a member called '{}'",
               context.text(member.name))
        .note(types[owner].members[*earlier].span, "declared here");
    return;
  }
  Member added = member;
  if (types[member.type].is(TypeKind::Void)) {
    // GLSL 4.60 section 4.1.1: only a result can be `void`.
    context.error(member.span, "void-not-allowed"_diag, "a member cannot have type 'void'");
    added.type = {};
  }
  types.add_member(owner, added);
}

TypeId declare_struct(Context& context, Name name, Span span, const WrittenMembers& members) {
  const StructId structure = context.types.add_struct({.name = name, .span = span});
  context.types[structure].members.reserve(members.entries.size());

  const WrittenQualifiers* checked = nullptr;
  for (const auto& [qualifiers, declarator] : members.entries) {
    const WrittenQualifiers& written = members.qualifiers[qualifiers];
    Member member = {.name = declarator.name, .type = declarator.type, .span = declarator.span};
    if (is_handle(context, member.type)) {
      member.qualifiers.flags = written.flags & kMemoryQualifiers;
      check_handle_member(context, written, member);
    } else if (std::exchange(checked, &written) != &written) {
      // GLSL 4.60 section 4.1.8: a member has a precision and no other qualifier. As glslc, it may
      // be `precise`.
      const QualifierSet allowed =
          context.language.follows(kSpirvRules) ? Qualifier::Precise : QualifierSet{};
      if (allow_only(context, written, allowed, "a member of a struct") &&
          !written.layout.empty()) {
        apply_layout(context, written, {Storage::Local, LayoutPlace::StructMember});
      }
    }
    member.qualifiers.flags.add(written.flags & Qualifier::Precise);
    member.qualifiers.precision =
        resolve_precision(context, written.precision, member.type, member.span);
    // As glslc: a member's name can hide no built-in.
    check_not_reserved(context, member.name, member.span, kAsGlslc);
    if (context.types[member.type].has(Trait::UnsizedArray)) {
      // GLSL 4.60 section 4.1.8: a struct has one size wherever it is used.
      context.error(member.span, "array-needs-size"_diag, "an array in a struct needs a size");
      member.type = {};
    } else if (context.types[member.type].has(Trait::AtomicCounter)) {
      // GLSL 4.60 section 4.1.7.3: a counter needs a binding and an offset, which a member cannot
      // have.
      context.error(member.span, "counter-in-struct"_diag,
                    "a struct cannot hold an atomic counter");
    }
    add_member(context, structure, member);
  }
  TypeId type = context.types.struct_type(structure);
  if (context.types[type].lane_count == UINT32_MAX) {
    // The offsets of its members would not fit SPIR-V's 32 bits.
    context.diagnostics.fatal(span, "type-too-large"_diag, "'{}' is too large",
                              context.type_name(type));
  }
  declare_symbol(context, name, {.kind = Symbol::Kind::Type, .type = type, .span = span});
  return type;
}

}  // namespace gliss::glsl

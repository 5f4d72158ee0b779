#include "glsl/link/units.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "glsl/check/body_state.h"
#include "glsl/check/builtins/builtin_calls.h"
#include "glsl/check/finish.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/check/undeclared.h"
#include "glsl/link/compare.h"
#include "glsl/link/merge.h"
#include "glsl/link/redeclared_builtins.h"
#include "glsl/parse/parser.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss::glsl {
namespace {

// What the checker knows of one unit.
struct UnitChecker {
  UnitChecker(const Types& types, bool hlsl_offsets) : interface_state(types, hlsl_offsets) {}

  Context context(Shader& shader, Diagnostics& diagnostics, const CompileOptions& options) {
    return {shader, shader.types, shader.language, diagnostics, options,
            scopes, builtins,     interface_state, body};
  }

  Scopes scopes;
  BuiltinCache builtins;
  InterfaceState interface_state;
  BodyState body;
};

// The layouts of the whole stage hold across its units, and must not conflict.
void inherit_layouts(InterfaceState& next, const InterfaceState& previous) {
  next.modes = previous.modes;
  next.workgroup_spans = previous.workgroup_spans;
  next.tile_shading_rate = previous.tile_shading_rate;
  next.capture_buffers = previous.capture_buffers;
  next.arrayed_variables = previous.arrayed_variables;
}

template <typename T>
void prepend(std::vector<T>& list, const std::vector<T>& items) {
  list.insert(list.begin(), items.begin(), items.end());
}

// Lets the last step of checking, which looks at the last unit, see the one before too.
void absorb(UnitChecker& unit, const UnitChecker& previous) {
  InterfaceState& state = unit.interface_state;
  prepend(state.captures, previous.interface_state.captures);
  prepend(state.counters, previous.interface_state.counters);
  prepend(unit.body.pending_lengths, previous.body.pending_lengths);
  prepend(unit.body.initializer_calls, previous.body.initializer_calls);
  prepend(unit.body.atomic_parameters, previous.body.atomic_parameters);
  unit.body.fetches_framebuffer |= previous.body.fetches_framebuffer;
  state.frag_coord = state.frag_coord ? state.frag_coord : previous.interface_state.frag_coord;
}

void absorb(Language& language, const Language& previous, Diagnostics& diagnostics, Span span) {
  // GLSL 4.60 section 3.3: the desktop versions can be linked together, but not with ESSL.
  if (language.is_es() != previous.is_es()) {
    diagnostics.error(span, "link-language-mismatch"_diag,
                      "a file in {} cannot be linked with one in {}", language.version_name(),
                      previous.version_name());
  }
  require_same_rules(previous, language, span, diagnostics);
  language.set_version({std::max(language.version(), previous.version()),
                        std::max(language.profile(), previous.profile())});
  for (size_t index = 0; index < kExtensionCount; ++index) {
    if (previous.is_enabled(static_cast<Ext>(index))) {
      language.set_behavior(static_cast<Ext>(index), ExtensionBehavior::Enable);
    }
  }
  for (const Pragma pragma : previous.pragmas()) {
    language.add_pragma(pragma);
  }
}

}  // namespace

void parse_units(std::span<const UnitSource> units, Shader& shader, SourceMap& sources,
                 Diagnostics& diagnostics) {
  shader.sources = &sources;
  Language& language = shader.language;
  std::unique_ptr<UnitChecker> unit;
  Span end;
  RedeclaredBuiltins redeclared;
  for (const auto& [source, options, index] : units) {
    const std::unique_ptr<UnitChecker> previous =
        std::exchange(unit, std::make_unique<UnitChecker>(shader.types, options->hlsl_offsets));
    const Language previous_language = std::exchange(
        language, Language(language.stage(), options->dialect, options->target, options->limits));
    // A rule that looks back at the globals must see only those of its own file.
    const std::vector<VariableId> earlier_globals = std::exchange(shader.globals, {});
    if (previous) {
      inherit_layouts(unit->interface_state, previous->interface_state);
      unit->interface_state.first_struct = {(*shader.types.struct_ids().end()).index};
    }
    Preprocessor preprocessor(sources, shader.names, diagnostics, language, *options, source.name,
                              source.text, index);
    Context context = unit->context(shader, diagnostics, *options);
    context.index = index;
    end = parse_unit(preprocessor, context);
    if (!unit->body.undeclared_names.empty()) {
      explain_undeclared_names(context, preprocessor);
    }
    if (units.size() > 1 && language.follows(kDriverRules)) {
      redeclared.add_file(context);
    }
    if (previous) {
      prepend(shader.globals, earlier_globals);
      absorb(*unit, *previous);
      absorb(language, previous_language, diagnostics, end);
    }
  }
  Context context = unit->context(shader, diagnostics, *units.front().options);
  if (units.size() > 1) {
    if (diagnostics.has_errors()) {
      return;
    }
    merge_units(context);
  }
  finish_shader(context, end);
}

}  // namespace gliss::glsl

#include "glsl/link/opengl_rules.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "base/static_table.h"
#include "glsl/check/interface/locations.h"
#include "glsl/link/compare.h"

namespace gliss::glsl {
namespace {

struct BuiltinVarying {
  Declared declared;
  bool is_used = false;
};

std::optional<BuiltinVarying> find_builtin_varying(const Shader& shader, Storage storage,
                                                   std::string_view name) {
  for (const VariableId id : shader.globals) {
    const Variable& variable = shader[id];
    if (!variable.is_builtin || variable.qualifiers.storage != storage) {
      continue;
    }
    if (shader.names[variable.name] == name) {
      return BuiltinVarying{declared_variable(shader, id), variable.uses.has(Use::Named)};
    }
    for (const Member& member : shader.types.members(variable.type)) {
      if (shader.names[member.name] == name) {
        BuiltinVarying found = {declared_member(shader, member),
                                static_cast<bool>(member.first_use.begin)};
        found.declared.span = found.is_used ? member.first_use : variable.span;
        return found;
      }
    }
  }
  return std::nullopt;
}

struct BuiltinPair {
  InlineText<23> output;
  InlineText<23> input;
};

constexpr BuiltinPair kColorPairs[] = {
    {"gl_FrontColor", "gl_Color"},
    {"gl_BackColor", "gl_Color"},
    {"gl_FrontSecondaryColor", "gl_SecondaryColor"},
    {"gl_BackSecondaryColor", "gl_SecondaryColor"},
};

constexpr BuiltinPair kInvariantPairs[] = {
    {"gl_Position", "gl_FragCoord"},
    {"gl_PointSize", "gl_PointCoord"},
};

// GLSL 4.60 section 4.5.1: a colour that is written is interpolated as the one that is read. As
// with other varyings, GLSL 4.40 dropped the rule.
void match_colors(const Shader& producer, const Shader& fragment, Diagnostics& diagnostics) {
  Comparer comparer(diagnostics, {});
  for (const BuiltinPair& pair : kColorPairs) {
    const auto input = find_builtin_varying(fragment, Storage::In, pair.input.view());
    const auto output = find_builtin_varying(producer, Storage::Out, pair.output.view());
    if (input && input->is_used && output && output->is_used &&
        comparer.same_qualifier(output->declared, input->declared, Qualifier::Flat,
                                "interpolation")) {
      comparer.same_qualifier(output->declared, input->declared, Qualifier::NoPerspective,
                              "interpolation");
    }
  }
}

// ESSL 1.00: an input can be no more invariant than the output that it is computed from.
void match_invariance(const Shader& producer, const Shader& fragment, Diagnostics& diagnostics) {
  for (const BuiltinPair& pair : kInvariantPairs) {
    const auto input = find_builtin_varying(fragment, Storage::In, pair.input.view());
    const auto output = find_builtin_varying(producer, Storage::Out, pair.output.view());
    if (input && input->declared.qualifiers.has(Qualifier::Invariant) &&
        !(output && output->declared.qualifiers.has(Qualifier::Invariant)) &&
        !producer.language.pragmas().has(Pragma::InvariantAll)) {
      diagnostics.about(fragment.sources)
          .error(input->declared.span, "link-builtin-invariance"_diag,
                 "'{}' can be 'invariant' only if the vertex shader's '{}' is", pair.input.view(),
                 pair.output.view());
    }
  }
}

}  // namespace

void check_uniform_locations(std::span<const Shader* const> stages, Diagnostics& diagnostics) {
  struct Run {
    Declared uniform;
    uint64_t first = 0;
    uint64_t end = 0;
  };
  std::vector<Run> runs;
  for (const Shader* shader : stages) {
    // Each stage has checked its own.
    const auto of_earlier_stages = static_cast<ptrdiff_t>(runs.size());
    for (const VariableId id : shader->globals) {
      const Variable& variable = (*shader)[id];
      const Layout::Number first = shader->layout_of(id).location;
      if (variable.qualifiers.storage != Storage::Uniform || !first ||
          !shader->subroutines.choices_of(id).empty()) {
        continue;
      }
      const Run run = {declared_variable(*shader, id), *first,
                       *first + uniform_locations(shader->types, variable.type)};
      const auto last = runs.begin() + of_earlier_stages;
      const auto other = std::find_if(runs.begin(), last, [&](const Run& each) {
        return each.first < run.end && run.first < each.end &&
               each.uniform.name != run.uniform.name;
      });
      if (other != last) {
        // GLSL 4.60 section 4.4.3: a location names one uniform of the program, even an unused one.
        diagnostics.about(shader->sources)
            .error(variable.span, "link-uniform-location-overlap"_diag,
                   "location {} is already used by '{}' in the {} shader",
                   std::max(run.first, other->first), other->uniform.name,
                   stage_name(other->uniform.shader->language.stage()))
            .note_in(other->uniform.shader->sources, other->uniform.span, "'{}' is declared here",
                     other->uniform.name);
      }
      runs.push_back(run);
    }
  }
}

void match_builtin_varyings(const Shader& producer, const Shader& fragment,
                            Diagnostics& diagnostics) {
  const int version = std::max(producer.language.version(), fragment.language.version());
  if (version == 100) {
    match_invariance(producer, fragment, diagnostics);
  } else if (!fragment.language.is_es() && version < 440) {
    match_colors(producer, fragment, diagnostics);
  }
}

}  // namespace gliss::glsl

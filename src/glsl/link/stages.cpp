#include "glsl/link/stages.h"

#include <algorithm>
#include <map>
#include <vector>

#include "base/pipeline.h"
#include "glsl/link/compare.h"
#include "glsl/link/opengl_rules.h"
#include "glsl/link/webgl_limits.h"
#include "glsl/tree/interface.h"
#include "glsl/tree/usage.h"
#include "glsl/types/footprints.h"

namespace gliss::glsl {
namespace {

bool is_block(const Declared& declared) {
  return declared.shader->types.is_block(declared.shader->types.without_arrays(declared.type));
}

Span entry_span(const Shader& shader) { return shader[shader.entry_point].span; }

void check_pair(const Shader& first, const Shader& second, const LinkOptions& options,
                Diagnostics& diagnostics) {
  const Language& before = first.language;
  const Language& after = second.language;
  require_same_rules(before, after, entry_span(second), diagnostics.about(second.sources));
  // GLSL 4.60 section 3.3: desktop versions link with each other, and so do those of ESSL
  // from 3.00.
  const auto family = [](const Language& language) {
    return language.is_es() ? std::min(language.version(), 300) : 0;
  };
  if (before.follows(kDriverRules) && family(before) != family(after)) {
    diagnostics
        .error(entry_span(second), "link-language-mismatch"_diag,
               "a shader in {} cannot be linked with one in {}", after.version_name(),
               before.version_name())
        .note_in(first.sources, entry_span(first), "the other shader is here");
  } else if (!options.separable && !share_pipeline(before.stage(), after.stage())) {
    // No pipeline of Vulkan's has both, and OpenGL refuses a compute shader beside any other.
    diagnostics
        .error(entry_span(second), "link-stages-apart"_diag,
               "a {} shader cannot be in one program with a {} shader", stage_name(after.stage()),
               stage_name(before.stage()))
        .note_in(first.sources, entry_span(first), "the other shader is here");
  }
}

// The linker matches, numbers and trims only outputs that are declared as such.
void check_not_passthrough(const Shader& shader, Diagnostics& diagnostics) {
  for (const VariableId id : shader.globals) {
    if (is_passed_through(shader.types, shader[id])) {
      diagnostics.about(shader.sources)
          .error(shader[id].span, "link-passthrough"_diag,
                 "a geometry shader with 'passthrough' cannot be linked with other stages; "
                 "compile it alone");
      return;
    }
  }
}

// Under Vulkan's rules a name means nothing to the host, so it may stand for two resources.
bool are_separate_resources(const Declared& first, const Declared& second) {
  const Layout& before = layout_of(first);
  const Layout& after = layout_of(second);
  return first.shader->language.follows(kSpirvRules) &&
         (before.set.value_or(0) != after.set.value_or(0) ||
          (before.binding && after.binding && before.binding != after.binding) ||
          (before.flags | after.flags)
              .has_any({LayoutFlag::PushConstant, LayoutFlag::ShaderRecord}));
}

void match_uniforms(std::span<const Shader* const> stages, Diagnostics& diagnostics) {
  struct Seen {
    Declared declared;
    bool is_used = false;
    // An array of descriptors without a size. Each stage has sized it by the indices that it uses.
    bool is_open_ended = false;
  };
  std::map<std::tuple<std::string_view, bool, Storage>, Seen> by_name;
  for (const Shader* shader : stages) {
    const Language& language = shader->language;
    const bool is_es_driver = language.is_es() && language.follows(kDriverRules);
    for (const VariableId id : shader->globals) {
      const Seen uniform = {declared_variable(*shader, id), (*shader)[id].uses.has(Use::Named),
                            (*shader)[id].is_declared_unsized && resource_kind(*shader, id)};
      const Storage storage = uniform.declared.qualifiers.storage;
      if (storage != Storage::Uniform && storage != Storage::Buffer) {
        continue;
      }
      const auto [entry, is_new] = by_name.try_emplace(
          {uniform.declared.name, is_block(uniform.declared), storage}, uniform);
      const Seen& earlier = entry->second;
      if (is_new || are_separate_resources(earlier.declared, uniform.declared)) {
        continue;
      }
      // ESSL 1.00 section 4.5.3 excuses a uniform that either stage does not use, and ESSL 3.20
      // section 9.2 the members of blocks.
      const bool compares_precisions =
          is_es_driver && !is_block(uniform.declared) &&
          (language.version() > 100 || (earlier.is_used && uniform.is_used));
      const bool ignores_length = earlier.is_open_ended || uniform.is_open_ended;
      Comparer(diagnostics,
               {.compares_precisions = compares_precisions, .ignores_outer_length = ignores_length})
          .same_variable(earlier.declared, uniform.declared);
    }
  }
}

// An input or output as one vertex has it.
struct Port {
  Declared declared;
  Span first_use;
  // Null for a member of a block.
  VariableId variable;
};

std::vector<Port> ports_of(const Shader& shader, Storage storage) {
  std::vector<Port> ports;
  for (const VariableId id : shader.globals) {
    const Variable& variable = shader[id];
    if (variable.qualifiers.storage != storage || variable.is_builtin ||
        shader.layout_of(id).builtin || variable.qualifiers.has(Qualifier::PerTask)) {
      continue;
    }
    Port port = {declared_variable(shader, id), variable.first_use, id};
    if (is_arrayed_io(shader.language.stage(), variable.qualifiers)) {
      port.declared.type = shader.types[variable.type].element;
    }
    ports.push_back(port);
  }
  return ports;
}

// The ports that have locations, with each block taken apart, by location and component.
std::map<std::pair<uint64_t, uint32_t>, Port> by_location(const std::vector<Port>& ports) {
  std::map<std::pair<uint64_t, uint32_t>, Port> located;
  for (const Port& port : ports) {
    const Shader& shader = *port.declared.shader;
    std::optional<uint64_t> next = layout_of(port.declared).location;
    if (!shader.types.is_block(port.declared.type)) {
      if (next) {
        located.try_emplace({*next, layout_of(port.declared).component.value_or(0)}, port);
      }
      continue;
    }
    Footprints footprints(shader.types, false);
    for (const Member& member : shader.types.members(port.declared.type)) {
      const Layout& layout = shader.types[member.qualifiers.layout];
      next = layout.location ? *layout.location : next;
      if (next) {
        located.try_emplace({*next, layout.component.value_or(0)},
                            Port{declared_member(shader, member), member.first_use});
        *next += footprints.locations(member.type);
      }
    }
  }
  return located;
}

class PortMatcher {
 public:
  PortMatcher(const Shader& producer, const Shader& consumer, const LinkOptions& options,
              Diagnostics& diagnostics)
      : producer_(producer), consumer_(consumer), options_(options), diagnostics_(diagnostics) {}

  void run() {
    const std::vector<Port> outputs = ports_of(producer_, Storage::Out);
    std::map<std::string_view, const Port*> outputs_by_name;
    for (const Port& output : outputs) {
      outputs_by_name[output.declared.name] = &output;
    }
    std::vector<Port> located_inputs;
    for (const Port& input : ports_of(consumer_, Storage::In)) {
      const auto named = outputs_by_name.find(input.declared.name);
      const bool is_named = named != outputs_by_name.end();
      if (is_named && (!has_location(input) || !has_location(*named->second))) {
        match(*named->second, input, true);
      } else if (has_location(input)) {
        located_inputs.push_back(input);
      } else {
        report_unmatched(input, format("no output '{}'", input.declared.name));
      }
    }
    const auto located_outputs = by_location(outputs);
    for (const auto& [place, input] : by_location(located_inputs)) {
      if (const auto output = located_outputs.find(place); output != located_outputs.end()) {
        match(output->second, input, false);
      } else {
        report_unmatched(input, place.second == 0 ? format("no output at location {}", place.first)
                                                  : format("no output at location {}, component {}",
                                                           place.first, place.second));
      }
    }
  }

 private:
  static bool has_location(const Port& port) { return !by_location({port}).empty(); }

  // GLSL 4.60 section 4.3.4: an input needs an output only if the shader uses it.
  void report_unmatched(const Port& input, std::string_view lack) {
    if (input.first_use.begin && !options_.allow_unmatched_inputs && !options_.separable) {
      diagnostics_.about(consumer_.sources)
          .error(input.declared.span, "link-unmatched-input"_diag,
                 "'{}' is used, but the {} shader has {}", input.declared.name,
                 stage_name(producer_.language.stage()), lack)
          .note(input.first_use, "used here");
    }
  }

  // Vulkan 1.3 lets an input take the first components of an output.
  bool is_shorter_vector(const Declared& output, const Declared& input) const {
    const Type& written = producer_.types[output.type];
    const Type& read = consumer_.types[input.type];
    const Language& language = consumer_.language;
    return language.follows(kVulkanRules) && language.target().env >= TargetEnv::Vulkan1_3 &&
           written.is(TypeKind::Vector) && read.is_scalar_or_vector() &&
           written.scalar == read.scalar && read.length.value < written.length.value;
  }

  // Later versions of each language dropped these rules, and Vulkan never had them.
  bool match_qualifiers(Comparer& comparer, const Declared& output, const Declared& input) const {
    const Language& language = consumer_.language;
    const bool is_driver = language.follows(kDriverRules);
    const int version = std::max(language.version(), producer_.language.version());
    const bool matches_interpolation = is_driver && (language.is_es() || version < 440);
    const bool matches_invariance = is_driver && version < (language.is_es() ? 300 : 420);
    const auto same = [&](Qualifier qualifier, std::string_view what) {
      return comparer.same_qualifier(output, input, qualifier, what);
    };
    return same(Qualifier::Patch, "qualifier") && same(Qualifier::PerPrimitive, "qualifier") &&
           (!matches_interpolation || (same(Qualifier::Flat, "interpolation") &&
                                       same(Qualifier::NoPerspective, "interpolation"))) &&
           (!matches_invariance || same(Qualifier::Invariant, "invariance"));
  }

  // What OpenGL's linker asks of an output that the fragment shader reads.
  void check_reaches_fragment(const Port& output, const Port& input) {
    const Language& language = consumer_.language;
    if (!language.follows(kDriverRules) || language.is_es() ||
        language.stage() != Stage::Fragment || !input.first_use.begin) {
      return;
    }
    Diagnostics& diagnostics = diagnostics_.about(consumer_.sources);
    if (layout_of(output.declared).stream.value_or(0) != 0) {
      // As Mesa: only stream 0 is rasterised, so the input would have no value.
      diagnostics
          .error(input.declared.span, "link-input-from-other-stream"_diag,
                 "'{}' is written to stream {}, but a fragment shader reads only stream 0",
                 input.declared.name, *layout_of(output.declared).stream)
          .note_in(producer_.sources, output.declared.span, "the output is declared here");
    } else if (std::max(language.version(), producer_.language.version()) <= 120 &&
               output.variable && !producer_[output.variable].uses.has(Use::Written) &&
               !options_.allow_unmatched_inputs && !options_.separable &&
               live_variables(consumer_)[input.variable.index]) {
      // As Mesa: GLSL 1.10 and 1.20 want a write. Later versions leave the value undefined.
      diagnostics
          .error(input.declared.span, "link-varying-not-written"_diag,
                 "'{}' is read, but the {} shader never writes it", input.declared.name,
                 stage_name(producer_.language.stage()))
          .note_in(producer_.sources, output.declared.span, "the output is declared here");
    }
  }

  void match(const Port& output, const Port& input, bool is_by_name) {
    check_reaches_fragment(output, input);
    Comparer comparer(diagnostics_, {.compares_names = is_by_name});
    if (!is_shorter_vector(output.declared, input.declared) &&
        !comparer.same_type(output.declared, input.declared)) {
      return;
    }
    if (!is_block(input.declared) || !is_block(output.declared)) {
      match_qualifiers(comparer, output.declared, input.declared);
      return;
    }
    const auto written =
        producer_.types.members(producer_.types.without_arrays(output.declared.type));
    const auto read = consumer_.types.members(consumer_.types.without_arrays(input.declared.type));
    for (size_t index = 0; index < read.size(); ++index) {
      match_qualifiers(comparer, declared_member(producer_, written[index]),
                       declared_member(consumer_, read[index]));
    }
  }

  const Shader& producer_;
  const Shader& consumer_;
  const LinkOptions& options_;
  Diagnostics& diagnostics_;
};

}  // namespace

void match_stages(std::span<const Shader* const> stages, const LinkOptions& options,
                  Diagnostics& diagnostics) {
  if (stages.size() == 1) {
    return;
  }
  for (size_t index = 1; index < stages.size(); ++index) {
    check_pair(*stages[index - 1], *stages[index], options, diagnostics);
  }
  for (const Shader* stage : stages) {
    if (stage->language.stage() == Stage::Geometry) {
      check_not_passthrough(*stage, diagnostics);
    }
  }
  if (diagnostics.has_errors()) {
    return;
  }
  match_uniforms(stages, diagnostics);
  for (size_t index = 1; index < stages.size(); ++index) {
    if (feeds(stages[index - 1]->language.stage(), stages[index]->language.stage())) {
      PortMatcher(*stages[index - 1], *stages[index], options, diagnostics).run();
    }
  }
  const Shader& last = *stages.back();
  if (!last.language.follows(kDriverRules) || options.separable) {
    return;
  }
  check_uniform_locations(stages, diagnostics);
  if (last.language.stage() == Stage::Fragment) {
    match_builtin_varyings(*stages[stages.size() - 2], last, diagnostics);
    if (last.language.follows(Rules::WebGL)) {
      check_webgl_limits(*stages.front(), last, diagnostics);
    }
  }
}

}  // namespace gliss::glsl

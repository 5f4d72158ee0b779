#include "cli/text_flags.h"

#include <optional>
#include <vector>

#include "cli/files.h"
#include "gliss/assembly.h"

namespace gliss::cli {
namespace {

// "SET.BINDING", or "BINDING" in set 0.
std::optional<BindingSlot> to_slot(std::string_view text) {
  const size_t dot = text.find('.');
  const bool has_set = dot != std::string_view::npos;
  const std::optional<uint32_t> set = has_set ? to_number(text.substr(0, dot)) : 0;
  const std::optional<uint32_t> binding = to_number(text.substr(has_set ? dot + 1 : 0));
  return set && binding ? std::optional(BindingSlot{*set, *binding}) : std::nullopt;
}

std::optional<ResourceOrigin> to_origin(std::string_view text) {
  constexpr std::string_view kSamplerSuffix = ":sampler";
  ResourceOrigin origin;
  if (text == "push") {
    origin.part = ResourceOrigin::Part::PushConstants;
    return origin;
  }
  if (text.ends_with(kSamplerSuffix)) {
    origin.part = ResourceOrigin::Part::Sampler;
    text.remove_suffix(kSamplerSuffix.size());
  } else if (const size_t plus = text.find('+'); plus != std::string_view::npos) {
    origin.sampler = to_slot(text.substr(plus + 1));
    text = origin.sampler ? text.substr(0, plus) : "";
  }
  std::optional<uint32_t> element = 0;
  if (const size_t open = text.find('['); open != std::string_view::npos && text.ends_with(']')) {
    element = to_number(text.substr(open + 1, text.size() - open - 2));
    text = text.substr(0, open);
  }
  const std::optional<BindingSlot> slot = to_slot(text);
  if (!slot || !element) {
    return std::nullopt;
  }
  origin.slot = *slot;
  origin.element = *element;
  return origin;
}

ModuleOptions module_options(const CompileCommand& command, const Input& input) {
  const CompileOptions& options = command.options;
  if (changes_meaning_of_source(options) || options.forced_version || !options.macros.empty() ||
      !options.forced_includes.empty()) {
    fail("'{}' is SPIR-V, so flags that say how to compile GLSL, such as '--dialect', do not apply",
         input.name());
  }
  return {.entry_point = command.names_entry_point ? options.entry_point : "",
          .stage = input.stage,
          .is_for_opengl = !options.target.is_vulkan(),
          .optimization = options.optimization,
          .preserve_bindings = options.bindings.preserve,
          .invert_y = options.invert_y,
          .clamp_indices = options.clamp_indices,
          .zero_initialize = options.zero_initialize,
          .warnings = options.warnings,
          .trace = options.trace};
}

}  // namespace

bool changes_meaning_of_source(const CompileOptions& options) {
  const GlConventions& gl = options.gl_conventions;
  return options.dialect != Dialect::Native || options.nan_clamp || options.hlsl_offsets ||
         options.discard_is_terminate || gl.depth_range || gl.flip_y || gl.flip_point_coord ||
         options.gl_draw_buffers != 1 || !options.bindings.bases.empty() || options.gl_extensions ||
         options.bindings.auto_bind || options.bindings.auto_map_locations ||
         options.bindings.auto_combined_image_sampler;
}

TextLanguage read_text_language(std::string_view name) {
  const std::optional<TextLanguage> language = find_text_language(name);
  if (!language) {
    fail("unknown language '{}': use wgsl, glsl330, glsl400 to glsl460, or essl300 to essl320",
         name);
  }
  return *language;
}

ResourcePlacement read_placement(std::string_view text) {
  const size_t equals = text.find('=');
  const std::optional<ResourceOrigin> origin = to_origin(text.substr(0, equals));
  const std::optional<BindingSlot> target =
      equals != std::string_view::npos ? to_slot(text.substr(equals + 1)) : std::nullopt;
  if (!origin || !target) {
    fail("'--bind' needs FROM=TO, such as '0.1=2.3', '0.1:sampler=0.9' or 'push=1.0', but got '{}'",
         text);
  }
  return {*origin, *target};
}

Specialization read_specialization(const Arguments& arguments, std::string_view assignment) {
  const size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    fail("'--specialize' needs ID=VALUE, such as '0=64', but got '{}'", assignment);
  }
  return {read_number(arguments, assignment.substr(0, equals)),
          std::string(assignment.substr(equals + 1))};
}

void check_text_flags(const CompileCommand& command) {
  const TextOptions& text = command.text;
  if (!command.emits_text) {
    if (!text.placements.empty() || !text.specializations.empty() || text.keep_coordinates) {
      fail("'--bind', '--specialize' and '--keep-coordinates' need '--emit'");
    }
    return;
  }
  if (command.action == Action::Disassemble || command.action == Action::Check ||
      command.action == Action::Preprocess || command.format || command.array_name ||
      command.time_report) {
    fail(
        "'--emit' cannot be used with '-E', '-S', '-fsyntax-only', '-mfmt', '--embed' or "
        "'--time-report'");
  }
  if (command.options.keep_uncalled) {
    fail("'-fkeep-uncalled' cannot be used with '--emit': text has only the functions that run");
  }
  if (command.options.max_id_bound != CompileOptions().max_id_bound) {
    fail("'-fmax-id-bound' limits a module, and cannot be used with '--emit'");
  }
  if (command.options.debug_info >= DebugInfo::NonSemantic) {
    fail("'-gV' and '-gVS' describe a module to debuggers, and cannot be used with '--emit'");
  }
}

void check_text_entry_point(const CompileCommand& command) {
  if (command.emits_text && command.text.language != TextLanguage::Wgsl &&
      command.options.entry_point != "main") {
    fail("'--entry-point' cannot rename 'main' in GLSL or ESSL text");
  }
}

void check_fits_c_header(const CompileCommand& command) {
  if (command.emits_text) {
    fail(
        "a C header has the bindings of SPIR-V, not those of '--emit': describe the shader without "
        "that flag, and take the text's bindings from its JSON");
  }
}

std::string_view text_extension(TextLanguage language) {
  return language == TextLanguage::Wgsl ? ".wgsl" : ".glsl";
}

bool is_spirv_module(const Input& input, std::string_view bytes) {
  return input.path.ends_with(".spv") || bytes.starts_with("\x03\x02\x23\x07") ||
         bytes.starts_with("\x07\x23\x02\x03");
}

TextResult translate_input(const CompileCommand& command, const Input& input,
                           std::string_view bytes, Includer& includer) {
  std::vector<uint32_t> words;
  if (input.path.ends_with(".spvasm")) {
    CompileResult assembled = assemble({input.name(), bytes}, command.options.target);
    if (!assembled.succeeded()) {
      return {std::move(assembled), {}};
    }
    words = std::move(assembled.words);
  } else if (is_spirv_module(input, bytes)) {
    if (command.options.target.spirv) {
      fail("'{}' is SPIR-V, so '--target-spv' cannot choose its version", input.name());
    }
    words = words_of(bytes, input.name());
  } else {
    check_text_entry_point(command);
    return to_text({input.name(), bytes}, options_for(command, input, includer), command.text);
  }
  return to_text(words, module_options(command, input), command.text, input.name());
}

}  // namespace gliss::cli

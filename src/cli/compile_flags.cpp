#include "cli/compile_flags.h"

#include <algorithm>

#include "cli/jobs/command_words.h"
#include "cli/option_values.h"
#include "cli/print_after.h"
#include "cli/run_flags.h"
#include "cli/text_flags.h"
#include "gliss/names.h"

namespace gliss::cli {
namespace {

using Value = std::string_view;

struct State {
  Arguments& arguments;
  CompileCommand& command;
  CompileOptions& options;
  FileCache& files;
  Reporter& reporter;
  RunOptions& run;
  std::optional<Stage> stage;
  bool strip_names = false;
};

constexpr Choice<Dialect> kDialects[] = {{"native", Dialect::Native},
                                         {"relaxed", Dialect::Relaxed},
                                         {"gl", Dialect::OpenGL},
                                         {"webgl1", Dialect::WebGL1},
                                         {"webgl2", Dialect::WebGL2}};

constexpr Choice<OptimizationLevel> kLevels[] = {{"-O", OptimizationLevel::Performance},
                                                 {"-Os", OptimizationLevel::Size},
                                                 {"-O0", OptimizationLevel::None}};

constexpr Choice<ModuleFormat> kModuleFormats[] = {{"bin", ModuleFormat::Binary},
                                                   {"c", ModuleFormat::CInitializer},
                                                   {"num", ModuleFormat::Numbers}};

constexpr Choice<DiagnosticFormat> kDiagnosticFormats[] = {{"text", DiagnosticFormat::Text},
                                                           {"glslc", DiagnosticFormat::Glslc},
                                                           {"json", DiagnosticFormat::Json}};

constexpr Choice<ColorMode> kColorModes[] = {
    {"auto", ColorMode::Auto}, {"always", ColorMode::Always}, {"never", ColorMode::Never}};

template <Action kAction>
void stop_at(State& state, Value) {
  state.command.action = std::max(state.command.action, kAction);
}

template <Listing kListing>
void list(State& state, Value) {
  state.command.listing = kListing;
}

template <bool CompileOptions::* kOption>
void turn_on(State& state, Value) {
  state.options.*kOption = true;
}

template <bool BindingOptions::* kOption>
void turn_on_binding(State& state, Value) {
  state.options.bindings.*kOption = true;
}

template <DebugInfo kLevel>
void set_debug_info(State& state, Value) {
  state.options.debug_info = kLevel;
  state.strip_names = kLevel == DebugInfo::None;
}

template <ResourceKind kKind>
void add_binding_base(State& state, Value) {
  const std::optional<Stage> stage = take_stage(state.arguments);
  const uint32_t base = read_number(state.arguments, state.arguments.value());
  state.options.bindings.bases.push_back({kKind, base, stage});
}

void set_warning(State& state, Value name) {
  const bool is_off = name.starts_with("no-");
  const auto warning = choose(kOptionalWarningNames, name.substr(is_off ? 3 : 0), "warning");
  state.options.warnings.enabled.*warning = !is_off;
  state.command.wanted_warnings.*warning = !is_off;
}

void set_output(State& state, Value path) {
  state.command.output = read_path(state.arguments, path);
}

void add_varied_macro(State& state, Value text) {
  state.command.variants->add(text);
  state.run.makes_folders = true;
}

void read_limit_file(State& state, Value path) {
  read_limits(read_text(path_from(state.command.search.working_folder, path), state.files),
              state.options.limits);
}

void set_language(State&, Value language) {
  if (language != "glsl") {
    fail("'-x {}' is not supported: gliss compiles GLSL, not HLSL or other languages", language);
  }
}

void refuse_hlsl(State& state, Value) {
  fail("'{}' is not supported: it is for HLSL, and gliss compiles GLSL", state.arguments.flag());
}

// Commas or spaces part the names, so that a driver's GL_EXTENSIONS string can be passed as it is.
void read_device_extensions(State& state, Value list) {
  std::optional<std::vector<std::string>>& names = state.options.gl_extensions;
  if (!names) {
    names.emplace();
  }
  while (!list.empty()) {
    const Value name = list.substr(0, list.find_first_of(", "));
    if (!name.empty() && name != "none") {
      names->emplace_back(name);
    }
    list.remove_prefix(std::min(name.size() + 1, list.size()));
  }
}

void add_specialization(State& state, std::string_view assignment) {
  state.command.text.specializations.push_back(read_specialization(state.arguments, assignment));
}

// clang-format off
constexpr Flag<State> kFlags[] = {
    {{.help = "Output"}},
    {{"-o", Form::Either, "FILE", "Write to FILE, or with '-' to the standard output (default a.spv)"}, set_output},
    {{"-c", Form::Switch, "", "Compile each input to NAME.STAGE.spv in the working directory"}, stop_at<Action::Compile>},
    {{"-S", Form::Switch, "", "Write SPIR-V assembly text"}, stop_at<Action::Disassemble>},
    {{"-E", Form::Switch, "", "Only preprocess, to the standard output"}, stop_at<Action::Preprocess>},
    {{"-fsyntax-only", Form::Switch, "", "Only check the source, which then needs no main"}, stop_at<Action::Check>},
    {{"-mfmt=", Form::Joined, "bin|c|num", "Write a binary, a C initialiser, or numbers and commas"},
     [](State& s, Value v) { s.command.format = choose(kModuleFormats, v, "output format"); }},
    {{"--embed=", Form::Joined, "NAME", "Write a C header that defines the array NAME"},
     [](State& s, Value v) { s.command.array_name = v; }},
    {{"--reflect", Form::Switch, "", "Also write the reflection, to OUTPUT.json"},
     [](State& s, Value) { s.command.reflection_file = ""; }},
    {{"--reflect=", Form::Joined, "FILE", "The same, to FILE"},
     [](State& s, Value v) { s.command.reflection_file = read_path(s.arguments, v); }},

    {{.help = "Projects"}},
    {{"--vary", Form::Separate, "NAME[=A,B,...]", "Compile with each value, which {NAME} stands for in paths"}, add_varied_macro},
    {{"--vary=", Form::Joined}, add_varied_macro},
    {{"-j", Form::Either, "N", "Compile N inputs or variants at once; 0 means one on each core"}, set_threads<State>},
    kUpdateFlag<State>,
    kRecordFlag<State>,
    kWatchFlag<State>,

    {{.help = "Other languages"}},
    {{"--emit=", Form::Joined, "LANGUAGE", "Write wgsl, glsl330, glsl400 to glsl460, or essl300 to essl320, from GLSL or SPIR-V"},
     [](State& s, Value v) { s.command.text.language = read_text_language(v); s.command.emits_text = true; }},
    {{"--bind=", Form::Joined, "FROM=TO", "Put a resource there: 0.1=2.3, 0.1[2]=4, 0.1:sampler=0.9, 0.1+0.2=5, push=1.0"},
     [](State& s, Value v) { s.command.text.placements.push_back(read_placement(v)); }},
    {{"--specialize=", Form::Joined, "ID=VALUE", "Make a specialisation constant a plain one in the text"}, add_specialization},
    {{"--specialize", Form::Separate, "", ""}, add_specialization},
    {{"--keep-coordinates", Form::Switch, "", "Do not turn Y over for WebGPU, or widen depth for OpenGL"},
     [](State& s, Value) { s.command.text.keep_coordinates = true; }},

    {{.help = "Language"}},
    {{"-fshader-stage=", Form::Joined, "STAGE", "The stage of the inputs that follow: vert, frag, comp and so on"},
     [](State& s, Value v) { s.stage = read_stage(v); }},
    {{"-std=", Form::Joined, "VERSION", "Supply or override #version: 450, 330core, 310es"},
     [](State& s, Value v) { s.options.forced_version = read_language_version(v); }},
    {{"--dialect=", Form::Joined, "NAME", "Read the source as native (default), relaxed, gl, webgl1 or webgl2"},
     [](State& s, Value v) { s.options.dialect = choose(kDialects, v, "dialect"); }},
    {{"--target-env=", Form::Joined, "API", "vulkan1.0 (default) to vulkan1.4, or opengl"},
     [](State& s, Value v) { s.options.target.env = read_target_env(v); }},
    {{"--target-spv=", Form::Joined, "VERSION", "spv1.0 to spv1.6, in place of the API's own"},
     [](State& s, Value v) { s.options.target.spirv = read_spirv_version(v, "spv"); }},
    {{"-flimit=", Form::Joined, "'NAME VALUE ...'", "Set limits, such as 'MaxDrawBuffers 4'"},
     [](State& s, Value v) { read_limits(v, s.options.limits); }},
    {{"-flimit-file", Form::Separate, "FILE", "Read such pairs from FILE"}, read_limit_file},
    {{"-x", Form::Either, "glsl", "Name the language, which is always GLSL"}, set_language},
    {{"-fentry-point=", Form::Joined, "NAME", "As in glslc, leaves a GLSL entry point called main"}, [](State&, Value) {}},
    {{"--entry-point=", Form::Joined, "NAME", "Call the module's entry point NAME; it still runs main"},
     [](State& s, Value v) { s.options.entry_point = v; s.command.names_entry_point = true; }},

    {{.help = "Preprocessor"}},
    {{"-D", Form::Either, "NAME[=VALUE]", "Define a macro, as empty if there is no value"},
     [](State& s, Value v) { s.options.macros.push_back(read_macro(v)); }},
    {{"-U", Form::Either, "NAME", "Undefine a macro"},
     [](State& s, Value v) { s.options.macros.push_back({std::string(v), std::nullopt}); }},
    {{"-I", Form::Either, "FOLDER", "Search FOLDER for included files"},
     [](State& s, Value v) { s.command.search.folders.emplace_back(v); }},
    {{"-include", Form::Either, "FILE", "Include FILE right after #version"},
     [](State& s, Value v) { s.options.forced_includes.push_back(read_path(s.arguments, v)); }},
    {{"-M -MM", Form::Switch, "", "Only print a make rule with the included files"}, stop_at<Action::ListDependencies>},
    {{"-MD", Form::Switch, "", "Compile, and write that rule to OUTPUT.d"},
     [](State& s, Value) { s.command.dependencies.write_file = true; }},
    {{"-MF", Form::Either, "FILE", "Write the rule to FILE"},
     [](State& s, Value v) { s.command.dependencies.file = v; }},
    {{"-MT", Form::Either, "TARGET", "Make TARGET, exactly as given, the rule's target"},
     [](State& s, Value v) { s.command.dependencies.target = v; }},

    {{.help = "Optimisation and debugging"}},
    {{"-O -Os -O0", Form::Switch, "", "Optimise for speed, for size, or not at all (default)"},
     [](State& s, Value) { s.options.optimization = choose(kLevels, s.arguments.flag(), "level"); }},
    {{"-g", Form::Switch, "", "Embed the source and line numbers, and keep names under -O"}, set_debug_info<DebugInfo::Lines>},
    {{"-gV", Form::Switch, "", "Describe functions, scopes, types and variables to debuggers"}, set_debug_info<DebugInfo::NonSemantic>},
    {{"-gVS", Form::Switch, "", "The same, with the source"}, set_debug_info<DebugInfo::NonSemanticWithSource>},
    {{"-g0", Form::Switch, "", "Leave out all debug information, names too"}, set_debug_info<DebugInfo::None>},
    {{"-fpreserve-bindings", Form::Switch, "", "Keep unused resources under -O"}, turn_on_binding<&BindingOptions::preserve>},
    {{"-fkeep-uncalled", Form::Switch, "", "Keep functions that are never called"}, turn_on<&CompileOptions::keep_uncalled>},
    {{"-fmax-id-bound=", Form::Joined, "N", "Fail if the module's id bound passes N"},
     [](State& s, Value v) { s.options.max_id_bound = read_number(s.arguments, v); }},

    {{.help = "Bindings and locations"}},
    {{"-fauto-bind-uniforms", Form::Switch, "", "Give a binding to each resource without one"}, turn_on_binding<&BindingOptions::auto_bind>},
    {{"-fauto-map-locations", Form::Switch, "", "Give a location to each input and output without one"}, turn_on_binding<&BindingOptions::auto_map_locations>},
    {{"-fauto-combined-image-sampler", Form::Switch, "", "Turn textures into combined samplers, and drop the samplers"}, turn_on_binding<&BindingOptions::auto_combined_image_sampler>},
    {{"-fubo-binding-base -fcbuffer-binding-base", Form::Switch, "[STAGE] N", "Add N to the bindings of uniform buffers"}, add_binding_base<ResourceKind::UniformBuffer>},
    {{"-fssbo-binding-base", Form::Switch, "[STAGE] N", "The same for storage buffers"}, add_binding_base<ResourceKind::StorageBuffer>},
    {{"-fimage-binding-base", Form::Switch, "[STAGE] N", "The same for images"}, add_binding_base<ResourceKind::Image>},
    {{"-ftexture-binding-base", Form::Switch, "[STAGE] N", "The same for separate textures"}, add_binding_base<ResourceKind::Texture>},
    {{"-fsampler-binding-base", Form::Switch, "[STAGE] N", "The same for separate samplers"}, add_binding_base<ResourceKind::Sampler>},

    {{.help = "Generated code"}},
    {{"-finvert-y", Form::Switch, "", "Negate gl_Position.y"}, turn_on<&CompileOptions::invert_y>},
    {{"-fnan-clamp", Form::Switch, "", "Make min, max and clamp prefer the operand that is not NaN"}, turn_on<&CompileOptions::nan_clamp>},
    {{"-fhlsl-offsets", Form::Switch, "", "Pack the vectors of blocks as HLSL does"}, turn_on<&CompileOptions::hlsl_offsets>},
    {{"-fdiscard-is-terminate", Form::Switch, "", "From SPIR-V 1.6, make discard terminate and not demote"}, turn_on<&CompileOptions::discard_is_terminate>},
    {{"-fclamp-indices", Form::Switch, "", "Clamp dynamic indices into their array, vector or matrix"}, turn_on<&CompileOptions::clamp_indices>},
    {{"-fzero-initialize", Form::Switch, "", "Zero locals, globals and outputs"}, turn_on<&CompileOptions::zero_initialize>},

    {{.help = "OpenGL shaders"}},
    {{"-fgl-window", Form::Switch, "", "Put OpenGL's top row first in the image, for presenting to a window"},
     [](State& s, Value) { s.options.gl_conventions.depth_range = s.options.gl_conventions.flip_y = true; }},
    {{"-fgl-keep-coordinates", Form::Switch, "", "Leave depth and Y alone, for a host that sees to them"},
     [](State& s, Value) { s.options.gl_conventions.is_exact = true; }},
    {{"-fgl-draw-buffers=", Form::Joined, "N", "Write gl_FragColor to N draw buffers (default 1)"},
     [](State& s, Value v) { s.options.gl_draw_buffers = read_number(s.arguments, v); }},
    {{"-fgl-extensions=", Form::Joined, "NAME,...", "The extensions that the device has; a shader sees no others"}, read_device_extensions},
    {{"-fgl-depth-range", Form::Switch, "", "In place of the defaults: map clip-space depth, -1 to 1, to Vulkan's"},
     [](State& s, Value) { s.options.gl_conventions.depth_range = true; }},
    {{"-fgl-flip-y", Form::Switch, "", "In place of the defaults: flip Y in gl_Position, gl_FragCoord and dFdy"},
     [](State& s, Value) { s.options.gl_conventions.flip_y = true; }},
    {{"-fgl-flip-point-coord", Form::Switch, "", "In place of the defaults: flip Y in gl_PointCoord"},
     [](State& s, Value) { s.options.gl_conventions.flip_point_coord = true; }},

    {{.help = "Messages"}},
    {{"-w", Form::Switch, "", "Print no warnings"}, [](State& s, Value) { s.options.warnings.suppress = true; }},
    {{"-Werror", Form::Switch, "", "Treat warnings as errors"}, [](State& s, Value) { s.options.warnings.as_errors = true; }},
    {{"-Wpedantic", Form::Switch, "", "Warn of what the specification forbids and glslc or drivers take"},
     [](State& s, Value) { s.options.warnings.pedantic = true; }},
    {{"-Wno-pedantic", Form::Switch, "", "Do not (the default)"}, [](State& s, Value) { s.options.warnings.pedantic = false; }},
    {{"-Wall", Form::Switch, "", "Turn on all of the warnings that look for bugs"},
     [](State& s, Value) { s.options.warnings.enabled = OptionalWarnings::all(); }},
    {{"-W", Form::Joined, "[no-]NAME", "Turn one of them on or off; each message names its flag"}, set_warning},
    {{"-fdiagnostics-format=", Form::Joined, "text|glslc|json", "With excerpts, in glslc's shape, or as a JSON object a line"},
     [](State& s, Value v) { s.reporter.format = choose(kDiagnosticFormats, v, "format"); }},
    {{"-fdiagnostics-color=", Form::Joined, "auto|always|never", "When to use colour"},
     [](State& s, Value v) { s.reporter.color = choose(kColorModes, v, "colour mode"); }},
    {{"--print-after=", Form::Joined, "PASS", "Print the module after that pass of the compiler, or after each with 'all'"},
     [](State& s, Value v) { s.options.trace = print_after(v); }},
    {{"--time-report", Form::Switch, "", "Show how long each phase took"}, [](State& s, Value) { s.command.time_report = true; }},

    {{.help = "Information"}},
    {{"-h --help", Form::Switch, "", "Print this text"}, list<Listing::Help>},
    {{"--version", Form::Switch, "", "Print the version"}, list<Listing::Version>},
    {{"--show-limits", Form::Switch, "", "Print the limits and their values"}, list<Listing::Limits>},
    {{"--list-extensions", Form::Switch, "", "Print the GLSL extensions that are supported"}, list<Listing::Extensions>},

    {{"-fhlsl -fresource-set-binding -fuav-binding-base", Form::Joined}, refuse_hlsl},
};
// clang-format on

// What holds for every subcommand that takes these flags.
void check_shared_flags(const CompileCommand& command) {
  const DependencyOptions& dependencies = command.dependencies;
  if ((!dependencies.file.empty() || !dependencies.target.empty()) && !dependencies.write_file &&
      command.action != Action::ListDependencies) {
    fail("'-MF' and '-MT' need '-M', '-MM' or '-MD'");
  }
  const Variants& variants = *command.variants;
  if (variants.empty()) {
    return;
  }
  for (const std::string& pattern : {command.output, dependencies.file, dependencies.target,
                                     command.reflection_file.value_or("")}) {
    variants.check_pattern(pattern);
  }
}

}  // namespace

CompileCommand read_compile_flags(Arguments arguments, FileCache& files, Request& request) {
  CompileCommand command;
  command.search.working_folder = request.folder;
  CompileOptions& options = command.options;
  State state{arguments, command, options, files, request.reporter, request.run};
  read_flags<State>(arguments, kFlags, state, [&](std::string_view path) {
    if (path.ends_with(".hlsl")) {
      fail("'{}' is HLSL, which is not supported: gliss compiles GLSL", path);
    }
    check_not_a_flag_file(path, request.folder);
    command.inputs.push_back({std::string(path), state.stage});
  });
  if (const GlConventions& gl = options.gl_conventions;
      gl.is_exact && (gl.depth_range || gl.flip_y || gl.flip_point_coord)) {
    fail("'-fgl-keep-coordinates' cannot be used with a '-fgl' flag that changes coordinates");
  }
  if (!options.trace.pass.empty() && command.action >= Action::Check) {
    fail("'--print-after' cannot be used with '-E', '-M' or '-fsyntax-only', which run no pass");
  }
  options.syntax_only = command.action == Action::Check;
  options.warnings.suppress |= command.action == Action::ListDependencies;
  options.strip_names = state.strip_names || (options.optimization != OptimizationLevel::None &&
                                              options.debug_info == DebugInfo::None);
  command.text.strip_names = state.strip_names;
  command.text.keep_coordinates |= command.emits_text && options.gl_conventions.is_exact;
  check_text_flags(command);
  check_shared_flags(command);
  return command;
}

void check_compile_command(const CompileCommand& command, const Reporter& reporter) {
  const DependencyOptions& dependencies = command.dependencies;
  const bool names_rule = !dependencies.file.empty() || !dependencies.target.empty();
  const bool has_several = command.inputs.size() > 1;
  if (command.inputs.empty()) {
    fail("no input files (--help shows how to use {})", reporter.program);
  }
  if (has_several && command.action == Action::Link) {
    const Input& first = command.inputs.front();
    if (first.path.find_first_of("./-") == std::string::npos && !first.stage) {
      fail("'{}' is not a shader, nor a subcommand that can stand here", first.path);
    }
    fail("several inputs need '-c', which compiles each to a file of its own");
  }
  if (has_several && !command.output.empty()) {
    fail("'-o' names one file, but there are {} inputs", command.inputs.size());
  }
  if (names_rule && has_several) {
    fail("'-MF' and '-MT' describe one input, but there are {}", command.inputs.size());
  }
  if (command.time_report &&
      (command.action >= Action::Preprocess || reporter.format == DiagnosticFormat::Json)) {
    fail("'--time-report' cannot be used with '-E', '-M' or diagnostics as JSON");
  }
  if (command.reflection_file && (command.action >= Action::Check || command.time_report)) {
    fail("'--reflect' cannot be used with '-E', '-M', '-fsyntax-only' or '--time-report'");
  }
  if (has_several && !command.reflection_file.value_or("").empty()) {
    fail("'--reflect=' names one file, but there are {} inputs", command.inputs.size());
  }
  if (command.format && command.array_name) {
    fail("'-mfmt' and '--embed' cannot be used together");
  }
  if ((command.format || command.array_name) && command.action > Action::Compile) {
    fail("'-mfmt' and '--embed' are for modules, which '-S', '-E', '-M' and '-fsyntax-only' omit");
  }
}

void refuse_output_flags(const CompileCommand& command, std::string_view subcommand,
                         Action action) {
  if (command.action != action || command.listing != Listing::None || command.format ||
      command.array_name || command.reflection_file || command.time_report) {
    fail(
        "'gliss {}' takes the flags that say how to compile, but not those that choose what to "
        "write, such as '-c', '-S', '--reflect', '-mfmt' or '--time-report'",
        subcommand);
  }
}

const FileContents& read_input(const Input& input, FileCache& cache,
                               std::string_view working_folder) {
  const FileContents& file = cache.read(path_from(working_folder, input.path));
  if (file.error != 0) {
    throw CommandError{describe_read_error(input.name(), file.error)};
  }
  return file;
}

CompileOptions options_for(const CompileCommand& command, const Input& input, Includer& includer) {
  CompileOptions options = command.options;
  options.stage = input.stage;
  options.fallback_stage = stage_of_path(input.path);
  options.includer = &includer;
  return options;
}

std::string describe_compile_flags() { return describe_flags<State>(kFlags); }

}  // namespace gliss::cli

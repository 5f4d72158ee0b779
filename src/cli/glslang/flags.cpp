#include "cli/glslang/flags.h"

#include <algorithm>

#include "cli/jobs/command_words.h"
#include "cli/option_values.h"
#include "compat/glslang_shared/defaults.h"
#include "gliss/names.h"

namespace gliss::cli {
namespace {

using Value = std::string_view;

struct State {
  Arguments& arguments;
  GlslangCommand& command;
  CompileOptions& options;
  bool wants_opengl = false;
  bool wants_vulkan = false;
  bool is_relaxed = false;

  uint32_t number() { return read_number(arguments, arguments.value()); }
  bool has_number() const { return to_number(arguments.peek()).has_value(); }
};

constexpr Choice<OptimizationLevel> kLevels[] = {{"-O", OptimizationLevel::Performance},
                                                 {"-Os", OptimizationLevel::Size},
                                                 {"-Od", OptimizationLevel::None}};

constexpr Choice<BlockStorage> kBackings[] = {{"uniform", BlockStorage::Uniform},
                                              {"buffer", BlockStorage::Buffer},
                                              {"push_constant", BlockStorage::PushConstant}};

constexpr Choice<bool State::*> kClients[] = {{"vulkan100", &State::wants_vulkan},
                                              {"opengl100", &State::wants_opengl}};

template <bool GlslangCommand::* kSetting>
void turn_on(State& state, Value) {
  state.command.*kSetting = true;
}

template <bool CompileOptions::* kOption>
void turn_on_option(State& state, Value) {
  state.options.*kOption = true;
}

template <bool BindingOptions::* kOption>
void turn_on_binding(State& state, Value) {
  state.options.bindings.*kOption = true;
}

template <GlslangListing kListing>
void list(State& state, Value) {
  state.command.listing = kListing;
}

// The levels are in order of how much they hold, and the fullest that is asked for wins.
template <DebugInfo kLevel>
void add_debug_info(State& state, Value) {
  state.options.debug_info = std::max(state.options.debug_info, kLevel);
}

// [STAGE] BASE, or [STAGE] BASE SET [BASE SET]...
template <ResourceKind kKind>
void shift_bindings(State& state, Value) {
  BindingOptions& bindings = state.options.bindings;
  const std::optional<Stage> stage = take_stage(state.arguments);
  const uint32_t base = state.number();
  if (!state.has_number()) {
    compat::add_binding_base(bindings, {kKind, base, stage});
    return;
  }
  compat::add_binding_base(bindings, {kKind, base, stage, state.number()});
  while (state.has_number()) {
    compat::add_binding_base(bindings, {kKind, state.number(), stage, state.number()});
  }
}

void set_default_set(State& state, Value) {
  const std::optional<Stage> stage = take_stage(state.arguments);
  if (!state.has_number()) {
    fail("'{}' with register names is not supported: it is for HLSL", state.arguments.flag());
  }
  state.command.default_sets.push_back({stage, state.number()});
}

void set_target(State& state, Value name) {
  if (name.starts_with("spirv")) {
    state.options.target.spirv = read_spirv_version(name, "spirv");
    return;
  }
  state.options.target.env = read_target_env(name);
  (state.options.target.is_vulkan() ? state.wants_vulkan : state.wants_opengl) = true;
}

void set_uniform_location(State& state, Value text) {
  const size_t colon = text.rfind(':');
  if (colon == Value::npos) {
    fail("'-u' needs NAME:LOCATION, not '{}'", text);
  }
  state.options.bindings.uniform_locations.push_back(
      {std::string(text.substr(0, colon)), read_number(state.arguments, text.substr(colon + 1))});
}

void set_default_uniform_block(State& state, Value name) {
  DefaultBlockOptions& blocks = state.options.default_blocks;
  blocks.uniform_block_name = name;
  blocks.uniform_block_set = state.number();
  blocks.uniform_block_binding = state.number();
}

void set_atomic_counter_block(State& state, Value name) {
  state.options.default_blocks.atomic_counter_block_name = name;
  state.options.default_blocks.atomic_counter_block_set = state.number();
}

void set_block_backing(State& state, Value name) {
  state.options.default_blocks.backings.push_back(
      {std::string(name), choose(kBackings, state.arguments.value(), "storage")});
}

void refuse_hlsl(State& state, Value) {
  fail("'{}' is not supported: it is for HLSL, and gliss compiles GLSL", state.arguments.flag());
}

void refuse(State& state, Value) { fail("'{}' is not supported by gliss", state.arguments.flag()); }

void define(State& state, Value definition) {
  if (definition.empty()) {
    refuse_hlsl(state, definition);
  }
  state.options.macros.push_back(read_macro(definition));
}

void undefine(State& state, Value name) {
  if (name.empty()) {
    fail("'-U' needs a macro's name joined to it");
  }
  state.options.macros.push_back({std::string(name), std::nullopt});
}

void add_preamble(State& state, Value text) { state.options.preamble.append(text).append("\n"); }

void always_holds(State&, Value) {}

// clang-format off
constexpr Flag<State> kFlags[] = {
    {{.help = "What to do"}},
    {{"-V -V100", Form::Switch, "", "Compile for Vulkan, by default to STAGE.spv"}, [](State& s, Value) { s.wants_vulkan = true; }},
    {{"-G -G100", Form::Switch, "", "Compile for OpenGL"}, [](State& s, Value) { s.wants_opengl = true; }},
    {{"--client", Form::Separate, "vulkan100|opengl100", "The same as -V or -G"},
     [](State& s, Value v) { s.*choose(kClients, v, "client") = true; }},
    {{"--target-env", Form::Separate, "NAME", "vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6; may repeat"}, set_target},
    {{"-R", Form::Switch, "", "Let Vulkan shaders have atomic counters, and uniforms outside blocks"}, [](State& s, Value) { s.is_relaxed = true; }},
    {{"-l", Form::Switch, "", "Link the files of each stage; compiling implies it"}, turn_on<&GlslangCommand::links>},
    {{"--no-link", Form::Switch, "", "Make a library for spirv-link, which exports each function"}, turn_on_option<&CompileOptions::export_functions>},
    {{"-E", Form::Switch, "", "Only preprocess, to the standard output"}, turn_on<&GlslangCommand::only_preprocesses>},

    {{.help = "Input"}},
    {{"-S", Form::Separate, "STAGE", "The stage of all inputs, in place of their extensions"},
     [](State& s, Value v) { s.command.stage = read_stage(v); }},
    {{"--stdin", Form::Switch, "", "Read the standard input; needs -S"}, turn_on<&GlslangCommand::reads_stdin>},
    {{"-d", Form::Switch, "", "Read a shader without #version as GLSL 1.10, not ESSL 1.00"},
     [](State& s, Value) { s.options.default_version = LanguageVersion{110, Profile::Core}; }},
    {{"--glsl-version", Form::Separate, "VERSION", "Override #version: 450, 310es"},
     [](State& s, Value v) { s.options.forced_version = read_language_version(v); }},
    {{"-D", Form::Joined, "NAME[=VALUE]", "Define a macro; also --D and --define-macro"}, define},
    {{"--D --define-macro", Form::Separate}, define},
    {{"-U", Form::Joined, "NAME", "Undefine a macro; also --U and --undef-macro"}, undefine},
    {{"--U --undef-macro", Form::Separate}, undefine},
    {{"-P", Form::Joined, "TEXT", "Read TEXT after #version; also --P and --preamble-text"}, add_preamble},
    {{"--P --preamble-text", Form::Separate}, add_preamble},
    {{"-I", Form::Either, "FOLDER", "Search FOLDER for included files"},
     [](State& s, Value v) { s.command.search.folders.emplace_back(v); }},
    {{"-e --entry-point", Form::Separate, "NAME", "Call the module's entry point NAME"},
     [](State& s, Value v) { s.options.entry_point = v; }},
    {{"--sep --source-entrypoint", Form::Separate, "NAME", "Run the function NAME in place of main"},
     [](State& s, Value v) { s.options.source_entry_point = v; }},

    {{.help = "Output"}},
    {{"-o", Form::Separate, "FILE", "Write the module to FILE"}, [](State& s, Value v) { s.command.output = v; }},
    {{"-x", Form::Switch, "", "Write hexadecimal words and commas"}, turn_on<&GlslangCommand::writes_hex>},
    {{"--vn --variable-name", Form::Separate, "NAME", "Write a C header that defines the array NAME"},
     [](State& s, Value v) { s.command.array_name = v; }},
    {{"--depfile", Form::Separate, "FILE", "Write a make rule with the included files"}, [](State& s, Value v) { s.command.depfile = v; }},
    {{"--spirv-dis", Form::Switch, "", "Also print the module as assembly"}, turn_on<&GlslangCommand::disassembles>},
    {{"--spirv-val", Form::Switch, "", "Read the module back through gliss's verifier, which is not spirv-val"}, turn_on<&GlslangCommand::validates>},

    {{.help = "Generated code"}},
    {{"-O -Os -Od", Form::Switch, "", "Optimise for speed, for size, or not at all (default)"},
     [](State& s, Value) { s.options.optimization = choose(kLevels, s.arguments.flag(), "level"); }},
    {{"-g", Form::Switch, "", "Embed the source and line numbers"}, add_debug_info<DebugInfo::Lines>},
    {{"-gV", Form::Switch, "", "Describe functions, scopes, types and variables to debuggers"}, add_debug_info<DebugInfo::NonSemantic>},
    {{"-gVS", Form::Switch, "", "The same, with the source"}, add_debug_info<DebugInfo::NonSemanticWithSource>},
    {{"-g0", Form::Switch, "", "Leave out all debug information, names too"}, turn_on_option<&CompileOptions::strip_names>},
    {{"--ku --keep-uncalled", Form::Switch, "", "Keep functions that are never called"}, turn_on_option<&CompileOptions::keep_uncalled>},
    {{"--iy --invert-y", Form::Switch, "", "Negate gl_Position.y"}, turn_on_option<&CompileOptions::invert_y>},
    {{"--nan-clamp", Form::Switch, "", "Make min, max and clamp prefer the operand that is not NaN"}, turn_on_option<&CompileOptions::nan_clamp>},
    {{"--hlsl-offsets", Form::Switch, "", "Pack the vectors of blocks as HLSL does"}, turn_on_option<&CompileOptions::hlsl_offsets>},
    {{"--discard-is-terminate", Form::Switch, "", "From SPIR-V 1.6, make discard terminate and not demote"}, turn_on_option<&CompileOptions::discard_is_terminate>},
    {{"--nsf --no-storage-format", Form::Switch, "", "Accepted: as in glslang, an image of GLSL has the format that it declares"}, always_holds},

    {{.help = "Bindings and locations"}},
    {{"--amb --auto-map-binding --auto-map-bindings", Form::Switch, "", "Give a binding to each resource without one"}, turn_on_binding<&BindingOptions::auto_bind>},
    {{"--aml --auto-map-locations", Form::Switch, "", "Give a location to each input and output without one"}, turn_on_binding<&BindingOptions::auto_map_locations>},
    {{"--auto-sampled-textures", Form::Switch, "", "Turn textures into combined samplers, and drop the samplers"}, turn_on_binding<&BindingOptions::auto_combined_image_sampler>},
    // piglit searches the help for this spelling.
    {{"-u", Form::Joined, "<name>:<loc>", "Under --aml, give a uniform this location"}, set_uniform_location},
    {{"--uniform-base", Form::Switch, "N", "Under --aml, number uniforms from N"},
     [](State& s, Value) { s.options.bindings.first_uniform_location = s.number(); }},
    {{"--sub --shift-ubo-binding --shift-ubo-bindings --shift-UBO-binding", Form::Switch, "[STAGE] N [SET]...", "Add N to the bindings of uniform buffers"}, shift_bindings<ResourceKind::UniformBuffer>},
    {{"--scb --shift-cbuffer-binding --shift-cbuffer-bindings", Form::Switch, "...", "The same, by HLSL's word"}, shift_bindings<ResourceKind::UniformBuffer>},
    {{"--sbb --shift-ssbo-binding --shift-ssbo-bindings", Form::Switch, "...", "The same for storage buffers"}, shift_bindings<ResourceKind::StorageBuffer>},
    {{"--sib --shift-image-binding --shift-image-bindings", Form::Switch, "...", "The same for images"}, shift_bindings<ResourceKind::Image>},
    {{"--stb --shift-texture-binding --shift-texture-bindings", Form::Switch, "...", "The same for separate textures"}, shift_bindings<ResourceKind::Texture>},
    {{"--ssb --shift-sampler-binding --shift-sampler-bindings", Form::Switch, "...", "The same for separate samplers"}, shift_bindings<ResourceKind::Sampler>},
    {{"--scsb --shift-combined-sampler-binding --shift-combined-sampler-bindings", Form::Switch, "...", "The same for combined samplers"}, shift_bindings<ResourceKind::CombinedSampler>},
    {{"--sab --shift-as-binding --shift-as-bindings", Form::Switch, "...", "The same for acceleration structures"}, shift_bindings<ResourceKind::AccelerationStructure>},
    {{"--rsb --resource-set-binding --resource-set-bindings", Form::Switch, "[STAGE] SET", "Put resources without a set in SET"}, set_default_set},
    {{"--sdub --set-default-uniform-block", Form::Separate, "NAME SET BINDING", "Under -R, the block that gathers other uniforms"}, set_default_uniform_block},
    {{"--sacb --set-atomic-counter-block", Form::Separate, "NAME SET", "Under -R, the blocks of atomic counters"}, set_atomic_counter_block},
    {{"--sbs --set-block-storage", Form::Separate, "NAME uniform|buffer|push_constant", "Under -R, change a block's storage"}, set_block_backing},

    {{.help = "Messages"}},
    {{"--quiet", Form::Switch, "", "Do not print the names of the inputs"}, turn_on<&GlslangCommand::is_quiet>},
    {{"-s", Form::Switch, "", "Print no errors or warnings"}, turn_on<&GlslangCommand::is_silent>},
    {{"-w --suppress-warnings", Form::Switch, "", "Print no warnings"}, [](State& s, Value) { s.options.warnings.suppress = true; }},
    {{"--error-column", Form::Switch, "", "Give columns as well as lines"}, turn_on<&GlslangCommand::shows_columns>},
    {{"--absolute-path", Form::Switch, "", "Name files by their absolute paths"}, turn_on<&GlslangCommand::shows_absolute_paths>},
    {{"-C -t --enhanced-msgs --relax-set-binding-limits", Form::Switch, "", "Accepted: gliss is always thread-safe and finds every error"}, always_holds},

    {{.help = "Information"}},
    {{"-h --help", Form::Switch, "", "Print this text"}, list<GlslangListing::Help>},
    {{"-v --version", Form::Switch, "", "Print the version"}, list<GlslangListing::Version>},
    {{"-dumpversion -dumpfullversion", Form::Switch, "", "Print the version's number alone"}, list<GlslangListing::BareVersion>},
    {{"-c", Form::Switch, "", "Print the limits, in the form of a .conf input"}, list<GlslangListing::Configuration>},

    {{"--hlsl- -fhlsl --suavb --shift-uav-binding", Form::Joined}, refuse_hlsl},
    {{"-H -i -m -r --relaxed-errors -q --dump-builtin-symbols --fua --lto --validate-io --bindings-per-resource-type"}, refuse},
    {{"--reflect- --flatten-uniform-array", Form::Joined}, refuse},
};
// clang-format on

void settle_target(const State& state) {
  GlslangCommand& command = state.command;
  CompileOptions& options = state.options;
  if (state.wants_vulkan && state.wants_opengl) {
    fail("the flags ask for both Vulkan and OpenGL");
  }
  if (options.target.spirv && !state.wants_vulkan && !state.wants_opengl) {
    fail("'--target-env spirv1.N' also needs '-V', '-G' or an API's --target-env");
  }
  if (state.is_relaxed && !state.wants_vulkan) {
    fail("'-R' needs a Vulkan target, such as '-V'");
  }
  if (options.export_functions &&
      (state.is_relaxed || options.optimization != OptimizationLevel::None)) {
    fail("'--no-link' cannot be used with '-O', '-Os' or '-R'");
  }
  if (!state.is_relaxed) {
    options.default_blocks.backings
        .clear();  // As glslang, whose host expects the source's storage.
  }
  if (state.wants_opengl) {
    options.target.env = TargetEnv::OpenGL4_5;
  }
  command.generates_spirv = state.wants_vulkan || state.wants_opengl;
  command.links |= command.generates_spirv;
  if (!command.generates_spirv) {
    options.dialect = Dialect::OpenGL;
  } else if (state.is_relaxed) {
    options.dialect = Dialect::Relaxed;
  }
}

void check_command(const GlslangCommand& command) {
  const bool asks_for_module = !command.output.empty() || !command.depfile.empty() ||
                               command.array_name || command.writes_hex || command.disassembles ||
                               command.validates;
  if (asks_for_module && (!command.generates_spirv || command.only_preprocesses)) {
    fail("there is no module to write: that needs '-V' or '-G', without '-E'");
  }
  if (command.options.debug_info != DebugInfo::None && !command.links) {
    fail("there is no module to hold debug information: that needs '-V' or '-G'");
  }
  if (command.reads_stdin && (!command.stage || !command.inputs.empty())) {
    fail("'--stdin' needs '-S STAGE', and no input files");
  }
  if (!command.reads_stdin && command.inputs.empty()) {
    fail("no input files (-h shows how to use this command)");
  }
}

}  // namespace

std::vector<std::string> GlslangCommand::sources() const {
  return reads_stdin ? std::vector<std::string>{"-"} : inputs;
}

Stage GlslangCommand::stage_of(std::string_view path) const {
  const std::optional<Stage> found = stage ? stage : stage_of_path(path);
  if (!found) {
    fail("the stage of '{}' is unknown: name it like 'x.frag' or pass '-S frag'", path);
  }
  return *found;
}

CompileOptions GlslangCommand::options_for(Stage source_stage) const {
  CompileOptions chosen = options;
  chosen.stage = source_stage;
  for (const DefaultSet& entry : default_sets) {
    if (entry.stage.value_or(source_stage) == source_stage) {
      chosen.bindings.default_set = entry.set;
    }
  }
  return chosen;
}

std::string GlslangCommand::output_of(Stage module_stage) const {
  return output.empty() ? gliss::format("{}.spv", stage_extension(module_stage)) : output;
}

GlslangCommand read_glslang_flags(Arguments arguments, FileCache& files,
                                  const std::string& folder) {
  GlslangCommand command;
  command.search.working_folder = folder;
  command.search.beside_outer_files = true;
  CompileOptions& options = command.options;
  options = compat::glslang_options();

  State state{arguments, command, options};
  read_flags<State>(arguments, kFlags, state, [&](std::string_view path) {
    if (path.ends_with(".hlsl")) {
      fail("'{}' is HLSL, which is not supported: gliss compiles GLSL", path);
    }
    check_not_a_flag_file(path, folder);
    if (path.ends_with(".conf")) {
      read_limits(read_text(path_from(folder, path), files), options.limits);
    } else {
      command.inputs.emplace_back(path);
    }
  });
  if (options.strip_names) {
    options.debug_info = DebugInfo::None;
  }
  if (command.listing == GlslangListing::None) {
    settle_target(state);
    check_command(command);
  }
  return command;
}

std::string describe_glslang_flags() { return describe_flags<State>(kFlags); }

}  // namespace gliss::cli

// Everything that decides how a shader is compiled. The defaults are those of the `gliss` command.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gliss/export.h"
#include "gliss/includer.h"
#include "gliss/limits.h"
#include "gliss/stage.h"
#include "gliss/target.h"

namespace gliss {

/// A macro that is defined, or undefined, before the first line.
struct Macro {
  /// May carry a parameter list: `F(x)`.
  std::string name;
  /// The replacement text. Without one, the macro is undefined instead.
  std::optional<std::string> value = std::string();
};

/// One of the strings that a source was joined from, as glShaderSource joins them.
struct SourceString {
  /// Where it begins in the source's text, in bytes.
  std::size_t offset = 0;
  /// Without one, messages call it by its number.
  std::string name;
};

enum class OptimizationLevel : std::uint8_t { None, Performance, Size };

enum class DebugInfo : std::uint8_t {
  None,
  /// Source text and `OpLine`.
  Lines,
  /// NonSemantic.Shader.DebugInfo.100: functions, scopes, types, variables and lines.
  NonSemantic,
  NonSemanticWithSource,
};

/// The warnings that are off unless asked for. docs/warnings.md describes each.
struct OptionalWarnings {
  /// A variable is read before anything is written to it.
  bool uninitialized = false;
  bool unused_variable = false;
  /// A function with a result has a path without `return`.
  bool return_type = false;
  /// An `out` parameter is never written.
  bool unwritten_out = false;
  /// A component, member or element is read, and only others are ever written.
  bool unwritten_component = false;
  /// An output of the stage is never written.
  bool unwritten_output = false;
  /// A statement computes a value and drops it.
  bool unused_value = false;
  bool division_by_zero = false;
  /// A shift is by a negative count, or by all the bits of its type or more.
  bool shift_count = false;
  /// An integer division such as `1 / 2` drops its fraction, and is then converted to a float.
  bool integer_division = false;
  /// The format of `debugPrintfEXT` does not fit its arguments.
  bool printf_format = false;
  /// Only some invocations reach a barrier, a derivative, or a sample that takes derivatives.
  bool divergent_barrier = false;
  bool divergent_derivative = false;
  bool divergent_sample = false;
  /// A loop's only way out is a `discard` that does not end the invocation.
  bool discard_loop = false;
  bool duplicate_binding = false;
  /// The shader needs more of these than Vulkan guarantees.
  bool push_constant_size = false;
  bool shared_memory_size = false;

  static constexpr OptionalWarnings all();
  constexpr bool any() const { return *this != OptionalWarnings{}; }
  friend constexpr bool operator==(const OptionalWarnings&, const OptionalWarnings&) = default;
};

struct OptionalWarningName {
  /// The name of its diagnostics, and what follows `-W` in its flag.
  std::string_view name;
  bool OptionalWarnings::* value;
};

inline constexpr OptionalWarningName kOptionalWarningNames[] = {
    {"uninitialized", &OptionalWarnings::uninitialized},
    {"unused-variable", &OptionalWarnings::unused_variable},
    {"return-type", &OptionalWarnings::return_type},
    {"unwritten-out", &OptionalWarnings::unwritten_out},
    {"unwritten-component", &OptionalWarnings::unwritten_component},
    {"unwritten-output", &OptionalWarnings::unwritten_output},
    {"unused-value", &OptionalWarnings::unused_value},
    {"division-by-zero", &OptionalWarnings::division_by_zero},
    {"shift-count", &OptionalWarnings::shift_count},
    {"integer-division", &OptionalWarnings::integer_division},
    {"printf-format", &OptionalWarnings::printf_format},
    {"divergent-barrier", &OptionalWarnings::divergent_barrier},
    {"divergent-derivative", &OptionalWarnings::divergent_derivative},
    {"divergent-sample", &OptionalWarnings::divergent_sample},
    {"discard-loop", &OptionalWarnings::discard_loop},
    {"duplicate-binding", &OptionalWarnings::duplicate_binding},
    {"push-constant-size", &OptionalWarnings::push_constant_size},
    {"shared-memory-size", &OptionalWarnings::shared_memory_size},
};

constexpr OptionalWarnings OptionalWarnings::all() {
  OptionalWarnings warnings;
  for (const OptionalWarningName& warning : kOptionalWarningNames) {
    warnings.*warning.value = true;
  }
  return warnings;
}

struct WarningOptions {
  /// Drops every warning. Beats `as_errors`.
  bool suppress = false;
  bool as_errors = false;
  OptionalWarnings enabled;
  /// Warns of what the specification forbids, and gliss compiles because glslc or drivers do.
  bool pedantic = false;
};

/// The kinds of resource whose bindings can be shifted apart.
enum class ResourceKind : std::uint8_t {
  UniformBuffer,
  StorageBuffer,
  Image,
  Texture,
  Sampler,
  CombinedSampler,
  AccelerationStructure,
};

/// A number that is added to the bindings of one kind of resource, written or assigned.
struct BindingBase {
  ResourceKind kind = ResourceKind::UniformBuffer;
  std::uint32_t base = 0;
  /// When given, the base applies to this stage or descriptor set only.
  std::optional<Stage> stage;
  std::optional<std::uint32_t> set;
};

struct UniformLocation {
  std::string name;
  std::uint32_t location = 0;
};

/// How resources and interface variables get the numbers that the source leaves out.
struct BindingOptions {
  /// Assigns a binding to each resource without one.
  bool auto_bind = false;
  /// Assigns a location to each input and output, and for OpenGL each uniform, without one.
  bool auto_map_locations = false;
  /// Turns separate textures into combined image samplers and drops the samplers.
  bool auto_combined_image_sampler = false;
  /// Keeps unused resources when optimising.
  bool preserve = false;
  /// Of the entries that apply to a resource, the last wins.
  std::vector<BindingBase> bases;
  /// The descriptor set of resources without `set`.
  std::uint32_t default_set = 0;
  /// For OpenGL's uniforms outside blocks, under `auto_map_locations`.
  std::uint32_t first_uniform_location = 0;
  std::vector<UniformLocation> uniform_locations;

  std::uint32_t base(ResourceKind kind, Stage stage, std::uint32_t set) const {
    std::uint32_t result = 0;
    for (const BindingBase& entry : bases) {
      if (entry.kind == kind && entry.stage.value_or(stage) == stage &&
          entry.set.value_or(set) == set) {
        result = entry.base;
      }
    }
    return result;
  }
};

enum class BlockStorage : std::uint8_t { Uniform, Buffer, PushConstant };

/// Moves the block called `name` to another kind of storage.
struct BlockBacking {
  std::string name;
  BlockStorage storage = BlockStorage::Uniform;
};

/// The blocks that gather atomic counters and uniforms outside blocks, where a dialect has those.
struct DefaultBlockOptions {
  std::string uniform_block_name = "gl_DefaultUniformBlock";
  std::uint32_t uniform_block_set = 0;
  /// Without one, a free binding is chosen.
  std::optional<std::uint32_t> uniform_block_binding;
  /// Each counter binding gives a block called NAME_BINDING.
  std::string atomic_counter_block_name = "gl_AtomicCounterBlock";
  std::uint32_t atomic_counter_block_set = 0;
  std::vector<BlockBacking> backings;
};

/// OpenGL's coordinate conventions, for a shader that relies on them and runs on Vulkan.
///
/// With no field set, the OpenGL dialects give OpenGL's values and pixels, with its bottom row
/// first in the image. With any set, only the changes that the fields name are made.
struct GlConventions {
  /// Maps clip-space depth from -1..1 to 0..1.
  bool depth_range = false;
  /// Puts the top of OpenGL's picture in the first row: flips Y in `gl_Position`, `gl_FragCoord`
  /// and `dFdy`. Vulkan's `gl_PointCoord` is then OpenGL's.
  bool flip_y = false;
  /// Flips Y in `gl_PointCoord`, for a picture that is drawn without `flip_y`.
  bool flip_point_coord = false;
  /// Makes only the changes above even if none is set, and so can leave coordinates alone.
  bool is_exact = false;

  /// For presenting to a window, where the top row comes first.
  static constexpr GlConventions window() { return {.depth_range = true, .flip_y = true}; }
};

/// The ids of the specialization constants that stand for OpenGL's state in the OpenGL dialects. A
/// module has only those that matter to it.
enum class GlState : std::uint8_t {
  /// A uint with bit i for GL_CLIP_DISTANCEi. All bits are set by default.
  ClipDistanceMask,
  /// GL_VERTEX_PROGRAM_TWO_SIDE, false by default.
  VertexProgramTwoSide,
  /// The float of glPointSize, 1 by default.
  FixedPointSize,
  /// GL_PROGRAM_POINT_SIZE, true by default.
  ProgramPointSize,
  /// Whether the draws have indices, without which gl_BaseVertex is 0. False by default.
  DrawIsIndexed,
  /// The floats of glPatchParameterfv, each 1 by default.
  PatchOuterLevel0,
  PatchOuterLevel1,
  PatchOuterLevel2,
  PatchOuterLevel3,
  PatchInnerLevel0,
  PatchInnerLevel1,
};

/// Is shown the module between passes, on the compiling thread. For debugging the compiler.
class GLISS_API PassListener {
 public:
  virtual ~PassListener() = default;
  /// The module need not be valid for the target yet. It is empty if it cannot be written.
  virtual void after_pass(std::string_view pass, std::span<const std::uint32_t> words) = 0;
};

struct PassTrace {
  /// The name of a pass, or "all". Any other is an error that lists the names.
  std::string pass;
  /// Not owned.
  PassListener* listener = nullptr;
};

struct CompileOptions {
  /// Without one, `#pragma shader_stage` decides, and failing that `fallback_stage`.
  std::optional<Stage> stage;
  std::optional<Stage> fallback_stage;
  Target target;
  Dialect dialect = Dialect::Native;
  /// Supplies or overrides `#version`.
  std::optional<LanguageVersion> forced_version;
  /// The version of a shader without `#version`, in place of the dialect's own default.
  std::optional<LanguageVersion> default_version;
  Limits limits;

  /// Applied in order, so the last for a name wins.
  std::vector<Macro> macros;
  /// Text that is read as if it followed the `#version` line.
  std::string preamble;
  /// Not owned. Without one, `#include` is an error.
  Includer* includer = nullptr;
  /// Whether `#include` and `#line "name"` work without their `#extension` lines.
  bool implicit_include_extension = true;

  WarningOptions warnings;
  /// Checks the source and produces no module. A source without `main` is then checked as a part
  /// of a stage, and so is any in the OpenGL dialects.
  bool syntax_only = false;

  /// The name of the module's entry point, and of the function that it runs.
  std::string entry_point = "main";
  std::string source_entry_point = "main";
  /// Keeps functions that the entry point never calls.
  bool keep_uncalled = false;
  /// Makes a library for a SPIR-V linker, with no entry point: each function is exported under its
  /// name. Options that rewrite the module, `optimization` among them, are then errors.
  bool export_functions = false;

  OptimizationLevel optimization = OptimizationLevel::None;
  DebugInfo debug_info = DebugInfo::None;
  /// Leaves out `OpName`, `OpMemberName` and `OpSource`.
  bool strip_names = false;

  BindingOptions bindings;
  DefaultBlockOptions default_blocks;
  GlConventions gl_conventions;
  /// In the OpenGL dialects, how many draw buffers `gl_FragColor` goes to.
  std::uint32_t gl_draw_buffers = 1;
  /// In the OpenGL dialects, the extensions that the device has, by their names in `#extension`. A
  /// shader sees no others. Without a list, it sees all that gliss has.
  std::optional<std::vector<std::string>> gl_extensions;

  /// Negates `gl_Position.y`, and so undoes that part of `gl_conventions.flip_y`.
  bool invert_y = false;
  /// Makes `min`, `max` and `clamp` prefer the operand that is not NaN. The OpenGL dialects imply
  /// it.
  bool nan_clamp = false;
  /// Lets a vector in a block start at any multiple of its component size, as HLSL does, unless it
  /// would then straddle 16 bytes.
  bool hlsl_offsets = false;
  /// From SPIR-V 1.6, makes `discard` terminate the invocation instead of demoting it to a helper.
  bool discard_is_terminate = false;
  /// Gives every storage image the format `Unknown`. An atomic function on an image is then an
  /// error, since it needs the format.
  bool no_storage_format = false;
  /// Clamps dynamic indices into their array, vector or matrix. The WebGL dialects imply it.
  bool clamp_indices = false;
  /// Zeroes locals, globals and outputs without an initialiser. The WebGL dialects imply it.
  bool zero_initialize = false;

  /// A module whose id bound is higher is an error. The default, SPIR-V's own limit, is the most
  /// that has an effect.
  std::uint32_t max_id_bound = 0x3FFFFF;

  PassTrace trace;

  /// Makes the keywords `attribute` and `varying` errors where they are deprecated.
  bool forward_compatible = false;
  /// The source's strings after the first, in order. Each counts its lines from 1, and has its
  /// own number as `__FILE__`.
  std::vector<SourceString> later_strings;
  /// Files that are included, in order, after the `preamble`. The includer is asked for each as for
  /// `#include "name"`, with an empty `requester`.
  std::vector<std::string> forced_includes;
};

}  // namespace gliss

// Shaders as WGSL, or as the GLSL and ESSL of OpenGL, from source text or from SPIR-V.
// docs/translation.md has the rules. Like compile(), all of this is thread-safe and does not throw.
//
//   const TextResult result = to_text(source, options, {.language = TextLanguage::Wgsl});
//
// Blocks keep their offsets and strides, so the host's data is the same for every language. What a
// language cannot say is an error.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gliss/compile.h"
#include "gliss/export.h"
#include "gliss/link.h"
#include "gliss/optimize.h"
#include "gliss/program.h"
#include "gliss/reflect.h"

namespace gliss {

enum class TextLanguage : std::uint8_t {
  Wgsl,
  Glsl330,
  Glsl400,
  Glsl410,
  Glsl420,
  Glsl430,
  Glsl440,
  Glsl450,
  Glsl460,
  Essl300,
  Essl310,
  Essl320,
};

/// "wgsl", "glsl330" or "essl300", for example.
GLISS_API std::string_view text_language_name(TextLanguage language);
GLISS_API std::optional<TextLanguage> find_text_language(std::string_view name);
/// What the text's `#version` line says. WGSL has none.
GLISS_API std::optional<LanguageVersion> version_of(TextLanguage language);

/// A descriptor set and a binding in it, or one of WebGPU's groups and a binding in that. OpenGL
/// has only the binding, which is a texture unit, an image unit or a buffer's binding point.
struct BindingSlot {
  std::uint32_t set = 0;
  std::uint32_t binding = 0;

  friend bool operator==(const BindingSlot&, const BindingSlot&) = default;
};

/// Something that the host binds, by the numbers that it has in the shader's SPIR-V.
struct ResourceOrigin {
  enum class Part : std::uint8_t {
    /// A descriptor. In WGSL, the texture of a combined image sampler.
    Descriptor,
    /// In WGSL, the sampler of a combined image sampler.
    Sampler,
    /// The push constant block, which becomes a uniform buffer. It has no `slot`.
    PushConstants,
  };

  Part part = Part::Descriptor;
  BindingSlot slot;
  /// WGSL has no arrays of resources, so there each element is placed by itself. In OpenGL the
  /// others follow element 0.
  std::uint32_t element = 0;
  /// In OpenGL, the separate sampler that the texture at `slot` is combined with.
  std::optional<BindingSlot> sampler;
  /// Which of an array of such samplers.
  std::uint32_t sampler_element = 0;

  friend bool operator==(const ResourceOrigin&, const ResourceOrigin&) = default;
};

/// The host's choice of where a resource goes.
struct ResourcePlacement {
  ResourceOrigin origin;
  BindingSlot target;
};

struct TextOptions {
  TextLanguage language = TextLanguage::Wgsl;
  /// What is not listed goes to its default place. One list can serve many shaders, so an entry for
  /// a resource that the shader lacks has no effect. Of several for one resource, the last wins.
  std::vector<ResourcePlacement> placements;
  /// Fixes these specialization constants. The others become overrides in WGSL, and macros in GLSL
  /// and ESSL. Some stage of the program must have each id.
  std::vector<Specialization> specializations;
  /// By default the text gives each row of the image the colours and depths that the SPIR-V gives
  /// it on Vulkan. This leaves out the change to `gl_Position` that makes it so: of Y for WebGPU,
  /// and of depth for OpenGL. `GlConventions::is_exact` implies it.
  bool keep_coordinates = false;
  /// Gives functions, and variables that the host cannot see, made-up names.
  bool strip_names = false;
  /// Also fills in TextStage::reflection.
  bool reflect = false;
};

enum class TextResourceKind : std::uint8_t {
  UniformBuffer,
  StorageBuffer,
  StorageImage,
  /// These two are only in WGSL.
  Texture,
  Sampler,
  /// Only in OpenGL.
  CombinedSampler,
};

/// Where a resource went.
struct TextResource {
  /// In the text. For a block in OpenGL, the name of the block and not of its instance.
  std::string name;
  TextResourceKind kind = TextResourceKind::UniformBuffer;
  /// As the text spells it, such as "texture_depth_2d" or "sampler2DShadow". Empty for a buffer.
  std::string type;
  ResourceOrigin origin;
  BindingSlot target;
  /// The length of an array in OpenGL, which takes that many bindings.
  std::uint32_t count = 1;
  /// The text cannot write to this storage buffer or image, or cannot read from it.
  bool is_readonly = false;
  bool is_writeonly = false;
  /// False if the language's version has no `layout(binding)`, so that the host must set `target`
  /// by `name`, with glUniform1i or glUniformBlockBinding.
  bool is_bound_by_text = true;
};

/// Where a specialization constant went.
struct TextConstant {
  std::uint32_t id = 0;
  /// Of the override, whose `@id` is `id`, or of the macro.
  std::string name;
  /// The language needs its value now, for example as an array's length, so it keeps its default.
  bool is_fixed = false;
};

/// An input or an output that has a location.
struct TextVarying {
  std::string name;
  std::uint32_t location = 0;
};

/// A uniform or an override that the text adds for a value that its API does not give to shaders.
struct TextHostValue {
  enum class Meaning : std::uint8_t { FirstInstance, BaseVertex, DrawIndex };

  Meaning meaning = Meaning::FirstInstance;
  std::string name;
};

/// What the host needs to know of the text, besides what the reflection says of the shader.
struct TextMapping {
  TextLanguage language = TextLanguage::Wgsl;
  std::string entry_point;
  /// Only those that the text declares.
  std::vector<TextResource> resources;
  std::vector<TextConstant> constants;
  std::vector<TextVarying> inputs;
  std::vector<TextVarying> outputs;
  std::vector<TextHostValue> host_values;
  /// WebGPU's features and WGSL's language extensions, or OpenGL's extensions.
  std::vector<std::string> features;
};

struct TextStage {
  Stage stage = Stage::Vertex;
  std::string text;
  TextMapping mapping;
  /// The shader as its SPIR-V has it, with the layout of each block. See TextOptions::reflect.
  Reflection reflection;
};

struct TextResult : Outcome {
  /// Empty on failure.
  TextStage output;
};

/// The short way for one source. `optimization` counts as it does for SPIR-V, but names are kept.
/// As for check(), `syntax_only` has no meaning. Text never has uncalled functions.
GLISS_API TextResult to_text(const Source& source, const CompileOptions& options,
                             const TextOptions& text_options);

/// One stage of a program, under the options that it was checked with.
GLISS_API TextResult to_text(const Program& program, Stage stage, const TextOptions& text_options);

/// How to read a module that is to become text.
struct ModuleOptions {
  /// These two choose among several entry points, and must leave one.
  std::string entry_point;
  std::optional<Stage> stage;
  /// The module was made for OpenGL, and has its coordinates.
  bool is_for_opengl = false;
  /// The rest are as in CompileOptions.
  OptimizationLevel optimization = OptimizationLevel::None;
  bool preserve_bindings = false;
  bool invert_y = false;
  bool clamp_indices = false;
  bool zero_initialize = false;
  WarningOptions warnings;
  PassTrace trace;
};

/// SPIR-V from any producer. `name` stands for it in diagnostics.
GLISS_API TextResult to_text(std::span<const std::uint32_t> words, const ModuleOptions& options,
                             const TextOptions& text_options, std::string_view name = {});

struct LinkTextResult : Result {
  /// These three are as in LinkResult. `program` needs TextOptions::reflect.
  std::vector<TextStage> stages;
  std::optional<ProgramReflection> program;
  std::vector<std::string> included_files;
};

/// As link(), with text in place of modules.
GLISS_API LinkTextResult link_to_text(std::span<const LinkInput> inputs,
                                      const CompileOptions& options,
                                      const LinkOptions& link_options,
                                      const TextOptions& text_options);

/// The stage's reflection, with its mapping under the key "translation".
GLISS_API std::string to_json(const TextStage& stage);

}  // namespace gliss

// What a shader asks of the program that runs it. docs/reflection.md has examples.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gliss/compile.h"
#include "gliss/export.h"
#include "gliss/stage.h"

namespace gliss::reflection {

/// The value of a scalar, in the widest type of its kind.
using Number = std::variant<bool, std::int64_t, std::uint64_t, double>;

enum class TypeKind : std::uint8_t {
  /// These four are scalars, vectors and matrices.
  Bool,
  Int,
  Uint,
  Float,
  Struct,
  /// A 64-bit device address.
  Reference,
  /// An image, a sampler or anything else whose contents cannot be seen.
  Opaque,
};

struct ArrayDimension {
  /// 0 if it is known only at run time. For a specialised length, its default.
  std::uint32_t length = 0;
  /// In bytes. 0 outside blocks.
  std::uint32_t stride = 0;
  bool is_specialized = false;
  /// Set if the length is exactly one specialisation constant.
  std::optional<std::uint32_t> constant_id;
};

struct Type {
  TypeKind kind = TypeKind::Opaque;
  /// As GLSL spells it, without the arrays: "vec3", "sampler2DShadow" or a struct's name.
  std::string name;
  /// Of each component.
  std::uint32_t bits = 0;
  /// A vector has one column.
  std::uint32_t rows = 1;
  std::uint32_t columns = 1;
  /// In Reflection::structs: the struct itself, or the one that a reference points at.
  std::optional<std::uint32_t> struct_index;
  /// Outermost first.
  std::vector<ArrayDimension> array;
};

/// What can be said of a variable and of a struct's member alike.
struct Declaration {
  /// Empty if the module has no name for it.
  std::string name;
  Type type;
  /// SPIR-V's name for the built-in, such as "Position". Empty for anything else.
  std::string builtin;

  std::optional<std::uint32_t> location;
  std::optional<std::uint32_t> component;
  /// The input of dual-source blending.
  std::optional<std::uint32_t> index;
  /// In bytes: within the struct, or for an output within its transform feedback buffer.
  std::optional<std::uint32_t> offset;
  std::optional<std::uint32_t> matrix_stride;
  std::optional<std::uint32_t> stream;
  std::optional<std::uint32_t> xfb_buffer;
  std::optional<std::uint32_t> xfb_stride;

  bool is_row_major = false;
  bool is_flat = false;
  bool is_noperspective = false;
  bool is_centroid = false;
  bool is_sample = false;
  bool is_patch = false;
  bool is_per_primitive = false;
  bool is_invariant = false;
  /// For a block, each of these also holds if it holds for all members.
  bool is_readonly = false;
  bool is_writeonly = false;
  bool is_restrict = false;
  bool is_coherent = false;
  bool is_volatile = false;
};

struct Struct {
  std::string name;
  std::vector<Declaration> members;
  /// An interface block, as opposed to a plain struct.
  bool is_block = false;
  /// Up to the end of the last member, taking a run-time sized array as empty. 0 without offsets.
  std::uint64_t size = 0;
};

struct Variable : Declaration {
  /// The positions in Reflection::entry_points of those whose code names the variable.
  std::vector<std::uint32_t> used_by;
  /// For a struct or an array of them, whether any entry point uses each member.
  std::vector<bool> used_members;
};

/// Each value is that of the VkDescriptorType.
enum class DescriptorType : std::uint32_t {
  Sampler = 0,
  CombinedImageSampler = 1,
  SampledImage = 2,
  StorageImage = 3,
  UniformTexelBuffer = 4,
  StorageTexelBuffer = 5,
  UniformBuffer = 6,
  StorageBuffer = 7,
  InputAttachment = 10,
  AccelerationStructure = 1000150000,
  Tensor = 1000460000,
};

struct Descriptor : Variable {
  DescriptorType descriptor_type = DescriptorType::UniformBuffer;
  std::uint32_t set = 0;
  std::uint32_t binding = 0;
  /// The product of the array lengths, and so 0 for a run-time sized array.
  std::uint32_t count = 1;
  std::optional<std::uint32_t> input_attachment_index;
  /// Of a storage image, as GLSL spells it: "rgba8". Empty if unknown.
  std::string format;
  /// In the OpenGL dialects, the unit or binding point that the source wrote.
  std::optional<std::uint32_t> gl_binding;
};

struct SpecializationConstant {
  std::string name;
  std::uint32_t id = 0;
  Type type;
  Number default_value;
  bool is_used = false;
};

struct ExecutionMode {
  /// SPIR-V's name, such as "OutputVertices".
  std::string name;
  /// An operand that is a constant gives its value, or its default.
  std::vector<std::uint32_t> operands;
};

struct WorkgroupSize {
  /// The defaults, where specialised.
  std::array<std::uint32_t, 3> size = {1, 1, 1};
  std::array<std::optional<std::uint32_t>, 3> constant_id;
};

struct EntryPoint {
  std::string name;
  /// Absent for a kind of shader that GLSL does not have.
  std::optional<Stage> stage;
  std::vector<ExecutionMode> modes;
  std::optional<WorkgroupSize> workgroup;
  /// Of the `shared` variables that its code names, with specialised lengths at their defaults.
  /// Absent for a stage without workgroups, and if some length cannot be worked out.
  std::optional<std::uint64_t> shared_bytes;
};

/// A function that a subroutine uniform can choose, and the value that chooses it.
struct Subroutine {
  std::string name;
  std::uint32_t index = 0;
};

/// A uniform outside any block, as glGetActiveUniform would list it, and where it has gone.
struct GlUniform {
  /// Such as "lights[1].color". An innermost array is in the type, and not in the name.
  std::string name;
  Type type;
  /// If the source wrote one.
  std::optional<std::uint32_t> location;
  /// The descriptor that holds it. Absent if the default block is a push constant block.
  std::optional<std::uint32_t> set;
  std::optional<std::uint32_t> binding;
  /// For a sampler or an image, its first element in the descriptor's array.
  std::optional<std::uint32_t> first_element;
  /// For a value or an atomic counter, in bytes within the buffer.
  std::optional<std::uint32_t> offset;
  std::optional<std::uint32_t> matrix_stride;
  /// The scalars of the initialiser, matrices by column. Empty without one, which means zero.
  std::vector<Number> initial_value;
  /// For a subroutine uniform. Any other value chooses the first.
  std::vector<Subroutine> subroutines;
  /// False if the module is for OpenGL, and no entry point's code names the uniform.
  bool may_be_used = true;
};

}  // namespace gliss::reflection

namespace gliss {

struct Reflection {
  std::vector<reflection::EntryPoint> entry_points;
  std::vector<reflection::Struct> structs;
  /// These two include the built-ins.
  std::vector<reflection::Variable> inputs;
  std::vector<reflection::Variable> outputs;
  std::vector<reflection::Descriptor> descriptors;
  std::vector<reflection::Variable> push_constants;
  std::vector<reflection::Variable> shader_records;
  std::vector<reflection::SpecializationConstant> specialization_constants;
  /// A module for Vulkan does not keep these, so they come from source text or a module for OpenGL.
  std::vector<reflection::GlUniform> gl_uniforms;
};

struct ReflectResult : CompileResult {
  /// Empty on failure.
  Reflection reflection;
};

/// Reads a module in either byte order, for which `name` stands in an error. The result has no
/// `words`. Does not throw.
GLISS_API ReflectResult reflect(std::span<const std::uint32_t> words, std::string_view name = {});

/// Compiles as compile() does, and describes the module. Names are there even under `strip_names`.
GLISS_API ReflectResult reflect(const Source& source, const CompileOptions& options = {});

/// With the keys of `spirv-cross --reflect`, and more.
GLISS_API std::string to_json(const Reflection& reflection);

struct HeaderResult {
  /// Empty on failure.
  std::string text;
  /// Says which block has a layout that C cannot express, or which two structs disagree.
  std::string error;
};

/// A C11 and C++11 header with a padded struct for each block, and an assertion on each offset.
/// Every name that it declares starts with `prefix`.
GLISS_API HeaderResult to_c_header(const Reflection& reflection, std::string_view prefix = {});

struct HeaderShader {
  /// What the names of its constants start with, such as "blur.comp".
  std::string name;
  /// Shaders of one name are variants. This goes into the names of what differs between them.
  std::string variant;
  Reflection reflection;
};

/// The same for a project. It has each struct once, however many shaders declare it, and macros
/// for each shader's sets, bindings, constant ids, workgroup size and shared memory. Two shaders
/// that mean different things by one struct's name are an error.
GLISS_API HeaderResult to_c_header(std::span<const HeaderShader> shaders,
                                   std::string_view prefix = {});

}  // namespace gliss

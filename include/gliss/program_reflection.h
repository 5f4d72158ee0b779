// A linked OpenGL program as a whole, by the names that OpenGL gives its parts. docs/opengl.md
// describes each list.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gliss/export.h"
#include "gliss/reflect.h"
#include "gliss/stage.h"

namespace gliss::reflection {

/// What glGetProgramResourceiv would tell of a name, and where Vulkan has it. For an attribute or
/// an output, `location` is Vulkan's.
struct GlResource : GlUniform {
  /// The stages that use it. Empty if it is not active.
  std::vector<Stage> active_in;
  /// OpenGL's location for an attribute, where that is not `location`.
  std::optional<std::uint32_t> gl_location;
  /// The input of dual-source blending.
  std::optional<std::uint32_t> index;
  /// The unit or binding point that the source wrote, for the first element. Without one, every
  /// element starts at 0.
  std::optional<std::uint32_t> gl_binding;
  /// Of a block, in bytes.
  std::optional<std::uint32_t> size;
  /// For a member of a block, the position of that in its list; for an array, of its first element.
  std::optional<std::uint32_t> block;
  /// The transform feedback buffer.
  std::optional<std::uint32_t> buffer;
  /// The bytes that each vertex takes in it, or for a buffer variable GL_TOP_LEVEL_ARRAY_STRIDE.
  std::optional<std::uint32_t> buffer_stride;
  bool is_row_major = false;
};

/// One binding of the pipeline's layout.
struct ProgramDescriptor {
  std::string name;
  DescriptorType descriptor_type = DescriptorType::UniformBuffer;
  std::uint32_t set = 0;
  std::uint32_t binding = 0;
  std::uint32_t count = 1;
  std::vector<Stage> active_in;
};

/// What no shader can see to. All names are Vulkan's.
struct HostNeeds {
  struct Setting {
    std::string name;
    std::string value;
  };
  struct LeastLimit {
    std::string name;
    std::uint64_t value = 0;
  };

  /// Members of the pipeline's create-info structures, such as `frontFace`.
  std::vector<Setting> pipeline;
  /// Device features, such as "shaderClipDistance".
  std::vector<std::string> features;
  /// The limits of which the program needs more than every device has.
  std::vector<LeastLimit> limits;
  /// SPIR-V's names for all that the modules declare.
  std::vector<std::string> capabilities;
  std::vector<std::string> spirv_extensions;
};

}  // namespace gliss::reflection

namespace gliss {

struct ProgramReflection {
  /// In the order that they run.
  std::vector<Stage> stages;
  std::vector<reflection::GlResource> attributes;
  std::vector<reflection::GlResource> fragment_outputs;
  /// Those outside blocks, and the members of `uniform_blocks`.
  std::vector<reflection::GlResource> uniforms;
  /// The buffer that holds the values outside blocks. It has at most one entry.
  std::vector<reflection::GlResource> default_blocks;
  /// Each element of an array of blocks is an entry.
  std::vector<reflection::GlResource> uniform_blocks;
  std::vector<reflection::GlResource> storage_blocks;
  /// The members of `storage_blocks`.
  std::vector<reflection::GlResource> buffer_variables;
  std::vector<reflection::GlResource> atomic_counter_buffers;
  std::vector<reflection::GlResource> feedback_varyings;
  /// The blocks have more than 65,536 members and elements with names, and the rest are left out.
  bool is_truncated = false;

  std::vector<reflection::ProgramDescriptor> descriptors;
  /// The state of OpenGL that the program depends on. Each id is a GlState.
  std::vector<reflection::SpecializationConstant> state;
  reflection::HostNeeds host;
};

GLISS_API std::string to_json(const ProgramReflection& reflection);

}  // namespace gliss

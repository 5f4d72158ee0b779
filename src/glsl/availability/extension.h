// The extensions that gliss knows. extensions.def has a row for each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace gliss::glsl {

struct Availability;

// Named as in GLSL, without "GL_". ThreeDL stands for 3DL.
enum class Ext : uint16_t {
  None,
#define GLISS_EXTENSION(name, ...) name,
#include "glsl/availability/extensions.def"
#undef GLISS_EXTENSION
  End,
};

// Counts Ext::None too.
inline constexpr size_t kExtensionCount = static_cast<size_t>(Ext::End);

// The name with its "GL_".
std::string_view extension_name(Ext extension);

// Ext::None for an unknown name. `hash` is hash_text(name).
Ext find_extension(std::string_view name, uint32_t hash);

// The versions, rule books and stages that have the extension.
const Availability& extension_availability(Ext extension);

std::span<const Ext> implied_extensions(Ext extension);

}  // namespace gliss::glsl

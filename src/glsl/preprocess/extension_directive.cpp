#include "glsl/preprocess/extension_directive.h"

#include <algorithm>
#include <bitset>
#include <optional>
#include <string_view>

#include "base/static_table.h"
#include "glsl/availability/versions.h"

namespace gliss::glsl {
namespace {

struct Request {
  Token name;
  ExtensionBehavior behavior = ExtensionBehavior::Disable;
  bool is_required = false;
};

struct SpirvNeed {
  Ext extension;
  SpirvVersion version;
};

// What the SPIR-V extensions behind these say that they require.
constexpr SpirvNeed kSpirvNeeds[] = {
    {Ext::EXT_cooperative_matrix_maintenance1, SpirvVersion::V1_3},
    {Ext::EXT_mesh_shader, SpirvVersion::V1_4},
    {Ext::EXT_ray_tracing, SpirvVersion::V1_4},
    {Ext::NV_ray_tracing_motion_blur, SpirvVersion::V1_4},
    {Ext::NV_cooperative_matrix2, SpirvVersion::V1_6},
    {Ext::NV_cooperative_matrix_decode_vector, SpirvVersion::V1_6},
};

// As glslc, a shader may enable these for any target. What they add needs this version.
constexpr SpirvNeed kSpirvNeedsOfUse[] = {
    {Ext::EXT_shader_quad_control, SpirvVersion::V1_3},
    {Ext::EXT_shader_subgroup_extended_types_float16, SpirvVersion::V1_3},
    {Ext::EXT_shader_subgroup_extended_types_int8, SpirvVersion::V1_3},
    {Ext::EXT_shader_subgroup_extended_types_int16, SpirvVersion::V1_3},
    {Ext::EXT_shader_subgroup_extended_types_int64, SpirvVersion::V1_3},
    {Ext::KHR_cooperative_matrix, SpirvVersion::V1_3},
    {Ext::KHR_shader_subgroup_basic, SpirvVersion::V1_3},
    {Ext::NV_cooperative_matrix, SpirvVersion::V1_3},
    {Ext::NV_cooperative_vector, SpirvVersion::V1_3},
    {Ext::QCOM_cooperative_matrix_conversion, SpirvVersion::V1_3},
    {Ext::EXT_opacity_micromap_ray_query_mode, SpirvVersion::V1_4},
    {Ext::EXT_ray_cull_mask, SpirvVersion::V1_4},
    {Ext::EXT_shader_invocation_reorder, SpirvVersion::V1_4},
    {Ext::EXT_shared_memory_block, SpirvVersion::V1_4},
    {Ext::NV_cluster_acceleration_structure, SpirvVersion::V1_4},
    {Ext::NV_linear_swept_spheres, SpirvVersion::V1_4},
    {Ext::NV_shader_invocation_reorder, SpirvVersion::V1_4},
    {Ext::QCOM_image_processing, SpirvVersion::V1_4},
    {Ext::QCOM_image_processing2, SpirvVersion::V1_4},
};

// Each pair gives the same names different meanings.
constexpr Ext kRivals[][2] = {
    {Ext::EXT_mesh_shader, Ext::NV_mesh_shader},
    {Ext::NV_mesh_shader, Ext::EXT_mesh_shader},
};

std::optional<Request> parse_request(const PreprocessContext& context,
                                     std::span<const Token> line) {
  struct Part {
    TokenKind kind;
    std::string_view description;
  };
  const Part parts[] = {{TokenKind::Identifier, "the name of an extension"},
                        {TokenKind::Colon, "':'"},
                        {TokenKind::Identifier, "'require', 'enable', 'warn' or 'disable'"},
                        {TokenKind::EndOfInput, "the end of the line"}};
  const auto expected = [&](size_t index) {
    context.diagnostics.error(line[index].span, "directive-syntax"_diag,
                              "expected {} in '#extension', found {}", parts[index].description,
                              quoted_text(line[index], context.names));
    return std::nullopt;
  };
  for (size_t index = 0; index < std::size(parts); ++index) {
    if (line[index].kind != parts[index].kind) {
      return expected(index);
    }
  }
  const std::string_view behavior = context.names[line[2].name];
  if (behavior == "require" || behavior == "enable") {
    return Request{line[0], ExtensionBehavior::Enable, behavior == "require"};
  }
  if (behavior == "warn" || behavior == "disable") {
    return Request{line[0],
                   behavior == "warn" ? ExtensionBehavior::Warn : ExtensionBehavior::Disable};
  }
  return expected(2);
}

void apply_to_all(const PreprocessContext& context, const Request& request) {
  // GLSL 4.60 section 3.3.
  if (request.behavior == ExtensionBehavior::Enable) {
    context.diagnostics.error(request.name.span, "all-extensions-enabled"_diag,
                              "'all' takes only 'warn' or 'disable'");
    return;
  }
  for (size_t index = 1; index < kExtensionCount; ++index) {
    const auto extension = static_cast<Ext>(index);
    if (request.behavior == ExtensionBehavior::Disable || context.language.is_enabled(extension)) {
      context.language.set_behavior(extension, request.behavior);
    } else if (context.language.advertises(extension)) {
      context.language.warn_of_unnamed(extension);
    }
  }
}

// The SPIR-V version that the extension needs, if the target's is earlier.
std::optional<SpirvVersion> missing_spirv_version(const Language& language, Ext extension) {
  for (const SpirvNeed& need : kSpirvNeeds) {
    if (need.extension == extension && language.follows(kSpirvRules) &&
        language.target().spirv_version() < need.version) {
      return need.version;
    }
  }
  return std::nullopt;
}

void check_prerequisites(const PreprocessContext& context, Ext extension, Span span) {
  const Language& language = context.language;
  const std::string_view name = extension_name(extension);
  // As glslc, for the mesh extensions, whose names mean nothing outside their pipeline.
  if (!extension_availability(extension).stages.has(language.stage())) {
    context.diagnostics.error(span, "extension-in-wrong-stage"_diag,
                              "'{}' is not available in {} shaders", name,
                              stage_name(language.stage()));
  }
  if (const std::optional<SpirvVersion> version = missing_spirv_version(language, extension)) {
    context.diagnostics.error(
        span, "needs-later-spirv"_diag,
        "'{0}' requires SPIR-V 1.{1}; use '--target-spv=spv1.{1}' or a later '--target-env'", name,
        minor_version(*version));
  }
  for (const auto& [one, rival] : kRivals) {
    if (one == extension && language.behavior(rival) == ExtensionBehavior::Enable) {
      context.diagnostics.error(span, "extensions-conflict"_diag,
                                "'{}' cannot be used together with '{}'", name,
                                extension_name(rival));
    }
  }
}

}  // namespace

void keep_device_extensions(const PreprocessContext& context, std::span<const std::string> names) {
  if (!context.language.follows(kDriverRules)) {
    context.diagnostics.fatal({}, "needs-opengl-dialect"_diag,
                              "a list of the device's extensions needs an OpenGL dialect");
  }
  std::bitset<kExtensionCount> kept;
  kept.set(static_cast<size_t>(Ext::GOOGLE_include_directive));
  kept.set(static_cast<size_t>(Ext::GOOGLE_cpp_style_line_directive));
  for (const std::string& name : names) {
    // WebGL's own names, such as WEBGL_draw_buffers, are not those that a shader writes.
    if (!name.starts_with("GL_")) {
      context.diagnostics.fatal({}, "device-extension-name"_diag,
                                "'{}' is not an extension's name in GLSL, which starts with 'GL_'",
                                name);
    }
    // Most of a driver's list is about its API, and means nothing to a shader.
    kept.set(static_cast<size_t>(find_extension(name, hash_text(name))));
  }
  context.language.set_device_extensions(kept);
}

bool is_too_new_for_target(const Language& language, Ext extension) {
  if (!language.follows(kDriverRules)) {
    return false;
  }
  const auto is_unmet = [&](const SpirvNeed& need) {
    return language.target().spirv_version() < need.version &&
           (need.extension == extension ||
            std::ranges::count(implied_extensions(extension), need.extension) != 0);
  };
  return std::ranges::any_of(kSpirvNeeds, is_unmet) ||
         std::ranges::any_of(kSpirvNeedsOfUse, is_unmet);
}

void apply_extension_directive(const PreprocessContext& context, std::span<const Token> line) {
  const std::optional<Request> request = parse_request(context, line);
  if (!request) {
    return;
  }
  const Span span = request->name.span;
  const std::string_view name = context.names[request->name.name];
  if (name == "all") {
    apply_to_all(context, *request);
    return;
  }
  // Build scripts search for this wording to learn what a compiler supports.
  const Ext extension = find_extension(name, context.names.hash(request->name.name));
  if (!context.language.can_enable(extension)) {
    // GLSL 4.60 section 3.3: only `require` makes it an error.
    if (request->is_required) {
      context.diagnostics.error(span, "extension-not-supported"_diag, "extension not supported: {}",
                                name);
    } else {
      context.diagnostics.warning(span, "extension-not-supported"_diag,
                                  "extension not supported: {}", name);
    }
    return;
  }
  // As glslc, `warn` may name an extension that the target is too old for. It stays off.
  if (request->behavior == ExtensionBehavior::Warn &&
      missing_spirv_version(context.language, extension)) {
    return;
  }
  if (request->behavior != ExtensionBehavior::Disable) {
    check_prerequisites(context, extension, span);
  }
  context.language.set_behavior(extension, request->behavior);
}

}  // namespace gliss::glsl

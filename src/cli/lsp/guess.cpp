#include "cli/lsp/guess.h"

#include <algorithm>
#include <charconv>

#include "cli/lsp/paths.h"
#include "gliss/names.h"

namespace gliss::cli::lsp {
namespace {

struct StageSign {
  std::string_view text;
  Stage stage;
};

constexpr StageSign kOtherExtensions[] = {
    {".vs", Stage::Vertex},    {".vsh", Stage::Vertex},     {".vp", Stage::Vertex},
    {".fs", Stage::Fragment},  {".fsh", Stage::Fragment},   {".fp", Stage::Fragment},
    {".gs", Stage::Geometry},  {".gsh", Stage::Geometry},   {".csh", Stage::Compute},
    {".glslv", Stage::Vertex}, {".glslf", Stage::Fragment},
};

// The first that the text has decides, so a word that several stages have comes after theirs.
constexpr StageSign kStageWords[] = {
    {"EmitMeshTasksEXT", Stage::Task},        {"SetMeshOutputsEXT", Stage::Mesh},
    {"EmitVertex", Stage::Geometry},          {"gl_TessCoord", Stage::TessEvaluation},
    {"gl_out", Stage::TessControl},           {"reportIntersectionEXT", Stage::Intersection},
    {"ignoreIntersectionEXT", Stage::AnyHit}, {"hitAttributeEXT", Stage::ClosestHit},
    {"callableDataInEXT", Stage::Callable},   {"rayPayloadInEXT", Stage::Miss},
    {"gl_LaunchIDEXT", Stage::RayGeneration}, {"local_size_x", Stage::Compute},
    {"local_size_x_id", Stage::Compute},      {"gl_GlobalInvocationID", Stage::Compute},
    {"gl_LocalInvocationID", Stage::Compute}, {"gl_Position", Stage::Vertex},
    {"gl_FragCoord", Stage::Fragment},        {"gl_FragColor", Stage::Fragment},
};

constexpr StageSign kNameParts[] = {
    {"vert", Stage::Vertex}, {"frag", Stage::Fragment}, {"compute", Stage::Compute}};

constexpr std::string_view kVulkanWords[] = {"push_constant", "constant_id", "subpassInput",
                                             "gl_VertexIndex", "gl_InstanceIndex"};

bool is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') || byte == '_';
}

std::string_view after_blanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

bool is_only_for_vulkan(std::string_view text) {
  const auto is_used = [&](std::string_view word) { return has_word(text, word); };
  const auto is_written = [&](std::string_view part) { return text.find(part) != text.npos; };
  constexpr std::string_view kSets[] = {"(set =", "(set=", ", set =", ", set=", ",set="};
  return std::ranges::any_of(kVulkanWords, is_used) || std::ranges::any_of(kSets, is_written);
}

// GL_KHR_vulkan_glsl builds on GLSL 1.40 and ESSL 3.10, without the compatibility profile.
bool is_only_for_opengl(std::string_view version_line) {
  const std::string_view digits = after_blanks(version_line);
  int number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number < 140 || number == 300 || has_word(version_line, "compatibility");
}

}  // namespace

std::vector<std::string_view> directive_lines(std::string_view text, std::string_view directive) {
  std::vector<std::string_view> lines;
  for (size_t hash = text.find('#'); hash != text.npos; hash = text.find('#')) {
    const std::string_view before =
        text.substr(0, text.substr(0, hash).find_last_not_of(" \t") + 1);
    text = after_blanks(text.substr(hash + 1));
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    if (line.starts_with(directive) && !before.ends_with("//")) {
      lines.push_back(line.substr(directive.size()));
    }
    text.remove_prefix(line.size());
  }
  return lines;
}

bool has_word(std::string_view text, std::string_view word) {
  for (size_t at = text.find(word); at != text.npos; at = text.find(word, at + 1)) {
    const size_t end = at + word.size();
    if ((at == 0 || !is_word_byte(text[at - 1])) &&
        (end == text.size() || !is_word_byte(text[end]))) {
      return true;
    }
  }
  return false;
}

std::optional<Stage> stage_by_extension(std::string_view name) {
  for (const StageSign& sign : kOtherExtensions) {
    if (name.ends_with(sign.text)) {
      return sign.stage;
    }
  }
  return stage_of_path(name);
}

Stage guess_stage(std::string_view name, std::string_view text) {
  if (const std::optional<Stage> stage = stage_by_extension(name)) {
    return *stage;
  }
  for (const StageSign& sign : kStageWords) {
    if (has_word(text, sign.text)) {
      return sign.stage;
    }
  }
  for (const StageSign& sign : kNameParts) {
    if (file_name_of(name).find(sign.text) != name.npos) {
      return sign.stage;
    }
  }
  // It has the most built-in functions.
  return Stage::Fragment;
}

bool looks_like_header(std::string_view name, std::string_view text) {
  return directive_lines(text, "version").empty() &&
         !(stage_by_extension(name) && has_word(text, "main"));
}

std::vector<CompileOptions> guess_options(std::string_view text) {
  CompileOptions vulkan;
  // A target that has ray tracing, mesh shaders and subgroups.
  vulkan.target.env = TargetEnv::Vulkan1_3;
  CompileOptions opengl;
  opengl.dialect = Dialect::OpenGL;
  const std::vector<std::string_view> versions = directive_lines(text, "version");
  if (!versions.empty() && is_only_for_opengl(versions[0])) {
    return {opengl};
  }
  if (versions.empty()) {
    vulkan.default_version = LanguageVersion{460, Profile::Core};
    opengl.default_version = has_word(text, "precision")
                                 ? LanguageVersion{100, Profile::Es}
                                 : LanguageVersion{460, Profile::Compatibility};
  }
  if (is_only_for_vulkan(text)) {
    return {vulkan};
  }
  return {vulkan, opengl};
}

}  // namespace gliss::cli::lsp

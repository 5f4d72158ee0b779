#include "text/glsl/context.h"

#include <utility>

#include "text/glsl/reserved.h"

namespace gliss::text::gl {
namespace {

// The earliest version of the same kind that can have the feature, or else of the other kind.
std::optional<TextLanguage> language_with(Feature feature, Profile wanted) {
  std::optional<TextLanguage> found;
  for (auto index = static_cast<int>(TextLanguage::Glsl330);
       index <= static_cast<int>(TextLanguage::Essl320); ++index) {
    const auto language = static_cast<TextLanguage>(index);
    const LanguageVersion version = *version_of(language);
    if (support_of(feature, version).is_available()) {
      if (version.profile == wanted) {
        return language;
      }
      found = found.value_or(language);
    }
  }
  return found;
}

}  // namespace

Context::Context(Translation& translated)
    : translation(translated),
      module(translated.module),
      builder(module),
      version(*version_of(translated.options.language)),
      identifiers(is_reserved),
      defaults(module) {}

void Context::require(Feature feature) {
  const Support support = support_of(feature, version);
  if (!support.is_available()) {
    translation.diagnostics.fatal(span(), "glsl-version-lacks-feature"_diag,
                                  "{} has no form for {}; '{}' has", version_name(version),
                                  describe(feature),
                                  text_language_name(*language_with(feature, version.profile)));
  }
  if (!support.is_core) {
    extensions.insert(support.extension);
  }
}

void Context::refuse(std::string_view feature) const {
  translation.diagnostics.fatal(span(), "glsl-lacks-feature"_diag, "OpenGL's {} has no form for {}",
                                version_name(version), feature);
}

void Context::refuse_size(std::string_view what, uint64_t limit) const {
  translation.diagnostics.fatal(span(), "glsl-past-limit"_diag,
                                "for OpenGL, a shader can have at most {} {}", limit, what);
}

void Context::look_at(Value value) {
  if (module[value].position || module.interface.find(value) != nullptr) {
    place_ = value;
  }
}

const std::string& Context::name_global(Value value, std::string_view wish,
                                        std::string_view fallback) {
  // The passes for OpenGL's shaders give such names to what they add.
  if (wish.starts_with("gl_")) {
    wish.remove_prefix(3);
  }
  return spellings[value].name.text = identifiers.global(wish, fallback);
}

const std::string& Context::name_local(Value value, std::string_view fallback) {
  return spellings[value].name.text = identifiers.local(module.name(value), fallback);
}

std::string version_name(LanguageVersion version) {
  return format("{} {}.{:02}", version.profile == Profile::Es ? "ESSL" : "GLSL",
                version.number / 100, version.number % 100);
}

std::string layout_of(const std::vector<std::string>& qualifiers) {
  std::string text;
  for (const std::string& qualifier : qualifiers) {
    text.append(text.empty() ? "layout(" : ", ").append(qualifier);
  }
  return text.empty() ? text : std::move(text) + ") ";
}

}  // namespace gliss::text::gl

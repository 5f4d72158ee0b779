// The table of the languages that gliss can write.

#include <iterator>

#include "base/static_table.h"
#include "gliss/text.h"

namespace gliss {
namespace {

struct TextLanguageRow {
  InlineText<7> name;
  // 0 for WGSL.
  int version = 0;
  Profile profile = Profile::Core;
};

// In the order of TextLanguage.
constexpr TextLanguageRow kTextLanguages[] = {
    {"wgsl"},
    {"glsl330", 330},
    {"glsl400", 400},
    {"glsl410", 410},
    {"glsl420", 420},
    {"glsl430", 430},
    {"glsl440", 440},
    {"glsl450", 450},
    {"glsl460", 460},
    {"essl300", 300, Profile::Es},
    {"essl310", 310, Profile::Es},
    {"essl320", 320, Profile::Es},
};
static_assert(std::size(kTextLanguages) == static_cast<size_t>(TextLanguage::Essl320) + 1);

}  // namespace

std::string_view text_language_name(TextLanguage language) {
  return kTextLanguages[static_cast<size_t>(language)].name.view();
}

std::optional<TextLanguage> find_text_language(std::string_view name) {
  for (size_t index = 0; index < std::size(kTextLanguages); ++index) {
    if (kTextLanguages[index].name.view() == name) {
      return static_cast<TextLanguage>(index);
    }
  }
  return std::nullopt;
}

std::optional<LanguageVersion> version_of(TextLanguage language) {
  const TextLanguageRow& row = kTextLanguages[static_cast<size_t>(language)];
  return row.version != 0 ? std::optional(LanguageVersion{row.version, row.profile}) : std::nullopt;
}

}  // namespace gliss

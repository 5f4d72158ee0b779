#include "ide/builtin_manual.h"

#include <algorithm>

#include "base/static_table.h"
#include "glsl/check/interface/layout_table.h"
#include "ide/builtin_pages.h"
#include "ide/builtins.h"

namespace gliss::ide {
namespace {

using glsl::ImageFeature;
using glsl::ImageOperation;

// Takes what stands before `separator` off the text, and the separator too.
std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + separator.size(), text.size()));
  return taken;
}

std::string_view without_vendor(std::string_view name) {
  for (const std::string_view vendor : {"EXT", "NV", "ARB", "AMD", "QCOM", "ARM", "OES", "_OVR"}) {
    if (name.ends_with(vendor)) {
      return name.substr(0, name.size() - vendor.size());
    }
  }
  return name;
}

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

// "WorldRayOrigin" gives "world ray origin", and "Mul" gives "product". Initials stay as they are.
std::string in_words(std::string_view part) {
  struct Row {
    InlineText<15> word;
    InlineText<15> meaning;
  };
  static constexpr Row kMeanings[] = {
      {"Add", "sum"},         {"Mul", "product"},         {"Min", "minimum"},
      {"Max", "maximum"},     {"And", "bitwise AND"},     {"Or", "bitwise OR"},
      {"Xor", "bitwise XOR"}, {"Subtract", "difference"},
  };
  for (const Row& row : kMeanings) {
    if (part == row.word.view()) {
      return std::string(row.meaning.view());
    }
  }
  std::string words;
  for (size_t index = 0; index < part.size(); ++index) {
    const bool starts_word =
        is_capital(part[index]) && index + 1 < part.size() && part[index + 1] >= 'a';
    const bool follows_word = is_capital(part[index]) && index > 0 && part[index - 1] >= 'a';
    words += index > 0 && (starts_word || follows_word) ? " " : "";
    words += starts_word ? static_cast<char>(part[index] - 'A' + 'a') : part[index];
  }
  return words;
}

std::string_view operation_text(ImageOperation operation) {
  switch (operation) {
    case ImageOperation::Sample:
      return "Samples the texture at P";
    case ImageOperation::Gather:
      return "Gathers one component from each of four texels around P, without filtering";
    case ImageOperation::Footprint:
      return "Finds which texels a sample at P would read";
    case ImageOperation::QueryLod:
      return "Gives the mipmap level that a sample at P would read, and the computed level of "
             "detail";
    case ImageOperation::Fetch:
      return "Reads the one texel at the integer coordinate P, without filtering";
    case ImageOperation::FetchFragment:
      return "Reads one stored fragment of a compressed multisampled pixel";
    case ImageOperation::FetchFragmentMask:
      return "Reads which stored fragment each sample of a multisampled pixel has";
    case ImageOperation::TextureSize:
    case ImageOperation::ImageSize:
      return "Gives the size in texels, and the number of layers of an array";
    case ImageOperation::TextureSamples:
    case ImageOperation::ImageSamples:
      return "Gives the number of samples in each texel";
    case ImageOperation::Levels:
      return "Gives the number of mipmap levels that can be read";
    case ImageOperation::Load:
      return "Reads one texel";
    case ImageOperation::Store:
      break;
  }
  return "Writes one texel";
}

// The several hundred texture functions differ only in the features that their rows list.
std::string access_summary(glsl::ImageAccess access) {
  struct Row {
    ImageFeature feature;
    InlineText<63> clause;
  };
  static constexpr Row kClauses[] = {
      {ImageFeature::Proj, ", after dividing P by its last component"},
      {ImageFeature::Lod, ", at the given level of detail"},
      {ImageFeature::Grad, ", with the given derivatives"},
      {ImageFeature::Offset, ", moved by a whole number of texels"},
      {ImageFeature::Offsets, ", each moved by its own offset"},
      {ImageFeature::Clamp, ", at a level of detail no lower than lodClamp"},
      {ImageFeature::Sparse, ", and returns a code that says whether the texels are resident"},
  };
  std::string sentence(operation_text(access.operation));
  for (const Row& row : kClauses) {
    sentence += access.features.has(row.feature) ? row.clause.view() : "";
  }
  return sentence + ".";
}

}  // namespace

BuiltinManual::BuiltinManual() {
  for (const std::string_view page : builtin_pages()) {
    read_page(page);
  }
}

void BuiltinManual::read_page(std::string_view page) {
  while (!page.empty()) {
    std::string_view sentence = take_until(page, "\n");
    const std::string_view head = take_until(sentence, ": ");
    std::string_view names = head.substr(0, head.find('('));
    const std::string_view lists = head.substr(names.size());
    while (!names.empty()) {
      std::string_view suffix = take_until(names, " ");
      const bool has_star = suffix.find('*') != std::string_view::npos;
      const std::string_view prefix = take_until(suffix, "*");
      entries_.push_back({prefix, suffix, has_star, lists, sentence});
    }
  }
}

const BuiltinManual::Entry* BuiltinManual::find(std::string_view name) const {
  const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return entry.has_star ? name.starts_with(entry.prefix) &&
                                name.substr(entry.prefix.size()).ends_with(entry.suffix)
                          : name == entry.prefix;
  });
  return found != entries_.end() ? &*found : nullptr;
}

std::string BuiltinManual::summary(std::string_view name) const {
  const std::string_view stem = without_vendor(name);
  if (const Entry* entry = find(stem)) {
    std::string sentence(entry->sentence);
    if (const size_t gap = sentence.find("{}"); gap != std::string::npos) {
      const size_t fixed = entry->prefix.size() + entry->suffix.size();
      sentence.replace(gap, 2, in_words(stem.substr(entry->prefix.size(), stem.size() - fixed)));
    }
    return sentence;
  }
  const std::vector<const glsl::BuiltinFunction*> rows = builtin_rows(name);
  const bool is_access = !rows.empty() && rows[0]->action.kind == glsl::ActionKind::Image;
  return is_access ? access_summary(rows[0]->action.image) : "";
}

std::string BuiltinManual::layout_summary(std::string_view name) const {
  const std::span<const glsl::LayoutRow> rows = glsl::find_layout_rows(name);
  if (!rows.empty() && rows[0].action == glsl::LayoutAction::Format) {
    return "The format of the image's texels.";
  }
  return rows.empty() ? "" : summary(format("layout.{}", name));
}

std::vector<std::string_view> BuiltinManual::parameter_names(std::string_view name,
                                                             size_t count) const {
  const Entry* entry = find(without_vendor(name));
  std::vector<std::string_view> names;
  std::string_view lists = entry != nullptr ? entry->parameter_lists : "";
  while (!lists.empty() && names.size() != count) {
    take_until(lists, "(");
    names.clear();
    for (std::string_view list = take_until(lists, ")"); !list.empty();) {
      names.push_back(take_until(list, ", "));
    }
  }
  return names;
}

}  // namespace gliss::ide

#include "cli/jobs/variants.h"

#include <algorithm>
#include <set>
#include <utility>

#include "cli/error.h"
#include "cli/text_outputs.h"

namespace gliss::cli {
namespace {

constexpr size_t kMaxVariantsListed = 16;

// As in a macro's arguments, a comma in parentheses belongs to its value: "vec2(0,1),vec2(1,0)".
std::vector<std::string> split_values(std::string_view list) {
  std::vector<std::string> values(1);
  int depth = 0;
  for (const char byte : list) {
    depth += int{byte == '('} - int{byte == ')'};
    if (depth < 0) {
      break;
    }
    if (byte == ',' && depth == 0) {
      values.emplace_back();
    } else {
      values.back() += byte;
    }
  }
  if (depth != 0) {
    fail("the parentheses of '{}' do not match", list);
  }
  // "2, 4" means what "2,4" does, also in a file's name.
  for (std::string& value : values) {
    value.erase(value.find_last_not_of(" \t") + 1);
    value.erase(0, value.find_first_not_of(" \t"));
  }
  return values;
}

// The NAME of a {NAME} at the start of the text, or nothing.
std::string_view leading_placeholder(std::string_view text) {
  const size_t end = text.starts_with('{') ? text.find('}') : std::string_view::npos;
  const std::string_view name = end != std::string_view::npos ? text.substr(1, end - 1) : "";
  return is_identifier(name) ? name : "";
}

std::string join(std::span<const std::string> items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) {
    text.append(&item == items.data() ? "" : separator).append(item);
  }
  return text;
}

}  // namespace

bool VariedMacro::is_in(std::string_view pattern) const {
  return pattern.find("{" + name + "}") != std::string_view::npos;
}

void Variants::add(std::string_view text) {
  const size_t equals = text.find('=');
  VariedMacro macro{.name = std::string(text.substr(0, equals)),
                    .is_switch = equals == std::string_view::npos};
  if (!is_identifier(macro.name)) {
    fail("'--vary' needs NAME=a,b,c or NAME, but got '{}'", text);
  }
  if (std::ranges::find(macros_, macro.name, &VariedMacro::name) != macros_.end()) {
    fail("'--vary' names '{}' twice", macro.name);
  }
  macro.values = split_values(macro.is_switch ? "0,1" : text.substr(equals + 1));
  if (macro.values.size() > kMaxVariants / count_) {
    fail("with '{}' there would be {} variants, and the limit is {}", macro.name,
         uint64_t{count_} * macro.values.size(), kMaxVariants);
  }
  std::set<std::string_view> seen;
  for (const std::string& value : macro.values) {
    if (!seen.insert(value).second) {
      fail("'--vary' gives '{}' the value '{}' twice", macro.name, value);
    }
  }
  count_ *= macro.values.size();
  macros_.push_back(std::move(macro));
}

std::vector<size_t> Variants::choices(size_t variant) const {
  std::vector<size_t> positions(macros_.size());
  for (size_t index = macros_.size(); index-- > 0;) {
    positions[index] = variant % macros_[index].values.size();
    variant /= macros_[index].values.size();
  }
  return positions;
}

void Variants::define(size_t variant, std::vector<Macro>& macros) const {
  const std::vector<size_t> chosen = choices(variant);
  for (size_t index = 0; index < macros_.size(); ++index) {
    const VariedMacro& macro = macros_[index];
    macros.push_back({macro.name, macro.values[chosen[index]]});
    if (macro.is_switch && chosen[index] == 0) {
      macros.back().value.reset();
    }
  }
}

std::string Variants::expand(std::string_view pattern, size_t variant) const {
  return empty() ? std::string(pattern) : substitute(pattern, choices(variant));
}

std::string Variants::without_macros(std::string_view pattern) const {
  return substitute(pattern, {});
}

std::string Variants::substitute(std::string_view pattern, std::span<const size_t> chosen) const {
  std::string text;
  while (!pattern.empty()) {
    const auto macro = std::ranges::find(macros_, leading_placeholder(pattern), &VariedMacro::name);
    if (macro != macros_.end()) {
      if (!chosen.empty()) {
        text += macro->values[chosen[static_cast<size_t>(macro - macros_.begin())]];
      }
      pattern.remove_prefix(pattern.find('}') + 1);
    } else {
      text += pattern.front();
      pattern.remove_prefix(1);
    }
  }
  return text;
}

std::string Variants::missing_from(std::string_view pattern) const {
  std::string missing;
  for (const VariedMacro& macro : macros_) {
    missing += macro.is_in(pattern) ? "" : ".{" + macro.name + "}";
  }
  return missing;
}

void Variants::check_pattern(std::string_view pattern) const {
  for (size_t at = 0; !empty() && at < pattern.size(); ++at) {
    const std::string_view name = leading_placeholder(pattern.substr(at));
    if (name.empty()) {
      continue;
    }
    const auto macro = std::ranges::find(macros_, name, &VariedMacro::name);
    if (macro == macros_.end()) {
      fail("'{}' has {{{}}}, but no '--vary' names that macro", pattern, name);
    }
    for (const std::string& value : macro->values) {
      if (value.find_first_of("/\\") != std::string::npos || value == "..") {
        fail("the value '{}' of '{}' cannot be part of a file's name", value, name);
      }
    }
  }
}

std::string Variants::label(size_t variant) const {
  const std::vector<size_t> chosen = choices(variant);
  std::vector<std::string> values;
  for (size_t index = 0; index < macros_.size(); ++index) {
    values.push_back(macros_[index].values[chosen[index]]);
  }
  return join(values, "_");
}

std::string Variants::describe(std::span<const size_t> variants) const {
  if (variants.size() == count_ && count_ > 1) {
    return gliss::format("in all {} variants", count_);
  }
  std::vector<std::set<size_t>> used(macros_.size());
  std::vector<std::string> listed;
  for (const size_t variant : variants) {
    const std::vector<size_t> chosen = choices(variant);
    std::vector<std::string> settings;
    for (size_t index = 0; index < macros_.size(); ++index) {
      used[index].insert(chosen[index]);
      settings.push_back(macros_[index].name + "=" + macros_[index].values[chosen[index]]);
    }
    if (listed.size() < kMaxVariantsListed) {
      listed.push_back(join(settings, " "));
    }
  }
  if (variants.size() == 1) {
    return "in the variant " + listed.front();
  }
  // Mostly a few macros are to blame, whatever the others are. Then they say it all.
  size_t combinations = 1;
  std::vector<std::string> conditions;
  for (size_t index = 0; index < macros_.size(); ++index) {
    combinations *= used[index].size();
    std::vector<std::string> values;
    for (const size_t position : used[index]) {
      values.push_back(macros_[index].values[position]);
    }
    if (values.size() < macros_[index].values.size()) {
      conditions.push_back(macros_[index].name + "=" + join(values, ","));
    }
  }
  if (combinations == variants.size()) {
    return gliss::format("in the {} variants with {}", combinations, join(conditions, " and "));
  }
  if (listed.size() < variants.size()) {
    listed.push_back(gliss::format("and {} more", variants.size() - listed.size()));
  }
  return gliss::format("in {} of {} variants: {}", variants.size(), count_, join(listed, "; "));
}

}  // namespace gliss::cli

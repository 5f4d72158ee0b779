#include "cli/lsp/include_graph.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "cli/lsp/guess.h"
#include "cli/lsp/paths.h"

namespace gliss::cli::lsp {
namespace {

// An editor may be opened on a home folder.
constexpr size_t kMostEntries = 200'000;

bool is_only_glsl(std::string_view name) {
  return stage_by_extension(name) || name.ends_with(".glsl") || name.ends_with(".glslh") ||
         name.ends_with(".glsli");
}

std::set<std::string, std::less<>> included_names(std::string_view text) {
  std::set<std::string, std::less<>> names;
  for (std::string_view line : directive_lines(text, "include")) {
    line.remove_prefix(line.find_first_of("\"<") + 1);
    names.emplace(file_name_of(line.substr(0, line.find_first_of("\">"))));
  }
  return names;
}

}  // namespace

bool may_be_shader_text(std::string_view name) {
  return is_only_glsl(name) || name.ends_with(".h") || name.ends_with(".inc");
}

void IncludeGraph::list_folder(const std::string& folder, std::set<std::string>& names,
                               const std::function<void()>& checkpoint) {
  namespace fs = std::filesystem;
  std::error_code error;
  size_t count = 0;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error)) {
    checkpoint();
    if (++count > kMostEntries) {
      is_complete_ = false;
      return;
    }
    const std::string path = entry->path().generic_string();
    std::error_code ignored;
    if (file_name_of(path).starts_with('.') || file_name_of(path) == "node_modules") {
      entry.disable_recursion_pending();
    } else if (may_be_shader_text(path)) {
      names.insert(entry->is_symlink(ignored) ? canonical_path(path) : path);
    }
  }
}

void IncludeGraph::update(const Documents& documents, const std::vector<std::string>& folders,
                          const std::vector<std::string>& others,
                          const std::function<void()>& checkpoint) {
  is_complete_ = true;
  std::set<std::string> names(others.begin(), others.end());
  for (const std::string& folder : folders) {
    list_folder(folder, names, checkpoint);
  }
  std::erase_if(nodes_, [&](const auto& node) { return !names.contains(node.first); });
  for (const std::string& name : names) {
    checkpoint();
    const std::optional<FileStamp> stamp =
        documents.find(name) != nullptr ? std::nullopt : stamp_of(name);
    Node& node = nodes_[name];
    if (!stamp || node.stamp != stamp) {
      node = {stamp, included_names(documents.read(name).text)};
    }
  }
}

std::vector<std::string> IncludeGraph::includers_of(const std::string& name) const {
  std::multimap<std::string_view, const std::string*> includers;
  for (const auto& [includer, node] : nodes_) {
    for (const std::string& included : node.included) {
      includers.emplace(included, &includer);
    }
  }
  std::vector<std::string> found = {name};
  std::set<std::string> seen = {name};
  for (size_t next = 0; next < found.size(); ++next) {
    const auto [first, last] = includers.equal_range(file_name_of(found[next]));
    for (auto entry = first; entry != last; ++entry) {
      if (seen.insert(*entry->second).second) {
        found.push_back(*entry->second);
      }
    }
  }
  found.erase(found.begin());
  const auto distance = [&](const std::string& other) {
    return std::pair(name.end() - std::ranges::mismatch(name, other).in1, std::string_view(other));
  };
  std::ranges::sort(found, {}, distance);
  return found;
}

std::vector<std::string> IncludeGraph::shader_files() const {
  std::vector<std::string> found;
  std::multimap<std::string_view, const std::string*> unreached;
  for (const auto& [name, node] : nodes_) {
    if (is_only_glsl(name) || !may_be_shader_text(name) || !node.stamp) {
      found.push_back(name);
    } else {
      unreached.emplace(file_name_of(name), &name);
    }
  }
  for (size_t next = 0; next < found.size(); ++next) {
    for (const std::string& included : nodes_.at(found[next]).included) {
      const auto [first, last] = unreached.equal_range(included);
      for (auto entry = first; entry != last; ++entry) {
        found.push_back(*entry->second);
      }
      unreached.erase(first, last);
    }
  }
  return found;
}

}  // namespace gliss::cli::lsp

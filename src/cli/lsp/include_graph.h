// Which files of a workspace may include which, found without compiling any.
//
// An `#include` is matched to a file by its last part alone, and whatever conditional it is under.
// So the graph has every edge that is spelt out and a few more, and an analysis must confirm each.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/lsp/build_settings.h"
#include "cli/lsp/documents.h"

namespace gliss::cli::lsp {

class IncludeGraph {
 public:
  // Takes the shaders and headers under the folders, and `others`. It reads only those that have
  // changed. `checkpoint` may throw to stop it.
  void update(const Documents& documents, const std::vector<std::string>& folders,
              const std::vector<std::string>& others, const std::function<void()>& checkpoint);

  // False if the folders had too many files to look at them all.
  bool is_complete() const { return is_complete_; }
  // At any depth, the nearest first.
  std::vector<std::string> includers_of(const std::string& name) const;
  // Without those headers that no shader includes, which are most likely of another language.
  std::vector<std::string> shader_files() const;

 private:
  struct Node {
    // Absent for a document that is open.
    std::optional<FileStamp> stamp;
    // Without their folders.
    std::set<std::string, std::less<>> included;
  };

  void list_folder(const std::string& folder, std::set<std::string>& names,
                   const std::function<void()>& checkpoint);

  std::map<std::string, Node> nodes_;
  bool is_complete_ = true;
};

// Whether the name is that of a shader, or of what a shader may include.
bool may_be_shader_text(std::string_view name);

}  // namespace gliss::cli::lsp

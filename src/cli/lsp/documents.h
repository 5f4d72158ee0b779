// The text of each file: the editor's if it has the file open, and otherwise that on disk.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/file_includer.h"

namespace gliss::cli::lsp {

struct Document {
  // As the client spells it, which is how it must get it back.
  std::string uri;
  int64_t version = 0;
  std::string text;
};

// A file is known by its canonical path, and a document that is no file by its URI.
class Documents {
 public:
  static std::string name_of(std::string_view uri);
  static bool is_file(std::string_view name);
  std::string uri_of(const std::string& name) const;

  // Null unless it is open.
  const Document* find(const std::string& name) const;
  FileContents read(const std::string& name) const;

  void add_folder(std::string_view uri);
  void remove_folder(std::string_view uri);
  // The outermost of the workspace's folders that holds the file.
  std::optional<std::string> folder_around(std::string_view name) const;

  std::map<std::string, Document> open;
  // The workspace's folders by their canonical paths, each with the path that the client uses.
  std::map<std::string, std::string> folders;
};

// Finds includes as the compiler does, but in the open documents too, and gives each its one name.
class DocumentIncluder final : public Includer {
 public:
  // `source` is the main file as its command spells it, and `name` its one name.
  DocumentIncluder(const Documents& documents, const IncludeSearch& search, const std::string& name,
                   const std::string& source);

  IncludeResult include(const IncludeRequest& request) override;

 private:
  const IncludeSearch& search_;
  FileCache files_;
  FileIncluder includer_;
  // How the compiler would call each file, since its includes are sought beside that path.
  std::map<std::string, std::string, std::less<>> spellings_;
};

}  // namespace gliss::cli::lsp

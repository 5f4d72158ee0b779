// Analyses each file as its project compiles it, and a header as a shader that includes it sees it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cli/lsp/build_settings.h"
#include "cli/lsp/documents.h"
#include "cli/lsp/include_graph.h"
#include "gliss/analysis.h"

namespace gliss::cli::lsp {

// A file in one shader.
struct View {
  Analysis analysis;
  IncludeSearch search;
};

// As the first of the shaders that reads the file has it.
std::string_view text_in(std::span<const Analysis> shaders, const std::string& file);

class Workspace {
 public:
  // `checkpoint` is called between the files of a long search, and may throw to stop it.
  explicit Workspace(std::function<void()> checkpoint) : checkpoint_(std::move(checkpoint)) {}

  const Documents& documents() const { return documents_; }
  void open(const std::string& name, Document document);
  void close(const std::string& name);
  void change_folders(const std::vector<std::string>& added,
                      const std::vector<std::string>& removed);
  // Any file on disk may be different now.
  void forget_disk();

  // The open documents whose views have changed since the last call.
  std::set<std::string> take_changed() { return std::exchange(changed_, {}); }
  std::vector<std::string> take_settings_errors() { return settings_.take_errors(); }

  View view_of(const std::string& name);
  // Without looking for a shader that includes it.
  View view_alone(const std::string& name, const std::string& text);

  struct Readers {
    std::vector<Analysis> shaders;
    // False if there may be others.
    bool is_complete = true;
  };
  // The shaders that a rename at the cursor concerns, freshly analysed: all that read a file which
  // mentions the same thing, in each way that they are compiled.
  Readers readers_of(Cursor cursor, std::string_view new_name);

  std::vector<std::string> shader_files();

 private:
  enum class Accepted : uint8_t { WholeShaders, AnyFile };

  struct OpenView {
    std::optional<View> view;
    // The shader that it was last seen through, which for most files is the file itself.
    std::string shader;
  };

  void touch(const std::string& name);
  ShaderSettings settings_of(const std::string& name);
  View analyze_as(const std::string& name, const std::string& text, JobSource source) const;
  View analyze_by_guess(const std::string& name, const std::string& text) const;
  std::vector<View> views_of_shader(const std::string& name, size_t most, Accepted accepted);
  std::optional<View> view_through(const std::string& shader, const std::string& header);
  View find_view(const std::string& name, const std::string& last_shader);
  void adopt_headers(const Analysis& shader);
  void update_graph(const std::string& neighbour);
  void add_includers(const std::string& file, std::span<const std::string_view> words,
                     std::set<std::string>& seen, std::vector<Analysis>& shaders);

  std::function<void()> checkpoint_;
  Documents documents_;
  BuildSettings settings_;
  IncludeGraph graph_;
  std::map<std::string, OpenView> views_;
  std::set<std::string> changed_;
};

}  // namespace gliss::cli::lsp

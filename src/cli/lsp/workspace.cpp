#include "cli/lsp/workspace.h"

#include <algorithm>
#include <utility>

#include "base/dialects.h"
#include "cli/lsp/guess.h"
#include "cli/lsp/paths.h"

namespace gliss::cli::lsp {
namespace {

// A build may compile one shader in thousands of ways. What these leave unread is matched by name.
constexpr size_t kMostVariants = 16;

bool reads(const Analysis& analysis, const std::string& name) {
  return std::ranges::count(analysis.files, name) != 0;
}

ptrdiff_t error_count(const Analysis& analysis) {
  return std::ranges::count(analysis.problems, Severity::Error, &Problem::severity);
}

bool is_optional_warning(const Problem& problem) {
  return std::ranges::count(kOptionalWarningNames, problem.name, &OptionalWarningName::name) != 0;
}

bool lacks_include(const Analysis& analysis) {
  return std::ranges::count(analysis.problems, "include-failed", &Problem::name) != 0;
}

// Whether the shader has one of the words in a file that `first` does not read.
bool adds_mention(const Analysis& shader, const Analysis& first,
                  std::span<const std::string_view> words) {
  return std::ranges::any_of(shader.files, [&](const std::string& file) {
    const auto is_written = [&](std::string_view word) {
      return !word.empty() && has_word(analyzed_text(shader, file), word);
    };
    return !reads(first, file) && std::ranges::any_of(words, is_written);
  });
}

}  // namespace

std::string_view text_in(std::span<const Analysis> shaders, const std::string& file) {
  const auto reader =
      std::ranges::find_if(shaders, [&](const Analysis& shader) { return reads(shader, file); });
  return reader != shaders.end() ? analyzed_text(*reader, file) : "";
}

void Workspace::open(const std::string& name, Document document) {
  const bool is_new = documents_.open.insert_or_assign(name, std::move(document)).second;
  if (is_new) {
    settings_.expire();
  }
  views_.try_emplace(name);
  touch(name);
}

void Workspace::close(const std::string& name) {
  documents_.open.erase(name);
  views_.erase(name);
  changed_.erase(name);
  touch(name);
}

void Workspace::touch(const std::string& name) {
  for (auto& [each, open] : views_) {
    if (each == name ||
        (open.view && (reads(open.view->analysis, name) || lacks_include(open.view->analysis)))) {
      open.view.reset();
      changed_.insert(each);
    }
  }
}

void Workspace::change_folders(const std::vector<std::string>& added,
                               const std::vector<std::string>& removed) {
  for (const std::string& uri : removed) {
    documents_.remove_folder(uri);
  }
  for (const std::string& uri : added) {
    documents_.add_folder(uri);
  }
  forget_disk();
}

void Workspace::forget_disk() {
  settings_.expire();
  for (auto& [name, open] : views_) {
    open.view.reset();
    // A header that had no includer gets another search.
    open.shader = open.shader == name ? "" : open.shader;
    changed_.insert(name);
  }
}

ShaderSettings Workspace::settings_of(const std::string& name) {
  return Documents::is_file(name) ? settings_.find(name) : ShaderSettings{};
}

View Workspace::analyze_as(const std::string& name, const std::string& text,
                           JobSource source) const {
  CompileOptions& options = source.options;
  if (!options.stage && !options.fallback_stage) {
    options.fallback_stage = guess_stage(name, text);
  }
  // An editor is where the optional warnings help most, unless the build has made its own choice.
  // They stay warnings, since the build does not fail for those that it never asked for.
  bool others_are_errors = false;
  if (!options.warnings.enabled.any()) {
    options.warnings.enabled = source.wanted_warnings;
    others_are_errors = std::exchange(options.warnings.as_errors, false);
  }
  DocumentIncluder includer(documents_, source.search, name, source.path);
  options.includer = &includer;
  View view = {analyze({name, text}, options), source.search};
  for (Problem& problem : view.analysis.problems) {
    if (others_are_errors && !is_optional_warning(problem)) {
      problem.severity = Severity::Error;
    }
  }
  return view;
}

// Of the ways in which it may be meant, the one with the fewest errors.
View Workspace::analyze_by_guess(const std::string& name, const std::string& text) const {
  JobSource source = {name};
  const std::string root = documents_.folder_around(name).value_or(folder_of(name));
  for (std::string folder = folder_of(name); !folder.empty() && is_under(folder, root);
       folder = folder_of(folder)) {
    source.search.folders.push_back(folder);
    source.search.folders.push_back(path_from(folder, "include"));
  }
  std::optional<View> best;
  for (const CompileOptions& options : guess_options(text)) {
    source.options = options;
    View view = analyze_as(name, text, source);
    if (!best || error_count(view.analysis) < error_count(best->analysis)) {
      best = std::move(view);
    }
    if (error_count(best->analysis) == 0) {
      break;
    }
  }
  return *best;
}

View Workspace::view_alone(const std::string& name, const std::string& text) {
  checkpoint_();
  ShaderSettings settings = settings_of(name);
  if (settings.sources.empty()) {
    return analyze_by_guess(name, text);
  }
  CompileOptions& options = settings.sources[0].options;
  if (!settings.is_listed && looks_like_header(name, text) && !options.default_version &&
      !is_for_opengl(options.dialect)) {
    options.default_version = LanguageVersion{460, Profile::Core};
  }
  return analyze_as(name, text, settings.sources[0]);
}

std::vector<View> Workspace::views_of_shader(const std::string& name, size_t most,
                                             Accepted accepted) {
  const FileContents contents = documents_.read(name);
  const ShaderSettings settings = settings_of(name);
  if (contents.error != 0 || (accepted == Accepted::WholeShaders && !settings.is_listed &&
                              looks_like_header(name, contents.text))) {
    return {};
  }
  std::vector<View> views = {view_alone(name, contents.text)};
  const size_t count = std::min(settings.sources.size(), most);
  for (size_t index = 1; index < count; ++index) {
    checkpoint_();
    views.push_back(
        analyze_as(name, contents.text, settings.sources[index * settings.sources.size() / count]));
  }
  return views;
}

std::optional<View> Workspace::view_through(const std::string& shader, const std::string& header) {
  // Nearly always the first way in which the shader is compiled includes the header.
  for (const size_t most : {size_t{1}, kMostVariants}) {
    for (View& view : views_of_shader(shader, most, Accepted::WholeShaders)) {
      if (reads(view.analysis, header)) {
        return std::move(view);
      }
    }
  }
  return std::nullopt;
}

void Workspace::update_graph(const std::string& neighbour) {
  std::vector<std::string> folders;
  for (const auto& [folder, spelling] : documents_.folders) {
    folders.push_back(folder);
  }
  std::vector<std::string> others;
  for (const auto& [name, document] : documents_.open) {
    others.push_back(name);
  }
  if (!neighbour.empty() && Documents::is_file(neighbour)) {
    const std::vector<std::string> listed = settings_.listed_shaders(neighbour);
    others.insert(others.end(), listed.begin(), listed.end());
    if (!documents_.folder_around(neighbour)) {
      folders.push_back(folder_of(neighbour));
    }
  }
  graph_.update(documents_, folders, others, checkpoint_);
}

// A header is seen through the shader that it was seen through before, or else through one that is
// open, since that is the one being worked on, or else through the nearest.
View Workspace::find_view(const std::string& name, const std::string& last_shader) {
  const std::string text = documents_.read(name).text;
  if (!Documents::is_file(name) || !looks_like_header(name, text) || settings_of(name).is_listed) {
    return view_alone(name, text);
  }
  std::vector<std::string> candidates;
  if (!last_shader.empty() && last_shader != name) {
    candidates.push_back(last_shader);
  }
  for (const auto& [other, open] : views_) {
    if (other != name && open.view && reads(open.view->analysis, name)) {
      candidates.push_back(open.view->analysis.files[0]);
    }
  }
  for (const std::string& shader : candidates) {
    if (std::optional<View> view = view_through(shader, name)) {
      return *view;
    }
  }
  // A search that found nothing is not repeated for each keystroke.
  if (last_shader != name) {
    update_graph(name);
    for (const std::string& shader : graph_.includers_of(name)) {
      if (std::optional<View> view = view_through(shader, name)) {
        return *view;
      }
    }
  }
  return view_alone(name, text);
}

// An open header that had no includer has one now.
void Workspace::adopt_headers(const Analysis& shader) {
  if (looks_like_header(shader.files[0], analyzed_text(shader, shader.files[0]))) {
    return;
  }
  for (const std::string& file : std::span(shader.files).subspan(1)) {
    if (const auto header = views_.find(file);
        header != views_.end() && header->second.shader == file) {
      header->second = {.shader = shader.files[0]};
      changed_.insert(file);
    }
  }
}

View Workspace::view_of(const std::string& name) {
  const auto entry = views_.find(name);
  if (entry == views_.end()) {
    return find_view(name, "");
  }
  OpenView& open = entry->second;
  if (!open.view) {
    open.view = find_view(name, open.shader);
    open.shader = open.view->analysis.files[0];
    adopt_headers(open.view->analysis);
  }
  return *open.view;
}

// Whole shaders come first. A header counts by itself only if none of them reads it.
void Workspace::add_includers(const std::string& file, std::span<const std::string_view> words,
                              std::set<std::string>& seen, std::vector<Analysis>& shaders) {
  const std::vector<std::string> includers = graph_.includers_of(file);
  for (const Accepted accepted : {Accepted::WholeShaders, Accepted::AnyFile}) {
    for (const std::string& includer : includers) {
      if (seen.contains(includer)) {
        continue;
      }
      for (View& view : views_of_shader(includer, kMostVariants, accepted)) {
        seen.insert(view.analysis.files.begin(), view.analysis.files.end());
        if (adds_mention(view.analysis, shaders[0], words)) {
          shaders.push_back(std::move(view.analysis));
        }
      }
    }
  }
}

Workspace::Readers Workspace::readers_of(Cursor cursor, std::string_view new_name) {
  const std::string file(cursor.file);
  const View own = view_of(file);
  Readers readers;
  for (View& view : views_of_shader(own.analysis.files[0], kMostVariants, Accepted::AnyFile)) {
    readers.shaders.push_back(std::move(view.analysis));
  }
  std::set<std::string> seen = {own.analysis.files[0]};
  std::set<std::string> searched;
  bool has_graph = false;
  // A further shader may tie the name to further files.
  for (size_t known = 0; known != readers.shaders.size();) {
    known = readers.shaders.size();
    for (const Reference& reference : find_references(readers.shaders, cursor)) {
      const auto& [mentioning, bytes] = reference.range;
      if (!searched.insert(mentioning).second) {
        continue;
      }
      const std::string_view text = text_in(readers.shaders, mentioning);
      // A second `#version` is an error, so nothing includes a file that has one.
      if (!directive_lines(text, "version").empty()) {
        continue;
      }
      if (!std::exchange(has_graph, true)) {
        update_graph(file);
        readers.is_complete = graph_.is_complete();
      }
      const std::string_view words[] = {text.substr(bytes.begin, bytes.end - bytes.begin),
                                        new_name};
      add_includers(mentioning, words, seen, readers.shaders);
    }
  }
  return readers;
}

std::vector<std::string> Workspace::shader_files() {
  update_graph("");
  return graph_.shader_files();
}

}  // namespace gliss::cli::lsp

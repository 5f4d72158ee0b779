// What an editor shows while its user types: completions, and the signature of a call.

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/format.h"
#include "cli/lsp/include_graph.h"
#include "cli/lsp/paths.h"
#include "cli/lsp/requests.h"

namespace gliss::cli::lsp {
namespace {

// Past this, the list is cut to what matches the word, and asked for again at each keystroke.
constexpr size_t kMostCompletions = 3000;

// The protocol's CompletionItemKind.
enum class ItemKind : uint8_t {
  Function = 3,
  Field = 5,
  Variable = 6,
  Class = 7,
  Interface = 8,
  Module = 9,
  Property = 10,
  Keyword = 14,
  File = 17,
  Folder = 19,
  Constant = 21,
  Struct = 22,
};

ItemKind item_kind(NameKind kind, const ClientCapabilities& client) {
  switch (kind) {
    case NameKind::Variable:
    case NameKind::Parameter:
      return ItemKind::Variable;
    case NameKind::Constant:
    case NameKind::Macro:
      return client.takes_later_completion_kinds ? ItemKind::Constant : ItemKind::Variable;
    case NameKind::Member:
    case NameKind::Swizzle:
      return ItemKind::Field;
    case NameKind::Function:
      return ItemKind::Function;
    case NameKind::Struct:
      return client.takes_later_completion_kinds ? ItemKind::Struct : ItemKind::Class;
    case NameKind::Block:
      return ItemKind::Interface;
    case NameKind::Type:
      return ItemKind::Class;
    case NameKind::Layout:
      return ItemKind::Property;
    case NameKind::Extension:
      return ItemKind::Module;
    case NameKind::Keyword:
      break;
  }
  return ItemKind::Keyword;
}

Json path_items(const Request& request, const Asked& asked, const Completions& completions) {
  const IncludeSearch& search = asked.view.search;
  std::vector<std::string> folders;
  if (!completions.include->angled && Documents::is_file(asked.name)) {
    folders.push_back(folder_of(asked.name));
  }
  for (const std::string& folder : search.folders) {
    folders.push_back(path_from(search.working_folder, folder));
  }
  // Each name, and whether it is a folder's.
  std::map<std::string, bool> names;
  for (const std::string& folder : folders) {
    std::error_code error;
    for (std::filesystem::directory_iterator
             entry(path_from(folder, completions.include->folder), error),
         end;
         !error && entry != end && names.size() < kMostCompletions; entry.increment(error)) {
      const std::string name = entry->path().filename().string();
      std::error_code ignored;
      const bool is_folder = entry->is_directory(ignored);
      if (!name.starts_with('.') && (is_folder || may_be_shader_text(name)) &&
          entry->path() != asked.name) {
        names.emplace(name, is_folder);
      }
    }
  }
  Json items = Json::array();
  for (const auto& [name, is_folder] : names) {
    const bool shows_folder = is_folder && request.client.takes_later_completion_kinds;
    items.push_back(
        {{"label", is_folder ? name + "/" : name},
         {"kind", static_cast<int>(shows_folder ? ItemKind::Folder : ItemKind::File)},
         {"textEdit", {{"range", asked.lines.range(completions.word)}, {"newText", name}}}});
  }
  return items;
}

// Most of the characters that open the list in some places are operators everywhere else.
bool is_false_trigger(const Json& params, const Completions& completions) {
  const Json& trigger = member_at(params, "/context/triggerCharacter");
  const bool is_layout =
      !completions.items.empty() && completions.items[0].kind == NameKind::Layout;
  return trigger.is_string() && trigger != "." && trigger != "#" && !is_layout;
}

}  // namespace

Json answer_completion(const Request& request) {
  const Asked asked(request);
  const Cursor cursor = asked.cursor();
  Completions completions = complete(asked.view.analysis, cursor);
  if (completions.include) {
    return {{"isIncomplete", false}, {"items", path_items(request, asked, completions)}};
  }
  std::vector<Completion>& found = completions.items;
  if (is_false_trigger(request.params, completions)) {
    found.clear();
  }
  // Which swizzles are offered depends on what has been typed.
  const bool is_incomplete =
      found.size() > kMostCompletions || (!found.empty() && found[0].kind == NameKind::Swizzle);
  if (found.size() > kMostCompletions) {
    const std::string_view typed =
        analyzed_text(asked.view.analysis, asked.name)
            .substr(completions.word.begin, cursor.offset - completions.word.begin);
    std::erase_if(found, [&](const Completion& each) { return !each.name.starts_with(typed); });
    found.resize(std::min(found.size(), kMostCompletions));
  }
  Json items = Json::array();
  for (Completion& each : found) {
    Json item = {{"label", std::move(each.name)},
                 {"kind", static_cast<int>(item_kind(each.kind, request.client))},
                 {"sortText", format("{:04}", items.size())}};
    if (!each.detail.empty()) {
      item["detail"] = std::move(each.detail);
    }
    if (!each.documentation.empty()) {
      item["documentation"] = {{"kind", "plaintext"}, {"value", std::move(each.documentation)}};
    }
    items.push_back(std::move(item));
  }
  return {{"isIncomplete", is_incomplete}, {"items", std::move(items)}};
}

Json answer_signature_help(const Request& request) {
  const Asked asked(request);
  const std::optional<SignatureHelp> help = signature_help(asked.view.analysis, asked.cursor());
  if (!help) {
    return nullptr;
  }
  Json signatures = Json::array();
  for (const CallSignature& signature : help->signatures) {
    Json parameters = Json::array();
    // A signature is ASCII, so its offsets are the same in every encoding.
    for (const auto [begin, end] : signature.parameters) {
      parameters.push_back({{"label", request.client.takes_parameter_offsets
                                          ? Json::array({begin, end})
                                          : Json(signature.text.substr(begin, end - begin))}});
    }
    signatures.push_back({{"label", signature.text}, {"parameters", std::move(parameters)}});
    if (!signature.documentation.empty()) {
      signatures.back()["documentation"] = {{"kind", "plaintext"},
                                            {"value", signature.documentation}};
    }
  }
  return {{"signatures", std::move(signatures)},
          {"activeSignature", help->active_signature},
          {"activeParameter", help->active_parameter}};
}

}  // namespace gliss::cli::lsp

// A hover as Markdown or as plain text. Whatever a user's comment holds, it stays text.

#include <algorithm>
#include <string>
#include <string_view>

#include "cli/lsp/requests.h"

namespace gliss::cli::lsp {
namespace {

bool is_letter_or_digit(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9');
}

// CommonMark lets a backslash precede any punctuation. Some editors show the backslash, so it goes
// only where the character could mean something.
bool needs_escape(std::string_view line, size_t index) {
  const char byte = line[index];
  const char before = index > 0 ? line[index - 1] : '\n';
  const char after = index + 1 < line.size() ? line[index + 1] : '\n';
  switch (byte) {
    case '\\':
    case '`':
    case '[':
    case ']':
    case '<':
    case '&':
    case '~':
    case '|':
    case '$':
    case '@':
      return true;
    case '_':
      return !is_letter_or_digit(before) || !is_letter_or_digit(after);
    case '*':
      return before != ' ' || after != ' ';
    // A heading, a quotation, a list or a rule.
    case '#':
    case '>':
    case '-':
    case '+':
    case '=':
      return index == 0;
    // A numbered list, or an address that would become a link.
    case '.':
    case ')':
      return (index > 0 && index <= 9 && line.find_first_not_of("0123456789") == index) ||
             line.substr(0, index).ends_with("www");
    case ':':
      return after == '/';
    default:
      return false;
  }
}

std::string markdown_text(std::string_view text) {
  std::string markdown;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    // Indented, it would be a block of code.
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    for (size_t index = 0; index < line.size(); ++index) {
      markdown.append(needs_escape(line, index) ? "\\" : "").push_back(line[index]);
    }
    markdown += text.empty() ? "" : "  \n";
  }
  return markdown;
}

// The fence is longer than any run of backticks in the code.
std::string markdown_code(std::string_view code) {
  std::string fence = "```";
  while (code.find(fence) != std::string_view::npos) {
    fence += '`';
  }
  return fence + "glsl\n" + std::string(code) + "\n" + fence;
}

}  // namespace

Json answer_hover(const Request& request) {
  const Asked asked(request);
  const std::optional<Hover> about = hover(asked.view.analysis, asked.cursor());
  if (!about) {
    return nullptr;
  }
  const bool is_markdown = request.client.takes_markdown_hover;
  std::string value;
  const auto add = [&](const std::string& part, std::string (*to_markdown)(std::string_view)) {
    if (!part.empty()) {
      value.append(value.empty() ? "" : "\n\n").append(is_markdown ? to_markdown(part) : part);
    }
  };
  // A long list of overloads would push the rest out of sight.
  const bool is_long = std::ranges::count(about->declaration, '\n') > 3;
  add(is_long ? about->documentation : "", markdown_text);
  add(about->declaration, markdown_code);
  add(about->expansion.empty() ? "" : "Expands to:", markdown_text);
  add(about->expansion, markdown_code);
  add(is_long ? "" : about->documentation, markdown_text);
  std::string facts;
  for (const std::string& fact : about->facts) {
    facts.append(facts.empty() ? "" : " ").append(fact);
  }
  add(facts, markdown_text);
  return {{"contents", {{"kind", is_markdown ? "markdown" : "plaintext"}, {"value", value}}},
          {"range", asked.lines.range(about->word)}};
}

}  // namespace gliss::cli::lsp

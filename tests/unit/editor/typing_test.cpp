// Types shaders in and deletes them again, a piece at a time, with requests at random places.

#include <algorithm>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "unit/editor/editor.h"
#include "unit/editor/sample_shaders.h"

namespace gliss::test {
namespace {

constexpr int kPieces = 12;
constexpr int kRequestsPerEdit = 3;

constexpr const char* kTypingMethods[] = {
    "completion",         "signatureHelp",     "hover",         "definition",
    "references",         "documentHighlight", "prepareRename", "rename",
    "codeAction",         "documentSymbol",    "foldingRange",  "inlayHint",
    "semanticTokens/full"};

class Typist {
 public:
  Typist(const SampleShader& shader, std::mt19937& random) : name_(shader.name), random_(random) {
    for (const auto& [name, text] : shader.files) {
      editor_.folder.write(name, text);
    }
    std::vector<std::string> command = {"gliss", "-Wall", name_};
    command.insert(command.begin() + 2, shader.flags.begin(), shader.flags.end());
    const Json entry = {
        {"directory", editor_.folder.path()}, {"file", name_}, {"arguments", command}};
    editor_.folder.write("compile_commands.json", Json::array({entry}).dump());
    editor_.initialize(
        Json::parse(R"({"textDocument": {"hover": {"contentFormat": ["markdown"]}}})"));
  }

  // The pieces go in in a random order, so there is broken text both before and after the cursor.
  void type_and_delete(const std::string& whole) {
    editor_.open(name_, whole);
    const Json expected = editor_.diagnostics(name_);
    editor_.replace_text(name_, "");
    std::vector<size_t> cuts = {0, whole.size()};
    std::vector<size_t> order;
    for (size_t piece = 0; piece < kPieces; ++piece) {
      order.push_back(piece);
      cuts.push_back(random_offset(whole, 0, whole.size()));
    }
    cuts.pop_back();
    std::ranges::sort(cuts);
    std::vector<size_t> sizes(kPieces);
    for (const bool is_typing : {true, false}) {
      // Without the `#version` of the first piece, little else would be read.
      std::shuffle(order.begin() + (is_typing ? 1 : 0), order.end() - (is_typing ? 0 : 1), random_);
      for (const size_t piece : order) {
        size_t begin = 0;
        for (size_t earlier = 0; earlier < piece; ++earlier) {
          begin += sizes[earlier];
        }
        const std::string text =
            is_typing ? whole.substr(cuts[piece], cuts[piece + 1] - cuts[piece]) : "";
        edit(begin, begin + std::exchange(sizes[piece], text.size()), text);
        ask_around(begin + text.size());
      }
      if (is_typing) {
        ASSERT_EQ(text_, whole);
        EXPECT_EQ(editor_.diagnostics(name_), expected);
      }
      std::ranges::reverse(order);
    }
    EXPECT_EQ(editor_.messages("window/logMessage"), std::vector<Json>());
  }

 private:
  // An editor never splits a character, nor a CR from its LF.
  size_t random_offset(const std::string& text, size_t low, size_t high) {
    size_t offset = low + random_() % (high - low + 1);
    while (offset > 0 && ((text[offset] & 0xC0) == 0x80 || text[offset - 1] == '\r')) {
      --offset;
    }
    return offset;
  }

  Json range_of(size_t begin, size_t end) const {
    return {{"start", position_of(text_, begin)}, {"end", position_of(text_, end)}};
  }

  void edit(size_t begin, size_t end, const std::string& text) {
    const Json change = {{"range", range_of(begin, end)}, {"text", text}};
    editor_.notify("textDocument/didChange",
                   {{"textDocument", {{"uri", editor_.uri(name_)}, {"version", ++version_}}},
                    {"contentChanges", Json::array({change})}});
    text_.replace(begin, end - begin, text);
  }

  void ask_around(size_t cursor) {
    for (int count = 0; count < kRequestsPerEdit; ++count) {
      const std::string method = kTypingMethods[random_() % std::size(kTypingMethods)];
      const size_t offset = count == 0 ? cursor : random_offset(text_, 0, text_.size());
      const Json response = editor_.request("textDocument/" + method,
                                            {{"textDocument", {{"uri", editor_.uri(name_)}}},
                                             {"position", position_of(text_, offset)},
                                             {"range", range_of(0, offset)},
                                             {"newName", "brand_new"}});
      const bool is_refusal = response.contains("error") && method.ends_with("ename") &&
                              response["error"]["code"] == cli::lsp::ErrorCode::RequestFailed;
      ASSERT_TRUE(response.contains("result") || is_refusal)
          << method << " at " << offset << " gave " << response.dump() << " for\n"
          << text_;
    }
  }

  Editor editor_;
  std::string name_;
  std::string text_;
  std::mt19937& random_;
  int version_ = 1000;
};

TEST(Typing, EveryRequestGetsAnAnswer) {
  std::mt19937 random(sample_seed());
  for (const SampleShader& shader : sample_shaders(12)) {
    SCOPED_TRACE(shader.id);
    // What an editor shows of a file that is not UTF-8.
    const Json text = Json::parse(
        Json(shader.files.at(shader.name)).dump(-1, ' ', false, Json::error_handler_t::replace));
    Typist(shader, random).type_and_delete(text);
  }
}

}  // namespace
}  // namespace gliss::test

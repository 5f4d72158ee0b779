// The server against the Language Server Protocol 3.17: its life, its errors, and its positions.

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/command.h"
#include "unit/editor/editor.h"

namespace gliss::test {
namespace {

using Names = std::vector<std::string>;

constexpr const char* kSmallShader =
    "#version 450\nfloat gain = 2.0;\nvoid main() { gain *= gain; }\n";

int error_code(const Json& response) { return response.value("/error/code"_json_pointer, 0); }

TEST(Protocol, RequestsWaitForInitializeAndEndWithShutdown) {
  Editor editor;
  editor.open("early.frag", "dropped");
  EXPECT_EQ(error_code(editor.request("shutdown", nullptr)), -32002);
  EXPECT_EQ(editor.initialize()["positionEncoding"], "utf-16");
  EXPECT_TRUE(editor.messages("textDocument/publishDiagnostics").empty());
  EXPECT_EQ(error_code(editor.request("initialize", Json::object())), -32600);
  EXPECT_EQ(error_code(editor.request("textDocument/formatting", Json::object())), -32601);
  EXPECT_TRUE(editor.request("shutdown", nullptr).at("result").is_null());
  EXPECT_EQ(error_code(editor.request("workspace/symbol", {{"query", ""}})), -32600);
  editor.notify("exit", nullptr);
  EXPECT_EQ(editor.finish(), 0);
}

TEST(Protocol, TheCommandExitsWithOneUnlessItWasShutDown) {
  const std::string start =
      framed(R"({"jsonrpc":"2.0","id":"a","method":"initialize","params":{}})");
  const std::string shutdown = framed(R"({"jsonrpc":"2.0","id":2,"method":"shutdown"})");
  const std::string exit = framed(R"({"jsonrpc":"2.0","method":"exit"})");
  const ProcessResult clean =
      run_process({GLISS_COMMAND, "lsp", "--stdio"}, ".", start + shutdown + exit);
  EXPECT_EQ(clean.status, 0);
  EXPECT_TRUE(contains(clean.out, R"("id":"a")"));
  EXPECT_EQ(run_process({GLISS_COMMAND, "lsp"}, ".", start + exit).status, 1);
  EXPECT_EQ(run_process({GLISS_COMMAND, "lsp"}, ".", start + "Content-Length: 90\r\n\r\n{").status,
            1);
  EXPECT_TRUE(contains(run_process({GLISS_COMMAND, "lsp", "a.frag"}).err, "takes no files"));
}

TEST(Protocol, AMalformedMessageGetsAnErrorAndTheNextAnAnswer) {
  const std::pair<std::string, int> messages[] = {
      {framed("{\"id\": 1"), -32700},
      {framed("\"\xFF\""), -32700},
      {framed(""), -32700},
      {framed(std::string(100'000, '[') + std::string(100'000, ']')), -32700},
      {"Content-Type: text\r\n\r\n{}", -32700},
      {"Content-Length: -5\r\n\r\n", -32700},
      {"Content-Length: 99999999999\r\n\r\n{}", -32700},
      {framed("[]"), -32600},
      {framed("7"), -32600},
      {framed(R"({"method": 7})"), -32600},
      {framed(R"({"id": [], "method": "shutdown"})"), -32600},
  };
  Editor editor;
  editor.initialize();
  editor.open("a.frag", kSmallShader);
  for (const auto& [bytes, code] : messages) {
    editor.send_bytes(bytes);
    EXPECT_EQ(error_code(editor.response_to(nullptr)), code) << bytes.substr(0, 60);
    EXPECT_EQ(editor.ask("definition", "a.frag", "gain;")["result"].size(), 1U);
  }
}

TEST(Protocol, MalformedParametersLoseNothing) {
  Editor editor;
  editor.initialize();
  editor.open("a.frag", kSmallShader);
  const Json document = {{"uri", editor.uri("a.frag")}, {"version", 99}};
  const Json negative = {{"line", -1}, {"character", 0}};
  EXPECT_EQ(error_code(editor.request("textDocument/hover", 7)), -32602);
  EXPECT_EQ(error_code(editor.request("textDocument/hover",
                                      {{"textDocument", document}, {"position", negative}})),
            -32602);
  const Json far = {{"line", 1'000'000}, {"character", 1'000'000}};
  EXPECT_TRUE(editor.request("textDocument/hover", {{"textDocument", document}, {"position", far}})
                  .at("result")
                  .is_null());
  editor.notify("textDocument/didChange",
                {{"textDocument", document},
                 {"contentChanges", Json::parse(R"([{"text": "gone"}, {"text": 7}])")}});
  EXPECT_EQ(editor.messages("window/logMessage").size(), 1U);
  EXPECT_EQ(editor.ask("definition", "a.frag", "gain;")["result"].size(), 1U);
}

TEST(Protocol, ACancelledRequestStillGetsAResponse) {
  Editor editor;
  editor.initialize();
  editor.hold_output();
  const Json query = {{"query", "x"}};
  const int first = editor.start_request("workspace/symbol", query);
  const int second = editor.start_request("workspace/symbol", query);
  editor.notify("$/cancelRequest", {{"id", second}});
  editor.notify("$/cancelRequest", {{"id", second + 1}});
  editor.release_output_when_all_is_read();
  EXPECT_TRUE(editor.response_to(first).contains("result"));
  EXPECT_EQ(error_code(editor.response_to(second)), -32800);
  // Its id was cancelled before it was used.
  EXPECT_TRUE(editor.request("workspace/symbol", query).contains("result"));
}

TEST(Protocol, PositionsCountInTheEncodingThatWasAgreed) {
  for (const auto& [encoding, column] : {std::pair("utf-8", 24), {"utf-16", 21}, {"utf-32", 20}}) {
    Editor editor;
    const Json offered = Json::array({"latin-1", encoding, "utf-16"});
    EXPECT_EQ(
        editor.initialize({{"general", {{"positionEncodings", offered}}}})["positionEncoding"],
        encoding);
    editor.open("a.frag",
                "#version 450\r\n\r/* \u00e9\U0001F600 */ float x = nope;\nvoid main() { x; }");
    const Json range = editor.diagnostics("a.frag").at(0).at("range");
    EXPECT_EQ(range["start"], (Json{{"line", 2}, {"character", column - 1}})) << encoding;
    editor.notify("textDocument/didChange",
                  {{"textDocument", {{"uri", editor.uri("a.frag")}, {"version", 9}}},
                   {"contentChanges", Json::array({{{"range", range}, {"text", "1.0"}}})}});
    EXPECT_EQ(editor.diagnostic_names("a.frag"), Names{"unused-value"}) << encoding;
    EXPECT_FALSE(contains(editor.diagnostics("a.frag").dump(), "[-W"));
  }
}

TEST(Protocol, ACommentInAHoverStaysText) {
  Editor editor;
  editor.initialize(Json::parse(R"({"textDocument": {"hover": {"contentFormat": ["markdown"]}}})"));
  editor.open(
      "a.frag",
      "#version 450\n// # <b>a_b</b> *c* [d](http://e)\n// 1. `f` &amp;\n#define TICKS ```\n");
  EXPECT_EQ(editor.ask("hover", "a.frag", "TICKS")["result"]["contents"]["value"],
            "````glsl\n#define TICKS ```\n````\n\n"
            "\\# \\<b>a_b\\</b> \\*c\\* \\[d\\](http\\://e)  \n1\\. \\`f\\` \\&amp;");
}

TEST(Protocol, AnswersTakeTheFormsThatTheClientKnows) {
  Editor plain;
  EXPECT_EQ(plain.initialize()["renameProvider"], true);
  Editor modern;
  const Json capabilities = modern.initialize(Json::parse(R"({
      "workspace": {"workspaceEdit": {"documentChanges": true},
                    "didChangeWatchedFiles": {"dynamicRegistration": true}},
      "textDocument": {"rename": {"prepareSupport": true},
                       "documentSymbol": {"hierarchicalDocumentSymbolSupport": true}}})"));
  EXPECT_EQ(capabilities["renameProvider"]["prepareProvider"], true);
  EXPECT_EQ(plain.messages("client/registerCapability").size(), 0U);
  EXPECT_EQ(modern.messages("client/registerCapability").size(), 1U);
  plain.open("a.frag", kSmallShader);
  modern.open("a.frag", kSmallShader);
  const Json name = {{"newName", "level"}};
  EXPECT_EQ(
      plain.ask("rename", "a.frag", "gain", name)["result"]["changes"][plain.uri("a.frag")].size(),
      3U);
  Json versioned = modern.ask("rename", "a.frag", "gain", name)["result"]["documentChanges"][0];
  EXPECT_TRUE(versioned["textDocument"]["version"].is_number());
  EXPECT_EQ(versioned["edits"].size(), 3U);
  EXPECT_TRUE(plain.ask("documentSymbol", "a.frag", "")["result"][0].contains("location"));
  EXPECT_TRUE(modern.ask("documentSymbol", "a.frag", "")["result"][0].contains("selectionRange"));
  EXPECT_EQ(plain.ask("hover", "a.frag", "gain")["result"]["contents"]["kind"], "plaintext");
  EXPECT_EQ(modern.ask("prepareRename", "a.frag", "main")["error"]["message"],
            "Cannot rename: 'main' is the entry point");
}

TEST(Protocol, SemanticTokensCountFromTheTokenBeforeAndDimEachInactiveLine) {
  Editor editor;
  const Json legend = editor.initialize()["semanticTokensProvider"]["legend"];
  EXPECT_EQ(legend["tokenTypes"][0], "variable");
  EXPECT_EQ(legend["tokenTypes"][7], "comment");
  editor.open("a.frag", "#version 450\nconst int a = 1, bb = a;\n#if 0\n  one\nthree\n#endif\n");
  EXPECT_EQ(editor.ask("semanticTokens/full", "a.frag", "")["result"]["data"],
            Json::parse("[1,10,1,0,3, 0,7,2,0,3, 0,5,1,0,2, 2,2,3,7,0, 1,0,5,7,0]"));
}

TEST(Protocol, AQuickFixCarriesItsEdit) {
  Editor editor;
  editor.initialize();
  editor.open("a.frag", "#version 450\nfloat level;\nvoid main() { levle = 1.0; }\n");
  const Json start = {{"line", 2}, {"character", 0}};
  Json actions = editor.ask("codeAction", "a.frag", "",
                            {{"range", {{"start", start}, {"end", start}}}})["result"];
  ASSERT_EQ(actions.size(), 1U);
  EXPECT_EQ(actions[0]["edit"]["changes"][editor.uri("a.frag")][0]["newText"], "level");
}

TEST(Protocol, ClosingADocumentClearsItsDiagnostics) {
  Editor editor;
  editor.initialize();
  editor.open("untitled:New-1", "#version 450\nfloat x = y;");
  EXPECT_EQ(editor.diagnostic_names("untitled:New-1"), Names{"undeclared-identifier"});
  editor.notify("textDocument/didClose", {{"textDocument", {{"uri", "untitled:New-1"}}}});
  EXPECT_EQ(editor.diagnostic_names("untitled:New-1"), Names{});
}

}  // namespace
}  // namespace gliss::test

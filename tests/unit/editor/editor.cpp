#include "unit/editor/editor.h"

#include <algorithm>
#include <chrono>
#include <stdexcept>

#include <gtest/gtest.h>
#include <utf8/unchecked.h>

#include "base/format.h"
#include "cli/lsp/paths.h"

namespace gliss::test {

std::string framed(std::string_view body) {
  return format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

Json position_of(std::string_view text, size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  std::u16string units;
  utf8::unchecked::utf8to16(line.begin(), line.end(), std::back_inserter(units));
  return {{"line", std::ranges::count(before, '\n')}, {"character", units.size()}};
}

Editor::Editor() : server_([this] { status_ = cli::lsp::serve(*this); }) {}

Editor::~Editor() { finish(); }

int Editor::finish() {
  {
    const std::scoped_lock lock(mutex_);
    has_ended_ = true;
    changed_.notify_all();
  }
  if (server_.joinable()) {
    server_.join();
  }
  return status_;
}

size_t Editor::read(std::span<char> bytes) {
  std::unique_lock lock(mutex_);
  is_reader_waiting_ = true;
  changed_.notify_all();
  changed_.wait(lock, [&] { return !input_.empty() || has_ended_; });
  is_reader_waiting_ = false;
  const size_t count = std::min(bytes.size(), input_.size());
  std::copy_n(input_.begin(), count, bytes.begin());
  input_.erase(input_.begin(), input_.begin() + static_cast<ptrdiff_t>(count));
  return count;
}

void Editor::write(std::string_view bytes) {
  const std::string_view body = bytes.substr(bytes.find("\r\n\r\n") + 4);
  EXPECT_EQ(bytes, framed(body));
  Json message = Json::parse(body);
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !holds_output_; });
  if (message.contains("method")) {
    others_.push_back(std::move(message));
  } else {
    EXPECT_NE(message.contains("result"), message.contains("error"));
    responses_.push_back(std::move(message));
  }
  changed_.notify_all();
}

void Editor::hold_output() {
  const std::scoped_lock lock(mutex_);
  holds_output_ = true;
}

void Editor::release_output_when_all_is_read() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return input_.empty() && is_reader_waiting_; });
  holds_output_ = false;
  changed_.notify_all();
}

void Editor::send_bytes(std::string_view bytes) {
  const std::scoped_lock lock(mutex_);
  input_.insert(input_.end(), bytes.begin(), bytes.end());
  changed_.notify_all();
}

void Editor::notify(const std::string& method, const Json& params) {
  send_bytes(framed(Json{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}.dump()));
}

int Editor::start_request(const std::string& method, const Json& params) {
  send_bytes(framed(
      Json{{"jsonrpc", "2.0"}, {"id", ++serial_}, {"method", method}, {"params", params}}.dump()));
  return serial_;
}

Json Editor::response_to(const Json& id) {
  constexpr std::chrono::minutes kPatience{5};
  std::unique_lock lock(mutex_);
  if (!changed_.wait_for(lock, kPatience, [&] { return !responses_.empty(); })) {
    throw std::runtime_error("the server does not answer");
  }
  Json response = std::move(responses_.front());
  responses_.pop_front();
  EXPECT_EQ(response.at("id"), id);
  return response;
}

Json Editor::request(const std::string& method, const Json& params) {
  return response_to(start_request(method, params));
}

Json Editor::initialize(const Json& capabilities) {
  const Json response = request("initialize", {{"rootUri", cli::lsp::uri_of_path(folder.path())},
                                               {"capabilities", capabilities}});
  notify("initialized", Json::object());
  return response.at("result").at("capabilities");
}

Json Editor::ask(const std::string& method, const std::string& file, std::string_view text,
                 Json params) {
  const size_t offset = texts_.at(file).find(text);
  EXPECT_NE(offset, std::string::npos) << text;
  params["textDocument"]["uri"] = uri(file);
  params["position"] = position_of(texts_.at(file), offset);
  return request("textDocument/" + method, params);
}

std::string Editor::uri(const std::string& file) const {
  return file.starts_with("untitled:") ? file : cli::lsp::uri_of_path(folder.path() + "/" + file);
}

void Editor::open(const std::string& file, const std::string& text) {
  texts_[file] = text;
  notify("textDocument/didOpen",
         {{"textDocument",
           {{"uri", uri(file)}, {"languageId", "glsl"}, {"version", ++serial_}, {"text", text}}}});
}

void Editor::replace_text(const std::string& file, const std::string& text) {
  texts_[file] = text;
  notify("textDocument/didChange", {{"textDocument", {{"uri", uri(file)}, {"version", ++serial_}}},
                                    {"contentChanges", Json::array({{{"text", text}}})}});
}

std::vector<Json> Editor::messages(std::string_view method) {
  // Any request will do, since the server publishes what is due before it answers.
  request("$/nothing", nullptr);
  const std::scoped_lock lock(mutex_);
  std::vector<Json> found;
  for (const Json& message : others_) {
    if (message.at("method") == method) {
      found.push_back(message.value("params", Json()));
    }
  }
  return found;
}

Json Editor::diagnostics(const std::string& file) {
  Json latest;
  for (const Json& params : messages("textDocument/publishDiagnostics")) {
    latest = params.at("uri") == uri(file) ? params.at("diagnostics") : latest;
  }
  EXPECT_TRUE(latest.is_array()) << "none were published for " << file;
  return latest;
}

std::vector<std::string> Editor::diagnostic_names(const std::string& file) {
  std::vector<std::string> names;
  for (const Json& diagnostic : diagnostics(file)) {
    names.push_back(diagnostic.at("code"));
  }
  return names;
}

}  // namespace gliss::test

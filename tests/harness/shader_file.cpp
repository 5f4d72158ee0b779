#include "harness/shader_file.h"

#include <algorithm>
#include <bit>
#include <iomanip>
#include <regex>
#include <sstream>
#include <stdexcept>

namespace gliss::test {
namespace {

// In the order of Stage.
constexpr std::string_view kExtensions[kStageCount] = {"vert",  "tesc",  "tese",  "geom", "frag",
                                                       "comp",  "task",  "mesh",  "rgen", "rint",
                                                       "rahit", "rchit", "rmiss", "rcall"};

constexpr std::string_view kRunSettings[] = {"input",  "expect", "color",
                                             "groups", "draw",   "specialize"};

std::optional<Stage> stage_of(std::string_view extension) {
  const auto* found = std::find(std::begin(kExtensions), std::end(kExtensions), extension);
  if (found == std::end(kExtensions)) {
    return std::nullopt;
  }
  return static_cast<Stage>(found - kExtensions);
}

std::vector<std::string> split_words(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> words;
  for (std::string word; stream >> std::quoted(word);) {
    words.push_back(word);
  }
  return words;
}

Value parse_value(const std::string& word) {
  if (word == "_") {
    return {};
  }
  const bool is_hex = word.starts_with("0x");
  const bool is_float = !is_hex && word.find_first_of(".en") != std::string::npos;
  size_t used = 0;
  const Value value =
      is_float ? Value{Value::Kind::Float, std::bit_cast<uint32_t>(std::stof(word, &used))}
               : Value{Value::Kind::Integer,
                       static_cast<uint32_t>(std::stoll(word, &used, is_hex ? 16 : 10))};
  if (used != word.size()) {
    throw std::runtime_error("'" + word + "' is not a number");
  }
  return value;
}

std::vector<Value> parse_values(std::string text) {
  std::replace(text.begin(), text.end(), ',', ' ');
  std::vector<Value> values;
  for (const std::string& word : split_words(text)) {
    values.push_back(parse_value(word));
  }
  return values;
}

// `place` is what follows '@': LINE, +OFFSET, -OFFSET or FILE:LINE.
Message parse_message(const std::string& severity, const std::string& place, int line,
                      const std::string& text) {
  Message message{severity, "", line, text};
  if (const size_t colon = place.find(':'); colon != std::string::npos) {
    message.file = place.substr(0, colon);
    message.line = std::stoi(place.substr(colon + 1));
  } else if (!place.empty()) {
    message.line = std::stoi(place) + (place[0] == '+' || place[0] == '-' ? line : 0);
  }
  return message;
}

void add_run_setting(ShaderFile& file, const std::string& key, const std::vector<Value>& values) {
  RunRequest& request = file.request;
  if (key == "input") {
    for (const Value value : values) {
      request.input.push_back(value.bits);
    }
  } else if (key == "expect") {
    file.words.insert(file.words.end(), values.begin(), values.end());
  } else if (key == "color" && values.size() == 4) {
    for (Value value : values) {
      if (value.kind == Value::Kind::Integer) {
        const auto number = static_cast<float>(static_cast<int32_t>(value.bits));
        value = {Value::Kind::Float, std::bit_cast<uint32_t>(number)};
      }
      file.color.push_back(value);
    }
  } else if (key == "groups" && values.size() == 3) {
    request.groups = {values[0].bits, values[1].bits, values[2].bits};
  } else if (key == "draw" && values.size() == 2) {
    request.vertex_count = values[0].bits;
    request.primitive_size = values[1].bits;
  } else if (key == "specialize" && values.size() == 2) {
    request.specialization[values[0].bits] = values[1].bits;
  } else {
    throw std::runtime_error("'" + key + "' has the wrong number of values");
  }
}

void add_expectation(ShaderFile& file, const std::string& key, const std::string& text) {
  if (key == "args") {
    file.runs.push_back(split_words(text));
  } else if (key == "has") {
    file.patterns.push_back({text});
  } else if (key == "lacks") {
    file.patterns.push_back({text, 0});
  } else if (key == "count") {
    file.patterns.push_back({text.substr(text.find(' ') + 1), std::stoi(text)});
  } else if (key == "opengl") {
    for (const std::string& name : split_words(text)) {
      const std::optional<TextLanguage> language = find_text_language(name);
      if (!language || !version_of(*language)) {
        throw std::runtime_error("'" + name + "' is not a language of OpenGL");
      }
      file.opengl_languages.push_back(*language);
    }
  } else if (std::ranges::count(kRunSettings, key) != 0) {
    add_run_setting(file, key, parse_values(text));
  } else {
    // A misspelt expectation would otherwise pass as a comment, and check nothing.
    throw std::runtime_error("'// " + key + ":' is not a directive");
  }
}

void start_section(ShaderFile& file, const std::string& extension, const std::string& common) {
  const std::optional<Stage> stage = stage_of(extension);
  if (!stage) {
    throw std::runtime_error("'" + extension + "' is not a stage");
  }
  file.sections.push_back({*stage, extension, common});
}

}  // namespace

bool is_test_extension(const std::string& extension) {
  return extension == "stages" || stage_of(extension).has_value();
}

ShaderFile parse_shader_file(const std::string& text, const std::string& extension) {
  static const std::regex directive(
      R"(// ([a-z]+)(?:\[([a-z0-9-]+)\])?(?:@([+-]?\d+|[^\s:]+:\d+))?:(?: +|$))"
      R"((.*?)\s*(?=// (?:error|warning|note)[:@\[]|$))");
  ShaderFile file;
  // The lines before the first stage, then an empty line for each line of a stage.
  std::string common;
  std::istringstream stream(text);
  int line_number = 0;
  for (std::string line; std::getline(stream, line);) {
    ++line_number;
    for (std::sregex_iterator match(line.begin(), line.end(), directive), end; match != end;
         ++match) {
      const std::string key = (*match)[1];
      if (key == "error" || key == "warning" || key == "note") {
        file.messages.push_back(parse_message(key, (*match)[3], line_number, (*match)[4]));
        file.messages.back().name = (*match)[2];
      } else if (key == "stage") {
        start_section(file, (*match)[4], common);
      } else {
        add_expectation(file, key, (*match)[4]);
      }
    }
    (file.sections.empty() ? common : *file.sections.back().text) += line + "\n";
    if (!file.sections.empty()) {
      common += "\n";
    }
  }
  if (file.sections.empty() == (extension == "stages")) {
    throw std::runtime_error("'// stage:' lines belong in .stages files, and each needs one");
  }
  if (file.sections.empty()) {
    file.sections.push_back({*stage_of(extension), extension});
  }
  if (file.runs.empty()) {
    file.runs.emplace_back();
  }
  return file;
}

}  // namespace gliss::test

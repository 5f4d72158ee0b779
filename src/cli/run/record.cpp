// The text is a list of fields that each end in a zero byte, which no path can hold: the format's
// name and version, the compiler's digest, and then the fields of each entry in turn.
#include "cli/run/record.h"

#include <charconv>
#include <map>
#include <utility>

namespace gliss::cli {
namespace {

constexpr std::string_view kRecordFormat = "gliss record 1\n";

class FieldWriter {
 public:
  void add(std::string_view field) { text.append(field).push_back('\0'); }
  void add(uint64_t number) { add(std::to_string(number)); }
  void add(std::span<const std::string> paths) {
    add(paths.size());
    for (const std::string& path : paths) {
      add(path);
    }
  }

  std::string text;
};

// After the first fault it gives empty fields.
class FieldReader {
 public:
  explicit FieldReader(std::string_view text) : text_(text) {}

  bool is_at_end() const { return text_.empty(); }
  bool is_damaged() const { return is_damaged_; }

  std::string_view field() {
    const size_t end = text_.find('\0');
    if (end == std::string_view::npos) {
      give_up();
      return "";
    }
    const std::string_view found = text_.substr(0, end);
    text_.remove_prefix(end + 1);
    return found;
  }

  uint64_t number() {
    const std::string_view digits = field();
    uint64_t value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc()) {
      give_up();
    }
    return value;
  }

  std::vector<std::string> paths() {
    std::vector<std::string> list;
    for (uint64_t left = number(); left > 0 && !is_damaged_; --left) {
      list.emplace_back(field());
    }
    return list;
  }

 private:
  void give_up() {
    is_damaged_ = true;
    text_ = "";
  }

  std::string_view text_;
  bool is_damaged_ = false;
};

}  // namespace

std::string record_text(const Record& record, Digest compiler) {
  // In order, so that equal records are equal files.
  std::map<Digest, const JobRecord*> entries;
  for (const auto& [signature, entry] : record) {
    if (!entry.has_failed) {
      entries[signature] = &entry;
    }
  }
  FieldWriter writer;
  writer.add(kRecordFormat);
  writer.add(compiler);
  for (const auto& [signature, entry] : entries) {
    writer.add(signature);
    writer.add(entry->inputs);
    writer.add(entry->input_digest);
    writer.add(entry->outputs);
    writer.add(entry->output_digest);
  }
  return std::move(writer.text);
}

Record parse_record(std::string_view text, Digest compiler) {
  FieldReader reader(text);
  Record record;
  if (reader.field() != kRecordFormat || reader.number() != compiler) {
    return record;
  }
  while (!reader.is_at_end()) {
    JobRecord& entry = record[reader.number()];
    entry = {reader.paths(), reader.number(), reader.paths(), reader.number()};
  }
  if (reader.is_damaged()) {
    record.clear();
  }
  return record;
}

Digest InputDigests::of(std::span<const std::string> paths) {
  Digest digest = 0;
  std::map<FileIdentity, size_t> first_positions;
  for (size_t position = 0; position < paths.size(); ++position) {
    const auto [entry, is_new] = known_.try_emplace(paths[position]);
    Known& known = entry->second;
    if (is_new) {
      const FileContents& file = files_.read(entry->first);
      const Digest place = digest_of(entry->first, static_cast<Digest>(file.error));
      known = {digest_of(file.text, place), file.identity};
    }
    digest = hash_step(digest, known.digest);
    // To `#pragma once`, a link to a file is not the same as a copy of it.
    if (known.identity) {
      digest =
          hash_step(digest, first_positions.try_emplace(*known.identity, position).first->second);
    }
  }
  return digest;
}

Digest digest_of_outputs(std::span<const OutputFile> files) {
  Digest digest = 0;
  for (const OutputFile& file : files) {
    digest = digest_of(file.bytes, digest_of(file.path, digest));
  }
  return digest;
}

std::optional<Digest> digest_on_disk(std::span<const std::string> paths) {
  Digest digest = 0;
  for (const std::string& path : paths) {
    const std::optional<std::string> bytes = peek_file(path);
    if (!bytes) {
      return std::nullopt;
    }
    digest = digest_of(*bytes, digest_of(path, digest));
  }
  return digest;
}

}  // namespace gliss::cli

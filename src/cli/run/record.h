// What `--update` knows of earlier runs.
//
// An entry says: this job, finding exactly this at these paths, wrote exactly that. It is about
// contents and not about times, so it stays true whatever happens later, be it an edit within the
// same second, a killed run or a second run at once. At worst it no longer applies. That is why the
// record needs no lock, and why one that is lost or damaged costs only time.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "cli/digest.h"
#include "cli/file_includer.h"

namespace gliss::cli {

struct JobRecord {
  // With each place where an included file was sought in vain, since one may appear there.
  std::vector<std::string> inputs;
  Digest input_digest = 0;
  std::vector<std::string> outputs;
  Digest output_digest = 0;
  // For `--watch`, which says an error once. Such an entry is never stored.
  bool has_failed = false;
};

// By the jobs' signatures.
using Record = std::unordered_map<Digest, JobRecord>;

// `compiler` stands for the program that runs.
std::string record_text(const Record& record, Digest compiler);
// Empty if the text is damaged, or of another version of the format, or of another compiler.
Record parse_record(std::string_view text, Digest compiler);

// Tells what lists of inputs hold now, and hashes each file once.
class InputDigests {
 public:
  explicit InputDigests(FileCache& files) : files_(files) {}

  Digest of(std::span<const std::string> paths);

 private:
  struct Known {
    Digest digest = 0;
    std::optional<FileIdentity> identity;
  };

  FileCache& files_;
  std::unordered_map<std::string, Known> known_;
};

Digest digest_of_outputs(std::span<const OutputFile> files);
// The same for what the files hold now. Nothing if one is missing or is not a regular file.
std::optional<Digest> digest_on_disk(std::span<const std::string> paths);

}  // namespace gliss::cli

#include "cli/run/replace_files.h"

#include <filesystem>
#include <list>
#include <map>
#include <random>
#include <set>
#include <system_error>

#include "cli/digest.h"
#include "cli/error.h"

namespace gliss::cli {
namespace {

namespace fs = std::filesystem;

// Each other run takes a draft away at most once.
constexpr int kMaxDraftAttempts = 16;

// Hidden, and without the output's extension, so that a host that watches the folder ignores it.
std::string draft_prefix(const fs::path& target) {
  return gliss::format(".gliss-{:016x}-", digest_of(target.filename().string()));
}

class Draft {
 public:
  explicit Draft(const OutputFile& file) : file_(file), target_(link_target(file.path)) { write(); }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    if (!path_.empty()) {
      fs::remove(path_, ignored);
    }
  }

  void put_in_place() {
    std::error_code error;
    fs::rename(path_, target_, error);
    for (int attempt = 1;
         error == std::errc::no_such_file_or_directory && attempt < kMaxDraftAttempts; ++attempt) {
      write();
      fs::rename(path_, target_, error);
    }
    if (error) {
      fail("cannot write '{}': {}", file_.path, error.message());
    }
    path_.clear();
  }

 private:
  // No name is used twice, so whatever is renamed is whole.
  void write() {
    thread_local std::random_device random;
    path_ = target_.parent_path() /
            gliss::format("{}{:08x}{:08x}", draft_prefix(target_), random(), random());
    write_draft(path_.string(), file_);
  }

  const OutputFile& file_;
  fs::path target_;
  fs::path path_;
};

}  // namespace

size_t replace_files(std::span<const OutputFile> files) {
  std::list<Draft> drafts;
  size_t device_count = 0;
  for (const OutputFile& file : files) {
    std::error_code ignored;
    if (is_device(file.path) || fs::is_directory(file.path, ignored)) {
      write_file(file.path, file.bytes);
      ++device_count;
    } else if (peek_file(file.path) != file.bytes) {
      drafts.emplace_back(file);
    }
  }
  for (Draft& draft : drafts) {
    draft.put_in_place();
  }
  return drafts.size() + device_count;
}

void remove_old_drafts(std::span<const std::string> paths) {
  std::map<fs::path, std::set<std::string>> prefixes_by_folder;
  for (const std::string& path : paths) {
    const fs::path target = link_target(path);
    prefixes_by_folder[target.parent_path() / "."].insert(draft_prefix(target));
  }
  for (const auto& [folder, prefixes] : prefixes_by_folder) {
    const size_t length = prefixes.begin()->size();
    // A folder that cannot be listed keeps its drafts, which do no harm.
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
      if (prefixes.contains(entry->path().filename().string().substr(0, length))) {
        std::error_code ignored;
        fs::remove(entry->path(), ignored);
      }
    }
  }
}

}  // namespace gliss::cli
